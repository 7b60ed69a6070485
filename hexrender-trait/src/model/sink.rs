use hexcore::{Direction, Hex};

/// A corner of a face.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ModelVertex {
    /// Where it lies.
    pub position: [f32; 3],
    /// The way out of the surface.
    pub normal: [f32; 3],
    /// Where it lies on the texture.
    pub uv: [f32; 2],
}

/// A part of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Face {
    /// A flat cell, its terrain, or the top of its column.
    Top,
    /// The side of a column that faces this way.
    Side(Direction),
    /// The underside of a column.
    Bottom,
    /// The band along this edge of a flat cell.
    Outline(Direction),
}

/// Takes the faces of a model. `hexmap` has one that keeps plain vectors.
///
/// ```
/// use hexcore::{Hex, Layout};
/// use hexrender_trait::model::{Face, ModelSink, ModelVertex, Modeler, Skin, Up};
///
/// #[derive(Default)]
/// struct Tagged {
///     vertices: Vec<([f32; 3], Hex)>,
///     indices: Vec<u16>,
/// }
/// impl ModelSink for Tagged {
///     type Error = core::num::TryFromIntError;
///     fn add_face(&mut self, cell: Hex, _: Face, vertices: &[ModelVertex], indices: &[u8]) -> Result<(), Self::Error> {
///         let first = u16::try_from(self.vertices.len() + vertices.len())? - vertices.len() as u16;
///         self.vertices.extend(vertices.iter().map(|vertex| (vertex.position, cell)));
///         self.indices.extend(indices.iter().map(|&index| first + u16::from(index)));
///         Ok(())
///     }
/// }
///
/// let mut mesh = Tagged::default();
/// Modeler::new(Layout::default(), Up::Y).flat(&mut mesh, Hex::ZERO, 0.0, &Skin::new())?;
/// assert_eq!((mesh.vertices.len(), mesh.indices.len()), (6, 12));
/// # Ok::<(), core::num::TryFromIntError>(())
/// ```
pub trait ModelSink {
    /// Why a face could not be taken. The cell is then left unfinished.
    type Error;

    /// Takes a face of at most eight vertices. Each three `indices` into them are a triangle.
    ///
    /// ```
    /// use core::convert::Infallible;
    /// use hexcore::{Hex, Layout};
    /// use hexrender_trait::model::{Face, ModelSink, ModelVertex, Modeler, Skin, Up};
    ///
    /// struct Count(usize);
    ///
    /// impl ModelSink for Count {
    ///     type Error = Infallible;
    ///
    ///     fn add_face(&mut self, _: Hex, _: Face, _: &[ModelVertex], indices: &[u8]) -> Result<(), Infallible> {
    ///         self.0 += indices.len() / 3;
    ///         Ok(())
    ///     }
    /// }
    ///
    /// let mut triangles = Count(0);
    /// Modeler::new(Layout::default(), Up::Y).flat(&mut triangles, Hex::ZERO, 0.0, &Skin::new())?;
    /// assert_eq!(triangles.0, 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As the sink sees fit.
    fn add_face(
        &mut self,
        cell: Hex,
        face: Face,
        vertices: &[ModelVertex],
        indices: &[u8],
    ) -> Result<(), Self::Error>;
}

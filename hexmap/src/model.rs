//! Textured and 3D meshes, and the cells that a camera's ray meets on them.
//!
//! A [`Modeler`] places a layout in space, and builds one cell at a time: flat, as a [`Column`] or as smooth terrain. Collect
//! the faces in a [`Model`], or in your own [`ModelSink`].
//!
//! Space is right-handed, and seen from above the map looks as the layout's y axis says. Triangles run counterclockwise when
//! seen from outside. Normals have length 1. Texture coordinates start at the top left.

use hexcore::Hex;
#[doc(inline)]
pub use hexrender_trait::model::*;

/// A mesh in plain vectors, as engines take it.
///
/// ```
/// use hexmap::model::{Column, Model, Modeler, Skin, Up};
/// use hexmap::prelude::*;
///
/// let (modeler, mut model) = (Modeler::new(Layout::default(), Up::Y), Model::new());
/// let tower = |cell| (cell == Hex::ZERO).then_some(Column::new(0.0, 100.0));
/// modeler.column(&mut model, Hex::ZERO, tower, &Skin::new())?;
/// assert_eq!(model.indices.len() / 3, 4 + 4 + 6 * 2);
/// # Ok::<(), hexmap::model::ModelFull>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[doc(alias = "MeshInfo")]
pub struct Model {
    /// Where each vertex lies.
    pub positions: Vec<[f32; 3]>,
    /// Its normal.
    pub normals: Vec<[f32; 3]>,
    /// Where it lies on the texture.
    pub uvs: Vec<[f32; 2]>,
    /// Three vertices for each triangle.
    pub indices: Vec<u32>,
}

/// A [`Model`] has as many vertices as its indices can count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a model holds fewer than 2^32 vertices")]
#[non_exhaustive]
pub struct ModelFull;

impl Model {
    /// A model with nothing in it.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.positions.clear();
        self.normals.clear();
        self.uvs.clear();
        self.indices.clear();
    }
}

impl ModelSink for Model {
    type Error = ModelFull;

    #[inline(always)]
    fn add_face(
        &mut self,
        _: Hex,
        _: Face,
        vertices: &[ModelVertex],
        indices: &[u8],
    ) -> Result<(), ModelFull> {
        u32::try_from(self.positions.len() + vertices.len()).map_err(|_| ModelFull)?;
        let first = self.positions.len() as u32;
        self.positions.extend(vertices.iter().map(|vertex| vertex.position));
        self.normals.extend(vertices.iter().map(|vertex| vertex.normal));
        self.uvs.extend(vertices.iter().map(|vertex| vertex.uv));
        self.indices.extend(indices.iter().map(|&index| first + u32::from(index)));
        Ok(())
    }
}

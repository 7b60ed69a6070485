use std::convert::Infallible;

use hexrender_trait::{RenderTarget, Vertex};

/// An indexed list of triangles.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Triangles {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Three for each triangle.
    pub indices: Vec<u32>,
}

impl Triangles {
    #[inline]
    fn add(&mut self, vertices: &[Vertex], indices: &[u16]) {
        let first = self.vertices.len() as u32;
        self.vertices.extend_from_slice(vertices);
        self.indices.extend(indices.iter().map(|&index| first.wrapping_add(index.into())));
    }

    fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
    }
}

/// A backend that collects batches in plain vectors, for engines that upload their own meshes.
///
/// ```
/// use hexmap::prelude::*;
/// use hexmap::{Batcher, Mesh, Vertex};
///
/// let (zone, _) = Zone::parse("size 9\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255\ncell 4 4 rock")?;
/// let mut batcher = Batcher::new(vec![Vertex::ZERO; 4096], vec![0; 8192])?;
/// let mut mesh = Mesh::new();
/// batcher.frame(&mut mesh, Aabb::new([-99.0; 2], [99.0; 2])).draw(zone.map(), Pass::Fill)?;
/// assert!(mesh.triangles().indices.len() >= 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    triangles: Triangles,
    stencils: Vec<(u8, Triangles)>,
}

impl Mesh {
    /// An empty mesh.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// The colored triangles, in the order in which to draw them.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::render::{Batcher, Mesh, Vertex};
    ///
    /// let mut map = WallMap::new(16)?;
    /// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
    /// map.set_cell(map.center(), rock)?;
    /// let (mut mesh, mut batcher) = (Mesh::new(), Batcher::new([Vertex::ZERO; 256], [0; 512])?);
    /// batcher.frame(&mut mesh, Aabb::from_center([0.0, 0.0], [800.0, 600.0])).draw(&map, Pass::Fill)?;
    /// assert_eq!(mesh.triangles().vertices.len(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn triangles(&self) -> &Triangles {
        &self.triangles
    }

    /// The triangles of each stencil value that has any.
    pub fn stencils(&self) -> impl Iterator<Item = (u8, &Triangles)> {
        self.stencils
            .iter()
            .map(|(value, triangles)| (*value, triangles))
            .filter(|(_, triangles)| !triangles.indices.is_empty())
    }

    /// Empties it and keeps its memory, so that the next frame allocates nothing.
    pub fn clear(&mut self) {
        self.triangles.clear();
        self.stencils.iter_mut().for_each(|(_, triangles)| triangles.clear());
    }
}

impl RenderTarget for Mesh {
    type Error = Infallible;

    #[inline]
    fn draw_triangles(&mut self, vertices: &[Vertex], indices: &[u16]) -> Result<(), Infallible> {
        self.triangles.add(vertices, indices);
        Ok(())
    }

    fn draw_stencil(
        &mut self,
        vertices: &[Vertex],
        indices: &[u16],
        value: u8,
    ) -> Result<(), Infallible> {
        let at = self.stencils.iter().position(|(other, _)| *other == value).unwrap_or_else(|| {
            self.stencils.push((value, Triangles::default()));
            self.stencils.len() - 1
        });
        self.stencils[at].1.add(vertices, indices);
        Ok(())
    }
}

//! A backend for macroquad.

use std::convert::Infallible;

use hexmap::{Aabb, RenderTarget, Vertex, Viewport, YAxis};
use macroquad::models::{self, Mesh, draw_mesh};

/// By default, macroquad takes a mesh only if it has fewer than 5,000 indices.
pub(crate) const BATCH: usize = 4_998;

pub(crate) struct Screen(Viewport);

impl Screen {
    pub(crate) fn new(view: Aabb, pixels: [u32; 2]) -> Self {
        Self(Viewport::new(view, YAxis::Up, pixels))
    }
}

impl RenderTarget for Screen {
    type Error = Infallible;

    fn draw_triangles(&mut self, vertices: &[Vertex], indices: &[u16]) -> Result<(), Infallible> {
        let convert = |vertex: &Vertex| {
            let [x, y] = self.0.apply(vertex.position);
            models::Vertex::new(x, y, 0.0, 0.0, 0.0, vertex.color.into())
        };
        let vertices = vertices.iter().map(convert).collect();
        draw_mesh(&Mesh { vertices, indices: indices.to_vec(), texture: None });
        Ok(())
    }

    fn draw_stencil(&mut self, _: &[Vertex], _: &[u16], _: u8) -> Result<(), Infallible> {
        Ok(())
    }
}

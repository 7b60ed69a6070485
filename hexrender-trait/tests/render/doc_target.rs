// The targets that the examples in the documentation draw on. They include this file.

use core::convert::Infallible;

use hexcore::Hex;
use hexrender_trait::model::{Face, ModelSink, ModelVertex};
use hexrender_trait::{Batcher, RenderTarget, Vertex};

/// The color of each vertex that was drawn.
pub(crate) struct Colors(pub(crate) Vec<[u8; 4]>);

impl RenderTarget for Colors {
    type Error = Infallible;

    fn draw_triangles(&mut self, vertices: &[Vertex], _: &[u16]) -> Result<(), Infallible> {
        self.0.extend(vertices.iter().map(|vertex| vertex.color));
        Ok(())
    }

    fn draw_stencil(&mut self, _: &[Vertex], _: &[u16], _: u8) -> Result<(), Infallible> {
        Ok(())
    }
}

pub(crate) fn target_and_batcher() -> (Colors, Batcher<[Vertex; 256], [u16; 512]>) {
    (Colors(Vec::new()), Batcher::new([Vertex::ZERO; 256], [0; 512]).unwrap())
}

/// How many faces were built.
pub(crate) struct Count(pub(crate) usize);

impl ModelSink for Count {
    type Error = Infallible;

    fn add_face(&mut self, _: Hex, _: Face, _: &[ModelVertex], _: &[u8]) -> Result<(), Infallible> {
        self.0 += 1;
        Ok(())
    }
}

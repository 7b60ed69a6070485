//! Flat cells, whole or inset, and their outlines.

use hexcore::{Direction, Hex, Point};

use super::skin::within;
use super::{Face, ModelSink, ModelVertex, Modeler, Skin};

pub(super) const HEXAGON: [u8; 12] = [0, 2, 4, 0, 1, 2, 2, 3, 4, 4, 5, 0];
pub(super) const QUAD: [u8; 6] = [0, 1, 2, 0, 2, 3];

impl Modeler {
    /// A level hexagon at a height.
    ///
    /// # Errors
    /// Those of the sink.
    pub fn flat<S: ModelSink + ?Sized>(
        &self,
        sink: &mut S,
        cell: Hex,
        height: f32,
        skin: &Skin,
    ) -> Result<(), S::Error> {
        self.inset(sink, cell, height, 0.0, skin)
    }

    /// A level hexagon that is smaller by the fraction `width`, from 0 to 1. Its texture shrinks with it.
    ///
    /// # Errors
    /// Those of the sink.
    pub fn inset<S: ModelSink + ?Sized>(
        &self,
        sink: &mut S,
        cell: Hex,
        height: f32,
        width: f32,
        skin: &Skin,
    ) -> Result<(), S::Error> {
        let corners = self.shrunk(cell, width).map(|corner| self.narrow(corner, height));
        sink.add_face(cell, Face::Top, &self.cap(corners, height, 1.0, skin), &HEXAGON)
    }

    /// What an [`inset`](Modeler::inset) of the same width leaves out: a band along each of `edges`.
    ///
    /// Give all directions for a frame, or those that leave a territory for its border.
    ///
    /// # Errors
    /// Those of the sink.
    pub fn outline<S: ModelSink + ?Sized>(
        &self,
        sink: &mut S,
        cell: Hex,
        height: f32,
        width: f32,
        edges: impl IntoIterator<Item = Direction>,
        skin: &Skin,
    ) -> Result<(), S::Error> {
        let (outer, inner, normal) =
            (self.corners(cell), self.shrunk(cell, width), self.raised([0.0; 3], 1.0));
        for edge in edges {
            let at = self.sides.iter().position(|&side| side == edge).unwrap_or(0);
            let corners = [
                (outer[at], [1.0, 0.0]),
                (outer[(at + 1) % 6], [0.0, 0.0]),
                (inner[(at + 1) % 6], [0.0, 1.0]),
                (inner[at], [1.0, 1.0]),
            ];
            let vertex = |(corner, uv)| ModelVertex {
                position: self.narrow(corner, height),
                normal,
                uv: within(skin.sides, uv),
            };
            sink.add_face(cell, Face::Outline(edge), &corners.map(vertex), &QUAD)?;
        }
        Ok(())
    }

    /// The vertices of a hexagon that faces up if `facing` is 1, or down if it is −1.
    #[inline(always)]
    pub(super) fn cap(
        &self,
        corners: [[f32; 3]; 6],
        height: f32,
        facing: f32,
        skin: &Skin,
    ) -> [ModelVertex; 6] {
        let mut vertices = [ModelVertex::default(); 6];
        for (at, vertex) in vertices.iter_mut().enumerate() {
            let at = if facing > 0.0 { at } else { 5 - at };
            *vertex = ModelVertex {
                position: self.raised(corners[at], height),
                normal: self.raised([0.0; 3], facing),
                uv: within(skin.top, self.uvs[at]),
            };
        }
        vertices
    }

    #[inline]
    fn shrunk(&self, cell: Hex, width: f32) -> [Point; 6] {
        let (center, width) =
            (self.layout.hex_to_world(cell), if width > 0.0 { width.min(1.0).into() } else { 0.0 });
        self.corners(cell).map(|corner| corner + (center - corner) * width)
    }
}

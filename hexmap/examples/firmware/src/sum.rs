use core::convert::Infallible;

use hexcore::collision::Hit;
use hexcore::space::Scalar;
use hexcore::{Hex, Point};
use hexrender_trait::{RenderTarget, Vertex};

/// A hash of results, to compare between platforms.
pub struct Sum(u32);

impl Sum {
    /// Before anything is added.
    pub const START: Self = Self(0x811C_9DC5);

    /// The hash so far.
    pub const fn value(&self) -> u32 {
        self.0
    }

    /// Adds a number.
    pub fn add(&mut self, word: u64) {
        self.0 = word
            .to_le_bytes()
            .into_iter()
            .fold(self.0, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    }

    /// Adds a cell.
    pub fn cell(&mut self, hex: Hex) {
        [hex.q, hex.r].into_iter().for_each(|part| self.add(part as u64));
    }

    /// Adds the bits of a point.
    pub fn point<T: Scalar + Into<f64>>(&mut self, point: Point<T>) {
        point.to_array().into_iter().for_each(|part| self.add(part.into().to_bits()));
    }

    /// Adds a hit, or that there was none.
    pub fn hit<T: Scalar + Into<f64>>(&mut self, hit: Option<Hit<T, impl Into<Hex>>>) {
        let Some(hit) = hit else { return self.add(0) };
        [hit.point, hit.normal, Point::new(hit.t, hit.t)]
            .into_iter()
            .for_each(|point| self.point(point));
        self.cell(hit.cell.into());
    }

    /// Draws a number below `end`. The sum so far chooses the next input, so any difference spreads.
    pub fn draw(&mut self, end: i32) -> i32 {
        self.add(1);
        (self.0 >> 8) as i32 % end
    }

    /// Draws a point on the map or near it.
    pub fn place<T: Scalar>(&mut self) -> Point<T> {
        Point::from([(); 2].map(|()| T::from_i32(self.draw(140_000) - 70_000) / T::from_i32(101)))
    }

    /// Draws a cell of the map.
    pub fn any_cell(&mut self) -> Hex {
        Hex::new(self.draw(16), self.draw(16))
    }
}

impl RenderTarget for Sum {
    type Error = Infallible;

    fn draw_triangles(&mut self, vertices: &[Vertex], indices: &[u16]) -> Result<(), Infallible> {
        vertices.iter().for_each(|vertex| self.point(Point::from(vertex.position)));
        vertices.iter().for_each(|vertex| self.add(u32::from_le_bytes(vertex.color).into()));
        indices.iter().for_each(|&index| self.add(index.into()));
        Ok(())
    }

    fn draw_stencil(
        &mut self,
        vertices: &[Vertex],
        indices: &[u16],
        value: u8,
    ) -> Result<(), Infallible> {
        self.add(value.into());
        self.draw_triangles(vertices, indices)
    }
}

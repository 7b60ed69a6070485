//! A target that records batches, and a rasterizer that counts how often each pixel is drawn.

use std::convert::Infallible;

use hexcore::{Aabb, Point};
use hexrender_trait::batch::MAX_BATCH;
use hexrender_trait::{Batcher, Frame, RenderTarget, Vertex};

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Recording {
    /// Each with its stencil value, if it has one.
    pub(crate) triangles: Vec<([Vertex; 3], Option<u8>)>,
    pub(crate) batches: usize,
}

impl Recording {
    fn add(
        &mut self,
        vertices: &[Vertex],
        indices: &[u16],
        stencil: Option<u8>,
    ) -> Result<(), Infallible> {
        assert!(
            vertices.len() <= MAX_BATCH
                && (1..=MAX_BATCH).contains(&indices.len())
                && indices.len().is_multiple_of(3)
        );
        for triangle in
            indices.chunks(3).map(|at| [0, 1, 2].map(|corner| vertices[usize::from(at[corner])]))
        {
            assert!(triangle.iter().all(|vertex| vertex.color[..3] == triangle[0].color[..3]
                && Point::from(vertex.position).is_finite()));
            self.triangles.push((triangle, stencil));
        }
        self.batches += 1;
        Ok(())
    }

    /// For each pixel of a `SIDE` × `SIDE` picture of `size` units: its middle, and the triangles on it.
    pub(crate) fn pixels(&self, size: Point) -> impl Iterator<Item = (Point, Vec<Fragment>)> {
        // Positions snap to 1/4096 of a pixel. A pixel on an edge goes to the triangle on one fixed side of it.
        let snap = |vertex: Vertex| {
            [(vertex.position[0], size.x), (vertex.position[1], size.y)]
                .map(|(at, side)| (f64::from(at) / side * 4096.0 * SIDE as f64).round() as i128)
        };
        let side_of = |[a, b]: [[i128; 2]; 2], [x, y]: [i128; 2]| {
            ((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]), b[0] - a[0], a[1] - b[1])
                > (0, 0, 0)
        };
        let mut pixels = vec![Vec::new(); (SIDE * SIDE) as usize];
        for &(triangle, stencil) in &self.triangles {
            let [a, b, c] = triangle.map(snap);
            let span = |axis: usize| {
                (a[axis].min(b[axis]).min(c[axis]) / 4096).max(0)
                    ..(a[axis].max(b[axis]).max(c[axis]) / 4096 + 1).min(SIDE)
            };
            for (x, y) in span(0)
                .flat_map(|x| span(1).map(move |y| (x, y)))
                .filter(|_| a != b && b != c && c != a)
            {
                let sides = [[a, b], [b, c], [c, a]]
                    .map(|edge| side_of(edge, [x * 4096 + 2048, y * 4096 + 2048]));
                if sides == [true; 3] || sides == [false; 3] {
                    pixels[(y * SIDE + x) as usize].push((triangle[0].color, stencil));
                }
            }
        }
        let middle = move |at: i128| {
            Point::new(((at % SIDE) as f64 + 0.5) * size.x, ((at / SIDE) as f64 + 0.5) * size.y)
                / SIDE as f64
        };
        (0..).map(middle).zip(pixels)
    }
}

/// A color and a stencil value.
type Fragment = ([u8; 4], Option<u8>);

const SIDE: i128 = 120;

impl RenderTarget for Recording {
    type Error = Infallible;

    fn draw_triangles(&mut self, vertices: &[Vertex], indices: &[u16]) -> Result<(), Infallible> {
        self.add(vertices, indices, None)
    }

    fn draw_stencil(
        &mut self,
        vertices: &[Vertex],
        indices: &[u16],
        value: u8,
    ) -> Result<(), Infallible> {
        self.add(vertices, indices, Some(value))
    }
}

pub(crate) fn batcher(vertices: usize, indices: usize) -> Batcher<Vec<Vertex>, Vec<u16>> {
    Batcher::new(vec![Vertex::ZERO; vertices], vec![0; indices]).unwrap()
}

pub(crate) fn record(
    view: Aabb,
    draw: impl FnOnce(Frame<'_, Recording>) -> Result<(), Infallible>,
) -> Recording {
    let mut recording = Recording::default();
    let Ok(()) = draw(batcher(999, 1999).frame(&mut recording, view));
    recording
}

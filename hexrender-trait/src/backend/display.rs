use embedded_graphics_core::pixelcolor::Rgb888;
use embedded_graphics_core::prelude::{DrawTarget, Pixel, Point, Size};
use embedded_graphics_core::primitives::Rectangle;

use crate::{RenderTarget, Vertex, Viewport};

/// A backend for any `embedded-graphics` display.
///
/// A display cannot be read back, so opacity is dithered. It has no stencil buffer, so stencil batches
/// are dropped. Triangles are scanned here, since those of `embedded-graphics` have whole-pixel corners
/// and draw their shared edges twice.
///
/// ```
/// use embedded_graphics_core::{pixelcolor::Rgb565, prelude::DrawTarget};
/// use hexcore::Aabb;
/// use hexrender_trait::{Batcher, DisplayTarget, Pass, Scene, Vertex, Viewport};
///
/// fn show<D: DrawTarget<Color = Rgb565>>(display: &mut D, map: impl Scene<f32>, view: Aabb<f32>) -> Result<(), D::Error> {
///     let mut target = DisplayTarget::new(display, Viewport::new(view, map.tiling().y_axis(), [128, 64]));
///     let mut batcher = Batcher::new([Vertex::ZERO; 32], [0; 64]).unwrap();
///     batcher.frame(&mut target, view).draw_all(&map, &[Pass::Fill, Pass::Outline])
/// }
/// ```
#[derive(Debug)]
pub struct DisplayTarget<'a, D> {
    display: &'a mut D,
    viewport: Viewport,
}

/// Thresholds of opacity, in sixteenths, spread so that any share of them is even.
const DITHER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// A corner in pixels, with its opacity.
#[derive(Clone, Copy)]
struct ScreenVertex {
    x: f32,
    y: f32,
    alpha: f32,
}

impl ScreenVertex {
    /// The point at height `y` of the edge down to `lower`. Both triangles of an edge get the same bits.
    fn toward(self, lower: Self, y: f32) -> Self {
        let share = (y - self.y) / (lower.y - self.y);
        Self {
            x: self.x + (lower.x - self.x) * share,
            y,
            alpha: self.alpha + (lower.alpha - self.alpha) * share,
        }
    }
}

/// The first pixel from `start` to `end` whose center is at or past `place`.
fn first_pixel(place: f32, start: i32, end: i32) -> i32 {
    let whole = ((place - 0.5) as i32).clamp(start, end);
    (whole + i32::from((whole as f32) < place - 0.5)).min(end)
}

impl<'a, D: DrawTarget<Color: From<Rgb888>>> DisplayTarget<'a, D> {
    /// Draws to `display`, with positions placed by `viewport`.
    pub const fn new(display: &'a mut D, viewport: Viewport) -> Self {
        Self { display, viewport }
    }

    fn triangle(&mut self, vertices: [Vertex; 3]) -> Result<(), D::Error> {
        let [r, g, b, _] = vertices[0].color;
        let color = D::Color::from(Rgb888::new(r, g, b));
        let mut corners = vertices.map(|vertex| {
            let [x, y] = self.viewport.apply(vertex.position);
            ScreenVertex { x, y, alpha: vertex.color[3].into() }
        });
        for (upper, lower) in [(0, 1), (1, 2), (0, 1)] {
            if corners[lower].y < corners[upper].y {
                corners.swap(upper, lower);
            }
        }
        let [top, middle, bottom] = corners;
        let screen = self.display.bounding_box();
        let (start, end) = (screen.top_left, screen.top_left + screen.size);
        for row in first_pixel(top.y, start.y, end.y)..first_pixel(bottom.y, start.y, end.y) {
            let y = row as f32 + 0.5;
            let (long, short) = (
                top.toward(bottom, y),
                if y < middle.y { top.toward(middle, y) } else { middle.toward(bottom, y) },
            );
            let (left, right) = if long.x < short.x { (long, short) } else { (short, long) };
            let span = first_pixel(left.x, start.x, end.x)..first_pixel(right.x, start.x, end.x);
            if left.alpha.min(right.alpha) >= 255.0 {
                self.display.fill_solid(
                    &Rectangle::new(Point::new(span.start, row), Size::new(span.len() as u32, 1)),
                    color,
                )?;
            } else {
                let slope = (right.alpha - left.alpha) / (right.x - left.x);
                let shows = |&column: &i32| {
                    let threshold = DITHER[(row & 3) as usize][(column & 3) as usize] * 16 + 8;
                    left.alpha + (column as f32 + 0.5 - left.x) * slope > f32::from(threshold)
                };
                self.display.draw_iter(
                    span.filter(shows).map(|column| Pixel(Point::new(column, row), color)),
                )?;
            }
        }
        Ok(())
    }
}

impl<D: DrawTarget<Color: From<Rgb888>>> RenderTarget for DisplayTarget<'_, D> {
    type Error = D::Error;

    fn draw_triangles(&mut self, vertices: &[Vertex], indices: &[u16]) -> Result<(), D::Error> {
        let vertex = |index: u16| vertices.get(usize::from(index)).copied();
        let mut triangles = indices
            .chunks_exact(3)
            .filter_map(|at| Some([vertex(at[0])?, vertex(at[1])?, vertex(at[2])?]));
        triangles.try_for_each(|triangle| self.triangle(triangle))
    }

    fn draw_stencil(&mut self, _: &[Vertex], _: &[u16], _: u8) -> Result<(), D::Error> {
        Ok(())
    }
}

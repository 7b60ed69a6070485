//! A light that fades with distance, and that walls cast shadows in.

use hexcore::space::{IntoPoint, Scalar};
use hexcore::{Aabb, Collide, Point, light};

use crate::{Color, Frame, RenderTarget, Vertex};

/// Colors blend evenly across a triangle, so each spans at most the angle with this cosine, and this share of the radius.
const LEAST_COSINE: f32 = 0.995;
const MOST_FADE: f32 = 0.125;
/// How often a side of the polygon may be halved for that.
const MOST_HALVINGS: u32 = 8;

impl<R: RenderTarget + ?Sized, T: Scalar> Frame<'_, R, T> {
    /// Draws what a [`light`] at `center` reaches on a map: in `color` there, and fading to nothing at `radius`.
    ///
    /// Its triangles do not overlap, so they suit any blending. For your own shading, draw those of the polygon yourself.
    ///
    /// ```
    /// use hexcore::{Aabb, Collider, Hex, Layout, Region, WallFn};
    /// use hexrender_trait::{Batcher, Color, RenderTarget, Vertex};
    ///
    /// let map = Collider::new(Layout::default(), WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell.q == 2));
    /// let (mut target, mut batcher) = (Colors(Vec::new()), Batcher::new([Vertex::ZERO; 256], [0; 512])?);
    /// let mut frame = batcher.frame(&mut target, Aabb::from_center([0.0, 0.0], [800.0, 600.0]));
    /// frame.light(&map, [0.0, 0.0], 300.0, Color::rgb(255, 220, 150))?;
    /// assert!(target.0.contains(&[255, 220, 150, 255]) && target.0.contains(&[255, 220, 150, 0]));
    ///
    /// // Any backend will do. This one notes the color of each corner.
    /// struct Colors(Vec<[u8; 4]>);
    /// impl RenderTarget for Colors {
    ///     type Error = std::convert::Infallible;
    ///     fn draw_triangles(&mut self, corners: &[Vertex], _: &[u16]) -> Result<(), Self::Error> {
    ///         self.0.extend(corners.iter().map(|corner| corner.color));
    ///         Ok(())
    ///     }
    ///     fn draw_stencil(&mut self, _: &[Vertex], _: &[u16], _: u8) -> Result<(), Self::Error> { Ok(()) }
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "shadows")]
    pub fn light(
        &mut self,
        map: &(impl Collide<T> + ?Sized),
        center: impl IntoPoint<T>,
        radius: T,
        color: Color,
    ) -> Result<(), R::Error> {
        let center = center.into_point();
        if !Aabb::new(center, center).inflated(radius).intersection(self.view).is_valid() {
            return Ok(());
        }
        let glow = Glow { center: self.narrow(center), radius: radius.to_f32(), color };
        let mut corners = light(map, center, radius).map(|corner| (corner - center).to_f32());
        let Some(first) = corners.next() else { return Ok(()) };
        self.send(|frame| {
            let mut last = first;
            corners.chain([first]).try_for_each(|corner| {
                frame.wedge(&glow, [core::mem::replace(&mut last, corner), corner], MOST_HALVINGS)
            })
        })
    }

    /// Draws the triangle from the light to a side of its polygon, as far as the radius.
    fn wedge(
        &mut self,
        glow: &Glow,
        [from, to]: [Point<f32>; 2],
        halvings: u32,
    ) -> Result<(), R::Error> {
        let [a, b] = [from, to].map(Point::length);
        let is_wide = from.dot(to) < LEAST_COSINE * a * b;
        let fades = (a.min(glow.radius) - b.min(glow.radius)).abs() > MOST_FADE * glow.radius;
        if from.cross(to) <= 0.0 {
            // The side of a shadow points straight away from the light.
            Ok(())
        } else if halvings > 0 && (is_wide || fades && from.cross(to) > 1e-3 * a * b) {
            let middle = from + (to - from) * (a / (a + b));
            self.wedge(glow, [from, middle], halvings - 1)?;
            self.wedge(glow, [middle, to], halvings - 1)
        } else {
            self.batch
                .fan(3)?
                .copy_from_slice(&[Point::ZERO, from, to].map(|way| glow.vertex(way)));
            Ok(())
        }
    }
}

struct Glow {
    center: Point<f32>,
    radius: f32,
    color: Color,
}

impl Glow {
    fn vertex(&self, way: Point<f32>) -> Vertex {
        let strength = (1.0 - way.length() / self.radius).max(0.0);
        let color = Color { a: (f32::from(self.color.a) * strength + 0.5) as u8, ..self.color };
        Vertex {
            position: (self.center + way.limited(self.radius)).to_array(),
            color: color.to_array(),
        }
    }
}

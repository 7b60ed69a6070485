//! Boxes and circles, and their queries against each other.

use super::Hit;
use super::between::Pair;
use super::cells::shape::Body;
use crate::space::{IntoPoint, Scalar};
use crate::{Aabb, Circle, Hex, Layout};

/// Something that can collide: an [`Aabb`] or a [`Circle`]. It is sealed.
///
/// A shape is an obstacle too, with the queries and the [contact rules](super#contact-rules) of a map. So a shot is tested
/// against the walls and against each target in the same way, and the hit with the least `t` counts.
///
/// Since touching is not overlapping, a ray passes a box that has no width or no height.
#[expect(private_bounds, reason = "it is sealed")]
pub trait Shape<T: Scalar = f64>: Copy + Body<T> {
    /// Whether another shape overlaps this one. Touching is not overlapping.
    ///
    /// ```
    /// use hexcore::{Aabb, Circle, Shape};
    ///
    /// let crate_ = Aabb::new([0.0, 0.0], [10.0, 10.0]);
    /// assert!(crate_.collide(Circle::new([13.0, 14.0], 5.1)));
    /// assert!(!crate_.collide(Circle::new([13.0, 14.0], 5.0)));
    /// ```
    #[doc(alias = "overlap", alias = "intersects")]
    #[must_use]
    fn collide(self, other: impl Shape<T>) -> bool {
        Pair::new(self, other).is_some_and(|pair| pair.overlaps())
    }

    /// Where the segment from `from` to `to` first meets this shape.
    ///
    /// ```
    /// use hexcore::{Circle, Shape};
    ///
    /// let hit = Circle::<f64>::new([50.0, 0.0], 10.0).line_test_hit([0.0, 0.0], [100.0, 0.0]).unwrap();
    /// assert!((hit.t - 0.4).abs() < 1e-9 && hit.normal.x == -1.0);
    /// ```
    #[doc(alias = "raycast")]
    #[must_use]
    fn line_test_hit(self, from: impl IntoPoint<T>, to: impl IntoPoint<T>) -> Option<Hit<T, ()>> {
        let (from, to) = (from.into_point(), to.into_point());
        Pair::new(self, Circle::new(from, T::ZERO))?.sweep(to * T::HALF - from * T::HALF)
    }

    /// The first contact of `mover` with this shape as it moves by `delta`. If both move, give the difference of their motions.
    ///
    /// ```
    /// use hexcore::{Aabb, Circle, Shape};
    ///
    /// let (paddle, ball) = (Aabb::<f64>::new([20.0, -9.0], [22.0, 9.0]), Circle::new([0.0, 0.0], 5.0));
    /// assert_eq!(paddle.sweep(ball, [30.0, 0.0]).map(|hit| hit.point.x.round()), Some(15.0));
    /// ```
    #[doc(alias = "shape_cast")]
    #[must_use]
    fn sweep(self, mover: impl Shape<T>, delta: impl IntoPoint<T>) -> Option<Hit<T, ()>> {
        Pair::new(self, mover)?.sweep(delta.into_point() * T::HALF)
    }
}

impl<T: Scalar> Shape<T> for Aabb<T> {}

impl<T: Scalar> Shape<T> for Circle<T> {}

impl<T: Scalar> Layout<T> {
    /// Whether a box or a circle overlaps one cell. Touching is not overlapping.
    ///
    /// A box is tested by the separating axis test. An invalid shape overlaps nothing.
    ///
    /// ```
    /// use hexcore::{Aabb, Hex, Layout};
    ///
    /// let layout = Layout::default();
    /// assert!(layout.cell_overlaps(Hex::ZERO, Aabb::new([55.0, -10.0], [75.0, 10.0])));
    /// assert!(!layout.cell_overlaps(Hex::ZERO, Aabb::new([60.0, -10.0], [75.0, 10.0])));
    /// ```
    #[must_use]
    pub fn cell_overlaps(&self, cell: Hex, shape: impl Shape<T>) -> bool {
        let tolerance = self.tolerance(self.lattice_center(cell).magnitude());
        let surroundings = self.cell_bounds(cell).inflated(self.unit.magnitude());
        shape.is_sound() && shape.trimmed(surroundings).way_out(self, cell, tolerance).is_some()
    }
}

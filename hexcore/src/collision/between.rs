//! One shape against another.
//!
//! Each is a box with rounded corners, and so is their sum. The two overlap when the middle of one is in that sum around the other.

use super::Hit;
use super::cells::circle_cell::{Segment, approach};
use super::cells::shape::Body;
use crate::space::{Scalar, Vector};
use crate::{Aabb, Point};

/// An obstacle, grown by a mover.
pub(super) struct Pair<T: Scalar> {
    /// The mover's middle, and the way from there to the obstacle's.
    start: Point<T>,
    offset: Vector<T>,
    half: Vector<T>,
    radius: T,
    /// The tolerance, in world units.
    margin: T,
}

impl<T: Scalar> Pair<T> {
    /// `None` if either is not valid.
    pub(super) fn new(obstacle: impl Body<T>, mover: impl Body<T>) -> Option<Self> {
        let ((half, radius), (own_half, own_radius)) = (obstacle.core(), mover.core());
        let magnitude = obstacle.bounding_box().union(mover.bounding_box()).magnitude();
        (obstacle.is_sound() && mover.is_sound()).then(|| Self {
            start: mover.middle(),
            offset: obstacle.middle() - mover.middle(),
            half: half + own_half,
            radius: radius + own_radius,
            margin: (magnitude + T::EPSILON) * (T::EPSILON * T::from_i32(32)),
        })
    }

    /// The sum grown by `margin`, which may be negative, from the mover's middle.
    fn grown(&self, margin: T) -> (Aabb<T>, T) {
        let radius = self.radius + margin;
        let core = Aabb::new(self.offset - self.half, self.offset + self.half);
        (core.inflated(radius.lesser(T::ZERO)), radius.greater(T::ZERO))
    }

    pub(super) fn overlaps(&self) -> bool {
        let (Aabb { min, max }, radius) = self.grown(-self.margin);
        let gap = min.zip(-max, T::greater);
        gap.x.greater(gap.y) < T::ZERO || gap.zip(Point::ZERO, T::greater).length() < radius
    }

    /// How far the mover goes along a unit vector until it is within `margin` of the obstacle, and the normal there.
    fn approach(&self, margin: T, way: Vector<T>) -> Option<(T, Vector<T>)> {
        let (core @ Aabb { min, max }, radius) = self.grown(margin);
        let corners = [Point::new(max.x, min.y), max, Point::new(min.x, max.y), min];
        let normals = [[1, 0], [0, 1], [-1, 0], [0, -1]].map(|normal| normal.map(T::from_i32));
        let sides: [_; 4] = core::array::from_fn(|side| Segment {
            start: corners[side],
            end: corners[(side + 1) % 4],
            normal: normals[side].into(),
        });
        // The distance from a convex shape is convex along a line. So once it grows, it does so for good.
        let nearest = core.nearest(Point::ZERO);
        let is_closing = nearest == Point::ZERO || nearest.dot(way) > T::ZERO;
        approach(&sides, radius, way)
            .filter(|&(distance, _)| core.is_valid() && is_closing && distance >= -self.margin)
    }

    /// The first contact of the mover as it goes twice `half_delta`.
    pub(super) fn sweep(&self, half_delta: Vector<T>) -> Option<Hit<T, ()>> {
        if half_delta.is_finite() && self.overlaps() {
            return Some(Hit::inside(self.start, ()));
        }
        let (way, half_length) = (half_delta.normalized()?, half_delta.length());
        let (overlaps_at, normal) = self
            .approach(-self.margin, way)
            .filter(|&(distance, _)| distance * T::HALF < half_length)?;
        let touches_at = self
            .approach(self.margin * T::HALF, way)
            .map_or(T::ZERO, |(distance, _)| distance.lesser(overlaps_at).greater(T::ZERO));
        let t = touches_at * T::HALF / half_length;
        Some(Hit::surface(t, self.start + way * touches_at, (), normal))
    }
}

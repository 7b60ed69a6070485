//! A shape against the wall on one edge.
//!
//! The wall has no thickness, so a point could pass it without ever overlapping it. Therefore a shape counts as at
//! least a *hair* wide: a few tolerances from its middle to each side.

use crate::collision::cells::circle_cell::{Segment, approach};
use crate::collision::cells::shape::{Body, Contact};
use crate::space::{Scalar, Vector};
use crate::{Edge, Layout, Point};

/// A hair, in tolerances. The sharper a cell's tip, the farther from it a line can pass within the tolerance, and an edge wall
/// that ends there has to close that gap.
pub(super) fn hair<T: Scalar>(layout: &Layout<T>) -> T {
    T::from_i32(4) * layout.jut.greater(T::ONE)
}

/// An edge wall, seen from the middle of a shape.
pub(crate) struct EdgeWall<T: Scalar> {
    side: Segment<T>,
    /// Half the size of a box, or twice over the radius of a circle.
    half: Vector<T>,
    is_box: bool,
    /// The tolerance, in world units.
    margin: T,
}

impl<T: Scalar> EdgeWall<T> {
    pub(crate) fn new<S: Body<T>>(layout: &Layout<T>, edge: Edge, shape: S) -> Self {
        let (cell, direction) = edge.parts();
        let corners = layout.corners(cell);
        let [start, end] =
            direction.corners().map(|corner| corners[corner.index()] - shape.middle());
        let magnitude = layout
            .box_to_lattice(shape.bounding_box())
            .magnitude()
            .greater(layout.lattice_center(cell).magnitude());
        let margin = layout.tolerance(magnitude) * layout.unit.magnitude();
        let half = shape
            .standoff(Point::splat(T::ONE))
            .zip(Point::splat(margin * hair(layout)), T::greater);
        Self {
            side: Segment { start, end, normal: layout.edge_normal(direction) },
            half,
            is_box: S::IS_BOX,
            margin,
        }
    }

    /// The axes that can part a box from the wall, each with how far the box must move down it, and up it, to be clear.
    fn depths(&self) -> [(Vector<T>, T, T); 3] {
        [self.side.normal, Point::new(T::ONE, T::ZERO), Point::new(T::ZERO, T::ONE)].map(|axis| {
            let reach = self.half.x * axis.x.abs() + self.half.y * axis.y.abs();
            let (start, end) = (self.side.start.dot(axis), self.side.end.dot(axis));
            (axis, reach - start.lesser(end), reach + start.greater(end))
        })
    }

    /// The shortest way out of the wall, if the shape is deeper in it than the tolerance.
    pub(crate) fn way_out(&self) -> Option<Vector<T>> {
        let (depth, away) = if self.is_box {
            let ways = self
                .depths()
                .map(|(axis, down, up)| if down < up { (down, -axis) } else { (up, axis) });
            ways.into_iter().reduce(|a, b| if b.0 < a.0 { b } else { a })?
        } else {
            let nearest = self.side.nearest();
            (self.half.x - nearest.length(), (-nearest).normalized().unwrap_or(self.side.normal))
        };
        (depth > self.margin).then(|| away * depth)
    }

    /// When the shape, which does not overlap the wall, first does as it moves by `delta`.
    pub(crate) fn contact(&self, delta: Vector<T>) -> Option<Contact<T>> {
        if self.is_box { self.box_contact(delta) } else { self.circle_contact(delta) }
    }

    fn box_contact(&self, delta: Vector<T>) -> Option<Contact<T>> {
        let mut contact =
            Contact { overlaps_at: -T::MAX, touches_at: T::ZERO, normal: Vector::ZERO };
        let mut leaves_at = T::ONE;
        for (axis, down, up) in self.depths() {
            let speed = delta.dot(axis);
            let (ahead, behind, normal) =
                if speed < T::ZERO { (up, down, axis) } else { (down, up, -axis) };
            let pace = T::ONE / speed.abs().greater(self.margin * T::EPSILON);
            let enters_at = (self.margin - ahead) * pace;
            if enters_at > contact.overlaps_at {
                (contact.overlaps_at, contact.normal) = (enters_at, normal);
            }
            contact.touches_at =
                contact.touches_at.greater((-ahead - self.margin * T::HALF) * pace);
            leaves_at = leaves_at.lesser((behind - self.margin) * pace);
        }
        (contact.overlaps_at.greater(T::ZERO) < leaves_at).then_some(contact)
    }

    fn circle_contact(&self, delta: Vector<T>) -> Option<Contact<T>> {
        let Segment { start, end, normal } = self.side;
        let (sides, way) =
            ([self.side, Segment { start: end, end: start, normal: -normal }], delta.normalized()?);
        // The distance from a segment is convex along a line. So once it grows, it does so for good.
        // Beside it, the way to the nearest point is taken from the normal, since that point is rounded along the wall.
        let is_beside = start.dot(end - start) < T::ZERO && end.dot(end - start) > T::ZERO;
        let nearest = if is_beside { normal * start.dot(normal) } else { self.side.nearest() };
        if nearest.dot(way) <= T::ZERO {
            return None;
        }
        let (overlaps_at, normal) = approach(&sides, self.half.x - self.margin, way)?;
        let outer = approach(&sides, self.half.x + self.margin * T::HALF, way);
        let touches_at = outer.map_or(overlaps_at, |(distance, _)| distance.lesser(overlaps_at));
        let length = delta.length();
        (overlaps_at < length).then(|| Contact {
            overlaps_at: overlaps_at / length,
            touches_at: touches_at.greater(T::ZERO) / length,
            normal,
        })
    }
}

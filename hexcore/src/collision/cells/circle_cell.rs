//! A circle against one cell. Cells may be stretched, so this works in world units.

use super::box_cell::reaches_into;
use super::shape::{Body, Contact};
use crate::space::scalar::clamp;
use crate::space::{Scalar, Vector};
use crate::{Aabb, Circle, Direction, Hex, Layout, Point};

/// A cell's edge, seen from the middle of a shape.
#[derive(Clone, Copy)]
pub(crate) struct Segment<T: Scalar> {
    pub(crate) start: Point<T>,
    pub(crate) end: Point<T>,
    pub(crate) normal: Vector<T>,
}

impl<T: Scalar> Segment<T> {
    /// How far the circle's center is outside this edge's line.
    fn height(&self) -> T {
        -self.start.dot(self.normal)
    }

    /// The edge's point that is nearest the circle's center.
    pub(crate) fn nearest(&self) -> Point<T> {
        let along = Point::new(-self.normal.y, self.normal.x);
        self.start
            + along * clamp(-self.start.dot(along), T::ZERO, (self.end - self.start).dot(along))
    }
}

fn sides<T: Scalar>(layout: &Layout<T>, cell: Hex, center: Point<T>) -> [Segment<T>; 6] {
    let corners = layout.corners(cell).map(|corner| corner - center);
    Direction::ALL.map(|edge| {
        let [start, end] = edge.corners().map(|corner| corners[corner.index()]);
        Segment { start, end, normal: layout.edge_normal(edge) }
    })
}

/// The tolerance in world units.
fn margin<T: Scalar>(layout: &Layout<T>, tolerance: T) -> T {
    tolerance * layout.unit.magnitude()
}

/// How far a circle travels along the unit vector `way` until it meets a side or a corner, and the
/// normal there. It may be negative if the circle starts in contact.
pub(crate) fn approach<T: Scalar, const N: usize>(
    sides: &[Segment<T>; N],
    radius: T,
    way: Vector<T>,
) -> Option<(T, Vector<T>)> {
    let mut first: Option<(T, Vector<T>)> = None;
    let mut offer = |distance: T, normal: Vector<T>| {
        if first.is_none_or(|(least, _)| distance < least) {
            first = Some((distance, normal));
        }
    };
    for side in sides {
        let closing = -way.dot(side.normal);
        let shift = side.normal * radius;
        if closing > T::ZERO
            && way.cross(side.start + shift) >= T::ZERO
            && way.cross(side.end + shift) <= T::ZERO
        {
            // Rounding may put a grazing contact anywhere on the line, so keep it on the edge.
            let ends = [way.dot(side.start + shift), way.dot(side.end + shift)];
            let distance = (side.height() - radius) / closing;
            offer(clamp(distance, ends[0].lesser(ends[1]), ends[0].greater(ends[1])), side.normal);
        }
        let miss = way.cross(side.start);
        if miss.abs() < radius {
            let half_chord = (radius - miss).sqrt() * (radius + miss).sqrt();
            let normal = (Point::new(way.y, -way.x) * miss - way * half_chord) / radius;
            offer(way.dot(side.start) - half_chord, normal);
        }
    }
    first
}

impl<T: Scalar> Body<T> for Circle<T> {
    const IS_BOX: bool = false;

    fn is_sound(self) -> bool {
        self.is_valid()
    }
    fn middle(self) -> Point<T> {
        self.center
    }
    fn bounding_box(self) -> Aabb<T> {
        self.bounds().squeezed_into(Aabb::new(Point::splat(-T::MAX), Point::splat(T::MAX)))
    }
    fn moved(self, offset: Vector<T>) -> Self {
        self.translated(offset)
    }
    fn grown(self, margin: T) -> Self {
        Self::new(self.center, self.radius + margin)
    }
    fn core(self) -> (Vector<T>, T) {
        (Vector::ZERO, self.radius)
    }
    fn standoff(self, normal: Vector<T>) -> Vector<T> {
        normal * self.radius
    }

    fn trimmed(self, _limits: Aabb<T>) -> Self {
        self
    }

    fn way_out(self, layout: &Layout<T>, cell: Hex, tolerance: T) -> Option<Vector<T>> {
        let sides = sides(layout, cell, self.center);
        // Whether the center is inside or out, the nearest edge is the one that it is most outside of,
        // or shares the nearest corner with that one.
        let side = sides.iter().reduce(|a, b| if b.height() > a.height() { b } else { a })?;
        let (distance, away) = if side.height() <= T::ZERO {
            (side.height(), side.normal)
        } else {
            let nearest = sides.iter().filter(|side| side.height() > T::ZERO).map(Segment::nearest);
            let nearest = nearest.reduce(|a, b| if b.length() < a.length() { b } else { a })?;
            (nearest.length(), (-nearest).normalized().unwrap_or(side.normal))
        };
        let depth = self.radius - distance;
        // A point is never deeper as a circle than as a box.
        let is_deep = depth > margin(layout, tolerance)
            && (self.radius > T::ZERO || reaches_into(layout, self.bounds(), cell, tolerance));
        is_deep.then(|| away * depth)
    }

    fn contact(
        self,
        layout: &Layout<T>,
        cell: Hex,
        delta: Vector<T>,
        tolerance: T,
    ) -> Option<Contact<T>> {
        let (way, length) = (delta.normalized()?, delta.length());
        let (sides, margin) = (sides(layout, cell, self.center), margin(layout, tolerance));
        let (overlaps_at, normal) = approach(&sides, self.radius - margin, way)?;
        // A circle that has already passed the cell met it at a negative distance.
        let is_leaving = overlaps_at < T::ZERO
            && approach(&sides, self.radius - margin, -way)
                .is_none_or(|(back, _)| -back <= -overlaps_at);
        if is_leaving || overlaps_at >= length {
            return None;
        }
        let outer = approach(&sides, self.radius + margin * T::HALF, way);
        let touches_at = outer.map_or(overlaps_at, |(distance, _)| distance.lesser(overlaps_at));
        Some(Contact {
            overlaps_at: overlaps_at / length,
            touches_at: touches_at.greater(T::ZERO) / length,
            normal,
        })
    }
}

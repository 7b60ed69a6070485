use crate::space::{Scalar, Vector};
use crate::{Hex, Point};

/// Where a line test or a sweep first meets a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit<T: Scalar = f64, C = Hex> {
    /// The fraction of the way at which contact is made, from 0 to 1.
    pub t: T,
    /// For a line test, the point on the wall's surface. For a sweep, where the shape's center is at `t`.
    pub point: Point<T>,
    /// The wall. Where the outside is solid, it may lie off the map.
    pub cell: C,
    /// The unit normal of the surface, pointing out of the wall. Zero if it started inside.
    pub normal: Vector<T>,
    /// Whether the start was already inside a wall. Then `t` is 0.
    pub started_inside: bool,
}

impl<T: Scalar, C> Hit<T, C> {
    #[inline]
    pub(super) fn surface(t: T, point: Point<T>, cell: C, normal: Vector<T>) -> Self {
        Self { t, point, cell, normal, started_inside: false }
    }

    #[inline]
    pub(super) fn inside(point: Point<T>, cell: C) -> Self {
        Self { t: T::ZERO, point, cell, normal: Vector::ZERO, started_inside: true }
    }

    /// The same hit with its cell under another name, such as a [`GridCell`](crate::GridCell).
    #[inline]
    pub fn map_cell<D>(self, rename: impl FnOnce(C) -> D) -> Hit<T, D> {
        let Self { t, point, cell, normal, started_inside } = self;
        Hit { t, point, cell: rename(cell), normal, started_inside }
    }
}

use crate::space::{Scalar, Vector};
use crate::walls::Barrier;
use crate::{Edge, Hex, Point};

/// Where a line test or a sweep first meets a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit<T: Scalar = f64, C = Hex> {
    /// The fraction of the way at which contact is made, from 0 to 1.
    pub t: T,
    /// For a line test, the point on the wall's surface. For a sweep, where the shape's center is at `t`.
    pub point: Point<T>,
    /// The solid cell that it met, or the cell behind the edge wall. Where the outside is solid, it may lie off the map.
    pub cell: C,
    /// The edge wall that it met, if it met one.
    pub edge: Option<Edge>,
    /// The unit normal of the surface, pointing out of the wall. Zero if it started inside.
    pub normal: Vector<T>,
    /// Whether the start was already inside a wall. Then `t` is 0.
    pub started_inside: bool,
}

impl<T: Scalar, C> Hit<T, C> {
    #[inline]
    pub(super) fn surface(t: T, point: Point<T>, cell: C, normal: Vector<T>) -> Self {
        Self { t, point, cell, edge: None, normal, started_inside: false }
    }

    #[inline]
    pub(super) fn inside(point: Point<T>, cell: C) -> Self {
        Self { t: T::ZERO, point, cell, edge: None, normal: Vector::ZERO, started_inside: true }
    }

    /// The same hit with its cell under another name, such as a [`GridCell`](crate::GridCell).
    #[inline]
    pub fn map_cell<D>(self, rename: impl FnOnce(C) -> D) -> Hit<T, D> {
        let Self { t, point, cell, edge, normal, started_inside } = self;
        Hit { t, point, cell: rename(cell), edge, normal, started_inside }
    }
}

impl<T: Scalar> Hit<T> {
    /// What it met: its edge wall, or else its cell.
    ///
    /// ```
    /// use hexcore::walls::Barrier;
    /// use hexcore::{Collide, Collider, Hex, Layout, Region, WallFn};
    ///
    /// let map = Collider::new(Layout::default(), WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell.q == 2));
    /// let hit = map.line_test_hit([0.0, 0.0], [400.0, 10.0]).unwrap();
    /// assert_eq!(hit.barrier(), Barrier::Cell(hit.cell));
    /// ```
    #[must_use]
    pub fn barrier(&self) -> Barrier {
        self.edge.map_or(Barrier::Cell(self.cell), Barrier::Edge)
    }
}

//! Which square wall a box overlaps.

use super::SquareCollider;
use crate::space::scalar::floor;
use crate::space::{Scalar, tolerance};
use crate::walls::Follow;
use crate::{Aabb, GridCell, Hex, Point, Walls};

/// The columns or rows that a box lies in, from the origin cell. If the box is thin and lies on a grid
/// line, `first` is `last + 1`, and it is in a wall only where both sides of the line are.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) first: i32,
    pub(super) last: i32,
}

impl Span {
    pub(super) fn of<T: Scalar>(low: T, high: T, tolerance: T) -> Self {
        Self { first: floor(low + tolerance), last: -floor(tolerance - high) - 1 }
    }

    pub(super) fn one(line: i32) -> Self {
        Self { first: line, last: line }
    }

    pub(super) fn is_joint(self) -> bool {
        self.first > self.last
    }

    pub(super) fn find<R>(self, mut wall_at: impl FnMut(i32) -> Option<R>) -> Option<R> {
        if self.is_joint() {
            wall_at(self.last).and(wall_at(self.first))
        } else {
            (self.first..=self.last).find_map(wall_at)
        }
    }
}

impl<W: Walls, T: Scalar> SquareCollider<W, T> {
    /// A world box around the map and two rings of cells beyond it, for a query that starts at `start`.
    pub(super) fn window(&self, start: Point<T>) -> Aabb<T> {
        let corner = |hex: Hex| {
            let step = <[i32; 2]>::from(hex - self.layout.origin_cell().into());
            Point::from(step.map(|part| T::from_i32(part.clamp(-T::RANGE, T::RANGE))))
                * self.layout.size()
        };
        let bounds = Follow::Shape
            .bounds(&self.walls, || self.layout.world_to_cell(start).map_or(Hex::ZERO, Hex::from));
        Aabb::new(corner(bounds.min()), corner(bounds.max()))
            .inflated(self.layout.size() * T::from_i32(3))
    }

    /// The part of a box that matters, in cells from the origin.
    pub(super) fn in_cells(&self, aabb: Aabb<T>) -> Aabb<T> {
        let aabb = aabb.squeezed_into(self.window(aabb.center()));
        Aabb::new(aabb.min / self.layout.size(), aabb.max / self.layout.size())
    }

    pub(super) fn spans(&self, aabb: Aabb<T>, tolerance: T) -> [Span; 2] {
        let Aabb { min, max } = self.in_cells(aabb);
        [Span::of(min.x, max.x, tolerance), Span::of(min.y, max.y, tolerance)]
    }

    pub(super) fn wall_in(&self, [columns, rows]: [Span; 2]) -> Option<GridCell> {
        let origin = Hex::from(self.layout.origin_cell());
        let wall_at =
            |x, y| Some(origin + Hex::new(x, y)).filter(|&cell| self.walls.is_solid(cell));
        // A joint needs walls on both its sides at the same place along it, so it is the inner loop.
        let wall = if columns.is_joint() {
            rows.find(|y| columns.find(|x| wall_at(x, y)))
        } else {
            columns.find(|x| rows.find(|y| wall_at(x, y)))
        };
        wall.map(GridCell::from)
    }

    pub(super) fn overlapped(&self, aabb: Aabb<T>) -> Option<GridCell> {
        self.wall_in(self.spans(aabb, tolerance(self.in_cells(aabb).magnitude())))
    }
}

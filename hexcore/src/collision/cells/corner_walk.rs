//! Walks a segment from edge to edge of irregular cells.
//!
//! [`Walk`](super::walk::Walk) asks which edge's line comes first. That fails on a brick, where two edges share a line, and
//! on a diamond, where one has no length. This asks instead on which side of the segment the corners between the three
//! leading edges lie. Neighbors have the same bits for a corner, so they never disagree.

use crate::space::scalar::clamp;
use crate::space::{Scalar, Vector, round_irregular};
use crate::{Direction, Hex, Layout, Point};

/// A segment's way through the grid, on the lattice. Every step is to an adjacent cell.
#[derive(Clone, Debug)]
pub(crate) struct CornerWalk<T: Scalar> {
    pub(crate) cell: Hex,
    /// When the segment entered the cell.
    pub(crate) t: T,
    layout: Layout<T>,
    start: Point<T>,
    /// The segment, scaled so that its greater part is 1, and what it was divided by.
    way: Vector<T>,
    scale: T,
    /// The edges by which it can leave a cell, from its right to its left, each with its speed across that edge.
    leading: [(Direction, T); 3],
}

/// A lattice vector across an edge, outward. The edge is at 1.
#[inline]
pub(crate) fn across<T: Scalar>(layout: &Layout<T>, edge: Direction, vector: Vector<T>) -> T {
    let [a, b, c] = layout.across_edges(vector);
    [a, c, -b, -a, -c, b][edge.index()]
}

impl<T: Scalar> CornerWalk<T> {
    /// The walk of a segment from the fraction `t` on.
    pub(crate) fn new(layout: &Layout<T>, start: Point<T>, delta: Vector<T>, t: T) -> Self {
        let (step, _) = round_irregular(layout.orientation(), layout.jut, start + delta * t);
        let scale = delta.magnitude();
        let way = if scale > T::ZERO { delta / scale } else { delta };
        let speed = |edge| across(layout, edge, way);
        // No leading edge is crossed backward. Where that leaves a choice, the middle one is the fastest.
        let rank =
            |edge: Direction| (speed(edge.rotated(1)).lesser(speed(edge.rotated(-1))), speed(edge));
        let middle = Direction::ALL
            .into_iter()
            .fold(Direction::QS, |best, edge| if rank(edge) > rank(best) { edge } else { best });
        let leading = [1, 0, -1].map(|turns| (middle.rotated(turns), speed(middle.rotated(turns))));
        Self { cell: step + layout.origin_cell(), t, layout: *layout, start, way, scale, leading }
    }

    /// How far a lattice point lies to the left of the line, times a number from 1 to √2.
    #[inline]
    pub(crate) fn aside(&self, point: Point<T>) -> T {
        self.way.cross(point - self.start)
    }

    /// How far along the line it lies, in lengths of the segment's greater part.
    #[inline]
    pub(crate) fn ahead(&self, point: Point<T>) -> T {
        self.way.dot(point - self.start) / self.way.dot(self.way)
    }

    /// The edge by which the line leaves the cell, and when. That is NaN if the segment has no length.
    #[inline]
    pub(crate) fn exit(&self) -> (Direction, T) {
        let center = self.layout.lattice_center(self.cell);
        let corners = self.layout.lattice_corners(center);
        let ends = |edge: Direction| edge.corners().map(|corner| corners[corner.index()]);
        let [right, left] = ends(self.leading[1].0).map(|corner| self.aside(corner) >= T::ZERO);
        let (edge, speed) = self.leading[if right {
            0
        } else if left {
            1
        } else {
            2
        }];
        // Along an edge, rounding may put the crossing anywhere on its line, so keep it between the ends.
        let [first, second] = ends(edge).map(|corner| self.ahead(corner));
        let distance = (T::ONE - across(&self.layout, edge, self.start - center)) / speed.abs();
        (edge, clamp(distance, first.lesser(second), first.greater(second)) / self.scale)
    }

    /// Moves to the next cell and returns the edge by which it came in, unless the segment ends in this one.
    #[inline]
    pub(crate) fn advance(&mut self) -> Option<Direction> {
        let (edge, t) = self.exit();
        (t < T::ONE).then(|| {
            (self.cell, self.t) = (self.cell + edge, self.t.greater(t));
            edge.opposite()
        })
    }
}

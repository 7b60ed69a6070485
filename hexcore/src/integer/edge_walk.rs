//! A line that goes from edge to edge, among cells of any side length.
//!
//! It leaves a cell by the edge whose first corner is on its right, and whose second is on its left. All is in fine units from the
//! line's start, along the world's own x and y.

use super::point::product;
use super::{IntLayout, IntPoint};
use crate::{Diagonal, Direction, Hex};

#[derive(Clone, Copy, Debug)]
pub(crate) struct EdgeWalk {
    pub(crate) cell: Hex,
    pub(crate) center: IntPoint,
    /// The first three corners from a center. The others are opposite.
    corners: [IntPoint; 3],
    /// How far the center lies to the left of the line, and how much farther each of those corners does.
    aside: i64,
    spans: [i64; 3],
    /// The least that counts as the left: 1, or 0 if the line only touches its first cell and has all of it on the right.
    left: i64,
}

impl EdgeWalk {
    /// A walk that has no direction yet, at a point that lies `local` from the center of a cell.
    #[inline]
    pub(crate) fn new(layout: &IntLayout, cell: Hex, local: IntPoint) -> Self {
        let steps = layout.corner_steps();
        let corners = [0, 1, 2].map(|at| {
            layout.upright(IntPoint::new(steps[at].0, steps[at].1 as i32 * layout.rows.size))
        });
        Self {
            cell,
            center: IntPoint::ZERO.minus(local),
            corners,
            aside: 0,
            spans: [0; 3],
            left: 1,
        }
    }

    /// The same at a point in range.
    #[inline]
    pub(super) fn at(layout: &IntLayout, point: IntPoint) -> Self {
        let (cell, local) = layout.locate(point);
        Self::new(layout, cell, layout.upright(local))
    }

    /// The same walk, about to go in a direction.
    #[inline]
    pub(crate) fn heading(self, way: IntPoint) -> Self {
        let (aside, spans) =
            (cross(way, self.center), self.corners.map(|corner| cross(way, corner)));
        let left = spans.into_iter().any(|span| aside + span.abs() > 0).into();
        Self { aside, spans, left, ..self }
    }

    #[inline]
    fn offset(&self, tip: Diagonal) -> (IntPoint, i64) {
        match tip.index() {
            at @ ..3 => (self.corners[at], self.spans[at]),
            at => (IntPoint::ZERO.minus(self.corners[at - 3]), -self.spans[at - 3]),
        }
    }

    #[inline]
    pub(crate) fn corner(&self, tip: Diagonal) -> IntPoint {
        self.center.plus(self.offset(tip).0)
    }

    /// How far a corner lies to the left of the line, times the length of its direction.
    #[inline]
    pub(crate) fn aside(&self, tip: Diagonal) -> i64 {
        self.aside + self.offset(tip).1
    }

    /// How far a point lies inside the line of an edge, times the length of that edge.
    #[inline]
    pub(super) fn depth(&self, side: Direction, point: IntPoint) -> i64 {
        let [first, second] = side.corners().map(|tip| self.corner(tip));
        cross(first.minus(point), second.minus(first))
    }

    /// Whether the start is inside the cell, and on none of its edges.
    pub(crate) fn holds_start(&self) -> bool {
        Direction::ALL.into_iter().all(|side| {
            let [first, second] = side.corners().map(|tip| self.corner(tip));
            first == second || self.depth(side, IntPoint::ZERO) > 0
        })
    }

    /// The edge by which the line leaves the cell.
    #[inline]
    pub(crate) fn exit(&self) -> Direction {
        let least = self.left - self.aside;
        let lefts = (0..3).fold(0_u32, |bits, at| {
            bits | u32::from(self.spans[at] >= least) << at
                | u32::from(-self.spans[at] >= least) << (at + 3)
        });
        let is_exit = !lefts & (lefts >> 1 | lefts << 5);
        Diagonal::ALL[(0..5).find(|at| is_exit >> at & 1 == 1).unwrap_or(5)].edges()[0]
    }

    #[inline]
    pub(crate) fn cross(&mut self, side: Direction) {
        let [first, second] = side.corners().map(|tip| self.offset(tip));
        self.center = self.center.plus(first.0).plus(second.0);
        (self.cell, self.aside) = (self.cell + side, self.aside + first.1 + second.1);
    }
}

/// The cross product of vectors that are too short to overflow it.
#[inline]
const fn cross(a: IntPoint, b: IntPoint) -> i64 {
    product(a.x, b.y) - product(a.y, b.x)
}

impl IntLayout {
    /// Every cell that the segment from `from` to `to` crosses, in order, each next to the last.
    ///
    /// Along an edge or through a corner, it takes the cells on one side. A segment with an end out of range has none.
    ///
    /// ```
    /// use hexcore::Hex;
    /// use hexcore::integer::IntLayout;
    ///
    /// let cells = IntLayout::flat(90, 104).crossed_cells([45, 0], [45, 104]);
    /// assert!(cells.eq([Hex::new(0, 0), Hex::new(1, 0), Hex::new(0, 1)]));
    /// ```
    pub fn crossed_cells<A, B>(
        &self,
        from: A,
        to: B,
    ) -> impl Iterator<Item = Hex> + Clone + use<A, B>
    where
        A: Into<IntPoint>,
        B: Into<IntPoint>,
    {
        let (from, to) = (from.into(), to.into());
        let start = (from.is_valid() && to.is_valid()).then(|| {
            let way = to.minus(from).zip(self.fine_unit(), |part, fine| part * fine);
            (EdgeWalk::at(self, from).heading(way), way)
        });
        let walks = core::iter::successors(start, |&(mut walk, way)| {
            let side = walk.exit();
            (way != IntPoint::ZERO && walk.depth(side, way) < 0).then(|| {
                walk.cross(side);
                (walk, way)
            })
        });
        walks.map(|(walk, _)| walk.cell)
    }
}

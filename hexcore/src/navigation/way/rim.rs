//! Keeps a mover's middle on the map, where no wall outside does. It may go along the rim, but not across a cell beyond it.

use super::lattice::{Lattice, MOVES, Node, SPANNED};
use crate::grid::Inner;
use crate::space::{Scalar, Vector};
use crate::{Direction, Hex, Layout, Point, Region};

#[derive(Clone, Copy)]
pub(super) struct Rim<T: Scalar> {
    pub(super) region: Region,
    inner: Inner,
    /// A point that is no farther than this off the map is on it.
    slack: T,
}

impl<T: Scalar> Rim<T> {
    pub(super) fn new(region: Region, slack: T) -> Self {
        Self { region, inner: region.inner(), slack }
    }

    /// Whether a leg stays on the map. One that begins in a cell beyond the rim may leave that cell.
    pub(super) fn allows(&self, layout: &Layout<T>, from: Point<T>, to: Point<T>) -> bool {
        // Every region is convex, but for the notches between its outermost cells.
        let is_inner = |point| self.inner.contains(layout.cell_or_beyond(point));
        let is_passable = |cell| {
            self.region.wrap(cell).is_some()
                || within(layout, cell, self.slack, from, to - from)
                    .is_none_or(|[enters, leaves]| enters == T::ZERO && leaves < T::ONE)
        };
        is_inner(from) && is_inner(to)
            || self.holds(layout, to, self.slack) && layout.crossed_cells(from, to).all(is_passable)
    }

    /// Whether a point is on the map. One on the edge between two cells beyond the rim is inside neither, but is not.
    fn holds(&self, layout: &Layout<T>, point: Point<T>, slack: T) -> bool {
        let own = layout.cell_or_beyond(point);
        self.region.wrap(own).is_some()
            || own
                .ring(1)
                .filter(|&cell| self.region.wrap(cell).is_some())
                .any(|cell| within(layout, cell, -slack, point, Vector::ZERO).is_some())
    }

    /// Whether the moves from a cell's nodes might leave the map.
    #[inline]
    pub(super) fn is_near(&self, cell: Hex) -> bool {
        !SPANNED.into_iter().all(|step| self.inner.contains(cell + step))
    }

    /// Whether a node is on the map. Nodes and moves have less slack, so that each move is also a leg that is allowed.
    pub(super) fn holds_node(&self, lattice: &Lattice<T>, node: Node) -> bool {
        self.holds(&lattice.layout, lattice.position(node), self.slack * T::HALF)
    }

    /// The cells off the map that the moves from a cell's nodes might cross, as places from that cell.
    pub(super) fn beside(&self, cell: Hex) -> impl Iterator<Item = Hex> {
        let places = (0..16).map(|at| Hex::new(at / 4 - 1, at % 4 - 1));
        places.filter(move |&place| self.region.wrap(cell + place).is_none())
    }

    /// Sets the bits of the moves that cross the cell at such a place.
    #[inline(never)]
    pub(super) fn find_crossing(&self, lattice: &Lattice<T>, place: Hex, moves: &mut [u32]) {
        let (slack, deltas) = (self.slack * T::HALF, MOVES.map(|step| lattice.vector(step)));
        for part in 0..lattice.fineness.parts() {
            let start = lattice.vector(lattice.fineness.steps_to(part));
            for (way, delta) in deltas.into_iter().enumerate() {
                let crosses = within(&lattice.local, place, slack, start, delta).is_some();
                moves[part / 2] |= u32::from(crosses) << (part % 2 * 16 + way);
            }
        }
    }
}

/// The fractions of a motion between which it is more than `depth` inside a cell.
fn within<T: Scalar>(
    layout: &Layout<T>,
    cell: Hex,
    depth: T,
    from: Point<T>,
    delta: Vector<T>,
) -> Option<[T; 2]> {
    let (corners, mut enters, mut leaves) = (layout.corners(cell), T::ZERO, T::ONE);
    for side in Direction::ALL {
        let normal = layout.edge_normal(side);
        let gap = (corners[side.corners()[0].index()] - from).dot(normal) - depth;
        let rate = delta.dot(normal);
        if rate > T::ZERO {
            leaves = leaves.lesser(gap / rate);
        } else if rate < T::ZERO {
            enters = enters.greater(gap / rate);
        } else if gap <= T::ZERO {
            return None;
        }
    }
    (enters < leaves).then_some([enters, leaves])
}

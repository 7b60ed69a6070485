//! The places that a mover's middle stops at, and the twelve moves between them.
//!
//! The coarse lattice has the centers of the cells and their corners. Its short moves go from a center to a corner or along an
//! edge, and its long ones from center to center, or from corner to corner across a cell.
//!
//! ```text
//!     ·   ·
//!   ·   o   ·        o  a center
//!     ·   ·   o      ·  a corner
//! ```
//!
//! That is enough for a circle that fits in a cell: it gets from one to the next through the middle of their edge, or else by a corner
//! that has no wall. For any other, the narrowest place between two walls is midway between their centers. The finer lattices have a
//! node in each such place, and enough between those to turn on.

use crate::collision::Body;
use crate::space::scalar::nearest;
use crate::space::{Scalar, Vector};
use crate::{Direction, Hex, Layout, Point, Walls};

/// The moves, in steps of the lattice. Each is opposite to the one that is six places on.
pub(super) const MOVES: [Hex; 12] = {
    let (mut moves, mut at) = ([Hex::ZERO; 12], 0);
    while at < 6 {
        moves[2 * at] = Direction::ALL[at].step();
        moves[2 * at + 1] = Direction::ALL[at].corners()[0].step();
        at += 1;
    }
    moves
};

/// The cells whose centers a cell's nodes lie between.
pub(super) const SPANNED: [Hex; 4] = [Hex::ZERO, Hex::new(0, 1), Hex::new(1, 0), Hex::new(1, 1)];

/// The cost of the longest move.
pub(super) const LONGEST: u32 = 256;
/// The most nodes that a cell has.
pub(super) const MOST_PARTS: usize = 36;
/// The square of how many steps away a point is joined to nodes.
const NEARBY: i32 = 12;
/// More than the number of those nodes, and more than the cost from the point to any of them.
pub(super) const MOST_NEARBY: usize = 64;
pub(super) const NEARBY_COST: u32 = 2 * LONGEST + LONGEST / 4;

/// Which lattice it is. Its number is that of the ticks along a step between cells, and each node lies on whole ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fineness {
    Coarse = 3,
    ForCircles = 4,
    ForBoxes = 6,
}

impl Fineness {
    /// The coarsest on which a mover finds its way wherever one a tenth wider could go.
    fn enough_for<S: Body<T>, T: Scalar>(
        layout: &Layout<T>,
        mover: S,
        has_edge_walls: bool,
    ) -> Self {
        let (half, radius) = mover.core();
        let center = layout.hex_to_world(layout.origin_cell());
        let corners = layout.corners(layout.origin_cell());
        // A box does not roll round a corner, so it takes more room to pass one.
        let spare = T::from_f32(if S::IS_BOX { 2.2 } else { 1.01 });
        let fits = Direction::ALL.into_iter().all(|side| {
            let (normal, corner) = (layout.edge_normal(side), corners[side.corners()[0].index()]);
            mover.standoff(normal).dot(normal) * spare <= (corner - center).dot(normal)
        });
        // A tenth of a vast mover is more than any point is from a node.
        let is_vast =
            half.x.lesser(half.y) + radius > layout.spacing().magnitude() * T::from_i32(4);
        if fits && layout.is_regular() && !has_edge_walls || is_vast {
            Self::Coarse
        } else if S::IS_BOX {
            Self::ForBoxes
        } else {
            Self::ForCircles
        }
    }

    /// Those of a node's clear moves that a way needs, if it is pulled straight afterward. On the coarse lattice it goes from center to
    /// center, and by a corner only where that is blocked.
    #[inline]
    pub(super) const fn needed_moves(self, part: usize, clear: u32) -> u32 {
        const LONG: u32 = 0xAAA;
        const TO_CENTERS: [u32; 2] = [0x444, 0x111];
        match (self, part) {
            (Self::Coarse, 0) => clear & (LONG | !clear << 1 | !clear >> 1 | !clear >> 11 & 1),
            (Self::Coarse, 1) => clear & TO_CENTERS[0],
            (Self::Coarse, _) => clear & TO_CENTERS[1],
            _ => clear,
        }
    }

    /// How many nodes a cell has.
    pub(super) const fn parts(self) -> usize {
        if matches!(self, Self::Coarse) { 3 } else { self as usize * self as usize }
    }

    /// The words that hold 16 bits for each of them.
    pub(super) const fn move_words(self) -> usize {
        self.parts().div_ceil(2)
    }

    /// The steps from a cell's center to one of its nodes.
    #[inline]
    pub(super) const fn steps_to(self, part: usize) -> Hex {
        match self {
            Self::Coarse => Hex::new(part as i32, 0),
            _ => Hex::new((part / self as usize) as i32, (part % self as usize) as i32),
        }
    }

    /// Some steps of the lattice, in ticks along `q` and `r`. The coarse one is turned by a twelfth.
    #[inline]
    pub(super) const fn ticks(self, steps @ Hex { q, r }: Hex) -> Hex {
        if matches!(self, Self::Coarse) { Hex::new(q - r, q + 2 * r) } else { steps }
    }
}

/// A node: one of those between the center of a cell and the centers of greater `q` and `r`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Node {
    pub(super) cell: Hex,
    pub(super) part: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice<T: Scalar> {
    pub(super) layout: Layout<T>,
    /// The same cells around (0, 0).
    pub(super) local: Layout<T>,
    pub(super) fineness: Fineness,
    /// The length that costs 1.
    pub(super) unit: T,
}

impl<T: Scalar> Lattice<T> {
    pub(super) fn for_mover(layout: &Layout<T>, mover: impl Body<T>, walls: &dyn Walls) -> Self {
        let fineness = Fineness::enough_for(layout, mover, walls.edge_walls().is_some());
        let local = layout.with_origin(Point::ZERO).unwrap_or(*layout).with_origin_cell(Hex::ZERO);
        let lattice = Self { layout: *layout, local, fineness, unit: T::ONE };
        let lengths = MOVES[..6].iter().map(|&step| lattice.vector(step).length());
        Self { unit: lengths.fold(T::ZERO, T::greater) / T::from_i32(LONGEST as i32), ..lattice }
    }

    /// Some steps of the lattice, in the world.
    #[inline]
    pub(super) fn vector(&self, steps: Hex) -> Vector<T> {
        self.layout.world_step(self.fineness.ticks(steps)) / T::from_i32(self.fineness as i32)
    }

    #[inline]
    pub(super) fn position(&self, Node { cell, part }: Node) -> Point<T> {
        self.layout.hex_to_world(cell) + self.vector(self.fineness.steps_to(part))
    }

    /// The node that is some steps from a cell's center.
    #[inline]
    pub(super) fn node(&self, cell: Hex, steps: Hex) -> Node {
        let (side, Hex { q, r }) = (self.fineness as i32, self.fineness.ticks(steps));
        let in_column =
            if self.fineness == Fineness::Coarse { 0 } else { q.rem_euclid(side) * side };
        Node {
            cell: cell + Hex::new(q.div_euclid(side), r.div_euclid(side)),
            part: (in_column + r.rem_euclid(side)) as usize,
        }
    }

    /// It is rounded up by more than 1, so that cutting a corner always gains, and no cost is below 2.
    #[inline]
    pub(super) fn cost(&self, length: T) -> u32 {
        (length / self.unit).to_u32().saturating_add(2)
    }

    /// The nodes in a disc around a point. As the point goes toward one of them, that one stays among them.
    pub(super) fn nearby(&self, point: Point<T>) -> impl Iterator<Item = Node> {
        self.layout.world_to_hex(point).into_iter().flat_map(move |cell| {
            let at = self.local.world_to_fractional(point - self.layout.hex_to_world(cell));
            let [q, r] = match self.fineness {
                Fineness::Coarse => [at.q + at.q + at.r, at.r - at.q],
                fineness => [at.q, at.r].map(|part| part * T::from_i32(fineness as i32)),
            };
            let [first_q, first_r] = [q, r].map(|part| nearest(part) - 4);
            (0..81).filter_map(move |at| {
                let steps = Hex::new(first_q + at / 9, first_r + at % 9);
                let (q, r) = (T::from_i32(steps.q) - q, T::from_i32(steps.r) - r);
                (q * q + q * r + r * r <= T::from_i32(NEARBY)).then(|| self.node(cell, steps))
            })
        })
    }
}

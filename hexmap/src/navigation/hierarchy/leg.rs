//! The parts that a route is made of, before its steps are known.

use hexcore::{Direction, Hex};

use super::cost::Total;
use super::gate::PieceId;
use super::tree::{Inside, Tree};

/// A way between two places in the front of a piece. A leaf's front is its rim.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub(super) piece: PieceId,
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) cost: Total,
}

impl Leg {
    /// The way across a piece, between two places in its rim.
    #[inline]
    pub(super) fn across(tree: &Tree, piece: PieceId, [from, to]: [usize; 2], cost: Total) -> Self {
        let before = if let Inside::Fork(fork) = &tree[piece].inside { fork.cut_len } else { 0 };
        Self { piece, from: before + from, to: before + to, cost }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Part {
    Leg(Leg),
    Hop(Hop),
}

/// A step that no piece has.
#[derive(Clone, Copy)]
pub(super) enum Hop {
    Seam(Direction),
    /// Where it leads, and what it costs.
    Link(Hex, u32),
}

impl Part {
    #[inline]
    pub(super) const fn leg(&self) -> Option<Leg> {
        if let Self::Leg(leg) = *self { Some(leg) } else { None }
    }
}

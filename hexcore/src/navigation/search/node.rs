use bytemuck::{Pod, Zeroable};

use super::stance::{Posture, Stance};
use crate::{Direction, Hex};

/// The index of no node.
pub(crate) const NONE: u32 = u32::MAX;
/// In `previous`, it marks a node that has left the queue, where a search needs to know.
pub(crate) const SETTLED: u32 = u32::MAX - 1;

/// Sixteen bytes of a search's memory. [`Search::nodes_for`](crate::Search::nodes_for) says how many to lend.
//
// The fields are those of the compact method. The others cut the same memory into arrays of their own.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct SearchNode {
    /// The [`Epoch`] of the search that last reached it, plus eight times its cost, plus its way back.
    mark: u64,
    /// Its neighbors in a queue bucket. Once the node is settled, `next` is free to list results, and `previous` to hold the
    /// directions of its cheapest ways back.
    pub(crate) next: u32,
    pub(crate) previous: u32,
}

impl SearchNode {
    /// A fresh node, for filling arrays.
    pub const EMPTY: Self = Self { mark: 0, next: 0, previous: 0 };

    /// The step back toward where the search began, unless it began here.
    #[inline]
    pub(crate) fn way_back(&self) -> Option<Direction> {
        Direction::ALL.get(self.way() as usize).copied()
    }

    /// The index of that direction, or one of two numbers that are left for other ways.
    #[inline]
    pub(crate) const fn way(&self) -> u32 {
        self.mark as u32 % 8
    }

    /// A node that belongs to no search, and only holds one stop of a path. That has cost less than 2⁵⁸, as 2²⁶ steps do.
    #[inline]
    pub(crate) fn packed(Stance { cell, posture }: Stance, is_passing: bool, spent: u64) -> Self {
        let mark = spent << 6 | u64::from(is_passing) << 5 | u64::from(posture.0);
        Self { mark, next: cell.q as u32, previous: cell.r as u32 }
    }

    /// The same for a plain unit.
    #[inline]
    pub(crate) fn plain_stop(cell: Hex, spent: u64) -> Self {
        Self::packed(Stance::plain(cell), false, spent)
    }

    #[inline]
    pub(crate) fn unpacked(&self) -> (Stance, bool, u64) {
        let cell = Hex::new(self.next as i32, self.previous as i32);
        let posture = Posture(self.mark as u8 % 32);
        (Stance { cell, posture }, self.mark & 32 != 0, self.mark >> 6)
    }
}

/// A [`SearchNode`], and whatever else a kind of memory keeps with it.
pub(crate) trait Node: Copy {
    fn state(&self) -> &SearchNode;

    fn state_mut(&mut self) -> &mut SearchNode;
}

impl Node for SearchNode {
    #[inline]
    fn state(&self) -> &SearchNode {
        self
    }

    #[inline]
    fn state_mut(&mut self) -> &mut SearchNode {
        self
    }
}

/// A number above the marks of all earlier searches, and below 2⁶³.
///
/// Taken from an old mark it wraps around to more than any cost. So one comparison tells whether a way to
/// a cell is the best so far, whether or not this search has been there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Epoch(u64);

impl Epoch {
    /// The epoch of the first search in fresh nodes.
    pub(crate) const FIRST: Self = Self(1 << 20);
    /// For costs that belong to no compact search. Where one may follow in the same nodes, they must be below 2¹⁷.
    pub(crate) const NONE: Self = Self(0);
    /// In place of a way back, at a start.
    pub(crate) const NO_WAY: u32 = 7;

    /// The epoch after a search whose costs were at most `most`, unless the nodes must be cleared first.
    pub(crate) fn next(self, most: u64) -> Option<Self> {
        Some(Self(self.0 + (most + 1) * 8)).filter(|next| next.0 < 1 << 63)
    }

    #[inline]
    pub(crate) fn has_reached(self, node: &SearchNode) -> bool {
        node.mark >= self.0
    }

    /// The least cost known for a node; 2⁶⁰ or more if it has not been reached.
    #[inline]
    pub(crate) fn cost(self, node: &SearchNode) -> u64 {
        node.mark.wrapping_sub(self.0) / 8
    }

    #[inline]
    pub(crate) fn costs_more(self, node: &SearchNode, cost: u64) -> bool {
        node.mark.wrapping_sub(self.0) > cost * 8 + 7
    }

    #[inline]
    pub(crate) fn record(self, node: &mut SearchNode, cost: u64, way_back: u32) {
        node.mark = self.0 + cost * 8 + u64::from(way_back);
    }
}

use bytemuck::{Pod, Zeroable};

use crate::navigation::search::node::{Epoch, NONE, Node, SearchNode};
use crate::navigation::search::stance::{Posture, Stance};
use crate::navigation::search::ways::Ways;
use crate::{Direction, Hex};

/// The step by which a unit has come to a stance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    /// It can be undone by a step in this direction.
    Walk(Direction),
    Pivot,
    /// By a link, or it started there.
    Leap,
}

/// One way of getting to a stance, or a mark on a cell.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Arrival {
    /// Its cost, its entry and its place in the queue.
    node: SearchNode,
    cell: [i32; 2],
    /// The arrival before it.
    pub(crate) parent: u32,
    /// The next that has the same hash.
    pub(super) chain: u32,
    /// Where the unit may not stop, the points that it has left to get off. Elsewhere 0.
    pub(super) left: u32,
    posture: u8,
    /// The directions of its equally cheap ways back, as bits.
    ties: u8,
    is_passing: u8,
    /// 0 in the queue, 1 once it is settled, and 2 if a field lists its cell by it.
    stage: u8,
}

impl Arrival {
    /// A start, or a mark.
    #[inline]
    pub(crate) fn new(Stance { cell, posture }: Stance, cost: u64) -> Self {
        let new = Self { cell: [cell.q, cell.r], posture: posture.0, ..Self::zeroed() };
        new.after(NONE, Entry::Leap, cost)
    }

    #[inline]
    pub(crate) fn after(mut self, parent: u32, entry: Entry, cost: u64) -> Self {
        let way = match entry {
            Entry::Walk(back) => back.index() as u32,
            Entry::Pivot => 6,
            Entry::Leap => Epoch::NO_WAY,
        };
        Epoch::NONE.record(&mut self.node, cost, way);
        Self { parent, ..self }
    }

    /// On a stance that the unit has to leave with so many points.
    #[inline]
    pub(super) const fn passing(self, left: u32) -> Self {
        Self { left, is_passing: 1, ..self }
    }

    #[inline]
    pub(crate) const fn stance(&self) -> Stance {
        Stance { cell: Hex::new(self.cell[0], self.cell[1]), posture: Posture(self.posture) }
    }

    #[inline]
    pub(crate) fn cost(&self) -> u64 {
        Epoch::NONE.cost(&self.node)
    }

    #[inline]
    pub(crate) fn entry(&self) -> Entry {
        match self.node.way_back() {
            Some(back) => Entry::Walk(back),
            None if self.node.way() == Epoch::NO_WAY => Entry::Leap,
            None => Entry::Pivot,
        }
    }

    #[inline]
    pub(crate) const fn ties(&self) -> Ways {
        Ways::from_bits(self.ties as u32)
    }

    #[inline]
    pub(super) const fn add_tie(&mut self, back: Direction) {
        self.ties |= 1 << back.index();
    }

    /// Leaves only the way back by this arrival.
    pub(crate) const fn break_ties(&mut self, parent: u32) {
        (self.parent, self.ties) = (parent, 0);
    }

    #[inline]
    pub(crate) const fn is_passing(&self) -> bool {
        self.is_passing != 0
    }

    #[inline]
    pub(crate) const fn is_settled(&self) -> bool {
        self.stage > 0
    }

    #[inline]
    pub(super) const fn settle(&mut self) {
        self.stage = 1;
    }

    #[inline]
    pub(super) const fn is_listed(&self) -> bool {
        self.stage > 1
    }

    #[inline]
    pub(crate) const fn list(&mut self) {
        self.stage = 2;
    }
}

impl Node for Arrival {
    #[inline]
    fn state(&self) -> &SearchNode {
        &self.node
    }

    #[inline]
    fn state_mut(&mut self) -> &mut SearchNode {
        &mut self.node
    }
}

//! A node for each way that a unit can stand: one a cell, or six if it has a facing.

use super::frontier::Numbering;
use super::table::{MAX_CELLS, Table};
use crate::grid::Kind;
use crate::navigation::search::node::{Epoch, SearchNode};
use crate::navigation::search::stance::Stance;
use crate::{Direction, Hex, Region};

/// With a facing, a node has three ways on: forward, and a pivot to either side. These are their sixths of a turn.
const PIVOTS: [i32; 3] = [0, 1, -1];

/// In `next`, it marks a node of a field whose cell had been reached before, with another facing.
pub(crate) const UNLISTED: u32 = u32::MAX - 1;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Poses {
    pub(crate) cells: Table,
    /// The facing at the start.
    facing: Option<Direction>,
}

impl Poses {
    pub(crate) const fn new(cells: Table, facing: Option<Direction>) -> Self {
        Self { cells, facing }
    }

    pub(crate) const fn per_cell(facing: Option<Direction>) -> usize {
        if facing.is_some() { 6 } else { 1 }
    }

    pub(crate) const fn has_facing(&self) -> bool {
        self.facing.is_some()
    }

    /// How many nodes a region takes.
    pub(crate) const fn len(region: Region, facing: Option<Direction>) -> usize {
        match facing {
            None => Table::len(region),
            Some(_) if region.len() > MAX_CELLS / 6 => usize::MAX,
            Some(_) => 6 * Table::len(region),
        }
    }

    #[inline]
    pub(crate) fn cell(&self, index: u32) -> Hex {
        self.cells.cell(if self.facing.is_some() { index / 6 } else { index })
    }

    #[inline]
    pub(crate) fn facing(&self, index: u32) -> Option<Direction> {
        self.facing.map(|_| Direction::ALL[index as usize % 6])
    }

    #[inline]
    pub(crate) fn stance(&self, index: u32) -> Stance {
        let stance = Stance::plain(self.cell(index));
        self.facing(index).map_or(stance, |facing| stance.with_facing(facing))
    }

    /// The nodes of a cell.
    #[inline]
    pub(crate) fn of(&self, hex: Hex) -> core::ops::Range<u32> {
        let each = Self::per_cell(self.facing) as u32;
        self.cells.look_up(hex).map_or(0..0, |(_, index)| each * index..each * (index + 1))
    }

    /// The least cost that a search has found for a cell, with any facing, and the node by which a field lists it.
    #[inline]
    pub(crate) fn cheapest(
        &self,
        nodes: &[SearchNode],
        epoch: Epoch,
        hex: Hex,
    ) -> Option<(u64, u32)> {
        let reached = |index: u32| {
            let node = &nodes[index as usize];
            epoch.has_reached(node).then(|| (epoch.cost(node), index))
        };
        if self.has_facing() {
            self.of(hex)
                .filter_map(reached)
                .find(|&(_, index)| nodes[index as usize].next != UNLISTED)
        } else {
            reached(self.cells.look_up(hex)?.1)
        }
    }

    /// The direction of a way on from a node, and whether it is a pivot.
    #[inline]
    pub(crate) fn way(&self, index: u32, way: usize) -> (Direction, bool) {
        self.facing(index)
            .map_or((Direction::ALL[way], false), |facing| (facing.rotated(PIVOTS[way]), way > 0))
    }

    /// The node from which one was reached, unless it is the start.
    #[inline]
    pub(crate) fn before(&self, nodes: &[SearchNode], index: u32) -> Option<u32> {
        let (cell, back) = (self.cell(index), nodes[index as usize].way_back()?);
        let Some(facing) = self.facing(index) else {
            return Some(self.cells.look_up(cell + back)?.1);
        };
        let pose = match PIVOTS[back.opposite().index()] {
            0 => self.pose(cell + facing.opposite(), facing),
            pivot => self.pose(cell, facing.rotated(-pivot)),
        };
        Some(pose?.1)
    }

    #[inline(never)]
    fn next_pose(&self, index: u32, way: usize) -> Option<(Hex, u32)> {
        match self.way(index, way) {
            (facing, true) => Some((self.cell(index), index / 6 * 6 + facing.index() as u32)),
            (facing, false) => self.pose(self.cell(index) + facing, facing),
        }
    }

    fn pose(&self, hex: Hex, facing: Direction) -> Option<(Hex, u32)> {
        self.cells.look_up(hex).map(|(cell, index)| (cell, 6 * index + facing.index() as u32))
    }
}

impl Numbering for Poses {
    type Node = SearchNode;
    type Inner = Kind;

    #[inline]
    fn hex_at(&self, _: &SearchNode, index: u32) -> Hex {
        self.cell(index)
    }

    /// With a facing, `find` must always be told where a step comes from.
    #[inline(always)]
    fn inner(&self, hex: Hex) -> Option<Kind> {
        if self.facing.is_some() { Some(Kind::default()) } else { self.cells.inner(hex) }
    }

    #[inline(always)]
    fn promising(
        &self,
        nodes: &[SearchNode],
        kind: Kind,
        index: u32,
        epoch: Epoch,
        cost: u64,
    ) -> usize {
        if self.facing.is_some() {
            0b111
        } else {
            self.cells.promising(nodes, kind, index, epoch, cost)
        }
    }

    #[inline(always)]
    fn find(
        &self,
        nodes: &[SearchNode],
        epoch: Epoch,
        hex: Hex,
        from: Option<(Kind, u32, usize)>,
    ) -> Option<(Hex, u32)> {
        match (self.facing, from) {
            (None, _) => self.cells.find(nodes, epoch, hex, from),
            (Some(facing), None) => self.pose(hex, facing),
            (Some(_), Some((_, index, way))) => self.next_pose(index, way),
        }
    }

    #[inline]
    fn claim(&mut self, node: &mut SearchNode, hex: Hex) -> bool {
        self.cells.claim(node, hex)
    }
}

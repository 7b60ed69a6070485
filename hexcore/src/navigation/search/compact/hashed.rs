//! A node for each cell that a search reaches, found by a hash of the cell.

use super::frontier::{Numbering, STEPS};
use crate::grid::Inner;
use crate::navigation::search::node::{Epoch, Node, SearchNode};
use crate::{Direction, Hex, Region};

/// A [`PathSearch`](crate::navigation::PathSearch)'s memory for one cell that it reaches: 24 bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct PathNode {
    pub(crate) state: SearchNode,
    pub(crate) cell: Hex,
}

impl PathNode {
    /// A fresh node, for filling arrays.
    pub const EMPTY: Self = Self { state: SearchNode::EMPTY, cell: Hex::ZERO };

    /// The stop after so many steps of cost 1, in a list that begins at the first node. No search takes it for one of its own.
    pub(crate) fn listed(cell: Hex, steps: u32) -> Self {
        let mut state = SearchNode::EMPTY;
        state.next = steps + 1;
        Epoch::NONE.record(&mut state, steps.into(), Epoch::NO_WAY);
        Self { state, cell }
    }
}

impl Node for PathNode {
    #[inline]
    fn state(&self) -> &SearchNode {
        &self.state
    }

    #[inline]
    fn state_mut(&mut self) -> &mut SearchNode {
        &mut self.state
    }
}

/// The most nodes that are used. Their costs then sum to less than 2⁶⁰, which a node can hold.
pub(crate) const MAX_NODES: usize = 1 << 28;

#[derive(Clone, Copy)]
pub(crate) struct Hashed {
    region: Region,
    inner: Inner,
    /// How many more cells may have a node. An eighth of the nodes stays unused, which keeps look-ups short.
    room: usize,
}

impl Hashed {
    pub(crate) fn new(region: Region) -> Self {
        Self { region, inner: region.inner(), room: 0 }
    }

    /// For a new search in so many nodes.
    pub(crate) const fn clear(&mut self, nodes: usize) {
        self.room = nodes - nodes.div_ceil(8);
    }

    /// The node of a cell, or else the unused one that it would get.
    #[inline]
    pub(crate) fn slot(nodes: &[PathNode], epoch: Epoch, hex: Hex) -> usize {
        // Multiples of these fractions of 2³² spread a compact patch of cells evenly.
        let hash = (hex.q as u32)
            .wrapping_mul(0xC13F_A9A9)
            .wrapping_add((hex.r as u32).wrapping_mul(0x91E1_0DA5));
        let mut at = match u16::try_from(nodes.len()) {
            Ok(len) => (((hash >> 16) * u32::from(len)) >> 16) as usize,
            Err(_) => ((u64::from(hash) * nodes.len() as u64) >> 32) as usize,
        };
        while epoch.has_reached(&nodes[at].state) && nodes[at].cell != hex {
            at = if at + 1 == nodes.len() { 0 } else { at + 1 };
        }
        at
    }
}

impl Numbering for Hashed {
    type Node = PathNode;
    type Inner = ();

    #[inline]
    fn hex_at(&self, node: &PathNode, _: u32) -> Hex {
        node.cell
    }

    #[inline]
    fn inner(&self, hex: Hex) -> Option<()> {
        self.inner.contains(hex).then_some(())
    }

    /// Only the way back is known to be useless without a look-up.
    #[inline]
    fn promising(&self, nodes: &[PathNode], (): (), index: u32, _: Epoch, _: u64) -> usize {
        nodes[index as usize].state.way_back().map_or(0b11_1111, |way| 0b11_1111 ^ 1 << way.index())
    }

    #[inline]
    fn find(
        &self,
        nodes: &[PathNode],
        epoch: Epoch,
        hex: Hex,
        from: Option<((), u32, usize)>,
    ) -> Option<(Hex, u32)> {
        let hex = if from.is_some() { hex } else { self.region.wrap_out_of_line(hex)? };
        Some((hex, Self::slot(nodes, epoch, hex) as u32))
    }

    #[inline]
    fn claim(&mut self, node: &mut PathNode, hex: Hex) -> bool {
        node.cell = hex;
        self.room.checked_sub(1).map(|room| self.room = room).is_some()
    }
}

impl Hashed {
    /// The cell from which a node was reached, unless it is the start.
    #[inline]
    pub(crate) fn before(&self, node: &PathNode) -> Option<Hex> {
        self.neighbor(node.cell, node.state.way_back()?)
    }

    #[inline]
    pub(crate) fn neighbor(&self, cell: Hex, way: Direction) -> Option<Hex> {
        let hex = cell + STEPS[way.index()].0;
        if self.inner.contains(cell) { Some(hex) } else { self.region.wrap_out_of_line(hex) }
    }
}

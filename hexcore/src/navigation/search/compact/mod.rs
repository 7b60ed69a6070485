//! The method in the least memory: a node for each way that a unit can stand, and a queue threaded through them.
//!
//! It takes any costs and any estimate, and never needs more memory than its nodes. That makes it about a third as fast as the
//! [ring](super::ring).

pub(crate) mod frontier;
pub(crate) mod hashed;
pub(crate) mod poses;
pub(crate) mod table;

use frontier::{Frontier, Guide, Numbering};
use poses::Poses;
use table::Table;

use super::node::Epoch;
use super::{SearchNode, Unit};
use crate::Region;

/// The first nodes, which hold nothing but what compact searches before an epoch have left.
#[derive(Clone, Copy)]
pub(crate) struct Clean {
    pub(crate) len: usize,
    pub(crate) epoch: Epoch,
}

/// The nodes of one search.
pub(crate) struct Explored<'a> {
    pub(crate) poses: Poses,
    pub(crate) nodes: &'a mut [SearchNode],
    pub(crate) epoch: Epoch,
    /// Whether it would be run again in a wider window, if it gave up.
    pub(crate) can_widen: bool,
    pub(super) clean: &'a mut Option<Clean>,
    pub(super) clean_len: usize,
}

impl<'a> Explored<'a> {
    #[inline]
    pub(super) fn new(
        nodes: &'a mut [SearchNode],
        clean: &'a mut Option<Clean>,
        region: Region,
        unit: &Unit<'_>,
    ) -> Self {
        let Clean { len, epoch } = clean.take().unwrap_or(Clean { len: 0, epoch: Epoch::FIRST });
        nodes.iter_mut().skip(len).for_each(|node| *node = SearchNode::EMPTY);
        let table = if nodes.len() >= Poses::len(region, unit.facing()) {
            Table::of(region)
        } else {
            Table::window(region, unit.cell(), nodes.len() / Poses::per_cell(unit.facing()))
        };
        let (poses, clean_len) = (Poses::new(table, unit.facing()), len.max(nodes.len()));
        Self { poses, nodes, epoch, can_widen: false, clean, clean_len }
    }

    /// Runs the search from the starts of a frontier, and leaves out the cells that cost more than `most`. `None` if it leaves
    /// its window.
    #[inline]
    pub(crate) fn run(
        &mut self,
        frontier: &mut Frontier,
        mut numbering: impl Numbering<Node = SearchNode>,
        most: u64,
        guide: &mut impl Guide,
    ) -> Option<()> {
        frontier.run(&mut numbering, self.nodes, most, guide);
        self.finish(frontier);
        (!frontier.is_out_of_room).then_some(())
    }

    /// Notes that a frontier has run to its end, so that the next search need not clear the nodes.
    #[inline]
    pub(crate) fn finish(&mut self, frontier: &Frontier) {
        *self.clean = frontier.next_epoch().map(|epoch| Clean { len: self.clean_len, epoch });
    }
}

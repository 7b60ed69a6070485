//! How a [`PathSearch`](super::PathSearch) takes links.
//!
//! A node has no room to say which link it was reached by. But once it is settled, its place in the queue is free. So the search pauses
//! after each cell, and notes there which settled node leads to it at its cost. That one was settled before, so no way back is a circle.

use crate::navigation::search::compact::frontier::Frontier;
use crate::navigation::search::compact::hashed::{Hashed, MAX_NODES, PathNode};
use crate::walls::{Link, Links};
use crate::{Hex, Walls};

/// Added to a node's index, it gives a `previous` that no node in the queue has.
const NOTED: u32 = MAX_NODES as u32;

/// The node from which a link led to a settled one, or else its own index. The nodes must have been cleared for the search.
pub(super) fn before(node: &PathNode) -> Option<usize> {
    node.state
        .previous
        .checked_sub(NOTED)
        .filter(|&index| index < NOTED)
        .map(|index| index as usize)
}

/// A search that has just settled a node.
pub(super) struct Paused<'a> {
    pub(super) frontier: &'a mut Frontier,
    pub(super) hashed: &'a mut Hashed,
    pub(super) nodes: &'a mut [PathNode],
    pub(super) index: u32,
}

impl Paused<'_> {
    /// Notes the link that led to the node, if any.
    pub(super) fn note(&mut self, links: Links<&[Link]>) {
        let (nodes, epoch) = (&*self.nodes, self.frontier.epoch);
        let PathNode { state, cell } = nodes[self.index as usize];
        let leads_here = |(from, cost): (Hex, u32)| {
            let index = Hashed::slot(nodes, epoch, from);
            let is_settled =
                epoch.has_reached(&nodes[index].state) && before(&nodes[index]).is_some();
            (is_settled && epoch.cost(&nodes[index].state) + u64::from(cost) == epoch.cost(&state))
                .then_some(index as u32)
        };
        let source = links.at(cell, true).find_map(leads_here);
        self.nodes[self.index as usize].state.previous = NOTED + source.unwrap_or(self.index);
    }

    /// Tries the links out of the node that cost at most `most` in all. Returns whether to go on.
    pub(super) fn follow(
        &mut self,
        links: Links<&[Link]>,
        walls: &(impl Walls + ?Sized),
        most: u64,
    ) -> bool {
        let PathNode { state, cell } = self.nodes[self.index as usize];
        let spent = self.frontier.epoch.cost(&state);
        links.at(cell, false).filter(|&(to, _)| !walls.is_solid(to)).all(|(to, cost)| {
            let cost = spent + u64::from(cost);
            self.frontier.is_over_budget |= cost > most;
            cost > most || self.frontier.offer(self.hashed, self.nodes, to, cost)
        })
    }
}

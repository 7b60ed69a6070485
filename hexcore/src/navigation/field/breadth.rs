//! The start of a field, for as long as every step costs 1.
//!
//! Until then, cells are settled in the order in which they are reached. So the list of results is also the queue.

use crate::Hex;
use crate::navigation::search::frontier::{Attempt, Numbering, STEPS};
use crate::navigation::search::node::{Epoch, NONE, Node, SearchNode};
use crate::navigation::search::table::Table;

/// Nodes that are linked through `next`.
#[derive(Clone, Copy)]
pub(super) struct List {
    pub(super) first: u32,
    last: u32,
    pub(super) len: usize,
}

impl List {
    pub(super) const EMPTY: Self = Self { first: NONE, last: NONE, len: 0 };

    #[inline]
    pub(super) fn push(&mut self, nodes: &mut [impl Node], index: u32) {
        *nodes
            .get_mut(self.last as usize)
            .map_or(&mut self.first, |last| &mut last.state_mut().next) = index;
        (self.last, self.len) = (index, self.len + 1);
    }
}

/// Reaches each source that is on the map at no cost, and lists them.
pub(super) fn sources(
    table: &Table,
    nodes: &mut [SearchNode],
    epoch: Epoch,
    sources: impl IntoIterator<Item = Hex>,
) -> List {
    let mut reached = List::EMPTY;
    for (_, index) in sources.into_iter().filter_map(|hex| table.look_up(hex)) {
        if !epoch.has_reached(&nodes[index as usize]) {
            epoch.record(&mut nodes[index as usize], 0, Epoch::NO_WAY);
            reached.push(nodes, index);
        }
    }
    reached
}

/// Goes on from the sources, where no step is free. Returns the cells that are settled, and those that are only reached
/// because a step costs more.
#[inline]
pub(super) fn spread(
    table: &Table,
    nodes: &mut [SearchNode],
    epoch: Epoch,
    mut reached: List,
    budget: u64,
    mut step_cost: impl FnMut(Attempt) -> Option<u64>,
) -> [List; 2] {
    let (mut index, mut last, mut len) = (reached.first, NONE, 0);
    while len < reached.len {
        let (hex, cost) = (table.cell(index), epoch.cost(&nodes[index as usize]) + 1);
        if cost > budget {
            break;
        }
        let inner = table.inner(hex);
        let mut ways = inner.map_or(0b11_1111, |inner| table.unreached(nodes, inner, index, epoch));
        while ways != 0 {
            let way = ways.trailing_zeros() as usize % 8;
            ways &= ways - 1;
            let (step, way_back) = STEPS[way];
            let next = table.find(nodes, epoch, hex + step, inner.map(|inner| (inner, index, way)));
            let Some((next, at)) = next.filter(|&(_, at)| !epoch.has_reached(&nodes[at as usize]))
            else {
                continue;
            };
            match step_cost(Attempt { from: hex, to: next, node: index, spent: cost - 1, way }) {
                None => {}
                Some(1) => {
                    epoch.record(&mut nodes[at as usize], cost, way_back);
                    reached.push(nodes, at);
                }
                Some(more) => {
                    let cost = cost - 1 + more;
                    if cost > budget {
                        continue;
                    }
                    epoch.record(&mut nodes[at as usize], cost, way_back);
                    reached.push(nodes, at);
                    let waiting = List { first: index, last: reached.last, len: reached.len - len };
                    return [List { first: reached.first, last, len }, waiting];
                }
            }
        }
        (last, index, len) = (index, nodes[index as usize].next, len + 1);
    }
    [reached, List::EMPTY]
}

//! The one best-first search that paths, ranges and fields all run.

use core::fmt;

use super::MemoryError;
use super::node::{Epoch, SearchNode};
use super::numbering::Numbering;
use super::queue::Queue;
use crate::{Direction, Hex, Region};

/// What a step costs: `None` if it is forbidden. A cost of 0 counts as 1.
pub type StepCost = Option<u32>;

/// The memory for paths, movement ranges and distance fields: a [`SearchNode`] for each cell.
///
/// A node tells which search wrote it, so nothing is cleared between searches, and a
/// short search costs the same on a map of any size. Results borrow this memory.
///
/// ```
/// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
///
/// const MAP: Region = Region::hexagon(Hex::ZERO, 4);
/// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
///
/// let swamp = Hex::new(1, 0);
/// let cost = |_from, to| Some(if to == swamp { 9 } else { 1 });
/// let path = search.find_path(MAP, Hex::ZERO, Hex::new(2, 0), cost, PathOptions::new())?;
/// assert!(path.is_complete() && path.cost() == 3);
/// # Ok::<(), hexcore::MemoryError>(())
/// ```
#[derive(Clone)]
pub struct Search<S> {
    nodes: S,
    /// `None` if the nodes must be cleared first, as they must after a search that a panic cut off.
    next_epoch: Option<Epoch>,
}

impl Search<()> {
    /// How many nodes a search over `region` needs: about one for each cell. A region of more than 2²⁸
    /// cells cannot be searched, and gives `usize::MAX`.
    #[must_use]
    pub const fn nodes_for(region: Region) -> usize {
        Numbering::len(region)
    }
}

impl<S: AsMut<[SearchNode]>> Search<S> {
    /// A search in `nodes`: an array, a slice or a vector. The first search clears them.
    pub const fn new(nodes: S) -> Self {
        Self { nodes, next_epoch: None }
    }

    #[inline]
    pub(super) fn begin(&mut self, region: Region) -> Result<Explored<'_>, MemoryError> {
        if self.next_epoch.is_none() {
            self.nodes.as_mut().fill(SearchNode::EMPTY);
        }
        let epoch = *self.next_epoch.get_or_insert(Epoch::FIRST);
        let nodes = MemoryError::take(self.nodes.as_mut(), Search::nodes_for(region))?;
        Ok(Explored {
            numbering: Numbering::of(region),
            nodes,
            epoch,
            next_epoch: &mut self.next_epoch,
        })
    }
}

impl<S> fmt::Debug for Search<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}

/// What steers one kind of search.
pub(super) trait Guide {
    /// A lower bound on the cost from `hex` to the goal, which changes by at most 1 a step.
    fn estimate(&self, hex: Hex) -> u64;
    /// The cost of the step that takes the search from `from` to `to`.
    fn step_cost(&mut self, from: Hex, to: Hex) -> StepCost;
    /// The direction to try last, which is the first to be followed among equals.
    fn favorite(&self, hex: Hex) -> Direction;
    /// Takes a cell whose least cost is now known. Returns whether to go on.
    fn settle(
        &mut self,
        nodes: &mut [SearchNode],
        index: u32,
        hex: Hex,
        cost: u64,
        estimate: u64,
    ) -> bool;
}

/// The nodes of one search.
pub(super) struct Explored<'a> {
    pub(super) numbering: Numbering,
    pub(super) nodes: &'a mut [SearchNode],
    pub(super) epoch: Epoch,
    next_epoch: &'a mut Option<Epoch>,
}

impl Explored<'_> {
    /// The index of a cell and the least cost found for it, if this search has reached it.
    #[inline]
    pub(super) fn reached(&self, hex: Hex) -> Option<(u32, u64)> {
        let (_, index) = self.numbering.look_up(hex)?;
        let node = &self.nodes[index as usize];
        self.epoch.has_reached(node).then(|| (index, self.epoch.cost(node)))
    }

    /// Settles cells in the order of their keys, which are their costs plus their estimates, from `least` up.
    /// Cells that cost more than `most` are left out. Returns whether any was.
    #[inline]
    pub(super) fn run(
        &mut self,
        starts: impl IntoIterator<Item = Hex>,
        least: u64,
        most: u64,
        guide: &mut impl Guide,
    ) -> bool {
        let (numbering, nodes, epoch) = (self.numbering, &mut *self.nodes, self.epoch);
        *self.next_epoch = None;
        let mut queue = Queue::new(least);
        for (_, index) in starts.into_iter().filter_map(|start| numbering.look_up(start)) {
            if !epoch.has_reached(&nodes[index as usize]) {
                epoch.record(&mut nodes[index as usize], 0, Epoch::NO_WAY);
                queue.push(nodes, index, least);
            }
        }
        let (steps, mut last_key, mut is_cut_short) = (numbering.steps(), 0, false);
        while let Some((index, key)) = queue
            .pop(nodes, |node, index| epoch.cost(node) + guide.estimate(numbering.hex_at(index)))
        {
            let (hex, cost) = (numbering.hex_at(index), epoch.cost(&nodes[index as usize]));
            last_key = key;
            if !guide.settle(nodes, index, hex, cost, key - cost) {
                break;
            }
            let is_inner = numbering.is_inner(hex);
            let promising = if is_inner {
                promising(nodes, index, steps[0].index, epoch, cost)
            } else {
                0b11_1111
            };
            let mut order = TRY_ORDER[guide.favorite(hex).index()][promising];
            while order > 1 {
                let step = steps[order as usize % 8];
                order >>= 3;
                let next = hex + step.hex;
                let found = is_inner.then(|| (next, index.wrapping_add(step.index)));
                let Some((next, index)) = found.or_else(|| numbering.look_up(next)) else {
                    continue;
                };
                let Some(step_cost) = guide.step_cost(hex, next) else { continue };
                let (cost, node) = (cost + u64::from(step_cost.max(1)), nodes[index as usize]);
                if !epoch.costs_more(&node, cost) {
                    continue;
                }
                let estimate = guide.estimate(next);
                if epoch.has_reached(&node) {
                    queue.remove(nodes, index, epoch.cost(&node) + estimate);
                } else if cost > most {
                    is_cut_short = true;
                    continue;
                }
                epoch.record(&mut nodes[index as usize], cost, step.way_back);
                queue.push(nodes, index, cost + estimate);
            }
        }
        *self.next_epoch = epoch.next(last_key + u64::from(u32::MAX));
        is_cut_short
    }
}

/// The set of directions from an inner cell in which a step of 1 would be the best way so far.
///
/// Most neighbors are already reached as cheaply as that. This sifts them out without a branch.
#[inline]
fn promising(nodes: &[SearchNode], index: u32, stride: u32, epoch: Epoch, cost: u64) -> usize {
    let (index, stride) = (index as usize, stride as usize);
    let around = &nodes[index - stride..=index + stride];
    let ways = [2 * stride, 2 * stride - 1, stride - 1, 0, 1, stride + 1];
    ways.into_iter()
        .rev()
        .fold(0, |set, way| 2 * set + usize::from(epoch.costs_more(&around[way], cost + 1)))
}

/// The order in which to try a cell's neighbors: `TRY_ORDER[favorite][set]`, where `set` has a bit for each
/// direction that is worth trying.
///
/// The queue gives out equal keys last in, first out, so the favorite is tried last and the directions beside it
/// just before. An entry packs that list into three bits for each direction's index, the first in the lowest bits.
/// A 1 above them marks the end.
static TRY_ORDER: [[u32; 64]; 6] = {
    let (mut order, mut at) = ([[1; 64]; 6], 0);
    while at < 6 * 64 * 6 {
        let (favorite, set) = (at / 6 / 64, at / 6 % 64);
        let way = Direction::ALL[favorite].rotated([0, -1, 1, -2, 2, 3][at % 6]).index();
        if set >> way & 1 != 0 {
            order[favorite][set] = order[favorite][set] << 3 | way as u32;
        }
        at += 1;
    }
    order
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stale_nodes_are_cleared_when_the_epoch_runs_out() {
        let region = Region::hexagon(Hex::ZERO, 2);
        let mut search = Search::new([SearchNode::EMPTY; 19]);
        search.next_epoch = Epoch::FIRST.next((1 << 60) - 3);
        assert!(search.next_epoch.is_some());
        for (budget, cells) in [(2, 19), (1, 7), (2, 19)] {
            assert_eq!(
                search.movement_range(region, Hex::ZERO, budget, |_, _| Some(1)).unwrap().len(),
                cells
            );
        }
    }
}

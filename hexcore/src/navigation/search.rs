//! The one best-first search that paths, ranges and fields all run.

use core::fmt;

use super::MemoryError;
use super::neighbors::Neighbors;
use super::queue::Queue;
use crate::{Direction, Hex, Region};

/// What a step costs: `None` if it is forbidden. A cost of 0 counts as 1.
pub type StepCost = Option<u32>;

/// The index of no node. A region has fewer cells than this.
pub(super) const NONE: u32 = u32::MAX;

/// A search's memory for one cell: 20 bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct SearchNode {
    /// The cost so far plus the estimate of the rest. Fewer than 2³² steps of a `u32` each cannot
    /// overflow it. It is two halves so that the node needs no padding.
    key: [u32; 2],
    /// The links of a queue bucket. Once the node is settled, `next` is free to list results.
    pub(super) next: u32,
    pub(super) previous: u32,
    /// The number of the search that last reached it, then the `SETTLED` bit, then the way back.
    stamp: u32,
}

const WAY_BACK: u32 = 0b0111;
const SETTLED: u32 = 0b1000;
const EPOCH_STEP: u32 = 0b1_0000;

impl SearchNode {
    /// A fresh node, for filling arrays.
    pub const EMPTY: Self = Self { key: [0; 2], next: 0, previous: 0, stamp: 0 };

    #[inline]
    pub(super) fn key(&self) -> u64 {
        u64::from(self.key[0]) | u64::from(self.key[1]) << 32
    }

    /// The step back toward where the search began, unless it began here.
    #[inline]
    pub(super) fn way_back(&self) -> Option<Direction> {
        Direction::ALL.get((self.stamp & WAY_BACK) as usize).copied()
    }

    #[inline]
    fn reach(&mut self, epoch: u32, key: u64, way_back: u32) {
        (self.key, self.stamp) = ([key as u32, (key >> 32) as u32], epoch | way_back);
    }
}

/// The memory for paths, movement ranges and distance fields: one [`SearchNode`] for each cell.
///
/// Nodes carry the number of the search that wrote them, so nothing is cleared between searches, and a
/// short search costs the same on a map of any size. Results borrow this memory.
///
/// ```
/// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
///
/// const MAP: Region = Region::hexagon(Hex::ZERO, 4);
/// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(&MAP)]);
///
/// let swamp = Hex::new(1, 0);
/// let cost = |_from, to| Some(if to == swamp { 9 } else { 1 });
/// let path = search.find_path(&MAP, Hex::ZERO, Hex::new(2, 0), cost, PathOptions::new())?;
/// assert!(path.is_complete() && path.cost() == 3);
/// # Ok::<(), hexcore::MemoryError>(())
/// ```
#[derive(Clone)]
pub struct Search<S> {
    nodes: S,
    epoch: u32,
}

impl Search<()> {
    /// How many nodes a search over `region` needs.
    #[must_use]
    pub const fn nodes_for(region: &Region) -> usize {
        region.len()
    }
}

impl<S: AsMut<[SearchNode]>> Search<S> {
    /// A search in `nodes`: an array, a slice or a vector. They are cleared once, here.
    pub fn new(mut nodes: S) -> Self {
        nodes.as_mut().fill(SearchNode::EMPTY);
        Self { nodes, epoch: 0 }
    }

    #[inline]
    pub(super) fn begin(&mut self, region: &Region) -> Result<Explored<'_>, MemoryError> {
        self.epoch = self.epoch.checked_add(EPOCH_STEP).unwrap_or_else(|| {
            self.nodes.as_mut().fill(SearchNode::EMPTY);
            EPOCH_STEP
        });
        let nodes = MemoryError::take(self.nodes.as_mut(), region.len())?;
        Ok(Explored { region: *region, nodes, epoch: self.epoch })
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
    /// The estimates of a cell's neighbors, by direction, in a region that does not wrap.
    fn estimates_around(&self, hex: Hex) -> [u64; 6];
    /// The cost of the step that takes the search from `from` to `to`.
    fn step_cost(&mut self, from: Hex, to: Hex) -> StepCost;
    /// The direction to try last, which is the first to be followed among equals.
    fn favorite(&self, hex: Hex) -> Direction;
    /// Takes a cell whose least cost is now known. Returns whether to go on.
    fn settle(&mut self, nodes: &mut [SearchNode], index: u32, hex: Hex, estimate: u64) -> bool;
}

/// The nodes of one search.
pub(super) struct Explored<'a> {
    pub(super) region: Region,
    pub(super) nodes: &'a mut [SearchNode],
    epoch: u32,
}

impl Explored<'_> {
    /// The node of a cell of the region, if this search has settled it.
    #[inline]
    pub(super) fn settled(&self, hex: Hex) -> Option<(u32, &SearchNode)> {
        let index = self.region.index_of(hex)?;
        let node = &self.nodes[index];
        (node.stamp & !WAY_BACK == self.epoch | SETTLED).then_some((index as u32, node))
    }

    /// Settles cells in the order of their keys, up to `most`. Returns whether any key was above that.
    #[inline]
    pub(super) fn run(
        &mut self,
        starts: impl IntoIterator<Item = Hex>,
        least: u64,
        most: u64,
        guide: &mut impl Guide,
    ) -> bool {
        let (region, nodes, epoch) = (self.region, &mut *self.nodes, self.epoch);
        let mut queue = Queue::new(least);
        for index in starts.into_iter().filter_map(|start| region.index_of(region.wrap(start)?)) {
            if nodes[index].stamp < epoch {
                nodes[index].reach(epoch, least, WAY_BACK);
                queue.push(nodes, index as u32);
            }
        }
        let (neighbors, mut is_cut_short) = (Neighbors::of(region), false);
        while let Some(index) = queue.pop(nodes) {
            let hex = neighbors.hex_at(index);
            nodes[index as usize].stamp |= SETTLED;
            let estimate = guide.estimate(hex);
            let cost = nodes[index as usize].key() - estimate;
            if !guide.settle(nodes, index, hex, estimate) {
                break;
            }

            // Most neighbors are already reached as cheaply as a step of 1 could. Sift them out without branches.
            let (strides, mut promising) = (neighbors.strides_at(hex), 0b11_1111);
            if let Some(strides) = strides {
                let estimates = guide.estimates_around(hex);
                for way in 0..6 {
                    let node = &nodes[index.wrapping_add(strides[way]) as usize];
                    promising ^= usize::from(
                        (node.stamp >= epoch) & (node.key() <= cost + 1 + estimates[way]),
                    ) << way;
                }
            }
            let mut turns = TURNS[guide.favorite(hex).index()][promising];
            while turns != 0 {
                let way = (turns & 7) as usize - 1;
                turns >>= 3;
                let (next, way_back) = (hex + Direction::ALL[way], [3, 4, 5, 0, 1, 2][way]);
                let found = strides.map(|strides| (next, index.wrapping_add(strides[way])));
                let Some((next, index)) = found.or_else(|| neighbors.look_up(next)) else {
                    continue;
                };
                let Some(step_cost) = guide.step_cost(hex, next) else { continue };
                let key = cost + u64::from(step_cost.max(1)) + guide.estimate(next);
                let node = &nodes[index as usize];
                if node.stamp >= epoch {
                    if key >= node.key() || node.stamp & SETTLED != 0 {
                        continue;
                    }
                    queue.remove(nodes, index);
                } else if key > most {
                    is_cut_short = true;
                    continue;
                }
                nodes[index as usize].reach(epoch, key, way_back);
                queue.push(nodes, index);
            }
        }
        is_cut_short
    }
}

/// For each favorite direction and each set of directions: that set in the order in which to try it, which
/// ends nearest the favorite. A direction is three bits that hold its index plus one, the first lowest.
static TURNS: [[u32; 64]; 6] = {
    let (mut turns, mut at) = ([[0; 64]; 6], 0);
    while at < 6 * 64 * 6 {
        let (favorite, set) = (at / 6 / 64, at / 6 % 64);
        let way = Direction::ALL[favorite].rotated([0, -1, 1, -2, 2, 3][at % 6]).index();
        if set >> way & 1 != 0 {
            turns[favorite][set] = turns[favorite][set] << 3 | (way as u32 + 1);
        }
        at += 1;
    }
    turns
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stale_nodes_are_cleared_when_the_epoch_runs_out() {
        let region = Region::hexagon(Hex::ZERO, 2);
        let mut search = Search::new([SearchNode::EMPTY; 19]);
        search.epoch = u32::MAX / EPOCH_STEP * EPOCH_STEP - EPOCH_STEP;
        for (budget, cells) in [(2, 19), (1, 7), (2, 19)] {
            assert_eq!(
                search.movement_range(&region, Hex::ZERO, budget, |_, _| Some(1)).unwrap().len(),
                cells
            );
        }
    }
}

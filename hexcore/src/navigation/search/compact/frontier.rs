//! A best-first search that settles one node at a time.
//!
//! A *node* is a place where a mover can stand. It is *reached* once any way to it is known, and *settled* once that way
//! is known to be the cheapest. The nodes that are reached but not settled are the *frontier*. They wait in a queue by
//! their *key*: the cost of getting there, plus an estimate of the cost that is left. The search settles the node with the
//! least key, tries each step from it, and repeats. A [`Guide`] supplies costs and estimates, and a [`Numbering`] the nodes.

use crate::navigation::search::node::{Epoch, NONE, Node, SETTLED};
use crate::navigation::search::queue::Queue;
use crate::{Direction, Hex};

/// A step that the search tries.
#[derive(Clone, Copy)]
pub(crate) struct Attempt {
    pub(crate) from: Hex,
    pub(crate) to: Hex,
    /// The node that it starts from, and the least cost of getting there.
    pub(crate) node: u32,
    pub(crate) spent: u64,
    /// Which of the steps from that node it is: the index of its direction or, with a facing, forward or a pivot.
    pub(crate) way: usize,
}

/// What steers one kind of search.
pub(crate) trait Guide {
    /// Whether the estimate is known to fall by no more than a step costs, so that keys never fall. If it is not, the
    /// search raises any key that would, and marks each settled node so as not to reach it again.
    const IS_CONSISTENT: bool = true;

    /// A lower bound on the cost from `hex` to the goal, of at most 2⁶⁰.
    fn estimate(&self, hex: Hex) -> u64;
    /// What a step adds to the cost, which is never less than [`Guide::least_step`].
    fn step_cost(&mut self, step: Attempt) -> Option<u64>;

    /// A neighbor that is already reached for the cost so far plus this is not asked about.
    fn least_step(&self) -> u64;

    /// The direction in which to go on from a cell, where several have the same key.
    #[inline]
    fn favorite(&self, _: Hex) -> Direction {
        Direction::QS
    }

    /// Takes a cell whose least cost is now known. Returns whether to go on.
    fn settle(
        &mut self,
        nodes: &mut [impl Node],
        index: u32,
        hex: Hex,
        cost: u64,
        estimate: u64,
    ) -> bool;

    /// Whether to stop before the next cell, in a way that can be resumed.
    #[inline]
    fn is_paused(&self) -> bool {
        false
    }
}

/// Which node stands for which cell.
pub(crate) trait Numbering {
    type Node: Node;
    /// What it takes to find the neighbors of an *inner* cell: one whose six neighbors are all on the map, on this side of any seam.
    type Inner: Copy;

    fn hex_at(&self, node: &Self::Node, index: u32) -> Hex;

    /// `None` unless the cell is an inner one.
    fn inner(&self, hex: Hex) -> Option<Self::Inner>;

    /// The steps from an inner cell that are worth trying, as bits: those to a node for which `cost` would be a gain.
    fn promising(
        &self,
        nodes: &[Self::Node],
        inner: Self::Inner,
        index: u32,
        epoch: Epoch,
        cost: u64,
    ) -> usize;

    /// The cell that `hex` stands for, and its node. `from` is the inner cell next to it, if the search comes from
    /// one, with its node and the step from there.
    fn find(
        &self,
        nodes: &[Self::Node],
        epoch: Epoch,
        hex: Hex,
        from: Option<(Self::Inner, u32, usize)>,
    ) -> Option<(Hex, u32)>;

    /// Gives a cell the unused node that was found for it, unless there is no room.
    fn claim(&mut self, node: &mut Self::Node, hex: Hex) -> bool;
}

/// The cells that have been reached but not settled.
#[derive(Clone)]
pub(crate) struct Frontier {
    queue: Queue,
    least: u64,
    pub(crate) epoch: Epoch,
    last_key: u64,
    /// Whether a cell was left out for its cost.
    pub(crate) is_over_budget: bool,
    /// Whether the search stopped because a cell could not be given a node.
    pub(crate) is_out_of_room: bool,
}

impl Frontier {
    /// A frontier whose keys, which are costs plus estimates, start at `least`.
    #[inline]
    pub(crate) fn new(epoch: Epoch, least: u64) -> Self {
        Self {
            queue: Queue::new(least),
            least,
            epoch,
            last_key: 0,
            is_over_budget: false,
            is_out_of_room: false,
        }
    }

    /// Whether it has left out a cell for want of budget or room.
    pub(crate) const fn is_cut_short(&self) -> bool {
        self.is_over_budget || self.is_out_of_room
    }

    /// The epoch for the next search, unless the nodes must be cleared first.
    pub(crate) fn next_epoch(&self) -> Option<Epoch> {
        self.epoch.next((self.last_key + u64::from(u32::MAX)).min((1 << 60) - 1))
    }

    #[inline]
    pub(crate) fn add_start<N: Numbering>(
        &mut self,
        numbering: &mut N,
        nodes: &mut [N::Node],
        start: Hex,
    ) {
        let Some((start, index)) = numbering.find(nodes, self.epoch, start, None) else { return };
        let node = &mut nodes[index as usize];
        if !self.epoch.has_reached(node.state()) && numbering.claim(node, start) {
            self.epoch.record(node.state_mut(), 0, Epoch::NO_WAY);
            self.queue.push(nodes, index, self.least);
        }
    }

    /// Adds a start that has a cost of its own, in a search without estimates. Of several costs, the least counts.
    pub(crate) fn add_costly_start(&mut self, nodes: &mut [impl Node], index: u32, cost: u64) {
        let node = *nodes[index as usize].state();
        if self.epoch.costs_more(&node, cost) {
            if self.epoch.has_reached(&node) {
                self.queue.remove(nodes, index, self.epoch.cost(&node));
            }
            self.epoch.record(nodes[index as usize].state_mut(), cost, Epoch::NO_WAY);
            self.queue.push(nodes, index, cost);
        }
    }

    /// Offers a cell a cost by a way that is none of the six steps, in a search without estimates that has paused. Returns
    /// whether to go on.
    pub(crate) fn offer<N: Numbering>(
        &mut self,
        numbering: &mut N,
        nodes: &mut [N::Node],
        hex: Hex,
        cost: u64,
    ) -> bool {
        if let Some((hex, index)) = numbering.find(nodes, self.epoch, hex, None) {
            let node = &mut nodes[index as usize];
            if self.epoch.has_reached(node.state()) || numbering.claim(node, hex) {
                self.add_costly_start(nodes, index, cost);
            } else {
                self.is_out_of_room = true;
            }
        }
        !self.is_out_of_room
    }

    /// Settles cells in the order of their keys, and leaves out those that cost more than `most`. Returns whether it has
    /// ended, and not only paused.
    #[inline]
    pub(crate) fn run<N: Numbering, G: Guide>(
        &mut self,
        numbering: &mut N,
        nodes: &mut [N::Node],
        most: u64,
        guide: &mut G,
    ) -> bool {
        let epoch = self.epoch;
        while !guide.is_paused() {
            let key_of = |node: &N::Node, index| {
                epoch.cost(node.state()) + guide.estimate(numbering.hex_at(node, index))
            };
            let Some((index, key)) = self.queue.pop(nodes, key_of) else { return true };
            let (hex, cost) = (
                numbering.hex_at(&nodes[index as usize], index),
                epoch.cost(nodes[index as usize].state()),
            );
            self.last_key = key;
            if !G::IS_CONSISTENT {
                nodes[index as usize].state_mut().previous = SETTLED;
            }
            if !guide.settle(nodes, index, hex, cost, key - cost) {
                return true;
            }
            let from = Settled { hex, index, cost, key };
            let goes_on = match numbering.inner(hex) {
                // Elsewhere this is compiled twice, for inner cells and for others. A small chip has no room for that.
                inner if cfg!(target_os = "none") => {
                    self.try_steps(numbering, inner, nodes, from, most, guide)
                }
                Some(inner) => self.try_steps(numbering, Some(inner), nodes, from, most, guide),
                None => self.try_steps_on_rim(numbering, nodes, from, most, guide),
            };
            if !goes_on {
                return true;
            }
        }
        false
    }

    #[cold]
    #[inline(never)]
    fn try_steps_on_rim<N: Numbering>(
        &mut self,
        numbering: &mut N,
        nodes: &mut [N::Node],
        from: Settled,
        most: u64,
        guide: &mut impl Guide,
    ) -> bool {
        self.try_steps(numbering, None, nodes, from, most, guide)
    }

    /// Tries the steps from a cell. Returns whether to go on.
    #[inline(always)]
    fn try_steps<N: Numbering, G: Guide>(
        &mut self,
        numbering: &mut N,
        inner: Option<N::Inner>,
        nodes: &mut [N::Node],
        from: Settled,
        most: u64,
        guide: &mut G,
    ) -> bool {
        let (queue, epoch) = (&mut self.queue, self.epoch);
        let no_lower = |key: u64| if G::IS_CONSISTENT { key } else { key.max(from.key) };
        let orders = &TRY_ORDER[guide.favorite(from.hex).index()];
        let promising = match inner {
            Some(inner) => {
                numbering.promising(nodes, inner, from.index, epoch, from.cost + guide.least_step())
            }
            None => 0b11_1111,
        };
        let mut order = orders[promising];
        while order > 1 {
            let way = order as usize % 8;
            order >>= 3;
            let (step, way_back) = STEPS[way];
            let Some((next, index)) = numbering.find(
                nodes,
                epoch,
                from.hex + step,
                inner.map(|inner| (inner, from.index, way)),
            ) else {
                continue;
            };
            let attempt =
                Attempt { from: from.hex, to: next, node: from.index, spent: from.cost, way };
            let node = *nodes[index as usize].state();
            if !G::IS_CONSISTENT && epoch.has_reached(&node) && node.previous == SETTLED {
                continue;
            }
            let Some(step_cost) = guide.step_cost(attempt) else { continue };
            let cost = from.cost + step_cost;
            if !epoch.costs_more(&node, cost) {
                continue;
            }
            let estimate = guide.estimate(next);
            if epoch.has_reached(&node) {
                queue.remove(nodes, index, no_lower(epoch.cost(&node) + estimate));
            } else if cost > most {
                self.is_over_budget = true;
                continue;
            } else if !numbering.claim(&mut nodes[index as usize], next) {
                // To go on without this cell could give a path that is not the cheapest.
                self.is_out_of_room = true;
                return false;
            }
            epoch.record(nodes[index as usize].state_mut(), cost, way_back);
            if !G::IS_CONSISTENT {
                nodes[index as usize].state_mut().previous = NONE;
            }
            queue.push(nodes, index, no_lower(cost + estimate));
        }
        true
    }
}

/// A cell whose least cost is known, and its node.
#[derive(Clone, Copy)]
struct Settled {
    hex: Hex,
    index: u32,
    cost: u64,
    key: u64,
}

/// The step in each direction, and the index of the opposite one. Two spare ones let any three bits be an index.
pub(crate) static STEPS: [(Hex, u32); 8] = {
    let (mut steps, mut at) = ([(Hex::ZERO, 0); 8], 0);
    while at < 6 {
        steps[at] = (Direction::ALL[at].step(), Direction::ALL[at].opposite().index() as u32);
        at += 1;
    }
    steps
};

/// The order in which to try a cell's neighbors: `TRY_ORDER[favorite][set]`, where `set` has a bit for each
/// direction that is worth trying.
///
/// The queue gives out equal keys last in, first out, so the favorite is tried last and the directions beside it
/// just before. An entry packs that list into three bits for each direction's index, the first in the lowest bits.
/// A 1 above them marks the end.
pub(crate) static TRY_ORDER: [[u32; 64]; 6] = {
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

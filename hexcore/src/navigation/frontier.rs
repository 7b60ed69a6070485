//! The one best-first search that paths, routes, ranges and fields all run.

use super::node::{Epoch, NONE, Node, SETTLED};
use super::queue::Queue;
use crate::{Direction, Hex};

/// What a step costs: `None` if it is forbidden.
///
/// A cost of 0 counts as 1, except in a [`Route`](super::Route), a [`Reach`](super::Reach) and a
/// [`FlowField`](super::FlowField), where it is free.
pub type StepCost = Option<u32>;

/// A step that the search tries.
#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub(super) from: Hex,
    pub(super) to: Hex,
    /// The node that it starts from, and the least cost of getting there.
    pub(super) node: u32,
    pub(super) spent: u64,
    /// Which of the node's ways on it is: the index of a direction, unless the numbering says otherwise.
    pub(super) way: usize,
}

/// What steers one kind of search.
pub(super) trait Guide {
    /// Whether the estimate is known to fall by no more than a step costs. If it is not, the search makes sure that
    /// keys never fall and that each node is settled once.
    const IS_CONSISTENT: bool = true;

    /// A lower bound on the cost from `hex` to the goal, of at most 2⁶⁰.
    fn estimate(&self, hex: Hex) -> u64;
    /// What a step adds to the cost, which is never less than [`Guide::least_step`].
    fn step_cost(&mut self, step: Attempt) -> Option<u64>;

    #[inline]
    fn least_step(&self) -> u64 {
        1
    }

    /// The direction to try last, which is the first to be followed among equals.
    fn favorite(&self, hex: Hex) -> Direction;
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
pub(super) trait Numbering {
    type Node: Node;
    /// What it takes to find the neighbors of an inner cell.
    type Inner: Copy;

    fn hex_at(&self, node: &Self::Node, index: u32) -> Hex;

    /// `None` unless a cell's neighbors can be found without a look at the region.
    fn inner(&self, hex: Hex) -> Option<Self::Inner>;

    /// The ways on from an inner cell by which to arrive at `cost` may be the best so far, as bits.
    fn promising(
        &self,
        nodes: &[Self::Node],
        inner: Self::Inner,
        index: u32,
        epoch: Epoch,
        cost: u64,
    ) -> usize;

    /// The cell that `hex` stands for, and its node. `from` is an inner cell next to it, and the way from there.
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
pub(super) struct Frontier {
    queue: Queue,
    least: u64,
    pub(super) epoch: Epoch,
    last_key: u64,
    /// Whether a cell was left out for its cost, or for lack of room.
    pub(super) is_cut_short: bool,
}

impl Frontier {
    /// A frontier whose keys, which are costs plus estimates, start at `least`.
    #[inline]
    pub(super) fn new(epoch: Epoch, least: u64) -> Self {
        Self { queue: Queue::new(least), least, epoch, last_key: 0, is_cut_short: false }
    }

    /// The epoch for the next search, unless the nodes must be cleared first.
    pub(super) fn next_epoch(&self) -> Option<Epoch> {
        self.epoch.next((self.last_key + u64::from(u32::MAX)).min((1 << 60) - 1))
    }

    #[inline]
    pub(super) fn add_start<N: Numbering>(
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
    pub(super) fn add_costly_start(&mut self, nodes: &mut [impl Node], index: u32, cost: u64) {
        let node = *nodes[index as usize].state();
        if self.epoch.costs_more(&node, cost) {
            if self.epoch.has_reached(&node) {
                self.queue.remove(nodes, index, self.epoch.cost(&node));
            }
            self.epoch.record(nodes[index as usize].state_mut(), cost, Epoch::NO_WAY);
            self.queue.push(nodes, index, cost);
        }
    }

    /// Adds a node whose cost has been recorded, in a search without estimates.
    pub(super) fn add_reached(&mut self, nodes: &mut [impl Node], index: u32) {
        self.queue.push(nodes, index, self.epoch.cost(nodes[index as usize].state()));
    }

    /// Settles cells in the order of their keys, and leaves out those that cost more than `most`. Returns whether it has
    /// ended, and not only paused.
    #[inline]
    pub(super) fn run<N: Numbering, G: Guide>(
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
                // A small chip has no room for two copies.
                inner if cfg!(target_os = "none") => {
                    self.look_around(numbering, inner, nodes, from, most, guide)
                }
                Some(inner) => self.look_around(numbering, Some(inner), nodes, from, most, guide),
                None => self.look_around_rim(numbering, nodes, from, most, guide),
            };
            if !goes_on {
                return true;
            }
        }
        false
    }

    #[cold]
    #[inline(never)]
    fn look_around_rim<N: Numbering>(
        &mut self,
        numbering: &mut N,
        nodes: &mut [N::Node],
        from: Settled,
        most: u64,
        guide: &mut impl Guide,
    ) -> bool {
        self.look_around(numbering, None, nodes, from, most, guide)
    }

    /// Tries the steps from a cell. Returns whether to go on.
    #[inline(always)]
    fn look_around<N: Numbering, G: Guide>(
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
                self.is_cut_short = true;
                continue;
            } else if !numbering.claim(&mut nodes[index as usize], next) {
                // To go on without this cell could give a path that is not the cheapest.
                self.is_cut_short = true;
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
pub(super) static STEPS: [(Hex, u32); 8] = {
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

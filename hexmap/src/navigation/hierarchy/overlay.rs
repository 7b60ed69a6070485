//! A search from block to block, where no table holds both ends: on open ground, on vast maps, across seams and by links.
//!
//! It is A* over the gates between blocks, but its queue holds blocks. One visit takes all gates of a block whose labels have
//! fallen across it, a row of its table each. A label may fall again later, and the block then has another visit.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::black_box;

use hexcore::{Direction, Hex, Walls, Wrap};

use super::Hierarchy;
use super::across::LANES;
use super::cache::fetch;
use super::cost::{Cost, Costs, Slate, Total, keep_lanes, lower, with_slice};
use super::gate::{Gate, PieceId};
use super::leg::{Hop, Leg, Part};

/// How a gate came by its label: at the start, by a step across a seam, by a link, or across a block.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Via(u32);

impl Via {
    const START: Self = Self(u32::MAX);

    const fn seam(way: Direction) -> Self {
        Self(Self::START.0 - 1 - way.index() as u32)
    }

    /// By the seam's leap of this number. No block has so high a one.
    const fn leap(number: usize) -> Self {
        Self((1 << 31) + number as u32)
    }

    const fn block(block: PieceId) -> Self {
        Self(block.0)
    }
}

/// A count of the changes to labels, which tells what a block has not seen yet.
type Time = u32;

#[derive(Clone, Copy)]
struct Label {
    cost: Total,
    time: Time,
    via: Via,
}

impl Label {
    const NONE: Self = Self { cost: Total::NONE, time: 0, via: Via::START };
}

#[derive(Clone, Copy)]
struct Visits {
    last: Time,
    /// The key that it waits in the queue with.
    key: Total,
    is_key_new: bool,
}

impl Visits {
    const NONE: Self = Self { last: 0, key: Total::NONE, is_key_new: false };
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    Visit(PieceId),
    CrossSeam(Gate),
}

/// It has gone on from as many gates as it may.
pub(crate) struct OverBudget;

#[derive(Default)]
pub(super) struct Overlay {
    labels: Vec<Label>,
    visits: Vec<Visits>,
    /// What has to be cleared for the next search.
    reached: Vec<Gate>,
    queued: Vec<PieceId>,
    /// How many of `queued` are in the queue.
    flushed: usize,
    queue: BinaryHeap<Reverse<(Total, Task)>>,
    /// The places in a rim whose labels have fallen, and those labels.
    fallen: Vec<(usize, Total)>,
    slate: Slate,
    now: Time,
    goal: Option<Hex>,
    /// No link leads nearer the goal than so many steps. From farther away, one may be a shortcut.
    nearest_exit: u64,
    /// What a route to the goal is known to cost. Nothing dearer is followed.
    bound: Total,
    budget: u64,
}

impl Overlay {
    /// Starts at some gates, and heads for the goal if there is one. It will go on from at most `budget` gates.
    pub(super) fn begin(
        &mut self,
        map: &Hierarchy,
        starts: impl Iterator<Item = (Gate, Total)>,
        goal: Option<Hex>,
        budget: u64,
    ) {
        self.reached.drain(..).for_each(|gate| self.labels[gate.index()] = Label::NONE);
        self.queued.drain(..).for_each(|block| self.visits[block.index()] = Visits::NONE);
        self.queue.clear();
        let gates = map.tree.directory.gates().max(self.labels.len());
        self.labels.resize(gates, Label::NONE);
        self.visits.resize(map.tree.pieces.len().max(self.visits.len()), Visits::NONE);
        (self.flushed, self.now, self.goal, self.budget) = (0, 1, goal, budget);
        self.bound = Total::NONE;
        let exits = map.tree.seam.leaps.iter().map(|leap| map.tree.directory.cell(leap.to));
        self.nearest_exit = goal
            .and_then(|goal| exits.map(|exit| map.steps.region.distance(exit, goal)).min())
            .unwrap_or(u64::MAX);
        starts.for_each(|(gate, cost)| self.lower(map, gate, cost, Via::START));
    }

    /// Goes on until it knows the cheapest route into a block, by gates whose costs from there on are `ends`.
    ///
    /// Returns its cost and its last gate, if that is less than `bound`. It can be called again for other ends, if it has no goal.
    pub(super) fn reach(
        &mut self,
        map: &Hierarchy,
        (block, ends): (PieceId, &[(Gate, Total)]),
        mut bound: Total,
    ) -> Result<Option<(Total, Gate)>, OverBudget> {
        let (mut best, mut is_block_changed) = (None, true);
        loop {
            if is_block_changed {
                let routes =
                    ends.iter().map(|&(gate, rest)| (self.labels[gate.index()].cost + rest, gate));
                best = routes.min().filter(|route| route.0 < bound).or(best);
                bound = best.map_or(bound, |route| route.0);
                self.bound = self.goal.map_or(Total::NONE, |_| bound);
            }
            for &block in &self.queued[self.flushed..] {
                let visits = &mut self.visits[block.index()];
                visits.is_key_new = false;
                self.queue.push(Reverse((visits.key, Task::Visit(block))));
            }
            self.flushed = self.queued.len();
            let Some(&Reverse((key, task))) = self.queue.peek().filter(|next| next.0.0 < bound)
            else {
                return Ok(best);
            };
            self.queue.pop();
            is_block_changed = task == Task::Visit(block);
            match task {
                Task::Visit(block) if self.visits[block.index()].key == key => {
                    self.visit(map, block)?
                }
                Task::CrossSeam(gate) if self.key(map, gate) == key => self.cross_seam(map, gate),
                _ => {}
            }
        }
    }

    /// The least that a route through a gate can cost.
    #[inline(always)]
    fn key(&self, map: &Hierarchy, gate: Gate) -> Total {
        let (cell, region) = (map.tree.directory.cell(gate), &map.steps.region);
        let steps = match self.goal {
            Some(goal) if region.wrapping() == Wrap::None => cell.distance(goal),
            Some(goal) => region.distance(cell, goal),
            None => 0,
        };
        self.labels[gate.index()].cost
            + steps.min(self.nearest_exit) as Total * Total::from(map.steps.least())
    }

    #[inline(always)]
    fn lower(&mut self, map: &Hierarchy, gate: Gate, cost: Total, via: Via) {
        if self.labels[gate.index()].cost == Total::NONE {
            self.reached.push(gate);
        }
        self.labels[gate.index()] = Label { cost, time: self.now, via };
        let (key, mut own) = (self.key(map, gate), via);
        if key >= self.bound {
            return;
        }
        for leaf in map.tree.directory.leaves(gate) {
            let block = map.tree.blocks[leaf.index()];
            // The block that gave the label needs no other visit, so it is skipped. But only once: if two of its leaves
            // have the gate, its table lacks the ways through it.
            if own == Via::block(block) {
                own = Via::START;
                continue;
            }
            let visits = &mut self.visits[block.index()];
            if visits.last == self.now {
                self.labels[gate.index()].time = self.now + 1;
            }
            if key < visits.key {
                visits.key = key;
                if !std::mem::replace(&mut visits.is_key_new, true) {
                    self.queued.push(block);
                }
            }
        }
        if map.tree.seam.has(gate) {
            self.queue.push(Reverse((key, Task::CrossSeam(gate))));
        }
    }

    fn cross_seam(&mut self, map: &Hierarchy, from: Gate) {
        self.now += 2;
        for crossing in map.tree.seam.crossings(from) {
            let step = map.steps.onto(map.tree.directory.cell(crossing.to), crossing.way);
            let cost = self.labels[from.index()].cost + step;
            if cost < self.labels[crossing.to.index()].cost {
                self.lower(map, crossing.to, cost, Via::seam(crossing.way));
            }
        }
        for number in map.tree.seam.leaps_from(from) {
            let leap = map.tree.seam.leaps[number];
            let cost = self.labels[from.index()].cost + Total::from(leap.cost);
            if cost < self.labels[leap.to.index()].cost
                && !map.steps.is_own_cell_solid(map.tree.directory.cell(leap.to))
            {
                self.lower(map, leap.to, cost, Via::leap(number));
            }
        }
    }

    fn visit(&mut self, map: &Hierarchy, block: PieceId) -> Result<(), OverBudget> {
        self.now += 2;
        let visits = Visits { last: self.now, ..Visits::NONE };
        let (piece, since) =
            (&map.tree[block], std::mem::replace(&mut self.visits[block.index()], visits).last);
        // The first visit waits for all its gates at once.
        if since == 0 {
            for &gate in piece.rim.iter().step_by(3) {
                black_box((self.labels[gate.index()].time, map.tree.directory.cell(gate).q));
            }
        }
        self.fallen.resize(piece.rim.len(), (0, 0));
        let mut len = 0;
        for (place, gate) in piece.rim.iter().enumerate() {
            let label = self.labels[gate.index()];
            self.fallen[len] = (place, label.cost);
            len += usize::from(label.time > since);
        }
        self.fallen.truncate(len);
        if self.bound != Total::NONE {
            let mut fallen = std::mem::take(&mut self.fallen);
            fallen.retain(|&(place, _)| self.key(map, piece.rim[place]) < self.bound);
            (len, self.fallen) = (fallen.len(), fallen);
        }
        self.budget = self.budget.checked_sub(len as u64).ok_or(OverBudget)?;
        with_slice!(&piece.table().costs, costs => self.cross(map, block, costs));
        Ok(())
    }

    /// Adds in the table's own type. So it takes labels that are near enough to the least, as often as needed.
    fn cross<T: Cost>(&mut self, map: &Hierarchy, block: PieceId, table: &[T]) {
        let (rim, mut slate) = (&map.tree[block].rim, std::mem::take(&mut self.slate));
        let row = |place: usize| &table[place * rim.len()..][..rim.len().next_multiple_of(LANES)];
        self.fallen.iter().for_each(|&(place, _)| fetch(row(place)));
        while let Some(base) = self.fallen.iter().map(|&(_, cost)| cost).min() {
            let reached = slate.blank::<T>(rim.len().next_multiple_of(LANES));
            let is_near = |cost: Total| cost - base <= T::MOST.raw();
            for &(place, cost) in self.fallen.iter().filter(|fallen| is_near(fallen.1)) {
                let lanes = reached.as_chunks_mut::<LANES>().0.iter_mut();
                for (reached, row) in lanes.zip(row(place).as_chunks::<LANES>().0) {
                    let mut lanes = *reached;
                    lower(&mut lanes, T::from_raw(cost - base), row);
                    *reached = lanes;
                    keep_lanes();
                }
            }
            self.fallen.retain(|&(_, cost)| !is_near(cost));
            for (&gate, &cost) in rim.iter().zip(&*reached) {
                if cost != T::NONE && base + cost.raw() < self.labels[gate.index()].cost {
                    self.lower(map, gate, base + cost.raw(), Via::block(block));
                }
            }
        }
        self.slate = slate;
    }

    /// Adds the parts of the route that [`Overlay::reach`] has found, from the last to the first, and returns its first gate.
    pub(super) fn retrace(&self, map: &Hierarchy, mut gate: Gate, parts: &mut Vec<Part>) -> Gate {
        loop {
            let label = self.labels[gate.index()];
            let mut crossings = map.tree.seam.crossings(gate);
            let (part, before) = match crossings.find(|back| label.via == Via::seam(-back.way)) {
                _ if label.via == Via::START => return gate,
                Some(back) => (Part::Hop(Hop::Seam(-back.way)), back.to),
                None if label.via.0 >= Via::leap(0).0 => {
                    let leap = map.tree.seam.leaps[(label.via.0 - Via::leap(0).0) as usize];
                    (Part::Hop(Hop::Link(map.tree.directory.cell(gate), leap.cost)), leap.from)
                }
                None => {
                    let block = PieceId(label.via.0);
                    let (rim, table) = (&map.tree[block].rim, map.tree[block].table());
                    let to = rim.partition_point(|&other| other > gate);
                    // Going back in time rules out a circle of free steps.
                    let leads = |&from: &usize| {
                        let before = self.labels[rim[from].index()];
                        (1..label.time).contains(&before.time)
                            && before.cost + table.get(from, to) == label.cost
                    };
                    let from = (0..rim.len()).find(leads).expect("a label has a source");
                    (
                        Part::Leg(Leg::across(&map.tree, block, [from, to], table.get(from, to))),
                        rim[from],
                    )
                }
            };
            parts.push(part);
            gate = before;
        }
    }
}

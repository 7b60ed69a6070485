//! The method for any rules: links, sidesteps, units on corners, and cells that may only be passed.
//!
//! It is a best-first search like the [compact](super::compact) one, but it keeps an *arrival* for each way of getting to a stance
//! that is worth keeping, with the arrival that it came from. So a step may lead anywhere.
//!
//! Where the unit can stop, it can also wait for the next turn, so only the cheapest arrival counts. Where it cannot, one that
//! comes a turn later with more points left may get through where the earlier one is stuck. There a stance keeps each arrival
//! that no other beats in both its cost and its points left.

pub(crate) mod record;
pub(crate) mod store;

use record::{Arrival, Entry};
use store::{NO_STOP, Store};

use super::queue::Queue;
use super::rules::Rules;
use super::stance::Stance;
use super::{Step, StepCost, Unit};
use crate::{Direction, Hex, Navigable, Region};

/// What steers one kind of search.
pub(crate) trait Guide {
    /// A lower bound on the cost from a stance to the goal, of at most 2⁶⁰.
    fn estimate(&self, stance: Stance) -> u64;

    /// The direction in which to go on from a cell, where several have the same key.
    fn favorite(&self, cell: Hex) -> Direction;

    /// Notes a cell that the unit gets to, or that a link would take it to.
    fn meet(&mut self, cell: Hex);

    /// Takes an arrival where the unit can stop, once none can be cheaper. Returns whether to go on, or `None` if it has no room.
    fn settle(&mut self, store: &mut Store<'_>, index: u32) -> Option<bool>;
}

/// The most arrivals and marks that a search of a region makes.
pub(crate) const fn most_for(region: Region, unit: &Unit<'_>) -> usize {
    let is_on_corner = unit.stance.posture.is_on_corner();
    let facings = if unit.facing().is_some() { 6 } else { 1 };
    let per_cell = if is_on_corner { 2 * facings + 1 } else { facings };
    // A stance where it may not stop has an arrival for each number of points left.
    let more = match unit.turns {
        Some(turns) => (turns.at_hand(0) as usize).saturating_mul(2 * facings * unit.size()),
        None => 0,
    };
    let for_passing = unit.passing.len().saturating_mul(more.saturating_add(1));
    region.len().saturating_mul(per_cell).saturating_add(for_passing)
}

/// One search.
pub(crate) struct Run<'r, 'a, M, F, G> {
    pub(crate) rules: &'r mut Rules<'a, M, F>,
    pub(crate) guide: &'r mut G,
    /// It leaves out what costs more than this.
    pub(crate) most: u64,
    /// Whether it follows links against their way, as a distance field has to.
    pub(crate) is_backward: bool,
}

/// The arrivals that are not settled yet.
struct Frontier<'s, 'n> {
    store: &'s mut Store<'n>,
    queue: Queue,
    /// The key of the arrival that was settled last. An estimate that would make a later one less is raised.
    key: u64,
    is_over_budget: bool,
}

impl<M: Navigable, F: FnMut(Step) -> StepCost, G: Guide> Run<'_, '_, M, F, G> {
    /// Searches from some cells, in the unit's posture. Returns whether it left anything out for its cost, or `None` if it had
    /// no room.
    #[inline(never)]
    pub(crate) fn run(
        &mut self,
        store: &mut Store<'_>,
        starts: &mut dyn Iterator<Item = Hex>,
    ) -> Option<bool> {
        self.mark_passing(store)?;
        let (unit, region) = (self.rules.unit, self.rules.region);
        let mut frontier = Frontier { store, queue: Queue::new(0), key: 0, is_over_budget: false };
        for start in starts.filter_map(|cell| Stance { cell, ..unit.stance }.on(&region)) {
            if frontier.store.view().at(start).next().is_none() {
                self.add(&mut frontier, Arrival::new(start, unit.spent.into()), None)?;
            }
        }
        loop {
            let key_of =
                |arrival: &Arrival, _| arrival.cost() + self.guide.estimate(arrival.stance());
            let Some((index, key)) = frontier.queue.pop(frontier.store.arrivals, key_of) else {
                break;
            };
            frontier.key = key;
            let arrival = &mut frontier.store.arrivals[index as usize];
            arrival.settle();
            let arrival = *arrival;
            if !arrival.is_passing() && !self.guide.settle(frontier.store, index)? {
                break;
            }
            self.try_steps(&mut frontier, (index, &arrival))?;
        }
        Some(frontier.is_over_budget)
    }

    fn mark_passing(&self, store: &mut Store<'_>) -> Option<()> {
        let Rules { region, unit, .. } = &*self.rules;
        for cell in unit.passing.iter().filter_map(|&cell| region.wrap(cell)) {
            if !self.rules.is_spared(cell) {
                store.push(Arrival::new(Stance { cell, posture: NO_STOP }, 0))?;
            }
        }
        Some(())
    }

    /// The queue gives out equal keys last in, first out. So the steps that should be preferred are tried last.
    #[inline(always)]
    fn try_steps(&mut self, frontier: &mut Frontier<'_, '_>, from: (u32, &Arrival)) -> Option<()> {
        let (Rules { map, region, unit, .. }, stance) = (&*self.rules, from.1.stance());
        let (map, region, unit, facing) = (*map, *region, *unit, stance.facing());
        let step = |leaves, enters, way| Step {
            facing,
            ..Step::plain(leaves, enters, way, from.1.cost())
        };
        if let Some(links) = map.links() {
            let takers = if stance.posture.is_on_corner() { 3 } else { 1 };
            for copy in unit.cells_at(stance).take(takers) {
                let Some(cell) = region.wrap(copy) else { continue };
                for (end, cost) in links.at(cell, self.is_backward) {
                    self.guide.meet(end);
                    let Some(end) = region.wrap(end) else { continue };
                    let way = facing.unwrap_or(Direction::QS);
                    let link = Step { link_cost: Some(cost), ..step(cell, end, way) };
                    self.try_rare_step(frontier, from, link, stance.shifted(end - copy))?;
                }
            }
        }
        for way in facing.into_iter().flat_map(|facing| [facing.rotated(-1), facing.rotated(1)]) {
            let pivot = Step { is_pivot: true, ..step(stance.cell, stance.cell, way) };
            self.try_rare_step(frontier, from, pivot, stance.with_facing(way))?;
        }
        let ahead = facing.unwrap_or_else(|| self.guide.favorite(stance.cell));
        let turns: &[i32] =
            if facing.is_none() || unit.has_sidesteps { &[3, 2, -2, 1, -1, 0] } else { &[0] };
        for way in turns.iter().map(|&turns| ahead.rotated(turns)) {
            let (leaves, after) = stance.stepped(way);
            let ends = if stance.posture.is_on_corner() {
                region.wrap(leaves).zip(region.wrap(leaves + way))
            } else {
                Some(leaves).zip(region.wrap(after.cell))
            };
            if let Some((leaves, enters)) = ends {
                self.try_step(frontier, from, step(leaves, enters, way), after)?;
            }
        }
        Some(())
    }

    #[inline(never)]
    fn try_rare_step(
        &mut self,
        frontier: &mut Frontier<'_, '_>,
        from: (u32, &Arrival),
        step: Step,
        after: Stance,
    ) -> Option<()> {
        self.try_step(frontier, from, step, after)
    }

    /// `after` may lie in a copy of the map. `None` if there is no room.
    #[inline(always)]
    fn try_step(
        &mut self,
        frontier: &mut Frontier<'_, '_>,
        (parent, from): (u32, &Arrival),
        step: Step,
        after: Stance,
    ) -> Option<()> {
        let stance = match after.posture.is_on_corner() {
            true => after.on(&self.rules.region),
            false => Some(Stance { cell: step.to, ..after }),
        };
        let Some(stance) = stance else { return Some(()) };
        let known = frontier.store.view().at(stance).next();
        if known.is_some_and(|(_, known)| known.is_settled() && !known.is_passing())
            || !self.rules.allows(step, [from.stance(), after])
        {
            return Some(());
        }
        let entry = match step {
            Step { is_pivot: true, .. } => Entry::Pivot,
            Step { link_cost: Some(_), .. } => Entry::Leap,
            Step { direction, .. } => Entry::Walk(-direction),
        };
        let offer = |cost| Arrival::new(stance, 0).after(parent, entry, cost);
        let is_passing = match known {
            Some((_, known)) => known.is_passing(),
            None => self.is_passing(frontier.store, stance),
        };
        if is_passing {
            return self.try_passing(frontier, from, step, &offer);
        }
        let known = known.map(|(index, known)| (index, known.cost()));
        let Some(price) = self.price(from, step) else { return Some(()) };
        let cost = step.spent + price;
        let index = match known {
            Some((_, known)) if known < cost => return Some(()),
            Some((index, known)) if known == cost => Some(index),
            _ if cost > self.most => {
                frontier.is_over_budget |= known.is_none();
                None
            }
            _ => Some(self.add(frontier, offer(cost), known.map(|(index, _)| index))?),
        };
        let can_tie = !from.is_passing() && !stance.posture.is_on_corner();
        if let (Some(index), Entry::Walk(back), true) = (index, entry, can_tie) {
            frontier.store.arrivals[index as usize].add_tie(back);
        }
        Some(())
    }

    /// What a step costs, unless that is more than the unit has left to get off a stance where it may not stop.
    #[inline(always)]
    fn price(&mut self, from: &Arrival, step: Step) -> Option<u64> {
        let is_pressed = from.is_passing() && self.rules.unit.turns.is_some();
        self.rules.price(step).filter(|&price| !is_pressed || price <= from.left.into())
    }

    #[inline(always)]
    fn is_passing(&self, store: &Store<'_>, stance: Stance) -> bool {
        let Rules { region, unit, .. } = &*self.rules;
        !unit.passing.is_empty() && {
            let mut cells = unit.cells_at(stance).filter_map(|cell| region.wrap(cell));
            cells.any(|cell| store.view().has_mark(cell, NO_STOP))
        }
    }

    /// Tries a step to a stance where the unit may not stop: at once and, if it can wait, at the start of the next turn.
    #[inline(never)]
    fn try_passing(
        &mut self,
        frontier: &mut Frontier<'_, '_>,
        from: &Arrival,
        step: Step,
        offer: &dyn Fn(u64) -> Arrival,
    ) -> Option<()> {
        let turns = self.rules.unit.turns;
        let wait = turns
            .map(|turns| turns.left(step.spent))
            .filter(|&left| left > 0 && !from.is_passing());
        for spent in core::iter::once(0).chain(wait).map(|lost| step.spent + u64::from(lost)) {
            let Some(price) = self.price(from, Step { spent, ..step }) else { continue };
            let left = turns.map_or(0, |turns| match price {
                _ if from.is_passing() => from.left - price as u32,
                0 => turns.at_hand(spent),
                _ => turns.left(spent + price),
            });
            let new = offer(spent + price).passing(left);
            let rivals = || frontier.store.view().at(new.stance());
            let beats =
                |old: &Arrival| old.left >= left && (old.is_settled() || old.cost() <= new.cost());
            if rivals().any(|(_, old)| beats(old)) {
                continue;
            } else if new.cost() > self.most {
                frontier.is_over_budget = true;
                continue;
            }
            // To replace the one with the most points keeps those of a stance all different.
            let is_beaten =
                |old: &Arrival| !old.is_settled() && old.left <= left && old.cost() >= new.cost();
            let beaten = rivals().filter(|(_, old)| is_beaten(old)).max_by_key(|(_, old)| old.left);
            self.add(frontier, new, beaten.map(|(index, _)| index))?;
        }
        Some(())
    }

    /// Queues an arrival, perhaps in place of one that it beats, and gives its index. `None` if there is no room.
    #[inline(always)]
    fn add(
        &mut self,
        frontier: &mut Frontier<'_, '_>,
        new: Arrival,
        beaten: Option<u32>,
    ) -> Option<u32> {
        let Frontier { store, queue, key: least, .. } = frontier;
        let estimate = self.guide.estimate(new.stance());
        let key = |arrival: &Arrival| (arrival.cost() + estimate).max(*least);
        let index = if let Some(index) = beaten {
            let old = store.arrivals[index as usize];
            queue.remove(store.arrivals, index, key(&old));
            store.arrivals[index as usize] = new;
            store.arrivals[index as usize].chain = old.chain;
            index
        } else {
            self.guide.meet(new.stance().cell);
            store.push(new)?
        };
        queue.push(store.arrivals, index, key(&new));
        Some(index)
    }
}

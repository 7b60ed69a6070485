//! What one step costs, and whether the arrival that it gives is worth keeping.
//!
//! Where the unit can stop, it can also wait for the next turn, so only the cheapest arrival counts. Where it cannot, one that
//! comes a turn later with more points left may get through where the earlier one is stuck. There a stance keeps each arrival
//! that no other beats in both its cost and its points left.

use super::record::{Arrival, Entry};
use super::store::{NO_STOP, Store};
use super::{Frontier, Guide, Run};
use crate::navigation::search::Step;
use crate::navigation::search::rules::Rules;
use crate::navigation::search::stance::Stance;

impl<G: Guide> Run<'_, '_, G> {
    #[inline(never)]
    pub(super) fn try_rare_step(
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
    pub(super) fn try_step(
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
            // A free step never ties, so a source keeps no way back.
            Some((_, known)) if known < cost || known == cost && price == 0 => return Some(()),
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
    pub(super) fn add(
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

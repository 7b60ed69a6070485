//! The method for any rules: links, sidesteps, units on corners, and cells that may only be passed.
//!
//! It is a best-first search like the [compact](super::compact) one, but it keeps an *arrival* for each way of getting to a stance
//! that is worth keeping, with the arrival that it came from. So a step may lead anywhere.

mod moves;
mod offers;
pub(crate) mod record;
pub(crate) mod store;

use record::Arrival;
use store::{NO_STOP, Store};

use super::Unit;
use super::link_ends::LinkEnds;
use super::queue::Queue;
use super::rules::{AnyRules, Rules};
use super::stance::Stance;
use crate::grid::Inner;
use crate::{Direction, Hex, Region};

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
pub(crate) struct Run<'r, 'a, G> {
    pub(crate) rules: &'r mut AnyRules<'a>,
    pub(crate) guide: &'r mut G,
    /// It leaves out what costs more than this.
    pub(crate) most: u64,
    /// Whether it follows links against their way, as a distance field has to.
    pub(crate) is_backward: bool,
}

/// The state of a search.
struct Frontier<'s, 'n> {
    store: &'s mut Store<'n>,
    /// The arrivals that are not settled yet.
    queue: Queue,
    inner: Inner,
    link_ends: LinkEnds,
    /// The key of the arrival that was settled last. An estimate that would make a later one less is raised.
    key: u64,
    is_over_budget: bool,
}

impl<G: Guide> Run<'_, '_, G> {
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
        let mut frontier = Frontier {
            store,
            queue: Queue::new(0),
            inner: region.inner(),
            link_ends: LinkEnds::new(self.rules.map.links(), self.is_backward),
            key: 0,
            is_over_budget: false,
        };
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
}

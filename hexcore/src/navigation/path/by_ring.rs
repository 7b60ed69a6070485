//! A path by a ring that spreads from the start.

use core::iter::successors;
use core::ops::Range;

use super::PathEnd;
use super::by_walk::Trail;
use super::request::{Request, list};
use super::unloaded::Doubt;
use crate::navigation::search::arena::{Arena, Halt};
use crate::navigation::search::ring::sheet::{Notes, Shape, View};
use crate::navigation::search::ring::{self, Batch, Evenly, Heading, Ring};
use crate::navigation::search::rules::Rules;
use crate::navigation::search::window::{Place, Window};
use crate::navigation::search::{Step, StepCost};
use crate::{Hex, Navigable, Wrap};

/// The stops of a path, and why it ends.
type Ended = Result<(Range<usize>, PathEnd), Halt>;

/// Heads for a goal by the least that the steps there can cost. `distance` counts them from a place.
#[derive(Clone, Copy)]
pub(super) struct Toward<D> {
    distance: D,
    least_step: u32,
    first_estimate: u64,
}

impl<D> Toward<D> {
    /// The start is so many `steps` from the goal.
    pub(super) fn new(distance: D, least_step: u32, steps: u64) -> Self {
        Self {
            distance,
            least_step,
            first_estimate: steps.saturating_mul(least_step.into()).min(1 << 32),
        }
    }
}

impl<D: Fn(Place) -> u32> Heading for Toward<D> {
    const IS_EVEN: bool = false;

    #[inline(always)]
    fn estimate(&self, place: Place) -> u32 {
        (self.distance)(place)
            .wrapping_mul(self.least_step)
            .wrapping_sub(self.first_estimate as u32)
    }
    #[inline(always)]
    fn first_estimate(&self) -> u64 {
        self.first_estimate
    }
}

/// The most steps that a search keeps room for, to walk the rest of the way.
const LONGEST_WALK: usize = 2048;

/// Counts the cells that have one key. On rough ground they are fewer than the front of the search.
#[derive(Default)]
struct Plateau {
    key: u32,
    cells: usize,
    notable: usize,
}

impl Plateau {
    /// Adds some, and says whether they are many, and twice as many as when it last said so.
    #[inline]
    fn has_doubled(&mut self, key: u32, cells: usize, front: usize) -> bool {
        if key != self.key || self.notable == 0 {
            *self = Self { key, cells: 0, notable: front + 256 };
        }
        self.cells += cells;
        let has_doubled = self.cells >= self.notable;
        self.notable <<= u32::from(has_doubled);
        has_doubled
    }
}

/// A cell that was reached, in the order of preference as the end of a path.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct End {
    distance: u64,
    cost: u32,
    stray: u64,
    place: Place,
}

impl<M: Navigable> Request<'_, M> {
    /// By costs that are those of entering cells.
    #[inline(never)]
    pub(super) fn by_cell(
        &self,
        window: &Window,
        arena: Arena<'_>,
        rules: &mut Rules<'_, M, impl FnMut(Step) -> StepCost>,
    ) -> Ended {
        let shape = Shape::of(*window, Notes::Entering);
        match self.plain_heading(window) {
            Some(heading) => self.spread(shape, arena, &heading, rules, |ring, batch, _| {
                ring.step_by_cell(batch, &heading).map(drop)
            }),
            None => {
                let heading = self.any_heading(window);
                self.spread(shape, arena, &heading, rules, |ring, batch, _| {
                    ring.step_by_cell(batch, &heading).map(drop)
                })
            }
        }
    }

    /// By any costs. With a least step, the search heads for the goal.
    #[inline(never)]
    pub(super) fn by_price(
        &self,
        window: &Window,
        arena: Arena<'_>,
        rules: &mut Rules<'_, M, impl FnMut(Step) -> StepCost>,
    ) -> Ended {
        let (shape, least) = (Shape::of(*window, Notes::Ways), self.unit.least_step);
        match self.plain_heading(window) {
            _ if least == 0 => self.spread(shape, arena, &Evenly, rules, |ring, batch, rules| {
                ring.step_by_price(batch, &Evenly, 0, &mut rules.prices())
            }),
            Some(heading) => self.spread(shape, arena, &heading, rules, |ring, batch, rules| {
                ring.step_by_price(batch, &heading, least, &mut rules.prices())
            }),
            None => {
                let heading = self.any_heading(window);
                self.spread(shape, arena, &heading, rules, |ring, batch, rules| {
                    ring.step_by_price(batch, &heading, least, &mut rules.prices())
                })
            }
        }
    }

    /// The heading for a goal of one cell on a map that does not wrap, which takes the fewest instructions.
    fn plain_heading(
        &self,
        window: &Window,
    ) -> Option<Toward<impl Fn(Place) -> u32 + Copy + use<M>>> {
        let goal = self.line.goal.cell - window.origin;
        let distance = move |place: Place| {
            let Hex { q, r } = goal - place.offset();
            (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2
        };
        let is_plain = self.goal.is_plain()
            && window.region.wrapping() == Wrap::None
            && self.distance() < 1 << 24;
        is_plain.then(|| self.toward(distance))
    }

    fn any_heading(&self, window: &Window) -> Toward<impl Fn(Place) -> u32> {
        self.toward(move |place| self.goal.distance(&self.line, window.cell(place)) as u32)
    }

    fn toward<D>(&self, distance: D) -> Toward<D> {
        Toward::new(distance, self.unit.least_step, self.goal.distance(&self.line, self.start()))
    }

    /// Spreads until it has settled the end of the path and all cells with the same key, so that every tie is known.
    /// On open ground those are very many, so it tries now and then to walk the rest of the way.
    #[inline]
    fn spread<'r, 'u, F: FnMut(Step) -> StepCost>(
        &'r self,
        shape: Shape,
        mut arena: Arena<'r>,
        heading: &impl Heading,
        rules: &mut Rules<'u, M, F>,
        mut step: impl FnMut(&mut Ring<'r, M>, &mut Batch, &mut Rules<'u, M, F>) -> Result<(), Halt>,
    ) -> Ended {
        let steps = self.walk_from(self.start()).map_or(0, |(_, steps)| steps.min(LONGEST_WALK));
        arena.require(Trail::nodes_for(steps) + Batch::NODES + ring::nodes_for(&shape))?;
        let batch = Batch::new(&mut arena);
        let (mut trail, mut plateau, mut walked) =
            (Trail::new(steps, &mut arena), Plateau::default(), None);
        let (nodes, exhausted, window) = (arena.left(), arena.exhausted(), &shape.window);
        let mut ring = Ring::new(self.map, shape, &mut arena, nodes);
        ring.sheet.least_step = self.unit.least_step;
        let start = ring.start_at(self.start(), 0)?;
        let occupied = self.goal.cells().iter().filter(|_| self.goal.is_occupied);
        for cell in occupied.filter_map(|&cell| window.region.wrap(cell)) {
            ring.sheet.open(self.map, cell)?;
        }

        // Mostly one cell is all that there is to watch. Otherwise it takes the nearest so far to tell when to stop.
        let max_cost = self.options.max_cost;
        let watches_all = !self.has_open_goal() || max_cost < u64::MAX;
        let (goal, mut is_over_budget) = (window.place(self.line.goal.cell), false);
        let mut best = self.end_at(&ring.sheet.view(), start.ok_or(Halt::Unsuited)?);
        while ring.next_batch(batch, heading)? {
            let sheet = ring.sheet.view();
            if let Some(goal) = goal.filter(|&goal| !watches_all && sheet.reached(goal).is_some()) {
                best = self.end_at(&sheet, goal);
            }
            // The least that a cell with this key can cost, if it is no farther from the goal than so many steps.
            let least_cost = |distance: u64| {
                (u64::from(ring.key()) + heading.first_estimate())
                    .saturating_sub(distance.saturating_mul(self.unit.least_step.into()))
            };
            if least_cost(best.distance) > best.cost.into() {
                if best.distance <= self.least_distance {
                    break;
                } else if least_cost(best.distance - 1) > max_cost {
                    is_over_budget |= !batch.places().is_empty();
                    if is_over_budget {
                        break;
                    }
                }
            }
            if steps > 0 && plateau.has_doubled(ring.key(), batch.places().len(), ring.front()) {
                let bound = least_cost(self.least_distance);
                walked = self.walk_on(&sheet, batch.places(), bound, &mut trail, rules);
                if walked.is_some() {
                    break;
                }
            }
            if watches_all {
                batch.retain(|place| {
                    let is_affordable = u64::from(sheet.cost(place)) <= max_cost;
                    is_over_budget |= !is_affordable;
                    best = if is_affordable { self.better_end(best, &sheet, place) } else { best };
                    is_affordable
                });
            } else if shape.notes == Notes::Entering {
                ring.fill_up(batch);
            }
            self.spend(batch.places().len())?;
            step(&mut ring, batch, rules)?;
        }

        let (sheet, nodes, first) = ring.into_parts();
        let sheet = sheet.view();
        let (last, rest, end) = match (walked.zip(self.end_at_depth()), best.distance) {
            (Some(((place, len), end)), _) => (place, &trail.stops[..len - 1], end),
            (_, 0) => (best.place, &[][..], PathEnd::Goal),
            (_, distance) if is_over_budget && distance > self.least_distance => {
                (best.place, &[][..], PathEnd::OverBudget)
            }
            _ => {
                let end = self.unreachable(&sheet, &mut best, watches_all)?;
                (best.place, &[][..], end)
            }
        };
        let (later, earlier) = nodes.split_at_mut_checked(rest.len()).ok_or(exhausted)?;
        later.copy_from_slice(rest);
        let stop = |place| (window.cell(place), sheet.cost(place).into());
        let len =
            rest.len() + list(earlier, self.way_back(sheet, last).map(stop)).ok_or(exhausted)?;
        Ok((first..first + len, end))
    }

    /// Tries to walk from the best of some places to the end, at a cost of at most `bound` in all. Gives that place, and how many
    /// stops of the trail the walk has.
    #[cold]
    fn walk_on(
        &self,
        sheet: &View<'_>,
        places: &[Place],
        bound: u64,
        trail: &mut Trail<'_>,
        rules: &mut Rules<'_, M, impl FnMut(Step) -> StepCost>,
    ) -> Option<(Place, usize)> {
        let End { place, cost, .. } =
            places.iter().map(|&place| self.end_at(sheet, place)).min()?;
        let (cell, spent) = (sheet.shape.window.cell(place), u64::from(cost));
        let least = u64::from(self.unit.least_step);
        let walk =
            self.walk_from(cell).filter(|&(_, steps)| spent + steps as u64 * least <= bound)?;
        Some((place, self.follow(walk, (cell, spent), trail, rules)?))
    }

    /// How a search that found no way ends. Unless it has been watching for the nearest cell, it finds that now.
    #[cold]
    fn unreachable(
        &self,
        sheet: &View<'_>,
        best: &mut End,
        has_watched: bool,
    ) -> Result<PathEnd, Halt> {
        let mut doubt = Doubt::new(self.map, &self.unit);
        for place in sheet.places() {
            doubt.enter(sheet.shape.window.cell(place));
            *best = if has_watched { *best } else { self.better_end(*best, sheet, place) };
        }
        if best.distance == 0 {
            Ok(PathEnd::Goal)
        } else {
            doubt.unreachable(self.goal).ok_or(Halt::Unsuited)
        }
    }

    fn end_at(&self, sheet: &View<'_>, place: Place) -> End {
        let cell = sheet.shape.window.cell(place);
        let (distance, stray) =
            (self.goal.distance(&self.line, cell), self.line.stray(cell).unsigned_abs());
        End { distance, cost: sheet.cost(place), stray, place }
    }

    #[inline(always)]
    fn better_end(&self, best: End, sheet: &View<'_>, place: Place) -> End {
        let is_farther =
            self.goal.distance(&self.line, sheet.shape.window.cell(place)) > best.distance;
        if is_farther { best } else { best.min(self.end_at(sheet, place)) }
    }

    /// The places from one that was reached back to where its search began, as near the straight line as ties allow.
    #[inline]
    pub(super) fn way_back<'v>(
        &'v self,
        sheet: View<'v>,
        last: Place,
    ) -> impl Iterator<Item = Place> + 'v {
        successors(Some(last), move |&place| {
            self.line.straightest(
                &sheet.shape.window,
                sheet.ties(place).map(|way| sheet.neighbor(place, way)),
            )
        })
    }
}

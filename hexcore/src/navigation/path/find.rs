//! The entrances to a search for a path.

use super::guide::OneCell;
use super::options::Methods;
use super::request::{Found, Outcome, Request};
use super::seeker::Seeker;
use super::unloaded::Doubt;
use super::{Goal, Path, PathEnd, PathOptions};
use crate::navigation::search::rules::{AnyMap, MapCosts, Rules, by_cells};
use crate::navigation::search::{Search, SearchNode, Step, StepCost, Unit};
use crate::{Hex, MemoryError, Navigable};

impl<S: AsMut<[SearchNode]>> Search<S> {
    /// Finds a cheapest path from `start` to `goal`.
    ///
    /// `step_cost(from, to)` is asked only about steps that the map allows, perhaps more than once. A cost of 0 is free.
    /// It is not asked about [links](crate::walls::Links), which have their own. The start counts as open, even if it is a wall.
    ///
    /// Among equally cheap paths it takes one near the straight line. If the start is the goal, the path is that one
    /// cell. If the goal cannot be reached, the path leads to the nearest cell that can, and [`Path::end`] says why.
    ///
    /// ```
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let around_a_rock = |_, to| (to != Hex::new(1, 0)).then_some(1);
    /// assert_eq!(search.find_path(MAP, Hex::ZERO, Hex::new(2, 0), around_a_rock, PathOptions::new())?.steps(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are too few nodes. Without links, [`Search::nodes_for`] the region are enough, and so are [`Search::nodes_for_budget`] the
    /// lesser of the two budgets in the options.
    #[doc(alias = "a_star", alias = "astar")]
    pub fn find_path(
        &mut self,
        map: impl Navigable,
        start: Hex,
        goal: Hex,
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
        options: PathOptions,
    ) -> Result<Path<&[SearchNode]>, MemoryError> {
        let goal = goal.into();
        let Some(mut request) = Request::new(&map, start.into(), &goal, options) else {
            return Ok(off_the_map(&map, &start.into()));
        };
        let mut rules = request.rules(by_cells(step_cost));
        let fast = request.try_fast(
            self,
            #[inline(always)]
            |request, search| request.find_by_rules(search, &mut rules, true),
        )?;
        self.or_slowly(fast, &request, &mut rules)
    }

    /// [`Search::find_path`] by the map's [own costs](Navigable::costs), or by steps if it has none. That is several times as fast.
    ///
    /// ```
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode, WallFn};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let rock = WallFn::new(MAP, |cell| cell == Hex::new(1, 0));
    /// assert_eq!(search.find_path_by_map(rock, Hex::ZERO, Hex::new(2, 0), PathOptions::new())?.steps(), 3);
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    ///
    /// # Errors
    /// As [`Search::find_path`].
    pub fn find_path_by_map(
        &mut self,
        map: impl Navigable,
        start: Hex,
        goal: Hex,
        options: PathOptions,
    ) -> Result<Path<&[SearchNode]>, MemoryError> {
        let (goal, costs) = (goal.into(), MapCosts::of(&map, options.least_step.unwrap_or(0)));
        let unit = Unit::new(start).with_least_step(costs.least);
        let Some(mut request) = Request::new(&map, unit, &goal, options) else {
            return Ok(off_the_map(&map, &unit));
        };
        let mut rules = request.rules(by_cells(|_, to| Some(costs.entering(to))));
        let fast = request.try_fast(
            self,
            #[inline(always)]
            |request, search| request.find_by_map(search, &costs, &mut rules),
        )?;
        self.or_slowly(fast, &request, &mut rules)
    }

    /// The cheapest route of a [`Unit`] to a [`Goal`], with a cost for each [`Step`]. The rules are those of [`Search::find_path`].
    ///
    /// ```
    /// use hexcore::navigation::Step;
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let road = |step: Step| Some(if step.to.r == 0 { 1 } else { 3 });
    /// let route = search.find_route(&MAP, Hex::ZERO, Hex::new(3, 1), road, PathOptions::new())?;
    /// assert_eq!(route.cost(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are too few nodes. Without links, [`Search::nodes_for_unit`] are enough.
    pub fn find_route<'a>(
        &mut self,
        map: impl Navigable,
        unit: impl Into<Unit<'a>>,
        goal: impl Into<Goal<'a>>,
        step_cost: impl FnMut(Step) -> StepCost,
        options: PathOptions,
    ) -> Result<Path<&[SearchNode]>, MemoryError> {
        let (unit, goal) = (unit.into(), goal.into());
        let Some(mut request) = Request::new(&map, unit, &goal, options) else {
            return Ok(off_the_map(&map, &unit));
        };
        let mut rules = request.rules(step_cost);
        let fast = match unit.is_plain() && !goal.has_closure() {
            true => request.try_fast(
                self,
                #[inline(always)]
                |request, search| request.find_by_rules(search, &mut rules, false),
            )?,
            false => None,
        };
        if fast.is_none() && (map.links().is_some() || !unit.is_compact()) {
            let outcome = self.special(&request, &mut rules)?;
            return Ok(self.path(outcome));
        } else if fast.is_some() || unit.is_plain() && goal.is_plain() {
            return self.or_slowly(fast, &request, &mut rules);
        }
        let seeker = Seeker::new(&goal, &unit);
        let outcome = self.by_compact(request.line.region, &unit, request.steps(), |explored| {
            let poses = explored.poses;
            request.by_compact(explored, poses, &(&seeker, &poses), |attempt| {
                rules.cost(&poses, attempt)
            })
        })?;
        Ok(self.path(outcome))
    }

    /// The path of a plain unit to one cell: what a fast method found, or else what a slower one does.
    #[inline]
    fn or_slowly<M: Navigable>(
        &mut self,
        fast: Option<Outcome>,
        request: &Request<'_, M>,
        rules: &mut Rules<'_, M, impl FnMut(Step) -> StepCost>,
    ) -> Result<Path<&[SearchNode]>, MemoryError> {
        let outcome = match fast {
            Some(outcome) => outcome,
            None if request.options.methods != Methods::All => {
                (Found::Listed(0..0), PathEnd::OverBudget)
            }
            // This asks only the map, whose type tells. So firmware without links has none of that code.
            None if request.map.links().is_some() => self.special(request, rules)?,
            None => {
                self.by_compact(request.line.region, &request.unit, request.steps(), |explored| {
                    let table = explored.poses.cells;
                    request.by_compact(
                        explored,
                        table,
                        &OneCell,
                        #[inline(always)]
                        |attempt| rules.plain_cost(attempt),
                    )
                })?
            }
        };
        Ok(self.path(outcome))
    }

    #[inline]
    fn special<M: Navigable>(
        &mut self,
        request: &Request<'_, M>,
        rules: &mut Rules<'_, M, impl FnMut(Step) -> StepCost>,
    ) -> Result<Outcome, MemoryError> {
        let map: AnyMap<'_> = request.map;
        request.erased(&map).find_special(self, &mut rules.erased(&map))
    }

    #[inline]
    fn path(&mut self, (found, end): Outcome) -> Path<&[SearchNode]> {
        let nodes = &*self.nodes();
        match found {
            Found::Listed(stops) => Path::listed(&nodes[stops], end),
            Found::EndingAt(tree, last) => Path::ending_at(last, tree, None, nodes, end),
        }
    }
}

fn off_the_map<'a>(map: &impl Navigable, unit: &Unit<'_>) -> Path<&'a [SearchNode]> {
    Path::listed(&[], Doubt::new(map, unit).bad_start())
}

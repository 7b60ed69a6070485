//! The entrances to a search without a goal.

use super::request::Request;
use super::{Field, by_compact};
use crate::navigation::search::ring::sheet::Notes;
use crate::navigation::search::rules::{AnyMap, MapCosts, Rules, by_cells};
use crate::navigation::search::{Search, SearchNode, Step, StepCost, Unit};
use crate::{Hex, MemoryError, Navigable};

/// A method that gives up needs the goals of a field again. So many are kept for that, where they come from an iterator.
const KEPT_GOALS: usize = 32;

impl<S: AsMut<[SearchNode]>> Search<S> {
    /// The cells that can be reached from `start` for at most `budget`, by the rules of [`Search::find_path`].
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// let mut search = Search::new([SearchNode::EMPTY; 61]);
    /// let range = search.movement_range(Region::hexagon(Hex::ZERO, 4), Hex::ZERO, 5, |_, _| Some(2))?;
    /// assert_eq!((range.len(), range.cost(Hex::new(2, 0))), (19, Some(4)));
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    ///
    /// # Errors
    /// If there are too few nodes. Without links, [`Search::nodes_for`] the region are enough, and so are [`Search::nodes_for_budget`].
    pub fn movement_range(
        &mut self,
        map: impl Navigable,
        start: Hex,
        budget: u64,
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<Field<&[SearchNode]>, MemoryError> {
        let sources = [start];
        let request = Request::new(&map, &sources, budget, 0);
        self.spread(None, &request, by_cells(step_cost))
    }

    /// [`Search::movement_range`] by the map's [own costs](Navigable::costs), or by steps if it has none. That is faster.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for_budget(2)]);
    /// assert_eq!(search.movement_range_by_map(Region::hexagon(Hex::ZERO, 90), Hex::ZERO, 2)?.len(), 19);
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    ///
    /// # Errors
    /// As [`Search::movement_range`].
    pub fn movement_range_by_map(
        &mut self,
        map: impl Navigable,
        start: Hex,
        budget: u64,
    ) -> Result<Field<&[SearchNode]>, MemoryError> {
        self.spread_by_map(&map, &[start], budget, Notes::Entering)
    }

    /// All that a [`Unit`] can reach within a budget, with a cost for each [`Step`]. The rules are those of [`Search::movement_range`].
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let reach = search.reach(&MAP, Hex::ZERO, 4, |_| Some(2))?;
    /// assert_eq!(reach.iter().count(), 19);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are too few nodes. Without links, [`Search::nodes_for_unit`] are enough.
    pub fn reach<'a>(
        &mut self,
        map: impl Navigable,
        unit: impl Into<Unit<'a>>,
        budget: u64,
        step_cost: impl FnMut(Step) -> StepCost,
    ) -> Result<Field<&[SearchNode]>, MemoryError> {
        let unit = unit.into();
        let sources = [unit.cell()];
        let request = Request::new(&map, &sources, budget, unit.least_step);
        if unit.is_plain() && unit.is_compact() {
            return self.spread(None, &request, step_cost);
        }
        let mut rules = Rules { map: &map, region: request.region, unit, occupied: &[], step_cost };
        if map.links().is_some() || !unit.is_compact() {
            let map: AnyMap<'_> = &map;
            let field = request.erased(&map).spread_special(self, &mut rules.erased(&map), None)?;
            return Ok(field.with_memory(self.nodes()));
        }
        let field =
            self.by_compact(request.region, &unit, [request.reach(16), budget], |explored| {
                let poses = explored.poses;
                by_compact::spread::<false>(explored, poses, sources, [budget, 0], |attempt| {
                    rules.cost(&poses, attempt)
                })
            })?;
        Ok(field.with_memory(self.nodes()))
    }

    /// For each cell, the cost of getting to the nearest of `goals`, and the way there.
    ///
    /// `step_cost(from, to)` is asked about steps as they would be walked, toward a goal. A goal counts as open, even if it
    /// is a wall. Cells that would cost more than `budget` are left out, and so are goals off the map.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let field = search.distance_field(MAP, [Hex::ZERO], 6, |_, _| Some(2))?;
    /// assert_eq!([3, 4].map(|q| field.cost(Hex::new(q, 0))), [Some(6), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are too few nodes. Without links, [`Search::nodes_for`] the region are enough. For one goal, so are
    /// [`Search::nodes_for_budget`].
    pub fn distance_field(
        &mut self,
        map: impl Navigable,
        goals: impl IntoIterator<Item = Hex>,
        budget: u64,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<Field<&[SearchNode]>, MemoryError> {
        let (mut goals, mut kept) = (goals.into_iter(), [Hex::ZERO; KEPT_GOALS]);
        let len = kept.iter_mut().zip(&mut goals).map(|(kept, goal)| *kept = goal).count();
        let more = (len == KEPT_GOALS).then_some(&mut goals as &mut dyn Iterator<Item = Hex>);
        let request = Request::new(&map, &kept[..len], budget, 0).backward();
        self.spread_from(None, &request, more, by_cells(move |to, from| step_cost(from, to)))
    }

    /// [`Search::distance_field`] by the map's [own costs](Navigable::costs), or by steps if it has none. That is faster.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for_budget(4)]);
    /// let near = search.distance_field_by_map(Region::hexagon(Hex::ZERO, 90), &[Hex::ZERO], 4)?;
    /// assert_eq!([4, 5].map(|q| near.cost(Hex::new(q, 0))), [Some(4), None]);
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    ///
    /// # Errors
    /// As [`Search::distance_field`].
    pub fn distance_field_by_map(
        &mut self,
        map: impl Navigable,
        goals: &[Hex],
        budget: u64,
    ) -> Result<Field<&[SearchNode]>, MemoryError> {
        self.spread_by_map(&map, goals, budget, Notes::Leaving)
    }

    /// [`Search::distance_field`] where no step costs less than `least_step`.
    #[inline]
    pub(crate) fn distance_field_above(
        &mut self,
        least_step: u32,
        map: impl Navigable,
        goals: &[Hex],
        budget: u64,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<Field<&[SearchNode]>, MemoryError> {
        let request = Request::new(&map, goals, budget, least_step).backward();
        self.spread(None, &request, by_cells(move |to, from| step_cost(from, to)))
    }

    fn spread_by_map(
        &mut self,
        map: &impl Navigable,
        sources: &[Hex],
        budget: u64,
        notes: Notes,
    ) -> Result<Field<&[SearchNode]>, MemoryError> {
        let costs = MapCosts::of(map, 0);
        let is_backward = notes == Notes::Leaving;
        let request = Request { is_backward, ..Request::new(map, sources, budget, costs.least) };
        let is_fast = self.has_room() && map.links().is_none();
        let found = if is_fast { request.spread_by_map(self, &costs, notes)? } else { None };
        self.spread(
            found,
            &request,
            by_cells(|from, to| Some(costs.entering(if is_backward { from } else { to }))),
        )
    }

    /// The field of a plain unit: one that was found already, or else that of the first method which can make it.
    #[inline]
    fn spread(
        &mut self,
        found: Option<Field<()>>,
        request: &Request<'_, impl Navigable>,
        step_cost: impl FnMut(Step) -> StepCost,
    ) -> Result<Field<&[SearchNode]>, MemoryError> {
        self.spread_from(found, request, None, step_cost)
    }

    /// The same with `more` sources than those of the request, which can be gone through only once.
    #[inline]
    fn spread_from(
        &mut self,
        mut found: Option<Field<()>>,
        request: &Request<'_, impl Navigable>,
        mut more: Option<&mut dyn Iterator<Item = Hex>>,
        step_cost: impl FnMut(Step) -> StepCost,
    ) -> Result<Field<&[SearchNode]>, MemoryError> {
        let &Request { map, region, sources, budget, least_step, .. } = request;
        let first = sources.iter().find_map(|&source| region.wrap(source));
        let unit = Unit::new(first.unwrap_or_default()).with_least_step(least_step);
        let mut rules = Rules { map, region, unit, occupied: &[], step_cost };
        if map.links().is_some() {
            let map: AnyMap<'_> = map;
            let field = request.erased(&map).spread_special(self, &mut rules.erased(&map), more)?;
            return Ok(field.with_memory(self.nodes()));
        }
        if found.is_none() && more.is_none() && self.has_room() {
            found = request.spread_by_rules(self, &mut rules)?;
        }
        let field = match found {
            Some(field) => field,
            None => {
                // Memory for the whole map is never too narrow, so the search does not start again.
                let steps = if more.is_some() {
                    [u64::MAX; 2]
                } else {
                    [request.reach(16), request.steps()]
                };
                self.by_compact(region, &unit, steps, |explored| {
                    let (table, limits) = (explored.poses.cells, [budget, least_step.into()]);
                    by_compact::spread::<true>(
                        explored,
                        table,
                        sources
                            .iter()
                            .copied()
                            .chain(core::iter::from_fn(|| more.as_mut()?.next())),
                        limits,
                        #[inline(always)]
                        |attempt| rules.plain_cost(attempt),
                    )
                })?
            }
        };
        Ok(field.with_memory(self.nodes()))
    }
}

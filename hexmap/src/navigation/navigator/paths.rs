//! The cheapest way to a goal.

use hexcore::navigation::{Goal, Step, StepCost, Unit};
use hexcore::{Hex, Navigable, PathOptions, Search, raw};

use super::{Navigator, Path};
use crate::limits::SizeError;

impl Navigator {
    /// A cheapest path over open cells, by the map's [own costs](hexcore::WithCosts::with_costs). If it has none, each step costs 1.
    ///
    /// The start counts as open, even if it is a wall. A goal in a wall or off the map is unreachable, and the path then
    /// leads to the nearest cell that can be reached. [`Path::end`] says how the search ended.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let rocks = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell == Hex::new(1, 0))?;
    /// let map = rocks.walls_where(|_, &is_rock| is_rock);
    /// let mut navigator = Navigator::new();
    /// assert_eq!(navigator.find_path(&map, Hex::ZERO, Hex::new(2, 0))?.steps(), 3);
    /// assert_eq!(navigator.find_path(&map, Hex::ZERO, Hex::new(1, 0))?.end(), PathEnd::Unreachable);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the search is past the limit; see [`Navigator`].
    #[doc(alias = "a_star", alias = "astar", alias = "pathfinding", alias = "shortest_path")]
    pub fn find_path(
        &mut self,
        map: &(impl Navigable + ?Sized),
        start: Hex,
        goal: Hex,
    ) -> Result<Path, SizeError> {
        let options = PathOptions::new();
        self.path(
            || cells_at_stake(map, start, options),
            |search| search.find_path_by_map(map, start, goal, options),
        )
    }

    /// A cheapest path, with a cost for each step `(from, to)` between open cells, and budgets. A cost of 0 is free.
    ///
    /// The closure takes the place of the map's own costs, but not of those of its links. Where those will do, [`Navigator::find_path`] is faster.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5), Navigator::new());
    /// let swamp = |_, to: Hex| Some(if to.q == 1 { 5 } else { 1 });
    /// assert_eq!(navigator.find_path_with(&map, Hex::ZERO, Hex::new(3, 0), swamp, PathOptions::new())?.cost(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the search is past the limit; see [`Navigator`].
    #[doc(alias = "a_star", alias = "astar")]
    pub fn find_path_with(
        &mut self,
        map: &(impl Navigable + ?Sized),
        start: Hex,
        goal: Hex,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
        options: PathOptions,
    ) -> Result<Path, SizeError> {
        self.path(
            || cells_at_stake(map, start, options),
            |search| search.find_path(map, start, goal, &mut step_cost, options),
        )
    }

    /// [`Navigator::find_path_with`] for a [`Unit`] to a [`Goal`], either of which may be a plain cell, with a cost for each [`Step`].
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 9), Navigator::new());
    /// let (archer, in_range) = (Unit::new(Hex::ZERO).with_least_step(3), Goal::new(Hex::new(5, 0)).within(2));
    /// let route = navigator.find_route(&map, archer, in_range, |_| Some(3), PathOptions::new())?;
    /// assert!(route.stops().map(|stop| stop.spent).eq([0, 3, 6, 9]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the search is past the limit; see [`Navigator`]. Each cell counts as many times as it takes [nodes](Search::nodes_for_unit).
    pub fn find_route<'a>(
        &mut self,
        map: &(impl Navigable + ?Sized),
        unit: impl Into<Unit<'a>>,
        goal: impl Into<Goal<'a>>,
        mut step_cost: impl FnMut(Step) -> StepCost,
        options: PathOptions,
    ) -> Result<Path, SizeError> {
        let (unit, goal) = (unit.into(), goal.into());
        self.path(
            || cells_at_stake(map, unit.cell(), options),
            |search| search.find_route(map, unit, goal, &mut step_cost, options),
        )
    }
}

/// The most cells that a search may take in.
fn cells_at_stake(map: impl Navigable, start: Hex, options: PathOptions) -> usize {
    let [max_cost, max_cells] = raw::budgets(options);
    map.region_around(start).len().min(Search::nodes_for_budget(max_cost.min(max_cells)))
}

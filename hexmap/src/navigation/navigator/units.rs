//! Routes for units, and fields to keep.

use hexcore::navigation::{
    FlowCell, FlowField, FlowOptions, Goal, Reach, Route, Step, StepCost, Unit, UpdateError,
};
use hexcore::{Hex, PathOptions, Region, Search, SearchNode};

use super::unloaded::Watch;
use super::{LENT, Navigator};
use crate::limits::SizeError;
use crate::navigation::AsBarriers;

/// A [`FlowField`] in a vector, as [`Navigator::flow_field`] makes it.
pub type OwnedFlowField = FlowField<Vec<FlowCell>>;

impl Navigator {
    /// A cheapest route for a [`Unit`] to a [`Goal`], either of which may be a plain cell. See [`Search::find_route`].
    ///
    /// ```
    /// use hexmap::navigation::{Goal, Unit};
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
    /// If the map is past the limit; see [`Navigator`]. For a unit with a facing, each cell counts six times.
    pub fn find_route<'a>(
        &mut self,
        map: &(impl AsBarriers + ?Sized),
        unit: impl Into<Unit<'a>>,
        goal: impl Into<Goal<'a>>,
        mut step_cost: impl FnMut(Step) -> StepCost,
        options: PathOptions,
    ) -> Result<Route<'_>, SizeError> {
        let (map, unit) = (map.as_barriers(), unit.into());
        let radius = unit.cells().map(|cell| cell.distance(unit.cell())).max().unwrap_or(0);
        let mut watch = Watch::new(map.walls(), unit.cell(), radius.try_into().unwrap_or(u32::MAX));
        let step_cost = |step: Step| step_cost(step).inspect(|_| watch.enter(step.to));
        let route = self
            .search_for(map.region(), &unit)?
            .find_route(&map, unit, goal, step_cost, options)
            .expect(LENT);
        let end = watch.end(route.end(), route.cells());
        Ok(route.with_end(end))
    }

    /// All that a [`Unit`] can reach for at most `budget`, and the route to any of it. See [`Search::reach`].
    ///
    /// ```
    /// use hexmap::navigation::Turns;
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5), Navigator::new());
    /// let turns = Turns::new(5).unwrap();
    /// let two_turns = navigator.reach(&map, Hex::ZERO, 10, |step| turns.wait_for(step, 2))?;
    /// assert_eq!([4, 5].map(|q| two_turns.cost(Hex::new(q, 0))), [Some(9), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Navigator::find_route`].
    pub fn reach<'a>(
        &mut self,
        map: &(impl AsBarriers + ?Sized),
        unit: impl Into<Unit<'a>>,
        budget: u64,
        step_cost: impl FnMut(Step) -> StepCost,
    ) -> Result<Reach<'_>, SizeError> {
        let (map, unit) = (map.as_barriers(), unit.into());
        Ok(self.search_for(map.region(), &unit)?.reach(&map, unit, budget, step_cost).expect(LENT))
    }

    /// A new field to keep, from sources with starting costs. [`Search::update_flow_field`] has the rules.
    ///
    /// ```
    /// use hexmap::navigation::FlowOptions;
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5), Navigator::new());
    /// let (west, east) = (Hex::new(-4, 0), Hex::new(4, 0));
    /// let realms = navigator.flow_field(&map, [(west, 0), (east, 0)], |_, _| Some(1), FlowOptions::new())?;
    /// assert_eq!((realms.source(Hex::new(1, 0)), realms.cost(Hex::new(1, 0))), (Some(east), Some(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn flow_field(
        &mut self,
        map: &(impl AsBarriers + ?Sized),
        sources: impl IntoIterator<Item = (Hex, u32)>,
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
        options: FlowOptions,
    ) -> Result<OwnedFlowField, SizeError> {
        let region = map.as_barriers().region();
        let cells = vec![FlowCell::EMPTY; SizeError::check([region.len() as u64])?];
        let mut field = FlowField::new(region, cells, options).expect(LENT);
        self.update_flow_field(&mut field, map, sources, [], step_cost)
            .expect("the field was made for this map");
        Ok(field)
    }

    /// Repairs a field after the `changed` cells have changed, and returns how many cells that took. See
    /// [`Search::update_flow_field`].
    ///
    /// ```
    /// use hexmap::navigation::FlowOptions;
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5), Navigator::new());
    /// let (sources, rock) = ([(Hex::ZERO, 0)], Hex::new(1, 0));
    /// let mut field = navigator.flow_field(&map, sources, |_, _| Some(1), FlowOptions::new())?;
    /// navigator.update_flow_field(&mut field, &map, sources, [rock], |_, to| (to != rock).then_some(1))?;
    /// assert_eq!(field.cost(Hex::new(2, 0)), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map's region is not the field's, or is past the limit.
    pub fn update_flow_field(
        &mut self,
        field: &mut OwnedFlowField,
        map: &(impl AsBarriers + ?Sized),
        sources: impl IntoIterator<Item = (Hex, u32)>,
        changed: impl IntoIterator<Item = Hex>,
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<usize, UpdateError> {
        // Past the limit the search gets no nodes, and says so itself.
        let nodes = SizeError::check([field.region().len() as u64])
            .map_or(0, |_| Search::nodes_for(field.region()));
        self.search_in(nodes).update_flow_field(
            field,
            &map.as_barriers(),
            sources,
            changed,
            step_cost,
        )
    }

    fn search_for(
        &mut self,
        region: Region,
        unit: &Unit<'_>,
    ) -> Result<&mut Search<Vec<SearchNode>>, SizeError> {
        SizeError::check([region.len() as u64, if unit.facing().is_some() { 6 } else { 1 }])?;
        Ok(self.search_in(Search::nodes_for_unit(region, unit)))
    }
}

//! Movement ranges, distance fields and flow fields.

use hexcore::navigation::{FlowCell, FlowField, FlowOptions, Step, StepCost, Unit, UpdateError};
use hexcore::{Bounds, Hex, MemoryError, Navigable, Search, SearchNode, raw};

use super::{Field, LENT, Navigator, Nodes};
use crate::limits::SizeError;

/// A [`FlowField`] in a vector, as [`Navigator::flow_field`] makes it.
pub type OwnedFlowField = FlowField<Vec<FlowCell>>;

/// The unit of a field that names none.
const PLAIN: Unit<'_> = Unit::new(Hex::ZERO);

impl Navigator {
    /// The open cells that can be reached from `start` for at most `budget`, and `start` itself even if it is a wall.
    ///
    /// Steps have the map's [own costs](hexcore::WithCosts::with_costs). If it has none, each costs 1.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let rocks = HexMap::from_fn(Region::hexagon(Hex::ZERO, 5), |cell| cell == Hex::new(1, 0))?;
    /// let map = rocks.walls_where(|_, &is_rock| is_rock);
    /// let mut navigator = Navigator::new();
    /// let range = navigator.movement_range(&map, Hex::ZERO, 2)?;
    /// assert_eq!([-2, 2].map(|q| range.cost(Hex::new(q, 0))), [Some(2), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    #[doc(alias = "field_of_movement", alias = "reachable")]
    pub fn movement_range(
        &mut self,
        map: &(impl Navigable + ?Sized),
        start: Hex,
        budget: u32,
    ) -> Result<Field, SizeError> {
        self.field(map, &PLAIN, budget.into(), |search| {
            search.movement_range_by_map(map, start, budget.into())
        })
    }

    /// [`Navigator::movement_range`] with a cost for each step `(from, to)`.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5), Navigator::new());
    /// let swamp = |_, to: Hex| Some(if to.q > 0 { 3 } else { 1 });
    /// let range = navigator.movement_range_with(&map, Hex::ZERO, 3, swamp)?;
    /// assert_eq!([-3, 1, 2].map(|q| range.cost(Hex::new(q, 0))), [Some(3), Some(3), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn movement_range_with(
        &mut self,
        map: &(impl Navigable + ?Sized),
        start: Hex,
        budget: u64,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<Field, SizeError> {
        self.field(map, &PLAIN, budget, |search| {
            search.movement_range(map, start, budget, &mut step_cost)
        })
    }

    /// [`Navigator::movement_range_with`] for a [`Unit`], with a cost for each [`Step`].
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5), Navigator::new());
    /// let turns = Turns::new(5);
    /// let two_turns = navigator.reach(&map, Hex::ZERO, 10, |step| turns.wait_for(step, 2))?;
    /// assert_eq!([4, 5].map(|q| two_turns.cost(Hex::new(q, 0))), [Some(9), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Navigator::find_route`].
    pub fn reach<'a>(
        &mut self,
        map: &(impl Navigable + ?Sized),
        unit: impl Into<Unit<'a>>,
        budget: u64,
        mut step_cost: impl FnMut(Step) -> StepCost,
    ) -> Result<Field, SizeError> {
        let unit = unit.into();
        self.field(map, &unit, budget, |search| search.reach(map, unit, budget, &mut step_cost))
    }

    /// For each open cell, the cost of getting to the nearest of `goals`, and the way there. A goal counts as open, even if it is a wall.
    ///
    /// Steps cost as for [`Navigator::find_path`].
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5), Navigator::new());
    /// let exits = navigator.distance_field(&map, [Hex::new(-5, 0), Hex::new(5, 0)])?;
    /// assert_eq!((exits.cost(Hex::new(2, 0)), exits.next_cell(Hex::new(2, 0))), (Some(3), Some(Hex::new(3, 0))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    #[doc(alias = "dijkstra", alias = "bfs")]
    pub fn distance_field(
        &mut self,
        map: &(impl Navigable + ?Sized),
        goals: impl IntoIterator<Item = Hex>,
    ) -> Result<Field, SizeError> {
        self.distance_field_within(map, goals, u64::MAX)
    }

    /// [`Navigator::distance_field`] for the cells that cost at most `budget`.
    ///
    /// Its time and memory depend on those cells alone, so a game can make a new one around its player every frame.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5000), Navigator::new());
    /// let scent = navigator.distance_field_within(&map, [Hex::new(70, 0)], 20)?;
    /// assert_eq!([50, 49].map(|q| scent.next_cell(Hex::new(q, 0))), [Some(Hex::new(51, 0)), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cells are past the limit; see [`Navigator`].
    pub fn distance_field_within(
        &mut self,
        map: &(impl Navigable + ?Sized),
        goals: impl IntoIterator<Item = Hex>,
        budget: u64,
    ) -> Result<Field, SizeError> {
        self.field_of_goals(map, goals, budget, |search, goals| {
            search.distance_field_by_map(map, goals, budget)
        })
    }

    /// A distance field up to `budget`, with a cost for each step as it would be walked, toward a goal.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5), Navigator::new());
    /// let near = navigator.distance_field_with(&map, [Hex::ZERO], 4, |_, _| Some(2))?;
    /// assert_eq!(near.len(), 19);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn distance_field_with(
        &mut self,
        map: &(impl Navigable + ?Sized),
        goals: impl IntoIterator<Item = Hex>,
        budget: u64,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<Field, SizeError> {
        self.field_of_goals(map, goals, budget, |search, goals| {
            raw::distance_field_above(search, 0, map, goals, budget, &mut step_cost)
        })
    }

    /// Keeps the goals, since a search that asks for more nodes begins again.
    #[inline]
    fn field_of_goals(
        &mut self,
        map: &(impl Navigable + ?Sized),
        goals: impl IntoIterator<Item = Hex>,
        budget: u64,
        mut spread: impl for<'a> FnMut(
            &'a mut Search<Nodes>,
            &[Hex],
        ) -> Result<Field<&'a [SearchNode]>, MemoryError>,
    ) -> Result<Field, SizeError> {
        let mut kept = std::mem::take(&mut self.goals);
        kept.clear();
        kept.extend(goals);
        let field = check_spread(map, &kept)
            .and_then(|()| self.field(map, &PLAIN, budget, |search| spread(search, &kept)));
        self.goals = kept;
        field
    }

    /// A new field to keep, from sources with starting costs. [`Search::update_flow_field`] has the rules.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, mut navigator) = (Region::hexagon(Hex::ZERO, 5), Navigator::new());
    /// let (west, east) = (Hex::new(-4, 0), Hex::new(4, 0));
    /// let realms = navigator.flow_field(&map, [(west, 0), (east, 0)], |_, _| Some(1), FlowOptions::new().outward())?;
    /// assert_eq!((realms.source(Hex::new(1, 0)), realms.cost(Hex::new(1, 0))), (Some(east), Some(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map is past the limit; see [`Navigator`].
    pub fn flow_field(
        &mut self,
        map: &(impl Navigable + ?Sized),
        sources: impl IntoIterator<Item = (Hex, u32)>,
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
        options: FlowOptions,
    ) -> Result<OwnedFlowField, SizeError> {
        let region = map.region();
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
        map: &(impl Navigable + ?Sized),
        sources: impl IntoIterator<Item = (Hex, u32)>,
        changed: impl IntoIterator<Item = Hex>,
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<usize, UpdateError> {
        // Past the limit the search gets no nodes, and says so itself.
        let nodes = SizeError::check([field.region().len() as u64])
            .map_or(0, |_| Search::nodes_for(field.region()));
        self.compact_searches
            .take(nodes..=usize::MAX)
            .update_flow_field(field, map, sources, changed, step_cost)
    }
}

/// One field has to hold all its goals. On an endless map, they can be too far apart for that.
fn check_spread(map: impl Navigable, goals: &[Hex]) -> Result<(), SizeError> {
    if map.is_loaded(Bounds::ALL) {
        return Ok(());
    }
    let mut loaded = goals.iter().filter(|&&goal| map.is_loaded(Bounds::around(goal, 0)));
    let farthest = loaded.next().and_then(|first| loaded.map(|&goal| first.distance(goal)).max());
    SizeError::check([farthest.unwrap_or(0); 2]).map(drop)
}

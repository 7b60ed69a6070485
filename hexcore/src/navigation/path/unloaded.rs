//! Whether the answer of a search depends on cells of an endless map that are not loaded.
//!
//! Such cells stand in for ones that are yet to come. So a path through them is in doubt, and so is the verdict that there is
//! no path, if the search came to the border of what is loaded. On any other map [`Walls::is_loaded`](crate::Walls::is_loaded)
//! is always true, and all of this compiles to nothing.

use core::iter::successors;

use super::met::{Marked, Met, Stacked};
use super::{Goal, PathEnd};
use crate::navigation::search::Unit;
use crate::navigation::search::arrivals::store::Store;
use crate::navigation::search::compact::Explored;
use crate::walls::has_edge_wall;
use crate::{Bounds, Direction, Hex, Navigable};

/// On a map without a region, a window with this many nodes is not widened just to tell whether a goal is walled in.
const FILL_NODES: usize = 1 << 18;

/// Notes whether a search comes next to a cell that is not loaded.
pub(super) struct Doubt<'a, M> {
    map: &'a M,
    start: Hex,
    /// On an endless map, what lies beyond these is as good as not loaded.
    bounds: Option<Bounds>,
    /// How far the unit extends from its cell.
    radius: u32,
    has_met_border: bool,
}

impl<'a, M: Navigable> Doubt<'a, M> {
    pub(super) fn new(map: &'a M, unit: &Unit<'_>) -> Self {
        let (radius, start) = (unit.radius().min(1 << 30) as u32, unit.cell());
        let bounds = (!map.is_loaded(Bounds::ALL)).then(|| map.region_around(start).bounds());
        let mut doubt = Self { map, bounds, start, radius, has_met_border: false };
        doubt.enter(start);
        doubt
    }

    fn is_loaded(&self, cell: Hex, radius: u32) -> bool {
        let area = Bounds::around(cell, radius);
        self.map.is_loaded(area) && self.bounds.is_none_or(|bounds| bounds.encloses(area))
    }

    /// Notes a cell that the unit can reach.
    #[inline(always)]
    pub(super) fn enter(&mut self, cell: Hex) {
        self.has_met_border = self.has_met_border || !self.is_loaded(cell, self.radius + 1);
    }

    /// What to say of a start that is off the map.
    pub(super) fn bad_start(&self) -> PathEnd {
        if self.is_loaded(self.start, self.radius) { PathEnd::BadStart } else { PathEnd::Unloaded }
    }

    /// What a search that found no way can truly say. `None` if that depends on whether the goal is walled in.
    pub(super) fn unreachable(&self, goal: &Goal<'_>) -> Option<PathEnd> {
        // A search for a goal in a wall ends early, perhaps before it has met the border.
        if !self.is_loaded(self.start, self.radius)
            || goal.cells().iter().any(|&cell| !self.is_loaded(cell, goal.within))
        {
            return Some(PathEnd::Unloaded);
        }
        (!self.has_met_border).then_some(PathEnd::Unreachable)
    }

    /// What a compact search that ended with `end`, at the node `last`, can truly say. `None` if it takes a wider window to tell.
    pub(super) fn settle(
        &self,
        end: PathEnd,
        explored: &mut Explored<'_>,
        last: u32,
        goal: &Goal<'_>,
    ) -> Option<PathEnd> {
        if end == PathEnd::Unreachable {
            let can_grow = explored.can_widen && self.is_small(explored.nodes.len());
            return self
                .unreachable(goal)
                .or_else(|| self.look_around(&mut Stacked::new(explored), can_grow, goal));
        }
        let path = successors(Some(last), |&node| explored.poses.before(explored.nodes, node));
        Some(self.along(end, path.map(|node| explored.poses.cell(node))))
    }

    /// The same for the method of arrivals. `None` if it takes more nodes to tell.
    pub(super) fn settle_arrivals(
        &self,
        end: PathEnd,
        store: &mut Store<'_>,
        last: u32,
        goal: &Goal<'_>,
    ) -> Option<PathEnd> {
        if end == PathEnd::Unreachable {
            let can_grow = store.can_grow && self.is_small(store.arrivals.len());
            return self
                .unreachable(goal)
                .or_else(|| self.look_around(&mut Marked::new(store), can_grow, goal));
        }
        Some(self.along(end, store.view().ancestors(last).map(|arrival| arrival.stance().cell)))
    }

    /// How a path with these cells ends. One that reaches the goal through cells that are not loaded is in doubt.
    fn along(&self, end: PathEnd, mut cells: impl Iterator<Item = Hex>) -> PathEnd {
        let is_in_doubt = end == PathEnd::Goal
            && self.has_met_border
            && cells.any(|cell| !self.is_loaded(cell, self.radius));
        if is_in_doubt { PathEnd::Unloaded } else { end }
    }

    /// Pages that lie far apart would make a window of all that is between them.
    fn is_small(&self, nodes: usize) -> bool {
        self.map.known_region().is_some() || nodes < FILL_NODES
    }

    /// What a search that found no way can say after a look around the goal. `None` if it has no room for that, but `can_grow`.
    #[cold]
    fn look_around(&self, met: &mut impl Met, can_grow: bool, goal: &Goal<'_>) -> Option<PathEnd> {
        let is_walled_in = self.is_walled_in(met, goal).or((!can_grow).then_some(false))?;
        Some(if is_walled_in { PathEnd::Unreachable } else { PathEnd::Unloaded })
    }

    /// Whether loaded walls enclose the goal, so that no page which is yet to come can open a way to it. It fills outward from
    /// the goal. `None` if it has no room.
    fn is_walled_in(&self, met: &mut impl Met, goal: &Goal<'_>) -> Option<bool> {
        let is_open = |hex: &Hex| !self.map.is_solid(*hex);
        let ends = goal.cells().iter().flat_map(|cell| cell.range(goal.within));
        ends.filter(|end| goal.is_occupied || is_open(end)).try_for_each(|end| met.add(end))?;
        while let Some(cell) = met.take() {
            let entries = self
                .map
                .links()
                .into_iter()
                .flat_map(|links| links.at(cell, true))
                .map(|(entry, _)| entry);
            if !self.is_loaded(cell, 1) || entries.clone().any(|entry| !self.is_loaded(entry, 0)) {
                return Some(false);
            }
            let ways =
                Direction::ALL.into_iter().filter(|&way| !has_edge_wall(self.map, cell, way));
            ways.map(|way| cell + way)
                .chain(entries)
                .filter(is_open)
                .try_for_each(|next| met.add(next))?;
        }
        Some(true)
    }
}

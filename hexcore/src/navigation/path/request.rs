//! What is asked of one search for a path, and the order in which the methods are tried.

use core::cell::Cell;
use core::ops::Range;

use super::link_bound::steps_with_a_link;
use super::options::Methods;
use super::straight_line::StraightLine;
use super::{Goal, PathEnd, PathOptions};
use crate::navigation::search::arena::Halt;
use crate::navigation::search::ring::links::RingLinks;
use crate::navigation::search::rules::{AnyMap, AnyRules, MapCosts, Rules};
use crate::navigation::search::tree::{Pose, Tree};
use crate::navigation::search::window::Scope;
use crate::navigation::search::{Search, SearchNode, Step, StepCost, Unit};
use crate::{Bounds, Hex, MemoryError, Navigable, Walls};

/// A goal farther than this is left out of the first window, since the search may well end before it gets there.
const FAR: u64 = 1024;

/// With a budget of so few cells, a ring would spend most of its time on reading the map.
const SHORT_SEARCH: u64 = 200;

pub(super) struct Request<'a, M> {
    pub(super) map: &'a M,
    /// With the least step of the options, if that is greater than its own.
    pub(super) unit: Unit<'a>,
    pub(super) goal: &'a Goal<'a>,
    pub(super) line: StraightLine,
    /// The start and the goal of the line.
    ends: [Hex; 2],
    pub(super) options: PathOptions,
    /// No path can come nearer the goal than this, as when that lies in a wall. So a search ends once it is that near.
    pub(super) least_distance: u64,
    /// How many more cells the fast methods may go on from, between them.
    cells_left: Cell<u64>,
}

/// Where in the nodes a path lies.
#[expect(clippy::large_enum_variant, reason = "there is no allocator")]
pub(super) enum Found {
    /// Its stops, from the last to the first.
    Listed(Range<usize>),
    EndingAt(Tree, Pose),
}

pub(super) type Outcome = (Found, PathEnd);

impl<'a, M: Navigable> Request<'a, M> {
    /// `None` if the unit is off the map.
    #[inline]
    pub(super) fn new(
        map: &'a M,
        unit: Unit<'a>,
        goal: &'a Goal<'a>,
        options: PathOptions,
    ) -> Option<Self> {
        let region = map.region_around(unit.cell());
        let nearest =
            goal.cells().iter().copied().min_by_key(|&cell| region.distance(unit.cell(), cell));
        let line = StraightLine::new(region, unit.cell(), nearest.unwrap_or(unit.cell()))?;
        let unit = unit.with_least_step(unit.least_step.max(options.least_step.unwrap_or(0)));
        let (least_distance, cells_left) = (0, Cell::new(options.max_cells));
        let ends = [line.start.cell, line.goal.cell];
        let request = Self { map, unit, goal, line, ends, options, least_distance, cells_left };
        Some(Self { least_distance: request.depth_of_goal(), ..request })
    }

    /// How near the goal a path can come, going by the walls and the cells to be passed around it alone. It looks 64 cells far.
    fn depth_of_goal(&self) -> u64 {
        let (&Self { map, unit, goal, .. }, region) = (self, &self.line.region);
        let is_passed = |cell| unit.passing.iter().any(|&other| region.wrap(other) == Some(cell));
        let is_open = |hex: Hex| {
            region.wrap(hex).is_some_and(|cell| !map.is_own_cell_solid(cell) && !is_passed(cell))
        };
        let depth = |&cell: &Hex| {
            let to_unit = unit.cells().map(|own| region.distance(own, cell)).fold(64, u64::min);
            (0..to_unit)
                .find(|&radius| goal.is_occupied || cell.ring(radius as u32).any(is_open))
                .unwrap_or(to_unit)
        };
        let least = goal.cells().iter().map(depth).min();
        least.map_or(u64::MAX, |depth| depth.saturating_sub(goal.within.into()))
    }

    pub(super) fn rules<F>(&self, step_cost: F) -> Rules<'a, M, F> {
        let occupied = if self.goal.is_occupied { self.goal.cells() } else { &[] };
        Rules { map: self.map, region: self.line.region, unit: self.unit, occupied, step_cost }
    }

    /// The same request without the type of its map. `map` must be its own.
    pub(super) fn erased<'s>(&'s self, map: &'s AnyMap<'s>) -> Request<'s, AnyMap<'s>> {
        let Self { unit, goal, line, ends, options, least_distance, .. } = *self;
        Request {
            map,
            unit,
            goal,
            line,
            ends,
            options,
            least_distance,
            cells_left: self.cells_left.clone(),
        }
    }

    pub(super) const fn start(&self) -> Hex {
        self.line.start.cell
    }

    /// The steps from the start to the nearest cell of the goal, if there were no walls.
    pub(super) fn distance(&self) -> u64 {
        self.line.distance(self.start())
    }

    /// Where a search goes that strays by so many halves of the distance.
    fn scope(&self, halves: u64) -> Scope<'_> {
        match self.distance() {
            distance if self.options.max_steps() < distance.min(FAR) => {
                Scope::new(&self.line.region, &self.ends[..1], self.options.max_steps() + 2)
            }
            distance @ ..=FAR => {
                Scope::new(&self.line.region, &self.ends, distance * halves / 2 + 24)
            }
            _ => Scope::new(&self.line.region, &self.ends[..1], FAR / 4),
        }
    }

    /// Counts cells against the budget. Once that is spent, the compact method decides, since it gets farthest on few cells.
    #[inline]
    pub(super) fn spend(&self, cells: usize) -> Result<(), Halt> {
        let left = self.cells_left.get().checked_sub(cells as u64);
        self.cells_left.set(left.unwrap_or(0));
        left.map(|_| ()).ok_or(Halt::Unsuited)
    }

    /// Whether the goal is one cell that is not known to be out of reach, so that a method need not look for the nearest.
    pub(super) fn has_open_goal(&self) -> bool {
        self.least_distance == 0 && self.distance() > 0 && self.goal.is_plain()
    }

    /// How a path ends that comes as near as [`Request::least_distance`]. `None` if cells that are not loaded might change that.
    pub(super) fn end_at_depth(&self) -> Option<PathEnd> {
        match self.least_distance {
            0 => Some(PathEnd::Goal),
            _ => self.map.is_loaded(Bounds::ALL).then_some(PathEnd::Unreachable),
        }
    }

    /// What the fast methods find for a plain unit, if that can be trusted.
    ///
    /// They know nothing of links, so they only look for a path that none could better. And they count costs from 0.
    #[inline(always)]
    pub(super) fn try_fast<S: AsMut<[SearchNode]>>(
        &mut self,
        search: &mut Search<S>,
        find: impl FnOnce(&Self, &mut Search<S>) -> Result<Option<Outcome>, MemoryError>,
    ) -> Result<Option<Outcome>, MemoryError> {
        let (max_cost, spent) = (self.options.max_cost, u64::from(self.unit.spent));
        let Some(mut most) = max_cost.checked_sub(spent).filter(|_| search.has_room()) else {
            return Ok(None);
        };
        if let Some(links) = self.map.links() {
            let direct = |cell| self.goal.distance(&self.line, cell);
            let steps = steps_with_a_link(links, &self.line.region, self.start(), direct);
            if self.unit.least_step == 0 || steps < direct(self.start()) {
                return Ok(None);
            }
            most = most.min(steps.saturating_mul(self.unit.least_step.into()));
        }
        self.options.max_cost = most;
        let found = find(self, search)?;
        self.options.max_cost = max_cost;
        if let Some((Found::Listed(stops), _)) = found.as_ref().filter(|_| spent > 0) {
            for node in &mut search.nodes()[stops.clone()] {
                let (stance, _, cost) = node.unpacked();
                *node = SearchNode::plain_stop(stance.cell, spent + cost);
            }
        }
        Ok(found.filter(|(_, end)| *end == PathEnd::Goal || self.map.links().is_none()))
    }

    /// Finds the path by the map's own costs, if a fast method can.
    #[inline]
    pub(super) fn find_by_map(
        &self,
        search: &mut Search<impl AsMut<[SearchNode]>>,
        costs: &MapCosts<'_, M>,
        rules: &mut Rules<'_, M, impl FnMut(Step) -> StepCost>,
    ) -> Result<Option<Outcome>, MemoryError> {
        let mut found = search.in_arena(|arena| self.by_walk(arena, rules))?;
        let mut may_try = self.options.methods != Methods::Walk;
        if found.is_none() && may_try && costs.are_ones() {
            may_try = self.options.methods == Methods::All;
            let scope = self.scope(1).avoiding_seams();
            found = search.in_windows(scope, |window, arena| self.by_wave(window, arena))?;
        }
        if found.is_none() && may_try && costs.are_by_cell() {
            may_try = self.options.methods == Methods::All;
            found = search
                .in_windows(self.scope(1), |window, arena| self.by_cell(window, arena, rules))?;
        }
        if found.is_none() && !may_try {
            return Ok(None);
        }
        self.or_by_price(search, found, rules, true)
    }

    /// The same by the costs of the rules. If they are `reversible`, they do not depend on what has been spent.
    #[inline]
    pub(super) fn find_by_rules(
        &self,
        search: &mut Search<impl AsMut<[SearchNode]>>,
        rules: &mut Rules<'_, M, impl FnMut(Step) -> StepCost>,
        reversible: bool,
    ) -> Result<Option<Outcome>, MemoryError> {
        let found = search.in_arena(|arena| self.by_walk(arena, rules))?;
        if found.is_none() && self.options.methods == Methods::Walk {
            return Ok(None);
        }
        self.or_by_price(search, found, rules, reversible)
    }

    #[inline(always)]
    fn or_by_price(
        &self,
        search: &mut Search<impl AsMut<[SearchNode]>>,
        mut found: Option<(Range<usize>, PathEnd)>,
        rules: &mut Rules<'_, M, impl FnMut(Step) -> StepCost>,
        reversible: bool,
    ) -> Result<Option<Outcome>, MemoryError> {
        let may_be_free = self.unit.least_step == 0;
        let is_in_reach = self.distance() <= self.options.max_steps().min(4 * FAR);
        if found.is_none() && reversible && may_be_free && is_in_reach && self.has_open_goal() {
            let scope =
                Scope::new(&self.line.region, &self.ends, (self.distance() * 3 / 4).min(FAR) + 24);
            let stops = search
                .in_windows(scope, |window, arena| self.by_both_ends(window, arena, rules))?;
            found = stops.map(|stops| (stops, PathEnd::Goal));
        }
        if found.is_none() {
            let scope = self.scope(if may_be_free { 3 } else { 1 });
            found =
                search.in_windows(scope, |window, arena| self.by_price(window, arena, rules))?;
        }
        Ok(found.map(|(stops, end)| {
            let is_loaded =
                |stop: &SearchNode| self.map.is_loaded(Bounds::around(stop.unpacked().0.cell, 0));
            let is_in_doubt =
                end == PathEnd::Goal && !search.nodes()[stops.clone()].iter().all(is_loaded);
            (Found::Listed(stops), if is_in_doubt { PathEnd::Unloaded } else { end })
        }))
    }
}

impl Request<'_, AnyMap<'_>> {
    /// Finds a path on a map with links, or for a unit that the compact method cannot take.
    #[inline(never)]
    pub(super) fn find_special(
        &mut self,
        search: &mut Search<impl AsMut<[SearchNode]>>,
        rules: &mut AnyRules<'_>,
    ) -> Result<Outcome, MemoryError> {
        let (region, max_cost) = (self.line.region, self.options.max_cost);
        let suits = self.unit.is_plain() && !self.goal.has_closure() && self.least_distance == 0;
        let has_links = self.map.links().is_some() && RingLinks::suit(*self.map, &region);
        let is_long = self.options.max_cells > SHORT_SEARCH && search.has_room();
        if let Some(most) =
            max_cost.checked_sub(self.unit.spent.into()).filter(|_| suits && has_links && is_long)
        {
            self.options.max_cost = most;
            let everywhere = Scope::new(&region, &self.ends, u64::MAX);
            if let Some(stops) = search
                .in_windows(everywhere, |window, arena| self.among_links(window, arena, rules))?
            {
                return Ok((Found::Listed(stops), PathEnd::Goal));
            }
            self.options.max_cost = max_cost;
        }
        search.by_arrivals(region, &self.unit, |store| self.by_arrivals(store, rules))
    }
}

/// Writes stops from the start of some nodes on, and says how many they are. `None` if they do not fit.
#[inline]
pub(super) fn list(
    nodes: &mut [SearchNode],
    stops: impl Iterator<Item = (Hex, u64)>,
) -> Option<usize> {
    let mut len = 0;
    for (cell, spent) in stops {
        *nodes.get_mut(len)? = SearchNode::plain_stop(cell, spent);
        len += 1;
    }
    Some(len)
}

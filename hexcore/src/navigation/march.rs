//! What steers the search of a unit, for a route or for all that it can reach.

use super::course::Course;
use super::frontier::{Attempt, Guide};
use super::node::{NONE, Node};
use super::poses::Poses;
use super::search::Explored;
use super::{
    Goal, MemoryError, PathEnd, PathOptions, Reach, Route, Search, SearchNode, Step, StepCost, Unit,
};
use crate::walls::{Barriers, EdgeWalls};
use crate::{Direction, Hex, Region, Walls};

struct March<'a, W, E, F> {
    barriers: &'a Barriers<W, E>,
    unit: Unit<'a>,
    poses: Poses,
    step_cost: F,
    aim: Option<Aim<'a>>,
    /// The first and the last of the settled nodes, which are linked in their order.
    first: u32,
    last: u32,
}

/// A goal, and how near the search has come to it.
struct Aim<'a> {
    goal: Goal<'a>,
    /// The straight way to the goal's nearest cell.
    course: Course,
    least_distance: u64,
    cells_left: u64,
    /// The distance of the nearest node that was settled, and that node.
    nearest: (u64, u32),
    end: Option<PathEnd>,
}

impl<W: Walls, E: EdgeWalls, F: FnMut(Step) -> StepCost> Guide for March<'_, W, E, F> {
    const IS_CONSISTENT: bool = false;

    #[inline(always)]
    fn estimate(&self, hex: Hex) -> u64 {
        let Some(Aim { goal, course, .. }) = &self.aim else { return 0 };
        let straight = match self.unit.least_step {
            0 => 0,
            least => goal.distance(course, hex).saturating_mul(least.into()),
        };
        straight.max(goal.estimate.map_or(0, |estimate| estimate(hex))).min(1 << 60)
    }

    #[inline(always)]
    fn step_cost(&mut self, Attempt { from, to, node, spent, way }: Attempt) -> Option<u64> {
        let (direction, is_pivot) = self.poses.way(node, way);
        let step = Step { from, to, direction, is_pivot, spent };
        let is_spared = |cell: Hex| {
            let goal = self.aim.as_ref().map(|aim| &aim.goal).filter(|goal| goal.is_occupied);
            goal.is_some_and(|goal| {
                goal.cells().any(|goal| self.barriers.region().wrap(goal) == Some(cell))
            })
        };
        if !self.unit.can_take(&step, self.poses.facing(node), self.barriers, is_spared) {
            return None;
        }
        (self.step_cost)(step)
            .map(|cost| if is_pivot { cost } else { cost.max(self.unit.least_step) }.into())
    }

    #[inline]
    fn least_step(&self) -> u64 {
        if self.unit.facing.is_some() { 0 } else { self.unit.least_step.into() }
    }

    #[inline(always)]
    fn favorite(&self, hex: Hex) -> Direction {
        // With a facing, the first way is forward.
        self.aim
            .as_ref()
            .filter(|_| self.unit.facing.is_none())
            .map_or(Direction::ALL[0], |aim| aim.course.favorite(hex))
    }

    #[inline(always)]
    fn settle(&mut self, nodes: &mut [impl Node], index: u32, hex: Hex, _: u64, _: u64) -> bool {
        let Some(aim) = &mut self.aim else {
            nodes[index as usize].state_mut().next = NONE;
            *nodes
                .get_mut(self.last as usize)
                .map_or(&mut self.first, |last| &mut last.state_mut().next) = index;
            self.last = index;
            return true;
        };
        let distance = aim.goal.distance(&aim.course, hex);
        let faces_right =
            self.poses.facing(index).zip(aim.goal.facing).is_none_or(|(own, wanted)| own == wanted);
        aim.end = match distance {
            0 if faces_right => Some(PathEnd::Goal),
            1.. if distance <= aim.least_distance => Some(PathEnd::Unreachable),
            _ => (aim.cells_left == 0).then_some(PathEnd::OverBudget),
        };
        if distance < aim.nearest.0 || aim.nearest.1 == NONE || aim.end == Some(PathEnd::Goal) {
            aim.nearest = (distance, index);
        }
        aim.cells_left = aim.cells_left.saturating_sub(1);
        aim.end.is_none()
    }
}

impl Search<()> {
    /// How many nodes the routes and the reach of a unit need: [`Search::nodes_for`] the region, or six times that
    /// if it has a facing.
    #[must_use]
    pub const fn nodes_for_unit(region: Region, unit: &Unit<'_>) -> usize {
        Poses::len(region, unit.facing)
    }
}

impl<S: AsMut<[SearchNode]>> Search<S> {
    /// Finds a cheapest route for a unit, by the rules of a strategy game.
    ///
    /// It is [`Search::find_path`] with more to say: see [`Unit`], [`Goal`] and [`Step`]. `step_cost` is asked only
    /// about steps that the barriers allow, perhaps more than once, and a cost of 0 is free. If the goal cannot be
    /// reached, the route leads to the nearest cell that can. A unit off the map is a [`PathEnd::BadStart`].
    ///
    /// ```
    /// use hexcore::navigation::Step;
    /// use hexcore::walls::Barriers;
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let road = |step: Step| Some(if step.to.r == 0 { 1 } else { 3 });
    /// let route = search.find_route(&Barriers::open(MAP), Hex::ZERO, Hex::new(3, 1), road, PathOptions::new())?;
    /// assert_eq!(route.cost(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are fewer nodes than [`Search::nodes_for_unit`].
    pub fn find_route<'a>(
        &mut self,
        barriers: &Barriers<impl Walls, impl EdgeWalls>,
        unit: impl Into<Unit<'a>>,
        goal: impl Into<Goal<'a>>,
        step_cost: impl FnMut(Step) -> StepCost,
        options: PathOptions,
    ) -> Result<Route<'_>, MemoryError> {
        let (region, unit, goal) = (barriers.region(), unit.into(), goal.into());
        let mut explored = self.begin_for(region, &unit)?;
        let straight_to =
            goal.cells().min_by_key(|&cell| region.distance(unit.cell, cell)).unwrap_or(unit.cell);
        let Some(course) = Course::new(region, unit.cell, straight_to, options) else {
            return Ok(Route::to(
                explored.numbering,
                explored.epoch,
                explored.nodes,
                None,
                PathEnd::BadStart,
            ));
        };
        let depth = |cell: Hex| {
            let own = unit.cells().map(|own| region.distance(own, cell)).min().unwrap_or(u64::MAX);
            if goal.is_occupied { 0 } else { own.min(barriers.depth_in_walls(cell).into()) }
        };
        let depth = goal
            .cells()
            .map(|cell| depth(cell).saturating_sub(goal.within.into()))
            .min()
            .unwrap_or(u64::MAX);
        let aim = Aim {
            goal,
            course,
            least_distance: depth.max(options.least_distance),
            cells_left: options.max_cells,
            nearest: (u64::MAX, NONE),
            end: None,
        };
        let mut march = March {
            barriers,
            unit,
            poses: explored.numbering,
            step_cost,
            aim: Some(aim),
            first: NONE,
            last: NONE,
        };
        let is_cut_short = explored.run(
            [course.start.cell],
            march.estimate(course.start.cell),
            options.max_cost,
            &mut march,
        );
        let ran_out = if is_cut_short { PathEnd::OverBudget } else { PathEnd::Unreachable };
        let (last, end) = march
            .aim
            .map_or((None, ran_out), |aim| (Some(aim.nearest.1), aim.end.unwrap_or(ran_out)));
        Ok(Route::to(explored.numbering, explored.epoch, explored.nodes, last, end))
    }

    /// All that a unit can reach for at most `budget`, by the rules of [`Search::find_route`].
    ///
    /// ```
    /// use hexcore::walls::Barriers;
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let reach = search.reach(&Barriers::open(MAP), Hex::ZERO, 4, |_| Some(2))?;
    /// assert_eq!(reach.iter().count(), 19);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are fewer nodes than [`Search::nodes_for_unit`].
    pub fn reach<'a>(
        &mut self,
        barriers: &Barriers<impl Walls, impl EdgeWalls>,
        unit: impl Into<Unit<'a>>,
        budget: u64,
        step_cost: impl FnMut(Step) -> StepCost,
    ) -> Result<Reach<'_>, MemoryError> {
        let unit = unit.into();
        let mut explored = self.begin_for(barriers.region(), &unit)?;
        let mut march = March {
            barriers,
            unit,
            poses: explored.numbering,
            step_cost,
            aim: None,
            first: NONE,
            last: NONE,
        };
        explored.run([unit.cell], 0, budget, &mut march);
        Ok(Reach { explored, first: march.first })
    }

    fn begin_for(
        &mut self,
        region: Region,
        unit: &Unit<'_>,
    ) -> Result<Explored<'_, Poses>, MemoryError> {
        self.begin_in(Search::nodes_for_unit(region, unit), || Poses::new(region, unit.facing))
    }
}

//! The two entrances to a path search, and what they share.

use super::guide::{Estimated, GoalGuide, OneCell, Progress, Target};
use super::straight_line::StraightLine;
use super::unloaded::Doubt;
use super::{Goal, Path, PathEnd, PathOptions};
use crate::navigation::search::frontier::{Attempt, Guide, Numbering};
use crate::navigation::search::rules::Rules;
use crate::navigation::search::{Explored, Search, SearchNode, Step, StepCost, Unit};
use crate::{Direction, Hex, MemoryError, Navigable};

impl<S: AsMut<[SearchNode]>> Search<S> {
    /// Finds a cheapest path from `start` to `goal`.
    ///
    /// `step_cost(from, to)` is asked only about steps that the map allows, perhaps more than once. A cost of 0 is free.
    /// The start counts as open, even if it is a wall.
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
    /// If there are fewer nodes than [`Search::nodes_for`] the region, and than [`Search::nodes_for_budget`] the
    /// lesser of the two budgets in the options.
    #[doc(alias = "a_star", alias = "astar")]
    pub fn find_path(
        &mut self,
        map: impl Navigable,
        start: Hex,
        goal: Hex,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
        options: PathOptions,
    ) -> Result<Path<&[SearchNode]>, MemoryError> {
        self.find_plain(
            &map,
            start.into(),
            goal.into(),
            OneCell,
            |step| step_cost(step.from, step.to),
            options,
        )
    }

    /// [`Search::find_path`] with more to say: see [`Unit`], [`Goal`] and [`Step`].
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
    /// As [`Search::find_path`]. A unit with a facing needs six times as many nodes.
    pub fn find_route<'a>(
        &mut self,
        map: impl Navigable,
        unit: impl Into<Unit<'a>>,
        goal: impl Into<Goal<'a>>,
        step_cost: impl FnMut(Step) -> StepCost,
        options: PathOptions,
    ) -> Result<Path<&[SearchNode]>, MemoryError> {
        let (unit, goal) = (unit.into(), goal.into());
        if unit.is_plain() && goal.is_plain() {
            return self.find_plain(&map, unit, goal, OneCell, step_cost, options);
        }
        let mut explored = self.begin(map.region(), &unit, options.max_steps())?;
        let (poses, mut rules) = (explored.poses, rules(&map, unit, &goal, step_cost, options));
        let request = Request { map: &map, unit: rules.unit, goal: &goal, options };
        let found = request
            .run(&mut explored, poses, (&goal, &poses), |attempt| rules.cost(&poses, attempt))?;
        Ok(path(explored, found))
    }

    /// [`Search::find_path`], steered as by [`Goal::with_estimate`] but without a call through a pointer.
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    pub fn find_path_by_estimate(
        &mut self,
        map: impl Navigable,
        [start, goal]: [Hex; 2],
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
        estimate: impl Fn(Hex) -> u64,
        options: PathOptions,
    ) -> Result<Path<&[SearchNode]>, MemoryError> {
        self.find_plain(
            &map,
            start.into(),
            goal.into(),
            Estimated(estimate),
            |step| step_cost(step.from, step.to),
            options,
        )
    }

    #[inline]
    fn find_plain(
        &mut self,
        map: &impl Navigable,
        unit: Unit<'_>,
        goal: Goal<'_>,
        target: impl Target,
        step_cost: impl FnMut(Step) -> StepCost,
        options: PathOptions,
    ) -> Result<Path<&[SearchNode]>, MemoryError> {
        let mut explored = self.begin(map.region(), &unit, options.max_steps())?;
        let (table, mut rules) =
            (explored.poses.cells, rules(map, unit, &goal, step_cost, options));
        let request = Request { map, unit: rules.unit, goal: &goal, options };
        let found = request.run(
            &mut explored,
            table,
            target,
            #[inline(always)]
            |attempt| rules.plain_cost(attempt),
        )?;
        Ok(path(explored, found))
    }
}

fn rules<'a, M, F>(
    map: &'a M,
    unit: Unit<'a>,
    goal: &'a Goal<'_>,
    step_cost: F,
    options: PathOptions,
) -> Rules<'a, M, F> {
    let unit = unit.with_least_step(unit.least_step.max(options.least_step.unwrap_or(0)));
    Rules { map, unit, occupied: if goal.is_occupied { goal.cells() } else { &[] }, step_cost }
}

fn path(
    Explored { poses, epoch, nodes, .. }: Explored<'_>,
    (last, end): (Option<u32>, PathEnd),
) -> Path<&[SearchNode]> {
    match last {
        Some(last) => Path::ending_at(last, poses, epoch, nodes, end),
        None => Path::standing(None, end, |_, _| &[][..]),
    }
}

/// What is asked of one search.
struct Request<'a, M> {
    map: &'a M,
    unit: Unit<'a>,
    goal: &'a Goal<'a>,
    options: PathOptions,
}

impl<M: Navigable> Request<'_, M> {
    /// Searches, and gives the last node of the path, if it has any, and why it ends there.
    #[inline]
    fn run(
        &self,
        explored: &mut Explored<'_>,
        mut numbering: impl Numbering<Node = SearchNode>,
        target: impl Target,
        mut step_cost: impl FnMut(Attempt) -> Option<u64>,
    ) -> Result<(Option<u32>, PathEnd), MemoryError> {
        let (&Self { map, unit, goal, options }, region) = (self, self.map.region());
        let mut doubt = Doubt::new(map, &unit);
        let nearest =
            goal.cells().iter().copied().min_by_key(|&cell| region.distance(unit.cell, cell));
        let Some(line) = StraightLine::new(region, unit.cell, nearest.unwrap_or(unit.cell)) else {
            return Ok((None, doubt.bad_start()));
        };
        let mut progress = Progress::new(line, options, unit.least_step);
        progress.least_distance = self.least_distance();

        let mut guide: GoalGuide<_, _> = GoalGuide {
            progress: &mut progress,
            target,
            step_cost: |attempt: Attempt| step_cost(attempt).inspect(|_| doubt.enter(attempt.to)),
            cells_to_pause: 0,
        };
        let mut frontier = explored.frontier(guide.estimate(line.start.cell));
        frontier.add_start(&mut numbering, explored.nodes, line.start.cell);
        explored.run(&mut frontier, numbering, options.max_cost, &mut guide)?;

        let (_, last) = progress.nearest;
        if unit.facing.is_none() {
            straighten(explored, &line, last, step_cost);
        }
        Ok((Some(last), doubt.settle(progress.end(&frontier), explored, last, goal)))
    }

    /// How near the goal a path can come, going by the walls around it alone. It looks 64 cells far.
    fn least_distance(&self) -> u64 {
        let (&Self { map, unit, goal, .. }, region) = (self, self.map.region());
        let is_open = |hex: Hex| region.wrap(hex).is_some_and(|cell| !map.is_solid_within(cell));
        let depth = |&cell: &Hex| {
            let to_unit = unit.cells().map(|own| region.distance(own, cell)).fold(64, u64::min);
            (0..to_unit)
                .find(|&radius| goal.is_occupied || cell.ring(radius as u32).any(is_open))
                .unwrap_or(to_unit)
        };
        goal.cells()
            .iter()
            .map(depth)
            .min()
            .map_or(u64::MAX, |depth| depth.saturating_sub(goal.within.into()))
    }
}

/// The search kept the first of the equally cheap ways to each cell. Along the path, this takes those nearest the line.
fn straighten(
    Explored { poses, epoch, nodes, .. }: &mut Explored<'_>,
    line: &StraightLine,
    last: u32,
    mut step_cost: impl FnMut(Attempt) -> Option<u64>,
) {
    let (stray, mut here) = (|hex: Hex| line.stray(hex).unsigned_abs(), last);
    while let Some(mut before) = poses.before(nodes, here) {
        let (to, cost) = (poses.cell(here), epoch.cost(&nodes[here as usize]));
        let mut least = stray(poses.cell(before));
        for back in Direction::ALL {
            let Some((from, node)) =
                poses.cells.look_up(to + back).filter(|&(from, _)| stray(from) < least)
            else {
                continue;
            };
            // A node that was not reached seems to cost more than any that was.
            let (spent, way) = (epoch.cost(&nodes[node as usize]), back.opposite().index());
            if spent < cost
                && step_cost(Attempt { from, to, node, spent, way }) == Some(cost - spent)
            {
                epoch.record(&mut nodes[here as usize], cost, back.index() as u32);
                (before, least) = (node, stray(from));
            }
        }
        here = before;
    }
}

//! A\*.

use core::fmt;
use core::iter::FusedIterator;

use super::node::NONE;
use super::numbering::Numbering;
use super::search::{Explored, Guide};
use super::{MemoryError, Search, SearchNode, StepCost};
use crate::grid::Sextant;
use crate::{Direction, Hex, Region};

/// The budgets of a path search. By default there are none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathOptions {
    max_cost: u64,
    max_cells: u64,
    least_distance: u64,
}

impl PathOptions {
    /// No budgets.
    #[must_use]
    pub const fn new() -> Self {
        Self { max_cost: u64::MAX, max_cells: u64::MAX, least_distance: 0 }
    }

    /// Takes no path that costs more than this. If the goal does, the path ends as near it as this allows.
    #[must_use]
    pub const fn with_max_cost(mut self, cost: u64) -> Self {
        self.max_cost = cost;
        self
    }

    /// Gives up after looking around this many cells, which bounds the time.
    #[must_use]
    pub const fn with_max_cells(mut self, cells: u64) -> Self {
        self.max_cells = cells;
        self
    }

    /// Says that no path can come nearer the goal than this many steps, as when the goal lies in a wall.
    ///
    /// The search then ends as [`PathEnd::Unreachable`] once it is that near, and does not try the whole map first.
    #[must_use]
    pub const fn with_least_distance(mut self, steps: u64) -> Self {
        if steps > self.least_distance {
            self.least_distance = steps;
        }
        self
    }
}

impl Default for PathOptions {
    fn default() -> Self {
        Self::new()
    }
}

/// Why a path search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PathEnd {
    /// It reached the goal.
    Goal,
    /// There is no way to the goal: it is enclosed, a wall, or off the map.
    Unreachable,
    /// A budget ran out first.
    OverBudget,
    /// The start is off the map or in a wall. The path has no cells.
    BadStart,
}

/// A cheapest path to the goal or, failing that, to the cell nearest the goal that the search reached.
#[derive(Clone)]
pub struct Path<'a> {
    cells: PathCells<'a>,
    end: PathEnd,
    cost: u64,
}

impl<'a> Path<'a> {
    /// Why the search ended.
    #[must_use]
    pub const fn end(&self) -> PathEnd {
        self.end
    }

    /// Whether it leads all the way to the goal.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        self.end == PathEnd::Goal
    }

    /// The sum of its steps' costs.
    #[must_use]
    pub const fn cost(&self) -> u64 {
        self.cost
    }

    /// The number of its steps, which is one less than that of its cells.
    #[must_use]
    pub const fn steps(&self) -> usize {
        self.cells.left.saturating_sub(1)
    }

    /// Its cells from the start on, both ends included.
    pub fn cells(&self) -> PathCells<'a> {
        self.cells.clone()
    }
}

impl<'a> IntoIterator for Path<'a> {
    type Item = Hex;
    type IntoIter = PathCells<'a>;
    fn into_iter(self) -> PathCells<'a> {
        self.cells
    }
}

impl fmt::Debug for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Path")
            .field("end", &self.end)
            .field("cost", &self.cost)
            .field("cells", &self.cells)
            .finish()
    }
}

/// The cells of a [`Path`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct PathCells<'a> {
    numbering: Numbering,
    nodes: &'a [SearchNode],
    index: u32,
    left: usize,
}

impl Iterator for PathCells<'_> {
    type Item = Hex;

    fn next(&mut self) -> Option<Hex> {
        self.left = self.left.checked_sub(1)?;
        let hex = self.numbering.hex_at(self.index);
        self.index = self.nodes.get(self.index as usize)?.next;
        Some(hex)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for PathCells<'_> {}
impl FusedIterator for PathCells<'_> {}

impl fmt::Debug for PathCells<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

struct Toward<F> {
    region: Region,
    start: Hex,
    goal: Hex,
    /// The straight line from the start to the goal.
    line: (i64, i64),
    /// The two directions that the line lies between.
    ways: [Direction; 2],
    /// How far a step in each of them moves to the side of the line.
    drifts: [i64; 2],
    step_cost: F,
    options: PathOptions,
    cells_left: u64,
    is_over_budget: bool,
    /// The settled cell that is nearest the goal, and its distance.
    nearest: (u64, Hex),
}

impl<F> Toward<F> {
    /// How far a cell lies to the side of the line, in no particular unit.
    #[inline]
    fn side(&self, hex: Hex) -> i64 {
        side_of(self.line, self.region.shift(self.start, hex))
    }

    fn stray(&self, hex: Hex) -> u64 {
        self.side(hex).unsigned_abs()
    }
}

#[inline]
fn side_of(line: (i64, i64), (q, r): (i64, i64)) -> i64 {
    q.wrapping_mul(line.1).wrapping_sub(r.wrapping_mul(line.0))
}

impl<F: FnMut(Hex, Hex) -> StepCost> Guide for Toward<F> {
    #[inline]
    fn estimate(&self, hex: Hex) -> u64 {
        self.region.distance(hex, self.goal)
    }

    #[inline]
    fn step_cost(&mut self, from: Hex, to: Hex) -> StepCost {
        (self.step_cost)(from, to)
    }

    #[inline]
    fn favorite(&self, hex: Hex) -> Direction {
        let (side, [first, second]) = (self.side(hex), self.drifts);
        self.ways[usize::from(
            side.wrapping_add(second).unsigned_abs() < side.wrapping_add(first).unsigned_abs(),
        )]
    }

    #[inline]
    fn settle(&mut self, _: &mut [SearchNode], _: u32, hex: Hex, cost: u64, estimate: u64) -> bool {
        if estimate < self.nearest.0 {
            self.nearest = (estimate, hex);
        }
        // Keys never fall, so no later cell within the budget can be nearer the goal than this.
        let nearest_to_come = (cost + estimate).saturating_sub(self.options.max_cost);
        self.is_over_budget = self.cells_left == 0 || nearest_to_come >= self.nearest.0;
        self.cells_left = self.cells_left.saturating_sub(1);
        estimate > self.options.least_distance && !self.is_over_budget
    }
}

impl<S: AsMut<[SearchNode]>> Search<S> {
    /// Finds a cheapest path from `start` to `goal` within `region`, which may wrap.
    ///
    /// `step_cost(from, to)` is asked only about adjacent cells of the region, perhaps more than once. It is all
    /// that the search knows of walls, so a start in one is like any other.
    ///
    /// Among equally cheap paths it takes one near the straight line. If the start is the goal, the path
    /// is that one cell. A goal outside the region is unreachable, and a start outside it is
    /// [`PathEnd::BadStart`]. The search always ends: at worst it visits each cell once.
    ///
    /// # Errors
    /// If there are fewer nodes than [`Search::nodes_for`] the region.
    pub fn find_path(
        &mut self,
        region: Region,
        start: Hex,
        goal: Hex,
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
        options: PathOptions,
    ) -> Result<Path<'_>, MemoryError> {
        let mut explored = self.begin(region)?;
        let Some(start) = region.wrap(start) else {
            let cells =
                PathCells { numbering: explored.numbering, nodes: &[], index: NONE, left: 0 };
            return Ok(Path { cells, end: PathEnd::BadStart, cost: 0 });
        };
        let goal = region.wrap(goal).unwrap_or(goal);
        let line = region.shift(start, goal);
        let way = Sextant::of(line.0, line.1).direction;
        let ways = [way, way.rotated(1)];
        let mut guide = Toward {
            region,
            start,
            goal,
            line,
            ways,
            drifts: ways.map(|way| side_of(line, (way.step().q.into(), way.step().r.into()))),
            step_cost,
            cells_left: options.max_cells,
            is_over_budget: false,
            options,
            nearest: (u64::MAX, start),
        };
        let is_cut_short =
            explored.run([start], guide.estimate(start), options.max_cost, &mut guide);
        let end = match guide.nearest.0 {
            0 => PathEnd::Goal,
            nearest if nearest <= options.least_distance => PathEnd::Unreachable,
            _ if is_cut_short || guide.is_over_budget => PathEnd::OverBudget,
            _ => PathEnd::Unreachable,
        };
        Ok(trace_back(explored, guide, end))
    }
}

/// Walks from the nearest cell back to the start, and links the nodes forward on the way.
fn trace_back<F: FnMut(Hex, Hex) -> StepCost>(
    explored: Explored<'_>,
    mut guide: Toward<F>,
    end: PathEnd,
) -> Path<'_> {
    let (numbering, region) = (explored.numbering, explored.numbering.region);
    let total = explored.reached(guide.nearest.1).map_or(0, |(_, cost)| cost);
    let (mut cell, mut index, mut left) = (Some(guide.nearest.1), NONE, 0);
    while let Some((hex, (here, cost))) = cell.and_then(|hex| Some((hex, explored.reached(hex)?))) {
        let node = &mut explored.nodes[here as usize];
        (node.next, index, left) = (index, here, left + 1);
        cell = node.way_back().and_then(|way| region.neighbor(hex, way));
        // The search kept the first of the equally cheap ways here. Prefer one nearer the line.
        for other in Direction::ALL.into_iter().filter_map(|way| region.neighbor(hex, way)) {
            let is_nearer = cell.is_some_and(|best| guide.stray(other) < guide.stray(best));
            let before = is_nearer.then(|| explored.reached(other)).flatten();
            let Some((_, before)) = before.filter(|&(_, before)| before < cost) else { continue };
            if guide
                .step_cost(other, hex)
                .is_some_and(|step| before + u64::from(step.max(1)) == cost)
            {
                cell = Some(other);
            }
        }
    }
    Path { cells: PathCells { numbering, nodes: explored.nodes, index, left }, end, cost: total }
}

//! A\*.

use core::fmt;
use core::iter::FusedIterator;

use super::course::{Course, Guided, PathEnd, PathOptions, Toward};
use super::frontier::Guide;
use super::hashed::PathNode;
use super::node::NONE;
use super::search::Explored;
use super::table::Table;
use super::{MemoryError, Search, SearchNode, StepCost};
use crate::{Direction, Hex, Region};

/// A cheapest path to the goal or, failing that, to the cell nearest the goal that the search reached.
#[derive(Clone)]
pub struct Path<'a> {
    cells: PathCells<'a>,
    end: PathEnd,
    cost: u64,
}

impl<'a> Path<'a> {
    pub(super) const BAD_START: Self =
        Self::new(Linked::Hashed(&[]), NONE, 0, PathEnd::BadStart, 0);

    /// The `len` cells from the node `first` on.
    pub(super) const fn new(
        nodes: Linked<'a>,
        first: u32,
        len: usize,
        end: PathEnd,
        cost: u64,
    ) -> Self {
        Self { cells: PathCells { nodes, index: first, left: len }, end, cost }
    }

    /// Why the search ended.
    #[must_use]
    pub const fn end(&self) -> PathEnd {
        self.end
    }

    /// The same path with another reason, for a caller that knows more of the map than the search does.
    #[must_use]
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    pub const fn with_end(mut self, end: PathEnd) -> Self {
        self.end = end;
        self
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
    ///
    /// ```
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let path = search.find_path(MAP, Hex::ZERO, Hex::new(2, 0), |_, _| Some(1), PathOptions::new())?;
    /// assert!(path.cells().eq([0, 1, 2].map(|q| Hex::new(q, 0))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    nodes: Linked<'a>,
    index: u32,
    left: usize,
}

/// The nodes in which each cell of a path is linked to the next.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is no allocator to box it")]
pub(super) enum Linked<'a> {
    Table(Table, &'a [SearchNode]),
    Hashed(&'a [PathNode]),
}

impl Iterator for PathCells<'_> {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        self.left = self.left.checked_sub(1)?;
        let at = self.index as usize;
        let (hex, next) = match &self.nodes {
            Linked::Table(table, nodes) => (table.cell(self.index), nodes.get(at)?.next),
            Linked::Hashed(nodes) => nodes.get(at).map(|node| (node.cell, node.state.next))?,
        };
        self.index = next;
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
        region: Region,
        start: Hex,
        goal: Hex,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
        options: PathOptions,
    ) -> Result<Path<'_>, MemoryError> {
        let mut explored = self.begin(region, start, options.max_steps())?;
        let Some(mut course) = Course::new(region, start, goal, options) else {
            return Ok(Path::BAD_START);
        };
        let (start, least) = (course.start.cell, course.distance(course.start.cell));
        let mut guide: Toward<_> =
            Toward { course: &mut course, step_cost: &mut step_cost, cells_to_pause: 0 };
        let is_cut_short = explored.run([start], least, options.max_cost, &mut guide);
        Ok(trace_back(explored, &course, step_cost, course.end(is_cut_short)))
    }

    /// [`Search::find_path`], steered by an estimate of the cost from each cell to the goal. It must give the same each time.
    ///
    /// The path is the cheapest if the estimate is 0 at the goal, and no step lowers it by more than the step costs. With any
    /// other it is still a true path.
    ///
    /// # Errors
    /// As [`Search::find_path`].
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    pub fn find_path_by_estimate(
        &mut self,
        region: Region,
        start: Hex,
        goal: Hex,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
        estimate: impl Fn(Hex) -> u64,
        options: PathOptions,
    ) -> Result<Path<'_>, MemoryError> {
        let mut explored = self.begin(region, start, options.max_steps())?;
        let Some(mut course) = Course::new(region, start, goal, options) else {
            return Ok(Path::BAD_START);
        };
        let start = course.start.cell;
        let toward = Toward { course: &mut course, step_cost: &mut step_cost, cells_to_pause: 0 };
        let mut guide = Guided { toward, estimate };
        let is_cut_short =
            explored.run([start], guide.estimate(start), options.max_cost, &mut guide);
        Ok(trace_back(explored, &course, step_cost, course.end(is_cut_short)))
    }
}

/// Walks from the nearest cell back to the start, and links the nodes forward on the way.
fn trace_back<'a>(
    explored: Explored<'a>,
    course: &Course,
    mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    end: PathEnd,
) -> Path<'a> {
    let stray = |hex: Hex| course.side(hex).unsigned_abs();
    let (numbering, region) = (explored.numbering, explored.numbering.region);
    let total = explored.reached(course.nearest.1).map_or(0, |(_, cost)| cost);
    let (mut cell, mut index, mut left) = (Some(course.nearest.1), NONE, 0);
    while let Some((hex, (here, cost))) = cell.and_then(|hex| Some((hex, explored.reached(hex)?))) {
        let node = &mut explored.nodes[here as usize];
        (node.next, index, left) = (index, here, left + 1);
        cell = node.way_back().and_then(|way| region.neighbor(hex, way));
        // The search kept the first of the equally cheap ways here. Prefer one nearer the line.
        for other in Direction::ALL.into_iter().filter_map(|way| region.neighbor(hex, way)) {
            let is_nearer = cell.is_some_and(|best| stray(other) < stray(best));
            let before = is_nearer.then(|| explored.reached(other)).flatten();
            let Some((_, before)) = before.filter(|&(_, before)| before < cost) else { continue };
            if step_cost(other, hex).is_some_and(|step| before + u64::from(step.max(1)) == cost) {
                cell = Some(other);
            }
        }
    }
    Path::new(Linked::Table(numbering, explored.nodes), index, left, end, total)
}

//! What steers a search toward one goal, and when it ends.

use super::frontier::{Attempt, Guide, StepCost};
use super::node::Node;
use crate::grid::{Anchor, Sextant};
use crate::{Direction, Hex, Region, Wrap};

/// The budgets of a path search. By default there are none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathOptions {
    pub(super) max_cost: u64,
    pub(super) max_cells: u64,
    pub(super) least_distance: u64,
}

impl PathOptions {
    /// No budgets.
    #[must_use]
    pub const fn new() -> Self {
        Self { max_cost: u64::MAX, max_cells: u64::MAX, least_distance: 0 }
    }

    /// Takes no path that costs more than this. If the goal does, the path ends as near it as this allows.
    ///
    /// ```
    /// use hexcore::{Hex, PathEnd, PathOptions, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let options = PathOptions::new().with_max_cost(3);
    /// let path = search.find_path(MAP, Hex::ZERO, Hex::new(5, 0), |_, _| Some(1), options)?;
    /// assert_eq!((path.end(), path.steps()), (PathEnd::OverBudget, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    pub const fn with_least_distance(mut self, steps: u64) -> Self {
        if steps > self.least_distance {
            self.least_distance = steps;
        }
        self
    }
}

impl PathOptions {
    /// The most steps from the start that a search within these budgets can go.
    #[must_use]
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    pub const fn max_steps(&self) -> u64 {
        if self.max_cost < self.max_cells { self.max_cost } else { self.max_cells }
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
    /// The answer depends on cells of an endless map that are [not loaded](crate::Walls::is_loaded). The path is the best
    /// that was found. If such cells count as open, it may lead through them to the goal.
    Unloaded,
}

/// A start and a goal, and how far a search between them has come.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub(super) region: Region,
    pub(super) start: Anchor,
    goal: Anchor,
    /// The straight line from the start to the goal.
    line: (i64, i64),
    /// The two directions that the line lies between.
    ways: [Direction; 2],
    /// How far a step in each of them moves to the side of the line.
    drifts: [i64; 2],
    /// Whether the region is so small, and the goal so near it, that distances and sides fit 32 bits.
    is_narrow: bool,
    pub(super) options: PathOptions,
    cells_left: u64,
    is_over_budget: bool,
    /// The settled cell that is nearest the goal, and its distance.
    pub(super) nearest: (u64, Hex),
}

impl Course {
    /// `None` if the start is off the map.
    #[inline]
    pub(super) fn new(region: Region, start: Hex, goal: Hex, options: PathOptions) -> Option<Self> {
        let (start, goal) = (region.wrap(start)?, region.wrap(goal).unwrap_or(goal));
        let line = region.shift(start, goal);
        let way = Sextant::of(line.0, line.1).direction;
        let ways = [way, way.rotated(1)];
        let spans = u64::from(region.bounds().width() | region.bounds().height())
            | line.0.unsigned_abs()
            | line.1.unsigned_abs();
        Some(Self {
            region,
            start: Anchor::new(&region, start, goal),
            goal: Anchor::new(&region, goal, start),
            line,
            ways,
            drifts: ways.map(|way| side_of(line, (way.step().q.into(), way.step().r.into()))),
            is_narrow: region.wrapping() == Wrap::None && spans < 1 << 14,
            options,
            cells_left: options.max_cells,
            is_over_budget: false,
            nearest: (u64::MAX, start),
        })
    }

    #[inline(always)]
    pub(super) fn distance(&self, hex: Hex) -> u64 {
        if self.is_narrow {
            let Hex { q, r } = self.goal.cell - hex;
            return ((q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2).into();
        }
        self.goal.shift_to(&self.region, hex).1
    }

    /// How far a cell lies to the side of the line, in no particular unit.
    #[inline(always)]
    pub(super) fn side(&self, hex: Hex) -> i64 {
        if self.is_narrow {
            let Hex { q, r } = hex - self.start.cell;
            return (q * self.line.1 as i32 - r * self.line.0 as i32).into();
        }
        side_of(self.line, self.start.shift_to(&self.region, hex).0)
    }

    /// Of the two directions that lead toward the goal, the one that keeps nearer the line.
    #[inline(always)]
    pub(super) fn favorite(&self, hex: Hex) -> Direction {
        let (side, [first, second]) = (self.side(hex), self.drifts);
        self.ways[usize::from(
            side.wrapping_add(second).unsigned_abs() < side.wrapping_add(first).unsigned_abs(),
        )]
    }

    /// Notes a settled cell, and returns whether to go on.
    #[inline(always)]
    fn visit(&mut self, hex: Hex, distance: u64, nearest_to_come: u64) -> bool {
        if distance < self.nearest.0 {
            self.nearest = (distance, hex);
        }
        if self.cells_left == 0 || nearest_to_come >= self.nearest.0 {
            self.is_over_budget = true;
            return false;
        }
        self.cells_left -= 1;
        distance > self.options.least_distance
    }

    pub(super) const fn end(&self, is_cut_short: bool) -> PathEnd {
        match self.nearest.0 {
            0 => PathEnd::Goal,
            nearest if nearest <= self.options.least_distance => PathEnd::Unreachable,
            _ if is_cut_short || self.is_over_budget => PathEnd::OverBudget,
            _ => PathEnd::Unreachable,
        }
    }
}

#[inline]
fn side_of(line: (i64, i64), (q, r): (i64, i64)) -> i64 {
    q.wrapping_mul(line.1).wrapping_sub(r.wrapping_mul(line.0))
}

/// Follows a course. If it `PAUSES`, it does so after `cells_to_pause` more cells.
pub(super) struct Toward<'a, F, const PAUSES: bool = false> {
    pub(super) course: &'a mut Course,
    pub(super) step_cost: F,
    pub(super) cells_to_pause: u32,
}

impl<F: FnMut(Hex, Hex) -> StepCost, const PAUSES: bool> Guide for Toward<'_, F, PAUSES> {
    #[inline(always)]
    fn estimate(&self, hex: Hex) -> u64 {
        self.course.distance(hex)
    }

    #[inline(always)]
    fn step_cost(&mut self, step: Attempt) -> Option<u64> {
        (self.step_cost)(step.from, step.to).map(|cost| cost.max(1).into())
    }

    #[inline(always)]
    fn favorite(&self, hex: Hex) -> Direction {
        self.course.favorite(hex)
    }

    #[inline(always)]
    fn settle(&mut self, _: &mut [impl Node], _: u32, hex: Hex, cost: u64, estimate: u64) -> bool {
        self.cells_to_pause -= u32::from(PAUSES);
        // Keys never fall, so no later cell within the budget can be nearer the goal than this.
        let nearest_to_come = (cost + estimate).saturating_sub(self.course.options.max_cost);
        self.course.visit(hex, estimate, nearest_to_come)
    }

    #[inline]
    fn is_paused(&self) -> bool {
        PAUSES && self.cells_to_pause == 0
    }
}

/// Follows a course by the caller's estimate, or by the distance where that is more.
pub(super) struct Guided<'a, F, E> {
    pub(super) toward: Toward<'a, F>,
    pub(super) estimate: E,
}

impl<F: FnMut(Hex, Hex) -> StepCost, E: Fn(Hex) -> u64> Guide for Guided<'_, F, E> {
    const IS_CONSISTENT: bool = false;

    #[inline(always)]
    fn estimate(&self, hex: Hex) -> u64 {
        (self.estimate)(hex).min(1 << 60).max(self.toward.estimate(hex))
    }

    #[inline(always)]
    fn step_cost(&mut self, step: Attempt) -> Option<u64> {
        self.toward.step_cost(step)
    }

    #[inline(always)]
    fn favorite(&self, hex: Hex) -> Direction {
        self.toward.favorite(hex)
    }

    #[inline(always)]
    fn settle(&mut self, _: &mut [impl Node], _: u32, hex: Hex, _: u64, _: u64) -> bool {
        let distance = self.toward.estimate(hex);
        self.toward.course.visit(hex, distance, 0)
    }
}

//! What steers a search toward one goal, and when it ends.

use super::frontier::{Attempt, Guide, StepCost};
use super::node::Node;
use crate::grid::Sextant;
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

impl PathOptions {
    /// The most steps from the start that a search within these budgets can go.
    #[must_use]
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
    pub(super) start: Hex,
    goal: Hex,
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
            start,
            goal,
            line,
            ways,
            drifts: ways.map(|way| side_of(line, (way.step().q.into(), way.step().r.into()))),
            // Where 64 bits cost no more, there is no need to ask.
            is_narrow: usize::BITS < 64 && region.wrapping() == Wrap::None && spans < 1 << 14,
            options,
            cells_left: options.max_cells,
            is_over_budget: false,
            nearest: (u64::MAX, start),
        })
    }

    #[inline]
    const fn is_narrow(&self) -> bool {
        usize::BITS < 64 && self.is_narrow
    }

    #[inline]
    pub(super) fn distance(&self, hex: Hex) -> u64 {
        if self.is_narrow() {
            let Hex { q, r } = self.goal - hex;
            return ((q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2).into();
        }
        self.region.distance(hex, self.goal)
    }

    /// How far a cell lies to the side of the line, in no particular unit.
    #[inline]
    pub(super) fn side(&self, hex: Hex) -> i64 {
        if self.is_narrow() {
            let Hex { q, r } = hex - self.start;
            return (q * self.line.1 as i32 - r * self.line.0 as i32).into();
        }
        side_of(self.line, self.region.shift(self.start, hex))
    }

    /// Of the two directions that lead toward the goal, the one that keeps nearer the line.
    #[inline]
    pub(super) fn favorite(&self, hex: Hex) -> Direction {
        let (side, [first, second]) = (self.side(hex), self.drifts);
        self.ways[usize::from(
            side.wrapping_add(second).unsigned_abs() < side.wrapping_add(first).unsigned_abs(),
        )]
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

/// Follows a course, and pauses after so many cells if `cells_to_pause` is set.
pub(super) struct Toward<'a, F> {
    pub(super) course: &'a mut Course,
    pub(super) step_cost: F,
    pub(super) cells_to_pause: Option<u32>,
}

impl<F: FnMut(Hex, Hex) -> StepCost> Guide for Toward<'_, F> {
    #[inline]
    fn estimate(&self, hex: Hex) -> u64 {
        self.course.distance(hex)
    }

    #[inline]
    fn step_cost(&mut self, step: Attempt) -> Option<u64> {
        (self.step_cost)(step.from, step.to).map(|cost| cost.max(1).into())
    }

    #[inline]
    fn favorite(&self, hex: Hex) -> Direction {
        self.course.favorite(hex)
    }

    #[inline]
    fn settle(&mut self, _: &mut [impl Node], _: u32, hex: Hex, cost: u64, estimate: u64) -> bool {
        let course = &mut *self.course;
        if estimate < course.nearest.0 {
            course.nearest = (estimate, hex);
        }
        // Keys never fall, so no later cell within the budget can be nearer the goal than this.
        let nearest_to_come = (cost + estimate).saturating_sub(course.options.max_cost);
        course.is_over_budget = course.cells_left == 0 || nearest_to_come >= course.nearest.0;
        course.cells_left = course.cells_left.saturating_sub(1);
        self.cells_to_pause = self.cells_to_pause.map(|cells| cells - 1);
        estimate > course.options.least_distance && !course.is_over_budget
    }

    #[inline]
    fn is_paused(&self) -> bool {
        self.cells_to_pause == Some(0)
    }
}

//! What steers a search toward a goal, and says when it ends.

use super::straight_line::StraightLine;
use super::{PathEnd, PathOptions};
use crate::navigation::search::compact::frontier::{Attempt, Guide};
use crate::navigation::search::node::{NONE, Node};
use crate::{Direction, Hex};

/// Where a path may end. By default that is the goal of the straight line, with any facing.
pub(super) trait Target {
    /// Whether it has no estimate of its own, and the unit no facing.
    const IS_PLAIN: bool = false;

    /// A lower bound on the steps from a cell to one where the path may end.
    #[inline(always)]
    fn least_steps(&self, line: &StraightLine, hex: Hex) -> u64 {
        line.distance(hex)
    }

    /// How far the unit is from there, at a node and its cell.
    #[inline(always)]
    fn distance(&self, line: &StraightLine, _node: u32, hex: Hex) -> u64 {
        line.distance(hex)
    }

    /// The caller's estimate of the cost from a cell to there, of at most 2⁶⁰.
    #[inline(always)]
    fn estimate(&self, _: Hex) -> u64 {
        0
    }

    /// Whether the path may end at a node whose distance is 0.
    #[inline(always)]
    fn accepts(&self, _: &StraightLine, _node: u32) -> bool {
        true
    }

    #[inline(always)]
    fn has_facing(&self) -> bool {
        false
    }
}

pub(super) struct OneCell;

impl Target for OneCell {
    const IS_PLAIN: bool = true;
}

/// How far a search has come.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub(super) line: StraightLine,
    pub(super) max_cost: u64,
    /// No step to another cell costs less.
    pub(super) least_step: u32,
    /// No path can come nearer the goal than this, as when that lies in a wall. So the search ends once it is that near.
    pub(super) least_distance: u64,
    cells_left: u64,
    /// The distance of the settled node that is nearest the goal, and that node.
    pub(super) nearest: (u64, u32),
    end: Option<PathEnd>,
}

impl Progress {
    #[inline]
    pub(super) const fn new(line: StraightLine, options: PathOptions, least_step: u32) -> Self {
        let PathOptions { max_cost, max_cells: cells_left, .. } = options;
        Self {
            line,
            max_cost,
            least_step,
            least_distance: 0,
            cells_left,
            nearest: (u64::MAX, NONE),
            end: None,
        }
    }

    /// Forgets how far it has come, and takes another least step.
    pub(super) const fn start_again(&mut self, least_step: u32, options: PathOptions) {
        (self.least_step, self.cells_left, self.nearest.0, self.end) =
            (least_step, options.max_cells, u64::MAX, None);
    }

    /// The least that so many steps cost.
    #[inline(always)]
    pub(super) fn least_cost(&self, steps: u64) -> u64 {
        match self.least_step {
            1 => steps,
            0 => 0,
            // No search goes that many steps, and the product then fits a key.
            least => steps.min(1 << 28) * u64::from(least),
        }
    }

    /// Takes a settled node at this distance from the goal, and returns whether that ends the search. `accepts` is asked at 0.
    #[inline(always)]
    pub(super) fn ends_at(
        &mut self,
        node: u32,
        distance: u64,
        accepts: impl FnOnce(&StraightLine) -> bool,
    ) -> bool {
        if distance <= self.nearest.0 {
            let is_goal = distance == 0 && accepts(&self.line);
            if is_goal || distance < self.nearest.0 {
                self.nearest = (distance, node);
            }
            if is_goal || distance > 0 && distance <= self.least_distance {
                self.end = Some(if is_goal { PathEnd::Goal } else { PathEnd::Unreachable });
                return true;
            }
        }
        false
    }

    /// Counts a cell against the budget, and returns whether the search may go on from it.
    #[inline(always)]
    pub(super) fn spend_cell(&mut self, is_hopeless: bool) -> bool {
        if self.cells_left == 0 || is_hopeless {
            self.end = Some(PathEnd::OverBudget);
            return false;
        }
        self.cells_left -= 1;
        true
    }

    /// Why the search ended, once it has. It `is_cut_short` if it left out a cell for want of budget or room.
    pub(super) fn end(&self, is_cut_short: bool) -> PathEnd {
        self.end.unwrap_or(if is_cut_short { PathEnd::OverBudget } else { PathEnd::Unreachable })
    }
}

/// Steers toward a target. If it `PAUSES`, it does so after `cells_to_pause` more cells.
pub(super) struct GoalGuide<'a, T, F, const PAUSES: bool = false> {
    pub(super) progress: &'a mut Progress,
    pub(super) target: &'a T,
    pub(super) step_cost: F,
    pub(super) cells_to_pause: u32,
    /// The node that was settled last, if it pauses.
    pub(super) last: u32,
}

impl<T: Target, F: FnMut(Attempt) -> Option<u64>, const PAUSES: bool> Guide
    for GoalGuide<'_, T, F, PAUSES>
{
    const IS_CONSISTENT: bool = T::IS_PLAIN;

    #[inline(always)]
    fn estimate(&self, hex: Hex) -> u64 {
        let distance = if self.progress.least_step == 0 {
            0
        } else {
            self.target.least_steps(&self.progress.line, hex)
        };
        self.progress.least_cost(distance).max(self.target.estimate(hex))
    }

    #[inline(always)]
    fn step_cost(&mut self, step: Attempt) -> Option<u64> {
        (self.step_cost)(step)
    }

    /// A pivot may cost less than any step to another cell.
    #[inline(always)]
    fn least_step(&self) -> u64 {
        if self.target.has_facing() { 0 } else { self.progress.least_step.into() }
    }

    /// With a facing, the first of a node's steps is the one forward.
    #[inline(always)]
    fn favorite(&self, hex: Hex) -> Direction {
        if self.target.has_facing() { Direction::ALL[0] } else { self.progress.line.favorite(hex) }
    }

    #[inline(always)]
    fn settle(
        &mut self,
        _: &mut [impl Node],
        node: u32,
        hex: Hex,
        cost: u64,
        estimate: u64,
    ) -> bool {
        if PAUSES {
            (self.cells_to_pause, self.last) = (self.cells_to_pause - 1, node);
        }
        let (progress, target) = (&mut *self.progress, self.target);
        let is_distance = T::IS_PLAIN && progress.least_step == 1;
        let distance =
            if is_distance { estimate } else { target.distance(&progress.line, node, hex) };
        if progress.ends_at(node, distance, |line| target.accepts(line, node)) {
            return false;
        }
        // Keys never fall. So once this one is over the budget by the nearest cell's distance, no later cell can be nearer.
        let is_hopeless = is_distance
            && (cost + estimate).saturating_sub(progress.max_cost) >= progress.nearest.0;
        progress.spend_cell(is_hopeless)
    }

    #[inline]
    fn is_paused(&self) -> bool {
        PAUSES && self.cells_to_pause == 0
    }
}

//! How near its goal a unit is, in any way that it can stand.

use super::Goal;
use super::guide::Target;
use super::straight_line::StraightLine;
use crate::Hex;
use crate::navigation::search::Unit;
use crate::navigation::search::compact::poses::Poses;
use crate::navigation::search::stance::Stance;

pub(super) struct Seeker<'a> {
    goal: &'a Goal<'a>,
    unit: &'a Unit<'a>,
    /// How far the cells that can reach the goal lie from the unit's own.
    radius: u64,
}

impl<'a> Seeker<'a> {
    pub(super) fn new(goal: &'a Goal<'a>, unit: &'a Unit<'a>) -> Self {
        Self { goal, unit, radius: if goal.is_for_own_cell { 0 } else { unit.radius() } }
    }

    /// Those of its cells that can reach the goal.
    fn cells(&self, line: &StraightLine, stance: Stance) -> impl Iterator<Item = Hex> {
        let cells = self.unit.cells_at(stance).take(if self.radius == 0 { 1 } else { usize::MAX });
        cells.filter_map(|cell| line.region.wrap(cell))
    }

    /// How far the nearest of those is from where a path may end.
    #[inline]
    pub(super) fn distance(&self, line: &StraightLine, stance: Stance) -> u64 {
        if self.radius == 0 {
            return self.goal.distance(line, stance.cell);
        }
        self.nearest_cell(line, stance)
    }

    /// A lower bound on the steps that are left from a cell. A step to a neighbor lowers it by at most one, and a pivot not at all.
    #[inline]
    pub(super) fn least_steps(&self, line: &StraightLine, cell: Hex) -> u64 {
        self.goal.distance(line, cell).saturating_sub(self.radius)
    }

    /// How far the nearest of all its cells is from where a path may end. That is such a bound for a unit on a corner, whose own
    /// cell may move by two in a step.
    pub(super) fn nearest_cell(&self, line: &StraightLine, stance: Stance) -> u64 {
        let cells = self.unit.cells_at(stance).filter_map(|cell| line.region.wrap(cell));
        cells.map(|cell| self.goal.distance(line, cell)).fold(u64::MAX, u64::min)
    }

    /// The caller's estimate.
    #[inline]
    pub(super) fn estimate(&self, cell: Hex) -> u64 {
        self.goal.estimate.map_or(0, |estimate| estimate(cell).min(1 << 60))
    }

    /// Whether a path may end with a stance whose [distance](Self::distance) is 0.
    pub(super) fn accepts(&self, line: &StraightLine, stance: Stance) -> bool {
        let (goal, facing) = (self.goal, stance.facing());
        let is_on_corner = |corner| stance.moved_to(corner).on(&line.region) == Some(stance);
        let mut near = self.cells(line, stance).filter(|&cell| goal.distance(line, cell) == 0);
        facing.zip(goal.facing).is_none_or(|(own, wanted)| own == wanted)
            && goal.corner().filter(|_| stance.posture.is_on_corner()).is_none_or(is_on_corner)
            && goal.condition.is_none_or(|holds| near.any(|cell| holds(cell, facing)))
    }
}

/// With the nodes of the compact method.
impl Target for (&Seeker<'_>, &Poses) {
    #[inline]
    fn least_steps(&self, line: &StraightLine, hex: Hex) -> u64 {
        self.0.least_steps(line, hex)
    }

    #[inline]
    fn distance(&self, line: &StraightLine, node: u32, hex: Hex) -> u64 {
        match self.0.radius {
            0 => self.0.least_steps(line, hex),
            _ => self.0.distance(line, self.1.stance(node)),
        }
    }

    #[inline]
    fn estimate(&self, hex: Hex) -> u64 {
        self.0.estimate(hex)
    }

    #[inline]
    fn accepts(&self, line: &StraightLine, node: u32) -> bool {
        self.0.accepts(line, self.1.stance(node))
    }

    #[inline]
    fn has_facing(&self) -> bool {
        self.1.has_facing()
    }
}

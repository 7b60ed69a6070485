//! A path, or the rest of one, by a [`Walk`] that backs out of short dead ends.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::PathEnd;
use super::request::Request;
use super::walk::Walk;
use crate::navigation::search::arena::{Arena, Halt};
use crate::navigation::search::rules::Rules;
use crate::navigation::search::{SearchNode, Step, StepCost};
use crate::{Direction, Hex, Navigable};

/// What a walk knows about the cells that are some number of steps along it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Mark {
    /// A bit for each that it has stood on. Cells far apart share one, which at worst makes it give up.
    visited: u32,
    /// The index of the direction by which it came to the last.
    way: u32,
}

/// The memory of a walk.
pub(super) struct Trail<'a> {
    /// From the last to the first.
    pub(super) stops: &'a mut [SearchNode],
    marks: &'a mut [Mark],
}

impl<'a> Trail<'a> {
    pub(super) const fn nodes_for(steps: usize) -> usize {
        steps + 1 + Arena::nodes_for::<Mark>(steps)
    }

    pub(super) fn new<'n: 'a>(steps: usize, arena: &mut Arena<'n>) -> Self {
        Self { stops: arena.take(steps + 1), marks: arena.take(steps) }
    }
}

impl<M: Navigable> Request<'_, M> {
    /// A walk from a cell toward the goal, and how many steps it has to take. `None` if none could tell that it is cheapest.
    #[inline]
    pub(super) fn walk_from(&self, cell: Hex) -> Option<(Walk, usize)> {
        let walk = Walk::along(self.line.region.shift(cell, self.line.goal.cell))?;
        let spared = self.least_distance.saturating_add(self.goal.within.into());
        let steps = u64::from(walk.steps_left()).saturating_sub(spared) as usize;
        (self.unit.least_step > 0 && self.end_at_depth().is_some()).then_some((walk, steps))
    }

    /// The stops of a walk all the way from the start.
    #[inline]
    pub(super) fn by_walk(
        &self,
        mut arena: Arena<'_>,
        rules: &mut Rules<'_, M, impl FnMut(Step) -> StepCost>,
    ) -> Result<(Range<usize>, PathEnd), Halt> {
        let (walk, steps) = self.walk_from(self.start()).ok_or(Halt::Unsuited)?;
        if steps as u64 > self.options.max_cells {
            return Err(Halt::Unsuited);
        }
        arena.require(Trail::nodes_for(steps))?;
        let trail = &mut Trail::new(steps, &mut arena);
        let len = self.follow((walk, steps), (self.start(), 0), trail, rules);
        len.map(|len| 0..len).zip(self.end_at_depth()).ok_or(Halt::Unsuited)
    }

    /// Follows a walk from a stop, and says how many stops that has left in the trail. It backs up about once a step at most.
    pub(super) fn follow(
        &self,
        (mut walk, steps): (Walk, usize),
        (mut here, mut spent): (Hex, u64),
        Trail { stops, marks }: &mut Trail<'_>,
        rules: &mut Rules<'_, M, impl FnMut(Step) -> StepCost>,
    ) -> Option<usize> {
        let (least, region) = (u64::from(self.unit.least_step), &self.line.region);
        if spent + steps as u64 * least > self.options.max_cost {
            return None;
        }
        marks.get_mut(..steps)?.fill(Mark::zeroed());
        let mut retreats =
            (steps as u64 + 8).min(self.options.max_cells.saturating_sub(steps as u64) / 2);
        let mut left = steps;
        while left > 0 {
            stops[left] = SearchNode::plain_stop(here, spent);
            let mark = &mut marks[left - 1];
            let enter = |way: Direction| {
                let to = region.neighbor(here, way).filter(|&to| rules.is_free(to))?;
                let bit = 1 << (to.q.wrapping_sub(to.r) & 31);
                let will_do =
                    mark.visited & bit == 0 && rules.open_cost(here, to, way, spent)? == least;
                will_do.then(|| {
                    *mark = Mark { visited: mark.visited | bit, way: way.index() as u32 }
                })?;
                Some(to)
            };
            if let Some(to) = walk.step(enter) {
                (here, spent, left) = (to, spent + least, left - 1);
            } else {
                retreats = retreats.checked_sub(1)?;
                walk.retreat(Direction::ALL[marks[..steps].get(left)?.way as usize]);
                (here, spent, left) = (stops[left + 1].unpacked().0.cell, spent - least, left + 1);
            }
        }
        stops[0] = SearchNode::plain_stop(here, spent);
        Some(steps + 1)
    }
}

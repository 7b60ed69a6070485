//! A path by the compact method.

use super::guide::{GoalGuide, Progress, Target};
use super::request::{Found, Outcome, Request};
use super::straight_line::StraightLine;
use super::unloaded::Doubt;
use crate::navigation::search::SearchNode;
use crate::navigation::search::compact::Explored;
use crate::navigation::search::compact::frontier::{Attempt, Frontier, Guide, Numbering};
use crate::navigation::search::node::NONE;
use crate::navigation::search::tree::{Pose, Tree};
use crate::{Direction, Hex, Navigable};

impl<M: Navigable> Request<'_, M> {
    /// How many steps from the start a search is expected to go, and can go at most unless some are free.
    pub(super) fn steps(&self) -> [u64; 2] {
        // It may well end long before it gets to a goal that is far away.
        let distance = self.distance().min(128);
        [distance + distance / 2 + 8, self.options.max_steps()]
    }

    /// `None` if the search needs a wider window.
    #[inline]
    pub(super) fn by_compact(
        &self,
        explored: &mut Explored<'_>,
        mut numbering: impl Numbering<Node = SearchNode>,
        target: &impl Target,
        mut step_cost: impl FnMut(Attempt) -> Option<u64>,
    ) -> Option<Outcome> {
        let mut doubt = Doubt::new(self.map, &self.unit);
        let mut progress = Progress::new(self.line, self.options, self.unit.least_step);
        progress.least_distance = self.least_distance;

        let mut guide: GoalGuide<_, _> = GoalGuide {
            progress: &mut progress,
            target,
            step_cost: |attempt: Attempt| step_cost(attempt).inspect(|_| doubt.enter(attempt.to)),
            cells_to_pause: 0,
            last: NONE,
        };
        let mut frontier = Frontier::new(explored.epoch, guide.estimate(self.start()));
        frontier.add_start(&mut numbering, explored.nodes, self.start());
        explored.run(&mut frontier, numbering, self.options.max_cost, &mut guide)?;

        let (_, last) = progress.nearest;
        if self.unit.facing().is_none() {
            straighten(explored, &self.line, last, step_cost);
        }
        let end = doubt.settle(progress.end(frontier.is_cut_short()), explored, last, self.goal)?;
        let tree = Tree::Compact { poses: explored.poses, epoch: explored.epoch, has_ties: false };
        Some((Found::EndingAt(tree, Pose(last)), end))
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

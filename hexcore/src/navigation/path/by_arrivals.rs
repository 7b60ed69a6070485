//! A path by the method of arrivals.

use super::guide::Progress;
use super::link_bound::LinkBound;
use super::request::{Found, Outcome, Request};
use super::seeker::Seeker;
use super::straight_line::StraightLine;
use super::unloaded::Doubt;
use crate::navigation::search::arrivals::record::Entry;
use crate::navigation::search::arrivals::store::Store;
use crate::navigation::search::arrivals::{Guide, Run};
use crate::navigation::search::rules::{AnyMap, AnyRules};
use crate::navigation::search::stance::Stance;
use crate::navigation::search::tree::{Pose, Tree};
use crate::{Bounds, Direction, Hex, Walls};

impl Request<'_, AnyMap<'_>> {
    /// `None` if the search has no room.
    pub(super) fn by_arrivals(
        &self,
        store: &mut Store<'_>,
        rules: &mut AnyRules<'_>,
    ) -> Option<Outcome> {
        let (seeker, links) = (Seeker::new(self.goal, &self.unit), self.map.links());
        // A unit on a corner may take a link with one cell and gain with another, which the bound does not allow for.
        let is_bounded = links.is_none() || !self.unit.stance.posture.is_on_corner();
        let least_step = if is_bounded { self.unit.least_step } else { 0 };
        let mut progress = Progress::new(self.line, self.options, least_step);
        progress.least_distance = self.least_distance;
        let bound = LinkBound::new(links.filter(|_| least_step > 0), &self.line.region, |cell| {
            seeker.least_steps(&self.line, cell)
        });
        let mut guide = GoalGuide {
            progress,
            seeker,
            bound,
            leg: self.line,
            is_partial: !self.map.is_loaded(Bounds::ALL),
            doubt: Doubt::new(self.map, &self.unit),
        };
        let mut run =
            Run { rules, guide: &mut guide, most: self.options.max_cost, is_backward: false };
        let is_cut_short = run.run(store, &mut core::iter::once(self.start()))?;

        let (_, last) = guide.progress.nearest;
        straighten(store, last);
        let end = guide.doubt.settle_arrivals(
            guide.progress.end(is_cut_short),
            store,
            last,
            self.goal,
        )?;
        Some((Found::EndingAt(Tree::Arrivals(store.shape), Pose(last)), end))
    }
}

struct GoalGuide<'a> {
    progress: Progress,
    seeker: Seeker<'a>,
    bound: LinkBound,
    /// From the start or the link that it has settled last, to the link or the goal that it heads for.
    leg: StraightLine,
    /// Whether any cell of the map is not loaded.
    is_partial: bool,
    doubt: Doubt<'a, AnyMap<'a>>,
}

impl Guide for GoalGuide<'_> {
    #[inline(always)]
    fn estimate(&self, stance: Stance) -> u64 {
        let Self { progress: progress @ Progress { line, .. }, seeker, bound, .. } = self;
        let steps = match progress.least_step {
            0 => 0,
            _ if stance.posture.is_on_corner() => seeker.nearest_cell(line, stance),
            _ => bound.steps(&line.region, stance.cell, seeker.least_steps(line, stance.cell)),
        };
        progress.least_cost(steps).max(seeker.estimate(stance.cell))
    }

    #[inline(always)]
    fn favorite(&self, cell: Hex) -> Direction {
        self.leg.favorite(cell)
    }

    #[inline(always)]
    fn meet(&mut self, cell: Hex) {
        if self.is_partial {
            self.doubt.enter(cell);
        }
    }

    #[inline(always)]
    fn settle(&mut self, store: &mut Store<'_>, index: u32) -> Option<bool> {
        let (Self { progress, seeker, bound, leg, .. }, arrival) = (self, store.view().get(index));
        let (stance, line) = (arrival.stance(), &progress.line);
        if arrival.entry() == Entry::Leap {
            let entry =
                bound.entry_for(&line.region, stance.cell, seeker.least_steps(line, stance.cell));
            *leg = StraightLine::new(line.region, stance.cell, entry.unwrap_or(line.goal.cell))
                .unwrap_or(*line);
        }
        let distance = seeker.distance(&progress.line, stance);
        Some(
            !progress.ends_at(index, distance, |line| seeker.accepts(line, stance))
                && progress.spend_cell(false),
        )
    }
}

/// Among the equally cheap ways to the last arrival, takes one that keeps near a straight line from each link to the next.
fn straighten(store: &mut Store<'_>, last: u32) {
    let (mut here, mut line) = (last, None);
    loop {
        let view = store.view();
        if line.is_none() {
            let first = view.ancestors(here).find(|arrival| arrival.entry() == Entry::Leap);
            let [from, to] =
                [first.unwrap_or(view.get(here)), view.get(here)].map(|end| end.stance().cell);
            line = StraightLine::new(view.shape.region, from, to);
        }
        let stray = |cell| line.as_ref().map_or(0, |line| line.stray(cell).unsigned_abs());
        let Some(before) = view.before(here, stray) else { return };
        let arrival = &mut store.arrivals[here as usize];
        if before == arrival.parent && arrival.entry() == Entry::Leap {
            line = None;
        }
        arrival.break_ties(before);
        here = before;
    }
}

//! The steps that a unit might take from a stance.

use super::record::Arrival;
use super::{Frontier, Guide, Run};
use crate::navigation::search::Step;
use crate::navigation::search::compact::frontier::{STEPS, TRY_ORDER};
use crate::walls::{Link, Links};
use crate::{Direction, Hex};

#[inline(always)]
fn step(from: &Arrival, [leaves, enters]: [Hex; 2], way: Direction) -> Step {
    Step { facing: from.stance().facing(), ..Step::plain(leaves, enters, way, from.cost()) }
}

impl<G: Guide> Run<'_, '_, G> {
    /// The queue gives out equal keys last in, first out. So the steps that should be preferred are tried last.
    #[inline(always)]
    pub(super) fn try_steps(
        &mut self,
        frontier: &mut Frontier<'_, '_>,
        from: (u32, &Arrival),
    ) -> Option<()> {
        let stance = from.1.stance();
        let is_on_corner = stance.posture.is_on_corner();
        if let Some(links) = self
            .rules
            .map
            .links()
            .filter(|_| is_on_corner || frontier.link_ends.may_have(stance.cell))
        {
            self.try_links(frontier, from, links)?;
        }
        let (mut ways, mut ahead) = (0b11_1111, self.guide.favorite(stance.cell));
        if let Some(facing) = stance.facing() {
            for way in [facing.rotated(-1), facing.rotated(1)] {
                let pivot = Step { is_pivot: true, ..step(from.1, [stance.cell; 2], way) };
                self.try_rare_step(frontier, from, pivot, stance.with_facing(way))?;
            }
            (ways, ahead) =
                (if self.rules.unit.has_sidesteps { ways } else { 1 << facing.index() }, facing);
        }
        let is_inner = !is_on_corner && frontier.inner.contains(stance.cell);
        if is_inner && ways == 0b11_1111 {
            let least = from.1.cost() + u64::from(self.rules.unit.least_step);
            ways = frontier.store.view().promising(stance, least);
        }
        let mut order = TRY_ORDER[ahead.index()][ways];
        while order > 1 {
            let (way, shift) =
                (Direction::ALL[order as usize % 8 % 6], STEPS[order as usize % 8].0);
            order >>= 3;
            if is_inner {
                let after = stance.shifted(shift);
                self.try_step(frontier, from, step(from.1, [stance.cell, after.cell], way), after)?;
            } else {
                self.try_outer_step(frontier, from, way)?;
            }
        }
        Some(())
    }

    /// A step that may leave the map or cross a seam, or that of a unit on a corner.
    #[inline(never)]
    fn try_outer_step(
        &mut self,
        frontier: &mut Frontier<'_, '_>,
        from: (u32, &Arrival),
        way: Direction,
    ) -> Option<()> {
        let (leaves, after) = from.1.stance().stepped(way);
        match [leaves, leaves + way].map(|cell| self.rules.region.wrap(cell)) {
            [Some(leaves), Some(enters)] => {
                self.try_rare_step(frontier, from, step(from.1, [leaves, enters], way), after)
            }
            _ => Some(()),
        }
    }

    #[inline(never)]
    fn try_links(
        &mut self,
        frontier: &mut Frontier<'_, '_>,
        from: (u32, &Arrival),
        links: Links<&[Link]>,
    ) -> Option<()> {
        let (stance, region) = (from.1.stance(), self.rules.region);
        let way = stance.facing().unwrap_or(Direction::QS);
        // Its own cell takes a link, or on a corner any of the three.
        for copy in stance.cells(&[]) {
            let Some(cell) = region.wrap(copy) else { continue };
            for (end, cost) in links.at(cell, self.is_backward) {
                self.guide.meet(end);
                let Some(end) = region.wrap(end) else { continue };
                let link = Step { link_cost: Some(cost), ..step(from.1, [cell, end], way) };
                self.try_rare_step(frontier, from, link, stance.shifted(end - copy))?;
            }
        }
        Some(())
    }
}

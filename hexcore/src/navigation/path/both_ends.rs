//! A path where any step may be free.
//!
//! Such a search cannot head for the goal, since a free ride may begin anywhere. So two rings spread evenly, one from each end,
//! until their keys add up to more than the cheapest cell that both have reached. That takes about half the cells of one.

use core::ops::Range;

use super::request::{Request, list};
use crate::Direction;
use crate::Navigable;
use crate::navigation::search::arena::{Arena, Halt};
use crate::navigation::search::ring::sheet::{MAX_LABEL, Notes, Shape, View};
use crate::navigation::search::ring::{self, Batch, Evenly, Ring};
use crate::navigation::search::rules::Rules;
use crate::navigation::search::window::{Place, Window};
use crate::navigation::search::{SearchNode, Step, StepCost};

/// A cell that both searches have reached, in the order of preference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Meeting {
    cost: u64,
    stray: u64,
    place: Option<Place>,
}

impl<M: Navigable> Request<'_, M> {
    /// The stops of a complete path. It gives up if there is none within the budgets.
    #[inline(never)]
    pub(super) fn by_both_ends(
        &self,
        window: &Window,
        mut arena: Arena<'_>,
        rules: &mut Rules<'_, M, impl FnMut(Step) -> StepCost>,
    ) -> Result<Range<usize>, Halt> {
        let (shape, exhausted) = (Shape::of(*window, Notes::Ways), arena.exhausted());
        arena.require(Batch::NODES + 2 * ring::nodes_for(&shape))?;
        let (batch, half) = (Batch::new(&mut arena), arena.left() / 2);
        let [mut out, mut back] = [(); 2].map(|()| Ring::new(self.map, shape, &mut arena, half));
        out.start_at(self.start(), 0)?;
        back.start_at(self.line.goal.cell, 0)?;

        let mut best = Meeting {
            cost: self.options.max_cost.min(MAX_LABEL.into()),
            stray: u64::MAX,
            place: None,
        };
        loop {
            // The one with the shorter front gains a key for less work. The start comes first, since it may be a wall.
            let is_outward = out.front() <= back.front();
            let (own, other) = if is_outward { (&mut out, &back) } else { (&mut back, &out) };
            if !own.next_batch(batch, &Evenly)? || u64::from(own.key() + other.key()) > best.cost {
                break;
            }
            self.spend(batch.places().len())?;
            if own.sheet.may_touch(&other.sheet) {
                self.meet(&mut best, batch.places(), own.key(), other.sheet.view());
            }
            let mut prices = rules.prices();
            if is_outward {
                own.step_by_price(batch, &Evenly, 0, &mut prices)?;
            } else {
                own.step_by_price(batch, &Evenly, 0, &mut move |from, to, way: Direction, _| {
                    prices(to, from, -way, 0)
                })?;
            }
        }

        let ((out, nodes, first), (back, ..)) = (out.into_parts(), back.into_parts());
        let len =
            self.list_halves(nodes, [out.view(), back.view()], best.place.ok_or(Halt::Unsuited)?);
        Ok(first..first + len.ok_or(exhausted)?)
    }

    /// Looks for a better meeting among cells that one search has settled at a cost.
    #[inline(never)]
    fn meet(&self, best: &mut Meeting, places: &[Place], spent: u32, other: View<'_>) {
        for &place in places {
            if let Some(rest) = other.reached(place) {
                let stray = self.line.stray(other.shape.window.cell(place)).unsigned_abs();
                *best =
                    Meeting { cost: (spent + rest).into(), stray, place: Some(place) }.min(*best);
            }
        }
    }

    /// Writes the stops of the path through a meeting, from the last to the first, and says how many they are.
    fn list_halves(
        &self,
        nodes: &mut [SearchNode],
        [out, back]: [View<'_>; 2],
        meeting: Place,
    ) -> Option<usize> {
        let (window, cost) = (&out.shape.window, out.cost(meeting) + back.cost(meeting));
        // Where steps are free, the halves could share cells. They cannot if they meet at the first that would do.
        let would_do = |&place: &Place| back.reached(place) == Some(cost - out.cost(place));
        let as_dear =
            self.way_back(out, meeting).take_while(|&place| out.cost(place) == out.cost(meeting));
        let middle = as_dear.filter(would_do).last().unwrap_or(meeting);

        let onward = self.way_back(back, middle).skip(1);
        let later = list(
            nodes,
            onward.map(|place| (window.cell(place), (cost - back.cost(place)).into())),
        )?;
        nodes[..later].reverse();
        let earlier =
            self.way_back(out, middle).map(|place| (window.cell(place), out.cost(place).into()));
        Some(later + list(&mut nodes[later..], earlier)?)
    }
}

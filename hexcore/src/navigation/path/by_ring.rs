//! The three ways in which the ring finds a path.

use core::iter::successors;
use core::ops::Range;

use super::request::{Request, list};
use super::unloaded::Doubt;
use super::PathEnd;
use crate::navigation::search::arena::{Arena, Halt};
use crate::navigation::search::ring::sheet::{Notes, Shape, View, label};
use crate::navigation::search::ring::{self, Batch, Inquiry, MAX_STEP, Ring};
use crate::navigation::search::rules::{MapCosts, Rules};
use crate::navigation::search::window::{Place, Window};
use crate::navigation::search::{Step, StepCost};
use crate::{Direction, Navigable};

/// No cell of a window is this many steps nearer a goal than another.
const SPAN: u64 = 1 << 20;

impl<M: Navigable> Request<'_, M> {
    /// A ring that has all the nodes, and begins at the start.
    fn ring<'r>(&'r self, window: &Window, mut arena: Arena<'r>, note: u8) -> Result<(Ring<'r, M>, Place), Halt> {
        let (shape, nodes) = (Shape::of(*window), arena.left());
        arena.require(ring::nodes_for(&shape))?;
        let mut ring = Ring::new(self.map, shape, &mut arena, nodes);
        let start = ring.start_at(self.start(), note, 0)?.ok_or(Halt::Unsuited)?;
        Ok((ring, start))
    }

    /// The places from one that was reached back to where its search began, as near the straight line as ties allow.
    fn way_back<'v>(&'v self, sheet: View<'v>, notes: Notes, last: Place) -> impl Iterator<Item = Place> + 'v {
        successors(Some(last), move |&place| {
            let ties = Direction::ALL.into_iter().filter_map(|way| sheet.behind(notes, place, way));
            self.line.straightest(&sheet.shape.window, ties)
        })
    }

    /// The stops of a complete path, by costs that are those of entering cells. It gives up if there is none within the budgets.
    #[inline(never)]
    pub(super) fn by_cell(
        &self,
        window: &Window,
        arena: Arena<'_>,
        costs: &MapCosts<'_, M>,
    ) -> Result<Range<usize>, Halt> {
        let (exhausted, line, least) = (arena.exhausted(), self.line, costs.least);
        let ((mut ring, _), mut batch) = (self.ring(window, arena, 0)?, Batch::new());
        // Keys count from that of the start.
        let (goal, first_key) = (window.place(line.goal.cell), self.distance() * u64::from(least));
        let estimate = |cell| (line.distance(cell) as u32).wrapping_mul(least).wrapping_sub(first_key as u32);
        let cost_of_goal = |ring: &Ring<'_, M>| {
            Some(u64::from(Notes::Entering.cost(ring.sheet.view().reached(goal?)?)))
        };
        while ring.next_batch(&mut batch, false)? {
            if first_key + u64::from(ring.key) > cost_of_goal(&ring).unwrap_or(u64::MAX).min(self.options.max_cost) {
                break;
            }
            self.spend(batch.places().len())?;
            ring.step_by_cell(&mut batch, |cell| costs.entering(cell), estimate, |_, _| {})?;
        }
        let is_affordable = cost_of_goal(&ring).is_some_and(|cost| cost <= self.options.max_cost);
        let last = goal.filter(|_| is_affordable).ok_or(Halt::Unsuited)?;
        let (sheet, nodes, first) = ring.into_parts();
        let stop = |place| (window.cell(place), Notes::Entering.cost(sheet.view().word(place)).into());
        let len = list(nodes, self.way_back(sheet.view(), Notes::Entering, last).map(stop));
        Ok(first..first + len.ok_or(exhausted)?)
    }

    /// The stops of a path to any goal, or to the cell nearest it. With a least step, the search heads for the goal.
    #[inline(never)]
    pub(super) fn from_start(
        &self,
        window: &Window,
        arena: Arena<'_>,
        rules: &mut Rules<'_, M, impl FnMut(Step) -> StepCost>,
    ) -> Result<(Range<usize>, PathEnd), Halt> {
        let (line, goal, max_cost) = (self.line, self.goal, self.options.max_cost);
        let least = Some(u64::from(self.unit.least_step)).filter(|&least| least <= MAX_STEP);
        let (least, exhausted) = (least.ok_or(Halt::Unsuited)?, arena.exhausted());
        let ((mut ring, start), mut batch) = (self.ring(window, arena, u8::MAX)?, Batch::new());
        for &cell in rules.occupied.iter().filter(|&&cell| window.region.wrap(cell).is_some()) {
            ring.sheet.open(self.map, cell)?;
        }
        // A cell's tag is its distance from the goal, less that of the start, plus the span.
        let first_distance = goal.distance(&line, self.start());
        let tag_of = |distance: u64| (distance + SPAN - first_distance) as u32;
        let spent_at = |key: u32, tag: u32| u64::from(key) + least * SPAN - least * u64::from(tag);

        let mut nearest = Nearest { distance: first_distance, key: 0, stray: 0, place: start };
        let (mut doubt, mut is_over_budget) = (Doubt::new(self.map, &self.unit), false);
        while ring.next_batch(&mut batch, true)? {
            let key = ring.key;
            if nearest.distance <= self.least_distance && key > nearest.key {
                break;
            }
            // A cell with this key that is any nearer would be over the budget.
            if nearest.distance > 0 && spent_at(key, tag_of(nearest.distance - 1)) > max_cost {
                is_over_budget = true;
                break;
            }
            self.spend(batch.places().len())?;
            let watch = |place| {
                let cell = window.cell(place);
                let distance = goal.distance(&line, cell);
                if distance <= nearest.distance {
                    let stray = line.stray(cell).unsigned_abs();
                    nearest = nearest.or(Nearest { distance, key, stray, place });
                }
                doubt.enter(cell);
                tag_of(distance)
            };
            ring.step_by_price(
                &mut batch,
                (least == 0).into(),
                watch,
                #[inline(always)]
                |Inquiry { from, to, way, key, tag, is_new }| {
                    let spent = spent_at(key, tag);
                    let cost = rules.open_cost(from, to, way, spent)?;
                    if spent + cost > max_cost {
                        is_over_budget |= is_new;
                        return None;
                    }
                    let rise = if least == 0 { 0 } else { tag_of(goal.distance(&line, to)).wrapping_sub(tag) };
                    Some(cost.wrapping_add_signed(least as i64 * i64::from(rise as i32)))
                },
            )?;
        }
        let end = match nearest.distance {
            0 => PathEnd::Goal,
            distance if is_over_budget && distance > self.least_distance => PathEnd::OverBudget,
            _ => doubt.unreachable(goal).ok_or(Halt::Unsuited)?,
        };
        let (sheet, nodes, first) = ring.into_parts();
        let stop = |place| {
            let (cell, key) = (window.cell(place), label(sheet.view().word(place)));
            (cell, spent_at(key, tag_of(goal.distance(&line, cell))))
        };
        let len = list(nodes, self.way_back(sheet.view(), Notes::Ways, nearest.place).map(stop));
        Ok((first..first + len.ok_or(exhausted)?, end))
    }

    /// The stops of a complete path where any step may be free. It gives up if there is none within the budgets.
    ///
    /// Such a search cannot head for the goal, since a free ride may begin anywhere. So two spread evenly, one from each end,
    /// until their keys add up to more than the cheapest cell that both have reached. That takes about half the cells of one.
    #[inline(never)]
    pub(super) fn from_both_ends(
        &self,
        window: &Window,
        mut arena: Arena<'_>,
        rules: &mut Rules<'_, M, impl FnMut(Step) -> StepCost>,
    ) -> Result<Range<usize>, Halt> {
        let (shape, half, exhausted) = (Shape::of(*window), arena.left() / 2, arena.exhausted());
        arena.require(2 * ring::nodes_for(&shape))?;
        let [mut out, mut back] = [(); 2].map(|()| Ring::new(self.map, shape, &mut arena, half));
        out.start_at(self.start(), u8::MAX, 0)?;
        back.start_at(self.line.goal.cell, u8::MAX, 0)?;

        // The cost of the best path, how far from the line its halves meet, and where.
        let (mut best, mut batch, mut lead) = ((self.options.max_cost, u64::MAX, None), Batch::new(), 0);
        loop {
            let is_outward = lead <= 0;
            let (own, other) = if is_outward { (&mut out, &back) } else { (&mut back, &out) };
            if !own.next_batch(&mut batch, true)? || u64::from(own.key + other.key) > best.0 {
                break;
            }
            self.spend(batch.places().len())?;
            lead += if is_outward { 1 } else { -1 } * batch.places().len() as isize;
            let (key, other) = (own.key, other.sheet.view());
            let meet = |place| {
                if let Some(cost) = other.reached(place).map(|word| u64::from(key + label(word))) {
                    let stray = self.line.stray(window.cell(place)).unsigned_abs();
                    if (cost, stray) < (best.0, best.1) {
                        best = (cost, stray, Some(place));
                    }
                }
                0
            };
            if is_outward {
                own.step_by_price(&mut batch, 1, meet, #[inline(always)] |step| rules.open_cost(step.from, step.to, step.way, 0))?;
            } else {
                own.step_by_price(&mut batch, 1, meet, #[inline(always)] |step| rules.open_cost(step.to, step.from, -step.way, 0))?;
            }
        }

        let ((out, nodes, first), (back, ..), cost) = (out.into_parts(), back.into_parts(), best.0);
        let (out, back) = (out.view(), back.view());
        let spent = |place| u64::from(label(out.word(place)));
        // Where steps are free, the halves could share cells. They cannot if they meet at the first that would do.
        let would_do = |&place: &Place| back.reached(place).is_some_and(|word| spent(place) + u64::from(label(word)) == cost);
        let middle = self.way_back(out, Notes::Ways, best.2.ok_or(Halt::Unsuited)?).filter(would_do).last();
        let middle = middle.ok_or(Halt::Unsuited)?;
        let onward = self.way_back(back, Notes::Ways, middle).skip(1);
        let stop = |place| (window.cell(place), cost - u64::from(label(back.word(place))));
        let later = list(nodes, onward.map(stop)).ok_or(exhausted)?;
        nodes[..later].reverse();
        let earlier = self.way_back(out, Notes::Ways, middle).map(|place| (window.cell(place), spent(place)));
        Ok(first..first + later + list(&mut nodes[later..], earlier).ok_or(exhausted)?)
    }
}

/// The settled cell that is nearest the goal. Of several, it is the cheapest, and then the nearest to the straight line.
#[derive(Clone, Copy)]
struct Nearest {
    distance: u64,
    key: u32,
    stray: u64,
    place: Place,
}

impl Nearest {
    #[inline]
    fn or(self, other: Self) -> Self {
        core::cmp::min_by_key(self, other, |cell| (cell.distance, cell.key, cell.stray))
    }
}

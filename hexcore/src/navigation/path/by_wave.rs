//! A path whose steps all cost 1, a word at a time.

use core::iter::successors;
use core::ops::Range;

use super::PathEnd;
use super::request::{Request, list};
use crate::navigation::search::arena::{Arena, Halt};
use crate::navigation::search::wave::tiles::{self, Tiles};
use crate::navigation::search::ways::Ways;
use crate::navigation::search::window::{Place, Window};
use crate::{Direction, Hex, Navigable};

impl<M: Navigable> Request<'_, M> {
    /// The stops of a path to the goal, or to the nearest open cell if that is a wall. It gives up if there is none within the budgets.
    pub(super) fn by_wave(
        &self,
        window: &Window,
        mut arena: Arena<'_>,
    ) -> Result<(Range<usize>, PathEnd), Halt> {
        let (distance, (q, r)) = (self.distance(), self.line.shift);
        // A wave counts no cells. And a path of more steps than this might be beaten by one to another copy of the goal.
        let most =
            self.options.max_cost.min(window.region.next_nearest(self.line.shift)).min(1 << 30)
                as u32;
        if self.options.max_cells < u64::MAX || distance > most.into() {
            return Err(Halt::Unsuited);
        }
        let (end, depth) = (self.end_at_depth().ok_or(Halt::Unsuited)?, self.least_distance as u32);
        arena.require(tiles::nodes_for(window) + 4 * distance.min(1 << 12) as usize)?;
        let start = window.place(self.start()).ok_or(Halt::Narrow)?;
        let goal = start.offset() + Hex::new(q as i32, r as i32);
        let ends = || goal.ring(depth).filter_map(|offset| window.place_at(offset));

        let (mut tiles, mut key) = (Tiles::new(self.map, window, &mut arena), distance as u32);
        tiles.start_at(start, key)?;
        let last = loop {
            tiles.advance(key, goal)?;
            match self.line.straightest(window, ends().filter(|&end| tiles.has_key(end, key))) {
                Some(last) => break last,
                None if key == most || tiles.is_exhausted() => return Err(Halt::Unsuited),
                None => key += 1,
            }
        };

        let (first, len) = (arena.used(), (key - depth) as usize + 1);
        arena.require(len)?;
        let before = |&(place, steps): &(Place, u32)| {
            let (steps, to_goal) = (steps.checked_sub(1)?, goal - place.offset());
            let leads_here = |way: Direction| {
                let Hex { q, r } = to_goal - way.step();
                let distance = (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2;
                tiles.has_key(place + way, steps + distance)
            };
            let ties = Ways::those(leads_here).map(|way| place + way);
            Some((self.line.straightest(window, ties)?, steps))
        };
        let way = successors(Some((last, key - depth)), before);
        list(arena.take(len), way.map(|(place, steps)| (window.cell(place), steps.into())));
        Ok((first..first + len, end))
    }
}

//! The loops that a batch of cells goes through.
//!
//! Whether a step gains anything is a coin toss to the processor, so no branch depends on it. Each loop writes its result every
//! time, and counts it only if it is wanted. Each is a function of its own that calls nothing, so that its state stays in registers.

use core::cell::Cell;
use core::hint::select_unpredictable;

use bytemuck::{Pod, Zeroable};

use super::Heading;
use super::buckets::BLOCK;
use super::sheet::{MAX_LABEL, Notes, SETTLED, SPECIAL, label, word};
use crate::navigation::search::arena::Arena;
use crate::navigation::search::window::Place;
use crate::{Direction, Hex};

/// Room for six steps from each cell. Eight are written at once, which takes a little more.
const ROOM: usize = 8 * BLOCK;

/// Cells with the same key, and the steps from them. It lies in lent memory, since it would overflow the stack of a small chip.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Batch {
    places: [Place; BLOCK],
    len: u32,
    pub(super) steps: Steps,
    pub(super) gains: Gains,
}

/// The steps that might gain.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Steps {
    pub(super) to: [Place; ROOM + 8],
    /// The bit of the direction that leads back.
    backs: [u8; ROOM + 8],
    /// The least cost of getting to where each starts, as a word.
    spent: [u32; ROOM + 8],
    len: u32,
}

/// The cells that have got a better label.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Gains {
    places: [Place; ROOM],
    costs: [u32; ROOM],
    len: u32,
}

impl Gains {
    /// Takes them out, with their keys.
    #[inline]
    pub(super) fn take<H: Heading>(&mut self, heading: &H) -> (&[Place], &[u32]) {
        let len = core::mem::take(&mut self.len) as usize;
        if !H::IS_EVEN {
            add_estimates(&self.places[..len], &mut self.costs[..len], heading);
        }
        (&self.places[..len], &self.costs[..len])
    }
}

/// Turns costs into keys, several at once.
#[inline(never)]
fn add_estimates(places: &[Place], costs: &mut [u32], heading: &impl Heading) {
    for (&place, cost) in places.iter().zip(costs) {
        *cost = cost.wrapping_add(heading.estimate(place));
    }
}

/// The steps in a set of directions.
#[repr(C, align(64))]
struct Fan {
    /// What each adds to a place.
    shifts: [u32; 8],
    backs: [u8; 8],
    len: usize,
}

static FANS: [Fan; 64] = {
    let (mut fans, mut at) = ([const { Fan { shifts: [0; 8], backs: [0; 8], len: 0 } }; 64], 0);
    while at < 64 * 6 {
        let (fan, way) = (&mut fans[at / 6], Direction::ALL[at % 6]);
        if (at / 6) >> way.index() & 1 != 0 {
            fan.shifts[fan.len] = ((way.step().q << 16) + way.step().r) as u32;
            fan.backs[fan.len] = 1 << way.opposite().index();
            fan.len += 1;
        }
        at += 1;
    }
    fans
};

/// By the bit of the direction that leads back: that of the step, and the step back.
const STEPS: [(Direction, Hex); 64] = {
    let (mut steps, mut at) = ([(Direction::QS, Hex::ZERO); 64], 0);
    while at < 6 {
        steps[1 << at] = (Direction::ALL[at].opposite(), Direction::ALL[at].step());
        at += 1;
    }
    steps
};

impl Batch {
    pub(crate) const NODES: usize = Arena::nodes_for::<Self>(1);

    /// An empty one, in the last nodes.
    pub(crate) fn new<'n>(arena: &mut Arena<'n>) -> &'n mut Self {
        let batch = &mut arena.take_last::<Self>(1)[0];
        (batch.len, batch.steps.len, batch.gains.len) = (0, 0, 0);
        batch
    }

    #[inline]
    pub(crate) fn places(&self) -> &[Place] {
        &self.places[..self.len as usize]
    }

    /// Keeps the cells for which `is_kept` holds.
    #[inline]
    pub(crate) fn retain(&mut self, mut is_kept: impl FnMut(Place) -> bool) {
        let len = core::mem::take(&mut self.len);
        for at in 0..len {
            let place = self.places[at as usize % BLOCK];
            self.places[self.len as usize % BLOCK] = place;
            self.len += u32::from(is_kept(place));
        }
    }

    pub(super) const fn clear(&mut self) {
        self.len = 0;
    }

    /// Adds the entries of a bucket as they are.
    #[inline]
    pub(super) fn extend(&mut self, entries: &[Place]) {
        self.places[self.len as usize..][..entries.len()].copy_from_slice(entries);
        self.len += entries.len() as u32;
    }

    /// Takes those of them whose cells are not settled yet, and settles them. The sheet is one of [ways](Notes::Ways).
    #[inline(never)]
    pub(super) fn settle(&mut self, entries: &[Place], words: &mut [u32], stride: usize) {
        let mut len = 0;
        for &place in entries {
            let word = &mut words[place.index(stride)];
            self.places[len % BLOCK] = place;
            len += usize::from(*word & SETTLED == 0);
            *word |= SETTLED;
        }
        self.len = len as u32;
    }

    /// Lists the steps to neighbors that are not known to cost less than `slack` more than the cell.
    #[inline(never)]
    pub(super) fn fan_out_by_price(&mut self, words: &[u32], stride: usize, slack: u32) {
        self.fan_out::<true, true>(words, stride, |own| {
            (own & !0xFF, word(label(own) + slack, 0) - 1)
        });
    }

    /// The same where all its cells cost `spent`.
    #[inline(never)]
    pub(super) fn fan_out_evenly(&mut self, words: &[u32], stride: usize, spent: u32, slack: u32) {
        self.fan_out::<true, false>(words, stride, |_| (spent, word(spent + slack, 0) - 1));
    }

    /// Lists the steps to neighbors whose labels are more than the cell costs.
    #[inline(never)]
    pub(super) fn fan_out_by_cell(&mut self, words: &[u32], stride: usize) {
        self.fan_out::<false, true>(words, stride, |own| {
            let offer = word(Notes::Entering.cost(own), u8::MAX);
            (offer, offer)
        });
    }

    /// `rule` makes two numbers of a cell's word: one to list with its steps, and one that a neighbor's word must be above.
    #[inline(always)]
    fn fan_out<const LISTS_BACKS: bool, const LISTS_SPENT: bool>(
        &mut self,
        words: &[u32],
        stride: usize,
        rule: impl Fn(u32) -> (u32, u32),
    ) {
        let (steps, mut count) = (&mut self.steps, 0);
        // With three slices of one length, a single check of bounds serves all seven words.
        let len = words.len() - (2 * stride - 1);
        let from = |skip: usize| &words[skip..][..len];
        let (before, own, after) = (from(0), from(stride - 1), from(2 * stride - 1));
        for &place in &self.places[..self.len as usize] {
            let at = place.index(stride).wrapping_sub(stride) as u32 as usize;
            let (before, own, after) = (&before[at..at + 3], &own[at..at + 3], &after[at..at + 3]);
            let (spent, limit) = rule(own[1]);
            let by_direction = [after[1], after[0], own[0], before[0], before[1], own[2]];
            let ways =
                by_direction.iter().rfold(0, |ways, &word| 2 * ways + usize::from(word > limit));
            let (fan, first) = (&FANS[ways], count % ROOM);
            for (to, shift) in steps.to[first..first + 8].iter_mut().zip(&fan.shifts) {
                *to = Place(place.0.wrapping_add(*shift));
            }
            if LISTS_BACKS {
                steps.backs[first..first + 8].copy_from_slice(&fan.backs);
            }
            if LISTS_SPENT {
                steps.spent[first..first + 8].fill(spent);
            }
            count = first + fan.len;
        }
        steps.len = count as u32;
    }
}

/// Keeps the branch that calls it a branch, and out of the way.
#[cold]
#[inline(always)]
const fn out_of_line(step: u32) -> u32 {
    step
}

/// Where the words of a window lie, and the copy of a cell that the first stands for.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) stride: usize,
    pub(super) origin: Hex,
}

impl Steps {
    pub(super) const fn len(&self) -> usize {
        self.len as usize
    }

    pub(super) const fn spent(&self, at: usize) -> u32 {
        label(self.spent[at])
    }

    /// Prices some steps, and labels the cells that gain. It stops at a wall or a [special](SPECIAL) word, and says how far it got.
    ///
    /// `price` is given the copies that a step leads from and to, its direction, and what was spent before it. If that is the
    /// same for all, it is `evenly`. A price below `least` counts as that.
    #[inline(never)]
    pub(super) fn by_price<const IS_EVEN: bool>(
        &self,
        [first, end]: [usize; 2],
        words: &mut [u32],
        Frame { stride, origin }: Frame,
        gains: &mut Gains,
        [evenly, least]: [u32; 2],
        price: &mut (impl FnMut(Hex, Hex, Direction, u32) -> Option<u32> + ?Sized),
    ) -> usize {
        let (mut at, end, mut count) = (first, end.min(ROOM), gains.len as usize);
        let words = Cell::from_mut(words).as_slice_of_cells();
        // A word that was special when its step was listed may be a wall by now.
        let ordinary = |at: usize| {
            let to = *self.to[..end].get(at)?;
            let own = &words[to.index(stride)];
            let spent = if IS_EVEN { word(evenly, 0) } else { self.spent[at] };
            (own.get().wrapping_sub(1) < SPECIAL - 1).then_some((to, own, self.backs[at], spent))
        };
        // With the test at the end of the loop, what `price` reads every time is read before it.
        let mut next = ordinary(at);
        while let Some((to, own, back, spent)) = next {
            let before = if IS_EVEN { evenly } else { label(spent) };
            let (cell, (way, step_back)) = (origin + to.offset(), STEPS[usize::from(back) % 64]);
            if let Some(mut step) = price(cell + step_back, cell, way, before) {
                if step.wrapping_sub(least) > 0xFF {
                    // What costs too much for a label gets one that is never gone on from.
                    step = out_of_line(step.max(least).min(MAX_LABEL + 1 - before));
                }
                // A way that ties with the best is noted beside it.
                let (old, offer) = (own.get(), spent + (step << 8));
                let is_gain = old > offer + 0xFF;
                let noted = select_unpredictable(is_gain, offer, old) | u32::from(back);
                own.set(select_unpredictable(old < offer, old, noted));
                (gains.places[count % ROOM], gains.costs[count % ROOM]) = (to, before + step);
                count += usize::from(is_gain);
            }
            at += 1;
            next = ordinary(at);
        }
        gains.len = count as u32;
        at
    }

    /// The same where each cell's note is the cost of entering it.
    #[inline(never)]
    pub(super) fn by_cell(
        &self,
        first: usize,
        words: &mut [u32],
        stride: usize,
        gains: &mut Gains,
    ) -> usize {
        let (mut at, end, mut count) = (first, self.len().min(ROOM), gains.len as usize);
        while at < end {
            let (to, offer) = (self.to[at], self.spent[at]);
            let own = &mut words[to.index(stride)];
            let old = *own;
            if old >= SPECIAL {
                break;
            }
            let new = offer & (old | !0xFF);
            *own = select_unpredictable(old > offer, new, old);
            (gains.places[count % ROOM], gains.costs[count % ROOM]) =
                (to, Notes::Entering.cost(new));
            (at, count) = (at + 1, count + usize::from(old > offer));
        }
        gains.len = count as u32;
        at
    }
}

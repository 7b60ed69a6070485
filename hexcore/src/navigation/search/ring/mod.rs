//! The general method: a word for each cell, and a ring of buckets that is emptied a batch at a time.
//!
//! A cell's *key* is its cost, plus an estimate of the cost that is left, less that of the start. The caller takes a [`Batch`] of
//! the cells with the least key, looks at them, and has their steps tried.

mod batch;
mod buckets;
pub(crate) mod links;
pub(crate) mod sheet;

pub(crate) use batch::Batch;
use batch::Frame;
use buckets::{BLOCK, Buckets};
use sheet::{MAX_LABEL, Notes, SETTLED, Shape, Sheet, label};

use super::SearchNode;
use super::arena::{Arena, Halt};
use super::window::Place;
use crate::walls::has_edge_wall;
use crate::{Direction, Hex, Navigable};

/// Past the greatest label there is room for a step that costs this and a little more.
const MAX_LEAST_STEP: u32 = 1024;

/// How many cells make a batch worth its loops.
const FILLED: usize = 48;

/// What a search adds to a cell's cost to make its key.
pub(crate) trait Heading {
    /// Whether that is always 0, so that the cells of a batch all cost its key.
    const IS_EVEN: bool;

    /// It may wrap around, since it counts from that of the start. A step lowers it by no more than it costs.
    fn estimate(&self, place: Place) -> u32;

    /// What was taken off each estimate.
    fn first_estimate(&self) -> u64;
}

/// The heading of a search that has no goal, or cannot head for it.
pub(crate) struct Evenly;

impl Heading for Evenly {
    const IS_EVEN: bool = true;

    #[inline(always)]
    fn estimate(&self, _: Place) -> u32 {
        0
    }
    #[inline(always)]
    fn first_estimate(&self) -> u64 {
        0
    }
}

/// One search.
pub(crate) struct Ring<'a, M> {
    map: &'a M,
    pub(crate) sheet: Sheet<'a>,
    buckets: Buckets<'a>,
    /// What to say if the buckets run out of room, and the node at which they begin.
    exhausted: Halt,
    pool_at: usize,
}

/// The fewest nodes with which a search in a sheet is tried. Its buckets may turn out to need more.
pub(crate) const fn nodes_for(shape: &Shape) -> usize {
    let outline = 2 * (shape.window.width + shape.window.height) as usize;
    shape.nodes() + Buckets::NODES + Arena::nodes_for::<Place>(16 * BLOCK + 4 * outline)
}

impl<'a, M: Navigable> Ring<'a, M> {
    /// A search that takes so many nodes, which are at least [`nodes_for`] its shape.
    pub(crate) fn new<'n: 'a>(
        map: &'a M,
        shape: Shape,
        arena: &mut Arena<'n>,
        nodes: usize,
    ) -> Self {
        let sheet = Sheet::new(shape, arena);
        let pool_at = arena.used() + Buckets::NODES;
        let buckets = Buckets::new(arena, (nodes - shape.nodes() - Buckets::NODES).min(1 << 28));
        Self { map, sheet, buckets, exhausted: arena.exhausted(), pool_at }
    }

    /// The key of the last batch. All cells with a lower one are settled.
    pub(crate) const fn key(&self) -> u32 {
        self.buckets.key
    }

    /// About how many cells have been reached but not settled.
    pub(crate) const fn front(&self) -> usize {
        self.buckets.len
    }

    /// Adds a cell of the map to start from, with its note. Gives its place, unless it was a start already.
    pub(crate) fn start_at(&mut self, cell: Hex, note: u8) -> Result<Option<Place>, Halt> {
        let place = self.sheet.open(self.map, cell)?;
        let is_new = self.sheet.view().reached(place).is_none();
        if is_new {
            self.sheet.words[self.sheet.shape.index(place)] = sheet::word(0, note);
            self.buckets.push(note.into(), place);
        }
        Ok(is_new.then_some(place))
    }

    /// Offers a cell a cost by a way that is no step, in a sheet of [ways](Notes::Ways). Gives its place if that is a gain.
    pub(crate) fn offer(
        &mut self,
        cell: Hex,
        cost: u32,
        heading: &impl Heading,
    ) -> Result<Option<Place>, Halt> {
        let place = self.sheet.open(self.map, cell)?;
        let is_gain = self.sheet.view().reached(place).is_none_or(|known| cost < known);
        if is_gain {
            self.sheet.words[self.sheet.shape.index(place)] = sheet::word(cost, 0);
            self.buckets.push(cost.wrapping_add(heading.estimate(place)), place);
        }
        Ok(is_gain.then_some(place))
    }

    /// The sheet, and the nodes that the buckets had with the index of their first.
    pub(crate) fn into_parts(self) -> (Sheet<'a>, &'a mut [SearchNode], usize) {
        (self.sheet, bytemuck::cast_slice_mut(self.buckets.into_words()), self.pool_at)
    }

    /// Takes out cells with the least key. Returns whether there were any.
    ///
    /// In a sheet of ways each cell comes once. In any other, one comes again if its key has fallen, which takes a heading.
    #[inline]
    pub(crate) fn next_batch(
        &mut self,
        batch: &mut Batch,
        heading: &impl Heading,
    ) -> Result<bool, Halt> {
        let Sheet { words, shape, .. } = &mut self.sheet;
        // Only in a sheet of ways can a step be so dear that its cell has to wait outside the ring.
        let key_of = |place| {
            let word = words[shape.index(place)];
            (word & SETTLED == 0).then(|| label(word).wrapping_add(heading.estimate(place)))
        };
        let has_more = self.buckets.advance(key_of);
        if self.buckets.is_exhausted() {
            return Err(self.exhausted);
        }
        if has_more? {
            match shape.notes {
                Notes::Ways => batch.settle(self.buckets.pop(), words, shape.stride),
                _ => {
                    batch.clear();
                    batch.extend(self.buckets.pop());
                }
            }
        }
        has_more
    }

    /// Fills up a small batch with cells that have the next key, in a sheet whose notes are the map's costs.
    ///
    /// With a heading, a key's cells come in ever smaller batches, each found by the last. To take some too early does no harm,
    /// since they come again if they gain, and it saves many batches.
    #[inline]
    pub(crate) fn fill_up(&mut self, batch: &mut Batch) {
        batch.extend(self.buckets.pop_early(FILLED.saturating_sub(batch.places().len())));
    }

    /// Tries the steps from a batch, in a sheet of [ways](Notes::Ways).
    ///
    /// `price` is asked about steps that the map allows, and told what has been spent. An answer below `least` counts as that.
    #[inline]
    pub(crate) fn step_by_price<H: Heading>(
        &mut self,
        batch: &mut Batch,
        heading: &H,
        least: u32,
        price: &mut impl FnMut(Hex, Hex, Direction, u32) -> Option<u32>,
    ) -> Result<(), Halt> {
        let (map, key, Shape { window, stride, .. }) =
            (self.map, self.checked_key(heading)?, self.sheet.shape);
        let (frame, is_even) = (Frame { stride, origin: window.origin }, H::IS_EVEN);
        if least > MAX_LEAST_STEP {
            return Err(Halt::Unsuited);
        }
        // A free step never ties, or ways back could run in a circle.
        let slack = least.clamp(1, u8::MAX.into());
        if is_even {
            batch.fan_out_evenly(self.sheet.words, stride, key, slack);
        } else {
            batch.fan_out_by_price(self.sheet.words, stride, slack);
        }

        let (steps, gains, mut at) = (&mut batch.steps, &mut batch.gains, 0);
        let is_plain = !window.is_moved() && map.edge_walls().is_none();
        let mut is_over_seam = false;
        while at < steps.len() {
            let (words, span) =
                (&mut *self.sheet.words, [at, if is_over_seam { at + 1 } else { steps.len() }]);
            let mut with_care = |from, to, way, spent| {
                let (from, to) = (window.region.wrap(from)?, window.region.wrap(to)?);
                if has_edge_wall(map, from, way) { None } else { price(from, to, way, spent) }
            };
            let with_care: &mut dyn FnMut(Hex, Hex, Direction, u32) -> Option<u32> = &mut with_care;
            at = match (is_plain && !is_over_seam, is_even) {
                (true, true) => {
                    steps.by_price::<true>(span, words, frame, gains, [key, least], price)
                }
                (true, false) => {
                    steps.by_price::<false>(span, words, frame, gains, [key, least], price)
                }
                (false, true) => {
                    steps.by_price::<true>(span, words, frame, gains, [key, least], with_care)
                }
                (false, false) => {
                    steps.by_price::<false>(span, words, frame, gains, [key, least], with_care)
                }
            };
            is_over_seam = false;
            if at < span[1] {
                let limit = sheet::word(if is_even { key } else { steps.spent(at) } + slack, 0);
                match self.sheet.resolve(map, steps.to[at])? {
                    Some(to) if self.sheet.view().word(to) >= limit => {
                        is_over_seam = core::mem::replace(&mut steps.to[at], to) != to;
                    }
                    _ => at += 1,
                }
            }
        }
        let (places, keys) = gains.take(heading);
        self.buckets.push_all(places, keys);
        Ok(())
    }

    /// Tries the steps from a batch, in a sheet whose notes are the map's costs. Returns the cells that gained.
    ///
    /// All steps into a cell cost the same. So without a heading, the first label that it gets is final.
    #[inline]
    pub(crate) fn step_by_cell<'b>(
        &mut self,
        batch: &'b mut Batch,
        heading: &impl Heading,
    ) -> Result<&'b [Place], Halt> {
        self.checked_key(heading)?;
        let (stride, mut at) = (self.sheet.shape.stride, 0);
        batch.fan_out_by_cell(self.sheet.words, stride);
        let Batch { steps, gains, .. } = batch;
        loop {
            at = steps.by_cell(at, self.sheet.words, stride, gains);
            if at == steps.len() {
                break;
            }
            match self.sheet.resolve(self.map, steps.to[at])? {
                Some(to) => steps.to[at] = to,
                None => at += 1,
            }
        }
        let (places, keys) = gains.take(heading);
        self.buckets.push_all(places, keys);
        Ok(places)
    }

    /// The key, unless a cell that has it might cost too much for a label.
    #[inline]
    fn checked_key(&self, heading: &impl Heading) -> Result<u32, Halt> {
        let fits = u64::from(self.key()) + heading.first_estimate() <= MAX_LABEL.into();
        if fits { Ok(self.key()) } else { Err(Halt::Unsuited) }
    }
}

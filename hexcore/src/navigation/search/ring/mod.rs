//! The general method: a word for each cell, and a ring of buckets that is emptied a batch at a time.
//!
//! Whether a step gains anything is a coin toss to the processor, so no branch depends on it. Instead a batch of cells with the
//! same key goes through three loops. Each writes its result every time, and counts it only if it is wanted:
//!
//! 1. Stale entries are dropped.
//! 2. Each neighbor that might gain becomes a [`Candidate`].
//! 3. Each candidate's step is priced, and its cell is labeled and queued if it gains.
//!
//! To head for a goal, the caller prices a step by what it adds to the key. A move that is not to a neighbor would be one more
//! candidate.

mod buckets;
pub(crate) mod sheet;

use core::hint::select_unpredictable;

use buckets::{BLOCK, Buckets, RING};
use sheet::{MAX_LABEL, Shape, Sheet, UNREACHED, label, word};

use super::SearchNode;
use super::arena::{Arena, Halt};
use super::window::Place;
use crate::{Direction, Hex, Walls};

/// The most that a step may add to a key.
pub(crate) const MAX_STEP: u64 = RING as u64 - 1;

/// Cells with the same key, whose steps are tried together.
pub(crate) struct Batch {
    places: [Place; BLOCK],
    len: usize,
    candidates: [Candidate; 8 * BLOCK],
}

impl Batch {
    pub(crate) const fn new() -> Self {
        Self { places: [Place(0); BLOCK], len: 0, candidates: [Candidate(0); 8 * BLOCK] }
    }

    #[inline]
    pub(crate) fn places(&self) -> &[Place] {
        &self.places[..self.len]
    }

    /// Copies its places to the start of a list, and says how many they are.
    #[inline]
    pub(crate) fn copy_to(&self, list: &mut [Place]) -> usize {
        list[..self.len].copy_from_slice(self.places());
        self.len
    }
}

/// A step that might gain: the place that it leads to in the low half, and what else the third loop needs in the high.
#[derive(Clone, Copy)]
struct Candidate(u64);

impl Candidate {
    #[inline(always)]
    const fn parts(self) -> (Place, u32) {
        (Place(self.0 as u32), (self.0 >> 32) as u32)
    }
}

/// A step that the search wants a price for. It leads to an open cell.
#[derive(Clone, Copy)]
pub(crate) struct Inquiry {
    pub(crate) from: Hex,
    pub(crate) to: Hex,
    pub(crate) way: Direction,
    /// The key of the cell that it leaves, and the tag that this was given.
    pub(crate) key: u32,
    pub(crate) tag: u32,
    /// Whether no other way to its cell is known.
    pub(crate) is_new: bool,
}

/// One search, whose keys count from 0.
pub(crate) struct Ring<'a, M> {
    map: &'a M,
    pub(crate) sheet: Sheet<'a>,
    buckets: Buckets<'a>,
    /// The key of the last batch. All cells with a lower one are settled.
    pub(crate) key: u32,
    /// What to say if the buckets run out of room, and where they lie.
    exhausted: Halt,
    pool_at: usize,
}

/// The fewest nodes with which a search in a sheet is tried. Its buckets may turn out to need more.
pub(crate) const fn nodes_for(shape: &Shape) -> usize {
    let outline = 2 * (shape.window.width + shape.window.height) as usize;
    shape.nodes() + Arena::nodes_for::<Place>(16 * BLOCK + 4 * outline)
}

impl<'a, M: Walls> Ring<'a, M> {
    /// A search that takes so many nodes, which are at least [`nodes_for`] its shape.
    pub(crate) fn new<'n: 'a>(map: &'a M, shape: Shape, arena: &mut Arena<'n>, nodes: usize) -> Self {
        let sheet = Sheet::new(shape, arena);
        let (pool_at, pool) = (arena.used(), (nodes - shape.nodes()).min(1 << 28));
        let buckets = Buckets::new(bytemuck::cast_slice_mut(arena.take::<SearchNode>(pool)));
        Self { map, sheet, buckets, key: 0, exhausted: arena.exhausted(), pool_at }
    }

    /// Adds a cell of the map to start from, with its note and its key. Gives its place, unless it was a start already.
    pub(crate) fn start_at(&mut self, cell: Hex, note: u8, key: u32) -> Result<Option<Place>, Halt> {
        let place = self.sheet.open(self.map, cell)?;
        let index = self.sheet.shape.index(place);
        let is_new = core::mem::replace(&mut self.sheet.words[index], word(0, note)) == UNREACHED;
        self.buckets.push(key, place, is_new);
        Ok(is_new.then_some(place))
    }

    /// The sheet, and the nodes that the buckets had with the index of their first.
    pub(crate) fn into_parts(self) -> (Sheet<'a>, &'a mut [SearchNode], usize) {
        (self.sheet, bytemuck::cast_slice_mut(self.buckets.into_words()), self.pool_at)
    }

    /// Takes out cells with the least key, unless none is left. With `skips_stale`, labels must be keys.
    #[inline(always)]
    pub(crate) fn next_batch(&mut self, batch: &mut Batch, skips_stale: bool) -> Result<bool, Halt> {
        if self.buckets.is_exhausted() {
            return Err(self.exhausted);
        } else if self.buckets.is_empty() {
            return Ok(false);
        }
        let entries = loop {
            match self.buckets.pop(self.key) {
                Some(entries) => break entries,
                None => self.key += 1,
            }
        };
        if skips_stale {
            let (shape, words, key, mut len) = (&self.sheet.shape, &*self.sheet.words, self.key, 0);
            for &place in entries {
                batch.places[len % BLOCK] = place;
                len += usize::from(label(words[shape.index(place)]) == key);
            }
            batch.len = len;
        } else {
            batch.places[..entries.len()].copy_from_slice(entries);
            batch.len = entries.len();
        }
        if self.key > MAX_LABEL { Err(Halt::Unsuited) } else { Ok(true) }
    }

    /// Lists the neighbors whose words are greater than a limit. `rule` makes that from a cell's own word, with the high half of
    /// its candidates, to which each adds `per_way` times the index of its direction.
    #[inline(always)]
    fn candidates<'b>(
        &self,
        batch: &'b mut Batch,
        per_way: u64,
        mut rule: impl FnMut(Place, u32) -> (u32, u32),
    ) -> &'b [Candidate] {
        let (shape, mut count) = (&self.sheet.shape, 0);
        // Slices of one length, each moved by one step, need one check of bounds between them.
        let (stride, len) = (shape.stride, self.sheet.words.len() - 2 * shape.stride);
        let moved = |by: usize| &self.sheet.words[by..][..len];
        let around = [2 * stride, 2 * stride - 1, stride - 1, 0, 1, stride + 1].map(moved);
        let own = moved(stride);
        for &place in &batch.places[..batch.len] {
            let index = shape.index(place).wrapping_sub(stride);
            let (limit, high) = rule(place, own[index]);
            let here = u64::from(high) << 32 | u64::from(place.0);
            for way in Direction::ALL {
                let Hex { q, r } = way.step();
                let step = ((way.index() as u64 * per_way) << 32) as i64 + i64::from((q << 16) + r);
                batch.candidates[count % (8 * BLOCK)] = Candidate(here.wrapping_add_signed(step));
                count += usize::from(around[way.index()][index] > limit);
            }
        }
        &batch.candidates[..count]
    }

    /// Tries the steps from a batch, in a sheet of [ways](sheet::Notes::Ways). `price` says what each adds to the key, which is at
    /// least `least`. If that is 0, it must not be for a circle of steps. `tag_of` is shown each cell of the batch first, and gives
    /// it a number below 2²⁹ for `price`.
    #[inline(always)]
    pub(crate) fn step_by_price(
        &mut self,
        batch: &mut Batch,
        least: u32,
        mut tag_of: impl FnMut(Place) -> u32,
        mut price: impl FnMut(Inquiry) -> Option<u64>,
    ) -> Result<(), Halt> {
        let (key, shape) = (self.key, self.sheet.shape);
        let limit = word(key + least, 0) - 1;
        for candidate in self.candidates(batch, 1, |place, _| (limit, tag_of(place) << 3)) {
            let (mut to, high) = candidate.parts();
            let (way, back, back_bit) = WAYS[high as usize % 8];
            let from = Place(to.0.wrapping_add(back));
            if self.sheet.words[shape.index(to)] > UNREACHED {
                match self.sheet.resolve(self.map, to)? {
                    Some(place) if self.sheet.words[shape.index(place)] > limit => to = place,
                    _ => continue,
                }
            }
            let node = &mut self.sheet.words[shape.index(to)];
            let (old, from, cell) = (*node, shape.window.cell(from), shape.window.cell(to));
            let inquiry = Inquiry { from, to: cell, way, key, tag: high >> 3, is_new: old == UNREACHED };
            let Some(step) = price(inquiry) else { continue };
            if step > MAX_STEP {
                return Err(Halt::Unsuited);
            }
            let (next, offer) = (key + step as u32, word(key + step as u32, u8::MAX));
            // A way that ties with the best is noted beside it.
            *node = select_unpredictable(old | 0xFF < offer, old, old.min(offer) & !back_bit);
            self.buckets.push(next, to, old > offer);
        }
        Ok(())
    }

    /// Tries the steps from a batch, where a step's cost is that of entering a cell, and at least 1.
    ///
    /// All steps into a cell then cost the same. So its label is the best of its neighbors' costs, and without an estimate
    /// the first label that it gets is final. `estimate` is added to a cell's key. `on_label` is told of each place that might have
    /// got a label, and whether it did.
    #[inline(always)]
    pub(crate) fn step_by_cell(
        &mut self,
        batch: &mut Batch,
        cost: impl Fn(Hex) -> u32,
        estimate: impl Fn(Hex) -> u32,
        mut on_label: impl FnMut(Place, bool),
    ) -> Result<(), Halt> {
        let shape = self.sheet.shape;
        let offer_of = |_, own: u32| {
            let offer = word(sheet::Notes::Entering.cost(own), u8::MAX);
            (offer, offer)
        };
        for candidate in self.candidates(batch, 0, offer_of) {
            let (mut to, offer) = candidate.parts();
            if self.sheet.words[shape.index(to)] > UNREACHED {
                let Some(place) = self.sheet.resolve(self.map, to)? else { continue };
                to = place;
            }
            let (node, cell) = (&mut self.sheet.words[shape.index(to)], shape.window.cell(to));
            let (cost, gains) = (cost(cell), *node > offer);
            if cost.wrapping_sub(1) >= u8::MAX.into() {
                return Err(Halt::Unsuited);
            }
            *node = (*node).min(offer & !0xFF | cost);
            self.buckets.push((label(offer) + cost).wrapping_add(estimate(cell)), to, gains);
            on_label(to, gains);
        }
        Ok(())
    }
}

/// For each direction: itself, what leads from a place back against it, and the bit of that way back. Two spare ones let any
/// three bits be an index.
const WAYS: [(Direction, u32, u32); 8] = {
    let (mut ways, mut at) = ([(Direction::QS, 0, 0); 8], 0);
    while at < 6 {
        let (way, back) = (Direction::ALL[at], Direction::ALL[at].opposite());
        ways[at] = (way, ((back.step().q << 16) + back.step().r) as u32, 1 << back.index());
        at += 1;
    }
    ways
};

//! The queue of a search: a ring of buckets, one for each of the next keys, and a pile of what lies beyond them.
//!
//! A bucket is a stack of blocks from one pool. The first word of a block names the one below, and the others hold places.
//! An entry is never taken out before its turn. If its cell has got a lower key by then, it is stale, and is skipped.

use crate::navigation::search::SearchNode;
use crate::navigation::search::arena::{Arena, Halt};
use crate::navigation::search::window::Place;

/// How many keys have a bucket.
const RING: u32 = 512;
/// The bucket after those has the cells with greater keys, in no order.
const FAR: usize = RING as usize;
/// The words of a block.
pub(super) const BLOCK: usize = 128;

pub(super) struct Buckets<'a> {
    /// No entry has a lower key.
    pub(super) key: u32,
    /// How many entries there are.
    pub(super) len: usize,
    /// For each bucket, the word of the pool after its last entry. 0 if it has no block.
    tops: &'a mut [u32; FAR + 1],
    /// No far entry has a lower key.
    least_far: u32,
    pool: Pool<'a>,
    /// How much more time may go on far entries and empty buckets. Each entry that has its turn earns some. Where nearly every
    /// step is dear, it runs out, and the compact method does better.
    credit: i64,
}

/// The first block is never given out. It takes what is pushed once the pool has run out.
struct Pool<'a> {
    words: &'a mut [Place],
    /// The last block that was given back, which leads to the others.
    free: u32,
    /// The first block that was never used.
    fresh: u32,
    /// How many blocks the ring has.
    in_ring: u32,
    is_exhausted: bool,
}

impl<'a> Buckets<'a> {
    /// How many nodes it takes before those of its pool.
    pub(super) const NODES: usize = Arena::nodes_for::<u32>(FAR + 1);

    pub(super) fn new<'n: 'a>(arena: &mut Arena<'n>, pool_nodes: usize) -> Self {
        let tops = &mut arena.take::<[u32; FAR + 1]>(1)[0];
        tops.fill(0);
        let words = bytemuck::cast_slice_mut(arena.take::<SearchNode>(pool_nodes));
        let pool = Pool { words, free: 0, fresh: BLOCK as u32, in_ring: 0, is_exhausted: false };
        Self { key: 0, len: 0, tops, least_far: u32::MAX, pool, credit: 1 << 14 }
    }

    /// Adds cells by their keys.
    #[inline]
    pub(super) fn push_all(&mut self, places: &[Place], keys: &[u32]) {
        self.len += places.len();
        let mut at = 0;
        loop {
            at += push_near(&places[at..], &keys[at..], self.tops, self.pool.words, self.key);
            let Some((&place, &key)) = places.get(at).zip(keys.get(at)) else { return };
            self.put(key, place);
            at += 1;
        }
    }

    pub(super) fn push(&mut self, key: u32, place: Place) {
        self.len += 1;
        self.put(key, place);
    }

    fn put(&mut self, key: u32, place: Place) {
        let is_near = key - self.key < RING;
        let top = &mut self.tops[if is_near { (key % RING) as usize } else { FAR }];
        if top.is_multiple_of(BLOCK as u32) {
            *top = self.pool.block_above(*top);
            self.pool.in_ring += u32::from(is_near);
        }
        (self.pool.words[*top as usize], *top) = (place, *top + 1);
        self.least_far = self.least_far.min(if is_near { u32::MAX } else { key });
    }

    /// Moves on to the least key that has an entry. Returns whether there is one.
    ///
    /// `key_of` gives the key that the cell of a far entry has now, unless it is settled.
    #[inline]
    pub(super) fn advance(&mut self, key_of: impl Fn(Place) -> Option<u32>) -> Result<bool, Halt> {
        while !self.pool.is_exhausted {
            if self.pool.in_ring == 0 && self.tops[FAR] == 0 {
                return Ok(false);
            } else if self.pool.in_ring == 0 || self.key == self.least_far {
                self.key = self.least_far;
                self.sort_far(&key_of)?;
            } else if self.tops[(self.key % RING) as usize] == 0 {
                (self.key, self.credit) = (self.key + 1, self.credit - 1);
            } else {
                break;
            }
        }
        Ok(true)
    }

    /// Takes out the top block of the bucket that it has advanced to. Its entries stay as they are until the next push.
    #[inline]
    pub(super) fn pop(&mut self) -> &[Place] {
        self.pool.in_ring -= 1;
        let entries = self.pool.give_back(&mut self.tops[(self.key % RING) as usize]);
        (self.len, self.credit) =
            (self.len - entries.len(), self.credit + 16 * entries.len() as i64);
        entries
    }

    /// Takes out at most so many entries that have the next key.
    #[inline]
    pub(super) fn pop_early(&mut self, most: usize) -> &[Place] {
        let top = &mut self.tops[((self.key + 1) % RING) as usize];
        let (end, in_block) = (*top as usize, (*top as usize).saturating_sub(1) % BLOCK);
        (*top, self.len) = (*top - in_block.min(most) as u32, self.len - in_block.min(most));
        &self.pool.words[*top as usize..end]
    }

    /// Moves the far entries that have come near into the ring.
    #[cold]
    fn sort_far(&mut self, key_of: &dyn Fn(Place) -> Option<u32>) -> Result<(), Halt> {
        let (mut top, mut block) = (core::mem::take(&mut self.tops[FAR]), [Place(0); BLOCK]);
        self.least_far = u32::MAX;
        while top != 0 && !self.pool.is_exhausted {
            let entries = self.pool.give_back(&mut top);
            let block = &mut block[..entries.len()];
            block.copy_from_slice(entries);
            (self.len, self.credit) = (self.len - block.len(), self.credit - block.len() as i64);
            for (key, &place) in block.iter().filter_map(|place| Some((key_of(*place)?, place))) {
                self.push(key, place);
            }
        }
        if self.credit < 0 { Err(Halt::Unsuited) } else { Ok(()) }
    }

    /// Whether entries were lost for lack of room.
    pub(super) const fn is_exhausted(&self) -> bool {
        self.pool.is_exhausted
    }

    /// The pool, once the search has ended.
    pub(super) fn into_words(self) -> &'a mut [Place] {
        self.pool.words
    }
}

/// Pushes cells up to the first that needs a new block or is far, and says how many they were.
#[inline(never)]
fn push_near(
    places: &[Place],
    keys: &[u32],
    tops: &mut [u32; FAR + 1],
    words: &mut [Place],
    least_key: u32,
) -> usize {
    for (at, (&place, &key)) in places.iter().zip(keys).enumerate() {
        let top = &mut tops[(key % RING) as usize];
        if key - least_key >= RING || top.is_multiple_of(BLOCK as u32) {
            return at;
        }
        (words[*top as usize], *top) = (place, *top + 1);
    }
    places.len()
}

impl Pool<'_> {
    /// Puts a new block on the top of a bucket, and gives its first free word.
    fn block_above(&mut self, top: u32) -> u32 {
        let block = if self.free != 0 {
            let next_free = self.words[self.free as usize].0;
            core::mem::replace(&mut self.free, next_free)
        } else if self.fresh as usize + BLOCK <= self.words.len() {
            self.fresh += BLOCK as u32;
            self.fresh - BLOCK as u32
        } else {
            self.is_exhausted = true;
            return 1;
        };
        self.words[block as usize] = Place(top);
        block + 1
    }

    /// Takes the top block off a bucket that has one, and gives its entries.
    #[inline]
    fn give_back(&mut self, top: &mut u32) -> &[Place] {
        let (end, block) = (*top as usize, (*top as usize - 1) / BLOCK * BLOCK);
        *top = core::mem::replace(&mut self.words[block].0, self.free);
        self.free = block as u32;
        &self.words[block + 1..end]
    }
}

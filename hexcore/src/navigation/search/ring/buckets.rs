//! The queue of a search: a ring of buckets, one for each of the next keys.
//!
//! A bucket is a stack of blocks from one pool. The first word of a block links it to the one below, and the others hold places.
//! An entry is never taken out before its turn. If its cell has got a lower key by then, it is stale, and is skipped.

use crate::navigation::search::window::Place;

/// How far ahead of the current key a key can lie.
pub(crate) const RING: u32 = 512;
/// The words of a block.
pub(crate) const BLOCK: usize = 128;

pub(super) struct Buckets<'a> {
    /// For each bucket, the word of the pool after its last entry. 0 if it has no block.
    tops: [u32; RING as usize],
    pool: Pool<'a>,
}

/// The first block is never given out. It takes what is pushed once the pool has run out.
struct Pool<'a> {
    words: &'a mut [Place],
    /// The last block that was given back, which links to the others.
    free: u32,
    /// The first block that was never used.
    fresh: u32,
    in_use: u32,
    is_exhausted: bool,
}

impl<'a> Buckets<'a> {
    pub(super) fn new(words: &'a mut [Place]) -> Self {
        let pool = Pool { words, free: 0, fresh: BLOCK as u32, in_use: 0, is_exhausted: false };
        Self { tops: [0; RING as usize], pool }
    }

    /// Adds a place if `is_kept`, without a branch on that.
    #[inline(always)]
    pub(super) fn push(&mut self, key: u32, place: Place, is_kept: bool) {
        let top = &mut self.tops[(key % RING) as usize];
        let at = if top.is_multiple_of(BLOCK as u32) { self.pool.block_above(*top) } else { *top };
        self.pool.words[at as usize] = place;
        *top = at + u32::from(is_kept);
    }

    /// Takes out the top block of a bucket. Its entries stay as they are until the next push.
    #[inline]
    pub(super) fn pop(&mut self, key: u32) -> Option<&[Place]> {
        let (top, pool) = (&mut self.tops[(key % RING) as usize], &mut self.pool);
        let (end, block) = (*top as usize, top.checked_sub(1)? as usize / BLOCK * BLOCK);
        *top = core::mem::replace(&mut pool.words[block].0, pool.free);
        (pool.free, pool.in_use) = (block as u32, pool.in_use - 1);
        Some(&pool.words[block + 1..end])
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.pool.in_use == 0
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

impl Pool<'_> {
    /// Links a new block to the top of a bucket, and gives its first free word.
    #[cold]
    #[inline(never)]
    fn block_above(&mut self, top: u32) -> u32 {
        let block = if self.free != 0 {
            core::mem::replace(&mut self.free, 0)
        } else if self.fresh as usize + BLOCK <= self.words.len() {
            self.fresh += BLOCK as u32;
            self.words[self.fresh as usize - BLOCK] = Place(0);
            self.fresh - BLOCK as u32
        } else {
            self.is_exhausted = true;
            return 1;
        };
        self.free = core::mem::replace(&mut self.words[block as usize].0, top);
        self.in_use += 1;
        block + 1
    }
}

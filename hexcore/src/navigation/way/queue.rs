//! The nodes that wait to be looked at, in a ring of buckets.
//!
//! A search that leans toward its goal takes keys that fall as well as rise. One that does not fit the ring goes in the nearest
//! bucket. That changes only the order, so a way may be longer for it, but none is missed.

use bytemuck::{Pod, Zeroable};

pub(super) const BUCKETS: usize = 1024;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Entry {
    item: u32,
    next: u32,
}

#[derive(Default)]
pub(super) struct Queue<'a> {
    heads: &'a mut [u32],
    entries: &'a mut [Entry],
    /// How many entries have ever been in use, how many are, and the first of those that are free again.
    used: usize,
    len: usize,
    free: u32,
    /// A bucket holds the keys that differ only in so many low bits.
    shift: u32,
    /// No bucket outside these holds anything.
    lowest: u64,
    highest: u64,
}

impl<'a> Queue<'a> {
    /// An empty queue, for keys that are at most about `span` apart.
    pub(super) fn new(heads: &'a mut [u32], entries: &'a mut [Entry], span: u64) -> Self {
        heads.fill(NONE);
        let shift = (span / BUCKETS as u64).max(32).next_power_of_two().ilog2();
        Self { heads, entries, used: 0, len: 0, free: NONE, shift, lowest: 0, highest: 0 }
    }

    /// `None` if it is full.
    #[inline]
    pub(super) fn push(&mut self, item: u32, key: u64) -> Option<()> {
        const REACH: u64 = BUCKETS as u64 - 1;
        let mut bucket = key >> self.shift;
        if self.len == 0 {
            (self.lowest, self.highest) = (bucket, bucket);
        }
        bucket = bucket.max(self.highest.saturating_sub(REACH)).min(self.lowest + REACH);
        (self.lowest, self.highest) = (self.lowest.min(bucket), self.highest.max(bucket));
        let at = match self.entries.get(self.free as usize) {
            Some(entry) => core::mem::replace(&mut self.free, entry.next) as usize,
            None => {
                self.used += 1;
                self.used - 1
            }
        };
        let next = core::mem::replace(&mut self.heads[bucket as usize % BUCKETS], at as u32);
        *self.entries.get_mut(at)? = Entry { item, next };
        self.len += 1;
        Some(())
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        while self.heads[self.lowest as usize % BUCKETS] == NONE {
            self.lowest += 1;
        }
        let head = &mut self.heads[self.lowest as usize % BUCKETS];
        let entry = &mut self.entries[*head as usize];
        let at = core::mem::replace(head, entry.next);
        entry.next = core::mem::replace(&mut self.free, at);
        Some(entry.item)
    }

    /// The memory of its entries, for another use.
    pub(super) fn into_words(self) -> &'a mut [u32] {
        bytemuck::cast_slice_mut(self.entries)
    }
}

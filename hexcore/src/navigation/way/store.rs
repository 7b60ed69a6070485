//! A record for each cell that a search comes to, found by a hash of the cell.
//!
//! The hash table is never cleared. A slot counts only if it names a record of this search, and that record names the slot.

use super::lattice::{Fineness, Node, SPANNED};
use crate::grid::Inner;
use crate::space::Scalar;
use crate::{Hex, Point, Region};

// The words of a record. After them come a label for each node, and then the blocked moves of two nodes in each word.
const Q: usize = 0;
const R: usize = 1;
const SLOT: usize = 2;
/// The number of the first goal in the cell, from 1.
const GOALS: usize = 3;
/// The records of the 3 × 3 cells around it. That in the middle is set once the moves are known.
const AROUND: usize = 4;
const LABELS: usize = AROUND + 9;

/// A label is twice the node's cost, plus 1 once the node has been looked at. No cost is below 2.
const UNREACHED: u32 = u32::MAX - 1;
const BARRED: u32 = 1;
pub(super) const MOST_COST: u32 = UNREACHED / 2 - 1;

/// A record's number. The first stands for every cell that is off the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Record(u32);

/// A node in the store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) record: Record,
    pub(super) part: usize,
}

impl Place {
    #[inline]
    pub(super) const fn packed(self) -> u32 {
        self.record.0 << 6 | self.part as u32
    }

    #[inline]
    pub(super) const fn unpacked(word: u32) -> Self {
        Self { record: Record(word >> 6), part: word as usize % 64 }
    }
}

/// What is known of a store, beside its words.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) region: Region,
    inner: Inner,
    fineness: Fineness,
    /// The words of a record.
    stride: usize,
    capacity: usize,
    len: usize,
    /// How many slots are in use: an odd number, and eight for each record while there is room. So few stay in the cache.
    slots: usize,
}

impl Plan {
    pub(super) const MOST_RECORDS: usize = 1 << 26;

    pub(super) fn new(region: Region, fineness: Fineness, capacity: usize) -> Self {
        Self {
            region,
            inner: region.inner(),
            fineness,
            stride: Self::words_each(fineness) - 2,
            capacity,
            len: 1,
            slots: (2 * capacity).saturating_sub(1).min(32_767),
        }
    }

    /// The words for a record and its two slots.
    pub(super) const fn words_each(fineness: Fineness) -> usize {
        LABELS + fineness.parts() + fineness.move_words() + 2
    }

    pub(super) const fn words(&self) -> usize {
        self.capacity * Self::words_each(self.fineness)
    }
}

pub(super) struct Store<W> {
    pub(super) words: W,
    pub(super) plan: Plan,
}

impl<W: AsRef<[u32]>> Store<W> {
    #[inline]
    const fn start(&self, record: Record) -> usize {
        record.0 as usize * self.plan.stride
    }

    #[inline]
    fn word(&self, record: Record, at: usize) -> u32 {
        self.words.as_ref()[self.start(record) + at]
    }

    /// The copy of its cell that is on the map, or beside it.
    #[inline]
    pub(super) fn cell(&self, record: Record) -> Hex {
        Hex::new(self.word(record, Q) as i32, self.word(record, R) as i32)
    }

    /// That copy of a cell, unless none of its nodes can be on the map.
    #[inline(always)]
    fn own(&self, cell: Hex) -> Option<Hex> {
        if self.plan.inner.contains(cell) {
            return Some(cell);
        }
        self.own_at_border(cell)
    }

    #[cold]
    fn own_at_border(&self, cell: Hex) -> Option<Hex> {
        SPANNED.into_iter().find_map(|step| Some(self.plan.region.wrap(cell + step)? - step))
    }

    /// The record of such a copy, or else the index of the word that is its free slot.
    #[inline(always)]
    fn look_up(&self, cell: Hex) -> Result<Record, usize> {
        let (first, slots) = (self.start(Record(self.plan.capacity as u32)), self.plan.slots);
        // The cells of a block of 4 × 4 have slots side by side, which saves waiting for memory. Multiples of these fractions of 2³²
        // spread the blocks evenly.
        let [q, r] = [cell.q as u32, cell.r as u32];
        let hash =
            (q / 4).wrapping_mul(0xC13F_A9A9).wrapping_add((r / 4).wrapping_mul(0x91E1_0DA5));
        let mut slot = ((u64::from(hash) * (slots / 16) as u64) >> 32) as usize * 16
            + (q % 4 * 4 + r % 4) as usize;
        loop {
            let record = Record(self.words.as_ref()[first + slot]);
            let is_ours = (1..self.plan.len).contains(&(record.0 as usize));
            if !is_ours || self.word(record, SLOT) as usize != first + slot {
                return Err(first + slot);
            } else if self.cell(record) == cell {
                return Ok(record);
            }
            // The number of slots is odd, so this comes to each.
            slot = if slot + 16 < slots { slot + 16 } else { slot + 16 - slots };
        }
    }

    #[inline]
    pub(super) fn find(&self, cell: Hex) -> Option<Record> {
        self.look_up(self.own(cell).filter(|_| self.plan.len > 1)?).ok()
    }

    /// The least cost that is known for a node.
    #[inline]
    pub(super) fn cost(&self, place: Place) -> Option<u32> {
        let label = self.word(place.record, LABELS + place.part);
        (BARRED < label && label < UNREACHED).then_some(label / 2)
    }

    /// Whether a node's moves have been tried.
    #[inline]
    pub(super) fn is_closed(&self, place: Place) -> bool {
        self.word(place.record, LABELS + place.part) % 2 == 1
    }

    /// Whether a record knows its moves.
    #[inline]
    pub(super) fn is_open(&self, record: Record) -> bool {
        self.word(record, AROUND + 4) != 0
    }

    /// One of the records around it, counted by `q` and then by `r`, or the first if the two have not been joined.
    #[inline]
    pub(super) fn beside(&self, record: Record, index: usize) -> Record {
        Record(self.word(record, AROUND + index))
    }

    /// A bit for each move that is clear from a node.
    #[inline]
    pub(super) fn moves(&self, Place { record, part }: Place) -> u32 {
        !self.word(record, LABELS + self.plan.fineness.parts() + part / 2) >> (part % 2 * 16)
            & 0xFFF
    }

    pub(super) fn first_goal(&self, record: Record) -> u32 {
        self.word(record, GOALS)
    }
}

impl<'a> Store<&'a mut [u32]> {
    pub(super) fn new(words: &'a mut [u32], plan: Plan) -> Self {
        words[..LABELS + plan.fineness.parts()].fill(BARRED);
        Self { words, plan }
    }

    #[inline]
    fn word_mut(&mut self, record: Record, at: usize) -> &mut u32 {
        let at = self.start(record) + at;
        &mut self.words[at]
    }

    /// The record of a cell, which is made if there is none. `None` if the store is full.
    #[inline(always)]
    pub(super) fn claim(&mut self, cell: Hex) -> Option<Record> {
        let Some(cell) = self.own(cell) else { return Some(Record(0)) };
        self.look_up(cell).map_or_else(|slot| self.add(cell, slot), Some)
    }

    pub(super) fn claim_node(&mut self, Node { cell, part }: Node) -> Option<Place> {
        Some(Place { record: self.claim(cell)?, part })
    }

    fn add(&mut self, cell: Hex, slot: usize) -> Option<Record> {
        let Plan { fineness, capacity, len, slots, .. } = self.plan;
        let record = (len < capacity).then_some(Record(len as u32))?;
        (self.plan.len, self.words[slot]) = (len + 1, record.0);
        let start = self.start(record);
        let (head, rest) = self.words[start..].split_at_mut(LABELS);
        head.fill(0);
        head[..GOALS].copy_from_slice(&[cell.q as u32, cell.r as u32, slot as u32]);
        rest[..fineness.parts()].fill(UNREACHED);
        if 8 * len > slots && slots < 2 * capacity - 1 {
            self.widen_table();
        }
        Some(record)
    }

    #[cold]
    fn widen_table(&mut self) {
        self.plan.slots = (4 * self.plan.slots + 3).min(2 * self.plan.capacity - 1);
        // Only the records that have been moved count as the table's.
        for number in 1..core::mem::replace(&mut self.plan.len, 1) {
            let record = Record(number as u32);
            if let Err(slot) = self.look_up(self.cell(record)) {
                self.words[slot] = record.0;
                *self.word_mut(record, SLOT) = slot as u32;
            }
            self.plan.len = number + 1;
        }
    }

    /// The same for one of the cells around an open record. The two are joined when a move first leads from one to the other.
    #[inline]
    pub(super) fn claim_beside(&mut self, record: Record, index: usize) -> Option<Record> {
        let known = self.beside(record, index);
        if known != Record(0) { Some(known) } else { self.join(record, index) }
    }

    fn join(&mut self, record: Record, index: usize) -> Option<Record> {
        let step = Hex::new((index / 3) as i32 - 1, (index % 3) as i32 - 1);
        let other = self.claim(self.cell(record) + step)?;
        if other != Record(0) {
            *self.word_mut(record, AROUND + index) = other.0;
            *self.word_mut(other, AROUND + 8 - index) = record.0;
        }
        Some(other)
    }

    /// Gives the words of a record's blocked moves, cleared.
    pub(super) fn open(&mut self, record: Record) -> &mut [u32] {
        *self.word_mut(record, AROUND + 4) = record.0;
        let blocked = self.blocked(record);
        blocked.fill(0);
        blocked
    }

    pub(super) fn blocked(&mut self, record: Record) -> &mut [u32] {
        let (parts, start) = (self.plan.fineness.parts(), self.start(record));
        &mut self.words[start + LABELS + parts..][..self.plan.fineness.move_words()]
    }

    /// Takes a node out of the search.
    pub(super) fn bar(&mut self, place: Place) {
        *self.word_mut(place.record, LABELS + place.part) = BARRED;
    }

    /// Lowers the cost of a node to this, if it is higher. Returns whether the node should then wait to be looked at.
    #[inline]
    pub(super) fn offer(&mut self, place: Place, cost: u32) -> bool {
        let label = self.word_mut(place.record, LABELS + place.part);
        cost < *label / 2 && {
            *label = 2 * cost + *label % 2;
            label.is_multiple_of(2)
        }
    }

    /// Marks a node as looked at, and gives its cost, unless it has been already.
    #[inline]
    pub(super) fn close(&mut self, place: Place) -> Option<u32> {
        let label = self.word_mut(place.record, LABELS + place.part);
        let old = core::mem::replace(label, *label | 1);
        old.is_multiple_of(2).then_some(old / 2)
    }

    /// Makes a goal the first of its cell, and returns the one that was.
    pub(super) fn put_goal(&mut self, record: Record, number: u32) -> u32 {
        core::mem::replace(self.word_mut(record, GOALS), number)
    }
}

/// A point in the four words of a node.
pub(super) fn packed<T: Scalar>(point: Point<T>) -> [u32; 4] {
    bytemuck::cast(point.to_array().map(T::to_word))
}

pub(super) fn unpacked<T: Scalar>(words: [u32; 4]) -> Point<T> {
    bytemuck::cast::<_, [u64; 2]>(words).map(T::from_word).into()
}

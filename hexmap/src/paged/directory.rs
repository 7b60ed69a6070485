//! Finds a loaded page about as fast as a dense map finds a word.

use std::collections::BTreeMap;

use hexcore::{Bounds, Hex};

use super::PageId;

/// Pages to the side of the table. No two within this many of each other share an entry.
const SIDE: usize = 32;

/// Where each loaded page is in a list.
#[derive(Clone)]
pub(super) struct Directory {
    all: BTreeMap<PageId, usize>,
    /// One of the pages whose column and row leave these remainders, if there is any.
    table: Box<[Option<(PageId, u32)>; SIDE * SIDE]>,
    bounds: Bounds,
}

#[inline]
const fn entry(id: PageId) -> usize {
    id.q() as usize % SIDE * SIDE + id.r() as usize % SIDE
}

/// The least bounds that hold both.
pub(super) fn union(a: Bounds, b: Bounds) -> Bounds {
    if a.is_empty() || b.is_empty() {
        return if a.is_empty() { b } else { a };
    }
    let min = Hex::new(a.min().q.min(b.min().q), a.min().r.min(b.min().r));
    Bounds::new(min, Hex::new(a.max().q.max(b.max().q), a.max().r.max(b.max().r)))
}

impl Directory {
    pub(super) fn new(list: impl IntoIterator<Item = PageId>) -> Self {
        let table = Box::new([None; SIDE * SIDE]);
        let mut directory = Self { all: BTreeMap::new(), table, bounds: Bounds::EMPTY };
        list.into_iter().for_each(|id| directory.push(id));
        directory
    }

    /// Notes a page at the end of the list.
    pub(super) fn push(&mut self, id: PageId) {
        self.table[entry(id)] = Some((id, self.all.len() as u32));
        self.all.insert(id, self.all.len());
        self.bounds = union(self.bounds, id.bounds());
    }

    #[inline]
    pub(super) fn find(&self, id: PageId) -> Option<usize> {
        let (found, index) = self.table[entry(id)]?;
        if found == id { Some(index as usize) } else { self.search(id) }
    }

    #[cold]
    fn search(&self, id: PageId) -> Option<usize> {
        self.all.get(&id).copied()
    }

    /// The pages in order, each with its place in the list.
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = (PageId, usize)> {
        self.all.iter().map(|(&id, &index)| (id, index))
    }

    /// The places in the list of the pages that hold any of these cells.
    pub(super) fn within(&self, cells: Bounds) -> impl Iterator<Item = usize> {
        let (first, last) = (PageId::of(cells.min()), PageId::of(cells.max()));
        let columns = self.all.range(first..).take_while(move |(id, _)| id.q() <= last.q());
        columns.filter(move |(id, _)| (first.r()..=last.r()).contains(&id.r())).map(|(_, &at)| at)
    }

    /// The bounds of all their cells.
    #[inline]
    pub(super) const fn bounds(&self) -> Bounds {
        self.bounds
    }
}

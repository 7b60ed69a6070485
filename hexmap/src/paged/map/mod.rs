mod paging;

use std::collections::BTreeSet;
use std::fmt;

use hexcore::{Bounds, Hex, Navigable, Region, Walls};
pub use paging::PagingError;

use super::directory::Directory;
use super::{Page, PageId};

/// The farthest that a region reaches from its middle.
pub(super) const MOST_RADIUS: u32 = (1 << 15) - 1;

/// A value for each cell of the pages that are loaded, anywhere in the range of coordinates.
///
/// It keeps a bit for each value that is a wall, and so is [`Walls`]: give it to a [`Collider`](crate::Collider) or a
/// [`Navigator`](crate::Navigator). For drawing, take a [`window`](PagedMap::window).
///
/// ```
/// use hexmap::paged::{MemoryStore, Page, PagedMap};
/// use hexmap::prelude::*;
///
/// let mut store = MemoryStore::new(|id| Page::from_fn(id, |hex| hex.q % 8 == 4 && hex.r % 8 != 0));
/// let mut map = PagedMap::with_walls(|&is_wall| is_wall);
///
/// map.keep_around([Hex::ZERO], 100, &mut store)?;
/// map.set(Hex::new(1, 0), true)?;
/// map.keep_around([Hex::new(9_000_000, 0)], 100, &mut store)?;
/// assert_eq!(map.get(Hex::new(1, 0)), None);
///
/// map.keep_around([Hex::ZERO], 100, &mut store)?;
/// let shot = Collider::new(Layout::default(), &map).line_test_hit([0.0, 10.0], [900.0, 500.0]);
/// assert_eq!(shot.map(|hit| hit.cell), Some(Hex::new(1, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[doc(alias = "infinite", alias = "endless", alias = "chunked")]
pub struct PagedMap<T> {
    directory: Directory,
    pages: Vec<Loaded<T>>,
    is_wall: fn(&T) -> bool,
    solid_unloaded: bool,
    /// The pages that it has given to a store.
    stored: BTreeSet<PageId>,
}

#[derive(Clone)]
struct Loaded<T> {
    id: PageId,
    page: Page<T>,
    /// A word of walls for each column.
    walls: [u64; 64],
    is_unsaved: bool,
    is_changed: bool,
    /// For a page that was inserted, until the store has been asked about it: a word of edited cells for each column.
    early_edits: Option<Box<[u64; 64]>>,
}

impl<T> Loaded<T> {
    /// Whether its part of an area, which it must meet, has no wall.
    #[inline]
    fn is_clear(&self, area: Bounds) -> bool {
        let part = area.intersection(self.id.bounds());
        let (first, rows) = (part.min().q as usize % 64, u64::MAX >> (64 - part.height()));
        let words = &self.walls[first..first + part.width() as usize];
        words.iter().fold(0, |any, word| any | word) >> (part.min().r & 63) & rows == 0
    }
}

/// A cell could not be written, because its page is not loaded or it lies beyond [`Hex::LIMIT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cell {0} is not loaded")]
pub struct NotLoaded(Hex);

impl<T> PagedMap<T> {
    /// A map with no pages, on which no value is a wall.
    #[must_use]
    pub fn new() -> Self {
        Self::with_walls(|_| false)
    }

    /// A map with no pages, whose walls are the values for which `is_wall` holds. What is not loaded is solid.
    ///
    /// ```
    /// use hexmap::paged::{MemoryStore, Page, PagedMap};
    /// use hexmap::prelude::*;
    ///
    /// let mut map = PagedMap::with_walls(|&height: &i32| height > 5);
    /// map.keep_around([Hex::ZERO], 10, &mut MemoryStore::new(|id| Page::from_fn(id, |cell| cell.q)))?;
    /// assert_eq!([5, 6].map(|q| map.is_solid(Hex::new(q, 0))), [false, true]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_walls(is_wall: fn(&T) -> bool) -> Self {
        Self {
            directory: Directory::new([]),
            pages: Vec::new(),
            is_wall,
            solid_unloaded: true,
            stored: BTreeSet::new(),
        }
    }

    /// The same map, with what is not loaded solid or open.
    #[must_use]
    pub fn with_solid_unloaded(mut self, solid: bool) -> Self {
        self.solid_unloaded = solid;
        for at in 0..self.pages.len() {
            self.pages[at].walls = self.walls_of(self.pages[at].id, &self.pages[at].page);
        }
        self
    }

    /// A cell's value, if it is loaded.
    ///
    /// ```
    /// use hexmap::paged::{MemoryStore, Page, PagedMap};
    /// use hexmap::prelude::*;
    ///
    /// let (mut map, mut store) = (PagedMap::new(), MemoryStore::new(|id| Page::from_fn(id, |_| 0)));
    /// map.keep_around([Hex::ZERO], 10, &mut store)?;
    /// assert_eq!([5, 5000].map(|q| map.get(Hex::new(q, 0))), [Some(&0), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn get(&self, hex: Hex) -> Option<&T> {
        self.page(PageId::of(hex)).filter(|_| Bounds::ALL.contains(hex)).map(|page| page.get(hex))
    }

    /// Sets a cell's value, and returns the old one. Its page then counts as changed, and has to be saved.
    ///
    /// ```
    /// use hexmap::paged::{MemoryStore, Page, PagedMap};
    /// use hexmap::prelude::*;
    ///
    /// let (mut map, mut store) = (PagedMap::new(), MemoryStore::new(|id| Page::from_fn(id, |_| 0)));
    /// map.keep_around([Hex::ZERO], 10, &mut store)?;
    /// assert_eq!(map.set(Hex::new(3, 4), 9), Ok(0));
    /// assert!(map.set(Hex::new(5000, 0), 9).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is not loaded.
    pub fn set(&mut self, hex: Hex, value: T) -> Result<T, NotLoaded> {
        self.update(hex, |old| std::mem::replace(old, value))
    }

    /// Changes a cell's value in place, and returns what `change` does. Otherwise as [`PagedMap::set`].
    ///
    /// ```
    /// use hexmap::paged::{MemoryStore, Page, PagedMap};
    /// use hexmap::prelude::*;
    ///
    /// let (mut map, mut store) = (PagedMap::new(), MemoryStore::new(|id| Page::from_fn(id, |_| 0)));
    /// map.keep_around([Hex::ZERO], 10, &mut store)?;
    /// map.update(Hex::ZERO, |ore| *ore += 3)?;
    /// assert_eq!(map.get(Hex::ZERO), Some(&3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is not loaded.
    pub fn update<R>(
        &mut self,
        hex: Hex,
        change: impl FnOnce(&mut T) -> R,
    ) -> Result<R, NotLoaded> {
        let at = self.directory.find(PageId::of(hex)).filter(|_| Bounds::ALL.contains(hex));
        let loaded = &mut self.pages[at.ok_or(NotLoaded(hex))?];
        (loaded.is_unsaved, loaded.is_changed) = (true, true);
        let result = change(loaded.page.get_mut(hex));
        let (word, bit) = (&mut loaded.walls[hex.q as usize % 64], hex.r & 63);
        *word = *word & !(1 << bit) | u64::from((self.is_wall)(loaded.page.get(hex))) << bit;
        if let Some(edits) = &mut loaded.early_edits {
            edits[hex.q as usize % 64] |= 1 << bit;
        }
        Ok(result)
    }

    /// A page, if it is loaded.
    #[inline]
    #[must_use]
    pub(crate) fn page(&self, id: PageId) -> Option<&Page<T>> {
        self.loaded(id).map(|loaded| &loaded.page)
    }

    /// The pages that are loaded, in order.
    pub fn pages(&self) -> impl ExactSizeIterator<Item = (PageId, &Page<T>)> {
        self.directory.iter().map(|(id, at)| (id, &self.pages[at].page))
    }

    /// The pages that have been loaded or edited since the last call and are still loaded, in order: those to draw again.
    ///
    /// ```
    /// use hexmap::paged::{MemoryStore, Page, PageId, PagedMap};
    /// use hexmap::prelude::*;
    ///
    /// let (mut map, mut store) = (PagedMap::new(), MemoryStore::new(|id| Page::from_fn(id, |_| 0)));
    /// map.keep_around([Hex::ZERO], 10, &mut store)?;
    /// map.take_changed();
    /// map.set(Hex::new(20, 20), 9)?;
    /// assert_eq!(map.take_changed(), [PageId::of(Hex::new(20, 20))]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn take_changed(&mut self) -> Vec<PageId> {
        let changed =
            self.directory.iter().filter(|&(_, at)| std::mem::take(&mut self.pages[at].is_changed));
        changed.map(|(id, _)| id).collect()
    }

    fn walls_of(&self, id: PageId, page: &Page<T>) -> [u64; 64] {
        let is_solid = |hex| {
            if Bounds::ALL.contains(hex) {
                (self.is_wall)(page.get(hex))
            } else {
                self.solid_unloaded
            }
        };
        std::array::from_fn(|q| {
            let cell = |r| id.origin() + Hex::new(q as i32, r);
            (0..64).fold(0, |word, r| word | u64::from(is_solid(cell(r))) << r)
        })
    }

    #[inline]
    fn loaded(&self, id: PageId) -> Option<&Loaded<T>> {
        self.pages.get(self.directory.find(id)?)
    }

    /// The walls of the column of a page in which a cell lies.
    #[inline]
    fn word(&self, hex: Hex) -> u64 {
        let unloaded = if self.solid_unloaded { u64::MAX } else { 0 };
        self.loaded(PageId::of(hex)).map_or(unloaded, |loaded| loaded.walls[hex.q as usize % 64])
    }
}

impl<T> Walls for PagedMap<T> {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        self.word(hex) >> (hex.r & 63) & 1 != 0
    }

    #[inline]
    fn bounds(&self) -> Bounds {
        self.directory.bounds()
    }

    #[inline]
    fn solid_bits(&self, start: Hex, len: u32) -> u64 {
        let bit = start.r as u32 % 64;
        let rest =
            if bit + len > 64 { self.word(start + Hex::new(0, 64)) << 1 << (63 - bit) } else { 0 };
        (self.word(start) >> bit | rest) & u64::MAX >> (64u32.wrapping_sub(len) % 64)
    }

    #[inline]
    fn is_known_clear(&self, area: Bounds) -> bool {
        if area.width() <= 64 && area.height() <= 64 {
            let is_clear =
                |id| self.loaded(id).map_or(!self.solid_unloaded, |loaded| loaded.is_clear(area));
            return PageId::covering(area).all(is_clear);
        }
        !self.solid_unloaded && self.directory.within(area).all(|at| self.pages[at].is_clear(area))
    }

    fn is_loaded(&self, area: Bounds) -> bool {
        PageId::covering(area).all(|id| self.loaded(id).is_some())
    }
}

/// A search keeps within the bounds of the loaded pages, and within 32,767 cells of its start.
impl<T> Navigable for PagedMap<T> {
    /// The bounds of the loaded pages. If those are too far apart, it is as large as a region can be, so that whatever needs all
    /// of a map refuses it.
    fn region(&self) -> Region {
        let cells = self.bounds();
        let whole = Region::try_parallelogram(cells.min(), cells.width(), cells.height());
        whole.unwrap_or_else(|_| self.window(Hex::ZERO, MOST_RADIUS).region())
    }

    #[inline]
    fn region_around(&self, cell: Hex) -> Region {
        let cells = self.bounds().intersection(Bounds::around(cell, MOST_RADIUS));
        Region::parallelogram(cells.min(), cells.width(), cells.height())
    }
}

impl<T> Default for PagedMap<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> fmt::Debug for PagedMap<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PagedMap")
            .field("pages", &self.pages.len())
            .field("solid_unloaded", &self.solid_unloaded)
            .finish_non_exhaustive()
    }
}

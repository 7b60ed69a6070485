use std::collections::BTreeMap;
use std::convert::Infallible;
use std::fmt;

use super::{Page, PageId};

/// Where the pages of a [`PagedMap`](super::PagedMap) come from, and where edited ones go.
pub trait PageStore<T> {
    /// Why a page could not be loaded or saved.
    type Error;

    /// The page as it was last saved, or else a new one.
    ///
    /// # Errors
    /// As the store sees fit. The page then stays unloaded.
    fn load(&mut self, id: PageId) -> Result<Page<T>, Self::Error>;

    /// Keeps a page that has been edited.
    ///
    /// # Errors
    /// As the store sees fit. The page then stays loaded, and is offered again.
    fn save(&mut self, id: PageId, page: &Page<T>) -> Result<(), Self::Error>;

    /// Whether it holds a page that was saved, so that one which is [inserted](super::PagedMap::insert) gives way to it.
    ///
    /// A map knows which pages it has saved itself. A store that outlasts its map has to tell of the others.
    ///
    /// # Errors
    /// As the store sees fit. The inserted page then stays, is not saved, and is asked about again.
    fn has_saved(&mut self, _id: PageId) -> Result<bool, Self::Error> {
        Ok(false)
    }
}

/// A [`PageStore`] that makes pages with a closure, and keeps only the edited ones, in memory.
#[derive(Clone)]
pub struct MemoryStore<T, F> {
    make: F,
    saved: BTreeMap<PageId, Page<T>>,
}

impl<T, F: FnMut(PageId) -> Page<T>> MemoryStore<T, F> {
    /// A store in which nothing has been saved.
    pub const fn new(make: F) -> Self {
        Self { make, saved: BTreeMap::new() }
    }

    /// The pages that have been saved, in order.
    pub fn saved(&self) -> impl ExactSizeIterator<Item = (PageId, &Page<T>)> {
        self.saved.iter().map(|(&id, page)| (id, page))
    }
}

impl<T: Clone, F: FnMut(PageId) -> Page<T>> PageStore<T> for MemoryStore<T, F> {
    type Error = Infallible;

    fn load(&mut self, id: PageId) -> Result<Page<T>, Infallible> {
        Ok(self.saved.get(&id).cloned().unwrap_or_else(|| (self.make)(id)))
    }

    fn save(&mut self, id: PageId, page: &Page<T>) -> Result<(), Infallible> {
        self.saved.insert(id, page.clone());
        Ok(())
    }

    fn has_saved(&mut self, id: PageId) -> Result<bool, Infallible> {
        Ok(self.saved.contains_key(&id))
    }
}

impl<T, F> fmt::Debug for MemoryStore<T, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MemoryStore").field("saved", &self.saved.len()).finish_non_exhaustive()
    }
}

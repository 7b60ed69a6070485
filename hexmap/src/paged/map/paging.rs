//! Loading, saving and unloading pages.

use std::collections::BTreeSet;
use std::fmt::Display;

use hexcore::{Bounds, Hex};

use super::{Loaded, PagedMap};
use crate::limits::SizeError;
use crate::paged::directory::Directory;
use crate::paged::page::CELLS;
use crate::paged::{Page, PageId, PageStore};

/// How much farther than its reach a point keeps pages, so that pacing along a border loads nothing twice.
const SLACK: u32 = 32;

/// Which pages were not loaded or saved. All the others were, no edit is lost, and the call can be made again.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PagingError<E> {
    /// The pages that are asked for have too many cells. Nothing was done.
    #[error(transparent)]
    TooLarge(#[from] SizeError),
    /// The store could not load this page.
    #[error("page {0} could not be loaded: {1}")]
    Load(PageId, E),
    /// The store could not save this page, which stays loaded.
    #[error("page {0} could not be saved: {1}")]
    Save(PageId, E),
    /// More than one page failed. Each of these is a `Load` or a `Save`.
    #[error("{}", listed::<E>(.0))]
    Several(Vec<Self>),
}

fn listed<E: Display>(failures: &[PagingError<E>]) -> String {
    Vec::from_iter(failures.iter().map(ToString::to_string)).join("; ")
}

fn outcome<E>(mut failures: Vec<PagingError<E>>) -> Result<(), PagingError<E>> {
    match failures.len() {
        0 => Ok(()),
        1 => Err(failures.remove(0)),
        _ => Err(PagingError::Several(failures)),
    }
}

impl<T> PagedMap<T> {
    /// Loads a new page that you made yourself, on another thread perhaps, so that the store need not. It counts as saved.
    ///
    /// It never takes the place of edits. If the store [has saved](PageStore::has_saved) that page for an earlier map, the
    /// next `keep_around` or `save` brings that one back, with any cells that you have set since.
    ///
    /// ```
    /// use hexmap::paged::{MemoryStore, Page, PageId, PagedMap};
    /// use hexmap::prelude::*;
    ///
    /// let make = |id| Page::from_fn(id, |_| 0);
    /// let (mut map, mut store, id) = (PagedMap::new(), MemoryStore::new(make), PageId::of(Hex::ZERO));
    /// assert!(map.insert(id, make(id)).is_ok());
    /// map.set(Hex::ZERO, 9)?;
    /// map.keep_around([], 0, &mut store)?;
    /// assert!(map.insert(id, make(id)).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Your page is given back if that one is loaded already, or if this map has saved it: then `keep_around` loads it.
    pub fn insert(&mut self, id: PageId, page: Page<T>) -> Result<(), Page<T>> {
        if self.loaded(id).is_some() || self.stored.contains(&id) {
            return Err(page);
        }
        self.add(id, page).early_edits = Some(Box::new([0; 64]));
        Ok(())
    }

    /// Loads the pages that have a cell within `reach` of one of `points` in `q` and `r`, and unloads those that are more
    /// than 32 cells farther from all of them. Edited pages are saved as they are unloaded.
    ///
    /// Call it every frame: while the points stay within their pages, it costs about a look-up for each page.
    ///
    /// ```
    /// use hexmap::paged::{MemoryStore, Page, PagedMap};
    /// use hexmap::prelude::*;
    ///
    /// let (mut map, mut store) = (PagedMap::new(), MemoryStore::new(|id| Page::from_fn(id, |_| 0)));
    /// map.keep_around([Hex::ZERO], 10, &mut store)?;
    /// map.set(Hex::ZERO, 9)?;
    /// map.keep_around([Hex::new(5000, 0)], 10, &mut store)?;
    /// assert_eq!(map.get(Hex::ZERO), None);
    /// map.keep_around([Hex::ZERO], 10, &mut store)?;
    /// assert_eq!(map.get(Hex::ZERO), Some(&9));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the pages would have more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells, or the store fails on some.
    #[doc(alias = "stream")]
    pub fn keep_around<S: PageStore<T> + ?Sized>(
        &mut self,
        points: impl IntoIterator<Item = Hex>,
        reach: u32,
        store: &mut S,
    ) -> Result<(), PagingError<S::Error>> {
        let (mut wanted, mut kept) = (BTreeSet::new(), BTreeSet::new());
        for point in points {
            let near = Bounds::around(point, reach);
            SizeError::check([near.len()])?;
            wanted.extend(PageId::covering(near));
            SizeError::check([wanted.len() as u64, CELLS as u64])?;
            kept.extend(PageId::covering(Bounds::around(point, reach.saturating_add(SLACK))));
        }
        let mut failures = self.save_where(store, |id| !kept.contains(&id));
        let stays = |loaded: &Loaded<T>| loaded.is_unsaved || kept.contains(&loaded.id);
        if !self.pages.iter().all(stays) {
            self.pages.retain(stays);
            self.directory = Directory::new(self.pages.iter().map(|loaded| loaded.id));
        }
        for id in wanted {
            if self.loaded(id).is_none() {
                match store.load(id) {
                    Ok(page) => _ = self.add(id, page),
                    Err(error) => failures.push(PagingError::Load(id, error)),
                }
            }
        }
        outcome(failures)
    }

    /// Saves every page that has been edited since it was loaded or last saved. They stay loaded.
    ///
    /// ```
    /// use hexmap::paged::{MemoryStore, Page, PagedMap};
    /// use hexmap::prelude::*;
    ///
    /// let (mut map, mut store) = (PagedMap::new(), MemoryStore::new(|id| Page::from_fn(id, |_| 0)));
    /// map.keep_around([Hex::ZERO], 10, &mut store)?;
    /// map.set(Hex::ZERO, 9)?;
    /// map.save(&mut store)?;
    /// assert_eq!(store.saved().len(), 1); // the page that was edited
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the store fails on some.
    pub fn save<S: PageStore<T> + ?Sized>(
        &mut self,
        store: &mut S,
    ) -> Result<(), PagingError<S::Error>> {
        outcome(self.save_where(store, |_| true))
    }

    fn add(&mut self, id: PageId, page: Page<T>) -> &mut Loaded<T> {
        let (walls, at) = (self.walls_of(id, &page), self.pages.len());
        self.pages.push(Loaded {
            id,
            page,
            walls,
            is_unsaved: false,
            is_changed: true,
            early_edits: None,
        });
        self.directory.push(id);
        &mut self.pages[at]
    }

    fn save_where<S: PageStore<T> + ?Sized>(
        &mut self,
        store: &mut S,
        is_due: impl Fn(PageId) -> bool,
    ) -> Vec<PagingError<S::Error>> {
        let mut failures = Vec::new();
        for at in 0..self.pages.len() {
            let id = self.pages[at].id;
            if let Err(error) = self.give_way_to_saved(at, store) {
                failures.push(PagingError::Load(id, error));
            } else if self.pages[at].is_unsaved && is_due(id) {
                match store.save(id, &self.pages[at].page) {
                    Ok(()) => {
                        self.pages[at].is_unsaved = false;
                        self.stored.insert(id);
                    }
                    Err(error) => failures.push(PagingError::Save(id, error)),
                }
            }
        }
        failures
    }

    /// Replaces a page that was inserted by the one that the store has saved, if any, but for the cells set since.
    fn give_way_to_saved<S: PageStore<T> + ?Sized>(
        &mut self,
        at: usize,
        store: &mut S,
    ) -> Result<(), S::Error> {
        let Loaded { id, page, early_edits: Some(edits), .. } = &mut self.pages[at] else {
            return Ok(());
        };
        let id = *id;
        if store.has_saved(id)? {
            let mut saved = store.load(id)?;
            let is_edited = |hex: &Hex| edits[hex.q as usize % 64] >> (hex.r & 63) & 1 != 0;
            for hex in id.region().iter().filter(is_edited) {
                std::mem::swap(saved.get_mut(hex), page.get_mut(hex));
            }
            let (walls, loaded) = (self.walls_of(id, &saved), &mut self.pages[at]);
            (loaded.page, loaded.walls, loaded.is_changed) = (saved, walls, true);
        }
        self.pages[at].early_edits = None;
        Ok(())
    }
}

//! No edit of an endless map is lost, whatever the store and the game do.

use std::collections::BTreeMap;

use hexmap::paged::{MemoryStore, Page, PageId, PageStore, PagedMap, PagingError};
use hexmap::prelude::*;
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use crate::fixtures::{assert_says, check};

fn make(id: PageId) -> Page<f32> {
    Page::from_fn(id, |_| 0.0)
}

/// A store like the manual's, which can refuse one page.
#[derive(Default)]
struct Disk {
    files: BTreeMap<PageId, Vec<u8>>,
    refused: Option<PageId>,
}

impl PageStore<f32> for Disk {
    type Error = String;

    fn load(&mut self, id: PageId) -> Result<Page<f32>, String> {
        let Some(file) = self.files.get(&id) else { return Ok(make(id)) };
        postcard::from_bytes(file).map_err(|error| error.to_string())
    }

    fn save(&mut self, id: PageId, page: &Page<f32>) -> Result<(), String> {
        if self.refused == Some(id) {
            return Err("the disk is full".into());
        }
        self.files.insert(id, postcard::to_allocvec(page).unwrap());
        Ok(())
    }

    fn has_saved(&mut self, id: PageId) -> Result<bool, String> {
        Ok(self.files.contains_key(&id))
    }
}

#[test]
fn whatever_a_game_does_to_a_paged_map_it_loads_equal() {
    let cell = (-100..100, -100..100).prop_map(|(q, r)| Hex::new(q, r));
    let value = prop_oneof![any::<f32>(), Just(f32::INFINITY), Just(-0.0), Just(f32::NAN)];
    check(150, prop::collection::vec((0..9, cell, value), 0..60), |steps| {
        let (mut map, mut disk, mut model) = (PagedMap::new(), Disk::default(), BTreeMap::new());
        for (kind, cell, value) in steps {
            let id = PageId::of(cell);
            match kind {
                0 | 1 => _ = map.keep_around([cell], 20, &mut disk),
                2 | 3 => _ = map.insert(id, make(id)),
                4 => disk.refused = Some(id),
                // The game ends, and starts again.
                5 if map.save(&mut disk).is_ok() => map = PagedMap::new(),
                _ if map.set(cell, value).is_ok() => _ = model.insert(cell, value),
                _ => {}
            }
        }
        disk.refused = None;
        map.save(&mut disk).unwrap();
        let mut loaded = PagedMap::new();
        loaded.keep_around([Hex::ZERO], 100, &mut disk).unwrap();
        for cell in loaded.pages().flat_map(|(id, _)| id.region().iter()) {
            let expected = model.get(&cell).unwrap_or(&0.0);
            assert_eq!(loaded.get(cell).unwrap().to_bits(), expected.to_bits(), "{cell}");
        }
    });
}

#[test]
fn a_page_from_a_thread_does_not_hide_a_stored_edit() {
    let (mut map, mut store, id) = (PagedMap::new(), MemoryStore::new(make), PageId::of(Hex::ZERO));
    map.keep_around([Hex::ZERO], 0, &mut store).unwrap();
    map.set(Hex::ZERO, 9.0).unwrap();
    map.keep_around([Hex::new(9000, 0)], 0, &mut store).unwrap();
    for mut map in [map, PagedMap::new()] {
        _ = map.insert(id, make(id));
        map.keep_around([Hex::ZERO], 0, &mut store).unwrap();
        assert_eq!(map.get(Hex::ZERO), Some(&9.0));
    }
}

#[test]
fn one_bad_page_costs_only_that_page() {
    let (mut map, mut disk, bad) =
        (PagedMap::new(), Disk::default(), PageId::of(Hex::new(-128, -128)));
    map.keep_around([Hex::ZERO], 100, &mut disk).unwrap();
    for id in Vec::from_iter(map.pages().map(|(id, _)| id)) {
        map.set(id.origin(), 1.0).unwrap();
    }
    disk.refused = Some(bad);
    assert_says(map.save(&mut disk), "page (-2, -2) could not be saved: the disk is full");
    assert_eq!(disk.files.len(), 15);
    disk.refused = None;
    map.save(&mut disk).unwrap();

    for (cut, loads) in [(bad, 15), (PageId::of(Hex::ZERO), 14)] {
        disk.files.get_mut(&cut).unwrap().truncate(5);
        let mut map = PagedMap::new();
        let error = map.keep_around([Hex::ZERO], 100, &mut disk).unwrap_err();
        assert_eq!(
            (map.pages().len(), matches!(error, PagingError::Several(_))),
            (loads, loads < 15)
        );
        assert_says(Err::<(), _>(error), &format!("page {cut} could not be loaded"));
    }
}

#[test]
fn cells_that_compare_equal_come_back_each_as_it_was() {
    #[derive(Clone, Debug, Serialize, Deserialize)]
    struct Tree {
        kind: u8,
        age: u8,
    }
    impl PartialEq for Tree {
        fn eq(&self, other: &Self) -> bool {
            self.kind == other.kind
        }
    }
    let (id, young) = (PageId::of(Hex::ZERO), Hex::new(5, 5));
    let page = Page::from_fn(id, |hex| Tree { kind: 1, age: if hex == young { 3 } else { 9 } });
    let loaded: Page<Tree> = serde_json::from_str(&serde_json::to_string(&page).unwrap()).unwrap();
    assert_eq!([young, Hex::new(5, 6)].map(|hex| loaded.get(hex).age), [3, 9]);
}

//! Endless maps, against one dense map with the same cells.

use std::collections::HashSet;

use hexmap::paged::{MemoryStore, Page, PageId, PageStore, PagedMap, PagingError};
use hexmap::prelude::*;
use hexmap::{Batcher, Mesh, PathEnd, Scene, Vertex, strategy};
use proptest::prelude::*;

use crate::fixtures::{assert_says, assert_stored_whole, check};

const ROCK: MapCell = MapCell::new(Color::BLACK, Color::WHITE);

/// One cell in `rarity` is a wall.
fn is_rock(hex: Hex, rarity: u32) -> bool {
    let mixed = (hex.q as u32).wrapping_mul(0x9E37_79B9) ^ (hex.r as u32).wrapping_mul(0x85EB_CA6B);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D) >> 16).is_multiple_of(rarity)
}

fn around(center: Hex, reach: u32, is_wall: impl Fn(Hex) -> bool) -> PagedMap<bool> {
    let mut map = PagedMap::with_walls(|&is_wall| is_wall);
    map.keep_around([center], reach, &mut MemoryStore::new(|id| Page::from_fn(id, &is_wall)))
        .unwrap();
    map
}

fn mesh(scene: &impl Scene, view: Aabb) -> Mesh {
    let (mut batcher, mut mesh) =
        (Batcher::new(vec![Vertex::ZERO; 256], vec![0; 512]).unwrap(), Mesh::new());
    let Ok(()) = batcher.frame(&mut mesh, view).draw_all(scene, Pass::PICTURE);
    mesh
}

#[test]
fn queries_across_pages_equal_those_on_one_dense_map() {
    for (corner, rarity) in
        [(Hex::ZERO, 4), (Hex::new(-(1 << 28), 1 << 27), 5), (Hex::new(2048, -2048), 300)]
    {
        let paged = around(corner, 100, |hex| is_rock(hex, rarity));
        let mut dense =
            WallMap::with_region(Region::parallelogram(corner - Hex::new(128, 128), 256, 256))
                .unwrap();
        let rock = dense.add_cell_type(ROCK).unwrap();
        dense
            .region()
            .iter()
            .filter(|&hex| is_rock(hex, rarity))
            .for_each(|hex| dense.set_cell(hex, rock).unwrap());
        dense.set_boundary_cell(ROCK);
        let (collider, window) =
            (Collider::new(*dense.layout(), &paged), paged.window(corner, 140));

        let point = || (-9e3..9e3, -9e3..9e3).prop_map(Point::from);
        let cell = || strategy::hex_within(70).prop_map(move |hex| corner + hex);
        check(
            150,
            (point(), point(), 1.0..900.0, cell(), cell()),
            |(from, to, size, start, goal)| {
                assert_eq!(
                    collider.line_test_hit(from, to * 3.0),
                    dense.line_test_hit(from, to * 3.0)
                );
                let (ship, ball) =
                    (Aabb::from_center(from, [size, 40.0]), Circle::new(from, size / 9.0));
                assert_eq!(collider.collide(ship), dense.collide(ship));
                assert_eq!(collider.sweep(ship, to), dense.sweep(ship, to));
                assert_eq!(collider.move_and_slide(ball, to), dense.move_and_slide(ball, to));

                let (mut ours, mut theirs) = (Navigator::new(), Navigator::new());
                assert_eq!(
                    ours.field_of_view(&window, start, 25).unwrap(),
                    theirs.field_of_view(&dense, start, 25).unwrap()
                );
                let (path, expected) = (
                    ours.find_path(&window, start, goal).unwrap(),
                    theirs.find_path(&dense, start, goal).unwrap(),
                );
                assert_eq!(path.end(), expected.end());
                assert!(!path.is_complete() || path.cells().eq(expected.cells()));
            },
        );
        let (scene, view) = (
            window.scene(*dense.layout(), |_, &is_wall| is_wall.then_some(ROCK)),
            Aabb::new([-3e3; 2], [3e3; 2]),
        );
        assert_eq!(mesh(&scene, view), mesh(&dense, view));
    }
}

#[test]
fn a_walk_of_a_million_cells_holds_constant_memory_and_an_edit_comes_back() {
    let mut store = MemoryStore::new(|id| Page::from_fn(id, |_| 0u8));
    let mut map = PagedMap::with_walls(|&value| value > 0);
    let home = Hex::new(3, -5);
    map.keep_around([home], 20, &mut store).unwrap();
    assert_eq!(map.take_changed().len(), 4);
    assert_eq!(map.set(home, 7), Ok(0));
    assert_eq!(map.take_changed(), [PageId::of(home)]);

    let walk = allocation_counter::measure(|| {
        for step in (0..1_000_000).step_by(25) {
            map.keep_around([Hex::new(step, -step / 3)], 20, &mut store).unwrap();
        }
    });
    assert!(walk.bytes_max < 100_000, "{walk:?}");
    assert_says(map.set(home, 1), "cell (3, -5) is not loaded");
    assert_eq!((map.get(home).copied(), map.take_changed().len()), (None, map.pages().len()));

    map.keep_around([home], 20, &mut store).unwrap();
    assert_eq!((map.get(home), store.saved().len()), (Some(&7), 1));
    assert!(home.range(9).filter(|&hex| map.is_solid(hex)).eq([home]));
}

#[test]
fn players_far_apart_keep_their_pages_up_to_the_end_of_the_world() {
    let points =
        [Hex::ZERO, Hex::new(2048, 0), Hex::new(4096, 2048), Hex::new(Hex::LIMIT, -Hex::LIMIT)];
    let mut store = MemoryStore::new(|id| Page::from_fn(id, |hex| hex));
    let mut map = PagedMap::new();
    for kept in [&points[..], &points[..1], &points[2..]] {
        map.keep_around(kept.iter().copied(), 9, &mut store).unwrap();
        for point in &points {
            assert_eq!(map.get(*point), kept.contains(point).then_some(point));
        }
    }
    let beyond = Hex::new(Hex::LIMIT + 1, -Hex::LIMIT);
    assert!(map.is_solid(beyond) && map.set(beyond, beyond).is_err());
    assert!(!map.clone().with_solid_unloaded(false).is_solid(beyond));
    assert!(matches!(
        map.keep_around([Hex::ZERO], u32::MAX, &mut store),
        Err(PagingError::TooLarge(_))
    ));
    assert!(map.get(points[2]).is_some());
}

#[test]
fn a_path_that_needs_more_pages_says_so() {
    let (cell, far, pocket) = (Hex::new(30, 30), Hex::new(90, 30), Hex::new(10, 10));
    let is_wall = |hex: Hex| hex.q == 50 || hex.distance(pocket) == 2;
    for is_solid in [true, false] {
        let (map, mut navigator) =
            (around(cell, 1, is_wall).with_solid_unloaded(is_solid), Navigator::new());
        let mut end = |from, to| {
            let in_window = navigator.find_path(&map.window(cell, 80), from, to).unwrap().end();
            assert_eq!(navigator.find_path(&map, from, to).unwrap().end(), in_window);
            let by_closure =
                navigator.find_path_with(&map, from, to, |_, _| Some(2), PathOptions::new());
            assert_eq!(by_closure.unwrap().end(), in_window);
            in_window
        };
        assert_eq!(end(cell, Hex::new(0, 63)), PathEnd::Goal);
        assert_eq!(
            [end(cell, far), end(far, cell), end(cell, Hex::new(60, 30))],
            [PathEnd::Unloaded; 3]
        );
        assert_eq!([end(cell, pocket), end(pocket, cell)], [PathEnd::Unreachable; 2]);

        let world = Collider::new(Layout::default(), &map as &dyn Navigable);
        let ways = [(cell, Hex::new(0, 63)), (cell, far), (far, cell), (pocket, cell)].map(
            |(from, to)| {
                let [from, to] = [from, to].map(|cell| world.layout().hex_to_world(cell));
                navigator
                    .find_way(&world, Circle::new(from, 20.0), to, f64::INFINITY)
                    .unwrap()
                    .end()
            },
        );
        assert_eq!(
            ways,
            [PathEnd::Goal, PathEnd::Unloaded, PathEnd::Unloaded, PathEnd::Unreachable]
        );
    }
}

#[test]
fn searches_need_no_window_however_far_apart_the_loaded_pages_are() {
    let is_wall = |hex: Hex| is_rock(hex, 7) && hex.r % 64 != 30;
    let home = Hex::new(70_000_030, 30);
    for away in [Hex::new(64 * 100, 64 * 80), Hex::new(-90_000_000, 64)].map(|shift| home + shift) {
        let (mut map, mut store) = (
            PagedMap::with_walls(|&is_wall| is_wall),
            MemoryStore::new(|id| Page::from_fn(id, is_wall)),
        );
        map.keep_around([home, away], 100, &mut store).unwrap();
        let memory = allocation_counter::measure(|| {
            let mut navigator = Navigator::new();
            for (start, other) in [(home, away), (away, home)] {
                let (window, goal) = (map.window(start, 300), start + Hex::new(70, -64));
                let [path, expected] = [
                    navigator.find_path(&map, start, goal),
                    navigator.find_path(&window, start, goal),
                ]
                .map(Result::unwrap);
                assert_eq!((path.end(), path.cost()), (PathEnd::Goal, expected.cost()));
                let expected = navigator.distance_field(&window, [start]).unwrap().len();
                assert_eq!(navigator.distance_field(&map, [start]).unwrap().len(), expected);
                assert_eq!(navigator.flood_fill(&map, start).unwrap().len(), expected);
                assert_eq!(
                    navigator.find_path(&map, start, other).unwrap().end(),
                    PathEnd::Unloaded
                );
                let seen: HashSet<Hex> =
                    navigator.field_of_view(&map, start, 9).unwrap().iter().copied().collect();
                let expected = navigator.field_of_view(&window, start, 9).unwrap();
                assert_eq!(seen, expected.iter().copied().collect());
            }
        });
        assert!(memory.bytes_max < 32 << 20, "{memory:?}");
        if away.q < 0 {
            assert_says(Navigator::new().distance_field_within(&map, [home, away], 5), "limit");
            let past_unloaded = Navigator::new().distance_field_within(&map, [Hex::ZERO, home], 5);
            assert_eq!(past_unloaded.unwrap().cost(home + Hex::new(5, 0)), Some(5));
            assert_says(
                Navigator::new().flow_field(&map, [(home, 0)], |_, _| Some(1), FlowOptions::new()),
                "limit",
            );
        }
    }
}

#[test]
fn a_store_that_fails_loses_nothing() {
    struct Disk(bool, Vec<Page<u8>>);
    impl PageStore<u8> for Disk {
        type Error = &'static str;
        fn load(&mut self, id: PageId) -> Result<Page<u8>, Self::Error> {
            self.0.then(|| Page::from_fn(id, |_| 0)).ok_or("no disk")
        }
        fn save(&mut self, _: PageId, page: &Page<u8>) -> Result<(), Self::Error> {
            self.0.then(|| self.1.push(page.clone())).ok_or("no disk")
        }
    }
    let (mut map, mut disk, cell) = (PagedMap::new(), Disk(false, Vec::new()), Hex::new(9, 9));
    assert_says(map.keep_around([cell], 0, &mut disk), "page (0, 0) could not be loaded: no disk");
    map.insert(PageId::of(cell), Page::from_fn(PageId::of(cell), |_| 0)).unwrap();
    map.set(cell, 4).unwrap();
    assert!(map.insert(PageId::of(cell), Page::from_fn(PageId::of(cell), |_| 1)).is_err());
    assert_says(map.keep_around([], 0, &mut disk), "page (0, 0) could not be saved: no disk");
    disk.0 = true;
    map.keep_around([], 0, &mut disk).unwrap();
    assert_eq!((map.pages().len(), disk.1.len(), disk.1[0].get(cell)), (0, 1, &4));
}

#[test]
fn a_page_is_stored_whole() {
    let id = PageId::of(Hex::new(-999, 999));
    assert_stored_whole(&Page::from_fn(id, |hex| is_rock(hex, 9).then_some(CellTypeId::FIRST)));
    assert_stored_whole(&Page::from_fn(id, |_| String::from("sea")));
    assert_says(
        serde_json::from_str::<Page<u8>>(r#"{"version":1,"runs":[{"count":9,"value":0}]}"#),
        "4096",
    );
    assert_says(serde_json::from_str::<PageId>("[2000000000,0]"), "beyond the range");
}

//! Work goes by what is there, and not by how far a query reaches. Each of these would otherwise take hours.

use hexmap::integer::{IntAabb, IntCollider, IntLayout};
use hexmap::paged::{MemoryStore, Page, PagedMap};
use hexmap::prelude::*;
use hexmap::{Editor, Marker, Wrap};

#[test]
fn a_huge_box_skips_the_pages_that_are_not_loaded() {
    let (far, layout) = (Hex::new(10_000_000, 10_000_000), Layout::<f64>::default());
    let mut store = MemoryStore::new(|id| Page::from_fn(id, |_| false));
    let mut map = PagedMap::with_walls(|&is_wall| is_wall).with_solid_unloaded(false);
    map.keep_around([Hex::ZERO, far], 10, &mut store).unwrap();
    let huge = Aabb::from_corners(layout.hex_to_world(Hex::ZERO), layout.hex_to_world(far))
        .inflated(500.0);
    let whole = IntAabb::new([-50, -50], [120_000_050, 210_000_050]);
    for is_wall in [false, true] {
        map.set(far, is_wall).unwrap();
        assert_eq!(Collider::new(layout, &map).collide(huge), is_wall);
        assert_eq!(IntCollider::new(IntLayout::flat(12, 14), &map).collide(whole), is_wall);
    }
}

#[test]
fn a_huge_box_on_a_map_that_wraps_tests_one_copy() {
    let region = Region::parallelogram(Hex::ZERO, 64, 64).with_wrap(Wrap::Both).unwrap();
    let mut map = WallMap::with_region(region).unwrap();
    let huge = Aabb::from_center([0.0; 2], [1e9; 2]);
    assert!(!map.collide(huge));
    let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE)).unwrap();
    map.set_cell(Hex::new(40, 9), rock).unwrap();
    assert!(map.collide(huge));
}

#[test]
fn sight_on_a_torus_stops_once_it_has_seen_every_cell() {
    let region = Region::parallelogram(Hex::ZERO, 10_000, 4).with_wrap(Wrap::Both).unwrap();
    let map = WallMap::with_region(region).unwrap();
    assert_eq!(Navigator::new().field_of_view(&map, Hex::ZERO, u32::MAX).unwrap().len(), 40_000);
}

#[test]
fn each_of_many_markers_is_moved_and_removed() {
    let count = 200_000;
    let mut editor = Editor::new(Zone::new(GridType::Hex, 512).unwrap());
    let marker = |at: usize, y| Marker::Savepoint {
        cell: GridCell::new(at as i32 % 512, y),
        id: format!("s{at}").parse().unwrap(),
    };
    (0..count).for_each(|at| _ = editor.add_marker(marker(at, 0)).unwrap());
    (0..count).for_each(|at| editor.move_marker(at, [at as i32 % 512, 7]).unwrap());
    for at in 0..count / 2 {
        assert_eq!(editor.remove_marker(0), Some(marker(at, 7)));
        assert_eq!(editor.remove_marker(count - 2 * at - 2), Some(marker(count - 1 - at, 7)));
    }
    assert!(editor.zone().own_markers().is_empty());
}

//! The name that a newcomer tries first is right on a map that wraps, and twins agree.

use std::collections::BTreeSet;

use hexmap::integer::{IntAabb, IntCollider, IntLayout, IntPoint};
use hexmap::navigation::{Flood, PreparedOptions, PreparedRoutes};
use hexmap::paged::{MemoryStore, Page, PagedMap};
use hexmap::prelude::*;
use hexmap::render::visible_cells;
use hexmap::render::{CellRaster, PixelBuffer};
use hexmap::walls::WallFn;
use hexmap::{line_of_sight, smooth_path};

const EAST: Hex = Hex::new(9, 4);
const WEST: Hex = Hex::new(0, 4);
const MAP: Region = Region::hexagon(Hex::ZERO, 6);

fn tube() -> Region {
    Region::parallelogram(Hex::ZERO, 10, 9).with_wrap(Wrap::Columns).unwrap()
}

/// The tube, with a wall all along its middle.
fn parted() -> HexMap<bool> {
    HexMap::from_fn(tube(), |cell| cell.q == 5).unwrap()
}

fn layout() -> Layout {
    Layout::pointy(16.0).unwrap()
}

#[test]
fn a_ray_over_the_seam_is_clear() {
    let (rocks, [from, to]) =
        (parted(), [EAST, EAST + Hex::new(2, 0)].map(|cell| layout().hex_to_world(cell)));
    assert_eq!(
        Collider::new(layout(), rocks.walls_where(|_, &is_rock| is_rock)).line_test_hit(from, to),
        None
    );
    assert_eq!(
        Collider::new(layout(), WallFn::new(tube(), |cell| rocks[cell])).line_test_hit(from, to),
        None
    );
}

#[test]
fn neighbors_across_the_seam_see_each_other() {
    let rocks = parted();
    let map = rocks.walls_where(|_, &is_rock| is_rock);
    assert!(line_of_sight(&map, EAST, WEST));
    let seen = BTreeSet::from_iter(
        Navigator::new().field_of_view(&map, EAST, u32::MAX).unwrap().iter().copied(),
    );
    assert_eq!(seen, tube().iter().filter(|&cell| line_of_sight(&map, EAST, cell)).collect());
}

#[test]
fn a_smoothed_path_goes_over_the_seam() {
    let (map, start) = (Collider::new(layout(), parted()), Hex::new(8, 4));
    let path = Navigator::new().find_path(&map, start, Hex::new(1, 4)).unwrap();
    assert!(
        smooth_path(&map, path, 4.0)
            .eq([start, Hex::new(11, 4)].map(|cell| layout().hex_to_world(cell)))
    );
}

#[test]
fn the_cells_in_view_go_on_past_the_seam() {
    let plain = Region::parallelogram(Hex::new(-50, 0), 100, 9);
    let own = |copy: Hex| Hex::new(copy.q.rem_euclid(10), copy.r);
    let view = Aabb::new([-400.0, -50.0], [500.0, 300.0]);
    assert!(
        visible_cells(&layout(), tube(), view)
            .eq(visible_cells(&layout(), plain, view).map(|(copy, center)| (own(copy), center)))
    );

    const PIXELS: IntLayout = IntLayout::flat(5, 7);
    let view = IntAabb::new([-70, -50], [90, 90]);
    assert!(
        PIXELS
            .visible_cells(tube(), view)
            .eq(PIXELS.visible_cells(plain, view).map(|(copy, center)| (own(copy), center)))
    );
}

#[test]
fn a_raster_goes_on_past_the_seam() {
    // With an odd number of columns, every other copy lies on half a pixel.
    const PIXELS: IntLayout = IntLayout::flat(5, 7);
    let tube = Region::parallelogram(Hex::ZERO, 3, 4).with_wrap(Wrap::Columns).unwrap();
    let picture = |region: Region, columns: i32| {
        let (raster, corner) =
            (CellRaster::<{ CellRaster::rows_for(PIXELS) }>::new(PIXELS), IntPoint::new(-32, -32));
        let (mut screen, color) = (PixelBuffer::new([0; 64 * 64], 64), |cell: Hex| {
            1 + 4 * cell.q.rem_euclid(columns) + cell.r
        });
        let Ok(()) = raster.fill(&mut screen, region, corner, |cell| Some(color(cell)));
        let Ok(()) = raster.outline(&mut screen, region, corner, |cell, way| {
            (way == Direction::QS).then(|| -color(cell))
        });
        screen.pixels().to_vec()
    };
    assert_eq!(picture(tube, 1000), picture(Region::parallelogram(Hex::new(-50, 0), 100, 4), 3));
}

#[test]
fn far_beyond_the_map_it_still_repeats() {
    let mut map = WallMap::with_region(tube()).unwrap();
    let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE)).unwrap();
    map.set_cell(Hex::new(5, 4), rock).unwrap();
    map.set_layout(Layout::from_spacing(Orientation::Pointy, [10.0, 9.0]).unwrap());
    let whole = IntCollider::from_map(&map, 1).unwrap();
    for laps in [200, -5000, 1_000_000] {
        let (start, wall) = (Hex::new(10 * laps + 2, 4), Hex::new(10 * laps + 5, 4));
        let (from, center) = (map.hex_to_world(start), whole.layout().hex_to_world(start));
        assert!(
            map.is_solid(wall)
                && map.collide(Circle::new(from, 26.0))
                && !map.collide(Circle::new(from, 24.0))
        );
        assert_eq!(
            map.line_test_hit(from, from + Point::new(90.0, 0.0)).map(|hit| hit.cell),
            Some(wall)
        );
        assert_eq!(map.sweep(Circle::new(from, 2.0), [90.0, 0.0]).map(|hit| hit.cell), Some(wall));
        assert_eq!(map.push_out(Circle::new(from, 26.0)).map(|push| push.x.round()), Some(-1.0));
        assert_eq!(
            whole.line_test_hit(center, center + IntPoint::new(900, 0)).map(|hit| hit.cell),
            Some(wall)
        );
        assert_eq!(
            whole.move_and_slide(IntAabb::from_center(center, [2, 2]), [900, 0]).offset,
            IntPoint::new(24, 0)
        );
    }
}

#[test]
fn a_shallow_ray_meets_the_rim_of_a_cylinder_after_many_laps() {
    let map = Collider::new(layout(), WallFn::new(tube(), |_| false));
    let hit =
        map.line_test_hit(layout().hex_to_world(WEST), layout().hex_to_world(Hex::new(50_000, 10)));
    assert_eq!(hit.map(|hit| hit.cell.r), Some(9));
}

#[test]
fn a_fill_needs_the_memory_of_the_map_alone() {
    let (rocks, mut flood) = (parted(), Flood::new(vec![0; Flood::words_for(tube().bounds())]));
    assert_eq!(flood.fill(&rocks.walls_where(|_, &is_rock| is_rock), EAST).unwrap().count(), 81);
}

#[test]
fn a_range_on_the_seam_has_all_its_cells() {
    assert_eq!(BTreeSet::from_iter(tube().range(WEST, 2)).len(), 19);
}

#[test]
fn ten_free_steps_cost_nothing() {
    let (mut navigator, [start, goal], options) =
        (Navigator::new(), [-5, 5].map(|q| Hex::new(q, 0)), PathOptions::new());
    let routes =
        PreparedRoutes::new(&mut navigator, &MAP, |_, _| Some(0), PreparedOptions::new()).unwrap();
    let paths = [
        navigator.find_route(&MAP, start, goal, |_| Some(0), options).unwrap(),
        navigator.find_path_with(&MAP, start, goal, |_, _| Some(0), options).unwrap(),
        routes.find_path(&mut navigator, start, goal, options),
    ];
    assert_eq!(paths.map(|path| (path.end(), path.cost())), [(PathEnd::Goal, 0); 3]);
    assert_eq!(
        navigator.movement_range_with(&MAP, start, 0, |_, _| Some(0)).unwrap().len(),
        MAP.len()
    );
    assert_eq!(
        navigator.distance_field_with(&MAP, [goal], 0, |_, _| Some(0)).unwrap().cost(start),
        Some(0)
    );
}

#[test]
fn free_steps_lead_beyond_a_small_budget_on_a_vast_map() {
    let rails = |from: Hex, to: Hex| Some(u32::from(from.r != 0 || to.r != 0 || to.q.abs() > 90));
    let range = Navigator::new()
        .movement_range_with(&Region::hexagon(Hex::ZERO, 30_000), Hex::ZERO, 0, rails)
        .unwrap();
    assert_eq!(range.len(), 181);
}

#[test]
fn units_can_be_each_others_walls() {
    let (me, foe, mut navigator) = (Hex::ZERO, Hex::new(2, 0), Navigator::new());
    let map = WallFn::new(MAP, |cell| cell == me || cell == foe);
    let range = navigator.movement_range(&map, me, 2).unwrap();
    assert_eq!(range.len(), 18);
    assert_eq!(
        BTreeSet::from_iter(&range),
        BTreeSet::from_iter(&navigator.reach(&map, me, 2, |_| Some(1)).unwrap())
    );
    assert_eq!(navigator.find_path(&map, me, Hex::new(3, 0)).unwrap().steps(), 4);
    assert_eq!(navigator.distance_field(&map, [foe]).unwrap().cost(Hex::new(1, 0)), Some(1));

    let seen = BTreeSet::from_iter(navigator.field_of_view(&map, me, 6).unwrap().iter().copied());
    assert!(seen.iter().eq(navigator.look(&map, &View::new(me, 6)).unwrap()));
    assert!(seen.contains(&foe) && !seen.contains(&Hex::new(3, 0)));
    assert!(line_of_sight(&map, me, foe) && line_of_sight(&map, foe, me));
}

#[test]
fn a_goal_that_is_not_loaded_is_never_unreachable() {
    let mut map = PagedMap::with_walls(|&is_wall| is_wall);
    map.keep_around(
        [Hex::ZERO],
        10,
        &mut MemoryStore::new(|id| Page::from_fn(id, |cell| cell.distance(Hex::ZERO) == 3)),
    )
    .unwrap();
    let (window, goal, mut navigator) =
        (map.window(Hex::ZERO, 200), Hex::new(150, 0), Navigator::new());
    assert_eq!(navigator.find_path(&window, Hex::ZERO, goal).unwrap().end(), PathEnd::Unloaded);
    for goal in [Goal::new(goal), Goal::new(goal).within(2)] {
        assert_eq!(
            navigator
                .find_route(&window, Hex::ZERO, goal, |_| Some(1), PathOptions::new())
                .unwrap()
                .end(),
            PathEnd::Unloaded
        );
    }
    // From outside, the search meets what is not loaded, but loaded walls enclose the goal.
    let into_ring = navigator.find_route(
        &window,
        Hex::new(9, 0),
        Goal::new(Hex::ZERO).within(1),
        |_| Some(1),
        PathOptions::new(),
    );
    assert_eq!(into_ring.unwrap().end(), PathEnd::Unreachable);
}

/// The two halves of such a search may meet on a cell that one has only just reached, across a seam.
#[test]
fn a_search_from_both_ends_finds_its_way_back_across_a_seam() {
    let mut navigator = Navigator::new();
    for (height, kind) in
        (9..20).flat_map(|height| [(height, OffsetKind::EvenQ), (height, OffsetKind::OddQ)])
    {
        let region =
            Region::rectangle(kind, Offset::new(-3, 2), 9, height).with_wrap(Wrap::Rows).unwrap();
        let cost = |from: Hex, to: Hex| {
            Some(1 + (7 * from.q + 3 * to.r + to.q * from.r).rem_euclid(9) as u32)
        };
        for start in region {
            let field = navigator.movement_range_with(&region, start, u64::MAX, cost).unwrap();
            for goal in region.range(start, 4) {
                let path = navigator
                    .find_path_with(&region, start, goal, cost, PathOptions::new())
                    .unwrap();
                assert_eq!(Some(path.cost()), field.cost(goal));
                assert!(
                    path.cells()
                        .zip(path.cells().skip(1))
                        .all(|(a, b)| region.contains(b) && region.distance(a, b) == 1)
                );
                assert_eq!(path.cells().last(), Some(goal));
            }
        }
    }
}

//! Features together: each map gives the answers of a plain one with the same cells.

use hexmap::model::{Column, Modeler, Up};
use hexmap::navigation::{PreparedOptions, PreparedRoutes};
use hexmap::paged::{MemoryStore, Page, PagedMap, Window};
use hexmap::prelude::*;
use hexmap::walls::EdgeWallFn;
use proptest::prelude::*;
use static_assertions::{assert_impl_all, assert_not_impl_any};

use crate::fixtures::check;

const ROCK: MapCell = MapCell::new(Color::BLACK, Color::WHITE);

fn noise(cell: Hex, seed: u32) -> u32 {
    ((cell.to_bits() ^ u64::from(seed) << 17).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as u32
}

fn wrapped_region() -> impl Strategy<Value = Region> {
    (0..5usize, 1..5u32, 1..5u32, 0..3usize).prop_map(|(shape, width, height, wrap)| {
        let kinds = [OffsetKind::OddQ, OffsetKind::EvenQ, OffsetKind::OddR, OffsetKind::EvenR];
        let region = match kinds.get(shape) {
            Some(&kind) => Region::rectangle(kind, Offset::new(-3, 2), 2 * width, 2 * height),
            None => Region::parallelogram(Hex::new(-3, 5), 2 * width + 1, 2 * height),
        };
        region.with_wrap([Wrap::Columns, Wrap::Rows, Wrap::Both][wrap]).unwrap()
    })
}

fn point() -> impl Strategy<Value = Point> {
    (-900.0..900.0, -900.0..900.0).prop_map(Point::from)
}

#[test]
fn a_search_stays_in_a_window_of_an_endless_map() {
    assert_impl_all!(Window<'_, bool>: Navigable);
    assert_not_impl_any!(PagedMap<bool>: Scene);

    let (mut paged, mut navigator) = (PagedMap::with_walls(|&rock| rock), Navigator::new());
    let mut plains = MemoryStore::new(|id| Page::from_fn(id, |_| false));
    paged.keep_around([Hex::ZERO], 20, &mut plains).unwrap();
    let window = paged.window(Hex::ZERO, 4);
    assert_eq!(navigator.flood_fill(&window, Hex::ZERO).unwrap().len(), window.region().len());
    for (goal, is_inside) in [(Hex::new(4, 0), true), (Hex::new(5, 0), false)] {
        assert!(!paged.is_solid(goal));
        assert_eq!(navigator.find_path(&window, Hex::ZERO, goal).unwrap().is_complete(), is_inside);
    }
}

#[test]
fn a_column_of_copies_has_their_cells() {
    let hexagon = (0..4u32)
        .prop_map(|radius| Region::hexagon(Hex::new(2, 1), radius).with_wrap(Wrap::Both).unwrap());
    let starts = prop_oneof![(-40..40, -90..40), (-1100..1100, -1100..1100)];
    check(
        2000,
        (prop_oneof![wrapped_region(), hexagon], any::<u32>(), any::<bool>(), starts, 1..=64u32),
        |(region, seed, is_bounded, (q, r), len)| {
            let mut map = WallMap::with_region(region).unwrap();
            let rock = map.add_cell_type(ROCK).unwrap();
            region
                .iter()
                .filter(|&cell| noise(cell, seed).is_multiple_of(2))
                .for_each(|cell| map.set_cell(cell, rock).unwrap());
            if is_bounded {
                map.set_boundary_cell(ROCK);
            }
            let bits = (0..len).map(|at| u64::from(map.is_solid(Hex::new(q, r + at as i32))) << at);
            assert_eq!(map.solid_bits(Hex::new(q, r), len), bits.sum::<u64>());

            let far = Hex::new(q, r) * 999;
            assert_eq!(
                [map.cell_is_solid(far), GridMap::from(map.clone()).cell_is_solid(far)],
                [map.cell_look(far).is_some(); 2]
            );
        },
    );
}

#[test]
fn an_empty_torus_ends_every_query() {
    let map =
        WallMap::with_region(Region::parallelogram(Hex::ZERO, 6, 6).with_wrap(Wrap::Both).unwrap())
            .unwrap();
    assert_eq!(map.line_test_hit([0.0, 0.0], [1e18, 3e17]), None);
    let belt = Region::parallelogram(Hex::ZERO, 20_000, 2).with_wrap(Wrap::Columns).unwrap();
    assert!(!WallMap::with_region(belt).unwrap().collide(Aabb::new([-1e9; 2], [1e9; 2])));
    assert_eq!(map.sweep(Circle::new([0.0, 0.0], 20.0), [1e9, 3e8]), None);
    let level = Modeler::new(Layout::default(), Up::Z).pick_terrain(
        map.region(),
        [0.0, 0.0, 1.0],
        [1e18, 3e17, 1.0],
        |_| Some(0.0),
    );
    assert_eq!(level, None);
}

#[test]
fn a_pick_across_a_seam_is_that_on_the_copies() {
    check(400, (wrapped_region(), any::<u32>(), point(), point()), |(region, seed, from, to)| {
        let (modeler, near) =
            (Modeler::new(Layout::default(), Up::Z), Region::hexagon(Hex::ZERO, 30));
        let (from, to) = ([from.x, from.y, 200.0], [to.x, to.y, -10.0]);
        let heights =
            HexMap::from_fn(region, |cell| 10.0 + (noise(cell, seed) % 90) as f32).unwrap();
        let height = |cell| heights.get(cell).copied();
        let column = |cell| Some(Column::new(0.0, height(cell)?));
        let picks = |region| {
            [
                modeler.pick_column(region, from, to, column),
                modeler.pick_terrain(region, from, to, height),
            ]
        };
        for (ours, plain) in picks(region).into_iter().zip(picks(near)) {
            assert_eq!(
                ours.map(|pick| (Some(pick.cell), pick.face)),
                plain.map(|pick| (region.wrap(pick.cell), pick.face))
            );
            assert!(ours.zip(plain).is_none_or(|(ours, plain)| (ours.t - plain.t).abs() < 1e-9));
        }
    });
}

#[test]
fn edge_walls_heights_and_prepared_routes_work_on_pages() {
    check(30, (any::<u32>(), point()), |(seed, to)| {
        let is_rock = move |cell: Hex| cell != Hex::ZERO && noise(cell, seed).is_multiple_of(6);
        let mut paged = PagedMap::with_walls(|&rock| rock);
        paged
            .keep_around([Hex::ZERO], 20, &mut MemoryStore::new(|id| Page::from_fn(id, is_rock)))
            .unwrap();
        let window = paged.window(Hex::ZERO, 14);
        let dense = HexMap::from_fn(window.region(), is_rock).unwrap();
        let fences = EdgeWallFn::new(|edge: Edge| {
            noise(edge.cells()[0] * 5 + edge.cells()[1], seed).is_multiple_of(5)
        });

        let answers = |walls: &dyn Navigable| {
            let (map, mut navigator) = (walls.with_edge_walls(fences), Navigator::new());
            let cost = |_, to| Some(1 + noise(to, !seed) % 3);
            let field = navigator
                .flow_field(&map, [(Hex::ZERO, 0)], cost, FlowOptions::new().outward())
                .unwrap();
            let routes =
                PreparedRoutes::new(&mut navigator, &map, cost, PreparedOptions::new()).unwrap();
            for goal in Hex::ZERO.ring(9) {
                let path = routes.find_path(&mut navigator, Hex::ZERO, goal, PathOptions::new());
                assert_eq!(
                    path.is_complete().then(|| path.cost()),
                    field.cost(goal).map(u64::from)
                );
            }
            let view = View::new(Hex::ZERO, 10)
                .with_heights(2, |cell| Height { ground: 0, top: (noise(cell, !seed) % 4) as i32 });
            let hit = Collider::new(Layout::default(), map).line_test_hit(Point::ZERO, to);
            (field, navigator.look(&map, &view).unwrap().to_vec(), hit)
        };
        assert_eq!(answers(&window), answers(&dense.walls_where(|_, &rock| rock)));
    });
}

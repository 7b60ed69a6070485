use hexmap::prelude::*;
use hexmap::walls::WallFn;
use hexmap::{Offset, OffsetKind, PathEnd, Wrap, strategy};
use proptest::prelude::*;

use crate::fixtures::{assert_says, assert_stored_whole, check};

#[test]
fn a_start_or_goal_in_a_wall_has_its_documented_result() {
    let (walls, mut navigator) =
        (WallFn::new(Region::hexagon(Hex::ZERO, 3), |hex| hex == Hex::ZERO), Navigator::new());
    let path = navigator.find_path(&walls, Hex::ZERO, Hex::new(2, 0)).unwrap();
    assert_eq!((path.end(), path.cells().len()), (PathEnd::Goal, 3));
    let path = navigator.find_path(&walls, Hex::new(3, 0), Hex::ZERO).unwrap();
    assert_eq!((path.end(), path.cells().last()), (PathEnd::Unreachable, Some(Hex::new(1, 0))));
    assert_eq!(navigator.movement_range(&walls, Hex::ZERO, 9).unwrap().len(), 37);
    assert_eq!(navigator.distance_field(&walls, [Hex::ZERO]).unwrap().len(), 37);
    let vast =
        WallFn::new(Region::hexagon(Hex::ZERO, 30_000), |cell| cell.q == 1 && cell.r.abs() < 9);
    assert!(navigator.find_path(&vast, Hex::ZERO, Hex::new(2, 0)).unwrap().is_complete());
    assert_says(navigator.distance_field(&vast, [Hex::ZERO]), "limit");
}

#[test]
fn a_hopeless_search_of_a_map_past_the_limit_fails_in_little_memory() {
    let pen = Hex::new(40, 0);
    let vast = WallFn::new(Region::hexagon(Hex::ZERO, 30_000), |cell| cell.distance(pen) == 3);
    let memory = allocation_counter::measure(|| {
        assert_says(Navigator::new().find_path(&vast, Hex::ZERO, pen), "limit");
    });
    assert!(memory.bytes_max <= 80 << 20, "{memory:?}");
}

#[test]
fn paths_ranges_and_fills_go_round_a_world_that_wraps() {
    let world = Region::rectangle(OffsetKind::OddQ, Offset::new(0, 0), 20, 5)
        .with_wrap(Wrap::Columns)
        .unwrap();
    let (map, mut navigator) =
        (HexMap::from_fn(world, |hex| hex.q == 10).unwrap(), Navigator::new());
    let (walls, [west, east]) = (
        map.walls_where(|_, &is_wall| is_wall),
        [9, 11].map(|column| Offset::new(column, 2).to_hex(OffsetKind::OddQ)),
    );
    assert_eq!(navigator.find_path(&walls, west, east).unwrap().steps(), 18);
    assert_eq!(navigator.movement_range(&walls, Hex::new(0, 2), 2).unwrap().len(), 19);
    let mut sizes = Vec::new();
    navigator.for_each_connected_region(&walls, |_, size| sizes.push(size)).unwrap();
    assert_eq!((navigator.flood_fill(&walls, west).unwrap().iter().count(), sizes), (95, vec![95]));
}

#[test]
fn a_fill_stays_on_the_map_whatever_its_shape_and_outside() {
    let thin = Region::rectangle(OffsetKind::OddR, Offset::new(0, 0), 1, 300_000);
    for region in [
        Region::hexagon(Hex::ZERO, 70),
        Region::rectangle(OffsetKind::EvenQ, Offset::new(-9, -70), 30, 150),
        thin,
    ] {
        assert_eq!(
            Navigator::new()
                .flood_fill(&WallFn::new(region, |_| false).with_solid_outside(false), Hex::ZERO)
                .unwrap()
                .len(),
            region.len()
        );
    }
}

#[test]
fn fog_lifts_by_distance_and_by_sight_and_is_saved() {
    check(
        100,
        (strategy::wall_map(5), strategy::hex_within(12), prop_oneof![0..9u32, Just(u32::MAX)]),
        |(map, center, radius)| {
            let (mut fog, mut navigator) = (Fog::new(map.region()).unwrap(), Navigator::new());
            let near: Vec<Hex> =
                map.region().iter().filter(|hex| hex.distance(center) <= radius.into()).collect();
            assert_eq!(
                [fog.reveal_range(center, radius), fog.reveal_range(center, radius)],
                [near.len(), 0]
            );
            assert!(fog.revealed().iter().eq(near));
            assert_stored_whole(&fog);
            fog.reset();
            fog.reveal_sight(&mut navigator, &map, map.center(), radius).unwrap();
            for hex in map.region().iter().filter(|&hex| !map.is_solid(hex)) {
                assert_eq!(
                    fog.over(&map).is_revealed(hex),
                    hex.distance(map.center()) <= radius.into()
                        && hexmap::navigation::line_of_sight(&map, map.center(), hex)
                );
            }
        },
    );
}

#[test]
fn a_search_for_a_goal_in_a_wall_stops_beside_the_wall() {
    let mut map = WallMap::default();
    let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE)).unwrap();
    let (pillar, mass) = (map.center() + Hex::new(3, 0), map.center() + Hex::new(0, 9));
    mass.range(4).chain([pillar]).for_each(|hex| map.set_cell(hex, rock).unwrap());
    for (start, goal, steps) in
        [(map.center(), pillar, 2), (map.center(), mass, 4), (Hex::new(3, 9), Hex::new(-5, 9), 3)]
    {
        let (mut navigator, mut asked) = (Navigator::new(), 0);
        let cost = |_, _| {
            asked += 1;
            Some(1)
        };
        let options = PathOptions::new().with_least_step(1);
        let path = navigator.find_path_with(&map, start, goal, cost, options).unwrap();
        assert_eq!((path.end(), path.steps()), (hexmap::PathEnd::Unreachable, steps));
        assert!(asked < 30, "{asked}");
    }
}

//! Edge and corner maps, seams and edge walls in a navigator, and fog of war.

use std::collections::{BTreeMap, BTreeSet};

use hexmap::maps::{CornerMap, EdgeMap};
use hexmap::navigation::{FlowOptions, FogOfWar, FogState, OwnedFlowField, Unit, View};
use hexmap::prelude::*;
use hexmap::walls::WallFn;
use hexmap::{Edge, Wrap};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

/// Every shape with every wrap that it allows, from one cell across to eight.
fn regions() -> impl Iterator<Item = Region> {
    let shapes = [(1, 1), (2, 5), (4, 2), (8, 6)].into_iter().flat_map(|(width, height)| {
        let rectangles = [OffsetKind::OddQ, OffsetKind::EvenR]
            .map(|kind| Region::rectangle(kind, Offset::new(-1, 2), width, height));
        let cell = Hex::new(2, -3);
        [
            Region::parallelogram(cell, width, height),
            Region::hexagon(cell, width / 2),
            Region::triangle(cell, width),
        ]
        .into_iter()
        .chain(rectangles)
    });
    shapes.flat_map(|shape| {
        [Wrap::None, Wrap::Columns, Wrap::Rows, Wrap::Both]
            .into_iter()
            .filter_map(move |wrap| shape.with_wrap(wrap).ok())
    })
}

#[track_caller]
fn assert_round_trips<
    T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
>(
    value: &T,
) {
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(), value);
    assert_eq!(&toml::from_str::<T>(&toml::to_string(value).unwrap()).unwrap(), value);
}

#[test]
fn each_edge_and_corner_has_one_place_from_all_its_cells() {
    for region in regions() {
        let (mut edges, mut corners) =
            (EdgeMap::new(region, 0).unwrap(), CornerMap::new(region, 0).unwrap());
        for cell in region {
            cell.edges().into_iter().for_each(|edge| edges[edge] += 1);
            cell.corners().into_iter().for_each(|corner| corners[corner] += 1);
        }
        let on_map =
            |cells: &[Hex]| cells.iter().filter(|&&cell| region.wrap(cell).is_some()).count();
        assert!(edges.iter().all(|(edge, &count)| count > 0
            && count == on_map(&edge.cells())
            && edges[edge] == count));
        assert!(corners.iter().all(|(corner, &count)| count > 0
            && count == on_map(&corner.cells())
            && corners[corner] == count));
        // Euler's formula: 1 on a disc, and 0 on a cylinder or a torus.
        assert_eq!(
            corners.len() + region.len() - edges.len(),
            usize::from(region.wrapping() == Wrap::None)
        );
        assert_eq!(
            edges.get(Hex::new(900, 900).edges()[0]).is_some(),
            region.wrapping() == Wrap::Both
        );
        edges.iter_mut().for_each(|(edge, count)| *count -= on_map(&edge.cells()));
        corners.iter_mut().for_each(|(corner, count)| *count += on_map(&corner.cells()));
        assert!(edges.iter().all(|(_, &count)| count == 0));
        assert!(corners.iter().all(|(corner, &count)| count == 2 * on_map(&corner.cells())));
        assert_round_trips(&edges);
        assert_round_trips(&corners);
    }
}

#[test]
fn stored_parts_of_the_wrong_number_are_refused_at_once() {
    let edges =
        serde_json::to_string(&EdgeMap::new(Region::hexagon(Hex::ZERO, 1), 7).unwrap()).unwrap();
    let error = serde_json::from_str::<CornerMap<u8>>(&edges).unwrap_err().to_string();
    assert!(
        error.starts_with("30 values are not one for each edge or corner of 7 cells"),
        "{error}"
    );
    assert!(
        serde_json::from_str::<EdgeMap<u8>>(&edges.replace(r#""radius":1"#, r#""radius":30000"#))
            .is_err()
    );
}

#[test]
fn edge_walls_stop_paths_ranges_fields_and_fills_on_every_map() {
    let (mut dice, mut navigator) = (Pcg64Mcg::new(7), Navigator::new());
    for region in regions().flat_map(|region| [region; 6]) {
        let fences = EdgeMap::from_fn(region, |_| dice.next_u32() % 5 < 2).unwrap();
        let rocks = HexMap::from_fn(region, |_| dice.next_u32() % 8 == 0).unwrap();
        let walls = rocks.walls_where(|_, &is_rock| is_rock);
        let map = walls.with_edge_walls(&fences);
        let Some(start) = region.iter().find(|&cell| !rocks[cell]) else { continue };
        let mut steps = BTreeMap::from([(start, 0)]);
        for ring in 0..region.len() as u64 {
            for (cell, _) in steps.clone().into_iter().filter(|&(_, steps)| steps == ring) {
                let next = Direction::ALL
                    .into_iter()
                    .filter(|&way| !fences[Edge::new(cell, way)])
                    .filter_map(|way| region.neighbor(cell, way));
                next.filter(|&next| !rocks[next])
                    .for_each(|next| _ = steps.entry(next).or_insert(ring + 1));
            }
        }
        assert_eq!(BTreeMap::from_iter(&navigator.movement_range(&map, start, 99).unwrap()), steps);
        assert_eq!(BTreeMap::from_iter(&navigator.distance_field(&map, [start]).unwrap()), steps);
        assert_eq!(navigator.flood_fill(&map, start).unwrap().len(), steps.len());
        let mut sizes = BTreeMap::new();
        navigator
            .for_each_connected_region(&map, |cell, size| _ = sizes.insert(cell, size))
            .unwrap();
        assert_eq!(sizes[&start], steps.len() as u64);
        let field =
            navigator.flow_field(&map, [(start, 0)], |_, _| Some(1), FlowOptions::new()).unwrap();
        for goal in region {
            let path = navigator.find_path(&map, start, goal).unwrap();
            assert_eq!(path.is_complete().then(|| path.cost()), steps.get(&goal).copied());
            assert_eq!(field.cost(goal).map(u64::from), steps.get(&goal).copied());
        }
    }
}

#[test]
fn connected_regions_keep_to_a_map_of_any_shape() {
    let (mut dice, mut navigator) = (Pcg64Mcg::new(8), Navigator::new());
    for region in regions() {
        let rocks = HexMap::from_fn(region, |_| dice.next_u32() % 3 == 0).unwrap();
        // The outside is open, and still joins nothing.
        let walls = rocks.walls_where(|_, &is_rock| is_rock).with_solid_outside(false);
        let mut visits = Vec::new();
        navigator
            .for_each_connected_region(&walls, |cell, size| visits.push((cell, size)))
            .unwrap();
        assert!(visits.iter().all(|&(cell, _)| rocks.get(cell) == Some(&false)));
        for cell in region.iter().filter(|&cell| !rocks[cell]) {
            let field = navigator.distance_field(&walls, [cell]).unwrap();
            let own = visits.iter().filter(|&&(visited, _)| field.cost(visited).is_some());
            assert_eq!(Vec::from_iter(own.map(|&(_, size)| size)), [field.len() as u64], "{cell}");
        }
    }
}

#[test]
fn a_navigator_has_room_for_a_unit_with_a_facing() {
    let (map, start) = (Region::hexagon(Hex::ZERO, 4), Hex::new(-4, 0));
    let (plain, ahead) = (Unit::new(start), start.direction_to(Hex::new(-3, 0)).unwrap());
    // A new navigator each time, so that none has nodes left from a larger search.
    for (unit, cost) in
        [(plain, 8), (plain.with_facing(ahead), 8), (plain.with_facing(ahead.rotated(3)), 11)]
    {
        let mut navigator = Navigator::new();
        let route =
            navigator.find_route(&map, unit, -start, |_| Some(1), PathOptions::new()).unwrap();
        assert_eq!((route.is_complete(), route.cost()), (true, cost));
        let cheapest =
            |budget| Navigator::new().reach(&map, unit, budget, |_| Some(1)).unwrap().cost(-start);
        assert_eq!([cheapest(cost - 1), cheapest(cost)], [None, Some(cost)]);
    }
}

#[test]
fn a_field_of_view_on_a_wrapped_map_is_that_on_the_map_unrolled() {
    let (mut dice, mut navigator) = (Pcg64Mcg::new(9), Navigator::new());
    for region in regions().filter(|region| region.wrapping() != Wrap::None) {
        let rocks = HexMap::from_fn(region, |_| dice.next_u32() % 6 == 0).unwrap();
        let unrolled =
            WallFn::new(Region::hexagon(Hex::ZERO, 60), |cell| rocks.get(cell) != Some(&false));
        for viewer in region {
            let radius = dice.next_u32() % 30;
            let expected = navigator.field_of_view(&unrolled, viewer, radius).unwrap();
            let expected =
                BTreeSet::from_iter(expected.iter().filter_map(|&cell| region.wrap(cell)));
            assert!(
                navigator
                    .field_of_view(&rocks.walls_where(|_, &is_rock| is_rock), viewer, radius)
                    .unwrap()
                    .iter()
                    .eq(&expected)
            );
        }
    }
}

#[test]
fn sight_and_fog_cross_a_seam_and_end_on_an_empty_torus() {
    let (map, mut navigator) =
        (Region::rectangle(OffsetKind::OddQ, Offset::new(0, 0), 10, 9), Navigator::new());
    let (tube, viewer) =
        (map.with_wrap(Wrap::Columns).unwrap(), Offset::new(0, 4).to_hex(OffsetKind::OddQ));
    assert_eq!(
        Fog::new(tube).unwrap().reveal_sight(
            &mut navigator,
            &WallFn::new(tube, |_| false),
            viewer,
            2
        ),
        Ok(19)
    );
    let torus = map.with_wrap(Wrap::Both).unwrap();
    assert_eq!(
        navigator.field_of_view(&WallFn::new(torus, |_| false), viewer, u32::MAX).unwrap().len(),
        90
    );
    assert_eq!(navigator.look(&torus, &View::new(viewer, u32::MAX)).unwrap().len(), 90);
}

#[test]
fn fog_of_war_remembers_and_is_stored() {
    let tube = Region::parallelogram(Hex::ZERO, 9, 3).with_wrap(Wrap::Columns).unwrap();
    let mut fog = FogOfWar::new(tube).unwrap();
    assert_eq!(fog.see(Hex::new(0, 1).range(1)), 7);
    fog.look_away();
    assert_eq!(
        (fog.see([Hex::new(1, 1), Hex::new(2, 1)]), fog.remember([Hex::new(2, 1), Hex::new(5, 1)])),
        (1, 1)
    );
    use FogState::*;
    let row = Vec::from_iter((0..9).map(|q| fog.state(Hex::new(q, 1))));
    assert_eq!(
        row,
        [Remembered, InView, InView, Unknown, Unknown, Remembered, Unknown, Unknown, Remembered]
    );
    assert_round_trips(&fog);

    let swapped = serde_json::json!({"version": 1, "known": fog.in_view(), "in_view": fog.known()});
    assert_eq!(
        serde_json::from_value::<FogOfWar>(swapped).unwrap_err().to_string(),
        "cell (0, 0) is in view, but is not known"
    );
}

#[test]
fn a_field_can_be_kept_sent_stored_and_repaired() {
    let mut mud = HexMap::new(Region::hexagon(Hex::ZERO, 5), 1).unwrap();
    let (mut navigator, sources) = (Navigator::new(), [(Hex::new(-3, 0), 0), (Hex::new(3, 0), 2)]);
    let build = |mud: &HexMap<u32>| {
        Navigator::new()
            .flow_field(&mud.region(), sources, |_, to| Some(mud[to]), FlowOptions::new())
            .unwrap()
    };
    let field = build(&mud);
    let mut field: OwnedFlowField = std::thread::spawn(move || field.clone()).join().unwrap();
    assert_round_trips(&field);
    mud[Hex::new(-2, 0)] = 9;
    assert_ne!(field, build(&mud));
    navigator
        .update_flow_field(&mut field, &mud.region(), sources, [Hex::new(-2, 0)], |_, to| {
            Some(mud[to])
        })
        .unwrap();
    assert_eq!(field, build(&mud));
}

#[test]
fn a_view_by_walls_where_lets_go_of_its_map() {
    let mut map = WallMap::new(8).unwrap();
    let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE)).unwrap();
    for expected in [false, true] {
        let view = map.walls_where(|_, id| id == rock);
        assert_eq!(view.is_solid(map.center()), expected);
        assert_eq!(map.as_f32().unwrap().point_is_solid([1.0_f32, 1.0]), expected);
        map.set_cell(map.center(), rock).unwrap();
    }
}

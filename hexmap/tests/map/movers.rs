//! Ways for wide movers and lights in real maps, against answers from a polygon library and against sweeps.

use hexmap::navigation::Way;
use hexmap::prelude::*;
use hexmap::{light, smooth_path};

use crate::fixtures::{path, text, zone};

fn is_clear(map: &WallMap, points: impl Iterator<Item = Point> + Clone, radius: f64) -> bool {
    points
        .clone()
        .zip(points.skip(1))
        .all(|(from, to)| map.sweep(Circle::new(from, radius), to - from).is_none())
}

fn way(navigator: &mut Navigator, map: &WallMap, [from, to]: [Hex; 2], radius: f64) -> Way {
    let way = navigator
        .find_way(
            map,
            Circle::new(map.hex_to_world(from), radius),
            map.hex_to_world(to),
            f64::INFINITY,
        )
        .unwrap();
    assert!(is_clear(map, way.points(), radius), "{from} to {to}");
    way
}

#[test]
fn the_caves_give_every_reference_answer_for_movers() {
    let (caves, mut navigator) = (zone(&text("caves.zone")), Navigator::new());
    let map = caves.map().as_hex().unwrap();
    for line in include_str!("../data/movers.txt").lines() {
        let n = Vec::from_iter(line.split(' ').filter_map(|word| word.parse::<f64>().ok()));
        if line.starts_with("walk") {
            let ends = [0, 2].map(|at| Hex::new(n[at] as i32, n[at + 1] as i32));
            assert_eq!(
                way(&mut navigator, map, ends, n[4]).is_complete(),
                line.ends_with("way"),
                "{line}"
            );
        } else {
            let corners = Vec::from_iter(light(map, [n[0], n[1]], n[2]));
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let share = sides.map(|(a, &b)| a.cross(b)).sum::<f64>() / (8.0 * n[2] * n[2]);
            assert!((share - n[3]).abs() < 1e-5, "{line}: {share}");
        }
    }
}

#[test]
fn a_mover_that_is_too_wide_for_a_gap_goes_round_the_wall() {
    let (mut map, mut navigator) = (WallMap::new(32).unwrap(), Navigator::new());
    let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE)).unwrap();
    (10..=22).filter(|&r| r != 16).for_each(|r| map.set_cell(Hex::new(16, r), rock).unwrap());
    let ends = [Hex::new(13, 17), Hex::new(19, 15)];
    // Pulled taut round the end of the wall, it would be about 1,600 long.
    let round = way(&mut navigator, &map, ends, 70.0);
    assert!(
        round.is_complete() && (1600.0..1600.0 * 1.2).contains(&round.length()),
        "{}",
        round.length()
    );
    assert_eq!(way(&mut navigator, &map, ends, 45.0).points().len(), 2);

    let path = navigator.find_path(&map, ends[0], ends[1]).unwrap();
    let mut waypoints = smooth_path(&map, &path, 70.0);
    assert!(
        is_clear(&map, Vec::from_iter(&mut waypoints).into_iter(), 70.0)
            && waypoints.blocked_at().is_some()
    );

    // An edit counts at once.
    map.clear_cell(Hex::new(16, 17)).unwrap();
    assert!(way(&mut navigator, &map, ends, 70.0).length() < 700.0);
}

/// So many cells at which a circle fits, spread over a map.
fn places(map: &WallMap, radius: f64, count: usize) -> Vec<Hex> {
    let fits = |&cell: &Hex| !map.collide(Circle::new(map.hex_to_world(cell), radius));
    let cells = Vec::from_iter(map.center().spiral(60).filter(fits));
    (0..count).map(|at| cells[at * 7919 % cells.len()]).collect()
}

#[test]
fn in_the_realm_no_leg_is_blocked_and_every_follower_that_has_a_way_arrives() {
    let (realm, mut navigator) = (Zone::load(path("hexarchy.zone")).unwrap().0, Navigator::new());
    let whole = realm.map().as_hex().unwrap();
    // Its middle alone, so that to find no way takes no search of a million cells.
    let mut map = WallMap::new(128).unwrap();
    let rock = map.add_cell_type(whole.cell_types()[0]).unwrap();
    for cell in
        map.region().iter().filter(|&cell| whole.is_solid(cell - Hex::new(64, 64) + whole.center()))
    {
        map.set_cell(cell, rock).unwrap();
    }
    for radius in [45.0, 110.0] {
        // The goal is one from which many of the others can be reached.
        let mut cells = places(&map, radius, 201);
        let reached_from = |&at: &usize| {
            let goal = map.hex_to_world(cells[at]);
            let field = navigator
                .way_field(&map, Circle::new(goal, radius), [goal], f64::INFINITY)
                .unwrap();
            cells
                .iter()
                .filter(|&&cell| field.distance(&map, map.hex_to_world(cell)).is_some())
                .count()
        };
        let best = (0..8).max_by_key(reached_from).unwrap();
        cells.swap(0, best);
        let goal = map.hex_to_world(cells[0]);
        let (field, mut arrived) = (
            navigator.way_field(&map, Circle::new(goal, radius), [goal], f64::INFINITY).unwrap(),
            0,
        );
        for &start in &cells[1..] {
            let path = navigator.find_path(&map, start, cells[0]).unwrap();
            assert!(is_clear(
                &map,
                Vec::from_iter(smooth_path(&map, &path, radius)).into_iter(),
                radius
            ));

            // As a game would write it: at full speed, and past each point.
            let mut position = map.hex_to_world(start);
            let arrives = (0..2000).any(|_| {
                let way = field
                    .next_point(&map, position)
                    .and_then(|next| (next - position).normalized());
                way.is_none_or(|way| {
                    position +=
                        map.move_and_slide(Circle::new(position, radius), way * 20.0).offset;
                    position.distance(goal) <= 20.0
                })
            }) && position.distance(goal) <= 20.0;
            assert_eq!(
                arrives,
                way(&mut navigator, &map, [start, cells[0]], radius).is_complete(),
                "from {start}"
            );
            arrived += u32::from(arrives);
        }
        assert!(arrived > 60, "{arrived}");
    }
}

#[test]
fn a_search_past_the_limit_is_refused_and_one_within_a_budget_is_not() {
    let vast = Region::hexagon(Hex::ZERO, 30_000);
    let (map, mover) =
        (Collider::new(Layout::default(), &vast as &dyn Navigable), Circle::new([0.0; 2], 45.0));
    let mut navigator = Navigator::new();
    assert!(navigator.way_field(&map, mover, [[0.0; 2]], f64::INFINITY).is_err());
    let field = navigator.way_field(&map, mover, [[0.0; 2]], 900.0).unwrap();
    assert_eq!([800.0, 1300.0].map(|x| field.next_point(&map, [x, 0.0]).is_some()), [true, false]);
    assert!(navigator.way_field(&map, Circle::new([0.0; 2], 1e5), [[0.0; 2]], 900.0).is_err());
}

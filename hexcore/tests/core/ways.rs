//! Ways for circles and boxes, against sweeps and against a flood over a fine grid of points.

use hexcore::navigation::Way;
use hexcore::walls::{EdgeWallFn, WithEdgeWalls};
use hexcore::{
    Aabb, Circle, Collide, Collider, Hex, Layout, Navigable, Offset, OffsetKind, PathEnd, Point,
    Region, Search, SearchNode, Shape, WallFn, Walls, Wrap, smooth_path,
};

use crate::seeded::{Dice, effort, plane, with_side};
use crate::worlds::{Placed, for_open_worlds, for_placed_worlds, scatter, some_point};

const FAR: f64 = f64::INFINITY;

type Memory = Search<Vec<SearchNode>>;

/// As many nodes as it is said to need, and no more.
fn memory(map: &Placed<'_>, mover: impl Shape) -> Memory {
    Search::new(vec![SearchNode::EMPTY; Search::nodes_for_ways(map, mover, FAR)])
}

fn assert_clear<S: Shape>(map: &Placed<'_>, at: &dyn Fn(Point) -> S, way: &Way<&[SearchNode]>) {
    for (from, to) in way.points().zip(way.points().skip(1)) {
        assert!(from != to && map.sweep(at(from), to - from).is_none(), "{from} to {to}");
    }
}

fn is_copy(map: &Placed<'_>, point: Point, of: Point) -> bool {
    map.layout().nearest_copy(map.region(), of, point).distance(point) < 1e-6
}

fn ways_and_fields_agree<S: Shape>(map: &Placed<'_>, at: &dyn Fn(Point) -> S, dice: &mut Dice) {
    let (mut search, mut other) = (memory(map, at(Point::ZERO)), memory(map, at(Point::ZERO)));
    let is_on_map = |point| map.region().wrap(map.layout().world_to_hex(point).unwrap()).is_some();
    let goal = some_point(map, dice);
    let field = other.way_field(map, at(Point::ZERO), &[goal], FAR).unwrap();
    for _ in 0..4 {
        let start = some_point(map, dice);
        let way = search.find_way(map, at(start), goal, FAR).unwrap();
        assert_clear(map, at, &way);
        assert_eq!(way.end() == PathEnd::BadStart, map.collide(at(start)) || !is_on_map(start));
        let begins_there = way.points().next().map(|first| first.distance(start) < 1e-9);
        assert_eq!(begins_there, (way.end() != PathEnd::BadStart).then_some(true));
        let ends_on_goal = way.points().last().is_some_and(|last| is_copy(map, last, goal));
        assert_eq!(way.is_complete(), ends_on_goal);
        if map.collide(at(goal)) {
            continue;
        }

        // A follower arrives, whether it stops at each point or slides past it.
        let Some(length) = field.distance(map, start) else {
            assert!(
                !way.is_complete() || way.points().len() == 2,
                "the field has no way from {start}"
            );
            continue;
        };
        let (mut position, step, slides) =
            (start, 3.0 + dice.within(20.0).abs(), dice.below(2) == 0);
        let arrives = (0..20 + 2 * (length / step) as u32).any(|_| {
            let leg = field.next_point(map, position).unwrap() - position;
            assert_eq!(map.sweep(at(position), leg), None);
            position += if slides {
                map.move_and_slide(at(position), leg.limited(step)).offset
            } else {
                leg.limited(step)
            };
            map.layout().nearest_copy(map.region(), goal, position).distance(position) < 0.1
        });
        assert!(arrives, "from {start} to {goal} it stays at {position}");
        assert!(way.is_complete());
    }
}

#[test]
fn every_leg_sweeps_clear_and_a_mover_that_follows_a_field_arrives() {
    for_placed_worlds(400, &|map, dice| {
        let size = Point::new(dice.within(70.0).abs(), dice.within(70.0).abs());
        match dice.below(5) {
            0 | 1 => ways_and_fields_agree(&map, &|at| Circle::new(at, size.x), dice),
            2 => ways_and_fields_agree(&map, &|at| Circle::new(at, 0.0), dice),
            _ => ways_and_fields_agree(&map, &|at| Aabb::from_center(at, size * 1.5), dice),
        }
    });
}

/// Whether a point is on the map, or within a hair of it.
fn is_by_map(map: &Placed<'_>, point: Point) -> bool {
    let near = (0..12)
        .map(|at| f64::from(at * 30).to_radians())
        .map(|turn| Point::new(turn.cos(), turn.sin()));
    near.filter_map(|way| map.layout().world_to_hex(point + way * 0.2))
        .any(|cell| map.region().wrap(cell).is_some())
}

fn keeps_to_an_open_map<S: Shape>(
    map: &Placed<'_>,
    at: &dyn Fn(Point) -> S,
    dice: &mut Dice,
) -> bool {
    let (mut search, mut other) = (memory(map, at(Point::ZERO)), memory(map, at(Point::ZERO)));
    let [start, goal] = [(); 2].map(|()| some_point(map, dice));
    let way = search.find_way(map, at(start), goal, FAR).unwrap();
    assert_clear(map, at, &way);
    let points = Vec::from_iter(way.points());
    let is_astray = map.region().wrap(map.layout().world_to_hex(start).unwrap()).is_none();
    for (number, leg) in points.windows(2).enumerate() {
        let parts = if number == 0 && is_astray { 60..=60 } else { 0..=60 };
        let mut passed = parts.map(|part| leg[0] + (leg[1] - leg[0]) * (f64::from(part) / 60.0));
        assert!(passed.all(|point| is_by_map(map, point)), "{points:?}");
    }
    if !way.is_complete() {
        return false;
    }

    let step = 9.0 + dice.within(20.0).abs();
    let frames = 20 + 3 * (way.length() / step) as u32;
    let arrives = |next: &mut dyn FnMut(Point) -> Option<Point>| {
        let mut position = start;
        (0..frames).any(|_| {
            let leg = next(position).unwrap_or(position) - position;
            position += map.move_and_slide(at(position), leg.limited(step)).offset;
            map.layout().nearest_copy(map.region(), goal, position).distance(position) < 0.1
        })
    };
    let mut ahead = points.into_iter().peekable();
    assert!(arrives(&mut |here| {
        assert!(search.find_way(map, at(here), goal, FAR).unwrap().is_complete(), "from {here}");
        ahead.next_if(|point| point.distance(here) < 0.1);
        ahead.peek().copied()
    }));
    let field = other.way_field(map, at(start), &[goal], FAR).unwrap();
    let has_field = field.distance(map, start).is_some();
    assert!(!has_field || arrives(&mut |here| field.next_point(map, here)), "{start} to {goal}");
    true
}

#[test]
fn with_nothing_outside_a_way_keeps_to_the_map_and_can_be_found_anew_all_along() {
    let arrived = std::cell::Cell::new(0);
    for_open_worlds(400, &|map, dice| {
        let size = Point::new(dice.within(50.0).abs(), dice.within(50.0).abs());
        let has_arrived = match dice.below(3) {
            0 => keeps_to_an_open_map(&map, &|at| Aabb::from_center(at, size), dice),
            _ => keeps_to_an_open_map(&map, &|at| Circle::new(at, size.x), dice),
        };
        arrived.set(arrived.get() + u32::from(has_arrived));
    });
    assert!(arrived.get() > 100, "{arrived:?}");
}

#[test]
fn a_wall_from_rim_to_rim_is_not_passed_outside_and_a_stray_mover_is_led_back() {
    let region = Region::rectangle(OffsetKind::OddR, Offset::new(0, 0), 4, 4);
    let divided = WallFn::new(region, |cell| cell.r == 1).with_solid_outside(false);
    let map: Placed<'_> = Collider::new(Layout::default(), &divided);
    let at = |q, r| map.layout().hex_to_world(Hex::new(q, r));
    let mut search = memory(&map, Circle::default());
    let mut ends = |from: Point, to: Point| {
        search.find_way(&map, Circle::new(from, 10.0), to, FAR).unwrap().end()
    };
    assert_eq!(ends(at(0, 0), at(-1, 2)), PathEnd::Unreachable);
    assert_eq!(ends(at(0, -1), at(3, 0)), PathEnd::Goal);
    assert_eq!(ends(at(0, -2), at(3, 0)), PathEnd::BadStart);
}

/// Checks ways between the points of a grid that a mover a tenth wider can get to from one of them. Returns how many were blocked
/// in a straight line.
fn none_is_missed<S: Shape>(
    map: &Placed<'_>,
    at: &dyn Fn(Point, f64) -> S,
    pitch: f64,
    dice: &mut Dice,
) -> u32 {
    let walled = WallFn::new(map.region(), |_| false);
    let rim = Collider::new(*map.layout(), walled);
    let fits = |point| !map.collide(at(point, 1.1)) && !rim.collide(at(point, 1.1));
    let Some(goal) = (0..20).map(|_| some_point(map, dice)).find(|&point| fits(point)) else {
        return 0;
    };
    let point = |(x, y): (i32, i32)| goal + Point::new(x.into(), y.into()) * pitch;
    let (mut seen, mut reached, mut done) = (std::collections::HashSet::new(), vec![(0, 0)], 0);
    while let Some(&(x, y)) = reached.get(done) {
        let steps = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
        reached.extend(steps.into_iter().filter(|&next| seen.insert(next) && fits(point(next))));
        done += 1;
    }
    let (mut search, mut other) = (memory(map, at(goal, 1.0)), memory(map, at(goal, 1.0)));
    let field = other.way_field(map, at(goal, 1.0), &[goal], FAR).unwrap();
    for &place in reached.iter().step_by(11) {
        assert!(
            field.next_point(map, point(place)).is_some(),
            "no field from {} to {goal}",
            point(place)
        );
    }
    let starts = (0..6).map(|_| point(reached[dice.below(reached.len() as u32) as usize]));
    let bends = starts.map(|start| {
        let way = search.find_way(map, at(start, 1.0), goal, FAR).unwrap();
        assert!(way.is_complete(), "no way from {start} to {goal}");
        u32::from(way.points().len() > 2)
    });
    bends.sum()
}

#[test]
fn there_is_a_way_wherever_a_mover_a_tenth_wider_could_go() {
    let (region, mut bends) = (Region::hexagon(Hex::ZERO, 4), 0);
    for seed in 0..120 * effort() {
        let mut dice = Dice::new(seed.into());
        let layout = if seed % 2 == 0 {
            Layout::default()
        } else {
            with_side(dice.layout(60.0), dice.side())
        };
        let radius = 20.0 + dice.within(10.0).abs() * dice.within(12.0).abs();
        let has_fences = seed % 3 == 0;
        let percent = (1500.0 / (radius + 10.0) * (60.0 / radius).min(1.0)) as u32
            / (1 + u32::from(has_fences));
        let walls =
            plane(4, |cell| !region.contains(cell) || dice.below(100) < percent).with_outside(true);
        let open = WallFn::new(region, |cell| walls.is_solid(cell)).with_solid_outside(false);
        let walls: &dyn Navigable = if seed % 5 == 4 { &open } else { &walls };
        let fences = EdgeWallFn::new(|edge| scatter((edge, seed), 200) < percent);
        let fenced = walls.with_edge_walls(&fences);
        let map: Placed<'_> = Collider::new(layout, if has_fences { &fenced } else { walls });
        let size = Point::new(1.4 + dice.within(0.6), 1.4 + dice.within(0.6)) * radius;
        bends += if dice.below(2) == 0 {
            none_is_missed(&map, &|at, scale| Circle::new(at, radius * scale), 6.0, &mut dice)
        } else {
            none_is_missed(
                &map,
                &|at, scale| Aabb::from_center(at, size * scale),
                6.0_f64.min(radius / 8.0),
                &mut dice,
            )
        };
    }
    assert!(bends > 100, "{bends}");
}

#[test]
fn a_way_that_falls_short_says_why_and_leads_near() {
    let ring = WallFn::new(Region::hexagon(Hex::ZERO, 12), |cell| cell.distance(Hex::ZERO) == 3);
    let map: Placed<'_> = Collider::new(Layout::default(), &ring);
    let (ogre, behind) = (Circle::new([0.0, -800.0], 45.0), Point::new(0.0, 800.0));
    let mut search = memory(&map, ogre);
    let mut ends = |mover: Circle, goal: Point, max_length| {
        let way = search.find_way(&map, mover, goal, max_length).unwrap();
        (way.end(), way.points().last().map(|last| last.distance(goal)))
    };
    assert_eq!(ends(ogre, behind, 2000.0), (PathEnd::Goal, Some(0.0)));
    assert!(matches!(ends(ogre, behind, 1000.0), (PathEnd::OverBudget, Some(600.0..1100.0))));
    assert!(matches!(ends(ogre, Point::ZERO, FAR), (PathEnd::Unreachable, Some(340.0..420.0))));
    // The wall's face is at 363.7, so the ogre stops 35 short of one who stands 10 from it.
    assert!(matches!(
        ends(ogre, Point::new(0.0, 373.7), FAR),
        (PathEnd::Unreachable, Some(35.0..35.2))
    ));
    assert_eq!(ends(ogre, Point::new(f64::NAN, 0.0), FAR).0, PathEnd::Unreachable);
    for mover in [
        Circle::new([0.0, -400.0], 45.0),
        Circle::new([0.0, 0.0], -1.0),
        Circle::new([f64::NAN, 0.0], 1.0),
    ] {
        assert_eq!(ends(mover, behind, FAR), (PathEnd::BadStart, None));
    }
}

#[test]
fn a_way_is_found_within_little_more_than_its_own_length() {
    let mut dice = Dice::new(3);
    let walls = plane(20, |_| dice.below(100) < 20).with_outside(true);
    let (map, mut found): (Placed<'_>, _) = (Collider::new(Layout::default(), &walls), 0);
    let (mut search, mut other) =
        (memory(&map, Circle::default()), memory(&map, Circle::default()));
    for _ in 0..60 {
        let (mover, goal) =
            (Circle::new(some_point(&map, &mut dice), 20.0), some_point(&map, &mut dice));
        let field = other.way_field(&map, mover, &[goal], FAR).unwrap();
        if let Some(length) = field.distance(&map, mover.center) {
            let way = search.find_way(&map, mover, goal, length + 60.0).unwrap();
            assert_ne!(way.end(), PathEnd::OverBudget, "{length}");
            found += 1;
        }
    }
    assert!(found > 20, "{found}");
}

#[test]
fn a_way_that_is_too_long_leads_as_near_as_its_length_allows() {
    let mut dice = Dice::new(4);
    let walls = plane(20, |_| dice.below(100) < 38).with_outside(true);
    let (map, mut short): (Placed<'_>, _) = (Collider::new(Layout::default(), &walls), 0);
    let (mut search, mut other) =
        (memory(&map, Circle::default()), memory(&map, Circle::default()));
    for _ in 0..300 {
        let (start, goal) = (some_point(&map, &mut dice), some_point(&map, &mut dice));
        let (mover, length) = (Circle::new(start, 20.0), start.distance(goal) + 100.0);
        let way = search.find_way(&map, mover, goal, length).unwrap();
        if way.end() != PathEnd::OverBudget || map.collide(Circle::new(goal, 21.0)) {
            continue;
        }
        let field = other.way_field(&map, mover, &[start], FAR).unwrap();
        let centers = Hex::ZERO.range(40).map(|cell| map.layout().hex_to_world(cell));
        let nearest = centers
            .filter(|&center| field.distance(&map, center).is_some_and(|far| far < length - 60.0))
            .map(|center| center.distance(goal))
            .fold(f64::MAX, f64::min);
        assert!(way.points().last().unwrap().distance(goal) <= nearest + 0.1, "{start} {goal}");
        short += 1;
    }
    assert!(short > 20, "{short}");
}

#[test]
fn on_a_cylinder_a_way_ends_nearest_to_a_goal_far_beyond_its_rim() {
    for (width, goal) in [3, 4, 7]
        .into_iter()
        .flat_map(|width| [Hex::new(1, -30), Hex::new(-20, 25)].map(|goal| (width, goal)))
    {
        let tube = Region::parallelogram(Hex::ZERO, width, 4).with_wrap(Wrap::Columns).unwrap();
        let map: Placed<'_> = Collider::new(Layout::default(), &tube);
        let [start, goal] = [Hex::new(1, 2), goal].map(|cell| map.layout().hex_to_world(cell));
        let left = |point: Point| map.layout().nearest_copy(tube, goal, point).distance(point);
        let (mover, mut search) = (Circle::new(start, 10.0), memory(&map, Circle::default()));
        let last = search.find_way(&map, mover, goal, FAR).unwrap().points().last().unwrap();
        assert!(tube.iter().all(|cell| left(last) <= left(map.layout().hex_to_world(cell))));
    }
}

#[test]
fn a_wide_mover_goes_through_a_gate_toward_a_goal_that_is_out_of_reach() {
    let gate =
        WallFn::new(Region::hexagon(Hex::ZERO, 8), |cell| cell.q == 0 && !(0..2).contains(&cell.r));
    let (map, ogre): (Placed<'_>, _) =
        (Collider::new(Layout::default(), &gate), Circle::new([-400.0, 0.0], 70.0));
    let mut search = memory(&map, ogre);
    for max_length in [1000.0, FAR] {
        let way = search.find_way(&map, ogre, [9000.0, 0.0], max_length).unwrap();
        assert!(way.points().last().unwrap().x > 400.0);
    }
}

#[test]
fn a_field_leads_to_the_nearest_goal_within_its_budget_and_across_a_seam() {
    let tube = Region::parallelogram(Hex::ZERO, 40, 9).with_wrap(Wrap::Columns).unwrap();
    let layout = Layout::from_spacing(hexcore::Orientation::Pointy, [100.0, 90.0]).unwrap();
    let (map, mover): (Placed<'_>, _) = (Collider::new(layout, &tube), Circle::new([0.0; 2], 20.0));
    let (mut search, at) = (memory(&map, mover), |x: f64| Point::new(x, 360.0));
    let field = search.way_field(&map, mover, &[at(300.0), at(2000.0)], 600.0).unwrap();
    for (x, length) in
        [(1600.0, Some(400)), (3900.0, Some(400)), (-3700.0, Some(0)), (1150.0, None)]
    {
        assert_eq!(
            field.distance(&map, at(x)).map(|length| length as u32 / 20 * 20),
            length,
            "{x}"
        );
    }
    assert_eq!(field.next_point(&map, at(4250.0)), Some(at(4300.0)));
    let nowhere =
        search.way_field(&map, Circle::new([0.0; 2], f64::NAN), &[at(300.0)], FAR).unwrap();
    assert_eq!(nowhere.next_point(&map, at(300.0)), None);
}

#[test]
fn too_little_memory_is_an_error_that_leads_to_enough() {
    let bar = WallFn::new(Region::hexagon(Hex::ZERO, 20), |cell| cell.q == 0 && cell.r < 15);
    let (map, mut len): (Placed<'_>, _) = (Collider::new(Layout::default(), &bar), 0);
    let length = loop {
        let mut search: Memory = Search::new(vec![SearchNode::EMPTY; len]);
        match search.find_way(&map, Circle::new([-200.0, 0.0], 70.0), [200.0, 0.0], FAR) {
            Ok(way) => break way.length(),
            Err(error) => len = Some(error.needed).filter(|&needed| needed > len).unwrap(),
        }
    };
    // The wall ends 1,507 from the line between the two.
    assert!((3150.0..3150.0 * 1.2).contains(&length), "{length}");
}

#[test]
fn smoothing_gives_no_blocked_leg_and_says_where_it_ends_early() {
    let (short, whole) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    for_placed_worlds(300, &|map, dice| {
        let [start, goal] =
            [(); 2].map(|()| map.layout().world_to_hex(some_point(&map, dice)).unwrap());
        let (mut search, radius) = (memory(&map, Circle::default()), dice.within(60.0).abs());
        let path =
            search.find_path_by_map(map.walls(), start, goal, hexcore::PathOptions::new()).unwrap();
        let mut waypoints = smooth_path(&map, path.cells(), radius);
        let points = Vec::from_iter(&mut waypoints);
        assert!(
            points
                .windows(2)
                .all(|leg| map.sweep(Circle::new(leg[0], radius), leg[1] - leg[0]).is_none())
        );
        let Some(last) = path.cells().last() else { return };
        let has_arrived = is_copy(&map, points[points.len() - 1], map.layout().hex_to_world(last));
        assert_eq!(waypoints.blocked_at().is_none(), has_arrived);
        let count = if has_arrived { &whole } else { &short };
        count.set(count.get() + 1);
    });
    assert!(short.get() > 20 && whole.get() > 100);
}

#[test]
fn smoothing_goes_by_a_corner_to_get_past_one_wall() {
    let bend = WallFn::new(Region::hexagon(Hex::ZERO, 5), |cell| cell == Hex::new(1, 0));
    let map: Placed<'_> = Collider::new(Layout::default(), &bend);
    let points = Vec::from_iter(smooth_path(&map, [Hex::ZERO, Hex::new(0, 1)], 45.0));
    assert_eq!(
        points[1..],
        [map.layout().corners(Hex::ZERO)[2], map.layout().hex_to_world(Hex::new(0, 1))]
    );
}

//! Collision with edge walls and across seams, against explicit segments and the map unrolled.

use std::collections::BTreeSet;

use hexcore::collision::Shape;
use hexcore::walls::{EdgeWallFn, EdgeWalls, WithEdgeWalls};
use hexcore::{
    Aabb, Circle, Collide, Collider, Direction, Edge, Hex, Layout, Offset, OffsetKind, Point,
    Region, Wrap, smooth_path,
};

use crate::polygons::{box_corners, distance_to_polygon, distance_to_segment, swept_box, wide};
use crate::seeded::{Dice, Real, plane, with_side};
use crate::worlds::{World, for_worlds};

for_both_floats!(
    sweeps_stop_at_the_first_edge_wall,
    nothing_leaves_a_closed_loop,
    queries_end_on_an_empty_torus
);

type Segment = (Point, Point);

fn narrow<T: Real>(point: Point) -> Point<T> {
    Point::new(T::narrow(point.x), T::narrow(point.y))
}

fn layouts<T: Real>(dice: &mut Dice) -> (Layout, Layout<T>) {
    let any = dice.layout(10.0);
    let own = Layout::from_spacing(any.orientation(), narrow::<T>(any.spacing())).unwrap();
    let side =
        if dice.below(3) > 0 { 2.0 / 3.0 } else { [0.0, 0.3, 0.9, 1.0][dice.below(4) as usize] };
    (
        with_side(Layout::from_spacing(any.orientation(), wide(own.spacing())).unwrap(), side),
        with_side(own, side),
    )
}

fn segments(world: &World, layout: &Layout, around: Point) -> Vec<Segment> {
    let sides = layout
        .world_to_hex(around)
        .unwrap()
        .range(12)
        .flat_map(|cell| Direction::ALL[..3].iter().map(move |&way| (cell, way)));
    let fences = sides.filter(|&(cell, way)| world.is_fenced(cell, way));
    fences
        .map(|(cell, way)| {
            Edge::new(cell, way).corners().map(|corner| layout.corner(corner)).into()
        })
        .collect()
}

fn gap((a, b): Segment, (c, d): Segment) -> f64 {
    let parts =
        |(a, b): Segment, c: Point, d: Point| (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0;
    if parts((a, b), c, d) && parts((c, d), a, b) {
        return 0.0;
    }
    [(a, (c, d)), (b, (c, d)), (c, (a, b)), (d, (a, b))]
        .map(|(point, line)| distance_to_segment(point, line))
        .into_iter()
        .fold(f64::MAX, f64::min)
}

fn gap_to_polygon(polygon: &[Point], fence: Segment) -> f64 {
    let sides =
        (0..polygon.len()).map(|at| gap((polygon[at], polygon[(at + 1) % polygon.len()]), fence));
    sides.fold(distance_to_polygon(fence.0, polygon), f64::min)
}

fn sweeps_stop_at_the_first_edge_wall<T: Real>() {
    let (hits, slack) = (std::cell::Cell::new(0), 100.0 * T::MUST);
    for_worlds(400, |world, dice| {
        let (wide_layout, layout) = layouts::<T>(dice);
        let map = Collider::new(layout, world.region.with_edge_walls(&world));
        let around = wide_layout.hex_to_world(world.cell(dice));
        let fences = segments(&world, &wide_layout, around);
        for _ in 0..20 {
            let (from, delta) = (narrow::<T>(around) + dice.point(15.0), dice.point::<T>(40.0));
            let radius = dice.within(6.0).max(0.0);
            let aabb = Aabb::from_center(
                from,
                narrow::<T>(Point::new(0.5 + radius, 3.0 + dice.within(2.5))),
            );
            // How near the shape comes to an edge wall, from the fraction `t0` of the way to `t1`.
            let by_line = |radius: f64, t0: f64, t1: f64| {
                let line = (wide(from) + wide(delta) * t0, wide(from) + wide(delta) * t1);
                fences.iter().map(|&fence| gap(line, fence) - radius).fold(f64::MAX, f64::min)
            };
            let by_box = |shrink: f64, t0: f64, t1: f64| {
                let aabb = Aabb::new(wide(aabb.min), wide(aabb.max))
                    .inflated(-shrink)
                    .translated(wide(delta) * t0);
                let hull = if t0 == t1 {
                    box_corners(aabb)
                } else {
                    swept_box(aabb, wide(delta) * (t1 - t0))
                };
                fences.iter().map(|&fence| gap_to_polygon(&hull, fence)).fold(f64::MAX, f64::min)
            };
            let (ray, circle) = (
                map.line_test_hit(from, from + delta),
                map.sweep(Circle::new(from, T::narrow(radius)), delta),
            );
            for (hit, radius) in [(ray, 0.0), (circle, radius), (map.sweep(aabb, delta), -1.0)] {
                let t: f64 = hit.map_or(1.0, |hit| hit.t.into());
                if !hit.is_some_and(|hit| hit.started_inside) {
                    assert!(
                        if radius < 0.0 {
                            by_box(slack, 0.0, t)
                        } else {
                            by_line((radius - slack).max(0.0), 0.0, t)
                        } > 0.0
                    );
                }
                let Some(hit) = hit else { continue };
                assert!(
                    if radius < 0.0 { by_box(0.0, t, t) } else { by_line(radius, t, t) } < slack
                );
                assert!(hit.edge.is_some_and(
                    |edge| map.walls().has_wall(edge) && edge.cells().contains(&hit.cell)
                ));
                assert!(hit.started_inside || hit.normal.dot(delta) < T::ZERO);
                hits.set(hits.get() + 1);
            }
            assert_eq!(
                map.collide(aabb),
                map.sweep(aabb, delta).is_some_and(|hit| hit.started_inside)
            );
            if let Some(hit) = ray.filter(|hit| !hit.started_inside) {
                assert!(
                    map.line_test_hit(hit.point, hit.point + hit.normal)
                        .is_none_or(|again| again.cell != hit.cell)
                );
            }
        }
    });
    assert!(hits.get() > 5000);
}

/// A pen of some cells, closed partly by edge walls and partly by solid cells.
fn pen(dice: &mut Dice) -> (World, BTreeSet<Hex>) {
    let mut world = World::empty(Region::hexagon(Hex::ZERO, 5).with_wrap(Wrap::Both).unwrap());
    let middle = world.cell(dice);
    let inside =
        BTreeSet::from_iter(middle.range(2).filter(|&cell| cell == middle || dice.below(3) > 0));
    for (cell, way) in inside.iter().flat_map(|&cell| Direction::ALL.map(|way| (cell, way))) {
        match inside.contains(&(cell + way)) {
            false if dice.below(5) == 0 => {
                _ = world.solid.insert(world.region.wrap(cell + way).unwrap())
            }
            false => world.set_fence(cell, way, true),
            true => world.set_fence(cell, way, dice.below(15) == 0),
        }
    }
    (world, inside)
}

fn nothing_leaves_a_closed_loop<T: Real>() {
    fn roam<T: Real, S: Shape<T>>(
        dice: &mut Dice,
        is_ray: bool,
        shape: impl Fn(Point<T>) -> S,
    ) -> f64 {
        let ((world, inside), (wide_layout, layout)) = (pen(dice), layouts::<T>(dice));
        let map = Collider::new(layout, world.map());
        let (mut at, mut travelled) = (layout.hex_to_world(*inside.first().unwrap()), 0.0);
        for _ in 0..60 {
            // Aim at corners and along edges too, where a leak would be.
            let corners = layout
                .corners(layout.world_to_hex(at).unwrap().neighbors()[dice.below(6) as usize]);
            let (first, second) =
                (corners[dice.below(6) as usize], corners[dice.below(6) as usize]);
            let delta = [
                first - at,
                (first - at) * T::narrow(9.0),
                first - second,
                dice.point(2.0),
                dice.point(300.0),
            ][dice.below(5) as usize];
            let to = if is_ray {
                map.line_test_hit(at, at + delta).map_or(at + delta, |hit| hit.point)
            } else {
                let slide = map.move_and_slide(shape(at), delta);
                if slide.trapped {
                    assert_eq!(slide.offset, Point::ZERO);
                    break;
                }
                assert!(!map.collide(shape(at + slide.offset)));
                at + slide.offset
            };
            (travelled, at) = (travelled + wide(to - at).length(), to);
            let is_in =
                |&cell: &Hex| distance_to_polygon(wide(at), &wide_layout.corners(cell)) <= T::MUST;
            assert!(inside.iter().any(is_in), "at {at} after {delta}");
        }
        travelled
    }
    let (mut dice, mut travelled) = (Dice::new(5), [0.0; 4]);
    for _ in 0..120 * crate::seeded::effort() {
        let size = T::narrow(dice.within(9.0).max(0.0));
        travelled[0] += roam(&mut dice, true, |at| Circle::new(at, T::ZERO));
        travelled[1] += roam(&mut dice, false, |at| Circle::new(at, size));
        travelled[2] += roam(&mut dice, false, |at| Aabb::from_center(at, [size, size]));
        travelled[3] += roam(&mut dice, false, |at| Aabb::from_center(at, [size + size, T::ZERO]));
    }
    assert!(travelled.iter().all(|&way| way > 120.0 * 60.0 * 3.0), "{travelled:?}");
}

#[test]
fn a_mover_slides_along_an_edge_wall_as_along_a_solid_cell() {
    let (mut dice, region) = (Dice::new(8), Region::hexagon(Hex::ZERO, 9));
    let mut differing = 0;
    for _ in 0..1000 {
        let rocks =
            plane(9, |cell| cell != Hex::ZERO && region.contains(cell) && dice.below(4) == 0);
        let layout = dice.layout(10.0);
        let fences = EdgeWallFn::new(|edge: Edge| edge.cells().iter().any(|&cell| rocks.get(cell)));
        let (fenced, solid) =
            (Collider::new(layout, region.with_edge_walls(fences)), Collider::new(layout, &rocks));
        let (ball, delta) =
            (Circle::new(dice.point::<f64>(2.0), 2.0 + dice.within(1.0)), dice.point::<f64>(40.0));
        let crate_ = ball.bounds();
        differing += usize::from(
            fenced
                .move_and_slide(ball, delta)
                .offset
                .distance(solid.move_and_slide(ball, delta).offset)
                > 1e-6,
        );
        differing += usize::from(
            fenced
                .move_and_slide(crate_, delta)
                .offset
                .distance(solid.move_and_slide(crate_, delta).offset)
                > 1e-6,
        );
    }
    assert_eq!(differing, 0);
}

#[test]
fn a_push_is_the_shortest_that_keeps_to_its_side_of_the_edge_walls() {
    for_worlds(250, |world, dice| {
        let layout = dice.layout(10.0);
        let map = Collider::new(layout, world.region.with_edge_walls(&world));
        let ball = Circle::new(
            layout.hex_to_world(world.cell(dice)) + dice.point::<f64>(9.0),
            3.0 + dice.within(2.0),
        );
        let fences = segments(&world, &layout, ball.center);
        let is_way_out = |push: Point, slack: f64| {
            let to = ball.center + push;
            fences.iter().all(|&fence| {
                distance_to_segment(to, fence) >= ball.radius - slack
                    && gap((ball.center, to), fence) > 0.0
            })
        };
        let push = map.push_out(ball).unwrap();
        assert!(is_way_out(push, 1e-6));
        let shorter = (0..400)
            .map(|_| dice.point::<f64>(push.length()))
            .filter(|other| other.length() < push.length() - 1e-6);
        assert_eq!(shorter.filter(|&other| is_way_out(other, 0.0)).count(), 0);
    });
}

#[test]
fn queries_across_a_seam_equal_those_on_the_map_unrolled() {
    for_worlds(200, |world, dice| {
        let layout = dice.layout(10.0);
        let unrolled = Collider::new(layout, plane(90, |cell| !world.is_open(cell)));
        let map = Collider::new(layout, &world);
        for _ in 0..20 {
            let (from, delta) = (
                layout.hex_to_world(world.cell(dice)) + dice.point::<f64>(12.0),
                dice.point::<f64>(150.0),
            );
            let (ball, aabb) = (Circle::new(from, 3.0), Aabb::from_center(from, [7.0, 3.0]));
            assert_eq!(map.point_is_solid(from + delta), unrolled.point_is_solid(from + delta));
            assert_eq!(map.collide(aabb), unrolled.collide(aabb));
            assert_eq!(
                map.line_test_hit(from, from + delta),
                unrolled.line_test_hit(from, from + delta)
            );
            assert_eq!(
                map.sweep(ball, delta).map(|hit| (hit.t, hit.normal)),
                unrolled.sweep(ball, delta).map(|hit| (hit.t, hit.normal))
            );
            if !unrolled.collide(aabb) {
                assert_eq!(map.move_and_slide(aabb, delta), unrolled.move_and_slide(aabb, delta));
            }
        }
    });
}

#[test]
fn a_mover_slides_across_a_seam_and_a_smoothed_path_goes_straight_over_it() {
    let tube = Region::rectangle(OffsetKind::OddR, Offset::new(0, 0), 128, 80)
        .with_wrap(Wrap::Columns)
        .unwrap();
    let (mut world, layout) = (World::empty(tube), Layout::pointy(16.0).unwrap());
    let cell = |column| Offset::new(column, 10).to_hex(OffsetKind::OddR);
    let ball = Circle::new(layout.hex_to_world(cell(127)), 4.0);
    let map = Collider::new(layout, world.map());
    assert_eq!(map.move_and_slide(ball, [60.0, 0.0]).offset, Point::new(60.0, 0.0));
    assert!(
        smooth_path(&map, [126, 127, 0, 1].map(cell), 4.0)
            .eq([126, 129].map(|column| layout.hex_to_world(cell(column))))
    );

    world.set_fence(cell(127), Direction::QS, true);
    let detour = [cell(126), cell(127), cell(127) + Direction::RS, cell(0), cell(1)];
    let map = Collider::new(layout, world.map());
    let waypoints = Vec::from_iter(smooth_path(&map, detour, 4.0));
    assert!(
        waypoints.len() == 3
            && waypoints
                .windows(2)
                .all(|leg| map.sweep(Circle::new(leg[0], 4.0), leg[1] - leg[0]).is_none())
    );
}

fn queries_end_on_an_empty_torus<T: Real>() {
    let world = World::empty(Region::hexagon(Hex::ZERO, 2).with_wrap(Wrap::Both).unwrap());
    let map = Collider::new(Layout::<T>::default(), world.map());
    let ball = Circle::new(Point::ZERO, T::narrow(9.0));
    for far in [T::narrow(1e9), T::HUGE] {
        assert_eq!(
            (map.line_test_hit(Point::ZERO, [far, far]), map.sweep(ball, [-far, T::ONE])),
            (None, None)
        );
        assert!(map.move_and_slide(ball, [far, T::ZERO]).offset.x > T::narrow(300.0 * 90.0));
        assert_eq!(map.line_test_hit([-far, far], [far, -far]), None);
        assert!(
            !map.collide(Aabb::new([-far; 2], [far; 2]))
                && !map.collide(Circle::new(Point::ZERO, far))
        );
        assert_eq!(map.sweep(Circle::new([far, far], far), [-far, far]), None);
        assert_eq!(map.push_out(Circle::new([far, far], T::ONE)), Some(Point::ZERO));
    }
    let nan = T::narrow(f64::NAN);
    assert_eq!((map.line_test_hit([nan; 2], Point::ZERO), map.sweep(ball, [nan; 2])), (None, None));
    assert!(
        !map.collide(Circle::new([nan; 2], nan))
            && map.move_and_slide(ball, [nan; 2]).offset == Point::ZERO
    );
}

#[test]
fn a_mover_too_large_for_its_pen_is_not_pushed_through_the_rock_that_closes_it() {
    let mut world = World::empty(Region::hexagon(Hex::ZERO, 5));
    world.solid.insert(Hex::ZERO + Direction::ALL[0]);
    for &way in &Direction::ALL[1..] {
        world.set_fence(Hex::ZERO, way, true);
    }
    let layout = Layout::flat(10.0).unwrap();
    let map = Collider::new(layout, world.map());
    assert!(map.move_and_slide(Circle::new((0.0, 0.0), 9.0), (1.0, 0.0)).trapped);
    assert!(!map.move_and_slide(Circle::new((2.0, 0.0), 8.0), (1.0, 0.0)).trapped);
}

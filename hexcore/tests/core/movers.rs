//! Shapes against each other, crowds, and shots that bounce.

use hexcore::collision::{Crowd, Member};
use hexcore::{
    Aabb, Circle, Collide, Collider, Hex, Layout, Navigable, Point, Region, Shape, WallFn,
};

use crate::seeded::{Dice, effort};
use crate::worlds::{Placed, for_placed_worlds, some_point};

/// A shape's middle, half the size of its box, and its radius.
type Parts = (Point, Point, f64);

/// The distance between two shapes, which is negative if they overlap.
fn gap((a, a_half, a_radius): Parts, (b, b_half, b_radius): Parts) -> f64 {
    let [x, y] = [(a.x - b.x).abs() - a_half.x - b_half.x, (a.y - b.y).abs() - a_half.y - b_half.y];
    x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - a_radius - b_radius
}

fn agrees<A: Shape, B: Shape>(
    obstacle: (A, Parts),
    at: &dyn Fn(Point) -> B,
    (start, half, radius): Parts,
    delta: Point,
) {
    let gap_at = |t: f64| gap(obstacle.1, (start + delta * t, half, radius));
    let (obstacle, hit) = (obstacle.0, obstacle.0.sweep(at(start), delta));
    assert_eq!(obstacle.collide(at(start)), gap_at(0.0) < -1e-9);
    assert_eq!(hit.is_some_and(|hit| hit.started_inside), gap_at(0.0) < -1e-9);
    // The gap is convex along the way, so thirds close in on its least.
    let (low, _) = (0..90).fold((0.0, 1.0), |(low, high), _| {
        let third = (high - low) / 3.0;
        if gap_at(low + third) < gap_at(high - third) {
            (low, high - third)
        } else {
            (low + third, high)
        }
    });
    assert_eq!(hit.is_some(), gap_at(low) < -1e-9, "{start} by {delta}");
    let Some(hit) = hit.filter(|hit| !hit.started_inside) else { return };
    assert!(gap_at(hit.t).abs() < 1e-6 && hit.t <= low && !obstacle.collide(at(hit.point)));
    assert!((hit.normal.length() - 1.0).abs() < 1e-9 && hit.normal.dot(delta) < 0.0);
    assert_eq!(obstacle.sweep(at(hit.point), delta.reflected(hit.normal)), None);
}

#[test]
fn a_shape_meets_another_where_the_gap_between_them_closes() {
    let mut dice = Dice::new(1);
    for round in 0..20_000 * effort() {
        // On whole numbers, shapes often just touch, or run along each other.
        let mut point = |reach| {
            let point: Point = dice.point(reach);
            if round % 2 == 0 { point } else { Point::new(point.x.round(), point.y.round()) }
        };
        let (a, b, delta) = (point(5.0), point(9.0), point(20.0));
        let [a_half, b_half] =
            [(); 2].map(|()| point(4.0).to_array().map(f64::abs)).map(Point::from);
        let aabb = (Aabb::from_center(a, a_half * 2.0), (a, a_half, 0.0));
        let circle = (Circle::new(a, a_half.x), (a, Point::ZERO, a_half.x));
        let (as_box, as_circle) =
            (|at| Aabb::from_center(at, b_half * 2.0), |at| Circle::new(at, b_half.x));
        agrees(aabb, &as_box, (b, b_half, 0.0), delta);
        agrees(aabb, &as_circle, (b, Point::ZERO, b_half.x), delta);
        agrees(circle, &as_box, (b, b_half, 0.0), delta);
        agrees(circle, &as_circle, (b, Point::ZERO, b_half.x), delta);
    }
}

#[test]
fn a_ray_from_afar_meets_a_shape_and_one_that_is_not_finite_meets_nothing() {
    let target = Circle::new([0.0, 0.0], 1.0);
    let hit = target.line_test_hit([-1e6, 0.0], [f64::MAX, 0.0]).unwrap();
    assert!(hit.point.distance(Point::new(-1.0, 0.0)) < 1e-6);
    assert_eq!(target.line_test_hit([0.0, 0.0], [f64::NAN, 0.0]), None);
    assert!(!target.collide(Circle::new([0.0, 0.0], -1.0)));
}

#[test]
fn a_crowd_lists_each_mover_that_is_near_once() {
    let check = |map: Placed<'_>, dice: &mut Dice| {
        let mut shapes = Vec::from_iter(
            (0..200).map(|_| Circle::new(some_point(&map, dice) * 1.5, dice.within(30.0).abs())),
        );
        shapes.extend([
            Circle::new([f64::NAN, 0.0], 5.0),
            Circle::new([0.0, 0.0], -1.0),
            Circle::new([1e300, 0.0], 1.0),
        ]);
        let mut members =
            Vec::from_iter(shapes.iter().enumerate().map(|(id, &shape)| Member::new(id, shape)));
        let crowd = Crowd::new(&map, &mut members);
        assert_eq!(
            crowd.near([0.0, 0.0], f64::INFINITY).filter(|member| member.id < 200).count(),
            200
        );
        for reach in [30.0, 30.0, 200.0, 5000.0] {
            let (point, distance) = (some_point(&map, dice) * 2.0, dice.within(reach).abs());
            let is_near = |shape: &Circle| {
                shape.is_valid() && shape.center.distance(point) < shape.radius + distance
            };
            let copy = |shape: Circle| {
                Circle::new(
                    map.layout().nearest_copy(map.region(), shape.center, point),
                    shape.radius,
                )
            };
            let mut near = Vec::from_iter(crowd.near(point, distance));
            near.sort_by_key(|member| member.id);
            assert!(near.iter().all(|member| is_near(&member.shape)));
            assert!(
                near.iter()
                    .map(|member| member.id)
                    .eq((0..shapes.len()).filter(|&id| is_near(&copy(shapes[id]))))
            );
        }
    };
    for_placed_worlds(100, &check);
    let torus = Region::parallelogram(Hex::ZERO, 16, 14).with_wrap(hexcore::Wrap::Both).unwrap();
    (0..50).for_each(|seed| check(Collider::new(Layout::default(), &torus), &mut Dice::new(seed)));
}

#[test]
fn a_shot_that_bounces_goes_all_its_way_and_through_no_wall() {
    for_placed_worlds(500, &|map, dice| {
        let radius = if dice.below(2) == 0 { 0.0 } else { dice.within(20.0).abs() };
        let (shot, delta) = (Circle::new(some_point(&map, dice), radius), dice.point(900.0));
        let flights = Vec::from_iter(map.ricochet(shot, delta));
        if map.collide(shot) {
            return assert!(flights.len() == 1 && flights[0].to == shot.center);
        }
        let length: f64 = flights.iter().map(|flight| flight.from.distance(flight.to)).sum();
        assert!((length - delta.length()).abs() < 1e-6, "{length} in {} flights", flights.len());
        assert!(flights.windows(2).all(|pair| pair[0].to == pair[1].from && pair[0].hit.is_some()));
        for flight in flights {
            let hit = map.sweep(Circle::new(flight.from, radius), flight.to - flight.from);
            assert!(hit.is_none_or(|hit| hit.point.distance(flight.to) < 1e-6));
        }
    });
}

#[test]
fn a_shot_in_a_gap_that_it_just_fits_comes_to_an_end() {
    let cell = WallFn::new(Region::hexagon(Hex::ZERO, 0), |_| false);
    let map: Placed<'_> = Collider::new(Layout::default(), &cell);
    assert_eq!(
        map.ricochet(Circle::new([0.0, 0.0], 30.0 * 3.0_f64.sqrt()), [0.0, 9.0]).count(),
        1024
    );
}

//! The strategies keep to their bounds, give the hard cases that they promise, and shrink to the simplest.

use std::collections::BTreeSet;

use hexcore::integer::{IntAabb, IntLayout, IntPoint};
use hexcore::{Direction, Hex, Layout, Orientation, Point, Transform, Walls, YAxis, strategy};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

pub(crate) fn draws<S: Strategy>(strategy: S) -> Vec<S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..1000).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

/// Asserts that from 2% to 98% of the values are of a kind.
#[track_caller]
pub(crate) fn assert_some<T>(values: &[T], is_of_kind: impl Fn(&T) -> bool) {
    let count = values.iter().filter(|value| is_of_kind(value)).count();
    assert!((2..98).contains(&(100 * count / values.len())), "{count} of {}", values.len());
}

/// Asserts what is left of each of many values once it has shrunk all that it can.
#[track_caller]
fn assert_shrinks_to<S: Strategy<Value: PartialEq>>(strategy: S, simplest: S::Value) {
    let mut runner = TestRunner::deterministic();
    for _ in 0..20 {
        let mut tree = strategy.new_tree(&mut runner).unwrap();
        while tree.simplify() {}
        assert_eq!(tree.current(), simplest);
    }
}

/// The cells with `|q|` and `|r|` at most `radius`.
fn square(radius: i32) -> impl Iterator<Item = Hex> + Clone {
    (-radius..=radius).flat_map(move |q| (-radius..=radius).map(move |r| Hex::new(q, r)))
}

fn reach(cell: Hex) -> i32 {
    cell.q.abs().max(cell.r.abs())
}

#[test]
fn cells_directions_and_transforms_cover_their_range() {
    let cells = draws(strategy::hex());
    assert!(cells.iter().all(|&cell| reach(cell) <= Hex::LIMIT));
    assert_some(&cells, |&cell| reach(cell) <= 8);
    assert_some(&cells, |cell| cell.q == Hex::LIMIT);
    assert_some(&cells, |cell| cell.r == -Hex::LIMIT);

    assert_eq!(BTreeSet::from_iter(draws(strategy::hex_within(2))), square(2).collect());
    let (directions, transforms) = (draws(strategy::direction()), draws(strategy::transform()));
    assert!(Direction::ALL.iter().all(|direction| directions.contains(direction)));
    assert!(Transform::ALL.iter().all(|transform| transforms.contains(transform)));
}

#[test]
fn layouts_are_of_every_kind() {
    let floats = draws(strategy::layout::<f64>());
    assert!(floats.iter().all(|layout| layout.origin_cell() == Hex::ZERO));
    assert_some(&floats, |layout| layout.orientation() == Orientation::Pointy);
    assert_some(&floats, |layout| layout.y_axis() == YAxis::Down);
    assert_some(&floats, |layout| layout.hex_to_world(Hex::ZERO) == Point::ZERO);
    assert_some(&floats, |layout| {
        let [a, b] = [Hex::new(1, 0), Hex::new(0, 1)]
            .map(|cell| (layout.hex_to_world(cell) - layout.hex_to_world(Hex::ZERO)).length());
        (a / b - 1.0).abs() < 1e-9
    });

    let whole = draws(strategy::int_layout());
    assert_some(&whole, |layout| layout.orientation() == Orientation::Pointy);
    assert_some(&whole, |layout| layout.y_axis() == YAxis::Down);
    assert_some(&whole, |layout| layout.spacing().x < 6);
    assert_some(&whole, |layout| layout.spacing().x % 256 == 0);
    assert_some(&whole, |layout| layout.spacing().x > 1 << 19);
    for layout in whole {
        let (IntPoint { x, y }, center) = (layout.spacing(), layout.hex_to_world(Hex::ZERO));
        assert!(x.max(y) <= 1 << 20 && center.x.abs() <= 2 * x && center.y.abs() <= 2 * y);
    }
}

#[test]
fn points_and_shapes_aim_at_the_grid() {
    let layout = Layout::<f64>::default();
    let corners = Vec::from_iter(square(4).flat_map(|cell| layout.corners(cell)));
    let is_corner = |point: Point| corners.iter().any(|&corner| (corner - point).length() < 1e-9);
    // How many of the map's cells it lies in or on.
    let touches = |point: Point, radius| {
        let distances = square(4).map(|cell| (layout.hex_to_world(cell) - point).length());
        let least = distances.fold(f64::MAX, f64::min);
        square(radius)
            .filter(|&cell| (layout.hex_to_world(cell) - point).length() < least + 1e-9)
            .count()
    };

    let points = draws(strategy::point(layout, 2));
    assert!(points.iter().all(|&point| touches(point, 2) > 0));
    assert_some(&points, |&point| square(2).any(|cell| layout.hex_to_world(cell) == point));
    assert_some(&points, |&point| touches(point, 4) == 2);
    assert_some(&points, |&point| is_corner(point));
    assert_some(&points, |&point| is_corner(point) && !corners.contains(&point));

    let segments = draws(strategy::segment(layout, 4));
    assert_some(&segments, |&(from, to)| from != to && touches((from + to) * 0.5, 4) == 2);
    assert_some(&segments, |&(from, to)| from != to && is_corner(from) && is_corner(to));

    let boxes = draws(strategy::aabb(layout, 2));
    assert!(boxes.iter().all(|area| area.is_valid() && area.size().x.max(area.size().y) < 270.0));
    assert_some(&boxes, |area| area.size() == Point::ZERO);
    assert_some(&boxes, |area| area.size().x == 0.0 && area.size().y > 0.0);
    assert_some(&boxes, |area| area.min != area.max && is_corner(area.max));

    let circles = draws(strategy::circle(layout, 2));
    assert!(circles.iter().all(|circle| (0.0..120.0).contains(&circle.radius)));
    assert_some(&circles, |circle| circle.radius == 0.0);
    assert_some(&circles, |circle| (circle.radius - 30.0 * 3_f64.sqrt()).abs() < 1e-9);
}

#[test]
fn whole_points_and_boxes_aim_at_the_grid() {
    let layout = IntLayout::flat(600, 720);
    let corners = Vec::from_iter(square(4).flat_map(|cell| layout.corners(cell)));
    let is_beside = |a: IntPoint, b: IntPoint| (a.x - b.x).abs().max((a.y - b.y).abs()) == 1;

    let points = draws(strategy::int_point(layout, 2));
    let cells =
        BTreeSet::from_iter(points.iter().map(|&point| layout.world_to_hex(point).unwrap()));
    assert!(square(2).all(|cell| cells.contains(&cell)));
    assert!(cells.iter().all(|&cell| square(2).any(|own| own.distance(cell) <= 1)));
    assert_some(&points, |&point| square(2).any(|cell| layout.hex_to_world(cell) == point));
    assert_some(&points, |point| corners.contains(point));
    assert_some(&points, |&point| corners.iter().any(|&corner| is_beside(corner, point)));
    // The middle of an edge is halfway between two centers.
    assert_some(&points, |&point| {
        square(2).any(|cell| {
            cell.ring(1)
                .any(|next| layout.hex_to_world(cell) + layout.hex_to_world(next) == point + point)
        })
    });

    let boxes = draws(strategy::int_aabb(layout, 2));
    let size = |area: &IntAabb| area.max - area.min;
    assert!(
        boxes
            .iter()
            .map(size)
            .all(|size| (0..=900).contains(&size.x) && (0..=1080).contains(&size.y))
    );
    assert_some(&boxes, |area| area.min == area.max);
    assert_some(&boxes, |area| size(area).x == 0 && size(area).y > 0);
    assert_some(&boxes, |area| size(area).x > 600);
    assert_some(&boxes, |area| area.min != area.max && corners.contains(&area.max));
}

#[test]
fn walls_are_few_or_many() {
    let planes = draws(strategy::walls(3));
    assert!(planes.iter().all(|plane| plane.bounds().len() == 49));
    assert_some(&planes, |plane| plane.iter().count() < 5);
    assert_some(&planes, |plane| plane.iter().count() > 28);
    assert_some(&planes, |plane| plane.is_solid(Hex::new(4, 0)));
}

#[test]
fn values_shrink_to_the_simplest() {
    let (floats, whole) = (Layout::<f64>::default(), IntLayout::flat(600, 720));
    assert_shrinks_to(strategy::hex(), Hex::ZERO);
    assert_shrinks_to(strategy::hex_within(9), Hex::ZERO);
    assert_shrinks_to(strategy::layout(), floats);
    assert_shrinks_to(strategy::point(floats, 4), Point::ZERO);
    assert_shrinks_to(strategy::segment(floats, 4), (Point::ZERO, Point::ZERO));
    assert_shrinks_to(strategy::int_point(whole, 4), IntPoint::ZERO);
    assert_shrinks_to(strategy::int_aabb(whole, 4), IntAabb::new([0, 0], [0, 0]));
    assert_shrinks_to(strategy::walls(3).prop_map(|plane| plane.iter().count()), 0);
}

//! Circles, lists of cells, seams and vectors in whole units, against floats and brute force.

use hexcore::integer::{IntAabb, IntCircle, IntCollider, IntLayout, IntPoint};
use hexcore::{
    Aabb, Circle, Collide, Collider, Hex, Layout, Navigable, Orientation, Point, Region, WallFn,
    Wrap, smooth_path,
};

use crate::rationals::{hexagon, holds, sixths};
use crate::seeded::{Dice, with_int_side};
use crate::worlds::{Placed, for_worlds};

/// One map in both kinds of number.
struct Twins<'a> {
    whole: IntCollider<&'a dyn Navigable>,
    float: Placed<'a>,
    /// About the distance between cells.
    size: i32,
}

impl Twins<'_> {
    fn vector(&self, cells: f64, dice: &mut Dice) -> IntPoint {
        dice.point::<f64>(cells * f64::from(self.size)).to_array().map(|part| part as i32).into()
    }

    fn point(&self, dice: &mut Dice) -> IntPoint {
        let region = self.float.region();
        let cell = region.hex_at(dice.below(region.len() as u32) as usize).unwrap();
        self.whole.layout().hex_to_world(cell) + self.vector(0.7, dice)
    }

    fn circle(&self, dice: &mut Dice) -> IntCircle {
        let most = self.size as u32 / [1, 2, 4][dice.below(3) as usize];
        IntCircle::new(self.point(dice), 1 + dice.below(most) as i32)
    }
}

/// Runs `test` many times on each of so many worlds, whose cells are one of `sizes` apart.
fn for_twins(count: u32, sizes: &[i32], test: &dyn Fn(&Twins<'_>, &mut Dice)) {
    for_worlds(count, |world, dice| {
        let size = sizes[dice.below(sizes.len() as u32) as usize];
        let spacing = IntPoint::from([(); 2].map(|()| size + dice.below(size as u32 / 2) as i32));
        let orientation = [Orientation::Flat, Orientation::Pointy][dice.below(2) as usize];
        let mut whole = IntLayout::from_spacing(orientation, spacing).unwrap();
        let mut float = Layout::from_spacing(orientation, spacing.to_f64()).unwrap();
        if dice.below(2) == 0 {
            whole = with_int_side(whole, dice.side());
            float = whole
                .side_length()
                .map_or(float, |side| float.with_side_length(side.into()).unwrap());
        }
        let fenced = world.map();
        let map: &dyn Navigable = if dice.below(2) == 0 { &world } else { &fenced };
        let twins =
            Twins { whole: IntCollider::new(whole, map), float: Collider::new(float, map), size };
        (0..20).for_each(|_| test(&twins, dice));
    });
}

const SIZES: [i32; 4] = [8, 100, 3000, 5_000_000];

fn wide(circle: IntCircle, margin: f64) -> Circle {
    Circle::new(circle.center.to_f64(), f64::from(circle.radius) + margin)
}

#[test]
fn a_circle_sweeps_as_in_floats() {
    for_twins(1000, &SIZES, &|map, dice| {
        let (circle, delta) =
            (map.circle(dice), map.vector([0.1, 1.0, 4.0][dice.below(3) as usize], dice));
        let (hit, hair) = (map.whole.sweep(circle, delta), f64::from(map.size) * 1e-9);
        let [slim, stout] =
            [-hair, hair].map(|margin| map.float.sweep(wide(circle, margin), delta.to_f64()));
        assert!(
            slim.is_some() <= hit.is_some() && hit.is_some() <= stout.is_some(),
            "{circle:?} by {delta}"
        );
        let Some(hit) = hit else { return assert!(!map.whole.collide(circle.translated(delta))) };
        assert_eq!(hit.started_inside, map.whole.collide(circle));
        if hit.started_inside {
            return;
        }
        assert!(
            !map.whole.collide(circle.translated(hit.offset))
                && hit.point == circle.center + hit.offset
        );
        let early = map.float.sweep(wide(circle, 0.2), delta.to_f64()).unwrap();
        assert!(
            early.t <= hit.t.to_f64() && slim.is_none_or(|late| hit.t.to_f64() <= late.t),
            "{circle:?} by {delta}"
        );
        if let Some(float) = slim.filter(|_| circle.radius > 200) {
            assert!(
                float.point.distance(hit.point.to_f64()) < 9.0
                    || early.point.distance(float.point) > 1.0
            );
            assert!(
                hit.normal.to_f64().normalized().unwrap().distance(float.normal) < 0.05,
                "{hit:?} {float:?}"
            );
        }
    });
}

#[test]
fn a_sweep_meets_the_walls_of_a_torus_whose_origin_is_far_away() {
    let torus = Region::parallelogram(Hex::ZERO, 10, 10).with_wrap(Wrap::Both).unwrap();
    let (walls, origin) =
        (WallFn::new(torus, |cell| cell.q == 3), IntPoint::new(9_000_000, -700_000));
    let map = IntCollider::new(
        IntLayout::pointy(100, 90).with_origin(origin).unwrap(),
        &walls as &dyn Navigable,
    );
    let circle = IntCircle::new(origin, 20);
    for hit in [map.sweep(circle, [5000, 0]), map.sweep(circle.bounds(), [5000, 0])] {
        assert_eq!(hit.map(|hit| hit.offset.x), Some(230));
    }
}

#[test]
fn a_circle_slides_as_in_floats_and_never_into_a_wall() {
    let (count, apart) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    for_twins(800, &SIZES, &|map, dice| {
        let (circle, delta) = (map.circle(dice), map.vector(0.3, dice));
        if map.whole.collide(circle) {
            return;
        }
        let slide = map.whole.move_and_slide(circle, delta);
        assert!(!map.whole.collide(circle.translated(slide.offset)));
        assert!(slide.offset.dot(delta) >= 0 && slide.offset.dot(slide.offset) <= delta.dot(delta));
        if slide.normal.is_some() && map.size >= 3000 {
            let float = map.float.move_and_slide(wide(circle, 0.0), delta.to_f64()).offset;
            count.set(count.get() + 1);
            apart.set(
                apart.get()
                    + u32::from(
                        float.distance(slide.offset.to_f64()) > f64::from(map.size) / 100.0,
                    ),
            );
        }
    });
    // Where it meets two walls almost at once, either may turn it.
    assert!(count.get() > 300 && apart.get() * 50 < count.get(), "{apart:?} of {count:?}");
}

#[test]
fn a_circle_is_pushed_out_by_about_the_least_whole_push() {
    for_twins(40, &[8, 14], &|map, dice| {
        let circle = map.circle(dice);
        let is_hidden = |push: IntPoint| {
            map.float
                .line_test_hit(circle.center.to_f64(), (circle.center + push).to_f64())
                .is_some()
        };
        // One whose middle is in a wall may go through it.
        if map.whole.collide(IntCircle::new(circle.center, 1)) {
            return assert!(
                map.whole
                    .push_out(circle)
                    .is_none_or(|push| !map.whole.collide(circle.translated(push)))
            );
        }
        let pushes = (-12..=12).flat_map(|x| (-12..=12).map(move |y| IntPoint::new(x, y)));
        let is_free = |&push: &IntPoint| !map.whole.collide(circle.translated(push));
        let least = pushes
            .filter(is_free)
            .filter(|&push| !is_hidden(push))
            .map(|push| push.to_f64().length())
            .reduce(f64::min);
        let push = map.whole.push_out(circle);
        assert!(push.is_none_or(|push| is_free(&push)));
        if let Some(least) = least {
            assert!(
                push.is_some_and(|push| push.to_f64().length() <= least + 2.0),
                "{circle:?}: {push:?}, not {least}"
            );
        }
    });
}

#[test]
fn a_large_circle_is_pushed_as_far_as_in_floats() {
    for_twins(60, &[3000, 5_000_000], &|map, dice| {
        let circle = IntCircle::new(map.point(dice), 1 + dice.below(map.size as u32 / 3) as i32);
        let Some(float) =
            map.float.push_out(wide(circle, 2.0)).filter(|push| push.length() < map.size.into())
        else {
            return;
        };
        let push = map.whole.push_out(circle).unwrap();
        assert!(!map.whole.collide(circle.translated(push)));
        assert!(push.to_f64().length() <= float.length() + 3.0, "{circle:?}: {push}, not {float}");
    });
}

#[test]
fn shapes_collide_with_the_same_cells_as_in_floats() {
    for_twins(300, &[8, 100, 3000], &|map, dice| {
        let (circle, aabb) =
            (map.circle(dice), IntAabb::from_corners(map.point(dice), map.point(dice)));
        assert_eq!(
            Vec::from_iter(map.whole.colliding_cells(circle)),
            Vec::from_iter(map.float.colliding_cells(wide(circle, 0.0)))
        );
        if aabb.size().x * aabb.size().y.signum() > 0 {
            let float = Aabb::new(aabb.min.to_f64(), aabb.max.to_f64());
            assert_eq!(
                Vec::from_iter(map.whole.colliding_cells(aabb)),
                Vec::from_iter(map.float.colliding_cells(float))
            );
        }
    });
}

#[test]
fn a_segment_crosses_the_same_cells_as_in_floats() {
    for_twins(300, &SIZES, &|map, dice| {
        let (from, to, layout) = (map.point(dice), map.point(dice), map.whole.layout());
        let cells = Vec::from_iter(layout.crossed_cells(from, to));
        assert!(cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
        assert!(
            holds(hexagon(layout, cells[0]), sixths(from))
                && holds(hexagon(layout, cells[cells.len() - 1]), sixths(to))
        );
        // Between small numbers, many run along an edge or through a corner.
        if map.size >= 3000 {
            assert_eq!(
                cells,
                Vec::from_iter(map.float.layout().crossed_cells(from.to_f64(), to.to_f64()))
            );
        }
    });
}

#[test]
fn copies_of_a_point_are_those_of_floats() {
    for_twins(200, &[100, 3000], &|map, dice| {
        let ([point, near], region) =
            ([(); 2].map(|()| map.vector(40.0, dice)), map.float.region());
        let (whole, float) = (map.whole.layout(), map.float.layout());
        let nearest =
            float.nearest_copy(region, point.to_f64(), near.to_f64()).distance(near.to_f64());
        assert!(
            (whole.nearest_copy(region, point, near).to_f64().distance(near.to_f64()) - nearest)
                .abs()
                <= 0.5
        );
        if whole.world_to_hex(point) == float.world_to_hex(point.to_f64()) {
            let floor = |copy: Point| {
                IntPoint::from(copy.to_array().map(|part| (part + 1e-6).floor() as i32))
            };
            assert_eq!(
                whole.wrap_point(region, point),
                float.wrap_point(region, point.to_f64()).map(floor)
            );
        }
    });
}

#[test]
fn a_path_is_smoothed_as_in_floats() {
    for_twins(60, &[5_000_000], &|map, dice| {
        let [from, to] =
            [(); 2].map(|()| map.whole.layout().world_to_hex(map.point(dice)).unwrap());
        let (cells, radius) =
            (Vec::from_iter(Hex::line_to(from, to)), 1 + dice.below(2_000_000) as i32);
        let (mut whole, mut float) = (
            map.whole.smooth_path(cells.clone(), radius),
            smooth_path(&map.float, cells, radius.into()),
        );
        let (points, expected) = (Vec::from_iter(&mut whole), Vec::from_iter(&mut float));
        assert_eq!((points.len(), whole.blocked_at()), (expected.len(), float.blocked_at()));
        assert!(
            points
                .iter()
                .zip(expected)
                .all(|(point, expected)| point.to_f64().distance(expected) < 1.5)
        );
    });
}

#[test]
fn vectors_are_those_of_floats_to_the_nearest_unit() {
    let mut dice = Dice::new(4);
    for round in 0..3000 {
        let reach = [9.0, 5000.0, 2e8][round % 3];
        let [a, b] = [(); 2]
            .map(|()| IntPoint::from(dice.point::<f64>(reach).to_array().map(|part| part as i32)));
        let (x, y, length) = (a.to_f64(), b.to_f64(), b.x.abs());
        let is_near = |whole: IntPoint, float: Point| whole.to_f64().distance(float) < 0.9;
        assert_eq!((a.length(), a.distance(b)), (x.length() as u32, x.distance(y) as u32));
        assert!(
            (a.cross(b) as f64 - x.cross(y)).abs() <= 16.0
                && (reach > 1e6 || a.cross(b) as f64 == x.cross(y))
        );
        assert_eq!(a.with_length(length).is_some(), x.normalized().is_some());
        assert!(
            a.with_length(length)
                .is_none_or(|whole| is_near(whole, x.normalized().unwrap() * length.into()))
        );
        assert!(is_near(a.limited(length), x.limited(length.into())));
        assert!(is_near(a.reflected(b), x.reflected(y.normalized().unwrap_or(Point::ZERO))));
    }
    let huge = IntPoint::new(i32::MIN, i32::MIN);
    assert_eq!(
        (huge.with_length(100), huge / -1),
        (Some(IntPoint::new(-71, -71)), IntPoint::new(i32::MAX, i32::MAX))
    );
}

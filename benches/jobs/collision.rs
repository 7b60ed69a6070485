//! Rays, boxes and sweeps, beside a prebuilt `parry2d` compound of the wall hexagons.

use std::hint::black_box;

use hexmap::prelude::*;
use parry2d::math::{Pose, Vector};
use parry2d::query::{self, Ray, RayCast, ShapeCastOptions};
use parry2d::shape::{Compound, Cuboid, SharedShape};

use crate::job::Job;
use crate::timer::Timer;
use crate::world::{Cave, Dice, SIZE};

const QUERIES: usize = 4096;
/// The distance between the centers of adjacent cells.
const CELL: f64 = 103.923;

fn narrow(point: Point) -> Vector {
    Vector::new(point.x as f32, point.y as f32)
}

/// The walls of a map, and the ring of boundary cells around it.
fn compound(map: &WallMap) -> Compound {
    let hexagon =
        SharedShape::convex_polyline(Layout::default().corners(Hex::ZERO).map(narrow).to_vec())
            .unwrap();
    let cells = Region::parallelogram(Hex::new(-1, -1), SIZE as u32 + 2, SIZE as u32 + 2)
        .iter()
        .filter(|&hex| map.cell_is_solid(hex));
    Compound::new(
        cells
            .map(|hex| (Pose::from_translation(narrow(map.hex_to_world(hex))), hexagon.clone()))
            .collect(),
    )
}

/// `parry2d` works in `f32`, so a few grazing queries differ.
fn assert_agree<Q>(
    queries: &[Q],
    ours: impl Fn(&Q) -> Option<f64>,
    theirs: impl Fn(&Q) -> Option<f32>,
) {
    let differs = |query: &&Q| {
        (ours(query).unwrap_or(2.0) - theirs(query).map_or(2.0, f64::from)).abs() > 0.002
    };
    let differing = queries.iter().filter(differs).count();
    assert!(differing * 200 <= queries.len(), "{differing} answers differ");
}

fn race<Q, A, B>(
    timer: &mut Timer,
    name: &str,
    queries: &[Q],
    ours: impl Fn(&Q) -> A,
    theirs: impl Fn(&Q) -> B,
) {
    let job = Job::new(name, queries.len())
        .ours(|| black_box(queries).iter().for_each(|query| _ = black_box(ours(query))))
        .peer("parry2d", || {
            black_box(queries).iter().for_each(|query| _ = black_box(theirs(query)))
        });
    timer.time(job);
}

pub(crate) fn run(timer: &mut Timer, cave: &Cave) {
    let (map, walls, mut dice) = (&cave.map, compound(&cave.map), Dice::new(3));
    let mut open = map.clone();
    open.clear();
    let mut sparse = open.clone();
    for hex in open.region().iter().filter(|_| dice.below(100) == 0) {
        sparse.set_cell(hex, CellTypeId::FIRST).unwrap();
    }
    let anywhere = |dice: &mut Dice| {
        map.hex_to_world(dice.cell(0)) + Point::new(dice.signed(), dice.signed()) * 60.0
    };

    for (name, map, walls, cells) in [
        ("ray_short", map, &walls, 5.0),
        ("ray_long", &sparse, &compound(&sparse), 100.0),
        ("ray_open", &open, &compound(&open), 100.0),
    ] {
        let rays = std::iter::repeat_with(|| (anywhere(&mut dice), dice.heading() * CELL * cells));
        let rays: Vec<(Point, Point)> =
            rays.filter(|&(from, _)| !map.point_is_solid(from)).take(QUERIES).collect();
        let ours = |&(from, delta): &(Point, Point)| map.line_test_hit(from, from + delta);
        let theirs = |&(from, delta): &(Point, Point)| {
            walls.cast_local_ray_and_get_normal(&Ray::new(narrow(from), narrow(delta)), 1.0, true)
        };
        assert_agree(
            &rays,
            |ray| ours(ray).map(|hit| hit.t),
            |ray| theirs(ray).map(|hit| hit.time_of_impact),
        );
        race(timer, name, &rays, ours, theirs);
    }

    let (cuboid, aabb) =
        (Cuboid::new(Vector::splat(20.0)), |center: Point| Aabb::from_center(center, [40.0, 40.0]));
    let centers: Vec<Point> = (0..QUERIES).map(|_| anywhere(&mut dice)).collect();
    let ours = |&center: &Point| map.collide(aabb(center));
    let theirs = |&center: &Point| {
        query::intersection_test(
            &Pose::IDENTITY,
            &walls,
            &Pose::from_translation(narrow(center)),
            &cuboid,
        )
        .unwrap()
        .intersecting
    };
    assert_agree(
        &centers,
        |center| ours(center).then_some(0.0),
        |center| theirs(center).then_some(0.0),
    );
    race(timer, "box", &centers, ours, theirs);

    let moves = std::iter::repeat_with(|| (anywhere(&mut dice), dice.heading() * 200.0));
    let moves: Vec<(Point, Point)> =
        moves.filter(|&(center, _)| !map.collide(aabb(center))).take(QUERIES).collect();
    let ours = |&(center, delta): &(Point, Point)| map.sweep(aabb(center), delta);
    let theirs = |&(center, delta): &(Point, Point)| {
        let (pose, options) = (
            Pose::from_translation(narrow(center)),
            ShapeCastOptions::with_max_time_of_impact(1.0),
        );
        query::cast_shapes(
            &Pose::IDENTITY,
            Vector::ZERO,
            &walls,
            &pose,
            narrow(delta),
            &cuboid,
            options,
        )
        .unwrap()
    };
    assert_agree(
        &moves,
        |motion| ours(motion).map(|hit| hit.t),
        |motion| theirs(motion).map(|hit| hit.time_of_impact),
    );
    race(timer, "sweep", &moves, ours, theirs);
}

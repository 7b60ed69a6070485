//! Collision as it is written by hand.

use hexmap::prelude::*;
use hexmap::strategy::TestMap;

/// The first of so many steps that is blocked, made exact by halving. So it is wrong only where it steps over a wall.
pub(crate) fn first_step(steps: u32, is_blocked: impl Fn(f64) -> bool) -> Option<f64> {
    let at = |step| f64::from(step) / f64::from(steps);
    let step = (1..=steps).find(|&step| is_blocked(at(step)))?;
    let (mut clear, mut blocked) = (at(step - 1), at(step));
    for _ in 0..40 {
        let middle = f64::midpoint(clear, blocked);
        *(if is_blocked(middle) { &mut blocked } else { &mut clear }) = middle;
    }
    Some(clear)
}

pub(crate) fn march(map: &TestMap, from: Point, to: Point, steps_a_cell: u32) -> Option<f64> {
    let cells = from.distance(to) / map.layout.spacing().x.min(map.layout.spacing().y);
    first_step((cells * f64::from(steps_a_cell)) as u32 + 1, |t| {
        map.point_is_solid(from + (to - from) * t)
    })
}

/// Exact, but only against the cells of the line from center to center.
pub(crate) fn along_cells(map: &TestMap, from: Point, to: Point) -> Option<f64> {
    let [first, last] = [from, to].map(|end| map.layout.world_to_hex(end).unwrap());
    let walls = first.line_to(last).filter(|&cell| map.is_solid(cell));
    walls.filter_map(|wall| clip(map, wall, from, to, 1e-9)).reduce(f64::min)
}

/// Where a segment enters each wall, once that has grown by a share of a cell's size.
pub(crate) fn each_wall(
    map: &TestMap,
    from: Point,
    to: Point,
    growth: f64,
) -> impl Iterator<Item = f64> {
    map.walls.iter().filter_map(move |&wall| clip(map, wall, from, to, growth))
}

/// Each side's outward normal, and how far that reaches from the world's origin.
fn sides(map: &TestMap, wall: Hex) -> [(Point, f64); 6] {
    Direction::ALL.map(|side| {
        let normal = map.layout.edge_normal(side);
        (normal, normal.dot(map.layout.edge_midpoint(Edge::new(wall, side))))
    })
}

fn clip(map: &TestMap, wall: Hex, from: Point, to: Point, growth: f64) -> Option<f64> {
    let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
    for (normal, reach) in sides(map, wall) {
        let (room, speed) =
            (reach + growth * map.layout.size().x - normal.dot(from), normal.dot(to - from));
        if speed < 0.0 {
            enter = enter.max(room / speed);
        } else if speed > 0.0 {
            leave = leave.min(room / speed);
        } else if room < 0.0 {
            return None;
        }
    }
    (enter <= leave).then_some(enter)
}

pub(crate) fn corners(Aabb { min, max }: Aabb) -> [Point; 4] {
    [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
}

pub(crate) fn overlaps_on_wall_axes(map: &TestMap, aabb: Aabb) -> bool {
    let reaches_past = |(normal, reach): (Point, f64)| {
        corners(aabb).iter().any(|&corner| normal.dot(corner) <= reach + 1e-9 * map.layout.size().x)
    };
    map.walls.iter().any(|&wall| sides(map, wall).into_iter().all(reaches_past))
}

/// Up to a wall, and then on along it, times `sign`.
pub(crate) fn slide(map: &TestMap, circle: Circle, delta: Point, sign: f64) -> Point {
    let Some(hit) = map.sweep(circle, delta) else { return delta };
    let (gone, rest) = (delta * hit.t, delta * (1.0 - hit.t));
    let along = (rest - hit.normal * rest.dot(hit.normal)) * sign;
    gone + along * map.sweep(circle.translated(gone), along).map_or(1.0, |hit| hit.t)
}

//! Queries with arbitrary floats never panic or hang, and near the map they agree with sampling.

#![no_main]

use hexmap::Orientation;
use hexmap::grid::Bounds;
use hexmap::prelude::*;
use hexmap::walls::BitPlane;

libfuzzer_sys::fuzz_target!(|input: ([u8; 8], bool, bool, [f64; 6])| {
    let (columns, is_flat, outside, [x, y, width, height, dx, dy]) = input;
    let walls =
        BitPlane::new(Bounds::new(Hex::new(-4, -4), Hex::new(3, 3)), columns.map(u64::from))
            .unwrap()
            .with_outside(outside);
    let map = Collider::new(
        Layout::new(if is_flat { Orientation::Flat } else { Orientation::Pointy }, [1.0, 0.75])
            .unwrap(),
        walls,
    );
    let (from, delta) = (Point::new(x, y), Point::new(dx, dy));
    let (aabb, circle) =
        (Aabb::new(from, from + Point::new(width, height)), Circle::new(from, width));
    let (ray, swept, rolled) =
        (map.line_test_hit(from, from + delta), map.sweep(aabb, delta), map.sweep(circle, delta));
    let slide = map.move_and_slide(aabb, delta);
    assert!(map.push_out(circle).is_none_or(|push| !map.collide(circle.translated(push))));
    assert!(
        slide.offset.is_finite()
            && [ray, swept, rolled].iter().flatten().all(|hit| (0.0..=1.0).contains(&hit.t))
    );
    if !aabb.is_valid() || !circle.is_valid() || !input.3.iter().all(|number| number.abs() < 20.0) {
        return;
    }

    // Brute force: a point is surely in a wall if those a hair from it are.
    let is_deep = |point: Point| {
        [(1.0, 0.0), (-0.5, 0.9), (-0.5, -0.9), (-1.0, 0.0), (0.5, 0.9), (0.5, -0.9)]
            .iter()
            .all(|&hair| map.point_is_solid(point + Point::from(hair) * 1e-6))
    };
    let box_is_deep = |offset: Point| {
        (0..25).any(|at| {
            is_deep(
                from + offset
                    + Point::new(width * f64::from(at % 5), height * f64::from(at / 5)) / 4.0,
            )
        })
    };
    let before = |hit: Option<hexmap::Hit>| {
        (0..=32).map(move |step| delta * (hit.map_or(1.0, |hit| hit.t) * f64::from(step) / 32.0))
    };
    assert!(map.collide(aabb) || !box_is_deep(Point::ZERO));
    assert!(
        ray.is_some_and(|hit| hit.started_inside)
            || !before(ray).any(|offset| is_deep(from + offset))
    );
    assert!(swept.is_some_and(|hit| hit.started_inside) || !before(swept).any(box_is_deep));
    assert!(
        rolled.is_some_and(|hit| hit.started_inside)
            || !before(rolled).any(|offset| is_deep(from + offset + Point::new(0.6, 0.8) * width))
    );
    assert!(slide.trapped || !box_is_deep(slide.offset));
    for (hit, reached) in [(ray, Aabb::new(from, from)), (swept, aabb)] {
        assert!(hit.is_none_or(|hit| {
            map.is_solid(hit.cell)
                && map
                    .layout()
                    .cell_overlaps(hit.cell, reached.translated(delta * hit.t).inflated(1e-6))
        }));
    }
});

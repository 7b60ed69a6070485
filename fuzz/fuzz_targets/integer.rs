//! Queries with arbitrary integers never overflow or hang, and what they hand back is never in a wall.

#![no_main]

use hexmap::Orientation;
use hexmap::grid::Bounds;
use hexmap::integer::{IntAabb, IntCircle, IntCollider, IntLayout, IntPoint, IntSlideOptions};
use hexmap::prelude::*;
use hexmap::walls::BitPlane;

libfuzzer_sys::fuzz_target!(|input: ([u8; 8], bool, bool, u8, [i32; 10])| {
    let (columns, is_flat, outside, shift, numbers) = input;
    // Small numbers are where the ties are.
    let [columns_apart, rows_apart, left, top, x, y, width, height, dx, dy] =
        numbers.map(|number| number >> (shift % 32));
    let orientation = if is_flat { Orientation::Flat } else { Orientation::Pointy };
    let Ok(layout) = IntLayout::from_spacing(orientation, IntPoint::new(columns_apart, rows_apart))
        .and_then(|layout| layout.with_origin(IntPoint::new(left, top)))
    else {
        return;
    };
    let bounds = Bounds::new(Hex::new(-4, -4), Hex::new(3, 3));
    let walls = BitPlane::new(bounds, columns.map(u64::from)).unwrap().with_outside(outside);
    let map = IntCollider::new(layout, walls);
    let (from, delta) = (IntPoint::new(x, y), IntPoint::new(dx, dy));
    let aabb = IntAabb::new(from, from + IntPoint::new(width, height));

    assert!(layout.visible_cells(Region::parallelogram(bounds.min(), 8, 8), aabb).count() <= 64);
    let circle = IntCircle::new(from, width);
    assert!(!map.collide(circle) || map.collide(circle.bounds()));
    for (start, hit) in [
        (IntAabb::new(from, from), map.line_test_hit(from, from + delta)),
        (aabb, map.sweep(aabb, delta)),
    ] {
        if let Some(hit) = hit {
            assert!(map.walls().is_solid(hit.cell));
            assert_eq!(map.collide(start.translated(hit.offset)), hit.started_inside);
        } else if start.translated(delta).is_valid() && start.is_valid() {
            assert!(!map.collide(start.translated(delta)));
        }
    }
    if aabb.is_valid() && aabb.translated(delta).is_valid() {
        let options = IntSlideOptions::new().with_max_push(columns_apart.unsigned_abs());
        let slide = map.move_and_slide_with(aabb, delta, options);
        assert_eq!(map.collide(aabb.translated(slide.offset)), slide.trapped);
    }
    assert_eq!(map.colliding_cells(circle).next().is_some(), map.collide(circle));
    if circle.is_valid() && circle.translated(delta).is_valid() {
        let hit = map.sweep(circle, delta);
        let end = circle.translated(hit.map_or(delta, |hit| hit.offset));
        assert_eq!(map.collide(end), hit.is_some_and(|hit| hit.started_inside));
        let options = IntSlideOptions::new().with_max_push(columns_apart.unsigned_abs());
        let slide = map.move_and_slide_with(circle, delta, options);
        assert_eq!(map.collide(circle.translated(slide.offset)), slide.trapped);
    }
});

//! Only the integer point, box and line tests, to measure their flash.
#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::black_box;

use hexcore::integer::{IntAabb, IntPoint};

firmware::program!(run);

fn run() {
    let (map, point) = (&game::CAVES, || black_box(IntPoint::ZERO));
    black_box(map.point_is_solid(point()));
    black_box(map.collide(IntAabb::new(point(), point())));
    black_box(map.line_test_hit(point(), point()));
}

//! Only the `f32` box test and line test, to measure their flash.

#![cfg_attr(target_os = "none", no_std, no_main)]

use core::hint::black_box;

use hexcore::{Aabb, Collide, Collider, Layout};

firmware::program!(run);

fn run() {
    let map = black_box(Collider::new(Layout::<f32>::default(), firmware::WALLS));
    black_box(map.collide(black_box(Aabb::new([0.0; 2], [9.0; 2]))));
    black_box(map.line_test_hit(black_box([0.0; 2]), black_box([900.0; 2])));
}

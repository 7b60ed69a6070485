//! Usage: rays ZONE LENGTH. Prints the nanoseconds of a line test from Rust, and how many hit. rays.c is its twin.

use std::hint::black_box;
use std::time::Instant;

use hexmap::prelude::*;

const RAYS: usize = 4096;
const ROUNDS: usize = 50;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, path, length] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: rays ZONE LENGTH".into());
    };
    let (zone, length, mut state) = (Zone::load(path)?.0, length.parse()?, 1_u64);
    let map = zone.map().as_hex().ok_or("the zone is square")?;
    let mut random_within = |reach: f64| {
        Point::from([(); 2].map(|()| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            ((state >> 40) as f64 / f64::from(1 << 23) - 1.0) * reach
        }))
    };
    let rays = std::iter::repeat_with(|| {
        let from = random_within(3000.0);
        (from, from + random_within(length))
    });
    let rays = Vec::from_iter(rays.filter(|&(from, _)| !map.point_is_solid(from)).take(RAYS));
    let rounds = (0..ROUNDS).map(|_| {
        let start = Instant::now();
        let hits = rays
            .iter()
            .filter(|&&(from, to)| black_box(map.line_test_hit(from, to)).is_some())
            .count();
        (start.elapsed(), hits)
    });
    let (best, hits) = rounds.min().unwrap_or_default();
    println!("{:.1} {hits}", best.as_nanos() as f64 / RAYS as f64);
    Ok(())
}

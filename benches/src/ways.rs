//! Prints what ways and their fields cost in the cave, for each kind of mover.

use std::hint::black_box;
use std::time::Instant;

use hexmap::prelude::*;

#[expect(dead_code, reason = "the jobs use the rest")]
#[path = "../jobs/world.rs"]
mod world;

/// The longest way that is looked for.
const FAR: f64 = 20_000.0;
/// About 30 cells.
const NEAR: f64 = 3000.0;

/// The mean microseconds of `work` over some inputs, in the quickest of five runs.
fn measure<I: Copy, R>(inputs: &[I], mut work: impl FnMut(I) -> R) -> f64 {
    let run = |_| {
        let start = Instant::now();
        inputs.iter().for_each(|&input| _ = black_box(work(input)));
        start.elapsed().as_secs_f64() * 1e6 / inputs.len() as f64
    };
    (0..5).map(run).fold(f64::MAX, f64::min)
}

fn row<S: Shape>(name: &str, cave: &world::Cave, at: impl Fn(Point) -> S) {
    let (map, mut navigator) = (&cave.map, Navigator::new());
    let pairs = cave.mainland(4).zip(cave.mainland(6)).filter(|(a, b)| a.distance(*b) == 100);
    let pairs = pairs.map(|(a, b)| (map.hex_to_world(a), map.hex_to_world(b)));
    let mut way = |(from, to)| navigator.find_way(map, at(from), to, FAR).unwrap();
    let ends = Vec::from_iter(pairs.filter(|&ends| way(ends).is_complete()).take(50));
    let (far, lengths) =
        (measure(&ends, &mut way), Vec::from_iter(ends.iter().map(|&ends| way(ends).length())));

    let mut field = |goal, length| navigator.way_field(map, at(goal), [goal], length).unwrap();
    let near = measure(&ends, |(_, goal)| field(goal, NEAR));
    let shares = Vec::from_iter(
        ends.iter()
            .zip(lengths)
            .map(|(&(from, to), length)| length / field(to, FAR).distance(map, from).unwrap()),
    );
    let (mean, worst) =
        (shares.iter().sum::<f64>() / 50.0, shares.iter().copied().fold(0.0, f64::max));
    let (wide, cells) = (field(ends[0].1, FAR), map.world_to_hex(ends[0].1).unwrap().range(20));
    let places = cells.map(|cell| map.hex_to_world(cell) + Point::new(7.0, 3.0));
    let places = Vec::from_iter(places.filter(|&place| wide.next_point(map, place).is_some()));
    let steer = measure(&places, |place| wide.next_point(map, place));
    println!("| {name} | {far:.0} µs | {mean:.2}, {worst:.2} | {near:.0} µs | {steer:.1} µs |");
}

fn main() {
    let cave = world::Cave::new(1);
    println!(
        "| Mover | A way | Its length over a field's: mean, worst | A field within 30 cells | `next_point` |"
    );
    println!("|---|---|---|---|---|");
    row("A circle of radius 45", &cave, |at| Circle::new(at, 45.0));
    row("A circle of radius 70", &cave, |at| Circle::new(at, 70.0));
    row("A box of 60 × 60", &cave, |at| Aabb::from_center(at, [60.0; 2]));
}

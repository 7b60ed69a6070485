//! Prints what queries cost across pages, and on one dense map with the same cells.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::Instant;

use hexmap::generator::Terrain;
use hexmap::paged::{MemoryStore, PagedMap};
use hexmap::prelude::*;
use hexmap::{Batcher, Mesh, Navigable, Scene, Vertex};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

const CAVE: &str = "size 1\ngenerator 2\nnoise_frequency 0.05\nnoise_octaves 4\nnoise_wall_threshold -0.135\ncelltype rock 0 0 0 255 9 9 9 255";
const ROUNDS: usize = 15;

/// An open cell, and another about 60 steps from it.
type Ends = (Hex, Hex);

fn row<R: PartialEq + Debug>(
    name: &str,
    inputs: &[Ends],
    mut paged: impl FnMut(Ends) -> R,
    mut dense: impl FnMut(Ends) -> R,
) {
    fn time<R>(inputs: &[Ends], query: &mut impl FnMut(Ends) -> R) -> f64 {
        let start = Instant::now();
        inputs.iter().for_each(|&ends| _ = black_box(query(black_box(ends))));
        start.elapsed().as_secs_f64() * 1e6 / inputs.len() as f64
    }
    inputs.iter().for_each(|&ends| assert_eq!(paged(ends), dense(ends), "{name} {ends:?}"));
    let (paged, dense) = (0..ROUNDS).fold((f64::MAX, f64::MAX), |least, _| {
        (time(inputs, &mut paged).min(least.0), time(inputs, &mut dense).min(least.1))
    });
    println!("| {name} | {paged:.2} µs | {dense:.2} µs | {:.2} |", paged / dense);
}

fn path(map: &impl Navigable) -> impl FnMut(Ends) -> usize {
    let mut navigator = Navigator::new();
    move |(from, to)| navigator.find_path(map, from, to).unwrap().steps()
}

fn sight(map: &impl Navigable) -> impl FnMut(Ends) -> usize {
    let mut navigator = Navigator::new();
    move |(from, _)| navigator.field_of_view(map, from, 30).unwrap().len()
}

fn picture(scene: &impl Scene, layout: Layout) -> impl FnMut(Ends) -> usize {
    let mut batcher = Batcher::new(vec![Vertex::ZERO; 4096], vec![0; 8192]).unwrap();
    let mut mesh = Mesh::new();
    move |(from, _)| {
        mesh.clear();
        let view = Aabb::from_center(layout.hex_to_world(from), [7000.0, 4000.0]);
        let Ok(()) = batcher.frame(&mut mesh, view).draw_all(scene, Pass::PICTURE);
        mesh.triangles().indices.len()
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (zone, _) = Zone::parse(CAVE)?;
    let look = zone.map().cell_types()[0];
    let terrain = Terrain::new(zone.generator_settings(), &[look])?;
    let mut paged = PagedMap::with_walls(Option::is_some);
    paged.keep_around([Hex::ZERO], 255, &mut MemoryStore::new(|id| terrain.page(id)))?;
    let mut dense = WallMap::with_region(Region::parallelogram(Hex::new(-256, -256), 512, 512))?;
    let rock = dense.add_cell_type(look)?;
    for hex in dense.region().iter().filter(|&hex| terrain.wall(hex).is_some()) {
        dense.set_cell(hex, rock)?;
    }

    let (mut dice, mut navigator) = (Pcg64Mcg::new(1), Navigator::new());
    let mut below = |end: u32| (dice.next_u32() % end) as i32;
    let ends = std::iter::repeat_with(|| {
        let from = Hex::new(below(240) - 120, below(240) - 120);
        (from, from.ring(60).nth(below(360) as usize).unwrap())
    });
    let is_joined = |&(from, to): &Ends| navigator.are_connected(&dense, [from, to]).unwrap();
    let inputs: Vec<Ends> = ends.filter(is_joined).take(4096).collect();

    let (layout, window) = (*dense.layout(), paged.window(Hex::ZERO, 255));
    let (walls, at) = (Collider::new(layout, &paged), |hex| layout.hex_to_world(hex));
    let ship = |hex| Aabb::from_center(at(hex) + Point::new(20.0, 20.0), [40.0, 40.0]);
    let motion = |(from, to): Ends| (at(to) - at(from)) * 0.035;
    let scene = window.scene(layout, |_, wall| wall.map(|_| look));

    println!("| Query | Paged | Dense | Paged over dense |\n|---|---|---|---|");
    row(
        "A box",
        &inputs,
        |(from, _)| walls.collide(ship(from)),
        |(from, _)| dense.collide(ship(from)),
    );
    row(
        "A ray",
        &inputs,
        |(from, to)| walls.line_test_hit(at(from), at(to)),
        |(from, to)| dense.line_test_hit(at(from), at(to)),
    );
    row(
        "A sweep",
        &inputs,
        |ends| walls.sweep(ship(ends.0), motion(ends)),
        |ends| dense.sweep(ship(ends.0), motion(ends)),
    );
    row("Sight of radius 30", &inputs[..256], sight(&paged), sight(&dense));
    row("A path of 60 cells", &inputs[..256], path(&paged), path(&dense));
    row(
        "A picture of 3,000 cells",
        &inputs[..64],
        picture(&scene, layout),
        picture(&dense, layout),
    );
    Ok(())
}

//! Prints the time and peak memory of whole-map work at size 1024 and at ten times the cells.

use std::hint::black_box;
use std::time::Instant;

use hexmap::prelude::*;
use hexmap::{Batcher, ChunkSet, Mesh, Vertex};

const MAPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../hexmap/maps");

/// The least time of three runs, and the most memory that one of them held.
fn measure<R>(mut work: impl FnMut() -> R) -> String {
    let mut time = || {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    let seconds = time().min(time());
    let mut last = 0.0;
    let peak = allocation_counter::measure(|| last = time()).bytes_max;
    format!("{:.1} ms, {:.1} MiB", seconds.min(last) * 1e3, peak as f64 / f64::from(1 << 20))
}

fn column(size: u32) -> Vec<(&'static str, String)> {
    let text = std::fs::read_to_string(format!("{MAPS}/hexarchy.zone"))
        .unwrap()
        .replace("size 1024", &format!("size {size}"));
    let (mut zone, _) = Zone::parse_ungenerated(text).unwrap();
    let (chunks, _) = ChunkSet::load(zone.generator_settings(), MAPS, MAPS).unwrap();
    let mut rows = vec![("Generate `hexarchy.zone`", measure(|| zone.generate(&chunks).unwrap()))];

    let (map, mut mesh) = (zone.map().as_hex().unwrap(), Mesh::new());
    let mut batcher = Batcher::new(vec![Vertex::ZERO; 4096], vec![0; 8192]).unwrap();
    let mut fog = Fog::new(map.region()).unwrap();
    fog.reveal_range(map.center(), 25);
    let frame = || {
        mesh.clear();
        let mut frame = batcher.frame(&mut mesh, Aabb::from_center([0.0, 0.0], [7000.0, 4000.0]));
        [Pass::PICTURE, &[Pass::BloomSource, Pass::Stencil, Pass::Fog]]
            .map(|passes| frame.draw_all(&fog.over(map), passes))
    };
    rows.push(("A frame of every pass, 3,000 cells", measure(frame)));
    let goal =
        Navigator::new().movement_range(map, map.center(), 20).unwrap().iter().last().unwrap().0;
    let paths = || {
        let mut navigator = Navigator::new();
        (0..1000)
            .map(|_| navigator.find_path(map, map.center(), goal).unwrap().steps())
            .sum::<usize>()
    };
    rows.push(("A new navigator, and 1,000 paths of 20 steps", measure(paths)));
    let (mut navigator, player, step) = (Navigator::new(), map.center(), |_, _| Some(1));
    let chase = || {
        (0..1000)
            .map(|_| navigator.distance_field_within(map, [player], 30).unwrap().len())
            .sum::<usize>()
    };
    rows.push(("1,000 distance fields within 30 steps", measure(chase)));
    let mut field = None;
    let build = || field = navigator.flow_field(map, [(player, 0)], step, FlowOptions::new()).ok();
    rows.push(("A flow field", measure(build)));
    let next = navigator.find_path(map, player, goal).unwrap().cells().nth(1).unwrap();
    let (mut field, mut ends) = (field.unwrap(), [player, next]);
    let repair = || {
        let [from, to] = ends;
        ends = [to, from];
        navigator.update_flow_field(&mut field, map, [(to, 0)], [from], step).unwrap()
    };
    rows.push(("Move its source by one cell", measure(repair)));
    drop((field, navigator));

    zone.set_generator_settings(zone.generator_settings().clone().with_procgen(false)).unwrap();
    let path = std::env::temp_dir().join(format!("hexarchy-scale-{}.zone", std::process::id()));
    rows.push(("Save it with every wall", measure(|| zone.save(&path).unwrap())));
    rows.push(("Load that", measure(|| Zone::load(&path).unwrap())));
    std::fs::remove_file(path).unwrap();
    rows
}

fn main() {
    println!("| Work | Size 1024 | Size 3238 |\n|---|---|---|");
    for ((work, small), (_, large)) in column(1024).into_iter().zip(column(3238)) {
        println!("| {work} | {small} | {large} |");
    }
}

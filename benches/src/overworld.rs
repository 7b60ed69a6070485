//! Prints how the time and memory of making an overworld and its starts grow with the cells, and how fair the starts are.

use std::hint::black_box;
use std::time::{Duration, Instant};

use hexmap::overworld::{Biome, Landform, Overworld, OverworldSettings, StartOptions};
use hexmap::prelude::*;

const SIZES: [[u32; 2]; 3] = [[128, 80], [400, 256], [1280, 800]];
const SEEDS: usize = 5;
/// A job that has taken this long is not tried at a larger size.
const PATIENCE: Duration = Duration::from_secs(10);

/// The median time over the seeds, and the first one's peak memory.
fn measure(job: impl Fn(usize)) -> String {
    let mut times = std::array::from_fn::<_, SEEDS, _>(|seed| {
        let start = Instant::now();
        job(seed);
        start.elapsed()
    });
    times.sort_unstable();
    let peak = allocation_counter::measure(|| job(0)).bytes_max as f64 / f64::from(1 << 20);
    format!("{:.1} ms, {peak:.1} MiB", times[SEEDS / 2].as_secs_f64() * 1e3)
}

fn world([columns, rows]: [u32; 2], seed: usize) -> Overworld {
    let region = Region::rectangle(OffsetKind::OddR, Offset::new(0, 0), columns, rows);
    let region = region.with_wrap(Wrap::Columns).expect("its columns are not staggered");
    Overworld::generate(region, &OverworldSettings::new(seed as u64))
        .expect("the settings are the defaults")
}

fn starts(size: [u32; 2], players: usize) -> String {
    let worlds = std::array::from_fn::<_, SEEDS, _>(|seed| world(size, seed).biomes);
    measure(|seed| {
        let land = worlds[seed].walls_where(|_, biome| !biome.is_passable());
        let starts = StartOptions::new(players).choose(&land, |cell| worlds[seed][cell] as u32);
        black_box(starts.expect("there is room"));
    })
}

/// The peer's steps up to its features, and with `has_starts` on to the starts of 12 players. It would go on to resources.
#[cfg(feature = "civ_map_generator")]
fn peer([columns, rows]: [u32; 2], has_starts: bool) -> String {
    use civ_map_generator::grid::{HexGrid, Size};
    use civ_map_generator::map_generator::{Generator, fractal::Fractal};
    use civ_map_generator::map_parameters::{MapParametersBuilder, WorldGrid};

    let grid = HexGrid { size: Size::new(columns, rows), ..WorldGrid::default().grid };
    let all = std::array::from_fn::<_, SEEDS, _>(|seed| {
        MapParametersBuilder::new(WorldGrid::from_grid(grid)).seed(seed as u64).build()
    });
    let job = |seed: usize| {
        let (settings, mut map) = (&all[seed], Fractal::new(&all[seed]));
        map.generate_terrain_types(settings);
        map.shift_terrain_types();
        map.recalculate_areas(settings);
        map.generate_lakes(settings);
        map.generate_base_terrains(settings);
        map.expand_coasts(settings);
        map.add_rivers();
        map.add_lakes(settings);
        map.recalculate_areas(settings);
        map.add_features(settings);
        if has_starts {
            map.recalculate_areas(settings);
            map.generate_regions(settings);
            map.choose_starting_tiles_of_civilization(settings);
        }
        black_box(map.into_inner());
    };
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| measure(job)))
        .unwrap_or("It panics".into())
}

/// How many of 100 worlds have starts within 5% of each other, and the least and the median of the steps between their nearest two.
fn fairness(landform: Landform, players: usize) -> String {
    let region = Region::rectangle(OffsetKind::OddR, Offset::new(0, 0), 80, 50);
    let region = region.with_wrap(Wrap::Columns).expect("its columns are not staggered");
    let (mut navigator, mut fair, mut nearest) = (Navigator::new(), 0, Vec::new());
    for seed in 0..100 {
        let mut settings = OverworldSettings::new(seed);
        settings.landform = landform;
        let biomes = Overworld::generate(region, &settings).expect("the settings are valid").biomes;
        let land = biomes.walls_where(|_, biome| !biome.is_passable());
        let food = |cell| match biomes[cell] {
            Biome::Grassland => 3,
            Biome::Plains | Biome::Forest | Biome::Coast => 2,
            _ => 0,
        };
        let starts = StartOptions::new(players).choose(&land, food).expect("there is room");
        let pairs = || starts.iter().flat_map(|a| starts.iter().map(move |b| (a, b)));
        fair += u32::from(pairs().all(|(a, b)| 100 * a.worth <= 105 * b.worth));
        let paths = pairs().filter(|(a, b)| a.cell < b.cell).filter_map(|(a, b)| {
            let path = navigator.find_path(&land, a.cell, b.cell).expect("the map is small");
            path.is_complete().then(|| path.cost())
        });
        nearest.extend(paths.min());
    }
    nearest.sort_unstable();
    format!("{players} | {fair} | {}, {}", nearest[0], nearest[nearest.len() / 2])
}

fn main() {
    let row = |name: &str, job: &dyn Fn([u32; 2]) -> String| {
        let start = Instant::now();
        let cells =
            SIZES.map(|size| if start.elapsed() < PATIENCE { job(size) } else { "Not run".into() });
        println!("| {name} | {} |", cells.join(" | "));
    };
    row("Job", &|[columns, rows]| format!("{columns} × {rows}"));
    println!("|---|---|---|---|");
    row("A world", &|size| measure(|seed| drop(black_box(world(size, seed)))));
    row("Starts for 12 players", &|size| starts(size, 12));
    row("Starts for one player in 850 cells", &|size| {
        starts(size, (size[0] * size[1] / 850) as usize)
    });
    #[cfg(feature = "civ_map_generator")]
    {
        row("`civ_map_generator`, a world", &|size| peer(size, false));
        row("`civ_map_generator`, a world and 12 starts", &|size| peer(size, true));
    }

    println!(
        "\n| Land | Players | Worlds within 5% | Steps between the nearest two |\n|---|---|---|---|"
    );
    let (continents, islands) = (Landform::Continents(2), Landform::Islands);
    for (land, players) in
        [(continents, 4), (continents, 8), (continents, 12), (islands, 8), (islands, 12)]
    {
        println!("| {land:?} | {} |", fairness(land, players));
    }
}

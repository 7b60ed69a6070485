//! Generates a world with fair starts, and saves it for Tiled or draws it.

mod art;
#[path = "../exit/mod.rs"]
mod exit;
mod map;
#[path = "../patterns/mod.rs"]
mod patterns;
mod picture;
mod rules;
#[path = "../sides/mod.rs"]
mod sides;

use std::path::PathBuf;

use exit::Outcome;
use hexmap::generator::Progress;
use hexmap::overworld::{Landform, Overworld, OverworldSettings, Start, StartOptions};
use hexmap::prelude::*;
use indicatif::ProgressBar;
use sides::Sides;

const USUAL: OverworldSettings = OverworldSettings::new(0);

/// Generates continents with rivers and fair starts. A Tiled map's art goes beside it, as `overworld-tiles.png`.
#[derive(clap::Parser)]
#[command(allow_negative_numbers = true)]
struct Arguments {
    /// The Tiled map to write, as `.tmx` or `.tmj`; or the picture to draw, as `.png`
    out: PathBuf,
    /// Each gives another world
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many cells it has
    #[arg(long, num_args = 2, action = clap::ArgAction::Set, value_names = ["COLUMNS", "ROWS"], default_values_t = [80, 50],
        value_parser = clap::value_parser!(u32).range(1..))]
    size: Vec<u32>,
    /// Join these sides. To join the rows, their number must be even
    #[arg(long, ignore_case = true)]
    wrap: Option<Sides>,
    /// How many starts to place
    #[arg(long, default_value_t = 4)]
    players: usize,
    /// How many continents there are
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=4096))]
    continents: u32,
    /// Make many islands instead
    #[arg(long, conflicts_with = "continents")]
    islands: bool,
    /// The share of the cells that is sea
    #[arg(long, default_value_t = USUAL.sea_share)]
    sea: f32,
    /// The share of the land that is mountains
    #[arg(long, default_value_t = USUAL.mountain_share)]
    mountains: f32,
    /// From -1 to 1
    #[arg(long, default_value_t = USUAL.warmth)]
    warmth: f32,
    /// From -1 to 1
    #[arg(long, default_value_t = USUAL.rainfall)]
    rainfall: f32,
    /// The most pixels along a side of the picture
    #[arg(long, default_value_t = 2048, value_parser = clap::value_parser!(u32).range(1..=8192))]
    pixels: u32,
}

fn main() -> std::process::ExitCode {
    exit::run(|arguments: Arguments| {
        let out = &arguments.out;
        let is_picture = match out
            .extension()
            .and_then(|extension| extension.to_ascii_lowercase().into_string().ok())
            .as_deref()
        {
            Some("png") => true,
            Some("tmx" | "tmj" | "xml" | "json") => false,
            _ => {
                return Err(format!(
                    "{}: the name must end in `.tmx`, `.tmj` or `.png`",
                    out.display()
                )
                .into());
            }
        };
        let mut settings = OverworldSettings::new(arguments.seed);
        settings.landform = if arguments.islands {
            Landform::Islands
        } else {
            Landform::Continents(arguments.continents)
        };
        (settings.sea_share, settings.mountain_share) = (arguments.sea, arguments.mountains);
        (settings.warmth, settings.rainfall) = (arguments.warmth, arguments.rainfall);
        let region = Region::try_rectangle(
            patterns::SHAPE.kind,
            Offset::new(0, 0),
            arguments.size[0],
            arguments.size[1],
        )?;
        let region = region.with_wrap(arguments.wrap.map_or(Wrap::None, Wrap::from));
        let region = region.map_err(|_| "to join the rows, ROWS must be even")?;
        if 3 * region.len() as u64 > hexmap::limits::MAX_CELLS {
            return Err(format!(
                "--size: a Tiled map of three layers has at most {} cells in each",
                hexmap::limits::MAX_CELLS / 3
            )
            .into());
        }
        let (world, starts) = generate(region, &settings, arguments.players)?;

        if is_picture {
            let folder = tempfile::tempdir()?;
            let map = map::of(&world, &settings, &starts, folder.path())?;
            Ok(picture::of(&map, arguments.pixels)?.save_png(out)?)
        } else {
            let folder = out.parent().filter(|folder| !folder.as_os_str().is_empty());
            Ok(map::of(&world, &settings, &starts, folder.unwrap_or(".".as_ref()))?.save(out)?)
        }
    })
}

fn generate(
    region: Region,
    settings: &OverworldSettings,
    players: usize,
) -> Outcome<(Overworld, Vec<Start>)> {
    let bar = ProgressBar::new(100);
    let show = |from: f64, to: f64, progress: Progress| {
        bar.set_position((from + (to - from) * progress.fraction) as u64)
    };
    let world =
        Overworld::generate_with_progress(region, settings, |progress| show(0.0, 75.0, progress))?;

    let costs = world.biomes.cost_plane(|_, &biome| rules::cost(biome));
    let starts = StartOptions::new(players).choose_with_progress(
        &world.biomes.walls_where(|_, biome| !biome.is_passable()).with_costs(&costs),
        |cell| rules::worth(&world, cell),
        |progress| show(75.0, 100.0, progress),
    )?;
    Ok((world, starts))
}

//! Answers questions about a map, one a line from standard input.

#[path = "../exit/mod.rs"]
mod exit;
mod fixed;
#[path = "../input/mod.rs"]
mod input;
mod movers;
#[path = "../open/mod.rs"]
mod open;
#[path = "../questions/mod.rs"]
mod questions;
mod tiled;
mod words;

use std::path::PathBuf;

use exit::Outcome;
use hexmap::prelude::*;
use hexmap::{Hit, MapFile};
use words::{aabb, numbers, point, xy};

/// Answers questions about a zone, a ground file or a Tiled map, one a line from standard input.
#[derive(clap::Parser)]
#[command(after_help = format!("Questions:\n  {}", QUESTIONS.join("\n  ")))]
struct Arguments {
    /// The map
    file: PathBuf,
    /// Also write the map to this path. For a Tiled map it ends in `.tmx`, `.tmj` or `.json`
    #[arg(long, value_name = "OUT")]
    save: Option<PathBuf>,
    /// On a Tiled map, answer `point`, `box`, `ray` and `sweep` in whole units of 1/256 pixel
    #[arg(long)]
    fixed: bool,
    /// The folder under which the map may name files [default: its project's, or two above the map's]
    #[arg(long, value_name = "FOLDER")]
    root: Option<PathBuf>,
}

/// Which kernels answer the questions about geometry.
#[derive(Clone, Copy, PartialEq)]
enum Kernels {
    Float,
    Integer,
}

const QUESTIONS: [&str; 16] = [
    "count",
    "cell Q R",
    "point X Y",
    "box MINX MINY MAXX MAXY",
    "ray X0 Y0 X1 Y1",
    "sweep MINX MINY MAXX MAXY DX DY",
    "path Q0 R0 Q1 R1",
    "walk Q0 R0 Q1 R1 RADIUS",
    "region Q R",
    "sight Q R RADIUS",
    "light X Y HALF",
    "size",
    "pick X Y",
    "objects",
    "object ID",
    "property Q R NAME",
];

fn main() -> std::process::ExitCode {
    exit::run(|Arguments { file, save, fixed, root }| {
        let file = open::open(&file, root.as_deref())?;
        if fixed && !matches!(file, MapFile::Tiled(_)) {
            return Err("--fixed is for Tiled maps, whose cells are whole pixels apart".into());
        }
        let kernels = if fixed { Kernels::Integer } else { Kernels::Float };
        match (&file, save) {
            (_, None) => {}
            (MapFile::Zone(zone), Some(out)) => zone.save(out)?,
            (MapFile::Area(area), Some(_)) if area.portals().len() > 0 => {
                return Err(
                    "a ground file cannot hold the payload's portals, so nothing was saved".into(),
                );
            }
            (MapFile::Area(area), Some(out)) => area.save(out)?,
            (MapFile::Tiled(map), Some(out)) => map.save(out)?,
            _ => return Err("this kind of map is unknown".into()),
        }
        let mut navigator = Navigator::new();
        questions::serve(&QUESTIONS, |verb, words| {
            answer(&file, kernels, &mut navigator, verb, words)
        })
    })
}

fn answer(
    file: &MapFile,
    kernels: Kernels,
    navigator: &mut Navigator,
    verb: &str,
    words: &[&str],
) -> Outcome<String> {
    match file {
        MapFile::Tiled(map) if tiled::QUESTIONS.contains(&verb) => tiled::answer(map, verb, words),
        _ if tiled::QUESTIONS.contains(&verb) => Err("this question is for Tiled maps".into()),
        MapFile::Zone(zone) if verb == "cell" => {
            let cell = Hex::from(numbers(words)?);
            let name = zone.map().cell_type(cell).and_then(|id| zone.cell_type_name(id));
            Ok(name.unwrap_or(if zone.map().contains(cell) { "empty" } else { "outside" }).into())
        }
        MapFile::Zone(zone) => match zone.map().as_hex() {
            Some(map) => on_hexagons(map, navigator, verb, words),
            None => on_squares(zone.map(), verb, words),
        },
        MapFile::Area(area) if verb == "cell" => Ok(area
            .ground_at(0, numbers(words)?.into())
            .map_or("outside".into(), |kw| kw.to_string())),
        MapFile::Area(area) => {
            on_hexagons(&area.layer(0).ok_or("the area has no layer")?, navigator, verb, words)
        }
        MapFile::Tiled(map) => {
            let layer = map.layers().first().ok_or("the map has no tile layer")?;
            if kernels == Kernels::Integer && fixed::QUESTIONS.contains(&verb) {
                return fixed::answer(layer, verb, words);
            }
            if verb != "cell" {
                return on_hexagons(layer, navigator, verb, words);
            }
            let cell = numbers(words)?.into();
            Ok(layer.tile(cell).map_or(
                if map.region().contains(cell) { "empty" } else { "outside" }.into(),
                |tile| tile.id.to_string(),
            ))
        }
        _ => Err("this kind of map is unknown".into()),
    }
}

fn on_hexagons(
    map: &(impl Collide + Navigable),
    navigator: &mut Navigator,
    verb: &str,
    words: &[&str],
) -> Outcome<String> {
    Ok(match verb {
        "count" => map.region().iter().filter(|&hex| map.is_solid(hex)).count().to_string(),
        "point" => point(
            map.layout().world_to_hex(xy(words)?).map(GridCell::from),
            map.point_is_solid(xy(words)?),
        )?,
        "box" => if map.collide(aabb(words)?) { "hit" } else { "clear" }.into(),
        "ray" => hit(
            map.line_test_hit(xy(words)?, xy(&words[2..])?).map(|hit| hit.map_cell(GridCell::from)),
            true,
        ),
        "sweep" => hit(
            map.sweep(aabb(words)?, xy(&words[4..])?).map(|hit| hit.map_cell(GridCell::from)),
            false,
        ),
        "path" => {
            let [start, goal] = [numbers(words)?, numbers(&words[2..])?].map(Hex::from);
            let path = navigator.find_path(map, start, goal)?;
            if path.is_complete() && !map.is_solid(start) {
                path.steps().to_string()
            } else {
                "none".into()
            }
        }
        "walk" => movers::walk(map, navigator, words)?,
        "light" => movers::lit_share(map, words)?,
        "region" => navigator.flood_fill(map, numbers(words)?.into())?.len().to_string(),
        _ => {
            let (viewer, [radius]) = (numbers(words)?.into(), numbers(&words[2..])?);
            let open = navigator
                .field_of_view(map, viewer, radius)?
                .iter()
                .filter(|&&hex| !map.is_solid(hex))
                .count();
            if map.is_solid(viewer) { 0 } else { open }.to_string()
        }
    })
}

fn on_squares(map: &GridMap, verb: &str, words: &[&str]) -> Outcome<String> {
    Ok(match verb {
        "count" => map.wall_count().to_string(),
        "point" => point(map.world_to_cell(xy(words)?), map.point_is_solid(xy(words)?))?,
        "box" => if map.collide(aabb(words)?) { "hit" } else { "clear" }.into(),
        "ray" => hit(map.line_test_hit(xy(words)?, xy(&words[2..])?), true),
        "sweep" => hit(map.sweep(aabb(words)?, xy(&words[4..])?), false),
        _ => return Err("this question is for hex maps, and the zone is square".into()),
    })
}

fn hit(hit: Option<Hit<f64, GridCell>>, with_cell: bool) -> String {
    hit.map_or("clear".into(), |hit| words::hit(hit.t, with_cell.then_some(hit.cell), hit.normal))
}

//! Answers questions about a map, one a line from standard input.

mod exit;
mod input;
mod open;

use std::io::Write;
use std::path::PathBuf;
use std::str::FromStr;

use exit::Outcome;
use hexmap::prelude::*;
use hexmap::{Hit, MapFile};

/// Answers questions about a zone, a ground file or a Tiled map, one a line from standard input.
#[derive(clap::Parser)]
#[command(after_help = format!("Questions:\n  {}", QUESTIONS.join("\n  ")))]
struct Arguments {
    /// The map
    file: PathBuf,
    /// Also write the zone or ground file to this path
    #[arg(long, value_name = "OUT")]
    save: Option<PathBuf>,
}

const QUESTIONS: [&str; 9] = [
    "count",
    "cell Q R",
    "point X Y",
    "box MINX MINY MAXX MAXY",
    "ray X0 Y0 X1 Y1",
    "sweep MINX MINY MAXX MAXY DX DY",
    "path Q0 R0 Q1 R1",
    "region Q R",
    "sight Q R RADIUS",
];

fn main() -> std::process::ExitCode {
    exit::run(|Arguments { file, save }| {
        let file = open::open(&file)?;
        match (&file, save) {
            (_, None) => {}
            (MapFile::Zone(zone), Some(out)) => zone.save(out)?,
            (MapFile::Area(area), Some(_)) if area.portals().len() > 0 => {
                return Err(
                    "a ground file cannot hold the payload's portals, so nothing was saved".into(),
                );
            }
            (MapFile::Area(area), Some(out)) => area.save(out)?,
            _ => return Err("Tiled maps are read only, so --save does not apply".into()),
        }
        let (mut navigator, mut out) = (Navigator::new(), std::io::stdout().lock());
        for line in input::lines() {
            let (number, line) = line?;
            let question = line.split("=>").next().unwrap_or("").trim();
            let answer = answer(&file, &mut navigator, question)
                .map_err(|error| format!("line {number}, `{question}`: {error}"))?;
            writeln!(out, "{question} => {answer}")?;
        }
        Ok(())
    })
}

fn answer(file: &MapFile, navigator: &mut Navigator, question: &str) -> Outcome<String> {
    let words: Vec<&str> = question.split_whitespace().collect();
    let verb = words.first().unwrap_or(&"").to_lowercase();
    let usage = QUESTIONS.iter().find(|usage| usage.split(' ').next() == Some(&verb));
    let usage = usage.ok_or("no such question; --help lists them")?;
    if words.len() != usage.split(' ').count() {
        return Err(format!("expected `{usage}`").into());
    }
    let words = &words[1..];
    match file {
        MapFile::Zone(zone) if verb == "cell" => {
            let cell = Hex::from(numbers(words)?);
            let name = zone.map().cell_type(cell).and_then(|id| zone.cell_type_name(id));
            Ok(name.unwrap_or(if zone.map().contains(cell) { "empty" } else { "outside" }).into())
        }
        MapFile::Zone(zone) => match zone.map().as_hex() {
            Some(map) => on_hexagons(map, navigator, &verb, words),
            None => on_squares(zone.map(), &verb, words),
        },
        MapFile::Area(area) if verb == "cell" => Ok(area
            .ground_at(0, numbers(words)?.into())
            .map_or("outside".into(), |kw| kw.to_string())),
        MapFile::Area(area) => {
            on_hexagons(&area.layer(0).ok_or("the area has no layer")?, navigator, &verb, words)
        }
        MapFile::Tiled(map) => {
            let layer = map.layers().first().ok_or("the map has no tile layer")?;
            if verb != "cell" {
                return on_hexagons(layer, navigator, &verb, words);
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
            let path =
                navigator.find_path(map, numbers(words)?.into(), numbers(&words[2..])?.into())?;
            if path.is_complete() { path.steps().to_string() } else { "none".into() }
        }
        "region" => navigator.flood_fill(map, numbers(words)?.into())?.len().to_string(),
        _ => {
            let [radius] = numbers(&words[2..])?;
            navigator
                .field_of_view(map, numbers(words)?.into(), radius)?
                .iter()
                .filter(|&&hex| !map.is_solid(hex))
                .count()
                .to_string()
        }
    })
}

fn on_squares(map: &GridMap, verb: &str, words: &[&str]) -> Outcome<String> {
    Ok(match verb {
        "count" => map.bit_plane().count().to_string(),
        "point" => point(map.world_to_cell(xy(words)?), map.point_is_solid(xy(words)?))?,
        "box" => if map.collide(aabb(words)?) { "hit" } else { "clear" }.into(),
        "ray" => hit(map.line_test_hit(xy(words)?, xy(&words[2..])?), true),
        "sweep" => hit(map.sweep(aabb(words)?, xy(&words[4..])?), false),
        _ => return Err("this question is for hex maps, and the zone is square".into()),
    })
}

/// The first `N` words, as numbers.
fn numbers<T: FromStr + Copy + Default, const N: usize>(words: &[&str]) -> Outcome<[T; N]> {
    let mut numbers = [T::default(); N];
    for (number, word) in numbers.iter_mut().zip(words) {
        *number = word.parse().map_err(|_| format!("`{word}` is not a number that fits here"))?;
    }
    Ok(numbers)
}

fn xy(words: &[&str]) -> Outcome<Point> {
    Ok(Some(Point::from(numbers::<f64, 2>(words)?))
        .filter(|point| point.is_finite())
        .ok_or("coordinates must be finite")?)
}

fn aabb(words: &[&str]) -> Outcome<Aabb> {
    Ok(Some(Aabb::new(xy(words)?, xy(&words[2..])?))
        .filter(|aabb| aabb.is_valid())
        .ok_or("the box's minimum is above its maximum")?)
}

fn point(cell: Option<GridCell>, is_solid: bool) -> Outcome<String> {
    let GridCell { x, y } = cell.ok_or("the point is too far away to have a cell")?;
    Ok(format!("{x} {y} {}", if is_solid { "solid" } else { "open" }))
}

fn hit(hit: Option<Hit<f64, GridCell>>, with_cell: bool) -> String {
    let Some(Hit { t, cell, normal, .. }) = hit else { return "clear".into() };
    let cell = if with_cell { format!(" {} {}", cell.x, cell.y) } else { String::new() };
    format!("hit {t:.6}{cell} {:.6} {:.6}", normal.x, normal.y)
}

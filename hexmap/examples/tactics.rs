//! The map layer of a strategy game: `cargo run --example tactics -- MAP [--wrap columns|rows|both]`.

mod exit;
mod input;
mod questions;
mod root;

use std::path::PathBuf;

use exit::Outcome;
use hexmap::prelude::*;
use questions::{numbers, xy};

/// Answers questions about a Tiled map whose tiles have the properties `solid`, `cost`, `ground` and `top`, one a line
/// from standard input.
#[derive(clap::Parser)]
#[command(after_help = format!("Questions:\n  {}", QUESTIONS.join("\n  ")))]
struct Arguments {
    /// The Tiled map
    map: PathBuf,
    /// Join these sides of it
    #[arg(long, ignore_case = true)]
    wrap: Option<Sides>,
    /// The folder under which the map may name files [default: its project's, or two above the map's]
    #[arg(long, value_name = "FOLDER")]
    root: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Sides {
    Columns,
    Rows,
    Both,
}

const QUESTIONS: [&str; 8] = [
    "fence Q0 R0 Q1 R1",
    "cost Q0 R0 Q1 R1",
    "turns Q0 R0 Q1 R1 POINTS",
    "region Q R",
    "sight Q R RADIUS",
    "view Q R RADIUS EYE",
    "ray X0 Y0 X1 Y1",
    "outline",
];

fn main() -> std::process::ExitCode {
    exit::run(|Arguments { map: path, wrap, root }| {
        let (tiled, warnings) = TiledMap::load_within(&path, root.unwrap_or(root::usual(&path)))?;
        warnings.iter().for_each(|warning| eprintln!("warning: {}: {warning}", path.display()));
        let wrap = wrap
            .map_or(Wrap::None, |sides| [Wrap::Columns, Wrap::Rows, Wrap::Both][sides as usize]);
        let tiled = tiled.with_wrap(wrap)?;
        let region = tiled.region();
        let (is_solid, costs) = (tiled.bool_map("solid", false)?, tiled.step_costs("cost", 1)?);
        let solid = is_solid.walls_where(|_, &is_solid| is_solid);
        // Only a ray needs to know where the walls' layers are drawn.
        let has_walls = is_solid.values().contains(&true);
        let layout = if has_walls {
            tiled.walls("solid").map(|walls| *walls.layout())
        } else {
            Ok(*tiled.layout())
        };
        let (ground, top) = (tiled.int_map("ground", 0)?, tiled.int_map("top", 0)?);
        let (mut fences, mut navigator) = (EdgeMap::new(region, false)?, Navigator::new());

        questions::serve(&QUESTIONS, |verb, words| {
            let map = solid.with_edge_walls(&fences);
            let cell = |at: usize| Outcome::Ok(Hex::from(numbers::<i32, 2>(&words[at..])?));
            let count = |at: usize| Outcome::Ok(numbers::<u32, 1>(&words[at..])?[0]);
            Ok(match verb {
                "fence" => {
                    let edge = region
                        .edge_between(cell(0)?, cell(2)?)
                        .ok_or("these are not neighbors on the map")?;
                    fences[edge] = true;
                    "ok".into()
                }
                "cost" | "turns" => {
                    let turns = (verb == "turns").then(|| {
                        Outcome::Ok(
                            Turns::try_new(count(4)?).ok_or("POINTS must be 1 to 2147483648")?,
                        )
                    });
                    let turns = turns.transpose()?;
                    let (start, goal) = (cell(0)?, cell(2)?);
                    let route = match turns {
                        Some(turns) => {
                            let cost = |step: Step| turns.wait_for(step, costs.get(step.to)?);
                            navigator.find_route(&map, start, goal, cost, PathOptions::new())?
                        }
                        None => navigator.find_path(&map.with_costs(&costs), start, goal)?,
                    };
                    let total = turns.map_or(route.cost(), |turns| turns.count(route.cost()));
                    if route.is_complete() && !map.is_solid(start) {
                        total.to_string()
                    } else {
                        "none".into()
                    }
                }
                "region" => navigator.flood_fill(&map, cell(0)?)?.len().to_string(),
                "sight" => {
                    let seen = navigator.field_of_view(&map, cell(0)?, count(2)?)?;
                    let open = seen.iter().filter(|&&cell| !map.is_solid(cell)).count();
                    if map.is_solid(cell(0)?) { 0 } else { open }.to_string()
                }
                "view" => {
                    let ([eye], heights) = (numbers(&words[3..])?, |cell| Height {
                        ground: ground[cell],
                        top: top[cell],
                    });
                    let view = View::new(cell(0)?, count(2)?).with_heights(eye, heights);
                    navigator.look(&region.with_edge_walls(&fences), &view)?.len().to_string()
                }
                "ray" => Collider::new(layout.clone()?, map)
                    .line_test_hit(xy(words)?, xy(&words[2..])?)
                    .map_or("clear".into(), |hit| format!("hit {:.6}", hit.t)),
                _ => {
                    let mut lengths = Vec::from_iter(
                        region.outlines(|cell| map.is_solid(cell)).map(|outline| outline.len()),
                    );
                    lengths.sort_unstable();
                    Vec::from_iter(lengths.iter().map(usize::to_string)).join(" ")
                }
            })
        })
    })
}

//! The map layer of a strategy game: `cargo run --example tactics -- MAP [--wrap columns|rows|both]`.

mod exit;
mod input;
mod questions;
mod root;
mod sides;

use std::path::PathBuf;

use exit::Outcome;
use hexmap::prelude::*;
use questions::{numbers, xy};
use sides::Sides;

/// Answers questions about a Tiled map whose tiles have the properties `solid`, `cost`, `ground` and `top`, one a line
/// from standard input.
#[derive(clap::Parser)]
#[command(after_help = format!("Questions:\n  {}", QUESTIONS.join("\n  ")))]
struct Arguments {
    /// The Tiled map
    map: PathBuf,
    /// Join these sides of it [default: those that the map says]
    #[arg(long, ignore_case = true)]
    wrap: Option<Sides>,
    /// The folder under which the map may name files [default: its project's, or two above the map's]
    #[arg(long, value_name = "FOLDER")]
    root: Option<PathBuf>,
}

const QUESTIONS: [&str; 14] = [
    "fence Q0 R0 Q1 R1",
    "link Q0 R0 Q1 R1 COST",
    "friend Q R",
    "cost Q0 R0 Q1 R1",
    "giant Q0 R0 Q1 R1",
    "turns Q0 R0 Q1 R1 POINTS",
    "hurry Q0 R0 Q1 R1 POINTS",
    "moves Q R POINTS",
    "region Q R",
    "sight Q R RADIUS",
    "view Q R RADIUS EYE",
    "sees Q0 R0 EYE Q1 R1 HEIGHT",
    "ray X0 Y0 X1 Y1",
    "outline",
];

fn main() -> std::process::ExitCode {
    exit::run(|Arguments { map: path, wrap, root }| {
        let (tiled, warnings) = TiledMap::load_within(&path, root.unwrap_or(root::usual(&path)))?;
        warnings.iter().for_each(|warning| eprintln!("warning: {}: {warning}", path.display()));
        let wrap = wrap.map_or(tiled.region().wrapping(), Wrap::from);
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
        let heights = |cell| Height { ground: ground[cell], top: top[cell] };
        let (mut fences, mut navigator) = (EdgeMap::new(region, false)?, Navigator::new());
        let (mut links, mut friends) = (Vec::new(), Vec::new());

        questions::serve(&QUESTIONS, |verb, words| {
            let cell = |at: usize| Outcome::Ok(Hex::from(numbers::<i32, 2>(&words[at..])?));
            let own = |at: usize| Outcome::Ok(region.wrap(cell(at)?).ok_or("it is off the map")?);
            let count = |at: usize| Outcome::Ok(numbers::<u32, 1>(&words[at..])?[0]);
            let height = |at: usize| Outcome::Ok(numbers::<i32, 1>(&words[at..])?[0]);
            let ways = Links::new(&region, &mut links[..])?;
            let (map, bare) =
                (solid.with_edge_walls(&fences).with_links(&ways), region.with_edge_walls(&fences));
            let unit = |turns| Outcome::Ok(Unit::new(cell(0)?).passing(&friends, turns));
            let cost = |step: Step| step.link_cost.or(costs.get(step.to));
            let mut route = |unit: Unit, goal: Goal, cost: &dyn Fn(Step) -> Option<u32>| {
                let route = navigator.find_route(&map, unit, goal, cost, PathOptions::new())?;
                let can_stand = !unit.cells().any(|cell| map.is_solid(cell));
                Outcome::Ok((can_stand && route.is_complete()).then(|| route.cost()))
            };
            let or_none =
                |total: Option<u64>| total.map_or("none".into(), |total| total.to_string());
            Ok(match verb {
                "fence" => {
                    let edge = region.edge_between(cell(0)?, cell(2)?);
                    fences[edge.ok_or("these are not neighbors on the map")?] = true;
                    "ok".into()
                }
                "link" => {
                    links.push(Link::new(own(0)?, own(2)?, count(4)?));
                    "ok".into()
                }
                "friend" => {
                    friends.push(own(0)?);
                    "ok".into()
                }
                "cost" => or_none(route(unit(None)?, cell(2)?.into(), &cost)?),
                "giant" => {
                    let (body, goal) = (Hex::ZERO.neighbors(), Goal::new(cell(2)?).within(1));
                    or_none(route(unit(None)?.with_footprint(&body), goal, &cost)?)
                }
                "turns" | "hurry" => {
                    let turns =
                        Turns::try_new(count(4)?).ok_or("POINTS must be 1 to 2147483648")?;
                    let rule = if verb == "turns" { Turns::wait_for } else { Turns::hurry };
                    let cost = |step| rule(turns, step, cost(step)?);
                    let total = route(unit(Some(turns))?, cell(2)?.into(), &cost)?;
                    or_none(total.map(|total| turns.count(total)))
                }
                "moves" => {
                    let moves = navigator.reach(&map, unit(None)?, count(2)?.into(), cost)?;
                    if map.is_solid(cell(0)?) { 0 } else { moves.len() }.to_string()
                }
                "region" => navigator.flood_fill(&map, cell(0)?)?.len().to_string(),
                "sight" => {
                    let seen = navigator.field_of_view(&map, cell(0)?, count(2)?)?;
                    let open = seen.iter().filter(|&&cell| !map.is_solid(cell)).count();
                    if map.is_solid(cell(0)?) { 0 } else { open }.to_string()
                }
                "view" => {
                    let view = View::new(cell(0)?, count(2)?).with_heights(height(3)?, heights);
                    navigator.look(&bare, &view)?.len().to_string()
                }
                "sees" => {
                    // No copy but the nearest is within this radius.
                    let (viewer, target) = (cell(0)?, cell(3)?);
                    let view = View::new(viewer, region.distance(viewer, target) as u32);
                    let view =
                        view.with_heights(height(2)?, heights).with_target_height(height(5)?);
                    if view.sees(&bare, target) { "yes" } else { "no" }.into()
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

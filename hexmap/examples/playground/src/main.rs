//! Fly through a world and edit it. `game` and `edit` hold the rules, `picture` says what to draw, and `gpu`
//! draws it.

mod edit;
mod endless;
#[path = "../../exit/mod.rs"]
mod exit;
mod game;
mod gpu;
#[path = "../../open/mod.rs"]
mod open;
mod overworld;
mod picture;
mod pipelines;
mod screen;
#[cfg(test)]
mod tests;
mod window;

use std::path::PathBuf;

const OUTPOST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../maps/outpost-square.zone");
const REALM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../maps/hexarchy.zone");

/// Fly through a zone. The window's title lists the keys.
#[derive(clap::Parser)]
struct Arguments {
    /// The zone to start in. Portals lead to zones in the same folder
    #[arg(default_value = OUTPOST, default_value_if("endless", "true", REALM))]
    zone: PathBuf,
    /// Fly for ever through the zone's terrain, by default the realm's. Shots break walls
    #[arg(long)]
    endless: bool,
    /// Sail the seas of the overworld that this seed generates
    #[arg(long, value_name = "SEED", conflicts_with_all = ["zone", "endless"])]
    overworld: Option<u32>,
}

fn main() -> std::process::ExitCode {
    exit::run(|Arguments { zone, endless, overworld }| {
        window::run(match overworld {
            Some(seed) => game::Game::overworld(seed),
            None if endless => game::Game::endless(zone),
            None => game::Game::start(zone),
        }?)
    })
}

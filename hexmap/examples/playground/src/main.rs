//! Fly through a world and edit it. `game` and `edit` hold the rules, `picture` says what to draw, and `gpu`
//! draws it.

mod edit;
#[path = "../../exit/mod.rs"]
mod exit;
mod game;
mod gpu;
#[path = "../../open/mod.rs"]
mod open;
mod picture;
mod pipelines;
mod screen;
#[cfg(test)]
mod tests;
mod window;

use std::path::PathBuf;

/// Fly through a zone. The window's title lists the keys.
#[derive(clap::Parser)]
struct Arguments {
    /// The zone to start in. Portals lead to zones in the same folder
    #[arg(default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../../maps/outpost-square.zone"))]
    zone: PathBuf,
}

fn main() -> std::process::ExitCode {
    exit::run(|Arguments { zone }| window::run(game::Game::start(zone)?))
}

//! What users stored with a release opens, whole.
//!
//! Each `release-N` folder holds what that release could store. Never edit a sample: a failure here means that someone's
//! saved data no longer opens. The tests themselves follow today's API.

#[macro_use]
#[path = "../map/changed.rs"]
mod changed;

mod files;
mod overworlds;
mod serde_forms;
mod worlds;

use std::path::{Path, PathBuf};

use hexmap::prelude::*;

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// The first cell type of the samples.
const ROCK: MapCell = MapCell::new(Color::rgb(1, 2, 3), Color::rgb(4, 5, 6));

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(name)
}

/// The map of the samples that wrap and have edge walls.
fn fenced_cylinder() -> Result<WallMap, Box<dyn std::error::Error>> {
    let mut map =
        WallMap::with_region(Region::parallelogram(Hex::ZERO, 8, 8).with_wrap(Wrap::Columns)?)?;
    let rock = map.add_cell_type(ROCK)?;
    map.set_boundary_cell(ROCK);
    map.set_cell(Hex::new(3, 3), rock)?;
    map.set_edge_wall(Edge::new(Hex::new(7, 2), Direction::QS), Some(rock))?;
    map.set_edge_wall(Edge::new(Hex::new(1, 1), Direction::RS), Some(rock))?;
    Ok(map)
}

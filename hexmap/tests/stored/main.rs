//! What users stored with a release opens, whole.
//!
//! Each `release-N` folder holds what that release could store. Never edit a sample: a failure here means that someone's
//! saved data no longer opens. The tests themselves follow today's API.

mod files;
mod serde_forms;
mod worlds;

use std::path::{Path, PathBuf};

use hexmap::{Color, MapCell};

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// The first cell type of the samples.
const ROCK: MapCell = MapCell::new(Color::rgb(1, 2, 3), Color::rgb(4, 5, 6));

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(name)
}

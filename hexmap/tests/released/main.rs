//! What has been released must keep working: programs written against the API, and what users stored.
//!
//! Add to this folder as the library grows. Never edit or remove what is in it: a failure here is a broken promise.

#![allow(deprecated)]

mod collision;
mod coordinates;
mod drawing;
mod files;
mod maps;
mod navigation;
mod rules;
mod serde_forms;
mod stored_2;
mod traits;
mod zones;

type Outcome = Result<(), Box<dyn std::error::Error>>;

const ROCK: hexmap::MapCell =
    hexmap::MapCell::new(hexmap::Color::rgb(1, 2, 3), hexmap::Color::rgb(4, 5, 6));

/// The path of a file that the first release could store.
fn stored(name: &str) -> std::path::PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "released", "stored-1", name].iter().collect()
}

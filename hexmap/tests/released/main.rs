//! What has been released must keep working: programs written against the API, and what users stored.
//!
//! Add to this folder as the library grows. Never edit or remove what is in it: a failure here is a broken promise.

#![allow(deprecated)]

mod collision;
mod collision_2;
mod coordinates;
mod coordinates_2;
mod drawing;
mod drawing_2;
mod files;
mod maps;
mod maps_2;
mod navigation;
mod navigation_2;
mod rules;
mod serde_forms;
mod stored_2;
mod tiled_2;
mod traits;
mod zones;

type Outcome = Result<(), Box<dyn std::error::Error>>;

const ROCK: hexmap::MapCell =
    hexmap::MapCell::new(hexmap::Color::rgb(1, 2, 3), hexmap::Color::rgb(4, 5, 6));

/// The path of a file that the first release could store.
fn stored(name: &str) -> std::path::PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "released", "stored-1", name].iter().collect()
}

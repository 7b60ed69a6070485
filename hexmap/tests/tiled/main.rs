//! Tests of Tiled maps, through the public API.

mod content;
mod files;
#[allow(dead_code)]
#[path = "../map/fixtures.rs"]
mod fixtures;
mod maps;
mod peers;
mod play;
mod sprites;
mod tiles;
mod wrapping;

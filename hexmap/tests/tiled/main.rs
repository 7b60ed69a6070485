//! Tests of Tiled maps, through the public API.

mod content;
mod files;
#[allow(dead_code)]
#[path = "../map/fixtures.rs"]
mod fixtures;
mod geometry;
mod maps;
mod peers;
mod play;
mod projects;
mod sprites;
mod tiles;
mod wrapping;

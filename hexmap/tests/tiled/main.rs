//! Tests of Tiled maps, through the public API.

mod changes;
mod content;
mod files;
#[allow(dead_code)]
#[path = "../map/fixtures.rs"]
mod fixtures;
mod geometry;
mod maps;
mod painting;
mod peers;
mod play;
mod projects;
mod refusals;
mod saving;
mod sprites;
mod tiles;
mod wrapping;

//! Small pictures of a large scene.
//!
//! A [`Minimap`] is drawn in triangles each frame, around a moving point. The world map is baked once into
//! pixels by [`bake_world_map`]. Both hide what lies under fog.

mod minimap;
mod world_map;

pub use minimap::Minimap;
pub use world_map::{BakeError, bake_world_map, world_map_view};

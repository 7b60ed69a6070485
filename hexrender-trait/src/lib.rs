//! Turns hex maps into triangle and stencil batches for any renderer, without `std` or an allocator.
//!
//! A map describes itself as a [`Scene`]. A [`Batcher`] starts a [`Frame`], which draws one [`Pass`]
//! at a time, culled to a view, and hands the batches to your [`RenderTarget`].
//!
//! ```
//! use hexcore::{Aabb, Hex, Layout, Region};
//! use hexrender_trait::{Batcher, Color, MapCell, Pass, RenderTarget, SceneFn, Vertex};
//!
//! struct Count(usize);
//! impl RenderTarget for Count {
//!     type Error = core::convert::Infallible;
//!     fn draw_triangles(&mut self, _: &[Vertex], indices: &[u16]) -> Result<(), Self::Error> {
//!         self.0 += indices.len() / 3;
//!         Ok(())
//!     }
//!     fn draw_stencil(&mut self, _: &[Vertex], _: &[u16], _: u8) -> Result<(), Self::Error> {
//!         Ok(())
//!     }
//! }
//!
//! let rock = MapCell::new(Color::rgb(20, 10, 40), Color::rgb(170, 90, 240));
//! let scene = SceneFn::new(Layout::<f32>::default(), Region::hexagon(Hex::ZERO, 1), |_| Some(rock));
//!
//! let mut batcher = Batcher::new([Vertex::ZERO; 64], [0; 128])?;
//! let mut count = Count(0);
//! batcher.frame(&mut count, Aabb::new([-500.0; 2], [500.0; 2])).draw(&scene, Pass::Fill)?;
//! assert!(count.0 >= 7 * 4);
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```
//!
//! # Features
//!
//! None is on by default.
//!
//! - `embedded-graphics-08`: `DisplayTarget`, a backend for `embedded-graphics` 0.8 displays.
//! - `bytemuck`: [`Vertex`] and [`Color`] are `Pod`, for upload to a GPU.
//! - `serde`: `Serialize` and `Deserialize` for [`Color`] and [`MapCell`].

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod batch;
mod batcher;
mod color;
#[cfg(feature = "embedded-graphics-08")]
mod display;
mod frame;
mod grid;
mod map_cell;
mod minimap;
mod passes;
mod scene;
mod sprites;
mod style;
mod target;
mod tiling;
mod viewport;
mod world_map;

pub use batcher::{Batcher, BufferError, MAX_BATCH, MIN_INDICES, MIN_VERTICES};
pub use color::Color;
#[cfg(feature = "embedded-graphics-08")]
pub use display::DisplayTarget;
pub use frame::{Frame, Pass};
pub use map_cell::MapCell;
pub use minimap::Minimap;
pub use passes::CircuitMask;
pub use scene::{Fogged, Scene, SceneFn};
pub use sprites::{VisibleCells, corner_uvs, visible_cells};
pub use style::Style;
pub use target::{RenderTarget, STENCIL_CIRCUIT, STENCIL_WALL, Vertex};
pub use tiling::Tiling;
pub use viewport::Viewport;
pub use world_map::{BakeError, bake_world_map, world_map_view};

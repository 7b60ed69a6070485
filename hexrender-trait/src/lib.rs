//! Turns hex maps into triangle and stencil batches for any renderer, without `std` or an allocator.
//!
//! A map describes itself as a [`Scene`]. A [`Batcher`] starts a [`Frame`], which draws one [`Pass`]
//! at a time, culled to a view, and hands the batches to your [`RenderTarget`].
//!
//! [`model`] builds textured and 3D meshes, and picks cells on them.
//!
//! On a small chip, [`spans`] draws straight into pixels, without floats or triangles.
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

pub mod backend;
pub mod batch;
pub mod frame;
pub mod model;
pub mod overview;
pub mod scene;
pub mod spans;
pub mod sprites;

#[cfg(feature = "embedded-graphics-08")]
#[doc(no_inline)]
pub use crate::backend::DisplayTarget;
#[doc(no_inline)]
pub use crate::{
    backend::{RenderTarget, Vertex, Viewport},
    batch::Batcher,
    frame::{Frame, Pass},
    overview::{BakeError, Minimap, bake_world_map},
    scene::{Color, MapCell, Scene, SceneFn, Style, Tiling},
    sprites::{corner_uvs, visible_cells},
};

/// Runs the code in the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}

//! Drawing: from a map to batches of triangles, for any renderer.
//!
//! A map describes itself as a [`Scene`]. A [`Batcher`] starts a [`Frame`], which draws one [`Pass`] at a time,
//! culled to a view, and hands the batches to a [`RenderTarget`]. Write your own, collect them in a [`Mesh`], or
//! paint them on a `Canvas`. To draw cells as sprites instead, see [`visible_cells`].

#[cfg(feature = "images")]
mod canvas;
#[cfg(feature = "images")]
mod image;
mod mesh;
mod quad;

#[cfg(feature = "images")]
pub use canvas::{Canvas, Sampling};
#[doc(inline)]
pub use hexrender_trait::{
    backend::*, batch::*, frame::*, overview::*, scene::*, spans::*, sprites::*,
};
#[cfg(feature = "images")]
pub use image::{Image, ImageError};
pub use mesh::{Mesh, Triangles};
pub use quad::{Blend, Quad};

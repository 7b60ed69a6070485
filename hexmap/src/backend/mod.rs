//! The backends that need an allocator.

#[cfg(feature = "images")]
mod canvas;
#[cfg(feature = "images")]
mod image;
mod mesh;

#[cfg(feature = "images")]
pub use canvas::Canvas;
#[cfg(feature = "images")]
pub use image::{Image, ImageError};
pub use mesh::{Mesh, Triangles};

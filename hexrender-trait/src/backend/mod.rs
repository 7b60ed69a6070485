//! Where batches go: the trait that a backend implements.
//!
//! A [`RenderTarget`] takes lists of triangles. A [`Viewport`] turns the position of a [`Vertex`] into pixels.

#[cfg(feature = "embedded-graphics-08")]
mod display;
mod viewport;

#[cfg(feature = "embedded-graphics-08")]
pub use display::DisplayTarget;
pub use viewport::Viewport;

/// What the stencil pass writes on circuit cells.
pub const STENCIL_CIRCUIT: u8 = 1;
/// What the stencil pass writes on all other solid cells.
pub const STENCIL_WALL: u8 = 2;

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "bytemuck", derive(bytemuck::Pod, bytemuck::Zeroable))]
#[repr(C)]
pub struct Vertex {
    /// World units from the view's `min` corner; for a minimap, screen coordinates.
    pub position: [f32; 2],
    /// sRGB red, green and blue, and straight alpha.
    pub color: [u8; 4],
}

impl Vertex {
    /// All zeros, to fill a buffer in a `const` or a `static`.
    pub const ZERO: Self = Self { position: [0.0; 2], color: [0; 4] };
}

/// A backend: whatever turns batches into pixels, or keeps them.
///
/// A batch is a list of triangles, three indices each, with at most [`MAX_BATCH`](crate::batch::MAX_BATCH)
/// vertices and indices. Draw them in order, with either winding. The corners of a triangle differ at
/// most in alpha, which is interpolated. Triangles that meet share their edges exactly, so a
/// rasterizer with a fill rule leaves no cracks. What a pass covers is promised; its triangles are not.
pub trait RenderTarget {
    /// Why drawing failed. It stops the pass and reaches the caller.
    type Error;

    /// Blends triangles over the picture.
    ///
    /// # Errors
    /// Whatever the backend needs to report.
    fn draw_triangles(&mut self, vertices: &[Vertex], indices: &[u16]) -> Result<(), Self::Error>;

    /// Writes `value` to the stencil buffer under the triangles, and leaves the picture as it is.
    ///
    /// # Errors
    /// Whatever the backend needs to report.
    fn draw_stencil(
        &mut self,
        vertices: &[Vertex],
        indices: &[u16],
        value: u8,
    ) -> Result<(), Self::Error>;
}

impl<R: RenderTarget + ?Sized> RenderTarget for &mut R {
    type Error = R::Error;

    fn draw_triangles(&mut self, vertices: &[Vertex], indices: &[u16]) -> Result<(), R::Error> {
        (**self).draw_triangles(vertices, indices)
    }

    fn draw_stencil(
        &mut self,
        vertices: &[Vertex],
        indices: &[u16],
        value: u8,
    ) -> Result<(), R::Error> {
        (**self).draw_stencil(vertices, indices, value)
    }
}

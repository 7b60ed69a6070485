//! Drawing cells straight into pixels, a row at a time, without floats or triangles.
//!
//! With whole spacings in pixels, every cell has the same shape. A [`CellRaster`] holds it, can be made at compile time, and
//! fills or outlines the visible cells on a [`SpanTarget`]: a [`MonoBuffer`], a [`PixelBuffer`], or a display.
//!
//! ```
//! use hexcore::integer::{IntLayout, IntPoint};
//! use hexcore::{Hex, Region};
//! use hexrender_trait::spans::{PixelBuffer, CellRaster};
//!
//! const PIXELS: IntLayout = IntLayout::flat(6, 4);
//! const RASTER: CellRaster<{ CellRaster::rows_for(PIXELS) }> = CellRaster::new(PIXELS);
//!
//! let mut screen = PixelBuffer::new(['.'; 32], 8);
//! let Ok(()) = RASTER.fill(&mut screen, Region::hexagon(Hex::ZERO, 0), IntPoint::new(-4, -2), |_| Some('#'));
//! assert_eq!(String::from_iter(screen.pixels()), [".#####..", "#######.", "#######.", ".#####.."].concat());
//! ```

mod buffers;
#[cfg(feature = "embedded-graphics-08")]
mod display;
mod raster;

use core::ops::Range;

pub use buffers::{MonoBuffer, PixelBuffer};
#[cfg(feature = "embedded-graphics-08")]
pub use display::DisplaySpans;
pub use raster::CellRaster;

/// Pixels that can be filled a run at a time.
pub trait SpanTarget {
    /// What a pixel is set to.
    type Color: Copy;
    /// Why drawing failed. It stops the drawing and reaches the caller.
    type Error;

    /// Its width and height in pixels.
    fn size(&self) -> [u32; 2];

    /// Sets some pixels of a row, counted from the top left. A [`CellRaster`] gives only spans that are within the size and
    /// not empty.
    ///
    /// # Errors
    /// Whatever the target needs to report.
    fn fill_span(
        &mut self,
        row: u32,
        columns: Range<u32>,
        color: Self::Color,
    ) -> Result<(), Self::Error>;
}

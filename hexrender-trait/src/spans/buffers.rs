//! Frame buffers in memory.

use core::convert::Infallible;
use core::marker::PhantomData;
use core::ops::Range;

use super::SpanTarget;

/// A frame buffer of one bit a pixel: row by row from the top, with the leftmost pixel of a byte in its highest bit.
#[derive(Clone, Debug)]
pub struct MonoBuffer<S> {
    bytes: S,
    width: u32,
}

impl<S: AsRef<[u8]> + AsMut<[u8]>> MonoBuffer<S> {
    /// A buffer in an array, a slice or a vector. Each row takes whole bytes, and there are as many rows as fit.
    pub const fn new(bytes: S, width: u32) -> Self {
        Self { bytes, width }
    }

    /// Its bytes, to send to a display.
    pub fn bytes(&self) -> &[u8] {
        self.bytes.as_ref()
    }

    /// Its bytes, to change them.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        self.bytes.as_mut()
    }
}

impl<S: AsRef<[u8]> + AsMut<[u8]>> SpanTarget for MonoBuffer<S> {
    type Color = bool;
    type Error = Infallible;

    #[inline]
    fn size(&self) -> [u32; 2] {
        [self.width, (self.bytes().len() as u32).checked_div(self.width.div_ceil(8)).unwrap_or(0)]
    }

    /// What lies outside the buffer is left out.
    #[inline]
    fn fill_span(&mut self, row: u32, columns: Range<u32>, color: bool) -> Result<(), Infallible> {
        let (start, end) = (columns.start, columns.end.min(self.width));
        let Some(last) = end.checked_sub(1).filter(|&last| start <= last) else { return Ok(()) };
        let first_byte = row_start(row, self.width.div_ceil(8));
        let bytes = self.bytes.as_mut().get_mut(
            first_byte.saturating_add(start as usize / 8)
                ..=first_byte.saturating_add(last as usize / 8),
        );
        let Some((last_byte, bytes)) = bytes.and_then(<[u8]>::split_last_mut) else {
            return Ok(());
        };
        let paint =
            |byte: &mut u8, mask: u8| *byte = if color { *byte | mask } else { *byte & !mask };
        let mut mask = 0xFF >> (start % 8);
        for byte in bytes {
            paint(byte, mask);
            mask = 0xFF;
        }
        paint(last_byte, mask & (0xFF80_u32 >> (last % 8)) as u8);
        Ok(())
    }
}

/// Where a row begins, or else far past any buffer. Small chips are slow to check a product for overflow.
#[inline]
fn row_start(row: u32, stride: u32) -> usize {
    if (row | stride) >> 16 == 0 {
        (row * stride) as usize
    } else {
        (row as usize).saturating_mul(stride as usize)
    }
}

/// A frame buffer of any type of pixel, such as a palette's index or RGB565: row by row from the top.
#[derive(Clone, Debug)]
pub struct PixelBuffer<S, P> {
    pixels: S,
    width: u32,
    pixel: PhantomData<P>,
}

impl<S: AsRef<[P]> + AsMut<[P]>, P> PixelBuffer<S, P> {
    /// A buffer in an array, a slice or a vector. There are as many rows as fit.
    pub const fn new(pixels: S, width: u32) -> Self {
        Self { pixels, width, pixel: PhantomData }
    }

    /// Its pixels, to send to a display.
    pub fn pixels(&self) -> &[P] {
        self.pixels.as_ref()
    }

    /// Its pixels, to change them.
    ///
    /// ```
    /// use hexrender_trait::spans::PixelBuffer;
    ///
    /// let mut screen = PixelBuffer::new([0_u8; 4], 2);
    /// screen.pixels_mut()[2..].fill(7); // the second row
    /// assert_eq!(screen.pixels(), [0, 0, 7, 7]);
    /// ```
    pub fn pixels_mut(&mut self) -> &mut [P] {
        self.pixels.as_mut()
    }
}

impl<S: AsRef<[P]> + AsMut<[P]>, P: Copy> SpanTarget for PixelBuffer<S, P> {
    type Color = P;
    type Error = Infallible;

    #[inline]
    fn size(&self) -> [u32; 2] {
        [self.width, (self.pixels().len() as u32).checked_div(self.width).unwrap_or(0)]
    }

    /// What lies outside the buffer is left out.
    #[inline]
    fn fill_span(&mut self, row: u32, columns: Range<u32>, color: P) -> Result<(), Infallible> {
        let (rest, end) = (
            self.pixels.as_mut().get_mut(row_start(row, self.width)..),
            columns.end.min(self.width),
        );
        if let Some(span) = rest.and_then(|rest| rest.get_mut(columns.start as usize..end as usize))
        {
            span.fill(color);
        }
        Ok(())
    }
}

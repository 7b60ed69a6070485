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
    /// The bytes of a row.
    stride: u32,
}

impl<S: AsRef<[u8]> + AsMut<[u8]>> MonoBuffer<S> {
    /// A buffer in an array, a slice or a vector. Each row takes whole bytes, and there are as many rows as fit.
    pub const fn new(bytes: S, width: u32) -> Self {
        Self { bytes, width, stride: width.div_ceil(8) }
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
        [self.width, (self.bytes().len() as u32).checked_div(self.stride).unwrap_or(0)]
    }

    /// What lies outside the buffer is left out.
    #[inline]
    fn fill_span(&mut self, row: u32, columns: Range<u32>, color: bool) -> Result<(), Infallible> {
        let (start, end) = (columns.start, columns.end.min(self.width));
        if start >= end {
            return Ok(());
        }
        let first = place(row, self.stride, start / 8);
        let Some(bytes) = self.bytes.as_mut().get_mut(first..) else { return Ok(()) };
        // The row of a small cell lies within three bytes, and takes no loop.
        match bytes.first_chunk_mut::<3>() {
            Some(three) if end - start <= 17 => {
                let masks = (!(u32::MAX >> (end - start)) >> (start % 8)).to_be_bytes();
                (0..3).for_each(|at| paint(&mut three[at], masks[at], color));
            }
            _ => fill_long(bytes, start % 8, end - start, color),
        }
        Ok(())
    }
}

#[inline]
const fn paint(byte: &mut u8, mask: u8, color: bool) {
    *byte = if color { *byte | mask } else { *byte & !mask };
}

/// Sets `len` pixels, at least one, after the first `skipped` of some bytes.
#[inline(never)]
fn fill_long(bytes: &mut [u8], skipped: u32, len: u32, color: bool) {
    let last = skipped + (len - 1);
    let Some((last_byte, bytes)) =
        bytes.get_mut(..=last as usize / 8).and_then(<[u8]>::split_last_mut)
    else {
        return;
    };
    let mut mask = 0xFF >> skipped;
    for byte in bytes {
        paint(byte, mask, color);
        mask = 0xFF;
    }
    paint(last_byte, mask & (0xFF80_u32 >> (last % 8)) as u8, color);
}

/// The index of a place in a row, which is less than `stride`, or else one far past any buffer. Small chips are slow to check a product
/// for overflow.
#[inline]
fn place(row: u32, stride: u32, within: u32) -> usize {
    if (row | stride) >> 16 == 0 {
        (row * stride + within) as usize
    } else {
        (row as usize).saturating_mul(stride as usize).saturating_add(within as usize)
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
            self.pixels.as_mut().get_mut(place(row, self.width, 0)..),
            columns.end.min(self.width),
        );
        if let Some(span) = rest.and_then(|rest| rest.get_mut(columns.start as usize..end as usize))
        {
            span.fill(color);
        }
        Ok(())
    }
}

//! Lazy iterators over sets of cells.

#![expect(clippy::len_without_is_empty, reason = "they are iterators")]

mod disk;
mod legs;
mod line;
mod range;
mod ring;
mod sextant;
mod spiral;
mod touched;

pub use disk::Disk;
pub use legs::Legs;
pub use line::Line;
pub use range::Range;
pub use ring::{Ring, Spin};
pub(crate) use sextant::Sextant;
pub use spiral::Spiral;
pub(crate) use touched::Touch;
pub use touched::TouchedCells;

/// Larger radii are cut to this, which spans every cell within `Hex::LIMIT` along an axis.
const MAX_RADIUS: u32 = 1 << 30;

/// The `size_hint` of an iterator with `len` items, which may not fit a `usize`.
#[inline]
fn size_hint(len: u64) -> (usize, Option<usize>) {
    let exact = usize::try_from(len).ok();
    (exact.unwrap_or(usize::MAX), exact)
}

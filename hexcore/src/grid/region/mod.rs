mod cells;
mod clamp;
mod copies;
mod error;
mod index;
mod lines;
mod parts;
mod shapes;
#[cfg(feature = "serde")]
mod stored;
mod wrap;

use core::ops::Range;

pub use cells::RegionCells;
pub use copies::Copies;
pub use error::RegionError;
pub(crate) use lines::{Inner, Kind, Lines};
pub(crate) use wrap::Anchor;
pub use wrap::Wrap;

use super::{Bounds, Hex, Offset, OffsetKind};

/// A finite set of cells with a dense index, for storing a map in an array.
///
/// Rectangles count row by row. The other shapes count in `(q, r)` order. A region holds fewer than
/// 2³² − 1 cells, all within [`Hex::LIMIT`].
///
/// ```
/// use hexcore::{Hex, Region};
///
/// const BOARD: Region = Region::hexagon(Hex::ZERO, 2);
/// let mut heights = [0u8; BOARD.len()];
/// heights[BOARD.index_of(Hex::ZERO).unwrap()] = 7;
/// assert_eq!((heights.len(), heights[9]), (19, 7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "stored::Stored", into = "stored::Stored"))]
pub struct Region {
    pub(crate) form: Form,
    wrap: Wrap,
    /// A rectangle's kind, and any for other forms. The compiler tests it ahead of a loop, even where the form is another. In
    /// the form, that byte would then be padding, which Valgrind reports to the user as uninitialized.
    kind: OffsetKind,
    bounds: Bounds,
    len: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename = "Shape"))]
pub(crate) enum Form {
    Parallelogram { min: Hex, width: u32, height: u32 },
    Rectangle { kind: OffsetKind, min: Offset, width: u32, height: u32 },
    Hexagon { center: Hex, radius: u32 },
    Triangle { min: Hex, side: u32 },
}

impl Region {
    /// The number of cells.
    ///
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// assert_eq!(Region::hexagon(Hex::ZERO, 2).len(), 19);
    /// ```
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether it has no cells.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The smallest parallelogram that holds it.
    ///
    /// ```
    /// use hexcore::{Bounds, Hex, Region};
    ///
    /// assert_eq!(Region::hexagon(Hex::ZERO, 2).bounds(), Bounds::around(Hex::ZERO, 2));
    /// ```
    #[inline]
    #[must_use]
    pub const fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Whether `hex` is one of its cells. Nothing is wrapped.
    ///
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// let map = Region::hexagon(Hex::ZERO, 2);
    /// assert!(map.contains(Hex::new(2, -1)) && !map.contains(Hex::new(2, 1)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn contains(&self, hex: Hex) -> bool {
        self.index_of(hex).is_some()
    }

    /// The values of `r` that it holds at this `q`. Empty beside the region.
    ///
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// let map = Region::hexagon(Hex::ZERO, 2);
    /// assert_eq!([0, 2].map(|q| map.column(q)), [-2..3, -2..1]);
    /// ```
    #[must_use]
    // Inlined in a loop, its test of `kind` is hoisted above that of the form. That is harmless, but valgrind reports it.
    #[inline(never)]
    pub fn column(&self, q: i32) -> Range<i32> {
        let (min, max) = (self.bounds.min(), self.bounds.max());
        if q < min.q || q > max.q {
            return 0..0;
        }
        let (first, last) = match self.form {
            Form::Parallelogram { .. } => (min.r, max.r),
            Form::Rectangle { kind, min: corner, height, .. } if kind.shifts_columns() => {
                let first = Offset::new(q, corner.row).to_hex(kind).r;
                (first, first + height as i32 - 1)
            }
            Form::Rectangle { kind, min: corner, width, .. } => {
                let first =
                    2 * (i64::from(corner.column) - i64::from(q)) - i64::from(kind.is_even());
                let last = first + 2 * i64::from(width) - 1;
                (first.max(min.r.into()) as i32, last.min(max.r.into()) as i32)
            }
            Form::Hexagon { center, .. } => (min.r - (q - center.q), max.r - (q - center.q)),
            Form::Triangle { .. } => (min.r, max.r - (q - min.q)),
        };
        first.max(min.r)..last.min(max.r) + 1
    }

    /// Whether its index runs over all its bounds, column by column.
    pub(crate) const fn is_parallelogram(&self) -> bool {
        matches!(self.form, Form::Parallelogram { .. })
    }
}

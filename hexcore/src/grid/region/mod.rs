mod clamp;
mod copies;
mod lines;
mod parts;
mod wrap;

use core::iter::FusedIterator;
use core::ops::Range;

pub use copies::Copies;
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
#[cfg_attr(feature = "serde", serde(try_from = "Stored", into = "Stored"))]
pub struct Region {
    form: Form,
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
enum Form {
    Parallelogram { min: Hex, width: u32, height: u32 },
    Rectangle { kind: OffsetKind, min: Offset, width: u32, height: u32 },
    Hexagon { center: Hex, radius: u32 },
    Triangle { min: Hex, side: u32 },
}

impl Region {
    /// `width` values of `q` by `height` values of `r`, from `min`.
    ///
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// let map = Region::parallelogram(Hex::ZERO, 4, 3);
    /// assert!(map.len() == 12 && map.contains(Hex::new(3, 2)));
    /// ```
    ///
    /// # Panics
    /// Where [`Region::try_parallelogram`] fails.
    #[doc(alias = "rhombus")]
    #[must_use]
    pub const fn parallelogram(min: Hex, width: u32, height: u32) -> Self {
        or_panic(Self::try_parallelogram(min, width, height))
    }

    /// `width` columns by `height` rows of offset coordinates, from `min`.
    ///
    /// ```
    /// use hexcore::{Offset, OffsetKind, Region};
    ///
    /// let map = Region::rectangle(OffsetKind::OddR, Offset::new(0, 0), 4, 3);
    /// assert!(map.len() == 12 && map.contains(Offset::new(0, 2).to_hex(OffsetKind::OddR)));
    /// ```
    ///
    /// # Panics
    /// Where [`Region::try_rectangle`] fails.
    #[must_use]
    pub const fn rectangle(kind: OffsetKind, min: Offset, width: u32, height: u32) -> Self {
        or_panic(Self::try_rectangle(kind, min, width, height))
    }

    /// The cells within `radius` steps of `center`.
    ///
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// assert_eq!(Region::hexagon(Hex::ZERO, 2).len(), 19);
    /// ```
    ///
    /// # Panics
    /// Where [`Region::try_hexagon`] fails.
    #[must_use]
    pub const fn hexagon(center: Hex, radius: u32) -> Self {
        or_panic(Self::try_hexagon(center, radius))
    }

    /// A triangle with `side` cells along `q` and along `r` from its corner `min`.
    ///
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// assert_eq!(Region::triangle(Hex::ZERO, 4).len(), 10);
    /// ```
    ///
    /// # Panics
    /// Where [`Region::try_triangle`] fails.
    #[must_use]
    pub const fn triangle(min: Hex, side: u32) -> Self {
        or_panic(Self::try_triangle(min, side))
    }

    /// [`Region::parallelogram`], checked.
    ///
    /// # Errors
    /// If it has too many cells, or one beyond [`Hex::LIMIT`].
    pub const fn try_parallelogram(min: Hex, width: u32, height: u32) -> Result<Self, RegionError> {
        Self::of(Form::Parallelogram { min, width, height })
    }

    /// [`Region::rectangle`], checked.
    ///
    /// # Errors
    /// If it has too many cells, or one beyond [`Hex::LIMIT`].
    pub const fn try_rectangle(
        kind: OffsetKind,
        min: Offset,
        width: u32,
        height: u32,
    ) -> Result<Self, RegionError> {
        Self::of(Form::Rectangle { kind, min, width, height })
    }

    /// [`Region::hexagon`], checked.
    ///
    /// # Errors
    /// If it has too many cells, or one beyond [`Hex::LIMIT`].
    pub const fn try_hexagon(center: Hex, radius: u32) -> Result<Self, RegionError> {
        Self::of(Form::Hexagon { center, radius })
    }

    /// [`Region::triangle`], checked.
    ///
    /// # Errors
    /// If it has too many cells, or one beyond [`Hex::LIMIT`].
    pub const fn try_triangle(min: Hex, side: u32) -> Result<Self, RegionError> {
        Self::of(Form::Triangle { min, side })
    }

    const fn of(form: Form) -> Result<Self, RegionError> {
        // The least q and r, the spans of q and r, and the number of cells.
        let (q, r, width, height, len) = match form {
            Form::Parallelogram { min, width, height } => {
                let len = width as u64 * height as u64;
                (min.q as i64, min.r as i64, width as i64, height as i64, len)
            }
            Form::Rectangle { kind, min, width, height } => {
                let len = width as u64 * height as u64;
                let (column, row) = (min.column as i64, min.row as i64);
                let (width, height, even) = (width as i64, height as i64, kind.is_even() as i64);
                if kind.shifts_columns() {
                    let (first, last) = ((column + even) >> 1, (column + width - 1 + even) >> 1);
                    (column, row - last, width, height + last - first, len)
                } else {
                    let (first, last) = ((row + even) >> 1, (row + height - 1 + even) >> 1);
                    (column - last, row, width + last - first, height, len)
                }
            }
            Form::Hexagon { center, radius } => {
                let len = triangular(radius as u64).saturating_mul(6).saturating_add(1);
                let (radius, span) = (radius as i64, 2 * radius as i64 + 1);
                (center.q as i64 - radius, center.r as i64 - radius, span, span, len)
            }
            Form::Triangle { min, side } => {
                (min.q as i64, min.r as i64, side as i64, side as i64, triangular(side as u64))
            }
        };
        let limit = Hex::LIMIT as i64;
        if len >= u32::MAX as u64 {
            return Err(RegionError::TooManyCells);
        }
        if q < -limit || r < -limit || q + width - 1 > limit || r + height - 1 > limit {
            return Err(RegionError::OutOfRange);
        }
        let max = Hex::new((q + width - 1) as i32, (r + height - 1) as i32);
        let min = Hex::new(q as i32, r as i32);
        let bounds = if len == 0 { Bounds::EMPTY } else { Bounds::new(min, max) };
        let kind = if let Form::Rectangle { kind, .. } = form { kind } else { OffsetKind::OddQ };
        Ok(Self { form, wrap: Wrap::None, kind, bounds, len: len as u32 })
    }

    /// The number of cells.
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

    /// The index of `hex`, below [`Region::len`], if it is one of the cells. Nothing is wrapped.
    ///
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 2);
    /// let (mut gold, mine) = ([0; MAP.len()], MAP.index_of(Hex::new(1, 1)).unwrap());
    /// gold[mine] = 50;
    /// assert_eq!(MAP.hex_at(mine), Some(Hex::new(1, 1)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn index_of(&self, hex: Hex) -> Option<usize> {
        let Some((across, along)) = self.bounds.locate(hex) else { return None };
        let index = match self.form {
            Form::Parallelogram { height, .. } => across * height + along,
            Form::Rectangle { min, width, height, .. } => {
                let offset = hex.to_offset(self.kind);
                let column = offset.column.wrapping_sub(min.column) as u32;
                let row = offset.row.wrapping_sub(min.row) as u32;
                if column >= width || row >= height {
                    return None;
                }
                row * width + column
            }
            Form::Hexagon { radius, .. } => {
                if across + along < radius || across + along > 3 * radius {
                    return None;
                }
                // The far half is the near half, turned half way round and counted backward.
                if across <= radius {
                    half_hexagon_index(radius, across, along)
                } else {
                    self.len
                        - 1
                        - half_hexagon_index(radius, 2 * radius - across, 2 * radius - along)
                }
            }
            Form::Triangle { side, .. } => {
                if across + along >= side {
                    return None;
                }
                self.len - triangular((side - across) as u64) as u32 + along
            }
        };
        Some(index as usize)
    }

    /// The cell with this index, if it is below [`Region::len`].
    #[inline]
    #[must_use]
    pub const fn hex_at(&self, index: usize) -> Option<Hex> {
        if index >= self.len() {
            return None;
        }
        let index = index as u32;
        let from_end = self.len - 1 - index;
        let (across, along) = match self.form {
            Form::Parallelogram { height, .. } => (index / height, index % height),
            Form::Rectangle { kind, min, width, .. } => {
                let (column, row) = ((index % width) as i32, (index / width) as i32);
                return Some(Offset::new(min.column + column, min.row + row).to_hex(kind));
            }
            Form::Hexagon { radius, .. } if index <= from_end => half_hexagon_cell(radius, index),
            Form::Hexagon { radius, .. } => {
                let (across, along) = half_hexagon_cell(radius, from_end);
                (2 * radius - across, 2 * radius - along)
            }
            Form::Triangle { side, .. } => {
                let (line, place) = triangular_root(from_end as u64);
                (side - 1 - line, line - place)
            }
        };
        Some(self.bounds.min().plus(Hex::new(across as i32, along as i32)))
    }

    /// The values of `r` that it holds at this `q`. Empty beside the region.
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

    /// Its cells, by index.
    ///
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// assert_eq!(Region::hexagon(Hex::ZERO, 2).iter().filter(|cell| cell.q == 0).count(), 5);
    /// ```
    pub const fn iter(&self) -> RegionCells {
        RegionCells { region: *self, indices: 0..self.len() }
    }
}

const fn or_panic(region: Result<Region, RegionError>) -> Region {
    match region {
        Ok(region) => region,
        Err(error) => panic!("{}", error.message()),
    }
}

/// `1 + 2 + … + n`, for `n` below 2³².
const fn triangular(n: u64) -> u64 {
    n * (n + 1) / 2
}

/// The line and place of `index` in a triangle whose line `n` has `n + 1` places.
const fn triangular_root(index: u64) -> (u32, u32) {
    let line = (8 * index + 1).isqrt().div_ceil(2) - 1;
    (line as u32, (index - triangular(line)) as u32)
}

// The first half of a hexagon is such a triangle without its first `radius` lines.
const fn half_hexagon_index(radius: u32, across: u32, along: u32) -> u32 {
    let before = triangular((radius + across) as u64) - triangular(radius as u64);
    before as u32 + (along + across - radius)
}

const fn half_hexagon_cell(radius: u32, index: u32) -> (u32, u32) {
    let (line, place) = triangular_root(index as u64 + triangular(radius as u64));
    (line - radius, place + 2 * radius - line)
}

impl IntoIterator for Region {
    type Item = Hex;
    type IntoIter = RegionCells;
    fn into_iter(self) -> RegionCells {
        self.iter()
    }
}

impl IntoIterator for &Region {
    type Item = Hex;
    type IntoIter = RegionCells;
    fn into_iter(self) -> RegionCells {
        self.iter()
    }
}

/// The cells of a [`Region`], by index.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct RegionCells {
    region: Region,
    indices: Range<usize>,
}

impl Iterator for RegionCells {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        self.region.hex_at(self.indices.next()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl DoubleEndedIterator for RegionCells {
    fn next_back(&mut self) -> Option<Hex> {
        self.region.hex_at(self.indices.next_back()?)
    }
}

impl ExactSizeIterator for RegionCells {}
impl FusedIterator for RegionCells {}

/// Why a [`Region`] could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum RegionError {
    /// It would have 2³² − 1 cells or more.
    TooManyCells,
    /// A cell would lie beyond [`Hex::LIMIT`].
    OutOfRange,
    /// Its opposite sides do not fit together.
    CannotWrap,
}

impl RegionError {
    /// A constant, so that a region in a `const` can fail to compile with it.
    const fn message(self) -> &'static str {
        match self {
            Self::TooManyCells => "a region must have fewer than 2^32 - 1 cells",
            Self::OutOfRange => "a region must lie within 2^29 of cell (0, 0) in q and r",
            Self::CannotWrap => {
                "this region cannot wrap so: a triangle never does, a hexagon only on all sides, \
                 and a rectangle needs an even number of its staggered lines"
            }
        }
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "Region")]
struct Stored {
    shape: Form,
    wrap: Wrap,
}

#[cfg(feature = "serde")]
impl From<Region> for Stored {
    fn from(region: Region) -> Self {
        Self { shape: region.form, wrap: region.wrap }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<Stored> for Region {
    type Error = RegionError;
    fn try_from(stored: Stored) -> Result<Self, RegionError> {
        Self::of(stored.shape)?.with_wrap(stored.wrap)
    }
}

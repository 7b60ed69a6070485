//! Making a region of each shape.

use super::index::triangular;
use super::{Form, Region, RegionError, Wrap};
use crate::{Bounds, Hex, Offset, OffsetKind};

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
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// assert!(Region::try_parallelogram(Hex::ZERO, u32::MAX, u32::MAX).is_err());
    /// ```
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
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// assert!(Region::try_hexagon(Hex::ZERO, 100).is_ok() && Region::try_hexagon(Hex::ZERO, u32::MAX).is_err());
    /// ```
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

    /// All the cells of `bounds`, or none if they are too many.
    pub(crate) fn filling(bounds: Bounds) -> Self {
        Self::try_parallelogram(bounds.min(), bounds.width(), bounds.height())
            .unwrap_or(const { Self::triangle(Hex::ZERO, 0) })
    }

    pub(super) const fn of(form: Form) -> Result<Self, RegionError> {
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
}

const fn or_panic(region: Result<Region, RegionError>) -> Region {
    match region {
        Ok(region) => region,
        Err(error) => panic!("{}", error.message()),
    }
}

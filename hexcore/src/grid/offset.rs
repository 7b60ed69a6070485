use super::Hex;

/// Which lines of an offset grid are shifted half a cell toward higher coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum OffsetKind {
    /// Flat-top cells, odd columns shifted.
    OddQ,
    /// Flat-top cells, even columns shifted.
    EvenQ,
    /// Pointy-top cells, odd rows shifted.
    OddR,
    /// Pointy-top cells, even rows shifted.
    EvenR,
}

impl OffsetKind {
    pub(crate) const fn shifts_columns(self) -> bool {
        matches!(self, Self::OddQ | Self::EvenQ)
    }

    pub(crate) const fn is_even(self) -> bool {
        matches!(self, Self::EvenQ | Self::EvenR)
    }

    /// `⌊line / 2⌋`, or `⌈line / 2⌉` for the even kinds.
    #[inline]
    const fn shear(self, line: i32) -> i32 {
        (line >> 1) + (line & self.is_even() as i32)
    }
}

/// A cell as a column and a row of a rectangular map.
///
/// ```
/// use hexcore::{Hex, Offset, OffsetKind};
///
/// assert_eq!(Hex::new(0, -1).to_offset(OffsetKind::OddR), Offset::new(-1, -1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Offset {
    /// The column.
    pub column: i32,
    /// The row.
    pub row: i32,
}

impl Offset {
    /// The cell at `column`, `row`.
    ///
    /// ```
    /// use hexcore::{Hex, Offset, OffsetKind};
    ///
    /// let (column, row) = (2, 3);
    /// assert_eq!(Offset::new(column, row).to_hex(OffsetKind::OddR), Hex::new(1, 3));
    /// ```
    #[inline]
    #[must_use]
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    /// The same cell in axial coordinates.
    ///
    /// ```
    /// use hexcore::{Hex, Offset, OffsetKind};
    ///
    /// assert_eq!(Offset::new(3, 4).to_hex(OffsetKind::OddR), Hex::new(1, 4));
    /// ```
    #[doc(alias = "offset_to_axial", alias = "from_offset")]
    #[inline]
    #[must_use]
    pub const fn to_hex(self, kind: OffsetKind) -> Hex {
        if kind.shifts_columns() {
            Hex::new(self.column, self.row.wrapping_sub(kind.shear(self.column)))
        } else {
            Hex::new(self.column.wrapping_sub(kind.shear(self.row)), self.row)
        }
    }
}

impl Hex {
    /// The same cell in offset coordinates.
    ///
    /// ```
    /// use hexcore::{Hex, Offset, OffsetKind};
    ///
    /// assert_eq!(Hex::new(1, 4).to_offset(OffsetKind::OddR), Offset::new(3, 4));
    /// ```
    #[doc(alias = "axial_to_offset")]
    #[inline]
    #[must_use]
    pub const fn to_offset(self, kind: OffsetKind) -> Offset {
        if kind.shifts_columns() {
            Offset::new(self.q, self.r.wrapping_add(kind.shear(self.q)))
        } else {
            Offset::new(self.q.wrapping_add(kind.shear(self.r)), self.r)
        }
    }
}

use super::Hex;

/// Which coordinate of a doubled grid counts half cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum DoubledKind {
    /// Pointy-top cells: columns step by two.
    Width,
    /// Flat-top cells: rows step by two.
    Height,
}

/// A cell in doubled coordinates, where `column + row` is even.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Doubled {
    /// The column.
    pub column: i32,
    /// The row.
    pub row: i32,
}

impl Doubled {
    /// The place at `column`, `row`.
    #[must_use]
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    /// The same cell in axial coordinates. A place with an odd `column + row` is no cell.
    ///
    /// ```
    /// use hexcore::{Doubled, DoubledKind, Hex};
    ///
    /// assert_eq!(Doubled::new(-3, 1).to_hex(DoubledKind::Width), Some(Hex::new(-2, 1)));
    /// assert_eq!(Doubled::new(-3, 0).to_hex(DoubledKind::Width), None);
    /// ```
    #[must_use]
    pub const fn to_hex(self, kind: DoubledKind) -> Option<Hex> {
        if (self.column ^ self.row) & 1 != 0 {
            return None;
        }
        let half_difference = (self.column >> 1) - (self.row >> 1);
        Some(match kind {
            DoubledKind::Width => Hex::new(half_difference, self.row),
            DoubledKind::Height => Hex::new(self.column, -half_difference),
        })
    }
}

impl Hex {
    /// The same cell in doubled coordinates.
    ///
    /// ```
    /// use hexcore::{Doubled, DoubledKind, Hex};
    ///
    /// let kind = DoubledKind::Width;
    /// assert_eq!(Hex::new(2, 1).to_doubled(kind), Doubled::new(5, 1));
    /// ```
    #[must_use]
    pub const fn to_doubled(self, kind: DoubledKind) -> Doubled {
        match kind {
            DoubledKind::Width => Doubled::new(self.q.wrapping_sub(self.s()), self.r),
            DoubledKind::Height => Doubled::new(self.q, self.r.wrapping_sub(self.s())),
        }
    }
}

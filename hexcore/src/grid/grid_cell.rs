use core::fmt;

use super::Hex;

/// A cell of either grid: axial `q`, `r` on hexagons, and column, row on squares.
///
/// The serde form is `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GridCell {
    /// `q`, or the column.
    pub x: i32,
    /// `r`, or the row.
    pub y: i32,
}

impl GridCell {
    /// The cell at `x`, `y`.
    #[inline]
    #[must_use]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for GridCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Hex::from(*self).fmt(f)
    }
}

impl From<Hex> for GridCell {
    #[inline]
    fn from(hex: Hex) -> Self {
        Self::new(hex.q, hex.r)
    }
}

impl From<GridCell> for Hex {
    #[inline]
    fn from(cell: GridCell) -> Self {
        Self::new(cell.x, cell.y)
    }
}

impl From<(i32, i32)> for GridCell {
    #[inline]
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

impl From<[i32; 2]> for GridCell {
    #[inline]
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

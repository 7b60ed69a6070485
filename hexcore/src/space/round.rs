//! From a point of the corner lattice to its cell, without a branch.
//!
//! ```text
//!      :   ____:     Flat-top. A strip runs from just left of one column's centers to just left of the
//!      :__/    :     next's, so the only border across it is the zigzag on the left of its own column.
//!      :  \____:     The sides of a strip lie in the flat part of the cells, and a point that is
//!      :__/    :     given to the wrong strip still gets the right cell. The same goes for the row, so
//!      :  \____:     both are rounded by adding a constant. Two comparisons then decide every tie.
//! ```

use super::{Orientation, Point, Scalar};
use crate::Hex;

/// The cell at a lattice point, and whether it is in range. A tie goes to the greater cell.
#[inline(always)]
pub(crate) fn round<T: Scalar>(orientation: Orientation, lattice: Point<T>) -> (Hex, bool) {
    let (hex, is_counted) = round_any(orientation, lattice);
    let fits = |whole: i32| whole.wrapping_add(T::RANGE) as u32 <= 2 * T::RANGE as u32;
    (hex, fits(hex.q) & fits(hex.r) & is_counted)
}

/// [`round`] without the range check: the cell, and whether its numbers have not wrapped around.
#[inline(always)]
pub(super) fn round_any<T: Scalar>(orientation: Orientation, lattice: Point<T>) -> (Hex, bool) {
    let (along, across) = match orientation {
        Orientation::Flat => (lattice.x, lattice.y),
        Orientation::Pointy => (lattice.y, lattice.x),
    };
    let (two, even_magic) = (T::from_i32(2), T::MAGIC + T::MAGIC);

    // `depth` is how far the point lies past the tips of the column, and `rise` how far above a center.
    let from_tips = along + two;
    let column_sum = from_tips * T::THIRD + T::MAGIC;
    let column = column_sum - T::MAGIC;
    let depth = from_tips - column * T::from_i32(3);
    let height = across - column;
    let row_sum = height + even_magic;
    let rise = height - (row_sum - even_magic);

    // Pointy-top, the column is `r`. Then the greater cell at the upper slant is the one before it.
    let wins_tie = (orientation == Orientation::Pointy) & (depth == rise) & (rise < T::ONE);
    let is_before = (depth < rise.abs()) | wins_tie;
    let is_above = (rise >= T::ONE) | is_before & (rise >= T::ZERO);
    let column = column_sum.steps_from(T::MAGIC).wrapping_sub(is_before.into());
    let row = row_sum.steps_from(even_magic).wrapping_add(is_above.into());

    let hex = match orientation {
        Orientation::Flat => Hex::new(column, row),
        Orientation::Pointy => Hex::new(row, column),
    };
    (hex, column_sum.has_few_steps(T::MAGIC) & row_sum.has_few_steps(even_magic))
}

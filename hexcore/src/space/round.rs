//! From a point of the corner lattice to its cell, without a branch.
//!
//! ```text
//!      :   ____:     Flat-top. A strip runs from just left of one column's centers to just left of the
//!      :__/    :     next's, so the only border across it is the zigzag on the left of its own column.
//!      :  \____:     The sides of a strip lie in the flat part of the cells, and a point that is
//!      :__/    :     given to the wrong strip still gets the right cell. The same goes for the row, so
//!      :  \____:     both are rounded by adding a constant. Two comparisons then decide every tie.
//! ```

use super::scalar::floor;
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
    // This is both what the column gains, and the least rise that is in the row above.
    let is_own = if is_before { T::ZERO } else { T::ONE };
    let is_above = rise >= is_own;
    let column = (column_sum + is_own).steps_from(T::MAGIC + T::ONE);
    let row = row_sum.steps_from(even_magic).wrapping_add(is_above.into());

    let hex = match orientation {
        Orientation::Flat => Hex::new(column, row),
        Orientation::Pointy => Hex::new(row, column),
    };
    (hex, column_sum.has_few_steps(T::MAGIC) & row_sum.has_few_steps(even_magic))
}

/// [`round`] for cells whose tips lie `jut` beyond their sides. A strip runs from one column's centers to the next's.
#[inline(never)]
pub(crate) fn round_irregular<T: Scalar>(
    orientation: Orientation,
    jut: T,
    lattice: Point<T>,
) -> (Hex, bool) {
    let Point { x: along, y: across } = orientation.upright(lattice);
    let (half_strip, most) = (T::from_f32(1.5), T::from_i32(T::RANGE) * T::from_f32(3.5));
    if !(along.abs() <= most && across.abs() <= most) {
        return (Hex::ZERO, false);
    }
    let mut column = floor(along * T::THIRD) + 1;
    let mut depth = along - T::from_i32(column) * T::from_i32(3) + half_strip;
    // On a column's center line, a diamond's corner belongs to the next column too, and rounding may have missed that.
    if depth >= half_strip {
        (column, depth) = (column + 1, depth - T::from_i32(3));
    } else if depth < -half_strip {
        (column, depth) = (column - 1, depth + T::from_i32(3));
    }
    let height = across - T::from_i32(column);
    let row = floor(height * T::HALF + T::HALF);
    let rise = height - T::from_i32(row) * T::from_i32(2);

    let border = jut * (rise.abs() - T::HALF);
    let wins_tie = orientation == Orientation::Pointy && depth == border && rise >= T::ZERO;
    let is_before = depth < border || wins_tie;
    let (column, row) =
        (column - i32::from(is_before), row + i32::from(is_before && rise >= T::ZERO));
    let hex = if orientation == Orientation::Flat {
        Hex::new(column, row)
    } else {
        Hex::new(row, column)
    };
    (hex, column.abs() <= T::RANGE && row.abs() <= T::RANGE)
}

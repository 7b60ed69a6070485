//! Finds how far a segment is clear, by reading the cells that it comes near a column at a time.
//!
//! A walk has to guess at each cell which edge comes next. This has no such branch. In fractions of `q` and `r`, a cell's corners
//! are `±(2, −1) / 3`, `±(1, 1) / 3` and `±(1, −2) / 3` from its center. So a line with the slope `m` meets the cells of a column
//! whose `r` is within `max(|1 + 2m|, |1 − m|, |2 + m|) / 3` of its own there.

use super::ray::Ray;
use crate::space::Scalar;
use crate::space::scalar::nearest;
use crate::{Hex, Point, Walls};

impl<T: Scalar, W: Walls + ?Sized> Ray<'_, T, W> {
    /// A vector on the lattice as fractions of `q` and `r`.
    #[inline]
    pub(super) fn in_cells(&self, lattice: Point<T>) -> Point<T> {
        let [a, b, c] = self.layout.edge_axes(lattice);
        Point::new(a + c, b - c) * T::THIRD
    }

    /// Looks at the part from the fraction `t` to `end`, which spans at most 60 cells along `q` and `r`. If it comes near a wall, this is
    /// a fraction shortly before that, or `t`.
    #[inline(always)]
    pub(super) fn scan(&self, t: T, end: T) -> Option<T> {
        let way = self.in_cells(self.delta);
        let (longer, from) = (way.magnitude(), self.in_cells(self.start + self.delta * t));
        let to = from + way * (end - t);

        // A line along a column is tilted a little, which the margin covers.
        let speed = way.x.abs().greater(longer * T::from_f32(1.0 / 8192.0)).greater(T::EPSILON);
        let (pace, sign) = (T::ONE / speed, if way.x < T::ZERO { -T::ONE } else { T::ONE });
        let slope = way.y * pace * sign;
        let tolerance = self.layout.tolerance(self.start.magnitude() + self.delta.magnitude());
        let margin = T::from_f32(1.0 / 64.0) + tolerance * T::from_i32(8);
        let corners = (T::ONE + slope + slope)
            .abs()
            .greater((T::ONE - slope).abs())
            .greater((T::ONE + T::ONE + slope).abs());
        // The whole numbers between two ends are those nearest to the ends moved half a step inward.
        let reach = corners * T::THIRD + margin * (T::ONE + slope.abs()) - T::HALF;
        let radius = T::THIRD + T::THIRD + margin;
        let (low, high) =
            (from.y.lesser(to.y) - (radius - T::HALF), from.y.greater(to.y) + (radius - T::HALF));

        // Columns are counted the way that the segment goes.
        let (first, last) = (
            nearest(from.x * sign - (radius - T::HALF)),
            nearest(to.x * sign + (radius - T::HALF)),
        );
        let (origin, step) = (self.layout.origin_cell(), if way.x < T::ZERO { -1 } else { 1 });
        for column in first..last + 1 {
            let ahead = T::from_i32(column) - from.x * sign;
            let middle = from.y + ahead * (way.y * pace);
            let (r, last_r) = (
                nearest((middle - reach).greater(low).lesser(high)),
                nearest((middle + reach).lesser(high).greater(low)),
            );
            let start = origin + Hex::new(column * step, r);
            if self.walls.solid_bits(start, (last_r - r + 1).max(1) as u32) != 0 {
                return Some((t + (ahead - radius) * pace).greater(t).lesser(end));
            }
        }
        None
    }
}

//! The cells whose bounding boxes a box overlaps.

use super::layout::fine;
use super::{IntAabb, IntLayout, IntPoint};
use crate::{Bounds, Hex};

/// The first and last upright column, line and row of those cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cover {
    pub(super) columns: [i32; 2],
    pub(super) lines: [i32; 2],
    rows: [i32; 2],
}

/// A cell, with its upright column and line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Covered {
    pub(super) hex: Hex,
    column: i32,
    line: i32,
}

impl Covered {
    pub(super) const fn of(layout: &IntLayout, hex: Hex) -> Self {
        let IntPoint { x: column, y: row } = layout.column_and_row(hex);
        Self { hex, column, line: column + 2 * row }
    }

    /// An upright box, from this cell's center and in fine units. The cell must be near the range.
    #[inline]
    pub(super) fn local(self, layout: &IntLayout, upright: IntAabb) -> IntAabb {
        let center =
            IntPoint::new(3 * self.column * layout.columns.size, self.line * layout.rows.size);
        let from_center = |point| fine(point).zip(center, i32::wrapping_sub);
        IntAabb::new(from_center(upright.min), from_center(upright.max))
    }
}

impl Cover {
    /// It also holds the cells that just touch the top of the upright box, so that a box in a seam has one.
    #[inline]
    pub(super) fn new(layout: &IntLayout, IntAabb { min, max }: IntAabb) -> Self {
        let (width, height) = (layout.columns.size, layout.rows.size);
        let ((left, x0), (right, x1)) =
            (layout.columns.divide(min.x), layout.columns.divide(max.x));
        let line = |y: i32| {
            let (row, rest) = layout.rows.divide(y);
            2 * row + i32::from(2 * rest >= height)
        };
        Self {
            columns: [left + i32::from(3 * x0 >= 2 * width), right + i32::from(3 * x1 > width)],
            lines: [line(min.y), line(max.y) + 1],
            rows: [i32::MIN, i32::MAX],
        }
    }

    #[inline]
    pub(super) const fn is_large(&self) -> bool {
        self.columns[1] - self.columns[0] > 8 || self.lines[1].abs_diff(self.lines[0]) > 16
    }

    /// The same cover without the cells that are outside `bounds`.
    #[inline]
    pub(super) fn within(mut self, layout: &IntLayout, bounds: Bounds) -> Self {
        let (min, max) = (layout.column_and_row(bounds.min()), layout.column_and_row(bounds.max()));
        self.rows = [min.y, max.y];
        // Line `l` meets row `k` in column `l − 2k`, and row `k` meets column `c` on line `c + 2k`.
        let sum = |a: i32, twice: i32| a.saturating_add(twice).saturating_add(twice);
        self.columns = [
            self.columns[0].max(min.x).max(sum(self.lines[0], -max.y)),
            self.columns[1].min(max.x).min(sum(self.lines[1], -min.y)),
        ];
        self.lines = [
            self.lines[0].max(sum(self.columns[0], min.y)),
            self.lines[1].min(sum(self.columns[1], max.y)),
        ];
        self
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.columns[0] > self.columns[1] || self.lines[0] > self.lines[1]
    }

    /// The first cell for which `test` holds.
    #[inline]
    pub(super) fn find(
        &self,
        layout: &IntLayout,
        mut test: impl FnMut(Covered) -> bool,
    ) -> Option<Covered> {
        let mut column = self.columns[0];
        while column <= self.columns[1] {
            let mut row = self.rows[0].max((self.lines[0] - column + 1) >> 1);
            let last = self.rows[1].min((self.lines[1] - column) >> 1);
            while row <= last {
                let cell =
                    Covered { hex: layout.cell(column, row), column, line: column + 2 * row };
                if test(cell) {
                    return Some(cell);
                }
                row += 1;
            }
            column += 1;
        }
        None
    }
}

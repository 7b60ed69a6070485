//! The cells whose bounding boxes a box overlaps.

use super::{IntAabb, IntLayout, IntPoint};
use crate::walls::past_clear;
use crate::{Bounds, Hex, Walls};

/// The first and last upright column, line and row of those cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cover {
    pub(super) columns: [i32; 2],
    pub(super) lines: [i32; 2],
    pub(super) rows: [i32; 2],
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
        let center = IntPoint::new(
            layout.fineness * self.column * layout.columns.size,
            self.line * layout.rows.size,
        );
        let from_center = |point| layout.fine(point).zip(center, i32::wrapping_sub);
        IntAabb::new(from_center(upright.min), from_center(upright.max))
    }
}

impl Cover {
    /// It also holds the cells that just touch the top of the upright box, so that a box in a joint has one.
    #[inline(always)]
    pub(super) fn new(layout: &IntLayout, IntAabb { min, max }: IntAabb) -> Self {
        let height = layout.rows.size;
        let ((left, x0), (right, x1)) =
            (layout.columns.divide(min.x), layout.columns.divide(max.x));
        let line = |y: i32| {
            let (row, rest) = layout.rows.divide(y);
            2 * row + i32::from(2 * rest >= height)
        };
        let first = left + i32::from(layout.fineness * x0 >= layout.tip);
        let last = right + i32::from(layout.fineness * x1 > layout.shoulder);
        Self {
            // A box between two columns of bricks gets the left one.
            columns: [first.min(last), last],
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

    /// [`Cover::find`] on a cover that is within the walls' bounds. It skips what they know to be clear.
    pub(super) fn find_in_huge(
        mut self,
        layout: &IntLayout,
        walls: &(impl Walls + ?Sized),
        mut test: impl FnMut(Covered) -> bool,
    ) -> Option<Covered> {
        let area = |columns: [i32; 2], rows: [i32; 2]| {
            Bounds::new(layout.cell(columns[0], rows[0]), layout.cell(columns[1], rows[1]))
        };
        while !self.is_empty() {
            let [first, last] = self.columns;
            let column = past_clear(walls, first..last + 1, |from, to| area([from, to], self.rows))
                .min(last);
            let mut row = self.rows[0].max((self.lines[0] - column + 1) >> 1);
            let end = self.rows[1].min((self.lines[1] - column) >> 1) + 1;
            while row < end {
                row = past_clear(walls, row..end, |from, to| area([column; 2], [from, to]));
                let part =
                    Self { columns: [column; 2], rows: [row, end.min(row + 64) - 1], ..self };
                if let Some(found) = part.find(layout, &mut test) {
                    return Some(found);
                }
                row += 64;
            }
            self.columns[0] = column + 1;
        }
        None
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

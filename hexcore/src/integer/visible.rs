//! The cells on a screen.

use core::iter::FusedIterator;

use super::cover::Cover;
use super::{IntAabb, IntLayout, IntPoint};
use crate::walls::Follow;
use crate::{Hex, Orientation, Region, Wrap, YAxis};

impl IntLayout {
    /// The cells of `region` whose bounding boxes overlap `view`, each with its center on the screen.
    ///
    /// That is counted from the view's top left corner, with y down. The cells come line by line from the top, so that
    /// a tall sprite hides those behind it. An invalid view, or one without area, has none. On a small chip,
    /// `for_each` is faster than a `for` loop.
    ///
    /// If the region wraps, a cell comes once for each of its copies in view, by its name on the region.
    ///
    /// ```
    /// use hexcore::integer::{IntAabb, IntLayout, IntPoint};
    /// use hexcore::{Hex, Region, YAxis};
    ///
    /// const PIXELS: IntLayout = IntLayout::flat(12, 14).with_y_axis(YAxis::Down);
    /// let mut cells = PIXELS.visible_cells(Region::hexagon(Hex::ZERO, 1), IntAabb::new([-64, -32], [64, 32]));
    /// assert_eq!(cells.next(), Some((Hex::new(0, -1), IntPoint::new(64, 18))));
    /// assert_eq!(cells.count(), 6);
    /// ```
    #[inline]
    pub fn visible_cells(&self, region: Region, view: IntAabb) -> IntVisibleCells {
        let is_flat = self.orientation() == Orientation::Flat;
        let bounds =
            Follow::Shape.bounds(&region, || self.world_to_hex(view.center()).unwrap_or_default());
        let (mut places, mut lines) = ([1, 0], [1, 0]);
        if view.is_valid() && view.min.x < view.max.x && view.min.y < view.max.y {
            let upright = self.upright_box(view);
            let mut cover = Cover::new(self, upright);
            // The last line may only touch the view.
            cover.lines[1] -= i32::from((cover.lines[1] - 1) * self.rows.size == 2 * upright.max.y);
            let cover = cover.within(self, bounds);
            if !cover.is_empty() {
                (places, lines) = if is_flat {
                    (cover.columns, cover.lines)
                } else {
                    (cover.lines, cover.columns)
                };
            }
        }
        let [first, last] = [bounds.min(), bounds.max()].map(|hex| hex - self.origin_cell());
        let corner = IntPoint::new(
            view.min.x,
            if self.y_axis() == YAxis::Up { view.max.y } else { view.min.y },
        );
        IntVisibleCells {
            region,
            names_copies: false,
            is_flat,
            y_axis: self.y_axis(),
            origin_cell: self.origin_cell(),
            places,
            lines,
            rows: if is_flat { [-last.r, -first.r] } else { [first.q, last.q] },
            spacing: self.spacing(),
            origin: self.origin() - corner,
            left: 0,
            cell: Hex::ZERO,
            center: IntPoint::ZERO,
        }
    }
}

/// Cells and their centers on the screen, from the top; see [`IntLayout::visible_cells`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct IntVisibleCells {
    region: Region,
    names_copies: bool,
    is_flat: bool,
    y_axis: YAxis,
    origin_cell: Hex,
    /// The first and last place along x, and line along y. Every second place of a line is a cell.
    places: [i32; 2],
    lines: [i32; 2],
    /// Half of how far the region's places can lie from their line's number.
    rows: [i32; 2],
    spacing: IntPoint,
    /// From the view's corner.
    origin: IntPoint,
    /// How many cells of this line are left, and the next of them.
    left: u32,
    cell: Hex,
    center: IntPoint,
}

impl IntVisibleCells {
    /// Beyond a seam, gives each copy of a cell under its own name, not that of the cell on the map.
    ///
    /// ```
    /// use hexcore::integer::{IntAabb, IntLayout};
    /// use hexcore::{Hex, Region, Wrap};
    ///
    /// let map = Region::parallelogram(Hex::ZERO, 2, 2).with_wrap(Wrap::Both)?;
    /// let cells = IntLayout::flat(12, 14).visible_cells(map, IntAabb::new([0, 0], [96, 64]));
    /// assert!(cells.copies().any(|(cell, _)| !map.contains(cell)));
    /// # Ok::<(), hexcore::RegionError>(())
    /// ```
    #[inline]
    pub const fn copies(mut self) -> Self {
        self.names_copies = true;
        self
    }

    /// Whether every cell that the lines were cut to is one of the region's own, as in a parallelogram that does not wrap.
    #[inline]
    fn is_full(&self) -> bool {
        self.region.is_parallelogram() && self.region.wrapping() == Wrap::None
    }

    /// The name to give a cell, unless it is off the region.
    #[inline]
    fn name(&self, cell: Hex) -> Option<Hex> {
        // Lending a copy lets the iterator stay in registers.
        let region = self.region;
        region.wrap(cell).map(|own| if self.names_copies { cell } else { own })
    }

    /// From a cell to the next in its line, and how far right that is.
    #[inline]
    fn step(&self) -> (Hex, i32) {
        if self.is_flat {
            (Hex::new(2, -1), 2 * self.spacing.x)
        } else {
            (Hex::new(1, 0), self.spacing.x)
        }
    }

    #[inline]
    fn next_line(&mut self) -> Option<()> {
        let [low, high] = self.lines;
        if low > high {
            return None;
        }
        let is_up = self.y_axis == YAxis::Up;
        let line = if is_up { high } else { low };
        self.lines = if is_up { [low, high - 1] } else { [low + 1, high] };

        let first = self.rows[0].max((self.places[0] - line + 1) >> 1);
        let last = self.rows[1].min((self.places[1] - line) >> 1);
        if first <= last {
            let place = line + 2 * first;
            let (x, y) = (place * self.spacing.x, line * self.spacing.y);
            let (step, center) = if self.is_flat {
                (Hex::new(place, -first), IntPoint::new(x, y >> 1))
            } else {
                (Hex::new(first, line), IntPoint::new(x >> 1, y))
            };
            let IntPoint { x, y } = center.plus(self.origin);
            (self.left, self.cell, self.center) = (
                last.abs_diff(first) + 1,
                self.origin_cell + step,
                IntPoint::new(x, if is_up { -y } else { y }),
            );
        }
        Some(())
    }
}

impl Iterator for IntVisibleCells {
    type Item = (Hex, IntPoint);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            while self.left == 0 {
                self.next_line()?;
            }
            let (cell, center) = (self.cell, self.center);
            self.left -= 1;
            let (step, pitch) = self.step();
            (self.cell, self.center.x) = (cell + step, center.x + pitch);
            if let Some(cell) = if self.is_full() { Some(cell) } else { self.name(cell) } {
                return Some((cell, center));
            }
        }
    }

    /// A line is a plain loop here, which is three times as fast on a chip with few registers.
    #[inline]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(mut self, mut sum: B, mut add: F) -> B {
        let ((step, pitch), is_full) = (self.step(), self.is_full());
        loop {
            let (mut cell, mut center) = (self.cell, self.center);
            for _ in 0..core::mem::take(&mut self.left) {
                if let Some(cell) = if is_full { Some(cell) } else { self.name(cell) } {
                    sum = add(sum, (cell, center));
                }
                (cell, center.x) = (cell + step, center.x + pitch);
            }
            if self.next_line().is_none() {
                return sum;
            }
        }
    }
}

impl FusedIterator for IntVisibleCells {}

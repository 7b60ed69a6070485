//! From a cell to its place in an array, and back.

use super::{Form, Region};
use crate::{Hex, Offset};

impl Region {
    /// The index of `hex`, below [`Region::len`], if it is one of the cells. Nothing is wrapped.
    ///
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 2);
    /// let (mut gold, mine) = ([0; MAP.len()], MAP.index_of(Hex::new(1, 1)).unwrap());
    /// gold[mine] = 50;
    /// assert_eq!(MAP.hex_at(mine), Some(Hex::new(1, 1)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn index_of(&self, hex: Hex) -> Option<usize> {
        let Some((across, along)) = self.bounds.locate(hex) else { return None };
        let index = match self.form {
            Form::Parallelogram { height, .. } => across * height + along,
            Form::Rectangle { min, width, height, .. } => {
                let offset = hex.to_offset(self.kind);
                let column = offset.column.wrapping_sub(min.column) as u32;
                let row = offset.row.wrapping_sub(min.row) as u32;
                if column >= width || row >= height {
                    return None;
                }
                row * width + column
            }
            Form::Hexagon { radius, .. } => {
                if across + along < radius || across + along > 3 * radius {
                    return None;
                }
                // The far half is the near half, turned half way round and counted backward.
                if across <= radius {
                    half_hexagon_index(radius, across, along)
                } else {
                    self.len
                        - 1
                        - half_hexagon_index(radius, 2 * radius - across, 2 * radius - along)
                }
            }
            Form::Triangle { side, .. } => {
                if across + along >= side {
                    return None;
                }
                self.len - triangular((side - across) as u64) as u32 + along
            }
        };
        Some(index as usize)
    }

    /// The index of the first of `len` cells toward greater `r`, and how far apart their indices are. `None` unless they are
    /// all cells of the region, and evenly spaced. With it, a store of your own can read a run of cells at once.
    ///
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// let map = Region::parallelogram(Hex::ZERO, 4, 10);
    /// assert_eq!(map.indices_along(Hex::new(1, 2), 8), Some((12, 1)));
    /// assert_eq!(map.indices_along(Hex::new(1, 2), 9), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn indices_along(&self, first: Hex, len: u32) -> Option<(usize, usize)> {
        let apart = match self.form {
            Form::Rectangle { width, .. } => {
                self.kind.shifts_columns().then_some(width as usize)?
            }
            _ => 1,
        };
        let index = self.index_of(first)?;
        // The cells of a parallelogram's column are told without a second index.
        let last = first + Hex::new(0, len as i32 - 1);
        (if self.is_parallelogram() { self.bounds.contains(last) } else { self.contains(last) })
            .then_some((index, apart))
    }

    /// The cell with this index, if it is below [`Region::len`].
    ///
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// let (map, cell) = (Region::hexagon(Hex::ZERO, 3), Hex::new(1, -2));
    /// assert_eq!(map.hex_at(map.index_of(cell).unwrap()), Some(cell));
    /// assert_eq!(map.hex_at(map.len()), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn hex_at(&self, index: usize) -> Option<Hex> {
        if index >= self.len() {
            return None;
        }
        let index = index as u32;
        let from_end = self.len - 1 - index;
        let (across, along) = match self.form {
            Form::Parallelogram { height, .. } => (index / height, index % height),
            Form::Rectangle { kind, min, width, .. } => {
                let (column, row) = ((index % width) as i32, (index / width) as i32);
                return Some(Offset::new(min.column + column, min.row + row).to_hex(kind));
            }
            Form::Hexagon { radius, .. } if index <= from_end => half_hexagon_cell(radius, index),
            Form::Hexagon { radius, .. } => {
                let (across, along) = half_hexagon_cell(radius, from_end);
                (2 * radius - across, 2 * radius - along)
            }
            Form::Triangle { side, .. } => {
                let (line, place) = triangular_root(from_end as u64);
                (side - 1 - line, line - place)
            }
        };
        Some(self.bounds.min().plus(Hex::new(across as i32, along as i32)))
    }
}

/// `1 + 2 + … + n`, for `n` below 2³².
pub(super) const fn triangular(n: u64) -> u64 {
    n * (n + 1) / 2
}

/// The line and place of `index` in a triangle whose line `n` has `n + 1` places.
const fn triangular_root(index: u64) -> (u32, u32) {
    let line = (8 * index + 1).isqrt().div_ceil(2) - 1;
    (line as u32, (index - triangular(line)) as u32)
}

// The first half of a hexagon is such a triangle without its first `radius` lines.
const fn half_hexagon_index(radius: u32, across: u32, along: u32) -> u32 {
    let before = triangular((radius + across) as u64) - triangular(radius as u64);
    before as u32 + (along + across - radius)
}

const fn half_hexagon_cell(radius: u32, index: u32) -> (u32, u32) {
    let (line, place) = triangular_root(index as u64 + triangular(radius as u64));
    (line - radius, place + 2 * radius - line)
}

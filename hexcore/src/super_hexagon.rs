//! Super hexagons: a center and its six neighbors, all in one set of cells.

use core::iter::FusedIterator;

use crate::{BitPlane, Hex};

/// Whether `center` and its six neighbors are all in a set, which `contains` describes.
///
/// ```
/// use hexcore::{Hex, is_super_hexagon_center};
///
/// let is_locked = |cell: Hex| cell.q <= 1;
/// assert!(is_super_hexagon_center(Hex::ZERO, is_locked) && !is_super_hexagon_center(Hex::new(1, 0), is_locked));
/// ```
#[inline]
#[must_use]
pub fn is_super_hexagon_center(center: Hex, contains: impl Fn(Hex) -> bool) -> bool {
    contains(center) && center.neighbors().into_iter().all(contains)
}

/// The centers of all super hexagons among a plane's set bits, in `(q, r)` order, found 64 at a time.
///
/// Cells outside the plane are never part of one.
///
/// ```
/// use hexcore::{BitPlane, Bounds, Hex, find_super_hexagon_formations};
///
/// let locked = BitPlane::from_words(Bounds::new(Hex::ZERO, Hex::new(2, 2)), &[0b110, 0b111, 0b011]);
/// assert!(find_super_hexagon_formations(&locked).eq([Hex::new(1, 1)]));
/// ```
pub fn find_super_hexagon_formations<S: AsRef<[u64]>>(cells: &BitPlane<S>) -> SuperHexagons<'_> {
    let stride = cells.bounds().height().div_ceil(64) as usize;
    let start = cells.bounds().min();
    SuperHexagons {
        words: cells.words(),
        stride,
        least_r: start.r,
        row: stride,
        start,
        centers: 0,
        column: 0,
    }
}

/// The centers of the super hexagons that hold one of the `changed` cells. The cost follows their number.
///
/// A center that is near several changed cells comes once for each.
pub fn super_hexagons_near(
    changed: impl IntoIterator<Item = Hex>,
    contains: impl Fn(Hex) -> bool,
) -> impl Iterator<Item = Hex> {
    changed
        .into_iter()
        .flat_map(|cell| cell.range(1))
        .filter(move |&center| is_super_hexagon_center(center, &contains))
}

/// The centers of super hexagons; see [`find_super_hexagon_formations`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct SuperHexagons<'a> {
    words: &'a [u64],
    stride: usize,
    least_r: i32,
    /// The column under way, and its next word.
    column: usize,
    row: usize,
    /// The centers left in the last word, and the cell of its lowest bit.
    centers: u64,
    start: Hex,
}

impl SuperHexagons<'_> {
    #[inline]
    fn next_word(&mut self) -> Option<()> {
        loop {
            if self.row == self.stride {
                (self.column, self.row, self.start.q) = (self.column + 1, 0, self.start.q + 1);
            }
            let three = self
                .words
                .get((self.column - 1) * self.stride..(self.column + 2) * self.stride)
                .filter(|three| !three.is_empty())?;
            let (before, rest) = three.split_at(self.stride);
            let (own, after) = rest.split_at(self.stride);
            for row in self.row..self.stride {
                // A center needs `r` in all three columns, `r + 1` in the first two and `r − 1` in the last two.
                let (upper, lower) = (before[row] & own[row], own[row] & after[row]);
                let above = before.get(row + 1).zip(own.get(row + 1)).map_or(0, |(a, b)| a & b);
                let below = row.checked_sub(1).map_or(0, |row| own[row] & after[row]);
                self.centers =
                    upper & lower & (upper >> 1 | above << 63) & (lower << 1 | below >> 63);
                if self.centers != 0 {
                    (self.row, self.start.r) = (row + 1, self.least_r + 64 * row as i32);
                    return Some(());
                }
            }
            self.row = self.stride;
        }
    }
}

impl Iterator for SuperHexagons<'_> {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        if self.centers == 0 {
            self.next_word()?;
        }
        let step = self.centers.trailing_zeros();
        self.centers &= self.centers - 1;
        Some(self.start + Hex::new(0, step as i32))
    }

    fn count(mut self) -> usize {
        let mut count = self.centers.count_ones() as usize;
        while self.next_word().is_some() {
            count += self.centers.count_ones() as usize;
        }
        count
    }
}

impl FusedIterator for SuperHexagons<'_> {}

use core::iter::FusedIterator;
use core::ops::Range;

use super::Region;
use crate::Hex;

impl Region {
    /// Its cells, by index.
    ///
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// assert_eq!(Region::hexagon(Hex::ZERO, 2).iter().filter(|cell| cell.q == 0).count(), 5);
    /// ```
    pub const fn iter(&self) -> RegionCells {
        RegionCells { region: *self, indices: 0..self.len() }
    }
}

impl IntoIterator for Region {
    type Item = Hex;
    type IntoIter = RegionCells;
    fn into_iter(self) -> RegionCells {
        self.iter()
    }
}

impl IntoIterator for &Region {
    type Item = Hex;
    type IntoIter = RegionCells;
    fn into_iter(self) -> RegionCells {
        self.iter()
    }
}

/// The cells of a [`Region`], by index.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct RegionCells {
    region: Region,
    indices: Range<usize>,
}

impl Iterator for RegionCells {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        self.region.hex_at(self.indices.next()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl DoubleEndedIterator for RegionCells {
    fn next_back(&mut self) -> Option<Hex> {
        self.region.hex_at(self.indices.next_back()?)
    }
}

impl ExactSizeIterator for RegionCells {}
impl FusedIterator for RegionCells {}

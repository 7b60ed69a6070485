use core::iter::FusedIterator;

use super::Range;
use crate::Hex;

/// The cells of a round range, in `(q, r)` order; see [`Hex::disk`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Disk {
    cells: Range,
    center: Hex,
    radius: f64,
}

impl Hex {
    /// The cells whose [straight distance](Hex::euclidean_distance) is at most `radius`. If that is negative or NaN, there are none.
    ///
    /// ```
    /// # use hexcore::Hex;
    /// assert_eq!([1.0, 1.8, 2.0].map(|radius| Hex::ZERO.disk(radius).count()), [7, 13, 19]);
    /// ```
    #[doc(alias = "circular_range", alias = "circle")]
    pub fn disk(self, radius: f64) -> Disk {
        // No step gains less than √3/2.
        Disk { cells: self.range((radius * 1.155) as u32), center: self, radius }
    }
}

impl Iterator for Disk {
    type Item = Hex;

    fn next(&mut self) -> Option<Hex> {
        self.cells.find(|&cell| self.center.euclidean_distance(cell) <= self.radius)
    }
}

impl FusedIterator for Disk {}

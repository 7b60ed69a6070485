use core::iter::FusedIterator;
use core::ops::Range;

use super::MAX_RADIUS;
use crate::Hex;

/// The cells of a round range, in `(q, r)` order; see [`Hex::disk`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Disk {
    /// The columns to come, the one under way and the rest of it, all counted from the center.
    columns: Range<i32>,
    q: i32,
    rows: Range<i32>,
    center: Hex,
    radius: f64,
}

impl Hex {
    /// The cells whose [straight distance](Hex::euclidean_distance) is at most `radius`. If that is negative or NaN, there are none.
    /// One above 2²⁹ counts as that.
    ///
    /// ```
    /// # use hexcore::Hex;
    /// assert_eq!([1.0, 1.8, 2.0].map(|radius| Hex::ZERO.disk(radius).count()), [7, 13, 19]);
    /// ```
    #[doc(alias = "circular_range", alias = "circle")]
    pub fn disk(self, radius: f64) -> Disk {
        // No step gains less than √3/2.
        let radius = if radius >= 0.0 { radius.min((MAX_RADIUS / 2).into()) } else { -1.0 };
        let reach = (radius / libm::sqrt(0.75)) as i32 + 1;
        Disk { columns: -reach..reach + 1, q: 0, rows: 0..0, center: self, radius }
    }
}

impl Iterator for Disk {
    type Item = Hex;

    fn next(&mut self) -> Option<Hex> {
        loop {
            let mut steps = self.rows.by_ref().map(|r| Hex::new(self.q, r));
            if let Some(step) =
                steps.find(|&step| Hex::ZERO.euclidean_distance(step) <= self.radius)
            {
                return Some(self.center + step);
            }
            self.q = self.columns.next()?;
            // The margin is for rounding, which is large in the square root of a small difference.
            let q = f64::from(self.q);
            let half = libm::sqrt(
                (self.radius * self.radius - 0.75 * q * q).max(0.0) + self.radius * 1e-6,
            ) as i32
                + 2;
            self.rows = -self.q / 2 - half..-self.q / 2 + half + 1;
        }
    }
}

impl FusedIterator for Disk {}

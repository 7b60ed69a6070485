use super::MAX_RADIUS;
use crate::{Cube, Hex};

/// The cells within a distance of one or more centers, in `(q, r)` order; see [`Hex::range`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Range {
    /// The least and greatest `q`, `r` and `s`.
    low: [i64; 3],
    high: [i64; 3],
    /// The column under way, its next cell and its last one.
    q: i64,
    r: i64,
    last_r: i64,
}

impl Hex {
    /// The cells within `radius` steps, in `(q, r)` order. A radius above 2³⁰ counts as 2³⁰.
    ///
    /// ```
    /// # use hexcore::Hex;
    /// assert_eq!(Hex::ZERO.range(2).count(), 19);
    /// assert_eq!(Hex::ZERO.range(100_000).len(), 30_000_300_001);
    /// ```
    #[inline]
    pub fn range(self, radius: u32) -> Range {
        let radius = i64::from(radius.min(MAX_RADIUS));
        let center = <[i64; 3]>::from(Cube::from(self));
        Range::new(center.map(|part| part - radius), center.map(|part| part + radius))
    }

    /// The center and radius of a smallest range that holds all of `cells`, or `None` if there are none.
    ///
    /// ```
    /// use hexcore::{Hex, Region};
    ///
    /// let cells = Region::parallelogram(Hex::ZERO, 5, 5);
    /// assert_eq!(Hex::enclosing_range(cells).map(|(_center, radius)| radius), Some(4));
    /// ```
    pub fn enclosing_range(cells: impl IntoIterator<Item = Self>) -> Option<(Self, u32)> {
        let parts = cells.into_iter().map(|cell| <[i64; 3]>::from(Cube::from(cell)));
        let (low, high) = parts.map(|part| (part, part)).reduce(|(low, high), (part, _)| {
            (each(low, part, i64::min), each(high, part, i64::max))
        })?;
        // The center must be within the radius of both ends of each axis, and its parts sum to zero.
        let [a, b, c] = each(high, low, |high, low| (high - low + 1) / 2);
        let excess = high.iter().sum::<i64>().max(-low.iter().sum::<i64>());
        let radius = a.max(b).max(c).max((excess + 2) / 3);
        let mut centers = Range::new(high.map(|part| part - radius), low.map(|part| part + radius));
        Some((centers.next()?, u32::try_from(radius).unwrap_or(u32::MAX)))
    }
}

fn each(a: [i64; 3], b: [i64; 3], f: impl Fn(i64, i64) -> i64) -> [i64; 3] {
    [f(a[0], b[0]), f(a[1], b[1]), f(a[2], b[2])]
}

impl Range {
    #[inline]
    fn new(mut low: [i64; 3], mut high: [i64; 3]) -> Self {
        // Drop the columns that hold no cell.
        low[0] = low[0].max(-high[1] - high[2]);
        high[0] = high[0].min(-low[1] - low[2]);
        if low[1] > high[1] || low[2] > high[2] {
            high[0] = low[0] - 1;
        }
        Self { low, high, q: low[0] - 1, r: 1, last_r: 0 }
    }

    /// The cells that lie in both ranges. It starts afresh, whatever either has yielded.
    ///
    /// ```
    /// # use hexcore::Hex;
    /// let both = Hex::ZERO.range(1).overlap(&Hex::new(2, 0).range(1));
    /// assert!(both.eq([Hex::new(1, 0)]));
    /// ```
    pub fn overlap(&self, other: &Self) -> Self {
        Self::new(each(self.low, other.low, i64::max), each(self.high, other.high, i64::min))
    }

    /// The number of cells left.
    #[must_use]
    pub fn len(&self) -> u64 {
        // Cells of the later columns with `s ≥ least`: a rectangle in `q` and `r` under a diagonal.
        let (width, height) = (self.high[0] - self.q, self.high[1] - self.low[1] + 1);
        let under = |least: i64| {
            let side = (1 - least - (self.q + 1) - self.low[1]).min(width + height);
            let triangle = |side: i64| side.max(0) as u64 * (side.max(0) as u64 + 1) / 2;
            triangle(side) + triangle(side - width - height)
                - triangle(side - width)
                - triangle(side - height)
        };
        let later = if width > 0 { under(self.low[2]) - under(self.high[2] + 1) } else { 0 };
        later + (self.last_r + 1 - self.r) as u64
    }

    #[inline]
    fn next_column(&mut self) -> Option<()> {
        if self.q >= self.high[0] {
            return None;
        }
        self.q += 1;
        self.r = self.low[1].max(-self.q - self.high[2]);
        self.last_r = self.high[1].min(-self.q - self.low[2]);
        Some(())
    }
}

impl core::iter::FusedIterator for Range {}

impl Iterator for Range {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        if self.r > self.last_r {
            self.next_column()?;
        }
        self.r += 1;
        Some(Hex::new(self.q as i32, (self.r - 1) as i32))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        super::size_hint(self.len())
    }

    #[inline]
    fn fold<B, F: FnMut(B, Hex) -> B>(mut self, mut folded: B, mut f: F) -> B {
        loop {
            let (q, first) = (self.q as i32, self.r as i32);
            for step in 0..(self.last_r + 1 - self.r) as u32 {
                folded = f(folded, Hex::new(q, first.wrapping_add(step as i32)));
            }
            if self.next_column().is_none() {
                return folded;
            }
        }
    }
}

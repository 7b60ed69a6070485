use core::fmt;
use core::ops::Add;

/// A cell in axial coordinates.
///
/// Every operation is right while `|q|` and `|r|` are at most [`Hex::LIMIT`]. Beyond that,
/// coordinates wrap around as two's complement, in debug and release builds alike. Cells sort by
/// `q`, then `r`. The serde form is `[q, r]`, or `"q,r"` as a key in JSON or TOML.
///
/// ```
/// use hexcore::{Direction, Hex};
///
/// let cell = Hex::new(2, -1) + Direction::RS;
/// assert_eq!(cell, Hex::new(2, 0));
/// assert_eq!(cell.distance(Hex::new(-1, 3)), 3);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex {
    /// The column of a flat-top grid.
    pub q: i32,
    /// The row of a pointy-top grid.
    pub r: i32,
}

impl Hex {
    /// Cell (0, 0).
    pub const ZERO: Self = Self::new(0, 0);
    /// The largest `|q|` and `|r|` for which every operation is right: 2²⁹.
    pub const LIMIT: i32 = 1 << 29;

    /// The cell at `q`, `r`.
    ///
    /// ```
    /// use hexcore::Hex;
    ///
    /// let cell = Hex::new(2, -3);
    /// assert_eq!((cell.q, cell.r, cell.s()), (2, -3, 1));
    /// ```
    #[doc(alias = "axial")]
    #[inline]
    #[must_use]
    pub const fn new(q: i32, r: i32) -> Self {
        Self { q, r }
    }

    /// The third cube coordinate, `−q − r`.
    ///
    /// ```
    /// use hexcore::Hex;
    ///
    /// assert_eq!(Hex::new(2, -5).s(), 3);
    /// ```
    #[inline]
    #[must_use]
    pub const fn s(self) -> i32 {
        self.q.wrapping_add(self.r).wrapping_neg()
    }

    /// The number of steps to `other`. It is right for every pair of `i32` coordinates.
    ///
    /// ```
    /// # use hexcore::Hex;
    /// assert_eq!(Hex::new(i32::MAX, 0).distance(Hex::new(-1, 0)), 1 << 31);
    /// ```
    #[inline]
    #[must_use]
    pub const fn distance(self, other: Self) -> u64 {
        length(self.q as i64 - other.q as i64, self.r as i64 - other.r as i64)
    }

    #[inline]
    pub(crate) const fn plus(self, other: Self) -> Self {
        Self::new(self.q.wrapping_add(other.q), self.r.wrapping_add(other.r))
    }

    #[inline]
    pub(crate) const fn minus(self, other: Self) -> Self {
        Self::new(self.q.wrapping_sub(other.q), self.r.wrapping_sub(other.r))
    }
}

impl Hex {
    /// The square of the straight distance between two centers, where neighbors are 1 apart. It is exact within
    /// [`Hex::LIMIT`], and saturates beyond.
    ///
    /// ```
    /// # use hexcore::Hex;
    /// assert_eq!(Hex::ZERO.euclidean_distance_squared(Hex::new(1, 1)), 3);
    /// ```
    #[must_use]
    pub const fn euclidean_distance_squared(self, other: Self) -> u64 {
        let square = self.wide_distance_squared(other);
        if square > u64::MAX as u128 { u64::MAX } else { square as u64 }
    }

    pub(super) const fn wide_distance_squared(self, other: Self) -> u128 {
        let (q, r) = (other.q as i128 - self.q as i128, other.r as i128 - self.r as i128);
        (q * q + q * r + r * r) as u128
    }

    /// The straight distance between two centers, where neighbors are 1 apart.
    ///
    /// ```
    /// use hexcore::Hex;
    ///
    /// assert_eq!(Hex::ZERO.euclidean_distance(Hex::new(3, 5)), 7.0); // but 8 steps
    /// ```
    #[must_use]
    pub fn euclidean_distance(self, other: Self) -> f64 {
        libm::sqrt(self.wide_distance_squared(other) as f64)
    }

    /// The cell as one number, for a key in a database: `q` in the high half, and `r` in the low one. This never changes.
    ///
    /// ```
    /// # use hexcore::Hex;
    /// assert_eq!(Hex::new(1, -1).to_bits(), 0x1_FFFF_FFFF);
    /// assert_eq!(Hex::from_bits(0x1_FFFF_FFFF), Hex::new(1, -1));
    /// ```
    #[must_use]
    #[doc(alias = "as_u64", alias = "pack")]
    pub const fn to_bits(self) -> u64 {
        (self.q as u32 as u64) << 32 | self.r as u32 as u64
    }

    /// The cell with these [bits](Hex::to_bits).
    ///
    /// ```
    /// use hexcore::Hex;
    ///
    /// let cell = Hex::new(-7, 12);
    /// assert_eq!(Hex::from_bits(cell.to_bits()), cell);
    /// ```
    #[must_use]
    #[doc(alias = "from_u64")]
    pub const fn from_bits(bits: u64) -> Self {
        Self::new((bits >> 32) as i32, bits as i32)
    }
}

impl core::iter::Sum for Hex {
    fn sum<I: Iterator<Item = Self>>(cells: I) -> Self {
        cells.fold(Self::ZERO, Self::add)
    }
}

impl<'a> core::iter::Sum<&'a Self> for Hex {
    fn sum<I: Iterator<Item = &'a Self>>(cells: I) -> Self {
        cells.copied().sum()
    }
}

/// The number of steps in a displacement that may not fit a `Hex`.
#[inline]
pub(super) const fn length(q: i64, r: i64) -> u64 {
    (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.q, self.r)
    }
}

crate::plumbing::vector_ops!([] Hex { q, r }: i32, i32::wrapping_add, i32::wrapping_sub, i32::wrapping_mul);

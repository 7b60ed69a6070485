use super::Hex;

/// The cells between a least and a greatest `q` and `r`, both included: a parallelogram.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "[Hex; 2]", into = "[Hex; 2]"))]
pub struct Bounds {
    min: Hex,
    width: u32,
    height: u32,
}

impl Bounds {
    /// Every cell within [`Hex::LIMIT`].
    pub const ALL: Self = Self::new(Hex::new(i32::MIN, i32::MIN), Hex::new(i32::MAX, i32::MAX));
    /// No cells.
    pub const EMPTY: Self = Self { min: Hex::ZERO, width: 0, height: 0 };

    /// The cells from `min` to `max`, less any beyond [`Hex::LIMIT`]. Empty if they are inverted.
    ///
    /// ```
    /// use hexcore::{Bounds, Hex};
    ///
    /// let room = Bounds::new(Hex::ZERO, Hex::new(3, 1));
    /// assert_eq!((room.width(), room.height(), room.len()), (4, 2, 8));
    /// ```
    #[inline]
    #[must_use]
    pub const fn new(min: Hex, max: Hex) -> Self {
        let min = Hex::new(greater(min.q, -Hex::LIMIT), greater(min.r, -Hex::LIMIT));
        let max = Hex::new(lesser(max.q, Hex::LIMIT), lesser(max.r, Hex::LIMIT));
        if max.q < min.q || max.r < min.r {
            return Self::EMPTY;
        }
        Self { min, width: (max.q - min.q + 1) as u32, height: (max.r - min.r + 1) as u32 }
    }

    /// The cells whose `q` and `r` are each within `reach` of `center`'s, less any beyond [`Hex::LIMIT`].
    ///
    /// ```
    /// use hexcore::{Bounds, Hex};
    ///
    /// let near = Bounds::around(Hex::new(5, 5), 2);
    /// assert_eq!((near.min(), near.max()), (Hex::new(3, 3), Hex::new(7, 7)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn around(center: Hex, reach: u32) -> Self {
        let Hex { q, r } = center;
        Self::new(
            Hex::new(q.saturating_sub_unsigned(reach), r.saturating_sub_unsigned(reach)),
            Hex::new(q.saturating_add_unsigned(reach), r.saturating_add_unsigned(reach)),
        )
    }

    /// The least `q` and `r`.
    #[inline]
    #[must_use]
    pub const fn min(self) -> Hex {
        self.min
    }

    /// The greatest `q` and `r`.
    #[inline]
    #[must_use]
    pub const fn max(self) -> Hex {
        Hex::new(self.min.q + self.width as i32 - 1, self.min.r + self.height as i32 - 1)
    }

    /// How many values of `q` it spans.
    #[inline]
    #[must_use]
    pub const fn width(self) -> u32 {
        self.width
    }

    /// How many values of `r` it spans.
    #[inline]
    #[must_use]
    pub const fn height(self) -> u32 {
        self.height
    }

    /// The number of cells.
    #[must_use]
    pub const fn len(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    /// Whether it has no cells.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.width == 0
    }

    /// Whether `hex` is one of its cells.
    ///
    /// ```
    /// use hexcore::{Bounds, Hex};
    ///
    /// let room = Bounds::new(Hex::ZERO, Hex::new(3, 1));
    /// assert!(room.contains(Hex::new(3, 1)) && !room.contains(Hex::new(3, 2)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn contains(self, hex: Hex) -> bool {
        self.locate(hex).is_some()
    }

    /// Whether every cell of `other` is one of its cells.
    #[inline]
    #[must_use]
    pub const fn encloses(self, other: Self) -> bool {
        other.is_empty() || self.contains(other.min()) && self.contains(other.max())
    }

    /// The cells that lie in both.
    ///
    /// ```
    /// use hexcore::{Bounds, Hex};
    ///
    /// let both = Bounds::around(Hex::ZERO, 2).intersection(Bounds::around(Hex::new(3, 0), 2));
    /// assert_eq!(both, Bounds::new(Hex::new(1, -2), Hex::new(2, 2)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        let (a, b) = (self.max(), other.max());
        let min = Hex::new(greater(self.min.q, other.min.q), greater(self.min.r, other.min.r));
        Self::new(min, Hex::new(lesser(a.q, b.q), lesser(a.r, b.r)))
    }

    /// These bounds and the cells around them.
    pub(crate) const fn with_ring(self) -> Self {
        Self::new(self.min.minus(Hex::new(1, 1)), self.max().plus(Hex::new(1, 1)))
    }

    /// How far `hex` lies from the least corner in `q` and `r`, if it is inside.
    #[inline]
    pub(crate) const fn locate(self, hex: Hex) -> Option<(u32, u32)> {
        let offset = hex.minus(self.min);
        let (column, row) = (offset.q as u32, offset.r as u32);
        if column < self.width && row < self.height { Some((column, row)) } else { None }
    }
}

#[inline]
const fn lesser(a: i32, b: i32) -> i32 {
    if a < b { a } else { b }
}

#[inline]
const fn greater(a: i32, b: i32) -> i32 {
    if a > b { a } else { b }
}

impl From<[Hex; 2]> for Bounds {
    fn from([min, max]: [Hex; 2]) -> Self {
        Self::new(min, max)
    }
}

impl From<Bounds> for [Hex; 2] {
    fn from(bounds: Bounds) -> Self {
        [bounds.min(), bounds.max()]
    }
}

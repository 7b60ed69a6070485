use super::{IntAabb, IntPoint};

/// A disc in whole units. It may have zero radius; with a negative one it is nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct IntCircle {
    /// The middle.
    pub center: IntPoint,
    /// The distance from the middle to the rim.
    pub radius: i32,
}

impl IntCircle {
    /// The disc of this radius around `center`.
    #[inline]
    #[must_use]
    pub fn new(center: impl Into<IntPoint>, radius: i32) -> Self {
        Self { center: center.into(), radius }
    }

    /// The smallest box that holds it.
    ///
    /// ```
    /// use hexcore::integer::{IntAabb, IntCircle};
    ///
    /// assert_eq!(IntCircle::new([10, 20], 3).bounds(), IntAabb::new([7, 17], [13, 23]));
    /// ```
    #[inline]
    #[must_use]
    pub fn bounds(self) -> IntAabb {
        IntAabb::new(self.center, self.center).inflated(self.radius)
    }

    /// Whether it is in range and its radius is not negative.
    #[inline]
    #[must_use]
    pub fn is_valid(self) -> bool {
        self.bounds().is_valid()
    }

    /// The disc moved by `offset`.
    ///
    /// ```
    /// use hexcore::integer::{IntCircle, IntPoint};
    ///
    /// assert_eq!(IntCircle::new([10, 20], 3).translated([1, 2]).center, IntPoint::new(11, 22));
    /// ```
    #[inline]
    #[must_use]
    pub fn translated(self, offset: impl Into<IntPoint>) -> Self {
        Self::new(self.center + offset.into(), self.radius)
    }
}

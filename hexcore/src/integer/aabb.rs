use super::IntPoint;

/// An axis-aligned box in whole units. It may have zero size; with `min` above `max` it is nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct IntAabb {
    /// The corner with the least coordinates.
    pub min: IntPoint,
    /// The corner with the greatest coordinates.
    pub max: IntPoint,
}

impl IntAabb {
    /// The box from `min` to `max`.
    #[inline]
    #[must_use]
    pub fn new(min: impl Into<IntPoint>, max: impl Into<IntPoint>) -> Self {
        Self { min: min.into(), max: max.into() }
    }

    /// The box between any two opposite corners.
    ///
    /// ```
    /// use hexcore::integer::IntAabb;
    ///
    /// assert_eq!(IntAabb::from_corners([9, 2], [1, 6]), IntAabb::new([1, 2], [9, 6]));
    /// ```
    #[inline]
    #[must_use]
    pub fn from_corners(a: impl Into<IntPoint>, b: impl Into<IntPoint>) -> Self {
        let (a, b) = (a.into(), b.into());
        Self::new(a.zip(b, i32::min), a.zip(b, i32::max))
    }

    /// The box of this full width and height around `center`. An odd side has its extra unit toward `max`.
    ///
    /// ```
    /// use hexcore::integer::IntAabb;
    ///
    /// assert_eq!(IntAabb::from_center([10, 0], [4, 6]), IntAabb::new([8, -3], [12, 3]));
    /// ```
    #[inline]
    #[must_use]
    pub fn from_center(center: impl Into<IntPoint>, size: impl Into<IntPoint>) -> Self {
        let size = size.into();
        let min = center.into() - IntPoint::new(size.x / 2, size.y / 2);
        Self::new(min, min + size)
    }

    /// The middle, rounded down.
    ///
    /// ```
    /// use hexcore::integer::{IntAabb, IntPoint};
    ///
    /// assert_eq!(IntAabb::new([0, 2], [10, 4]).center(), IntPoint::new(5, 3));
    /// ```
    #[inline]
    #[must_use]
    pub fn center(self) -> IntPoint {
        self.min.zip(self.max, |a, b| (a & b) + ((a ^ b) >> 1))
    }

    /// The width and height.
    #[inline]
    #[must_use]
    pub fn size(self) -> IntPoint {
        self.max - self.min
    }

    /// Whether it is in range and not inverted.
    #[inline]
    #[must_use]
    pub const fn is_valid(self) -> bool {
        let (Self { min, max }, limit) = (self, IntPoint::LIMIT);
        -limit <= min.x
            && min.x <= max.x
            && max.x <= limit
            && -limit <= min.y
            && min.y <= max.y
            && max.y <= limit
    }

    /// Whether `point` lies inside it or on its border.
    ///
    /// ```
    /// use hexcore::integer::IntAabb;
    ///
    /// let door = IntAabb::new([0, 0], [8, 16]);
    /// assert!(door.contains([4, 10]) && !door.contains([9, 10]));
    /// ```
    #[inline]
    #[must_use]
    pub fn contains(self, point: impl Into<IntPoint>) -> bool {
        let IntPoint { x, y } = point.into();
        self.min.x <= x && x <= self.max.x && self.min.y <= y && y <= self.max.y
    }

    /// The box moved by `offset`.
    ///
    /// ```
    /// use hexcore::integer::IntAabb;
    ///
    /// assert_eq!(IntAabb::new([0, 0], [6, 6]).translated([2, -1]), IntAabb::new([2, -1], [8, 5]));
    /// ```
    #[inline]
    #[must_use]
    pub fn translated(self, offset: impl Into<IntPoint>) -> Self {
        let offset = offset.into();
        Self::new(self.min + offset, self.max + offset)
    }

    /// The box with every side moved out by `margin`.
    ///
    /// ```
    /// use hexcore::integer::IntAabb;
    ///
    /// assert_eq!(IntAabb::new([0, 0], [6, 6]).inflated(1), IntAabb::new([-1, -1], [7, 7]));
    /// ```
    #[inline]
    #[must_use]
    pub fn inflated(self, margin: i32) -> Self {
        Self::new(
            self.min - IntPoint::new(margin, margin),
            self.max + IntPoint::new(margin, margin),
        )
    }

    /// The smallest box that holds both.
    #[inline]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self::new(self.min.zip(other.min, i32::min), self.max.zip(other.max, i32::max))
    }

    /// The box with its corners moved into range.
    pub(super) fn clamped(self) -> Self {
        let clamp = |point: IntPoint| {
            point.to_array().map(|part| part.clamp(-IntPoint::LIMIT, IntPoint::LIMIT))
        };
        Self::new(clamp(self.min), clamp(self.max))
    }
}

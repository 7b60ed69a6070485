use super::{Aabb, IntoPoint, Point, Scalar};

/// A disc. It may have zero radius; with a negative one it is nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Circle<T: Scalar = f64> {
    /// The middle.
    pub center: Point<T>,
    /// The distance from the middle to the rim.
    pub radius: T,
}

impl<T: Scalar> Circle<T> {
    /// The disc of this radius around `center`.
    ///
    /// ```
    /// use hexcore::{Aabb, Circle};
    ///
    /// assert_eq!(Circle::new([10.0, 0.0], 2.0).bounds(), Aabb::new([8.0, -2.0], [12.0, 2.0]));
    /// ```
    #[inline]
    #[must_use]
    pub fn new(center: impl IntoPoint<T>, radius: T) -> Self {
        Self { center: center.into_point(), radius }
    }

    /// Whether it is finite and its radius is not negative.
    #[inline]
    #[must_use]
    pub fn is_valid(self) -> bool {
        self.center.is_finite() && self.radius.is_finite() && self.radius >= T::ZERO
    }

    /// The smallest box that holds it.
    ///
    /// ```
    /// use hexcore::{Aabb, Circle};
    ///
    /// assert_eq!(Circle::new([10.0, 20.0], 3.0).bounds(), Aabb::new([7.0, 17.0], [13.0, 23.0]));
    /// ```
    #[inline]
    #[must_use]
    pub fn bounds(self) -> Aabb<T> {
        Aabb::new(self.center, self.center).inflated(self.radius)
    }

    /// The disc moved by `offset`.
    ///
    /// ```
    /// use hexcore::{Circle, Point};
    ///
    /// assert_eq!(Circle::new([10.0, 20.0], 3.0).translated([1.0, 2.0]).center, Point::new(11.0, 22.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn translated(self, offset: impl IntoPoint<T>) -> Self {
        Self::new(self.center + offset.into_point(), self.radius)
    }
}

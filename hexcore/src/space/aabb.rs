use super::{IntoPoint, Point, Scalar, Vector};

/// An axis-aligned box. It may have zero size; with `min` above `max` it is nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Aabb<T: Scalar = f64> {
    /// The corner with the least coordinates.
    pub min: Point<T>,
    /// The corner with the greatest coordinates.
    pub max: Point<T>,
}

impl<T: Scalar> Aabb<T> {
    /// The box from `min` to `max`.
    ///
    /// ```
    /// use hexcore::Aabb;
    ///
    /// assert_eq!(Aabb::new([1.0, 2.0], [4.0, 6.0]).size().to_array(), [3.0, 4.0]);
    /// ```
    #[inline]
    #[must_use]
    pub fn new(min: impl IntoPoint<T>, max: impl IntoPoint<T>) -> Self {
        Self { min: min.into_point(), max: max.into_point() }
    }

    /// The box between any two opposite corners, such as a top left and a bottom right where y is up.
    ///
    /// ```
    /// use hexcore::Aabb;
    ///
    /// assert_eq!(Aabb::from_corners([0.0, 9.0], [4.0, 1.0]), Aabb::new([0.0, 1.0], [4.0, 9.0]));
    /// assert!(!Aabb::from_corners([f64::NAN, 9.0], [4.0, 1.0]).is_valid());
    /// ```
    #[inline]
    #[must_use]
    pub fn from_corners(a: impl IntoPoint<T>, b: impl IntoPoint<T>) -> Self {
        let (a, b) = (a.into_point(), b.into_point());
        // Swapping keeps a NaN, where a minimum and a maximum would drop it.
        let sorted = |a: T, b: T| if a > b { (b, a) } else { (a, b) };
        let ((left, right), (low, high)) = (sorted(a.x, b.x), sorted(a.y, b.y));
        Self { min: Point::new(left, low), max: Point::new(right, high) }
    }

    /// The box of this full width and height around `center`.
    ///
    /// ```
    /// use hexcore::Aabb;
    ///
    /// assert_eq!(Aabb::from_center([10.0, 0.0], [4.0, 6.0]), Aabb::new([8.0, -3.0], [12.0, 3.0]));
    /// ```
    #[inline]
    #[must_use]
    pub fn from_center(center: impl IntoPoint<T>, size: impl IntoPoint<T>) -> Self {
        let (center, half) = (center.into_point(), size.into_point() * T::HALF);
        Self::new(center - half, center + half)
    }

    /// The nearest box in `f32`.
    #[must_use]
    pub fn to_f32(self) -> Aabb<f32> {
        Aabb::new(self.min.to_f32(), self.max.to_f32())
    }

    /// The same box in `f64`.
    ///
    /// ```
    /// use hexcore::Aabb;
    ///
    /// assert_eq!(Aabb::new([0.5_f32, -1.0], [2.0, 3.0]).to_f64(), Aabb::new([0.5, -1.0], [2.0, 3.0]));
    /// ```
    #[must_use]
    pub fn to_f64(self) -> Aabb<f64> {
        Aabb::new(self.min.to_f64(), self.max.to_f64())
    }

    /// The middle.
    ///
    /// ```
    /// use hexcore::{Aabb, Point};
    ///
    /// assert_eq!(Aabb::new([0.0, 2.0], [10.0, 4.0]).center(), Point::new(5.0, 3.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn center(self) -> Point<T> {
        self.min * T::HALF + self.max * T::HALF
    }

    /// The width and height.
    ///
    /// ```
    /// use hexcore::{Aabb, Point};
    ///
    /// assert_eq!(Aabb::new([0.0, 2.0], [10.0, 4.0]).size(), Point::new(10.0, 2.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn size(self) -> Vector<T> {
        self.max - self.min
    }

    /// Whether it is finite and not inverted.
    ///
    /// ```
    /// use hexcore::Aabb;
    ///
    /// assert!(Aabb::new([1.0, 1.0], [1.0, 1.0]).is_valid() && !Aabb::new([2.0, 0.0], [1.0, 1.0]).is_valid());
    /// ```
    #[inline]
    #[must_use]
    pub fn is_valid(self) -> bool {
        self.min.is_finite() && self.max.is_finite() && self.contains(self.min)
    }

    /// Whether `point` lies inside it or on its border.
    ///
    /// ```
    /// use hexcore::Aabb;
    ///
    /// let button = Aabb::new([0.0, 0.0], [80.0, 20.0]);
    /// assert!(button.contains([40.0, 10.0]) && !button.contains([40.0, 21.0]));
    /// ```
    #[inline]
    #[must_use]
    pub fn contains(self, point: impl IntoPoint<T>) -> bool {
        let Point { x, y } = point.into_point();
        self.min.x <= x && x <= self.max.x && self.min.y <= y && y <= self.max.y
    }

    /// The box moved by `offset`.
    ///
    /// ```
    /// use hexcore::Aabb;
    ///
    /// assert_eq!(Aabb::new([0.0, 0.0], [6.0, 6.0]).translated([2.0, -1.0]), Aabb::new([2.0, -1.0], [8.0, 5.0]));
    /// ```
    #[inline]
    #[must_use]
    pub fn translated(self, offset: impl IntoPoint<T>) -> Self {
        let offset = offset.into_point();
        Self::new(self.min + offset, self.max + offset)
    }

    /// The box with every side moved out by `margin`.
    ///
    /// ```
    /// use hexcore::Aabb;
    ///
    /// assert_eq!(Aabb::new([0.0, 0.0], [6.0, 6.0]).inflated(1.0), Aabb::new([-1.0, -1.0], [7.0, 7.0]));
    /// ```
    #[inline]
    #[must_use]
    pub fn inflated(self, margin: T) -> Self {
        Self::new(self.min - Point::splat(margin), self.max + Point::splat(margin))
    }

    /// The smallest box that holds both.
    ///
    /// ```
    /// use hexcore::Aabb;
    ///
    /// let ship = Aabb::new([0.0, 0.0], [6.0, 6.0]);
    /// assert_eq!(ship.union(ship.translated([10.0, 0.0])), Aabb::new([0.0, 0.0], [16.0, 6.0]));
    /// ```
    #[inline]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self::new(self.min.zip(other.min, T::lesser), self.max.zip(other.max, T::greater))
    }

    /// What lies in both. It is inverted if they are apart.
    ///
    /// ```
    /// use hexcore::Aabb;
    ///
    /// let ship = Aabb::new([0.0, 0.0], [6.0, 6.0]);
    /// assert_eq!(ship.intersection(ship.translated([4.0, 0.0])), Aabb::new([4.0, 0.0], [6.0, 6.0]));
    /// assert!(!ship.intersection(ship.translated([9.0, 0.0])).is_valid());
    /// ```
    #[inline]
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        Self::new(self.min.zip(other.min, T::greater), self.max.zip(other.max, T::lesser))
    }

    /// The point of the box that is nearest to `point`.
    #[inline]
    pub(crate) fn nearest(self, point: Point<T>) -> Point<T> {
        point.zip(self.min, T::greater).zip(self.max, T::lesser)
    }

    /// The box with both corners moved into `limits`.
    #[inline]
    pub(crate) fn squeezed_into(self, limits: Self) -> Self {
        Self::new(limits.nearest(self.min), limits.nearest(self.max))
    }

    /// The largest magnitude of any coordinate.
    #[inline]
    pub(crate) fn magnitude(self) -> T {
        self.min.magnitude().greater(self.max.magnitude())
    }
}

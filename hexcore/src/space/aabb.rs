use super::{Point, Scalar, Vector};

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
    #[inline]
    #[must_use]
    pub fn new(min: impl Into<Point<T>>, max: impl Into<Point<T>>) -> Self {
        Self { min: min.into(), max: max.into() }
    }

    /// The box of this full width and height around `center`.
    #[inline]
    #[must_use]
    pub fn from_center(center: impl Into<Point<T>>, size: impl Into<Vector<T>>) -> Self {
        let (center, half) = (center.into(), size.into() * T::HALF);
        Self::new(center - half, center + half)
    }

    /// The middle.
    #[inline]
    #[must_use]
    pub fn center(self) -> Point<T> {
        self.min * T::HALF + self.max * T::HALF
    }

    /// The width and height.
    #[inline]
    #[must_use]
    pub fn size(self) -> Vector<T> {
        self.max - self.min
    }

    /// Whether it is finite and not inverted.
    #[inline]
    #[must_use]
    pub fn is_valid(self) -> bool {
        self.min.is_finite() && self.max.is_finite() && self.contains(self.min)
    }

    /// Whether `point` lies inside it or on its border.
    #[inline]
    #[must_use]
    pub fn contains(self, point: impl Into<Point<T>>) -> bool {
        let Point { x, y } = point.into();
        self.min.x <= x && x <= self.max.x && self.min.y <= y && y <= self.max.y
    }

    /// The box moved by `offset`.
    #[inline]
    #[must_use]
    pub fn translated(self, offset: impl Into<Vector<T>>) -> Self {
        let offset = offset.into();
        Self::new(self.min + offset, self.max + offset)
    }

    /// The box with every side moved out by `margin`.
    #[inline]
    #[must_use]
    pub fn inflated(self, margin: T) -> Self {
        Self::new(self.min - Point::splat(margin), self.max + Point::splat(margin))
    }

    /// The smallest box that holds both.
    #[inline]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self::new(self.min.zip(other.min, T::lesser), self.max.zip(other.max, T::greater))
    }

    /// What lies in both. It is inverted if they are apart.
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
    pub(crate) fn reach(self) -> T {
        self.min.reach().greater(self.max.reach())
    }
}

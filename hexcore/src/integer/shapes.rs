//! Points, boxes and circles in whole numbers.

use core::fmt;
use core::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// A position or a displacement in whole units. The serde form is `[x, y]`.
///
/// Its operators saturate, so a result that is too large is out of range, and does not come back from the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "[i32; 2]", into = "[i32; 2]"))]
#[repr(C)]
pub struct IntPoint {
    /// The first coordinate.
    pub x: i32,
    /// The second coordinate.
    pub y: i32,
}

impl IntPoint {
    /// The origin.
    pub const ZERO: Self = Self::new(0, 0);
    /// The largest `|x|` and `|y|` that are in range: 2²⁸, which is a million pixels at 1/256 pixel.
    pub const LIMIT: i32 = 1 << 28;

    /// The point at `x`, `y`.
    #[inline]
    #[must_use]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The point as `[x, y]`.
    #[inline]
    #[must_use]
    pub const fn to_array(self) -> [i32; 2] {
        [self.x, self.y]
    }

    /// Whether both parts are within [`IntPoint::LIMIT`].
    #[inline]
    #[must_use]
    pub const fn is_in_range(self) -> bool {
        const SPAN: u32 = 2 * IntPoint::LIMIT as u32;
        self.x.wrapping_add(Self::LIMIT) as u32 <= SPAN
            && self.y.wrapping_add(Self::LIMIT) as u32 <= SPAN
    }

    /// The dot product.
    #[inline]
    #[must_use]
    pub const fn dot(self, other: Self) -> i64 {
        product(self.x, other.x).saturating_add(product(self.y, other.y))
    }

    /// The larger magnitude of the two parts.
    #[inline]
    pub(super) fn magnitude(self) -> u32 {
        self.x.unsigned_abs().max(self.y.unsigned_abs())
    }

    /// The sum of points that are known to be small enough, which is cheaper than one that saturates.
    #[inline]
    pub(super) const fn plus(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }

    #[inline]
    pub(super) const fn minus(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }

    #[inline]
    pub(super) fn zip(self, other: Self, f: impl Fn(i32, i32) -> i32) -> Self {
        Self::new(f(self.x, other.x), f(self.y, other.y))
    }
}

/// `a · b`. The smallest chips multiply only 32 bits, and call a slow routine for 64, so small factors avoid it.
#[inline]
pub(super) const fn product(a: i32, b: i32) -> i64 {
    let are_small = (a.wrapping_add(1 << 15) | b.wrapping_add(1 << 15)) >> 16 == 0;
    if usize::BITS < 64 && are_small { (a * b) as i64 } else { a as i64 * b as i64 }
}

impl Add for IntPoint {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, i32::saturating_add)
    }
}

impl Sub for IntPoint {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, i32::saturating_sub)
    }
}

impl AddAssign for IntPoint {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for IntPoint {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for IntPoint {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Mul<i32> for IntPoint {
    type Output = Self;

    #[inline]
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x.saturating_mul(factor), self.y.saturating_mul(factor))
    }
}

impl fmt::Display for IntPoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl From<[i32; 2]> for IntPoint {
    #[inline]
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<(i32, i32)> for IntPoint {
    #[inline]
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

impl From<IntPoint> for [i32; 2] {
    #[inline]
    fn from(point: IntPoint) -> Self {
        point.to_array()
    }
}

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
    #[inline]
    #[must_use]
    pub fn contains(self, point: impl Into<IntPoint>) -> bool {
        let IntPoint { x, y } = point.into();
        self.min.x <= x && x <= self.max.x && self.min.y <= y && y <= self.max.y
    }

    /// The box moved by `offset`.
    #[inline]
    #[must_use]
    pub fn translated(self, offset: impl Into<IntPoint>) -> Self {
        let offset = offset.into();
        Self::new(self.min + offset, self.max + offset)
    }

    /// The box with every side moved out by `margin`.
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
    #[inline]
    #[must_use]
    pub fn bounds(self) -> IntAabb {
        IntAabb::new(self.center, self.center).inflated(self.radius)
    }
}

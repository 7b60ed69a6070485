use core::fmt;
use core::ops::{Div, DivAssign, MulAssign};

use crate::Point;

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
    pub const fn is_valid(self) -> bool {
        const SPAN: u32 = 2 * IntPoint::LIMIT as u32;
        self.x.wrapping_add(Self::LIMIT) as u32 <= SPAN
            && self.y.wrapping_add(Self::LIMIT) as u32 <= SPAN
    }

    /// The dot product.
    ///
    /// ```
    /// use hexcore::integer::IntPoint;
    ///
    /// let (facing, to_foe) = (IntPoint::new(10, 0), IntPoint::new(-3, 8));
    /// assert!(facing.dot(to_foe) < 0); // it is behind
    /// ```
    #[inline]
    #[must_use]
    pub const fn dot(self, other: Self) -> i64 {
        // Only the greatest sum overflows, and no true one is what that comes to.
        match product(self.x, other.x).wrapping_add(product(self.y, other.y)) {
            i64::MIN => i64::MAX,
            sum => sum,
        }
    }

    /// The cross product: positive if `other` lies on the side that +y lies on from +x.
    #[inline]
    #[must_use]
    pub const fn cross(self, other: Self) -> i64 {
        product(self.x, other.y).saturating_sub(product(self.y, other.x))
    }

    /// The distance from the origin, rounded down.
    ///
    /// ```
    /// use hexcore::integer::IntPoint;
    ///
    /// assert_eq!((IntPoint::new(3, -4).length(), IntPoint::new(1, 1).length()), (5, 1));
    /// ```
    #[must_use]
    pub const fn length(self) -> u32 {
        self.squared_length().isqrt() as u32
    }

    /// The distance to `other`, rounded down.
    ///
    /// ```
    /// use hexcore::integer::IntPoint;
    ///
    /// assert_eq!(IntPoint::new(1, 1).distance(IntPoint::new(4, 5)), 5);
    /// ```
    #[must_use]
    pub fn distance(self, other: Self) -> u32 {
        (other - self).length()
    }

    /// The same direction with this length, to the nearest whole place, or `None` if there is no direction. It is what
    /// [`Point::normalized`] is to floats.
    ///
    /// ```
    /// use hexcore::integer::IntPoint;
    ///
    /// assert_eq!(IntPoint::new(1, -1).with_length(256), Some(IntPoint::new(181, -181)));
    /// ```
    #[doc(alias = "normalized")]
    #[must_use]
    pub fn with_length(self, length: i32) -> Option<Self> {
        // A short vector is made long first, so that the root of its length is precise.
        let bits = self.magnitude().checked_ilog2()?;
        let long = self.zip(self, |part, _| part << 30u32.saturating_sub(bits));
        let whole = i64::from(long.length());
        Some(long.zip(long, |part, _| rounded(product(part, length).into(), whole.into())))
    }

    /// The same vector, shortened to about `length` if it is longer: a step toward a waypoint that does not overshoot it.
    ///
    /// ```
    /// use hexcore::integer::IntPoint;
    ///
    /// assert_eq!(IntPoint::new(300, 400).limited(50), IntPoint::new(30, 40));
    /// ```
    #[must_use]
    pub fn limited(self, length: i32) -> Self {
        let length = length.max(0);
        let is_longer = self.squared_length() > product(length, length) as u64;
        is_longer.then(|| self.with_length(length)).flatten().unwrap_or(self)
    }

    /// This direction after it bounces off a surface, to the nearest whole place. The `normal` may have any length, as that of a hit.
    ///
    /// ```
    /// use hexcore::integer::IntPoint;
    ///
    /// assert_eq!(IntPoint::new(100, 0).reflected(IntPoint::new(-7, 7)), IntPoint::new(0, 100));
    /// ```
    #[must_use]
    pub fn reflected(self, normal: Self) -> Self {
        let (twice, length) =
            (2 * i128::from(self.dot(normal)), i128::from(normal.squared_length().max(1)));
        self.zip(normal, |own, out| {
            rounded(i128::from(own) * length - twice * i128::from(out), length)
        })
    }

    /// The nearest point in `f32`.
    #[must_use]
    pub const fn to_f32(self) -> Point<f32> {
        Point::new(self.x as f32, self.y as f32)
    }

    /// The same point in `f64`.
    #[must_use]
    pub const fn to_f64(self) -> Point<f64> {
        Point::new(self.x as f64, self.y as f64)
    }

    #[inline]
    pub(super) const fn squared_length(self) -> u64 {
        product(self.x, self.x) as u64 + product(self.y, self.y) as u64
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
    pub(crate) fn zip(self, other: Self, f: impl Fn(i32, i32) -> i32) -> Self {
        Self::new(f(self.x, other.x), f(self.y, other.y))
    }
}

/// `a · b`. The smallest chips multiply only 32 bits, and call a slow routine for 64, so a small `b` avoids it.
#[inline]
pub(super) const fn product(a: i32, b: i32) -> i64 {
    if usize::BITS < 64 && b as i16 as i32 == b {
        ((((a >> 16) * b) as i64) << 16) + ((a & 0xFFFF) * b) as i64
    } else {
        a as i64 * b as i64
    }
}

crate::plumbing::vector_ops!([] IntPoint { x, y }: i32, i32::saturating_add, i32::saturating_sub, i32::saturating_mul);

/// The whole number that is nearest to a quotient, whose divisor is above 0. It saturates, and a tie goes away from zero.
fn rounded(dividend: i128, divisor: i128) -> i32 {
    let quotient = (2 * dividend + dividend.signum() * divisor) / (2 * divisor);
    quotient.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// Each part is rounded toward zero. Like `i32`, it panics if the divisor is 0.
impl Div<i32> for IntPoint {
    type Output = Self;
    #[inline]
    fn div(self, divisor: i32) -> Self {
        Self::new(self.x.saturating_div(divisor), self.y.saturating_div(divisor))
    }
}

impl MulAssign<i32> for IntPoint {
    #[inline]
    fn mul_assign(&mut self, factor: i32) {
        *self = *self * factor;
    }
}

impl DivAssign<i32> for IntPoint {
    #[inline]
    fn div_assign(&mut self, divisor: i32) {
        *self = *self / divisor;
    }
}

impl fmt::Display for IntPoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

use core::fmt;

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

crate::plumbing::vector_ops!([] IntPoint { x, y }: i32, i32::saturating_add, i32::saturating_sub, i32::saturating_mul);

impl fmt::Display for IntPoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

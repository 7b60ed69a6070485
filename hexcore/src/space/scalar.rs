use core::fmt::{Debug, Display};
use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// A float type that geometry works in: `f32` or `f64`. It is sealed.
///
/// Geometry uses only operations that IEEE 754 defines exactly, so results have the same bits on
/// every platform.
///
/// | | [`RANGE`](Scalar::RANGE) | Contact tolerance, in inner radii, `d` cells from the origin |
/// |---|---|---|
/// | `f64` | 2²⁹ cells | `4·10⁻¹² + 6·10⁻¹⁵ d` |
/// | `f32` | 2²⁰ cells | `6·10⁻⁵ + 3·10⁻⁶ d`, at most 1/64 |
///
/// An overlap shallower than the tolerance counts as touching.
#[expect(private_bounds, reason = "it is sealed")]
pub trait Scalar:
    Copy
    + Debug
    + Default
    + Display
    + PartialOrd
    + Send
    + Sync
    + 'static
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
    + AddAssign
    + SubAssign
    + Float
{
    /// Zero.
    const ZERO: Self;
    /// One.
    const ONE: Self;
    /// How far a point may lie from a layout's origin cell, in `q` and in `r`, and still have a cell.
    const RANGE: i32;

    /// Converts an integer, to the nearest value.
    fn from_i32(value: i32) -> Self;
    /// Converts an `f32`, exactly.
    fn from_f32(value: f32) -> Self;
    /// Converts to the nearest `f32`.
    fn to_f32(self) -> f32;
    /// Converts to `f64`, exactly.
    fn to_f64(self) -> f64;
    /// The absolute value.
    #[must_use]
    fn abs(self) -> Self;
    /// The correctly rounded square root.
    #[must_use]
    fn sqrt(self) -> Self;
    /// Whether it is neither infinite nor NaN.
    fn is_finite(self) -> bool;

    /// The lesser of the two; `other` if they are unordered.
    #[inline]
    #[must_use]
    fn lesser(self, other: Self) -> Self {
        if self < other { self } else { other }
    }

    /// The greater of the two; `other` if they are unordered.
    #[inline]
    #[must_use]
    fn greater(self, other: Self) -> Self {
        if self > other { self } else { other }
    }
}

/// What the kernels need of a float. It is private, which seals [`Scalar`] and hides these from its users.
pub(crate) trait Float: Sized {
    const HALF: Self;
    const THIRD: Self;
    const SQRT_3: Self;
    const EPSILON: Self;
    const MAX: Self;
    /// Added to every magnitude before a tolerance is derived from it.
    const LEAST_MAGNITUDE: Self;
    /// Adding this leaves no fraction bits, so it rounds to the nearest whole number.
    const MAGIC: Self;

    /// How many floats lie from `base` to this one. For a sum with `MAGIC`, it is the whole number.
    fn steps_from(self, base: Self) -> i32;
    /// Whether `steps_from` has not wrapped around.
    fn has_few_steps(self, base: Self) -> bool;
    /// Converts a wide integer, to the nearest value.
    fn from_i64(value: i64) -> Self;
    /// Its whole part, or the nearest that fits.
    fn to_u32(self) -> u32;
    /// Its bits, to keep in lent memory.
    fn to_word(self) -> u64;
    fn from_word(word: u64) -> Self;
}

macro_rules! scalar {
    ($float:ident, $sqrt:ident, range: $range:expr, least: $least:expr) => {
        impl Scalar for $float {
            const ZERO: Self = 0.0;
            const ONE: Self = 1.0;
            const RANGE: i32 = $range;

            #[inline]
            fn from_i32(value: i32) -> Self {
                value as Self
            }
            #[inline]
            fn from_f32(value: f32) -> Self {
                value.into()
            }
            #[inline]
            fn to_f32(self) -> f32 {
                self as f32
            }
            #[inline]
            fn to_f64(self) -> f64 {
                self.into()
            }
            #[inline]
            fn abs(self) -> Self {
                self.abs()
            }
            #[inline]
            fn sqrt(self) -> Self {
                libm::$sqrt(self)
            }
            #[inline]
            fn is_finite(self) -> bool {
                self.is_finite()
            }
        }

        impl Float for $float {
            const HALF: Self = 0.5;
            const THIRD: Self = 1.0 / 3.0;
            const SQRT_3: Self = 1.732_050_807_568_877_2_f64 as Self;
            const EPSILON: Self = $float::EPSILON;
            const MAX: Self = $float::MAX;
            const LEAST_MAGNITUDE: Self = $least;
            const MAGIC: Self = 1.5 / $float::EPSILON;

            #[inline]
            fn steps_from(self, base: Self) -> i32 {
                self.to_bits().wrapping_sub(base.to_bits()) as i32
            }
            #[inline]
            fn has_few_steps(self, base: Self) -> bool {
                size_of::<Self>() == size_of::<i32>() || (self - base).abs() < i32::MAX as Self
            }
            #[inline]
            fn from_i64(value: i64) -> Self {
                value as Self
            }
            #[inline]
            fn to_u32(self) -> u32 {
                self as u32
            }
            #[inline]
            fn to_word(self) -> u64 {
                self.to_bits() as _
            }
            #[inline]
            fn from_word(word: u64) -> Self {
                Self::from_bits(word as _)
            }
        }
    };
}

scalar!(f32, sqrtf, range: 1 << 20, least: 64.0);
scalar!(f64, sqrt, range: 1 << 29, least: 2048.0);

/// `⌊value⌋` without a branch or a library call, for values within range.
#[inline]
pub(crate) fn floor<T: Scalar>(value: T) -> i32 {
    let sum = value + T::MAGIC;
    sum.steps_from(T::MAGIC).wrapping_sub((sum - T::MAGIC > value).into())
}

/// The whole number nearest to `value`, which is within range. A tie goes either way.
#[inline]
pub(crate) fn nearest<T: Scalar>(value: T) -> i32 {
    (value + T::MAGIC).steps_from(T::MAGIC)
}

/// `value`, kept from `low` to `high`.
#[inline]
pub(crate) fn clamp<T: Scalar>(value: T, low: T, high: T) -> T {
    value.greater(low).lesser(high)
}

use super::Scalar;
use super::scalar::{floor, nearest};
use crate::Hex;

/// A position in axial coordinates, not only at a cell's center.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FractionalHex<T: Scalar = f64> {
    /// The first coordinate.
    pub q: T,
    /// The second coordinate.
    pub r: T,
}

impl<T: Scalar> FractionalHex<T> {
    /// The position at `q`, `r`.
    #[inline]
    #[must_use]
    pub const fn new(q: T, r: T) -> Self {
        Self { q, r }
    }

    /// The cell that contains this position.
    ///
    /// A tie goes to the cell with the greater `q`, and then the greater `r`, wherever it lies. NaN,
    /// infinity and cells beyond [`Scalar::RANGE`] give `None`.
    ///
    /// ```
    /// use hexcore::{FractionalHex, Hex};
    ///
    /// assert_eq!(FractionalHex::new(0.4, 0.35).round(), Some(Hex::new(1, 0)));
    /// assert_eq!(FractionalHex::new(-0.5, 0.0).round(), Some(Hex::new(0, 0)));
    /// assert_eq!(FractionalHex::new(f64::NAN, 0.0).round(), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn round(self) -> Option<Hex> {
        let (hex, in_range) = round(self.q + self.q + self.r, self.q + (self.r + self.r));
        in_range.then_some(hex)
    }
}

impl<T: Scalar> From<Hex> for FractionalHex<T> {
    fn from(hex: Hex) -> Self {
        Self::new(T::from_i32(hex.q), T::from_i32(hex.r))
    }
}

/// The cell at `a = 2q + r`, `b = q + 2r`, and whether it is in range. There are no branches.
///
/// The lines on which `a`, `b` or `c = a − b` is whole cut the plane into triangles, six to a cell.
/// The three floors name a triangle, and they are the center's own values or one less. So
/// `⌊a⌋ + ⌊c⌋ + 1` is within one of `3q`, and `⌊b⌋ − ⌊c⌋` within one of `3r`. A floor sends every
/// tie upward, wherever it lies.
#[inline]
pub(super) fn round<T: Scalar>(a: T, b: T) -> (Hex, bool) {
    let c = a - b;
    let third = |thrice: i32| nearest(T::from_i32(thrice) * T::THIRD);
    let (q, r) = (floor(a).wrapping_add(floor(c)).wrapping_add(1), floor(b).wrapping_sub(floor(c)));
    let range = T::from_i32(3 * T::RANGE + 2);
    (Hex::new(third(q), third(r)), ((a + c).abs() <= range) & ((b - c).abs() <= range))
}

/// [`round`], for a position that is known to be near the range.
#[inline]
pub(crate) fn round_unchecked<T: Scalar>(a: T, b: T) -> Hex {
    round(a, b).0
}

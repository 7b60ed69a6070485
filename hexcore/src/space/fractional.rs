use super::round::round;
use super::{Orientation, Point, Scalar};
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
        let lattice = Point::new(self.q * T::from_i32(3), self.q + (self.r + self.r));
        let (hex, in_range) = round(Orientation::Flat, lattice);
        in_range.then_some(hex)
    }
}

impl<T: Scalar> From<Hex> for FractionalHex<T> {
    fn from(hex: Hex) -> Self {
        Self::new(T::from_i32(hex.q), T::from_i32(hex.r))
    }
}

impl FractionalHex {
    /// The mean of some cells, unless there are none.
    ///
    /// ```
    /// use hexcore::{FractionalHex, Hex};
    ///
    /// let army = [Hex::new(0, 0), Hex::new(4, 1), Hex::new(3, 2)];
    /// assert_eq!(FractionalHex::mean(army).and_then(FractionalHex::round), Some(Hex::new(2, 1)));
    /// ```
    #[must_use]
    #[doc(alias = "average", alias = "centroid")]
    pub fn mean(cells: impl IntoIterator<Item = Hex>) -> Option<Self> {
        let add = |[count, q, r]: [i128; 3], hex: Hex| {
            [count + 1, q + i128::from(hex.q), r + i128::from(hex.r)]
        };
        let [count, q, r] = cells.into_iter().fold([0; 3], add).map(|sum| sum as f64);
        (count > 0.0).then(|| Self::new(q / count, r / count))
    }
}

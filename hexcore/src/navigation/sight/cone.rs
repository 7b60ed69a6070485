use crate::{FractionalHex, Hex};

/// A wedge of directions, for a [`View`](super::View) or a blast. Its angles are those of regular hexagons.
///
/// ```
/// use hexcore::navigation::Cone;
/// use hexcore::{Diagonal, Direction, Hex};
///
/// let count = |cone: Cone| Hex::ZERO.spiral(4).skip(1).filter(|&cell| cone.contains(cell)).count();
/// assert_eq!(Cone::new(Direction::QS.step(), 60.0).map(count), Some(12));
/// assert_eq!(Cone::new(Diagonal::PlusQ.step(), 60.0).map(count), Some(14));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cone {
    /// Its middle direction, one step long.
    middle: FractionalHex,
    /// The cosine of half its width, less a little, so that a center on its side counts.
    least_cosine: f64,
}

/// The dot product of two displacements, in square steps.
fn dot(a: FractionalHex, b: FractionalHex) -> f64 {
    a.q * b.q + a.r * b.r + (a.q * b.r + a.r * b.q) / 2.0
}

impl Cone {
    /// A cone that is `degrees` wide in all, around the displacement `toward`: a direction's step, say, or
    /// `target - viewer`, or any fraction of a cell.
    ///
    /// `None` if that is zero or not finite, or the width is not from 0 to 360.
    #[must_use]
    pub fn new(toward: impl Into<FractionalHex>, degrees: f64) -> Option<Self> {
        let toward = toward.into();
        let length = libm::sqrt(dot(toward, toward));
        (length > 0.0 && length.is_finite() && (0.0..=360.0).contains(&degrees)).then(|| Self {
            middle: FractionalHex::new(toward.q / length, toward.r / length),
            least_cosine: libm::cos(degrees.to_radians() / 2.0) - 1e-14,
        })
    }

    /// Whether the center of the cell at this displacement from the tip lies in it, or on its side. The tip does.
    ///
    /// ```
    /// use hexcore::navigation::Cone;
    /// use hexcore::Hex;
    ///
    /// let east = Cone::new(Hex::new(1, 0), 90.0).unwrap();
    /// assert!(east.contains(Hex::new(4, -1)) && !east.contains(Hex::new(-4, 1)));
    /// ```
    #[must_use]
    pub fn contains(&self, offset: Hex) -> bool {
        let offset = offset.into();
        dot(self.middle, offset) >= self.least_cosine * libm::sqrt(dot(offset, offset))
    }
}

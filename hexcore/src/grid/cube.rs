use super::Hex;

/// A cell in cube coordinates, with `q + r + s = 0`.
///
/// The parts are `i64`, so that the sum is zero for every [`Hex`]. The serde form is `[q, r, s]`.
///
/// ```
/// use hexcore::{Cube, Hex};
///
/// assert_eq!(Cube::new(1, 2, -3).map(Hex::from), Ok(Hex::new(1, 2)));
/// assert!(Cube::new(1, 2, 3).is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cube(Hex);

impl Cube {
    /// The cell at `q`, `r`, `s`.
    ///
    /// ```
    /// use hexcore::Cube;
    ///
    /// assert!(Cube::new(2, -3, 1).is_ok() && Cube::new(2, -3, 0).is_err());
    /// ```
    ///
    /// # Errors
    /// If the parts do not sum to zero, or `q` or `r` does not fit an `i32`.
    pub const fn new(q: i64, r: i64, s: i64) -> Result<Self, CubeError> {
        let cube = Self(Hex::new(q as i32, r as i32));
        if cube.q() == q && cube.r() == r && cube.s() == s {
            Ok(cube)
        } else {
            Err(CubeError(q, r, s))
        }
    }

    /// The first coordinate.
    #[must_use]
    pub const fn q(self) -> i64 {
        self.0.q as i64
    }

    /// The second coordinate.
    #[must_use]
    pub const fn r(self) -> i64 {
        self.0.r as i64
    }

    /// The third coordinate.
    #[must_use]
    pub const fn s(self) -> i64 {
        -self.q() - self.r()
    }
}

impl From<Hex> for Cube {
    fn from(hex: Hex) -> Self {
        Self(hex)
    }
}

impl From<Cube> for Hex {
    fn from(cube: Cube) -> Self {
        cube.0
    }
}

impl From<Cube> for [i64; 3] {
    fn from(cube: Cube) -> Self {
        [cube.q(), cube.r(), cube.s()]
    }
}

impl TryFrom<[i64; 3]> for Cube {
    type Error = CubeError;
    fn try_from([q, r, s]: [i64; 3]) -> Result<Self, CubeError> {
        Self::new(q, r, s)
    }
}

/// Three numbers that are not the cube coordinates of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("({0}, {1}, {2}) is no cell: the parts must sum to 0, and q and r fit 32 bits")]
pub struct CubeError(i64, i64, i64);

use super::{Point, Scalar, Vector};

/// Which way the cells point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Orientation {
    /// An edge on top. Cells of equal `q` form columns.
    #[default]
    Flat,
    /// A corner on top. Cells of equal `r` form rows.
    Pointy,
}

impl Orientation {
    /// A vector with x along the axis on which cells have corners, or the other way round.
    #[inline]
    pub(crate) fn upright<T: Scalar>(self, vector: Vector<T>) -> Vector<T> {
        self.pick(vector.x, vector.y)
    }

    /// The vector with `tips` along the axis on which cells have corners, and `sides` across it.
    #[inline]
    pub(crate) fn pick<T: Scalar>(self, tips: T, sides: T) -> Vector<T> {
        match self {
            Self::Flat => Point::new(tips, sides),
            Self::Pointy => Point::new(sides, tips),
        }
    }
}

/// Which way +y points on the screen.
///
/// It changes no coordinate: y grows with `r` either way, as it does in Tiled and on paper. It decides
/// which way up pictures are, and which cells are at the back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum YAxis {
    /// As in mathematics.
    #[default]
    Up,
    /// As in images.
    Down,
}

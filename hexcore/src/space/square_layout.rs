use super::layout::check_size;
use super::scalar::floor;
use super::{Aabb, LayoutError, Point, Scalar};
use crate::space::IntoPoint;
use crate::{GridCell, Hex};

/// Where square cells lie in world space, with y up.
///
/// The default has cells of 100 units, with the lower left corner of cell (0, 0) at the origin.
///
/// ```
/// use hexcore::{GridCell, SquareLayout};
///
/// let layout = SquareLayout::default().with_origin_cell(GridCell::new(8, 8));
/// assert_eq!(layout.world_to_cell([-1.0, 250.0]), Some(GridCell::new(7, 10)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Stored<T>", into = "Stored<T>"))]
pub struct SquareLayout<T: Scalar = f64> {
    size: T,
    origin_cell: GridCell,
}

impl<T: Scalar> SquareLayout<T> {
    /// Cells with sides of length `size`.
    ///
    /// # Errors
    /// If `size` is not between 10⁻⁹ and 10⁹.
    pub fn new(size: T) -> Result<Self, LayoutError> {
        check_size(size)?;
        Ok(Self { size, origin_cell: GridCell::new(0, 0) })
    }

    /// The same layout with the lower left corner of `cell` at the origin. A cell beyond
    /// [`Hex::LIMIT`] is moved to the limit.
    #[must_use]
    pub fn with_origin_cell(mut self, cell: GridCell) -> Self {
        self.origin_cell = [cell.x, cell.y].map(|part| part.clamp(-Hex::LIMIT, Hex::LIMIT)).into();
        self
    }

    /// The length of a cell's side.
    #[must_use]
    pub const fn size(&self) -> T {
        self.size
    }

    /// The cell whose lower left corner is at the origin.
    #[must_use]
    pub(crate) const fn origin_cell(&self) -> GridCell {
        self.origin_cell
    }

    /// The cell that contains a point. A cell owns its lower and left sides.
    ///
    /// NaN, infinity and points beyond [`Scalar::RANGE`] give `None`.
    ///
    /// ```
    /// use hexcore::{GridCell, SquareLayout};
    ///
    /// assert_eq!(SquareLayout::new(10.0)?.world_to_cell([25.0, -1.0]), Some(GridCell::new(2, -1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn world_to_cell(&self, point: impl IntoPoint<T>) -> Option<GridCell> {
        let Point { x, y } = point.into_point() / self.size;
        let range = T::from_i32(T::RANGE);
        let step = || Hex::new(floor(x), floor(y));
        (x.abs() <= range && y.abs() <= range)
            .then(|| (step() + Hex::from(self.origin_cell)).into())
    }

    /// The center of a cell.
    ///
    /// ```
    /// use hexcore::{GridCell, Point, SquareLayout};
    ///
    /// assert_eq!(SquareLayout::new(10.0)?.cell_to_world(GridCell::new(2, 0)), Point::new(25.0, 5.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn cell_to_world(&self, cell: GridCell) -> Point<T> {
        self.cell_bounds(cell).center()
    }

    /// The box that a cell covers. Neighbors get the same bits for the sides that they share.
    #[inline]
    #[must_use]
    pub fn cell_bounds(&self, cell: GridCell) -> Aabb<T> {
        let step = Hex::from(cell) - self.origin_cell.into();
        let min = Point::new(T::from_i32(step.q), T::from_i32(step.r));
        Aabb::new(min * self.size, (min + Point::splat(T::ONE)) * self.size)
    }
}

impl<T: Scalar> Default for SquareLayout<T> {
    fn default() -> Self {
        Self { size: T::from_i32(100), origin_cell: GridCell::new(0, 0) }
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "SquareLayout")]
struct Stored<T> {
    size: T,
    origin_cell: GridCell,
}

#[cfg(feature = "serde")]
impl<T: Scalar> From<SquareLayout<T>> for Stored<T> {
    fn from(SquareLayout { size, origin_cell }: SquareLayout<T>) -> Self {
        Self { size, origin_cell }
    }
}

#[cfg(feature = "serde")]
impl<T: Scalar> TryFrom<Stored<T>> for SquareLayout<T> {
    type Error = LayoutError;
    fn try_from(stored: Stored<T>) -> Result<Self, LayoutError> {
        Ok(Self::new(stored.size)?.with_origin_cell(stored.origin_cell))
    }
}

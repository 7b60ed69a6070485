use hexcore::space::{IntoPoint, Scalar};
use hexcore::{Aabb, Hex, Layout, Region, SquareLayout, YAxis};

/// The shape and place of a scene's cells.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Tiling<T: Scalar = f64> {
    /// Hexagons.
    Hex(Layout<T>),
    /// Squares. A cell is named `Hex { q: column, r: row }`, and the region is a parallelogram.
    Square(SquareLayout<T>),
}

impl<T: Scalar> Tiling<T> {
    /// Which way +y points on the screen.
    #[must_use]
    pub const fn y_axis(&self) -> YAxis {
        match self {
            Self::Hex(layout) => layout.y_axis(),
            Self::Square(_) => YAxis::Up,
        }
    }

    /// The cell that contains a point, unless the point is not finite or out of range.
    #[inline]
    #[must_use]
    pub fn world_to_hex(&self, point: impl IntoPoint<T>) -> Option<Hex> {
        match self {
            Self::Hex(layout) => layout.world_to_hex(point),
            Self::Square(layout) => layout.world_to_cell(point).map(Hex::from),
        }
    }

    /// The smallest box that holds a cell.
    #[must_use]
    pub fn cell_bounds(&self, cell: Hex) -> Aabb<T> {
        match self {
            Self::Hex(layout) => layout.cell_bounds(cell),
            Self::Square(layout) => layout.cell_bounds(cell.into()),
        }
    }

    /// The smallest box that holds a region, or `None` if it has no cells.
    #[must_use]
    pub fn region_bounds(&self, region: Region) -> Option<Aabb<T>> {
        let corners = || {
            self.cell_bounds(region.bounds().min()).union(self.cell_bounds(region.bounds().max()))
        };
        match self {
            Self::Hex(layout) => layout.region_bounds(region),
            Self::Square(_) => (!region.is_empty()).then(corners),
        }
    }
}

impl<T: Scalar> From<Layout<T>> for Tiling<T> {
    fn from(layout: Layout<T>) -> Self {
        Self::Hex(layout)
    }
}

impl<T: Scalar> From<SquareLayout<T>> for Tiling<T> {
    fn from(layout: SquareLayout<T>) -> Self {
        Self::Square(layout)
    }
}

//! The two kinds of grid, as a value and as a type.

use hexcore::{GridCell, Hex, Layout, SquareLayout};
use hexrender_trait::Tiling;
use serde::{Deserialize, Serialize};

/// The shape of a zone's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GridType {
    /// Hexagons.
    Hex,
    /// Squares.
    Square,
}

/// How zones and chunks spell them.
pub(crate) const GRID_TYPES: &[(&str, GridType)] =
    &[("hex", GridType::Hex), ("square", GridType::Square)];

/// The layout of a [`CellMap`](super::CellMap): [`Layout`] or [`SquareLayout`]. It is sealed.
#[expect(private_bounds, reason = "it is sealed")]
pub trait Grid: Copy + Default + Into<Tiling> + Centered {
    /// What names a cell.
    type Cell: Copy + From<Hex> + Into<Hex>;
}

pub(super) trait Centered {
    fn centered_on(self, cell: Hex) -> Self;
}

impl Grid for Layout {
    type Cell = Hex;
}

impl Centered for Layout {
    fn centered_on(self, cell: Hex) -> Self {
        self.with_origin_cell(cell)
    }
}

impl Grid for SquareLayout {
    type Cell = GridCell;
}

impl Centered for SquareLayout {
    fn centered_on(self, cell: Hex) -> Self {
        self.with_origin_cell(cell.into())
    }
}

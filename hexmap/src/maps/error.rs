use hexcore::GridCell;

use super::CellTypeId;
use crate::limits::MAX_CELL_TYPES;

/// Why a map could not be written. It is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// The cell is outside the map.
    #[error("cell {0} is outside the map")]
    Outside(GridCell),
    /// The map has no such cell type.
    #[error("the map has no cell type with index {}", .0.index())]
    UnknownCellType(CellTypeId),
    /// The map has as many cell types as it can.
    #[error("a map has at most {MAX_CELL_TYPES} cell types")]
    TooManyCellTypes,
    /// There is not exactly one value for each cell.
    #[error("there are {values} values for {cells} cells")]
    #[non_exhaustive]
    WrongLength {
        /// How many cells there are.
        cells: usize,
        /// How many values were given.
        values: usize,
    },
}

impl TryFrom<usize> for CellTypeId {
    type Error = MapError;
    fn try_from(index: usize) -> Result<Self, MapError> {
        Self::from_index(index).ok_or(MapError::TooManyCellTypes)
    }
}

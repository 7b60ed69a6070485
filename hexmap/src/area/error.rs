use hexcore::Hex;

use crate::limits::SizeError;

/// Why an [`Area`](crate::Area) could not be made or changed. It is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AreaError {
    /// Its width, height or number of layers is 0.
    #[error("an area needs a width, a height and a number of layers of at least 1")]
    Empty,
    /// It has too many cells.
    #[error(transparent)]
    TooLarge(#[from] SizeError),
    /// The ground's cells are not those of any area.
    #[error(
        "an area's cells are `Region::rectangle(OffsetKind::OddQ, Offset::new(0, 0), width, height)`, and the ground has others"
    )]
    Shape,
    /// The cell is off the area.
    #[error("cell {hex} of layer {layer} is off the area")]
    #[non_exhaustive]
    Outside {
        /// The layer.
        layer: u32,
        /// The cell.
        hex: Hex,
    },
    /// There is not exactly one value for each cell.
    #[error("the ground has {values} values, but the area has {cells} cells")]
    #[non_exhaustive]
    WrongLength {
        /// How many cells there are.
        cells: usize,
        /// How many values were given.
        values: usize,
    },
}

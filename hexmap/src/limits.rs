//! The limits on maps and files. Input past one is refused before memory is set aside for it.

/// The most cells in a map, in an area, or in all layers of a Tiled map: 8192 × 8192.
pub const MAX_CELLS: u64 = 1 << 26;
/// The most bytes in a file: 1 GiB.
pub const MAX_FILE_BYTES: u64 = 1 << 30;
/// The most bytes in a line of a zone or a chunk: 64 KiB.
pub const MAX_LINE_BYTES: usize = 1 << 16;
/// The most cell types in a map.
pub const MAX_CELL_TYPES: usize = 65_535;
/// The most octaves of noise.
pub const MAX_OCTAVES: u32 = 16;
/// The most hotspots, and the most landmarks.
pub const MAX_LANDMARKS: u32 = 4096;
/// The deepest nesting in XML or JSON.
pub const MAX_NESTING: usize = 128;

/// A map would have more than [`MAX_CELLS`] cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cells} cells are more than the limit of {MAX_CELLS} (8192 x 8192)")]
pub struct SizeError {
    cells: u128,
}

impl SizeError {
    /// The product of `sides`, if it is within the limit.
    pub(crate) fn check<const N: usize>(sides: [u64; N]) -> Result<usize, Self> {
        let cells = sides.into_iter().fold(1u128, |cells, side| cells.saturating_mul(side.into()));
        if cells <= MAX_CELLS.into() { Ok(cells as usize) } else { Err(Self { cells }) }
    }
}

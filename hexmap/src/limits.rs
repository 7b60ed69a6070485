//! The limits on maps, files and generation. Input past one is refused at once.

use hexcore::{BitPlane, Region};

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
/// How deep a change may nest the groups of a Tiled map, and the classes or lists in a property. Then both formats can hold it.
pub const MAX_CHANGED_NESTING: usize = 24;

/// The most attributes on an XML element, and the most namespaces that an XML file declares.
pub const MAX_XML_ATTRIBUTES: usize = 1024;
/// The most files that a zone or a Tiled map names, directly or not. Together with the map they have at most [`MAX_FILE_BYTES`].
pub const MAX_LINKED_FILES: usize = 1 << 16;
/// The longest chain of tilesets and templates that name each other.
pub const MAX_LINK_DEPTH: usize = 8;
/// The most members of a class in a Tiled project, with those of its members.
pub const MAX_CLASS_MEMBERS: usize = 1 << 16;
/// The most bytes in the path of such a file. One with a longer path is left out.
pub const MAX_PATH_BYTES: usize = 1024;
/// The most pixels in all the pictures of a Tiled map, when they are decoded. Each is at most 8192 × 8192.
pub const MAX_PICTURE_PIXELS: u64 = 1 << 28;
/// The most warnings about one file or one generated world. One more then says how many were left out.
pub const MAX_WARNINGS: usize = 100;
/// The most obstacles, spawns and drops in a generated world. Each counts once more for every 64 bytes of its name.
pub const MAX_PLACED: u64 = 1 << 20;
/// How many cells and spawns of chunks the generator may try, for each cell of a map of at least 1024 × 1024.
pub const MAX_CHUNK_WORK: u64 = 32;
/// How many steps the generator may try in search of corridors, for each cell of a map of at least 1024 × 1024.
pub const MAX_CORRIDOR_WORK: u64 = 256;

/// A map would have more than [`MAX_CELLS`] cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cells} cells are more than the limit of {MAX_CELLS} (8192 x 8192)")]
pub struct SizeError {
    cells: u128,
}

impl SizeError {
    /// Checks a region's cells, and the words of its bit plane, which are more if it is long and thin.
    pub(crate) fn check_plane(region: Region) -> Result<usize, Self> {
        Self::check([region.len().max(BitPlane::words_for(region.bounds())) as u64])
    }

    /// The product of `sides`, if it is within the limit.
    pub(crate) fn check<const N: usize>(sides: [u64; N]) -> Result<usize, Self> {
        let cells = sides.into_iter().fold(1u128, |cells, side| cells.saturating_mul(side.into()));
        if cells <= MAX_CELLS.into() { Ok(cells as usize) } else { Err(Self { cells }) }
    }
}

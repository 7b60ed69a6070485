//! From a map file to a chip's flash: Rust source with the map as constants, for a build script to write.
//!
//! ```no_run
//! // build.rs
//! use hexmap::flash::{FlashOptions, write_source};
//!
//! let out = std::path::Path::new(&std::env::var("OUT_DIR")?).join("map.rs");
//! let warnings = write_source("maps/outpost.zone", out, &FlashOptions::new())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The firmware then has `mod map { include!(concat!(env!("OUT_DIR"), "/map.rs")); }`, which needs only `hexcore`. What it
//! does not use is not linked.
//!
//! | Item | Is |
//! |---|---|
//! | `REGION: Region` | The cells |
//! | `WALLS: BitPlane<&[u64]>` | The walls. The outside is solid. If the map wraps or has edge walls, it is another kind of [`Navigable`](crate::Navigable) map, which has those too |
//! | `LAYOUT: IntLayout` | The map's own layout, at the scale of the options. Not for a square zone |
//! | `TYPES: [CellType; N]` | Each type's `name`, `tile` id, `primary` and `outline` color, and `circuit` flag |
//! | `fn cell_type(Hex) -> Option<usize>` | A cell's index in `TYPES`. A cell takes 1, 2, 4, 8 or 16 bits |
//! | `MARKERS: [Marker; N]` | Each one's `kind`, `name`, `cell` and `position`, and a portal's `to_zone` and `to_portal` |
//!
//! A `MarkerKind` is `Spawn`, `Portal`, `Savepoint`, `Datanode`, `Label`, or `Drop` for a wall that drops an item.

mod content;
mod rust;

use std::io::Write;
use std::path::Path;

use content::Content;
use hexcore::integer::IntLayoutError;

use crate::files::format::message::quoted;
use crate::files::format::save_atomically;
use crate::files::{SaveError, Warning};
use crate::{MapFile, ReadError, SizeError};

/// What of a map goes into flash, and in which units.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FlashOptions {
    scale: u32,
    layer: Option<String>,
}

impl FlashOptions {
    /// 256 units to each of the map's own, and the first tile layer of a Tiled map.
    #[must_use]
    pub const fn new() -> Self {
        Self { scale: 256, layer: None }
    }

    /// Sets how many whole units each unit of the map becomes, in `LAYOUT` and in the positions of markers.
    #[must_use]
    pub const fn with_scale(mut self, scale: u32) -> Self {
        self.scale = scale;
        self
    }

    /// Takes the tile layer with this name.
    #[must_use]
    pub fn with_layer(mut self, name: impl Into<String>) -> Self {
        self.layer = Some(name.into());
        self
    }
}

impl Default for FlashOptions {
    fn default() -> Self {
        Self::new()
    }
}

/// Why a map could not be turned into source. Nothing was written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FlashError {
    /// The map could not be read.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The source could not be written.
    #[error(transparent)]
    Save(#[from] SaveError),
    /// The layout does not fit whole units at this scale.
    #[error("at this scale, {0}")]
    Layout(#[from] IntLayoutError),
    /// A marker lies out of range at this scale.
    #[error("at this scale, the marker {} is more than 2^28 units from (0, 0)", quoted(.0))]
    Marker(String),
    /// The zone has yet to be generated.
    #[error("the zone is `procgen`, and has not been generated as it now stands")]
    NotGenerated,
    /// The map has no such layer, or none at all.
    #[error("the map has no tile layer{}", .0.as_deref().map_or(String::new(), |name| format!(" named {}", quoted(name))))]
    NoLayer(Option<String>),
    /// The layer has more than 65,535 different tiles.
    #[error("the layer has more than 65535 different tiles")]
    TooManyTiles,
    /// The map is so long and thin that its bit plane would be past the limit.
    #[error(transparent)]
    TooLarge(#[from] SizeError),
    /// It is a ground file.
    #[error("only a zone or a Tiled map can be put in flash")]
    Kind,
}

/// Loads a zone or a Tiled map, writes its source to `out`, and returns the warnings of loading.
///
/// ```
/// use hexmap::flash::{FlashOptions, write_source};
/// use hexmap::prelude::*;
///
/// # let folder = tempfile::tempdir()?;
/// # let folder = folder.path();
/// write_source("maps/outpost.zone", folder.join("map.rs"), &FlashOptions::new().with_scale(16))?;
/// assert!(std::fs::read_to_string(folder.join("map.rs"))?.contains("WALLS"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If either file fails, or as [`source`].
pub fn write_source(
    map: impl AsRef<Path>,
    out: impl AsRef<Path>,
    options: &FlashOptions,
) -> Result<Vec<Warning>, FlashError> {
    let (file, warnings) = MapFile::load(map)?;
    let source = source(&file, options)?;
    save_atomically(out.as_ref(), |out| out.write_all(source.as_bytes()))?;
    Ok(warnings)
}

/// The source of a map that has been loaded, generated or made in code.
///
/// ```
/// use hexmap::files::MapFile;
/// use hexmap::flash::{FlashOptions, source};
/// use hexmap::prelude::*;
///
/// let (zone, _) =
///     Zone::parse("size 64\ngridtype hex\nprocgen true\nhotspot_count 0\ncelltype rock 9 9 9 255 99 99 99 255")?;
/// assert!(source(&MapFile::Zone(zone.into()), &FlashOptions::new())?.contains("WALLS"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If it is a ground file or has yet to be generated, lacks the layer, or is out of range at the scale.
pub fn source(file: &MapFile, options: &FlashOptions) -> Result<String, FlashError> {
    match (file, &options.layer) {
        (MapFile::Zone(zone), None) => Content::of_zone(zone)?,
        (MapFile::Zone(_), name) => return Err(FlashError::NoLayer(name.clone())),
        #[cfg(feature = "tiled")]
        (MapFile::Tiled(map), name) => Content::of_tiled(map, name.as_deref())?,
        (MapFile::Area(_), _) => return Err(FlashError::Kind),
    }
    .source(options.scale)
}

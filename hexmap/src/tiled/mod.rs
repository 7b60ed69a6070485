//! Reads the hexagonal maps of the Tiled editor, as XML or JSON.

mod data;
mod element;
mod json;
mod layer;
mod read;
mod xml;
mod zstd;

use std::path::Path;

use hexcore::{Layout, OffsetKind, Region};
pub use layer::{Tile, TileLayer};

use crate::format::json::{Json, Object};
use crate::format::text;
use crate::{ReadError, Warning};

/// A hexagonal map made in Tiled: its tile layers, and a layout in Tiled's own pixels, y down.
///
/// Tilesets and images are not opened. Object and image layers are passed over.
///
/// ```
/// use hexmap::prelude::*;
///
/// let (map, _warnings) = TiledMap::parse(
///     r#"<map orientation="hexagonal" width="2" height="1" tilewidth="14" tileheight="12" hexsidelength="6">
///          <layer name="Rocks" width="2" height="1"><data encoding="csv">0,7</data></layer>
///        </map>"#,
/// )?;
/// let rocks = map.layer("Rocks").unwrap();
/// assert_eq!(rocks.tile(Hex::new(1, 0)).map(|tile| tile.id), Some(7));
/// assert!(rocks.point_is_solid([21.0, 6.0]));
/// # Ok::<(), hexmap::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct TiledMap {
    layout: Layout,
    offset_kind: OffsetKind,
    region: Region,
    layers: Vec<TileLayer>,
}

impl TiledMap {
    /// Reads a map from the text or the bytes of a `.tmx`, `.tmj` or `.json` file.
    ///
    /// # Errors
    /// For another orientation, and for anything malformed or past a limit, with its line and column.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<(Self, Vec<Warning>), ReadError> {
        let text = text::decode(file.as_ref())?;
        if text.trim_start().starts_with(['{', '[']) {
            Self::from_json(&Json::parse(&text)?.object("a Tiled map, as XML or as a JSON object")?)
        } else {
            Self::from_xml(&text)
        }
    }

    pub(crate) fn from_json(map: &Object<'_>) -> Result<(Self, Vec<Warning>), ReadError> {
        read::map(map)
    }

    pub(crate) fn from_xml(text: &str) -> Result<(Self, Vec<Warning>), ReadError> {
        read::map(&xml::Xml::root(&xml::parse(text)?, text)?)
    }

    /// Reads a map file.
    ///
    /// # Errors
    /// As [`TiledMap::parse`], or if the file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<(Self, Vec<Warning>), ReadError> {
        text::load(path.as_ref(), Self::parse)
    }

    /// Where the cells lie, in pixels. Centers are exact, and cells are the hexagons that tile them.
    #[must_use]
    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// How Tiled's columns and rows convert to cells.
    #[must_use]
    pub const fn offset_kind(&self) -> OffsetKind {
        self.offset_kind
    }

    /// Its cells. For an infinite map, the rectangle around its chunks.
    #[must_use]
    pub const fn region(&self) -> Region {
        self.region
    }

    /// The tile layers from the bottom up, those inside groups too.
    #[must_use]
    pub fn layers(&self) -> &[TileLayer] {
        &self.layers
    }

    /// The first tile layer with this name.
    #[must_use]
    pub fn layer(&self, name: &str) -> Option<&TileLayer> {
        self.layers.iter().find(|layer| layer.name() == name)
    }
}

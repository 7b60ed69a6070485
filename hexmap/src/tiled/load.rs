//! The ways to load a map.

use std::path::Path;

use super::read::{self, Outside};
use super::{Resolver, TiledMap};
use crate::ReadError;
use crate::files::Warning;
use crate::files::format::json::{self, Json};
use crate::files::format::root::Origin;
use crate::files::format::text;

impl TiledMap {
    /// Reads a map from the text or the bytes of a `.tmx`, `.tmj` or `.json` file.
    ///
    /// It opens no other file. A tileset or a template in a file of its own is a warning, and a query that needs such a
    /// tileset is an error.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::parse(r#"<map orientation="hexagonal" width="4" height="3" tilewidth="28" tileheight="32" hexsidelength="16" staggeraxis="y"/>"#)?;
    /// assert_eq!((map.region().len(), map.offset_kind()), (12, OffsetKind::OddR));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// For another orientation, a malformed grid or tile data, and anything past a limit, with its line and column. Any
    /// other fault is a warning.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<(Self, Vec<Warning>), ReadError> {
        Self::from_bytes(file.as_ref(), Outside::CLOSED)
    }

    /// Reads a map, and the files that it names through `resolver`. One that is missing or malformed is a warning.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut archive = |path: &str| std::fs::read(format!("maps/island/{path}"));
    /// let (map, warnings) = TiledMap::parse_with(archive("island.tmx")?, &mut archive)?;
    /// assert!(warnings.is_empty() && map.tile_info(1).is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`TiledMap::parse`], with limits that hold over all the files together; or if files name each other in a circle.
    pub fn parse_with(
        file: impl AsRef<[u8]>,
        resolver: &mut dyn Resolver,
    ) -> Result<(Self, Vec<Warning>), ReadError> {
        Self::from_bytes(file.as_ref(), Outside { resolver: Some(resolver), ..Outside::CLOSED })
    }

    /// Reads a map file with its tilesets, templates and pictures, and the classes of its project.
    ///
    /// It opens only what lies under the folder of the nearest `.tiled-project`, or without one, under the map's own.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load("maps/front.tmx")?;
    /// assert_eq!(map.region().len(), 40 * 26);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`TiledMap::parse_with`], or if the map's file cannot be read.
    #[doc(alias = "tmx", alias = "tmj")]
    pub fn load(path: impl AsRef<Path>) -> Result<(Self, Vec<Warning>), ReadError> {
        Self::load_under(path.as_ref(), None)
    }

    /// [`TiledMap::load`] with a root of your choice, under which it may open any file.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// assert!(warnings.is_empty() && map.tile_info(1).is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`TiledMap::parse_with`], or if the map's file or the root cannot be read.
    pub fn load_within(
        path: impl AsRef<Path>,
        root: impl AsRef<Path>,
    ) -> Result<(Self, Vec<Warning>), ReadError> {
        Self::load_under(path.as_ref(), Some(root.as_ref()))
    }

    fn load_under(path: &Path, root: Option<&Path>) -> Result<(Self, Vec<Warning>), ReadError> {
        text::load(path, |file| {
            Outside::of(Origin::File { path, root }, |outside| Self::from_bytes(&file, outside))
        })
    }

    fn from_bytes(file: &[u8], outside: Outside<'_>) -> Result<(Self, Vec<Warning>), ReadError> {
        let text = text::decode(file)?;
        if read::is_json(&text) {
            read::map(
                &Json::parse(&text)?.object("a Tiled map, as XML or as a JSON object")?,
                outside,
            )
        } else {
            read::xml_map(&text, outside)
        }
    }

    pub(crate) fn from_json(
        map: &json::Object<'_>,
        origin: Origin<'_>,
    ) -> Result<(Self, Vec<Warning>), ReadError> {
        Outside::of(origin, |outside| read::map(map, outside))
    }

    pub(crate) fn from_xml(
        text: &str,
        origin: Origin<'_>,
    ) -> Result<(Self, Vec<Warning>), ReadError> {
        Outside::of(origin, |outside| read::xml_map(text, outside))
    }
}

//! The ways to load a map.

use std::path::Path;

use super::read::{self, Outside};
use super::{Resolver, TiledMap};
use crate::ReadError;
use crate::files::Warning;
use crate::format::json::{self, Json};
use crate::format::text;

impl TiledMap {
    /// Reads a map from the text or the bytes of a `.tmx`, `.tmj` or `.json` file.
    ///
    /// It opens no other file. Tilesets, templates and images in files of their own are named, but stay empty.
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
        Self::from_bytes(file.as_ref(), Outside { resolver: Some(resolver), own_name: None })
    }

    /// Reads a map file, and no other.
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
    /// As [`TiledMap::parse`], or if the file cannot be read.
    #[doc(alias = "tmx", alias = "tmj")]
    pub fn load(path: impl AsRef<Path>) -> Result<(Self, Vec<Warning>), ReadError> {
        text::load(path.as_ref(), Self::parse)
    }

    /// Reads a map file, and those of the files that it names which lie under `root`.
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
        text::load(path.as_ref(), |file| {
            Outside::within(path.as_ref(), root.as_ref(), |outside| {
                Self::from_bytes(&file, outside)
            })
        })
    }

    fn from_bytes(file: &[u8], outside: Outside<'_>) -> Result<(Self, Vec<Warning>), ReadError> {
        let text = text::decode(file)?;
        if read::is_json(&text) {
            Self::from_json(
                &Json::parse(&text)?.object("a Tiled map, as XML or as a JSON object")?,
                outside,
            )
        } else {
            Self::from_xml(&text, outside)
        }
    }

    pub(crate) fn from_json(
        map: &json::Object<'_>,
        outside: Outside<'_>,
    ) -> Result<(Self, Vec<Warning>), ReadError> {
        read::map(map, outside)
    }

    pub(crate) fn from_xml(
        text: &str,
        outside: Outside<'_>,
    ) -> Result<(Self, Vec<Warning>), ReadError> {
        read::map(&read::Xml::root(&read::parse_xml(text)?, text, "map")?, outside)
    }
}

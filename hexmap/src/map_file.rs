use std::path::Path;

use crate::files::Warning;
use crate::files::format::json::{Json, Object};
use crate::files::format::root::Origin;
use crate::files::format::text;
use crate::{Area, ReadError, Zone};

/// A map file of any kind, for tools that open whatever they are given.
///
/// ```
/// use hexmap::MapFile;
///
/// let (file, _warnings) = MapFile::parse("size 8\ngridtype hex")?;
/// assert!(matches!(file, MapFile::Zone(zone) if zone.map().size() == 8));
/// # Ok::<(), hexmap::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum MapFile {
    /// A zone.
    Zone(Box<Zone>),
    /// A ground file or an area payload.
    Area(Box<Area>),
    /// A Tiled map.
    #[cfg(feature = "tiled")]
    Tiled(Box<crate::TiledMap>),
}

impl MapFile {
    /// Reads the text or the bytes of a map file. Its content says which kind it is.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::MapFile;
    ///
    /// let (file, _warnings) = MapFile::parse("size 16\ngridtype hex")?;
    /// assert!(matches!(file, MapFile::Zone(_)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As the reader of that kind.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<(Self, Vec<Warning>), ReadError> {
        Self::read(file.as_ref(), Origin::Memory)
    }

    fn read(file: &[u8], origin: Origin<'_>) -> Result<(Self, Vec<Warning>), ReadError> {
        let text = text::decode(file)?;
        // A tool that does not know byte order marks keeps the old one behind its own.
        let text = text.strip_prefix('\u{FEFF}').unwrap_or(&text);
        match text
            .trim_start()
            .chars()
            .next()
            .filter(|first| "{[<".contains(*first))
            .or(usual_start(origin))
        {
            Some('{' | '[') => Self::from_json(
                &Json::parse(text)?
                    .object("a ground file or a Tiled map, which are JSON objects")?,
                origin,
            ),
            #[cfg(feature = "tiled")]
            Some('<') => boxed(Self::Tiled, crate::TiledMap::from_xml(text, origin)),
            #[cfg(not(feature = "tiled"))]
            Some('<') => Err(no_tiled()),
            _ => boxed(Self::Zone, Zone::read(text, origin)),
        }
    }

    #[cfg_attr(not(feature = "tiled"), expect(unused_variables))]
    fn from_json(
        object: &Object<'_>,
        origin: Origin<'_>,
    ) -> Result<(Self, Vec<Warning>), ReadError> {
        let has_rows = object.get("rows")?.is_some();
        if !has_rows && object.get("ground")?.or(object.get("portals")?).is_some() {
            return boxed(Self::Area, Area::from_payload_json(object));
        }
        if has_rows || object.get("slug")?.is_some() {
            return boxed(Self::Area, Area::from_json(object));
        }
        #[cfg(feature = "tiled")]
        return boxed(Self::Tiled, crate::TiledMap::from_json(object, origin));
        #[cfg(not(feature = "tiled"))]
        Err(no_tiled())
    }

    /// Reads a map file, as the `load` of its kind does. If its content does not say which kind it is, its extension does.
    ///
    /// ```
    /// use hexmap::files::MapFile;
    /// use hexmap::prelude::*;
    ///
    /// assert!(matches!(MapFile::load("maps/outpost.zone")?.0, MapFile::Zone(_)));
    /// assert!(matches!(MapFile::load("maps/meadow.ground.json")?.0, MapFile::Area(_)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`MapFile::parse`], or if the file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<(Self, Vec<Warning>), ReadError> {
        let path = path.as_ref();
        text::load(path, |file| Self::read(&file, Origin::File { path, root: None }))
    }

    /// [`MapFile::load`], with the files that it names anywhere under `root`: a zone's chunks, or a Tiled map's tilesets and pictures.
    ///
    /// # Errors
    /// As [`MapFile::load`], or if the root cannot be read.
    pub fn load_within(
        path: impl AsRef<Path>,
        root: impl AsRef<Path>,
    ) -> Result<(Self, Vec<Warning>), ReadError> {
        let (path, root) = (path.as_ref(), Some(root.as_ref()));
        text::load(path, |file| Self::read(&file, Origin::File { path, root }))
    }
}

/// The character that a file would start with, going by its name.
fn usual_start(origin: Origin<'_>) -> Option<char> {
    let Origin::File { path, .. } = origin else { return None };
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "json" | "tmj" => Some('{'),
        "tmx" => Some('<'),
        _ => None,
    }
}

fn boxed<T>(
    kind: fn(Box<T>) -> MapFile,
    read: Result<(T, Vec<Warning>), ReadError>,
) -> Result<(MapFile, Vec<Warning>), ReadError> {
    read.map(|(map, warnings)| (kind(Box::new(map)), warnings))
}

#[cfg(not(feature = "tiled"))]
fn no_tiled() -> ReadError {
    ReadError::invalid(None, "this looks like a Tiled map, and the `tiled` feature is off")
}

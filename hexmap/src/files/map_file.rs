use std::path::Path;

use crate::format::json::{Json, Object};
use crate::format::text;
use crate::{Area, ReadError, Warning, Zone};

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
    /// # Errors
    /// As the reader of that kind.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<(Self, Vec<Warning>), ReadError> {
        Self::read(file.as_ref(), None)
    }

    /// `usual` is the character that the file would start with, going by its name.
    fn read(file: &[u8], usual: Option<char>) -> Result<(Self, Vec<Warning>), ReadError> {
        let text = text::decode(file)?;
        // A tool that does not know byte order marks keeps the old one behind its own.
        let text = text.strip_prefix('\u{FEFF}').unwrap_or(&text);
        match text.trim_start().chars().next().filter(|first| "{[<".contains(*first)).or(usual) {
            Some('{' | '[') => Self::from_json(
                &Json::parse(text)?
                    .object("a ground file or a Tiled map, which are JSON objects")?,
            ),
            #[cfg(feature = "tiled")]
            Some('<') => boxed(Self::Tiled, crate::TiledMap::from_xml(text)),
            #[cfg(not(feature = "tiled"))]
            Some('<') => Err(no_tiled()),
            _ => boxed(Self::Zone, Zone::from_text(text)),
        }
    }

    fn from_json(object: &Object<'_>) -> Result<(Self, Vec<Warning>), ReadError> {
        let has_rows = object.get("rows")?.is_some();
        if !has_rows && object.get("ground")?.or(object.get("portals")?).is_some() {
            return boxed(Self::Area, Area::from_payload_json(object));
        }
        if has_rows || object.get("slug")?.is_some() {
            return boxed(Self::Area, Area::from_json(object));
        }
        #[cfg(feature = "tiled")]
        return boxed(Self::Tiled, crate::TiledMap::from_json(object));
        #[cfg(not(feature = "tiled"))]
        Err(no_tiled())
    }

    /// Reads a map file. If its content does not say which kind it is, its extension does.
    ///
    /// # Errors
    /// As [`MapFile::parse`], or if the file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<(Self, Vec<Warning>), ReadError> {
        let usual = match path.as_ref().extension().map(|extension| extension.to_ascii_lowercase())
        {
            Some(extension) if extension == "json" || extension == "tmj" => Some('{'),
            Some(extension) if extension == "tmx" => Some('<'),
            _ => None,
        };
        text::load(path.as_ref(), |file| Self::read(&file, usual))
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

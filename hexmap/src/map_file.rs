use std::path::Path;

use crate::file::json::Json;
use crate::file::text;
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
        let area = |(area, warnings)| (Self::Area(Box::new(area)), warnings);
        match text.trim_start().chars().next().filter(|first| "{[<".contains(*first)).or(usual) {
            Some('{' | '[') => {
                let object = Json::parse(&text)?
                    .object("a ground file or a Tiled map, which are JSON objects")?;
                if object.get("rows")?.is_some() {
                    Area::parse(&*text).map(area)
                } else if object.get("ground")?.or(object.get("portals")?).is_some() {
                    Area::from_area_payload(&*text).map(area)
                } else if object.get("slug")?.is_some() {
                    Area::parse(&*text).map(area)
                } else {
                    Self::parse_tiled(&text)
                }
            }
            Some('<') => Self::parse_tiled(&text),
            _ => Zone::parse(&*text).map(|(zone, warnings)| (Self::Zone(Box::new(zone)), warnings)),
        }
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

    #[cfg(feature = "tiled")]
    fn parse_tiled(text: &str) -> Result<(Self, Vec<Warning>), ReadError> {
        crate::TiledMap::parse(text).map(|(map, warnings)| (Self::Tiled(Box::new(map)), warnings))
    }

    #[cfg(not(feature = "tiled"))]
    fn parse_tiled(_: &str) -> Result<(Self, Vec<Warning>), ReadError> {
        Err(ReadError::invalid(None, "this looks like a Tiled map, and the `tiled` feature is off"))
    }
}

//! Reading a zone together with the world that it describes.

use std::path::Path;

use super::{ChunkSet, GenerateError};
use crate::files::format::root::{Origin, folder_of};
use crate::files::format::text;
use crate::files::{Warning, WarningKind};
use crate::{GridType, ReadError, Zone};

impl Zone {
    /// Reads a zone from the text or the bytes of its file. A `procgen` zone is generated.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// assert_eq!(Zone::parse("size 16\ngridtype hex")?.0.map().size(), 16);
    /// assert_eq!(Zone::parse("size 16\ncell 3 4 lava").unwrap_err().place().map(|place| place.line), Some(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// For anything malformed, ambiguous or past a limit, with its line and column; or if the world cannot be generated. That
    /// is so if it needs chunks, since no other file is opened: use [`Zone::load`] or [`Zone::parse_ungenerated`].
    pub fn parse(file: impl AsRef<[u8]>) -> Result<(Self, Vec<Warning>), ReadError> {
        Self::read(&text::decode(file.as_ref())?, Origin::Memory)
    }

    /// Reads a zone file. A `procgen` zone is generated, with the chunks that it names under its own folder.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (zone, warnings) = Zone::load("maps/hexarchy.zone")?;
    /// assert!(zone.map().wall_count() > 400_000 && warnings.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the file or one of its chunks is missing or malformed, or the world cannot be generated.
    pub fn load(path: impl AsRef<Path>) -> Result<(Self, Vec<Warning>), ReadError> {
        let path = path.as_ref();
        text::load(path, |file| {
            Self::read(&text::decode(&file)?, Origin::File { path, root: None })
        })
    }

    /// Reads what a zone's file says, and leaves the world of a `procgen` zone to [`Zone::generate`].
    ///
    /// Use it to take chunks from an archive, to show progress, or to change a setting first.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::parse_ungenerated(std::fs::read("maps/hexarchy.zone")?)?;
    /// assert!(zone.needs_generation() && zone.generator_settings().chunk_keys().len() == 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// For anything malformed, ambiguous or past a limit, with its line and column.
    pub fn parse_ungenerated(file: impl AsRef<[u8]>) -> Result<(Self, Vec<Warning>), ReadError> {
        Self::from_text(&text::decode(file.as_ref())?)
    }

    pub(crate) fn read(text: &str, origin: Origin<'_>) -> Result<(Self, Vec<Warning>), ReadError> {
        let (mut zone, mut warnings) = Self::from_text(text)?;
        let settings = zone.generator_settings();
        if settings.procgen && zone.map().grid_type() == GridType::Square {
            let cause = "terrain was not generated, since the zone is square";
            warnings.push(Warning::new(WarningKind::Ignored, None, cause));
        } else if settings.procgen {
            let (chunks, of_chunks) = match origin {
                Origin::Memory => Default::default(),
                Origin::File { path, root } => {
                    ChunkSet::load(settings, folder_of(path), root.unwrap_or(folder_of(path)))?
                }
            };
            let generated = zone.generate(&chunks).map_err(refusal)?;
            warnings.extend(of_chunks.into_iter().chain(generated.warnings));
        }
        Ok((zone, warnings))
    }
}

fn refusal(error: GenerateError) -> ReadError {
    match error {
        GenerateError::MissingChunk(key) => ReadError::invalid(
            None,
            format_args!(
                "the world needs the {key}, and `parse` opens no files: call `Zone::load`, or \
                 `Zone::parse_ungenerated` and then `generate`"
            ),
        ),
        GenerateError::Limit { .. } => ReadError::limit(None, error),
        _ => ReadError::invalid(None, error),
    }
}

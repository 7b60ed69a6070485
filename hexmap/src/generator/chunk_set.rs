use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use super::{ChunkKey, GenerateError};
use crate::chunk::ChunkCell;
use crate::files::Warning;
use crate::files::format::Warnings;
use crate::files::format::root::{read_under, real_folder};
use crate::limits::{MAX_FILE_BYTES, MAX_LINKED_FILES};
use crate::{Chunk, GeneratorSettings, ReadError};

/// The chunks that a host hands to the generator; see [`GeneratorSettings::chunk_keys`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChunkSet(BTreeMap<ChunkKey, Chunk>);

impl ChunkSet {
    /// No chunks.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the chunks that `settings` name. Each is looked for from `folder`, and then from those above it, up to `root`.
    ///
    /// ```
    /// use hexmap::{ChunkSet, Zone};
    ///
    /// let (mut zone, _) = Zone::parse_ungenerated(std::fs::read("maps/hexarchy.zone")?)?;
    /// zone.set_generator_settings(zone.generator_settings().clone().with_seed(7))?;
    /// let (chunks, _warnings) = ChunkSet::load(zone.generator_settings(), "maps", "maps")?;
    /// assert_eq!(zone.generate(&chunks)?.landmarks.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a chunk is missing or malformed, or lies outside `root`; or if together they are past a [limit](crate::limits).
    pub fn load(
        settings: &GeneratorSettings,
        folder: impl AsRef<Path>,
        root: impl AsRef<Path>,
    ) -> Result<(Self, Vec<Warning>), ReadError> {
        let (folder, root) = (real_folder(folder.as_ref())?, real_folder(root.as_ref())?);
        let (mut chunks, mut warnings, mut bytes) = (Self::new(), Warnings::default(), 0);
        for key in settings.chunk_keys() {
            let (path, file) = find(&key, &folder, &root)?;
            bytes += file.len() as u64;
            if bytes > MAX_FILE_BYTES || chunks.0.len() == MAX_LINKED_FILES {
                let limits = format!("1 GiB or {MAX_LINKED_FILES} files");
                let cause = format!("with the {key}, the chunks are past the limit of {limits}");
                return Err(ReadError::limit(None, cause));
            }
            let (chunk, own) = Chunk::parse(file).map_err(|error| error.in_linked_file(&path))?;
            own.into_iter().for_each(|warning| warnings.add(|| warning.in_linked_file(&path)));
            chunks.insert(key, chunk);
        }
        Ok((chunks, warnings.finish()))
    }

    /// Adds a chunk, and returns the one that it replaces.
    pub fn insert(&mut self, key: ChunkKey, chunk: Chunk) -> Option<Chunk> {
        self.0.insert(key, chunk)
    }

    pub(super) fn require(&self, key: ChunkKey) -> Result<&Chunk, GenerateError> {
        self.0.get(&key).ok_or(GenerateError::MissingChunk(key))
    }

    /// Checks that every chunk of `settings` is here, and uses only the first `types` cell types.
    pub(super) fn check(
        &self,
        settings: &GeneratorSettings,
        types: usize,
    ) -> Result<(), GenerateError> {
        for key in settings.chunk_keys() {
            for (cell, content) in self.require(key.clone())?.cells() {
                if let ChunkCell::Wall { cell_type, .. } = content
                    && cell_type.index() >= types
                {
                    return Err(GenerateError::UnknownCellType {
                        chunk: key,
                        cell,
                        index: cell_type.index(),
                        types,
                    });
                }
            }
        }
        Ok(())
    }
}

/// A chunk's relative path, and its bytes.
fn find(key: &ChunkKey, folder: &Path, root: &Path) -> Result<(String, Vec<u8>), ReadError> {
    let relative = key.relative_path().ok_or_else(|| {
        let cause = format!("the {key} is refused: its path is absolute or has `..`");
        ReadError::invalid(None, cause)
    })?;
    let above = folder.ancestors().skip(1).take_while(|above| above.starts_with(root));
    let found = [folder]
        .into_iter()
        .chain(above)
        .map(|from| from.join(&relative))
        .find(|path| path.exists());
    let Some(path) = found else {
        let (relative, folder) = (relative.display(), folder.display());
        let cause = format!("the {key} is missing: there is no {relative} in {folder}");
        return Err(ReadError::io(&io::ErrorKind::NotFound.into(), cause));
    };
    match read_under(root, &path) {
        Ok(file) => Ok((relative.display().to_string(), file)),
        Err(error) => Err(ReadError::io(&error, format_args!("the {key} is not opened: {error}"))),
    }
}

impl FromIterator<(ChunkKey, Chunk)> for ChunkSet {
    fn from_iter<I: IntoIterator<Item = (ChunkKey, Chunk)>>(chunks: I) -> Self {
        Self(chunks.into_iter().collect())
    }
}

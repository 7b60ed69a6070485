use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::GenerateError;
use crate::{Chunk, ChunkCell, GeneratorSettings};

/// How a zone names a chunk. Finding it is the host's job: the library opens no path that a file names.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ChunkKey {
    /// The path on a `center_anchor` or `landmark` line.
    Path(String),
    /// The name on an `obstacle` line.
    Obstacle(String),
}

impl ChunkKey {
    /// Where it is kept by convention: its path, or `obstacles/NAME.chunk`.
    ///
    /// `None` if that could lead out of a folder: it is absolute, or has a `..` or a drive in it.
    #[must_use]
    pub fn relative_path(&self) -> Option<std::path::PathBuf> {
        let (Self::Path(text) | Self::Obstacle(text)) = self;
        let is_safe = !text.starts_with(['/', '\\'])
            && !text.contains(':')
            && text.split(['/', '\\']).all(|part| part != "..");
        let path = if matches!(self, Self::Obstacle(_)) {
            format!("obstacles/{text}.chunk")
        } else {
            text.clone()
        };
        is_safe.then(|| path.split(['/', '\\']).collect())
    }
}

impl fmt::Display for ChunkKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Path(path) => write!(f, "chunk `{path}`"),
            Self::Obstacle(name) => write!(f, "obstacle chunk `{name}`"),
        }
    }
}

impl GeneratorSettings {
    /// The chunks that generation needs, each once.
    pub fn chunk_keys(&self) -> impl ExactSizeIterator<Item = ChunkKey> + use<> {
        let paths = self
            .center_anchor()
            .into_iter()
            .chain(self.landmarks().iter().map(|landmark| landmark.chunk.as_str()));
        let names =
            self.obstacles().iter().map(|obstacle| ChunkKey::Obstacle(obstacle.name.to_string()));
        paths
            .map(|path| ChunkKey::Path(path.into()))
            .chain(names)
            .collect::<BTreeSet<_>>()
            .into_iter()
    }
}

/// The chunks that a host hands to the generator; see [`GeneratorSettings::chunk_keys`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChunkSet(BTreeMap<ChunkKey, Chunk>);

impl ChunkSet {
    /// No chunks.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a chunk, and returns the one that it replaces.
    pub fn insert(&mut self, key: ChunkKey, chunk: Chunk) -> Option<Chunk> {
        self.0.insert(key, chunk)
    }

    /// The chunk under a key.
    #[must_use]
    pub fn get(&self, key: &ChunkKey) -> Option<&Chunk> {
        self.0.get(key)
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
                if let ChunkCell::Wall { cell_type, .. } = content {
                    if cell_type.index() >= types {
                        return Err(GenerateError::UnknownCellType {
                            chunk: key,
                            cell,
                            index: cell_type.index(),
                            types,
                        });
                    }
                }
            }
        }
        Ok(())
    }
}

impl FromIterator<(ChunkKey, Chunk)> for ChunkSet {
    fn from_iter<I: IntoIterator<Item = (ChunkKey, Chunk)>>(chunks: I) -> Self {
        Self(chunks.into_iter().collect())
    }
}

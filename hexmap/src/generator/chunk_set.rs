use std::collections::BTreeMap;

use super::{ChunkKey, GenerateError};
use crate::chunk::ChunkCell;
use crate::{Chunk, GeneratorSettings};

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

impl FromIterator<(ChunkKey, Chunk)> for ChunkSet {
    fn from_iter<I: IntoIterator<Item = (ChunkKey, Chunk)>>(chunks: I) -> Self {
        Self(chunks.into_iter().collect())
    }
}

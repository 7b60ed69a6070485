use std::collections::BTreeSet;
use std::fmt;

use crate::GeneratorSettings;
use crate::files::format::message::quoted_path;

/// How a zone names a chunk.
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
            Self::Path(path) => write!(f, "chunk {}", quoted_path(path)),
            Self::Obstacle(name) => write!(f, "obstacle chunk {}", quoted_path(name)),
        }
    }
}

impl GeneratorSettings {
    /// The chunks that generation needs, each once.
    pub fn chunk_keys(&self) -> impl ExactSizeIterator<Item = ChunkKey> + use<> {
        let paths = self
            .center_anchor
            .as_deref()
            .into_iter()
            .chain(self.landmarks.iter().map(|landmark| landmark.chunk.as_str()));
        let names =
            self.obstacles.iter().map(|obstacle| ChunkKey::Obstacle(obstacle.name.to_string()));
        paths
            .map(|path| ChunkKey::Path(path.into()))
            .chain(names)
            .collect::<BTreeSet<_>>()
            .into_iter()
    }
}

use crate::files::format::message::quoted_path;

/// A file that a map needs, and that could not be read. It prints as its path, the cause, and what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} was not read: {cause}", quoted_path(.path))]
pub struct Unopened {
    pub(super) path: String,
    pub(super) cause: String,
}

impl Unopened {
    /// Its path from the map's folder.
    #[must_use]
    pub fn path(&self) -> &str {
        &self.path
    }
}

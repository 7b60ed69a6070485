use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::Place;
use crate::limits::MAX_NESTING;

/// What kind of fault a [`ReadError`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The file could not be read.
    Io(io::ErrorKind),
    /// It is not UTF-8, nor UTF-16 with a byte order mark.
    Encoding,
    /// It breaks the rules of its format, or is ambiguous.
    Invalid,
    /// It is past one of the [`limits`](crate::limits).
    Limit,
}

/// Why a file could not be loaded. It prints as the path, the line and column, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}{cause}", heading(self.path.as_deref().map(Path::display)), heading(self.place))]
pub struct ReadError {
    kind: ReadErrorKind,
    path: Option<PathBuf>,
    place: Option<Place>,
    cause: String,
}

/// A part that a message opens with, if it is known.
fn heading(part: Option<impl fmt::Display>) -> String {
    part.map(|part| format!("{part}: ")).unwrap_or_default()
}

impl ReadError {
    pub(crate) fn new(
        kind: ReadErrorKind,
        place: impl Into<Option<Place>>,
        cause: impl fmt::Display,
    ) -> Self {
        Self { kind, path: None, place: place.into(), cause: cause.to_string() }
    }

    pub(crate) fn invalid(place: impl Into<Option<Place>>, cause: impl fmt::Display) -> Self {
        Self::new(ReadErrorKind::Invalid, place, cause)
    }

    pub(crate) fn limit(place: impl Into<Option<Place>>, cause: impl fmt::Display) -> Self {
        Self::new(ReadErrorKind::Limit, place, cause)
    }

    pub(crate) fn io(error: &io::Error, cause: impl fmt::Display) -> Self {
        Self::new(ReadErrorKind::Io(error.kind()), None, cause)
    }

    pub(crate) fn too_deep(place: Place) -> Self {
        Self::limit(place, format_args!("the nesting is deeper than the limit of {MAX_NESTING}"))
    }

    #[cfg(feature = "tiled")]
    pub(crate) fn cause(&self) -> &str {
        &self.cause
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }

    /// The same fault, in a file that the one being read names.
    pub(crate) fn in_linked_file(self, path: &str) -> Self {
        Self::new(self.kind, None, format_args!("{}: {self}", path.escape_debug()))
    }

    /// What kind of fault it is.
    #[must_use]
    pub const fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// Where in the text it lies, if it lies in one place.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let error = Zone::parse("size 16\ncell 3 four rock").unwrap_err();
    /// assert!(error.place().unwrap().to_string().contains('2'));
    /// ```
    #[must_use]
    pub const fn place(&self) -> Option<Place> {
        self.place
    }

    /// The file, if it was loaded by its path.
    #[must_use]
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }
}

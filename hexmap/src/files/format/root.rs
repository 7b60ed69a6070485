//! The folder under which a file may name others.

use std::io;
use std::path::{Path, PathBuf};

use super::{ReadError, ReadErrorKind, text};

/// Where a map's bytes came from, which decides what else is opened.
#[derive(Clone, Copy)]
pub(crate) enum Origin<'a> {
    /// From the caller. Nothing is opened.
    Memory,
    /// From a file, which may name those under `root`, or else under its format's usual one.
    File { path: &'a Path, root: Option<&'a Path> },
}

/// The folder that holds a file.
pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// A path without links or `..`. An empty one, which a bare file name has for its folder, is the current folder.
pub(crate) fn real(path: &Path) -> io::Result<PathBuf> {
    Path::new(".").join(path).canonicalize()
}

/// The same, with an error that names the folder.
pub(crate) fn real_folder(folder: &Path) -> Result<PathBuf, ReadError> {
    real(folder).map_err(|error| {
        ReadError::io(&error, format_args!("the folder {}: {error}", folder.display()))
    })
}

/// Reads an ordinary file, unless it lies outside a [`real`] root once links are followed.
pub(crate) fn read_under(root: &Path, path: &Path) -> io::Result<Vec<u8>> {
    let path = path.canonicalize()?;
    if !path.starts_with(root) {
        let cause = format!("it lies outside {}", root.display());
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, cause));
    } else if !path.is_file() {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not an ordinary file"));
    }
    text::read(&path).map_err(|error| match error.kind() {
        ReadErrorKind::Io(kind) => io::Error::new(kind, error),
        _ => io::Error::new(io::ErrorKind::FileTooLarge, error),
    })
}

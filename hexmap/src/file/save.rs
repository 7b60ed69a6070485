use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::limits::MAX_FILE_BYTES;

/// Why a file could not be saved. What was there before is still whole.
#[derive(Debug, thiserror::Error)]
#[error("{}: could not save: {cause}", path.display())]
pub struct SaveError {
    path: PathBuf,
    cause: io::Error,
}

impl SaveError {
    /// The file that was to be written.
    #[must_use]
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What went wrong.
    #[must_use]
    pub const fn io_error(&self) -> &io::Error {
        &self.cause
    }
}

/// Writes beside `path`, syncs, and renames, so that the file is at all times the old one or the new one.
pub(crate) fn save_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), SaveError> {
    replace(path, write).map_err(|cause| SaveError { path: path.to_owned(), cause })
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // Follow a link, so that it stays one.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&target).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder =
        target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // A plain `create_new` gives the file the permissions of any other new file.
    let file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    let mut writer =
        BufWriter::with_capacity(1 << 16, Limited { file: file.as_file(), room: MAX_FILE_BYTES });
    write(&mut writer)?;
    writer.flush()?;
    drop(writer);
    file.as_file().sync_all()?;
    file.persist(&target)?;
    Ok(())
}

/// Refuses to write a file that would be too large to load.
struct Limited<W> {
    file: W,
    room: u64,
}

impl<W: Write> Write for Limited<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.len() as u64 > self.room {
            return Err(io::Error::new(
                io::ErrorKind::FileTooLarge,
                "the file would be larger than the limit of 1 GiB",
            ));
        }
        self.file.write(bytes).inspect(|&written| self.room -= written as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writing_stops_at_the_limit() {
        let mut out = Limited { file: Vec::new(), room: 5 };
        out.write_all(b"abc").and(out.write_all(b"de")).unwrap();
        assert_eq!(out.write_all(b"f").unwrap_err().kind(), io::ErrorKind::FileTooLarge);
    }

    #[test]
    fn a_save_that_fails_half_way_leaves_the_old_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.zone");
        fs::write(&path, "old").unwrap();
        let error = save_atomically(&path, |out| {
            out.write_all(&[b'x'; 200_000])?;
            assert_eq!(fs::read(&path)?, b"old", "an interruption here would lose the file");
            Err(io::Error::other("the disk is full"))
        });
        assert!(
            error.unwrap_err().to_string().ends_with("a.zone: could not save: the disk is full")
        );
        assert_eq!(
            (fs::read(&path).unwrap(), fs::read_dir(folder.path()).unwrap().count()),
            (b"old".to_vec(), 1)
        );
    }
}

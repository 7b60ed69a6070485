use std::fs;
use std::io::{self, BufWriter};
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
    write: impl FnOnce(&mut BufWriter<&fs::File>) -> io::Result<()>,
) -> Result<(), SaveError> {
    replace(path, write).map_err(|cause| SaveError { path: path.to_owned(), cause })
}

fn replace(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&fs::File>) -> io::Result<()>,
) -> io::Result<()> {
    let target = follow_links(path)?;
    let old = fs::metadata(&target).ok();
    if let Some(old) = &old {
        if !old.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        if old.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // Renaming needs only the right to write the folder, so ask for the right to write the file.
        fs::File::options().write(true).open(&target)?;
    }
    let folder =
        target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // A plain `create_new` gives the file the permissions of any other new file.
    let file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away. Anyone else keeps what they can, which may be the group.
            _ = fchown(&file, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(&file, None, Some(old.gid())));
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    let mut writer = BufWriter::with_capacity(1 << 16, file.as_file());
    write(&mut writer)?;
    if writer.into_inner()?.metadata()?.len() > MAX_FILE_BYTES {
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            "the file would be larger than the limit of 1 GiB",
        ));
    }
    file.as_file().sync_all()?;
    file.persist(&target)?;
    Ok(())
}

/// The file that `path` leads to, which need not exist. Replacing that one leaves the links as they are.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links lead in a circle"))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_file_that_could_not_be_loaded_is_not_saved() {
        let folder = tempfile::tempdir().unwrap();
        let save =
            |length| save_atomically(&folder.path().join("a"), |out| out.get_ref().set_len(length));
        assert_eq!(save(MAX_FILE_BYTES + 1).unwrap_err().cause.kind(), io::ErrorKind::FileTooLarge);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
        save(MAX_FILE_BYTES).unwrap();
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

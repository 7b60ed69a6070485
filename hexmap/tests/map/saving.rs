//! Saving replaces a file's content, and nothing else about it.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::io::ErrorKind;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::fixtures::{assert_says, zone};

const TEXT: &str = "size 4\n";
const NOBODY: u32 = 65_534;

#[test]
fn links_stay_links_even_if_they_lead_nowhere_yet() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("inner")).unwrap();
    for (link, target) in
        [("first", "inner/second"), ("inner/second", "../new.zone"), ("loop", "loop")]
    {
        symlink(target, path(link)).unwrap();
    }
    zone(TEXT).save(path("first")).unwrap();
    assert_eq!(fs::read_to_string(path("new.zone")).unwrap(), TEXT);
    assert_says(zone(TEXT).save(path("loop")), "in a circle");
    assert!(["first", "inner/second", "loop"].iter().all(|link| path(link).is_symlink()));
}

/// Root may write any file, so as root this test runs itself again as another user.
#[test]
fn a_file_keeps_its_owner_and_one_that_may_not_be_written_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.zone");
    fs::write(&path, "old").unwrap();
    if fs::metadata(&path).unwrap().uid() != 0 {
        // Others may write it, but its owner may not.
        fs::set_permissions(&path, Permissions::from_mode(0o466)).unwrap();
        assert_eq!(
            zone(TEXT).save(&path).unwrap_err().io_error().kind(),
            ErrorKind::PermissionDenied
        );
        return assert_eq!(fs::read(&path).unwrap(), b"old");
    }
    chown(&path, Some(NOBODY), Some(NOBODY - 1)).unwrap();
    fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
    zone(TEXT).save(&path).unwrap();
    let saved = fs::metadata(&path).unwrap();
    assert_eq!((saved.uid(), saved.gid(), saved.mode() & 0o777), (NOBODY, NOBODY - 1, 0o640));

    let run = Command::new("/proc/self/exe")
        .arg("a_file_keeps_its_owner")
        .uid(NOBODY)
        .gid(NOBODY)
        .env_remove("TMPDIR")
        .output()
        .unwrap();
    let output = String::from_utf8_lossy(&run.stdout);
    assert!(output.contains("ok. 1 passed"), "{output}");
}

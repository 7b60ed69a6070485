//! Under which folder the examples let a Tiled map name files.

use std::path::{Path, PathBuf};

use hexmap::tiled::{FolderResolver, Resolver};

/// Two folders above the map's own, or that of its project if that is higher.
pub(crate) fn usual(map: &Path) -> PathBuf {
    let projects =
        FolderResolver::new(map.with_file_name("."), ".").map(|mut files| files.projects());
    let higher = projects.into_iter().flatten().find(|project| project.starts_with("../../../"));
    higher.map_or(map.with_file_name("../.."), |project| {
        map.with_file_name(project).with_file_name(".")
    })
}

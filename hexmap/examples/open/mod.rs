//! How the examples open a map and report on it.

#[path = "../root/mod.rs"]
mod root;

use std::fmt::Display;
use std::path::Path;

use hexmap::files::Warning;
use hexmap::{ChunkSet, MapFile, Zone};
use indicatif::ProgressBar;

use crate::exit::Outcome;

/// Loads a map, which may name files under `root`.
///
/// Without one, a zone's chunks may be in any folder above it, and a Tiled map's files are under its project's folder, or up
/// to two folders above its own.
pub(crate) fn open(path: &Path, root: Option<&Path>) -> Outcome<MapFile> {
    if let Some(zone) = generated(path, root)? {
        return Ok(MapFile::Zone(Box::new(zone)));
    }
    let (file, warnings) = MapFile::load_within(path, root.unwrap_or(&root::usual(path)))?;
    warn(path, warnings);
    Ok(file)
}

/// A `procgen` zone. `load` would generate it too, but shows no progress.
fn generated(path: &Path, root: Option<&Path>) -> Outcome<Option<Zone>> {
    let is_small = path.metadata().is_ok_and(|file| file.is_file() && file.len() < 1 << 24);
    let parsed =
        is_small.then(|| Zone::parse_ungenerated(std::fs::read(path).ok()?).ok()).flatten();
    let Some((mut zone, warnings)) = parsed.filter(|(zone, _)| zone.needs_generation()) else {
        return Ok(None);
    };
    warn(path, warnings);

    let (real, named) =
        (path.canonicalize()?, |error: &dyn Display| format!("{}: {error}", path.display()));
    let (folder, top) = (real.parent().unwrap_or(&real), real.ancestors().last().unwrap_or(&real));
    let (chunks, warnings) = ChunkSet::load(zone.generator_settings(), folder, root.unwrap_or(top))
        .map_err(|error| named(&error))?;
    warn(path, warnings);
    let bar = ProgressBar::new(100);
    let generated = zone.generate_with_progress(&chunks, |progress| {
        bar.set_position((progress.fraction * 100.0) as u64)
    });
    bar.finish_and_clear();
    warn(path, generated.map_err(|error| named(&error))?.warnings);
    Ok(Some(zone))
}

pub(crate) fn warn(path: &Path, warnings: Vec<Warning>) {
    warnings.iter().for_each(|warning| eprintln!("warning: {}: {warning}", path.display()));
}

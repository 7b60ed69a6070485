//! How the examples open a map and report on it.

use std::path::Path;

use hexmap::files::Warning;
use hexmap::generator::ChunkKey;
use hexmap::{Chunk, ChunkSet, GridType, MapFile};
use indicatif::ProgressBar;

use crate::exit::Outcome;

/// Loads a map and, if it is a hex `procgen` zone, generates it.
///
/// A Tiled map may name files under `root`, or else up to two folders above its own.
pub(crate) fn open(path: &Path, root: Option<&Path>) -> Outcome<MapFile> {
    let (mut file, warnings) =
        MapFile::load_within(path, root.unwrap_or(&path.with_file_name("../..")))?;
    warn(path, warnings);
    let MapFile::Zone(zone) = &mut file else { return Ok(file) };
    if zone.generator_settings().procgen() && zone.map().grid_type() != GridType::Hex {
        eprintln!(
            "warning: {}: terrain was not generated, since the zone is square",
            path.display()
        );
    } else if zone.needs_generation() {
        let chunks: Outcome<ChunkSet> = zone
            .generator_settings()
            .chunk_keys()
            .map(|key| Ok((key.clone(), find_chunk(path, &key)?)))
            .collect();
        let bar = ProgressBar::new(100);
        let generated = zone.generate_with_progress(&chunks?, |progress| {
            bar.set_position((progress.fraction * 100.0) as u64)
        });
        bar.finish_and_clear();
        let generated = generated.map_err(|error| format!("{}: {error}", path.display()))?;
        warn(path, generated.warnings);
    }
    Ok(file)
}

/// Looks for a chunk in the zone's folder, and then in its parents.
fn find_chunk(zone: &Path, key: &ChunkKey) -> Outcome<Chunk> {
    let relative = key.relative_path().ok_or(format!(
        "{}: the {key} is refused: its path is absolute or has `..`",
        zone.display()
    ))?;
    let found = zone
        .canonicalize()?
        .ancestors()
        .skip(1)
        .map(|folder| folder.join(&relative))
        .find(|path| path.is_file());
    let path = found.ok_or(format!(
        "{}: the {key} is missing: no {} beside the zone or above it",
        zone.display(),
        relative.display()
    ))?;
    let (chunk, warnings) = Chunk::load(&path)?;
    warn(&path, warnings);
    Ok(chunk)
}

pub(crate) fn warn(path: &Path, warnings: Vec<Warning>) {
    warnings.iter().for_each(|warning| eprintln!("warning: {}: {warning}", path.display()));
}

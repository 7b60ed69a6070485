//! The steps of both generators. Their results are frozen, and pinned by hashes in the tests.
//!
//! The world is first made without the cells that were edited by hand. They are laid over it at the end, so
//! an edit changes nothing else, unless it cuts a place off and so calls for another corridor.

mod corridors;
mod hotspots;
mod obstacles;
mod rooms;
mod spacing;
mod terrain;
mod validate;
mod version;
mod world;

pub use terrain::Terrain;
use version::Version;
use world::World;

use super::{ChunkSet, GenerateError, Generated, Progress, Stage};
use crate::maps::GridShape;
use crate::{Marker, WallMap, Zone};

pub(super) fn generate(
    zone: &Zone,
    old: &WallMap,
    chunks: &ChunkSet,
    progress: &mut dyn FnMut(Progress),
) -> Result<(WallMap, Generated), GenerateError> {
    let settings = zone.generator_settings();
    let version = Version::of(settings);
    if version == Version::One && zone.shape() != GridShape::Parallelogram {
        return Err(GenerateError::OldGenerator);
    }
    validate::check(settings, old.size())?;
    let mut report = |stage, fraction| progress(Progress { stage, fraction });
    let mut world = World::new(old, version);

    let rooms = hotspots::assign(settings, chunks, &mut world)?;
    let sites = rooms.iter().filter_map(|room| Some((room.landmark?, room.center)));
    Terrain::of_zone(settings, &world.map, sites)
        .fill(&mut world.map, |share| report(Stage::Terrain, 0.8 * share));

    report(Stage::Chunks, 0.8);
    let mut places = rooms::build(&rooms, settings.seed, &mut world)?;
    places.iter().for_each(|&(hex, _)| world.reserve(hex));
    obstacles::scatter(settings, chunks, &mut world)?;

    report(Stage::Corridors, 0.9);
    places.extend(zone.own_markers().iter().filter_map(|marker| match marker {
        Marker::Portal { cell, id, .. } => Some(((*cell).into(), format!("portal `{id}`"))),
        Marker::Savepoint { cell, id } => Some(((*cell).into(), format!("savepoint `{id}`"))),
        Marker::Datanode { cell, id } => Some(((*cell).into(), format!("data node `{id}`"))),
        _ => None,
    }));
    corridors::connect(&mut world, &places, settings.seed)?;
    if world.lay_hand_edits(zone) {
        corridors::connect(&mut world, &places, settings.seed)?;
    }
    report(Stage::Done, 1.0);
    Ok(world.finish())
}

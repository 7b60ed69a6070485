//! Generator 1. Its results are frozen, and pinned by hashes in the tests.
//!
//! The world is first made without the cells that were edited by hand. They are laid over it at the end, so
//! an edit changes nothing else, unless it cuts a place off and so calls for another corridor.

mod corridors;
mod dice;
mod hotspots;
mod noise;
mod obstacles;
mod spacing;
mod terrain;
mod validate;
mod world;

use dice::{Dice, Stream};
use hexcore::{Hex, Transform};
use world::World;

use super::{ChunkKey, ChunkSet, GenerateError, Generated, Progress, Stage};
use crate::{Marker, WallMap, Zone};

pub(super) fn generate<'a>(
    zone: &Zone,
    old: &WallMap,
    chunks: &'a ChunkSet,
    progress: &mut dyn FnMut(Progress),
) -> Result<(WallMap, Generated), GenerateError> {
    let settings = zone.generator_settings();
    validate::check(settings, old.size())?;
    let mut report = |stage, fraction| progress(Progress { stage, fraction });
    let mut world = World::new(old);

    let sites = hotspots::assign(settings, &mut world);
    terrain::fill(settings, &sites, &mut world.map, |share| report(Stage::Terrain, 0.8 * share));

    report(Stage::Chunks, 0.8);
    let (mut dice, center) = (Dice::new(settings.seed(), Stream::Landmarks), world.map.center());
    let mut stamp = |world: &mut World<'a>, path: &str, name: Option<&str>, center: Hex| {
        let (chunk, transform) =
            (chunks.require(ChunkKey::Path(path.into()))?, Transform::ALL[dice.below(12) as usize]);
        world.stamp(chunk, name.unwrap_or(chunk.name()), center, transform, &mut dice)
    };
    world.generated.anchor =
        settings.center_anchor().map(|path| stamp(&mut world, path, None, center)).transpose()?;
    let mut places = vec![(center, "the center".to_owned())];
    for &(landmark, at) in &sites {
        let placed = stamp(&mut world, &landmark.chunk, Some(&landmark.kind), at)?;
        world.generated.landmarks.push(placed);
        world
            .generated
            .markers
            .extend(landmark.attachments.iter().map(|attachment| attachment.clone().at(at.into())));
        places.push((at, format!("landmark `{}`", landmark.kind)));
    }
    places.iter().for_each(|&(hex, _)| world.reserve(hex));
    obstacles::scatter(settings, chunks, &mut world)?;

    report(Stage::Corridors, 0.9);
    places.extend(zone.markers().iter().filter_map(|marker| match marker {
        Marker::Portal { cell, id, .. } => Some(((*cell).into(), format!("portal `{id}`"))),
        Marker::Savepoint { cell, id } => Some(((*cell).into(), format!("savepoint `{id}`"))),
        Marker::Datanode { cell, id } => Some(((*cell).into(), format!("data node `{id}`"))),
        _ => None,
    }));
    corridors::connect(&mut world, &places, settings.seed())?;
    if world.lay_hand_edits(zone) {
        corridors::connect(&mut world, &places, settings.seed())?;
    }
    report(Stage::Done, 1.0);
    Ok(world.finish())
}

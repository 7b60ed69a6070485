//! Step 3, the first part: the anchor and the landmarks.
//!
//! Generator 1 stamps only the cells that a chunk names. Generator 2 clears its whole footprint first, and puts a
//! landmark's markers on its slots.

use std::collections::BTreeSet;

use hexcore::{GridCell, Hex, Transform};

use super::version::Version;
use super::world::World;
use crate::chunk::{ChunkCell, Slot};
use crate::files::format::message::quoted_path;
use crate::files::{Warning, WarningKind};
use crate::generator::dice::{Dice, Stream};
use crate::generator::{ChunkKey, GenerateError};
use crate::zone::{Attachment, Landmark};
use crate::{Chunk, ChunkSet};

/// A cell that has to be joined to the center, and what to call it.
pub(super) type Place = (Hex, String);

/// The anchor or a landmark, and where it goes.
#[derive(Clone, Copy)]
pub(super) struct Room<'s, 'a> {
    pub(super) path: &'s str,
    pub(super) chunk: &'a Chunk,
    /// `None` for the anchor.
    pub(super) landmark: Option<&'s Landmark>,
    pub(super) center: Hex,
    /// Generator 1 picks another as it stamps.
    pub(super) transform: Transform,
}

impl<'s, 'a> Room<'s, 'a> {
    pub(super) fn new(
        path: &'s str,
        chunks: &'a ChunkSet,
        landmark: Option<&'s Landmark>,
        center: Hex,
        transform: Transform,
    ) -> Result<Self, GenerateError> {
        let chunk = chunks.require(ChunkKey::Path(path.into()))?;
        Ok(Self { path, chunk, landmark, center, transform })
    }

    fn place(self, cell: GridCell) -> Hex {
        self.chunk.landing(cell, self.center, self.transform)
    }

    fn area(self) -> usize {
        self.chunk.size().iter().map(|&side| side as usize).product()
    }

    fn footprint(self) -> impl Iterator<Item = Hex> {
        let [width, height] = self.chunk.size().map(|side| side as i32);
        (0..width).flat_map(move |x| (0..height).map(move |y| self.place(GridCell::new(x, y))))
    }

    fn slots(self) -> impl Iterator<Item = (Slot, Hex)> {
        self.chunk.spawns().filter_map(move |spawn| Some((spawn.slot()?, self.place(spawn.cell))))
    }

    /// The footprint, and the slots, which may lie beside it.
    fn cells(self) -> impl Iterator<Item = Hex> {
        self.footprint().chain(self.slots().map(|(_, hex)| hex))
    }

    /// Whether all of it is on the map, on one side of any seam, and off the other rooms.
    pub(super) fn fits(self, world: &mut World<'_>) -> Result<bool, GenerateError> {
        if world.version == Version::One {
            return Ok(true);
        }
        let region = world.map.region();
        let misfit = self.cells().position(|hex| !region.contains(hex) || world.reserved.get(hex));
        world.chunk_work.spend(misfit.unwrap_or(0))?;
        Ok(misfit.is_none())
    }

    pub(super) fn claim(self, world: &mut World<'_>) -> Result<(), GenerateError> {
        if world.version == Version::Two {
            world.chunk_work.spend(self.area())?;
            self.cells().for_each(|hex| world.reserve(hex));
        }
        Ok(())
    }

    /// What generator 1 will get wrong.
    fn need_of_two(self) -> Option<&'static str> {
        let has_floor = self.chunk.cells().any(|(_, content)| *content == ChunkCell::Empty);
        if self.slots().next().is_some() {
            Some("has slots for markers, which come out as spawns")
        } else if !has_floor && self.chunk.cells().len() < self.area() {
            Some("has no `empty` cells, so rock and obstacles may cover its floor")
        } else {
            None
        }
    }
}

/// Stamps the rooms, and returns the center of the map and then the places in them.
pub(super) fn build<'a>(
    rooms: &[Room<'_, 'a>],
    seed: u64,
    world: &mut World<'a>,
) -> Result<Vec<Place>, GenerateError> {
    let (mut dice, mut checked) = (Dice::new(seed, Stream::Landmarks), BTreeSet::new());
    let mut places = vec![(world.map.center(), "the center".to_owned())];
    for &(mut room) in rooms {
        match world.version {
            Version::One => {
                room.transform = Transform::ALL[dice.below(12) as usize];
                if let Some(need) = checked.insert(room.path).then(|| room.need_of_two()).flatten()
                {
                    let cause = format!(
                        "the chunk {} {need}: add `generator 2` to the zone",
                        quoted_path(room.path)
                    );
                    world.warnings.add(|| Warning::new(WarningKind::OldGenerator, None, cause));
                }
            }
            Version::Two => room.footprint().for_each(|hex| world.write(hex, None, None)),
        }
        let name = room.landmark.map_or(room.chunk.name(), |landmark| &landmark.kind);
        let placed = world.stamp(room.chunk, name, room.center, room.transform, &mut dice)?;
        match room.landmark {
            Some(landmark) => {
                world.generated.landmarks.push(placed);
                furnish(room, landmark, world, &mut places);
            }
            None => world.generated.anchor = Some(placed),
        }
    }
    Ok(places)
}

/// Places a landmark's markers, and adds the cells that must be reached.
fn furnish(
    room: Room<'_, '_>,
    landmark: &Landmark,
    world: &mut World<'_>,
    places: &mut Vec<Place>,
) {
    let (is_two, description) =
        (world.version == Version::Two, format!("landmark `{}`", landmark.kind));
    // A wall in the middle of a room stays, unless a marker needs its cell.
    let floor = room.footprint().filter(|&hex| !world.map.cell_is_solid(hex));
    let middle = is_two.then(|| floor.min_by_key(|hex| hex.distance(room.center))).flatten();
    places.push((middle.unwrap_or(room.center), description.clone()));

    let mut free =
        Slot::ALL.map(|kind| room.slots().filter(move |&(slot, _)| is_two && slot == kind));
    for attachment in &landmark.attachments {
        let kind = match attachment {
            Attachment::Portal { .. } => Slot::Portal,
            Attachment::Savepoint { .. } => Slot::Savepoint,
            Attachment::Datanode { .. } => Slot::Datanode,
        };
        let cell = free[kind as usize].next().map_or(room.center, |(_, hex)| hex);
        world.generated.markers.push(attachment.clone().at(cell.into()));
        if is_two && places.last().is_some_and(|&(last, _)| last != cell) {
            world.write(cell, None, None);
            places.push((cell, format!("a marker of {description}")));
        }
    }
}

//! Step 1: hotspots, given to landmarks by priority.

use hexcore::{Direction, Hex, Region, Transform};

use super::rooms::Room;
use super::spacing::Spacing;
use super::version::Version;
use super::world::World;
use crate::files::{Warning, WarningKind};
use crate::generator::GenerateError;
use crate::generator::dice::{Dice, Stream};
use crate::zone::Landmark;
use crate::{ChunkSet, GeneratorSettings};

/// Random cells that are tried for each hotspot.
const TRIES: u32 = 200;

/// The anchor, and then the landmarks that found room.
pub(super) fn assign<'s, 'a>(
    settings: &'s GeneratorSettings,
    chunks: &'a ChunkSet,
    world: &mut World<'_>,
) -> Result<Vec<Room<'s, 'a>>, GenerateError> {
    let (hotspots, mut rooms) = (choose(settings, world), Vec::new());
    // Generator 2 has to know how a room is turned to see whether it fits.
    let mut dice = Dice::new(settings.seed, Stream::Turns);
    let mut turn = || Transform::ALL[dice.below(12) as usize];
    if let Some(path) = settings.center_anchor.as_deref() {
        let anchor = Room::new(path, chunks, None, world.map.center(), turn())?;
        anchor.claim(world)?;
        rooms.push(anchor);
    }
    let mut landmarks: Vec<&Landmark> = settings.landmarks.iter().collect();
    landmarks.sort_by_key(|landmark| landmark.priority);
    let (mut taken, mut passed) =
        (Spacing::new(world.map.region(), settings.landmark_min_separation), 0);
    for landmark in landmarks {
        let room = Room::new(&landmark.chunk, chunks, Some(landmark), Hex::ZERO, turn())?;
        // A hotspot that is too near a landmark stays so. One that is too small for this room may suit the next.
        passed += hotspots[passed..].iter().take_while(|&&hex| !taken.allows(hex)).count();
        let mut found = None;
        for &center in hotspots[passed..].iter().filter(|&&hex| taken.allows(hex)) {
            if (Room { center, ..room }).fits(world)? {
                found = Some(Room { center, ..room });
                break;
            }
        }
        if let Some(room) = found {
            taken.add(room.center);
            room.claim(world)?;
            rooms.push(room);
        } else {
            let (kind, found, asked) = (&landmark.kind, hotspots.len(), settings.hotspot_count);
            let or_edge = if world.version == Version::One { "" } else { " or the edge" };
            let cause = format!(
                "landmark `{kind}` found no room: {found} of {asked} hotspots fit the map, and each is taken or too near another landmark{or_edge}"
            );
            world.warnings.add(|| Warning::new(WarningKind::NoRoom, None, cause));
        }
    }
    world.generated.hotspots = hotspots;
    Ok(rooms)
}

/// The cells that are at least a margin from a map's edge, as a run in each column.
struct Inland {
    /// The first cell of each run, and how many cells come before it.
    runs: Vec<(Hex, u32)>,
    len: u32,
}

impl Inland {
    fn new(region: Region, margin: u32) -> Self {
        let corners = Direction::ALL.map(|way| way.step() * margin as i32);
        let (mut runs, mut len) = (Vec::new(), 0);
        for q in region.bounds().min().q..=region.bounds().max().q {
            let (start, end) = corners.iter().fold((i32::MIN, i32::MAX), |(start, end), corner| {
                let column = region.column(q + corner.q);
                (start.max(column.start - corner.r), end.min(column.end - corner.r))
            });
            if start < end {
                runs.push((Hex::new(q, start), len));
                len += start.abs_diff(end);
            }
        }
        Self { runs, len }
    }

    fn draw(&self, dice: &mut Dice) -> Hex {
        let index = dice.below(self.len);
        let (first, before) = self.runs[self.runs.partition_point(|run| run.1 <= index) - 1];
        first + Hex::new(0, (index - before) as i32)
    }
}

fn choose(settings: &GeneratorSettings, world: &World<'_>) -> Vec<Hex> {
    let (size, center) = (world.map.size(), world.map.center());
    let margin = libm::ceil(settings.hotspot_edge_margin) as u32;
    let inland = Inland::new(world.map.region(), margin);
    let exclusion = if settings.center_anchor.as_deref().is_some() {
        settings.hotspot_center_exclusion
    } else {
        0.0
    };
    let (mut dice, mut spacing) = (
        Dice::new(settings.seed, Stream::Hotspots),
        Spacing::new(world.map.region(), settings.hotspot_min_separation),
    );
    let tries = if inland.len == 0 { 0 } else { settings.hotspot_count * TRIES };
    let candidates = (0..tries).map(|_| match world.version {
        Version::One => dice.cell(size - 2 * margin) + Hex::new(1, 1) * margin as i32,
        Version::Two => inland.draw(&mut dice),
    });
    let fits = |&hex: &Hex| {
        let fits = hex.distance(center) as f64 >= exclusion && spacing.allows(hex);
        if fits {
            spacing.add(hex);
        }
        fits
    };
    candidates.filter(fits).take(settings.hotspot_count as usize).collect()
}

//! Step 1: hotspots, given to landmarks by priority.

use hexcore::Hex;

use super::dice::{Dice, Stream};
use super::spacing::Spacing;
use super::world::World;
use crate::{GeneratorSettings, Landmark, Warning, WarningKind};

/// Random cells that are tried for each hotspot.
const TRIES: u32 = 200;

/// The landmarks that found room, each with its cell.
pub(super) fn assign<'a>(
    settings: &'a GeneratorSettings,
    world: &mut World<'_>,
) -> Vec<(&'a Landmark, Hex)> {
    let hotspots = choose(settings, world.map.size(), world.map.center());
    let mut landmarks: Vec<&Landmark> = settings.landmarks().iter().collect();
    landmarks.sort_by_key(|landmark| landmark.priority);
    let (mut taken, mut left, mut sites) =
        (Spacing::new(settings.landmark_min_separation()), hotspots.iter(), Vec::new());
    for landmark in landmarks {
        if let Some(&hotspot) = left.find(|&&hotspot| taken.allows(hotspot)) {
            taken.add(hotspot);
            sites.push((landmark, hotspot));
        } else {
            let (kind, found, asked) = (&landmark.kind, hotspots.len(), settings.hotspot_count());
            let cause = format!(
                "landmark `{kind}` found no room: {found} of {asked} hotspots fit the map, and each is taken or too near another landmark"
            );
            world.warnings.add(|| Warning::new(WarningKind::NoRoom, None, cause));
        }
    }
    world.generated.hotspots = hotspots;
    sites
}

fn choose(settings: &GeneratorSettings, size: u32, center: Hex) -> Vec<Hex> {
    let margin = libm::ceil(settings.hotspot_edge_margin()) as u32;
    let span = size.saturating_sub(2 * margin);
    let exclusion =
        if settings.center_anchor().is_some() { settings.hotspot_center_exclusion() } else { 0.0 };
    let (mut dice, mut spacing) = (
        Dice::new(settings.seed(), Stream::Hotspots),
        Spacing::new(settings.hotspot_min_separation()),
    );
    let tries = if span == 0 { 0 } else { settings.hotspot_count() * TRIES };
    let candidates = (0..tries).map(|_| dice.cell(span) + Hex::new(1, 1) * margin as i32);
    let fits = |&hex: &Hex| {
        let fits = hex.distance(center) as f64 >= exclusion && spacing.allows(hex);
        if fits {
            spacing.add(hex);
        }
        fits
    };
    candidates.filter(fits).take(settings.hotspot_count() as usize).collect()
}

//! Hills, ranges and valleys on the land, and depths under the sea. Their size in cells is the same on any map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{HILLS, MOUNTAINS};
use crate::generator::Noise;
use crate::generator::dice::{Dice, Stream, mix};
use crate::generator::noise::Spectrum;
use crate::overworld::OverworldSettings;
use crate::overworld::cells::{CellId, Cells, Ranked};

/// One hollow in so many stays, for a lake.
const BASINS: u64 = 9;

pub(super) fn heights(
    cells: &Cells,
    settings: &OverworldSettings,
    is_sea: &[bool],
    progress: &mut dyn FnMut(f64),
) -> Vec<f32> {
    let mut heights = rough(cells, settings, is_sea);
    progress(0.6);
    drain(cells, settings, is_sea, &mut heights);
    progress(0.9);
    level(is_sea, settings.mountain_share, &mut heights);
    heights
}

fn rough(cells: &Cells, settings: &OverworldSettings, is_sea: &[bool]) -> Vec<f32> {
    let noise = |stream, scale, octaves| {
        settings.noise(cells.region, stream, Spectrum::halving(scale, octaves))
    };
    let from_crest = steps_from_crests(cells, &noise(Stream::Ridges, 22.0, 2), is_sea);
    let passes = noise(Stream::Passes, 14.0, 1);
    let hills = settings.noise(
        cells.region,
        Stream::Hills,
        Spectrum::halving(11.0, 3).with_persistence(0.75),
    );
    let from_coast =
        cells.steps_from(|cell| cells.neighbors(cell).any(|next| is_sea[next] != is_sea[cell]));
    let height = |(cell, hex): (CellId, _)| {
        let steps = f64::from(from_coast[cell].min(1 << 10));
        if is_sea[cell] {
            // The shelf is one to three cells wide. Past it, the noise would change little.
            let width = if steps < 8.0 { 1.0 + 0.9 * hills.at(hex) } else { 1.0 };
            return -(0.05 + 0.13 * steps * width).min(1.0) as f32;
        }
        // Another noise breaks the ranges up.
        let crest = [1.0, 0.4, 0.12].get(from_crest[cell] as usize);
        let range =
            crest.map_or(0.0, |crest| crest * (0.55 + 1.1 * passes.at(hex)).clamp(0.0, 1.0));
        let ashore = (steps + 0.8) / (steps + 1.4);
        (0.2 * steps / (steps + 5.0) + ashore * (0.27 + 0.26 * hills.at(hex) + 0.5 * range)) as f32
    };
    cells.iter().map(height).collect()
}

/// The crest of a range is the line where a noise is zero. Counting from there keeps it narrow, however level the noise is.
fn steps_from_crests(cells: &Cells, noise: &Noise, is_sea: &[bool]) -> Vec<u32> {
    let values = Vec::from_iter(
        cells.iter().map(|(cell, hex)| if is_sea[cell] { 0.0 } else { noise.at(hex) as f32 }),
    );
    cells.steps_from(|cell| {
        let own = values[cell];
        !is_sea[cell]
            && cells
                .neighbors(cell)
                .any(|next| own * values[next] < 0.0 && own.abs() <= values[next].abs())
    })
}

/// Cuts valleys until each cell of land has a lower neighbor, but for the bottoms of a few basins.
///
/// The land is explored from its outlets, lowest cell first, so each hollow is entered over its lowest pass. Then every cell is
/// lowered to below those that were entered from it.
fn drain(cells: &Cells, settings: &OverworldSettings, is_sea: &[bool], heights: &mut [f32]) {
    let seed = Dice::new(settings.seed, Stream::Basins).word();
    let chance = |cell: CellId| mix(seed, cell.0.into(), 0) >> 32;
    let is_outlet = |&cell: &CellId| {
        let is_hollow = || cells.neighbors(cell).all(|next| heights[next] >= heights[cell]);
        cells.neighbors(cell).any(|next| is_sea[next]) || chance(cell) % BASINS == 0 && is_hollow()
    };
    let land = cells.ids().filter(|&cell| !is_sea[cell]);
    let mut outlets = Vec::from_iter(land.clone().filter(is_outlet));
    if outlets.is_empty() {
        outlets.extend(land.min_by_key(|&cell| Ranked::new(heights[cell], cell)));
    }
    let mut is_drained = is_sea.to_vec();
    outlets.iter().for_each(|&cell| is_drained[cell] = true);
    let mut lowest = BinaryHeap::from_iter(
        outlets.into_iter().map(|cell| Reverse(Ranked::new(heights[cell], cell))),
    );
    let mut entered = Vec::new();
    while let Some(cell) = lowest.pop().map(|Reverse(ranked)| ranked.cell()) {
        for next in cells.neighbors(cell) {
            if !std::mem::replace(&mut is_drained[next], true) {
                entered.push((cell, next));
                lowest.push(Reverse(Ranked::new(heights[next], next)));
            }
        }
    }
    for (below, above) in entered.into_iter().rev() {
        heights[below] = heights[below].min(heights[above] * 0.999);
    }
}

/// Stretches the land's heights so that hills and mountains have their shares. Their order stays.
fn level(is_sea: &[bool], mountain_share: f32, heights: &mut [f32]) {
    let mut land = Vec::from_iter(
        heights.iter().zip(is_sea).filter(|&(_, &is_sea)| !is_sea).map(|(&height, _)| height),
    );
    let (count, top) = (land.len() as f64, land.iter().fold(0.0, |top, &height| height.max(top)));
    let mut foot_of = |share: f32| {
        let above = (f64::from(share.min(1.0)) * count + 0.5) as usize;
        let place = land.len() - above;
        if above == 0 {
            top.next_up()
        } else {
            *land.select_nth_unstable_by(place, f32::total_cmp).1
        }
    };
    let (hills, mountains) = (foot_of(3.0 * mountain_share), foot_of(mountain_share));
    let stretch = |height: f32, from: [f32; 2], to: [f32; 2]| {
        let share = (height - from[0]) / (from[1] - from[0]);
        (to[0] + share * (to[1] - to[0])).clamp(to[0], to[1].next_down())
    };
    for (height, _) in heights.iter_mut().zip(is_sea).filter(|&(_, &is_sea)| !is_sea) {
        *height = match *height {
            high if high >= mountains => {
                stretch(high, [mountains, top.next_up()], [MOUNTAINS, 1.0])
            }
            high if high >= hills => stretch(high, [hills, mountains], [HILLS, MOUNTAINS]),
            low => stretch(low, [0.0, hills], [0.0, HILLS]),
        };
    }
}

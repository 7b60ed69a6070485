//! Makes one continent of each plate, and all of about one size.

use std::collections::BinaryHeap;

use super::plates::Plates;
use crate::overworld::cells::{CellId, Cells, Ranked};

/// Land off a continent's coast is joined to it if it is one part in so many of the plate's land.
const LARGEST_ISLAND: u32 = 8;
/// How high an isthmus is raised above the shore.
const ISTHMUS: f32 = 0.04;

/// Afterward each plate's shore is at 0.
pub(super) fn shape(cells: &Cells, plates: &Plates, sea_share: f32, domes: &mut [f32]) {
    even_out(plates, sea_share, domes);
    let mut lands = vec![(0, None); plates.count];
    for cell in cells.ids().filter(|&cell| domes[cell] >= 0.0) {
        let (size, summit) = &mut lands[plates.owners[cell] as usize];
        (*size, *summit) = (*size + 1, (*summit).max(Some(Ranked::new(domes[cell], cell))));
    }
    let mut explorer = Explorer {
        cells,
        is_seen: Vec::from_iter(plates.inland.iter().map(|&steps| steps <= 1)),
        land_beyond: vec![0; cells.len()],
    };
    for (size, summit) in lands {
        let straits = summit.map(|summit| explorer.straits(domes, summit.cell(), size));
        for cell in
            straits.into_iter().flatten().flat_map(|cell| cells.neighbors(cell).chain([cell]))
        {
            if plates.inland[cell] > 1 {
                domes[cell] = domes[cell].max(ISTHMUS);
            }
        }
    }
}

/// Lifts or sinks each plate, however the noise and the plates' sizes fell.
fn even_out(plates: &Plates, sea_share: f32, domes: &mut [f32]) {
    let mut by_plate = vec![Vec::new(); plates.count];
    domes
        .iter()
        .zip(&plates.owners)
        .for_each(|(&dome, &owner)| by_plate[owner as usize].push(dome));
    let mean = domes.len() as f64 / plates.count as f64;
    let shore = |mut plate: Vec<f32>| {
        // A small plate is not filled to its borders, which would give it their shape.
        let land = (1.0 - f64::from(sea_share)) * mean.min(1.3 * plate.len() as f64);
        let wet = plate.len().checked_sub(1)?.saturating_sub(land as usize);
        Some(plate.select_nth_unstable_by(wet, f32::total_cmp).1.max(-1.0))
    };
    let shores = Vec::from_iter(by_plate.into_iter().map(|plate| shore(plate).unwrap_or(0.0)));
    domes.iter_mut().zip(&plates.owners).for_each(|(dome, &owner)| *dome -= shores[owner as usize]);
}

/// Walks the plates. Their borders count as seen, which keeps them apart.
struct Explorer<'a> {
    cells: &'a Cells,
    is_seen: Vec<bool>,
    /// For each cell, the land that was reached through it.
    land_beyond: Vec<u32>,
}

impl Explorer<'_> {
    /// The cells of water that lie between the summit and a large piece of its plate's land.
    ///
    /// Water is entered at its shallowest, and only when no land is left to walk on. So each piece is reached over its best ford.
    fn straits(&mut self, domes: &[f32], summit: CellId, size: u32) -> Vec<CellId> {
        let (mut land, mut water, mut entered) = (vec![summit], BinaryHeap::new(), Vec::new());
        let (large, mut left) = (size / LARGEST_ISLAND + 1, size - 1);
        self.is_seen[summit] = true;
        while let Some(cell) =
            land.pop().or_else(|| water.pop().filter(|_| left >= large).map(Ranked::cell))
        {
            for next in self.cells.neighbors(cell) {
                if !std::mem::replace(&mut self.is_seen[next], true) {
                    entered.push((cell, next));
                    if domes[next] >= 0.0 {
                        (self.land_beyond[next], left) = (1, left - 1);
                        land.push(next);
                    } else {
                        water.push(Ranked::new(domes[next], next));
                    }
                }
            }
        }
        for &(from, to) in entered.iter().rev() {
            self.land_beyond[from] += self.land_beyond[to];
        }
        let reached = entered.into_iter().map(|(_, cell)| cell);
        reached.filter(|&cell| domes[cell] < 0.0 && self.land_beyond[cell] >= large).collect()
    }
}

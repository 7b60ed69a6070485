//! Step 1: heights.
//!
//! The map is cut into a plate for each continent or island. The middle of each plate rises, and noise roughens that. The lowest
//! cells are flooded, until the sea has its share. What is left gets hills and mountain ranges, and a way for all rain to run off.

mod continents;
mod plates;
mod relief;
mod sea;

use hexcore::Region;

use super::cells::{CellId, Cells};
use super::{Landform, OverworldError, OverworldSettings};
use crate::HexMap;
use crate::generator::dice::Stream;
use crate::generator::noise::Spectrum;

/// Land has a height from 0 to 1, and is hills and mountains from these.
pub(super) const HILLS: f32 = 0.5;
pub(super) const MOUNTAINS: f32 = 0.75;
/// The sea has a height from −1 to below 0, and is shallow above this.
pub(super) const DEEP: f32 = -0.25;

impl OverworldSettings {
    /// Each cell's height, from −1 to 1: the first step of a world. The sea is below 0, hills begin at 0.5 and mountains at 0.75.
    ///
    /// Along a side of the region that is not joined there is sea, as far as its share goes.
    ///
    /// ```
    /// use hexmap::overworld::OverworldSettings;
    /// use hexmap::prelude::*;
    ///
    /// let heights = OverworldSettings::new(7).heights(Region::hexagon(Hex::ZERO, 20))?;
    /// assert!(Hex::ZERO.ring(20).all(|cell| heights[cell] < 0.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Overworld::generate`](super::Overworld::generate).
    pub fn heights(&self, region: Region) -> Result<HexMap<f32>, OverworldError> {
        self.check()?;
        Ok(heights(&Cells::new(region)?, self, &mut |_| {}))
    }
}

pub(super) fn heights(
    cells: &Cells,
    settings: &OverworldSettings,
    progress: &mut dyn FnMut(f64),
) -> HexMap<f32> {
    if cells.len() == 0 {
        return cells.map_of(Vec::new());
    }
    let plates = plates::cut(cells, settings, &mut |share| progress(0.45 * share));
    let mut domes =
        domes(cells, settings, &plates.inland, &mut |share| progress(0.45 + 0.25 * share));
    progress(0.7);
    if settings.landform != Landform::Islands {
        continents::shape(cells, &plates, settings.sea_share, &mut domes);
    }
    drop(plates);
    let is_sea = sea::flood(cells, &domes, settings.sea_share);
    drop(domes);
    progress(0.75);
    cells.map_of(relief::heights(cells, settings, &is_sea, &mut |share| {
        progress(0.75 + 0.25 * share)
    }))
}

/// How readily each cell stays dry. Only the order of these values counts.
fn domes(
    cells: &Cells,
    settings: &OverworldSettings,
    inland: &[u32],
    progress: &mut dyn FnMut(f64),
) -> Vec<f32> {
    // The cells of a disc are a third of its radius from its rim, on average.
    let total: u64 = inland.iter().map(|&steps| u64::from(steps)).sum();
    let radius = (3.0 * total as f64 / cells.len() as f64).max(2.0);
    // Octaves go down to the size of a cove, however large the continent.
    let scale = 1.25 * radius;
    let octaves = ((scale / 2.5) as u32).max(1).ilog2() + 1;
    let spectrum = Spectrum::halving(scale, octaves.min(8)).with_persistence(0.66);
    let coasts = settings.noise(cells.region, Stream::Coasts, spectrum);
    let dome = |(cell, hex): (CellId, _)| {
        if cell.0 % (1 << 16) == 0 {
            progress(f64::from(cell.0) / cells.len() as f64);
        }
        let steps = f64::from(inland[cell]);
        // It levels off toward the middle, so that a bay can reach far in. Borders are channels that no noise can close.
        let rise = steps / (steps + 0.8 * radius);
        let channel = if steps == 0.0 { 9.0 } else { 0.25 / (steps * steps) };
        (rise + 0.4 * coasts.at(hex) - channel) as f32
    };
    cells.iter().map(dome).collect()
}

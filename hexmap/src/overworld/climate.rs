//! Step 2: temperature and moisture.

use hexcore::{Hex, Region, Wrap};
use serde::{Deserialize, Serialize};

use super::cells::{CellId, Cells};
use super::error::{check_finite, check_heights, check_region};
use super::{OverworldError, OverworldSettings};
use crate::HexMap;
use crate::generator::dice::{Dice, Stream};
use crate::generator::noise::Spectrum;

/// A cell's weather, over the year.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Climate {
    /// From 0 at a pole to 1 at the equator.
    pub temperature: f32,
    /// From 0 in a desert to 1 in a rain forest.
    pub moisture: f32,
}

impl OverworldSettings {
    /// The climate of any heights: the second step of a world.
    ///
    /// The first and last rows are the poles. If they are joined, the cold belt lies where the seed puts it. High ground is colder.
    /// Coasts and the equator are wet, and the belts beside the tropics are dry.
    ///
    /// ```
    /// use hexmap::overworld::OverworldSettings;
    /// use hexmap::prelude::*;
    ///
    /// let plain = HexMap::new(Region::parallelogram(Hex::ZERO, 40, 41), 0.1)?;
    /// let climate = OverworldSettings::new(7).climate(&plain)?;
    /// assert!(climate[Hex::new(9, 0)].temperature < 0.2 && climate[Hex::new(9, 20)].temperature > 0.8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a setting is out of its range, or a height is not finite.
    pub fn climate(&self, heights: &HexMap<f32>) -> Result<HexMap<Climate>, OverworldError> {
        self.check()?;
        check_heights(heights)?;
        Ok(of(&Cells::new(heights.region())?, self, heights.values()))
    }
}

/// Checks what a game hands to a later step.
pub(super) fn check(
    heights: &HexMap<f32>,
    climate: &HexMap<Climate>,
) -> Result<(), OverworldError> {
    check_region("climate", climate.region(), heights.region())?;
    check_heights(heights)?;
    check_finite("temperature", climate, |climate| climate.temperature)?;
    check_finite("moisture", climate, |climate| climate.moisture)
}

pub(super) fn of(cells: &Cells, settings: &OverworldSettings, heights: &[f32]) -> HexMap<Climate> {
    let noise = |stream, scale, octaves| {
        settings.noise(
            cells.region,
            stream,
            Spectrum::halving(scale, octaves).with_persistence(0.85),
        )
    };
    let (warm, wet) = (noise(Stream::Temperature, 16.0, 2), noise(Stream::Moisture, 26.0, 4));
    let (from_sea, latitudes) =
        (cells.steps_from(|cell| heights[cell] < 0.0), Latitudes::new(cells.region, settings.seed));
    let climate = |(cell, hex): (CellId, Hex)| {
        let (latitude, height) = (latitudes.of(hex), f64::from(heights[cell].clamp(0.0, 1.0)));
        let sun = 1.0 - 0.45 * latitude - 0.55 * latitude * latitude;
        let temperature =
            sun - 0.2 * height * height + 0.1 * warm.at(hex) + 0.25 * f64::from(settings.warmth);

        let belt = |middle: f64, width: f64| (1.0 - (latitude - middle).abs() / width).max(0.0);
        let belts = 0.16 * belt(0.0, 0.2) - 0.17 * belt(0.3, 0.17);
        let coast = 0.14 * 5.0 / (5.0 + f64::from(from_sea[cell]));
        let moisture =
            0.44 + belts + coast + 0.62 * wet.at(hex) + 0.25 * f64::from(settings.rainfall);
        Climate {
            temperature: temperature.clamp(0.0, 1.0) as f32,
            moisture: moisture.clamp(0.0, 1.0) as f32,
        }
    };
    cells.map_of(cells.iter().map(climate).collect())
}

/// Lines of latitude run the way that leads across the columns, so they close on a cylinder.
struct Latitudes {
    along: Hex,
    /// Where a pole is, and how far it is to the next, in the units of [`southing`].
    pole: i64,
    span: i64,
    is_round: bool,
}

/// A number that is the same all along a line of latitude.
fn southing(along: Hex, hex: Hex) -> i64 {
    i64::from(along.q) * i64::from(hex.r) - i64::from(along.r) * i64::from(hex.q)
}

impl Latitudes {
    fn new(region: Region, seed: u64) -> Self {
        let [along, down] = region.spans();
        if matches!(region.wrapping(), Wrap::Rows | Wrap::Both) {
            let span = southing(along, down);
            let pole = (Dice::new(seed, Stream::Poles).fraction() * span as f64) as i64;
            return Self { along, pole, span, is_round: true };
        }
        let all = region.iter().map(|hex| southing(along, hex));
        let (north, south) =
            all.fold((i64::MAX, i64::MIN), |(north, south), own| (north.min(own), south.max(own)));
        Self { along, pole: north, span: south.saturating_sub(north), is_round: false }
    }

    /// From 0 at the equator to 1 at a pole. A single row is the equator.
    fn of(&self, hex: Hex) -> f64 {
        let south = southing(self.along, hex) - self.pole;
        let south = if self.is_round { south.rem_euclid(self.span) } else { south };
        (2 * south - self.span).abs() as f64 / self.span.max(1) as f64
    }
}

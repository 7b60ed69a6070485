//! Step 2: walls and circuit veins, from noise.

use hexcore::{Hex, Point};

use super::dice::{Dice, Stream};
use super::noise::Noise;
use crate::zone::materials;
use crate::{Density, GeneratorSettings, Landmark, WallMap};

/// The distance between columns, in cell spacings.
const COLUMN: f64 = 0.866_025_403_784_438_6;
/// Veins follow the places where a second noise is near zero. It has a frequency of its own, so that they
/// are a few cells wide in any terrain.
const VEIN_FREQUENCY: f64 = 0.045;
/// How near, on average. A slow third noise moves that by up to `VEIN_SWELL`, which makes provinces of bare
/// rock and provinces of circuitry.
const VEIN_WIDTH: f64 = 0.11;
const VEIN_SWELL: f64 = 0.15;
const PROVINCE_FREQUENCY: f64 = 0.004;

/// A displacement in the world of regular cells one unit apart, so that no direction is favored.
fn in_world(step: Hex) -> Point {
    Point::new(f64::from(step.q) * COLUMN, f64::from(step.r) + f64::from(step.q) / 2.0)
}

pub(super) fn fill(
    settings: &GeneratorSettings,
    sites: &[(&Landmark, Hex)],
    map: &mut WallMap,
    mut progress: impl FnMut(f64),
) {
    let dice = |stream| Dice::new(settings.seed(), stream);
    let terrain = Noise::new(
        dice(Stream::Terrain),
        settings.noise_octaves(),
        settings.noise_frequency(),
        settings.noise_lacunarity(),
        settings.noise_persistence(),
    );
    let veins = Noise::new(dice(Stream::Veins), 2, VEIN_FREQUENCY, 2.0, 0.35);
    let provinces = Noise::new(dice(Stream::Provinces), 1, PROVINCE_FREQUENCY, 1.0, 1.0);
    let [rock, vein] = materials(map.cell_types());
    let (size, center) = (map.size() as i32, map.center());
    let mut thresholds = vec![0.0; size as usize];
    for q in 0..size {
        if q % 16 == 0 {
            progress(f64::from(q) / f64::from(size));
        }
        thresholds.fill(settings.noise_wall_threshold());
        sites.iter().for_each(|&(landmark, at)| shift(&mut thresholds, q, landmark, at));
        for (threshold, r) in thresholds.iter().zip(0..) {
            let (hex, point) = (Hex::new(q, r), in_world(Hex::new(q, r) - center));
            if terrain.at(point) < threshold.clamp(-0.8, 0.8) {
                let is_vein = veins.at(point).abs() < VEIN_WIDTH + VEIN_SWELL * provinces.at(point);
                _ = map.set_cell(hex, if is_vein { vein } else { rock });
            }
        }
    }
}

/// Adds a landmark's influence to the thresholds of column `q`.
fn shift(thresholds: &mut [f64], q: i32, landmark: &Landmark, at: Hex) {
    let Landmark { radius, strength, falloff, .. } = *landmark;
    let most = match landmark.density {
        Density::Dense => 0.35,
        Density::Moderate => 0.10,
        Density::Sparse => -0.30,
    };
    if f64::from((q - at.q).abs()) * COLUMN >= radius {
        return;
    }
    let middle = f64::from(at.r) - f64::from(q - at.q) / 2.0;
    for r in (middle - radius) as usize..thresholds.len().min((middle + radius + 1.0) as usize) {
        let distance = in_world(Hex::new(q, r as i32) - at).length();
        if distance < radius {
            thresholds[r] += libm::pow(1.0 - distance / radius, falloff) * strength * most;
        }
    }
}

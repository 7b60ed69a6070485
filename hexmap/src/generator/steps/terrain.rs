//! Step 2: walls and circuit veins, from noise.

use hexcore::{Hex, Region};

use super::spacing::copy_shifts;
use super::validate;
use super::version::Version;
use crate::generator::GenerateError;
use crate::generator::dice::{Dice, Stream};
use crate::generator::noise::{COLUMN, Noise, Spectrum, in_world};
use crate::paged::{Page, PageId};
use crate::zone::{Density, Landmark, materials};
use crate::{CellTypeId, GeneratorSettings, MapCell, WallMap};

/// Veins follow the places where a second noise is near zero. It has a frequency of its own, so that they
/// are a few cells wide in any terrain.
const VEINS: Spectrum =
    Spectrum { octaves: 2, frequency: 0.045, lacunarity: 2.0, persistence: 0.35 };
/// How near, on average. A slow third noise moves that by up to `VEIN_SWELL`, which makes provinces of bare
/// rock and provinces of circuitry.
const VEIN_WIDTH: f64 = 0.11;
const VEIN_SWELL: f64 = 0.15;
const PROVINCES: Spectrum =
    Spectrum { octaves: 1, frequency: 0.004, lacunarity: 1.0, persistence: 1.0 };

/// Generator 2's rock and veins, without chunks and corridors: a pure function of the settings and the cell.
///
/// So any part can be made alone, in any order and on any thread, all over the range of coordinates. Like a generated
/// zone, it is the same on every platform and in every release.
///
/// ```
/// use hexmap::generator::Terrain;
/// use hexmap::prelude::*;
///
/// let (zone, _) = Zone::parse("size 1\nseed 7\ncelltype rock 9 9 9 255 99 99 99 255")?;
/// let terrain = Terrain::new(zone.generator_settings(), zone.map().cell_types())?;
/// let far = Hex::new(500_000_000, -300_000_000);
/// assert!(far.range(200).any(|hex| terrain.wall(hex).is_some()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Terrain {
    version: Version,
    /// The cell at which the noise has its origin.
    origin: Hex,
    walls: Noise,
    veins: Noise,
    provinces: Noise,
    threshold: f64,
    /// The types of rock and of veins.
    materials: [CellTypeId; 2],
    influences: Vec<Influence>,
    /// From a landmark to itself, and to its copies beyond the seams.
    copies: Vec<Hex>,
}

impl Terrain {
    /// The terrain of a seed and its noise settings, built of the first of `types` without circuits and the first with them.
    ///
    /// # Errors
    /// If the settings do not name generator 2, a noise setting is absurd, or there are no types.
    pub fn new(settings: &GeneratorSettings, types: &[MapCell]) -> Result<Self, GenerateError> {
        if Version::of(settings) == Version::One {
            return Err(GenerateError::OldGenerator);
        }
        if types.is_empty() {
            return Err(GenerateError::NoCellTypes);
        }
        validate::check_noise(settings)?;
        Ok(Self::around(Hex::ZERO, None, settings, types))
    }

    /// The same terrain, made denser or sparser as it is around a landmark at `center`.
    ///
    /// With a zone's landmarks, in the order of [`Generated::landmarks`](crate::generator::Generated::landmarks), it is that zone's terrain,
    /// unless the zone wraps.
    ///
    /// # Errors
    /// If the landmark's radius, strength or falloff is negative or above 10⁹.
    pub fn with_landmark(
        mut self,
        landmark: &Landmark,
        center: Hex,
    ) -> Result<Self, GenerateError> {
        validate::check_landmark(landmark)?;
        self.influences.push(Influence::new(landmark, center));
        Ok(self)
    }

    /// The type of a cell's wall, or `None` if it is open.
    ///
    /// ```
    /// use hexmap::generator::Terrain;
    /// use hexmap::prelude::*;
    /// use hexmap::GeneratorSettings;
    ///
    /// let terrain = Terrain::new(&GeneratorSettings::new().with_seed(7), &[MapCell::new(Color::BLACK, Color::WHITE)])?;
    /// let mut far_away = Hex::new(1_000_000, 0).range(100);
    /// assert!(far_away.any(|cell| terrain.wall(cell).is_some()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn wall(&self, hex: Hex) -> Option<CellTypeId> {
        let mut threshold = [0.0];
        self.thresholds(hex, &mut threshold);
        self.wall_at(hex, threshold[0])
    }

    /// The walls of one page of an endless map.
    ///
    /// ```
    /// use hexmap::generator::Terrain;
    /// use hexmap::paged::PageId;
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::parse("size 1\nseed 7\ncelltype rock 9 9 9 255 99 99 99 255")?;
    /// let terrain = Terrain::new(zone.generator_settings(), zone.map().cell_types())?;
    /// let far = Hex::new(70_000_000, -3_000_000);
    /// assert_eq!(*terrain.page(PageId::of(far)).get(far), terrain.wall(far));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn page(&self, id: PageId) -> Page<Option<CellTypeId>> {
        Page::from_fn(id, |hex| self.wall(hex))
    }

    /// The terrain of a zone whose settings have been checked.
    pub(super) fn of_zone<'a>(
        settings: &GeneratorSettings,
        map: &WallMap,
        sites: impl Iterator<Item = (&'a Landmark, Hex)>,
    ) -> Self {
        let origin = if Version::of(settings) == Version::One { map.center() } else { Hex::ZERO };
        let region = map.region();
        let influences = sites.map(|(landmark, center)| Influence::new(landmark, center)).collect();
        let terrain = Self::around(origin, Some(region), settings, map.cell_types());
        Self { influences, copies: copy_shifts(region), ..terrain }
    }

    fn around(
        origin: Hex,
        region: Option<Region>,
        settings: &GeneratorSettings,
        types: &[MapCell],
    ) -> Self {
        let noise =
            |stream, spectrum| Noise::of(region, Dice::new(settings.seed, stream), spectrum);
        let walls = Spectrum {
            octaves: settings.noise_octaves,
            frequency: settings.noise_frequency,
            lacunarity: settings.noise_lacunarity,
            persistence: settings.noise_persistence,
        };
        Self {
            version: Version::of(settings),
            origin,
            walls: noise(Stream::Terrain, walls),
            veins: noise(Stream::Veins, VEINS),
            provinces: noise(Stream::Provinces, PROVINCES),
            threshold: settings.noise_wall_threshold,
            materials: materials(types),
            influences: Vec::new(),
            copies: vec![Hex::ZERO],
        }
    }

    pub(super) fn fill(&self, map: &mut WallMap, mut progress: impl FnMut(f64)) {
        let (region, mut thresholds) = (map.region(), Vec::new());
        for (done, q) in (0..map.size()).zip(region.bounds().min().q..) {
            if done % 16 == 0 {
                progress(f64::from(done) / f64::from(map.size()));
            }
            let column = region.column(q);
            thresholds.resize(column.len(), 0.0);
            self.thresholds(Hex::new(q, column.start), &mut thresholds);
            for (&threshold, hex) in thresholds.iter().zip(column.map(|r| Hex::new(q, r))) {
                if let Some(id) = self.wall_at(hex, threshold) {
                    _ = map.set_cell(hex, id);
                }
            }
        }
    }

    /// Works out the thresholds of the cells from `start` toward greater `r`.
    fn thresholds(&self, start: Hex, thresholds: &mut [f64]) {
        thresholds.fill(self.threshold);
        for influence in &self.influences {
            influence.add(self.version, start, &self.copies, thresholds);
        }
    }

    #[inline]
    fn wall_at(&self, hex: Hex, threshold: f64) -> Option<CellTypeId> {
        let cell = hex - self.origin;
        (self.walls.at(cell) < threshold.clamp(-0.8, 0.8)).then(|| {
            let width = VEIN_WIDTH + VEIN_SWELL * self.provinces.at(cell);
            self.materials[usize::from(self.veins.at(cell).abs() < width)]
        })
    }
}

/// How a landmark moves the threshold.
#[derive(Clone, Copy, Debug)]
struct Influence {
    center: Hex,
    radius: f64,
    strength: f64,
    falloff: f64,
    most: f64,
}

impl Influence {
    fn new(&Landmark { radius, strength, falloff, density, .. }: &Landmark, center: Hex) -> Self {
        let most = match density {
            Density::Dense => 0.35,
            Density::Moderate => 0.10,
            Density::Sparse => -0.30,
        };
        Self { center, radius, strength, falloff, most }
    }

    /// Each cell feels the nearest copy alone.
    fn add(self, version: Version, start: Hex, copies: &[Hex], thresholds: &mut [f64]) {
        for (number, &copy) in copies.iter().enumerate() {
            let (first, radius) = (start - self.center - copy, self.radius);
            if f64::from(first.q).abs() * COLUMN >= radius {
                continue;
            }
            let middle = -f64::from(first.r) - f64::from(first.q) / 2.0;
            let end = thresholds.len().min((middle + radius + 1.0) as usize);
            for (at, threshold) in
                thresholds[..end].iter_mut().enumerate().skip((middle - radius) as usize)
            {
                let step = first + Hex::new(0, at as i32);
                let distance = in_world(step).length();
                if distance < radius
                    && (copies.len() == 1 || nearest(step + copy, copies) == number)
                {
                    let share = match version {
                        Version::One => libm::pow(1.0 - distance / radius, self.falloff),
                        Version::Two => power(1.0 - distance / radius, self.falloff),
                    };
                    *threshold += share * self.strength * self.most;
                }
            }
        }
    }
}

/// The first of the copies that is nearest the end of `step`, in a straight line.
fn nearest(step: Hex, copies: &[Hex]) -> usize {
    let squared = |&number: &usize| {
        let [q, r] = [step.q - copies[number].q, step.r - copies[number].r].map(i64::from);
        q * q + q * r + r * r
    };
    (0..copies.len()).min_by_key(squared).unwrap_or(0)
}

/// `base` to an exponent that is cut to 16 binary places, by products and square roots. IEEE 754 fixes their bits, so no
/// new version of a library can change a world.
fn power(base: f64, exponent: f64) -> f64 {
    let fixed = (exponent * 65_536.0) as u64;
    let (mut result, mut whole, mut square) = (1.0, fixed >> 16, base);
    while whole != 0 {
        result *= if whole & 1 != 0 { square } else { 1.0 };
        (whole, square) = (whole >> 1, square * square);
    }
    let (mut places, mut root) = (fixed as u16, base);
    while places != 0 {
        root = root.sqrt();
        result *= if places >> 15 != 0 { root } else { 1.0 };
        places <<= 1;
    }
    result
}

#[test]
fn a_power_is_near_that_of_the_standard_library() {
    for (base, exponent) in
        [(0.3, 0.0), (0.3, 1.0), (0.9, 1.5), (0.5, 0.3), (0.99, 77.7), (0.5, 1e9)]
    {
        assert!(
            (power(base, exponent) - f64::powf(base, exponent)).abs() < 1e-5,
            "{base}^{exponent}"
        );
    }
}

use hexcore::Region;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::OverworldError;
use crate::generator::Noise;
use crate::generator::dice::{Dice, Stream};
use crate::generator::noise::Spectrum;
use crate::version::Version1;

/// How the land is shared out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Landform {
    /// So many continents, from 1 to 4,096, with sea between them and a few islets off their coasts.
    #[doc(alias = "pangaea")]
    Continents(u32),
    /// Many islands, whose size does not grow with the map.
    #[doc(alias = "archipelago")]
    Islands,
}

/// All that decides a world, but for its region. Store it, and the world can be made again.
///
/// Its serde form has the generator's version, which is 1. A changed algorithm would be a new version that a game has to ask for.
///
/// ```
/// use hexmap::overworld::{Landform, OverworldSettings};
///
/// let mut tropics = OverworldSettings::new(7);
/// (tropics.landform, tropics.warmth, tropics.rainfall) = (Landform::Islands, 0.6, 0.5);
/// assert_eq!(serde_json::from_str::<OverworldSettings>(&serde_json::to_string(&tropics)?)?, tropics);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct OverworldSettings {
    /// Each gives another world.
    pub seed: u64,
    /// Two continents by default.
    pub landform: Landform,
    /// The share of all cells that is sea, from 0 to 1; 0.6 by default. It is met to the cell. Lakes are not sea.
    pub sea_share: f32,
    /// The share of the land that is mountains, from 0 to 0.5; 0.06 by default. Twice as much is hills, while there is land left.
    pub mountain_share: f32,
    /// From −1, an ice age, to 1, a world without ice; 0 by default.
    pub warmth: f32,
    /// From −1, deserts with few rivers, to 1, forests with many; 0 by default.
    pub rainfall: f32,
}

impl OverworldSettings {
    /// The version of the generator, for a game that stores the settings in a form of its own.
    pub const VERSION: u32 = 1;

    /// The defaults, with this seed.
    #[must_use]
    pub const fn new(seed: u64) -> Self {
        Self {
            seed,
            landform: Landform::Continents(2),
            sea_share: 0.6,
            mountain_share: 0.06,
            warmth: 0.0,
            rainfall: 0.0,
        }
    }

    pub(super) fn check(&self) -> Result<(), OverworldError> {
        let continents = match self.landform {
            Landform::Continents(count) => count as f32,
            Landform::Islands => 1.0,
        };
        let rules = [
            ("the number of continents", continents, 1.0..=4096.0),
            ("the share of sea", self.sea_share, 0.0..=1.0),
            ("the share of mountains", self.mountain_share, 0.0..=0.5),
            ("the warmth", self.warmth, -1.0..=1.0),
            ("the rainfall", self.rainfall, -1.0..=1.0),
        ];
        let broken = rules.into_iter().find(|(_, value, range)| !range.contains(value));
        broken.map_or(Ok(()), |(setting, value, range)| {
            Err(OverworldError::Setting { setting, value, range })
        })
    }

    pub(super) fn noise(&self, region: Region, stream: Stream, spectrum: Spectrum) -> Noise {
        Noise::of(Some(region), Dice::new(self.seed, stream), spectrum)
    }
}

impl Default for OverworldSettings {
    fn default() -> Self {
        Self::new(0)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "OverworldSettings")]
struct Stored {
    version: Version1,
    seed: u64,
    landform: Landform,
    sea_share: f32,
    mountain_share: f32,
    warmth: f32,
    rainfall: f32,
}

impl Serialize for OverworldSettings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.check().map_err(serde::ser::Error::custom)?;
        let Self { seed, landform, sea_share, mountain_share, warmth, rainfall } = *self;
        Stored { version: Version1, seed, landform, sea_share, mountain_share, warmth, rainfall }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for OverworldSettings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { seed, landform, sea_share, mountain_share, warmth, rainfall, .. } =
            Stored::deserialize(deserializer)?;
        let settings = Self { seed, landform, sea_share, mountain_share, warmth, rainfall };
        settings.check().map_err(D::Error::custom)?;
        Ok(settings)
    }
}

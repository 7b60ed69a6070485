//! Step 4: what each cell is.

use ground::{Hexagram, Trigram, kw_of};
use serde::{Deserialize, Serialize};

use super::error::check_region;
use super::land::{DEEP, HILLS, MOUNTAINS};
use super::{Climate, OverworldError, Rivers, climate};
use crate::HexMap;

/// What a cell of an overworld is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Biome {
    /// Deep sea.
    Ocean,
    /// Shallow sea.
    Coast,
    /// Sea near a pole.
    Ice,
    /// Fresh water.
    Lake,
    /// The coldest land.
    Snow,
    /// Cold land without trees.
    Tundra,
    /// Cold forest.
    Taiga,
    /// Dry grass.
    Plains,
    /// Green grass.
    Grassland,
    /// Temperate forest.
    Forest,
    /// Low and wet land.
    Marsh,
    /// The driest land.
    Desert,
    /// Hot forest.
    Jungle,
    /// High land that can be crossed.
    Hills,
    /// The highest land, which cannot.
    Mountain,
}

impl Biome {
    /// Every biome, in the order of `as usize`.
    pub const ALL: [Self; 15] = [
        Self::Ocean,
        Self::Coast,
        Self::Ice,
        Self::Lake,
        Self::Snow,
        Self::Tundra,
        Self::Taiga,
        Self::Plains,
        Self::Grassland,
        Self::Forest,
        Self::Marsh,
        Self::Desert,
        Self::Jungle,
        Self::Hills,
        Self::Mountain,
    ];

    /// Whether it is sea, frozen or not, or a lake.
    ///
    /// ```
    /// use hexmap::overworld::Biome;
    ///
    /// assert!(Biome::Ice.is_water() && !Biome::Marsh.is_water());
    /// ```
    #[must_use]
    pub const fn is_water(self) -> bool {
        matches!(self, Self::Ocean | Self::Coast | Self::Ice | Self::Lake)
    }

    /// Whether it can be walked on: all land but mountains.
    ///
    /// ```
    /// use hexmap::overworld::Biome;
    ///
    /// assert!(Biome::Hills.is_passable() && !Biome::Mountain.is_passable() && !Biome::Ice.is_passable());
    /// ```
    #[must_use]
    pub const fn is_passable(self) -> bool {
        !self.is_water() && !matches!(self, Self::Mountain)
    }

    /// The usual [`ground`] for it, which is passable where it is. For another table, match on the biome yourself.
    ///
    /// ```
    /// use hexmap::ground::ground_variant;
    /// use hexmap::overworld::Biome;
    ///
    /// assert_eq!(ground_variant(Biome::Desert.ground()).label, "Dunes");
    /// ```
    #[must_use]
    pub const fn ground(self) -> Hexagram {
        use Trigram::{Earth, Fire, Heaven, Lake, Mountain, Thunder, Water, Wind};
        let (variant, kind) = match self {
            Self::Ocean => (Earth, Lake),
            Self::Coast => (Mountain, Lake),
            Self::Ice => (Heaven, Lake),
            Self::Lake => (Water, Lake),
            Self::Snow => (Earth, Thunder),
            Self::Tundra => (Fire, Thunder),
            Self::Taiga => (Thunder, Earth),
            Self::Plains => (Fire, Earth),
            Self::Grassland => (Earth, Earth),
            Self::Forest => (Wind, Earth),
            Self::Marsh => (Water, Earth),
            Self::Desert => (Wind, Wind),
            Self::Jungle => (Lake, Earth),
            Self::Hills => (Mountain, Earth),
            Self::Mountain => (Earth, Mountain),
        };
        kw_of(variant, kind)
    }

    fn of(height: f32, Climate { temperature, moisture }: Climate) -> Self {
        match (height, temperature, moisture) {
            (..0.0, ..0.06, _) => Self::Ice,
            (..DEEP, _, _) => Self::Ocean,
            (..0.0, _, _) => Self::Coast,
            (MOUNTAINS.., _, _) => Self::Mountain,
            (_, ..0.17, _) => Self::Snow,
            (_, ..0.3, _) => Self::Tundra,
            (HILLS.., _, _) => Self::Hills,
            (_, ..0.47, 0.52..) => Self::Taiga,
            (_, ..0.38, _) => Self::Tundra,
            (..0.2, _, 0.8..) => Self::Marsh,
            (_, 0.86.., 0.62..) => Self::Jungle,
            (_, _, 0.62..) => Self::Forest,
            (_, _, 0.47..) => Self::Grassland,
            (_, 0.6.., ..0.32) => Self::Desert,
            _ => Self::Plains,
        }
    }
}

/// How much wetter a river makes its banks.
const WATERED: f32 = 0.1;

/// Each cell's biome, from its height and its climate: the last step of a world. A river makes its banks greener.
///
/// ```
/// use hexmap::overworld::{Biome, OverworldSettings, Rivers, biomes};
/// use hexmap::prelude::*;
///
/// let cone = HexMap::from_fn(Region::hexagon(Hex::ZERO, 12), |cell| 0.95 - cell.distance(Hex::ZERO) as f32 / 10.0)?;
/// let climate = OverworldSettings::new(7).climate(&cone)?;
/// let island = biomes(&cone, &climate, &Rivers::new(&cone, &climate)?)?;
/// assert_eq!([island[Hex::ZERO], island[Hex::new(10, -5)]], [Biome::Mountain, Biome::Coast]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the maps have different regions, or a number is not finite.
pub fn biomes(
    heights: &HexMap<f32>,
    climate: &HexMap<Climate>,
    rivers: &Rivers,
) -> Result<HexMap<Biome>, OverworldError> {
    climate::check(heights, climate)?;
    for region in [rivers.lakes.region(), rivers.flow.region()] {
        check_region("rivers", region, heights.region())?;
    }
    Ok(heights.map(|cell, &height| {
        let mut climate = climate[cell];
        if height >= 0.0 && cell.edges().into_iter().any(|edge| rivers.flow[edge] > 0.0) {
            climate.moisture += WATERED;
        }
        if rivers.lakes[cell] { Biome::Lake } else { Biome::of(height, climate) }
    }))
}

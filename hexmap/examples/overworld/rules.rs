//! What each biome means in this example's game.

use hexmap::overworld::{Biome, Overworld};
use hexmap::prelude::*;

/// The cost of entering it.
pub(crate) const fn cost(biome: Biome) -> u32 {
    match biome {
        Biome::Marsh | Biome::Jungle => 3,
        Biome::Forest | Biome::Taiga | Biome::Hills | Biome::Snow => 2,
        _ => 1,
    }
}

pub(crate) const fn height(biome: Biome) -> Height {
    let (ground, top) = match biome {
        Biome::Mountain => (6, 6),
        Biome::Hills => (3, 3),
        Biome::Forest | Biome::Taiga | Biome::Jungle => (1, 3),
        _ if biome.is_water() => (0, 0),
        _ => (1, 1),
    };
    Height { ground, top }
}

/// What a cell gives a town nearby.
pub(crate) fn worth(world: &Overworld, cell: Hex) -> u32 {
    let yields = match world.biomes[cell] {
        Biome::Grassland => 6,
        Biome::Plains | Biome::Forest | Biome::Lake => 5,
        Biome::Hills | Biome::Jungle => 4,
        Biome::Coast | Biome::Taiga => 3,
        Biome::Marsh | Biome::Tundra => 2,
        Biome::Ocean | Biome::Desert => 1,
        _ => 0,
    };
    let has_river = cell.edges().into_iter().any(|edge| world.rivers.flow[edge] > 0.0);
    yields + 2 * u32::from(has_river)
}

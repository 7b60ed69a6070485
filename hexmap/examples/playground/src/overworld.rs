//! An overworld to sail: its land becomes the walls of a zone, so that all else works on it as on any other.

use hexmap::maps::GridShape;
use hexmap::overworld::{Biome, Overworld, OverworldSettings};
use hexmap::prelude::*;

use crate::exit::Outcome;

const SIZE: u32 = 96;
pub(crate) const SEA: Color = Color::rgb(14, 40, 78);

fn look(biome: Biome) -> MapCell {
    let fill = match biome {
        Biome::Snow => Color::rgb(190, 198, 210),
        Biome::Tundra => Color::rgb(130, 138, 120),
        Biome::Taiga | Biome::Forest | Biome::Jungle => Color::rgb(36, 88, 50),
        Biome::Plains | Biome::Hills => Color::rgb(134, 134, 78),
        Biome::Desert => Color::rgb(186, 162, 104),
        Biome::Mountain => Color::rgb(92, 84, 82),
        _ => Color::rgb(90, 134, 64),
    };
    MapCell::new(fill, fill.mixed(Color::BLACK, 110))
}

/// The zone, and a place off its coast.
pub(crate) fn generate(seed: u32) -> Outcome<(Zone, Point)> {
    let mut zone = Zone::with_shape(GridShape::Rectangle, SIZE)?;
    let world = Overworld::generate(
        GridShape::Rectangle.region(SIZE)?,
        &OverworldSettings::new(seed.into()),
    )?;
    for biome in Biome::ALL.into_iter().filter(|biome| !biome.is_water()) {
        let id = zone.add_cell_type(&format!("{biome:?}").to_lowercase(), look(biome))?;
        let mut cells = world.biomes.iter().filter(|&(_, &other)| other == biome);
        cells.try_for_each(|(cell, _)| zone.set_cell(cell, id))?;
    }
    let water = Color::rgb(60, 140, 230);
    let river = zone.add_cell_type("river", MapCell::new(water, water))?;
    for (edge, _) in world.rivers.flow.iter().filter(|&(_, &flow)| flow > 0.0) {
        zone.set_edge_wall(edge, Some(river))?;
    }

    let map = zone.map().as_hex().ok_or("the zone is not of hexagons")?;
    let mouths = world
        .rivers
        .courses
        .iter()
        .filter_map(|course| course.last())
        .flat_map(|corner| corner.cells());
    let harbor = mouths
        .filter(|&cell| world.biomes.get(cell) == Some(&Biome::Coast))
        .min_by_key(|cell| cell.distance(map.center()))
        .ok_or("no river reaches the sea")?;
    let ship = map.hex_to_world(harbor);
    Ok((zone, ship))
}

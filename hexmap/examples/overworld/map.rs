//! Turns a world into a Tiled map.

use std::path::Path;

use hexmap::overworld::{Biome, Overworld, OverworldSettings, Start};
use hexmap::prelude::*;
use hexmap::tiled::{NewLayer, ObjectShape, Tile};

use crate::exit::Outcome;
use crate::patterns::{self, Artist, CLEAR, SEA, SHAPE, SYMMETRY};
use crate::{art, rules};

const SHEET: &str = "overworld-tiles.png";
/// The sheet has a row of 13 pictures for each, and then the biomes.
const KINDS: [&str; 2] = ["coast", "river"];
const FIRST_BIOME: u32 = 26;

/// The map, whose art is saved in `folder`.
pub(crate) fn of(
    world: &Overworld,
    settings: &OverworldSettings,
    starts: &[Start],
    folder: &Path,
) -> Outcome<TiledMap> {
    let mut map = TiledMap::new(world.biomes.region(), SHAPE)?;
    map.set_folder(folder, folder)?;
    let stored = serde_json::to_string(settings)?;
    map.change_settings(|map| map.properties.set("overworld", stored.as_str()))?;
    add_art(&mut map, folder)?;
    for name in ["Terrain", "Coasts", "Rivers"] {
        map.add_layer(name, NewLayer::Tiles)?;
    }
    map.add_layer("Starts", NewLayer::Objects)?;

    let [coast, river] = KINDS.map(|kind| map.pattern_tiles(kind, SYMMETRY));
    let biomes = || world.biomes.iter();
    map.set_tiles(
        "Terrain",
        biomes().map(|(cell, &biome)| (cell, Tile::new(1 + FIRST_BIOME + biome as u32))),
    )?;
    map.paint_cells("Coasts", &coast?, biomes().map(|(cell, biome)| (cell, !biome.is_water())))?;
    let wet = world.rivers.flow.iter().filter(|&(_, &flow)| flow > 0.0);
    map.paint_edges("Rivers", &river?, wet.map(|(edge, _)| (edge, true)))?;

    for (start, player) in starts.iter().zip(1..) {
        let center = map.layout().hex_to_world(start.cell);
        map.add_object("Starts", |object| {
            (object.name, object.class) = (format!("Player {player}").into(), "start".into());
            (object.shape, object.position) = (ObjectShape::Point, center);
            object.properties.set("player", player);
            object.properties.set("worth", start.worth as u32);
        })?;
    }
    Ok(map)
}

fn add_art(map: &mut TiledMap, folder: &Path) -> Outcome {
    let artist = Artist::new(map)?;
    let mut pictures =
        Vec::from_iter(SYMMETRY.patterns().map(|sides| artist.coast(sides, [CLEAR, SEA])));
    pictures.extend(SYMMETRY.patterns().map(|sides| artist.river(sides)));
    pictures.extend(Biome::ALL.map(|biome| art::tile(&artist, biome)));
    patterns::add_tileset(map, (folder, SHEET), (&KINDS, &pictures), |tileset| {
        for (biome, id) in Biome::ALL.into_iter().zip(FIRST_BIOME..) {
            let (properties, Height { ground, top }) =
                (&mut tileset.tile_mut(id).properties, rules::height(biome));
            properties.set("biome", format!("{biome:?}").as_str());
            properties.set("water", biome.is_water());
            properties.set("solid", !biome.is_passable());
            properties.set("cost", rules::cost(biome));
            properties.set("ground", ground);
            properties.set("top", top);
        }
    })
}

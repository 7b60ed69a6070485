//! Cuts the game's map out of the caves, and puts it in flash.

use std::error::Error;
use std::path::Path;

use hexmap::flash::{FlashOptions, source};
use hexmap::prelude::*;
use hexmap::{MapFile, Name};

const CAVES: &str = "../../../maps/caves.zone";
const CORNER: Hex = Hex::new(16, 16);

fn main() -> Result<(), Box<dyn Error>> {
    let (caves, mut zone) = (Zone::load(CAVES)?.0.map().clone(), Zone::new(GridType::Hex, 64)?);
    let rock = zone.add_cell_type("rock", caves.cell_types()[0])?;
    for hex in zone.map().extent().iter().filter(|&hex| caves.cell_is_solid(hex + CORNER)) {
        zone.set_cell(hex, rock)?;
    }
    zone.set_layout(
        Layout::from_spacing(Orientation::Flat, [12.0, 14.0])?.with_y_axis(YAxis::Down),
    )?;

    // The player starts near the middle, and the chaser nine steps away.
    let map = zone.map().as_hex().ok_or("the zone is square")?;
    let home =
        map.center().spiral(32).find(|&hex| !map.is_solid(hex)).ok_or("the map is all rock")?;
    let (lair, _) = Navigator::new()
        .movement_range(map, home, 9)?
        .iter()
        .last()
        .ok_or("the player is walled in")?;
    for (kind, position) in [("player", map.hex_to_world(home)), ("chaser", map.hex_to_world(lair))]
    {
        zone.add_marker(Marker::Spawn { kind: Name::new(kind)?, position })?;
    }

    let source = source(&MapFile::Zone(Box::new(zone)), &FlashOptions::new())?;
    std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("map.rs"), source)?;
    println!("cargo::rerun-if-changed={CAVES}");
    Ok(())
}

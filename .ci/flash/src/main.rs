//! Compares maps in flash with the files that they came from.

use hexmap::integer::IntLayout;
use hexmap::prelude::*;

mod zone {
    include!(concat!(env!("OUT_DIR"), "/zone.rs"));
}
mod layer {
    include!(concat!(env!("OUT_DIR"), "/layer.rs"));
}
mod hexagon {
    include!(concat!(env!("OUT_DIR"), "/hexagon.rs"));
}
mod rectangle {
    include!(concat!(env!("OUT_DIR"), "/rectangle.rs"));
}
mod fenced {
    include!(concat!(env!("OUT_DIR"), "/fenced.rs"));
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (file, _) = Zone::load("names.zone")?;
    for hex in Hex::ZERO.range(9) {
        let name = file.map().cell_type(hex).and_then(|id| file.cell_type_name(id));
        assert_eq!(zone::cell_type(hex).map(|index| zone::TYPES[index].name), name);
        assert_eq!(zone::WALLS.is_solid(hex), name.is_some() || !file.map().contains(hex));
    }
    let names = zone::MARKERS.map(|marker| (marker.name, marker.to_zone));
    assert_eq!(names, [("\");panic!(\"", None), ("gate\\n", Some("{zone}")), ("\"gem", None)]);
    assert_eq!(zone::LAYOUT.world_to_hex(zone::MARKERS[1].position), Some(Hex::new(1, 1)));

    let (file, _) = TiledMap::load("layers.tmx")?;
    let rocks = file.layer("Rocks").ok_or("the layer is missing")?;
    assert_eq!(
        (layer::REGION, layer::LAYOUT),
        (file.region(), IntLayout::from_layout(file.layout(), 256)?)
    );
    for hex in Hex::ZERO.range(9) {
        let id = rocks.tile(hex).map(|tile| tile.id);
        assert_eq!(layer::cell_type(hex).map(|index| layer::TYPES[index].tile), id);
        assert_eq!(layer::WALLS.is_solid(hex), id.is_some() || !file.region().contains(hex));
    }

    for (path, region, walls) in [
        ("hexagon.zone", hexagon::REGION, &hexagon::WALLS),
        ("rectangle.zone", rectangle::REGION, &rectangle::WALLS),
    ] {
        let (file, _) = Zone::load(path)?;
        let map = file.map().as_hex().ok_or("the zone is square")?;
        assert_eq!(region, map.region());
        assert!(Hex::ZERO.range(20).all(|hex| walls.is_solid(hex) == map.cell_is_solid(hex)));
    }

    let (file, _) = Zone::load("fenced.zone")?;
    let map = file.map().as_hex().ok_or("the zone is square")?;
    let edges = fenced::WALLS.edge_walls().ok_or("the edge walls are missing")?;
    assert_eq!((fenced::WALLS.region(), map.walled_edges().count()), (map.region(), 3));
    for hex in Hex::ZERO.range(20) {
        assert_eq!(fenced::WALLS.is_solid(hex), map.cell_is_solid(hex));
        assert!(
            hex.edges().iter().all(|&edge| edges.has_wall(edge) == map.edge_wall(edge).is_some())
        );
    }
    Ok(())
}

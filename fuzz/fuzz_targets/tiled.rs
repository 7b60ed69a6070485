//! Each tile of a Tiled map that loads is found again at its own center.

#![no_main]

use hexarchy_fuzz::bounded;
use hexmap::prelude::*;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Some((map, _)) = bounded(
        file,
        12,
        || TiledMap::parse(file),
        |(map, _)| map.region().len() * map.layers().len(),
    )
    .filter(|(map, _)| map.region().len() < 10_000) else {
        return;
    };
    for layer in map.layers() {
        for (hex, tile) in layer.tiles() {
            assert_eq!(
                map.layout()
                    .world_to_hex(map.layout().hex_to_world(hex))
                    .and_then(|hex| layer.tile(hex)),
                Some(tile)
            );
        }
    }
});

//! A Tiled map that loads can be played on and drawn, and each of its tiles is found again at its own center. Saved in
//! either format, it loads again: equal, if it had no fault.
//!
//! Zero bytes part the input into the map and the files that it names.

#![no_main]

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use hexarchy_fuzz::bounded;
use hexmap::files::Warning;
use hexmap::prelude::*;
use hexmap::tiled::{SpriteOptions, Syntax};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let opened = RefCell::new(BTreeMap::new());
    let read = || {
        let mut files = input.split(|&byte| byte == 0);
        let map = files.next().unwrap_or_default();
        TiledMap::parse_with(map, &mut |path: &str| {
            let file = files.next().map(Vec::from).ok_or(std::io::ErrorKind::NotFound)?;
            opened.borrow_mut().insert(path.to_owned(), file.clone());
            Ok(file)
        })
    };
    let cells = |(map, warnings): &(TiledMap, Vec<Warning>)| {
        // The tiles that lie off the map are kept too, and only the limit says how many they may be.
        let overhangs = warnings.iter().any(|warning| warning.to_string().contains("off the map"));
        if overhangs {
            hexmap::limits::MAX_CELLS as usize
        } else {
            map.region().len() * map.layers().len()
        }
    };
    let Some((map, warnings)) = bounded(input, 12, read, cells)
        .filter(|read| read.0.region().len().max(cells(read)) < 10_000)
    else {
        return;
    };
    for layer in map.layers() {
        for (hex, tile) in layer.tiles() {
            let center = map.layout().hex_to_world(hex);
            assert_eq!(
                map.layout().world_to_hex(center).and_then(|hex| layer.tile(hex)),
                Some(tile)
            );
            assert_eq!(map.pick(center), Some(hex));
        }
    }
    assert!(
        map.property_map("solid", |value| value)
            .iter()
            .all(|(hex, &value)| value == map.tile_property(hex, "solid"))
    );
    for object in map.objects() {
        assert!(object.id.is_none_or(|id| map.object(id).is_some()));
        assert!(map.cells_covered_by(object).iter().all(|&hex| map.region().contains(hex)));
    }
    let options = SpriteOptions::new()
        .with_time(Duration::from_millis(input.len() as u64))
        .with_camera([9.0, 9.0]);
    map.for_each_sprite(map.art_bounds(), options, |sprite| {
        assert!(sprite.picture.0 < map.pictures().len())
    });
    for syntax in [Syntax::Xml, Syntax::Json] {
        let [mut first, mut second] = [Vec::new(), Vec::new()];
        if map.write(syntax, &mut first).is_err() {
            continue;
        }
        let (again, _) = TiledMap::parse_with(&first, &mut |path: &str| {
            opened.borrow().get(path).cloned().ok_or(std::io::ErrorKind::NotFound.into())
        })
        .unwrap();
        assert!(again == map || !warnings.is_empty());
        again.write(syntax, &mut second).unwrap();
        assert!(first == second || !warnings.is_empty());
    }
});

//! What is refused. `.ci/packages` compiles the source of other maps, and compares it with them.

use hexmap::MapFile;
use hexmap::flash::{FlashOptions, source, write_source};

use crate::fixtures::{assert_says, path};

#[test]
fn a_map_that_cannot_go_into_flash_is_refused_and_the_old_source_stays() {
    let folder = tempfile::tempdir().unwrap();
    let (out, options) = (folder.path().join("map.rs"), FlashOptions::new());
    std::fs::write(&out, "old").unwrap();
    for (map, options, cause) in [
        ("missing.zone", options.clone(), "missing.zone"),
        ("hexarchy.zone", options.clone(), "procgen"),
        ("meadow.ground.json", options.clone(), "only a zone or a Tiled map"),
        ("outpost.zone", options.clone().with_layer("Land"), "no tile layer named"),
        ("outpost.zone", options.clone().with_scale(0), "at this scale"),
        ("outpost.zone", options.clone().with_scale(u32::MAX), "at this scale"),
    ] {
        assert_says(write_source(path(map), &out, &options), cause);
        assert_eq!(std::fs::read_to_string(&out).unwrap(), "old");
    }
}

#[test]
fn a_marker_out_of_range_is_named() {
    let (file, _) = MapFile::parse("size 4\ngridtype hex\nspawn comet 9e9 0\n").unwrap();
    assert_says(source(&file, &FlashOptions::new()), "comet");
}

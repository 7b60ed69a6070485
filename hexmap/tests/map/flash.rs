//! What is refused. `.ci/packages` compiles the source of other maps, and compares it with them.

use hexmap::flash::{FlashOptions, source, write_source};
use hexmap::{GeneratorSettings, MapFile, Zone};

use crate::fixtures::{TYPES, assert_says, path, zone};

#[test]
fn a_map_that_cannot_go_into_flash_is_refused_and_the_old_source_stays() {
    let folder = tempfile::tempdir().unwrap();
    let (out, options) = (folder.path().join("map.rs"), FlashOptions::new());
    std::fs::write(&out, "old").unwrap();
    for (map, options, cause) in [
        ("missing.zone", options.clone(), "missing.zone"),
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

#[test]
fn a_generated_zone_goes_into_flash_with_its_world_or_not_at_all() {
    let text = format!("size 32\ngridtype hex\nprocgen true\nnoise_frequency 0.2\n{TYPES}");
    let (file, _) = MapFile::parse(&text).unwrap();
    let mut frozen = Zone::parse(&text).unwrap().0;
    frozen.set_generator_settings(GeneratorSettings::new()).unwrap();
    let flash = |file: &MapFile| source(file, &FlashOptions::new());
    assert!(frozen.map().wall_count() > 100);
    assert_eq!(flash(&file).unwrap(), flash(&MapFile::Zone(frozen.into())).unwrap());
    assert_says(flash(&MapFile::Zone(zone(&text).into())), "procgen");
}

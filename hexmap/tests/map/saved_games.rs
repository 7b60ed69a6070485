//! What a game stores of a zone comes back whole, and what is loaded is the world that the file describes.

use hexmap::generator::Terrain;
use hexmap::prelude::*;
use hexmap::{Brush, Editor, GeneratorSettings, MapFile, Marker};
use proptest::prelude::*;

use crate::fixtures::{TYPES, assert_says, check, chunks_of, generated_zone, path, text, zone};

fn stored_and_loaded(zone: &Zone) -> [Zone; 2] {
    [
        serde_json::from_str(&serde_json::to_string(zone).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(zone).unwrap()).unwrap(),
    ]
}

#[test]
fn a_generated_realm_with_broken_walls_loads_equal() {
    let (mut realm, _) = Zone::load(path("hexarchy.zone")).unwrap();
    let whole = realm.map().wall_count();
    for wall in Vec::from_iter(
        realm
            .map()
            .extent()
            .iter()
            .filter(|&hex| realm.map().cell_is_solid(hex))
            .step_by(1000)
            .take(295),
    ) {
        realm.override_cell(wall, None).unwrap();
    }
    for loaded in stored_and_loaded(&realm) {
        assert_eq!(
            (loaded.map().wall_count(), loaded.overridden_cells().len()),
            (whole - 295, 295)
        );
        assert!(loaded == realm && whole > 400_000);
    }
}

#[test]
fn whatever_a_game_does_to_a_zone_it_loads_equal() {
    let starts = vec![
        zone(&text("outpost.zone")),
        zone(&text("outpost-square.zone")),
        zone(&format!("size 16\ngridtype hex\ngridshape hexagon\nprocgen true\n{TYPES}")),
        generated_zone(1),
    ];
    let steps = prop::collection::vec((0..14, (0..16, 0..16), 0..3usize), 0..30);
    check(300, (prop::sample::select(starts), steps), |(start, steps)| {
        let mut editor = Editor::new(start);
        for (kind, (x, y), choice) in steps {
            let (cell, wall) = (GridCell::new(x, y), CellTypeId::from_index(choice).unwrap());
            let look = MapCell::new(Color::rgba(x as u8, y as u8, 0, 255), Color::WHITE);
            // Some are refused, and must then leave no trace.
            match kind {
                0 => _ = editor.override_cell(cell, None),
                1 => _ = editor.override_cell(cell, Some(wall)),
                2 => _ = editor.restore_cell(cell),
                3 => editor.override_boundary((choice > 0).then_some(look)),
                4 => _ = editor.paint(Brush::Range(cell, choice as u32), wall),
                5 => _ = editor.undo(),
                6 => _ = editor.set_type_look(wall, look),
                7 => _ = editor.add_marker(Marker::Savepoint { cell, id: "rest".parse().unwrap() }),
                8 => _ = editor.remove_marker(choice),
                9 => {
                    _ = editor
                        .change_without_undo(|zone| zone.set_cell_with_drop(cell, wall, "gem"))
                }
                10 => _ = editor.change_without_undo(|zone| zone.generate(&chunks_of(zone))),
                11 => _ = editor.add_cell_type(&format!("type{x}"), look),
                12 => {
                    let layout = Layout::pointy(f64::from(x + 1) / 3.0).unwrap();
                    let layout = layout.with_side_length(0.1 * choice as f64).unwrap();
                    _ = editor.change_without_undo(|zone| zone.set_layout(layout));
                }
                _ => {
                    let settings = editor.zone().generator_settings().clone();
                    let settings = settings.with_seed(x as u64).with_procgen(choice > 0);
                    _ = editor.change_without_undo(|zone| zone.set_generator_settings(settings));
                }
            }
        }
        let mut zone = editor.zone().clone();
        let mut loaded = stored_and_loaded(&zone);
        for _ in 0..2 {
            for loaded in &mut loaded {
                assert_eq!(*loaded, zone);
                assert_eq!(loaded.to_string(), zone.to_string());
                assert_eq!(loaded.needs_generation(), zone.needs_generation());
                assert!(
                    loaded.all_markers().eq(zone.all_markers()) && loaded.drops().eq(zone.drops())
                );
                loaded.restore_all_cells();
            }
            zone.restore_all_cells();
        }
    });
}

#[test]
fn a_zone_that_was_stored_as_its_text_gets_its_world_or_says_how() {
    let stored = |text: &str| serde_json::from_value::<Zone>(text.into());
    let caves = format!("size 32\ngridtype hex\nprocgen true\nnoise_frequency 0.2\n{TYPES}");
    assert!(stored(&caves).unwrap().map().wall_count() > 100);
    assert_says(stored(&text("hexarchy.zone")), "deserialize_ungenerated");
}

#[test]
fn loading_generates_and_a_missing_chunk_is_named() {
    let mut expected = zone(&text("hexarchy.zone"));
    expected.generate(&chunks_of(&expected)).unwrap();
    assert!(Zone::load(path("hexarchy.zone")).unwrap().0 == expected);
    assert!(MapFile::load(path("hexarchy.zone")).unwrap().0 == MapFile::Zone(expected.into()));
    assert_says(Zone::parse(text("hexarchy.zone")), "chunks/court.chunk");

    let folder = tempfile::tempdir().unwrap();
    let alone = folder.path().join("alone.zone");
    std::fs::copy(path("hexarchy.zone"), &alone).unwrap();
    assert_says(Zone::load(&alone), "court.chunk");
    let outside = format!(
        "size 32\ngridtype hex\nprocgen true\n{TYPES}center_anchor {}\n",
        path("chunks/hall.chunk").display()
    );
    std::fs::write(&alone, outside).unwrap();
    assert_says(Zone::load(&alone), "hall.chunk");
}

#[test]
fn new_zones_get_the_latest_generator_and_old_files_keep_theirs() {
    let settings = GeneratorSettings::new().with_procgen(true);
    assert!(
        settings.generator == 2
            && Terrain::new(&settings, &[MapCell::new(Color::BLACK, Color::WHITE)]).is_ok()
    );
    let mut new = zone(&format!("size 16\ngridtype hex\n{TYPES}"));
    new.set_generator_settings(settings).unwrap();
    assert!(new.to_string().lines().any(|line| line == "generator 2"));

    for (shape, generator) in [("parallelogram", 1), ("hexagon", 2)] {
        let file = format!(
            "size 32\ngridtype hex\ngridshape {shape}\nprocgen true\nnoise_frequency 0.2\n{TYPES}"
        );
        let (bare, _) = Zone::parse(&file).unwrap();
        let (numbered, _) = Zone::parse(format!("{file}generator {generator}\n")).unwrap();
        assert!(bare.map() == numbered.map() && bare.map().wall_count() > 100);
        assert!(bare.to_string().contains(&format!("\ngenerator {generator}\n")));
    }
}

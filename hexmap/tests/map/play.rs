//! Walls that break and rise during play, without a change to the zone.

use hexmap::Editor;
use hexmap::prelude::*;
use proptest::prelude::*;

use crate::fixtures::{assert_says, check, chunks_of, generated_zone, text, zone};

#[test]
fn overrides_show_on_the_map_and_nowhere_else() {
    let zones =
        vec![zone(&text("outpost.zone")), zone(&text("outpost-square.zone")), generated_zone(1)];
    let steps = prop::collection::vec(((0..16, 0..16), 0..4usize), 0..200);
    check(60, (prop::sample::select(zones), steps), |(start, steps)| {
        let (mut played, mut model) = (start.clone(), start.map().clone());
        for (cell, step) in steps {
            let wall = [
                None,
                CellTypeId::from_index(0),
                CellTypeId::from_index(1),
                start.map().cell_type(cell),
            ][step];
            if step == 3 {
                assert_eq!(played.restore_cell(cell), model.cell_type(cell) != wall);
            } else {
                played.override_cell(cell, wall).unwrap();
            }
            match wall {
                Some(id) => model.set_cell(cell, id),
                None => model.clear_cell(cell),
            }
            .unwrap();
        }
        let differing = model
            .extent()
            .into_iter()
            .filter(|&hex| model.cell_type(hex) != start.map().cell_type(hex));
        assert!(
            *played.map() == model && played.overridden_cells().eq(differing.map(GridCell::from))
        );
        assert!(
            played.to_string() == start.to_string()
                && played.drops().eq(start.drops())
                && !played.needs_generation()
        );

        let frozen = |mut zone: Zone| {
            zone.set_generator_settings(zone.generator_settings().clone().with_procgen(false))
                .unwrap();
            zone.to_string()
        };
        assert_eq!(frozen(played.clone()), frozen(start.clone()));
        assert_eq!(*Editor::new(played.clone()).zone(), played);
        if start.generator_settings().procgen {
            let mut again = played.clone();
            again.generate(&chunks_of(&start)).unwrap();
            assert_eq!(again, start);
        }
        played.restore_all_cells();
        assert_eq!(played, start);
    });
}

#[test]
fn a_hand_edit_replaces_an_override_and_a_bad_override_changes_nothing() {
    let mut zone = zone(&text("outpost.zone"));
    assert_says(zone.override_cell([16, 0], None), "outside the map");
    assert_says(zone.override_cell([0, 0], CellTypeId::from_index(9)), "no cell type");
    zone.override_cell([10, 8], None).unwrap();
    zone.clear_cell([10, 8]).unwrap();
    assert!(
        zone.overridden_cells().len() == 0
            && !zone.restore_cell([10, 8])
            && !zone.to_string().contains("cell 10 8")
    );
}

#[test]
fn an_open_boundary_lasts_and_changes_neither_the_world_nor_the_file() {
    for seed in 0..8 {
        let closed = crate::fixtures::generated_zone(seed);
        let mut open = closed.clone();
        open.override_boundary(None);
        open.generate(&crate::fixtures::chunks_of(&closed)).unwrap();
        assert_eq!(open.map().bit_plane().words(), closed.map().bit_plane().words());
        assert_eq!(open.to_string(), closed.to_string());
        open.set_type_look(hexmap::CellTypeId::FIRST, closed.map().cell_types()[1]).unwrap();
        assert!(!open.map().cell_is_solid([-1, 0]) && closed.map().cell_is_solid([-1, 0]));
    }
}

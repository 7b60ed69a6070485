use hexmap::prelude::*;
use hexmap::{Brush, CellTypeId, Chunk, Editor, Name, ZoneError, strategy};
use proptest::prelude::*;

use crate::fixtures::{assert_says, check, chunks_of, generated_zone, text, zone};

fn brush() -> impl Strategy<Value = Brush> {
    let cell = || (-2..18, -2..18).prop_map(GridCell::from);
    prop_oneof![
        cell().prop_map(Brush::Cell),
        (cell(), cell()).prop_map(|(from, to)| Brush::Line(from, to)),
        (cell(), 0..4u32).prop_map(|(center, radius)| Brush::Range(center, radius)),
        cell().prop_map(Brush::Flood),
    ]
}

fn reloaded(saved: &Zone) -> Zone {
    let mut zone = zone(&saved.to_string());
    if zone.needs_generation() {
        zone.generate(&chunks_of(&zone)).unwrap();
    }
    zone
}

#[track_caller]
fn assert_same_world(a: &Zone, b: &Zone) {
    assert_eq!((a, a.to_string(), a.needs_generation()), (b, b.to_string(), b.needs_generation()));
    assert!(a.drops().eq(b.drops()) && a.all_markers().eq(b.all_markers()));
}

#[test]
fn any_edits_undone_restore_the_zone_and_redone_give_the_edited_one() {
    let hook = Chunk::parse(text("obstacles/hook.chunk")).unwrap().0;
    let zones = ["outpost.zone", "outpost-square.zone"].into_iter().flat_map(|name| {
        ["", "procgen true\nclearcell 1 1"].map(|more| zone(&(text(name) + more)))
    });
    let zones = zones.chain((0..6).map(generated_zone));
    assert!(
        zones
            .clone()
            .filter(|zone| zone.drops().any(|(cell, _)| !zone.is_hand_edited(cell)))
            .count()
            > 3
    );
    let edits = prop::collection::vec((0..13, brush(), 0..3usize, strategy::transform()), 0..30);
    check(300, (prop::sample::select(zones.collect::<Vec<_>>()), edits), |(start, edits)| {
        let mut editor = Editor::new(start.clone());
        for (kind, brush, index, transform) in edits {
            let (before, old) = (editor.zone().map().clone(), editor.zone().clone());
            let cell = brush.cells(&before).first().copied().unwrap_or_default();
            match kind {
                0 | 1 => _ = editor.paint(brush, CellTypeId::from_index(index).unwrap()).unwrap(),
                2 => _ = editor.erase(brush),
                3 => _ = editor.stamp(&hook, [index as i32 * 7, 8], transform),
                4 => editor.begin_stroke(),
                5 => editor.end_stroke(),
                6 => _ = editor.undo(),
                7 => _ = editor.redo(),
                8 => {
                    _ = editor
                        .add_marker(Marker::Datanode { cell, id: Name::new("note").unwrap() })
                        .unwrap()
                }
                9 => {
                    assert_eq!(
                        editor.move_marker(index, cell).is_ok(),
                        index < old.own_markers().len()
                    )
                }
                10 => {
                    assert_eq!(editor.remove_marker(index).as_ref(), old.own_markers().get(index))
                }
                11 => {
                    let look = MapCell::new(Color::rgb(cell.x as u8, 0, 0), Color::WHITE)
                        .with_circuit(cell.y % 2 == 0);
                    editor.set_type_look(CellTypeId::from_index(index % 2).unwrap(), look).unwrap();
                }
                _ => {
                    // A wall that is painted with its own type keeps its drop.
                    if let Some((cell, _)) = old.drops().nth(index) {
                        editor
                            .paint(Brush::Range(cell, 0), before.cell_type(cell).unwrap())
                            .unwrap();
                        assert_eq!(editor.zone().drop_at(cell), old.drop_at(cell));
                    }
                }
            }
            if !editor.zone().needs_generation() {
                assert_same_world(&reloaded(editor.zone()), editor.zone());
            }
            let (redraw, after) = (editor.take_redraw(), editor.zone().map());
            let changed = before.extent().into_iter().filter(|&hex| {
                before.cell_type(hex) != after.cell_type(hex)
                    || before.cell_look(hex) != after.cell_look(hex)
            });
            assert!(
                changed
                    .flat_map(|hex| hex.range(1))
                    .all(|hex| !after.contains(hex) || redraw.contains(&hex.into()))
            );
            assert!(redraw.is_sorted_by(|a, b| a < b) && editor.take_redraw().is_empty());
        }
        let edited = editor.zone().clone();
        let loaded = zone(&edited.to_string());
        if start.map().size() == 16 {
            assert_eq!(loaded, edited);
        }
        for hex in edited.map().extent().into_iter().filter(|&hex| edited.is_hand_edited(hex)) {
            assert_eq!(
                (loaded.map().cell_look(hex), loaded.drop_at(hex)),
                (edited.map().cell_look(hex), edited.drop_at(hex))
            );
        }
        let strokes = std::iter::from_fn(|| editor.undo().then_some(())).count();
        assert_eq!(
            (editor.zone(), editor.zone().to_string(), editor.can_undo()),
            (&start, start.to_string(), false)
        );
        assert_same_world(editor.zone(), &start);
        assert!((0..strokes).all(|_| editor.redo()));
        assert_same_world(editor.zone(), &edited);
    });
}

#[test]
fn a_stroke_is_undone_as_one_and_a_new_edit_forgets_the_redo() {
    let mut editor = Editor::new(zone(&text("outpost.zone")));
    editor.begin_stroke();
    (0..3).for_each(|x| {
        assert_eq!(editor.paint(Brush::Cell([x, 0].into()), CellTypeId::FIRST), Ok(1))
    });
    assert!(editor.undo() && !editor.can_undo() && editor.can_redo());
    assert_eq!(editor.erase(Brush::Cell([0, 0].into())), 0);
    assert!(
        editor.can_redo() && editor.erase(Brush::Cell([10, 8].into())) == 1 && !editor.can_redo()
    );
    assert!(editor.undo() && editor.zone().drop_at([10, 8]) == Some("key"));
}

#[test]
fn brushes_have_the_shape_of_their_grid() {
    let [hex, square] =
        ["outpost.zone", "outpost-square.zone"].map(|name| zone(&text(name)).map().clone());
    let count = |brush: Brush| [&hex, &square].map(|map| brush.cells(map).len());
    assert_eq!(count(Brush::Range([8, 8].into(), 2)), [19, 25]);
    assert_eq!(count(Brush::Range([i32::MAX, 0].into(), u32::MAX)), [256, 256]);
    assert_eq!(count(Brush::Line([0, 0].into(), [5, 3].into())), [9, 6]);
    assert_eq!(count(Brush::Line([0, 0].into(), [i32::MIN, 3].into())), [0, 0]);
    assert_eq!(count(Brush::Flood([3, 8].into())), [28, 11]);
}

#[test]
fn an_edit_that_fails_changes_nothing() {
    let chunk = Chunk::parse("chunk a\nsize 2 1\nwall 0 0 0\nwall 1 0 3").unwrap().0;
    let mut editor = Editor::new(zone(&text("outpost.zone")));
    assert_says(editor.stamp(&chunk, [1, 1], Default::default()), "no cell type with index 3");
    assert!(!editor.can_undo() && *editor.zone() == zone(&text("outpost.zone")));
    assert_eq!(
        (editor.pick([180.0, 104.0]), editor.pick([1e6, 0.0])),
        (Some(GridCell::new(10, 8)), None)
    );
    assert_eq!(
        Editor::new(zone(&text("outpost-square.zone"))).stamp(&chunk, [1, 1], Default::default()),
        Err(ZoneError::NotHex)
    );
}

#[test]
fn a_generated_drop_survives_a_coat_of_its_own_paint() {
    let (anchor, _) = Chunk::parse("chunk a\nsize 5 5\nwall 0 0 0 drop:key").unwrap();
    let mut start = zone(&format!(
        "size 9\ngridtype hex\nprocgen true\n{}center_anchor a",
        crate::fixtures::TYPES
    ));
    let (cell, _) = start
        .generate(&[(hexmap::generator::ChunkKey::Path("a".into()), anchor)].into_iter().collect())
        .unwrap()
        .drops[0]
        .clone();
    let mut editor = Editor::new(start);
    editor.paint(Brush::Cell(cell.into()), CellTypeId::FIRST).unwrap();
    assert_eq!(zone(&editor.zone().to_string()).drop_at(cell), Some("key"));
}

#[test]
fn each_change_that_the_generator_reads_calls_for_generation() {
    let (plain, name) = (MapCell::new(Color::BLACK, Color::WHITE), || Name::new("a").unwrap());
    let after = |change: &dyn Fn(&mut Zone)| {
        let mut zone = zone(
            "size 20\ngridtype hex\nprocgen true\nnoise_frequency 0.2\ncelltype a 1 1 1 1 1 1 1 1\nsavepoint 1 1 a",
        );
        zone.generate(&hexmap::ChunkSet::new()).unwrap();
        change(&mut zone);
        zone.needs_generation()
    };
    assert!(after(&|zone| _ = zone.add_cell_type("wire", plain.with_circuit(true))));
    assert!(after(&|zone| _ = zone.set_cell([10, 10], CellTypeId::FIRST)));
    assert!(after(&|zone| _ = zone.clear_cell([3, 3])));
    assert!(after(
        &|zone| _ = zone.add_marker(Marker::Datanode { cell: GridCell::new(5, 5), id: name() })
    ));
    assert!(after(&|zone| _ = zone.remove_marker(0)));
    assert!(!after(&|zone| _ = zone.add_cell_type("more", plain)));
    assert!(!after(&|zone| _ = zone.set_type_look(CellTypeId::FIRST, plain)));
    assert!(!after(
        &|zone| _ = zone.add_marker(Marker::Spawn { kind: name(), position: Point::ZERO })
    ));
}

#[test]
fn the_history_takes_40_bytes_for_a_run_of_cells() {
    let kept = |start: Zone, brush| {
        let mut editor = Editor::new(start);
        let held = allocation_counter::measure(|| _ = editor.paint(brush, CellTypeId::FIRST));
        (held.bytes_current as u64, held.bytes_max)
    };
    let mut start = zone(&format!("size 512\ngridtype hex\n{}", crate::fixtures::TYPES));
    let (history, peak) = kept(start.clone(), Brush::Flood([0, 0].into()));
    assert!(history < 512 * 40 + 1000 && peak < 512 * 512 * 17, "{history} {peak}");
    // No two cells of a column in a row are alike.
    (0..512 * 256).for_each(|at| {
        start.set_cell([at / 256, at % 256 * 2], CellTypeId::from_index(1).unwrap()).unwrap()
    });
    let (history, _) = kept(start, Brush::Range([0, 0].into(), 2000));
    assert!(history < 512 * 512 * 40 + 1000, "{history}");
}

#[test]
fn undo_keeps_a_new_cell_type_and_the_need_to_generate_with_it() {
    let mut zone = crate::fixtures::zone(
        "size 9\ngridtype hex\nprocgen true\ncelltype rock 1 1 1 1 1 1 1 1\n",
    );
    zone.generate(&hexmap::ChunkSet::new()).unwrap();
    let wire = zone.map().cell_types()[0].with_circuit(true);
    let mut editor = Editor::new(zone);
    editor.erase(Brush::Range([4, 4].into(), 9));
    let id = editor.add_cell_type("wire", wire).unwrap();
    assert!(editor.undo() && editor.zone().needs_generation());
    assert_eq!(editor.zone().cell_type_named("wire"), Some(id));
}

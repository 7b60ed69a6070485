use hexmap::prelude::*;
use hexmap::{Brush, CellTypeId, Chunk, Editor, ZoneError, strategy};
use proptest::prelude::*;

use crate::fixtures::{assert_says, check, text, zone};

fn brush() -> impl Strategy<Value = Brush> {
    let cell = || (-2..18, -2..18).prop_map(GridCell::from);
    prop_oneof![
        cell().prop_map(Brush::Cell),
        (cell(), cell()).prop_map(|(from, to)| Brush::Line(from, to)),
        (cell(), 0..4u32).prop_map(|(center, radius)| Brush::Range(center, radius)),
        cell().prop_map(Brush::Flood),
    ]
}

#[test]
fn any_edits_undone_restore_the_zone_and_redone_give_the_edited_one() {
    let hook = Chunk::parse(text("obstacles/hook.chunk")).unwrap().0;
    let zones = ["outpost.zone", "outpost-square.zone"].into_iter().flat_map(|name| {
        ["", "procgen true\nclearcell 1 1"].map(|more| zone(&(text(name) + more)))
    });
    let edits = prop::collection::vec((0..8, brush(), 0..3usize, strategy::transform()), 0..30);
    check(300, (prop::sample::select(zones.collect::<Vec<_>>()), edits), |(start, edits)| {
        let mut editor = Editor::new(start.clone());
        for (kind, brush, index, transform) in edits {
            let before = editor.zone().map().clone();
            match kind {
                0 | 1 => _ = editor.paint(brush, CellTypeId::from_index(index).unwrap()).unwrap(),
                2 => _ = editor.erase(brush),
                3 => _ = editor.stamp(&hook, [index as i32 * 7, 8], transform),
                4 => editor.begin_stroke(),
                5 => editor.end_stroke(),
                6 => _ = editor.undo(),
                _ => _ = editor.redo(),
            }
            let (redraw, after) = (editor.take_redraw(), editor.zone().map());
            let changed = before
                .extent()
                .into_iter()
                .filter(|&hex| before.cell_type(hex) != after.cell_type(hex));
            assert!(
                changed
                    .flat_map(|hex| hex.range(1))
                    .all(|hex| !after.contains(hex) || redraw.contains(&hex.into()))
            );
            assert!(redraw.is_sorted_by(|a, b| a < b) && editor.take_redraw().is_empty());
        }
        let edited = editor.zone().clone();
        assert_eq!(zone(&edited.to_string()), edited);
        let strokes = std::iter::from_fn(|| editor.undo().then_some(())).count();
        assert_eq!(
            (editor.zone(), editor.zone().to_string(), editor.can_undo()),
            (&start, start.to_string(), false)
        );
        assert!((0..strokes).all(|_| editor.redo()));
        assert_eq!(editor.zone(), &edited);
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
        ["outpost.zone", "outpost-square.zone"].map(|name| zone(&text(name)).into_map());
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

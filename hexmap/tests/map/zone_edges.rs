//! Zones that wrap, and have edge walls: in the file, in play and in the editor.

use hexmap::files::WarningKind;
use hexmap::maps::GridShape;
use hexmap::prelude::*;
use hexmap::{Brush, Editor, ZoneError};
use proptest::prelude::*;

use crate::fixtures::{check, saved_elsewhere, zone};

const HEADING: &str =
    "size 8\ngridtype hex\ngridwrap columns\ncelltype rock 9 9 9 255 99 99 99 255 none\n";
const ROCK: Option<CellTypeId> = Some(CellTypeId::FIRST);

fn map(zone: &Zone) -> &WallMap {
    zone.map().as_hex().unwrap()
}

#[test]
fn a_file_keeps_its_edge_walls_in_their_order() {
    let text = format!(
        "{HEADING}edgewall 7 2 0 2 rock\n# The gate\nedgewall 1 1 1 2 rock\ncell 3 3 rock\n"
    );
    let mut zone = zone(&text);
    assert_eq!(zone.to_string(), text);
    assert_eq!(map(&zone).edge_wall(Edge::new(Hex::new(0, 2), Direction::SQ)), ROCK);
    for file in saved_elsewhere(&text) {
        assert_eq!(Zone::parse(file).unwrap().0.map(), zone.map());
    }
    zone.set_wrap(Wrap::None).unwrap();
    assert_eq!(Zone::parse(zone.to_string()).unwrap().0.map(), zone.map());
}

#[test]
fn an_edge_on_the_seam_may_be_named_from_either_side() {
    let maps = ["7 2 8 2", "7 2 0 2", "0 2 7 2", "-1 2 0 2"]
        .map(|cells| zone(&format!("{HEADING}edgewall {cells} rock")).map().clone());
    assert!(maps.iter().all(|map| *map == maps[0]));
}

#[test]
fn a_line_that_cannot_be_used_is_kept_with_a_warning() {
    let square = "size 8\ncelltype rock 9 9 9 255 99 99 99 255 none\n";
    for (heading, line, cause) in [
        (HEADING, "edgewall north", "two cells and a cell type"),
        (HEADING, "edgewall 1 1 3 3 rock", "are not neighbors"),
        (HEADING, "edgewall 1 -2147483648 1 2147483647 rock", "is outside the map"),
        (HEADING, "edgewall 1 20 1 21 rock", "is outside the map"),
        (HEADING, "edgewall 1 1 1 2 rokc", "did you mean `rock`"),
        (HEADING, "edgewall 1 1 1 2", "no cell type"),
        (HEADING, "gridwrap rows", "an earlier line"),
        (HEADING, "gridwrap true", "`columns`, `rows`, `both` or `none`"),
        ("size 7\ngridtype hex\ngridshape rectangle\n", "gridwrap columns", "an even size"),
        ("size 7\ngridtype hex\ngridshape hexagon\n", "gridwrap rows", "only with `both`"),
        (square, "gridwrap both", "`gridtype hex`"),
        (square, "edgewall 1 1 1 2 rock", "`gridtype hex`"),
    ] {
        let text = format!("{heading}{line}\n");
        let (loaded, warnings) = Zone::parse(&text).unwrap();
        assert_eq!((loaded.map(), loaded.to_string()), (zone(heading).map(), text));
        assert!(
            matches!(&warnings[..], [warning] if warning.kind() == WarningKind::Ignored && warning.to_string().contains(cause)),
            "{line}: {warnings:?}"
        );
    }
}

#[test]
fn a_change_that_cannot_be_made_changes_nothing() {
    let (mut hexagon, edge) =
        (Zone::with_shape(GridShape::Hexagon, 7).unwrap(), Hex::new(3, 3).edges()[0]);
    let before = hexagon.clone();
    assert!(hexagon.set_wrap(Wrap::Rows).is_err() && hexagon.set_edge_wall(edge, ROCK).is_err());
    assert!(hexagon.set_edge_wall(Hex::new(30, 3).edges()[0], None).is_err());
    assert_eq!(hexagon, before);
    assert_eq!(
        Zone::new(GridType::Square, 8).unwrap().set_wrap(Wrap::Both),
        Err(ZoneError::NotHex)
    );
}

#[test]
fn a_wall_that_is_shot_in_a_copy_breaks_and_drops_its_item() {
    let mut zone = zone(&format!("{HEADING}cell 1 4 rock drop:key"));
    let [from, to] = [6, 12].map(|q| map(&zone).hex_to_world(Hex::new(q, 4)));
    let shot = zone.map().line_test_hit(from, to).unwrap();
    zone.override_cell(shot.cell, None).unwrap();
    assert_eq!((shot.cell, zone.drop_at(shot.cell)), (GridCell::new(9, 4), Some("key")));
    assert!(zone.overridden_cells().eq([GridCell::new(1, 4)]) && zone.restore_cell([-7, 4]));
}

#[test]
fn generation_keeps_the_seams_and_the_edge_walls() {
    let settings = "size 32\ngridtype hex\nprocgen true\ngenerator 2\nseed 7\nnoise_frequency 0.1\ncelltype rock 9 9 9 255 99 99 99 255\n";
    let [unwalled, joined] = ["gridwrap both", "gridwrap both\nedgewall 31 2 0 2 rock"]
        .map(|more| Zone::parse(format!("{settings}{more}")).unwrap().0);
    assert_eq!(
        (map(&joined).region().wrapping(), map(&joined).walled_edges().count()),
        (Wrap::Both, 1)
    );
    assert_eq!(unwalled.map().bit_plane(), joined.map().bit_plane());
    assert!(unwalled.map().wall_count() > 100);
}

#[test]
fn brushes_go_over_the_seam_and_stop_at_edge_walls() {
    let mut editor = Editor::new(zone(HEADING));
    let (west, east) = (GridCell::new(0, 4), GridCell::new(7, 4));
    assert_eq!(editor.pick(map(editor.zone()).hex_to_world(Hex::new(8, 4))), Some(west));
    assert_eq!(Brush::Line(west, east).cells(editor.zone().map()), [west, east]);
    assert_eq!(editor.paint(Brush::Range(west, 1), CellTypeId::FIRST), Ok(7));
    assert_eq!(editor.take_redraw().len(), 19);

    Hex::from(east)
        .edges()
        .into_iter()
        .for_each(|edge| assert_eq!(editor.set_edge_wall(edge, ROCK), Ok(true)));
    assert_eq!(editor.take_redraw().len(), 7);
    assert_eq!(editor.erase(Brush::Flood(west)), 6);
}

#[test]
fn any_edits_are_saved_and_undone() {
    let edit = (-3..11, -1..9, 0..6usize, 0..4);
    check(300, (0..4usize, prop::collection::vec(edit, 0..30)), |(wrap, edits)| {
        let mut start = zone(
            &format!("{HEADING}edgewall 7 2 8 2 rock\nedgewall 0 2 -1 2 rock\n")
                .replace("gridwrap columns\n", ""),
        );
        start.set_wrap([Wrap::None, Wrap::Columns, Wrap::Rows, Wrap::Both][wrap]).unwrap();
        let mut editor = Editor::new(start.clone());
        for (q, r, side, kind) in edits {
            let cell = Hex::new(q, r);
            match kind {
                0 => {
                    _ = editor
                        .paint(Brush::Range(cell.into(), side as u32), CellTypeId::FIRST)
                        .unwrap()
                }
                _ => _ = editor.set_edge_wall(cell.edges()[side], ROCK.filter(|_| kind > 1)),
            }
        }
        let (edited, text) = (editor.zone().clone(), editor.zone().to_string());
        assert_eq!((&zone(&text), zone(&text).to_string()), (&edited, text));
        assert_eq!(
            serde_json::from_str::<Zone>(&serde_json::to_string(&edited).unwrap()).unwrap(),
            edited
        );
        assert_eq!(
            &serde_json::from_str::<GridMap>(&serde_json::to_string(edited.map()).unwrap())
                .unwrap(),
            edited.map()
        );
        while editor.undo() {}
        assert_eq!(editor.zone(), &start);
    });
}

#[test]
fn a_marker_or_a_line_may_be_named_by_any_copy() {
    let mut zone = Zone::new(GridType::Hex, 8).unwrap();
    zone.set_wrap(Wrap::Columns).unwrap();
    let camp = |x| Marker::Savepoint { cell: GridCell::new(x, 2), id: "camp".parse().unwrap() };
    let mut editor = Editor::new(zone.clone());
    zone.add_marker(camp(10)).unwrap();
    editor.add_marker(camp(-6)).unwrap();
    assert_eq!(zone.own_markers(), [camp(2)]);
    assert_eq!(editor.zone().own_markers(), [camp(2)]);

    let line = |x| Brush::Line(GridCell::new(x + 1, 1), GridCell::new(x + 3, 1)).cells(zone.map());
    assert_eq!(line(80_000), [1, 2, 3].map(|x| GridCell::new(x, 1)));
}

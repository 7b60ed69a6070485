use hexmap::chunk::ChunkCell;
use hexmap::files::WarningKind;
use hexmap::generator::ChunkKey;
use hexmap::{Chunk, GridType, Hex, Layout, Transform};

use crate::fixtures::{assert_says, saved_elsewhere, text};

#[test]
fn a_chunk_is_saved_as_it_was_however_it_was_encoded() {
    for name in ["chunks/court.chunk", "obstacles/hook.chunk", "obstacles/bar.chunk"] {
        let clean = text(name).replace(" \n", "\n");
        for file in saved_elsewhere(&clean) {
            assert_eq!(
                Chunk::parse(file).map(|(chunk, warnings)| (chunk.to_string(), warnings)),
                Ok((clean.clone(), vec![]))
            );
        }
    }
    let mut made = Chunk::new("made", GridType::Hex, 2, 3).unwrap();
    made.set_cell([1, 2], ChunkCell::Empty).and(made.add_spawn([2, 3], "bat", 0.25)).unwrap();
    assert_eq!(
        made.to_string(),
        "chunk made\ngridtype hex\nsize 2 3\nempty 1 2\nspawn 2 3 bat 0.25\n"
    );
    assert_eq!(Chunk::parse(made.to_string()).unwrap().0, made);
}

#[test]
fn a_chunk_drawn_on_squares_keeps_its_shape_under_every_transform() {
    let (bar, layout) =
        (Chunk::parse(text("obstacles/bar.chunk")).unwrap().0, Layout::<f64>::default());
    let level: Vec<Hex> = bar.stamp(Hex::ZERO, Transform::Identity).map(|(hex, _)| hex).collect();
    assert!(
        level.iter().all(|&hex| (layout.hex_to_world(hex).y + 78.0).abs() < 27.0),
        "a row stays level"
    );
    for (transform, center) in Transform::ALL.into_iter().zip(Hex::new(5, -9).spiral(2)) {
        assert_eq!(bar.landing([2, 1].into(), center, transform), center);
        assert!(
            bar.stamp(center, transform)
                .map(|(hex, _)| hex)
                .eq(level.iter().map(|&hex| center + transform.apply(hex)))
        );
    }
}

#[test]
fn faults_are_named() {
    let parse = |line: &str| Chunk::parse(format!("chunk a\nsize 2 2\n{line}"));
    assert_says(parse("wall 2 0 0"), "line 3, column 1: cell (2, 0) is outside the chunk");
    assert_says(parse("wall 1 0 rock"), "line 3, column 10: expected the index of a cell type");
    assert_says(parse("spawn 3 0 bat"), "outside the chunk");
    assert_says(parse("spawn 2 2 bat 50"), "a probability is from 0 to 1, not 50");
    assert_says(parse("size 3 3"), "contradicts");
    assert_says(Chunk::parse("size 2 2"), "no `chunk NAME` line");
    let (chunk, warnings) = parse("wall 0 0 0\nEMPTY 0 0\nwal 1 1 0").unwrap();
    assert!(
        warnings
            .iter()
            .map(|warning| warning.kind())
            .eq([WarningKind::Repeated, WarningKind::Unknown])
    );
    assert_eq!(chunk.to_string(), "chunk a\nsize 2 2\nempty 0 0\nwal 1 1 0\n");
}

#[test]
fn a_path_that_could_leave_the_folder_has_no_place() {
    for path in ["/etc/a", "../a", "a/../../b", "a\\..\\b", "C:\\a", "\\\\host\\a"] {
        assert_eq!(
            [
                ChunkKey::Path(path.into()).relative_path(),
                ChunkKey::Obstacle(path.into()).relative_path()
            ],
            [None, None]
        );
    }
}

#[test]
fn chunks_that_say_the_same_are_equal() {
    let chunk = |lines: &str| Chunk::parse(format!("chunk post\nsize 3 3\n{lines}")).unwrap().0;
    assert_eq!(chunk("wall 0 0 0\nwall 1 1 0"), chunk("\n# Turned\nwall 1 1 0\nwall 0 0 0"));
    assert_ne!(chunk("wall 0 0 0"), chunk("wall 0 0 1"));
}

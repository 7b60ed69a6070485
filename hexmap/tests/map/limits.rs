//! Input past a limit is refused by name, before memory is set aside for it.

use std::fmt::Write;

use allocation_counter::measure;
use hexmap::prelude::*;
use hexmap::{Board, Chunk, MapFile, ReadErrorKind};

use crate::fixtures::{TYPES, assert_says};

/// Checks that `work` never holds more than 1 MiB, plus a share of its input.
#[track_caller]
fn under_cap(input: usize, work: impl FnOnce()) {
    let peak = measure(work).bytes_max;
    assert!(peak <= (1 << 20) + 200 * input as u64, "it held {peak} bytes");
}

#[track_caller]
fn assert_refused(file: &str, limit: &str) {
    under_cap(file.len(), || {
        let error = MapFile::parse(file).unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::Limit, "{error}");
        assert_says(Err::<(), _>(error), limit);
    });
}

fn tiled(size: u32, body: &str) -> String {
    format!(
        r#"<map orientation="hexagonal" width="{size}" height="{size}" tilewidth="9" tileheight="9">{body}</map>"#
    )
}

#[test]
fn too_many_cells() {
    let layer = r#"<layer><data encoding="csv">1</data></layer>"#;
    let chunks = r#"<layer><data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk><chunk x="9000" y="9000" width="1" height="1">1</chunk></data></layer>"#;
    let files = [
        "size 8193".into(),
        "size 18446744073709551615".into(),
        tiled(8193, layer),
        tiled(8192, &layer.repeat(2)),
        tiled(1, chunks).replace("<map ", "<map infinite=\"1\" "),
        r#"{"slug":"a","width":8192,"height":8192,"layers":2,"rows":[]}"#.into(),
        r#"{"slug":"a","width":4294967295,"height":4294967295,"layers":4294967295,"portals":[]}"#
            .into(),
    ];
    files.iter().for_each(|file: &String| assert_refused(file, "67108864"));
    under_cap(0, || {
        assert_says(Chunk::parse("chunk a\nsize 8192 8193"), "67108864");
        assert_says(Board::new(4730), "67108864");
        assert_says(HexMap::new(Region::hexagon(Hex::ZERO, 9000), 0u8), "67108864");
        assert_says(Fog::new(Region::hexagon(Hex::ZERO, 9000)), "67108864");
        let map = serde_json::to_string(&WallMap::new(2).unwrap()).unwrap();
        assert_says(
            serde_json::from_str::<WallMap>(&map.replace("\"size\":2", "\"size\":9000")),
            "67108864",
        );
        assert_says(
            serde_json::from_str::<WallMap>(&map.replace("\"size\":2", "\"size\":8000")),
            "4 values for 64000000 cells",
        );
    });
}

#[test]
fn a_size_without_its_data_sets_no_memory_aside() {
    under_cap(0, || {
        assert_says(
            MapFile::parse(tiled(8192, r#"<layer><data encoding="csv">1</data></layer>"#)),
            "holds 1 tiles",
        );
        assert_says(
            MapFile::parse(r#"{"slug":"a","width":8192,"height":8192,"rows":["2"]}"#),
            "the width is 8192",
        );
    });
}

#[test]
fn too_large_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((1 << 30) + 1).unwrap();
    under_cap(0, || assert_says(Zone::load(file.path()), "limit of 1 GiB"));
}

#[test]
fn too_long_a_line() {
    assert_refused(
        &format!("size 4\n#{}", "x".repeat(1 << 16)),
        "line 2, column 1: the line is longer than the limit of 64 KiB",
    );
    assert_says(Chunk::parse(format!("chunk {}", "x".repeat(1 << 16))), "64 KiB");
    assert!(Zone::parse(format!("size 4\n#{}", "x".repeat((1 << 16) - 1))).is_ok());
}

#[test]
fn too_many_cell_types_octaves_hotspots_or_landmarks() {
    let types = (0..65_535).fold("size 4\n".to_owned(), |mut text, id| {
        writeln!(text, "celltype t{id} 0 0 0 0 0 0 0 0").unwrap();
        text
    });
    assert_eq!(Zone::parse(&types).unwrap().0.map().cell_types().len(), 65_535);
    assert_refused(&(types + TYPES), "line 65537, column 10: a map has at most 65535 cell types");
    assert_refused("size 4\nnoise_octaves 17", "limit of 16");
    assert_refused("size 4\nhotspot_count 4097", "limit of 4096");
    assert_refused(
        &format!("size 4\n{}", "landmark a b 1 dense 1 1 1\n".repeat(4097)),
        "line 4098",
    );
}

#[test]
fn too_much_decompressed_data() {
    use base64::Engine;
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut encoder, &vec![0; 1 << 24]).unwrap();
    let bomb = base64::engine::general_purpose::STANDARD.encode(encoder.finish().unwrap());
    let file = tiled(
        2,
        &format!(r#"<layer><data encoding="base64" compression="zlib">{bomb}</data></layer>"#),
    );
    under_cap(0, || assert_says(MapFile::parse(&file), "more than the limit of 4 tiles"));
}

#[test]
fn too_deep_a_nesting() {
    let nested = |depth: usize| {
        tiled(
            1,
            &format!(
                "{}{}",
                "<group a='/>'><!-- </group> -->".repeat(depth),
                "</group>".repeat(depth)
            ),
        )
    };
    assert!(MapFile::parse(nested(127)).is_ok());
    assert_refused(&nested(128), "limit of 128");
    assert_refused(&nested(100_000), "limit of 128");
    assert_refused(&format!("{{\"a\":\"]]\\\"\",\"b\":{}", "[".repeat(100_000)), "limit of 128");
}

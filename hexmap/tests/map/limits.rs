//! Input past a limit is refused by name, before memory is set aside for it.

use std::fmt::Write;

use allocation_counter::measure;
use hexmap::files::{ReadErrorKind, WarningKind};
use hexmap::generator::GenerateError;
use hexmap::prelude::*;
use hexmap::{Board, Chunk, MapFile};

use crate::fixtures::{TYPES, assert_says, fault};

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

#[test]
fn json_may_nest_as_deep_as_the_limit_and_hold_any_number() {
    let nested = |depth: usize| {
        format!(
            r#"{{"slug":"a","width":1,"height":1,"rows":["2"],"$x":{}{}}}"#,
            "[".repeat(depth - 1),
            "]".repeat(depth - 1)
        )
    };
    assert!(
        MapFile::parse(nested(128)).is_ok()
            && MapFile::parse(nested(2).replace("[]", "1e999")).is_ok()
    );
    assert_refused(&nested(129), "limit of 128");
    let groups = r#"{"type":"group","layers":["#.repeat(2000) + &"]}".repeat(2000);
    assert_refused(
        &format!(
            r#"{{"x":1e999,"orientation":"hexagonal","width":1,"height":1,"tilewidth":9,"tileheight":9,"layers":[{groups}]}}"#
        ),
        "limit of 128",
    );
}

fn zstd_map(size: u32, frame: &[u8]) -> String {
    use base64::Engine;
    let data = base64::engine::general_purpose::STANDARD.encode(frame);
    tiled(
        size,
        &format!(r#"<layer><data encoding="base64" compression="zstd">{data}</data></layer>"#),
    )
}

#[test]
fn zstd_data_is_refused_before_it_grows() {
    let file = fault("zstd-window.tmx");
    under_cap(0, || assert_says(MapFile::parse(&file), "more than the limit of 1 tiles"));

    // A frame with a window of 2 GiB, and a raw block of one tile.
    let start = [0x28, 0xB5, 0x2F, 0xFD, 0, 0xA8, 4 << 3, 0, 0, 7, 0, 0, 0];
    let sound = zstd_map(1, &[&start[..], &[1, 0, 0]].concat());
    under_cap(0, || {
        assert_eq!(TiledMap::parse(&sound).unwrap().0.layers()[0].tile(Hex::ZERO).unwrap().id, 7)
    });

    // Then 16,384 blocks, each of which repeats a byte for 128 KiB.
    let run = (128 << 10 << 3 | 0b010_u32).to_le_bytes();
    let bomb = zstd_map(2, &[&start[..], &run.repeat(16_384), &[1, 0, 0]].concat());
    under_cap(0, || assert_says(MapFile::parse(&bomb), "more than the limit of 4 tiles"));

    // Or one block of as many sequences, each of which copies 128 KiB. The format allows no block to hold so much.
    let block = [&[0, 0xC0, 0, 0x54, 0, 0, 52][..], &[0xFF; 2 * 16_384], &[1]].concat();
    let heading = ((block.len() as u32) << 3 | 0b101).to_le_bytes();
    let bomb = zstd_map(2, &[&start[..], &heading[..3], &block].concat());
    under_cap(0, || assert_says(MapFile::parse(&bomb), "the tile data is damaged"));
}

#[test]
fn too_many_attributes_or_namespaces() {
    let element = |count: usize| {
        tiled(
            1,
            &format!("<a {}/>", (0..count).map(|at| format!("a{at} = '' ")).collect::<String>()),
        )
    };
    assert!(MapFile::parse(element(1024)).is_ok());
    assert_refused(&element(1025), "more attributes on an element than the limit of 1024");
    assert_refused(&element(60_000), "line 1, column 81: ");
    let nested: String = (0..60_000).map(|at| format!("<a xmlns:n{at}='{at}'>")).collect();
    assert_refused(&tiled(1, &nested), "more namespaces than the limit of 1024");
    assert!(MapFile::parse(tiled(1, &format!("<a>{}</a>", "=".repeat(5000)))).is_ok());
}

#[test]
fn only_the_first_messages_are_kept_and_the_rest_are_counted() {
    let list = |count: usize, item: &dyn Fn(usize) -> String| {
        (0..count).map(item).collect::<Vec<_>>().join(",")
    };
    let keys = list(300, &|at| format!(r#""k{at}":0"#));
    let portals = |count, x| {
        format!(
            r#"{{"slug":"a","width":1,"height":1,"portals":[{}]}}"#,
            list(count, &|at| format!(r#"{{"id":{at},"x":{x},"y":0}}"#))
        )
    };
    let cases = [
        (format!("size 4\n{}", "x\n".repeat(500_000)), 499_900),
        (format!("size 4\n{}", "clearcell 0 0\n".repeat(301)), 200),
        (format!(r#"{{"slug":"a","width":1,"height":1,"rows":["2"],{keys}}}"#), 200),
        (portals(301, 0), 200),
        (tiled(1, &"<group tintcolor='x'/>".repeat(300)), 200),
    ];
    for (file, more) in cases {
        under_cap(file.len() / 4, || {
            let (_, warnings) = MapFile::parse(&file).unwrap();
            assert_eq!((warnings.len(), warnings[100].kind()), (101, WarningKind::Omitted));
            assert_eq!(warnings[100].to_string(), format!("and {more} more warnings"));
        });
    }
    assert_eq!(
        Chunk::parse(format!("chunk a\nsize 1 1\n{}", "x\n".repeat(300))).unwrap().1.len(),
        101
    );
    let error = MapFile::parse(portals(100_000, 5)).unwrap_err().to_string();
    assert!(error.len() < 400 && error.ends_with("`9` at (5, 0), and 99990 more"), "{error}");
}

#[test]
fn a_small_zone_cannot_buy_much_work() {
    let refuse = |zone: &[u8], chunk: &[u8], mebibytes: u64, cause: &str| {
        let (mut zone, chunk) =
            (Zone::parse_ungenerated(zone).unwrap().0, Chunk::parse(chunk).unwrap().0);
        let chunks =
            zone.generator_settings().chunk_keys().map(|key| (key, chunk.clone())).collect();
        let held = measure(|| {
            let result = zone.generate(&chunks);
            assert!(matches!(result, Err(GenerateError::Limit { .. })));
            assert_says(result, cause);
        });
        assert!(
            held.bytes_max < mebibytes << 20 && zone.needs_generation(),
            "it held {} bytes",
            held.bytes_max
        );
    };
    let (dense, placed) =
        (fault("many-spawns.zone"), "limit of 1048576 obstacles, spawns and drops");
    refuse(&dense, &fault("obstacles/spawns.chunk"), 32, placed);
    refuse(
        &dense,
        format!("chunk a\nsize 1 1\nwall 0 0 0 drop:{}", "x".repeat(60_000)).as_bytes(),
        8,
        placed,
    );
    let tries = "limit of 33554432 tries of a chunk's cell";
    refuse(&fault("never-fits.zone"), &fault("obstacles/far.chunk"), 8, tries);
    refuse(
        &dense,
        format!("chunk a\nsize 1 1\n{}", "spawn 0 0 bat 0\n".repeat(2000)).as_bytes(),
        8,
        tries,
    );
}

#[test]
fn a_small_view_or_budget_needs_no_limit_on_the_map() {
    let open = hexmap::walls::WallFn::new(Region::hexagon(Hex::ZERO, 10_000), |_| false);
    under_cap(0, || {
        assert_eq!(Navigator::new().field_of_view(&open, Hex::ZERO, 3).unwrap().len(), 37);
        assert_eq!(Navigator::new().movement_range(&open, Hex::ZERO, 3).unwrap().len(), 37);
        let (goal, budget) = (Hex::new(500, 0), PathOptions::new().with_max_cost(9));
        assert_eq!(
            Navigator::new()
                .find_path_with(&open, Hex::ZERO, goal, |_, _| Some(1), budget)
                .unwrap()
                .steps(),
            9
        );
        assert_says(Navigator::new().field_of_view(&open, Hex::ZERO, 9000), "67108864");
    });
}

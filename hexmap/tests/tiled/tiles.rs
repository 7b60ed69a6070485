use std::io::Write;

use base64::Engine;
use hexmap::prelude::*;
use hexmap::{Offset, Transform};

use crate::fixtures::{assert_says, fault, saved_elsewhere};
use crate::maps::{csv_layer, json, load, xml};

const IDS: [u32; 6] = [1, 0, 3, 0xD000_0001, 5, 0x8000_0000];

#[test]
fn every_encoding_gives_the_same_map() {
    let expected = load(xml("", &csv_layer(&IDS)));
    assert_eq!(
        expected.layers()[0].tiles().map(|(_, tile)| tile.id).collect::<Vec<_>>(),
        [1, 3, 1, 5]
    );
    let bytes = IDS.map(u32::to_le_bytes).concat();
    let (mut gzip, mut zlib) = (
        flate2::write::GzEncoder::new(Vec::new(), Default::default()),
        flate2::write::ZlibEncoder::new(Vec::new(), Default::default()),
    );
    gzip.write_all(&bytes).and(zlib.write_all(&bytes)).unwrap();
    // What `zstd -19 --no-check` makes of those bytes.
    let zstd = base64::engine::general_purpose::STANDARD
        .decode("KLUv/QBorQAAgkEECfA5/9J/IeVKKVLVTFehqh4A")
        .unwrap();
    let tiles = IDS
        .map(|id| if id == 0 { "<tile/>".into() } else { format!("<tile gid=\"{id}\"/>") })
        .concat();
    let mut files = vec![
        xml(
            "",
            &csv_layer(&IDS).replace("\n1,", "\n<![CDATA[1,").replace("\n</data>", "]]>\n</data>"),
        ),
        xml(
            "",
            &format!(
                "<objectgroup/><group><group><layer name=\"a\"><data>{tiles}</data></layer></group></group>"
            ),
        ),
        xml("", &csv_layer(&IDS).replace("3,", "3,<!-- split -->"))
            .replace("<map", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map"),
        json(&format!(
            r#"{{"type":"imagelayer"}},{{"type":"group","layers":[{{"type":"tilelayer","name":"a","data":{IDS:?}}}]}}"#
        )),
    ];
    for (compression, packed) in [
        ("", bytes),
        ("gzip", gzip.finish().unwrap()),
        ("zlib", zlib.finish().unwrap()),
        ("zstd", zstd),
    ] {
        let data = base64::engine::general_purpose::STANDARD.encode(packed);
        files.push(xml("", &format!("<layer name=\"a\"><data encoding=\"base64\" compression=\"{compression}\">\n {data}\n</data></layer>")));
        files.push(json(&format!(r#"{{"type":"tilelayer","name":"a","encoding":"base64","compression":"{compression}","data":"{}"}}"#, data.replace('/', "\\/"))));
    }
    files
        .iter()
        .flat_map(|file| saved_elsewhere(file))
        .for_each(|file| assert_eq!(load(file).layers(), expected.layers()));
}

#[test]
fn centers_are_those_of_tileds_own_pixels() {
    // Tiles of 15 × 13 with sides of 6: the centers of column 0, row 0 and of column 1, row 1.
    let cases = [
        ("x", "odd", [7.0, 6.0], [17.0, 24.0]),
        ("x", "even", [7.0, 12.0], [17.0, 18.0]),
        ("y", "odd", [7.0, 6.0], [28.0, 15.0]),
        ("y", "even", [14.0, 6.0], [21.0, 15.0]),
    ];
    for (axis, index, first, second) in cases {
        let map = load(xml(
            &format!("staggeraxis=\"{axis}\" staggerindex=\"{index}\""),
            &csv_layer(&IDS),
        ));
        let center = |at| {
            map.layout().hex_to_world(Offset::new(at, at).to_hex(map.offset_kind())).to_array()
        };
        assert_eq!([center(0), center(1)], [first, second], "{axis} {index}");
    }
    for (index, cell) in [("odd", Hex::new(0, 1)), ("even", Hex::new(-1, 1))] {
        let map = load(xml(&format!("staggerindex=\"{index}\""), &csv_layer(&[0, 0, 0, 9, 0, 0])));
        assert!(map.layers()[0].tiles().map(|(hex, _)| hex).eq([cell]));
    }
}

#[test]
fn flags_move_corners_as_they_move_the_picture() {
    for (axis, flags) in
        ["x", "y"].into_iter().flat_map(|axis| (0..16u32).map(move |flags| (axis, flags)))
    {
        let map = load(xml(
            &format!("staggeraxis=\"{axis}\""),
            &csv_layer(&[flags << 28 | 1, 0, 0, 0, 0, 0]),
        ));
        let (tile, layout) = (
            map.layers()[0].tile(Hex::ZERO).unwrap(),
            Layout::new(map.layout().orientation(), [1.0, 1.0]).unwrap(),
        );
        let Point { x, y } = layout.hex_to_world(Hex::new(2, 1));
        let (x, y) = (if flags & 8 != 0 { -x } else { x }, if flags & 4 != 0 { -y } else { y });
        // With y down, a positive angle turns clockwise on the screen.
        let (sin, cos) =
            f64::from((flags >> 1 & 1) * 60 + (flags & 1) * 120).to_radians().sin_cos();
        assert_eq!(
            (tile.id, layout.world_to_hex([x * cos - y * sin, x * sin + y * cos])),
            (1, Some(tile.transform.apply(Hex::new(2, 1))))
        );
    }
    assert_eq!(
        load(xml("", &csv_layer(&IDS))).layers()[0].tile(Hex::new(0, 1)).unwrap().transform,
        Transform::Rot60
    );
}

#[test]
fn an_infinite_map_is_the_rectangle_around_its_tiles() {
    let chunks = r#"<chunk x="-4" y="-2" width="2" height="1">0,7</chunk><chunk x="2" y="1" width="1" height="2">8,9</chunk>"#;
    let map = load(xml(
        "infinite=\"1\" staggeraxis=\"x\"",
        &format!(
            "<layer><data encoding=\"csv\">{chunks}</data></layer><layer><data encoding=\"csv\"/></layer>"
        ),
    ));
    assert_eq!((map.region().len(), map.layers().len()), (30, 2));
    assert!(map.layers()[0].tiles().map(|(hex, tile)| (hex, tile.id)).eq([
        (Hex::new(-3, 0), 7),
        (Hex::new(2, 0), 8),
        (Hex::new(2, 1), 9)
    ]));
    let floor = map.layers()[0].walls_where(|_, tile| tile.is_some_and(|tile| tile.id == 8));
    assert_eq!(Navigator::new().flood_fill(&floor, Hex::new(-3, 0)).unwrap().len(), 29);
}

#[test]
fn errors_name_the_place_and_the_cause() {
    let good = xml("", &csv_layer(&IDS));
    let cases = [
        (good.replace("hexagonal", "isometric"), "line 2, column 1: this is an isometric map"),
        (
            good.replace("\n3,", "\nthree,"),
            "line 6, column 1: expected a tile id from 0 to 4294967295, but found `three`",
        ),
        (
            good.replace("\n3,", ""),
            "line 3, column 17: the data holds 5 tiles, but its size calls for 6",
        ),
        (good.replace("tilewidth=\"15\"", ""), "line 2, column 1: `tilewidth` is missing"),
        (good.replace("tilewidth=\"15\"", "tilewidth=\"1\""), "make no grid"),
        (good.replace("csv", "base64"), "not base64"),
        (good.replace("</data>", ""), "line 10, column 1: not valid XML"),
        (
            good.replace("<layer ", "<layer width=\"2\" "),
            "the data holds 6 tiles, but its size calls for 4",
        ),
        (good.replace("<map ", "<map infinite=\"1\" "), "line 3, column 1: `width` is missing"),
        (good.replace("<map", "<!DOCTYPE a [<!ENTITY b \"c\">]><map"), "no XML entities"),
        (
            json(r#"{"type":"tilelayer","data":[1,2,-3,4,5,6]}"#),
            "line 2, column 43: expected a tile id",
        ),
        (json("{,}"), "line 2, column 12: not valid JSON"),
    ];
    cases.into_iter().for_each(|(file, cause)| assert_says(TiledMap::parse(file), cause));
}

#[test]
fn all_zstd_frames_are_read_and_their_checksums_hold() {
    let ids = |map: TiledMap| map.layers()[0].tiles().map(|(_, tile)| tile.id).collect::<Vec<_>>();
    assert_eq!(ids(load(fault("zstd-two-frames.tmx"))), [1, 2, 3, 4]);
    assert_says(
        TiledMap::parse(fault("zstd-bad-checksum.tmx")),
        "line 4, column 39: the tile data is damaged: its checksum",
    );
}

#[test]
fn damage_to_data_with_a_checksum_never_gives_another_map() {
    let (base64, bytes) =
        (base64::engine::general_purpose::STANDARD, IDS.map(u32::to_le_bytes).concat());
    let (mut gzip, mut zlib) = (
        flate2::write::GzEncoder::new(Vec::new(), Default::default()),
        flate2::write::ZlibEncoder::new(Vec::new(), Default::default()),
    );
    gzip.write_all(&bytes).and(zlib.write_all(&bytes)).unwrap();
    // What `zstd -19` makes of those bytes.
    let zstd = base64.decode("KLUv/QRorQAAgkEECfA5/9J/IeVKKVLVTFehqh4AmkYJ9Q==").unwrap();
    for (name, packed) in
        [("gzip", gzip.finish().unwrap()), ("zlib", zlib.finish().unwrap()), ("zstd", zstd)]
    {
        let read = |packed: &[u8]| {
            TiledMap::parse(xml(
                "",
                &format!(
                    r#"<layer><data encoding="base64" compression="{name}">{}</data></layer>"#,
                    base64.encode(packed)
                ),
            ))
        };
        let sound = read(&packed).unwrap();
        for at in 0..packed.len() {
            for bit in 0..8 {
                let mut damaged = packed.clone();
                damaged[at] ^= 1 << bit;
                assert!(
                    read(&damaged).ok().is_none_or(|map| map == sound),
                    "{name}, byte {at}, bit {bit}"
                );
            }
            // No data at all is an empty layer.
            assert!(
                at == 0 || read(&packed[..at]).ok().is_none_or(|map| map == sound),
                "{name}, cut at {at}"
            );
        }
    }
}

#[test]
fn the_keyword_of_an_entity_is_harmless_in_a_comment() {
    let plain = xml("", &csv_layer(&IDS));
    assert_eq!(load(plain.replace("<map", "<!DOCTYPE map><!-- <!ENTITY --><map")), load(plain));
}

#[test]
fn layers_that_tiled_opens_are_read() {
    let ids = |map: &TiledMap| {
        Vec::from_iter(
            map.region().iter().map(|hex| map.layers()[0].tile(hex).map_or(0, |tile| tile.id)),
        )
    };
    let (shifted, warnings) = TiledMap::parse(fault("layer-shifted.tmx")).unwrap();
    assert_eq!(ids(&shifted), [0, 1, 0, 3]);
    assert_says(Err::<(), _>(&warnings[0]), "2 tiles off the map");
    assert_eq!(ids(&load(fault("layer-without-data.tmx"))), [0; 4]);
    for (layer, expected) in [
        (
            r#"<layer width="2" height="1" y="1"><data encoding="csv">7,8</data></layer>"#,
            [0, 0, 0, 7, 8, 0],
        ),
        (
            r#"<layer width="4" height="1"><data encoding="csv">1,2,3,0</data></layer>"#,
            [1, 2, 3, 0, 0, 0],
        ),
        (r#"<layer><data encoding="base64" compression="zlib"/></layer>"#, [0; 6]),
        (r#"<layer><data><tile/><tile gid="5"/></data></layer>"#, [0, 5, 0, 0, 0, 0]),
        (
            r#"<layer><data encoding="csv"><chunk x="2" y="1" width="1" height="1">9</chunk></data></layer>"#,
            [0, 0, 0, 0, 0, 9],
        ),
    ] {
        assert_eq!(ids(&load(xml("", layer))), expected, "{layer}");
    }
}

#[test]
fn a_hidden_layer_is_read_but_not_drawn() {
    let map = load(fault("hidden-group.tmx"));
    assert!(map.region().iter().all(|hex| map.look(hex) == map.layers()[0].look(hex)));
    assert_eq!(map.layer("b").unwrap().tiles().count(), 4);
    let mut drawn = Vec::new();
    map.for_each_sprite(map.bounds(), Default::default(), |sprite| {
        drawn.push(sprite.tile.unwrap().id + 1)
    });
    assert_eq!(drawn, [1, 2, 3, 4]);
}

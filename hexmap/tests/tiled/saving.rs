//! Saving what was loaded.

use std::fs;
use std::path::Path;

use hexmap::prelude::*;
use hexmap::tiled::{Syntax, Value};
use proptest::prelude::*;

use crate::fixtures::{assert_says, check, saved_elsewhere};
use crate::maps::{assert_survives, assert_warnings, json, load, load_in, stored, text_of, xml};

fn sample(name: &str) -> TiledMap {
    TiledMap::load_within(stored(name), stored("")).unwrap().0
}

fn as_json(map: &TiledMap) -> serde_json::Value {
    serde_json::from_str(&text_of(map, Syntax::Json)).unwrap()
}

#[test]
fn every_sample_loads_equal_and_saves_to_the_same_bytes() {
    let samples = [
        ("maps", &["everything.tmx", "editor.tmx", "old.json"][..]),
        ("classes", &["river.tmx"]),
        (
            ".",
            &[
                "external.tmx",
                "infinite.tmx",
                "layer-offset.tmx",
                "old-odd.tmx",
                "short-sides.tmx",
                "tile-offset.tmx",
            ],
        ),
    ];
    for (folder, names) in samples {
        for name in names {
            assert_survives(&sample(&format!("{folder}/{name}")), &|text| load_in(folder, text));
        }
    }
}

#[test]
fn a_file_from_tiled_is_written_back_as_it_was() {
    for name in ["island/island.tmx", "coast/coast.tmx"] {
        let text = crate::fixtures::text(name);
        for file in saved_elsewhere(&text) {
            assert_eq!(text_of(&load(file), Syntax::Xml), text);
        }
    }
}

#[test]
fn what_xml_has_and_the_map_does_not_use_is_kept() {
    let original = fs::read_to_string(stored("maps/editor.tmx")).unwrap();
    let map = sample("maps/editor.tmx");
    let saved = text_of(&map, Syntax::Xml);
    let is_rewritten =
        |line: &&str| ["<data", "<tile gid", "\"Old\""].iter().any(|part| line.contains(part));
    let mut lines = saved.lines();
    for line in original.lines().filter(|line| !is_rewritten(line) && *line != "  </data>") {
        assert!(lines.any(|own| own == line), "{line} is missing from\n{saved}");
    }

    let json = as_json(&map);
    let [wang, terrain, old] = [0, 1, 2].map(|place| &json["tilesets"][place]);
    assert_eq!(wang["wangsets"][0]["wangtiles"][0]["wangid"].to_string(), "[1,2,0,1,2,2,0,1]");
    assert_eq!(terrain["tiles"][0]["terrain"].to_string(), "[0,-1,1,0]");
    assert_eq!(old["wangsets"][0]["wangtiles"][0]["wangid"].to_string(), "[1,0,2,0,2,0,1,0]");
    assert_eq!((&json["game:level"], &json["layers"][4]["hint"]), (&"7".into(), &"a & b".into()));
    let script = &json["layers"][4]["objects"][0]["xml"];
    assert_eq!(script, r#"<game:script when="near">run <b>fast</b></game:script>"#);
    let back = text_of(&load(json.to_string()), Syntax::Xml);
    assert!(back.contains("\n <!-- These are packed. -->\n <layer id=\"2\""), "{back}");
}

#[test]
fn what_json_has_and_the_map_does_not_use_is_kept() {
    let map = sample("maps/old.json");
    let json = text_of(&map, Syntax::Json);
    for member in [
        r#""$schema": "none""#,
        r#"{"tool": [1, 2.50, null]}"#,
        "12345678901234567890123,",
        r#""version": 1,"#,
    ] {
        assert!(json.contains(member), "{member} is missing from {json}");
    }
    assert_eq!(as_json(&map)["layers"][0]["chunks"][1]["x"], 4);
    let xml = text_of(&map, Syntax::Xml);
    for part in [
        r#" _x0024_schema="none""#,
        r#" made_x0020_by="{&quot;tool&quot;: [1, 2.50, null]}""#,
        r#"terrain="0,,0,0""#,
    ] {
        assert!(xml.contains(part), "{part} is missing from {xml}");
    }
}

#[test]
fn a_name_that_means_something_only_in_the_other_format_does_not_there() {
    let body = r#"<objectgroup type="group" objects="3"><object id="1" ellipse="1"/></objectgroup>
                  <layer encoding="base64" data="x" startx="4"><data encoding="csv">1,2,3,4,5,6</data></layer>"#;
    assert_survives(
        &load(xml(r#"type="world" layers="none" xml="&lt;!----&gt;""#, body)),
        &|text| load(text),
    );
    for kept in ["<layer/>", "</group><group>", "<!--a--> b", "<a>"] {
        let map = load(json(&format!(r#"{{"type":"group","xml":"{kept}"}}"#)));
        assert_survives(&map, &|text| load(text));
        assert_eq!(as_json(&map)["layers"][0]["xml"], kept);
    }
}

#[test]
fn a_class_in_json_is_written_as_it_was_read() {
    let value = serde_json::json!({
        "list": [{"type": "class", "propertytype": "Loot", "value": {"count": 1}}], "glow": "#ff102030", "none": null, "part": 0.5
    });
    let map = load(json(&format!(
        r#"{{"type":"group","properties":[{{"name":"a","type":"class","value":{value}}}]}}"#
    )));
    assert_eq!(as_json(&map)["layers"][0]["properties"][0]["value"], value);
    assert_survives(&map, &|text| load(text));
}

#[test]
fn each_layer_keeps_its_encoding() {
    let encodings =
        [("csv", ""), ("base64", ""), ("base64", "gzip"), ("base64", "zlib"), ("base64", "zstd")];
    // The `tiled` crate knows no turn by 120 degrees, and has no zstd here. Tiled itself reads that of `editor.tmx`.
    let turns =
        vec![hexmap::Transform::Identity, hexmap::Transform::Rot180, hexmap::Transform::Rot300];
    let tiles =
        prop::collection::vec(prop::option::of((1_u32..9, prop::sample::select(turns))), 1..2000)
            .no_shrink();
    check(20, (tiles, 0..5_usize, any::<bool>()), |(tiles, encoding, is_infinite)| {
        let (encoding, compression) = encodings[encoding];
        let body = format!(
            r#"<tileset firstgid="1" source="a.tsx"/><layer name="a" width="3" height="2"><data encoding="{encoding}" compression="{compression}"/></layer>"#
        );
        let file = xml(&format!(r#"infinite="{is_infinite}""#), &body)
            .replace(r#"width="3" height="2""#, r#"width="50" height="40""#);
        let mut map = load(file.replace("\"true\"", "\"1\"").replace("\"false\"", "\"0\""));
        let first = if is_infinite { Offset::new(-21, -5) } else { Offset::new(0, 0) };
        let cells = Region::rectangle(map.offset_kind(), first, 50, 40).iter();
        let tiles = tiles
            .iter()
            .map(|tile| tile.map(|(id, turn)| hexmap::tiled::Tile::new(id).with_transform(turn)));
        map.set_tiles("a", cells.zip(tiles)).unwrap();
        assert_survives(&map, &|text| load(text));

        let layer = &as_json(&map)["layers"][0];
        let stated = ["encoding", "compression"].map(|key| layer[key].as_str());
        assert_eq!(
            stated,
            if encoding == "csv" { [None; 2] } else { [Some(encoding), Some(compression)] }
        );
        if compression != "zstd" {
            let text = text_of(&map, Syntax::Xml).replace(r#" compression="""#, "");
            assert_eq!(peer_tiles(&text, &map), map.layers()[0].tiles().count());
        }
    });
    assert!(
        text_of(&sample("maps/editor.tmx"), Syntax::Xml).contains(r#"<tile gid="2147483655"/>"#)
    );
}

/// How many of a map's cells the `tiled` crate finds the same tile in.
fn peer_tiles(text: &str, map: &TiledMap) -> usize {
    let read = |path: &Path| -> std::io::Result<_> {
        let tileset =
            r#"<tileset name="" tilewidth="9" tileheight="9" tilecount="999" columns="0"/>"#;
        Ok(std::io::Cursor::new(if path.ends_with("a.tsx") {
            tileset.to_owned()
        } else {
            text.replace("<map ", "<map version=\"1.8\" ")
        }))
    };
    let peer = tiled::Loader::with_reader(read).load_tmx_map("map.tmx").unwrap();
    let layer = peer.get_layer(0).unwrap().as_tile_layer().unwrap();
    let agrees = |&(cell, tile): &(Hex, hexmap::tiled::Tile)| {
        let Offset { column, row } = cell.to_offset(map.offset_kind());
        layer.get_tile(column, row).is_some_and(|own| own.id() + 1 == tile.id)
    };
    map.layers()[0].tiles().filter(agrees).count()
}

/// The samples in a folder of their own, where they may be saved over.
fn copy_of_samples() -> tempfile::TempDir {
    let copy = tempfile::tempdir().unwrap();
    for folder in ["art", "maps", "classes"] {
        fs::create_dir_all(copy.path().join("game").join(folder)).unwrap();
        for file in fs::read_dir(stored(folder)).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), copy.path().join("game").join(folder).join(file.file_name()))
                .unwrap();
        }
    }
    copy
}

#[test]
fn paths_lead_to_the_same_files_from_any_folder() {
    let root = copy_of_samples();
    let folders = [
        ("game/maps", "../"),
        ("game", ""),
        ("game/art/deep", "../../"),
        ("other/a b/c", "../../../game/"),
        ("", "game/"),
    ];
    for name in ["everything.tmx", "editor.tmx", "old.json"] {
        let home = root.path().join("game/maps");
        let (map, warnings) = TiledMap::load_within(home.join(name), &root).unwrap();
        for ((folder, up), file) in
            folders.into_iter().zip(["a.tmx", "a.TMJ", "a.json", "a.xml", "a.tmj"])
        {
            let path = root.path().join(folder).join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            map.save(&path).unwrap();
            let (moved, own_warnings) = TiledMap::load_within(&path, &root).unwrap();
            let missing = |all: &[hexmap::files::Warning]| {
                all.iter().filter(|one| one.to_string().contains("is left out")).count()
            };
            assert_eq!(missing(&own_warnings), missing(&warnings));
            assert!(moved.pictures().iter().all(|picture| picture.file.is_some()));
            let music = moved.properties().get("music");
            assert!(
                music.is_none_or(|music| *music == Value::File(format!("{up}music/a.ogg"))),
                "{music:?}"
            );

            let target = as_json(&moved).pointer("/editorsettings/export/target").cloned();
            assert_eq!(
                target,
                (name == "editor.tmx").then(|| format!("{up}built/editor.lua").into())
            );

            // Back at home, even what could not be opened and what only the editor uses is as it was.
            moved.save(home.join("back.json")).unwrap();
            let back = TiledMap::load_within(home.join("back.json"), &root).unwrap().0;
            assert_eq!(back, map);
            for part in ["/editorsettings", "/tilesets/0/wangsets"] {
                assert_eq!(as_json(&back).pointer(part), as_json(&map).pointer(part));
            }
        }
    }
}

#[test]
fn a_file_in_a_class_moves_with_the_map_where_the_project_says_that_it_is_one() {
    let root = tempfile::tempdir().unwrap();
    let members =
        r#"[{"name":"sound","type":"file","value":""},{"name":"word","type":"string","value":""}]"#;
    let project =
        format!(r#"{{"propertyTypes":[{{"name":"Door","type":"class","members":{members}}}]}}"#);
    fs::write(root.path().join("a.tiled-project"), project).unwrap();
    let door = r#"{"name":"door","type":"class","propertytype":"Door","value":{"sound":"a.ogg","word":"b.ogg"}}"#;
    fs::write(
        root.path().join("a.tmj"),
        json(&format!(r#"{{"type":"group","properties":[{door}]}}"#)),
    )
    .unwrap();
    fs::create_dir(root.path().join("sub")).unwrap();
    TiledMap::load(root.path().join("a.tmj"))
        .unwrap()
        .0
        .save(root.path().join("sub/a.tmj"))
        .unwrap();
    let moved = TiledMap::load(root.path().join("sub/a.tmj")).unwrap().0;
    assert_eq!(
        moved.layer_tree()[0].properties.get("door").unwrap().to_string(),
        "{sound: ../a.ogg, word: b.ogg}"
    );
}

#[cfg(unix)]
#[test]
fn paths_are_right_through_a_link_and_from_a_folder_with_a_colon() {
    let root = copy_of_samples();
    fs::rename(root.path().join("game"), root.path().join("a:b")).unwrap();
    std::os::unix::fs::symlink(root.path().join("a:b/classes"), root.path().join("link")).unwrap();
    let map = TiledMap::load_within(root.path().join("a:b/maps/everything.tmx"), &root).unwrap().0;
    for path in ["link/a.tmx", "a.tmx"].map(|path| root.path().join(path)) {
        map.save(&path).unwrap();
        let (saved, warnings) = TiledMap::load_within(&path, &root).unwrap();
        assert_warnings(&warnings, &[]);
        // Tiled takes `..` as text.
        let mut tileset = path.with_file_name("");
        for part in Path::new(saved.tilesets()[0].source.as_ref().unwrap()).iter() {
            if part == ".." { _ = tileset.pop() } else { tileset.push(part) }
        }
        assert!(tileset.is_file(), "{tileset:?}");
    }
}

#[test]
fn a_save_that_is_refused_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let nested = r#"<group>"#.repeat(70) + &"</group>".repeat(70);
    let cases = [
        (xml("", ""), "a.png", "ends in `.tmx` or `.xml` for XML"),
        (xml("", r#"<tileset source="./a.json"/>"#), "a.json", "the map itself needs `a.json`"),
        (
            xml(
                "",
                r#"<imagelayer><image><data encoding="base64">AA==</data></image></imagelayer>"#,
            ),
            "a.tmj",
            "embedded",
        ),
        (json(r#"{"type":"group","name":"a\u0001"}"#), "a.tmx", r"U+0001 in `a\u{1}`"),
        (xml("", &nested), "a.tmj", "deeper than the limit"),
        (xml("", r#"<layer width="70000" height="70000"/>"#), "a.tmj", "more than the limit"),
    ];
    for (text, name, cause) in cases {
        let path = folder.path().join(name);
        fs::write(&path, "old").unwrap();
        assert_says(load(&text).save(&path), cause);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        // Its own format holds it.
        let own = if text.starts_with('{') { Syntax::Json } else { Syntax::Xml };
        assert_eq!(load(text_of(&load(&text), own)).layer_tree(), load(&text).layer_tree());
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
}

#[test]
fn seams_are_saved_and_a_wrong_one_is_a_warning() {
    let plain = load(xml("", "<layer/>"));
    for wrap in [Wrap::Columns, Wrap::Rows, Wrap::Both] {
        let wrapped = plain.clone().with_wrap(wrap).unwrap();
        assert_survives(&wrapped, &|text| load(text));
        let cut = load(text_of(&wrapped, Syntax::Xml)).with_wrap(Wrap::None).unwrap();
        assert_eq!(text_of(&cut, Syntax::Xml), text_of(&plain, Syntax::Xml));
    }
    let resized = text_of(&plain.with_wrap(Wrap::Rows).unwrap(), Syntax::Xml)
        .replace("height=\"2\"", "height=\"3\"");
    let (map, warnings) = TiledMap::parse(&resized).unwrap();
    assert_warnings(&warnings, &["`hexarchy.wrap` is `rows`, but expected"]);
    assert_eq!((map.region().wrapping(), text_of(&map, Syntax::Xml)), (Wrap::None, resized));
}

#[test]
fn saving_takes_memory_in_step_with_the_map() {
    let [small, large] = [300, 3000].map(|count| {
        let map = load(xml(
            "",
            &format!("<objectgroup>{}</objectgroup>", r#"<object x="1" name="a"/>"#.repeat(count)),
        ));
        [Syntax::Xml, Syntax::Json]
            .map(|syntax| allocation_counter::measure(|| _ = text_of(&map, syntax)).bytes_total)
    });
    assert!(large[0] < 13 * small[0] && large[1] < 13 * small[1], "{small:?} {large:?}");
}

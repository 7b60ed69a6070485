//! A map with its tilesets, its pictures and its project, as people keep them.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use hexmap::prelude::*;
use hexmap::tiled::{Art, PictureId, Value};
use image::ImageFormat;

use crate::fixtures::{assert_says, saved_elsewhere};
use crate::maps::{csv_layer, load, stored, with_files, xml};

fn text(name: &str) -> String {
    fs::read_to_string(stored(name)).unwrap()
}

fn write(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    fs::write(folder.join(name), bytes).unwrap();
}

/// How many cells connect to the first, or why that is not known.
fn connected(map: &TiledMap, name: &str) -> Result<usize, String> {
    let walls = map.walls(name).map_err(|error| error.to_string())?;
    Ok(Navigator::new().flood_fill(&walls, Hex::ZERO).unwrap().len())
}

#[test]
fn external_tilesets_and_class_defaults_make_walls() {
    for name in ["external.tmx", "classes/river.tmx"] {
        let (map, warnings) = TiledMap::load(stored(name)).unwrap();
        assert_eq!((connected(&map, "solid"), warnings), (Ok(3), vec![]));
        assert_says(connected(&map, "soild"), "did you mean `solid`?");
    }
    assert_says(connected(&load(text("external.tmx")), "solid"), "terrain.tsx");
    assert_says(connected(&load(text("external.tmx")), "solid"), "TiledMap::load");
    assert_says(connected(&load(text("classes/river.tmx")), "solid"), ".tiled-project");
}

#[test]
fn a_property_that_no_placed_tile_uses_is_no_error() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "terrain.tsx", text("terrain.tsx"));
    write(folder.path(), "game.tiled-project", text("classes/game.tiled-project"));
    for name in ["external.tmx", "classes/river.tmx"] {
        write(folder.path(), "dry.tmx", text(name).replace("1,2,1", "1,1,1"));
        assert_eq!(
            connected(&TiledMap::load(folder.path().join("dry.tmx")).unwrap().0, "solid"),
            Ok(9)
        );
    }
}

#[test]
fn load_opens_what_lies_under_the_project_and_names_what_it_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let (root, map) = (folder.path(), folder.path().join("maps/a.tmx"));
    write(root, "maps/a.tmx", text("external.tmx").replace("terrain.tsx", "../sets/terrain.tsx"));
    write(root, "sets/terrain.tsx", text("terrain.tsx"));
    let (alone, warnings) = TiledMap::load(&map).unwrap();
    for words in ["sets/terrain.tsx", "load_within"] {
        assert_says(connected(&alone, "solid"), words);
        assert!(warnings[0].to_string().contains(words));
    }
    assert_eq!(connected(&TiledMap::load_within(&map, root).unwrap().0, "solid"), Ok(3));
    write(root, "game.tiled-project", "{}");
    assert_eq!(connected(&TiledMap::load(&map).unwrap().0, "solid"), Ok(3));
}

#[test]
fn a_project_is_read_however_it_was_saved_and_a_broken_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "maps/river.tmx", text("classes/river.tmx"));
    let with = |project: &[u8]| {
        write(folder.path(), "game.tiled-project", project);
        let loaded = TiledMap::load(folder.path().join("maps/river.tmx"));
        connected(&loaded.map_err(|error| error.to_string())?.0, "solid")
    };
    let project = text("classes/game.tiled-project");
    saved_elsewhere(&project).iter().for_each(|file| assert_eq!(with(file), Ok(3)));
    assert_says(with(format!("// Ours\n{project}").as_bytes()), "line 1, column 1: not valid JSON");
    assert_says(with(&project.as_bytes()[..100]), "game.tiled-project");
}

#[test]
fn a_tile_overrides_its_class_and_enums_have_their_names() {
    let folder = tempfile::tempdir().unwrap();
    let project = r#"{"propertyTypes":[
        {"name":"Ground","type":"enum","storageType":"int","values":["sand","mud","ice"],"valuesAsFlags":false},
        {"name":"Water","type":"class","useAs":["tile"],"members":[
            {"name":"solid","type":"bool","value":true},{"name":"bed","type":"int","propertyType":"Ground","value":1}]}]}"#;
    write(folder.path(), "game.tiled-project", project);
    let ford = r#"<tile id="0" type="Water"><properties><property name="solid" type="bool" value="false"/></properties></tile>"#;
    write(
        folder.path(),
        "river.tmx",
        text("classes/river.tmx").replace(r#"<tile id="0" type="Grass"/>"#, ford),
    );
    let (map, _) = TiledMap::load(folder.path().join("river.tmx")).unwrap();
    assert_eq!((connected(&map, "solid"), map.int_map("bed", 0).unwrap()[Hex::ZERO]), (Ok(3), 1));
    let bed = map
        .tile_info(1)
        .unwrap()
        .properties
        .iter()
        .find(|property| &*property.name == "bed")
        .unwrap();
    assert_eq!(bed.choices, ["mud".into()]);
}

#[test]
fn the_usual_kinds_of_picture_are_drawn() {
    for format in [
        ImageFormat::Png,
        ImageFormat::Jpeg,
        ImageFormat::Bmp,
        ImageFormat::Gif,
        ImageFormat::WebP,
        ImageFormat::Tga,
    ] {
        let (mut file, name) =
            (Cursor::new(Vec::new()), format!("a.{}", format.extensions_str()[0]));
        image::RgbImage::from_pixel(16, 8, [200, 40, 90].into())
            .write_to(&mut file, format)
            .unwrap();
        let map = xml("", &format!(r#"<imagelayer><image source="{name}"/></imagelayer>"#));
        let (map, _) =
            TiledMap::parse_with(map, &mut |_: &str| Ok(file.get_ref().clone())).unwrap();
        let (art, warnings) = Art::decode(&map).unwrap();
        let (picture, pixel) = art
            .image(PictureId(0))
            .map(|picture| (picture, picture.pixel([9, 4]).unwrap()))
            .unwrap();
        assert!(
            warnings.is_empty() && picture.size() == [16, 8] && map.pictures()[0].size == [16, 8],
            "{format:?}"
        );
        assert!(
            pixel
                .to_array()
                .iter()
                .zip([200, 40, 90, 255])
                .all(|(got, wanted)| got.abs_diff(wanted) < 4)
        );
    }
}

#[test]
fn each_kind_of_warning_is_heard_with_the_whole_name() {
    let name = |at: usize| format!("art/terrain/temperate/forest/oak_tree_{at:03}.png");
    let tiles = String::from_iter(
        (0..150).map(|at| format!(r#"<tile id="{at}"><image source="{}"/></tile>"#, name(at))),
    );
    let body = format!(
        r#"<tileset firstgid="1">{tiles}</tileset><tileset firstgid="200" source="walls.tsx"/>{}"#,
        csv_layer(&[1; 6])
    );
    let (_, warnings) = with_files(&xml("", &body), &[]).unwrap();
    for named in [&name(0), "walls.tsx"] {
        assert!(warnings.iter().any(|warning| warning.to_string().contains(named)), "{named}");
    }
}

#[test]
fn another_kind_of_file_is_called_what_it_is() {
    for kind in ["staggered", "orthogonal"] {
        assert_says(TiledMap::parse(xml("", "").replace("hexagonal", kind)), &format!(" {kind} "));
    }
    assert_says(TiledMap::parse(r#"{"maps":[],"type":"world"}"#), "world");
    assert_says(TiledMap::parse(text("terrain.tsx")), "tileset");
}

#[test]
fn a_whole_number_in_a_string_is_exact_or_none() {
    let as_int = |text: &str| Value::String(text.into()).as_int();
    assert_eq!(as_int("9007199254740993"), Some(9_007_199_254_740_993));
    assert_eq!(as_int("9223372036854775808"), None);
}

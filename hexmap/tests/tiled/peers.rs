//! The same maps, as the `tiled` crate and Tiled itself read them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use hexmap::tiled::{LayerContent, Object, ObjectShape, Properties};
use hexmap::{Point, TiledMap};

use crate::maps::stored;

fn own_maps() -> [PathBuf; 2] {
    [stored("maps/everything.tmx"), crate::fixtures::path("island/island.tmx")]
}

fn ours(properties: &Properties) -> BTreeMap<String, String> {
    properties.iter().map(|property| (property.name.clone(), property.value.to_string())).collect()
}

fn theirs(properties: &tiled::Properties) -> BTreeMap<String, String> {
    use tiled::PropertyValue::*;
    let text = |value: &tiled::PropertyValue| match value {
        BoolValue(value) => value.to_string(),
        FloatValue(value) => value.to_string(),
        IntValue(value) => value.to_string(),
        ObjectValue(value) => value.to_string(),
        ColorValue(color) => {
            format!("#{:02x}{:02x}{:02x}{:02x}", color.alpha, color.red, color.green, color.blue)
        }
        StringValue(text) | FileValue(text) => text.clone(),
        ClassValue { properties, .. } => {
            let members =
                theirs(properties).into_iter().map(|(name, value)| format!("{name}: {value}"));
            format!("{{{}}}", Vec::from_iter(members).join(", "))
        }
        other => format!("{other:?}"),
    };
    properties.iter().map(|(name, value)| (name.clone(), text(value))).collect()
}

fn compare_objects(object: &Object, peer: &tiled::ObjectData) {
    let narrow = |point: &Point| <(f32, f32)>::from(point.to_f32());
    assert_eq!(
        (object.id.unwrap().0, &*object.name, object.visible),
        (peer.id(), &*peer.name, peer.visible)
    );
    assert_eq!(
        (narrow(&object.position), object.rotation as f32),
        ((peer.x, peer.y), peer.rotation)
    );
    assert!(peer.user_type.is_empty() || *object.class == peer.user_type);
    let found = peer
        .properties
        .keys()
        .map(|name| (name.clone(), object.property(name).unwrap().to_string()));
    assert_eq!(BTreeMap::from_iter(found), theirs(&peer.properties));
    assert!(object.properties.iter().all(|property| peer.properties.contains_key(&property.name)));
    use tiled::ObjectShape as Peer;
    match (&object.shape, &peer.shape) {
        (ObjectShape::Rectangle | ObjectShape::Tile(_), Peer::Rect { width, height })
        | (ObjectShape::Ellipse, Peer::Ellipse { width, height })
        | (ObjectShape::Text(_), Peer::Text { width, height, .. }) => {
            assert_eq!(narrow(&object.size), (*width, *height))
        }
        (ObjectShape::Polygon(own), Peer::Polygon { points })
        | (ObjectShape::Polyline(own), Peer::Polyline { points }) => {
            assert_eq!(&Vec::from_iter(own.iter().map(narrow)), points);
        }
        shapes => assert!(matches!(shapes, (ObjectShape::Point, Peer::Point(..))), "{shapes:?}"),
    }
    let tile = if let ObjectShape::Tile(key) = object.shape { Some(key.id) } else { None };
    assert_eq!(tile, peer.tile_data().map(|tile| tile.id()));
}

fn flattened<'a>(layers: Vec<tiled::Layer<'a>>) -> Vec<tiled::Layer<'a>> {
    let members = |layer: tiled::Layer<'a>| {
        layer.as_group_layer().map_or(Vec::new(), |group| flattened(group.layers().collect()))
    };
    layers.into_iter().flat_map(|layer| std::iter::once(layer).chain(members(layer))).collect()
}

/// Gives how many objects were compared.
fn compare_with_the_crate(path: &Path) -> usize {
    let read = |path: &Path| -> std::io::Result<_> {
        // Samples come without their tilesets.
        let text = std::fs::read_to_string(path).unwrap_or(
            r#"<tileset name="" tilewidth="9" tileheight="9" tilecount="999" columns="0"/>"#.into(),
        );
        Ok(std::io::Cursor::new(text))
    };
    let peer = tiled::Loader::with_reader(read).load_tmx_map(path).unwrap();
    let (map, warnings) = TiledMap::load_within(path, path.with_file_name("..")).unwrap();
    assert!(
        warnings.iter().all(|warning| warning.kind() == hexmap::files::WarningKind::Ignored),
        "{warnings:?}"
    );
    assert_eq!(ours(map.properties()), theirs(&peer.properties));
    let layers = flattened(peer.layers().collect());
    assert_eq!(map.layer_tree().len(), layers.len());
    for (layer, peer) in map.layer_tree().iter().zip(layers) {
        assert_eq!(
            (&layer.name, layer.own.visible, layer.own.opacity as f32),
            (&peer.name, peer.visible, peer.opacity)
        );
        assert_eq!(ours(&layer.properties), theirs(&peer.properties));
        if let LayerContent::Objects(held) = &layer.content {
            let peers = peer.as_object_layer().unwrap();
            assert_eq!(held.objects.len(), peers.objects().len());
            held.objects
                .iter()
                .zip(peers.objects())
                .for_each(|(object, peer)| compare_objects(object, &peer));
        }
    }
    for (tileset, peer) in map.tilesets().iter().zip(peer.tilesets()) {
        assert_eq!(ours(&tileset.properties), theirs(&peer.properties));
        for (id, peer) in peer.tiles() {
            let own = tileset.tile(id).map(|tile| ours(&tile.properties)).unwrap_or_default();
            assert_eq!(own, theirs(&peer.properties));
        }
    }
    map.objects().count()
}

#[test]
fn objects_and_properties_agree_with_the_tiled_crate() {
    assert_eq!(own_maps().map(|path| compare_with_the_crate(&path)), [10, 8]);
}

#[test]
#[ignore = "it needs other people's maps, in the folder HEXARCHY_TILED_SAMPLES"]
fn other_peoples_maps_agree_with_the_tiled_crate() {
    let Ok(folders) = std::fs::read_dir(std::env::var("HEXARCHY_TILED_SAMPLES").unwrap()) else {
        return eprintln!("Skipped: there are no samples.");
    };
    let files = folders
        .filter_map(|folder| std::fs::read_dir(folder.unwrap().path()).ok())
        .flatten()
        .map(|file| file.unwrap().path());
    let maps = files.filter(|path| path.extension().is_some_and(|extension| extension == "tmx"));
    assert!(maps.map(|path| compare_with_the_crate(&path)).sum::<usize>() > 0);
}

#[test]
#[ignore = "it needs the Tiled editor"]
fn what_tiled_exports_as_json_reads_equal() {
    for (path, embeds) in own_maps().iter().flat_map(|path| [(path, false), (path, true)]) {
        // Tiled writes paths from the exported file, so that goes beside a copy of the map.
        let copy = tempfile::tempdir().unwrap();
        assert!(
            Command::new("cp")
                .arg("-r")
                .arg(path.with_file_name("../."))
                .arg(copy.path())
                .status()
                .unwrap()
                .success()
        );
        let original =
            copy.path().join(path.strip_prefix(path.ancestors().nth(2).unwrap()).unwrap());
        let export = |format: &str| {
            let (out, mut tiled) =
                (original.with_extension(format!("out.{format}")), Command::new("tiled"));
            tiled.env("QT_QPA_PLATFORM", "offscreen").args(embeds.then_some("--embed-tilesets"));
            assert!(
                tiled
                    .args(["--export-map", format])
                    .args([&original, &out])
                    .output()
                    .unwrap()
                    .status
                    .success()
            );
            out
        };
        let files = [if embeds { export("tmx") } else { original.clone() }, export("json")];
        let [from_xml, from_json] = files.map(|file| TiledMap::load_within(file, &copy).unwrap());
        assert_eq!(from_xml, from_json);
    }
}

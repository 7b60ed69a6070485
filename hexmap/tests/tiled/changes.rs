//! Making and changing maps. After any change, a map is what its saved file loads as.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use hexmap::Transform;
use hexmap::prelude::*;
use hexmap::tiled::{
    AnimationFrame, LayerContent, LayerId, LayerPlace, NewLayer, NewTileset, Object, ObjectId,
    ObjectShape, Properties, Syntax, TextAlignment, TextShape, Tile, TileKey, TileShape, TilesetId,
    Value,
};
use proptest::prelude::*;

use crate::fixtures::check;
use crate::maps::{assert_survives, everything, json, load, load_in, stored, text_of, xml};

pub(crate) const SHAPE: TileShape =
    TileShape { kind: OffsetKind::OddR, size: [56, 64], side_length: 32 };
pub(crate) const SHEET: NewTileset<'_> = NewTileset::Sheet {
    name: "Sheet",
    picture: ("a.png", [560, 640]),
    tile_size: [56, 64],
    spacing: 0,
};

/// With a tileset of 100 tiles, and the layers `Tiles` and `Objects`.
pub(crate) fn fresh(region: Region, shape: TileShape) -> TiledMap {
    let mut map = TiledMap::new(region, shape).unwrap();
    map.add_tileset(SHEET).unwrap();
    map.add_layer("Tiles", NewLayer::Tiles).unwrap();
    map.add_layer("Objects", NewLayer::Objects).unwrap();
    map
}

pub(crate) fn small() -> TiledMap {
    fresh(Region::rectangle(SHAPE.kind, Offset::new(0, 0), 4, 4), SHAPE)
}

fn kinds() -> impl Strategy<Value = OffsetKind> {
    prop::sample::select(
        &[OffsetKind::OddQ, OffsetKind::EvenQ, OffsetKind::OddR, OffsetKind::EvenR][..],
    )
}

#[test]
fn a_new_map_has_its_regions_cells_and_the_tiles_that_were_set() {
    let edits = prop::collection::vec((-25..40, -25..40, 0_u32..4, 0..12_usize), 0..60);
    check(60, (kinds(), 0..5, edits), |(kind, form, edits)| {
        let region = match form {
            0 => Region::rectangle(kind, Offset::new(0, 0), 30, 24),
            1 => Region::rectangle(kind, Offset::new(-3, 5), 6, 4).with_wrap(Wrap::Both).unwrap(),
            2 => Region::hexagon(Hex::new(2, -1), 3),
            3 => Region::triangle(Hex::new(-4, 7), 5),
            _ => Region::parallelogram(Hex::ZERO, 0, 0),
        };
        let mut map = fresh(region, TileShape { kind, size: [60, 60], side_length: 30 });
        assert!(region.iter().all(|cell| map.region().contains(cell)));
        let mut expected = BTreeMap::new();
        for (q, r, id, turn) in edits {
            let tile = (id > 0).then(|| Tile::new(id).with_transform(Transform::ALL[turn]));
            let cell = if form < 2 { region.wrap(Hex::new(q, r)) } else { Some(Hex::new(q, r)) };
            assert_eq!(map.set_tile("Tiles", Hex::new(q, r), tile).is_ok(), cell.is_some());
            expected.extend(cell.map(|cell| (cell, tile)));
        }
        let expected = BTreeMap::from_iter(
            expected.into_iter().filter_map(|(cell, tile)| Some((cell, tile?))),
        );
        assert_eq!(BTreeMap::from_iter(map.layers()[0].tiles()), expected);
        assert!(
            map.region()
                .iter()
                .all(|cell| map.layers()[0].is_solid(cell) == expected.contains_key(&cell))
        );
        assert!(form > 1 || map.region() == region);
        assert_survives(&map, &|text| load(text));
    });
}

#[test]
fn a_shifted_or_smaller_layer_widens_to_a_tile_beyond_it() {
    for (name, cell) in [("Shifted", (0, 0)), ("No data", (1, 1)), ("Elements", (1, 0))] {
        let mut map = load_in("maps", &std::fs::read_to_string(stored("maps/editor.tmx")).unwrap());
        map.set_tile(name, Offset::new(cell.0, cell.1).to_hex(map.offset_kind()), Tile::new(2))
            .unwrap();
        assert_survives(&map, &|text| load_in("maps", text));
    }
    let body = r#"<tileset source="a.tsx"/><layer name="a" x="1" width="1" height="1"><data encoding="csv">4</data></layer>"#;
    for attributes in ["", r#"infinite="1""#] {
        let mut map = load(xml(attributes, body));
        map.set_tile("a", Hex::new(0, 1), Tile::new(2)).unwrap();
        assert_eq!(map.layers()[0].tiles().count(), 2);
        assert_survives(&map, &|text| load(text));
    }
}

/// Any that XML has, with many of those that mean something there.
fn texts() -> impl Strategy<Value = String> {
    let pieces = [
        "<", ">", "&", "\"", "'", "]]>", "&amp;", "\r", "\n", "\r\n", "\t", " ", "\\", "<!--",
        "null", "\u{85}", "\u{2028}", "\u{FEFF}",
    ];
    let letter = any::<char>()
        .prop_filter("not in XML", |letter| matches!(letter, ' '..='\u{FFFD}' | '\u{10000}'..));
    let piece = prop_oneof![
        prop::sample::select(pieces.to_vec()).prop_map(String::from),
        letter.prop_map(String::from)
    ];
    prop::collection::vec(piece, 0..6).prop_map(|pieces| pieces.concat())
}

#[test]
fn any_text_survives_wherever_text_goes() {
    check(100, texts(), |text| {
        let (text, mut map) = (text.as_str(), small());
        let mut members = Properties::default();
        members.set(text, Value::List(vec![text.into()]));
        let mut properties = Properties::default();
        properties.set(text, text);
        properties.set_custom("a class", &format!("C{text}"), members);
        let mut words = TextShape::default();
        (words.text, words.font_family) = (text.into(), text.into());
        let words = ObjectShape::Text(Arc::new(words));

        map.change_settings(|map| (map.class, map.properties) = (text.into(), properties.clone()))
            .unwrap();
        let layer = map.add_layer(text, NewLayer::Objects).unwrap();
        let id = map
            .add_object(layer, |own| {
                (own.name, own.class, own.shape) = (text.into(), text.into(), words.clone())
            })
            .unwrap();
        map.change_tileset(TilesetId(0), |own| {
            (own.name, own.tile_mut(3).class) = (text.into(), text.into())
        })
        .unwrap();

        let object = map.object(id).unwrap();
        let all = [
            &*map.settings().class,
            &map.layer_tree()[2].name,
            &object.name,
            &object.class,
            &map.tilesets()[0].name,
        ];
        assert_eq!((all, &object.shape, map.properties()), ([text; 5], &words, &properties));
        assert_eq!(&*map.tile_info(4).unwrap().class, text);
        assert_survives(&map, &|text| load(text));
    });
}

#[test]
fn text_that_looks_like_many_namespaces_is_only_text() {
    let (mut map, text) = (small(), r#"<svg xmlns="a" xmlns:b='c'/>"#.repeat(1100));
    map.change_settings(|map| map.properties.set("pictures", text.as_str())).unwrap();
    assert_survives(&map, &|text| load(text));
}

fn shapes() -> Vec<ObjectShape> {
    let points: Arc<[Point]> = [[0.0, 0.0], [1e-7, 3.5], [-2e20, 0.1]].map(Point::from).into();
    let mut words = TextShape::default();
    (words.bold, words.kerning, words.pixel_size, words.color) =
        (true, false, 9, Color::rgba(1, 2, 3, 4));
    words.alignment = [TextAlignment::Justify, TextAlignment::End];
    let tile = |tileset, id| ObjectShape::Tile(TileKey { tileset: TilesetId(tileset), id });
    vec![
        ObjectShape::Ellipse,
        ObjectShape::Capsule,
        ObjectShape::Point,
        ObjectShape::Polygon(points.clone()),
        ObjectShape::Polyline(points),
        ObjectShape::Text(Arc::new(words)),
        ObjectShape::Text(Arc::default()),
        ObjectShape::Rectangle,
        tile(0, 2),
        tile(0, 1),
        tile(1, 5),
    ]
}

/// One of many changes, chosen by three numbers. Some are refused.
fn apply(map: &mut TiledMap, [kind, a, b]: [usize; 3]) -> bool {
    let layer = |number: usize| LayerId(number % map.layer_tree().len().max(1));
    let (first, second, object, size) =
        (layer(a), layer(b), ObjectId(a as u32 % 14), b as f64 / 8.0);
    let shape = |own: &mut Object| {
        own.shape = shapes()[b % 11].clone();
        own.transform = Transform::ALL[if b % 11 > 7 { a % 12 } else { 0 }];
        own.position = Point::new(size, (a % 3) as f64);
    };
    let contents =
        [NewLayer::Tiles, NewLayer::Objects, NewLayer::Group, NewLayer::Image("../art/land.png")];
    let places = [LayerPlace::Above, LayerPlace::Below, LayerPlace::Inside];
    let tilesets = [
        SHEET,
        NewTileset::File("../art/land.tsx"),
        NewTileset::Collection { name: "", pictures: &[("b.png", [3, 4])] },
    ];
    match kind {
        0 => map.add_layer("New", contents[a % 4]).is_ok(),
        1 => map.move_layer(first, places[a % 3](second.into())).is_ok(),
        2 => b % 2 == 0 && map.remove_layer(first).is_ok(),
        3 => (map.change_layer(first, |own| {
            (own.own.offset.x, own.own.visible, own.own.tint) =
                (size, b % 2 == 0, Color::rgba(9, 8, 7, b as u8 | 128));
            own.blend = hexmap::render::Blend::Screen;
            own.properties.remove("floor");
            if let LayerContent::Image(image) = &mut own.content {
                image.repeats = [false, true];
            }
        }))
        .is_ok(),
        4 | 5 => map
            .set_tile(
                first,
                Hex::new(a as i32 % 3, b as i32 % 2),
                (b % 8 > 0).then(|| Tile::new(b as u32 % 15)),
            )
            .is_ok(),
        6 | 7 => map.add_object(first, shape).is_ok(),
        8 => map.add_instance(first, "../art/chest.tx", |own| own.rotation = size).is_ok(),
        9 => map.change_object(object, shape).is_ok(),
        10 => map
            .change_object(object, |own| {
                (own.visible, own.rotation, own.size) = (b % 2 == 0, size, [size; 2].into())
            })
            .is_ok(),
        11 => map.remove_objects(|own| own.id.unwrap().0 as usize % 4 == a % 4).is_ok(),
        12 => map.add_tileset(tilesets[a % 3]).is_ok(),
        13 => map.remove_tileset(TilesetId(a % 4)).is_ok(),
        14 => map
            .change_tileset(TilesetId(a % 4), |own| {
                own.tile_mut(b as u32 % 7).properties.set("gold", size)
            })
            .is_ok(),
        _ => map
            .change_settings(|own| (own.background, _) = (None, own.properties.remove("story")))
            .is_ok(),
    }
}

#[test]
fn after_any_changes_a_map_is_what_it_loads_as_and_a_refused_one_leaves_no_trace() {
    let accepted = std::cell::RefCell::new([0; 16]);
    check(
        60,
        (any::<bool>(), prop::collection::vec([0..16_usize, 0..999, 0..999], 1..25)),
        |(from_json, changes)| {
            let mut map = everything();
            if from_json {
                map = load(text_of(&map, Syntax::Json));
                map.set_folder(stored("maps"), stored("")).unwrap();
            }
            for change in changes {
                let before = map.clone();
                if apply(&mut map, change) {
                    accepted.borrow_mut()[change[0]] += 1;
                } else {
                    assert!(
                        map == before
                            && text_of(&map, Syntax::Xml) == text_of(&before, Syntax::Xml)
                    );
                }
            }
            assert_survives(&map, &|text| load_in("maps", text));
        },
    );
    assert!(accepted.borrow().iter().all(|&count| count > 0), "{accepted:?}");
}

#[test]
fn an_object_is_as_it_was_made() {
    let mut map = everything();
    for (shape, turn) in shapes().into_iter().zip(Transform::ALL) {
        let transform =
            if matches!(shape, ObjectShape::Tile(_)) { turn } else { Transform::Identity };
        let make = |own: &mut Object| {
            (own.shape, own.transform, own.opacity) = (shape.clone(), transform, 0.25);
            (own.position, own.size, own.rotation) = ([0.1, -7.0].into(), [3.0, 4.5].into(), 30.0);
        };
        map.change_object(ObjectId(6), make).unwrap();
        for id in [ObjectId(6), map.add_object("Things", make).unwrap()] {
            let mut expected = map.object(id).unwrap().clone();
            make(&mut expected);
            assert_eq!(map.object(id), Some(&expected));
        }
    }
    assert_eq!(map.objects().last().unwrap().id, Some(ObjectId(21)));
}

#[test]
fn an_id_is_never_given_twice() {
    let mut map = load(xml(
        r#"nextobjectid="2" nextlayerid="9""#,
        r#"<objectgroup id="3" name="a"><object id="5"/></objectgroup>"#,
    ));
    assert_eq!(map.add_object("a", |_| {}), Ok(ObjectId(6)));
    map.remove_objects(|_| true).unwrap();
    assert_eq!(load(text_of(&map, Syntax::Json)).add_object("a", |_| {}), Ok(ObjectId(7)));
    map.add_layer("b", NewLayer::Group).unwrap();
    assert_eq!(map.layer_tree()[1].id, Some(9));
}

#[test]
fn an_instance_states_only_what_was_changed() {
    let mut map = everything();
    map.change_object(ObjectId(9), |chest| chest.properties.set("locked", true)).unwrap();
    map.change_object(ObjectId(9), |chest| chest.position.x = 4.0).unwrap();
    let expected = r#"<object id="9" template="../art/chest.tx" x="4" y="12">
    <properties>
     <property name="gold" type="int" value="3"/>
     <property name="locked" type="bool" value="true"/>"#;
    assert!(text_of(&map, Syntax::Xml).contains(expected));
}

#[test]
fn an_instance_starts_as_its_template_and_brings_its_tileset() {
    let mut map = small();
    map.set_folder(stored("maps"), stored("")).unwrap();
    for path in ["../art/./chest.tx", "../art/chest.tx"] {
        let make = |own: &mut Object| {
            assert_ne!(own.rotation, 0.0);
            (own.rotation, own.transform) = (0.0, Transform::Rot180);
        };
        let id = map.add_instance("Objects", path, make).unwrap();
        let chest = map.object(id).unwrap();
        assert_eq!((chest.rotation, chest.transform), (0.0, Transform::Rot180));
        assert_eq!(chest.property("weight"), Some(&Value::Int(9)));
    }
    assert!(map.tilesets().iter().map(|tileset| tileset.first_id).eq([Some(1), Some(101)]));
    assert_survives(&map, &|text| load_in("maps", text));
}

#[test]
fn a_tileset_that_only_a_template_names_goes_with_its_last_instance() {
    let body = r#"<objectgroup><object id="1" template="../art/chest.tx"/></objectgroup>"#;
    let mut map = load_in("maps", &xml("", body));
    assert_eq!(map.add_tileset(SHEET), Ok(TilesetId(0)));
    assert_eq!(map.object(ObjectId(1)).unwrap().property("weight"), Some(&Value::Int(9)));
    map.remove_objects(|_| true).unwrap();
    assert_eq!(map.tilesets().len(), 1);
}

#[test]
fn the_items_of_a_changed_list_keep_their_enums_and_a_member_takes_a_new_type() {
    let body = r#"<properties><property name="l" type="list">
        <item propertytype="A" value="a"/><item propertytype="B" value="b"/><item type="int" propertytype="C" value="1"/>
        </property><property name="c" type="class"><properties><property name="f" value="a.ogg"/></properties></property></properties>"#;
    let (mut map, mut members) = (load(xml("", body)), Properties::default());
    members.set("f", Value::File("a.ogg".into()));
    map.change_settings(|own| {
        own.properties.set("l", Value::List(vec!["b".into(), 1.into(), 2.into()]));
        own.properties.set("c", members);
    })
    .unwrap();
    let json: serde_json::Value = serde_json::from_str(&text_of(&map, Syntax::Json)).unwrap();
    assert_eq!(
        [0, 1, 2].map(|place| &json["properties"][0]["value"][place]["propertytype"]),
        ["B", "C", "C"]
    );
    assert!(
        text_of(&map, Syntax::Xml).contains(r#"<property name="f" type="file" value="a.ogg"/>"#)
    );
}

#[test]
fn an_object_keeps_what_another_namespace_says_of_it() {
    let body = r#"<objectgroup><object id="1" g:name="theirs" name="ours"><g:more/></object></objectgroup>"#;
    let mut map = load(xml(r#"xmlns:g="urn:g""#, body));
    map.change_object(ObjectId(1), |own| own.rotation = 5.0).unwrap();
    assert_eq!(&*map.object(ObjectId(1)).unwrap().name, "ours");
    assert!(
        text_of(&map, Syntax::Xml)
            .contains("g:name=\"theirs\" name=\"ours\" rotation=\"5\">\n   <g:more/>")
    );
}

#[test]
fn a_new_tileset_starts_past_all_ids_that_are_in_use() {
    let mut map = load(xml(
        "",
        r#"<tileset firstgid="1" source="lost.tsx"/><layer><data encoding="csv">0,0,70000,0,0,0</data></layer>"#,
    ));
    let ids =
        [SHEET, SHEET].map(|new| map.add_tileset(new).map(|id| map.tilesets()[id.0].first_id));
    assert_eq!(ids, [Ok(Some(70_001)), Ok(Some(70_101))]);
    assert_eq!(
        everything().add_tileset(NewTileset::File("../maps/../art/land.tsx")),
        Ok(TilesetId(0))
    );
}

#[test]
fn a_tile_gets_its_animation_shapes_and_properties() {
    let (mut map, mut shape) = (small(), Object::default());
    shape.size = [5.0, 6.0].into();
    let frames = [4, 9].map(|tile| AnimationFrame::new(tile, Duration::from_millis(50)));
    let change = |own: &mut hexmap::tiled::Tileset| {
        let tile = own.tile_mut(4);
        (tile.animation, tile.probability) = (frames.into(), 0.5);
        tile.shapes.push(shape.clone());
        tile.properties.set("solid", true);
    };
    (0..2).for_each(|_| map.change_tileset(TilesetId(0), change).unwrap());
    map.set_tile("Tiles", Hex::ZERO, Tile::new(5)).unwrap();
    assert_eq!(map.tilesets()[0].frame_at(4, Duration::from_millis(170)), 9);
    assert!(map.walls("solid").unwrap().is_solid(Hex::ZERO));
    let shapes = map.tile_info(5).unwrap().shapes.iter().map(|own| (own.id.unwrap().0, own.size));
    assert!(shapes.eq([(1, shape.size), (2, shape.size)]));
    assert_survives(&map, &|text| load(text));
}

#[test]
fn layers_move_with_what_they_hold() {
    let mut map = everything();
    let tiles = map.layer("Bridges").unwrap().clone();
    assert_eq!(map.move_layer("Secret", LayerPlace::Below("Things".into())), Ok(LayerId(3)));
    assert_eq!(map.move_layer("Sky", LayerPlace::Inside("Secret".into())), Ok(LayerId(4)));
    assert_eq!(map.move_layer("Ground", LayerPlace::Above("Upper".into())), Ok(LayerId(5)));
    let tree = map.layer_tree().iter().map(|layer| (layer.name.as_str(), layer.parent));
    let expected = [
        ("Upper", None),
        ("Secret", Some(0)),
        ("Bridges", Some(1)),
        ("Sky", Some(1)),
        ("Things", Some(0)),
        ("Ground", None),
    ];
    assert_eq!(Vec::from_iter(tree), expected);
    assert!(map.layers()[0].tiles().eq(tiles.tiles()));
    assert_eq!(map.layers()[0].layout().origin(), tiles.layout().origin() + Point::new(14.0, 0.0));
}

#[test]
fn a_map_with_text_that_only_json_holds_can_still_be_changed() {
    let mut map =
        load(json(r#"{"type":"objectgroup","name":"a","objects":[{"id":1,"name":"\u0007"}]}"#));
    map.change_object(ObjectId(1), |own| own.rotation = 5.0).unwrap();
    map.add_layer("b", NewLayer::Tiles).unwrap();
    assert_eq!(load(text_of(&map, Syntax::Json)), map);
}

#[test]
fn a_property_of_an_enum_stays_one() {
    let mut map = load_in("maps", &std::fs::read_to_string(stored("maps/editor.tmx")).unwrap());
    map.change_settings(|own| own.properties.set("side", "right")).unwrap();
    assert!(
        text_of(&map, Syntax::Xml)
            .contains(r#"<property name="side" propertytype="Side" value="right"/>"#)
    );
    map.change_settings(|own| own.properties.set("side", 1.5)).unwrap();
    assert!(
        text_of(&map, Syntax::Xml).contains(r#"<property name="side" type="float" value="1.5"/>"#)
    );
}

#[test]
fn the_cells_lie_where_the_layers_with_tiles_are_drawn() {
    let mut map = small();
    let origin = map.layout().origin();
    let shift =
        |map: &mut TiledMap, x| map.change_layer("Tiles", |own| own.own.offset.x = x).unwrap();
    shift(&mut map, 5.0);
    assert_eq!(map.layout().origin(), origin);
    map.set_tile("Tiles", Hex::ZERO, Tile::new(1)).unwrap();
    assert_eq!(map.layout().origin().x, origin.x + 5.0);
    shift(&mut map, 9.0);
    assert_eq!(map.layout().origin().x, origin.x + 9.0);
}

#[test]
fn objects_are_drawn_from_the_top_down_and_then_in_their_order() {
    let mut map = small();
    for y in [70.0, 60.0, 70.0, 90.0] {
        let tile = ObjectShape::Tile(TileKey { tileset: TilesetId(0), id: 0 });
        map.add_object("Objects", |own| (own.shape, own.position.y) = (tile, y)).unwrap();
    }
    map.change_object(ObjectId(4), |own| own.position.y = 60.0).unwrap();
    let mut drawn = Vec::new();
    map.for_each_sprite(map.bounds(), Default::default(), |sprite| drawn.extend(sprite.object));
    assert_eq!(drawn, [2, 4, 1, 3].map(ObjectId));
}

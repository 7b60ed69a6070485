//! Layers, objects, properties and tilesets.

use std::time::Duration;

use hexmap::prelude::*;
use hexmap::render::Blend;
use hexmap::tiled::{Art, ObjectId, ObjectShape, PictureId, TextAlignment, Value};

use crate::fixtures::fault;
use crate::maps::{assert_warnings, everything, json, load, with_files, xml};

#[test]
fn groups_pass_their_looks_down() {
    let map = everything();
    let tree = map.layer_tree();
    let outline =
        Vec::from_iter(tree.iter().map(|layer| (&*layer.name, layer.parent, layer.total.visible)));
    let expected = [
        ("Sky", None, true),
        ("Ground", None, true),
        ("Upper", None, true),
        ("Things", Some(2), true),
        ("Secret", None, false),
        ("Bridges", Some(4), false),
    ];
    assert_eq!(outline, expected);
    let things = tree[3].total;
    assert_eq!((things.opacity, things.tint), (0.25, Color::rgb(128, 128, 0)));
    assert_eq!((things.offset, things.parallax), (Point::new(14.0, 9.0), Point::new(1.0, 6.0)));
    assert!(tree[5].own.visible && tree[1].properties.get("floor") == Some(&Value::Int(0)));
    assert_eq!(
        load(xml("", r#"<imagelayer x="3" mode="color-dodge"/>"#)).layer_tree()[0].blend,
        Blend::ColorDodge
    );
    assert_eq!(load(xml("", r#"<imagelayer x="3"/>"#)).layer_tree()[0].own.offset.x, 3.0);
}

#[test]
fn properties_have_their_types() {
    let map = everything();
    let values = Vec::from_iter(map.properties().iter().map(|property| property.value.clone()));
    let expected = [
        Value::Object(Some(ObjectId(3))),
        Value::Bool(true),
        Value::Float(9.5),
        Value::Color(Some(Color::rgba(255, 0, 1, 128))),
        Value::File("../music/a.ogg".into()),
        Value::String("Once &\nagain".into()),
        Value::Int(-3),
    ];
    assert_eq!(values, expected);
    assert_eq!(
        map.tile_property(Hex::ZERO, "sound"),
        Some(&Value::File("../sounds/splash.ogg".into()))
    );
    let unset =
        load(xml("", r#"<properties><property name="a" type="color" value=""/></properties>"#));
    assert_eq!(unset.properties().get("a"), Some(&Value::Color(None)));
    assert_eq!(map.settings().background, Some(Color::rgb(16, 32, 48)));
}

#[test]
fn classes_and_lists_read_alike_from_xml_and_json() {
    let from_xml = load(xml(
        "",
        r##"<properties>
        <property name="a" type="class" propertytype="Foe"><properties>
          <property name="hue" type="color" value="#ff010203"/><property name="speed" type="float" value="2"/>
          <property name="in" type="class" propertytype="Part"><properties><property name="to" type="object" value="4"/></properties></property>
        </properties></property>
        <property name="b" type="list"><item type="int" value="1"/><item type="list"><item value="x"/></item></property>
      </properties>"##,
    ));
    let properties = r##""properties":[
        {"name":"b","type":"list","value":[{"type":"int","value":1},{"type":"list","value":[{"type":"string","value":"x"}]}]},
        {"name":"a","type":"class","propertytype":"Foe","value":{"speed":2,"hue":"#ff010203","in":{"to":4}}}],"layers""##;
    let from_json = load(json("").replace(r#""layers""#, properties));
    assert_eq!(from_xml, from_json);
    assert_ne!(from_xml, load(json("").replace(r#""layers""#, &properties.replace(":4", ":5"))));
    for map in [from_xml, from_json] {
        let Some(Value::Class(foe)) = map.properties().get("a") else { panic!() };
        assert_eq!(foe.get("hue").unwrap().as_color(), Some(Color::rgb(1, 2, 3)));
        assert_eq!(foe.get("speed").unwrap().as_float(), Some(2.0));
        assert_eq!(map.properties().get("b").unwrap().to_string(), "[1, [x]]");
    }
}

#[test]
fn the_json_of_old_versions_reads_like_todays() {
    let map = |body: &str| load(json("").replace(r#""layers""#, &format!(r#"{body},"layers""#)));
    let old = map(
        r##""properties":{"a":"#010203","b":2},"propertytypes":{"a":"color","b":"float"},
        "tilesets":[{"firstgid":1,"tiles":{"3":{"type":"x"}},"tileproperties":{"4":{"c":7}},"tilepropertytypes":{"4":{"c":"int"}}}]"##,
    );
    let new = map(
        r##""properties":[{"name":"a","type":"color","value":"#ff010203"},{"name":"b","type":"float","value":2}],
        "tilesets":[{"firstgid":1,"tiles":[{"id":3,"class":"x"},{"id":4,"properties":[{"name":"c","type":"int","value":7}]}]}]"##,
    );
    assert_eq!(old, new);
    assert_eq!(old.tile_info(5).unwrap().properties.get("c"), Some(&Value::Int(7)));
}

#[test]
fn an_object_looks_in_itself_then_its_template_then_its_tile() {
    let map = everything();
    let [plain, chest, small] = [8, 9, 10].map(|id| map.object(ObjectId(id)).unwrap());
    let found = ["gold", "locked", "weight", "artist"].map(|name| chest.property(name).cloned());
    assert_eq!(found, [Some(Value::Int(3)), Some(Value::Bool(true)), Some(Value::Int(9)), None]);
    assert_eq!(
        (&*chest.name, &*chest.class, chest.rotation, chest.size.x),
        ("Chest", "loot", 10.0, 28.0)
    );
    assert_eq!((&*small.name, small.rotation, small.size.x), ("Small", 0.0, 7.0));
    assert_eq!((&*plain.class, &plain.shape), ("chest", &chest.shape));
    assert_eq!((map.tilesets().len(), chest.template.as_deref()), (2, Some("../art/chest.tx")));
}

#[test]
fn a_template_may_bring_its_own_tileset_in_the_other_syntax() {
    let files = [
        (
            "t/a.tj",
            r#"{"type":"template","tileset":{"firstgid":5,"source":"../b.tsj"},"object":{"gid":6}}"#,
        ),
        (
            "b.tsj",
            r#"{"type":"tileset","tilewidth":8,"tileheight":9,"tiles":[{"id":1,"type":"bat"}]}"#,
        ),
    ];
    let (map, warnings) =
        with_files(&xml("", r#"<objectgroup><object template="t\a.tj"/></objectgroup>"#), &files)
            .unwrap();
    let object = map.objects().next().unwrap();
    assert_warnings(&warnings, &[]);
    assert_eq!(
        (&*object.class, object.size, map.tilesets()[0].first_id),
        ("bat", Point::new(8.0, 9.0), None)
    );
}

#[test]
fn text_keeps_its_setting() {
    let map = everything();
    let ObjectShape::Text(text) = &map.object(ObjectId(6)).unwrap().shape else { panic!() };
    assert_eq!((&*text.text, &*text.font_family, text.pixel_size), ("Hello <you>", "Serif", 9));
    assert_eq!([text.wrap, text.bold, text.italic, text.kerning], [true, true, false, false]);
    assert_eq!(text.alignment, [TextAlignment::End, TextAlignment::Center]);
}

#[test]
fn a_spawn_is_found_with_its_team_and_cell() {
    let map = load(fault("object.tmx"));
    let start = map.objects().find(|object| &*object.name == "start").unwrap();
    assert_eq!((&start.shape, start.property("team")), (&ObjectShape::Point, Some(&Value::Int(2))));
    assert_eq!(map.cell_of(start), Some(Hex::new(1, 1)));
}

#[test]
fn a_sheet_is_cut_by_its_real_size_and_animations_loop() {
    let map = everything();
    let land = &map.tilesets()[0];
    assert_eq!(land.picture_of(5), Some((PictureId(0), Aabb::new([31.0, 14.0], [45.0, 26.0]))));
    assert_eq!((land.picture_of(6), map.pictures().len()), (None, 2));
    assert_eq!(
        [0, 99, 100, 149, 150].map(|time| land.frame_at(0, Duration::from_millis(time))),
        [0, 0, 4, 4, 0]
    );

    let stale = xml(
        "",
        r#"<tileset firstgid="1" tilewidth="15" tileheight="9" columns="9"><image source="a" width="999" height="9"/></tileset>"#,
    );
    let (map, _) = TiledMap::parse_with(stale, &mut |_: &str| {
        std::fs::read(crate::maps::stored("art/land.png"))
    })
    .unwrap();
    assert_eq!(map.tilesets()[0].sheet.map(|sheet| (sheet.columns, sheet.rows)), Some((3, 3)));
}

#[test]
fn pictures_are_decoded_with_their_keys_and_the_rest_is_named() {
    let (art, warnings) = Art::decode(&everything()).unwrap();
    assert_warnings(&warnings, &[]);
    let pixel = |picture, at| art.image(PictureId(picture)).unwrap().pixel(at).unwrap().to_array();
    assert_eq!(
        [pixel(0, [0, 0]), pixel(0, [16, 1]), pixel(1, [9, 19])],
        [[0; 4], [40, 200, 90, 255], [70, 70, 70, 128]]
    );

    use base64::Engine;
    let png = base64::engine::general_purpose::STANDARD
        .encode(std::fs::read(crate::maps::stored("art/post.png")).unwrap());
    let body = format!(
        r#"<imagelayer><image format="png"><data encoding="base64">{png}</data></image></imagelayer>
        <imagelayer><image source="a.jpg"/></imagelayer><layer name="x"><data encoding="csv">0,0,7,0,0,9</data></layer>"#
    );
    let (art, warnings) =
        Art::decode(&with_files(&xml("", &body), &[("a.jpg", "words")]).unwrap().0).unwrap();
    assert_eq!(art.image(PictureId(0)).unwrap().size(), [10, 20]);
    assert_warnings(
        &warnings,
        &[
            "`a.jpg` is not drawn: Format error decoding Jpeg",
            "2 kinds of tile have no picture, the first being 7",
        ],
    );
}

#[test]
fn what_is_malformed_or_unknown_is_a_warning_with_a_place() {
    let body = r#"<objectgroup opacity="half" tintcolor="red">
<object x="NaN" gid="5" rotaton="3"><polygon points="0,0 1"/></object></objectgroup>
<properties><property name="a" type="int" value="1.5"/><property name="b"/><property name="b" value="later"/></properties>"#;
    let (map, warnings) = TiledMap::parse(xml("", body)).unwrap();
    assert_warnings(
        &warnings,
        &[
            "line 3, column 14: `opacity` is `half`",
            "`tintcolor` is `red`",
            "line 4, column 9: `x` is `NaN`",
            "no tileset has the object's tile 5",
            "did you mean `rotation`?",
            "`points` is `0,0 1`",
            "`1.5` is not a value of type `int`",
            "`b` is given twice",
        ],
    );
    assert_eq!(
        ["a", "b"].map(|name| map.properties().get(name).unwrap().as_str()),
        [Some("1.5"), Some("later")]
    );
    let (_, warnings) =
        TiledMap::parse(json(r#"{"type":"objectgroup","objects":[3,{"properties":7}]}"#)).unwrap();
    assert_warnings(
        &warnings,
        &["in `objects`, `3` is not an object", "in `properties`, `7` is not an object"],
    );
}

#[test]
fn what_is_misspelled_or_out_of_place_is_named() {
    let body = r#"<properties><property name="a" vlaue="3"/><proprety name="b"/></properties>
        <group><object/></group><objectgroup><layer/></objectgroup><imagelayer><image src="a"/></imagelayer>"#;
    let (_, warnings) = TiledMap::parse(xml("staggeraxis='' staggerindex=''", body)).unwrap();
    assert_warnings(
        &warnings,
        &["`vlaue`", "`proprety`", "`object` is unknown", "`layer` is unknown", "`src`"],
    );
}

#[test]
fn an_animation_stops_at_a_frame_without_a_duration_and_a_lacking_frame_is_named() {
    let frames = r#"<frame tileid="1" duration="5"/><frame tileid="2" duration="0"/><frame tileid="3" duration="5"/>"#;
    let map = load(xml(
        "",
        &format!(
            r#"<tileset firstgid="1"><tile id="0"><animation>{frames}</animation></tile></tileset>"#
        ),
    ));
    assert_eq!(
        [4, 5, 11, u64::MAX].map(|time| map.tilesets()[0].frame_at(0, Duration::from_millis(time))),
        [1, 2, 2, 2]
    );
    assert_warnings(&Art::decode(&map).unwrap().1, &["a frame of tile 0 has no picture"]);
}

#[test]
fn a_map_has_a_class_and_room_for_its_shifted_layers() {
    let map = load(xml(
        r#"class="level""#,
        r#"<properties><property name="boss" type="object" value="4"/><property name="none" type="object" value="0"/></properties>
        <group offsetx="-2.5"><objectgroup offsety="3"/></group><group offsetx="90"/>"#,
    ));
    let object = |name| map.properties().get(name).unwrap().as_object();
    assert_eq!(
        (&*map.settings().class, object("boss"), object("none")),
        ("level", Some(ObjectId(4)), None)
    );
    let Aabb { min, max } = map.bounds();
    assert_eq!(map.art_bounds(), Aabb::new([min.x - 3.0, min.y], [max.x, max.y + 3.0]));
}

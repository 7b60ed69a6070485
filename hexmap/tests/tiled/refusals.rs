//! Changes that could not be saved. Each names its place and its cause, and leaves the map as it was.

use std::time::Duration;

use hexmap::Transform;
use hexmap::prelude::*;
use hexmap::tiled::{
    AnimationFrame, ChangeError, LayerId, LayerPlace, NewLayer, NewTileset, ObjectId, ObjectShape,
    Syntax, Tile, TileKey, TileShape, TilesetId, Value,
};

use crate::changes::{SHAPE, SHEET, fresh, small};
use crate::fixtures::assert_says;
use crate::maps::{assert_survives, everything, load, text_of, xml};

#[track_caller]
fn refuses(map: &TiledMap, cause: &str, change: &dyn Fn(&mut TiledMap) -> Result<(), ChangeError>) {
    let mut changed = map.clone();
    assert_says(change(&mut changed), cause);
    assert!(changed == *map && text_of(&changed, Syntax::Xml) == text_of(map, Syntax::Xml));
}

#[test]
fn a_region_or_a_shape_that_tiled_does_not_have() {
    let square = Region::parallelogram(Hex::ZERO, 4, 4);
    assert_says(TiledMap::new(square.with_wrap(Wrap::Both).unwrap(), SHAPE), "only a rectangle");
    assert_says(TiledMap::new(Region::hexagon(Hex::ZERO, 9000), SHAPE), "more than the limit");
    assert_says(
        TiledMap::new(Region::parallelogram(Hex::ZERO, 1, 90_000), SHAPE),
        "more than the limit",
    );
    assert_says(
        TiledMap::new(square, TileShape { side_length: 65, ..SHAPE }),
        "its side length would be 65",
    );
    assert_says(
        TiledMap::new(square, TileShape { size: [0, 64], ..SHAPE }),
        "the map: tiles of 0 x 64 pixels",
    );
}

#[test]
fn values_that_tiled_cannot_store() {
    let deep = |levels| (0..levels).fold(Value::Bool(true), |inner, _| Value::List(vec![inner]));
    let values = [
        (
            Value::Float(f64::INFINITY),
            "the map: its property `a` would be inf, but Tiled takes a finite number",
        ),
        (Value::Int(1 << 31), "would be 2147483648"),
        (Value::List(vec!["\u{FFFF}".into()]), "U+FFFF"),
        (deep(25), "deeper than the limit of 24"),
    ];
    let map = everything();
    for (value, cause) in values {
        refuses(&map, cause, &|map| {
            map.change_settings(|own| {
                (own.class, ()) = ("a".into(), own.properties.set("a", value.clone()))
            })
        });
    }
    refuses(&map, "U+0000", &|map| map.change_settings(|own| own.properties.set("\0", 1)));
    refuses(&map, "is set by the map's region", &|map| {
        map.change_settings(|own| own.properties.set("hexarchy.wrap", "both"))
    });

    // The deepest that is allowed fits both formats.
    let mut map = small();
    map.add_object("Objects", |own| own.properties.set("a", deep(24))).unwrap();
    let enclose = |map: &mut TiledMap| {
        let group = map.add_layer("", NewLayer::Group)?;
        map.move_layer(LayerId(1), LayerPlace::Inside(group.into())).map(drop)
    };
    (0..24).for_each(|_| enclose(&mut map).unwrap());
    assert_survives(&map, &|text| load(text));
    assert_says(enclose(&mut map), "deeper than the limit of 24");
}

#[test]
fn tiles_that_are_not_there() {
    let (map, one) = (everything(), Tile::new(1));
    for id in [0, 11, 13, 1 << 28 | 1] {
        refuses(
            &map,
            &format!("layer `Ground`: no tileset of the map has the tile {id}"),
            &|map| map.set_tiles("Ground", [(Hex::ZERO, Tile::new(2)), (Hex::ZERO, Tile::new(id))]),
        );
    }
    refuses(&map, "cell (3, 0) is off the map", &|map| {
        map.set_tiles("Bridges", [(Hex::ZERO, one), (Hex::new(3, 0), one)])
    });
    refuses(&map, "no layer `ground`; did you mean `Ground`?", &|map| {
        map.set_tile("ground", Hex::ZERO, one)
    });
    refuses(&map, "layer `Sky`: it is not a tile layer", &|map| {
        map.set_tile("Sky", Hex::ZERO, one)
    });
    let endless = fresh(Region::hexagon(Hex::ZERO, 1), SHAPE);
    refuses(&endless, "more than the limit", &|map| {
        map.set_tile("Tiles", Hex::new(9000, 9000), one)
    });
    refuses(&endless, "off the map", &|map| {
        map.set_tile("Tiles", Hex::new(i32::MAX, i32::MAX), one)
    });
}

#[test]
fn layers_that_cannot_be_so() {
    let map = everything();
    refuses(&map, "opacity would be 1.5", &|map| {
        map.change_layer("Sky", |own| own.own.opacity = 1.5)
    });
    refuses(&map, "`total` appearance cannot be changed", &|map| {
        map.change_layer("Sky", |own| own.total.opacity = 0.5)
    });
    refuses(&map, "is too large", &|map| {
        map.change_layer("Secret", |own| own.own.offset.x = 1e300)
    });
    refuses(&map, "into itself", &|map| {
        map.move_layer("Upper", LayerPlace::Above("Things".into())).map(drop)
    });
    refuses(&map, "layer `Sky`: it is not a group", &|map| {
        map.move_layer("Upper", LayerPlace::Inside("Sky".into())).map(drop)
    });
    refuses(&map, "no layer at place 6", &|map| map.remove_layer(LayerId(6)));
    refuses(&map, "its path would be ``", &|map| map.add_layer("a", NewLayer::Image("")).map(drop));
    let twins = load(xml(r#"nextlayerid="2147483647""#, r#"<group name="a"/><layer name="a"/>"#));
    refuses(&twins, "several layers are named `a`", &|map| map.remove_layer("a"));
    refuses(&twins, "no more ids for layers", &|map| map.add_layer("b", NewLayer::Group).map(drop));
}

#[test]
fn objects_that_cannot_be_so() {
    let (map, chest) = (everything(), ObjectId(9));
    refuses(&map, "no object 99", &|map| map.change_object(ObjectId(99), |_| {}));
    refuses(&map, "object 9: its template's shape would win", &|map| {
        map.change_object(chest, |own| {
            (own.shape, own.transform) = (ObjectShape::Rectangle, Transform::Identity);
        })
    });
    refuses(&map, "its template's shape would win", &|map| {
        map.change_object(chest, |own| {
            (own.shape, own.transform) = (ObjectShape::Ellipse, Transform::Identity)
        })
    });
    refuses(&map, "its template's size would win", &|map| {
        map.change_object(chest, |own| own.size.x = -3.0)
    });
    refuses(&map, "its template cannot be changed", &|map| {
        map.change_object(chest, |own| own.template = None)
    });
    refuses(&map, "its y would be NaN", &|map| {
        map.change_object(chest, |own| own.position.y = f64::NAN)
    });
    refuses(&map, "only for a tile", &|map| {
        map.change_object(ObjectId(1), |own| own.transform = Transform::Mirror)
    });
    for (tileset, id) in [(0, 6), (1, 4), (7, 0)] {
        let shape = ObjectShape::Tile(TileKey { tileset: TilesetId(tileset), id });
        refuses(&map, "the new object: the map has no id", &|map| {
            map.add_object("Things", |own| own.shape = shape.clone()).map(drop)
        });
    }
    refuses(&map, "not an object layer", &|map| map.add_object("Ground", |_| {}).map(drop));
    let with_template = |path: &'static str| {
        move |map: &mut TiledMap| {
            let layer = map
                .layer_tree()
                .iter()
                .position(|layer| ["Things", "Objects"].contains(&&*layer.name))
                .unwrap();
            map.add_instance(LayerId(layer), path, |_| {}).map(drop)
        }
    };
    refuses(&map, "`lost.tx` was not read: No such file", &with_template("lost.tx"));
    refuses(&map, "it is not a template", &with_template("../art/land.tsx"));
    refuses(&small(), "call `set_folder`", &with_template("a.tx"));
}

#[test]
fn tilesets_that_cannot_be_so() {
    let (map, things) = (everything(), TilesetId(1));
    let sheet = |picture, tile_size| {
        move |map: &mut TiledMap| {
            map.add_tileset(NewTileset::Sheet { name: "a", picture, tile_size, spacing: 0 })
                .map(drop)
        }
    };
    refuses(
        &map,
        "`../art/post.png` is 10 x 20 pixels",
        &sheet(("../art/post.png", [20, 10]), [5, 5]),
    );
    refuses(&map, "tile size would be 0 x 5", &sheet(("a.png", [9, 9]), [0, 5]));
    refuses(&map, "no more ids for tiles", &sheet(("a.png", [1 << 20; 2]), [1, 1]));
    refuses(&map, "`lost.tsx` was not read", &|map| {
        map.add_tileset(NewTileset::File("lost.tsx")).map(drop)
    });
    refuses(&small(), "call `set_folder`", &|map| {
        map.add_tileset(NewTileset::File("a.tsx")).map(drop)
    });
    refuses(&map, "`../art/land.tsx`: it lies in a file of its own", &|map| {
        map.change_tileset(TilesetId(0), |_| {})
    });
    refuses(&map, "in use by object 7", &|map| map.remove_tileset(things));
    refuses(&map, "whole pixels", &|map| map.change_tileset(things, |own| own.offset.y = 0.5));
    refuses(&map, "tile size cannot be changed", &|map| {
        map.change_tileset(things, |own| own.tile_size[0] = 3)
    });
    refuses(&map, "its id cannot be changed", &|map| {
        map.change_tileset(things, |own| own.tile_mut(5).id = 6)
    });
    for (frame, cause) in [
        (AnimationFrame::new(4, Duration::ZERO), "frame would be 4"),
        (AnimationFrame::new(5, Duration::from_micros(10)), "whole milliseconds"),
    ] {
        refuses(&map, cause, &|map| {
            map.change_tileset(things, |own| own.tile_mut(5).animation.push(frame))
        });
    }
    let mut map = map;
    let last = map.add_tileset(SHEET).unwrap();
    refuses(&map, "tile 6 of tileset `Things`", &|map| {
        map.change_tileset(things, |own| _ = own.tile_mut(6))
    });
    refuses(&map, "tile 100 of tileset `Sheet`", &|map| {
        map.change_tileset(last, |own| _ = own.tile_mut(100))
    });
}

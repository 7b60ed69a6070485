//! The input is a list of changes to a new Tiled map, with any text and any numbers. One that is refused leaves no trace. After the
//! others, the map is what it loads as from either format, and saves to the same bytes again.

#![no_main]

use std::sync::Arc;

use hexmap::Transform;
use hexmap::prelude::*;
use hexmap::tiled::{
    ChangeError, LayerId, LayerPlace, NewLayer, NewTileset, Object, ObjectId, ObjectShape,
    Properties, Syntax, TextShape, Tile, TileKey, TileShape, TilesetId, Value,
};
use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};

/// Enough for changes to meet, and few enough that each run is short.
const MOST_CHANGES: usize = 24;

struct Input<'a>(Unstructured<'a>);

impl<'a> Input<'a> {
    fn any<T: Arbitrary<'a> + Default>(&mut self) -> T {
        self.0.arbitrary().unwrap_or_default()
    }

    fn below(&mut self, end: usize) -> usize {
        usize::from(self.any::<u8>()) % end.max(1)
    }

    fn text(&mut self) -> String {
        let len = self.below(12).min(self.0.len());
        String::from_utf8_lossy(self.0.bytes(len).unwrap_or_default()).into()
    }

    fn number(&mut self) -> f64 {
        if self.below(4) == 0 { self.any() } else { f64::from(self.any::<i8>()) / 8.0 }
    }

    fn whole(&mut self) -> u32 {
        if self.below(8) == 0 { self.any() } else { self.any::<u8>().into() }
    }

    fn point(&mut self) -> Point {
        Point::new(self.number(), self.number())
    }

    fn color(&mut self) -> Color {
        Color::rgba(self.any(), self.any(), self.any(), self.any())
    }

    fn value(&mut self, depth: usize) -> Value {
        match self.below(if depth < 3 { 8 } else { 7 }) {
            0 => Value::String(self.text()),
            1 => Value::Int(self.any()),
            2 => Value::Float(self.number()),
            3 => Value::Bool(self.any()),
            4 => Value::Color(self.any::<bool>().then(|| self.color())),
            5 => Value::File(self.text()),
            6 => Value::Object(self.any::<bool>().then(|| ObjectId(self.whole()))),
            _ => Value::List((0..self.below(3)).map(|_| self.value(depth + 1)).collect()),
        }
    }

    fn edit(&mut self, properties: &mut Properties) {
        let name = self.text();
        match self.below(5) {
            0 => _ = properties.remove(&name),
            1 => {
                let mut members = Properties::default();
                self.edit(&mut members);
                properties.set_custom(&name, &self.text(), members);
            }
            _ => properties.set(&name, self.value(0)),
        }
    }

    fn shape(&mut self) -> ObjectShape {
        match self.below(8) {
            0 => ObjectShape::Rectangle,
            1 => ObjectShape::Ellipse,
            2 => ObjectShape::Capsule,
            3 => ObjectShape::Point,
            4 => ObjectShape::Polygon((0..self.below(4)).map(|_| self.point()).collect()),
            5 => ObjectShape::Polyline((0..self.below(4)).map(|_| self.point()).collect()),
            6 => ObjectShape::Tile(TileKey { tileset: TilesetId(self.below(3)), id: self.whole() }),
            _ => {
                let mut words = TextShape::default();
                (words.text, words.font_family, words.color) =
                    (self.text(), self.text(), self.color());
                ObjectShape::Text(Arc::new(words))
            }
        }
    }

    fn alter(&mut self, object: &mut Object) {
        for _ in 0..self.below(4) {
            match self.below(6) {
                0 => (object.name, object.class) = (self.text().into(), self.text().into()),
                1 => (object.position, object.size) = (self.point(), self.point()),
                2 => {
                    (object.rotation, object.opacity, object.visible) =
                        (self.number(), self.number(), self.any())
                }
                3 => object.shape = self.shape(),
                4 => object.transform = Transform::ALL[self.below(12)],
                _ => self.edit(&mut object.properties),
            }
        }
    }

    fn map(&mut self) -> Option<TiledMap> {
        let kind = [OffsetKind::OddQ, OffsetKind::EvenQ, OffsetKind::OddR, OffsetKind::EvenR]
            [self.below(4)];
        let region = match self.below(4) {
            0 => Region::hexagon(Hex::new(1, -2), 2),
            1 => Region::rectangle(kind, Offset::new(-3, 2), 4, 6).with_wrap(Wrap::Both).ok()?,
            _ => Region::rectangle(kind, Offset::new(0, 0), 5, 4),
        };
        TiledMap::new(
            region,
            TileShape {
                kind,
                size: [self.whole(), self.whole()],
                side_length: self.below(40) as u32,
            },
        )
        .ok()
    }

    fn change(&mut self, map: &mut TiledMap) -> Result<(), ChangeError> {
        let (layer, tileset) =
            (LayerId(self.below(map.layer_tree().len())), TilesetId(self.below(3)));
        let (name, path, object) = (self.text(), self.text(), ObjectId(self.below(6) as u32));
        match self.below(13) {
            0 => map
                .add_layer(
                    &name,
                    [NewLayer::Tiles, NewLayer::Objects, NewLayer::Group, NewLayer::Image(&path)]
                        [self.below(4)],
                )
                .map(drop),
            1 => {
                let other = LayerId(self.below(map.layer_tree().len())).into();
                map.move_layer(
                    layer,
                    [LayerPlace::Above, LayerPlace::Below, LayerPlace::Inside][self.below(3)](
                        other,
                    ),
                )
                .map(drop)
            }
            2 => map.remove_layer(layer),
            3 => map.change_layer(layer, |layer| {
                (layer.own.offset, layer.own.visible, layer.own.tint) =
                    (self.point(), self.any(), self.color());
                self.edit(&mut layer.properties);
            }),
            4 => {
                let tile = Tile::new(self.whole()).with_transform(Transform::ALL[self.below(12)]);
                let cell = Hex::new(self.below(24) as i32 - 8, self.below(24) as i32 - 8);
                map.set_tile(layer, cell, self.any::<bool>().then_some(tile)).map(drop)
            }
            5 => map.add_object(layer, |object| self.alter(object)).map(drop),
            6 => map.change_object(object, |object| self.alter(object)),
            7 => map.remove_objects(|own| own.id == Some(object)).map(drop),
            8 => {
                let (picture, tile_size) =
                    ((path.as_str(), [self.whole(), self.whole()]), [self.whole(), self.whole()]);
                map.add_tileset(NewTileset::Sheet {
                    name: &name,
                    picture,
                    tile_size,
                    spacing: self.below(3) as u32,
                })
                .map(drop)
            }
            9 => map
                .add_tileset(NewTileset::Collection {
                    name: &name,
                    pictures: &[(&path, [self.whole(), 4])],
                })
                .map(drop),
            10 => map.remove_tileset(tileset),
            11 => map.change_tileset(tileset, |tileset| {
                tileset.offset = self.point();
                let tile = tileset.tile_mut(self.whole());
                tile.class = name.as_str().into();
                self.edit(&mut tile.properties);
            }),
            _ => map.change_settings(|map| {
                (map.class, map.background) = (name, self.any::<bool>().then(|| self.color()));
                self.edit(&mut map.properties);
            }),
        }
    }
}

fn saved(map: &TiledMap, syntax: Syntax) -> Option<String> {
    let mut file = Vec::new();
    map.write(syntax, &mut file).ok().map(|()| String::from_utf8(file).unwrap())
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut input = Input(Unstructured::new(input));
    let Some(mut map) = input.map() else { return };
    for _ in 0..MOST_CHANGES {
        let before = map.clone();
        if !input.0.is_empty() && input.change(&mut map).is_err() {
            assert!(map == before && saved(&map, Syntax::Json) == saved(&before, Syntax::Json));
        }
    }
    for syntax in [Syntax::Xml, Syntax::Json] {
        // XML has no place for most control characters.
        let Some(file) = saved(&map, syntax) else {
            assert!(syntax == Syntax::Xml);
            continue;
        };
        let (again, _) = TiledMap::parse(&file).unwrap();
        assert!(again == map, "{file}\n{again:?}\n{map:?}");
        assert_eq!(saved(&again, syntax), Some(file));
    }
});

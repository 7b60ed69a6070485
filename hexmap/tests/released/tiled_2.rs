//! All that the second release reads from a Tiled map.

#![cfg(all(feature = "tiled", feature = "images"))]

use std::sync::Arc;
use std::time::Duration;

use hexmap::prelude::*;
use hexmap::render::{Blend, Quad, Sampling};
use hexmap::tiled::*;
use hexmap::{Canvas, Wrap};

use crate::Outcome;

const MAP: &str = r##"<map orientation="hexagonal" width="2" height="2" tilewidth="14" tileheight="12" hexsidelength="6" class="level" backgroundcolor="#010203">
 <properties>
  <property name="title" value="Yard"/><property name="wind" type="float" value="0.5"/>
  <property name="sky" type="color" value="#ff010203"/><property name="boss" type="object" value="4"/>
 </properties>
 <tileset firstgid="1" source="rocks.tsx"/>
 <layer id="1" name="Land" width="2" height="2" opacity="0.5"><data encoding="csv">1,2,0,0</data></layer>
 <objectgroup name="Things" parallaxx="0.5"><object id="4" name="Boss" class="foe" x="2" y="2" width="8" height="8"/></objectgroup>
</map>"##;

const TILESET: &str = r#"<tileset name="Rocks" tilewidth="14" tileheight="12"><image source="rocks.png"/>
 <tile id="0"><properties><property name="solid" type="bool" value="true"/><property name="cost" type="int" value="3"/></properties>
  <animation><frame tileid="0" duration="100"/><frame tileid="1" duration="100"/></animation></tile>
</tileset>"#;

struct Nothing;

impl Resolver for Nothing {
    fn read(&mut self, _path: &str) -> std::io::Result<Vec<u8>> {
        Err(std::io::ErrorKind::NotFound.into())
    }
}

fn map() -> Result<TiledMap, Box<dyn std::error::Error>> {
    let temporary = tempfile::tempdir()?;
    let (folder, mut sheet) =
        (temporary.path(), Canvas::new([28, 12], Aabb::new([0.0; 2], [28.0, 12.0]), YAxis::Down)?);
    sheet.clear(Color::WHITE);
    sheet.to_image().save_png(folder.join("rocks.png"))?;
    std::fs::write(folder.join("rocks.tsx"), TILESET)?;
    std::fs::write(folder.join("yard.tmx"), MAP)?;
    let (map, warnings) = TiledMap::load_within(folder.join("yard.tmx"), folder)?;
    assert_eq!(warnings, []);
    assert_eq!(TiledMap::parse_with(MAP, &mut FolderResolver::new(folder, folder)?)?.0, map);
    assert_eq!(TiledMap::parse_with(MAP, &mut Nothing)?.1.len(), 1);
    Ok(map)
}

#[test]
fn it_has_layers_objects_and_tilesets() -> Outcome {
    let map = map()?;
    assert_eq!(
        (map.class(), map.background(), map.bounds()),
        ("level", Some(Color::rgb(1, 2, 3)), map.art_bounds())
    );
    let value = |name| Properties::get(map.properties(), name).unwrap();
    assert_eq!((value("title").as_str(), value("wind").as_float()), (Some("Yard"), Some(0.5)));
    assert_eq!(
        (value("sky").as_color(), value("boss").as_object()),
        (map.background(), Some(ObjectId(4)))
    );
    assert!(
        map.properties()
            .iter()
            .all(|Property { name, value: own, custom_type, .. }| own == value(name)
                && custom_type.is_none())
    );

    let Layer { id, name, class, parent, own, total, blend, properties, content, .. } =
        &map.layer_tree()[0];
    assert_eq!(
        (*id, &**name, &**class, *parent, own, *blend),
        (Some(1), "Land", "", None, total, Blend::Normal)
    );
    assert!(matches!(content, LayerContent::Tiles(0)) && properties.iter().count() == 0);
    let Appearance { visible, opacity, tint, offset, parallax, .. } = *own;
    assert_eq!(
        (visible, opacity, tint, offset, parallax),
        (true, 0.5, Color::WHITE, Point::ZERO, Point::new(1.0, 1.0))
    );
    assert!(
        matches!(&map.layer_tree()[1].content, LayerContent::Objects(ObjectLayer { objects, color: None, .. }) if objects.len() == 1)
    );

    let boss @ Object {
        id,
        name,
        class,
        position,
        size,
        rotation,
        visible,
        opacity,
        shape,
        template,
        properties,
        ..
    } = map.objects().next().unwrap();
    assert_eq!(
        (map.object(id.unwrap()), &**name, &**class, *rotation, *visible, *opacity),
        (Some(boss), "Boss", "foe", 0.0, true, 1.0)
    );
    assert!(
        *shape == ObjectShape::Rectangle
            && template.is_none()
            && boss.property("solid") == properties.get("solid")
    );
    assert!(
        boss.bounds() == Aabb::new(*position, boss.to_map(*size)) && boss.contains(boss.center())
    );
    assert_eq!((map.cell_of(boss), map.cells_covered_by(boss)), (Some(Hex::ZERO), vec![Hex::ZERO]));

    assert!(matches!(map.tile_key(2), Some(TileKey { tileset: TilesetId(0), id: 1, .. })));
    let rocks @ Tileset {
        first_id,
        source,
        is_loaded,
        name,
        class,
        tile_size,
        sheet,
        offset,
        properties,
        ..
    } = &map.tilesets()[0];
    assert_eq!(
        (*first_id, source.as_deref(), *is_loaded, &**name, &**class),
        (Some(1), Some("rocks.tsx"), true, "Rocks", "")
    );
    assert_eq!((*tile_size, *offset, properties.iter().count()), ([14, 12], Point::ZERO, 0));
    assert!(matches!(
        sheet,
        Some(Sheet { picture: PictureId(0), margin: 0, spacing: 0, columns: 2, rows: 1, .. })
    ));
    let tile @ TileInfo { id, class, probability, properties, shapes, animation, .. } =
        &rocks.tiles()[0];
    assert!(
        rocks.tile(*id) == Some(tile)
            && map.tile_info(1) == Some(tile)
            && class.is_empty()
            && shapes.is_empty()
    );
    assert_eq!((*probability, properties.get("cost").and_then(Value::as_int)), (1.0, Some(3)));
    let AnimationFrame { tile, duration, .. } = animation[1];
    assert_eq!(rocks.frame_at(0, duration), tile);
    assert_eq!(rocks.picture_of(1), Some((PictureId(0), Aabb::new([14.0, 0.0], [28.0, 12.0]))));
    Ok(())
}

#[test]
fn it_is_played_on() -> Outcome {
    let (map, next) = (map()?.with_wrap(Wrap::Columns)?, Hex::new(1, 0));
    assert_eq!(map.tile_property(Hex::ZERO, "solid").and_then(Value::as_bool), Some(true));
    assert!(
        map.walls("solid")?.is_solid(Hex::ZERO)
            && !map.layers()[0].walls_if(|_, tile| tile.is_none()).is_solid(next)
    );
    let _: PropertyError = map.walls("cost").err().unwrap();
    assert_eq!(
        (map.step_costs("cost", 1)?(next, Hex::ZERO), map.int_map("cost", -1)?[next]),
        (Some(3), -1)
    );
    assert_eq!(map.property_map("cost", Value::to_string)[Hex::ZERO].as_deref(), Some("3"));
    assert_eq!(map.pick([35.0, 6.0]), Some(Hex::ZERO));
    assert!(map.corners(Hex::ZERO).contains(&Point::new(7.0, 0.0)));
    Ok(())
}

#[test]
fn it_is_drawn() -> Outcome {
    let map = map()?;
    let Picture { path, size, color_key, file, .. } = &map.pictures()[0];
    assert_eq!(
        (path.as_deref(), *size, *color_key, file.is_some()),
        (Some("rocks.png"), [28, 12], None, true)
    );
    assert_eq!(map.parallax_shift(&map.layer_tree()[1], [8.0, 8.0]), Point::new(4.0, 0.0));

    let (options, mut sprites) =
        (SpriteOptions::new().with_time(Duration::ZERO).with_camera([0.0, 0.0]), Vec::new());
    map.for_each_sprite(map.bounds(), options, |sprite| sprites.push(sprite));
    map.for_each_sprite_of(&map.layer_tree()[0], map.bounds(), options, |sprite| {
        assert!(sprites.contains(&sprite))
    });
    let Sprite { picture, quad, tile, cell, object, .. } = sprites[0];
    assert_eq!((tile, cell, object), (map.tile_key(1), Some(Hex::ZERO), None));
    let Quad { source, corners, tint, blend, repeats, .. } = quad;
    assert_eq!(
        (corners, tint.a, blend, repeats),
        (Quad::new(source, quad.bounds()).corners, 128, Blend::Normal, false)
    );
    assert_eq!((quad.to_world(source.min), quad.uvs(*size)[0]), (corners[0], [0.0; 2]));

    let (placed, point) =
        (WorldPlacement::new([1.0, 1.0], 2.0, YAxis::Up).unwrap(), Point::new(3.0, 4.0));
    assert_eq!(
        [
            placed.to_map(placed.to_world(point)),
            placed.vector_to_map(placed.vector_to_world(point))
        ],
        [point; 2]
    );
    assert_eq!(placed.box_to_map(placed.quad_to_world(quad).bounds()), quad.bounds());
    let (art, _warnings) = Art::decode(&map)?;
    for sampling in [Sampling::Nearest, Sampling::Smooth] {
        let mut canvas = Canvas::new([14, 12], placed.box_to_world(source), YAxis::Up)?;
        canvas.draw_quad(art.image(picture).unwrap(), &placed.quad_to_world(quad), sampling);
        assert_eq!(canvas.to_image().pixel([7, 6]).map(|color| color.a), Some(128));
    }
    Ok(())
}

/// The kinds that the map above does not have.
fn _other_kinds(value: Value, shape: ObjectShape, content: LayerContent) {
    use Blend::*;
    let _ = [
        Add, Multiply, Screen, Overlay, Darken, Lighten, ColorDodge, ColorBurn, HardLight,
        SoftLight, Difference, Exclusion,
    ];
    let _ =
        [TextAlignment::Start, TextAlignment::Center, TextAlignment::End, TextAlignment::Justify];
    let _ = [
        Value::String(String::new()),
        Value::File(String::new()),
        Value::Int(0_i64),
        Value::Float(0_f64),
        Value::Bool(true),
    ];
    let _ = [
        Value::Color(Some(Color::BLACK)),
        Value::Object(Some(ObjectId(1))),
        Value::List(vec![value.clone()]),
    ];
    if let Value::Class(members) = value {
        let _: (&Members, Option<&Value>) = (&members, members.get("name"));
    }
    match shape {
        ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => {
            drop::<Arc<[Point]>>(points)
        }
        ObjectShape::Text(shape) => {
            let TextShape {
                text,
                font_family,
                pixel_size,
                color,
                wrap,
                bold,
                italic,
                underline,
                strikeout,
                kerning,
                alignment,
                ..
            } = &*shape;
            let _: ([&String; 2], &u32, &Color, &[TextAlignment; 2]) =
                ([text, font_family], pixel_size, color, alignment);
            let _: [&bool; 6] = [wrap, bold, italic, underline, strikeout, kerning];
        }
        other => {
            _ = matches!(
                other,
                ObjectShape::Ellipse
                    | ObjectShape::Capsule
                    | ObjectShape::Point
                    | ObjectShape::Tile(TileKey { .. })
            )
        }
    }
    let _ = matches!(
        content,
        LayerContent::Group
            | LayerContent::Image(ImageLayer {
                picture: Some(PictureId(_)),
                repeats: [true, false],
                ..
            })
    );
}

//! Sprites. `.ci/tiled` compares whole pictures with Tiled's own.

use std::time::Duration;

use hexmap::Canvas;
use hexmap::prelude::*;
use hexmap::render::Sampling;
use hexmap::tiled::{Art, ObjectId, Sprite, SpriteOptions, WorldPlacement};
use proptest::prelude::*;

use crate::fixtures::check;
use crate::maps::{csv_layer, everything, load, xml};

const ALL: Aabb = Aabb { min: Point::new(-1e4, -1e4), max: Point::new(1e4, 1e4) };

fn sprites(map: &TiledMap, view: Aabb, options: SpriteOptions) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    map.for_each_sprite(view, options, |sprite| sprites.push(sprite));
    sprites
}

#[test]
fn culling_drops_exactly_what_is_out_of_view() {
    let tilesets = (1..90u32, 1..90u32, -80..80i32, -80..80i32, any::<bool>());
    let views = [-150.0..450.0, -150.0..450.0, 0.1..60.0, 0.1..60.0];
    check(
        300,
        (tilesets, 0..4usize, views),
        |((width, height, dx, dy, fits), stagger, [x, y, across, down])| {
            let (axis, index) = (["x", "y"][stagger % 2], ["odd", "even"][stagger / 2]);
            let tileset = format!(
                r#"<tileset firstgid="1" tilewidth="{width}" tileheight="{height}" tilerendersize="{}"><tileoffset x="{dx}" y="{dy}"/><image source="a" width="90" height="90"/></tileset>"#,
                if fits { "grid" } else { "tile" }
            );
            let layer = csv_layer(&Vec::from_iter((0..900).map(|at| (at % 16) << 28 | 1)))
                .replace("<layer", "<layer offsetx='9'");
            let map = load(
                xml(&format!("staggeraxis='{axis}' staggerindex='{index}'"), &(tileset + &layer))
                    .replace(r#""3" height="2""#, r#""30" height="30""#),
            );
            let view = Aabb::new([x, y], [x + across, y + down]);
            let mut expected = sprites(&map, ALL, SpriteOptions::new());
            assert!(
                expected.len() == 900
                    && expected.is_sorted_by_key(|sprite| {
                        let center = map.layout().hex_to_world(sprite.cell.unwrap());
                        (center.y.round() as i32, center.x.round() as i32)
                    })
            );
            expected.retain(|sprite| {
                sprite
                    .quad
                    .bounds()
                    .intersection(view)
                    .size()
                    .to_array()
                    .iter()
                    .all(|&side| side > 0.0)
            });
            assert_eq!(sprites(&map, view, SpriteOptions::new()), expected);
        },
    );
}

#[test]
fn drawing_allocates_nothing() {
    let (map, mut count) = (everything(), 0);
    assert_eq!(
        allocation_counter::measure(
            || map.for_each_sprite(ALL, SpriteOptions::new(), |_| count += 1)
        )
        .count_total,
        0
    );
    assert_eq!(count, 1 + 6 + 4);
}

#[test]
fn time_picks_the_frame_and_the_camera_moves_parallax() {
    let map = everything();
    let (still, moved) = (
        sprites(&map, ALL, SpriteOptions::new()),
        sprites(
            &map,
            ALL,
            SpriteOptions::new().with_time(Duration::from_millis(120)).with_camera([30.0, 21.0]),
        ),
    );
    assert_eq!(
        (still[1].quad.source.min, moved[1].quad.source.min),
        (Point::new(1.0, 1.0), Point::new(16.0, 14.0))
    );
    assert_eq!(moved[1].quad.corners, still[1].quad.corners);
    assert_eq!(moved[0].quad.source.min - still[0].quad.source.min, Point::new(-10.0, 0.0));
    assert_eq!(moved[7].quad.corners[0] - still[7].quad.corners[0], Point::new(0.0, -5.0));
}

#[test]
fn tile_objects_come_from_the_top_down_with_their_layers_tint() {
    let objects = &sprites(&everything(), ALL, SpriteOptions::new())[7..];
    assert!(objects.iter().map(|sprite| sprite.object.unwrap()).eq([10, 8, 7, 9].map(ObjectId)));
    assert_eq!(objects[0].quad.tint, Color::rgba(128, 128, 0, 64));
    // The post is centered on its position and flipped, so its collision shapes are too.
    assert_eq!(objects[2].quad.to_world([0.0, 0.0]), Point::new(24.0, 9.0));
}

#[test]
fn a_tile_that_fits_the_grid_may_keep_its_shape() {
    let bounds = |mode: &str| {
        let tileset = format!(
            r#"<tileset firstgid="1" tilerendersize="grid" fillmode="{mode}"><tileoffset x="4"/>
            <tile id="0" x="8" width="30" height="52"><image source="a" width="99" height="99"/></tile></tileset>"#
        );
        sprites(
            &load(xml("", &(tileset + &csv_layer(&[1, 0, 0, 0, 0, 0])))),
            ALL,
            SpriteOptions::new(),
        )[0]
        .quad
        .bounds()
    };
    assert_eq!(bounds("stretch"), Aabb::new([2.0, -1.0], [17.0, 12.0]));
    assert_eq!(bounds("preserve-aspect-fit"), Aabb::new([4.75, -1.0], [12.25, 12.0]));
}

#[test]
fn a_placed_map_gives_the_same_picture_where_y_is_up() {
    let map = TiledMap::load_within(
        crate::fixtures::path("island/island.tmx"),
        crate::fixtures::path(""),
    )
    .unwrap()
    .0;
    let art = Art::decode(&map).unwrap().0;
    let [down, up] = [YAxis::Down, YAxis::Up].map(|y_axis| {
        let (placed, view) = (
            WorldPlacement::new([3.0, 9.0], 0.25, y_axis).unwrap(),
            Aabb::new([200.0; 2], [328.0; 2]),
        );
        let mut canvas = Canvas::sampled([128; 2], placed.box_to_world(view), y_axis, 1).unwrap();
        map.for_each_sprite(view, SpriteOptions::new(), |sprite| {
            canvas.draw_quad(
                art.image(sprite.picture).unwrap(),
                &placed.quad_to_world(sprite.quad),
                Sampling::Smooth,
            );
        });
        canvas.to_image()
    });
    assert!(down == up && down.rgba().chunks(4).all(|pixel| pixel[3] == 255));
}

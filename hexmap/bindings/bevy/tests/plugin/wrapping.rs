//! A Tiled map whose property `wrap` joins its sides.

use std::collections::BTreeSet;

use bevy::prelude::*;
use hexarchy_bevy::{MapView, OnCell, Relief};
use hexmap::{Hex, Navigator, Offset, OffsetKind};

use crate::game::{Game, logged, positions, triangles, with_island};

/// Eight columns of art, or the same so many times over. The sixth of each is solid.
fn strip(times: usize, wrap: &str) -> String {
    let tiles = (0..32 * times).map(|at| {
        if at % 8 == 5 { "101".into() } else { (5 + (at % 8 + at / (8 * times)) % 4).to_string() }
    });
    format!(
        r#"<map orientation="hexagonal" width="{width}" height="4" tilewidth="56" tileheight="64" hexsidelength="32" staggeraxis="y">
             <properties><property name="wrap" value="{wrap}"/></properties>
             <tileset firstgid="1" source="island/tiles.tsx"/>
             <tileset firstgid="101"><tile id="0"><properties>
               <property name="solid" type="bool" value="true"/><property name="height" type="float" value="2"/>
             </properties></tile></tileset>
             <layer name="Land" width="{width}" height="4"><data encoding="csv">{}</data></layer>
           </map>"#,
        Vec::from_iter(tiles).join(","),
        width = 8 * times,
    )
}

fn game() -> Game {
    with_island(&[
        ("globe.tmx", strip(1, " Columns").as_bytes()),
        ("long.tmx", strip(12, "none").as_bytes()),
    ])
}

fn cell(column: i32) -> Hex {
    Offset::new(column, 2).to_hex(OffsetKind::OddR)
}

#[test]
fn its_pages_are_those_of_a_map_with_its_copies() {
    let mut game = game();
    game.camera_2d(Vec2::new(2500.0, -100.0), Vec2::splat(800.0));
    game.camera_3d(Vec3::new(80.0, 0.0, 3.0));
    let kinds: [(fn(_) -> _, _); 2] =
        [(MapView::in_2d, 2100.0..2900.0), (|map| MapView::in_3d(map, Relief::new()), 50.0..110.0)];
    for (kind, seen) in kinds {
        let [globe, long] = ["globe.tmx", "long.tmx"].map(|name| {
            let map = game.load(name);
            let view = game.spawn(kind(map));
            game.app.update();
            let all = game.parts(view).into_iter().flat_map(|(at, mesh, _)| {
                triangles(mesh).into_iter().map(move |triangle| {
                    triangle.map(|corner| at + Vec3::from(positions(mesh)[corner]))
                })
            });
            BTreeSet::from_iter(
                all.filter(|corners| seen.contains(&corners[0].x))
                    .map(|corners| corners.map(|corner| corner.to_array().map(f32::to_bits))),
            )
        });
        assert!(globe.len() > 80 && globe == long);
    }
}

#[test]
fn paths_picks_and_collision_cross_the_seam() {
    let mut game = game();
    let handle = game.load("globe.tmx");
    for (view, up) in [
        (MapView::in_2d(handle.clone()), Dir3::Z),
        (MapView::in_3d(handle, Relief::new()), Dir3::Y),
    ] {
        let view = game.spawn(view);
        let map = game.shown(view);
        assert_eq!(Navigator::new().find_path(&map, cell(4), cell(6)).unwrap().steps(), 6);

        let (wall, copy) = (map.hex_to_world(cell(5)), map.hex_to_world(cell(-3)));
        assert_eq!(map.world_to_hex(copy), Some(cell(5)));
        assert!(map.wrap_point(copy).unwrap().distance(wall) < 1e-4);
        assert!(map.nearest_copy(wall, map.hex_to_world(cell(0))).distance(copy) < 1e-4);
        let pick = map.pick(&GlobalTransform::IDENTITY, Ray3d::new(copy + up * 9.0, -up)).unwrap();
        assert!(pick.cell == cell(5) && pick.point.distance(copy) < 1e-4);

        let [from, to] = [0, -4]
            .map(|column| map.hex_to_world(cell(column)))
            .map(|point| if up == Dir3::Y { point.xz() } else { point.xy() });
        assert!((map.collider().line_test_hit(from, to).unwrap().t - 2.5 / 4.0).abs() < 1e-4);
    }
}

#[test]
fn a_piece_stands_on_the_copy_near_the_camera() {
    let mut game = game();
    let map = game.load("globe.tmx");
    let view = game.spawn((MapView::in_2d(map), Transform::from_xyz(1000.0, 0.0, 0.0)));
    let piece = game.spawn((OnCell::new(cell(7)), ChildOf(view)));
    let camera = game.camera_2d(Vec2::ZERO, Vec2::splat(100.0));
    for (near, expected) in [(0, -1), (6, 7), (17, 15)] {
        game.insert(
            camera,
            Transform::from_translation(
                game.shown(view).hex_to_world(cell(near)) + Vec3::X * 1000.0,
            ),
        );
        game.app.update();
        let place = game.app.world().get::<Transform>(piece).unwrap().translation;
        assert_eq!(place, game.shown(view).hex_to_world(cell(expected)));
    }
}

#[test]
fn a_wrap_that_cannot_be_is_an_error() {
    let odd = strip(1, "rows").replacen(r#"height="4""#, r#"height="5""#, 1);
    let mut game = with_island(&[
        ("sideways.tmx", strip(1, "sideways").as_bytes()),
        ("odd.tmx", odd.as_bytes()),
    ]);
    for (name, cause) in [("sideways.tmx", r#"`wrap` is "sideways""#), ("odd.tmx", "cannot wrap")] {
        let map = game.load(name);
        game.run_until(|_| logged(name).contains(cause));
        assert!(game.get(&map).is_none());
    }
}

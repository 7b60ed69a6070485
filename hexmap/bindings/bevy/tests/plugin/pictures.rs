//! The pages of a Tiled map, drawn here point by point, against the library's own picture.

use std::time::Duration;

use bevy::mesh::VertexAttributeValues;
use bevy::prelude::*;
use hexarchy_bevy::MapView;
use hexmap::render::{Canvas, Sampling};
use hexmap::tiled::{Art, SpriteOptions};
use hexmap::{Aabb, YAxis};

use crate::game::{Dice, Game, positions, triangles, with_island};

/// Tall, flipped and animated tiles across several pages, with a layer that has parallax and an offset.
fn big_map(first_tile: u32) -> String {
    let mut dice = Dice(5);
    let mut tiles = |kinds: &[u32]| {
        Vec::from_iter(
            (0..900).map(|_| (kinds[dice.below(kinds.len() as u32) as usize]).to_string()),
        )
        .join(",")
    };
    format!(
        r#"<map orientation="hexagonal" width="30" height="30" tilewidth="56" tileheight="64" hexsidelength="32" staggeraxis="y">
             <tileset firstgid="1" source="island/tiles.tsx"/>
             <layer name="Low" width="30" height="30"><data encoding="csv">{first_tile}{}</data></layer>
             <layer name="High" width="30" height="30" offsetx="7" parallaxx="0.5"><data encoding="csv">{}</data></layer>
           </map>"#,
        &tiles(&[1, 2, 5, 6])[1..],
        tiles(&[0, 0, 7, 9, 12, 9 | 1 << 31, 12 | 1 << 30]),
    )
}

/// The color that the parts give a point. Each texture is drawn over those before it.
fn color_at(
    parts: &[(Vec3, &Mesh, Option<&Image>)],
    corners: &[Vec<[usize; 3]>],
    point: Vec2,
) -> Vec3 {
    let mut color = Vec3::ZERO;
    for ((at, mesh, texture), triangles) in parts.iter().zip(corners) {
        let Some(VertexAttributeValues::Float32x2(uvs)) = mesh.attribute(Mesh::ATTRIBUTE_UV_0)
        else {
            panic!()
        };
        let (positions, point, texture) = (positions(mesh), point - at.xy(), texture.unwrap());
        for triangle in triangles {
            let (x, y) = (
                triangle.map(|at| positions[at][0] - point.x),
                triangle.map(|at| positions[at][1] - point.y),
            );
            let weights = [(1, 2), (2, 0), (0, 1)].map(|(a, b)| x[a] * y[b] - x[b] * y[a]);
            if weights.iter().all(|&weight| weight > 0.0)
                || weights.iter().all(|&weight| weight < 0.0)
            {
                let uv = (0..3).map(|at| Vec2::from(uvs[triangle[at]]) * weights[at]).sum::<Vec2>()
                    / weights.iter().sum::<f32>();
                let pixel = (uv * texture.size_f32()).as_uvec2();
                let over = texture.get_color_at(pixel.x, pixel.y).unwrap().to_srgba();
                color = color.lerp(over.to_vec3(), over.alpha);
            }
        }
    }
    color
}

#[test]
fn pages_show_what_the_library_draws_as_time_and_the_camera_move() {
    let (mut game, mut dice) = (with_island(&[("big.tmx", big_map(1).as_bytes())]), Dice(2));
    let handle = game.load("big.tmx");
    let (view, camera) = (
        game.spawn(MapView::in_2d(handle.clone())),
        game.camera_2d(Vec2::ZERO, Vec2::splat(200.0)),
    );
    let map = game.get(&handle).unwrap().tiled().unwrap().clone();
    let art = Art::decode(&map).unwrap().0;
    for (center, step) in [([1000.0, 1030.0], 0), ([1060.0, 1000.0], 450), ([1060.0, 1000.0], 400)]
    {
        game.insert(camera, Transform::from_xyz(center[0] as f32, -center[1] as f32, 0.0));
        game.app.world_mut().resource_mut::<Time<Virtual>>().set_max_delta(Duration::MAX);
        game.app
            .insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                step,
            )))
            .update();

        let (seen, time) =
            (Aabb::from_center(center, [200.0; 2]), game.app.world().resource::<Time>().elapsed());
        let mut canvas = Canvas::sampled([200, 200], seen, YAxis::Down, 1).unwrap();
        map.for_each_sprite(
            seen,
            SpriteOptions::new().with_time(time).with_camera(center),
            |sprite| {
                canvas.draw_quad(
                    art.image(sprite.picture).unwrap(),
                    &sprite.quad,
                    Sampling::Nearest,
                );
            },
        );
        let (picture, parts) = (canvas.to_image(), game.parts(view));
        let corners = Vec::from_iter(parts.iter().map(|part| triangles(part.1)));
        for _ in 0..600 {
            let pixel = [dice.below(200), dice.below(200)];
            // Off the pixel's center, which may lie on a diagonal.
            let point = Vec2::new(
                seen.min.x as f32 + pixel[0] as f32 + 0.43,
                -(seen.min.y as f32 + pixel[1] as f32 + 0.52),
            );
            let wanted = picture.pixel(pixel).unwrap();
            let wanted = Vec3::new(wanted.r.into(), wanted.g.into(), wanted.b.into())
                * f32::from(wanted.a)
                / 255.0;
            assert!(
                (color_at(&parts, &corners, point) * 255.0).abs_diff_eq(wanted, 3.0),
                "{point} at {time:?}"
            );
        }
    }
}

#[test]
fn a_reloaded_map_builds_only_the_pages_that_differ() {
    let mut game = with_island(&[("edited.tmx", big_map(1).as_bytes())]);
    let map = game.load("edited.tmx");
    let view = game.spawn(MapView::in_2d(map.clone()));
    assert!(
        game.built_by(view, |game| _ =
            game.camera_2d(Vec2::new(1000.0, -1000.0), Vec2::splat(1990.0)))
            >= 8
    );
    let first = |game: &Game| {
        game.get(&map).unwrap().tiled().unwrap().layers()[0].tiles().next().unwrap().1.id
    };
    let reload = |game: &mut Game| {
        game.write("edited.tmx", big_map(6));
        game.run_until(|game| first(game) == 6);
    };
    assert_eq!(game.built_by(view, reload), 1);
    assert!(game.parts(view).iter().all(|part| part.2.is_some()));
}

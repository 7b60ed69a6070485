//! Bevy's own renderer and default camera, against the library's picture. It needs Vulkan, which may be in software.

use std::fs;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::gpu_readback::{Readback, ReadbackComplete};
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages};
use bevy::window::ExitCondition;
use hexarchy_bevy::{HexarchyPlugin, MapView};
use hexmap::render::{Canvas, Sampling};
use hexmap::tiled::{Art, SpriteOptions};
use hexmap::{Aabb, TiledMap, YAxis};

const SIDE: u32 = 128;

/// Bricks of 16 × 16 pixels. The sheet has black, magenta, white, magenta, red, magenta, and a blue that is a third opaque.
const MAP: &str = r##"<map orientation="hexagonal" width="4" height="3" tilewidth="16" tileheight="16" hexsidelength="16" staggeraxis="y">
  <tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="7" columns="7"><image source="sheet.png" width="112" height="16"/></tileset>
  <layer name="Ground" width="4" height="3"><data encoding="csv">1,3,5,0, 1,3,5,0, 1,3,5,0</data></layer>
  <layer name="Half" width="4" height="3" opacity="0.5"><data encoding="csv">3,1,3,5, 5,5,1,3, 0,0,0,0</data></layer>
  <layer name="Tinted" width="4" height="3" tintcolor="#8080c0"><data encoding="csv">0,0,0,0, 0,7,0,0, 7,7,7,7</data></layer>
</map>"##;

fn sheet() -> Image {
    let magenta = [255, 0, 255, 255];
    let colors = [
        [0, 0, 0, 255],
        magenta,
        [255; 4],
        magenta,
        [200, 30, 30, 255],
        magenta,
        [40, 90, 250, 85],
    ];
    let rgba = (0..112 * 16).flat_map(|pixel| colors[pixel % 112 / 16]);
    let size = Extent3d { width: 112, height: 16, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, rgba.collect(), TextureFormat::Rgba8UnormSrgb, default())
}

/// Runs the app until its picture passes a test, and gives the last one.
fn picture(app: &mut App, latest: &Mutex<Vec<u8>>, passes: impl Fn(&[u8]) -> bool) -> Vec<u8> {
    let start = Instant::now();
    while !passes(&latest.lock().unwrap()) && start.elapsed() < Duration::from_secs(90) {
        app.update();
    }
    latest.lock().unwrap().clone()
}

#[test]
#[ignore = "it needs Vulkan"]
fn the_default_camera_shows_what_tiled_draws() {
    let folder = tempfile::TempDir::new().unwrap();
    fs::write(folder.path().join("map.tmx"), MAP).unwrap();
    sheet().try_into_dynamic().unwrap().save(folder.path().join("sheet.png")).unwrap();
    let map = TiledMap::load(folder.path().join("map.tmx")).unwrap().0;
    let (art, seen) = (Art::decode(&map).unwrap().0, Aabb::new([0.0; 2], [f64::from(SIDE); 2]));
    let mut canvas = Canvas::sampled([SIDE; 2], seen, YAxis::Down, 1).unwrap();
    canvas.clear(hexmap::Color::rgba(43, 44, 47, 255));
    map.for_each_sprite(seen, SpriteOptions::new(), |sprite| {
        canvas.draw_quad(art.image(sprite.picture).unwrap(), &sprite.quad, Sampling::Nearest);
    });
    let wanted = canvas.to_image();
    assert_eq!(wanted.pixel([8, 8]).unwrap().g.abs_diff(128) / 2, 0);

    let mut app = App::new();
    let plugins = DefaultPlugins
        .set(AssetPlugin { file_path: folder.path().to_str().unwrap().into(), ..default() })
        .set(WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        })
        .disable::<bevy::winit::WinitPlugin>();
    app.add_plugins((plugins, HexarchyPlugin::default()));
    app.finish();
    app.cleanup();
    let world = app.world_mut();
    let mut screen = Image::new_target_texture(SIDE, SIDE, TextureFormat::Rgba8UnormSrgb, None);
    screen.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    let screen = world.resource_mut::<Assets<Image>>().add(screen);
    let middle = Transform::from_xyz(SIDE as f32 / 2.0, SIDE as f32 / -2.0, 0.0);
    let camera = world.spawn((Camera2d, RenderTarget::from(screen.clone()), middle)).id();
    let view = MapView::in_2d(world.resource::<AssetServer>().load("map.tmx"));
    world.spawn(view);
    let latest = Arc::new(Mutex::new(Vec::new()));
    let written = latest.clone();
    world.spawn(Readback::texture(screen)).observe(move |read: On<ReadbackComplete>| {
        written.lock().unwrap().clone_from(&read.data);
    });

    let worst = |rgba: &[u8]| rgba.iter().zip(wanted.rgba()).map(|(a, b)| a.abs_diff(*b)).max();
    let aligned = picture(&mut app, &latest, |rgba| worst(rgba).is_some_and(|worst| worst <= 2));
    assert!(worst(&aligned).unwrap() <= 2, "a channel is off by {:?}", worst(&aligned));

    // Between pixels, the edges of the ground's tiles must not show their magenta neighbors on the sheet.
    app.world_mut().get_mut::<Transform>(camera).unwrap().translation.x += 0.3;
    let shifted = picture(&mut app, &latest, |rgba| rgba != aligned);
    assert_ne!(shifted, aligned);
    let is_magenta = |pixel: &[u8]| pixel[0].min(pixel[2]).saturating_sub(pixel[1]) > 60;
    assert!(!shifted.chunks(4).any(is_magenta));
}

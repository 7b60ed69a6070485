//! The GPU backend against the software one, and the game without a window.

use hexmap::prelude::*;
use hexmap::{Batcher, Canvas, Vertex, Viewport, YAxis};

use crate::game::{Controls, Game};
use crate::gpu::{Gpu, texture};
use crate::pipelines::Effect;

const MAPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../maps");
const SIDE: u32 = 512;

/// Draws offscreen, and reads the pixels back.
fn on_gpu(draw: impl FnOnce(&mut Gpu)) -> Vec<u8> {
    let adapter =
        pollster::block_on(wgpu::Instance::default().request_adapter(&Default::default()))
            .expect("a GPU, or a software Vulkan driver");
    let format = wgpu::TextureFormat::Rgba8Unorm;
    let mut gpu = Gpu::new(&adapter, format, [SIDE; 2]).unwrap();
    let output = texture(
        &gpu.device,
        [SIDE; 2],
        format,
        1,
        wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
    );
    draw(&mut gpu);
    gpu.finish(&output);

    let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
    let buffer = &gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: (4 * SIDE * SIDE).into(),
        usage,
        mapped_at_creation: false,
    });
    let (mut encoder, layout) = (
        gpu.device.create_command_encoder(&Default::default()),
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * SIDE), ..Default::default() },
    );
    encoder.copy_texture_to_buffer(
        output.texture().as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer, layout },
        output.texture().size(),
    );
    gpu.queue.submit([encoder.finish()]);
    buffer.map_async(wgpu::MapMode::Read, .., |result| result.unwrap());
    gpu.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    buffer.get_mapped_range(..).unwrap().to_vec()
}

#[test]
fn wgpu_and_tiny_skia_agree_apart_from_edge_pixels() {
    let (zone, view) = (
        Zone::load(format!("{MAPS}/outpost.zone")).unwrap().0,
        Aabb::from_center([-150.0, 0.0], [800.0; 2]),
    );
    let (passes, mirror, glare) = (
        [Pass::PICTURE, &[Pass::Stencil]].concat(),
        Color::rgba(255, 200, 0, 60),
        Color::rgb(0, 0, 70),
    );
    let everything = [
        view.min,
        Point::new(view.max.x, view.min.y),
        view.max,
        Point::new(view.min.x, view.max.y),
    ];
    let drawn = on_gpu(|gpu| {
        let (mut buffers, viewport) = (
            Batcher::new([Vertex::ZERO; 999], [0; 1999]).unwrap(),
            Viewport::new(view, YAxis::Up, gpu.size()),
        );
        let Ok(()) =
            buffers.frame(gpu.using(Effect::Paint, viewport), view).draw_all(zone.map(), &passes);
        let Ok(()) = buffers
            .frame(gpu.using(Effect::Reflection, viewport), view)
            .polygons([(everything, mirror)]);
        let Ok(()) =
            buffers.frame(gpu.using(Effect::Light, viewport), view).polygons([(everything, glare)]);
    });

    let mut canvas = Canvas::sampled([SIDE; 2], view, YAxis::Up, 4).unwrap();
    canvas.clear(Color::rgb(5, 5, 14));
    canvas.draw(|frame| frame.draw_all(zone.map(), &passes));
    canvas.tint_stencil(|value| value == 2, mirror);
    let image = canvas.to_image();
    let expected = |x: u32, y: u32| {
        let mut color = image.pixel([x, y]).unwrap();
        color.b = color.b.saturating_add(if canvas.stencil_at([x, y]) >= 1 { glare.b } else { 0 });
        color.to_array()
    };
    let apart = |a: &[u8], b: [u8; 4]| a.iter().zip(b).map(|(a, b)| a.abs_diff(b)).max().unwrap();
    let mut compared = 0;
    for (x, y) in (1..SIDE - 1).flat_map(|x| (1..SIDE - 1).map(move |y| (x, y))) {
        if [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
            .iter()
            .all(|&(a, b)| apart(&expected(a, b), expected(x, y)) <= 8)
        {
            let pixel = &drawn[(y * SIDE + x) as usize * 4..][..4];
            assert!(
                apart(pixel, expected(x, y)) <= 8,
                "pixel {x}, {y} is {pixel:?}, not {:?}",
                expected(x, y)
            );
            compared += 1;
        }
    }
    assert!(compared > 200_000, "only {compared} pixels lie off the edges");
}

#[test]
fn bloom_spreads_light_beyond_its_source() {
    let drawn = on_gpu(|gpu| {
        let Ok(()) = crate::picture::glow(
            gpu.using(Effect::BloomSource, Viewport::SCREEN),
            Point::new(256.0, 256.0),
            16.0,
            Color::WHITE,
        );
        gpu.add_bloom();
    });
    let red = |x: usize, y: usize| drawn[(y * SIDE as usize + x) * 4];
    assert!(
        red(256, 256) > red(276, 256)
            && red(276, 256) > 7
            && red(256, 276) > 7
            && red(330, 256) == 5
    );
}

#[test]
fn the_portal_leads_from_the_square_zone_to_a_chase_in_the_hex_zone() {
    let mut game = Game::start(format!("{MAPS}/outpost-square.zone").into()).unwrap();
    let portal = game.level.map().cell_to_world([8, 8]);
    let has_arrived = (0..200).any(|_| {
        game.step(Controls { thrust: portal - game.ship, ..Controls::default() }, 0.016).unwrap();
        game.level.map().grid_type() == GridType::Hex
    });
    let mut gaps = Vec::new();
    for _ in 0..500 {
        game.step(
            Controls { aim: game.ship + Point::new(1.0, 0.3), fire: true, ..Controls::default() },
            0.016,
        )
        .unwrap();
        gaps.push((game.chaser[0] - game.ship).length());
    }
    assert!(
        has_arrived
            && gaps[0] > 500.0
            && gaps[499] < 250.0
            && game.level.fog.unwrap().revealed().count() > 50,
        "{gaps:?}"
    );
}

#[test]
fn a_surface_gets_the_remedy_that_wgpu_asks_for() {
    use wgpu::CurrentSurfaceTexture::{Lost, Occluded, Outdated, Timeout};

    use crate::screen::Remedy;
    assert_eq!(
        [Timeout, Occluded, Outdated, Lost].map(|failure| Remedy::of(&failure)),
        [Remedy::None, Remedy::None, Remedy::Configure, Remedy::Recreate]
    );
}

#[test]
fn the_ship_shoots_its_way_far_through_an_endless_world() {
    let mut game = Game::endless(format!("{MAPS}/hexarchy.zone").into()).unwrap();
    let west = Point::new(-1.0, 0.0);
    for step in 0..6000 {
        let aim = game.ship + west + Point::new(0.0, f64::from(step % 7 - 3) * 0.3);
        game.step(Controls { thrust: west, aim, fire: true }, 0.05).unwrap();
        let world = game.endless.as_ref().unwrap();
        assert!(world.map.pages().len() <= 25 && !world.walls().point_is_solid(game.ship));
    }
    assert!(game.ship.x < -100_000.0, "{:?}", game.ship);

    let mut buffers = Batcher::new(vec![Vertex::ZERO; 8192], vec![0; 16_384]).unwrap();
    let drawn = on_gpu(|gpu| {
        let Ok(()) = crate::picture::world(gpu, &mut buffers, &game, None);
        let Ok(()) = crate::picture::minimap(gpu, &mut buffers, &game);
    });
    assert!(drawn.chunks(4).filter(|pixel| pixel[2] > 150).count() > 500);
}

#[test]
fn the_ship_sails_an_overworld_and_its_lamp_does_not_shine_through_land() {
    let mut game = Game::overworld(1).unwrap();
    for step in 0..400 {
        let thrust = Point::from(f64::from(step / 50).sin_cos());
        game.step(Controls { thrust, ..Controls::default() }, 0.02).unwrap();
        assert!(!game.level.map().point_is_solid(game.ship));
    }
    let mut game = Game::overworld(1).unwrap();
    // A cell of the sea with a ring of land around it, and one as far off without.
    let map = game.level.map().as_hex().unwrap();
    let is_open_sea = |cell: &Hex| cell.range(6).all(|near| !map.is_solid(near));
    let middle = map.center().spiral(40).find(is_open_sea).unwrap();
    let [shaded, lit] = [3, -3].map(|q| map.hex_to_world(middle + Hex::new(q, 0)));
    game.ship = map.hex_to_world(middle);
    let rock = CellTypeId::try_from(0).unwrap();
    game.level
        .editor
        .paint(hexmap::Brush::Range((middle + Hex::new(2, 0)).into(), 0), rock)
        .unwrap();

    let mut buffers = Batcher::new(vec![Vertex::ZERO; 8192], vec![0; 16_384]).unwrap();
    let drawn = on_gpu(|gpu| {
        let Ok(()) = crate::picture::world(gpu, &mut buffers, &game, None);
    });
    let view = crate::picture::view(&game, [SIDE; 2]);
    let [shaded, lit] = [shaded, lit].map(|point| {
        let pixel = Point::new(point.x - view.min.x, view.max.y - point.y)
            * (f64::from(SIDE) / view.size().x);
        drawn[(pixel.y as usize * SIDE as usize + pixel.x as usize) * 4]
    });
    assert!(lit > shaded + 30, "{lit} and {shaded}");
}

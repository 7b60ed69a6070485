//! What is drawn each frame, in which order, and with which effect.

use std::convert::Infallible;

use hexmap::prelude::*;
use hexmap::render::{Fogged, Image, Minimap, Style};
use hexmap::{Batcher, Marker, RenderTarget, Vertex, Viewport, YAxis};

use crate::exit::Outcome;
use crate::game::{CHASER_RADIUS, Game};
use crate::gpu::Gpu;
use crate::pipelines::Effect;

pub(crate) type Buffers = Batcher<Vec<Vertex>, Vec<u16>>;
type Drawn = Result<(), Infallible>;

const UNITS_PER_PIXEL: f64 = 2.4;
const SHIP: Color = Color::rgb(255, 240, 200);
const LAMP: Color = Color::rgba(255, 214, 150, 90);
const LAMP_REACH: f64 = 1100.0;
const CHASER: Color = Color::rgb(255, 80, 70);

pub(crate) fn view(game: &Game, size: [u32; 2]) -> Aabb {
    Aabb::from_center(game.ship, size.map(|side| f64::from(side) * UNITS_PER_PIXEL))
}

fn scene(game: &Game) -> Box<dyn Scene + '_> {
    let is_revealed = |hex| game.level.fog.as_ref().is_none_or(|fog| fog.is_revealed(hex));
    match &game.endless {
        Some(world) => Box::new(world.scene()),
        None => Box::new(Fogged::new(game.level.map(), is_revealed)),
    }
}

fn diamond(at: Point, size: f64, color: Color) -> ([Point; 4], Color) {
    ([(size, 0.0), (0.0, size), (-size, 0.0), (0.0, -size)].map(|corner| at + corner.into()), color)
}

fn line(from: Point, to: Point, width: f64, color: Color) -> ([Point; 4], Color) {
    let side =
        Point::new(from.y - to.y, to.x - from.x).normalized().unwrap_or_default() * (width / 2.0);
    ([from - side, to - side, to + side, from + side], color)
}

/// The markers, the chaser with its path, the shots and the ship.
fn actors(game: &Game) -> impl Iterator<Item = ([Point; 4], Color)> {
    let markers = game.level.editor.zone().all_markers().filter_map(|marker| match marker {
        _ if game.endless.is_some() => None,
        Marker::Portal { .. } => {
            Some(diamond(marker.position(game.level.map()), 34.0, Color::rgb(255, 110, 230)))
        }
        Marker::Savepoint { .. } => {
            Some(diamond(marker.position(game.level.map()), 14.0, Color::rgb(120, 255, 150)))
        }
        _ => None,
    });
    let path = game.chaser.windows(2).map(|leg| line(leg[0], leg[1], 3.0, CHASER.faded(110)));
    let shots = game.shots.iter().flat_map(|shot| {
        [
            line(shot.position - shot.velocity * 0.012, shot.position, 5.0, SHIP),
            diamond(shot.position, 8.0, SHIP),
        ]
    });
    let (ahead, side) = (game.heading * 26.0, Point::new(game.heading.y, -game.heading.x) * 20.0);
    let ship = [ahead, side - ahead * 0.6, -ahead * 0.7, -side - ahead * 0.6]
        .map(|corner| game.ship + corner);
    markers
        .chain(path)
        .chain(game.chaser.first().map(|&at| diamond(at, CHASER_RADIUS, CHASER)))
        .chain(shots)
        .chain([(ship, SHIP)])
}

/// A disc that fades toward its rim, with `center` counted from the view's corner.
pub(crate) fn glow(gpu: &mut Gpu, center: Point, radius: f64, color: Color) -> Drawn {
    let vertex = |point: Point, color: Color| Vertex {
        position: [point.x as f32, point.y as f32],
        color: color.to_array(),
    };
    let rim = |step: i32| {
        vertex(
            center + Point::from((f64::from(step) * 15.0).to_radians().sin_cos()) * radius,
            color.faded(0),
        )
    };
    (0..24).try_for_each(|step| {
        gpu.draw_triangles(&[vertex(center, color), rim(step), rim(step + 1)], &[0, 1, 2])
    })
}

/// The world around the ship. With a `cursor` it is the editor's view, without fog.
pub(crate) fn world(
    gpu: &mut Gpu,
    buffers: &mut Buffers,
    game: &Game,
    cursor: Option<&[GridCell]>,
) -> Drawn {
    let (view, scene) = (view(game, gpu.size()), scene(game));
    let viewport = Viewport::new(view, YAxis::Up, gpu.size());
    let mut frame = buffers.frame(gpu.using(Effect::Paint, viewport), view);
    let Aabb { min, max } = view;
    let corners = [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)];
    frame.polygons(game.level.floor.map(|color| (corners, color)))?;
    // The ship's lamp lights the floor, and walls cast shadows in it. Square zones have none.
    match (&game.endless, game.level.map().as_hex()) {
        (Some(world), _) => frame.light(&world.walls(), game.ship, LAMP_REACH, LAMP)?,
        (None, Some(map)) => frame.light(map, game.ship, LAMP_REACH, LAMP)?,
        (None, None) => {}
    }
    frame.draw_all(&*scene, &[Pass::GridLines, Pass::Fill, Pass::Stencil])?;

    // Plain walls mirror the actors, a little shifted; every wall catches the ship's glow.
    let mirrored = actors(game).map(|(corners, color)| {
        (corners.map(|corner| corner + Point::new(70.0, -70.0)), color.faded(70))
    });
    buffers.frame(gpu.using(Effect::Reflection, viewport), view).polygons(mirrored)?;
    glow(
        gpu.using(Effect::Light, viewport),
        game.ship - view.min,
        620.0,
        Color::rgba(150, 130, 255, 80),
    )?;

    // Walls glow only in the dark.
    let glowing: &[Pass] = match game.level.floor {
        None => &[Pass::BloomSource, Pass::Circuits, Pass::Outline],
        Some(_) => &[],
    };
    for (effect, passes) in
        [(Effect::Paint, &[Pass::Circuits, Pass::Outline][..]), (Effect::BloomSource, glowing)]
    {
        let mut frame = buffers.frame(gpu.using(effect, viewport), view);
        frame.draw_all(&*scene, passes)?;
        frame.polygons(actors(game))?;
    }
    gpu.add_bloom();

    let mut frame = buffers.frame(gpu.using(Effect::Paint, viewport), view);
    match cursor {
        Some(cells) => frame.outline_cells(
            scene.tiling(),
            cells.iter().map(|&cell| cell.into()),
            |hex| cells.binary_search(&hex.into()).is_ok(),
            Color::WHITE,
        ),
        None if game.level.fog.is_some() => frame.draw(&*scene, Pass::Fog),
        None => Ok(()),
    }
}

pub(crate) fn minimap(gpu: &mut Gpu, buffers: &mut Buffers, game: &Game) -> Drawn {
    let (screen, rectangle) =
        (Aabb::new([0.0; 2], gpu.size().map(f64::from)), Aabb::new([14.0; 2], [194.0; 2]));
    let gpu = gpu.using(Effect::Paint, Viewport::SCREEN);
    buffers.frame(gpu, screen).polygons([line(
        Point::new(12.0, 104.0),
        Point::new(196.0, 104.0),
        184.0,
        Color::rgb(70, 70, 110),
    )])?;
    buffers.minimap(
        gpu,
        &*scene(game),
        &Minimap::new(game.ship, 1700.0, rectangle),
        &Style::new().with_floor_color(Color::rgb(24, 24, 48)),
    )?;
    buffers.frame(gpu, screen).polygons([diamond(Point::new(104.0, 104.0), 4.0, SHIP)])
}

/// Bakes the world map into the GPU's image, and returns the ship's pixel in it.
pub(crate) fn bake(gpu: &mut Gpu, game: &Game) -> Outcome<Point> {
    let (size, scene) = (gpu.size(), scene(game));
    let style = Style::new()
        .with_fog_color(Color::rgb(16, 16, 30))
        .with_floor_color(Color::rgb(120, 130, 190));
    let image = Image::world_map(&*scene, &style, size)?;
    gpu.set_image(image.rgba());
    let shown = hexmap::render::world_map_view(&*scene, size).ok_or("the zone has no cells")?;
    Ok(Point::new(game.ship.x - shown.min.x, shown.max.y - game.ship.y)
        * (f64::from(size[0]) / shown.size().x))
}

pub(crate) fn world_map(gpu: &mut Gpu, buffers: &mut Buffers, ship: Point) -> Drawn {
    gpu.add_image();
    let screen = Aabb::new([0.0; 2], gpu.size().map(f64::from));
    let ticks = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)]
        .map(|way| line(ship + Point::from(way) * 14.0, ship + Point::from(way) * 26.0, 2.0, SHIP));
    buffers.frame(gpu.using(Effect::Paint, Viewport::SCREEN), screen).polygons(ticks)
}

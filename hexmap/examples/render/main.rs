//! Draws a map to a PNG.

#[path = "../exit/mod.rs"]
mod exit;
#[path = "../open/mod.rs"]
mod open;
mod tiled;

use std::path::PathBuf;

use exit::Outcome;
use hexmap::area::AreaLayer;
use hexmap::prelude::*;
use hexmap::render::{Image, Minimap, Style};
use hexmap::{Canvas, MapFile, Marker};

/// Draws a zone, a ground file or a Tiled map to a PNG.
///
/// A small map is shown whole. Of a large one you see the middle, beside the world map.
#[derive(clap::Parser)]
struct Arguments {
    /// The map
    file: PathBuf,
    /// The picture to write [default: the map's name with .png, in this folder]
    out: Option<PathBuf>,
    /// The part of the world to show
    #[arg(long, num_args = 4, value_names = ["MINX", "MINY", "MAXX", "MAXY"], allow_negative_numbers = true)]
    view: Option<Vec<f64>>,
    /// The picture's longer side, in pixels
    #[arg(long, default_value_t = 1800, value_parser = clap::value_parser!(u32).range(16..=8192))]
    size: u32,
    /// The passes to draw, in order, between commas [default: grid,fill,glow,circuits,outline,markers]
    #[arg(long, value_delimiter = ',')]
    passes: Option<Vec<Layer>>,
    /// Add a minimap that reaches this far from the middle of the view, in world units
    #[arg(long, value_name = "RANGE")]
    minimap: Option<f64>,
    /// Draw the world map alone
    #[arg(long)]
    world_map: bool,
    /// Put fog on all that is more than this many cells from the middle of the view
    #[arg(long, value_name = "CELLS")]
    fog: Option<u32>,
    /// One layer alone: a ground file's by number, or a Tiled map's by name or by its number among the tile layers
    #[arg(long)]
    layer: Option<String>,
    /// Draw a Tiled map with its own pictures, one pixel a pixel, on a transparent ground
    #[arg(long, conflicts_with_all = ["size", "passes", "minimap", "world_map", "fog"])]
    art: bool,
    /// With --art, how long the animations have run
    #[arg(long, value_name = "MILLISECONDS", default_value_t = 0, requires = "art")]
    time: u64,
    /// With --art, keep pictures crisp where they are turned or scaled
    #[arg(long, requires = "art")]
    no_smoothing: bool,
    /// The folder under which the map may name files [default: its project's, or two above the map's]
    #[arg(long, value_name = "FOLDER")]
    root: Option<PathBuf>,
}

impl Arguments {
    fn view(&self) -> Outcome<Option<Aabb>> {
        let Some(&[a, b, c, d]) = self.view.as_deref() else { return Ok(None) };
        let view = Aabb::new([a, b], [c, d]);
        if !(view.is_valid() && view.size().is_finite() && a < c && b < d) {
            return Err("--view needs finite numbers, with each minimum below its maximum".into());
        }
        Ok(Some(view))
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Layer {
    Grid,
    Fill,
    Glow,
    Circuits,
    Outline,
    Bloom,
    /// Green where the stencil is 1, violet where it is 2
    Stencil,
    /// Around the cell in the middle of the view
    Cursor,
    Markers,
}

const SPAWN: Color = Color::rgb(255, 90, 80);
const NIGHT: Color = Color::rgb(5, 5, 14);
/// Above this many cells in view, single cells are too small to draw.
const MOST_CELLS: f64 = 40_000.0;

fn main() -> std::process::ExitCode {
    exit::run(|arguments: Arguments| {
        let file = open::open(&arguments.file, arguments.root.as_deref())?;
        let image = match &file {
            MapFile::Tiled(map) if arguments.art => tiled::art(&arguments, map)?,
            _ if arguments.art => return Err("--art is for Tiled maps".into()),
            MapFile::Zone(zone) => {
                let places: Vec<_> = zone
                    .all_markers()
                    .map(|marker| (marker.position(zone.map()), color_of(marker)))
                    .collect();
                picture(&arguments, zone.map(), None, &places)?
            }
            MapFile::Area(area) => {
                let number = arguments.layer.as_deref().map_or(Some(0), |layer| layer.parse().ok());
                let layer = number
                    .and_then(|number| area.layer(number))
                    .ok_or(format!("--layer must be below {}", area.layer_count()))?;
                picture(&arguments, &layer, Some(layer), &[])?
            }
            MapFile::Tiled(map) => match &arguments.layer {
                Some(name) => picture(&arguments, tiled::tile_layer(map, name)?, None, &[])?,
                None => picture(&arguments, &**map, None, &[])?,
            },
            _ => return Err("this kind of map is unknown".into()),
        };
        let out = arguments.out.unwrap_or_else(|| {
            PathBuf::from(arguments.file.file_name().unwrap_or_default()).with_extension("png")
        });
        image.save_png(&out)?;
        println!("wrote {}", out.display());
        Ok(())
    })
}

fn picture(
    arguments: &Arguments,
    scene: &impl Scene,
    ground: Option<AreaLayer<'_>>,
    markers: &[(Point, Color)],
) -> Outcome<Image> {
    let (tiling, extent) = (scene.tiling(), scene.extent());
    let whole = tiling.region_bounds(extent).ok_or("the map has no cells")?;
    let cell = tiling.cell_bounds(extent.bounds().min()).size();
    let is_split = arguments.view.is_none() && extent.len() as f64 > MOST_CELLS / 2.0;
    let view = match arguments.view()? {
        Some(view) => view,
        None if is_split => Aabb::from_center(whole.center(), [cell.x * 45.0, cell.x * 38.0]),
        None => whole.inflated(cell.x * 1.2),
    };
    let pixels = |area: Aabb, longer: u32| {
        area.size().to_array().map(|side| {
            (side / area.size().x.max(area.size().y) * f64::from(longer)).round().max(1.0) as u32
        })
    };
    let middle = tiling.world_to_hex(view.center()).unwrap_or_default();
    let scene = &hexmap::render::Fogged::new(scene, |hex| {
        arguments.fog.is_none_or(|radius| hex.distance(middle) <= radius.into())
    });
    if arguments.world_map {
        return Ok(Image::world_map(scene, &Style::new(), pixels(whole, arguments.size))?);
    }
    if (view.size().x * view.size().y / (cell.x * cell.y * 0.75)).min(extent.len() as f64)
        > MOST_CELLS * 10.0
    {
        return Err("--view holds too many cells to draw one by one; use --world-map".into());
    }

    let size = pixels(view, if is_split { arguments.size / 3 * 2 } else { arguments.size });
    let mut canvas = Canvas::new(size, view, tiling.y_axis())?;
    canvas.clear(NIGHT);
    canvas.set_style(
        Style::new().legible_at((cell.y.min(cell.x) / view.size().x * f64::from(size[0])) as f32),
    );
    match (ground, arguments.passes.as_deref()) {
        (Some(layer), None) => canvas.draw(|frame| layer.draw(frame)),
        (_, passes) => {
            let usual = [
                Layer::Grid,
                Layer::Fill,
                Layer::Glow,
                Layer::Circuits,
                Layer::Outline,
                Layer::Markers,
            ];
            passes
                .unwrap_or(&usual)
                .iter()
                .for_each(|&layer| draw(&mut canvas, scene, layer, middle, markers));
        }
    }
    if arguments.fog.is_some() {
        canvas.draw(|frame| frame.draw(scene, Pass::Fog));
    }
    let (inset, margin) = (size[0].min(size[1]) / 3, size[0].min(size[1]) / 50);
    if let Some(range) = arguments.minimap {
        if !(range > 0.0 && range <= cell.x * 300.0) {
            return Err(format!("--minimap must be above 0 and at most {}", cell.x * 300.0).into());
        }
        let screen = Aabb::new([margin as f32; 2], [(margin + inset) as f32; 2]);
        canvas.draw_minimap(scene, &Minimap::new(view.center(), range, screen));
    }
    if is_split {
        return beside_world_map(&canvas.to_image(), scene, view, markers);
    }
    Ok(canvas.to_image())
}

/// Puts the world map to the right of a close view, with the places and the view marked on it.
fn beside_world_map(
    close: &Image,
    scene: &impl Scene,
    view: Aabb,
    places: &[(Point, Color)],
) -> Outcome<Image> {
    let (tiling, [left, height]) = (scene.tiling(), close.size());
    let size = [left / 2, height];
    let shown = hexmap::render::world_map_view(scene, size).ok_or("the map has no cells")?;
    let pixel = shown.size().x / f64::from(size[0]);
    let mut canvas = Canvas::new(
        [left + size[0], height],
        Aabb::new([shown.min.x - f64::from(left) * pixel, shown.min.y], shown.max),
        tiling.y_axis(),
    )?;
    canvas.clear(Color::BLACK);
    canvas.draw_image(close, [0, 0]);
    canvas.draw_image(&Image::world_map(scene, &Style::new(), size)?, [left, 0]);
    let lens = (
        [
            view.min,
            Point::new(view.max.x, view.min.y),
            view.max,
            Point::new(view.min.x, view.max.y),
        ],
        Color::WHITE.faded(120),
    );
    let places = places.iter().filter(|(_, color)| *color != SPAWN);
    canvas.draw(|frame| {
        frame.polygons(
            places
                .flat_map(|&(at, color)| {
                    [diamond(at, 9.0 * pixel, NIGHT), diamond(at, 6.0 * pixel, color)]
                })
                .chain([lens]),
        )
    });
    Ok(canvas.to_image())
}

fn diamond(at: Point, size: f64, color: Color) -> ([Point; 4], Color) {
    ([(size, 0.0), (0.0, size), (-size, 0.0), (0.0, -size)].map(|corner| at + corner.into()), color)
}

fn draw(
    canvas: &mut Canvas,
    scene: &impl Scene,
    layer: Layer,
    middle: Hex,
    markers: &[(Point, Color)],
) {
    let size = scene.tiling().cell_bounds(middle).size().x * 0.2;
    canvas.draw(|frame| match layer {
        Layer::Grid => frame.draw(scene, Pass::GridLines),
        Layer::Fill => frame.draw(scene, Pass::Fill),
        Layer::Glow => frame.draw(scene, Pass::Glow),
        Layer::Circuits => frame.draw(scene, Pass::Circuits),
        Layer::Outline => frame.draw(scene, Pass::Outline),
        Layer::Bloom => frame.draw(scene, Pass::BloomSource),
        Layer::Stencil => frame.draw(scene, Pass::Stencil),
        Layer::Cursor => frame.cursor(scene.tiling(), middle, Color::WHITE),
        Layer::Markers => {
            frame.polygons(markers.iter().map(|&(at, color)| diamond(at, size, color)))
        }
    });
    if let Layer::Stencil = layer {
        canvas.tint_stencil(
            |value| value == hexmap::render::STENCIL_CIRCUIT,
            Color::rgb(60, 200, 150),
        );
        canvas
            .tint_stencil(|value| value == hexmap::render::STENCIL_WALL, Color::rgb(120, 70, 200));
    }
}

fn color_of(marker: &Marker) -> Color {
    match marker {
        Marker::Portal { .. } => Color::rgb(255, 110, 230),
        Marker::Savepoint { .. } => Color::rgb(120, 255, 150),
        Marker::Spawn { .. } => SPAWN,
        _ => Color::rgb(255, 220, 110),
    }
}

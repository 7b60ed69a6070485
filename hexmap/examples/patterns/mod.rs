//! Draws a coast and a river for any pattern, and makes a tileset of such pictures.

use std::path::Path;

use hexmap::grid::{Pattern, Symmetry};
use hexmap::prelude::*;
use hexmap::tiled::{NewTileset, TileShape, Tileset};

use crate::exit::Outcome;

pub(crate) const SHAPE: TileShape =
    TileShape { kind: OffsetKind::OddR, size: [56, 64], side_length: 32 };
pub(crate) const SYMMETRY: Symmetry = Symmetry::TurnsAndMirrors;
/// The side of a picture, which has its hexagon in the middle.
const PICTURE: u32 = 72;
/// A row of the sheet has a picture for each class of pattern.
const COLUMNS: u32 = 13;

/// The color of a point of a picture, which is given from its middle.
pub(crate) type Picture<'a> = Box<dyn Fn(Point) -> Color + 'a>;

pub(crate) const CLEAR: Color = Color::rgba(0, 0, 0, 0);
pub(crate) const SEA: Color = Color::rgb(48, 116, 170);
const SHALLOWS: Color = Color::rgb(84, 168, 204);

/// The hexagon that the pictures are for, with its center at (0, 0).
pub(crate) struct Artist(Layout);

impl Artist {
    pub(crate) fn new(map: &TiledMap) -> Outcome<Self> {
        Ok(Self(map.layout().with_origin(Point::ZERO)?))
    }

    pub(crate) fn toward(&self, side: Direction) -> Point {
        self.0.hex_to_world(side.step())
    }

    /// A picture reaches two pixels past its cell, so that no seam shows when it is turned.
    pub(crate) fn covers(&self, point: Point) -> bool {
        let is_before = |side| {
            point.dot(self.0.direction_vector(side)) < self.toward(side).length() / 2.0 + 2.0
        };
        Direction::ALL.into_iter().all(is_before)
    }

    /// Land raises the ground around its center, and water lowers it. That reaches only as far as the cells on both sides of an edge
    /// know their neighbors, so their pictures meet. Either color may be clear, to show a layer beneath.
    pub(crate) fn coast(&self, neighbors: Pattern, [land, water]: [Color; 2]) -> Picture<'_> {
        let reach = 2.0 * self.0.corners(Hex::ZERO)[0].length();
        let rise = move |from: Point| (1.0 - from.dot(from) / (reach * reach)).max(0.0).powi(3);
        Box::new(move |point| {
            let sign = |side| if neighbors.contains(side) { 1.0 } else { -1.0 };
            let around = Direction::ALL.map(|side| sign(side) * rise(point - self.toward(side)));
            match rise(point) + around.into_iter().sum::<f64>() {
                _ if !self.covers(point) => CLEAR,
                0.72.. => land,
                0.56.. => Color::rgb(234, 214, 156),
                0.44.. => SHALLOWS,
                _ => water,
            }
        })
    }

    /// It runs along each of its sides.
    pub(crate) fn river(&self, sides: Pattern) -> Picture<'_> {
        let edges = Direction::ALL.into_iter().filter(|&side| sides.contains(side));
        let bed = Vec::from_iter(edges.flat_map(|side| {
            let [from, to] =
                Edge::new(Hex::ZERO, side).corners().map(|corner| self.0.corner(corner));
            (0..=32).map(move |step| from + (to - from) * f64::from(step) / 32.0)
        }));
        Box::new(move |point| if distance(point, &bed) < 3.5 { SEA } else { CLEAR })
    }
}

pub(crate) fn distance(point: Point, to: &[Point]) -> f64 {
    to.iter().map(|&other| (other - point).length()).fold(f64::INFINITY, f64::min)
}

/// Saves the pictures as a sheet called `file` in the map's `folder`, and adds it as a tileset.
///
/// The first rows show the patterns of each of `kinds`, and their tiles say so. `describe` may set more.
pub(crate) fn add_tileset(
    map: &mut TiledMap,
    (folder, file): (&Path, &str),
    (kinds, pictures): (&[&str], &[Picture<'_>]),
    describe: impl FnOnce(&mut Tileset),
) -> Outcome {
    let (sheet, path) = (sheet(pictures, PICTURE, COLUMNS), folder.join(file));
    let named = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
    // A sheet that is there already may have been repainted.
    if !path.exists() {
        sheet.save(&path).map_err(|error| named(&error))?;
    } else if image::image_dimensions(&path).ok() != Some(sheet.dimensions()) {
        return Err(named(&"the art would go here, but this is another file").into());
    }
    let picture = (file, sheet.dimensions().into());
    let tileset = map.add_tileset(NewTileset::Sheet {
        name: "Patterns",
        picture,
        tile_size: [PICTURE; 2],
        spacing: 0,
    })?;
    let texts = Vec::from_iter(SYMMETRY.patterns().map(|pattern| map.pattern_text(pattern)));
    Ok(map.change_tileset(tileset, |tileset| {
        // A picture stands on its cell's bottom left corner, so this centers it.
        let [width, height] = SHAPE.size.map(|side| f64::from(PICTURE - side) / 2.0);
        tileset.offset = Point::new(-width, height);
        let labels = kinds.iter().flat_map(|&kind| texts.iter().map(move |text| (kind, text)));
        for ((kind, text), id) in labels.zip(0..) {
            tileset.tile_mut(id).properties.set(kind, text.as_str());
        }
        describe(tileset);
    })?)
}

/// A sheet of square pictures, row by row. A pixel is the mean of four points, which smooths the edges.
fn sheet(pictures: &[Picture<'_>], side: u32, columns: u32) -> image::RgbaImage {
    let rows = (pictures.len() as u32).div_ceil(columns);
    image::RgbaImage::from_fn(side * columns, side * rows, |x, y| {
        let Some(picture) = pictures.get((y / side * columns + x / side) as usize) else {
            return [0; 4].into();
        };
        let corner = Point::from([x, y].map(|part| f64::from(part % side) - f64::from(side) / 2.0));
        let points = [[0.375, 0.125], [0.875, 0.375], [0.625, 0.875], [0.125, 0.625]];
        let colors = points.map(|point| picture(corner + point.into()).to_array().map(u32::from));
        let [r, g, b, a] =
            [0, 1, 2, 3].map(|part| colors.iter().map(|color| color[part]).sum::<u32>());
        let shown = (a / 255).max(1);
        [r / shown, g / shown, b / shown, a / 4].map(|part| part as u8).into()
    })
}

//! Draws a coast, a road and a river for any pattern.

use hexmap::grid::Pattern;
use hexmap::prelude::*;

/// The color of a point of a picture, which is given from its middle.
pub(crate) type Picture<'a> = Box<dyn Fn(Point) -> Color + 'a>;

const CLEAR: Color = Color::rgba(0, 0, 0, 0);
const SEA: Color = Color::rgb(48, 116, 170);
const SHALLOWS: Color = Color::rgb(84, 168, 204);

/// The hexagon that the pictures are for, with its center at (0, 0).
pub(crate) struct Artist(pub(crate) Layout);

impl Artist {
    fn toward(&self, side: Direction) -> Point {
        self.0.hex_to_world(side.step())
    }

    /// A picture reaches two pixels past its cell, so that no seam shows when it is turned.
    fn covers(&self, point: Point) -> bool {
        let is_before = |side| {
            point.dot(self.0.direction_vector(side)) < self.toward(side).length() / 2.0 + 2.0
        };
        Direction::ALL.into_iter().all(is_before)
    }

    pub(crate) fn sea(&self) -> Picture<'_> {
        Box::new(|point| if self.covers(point) { SEA } else { CLEAR })
    }

    /// Land raises the ground around its center, and water lowers it. That reaches only as far as the cells on both sides of an edge
    /// know their neighbors, so their pictures meet.
    pub(crate) fn land(&self, neighbors: Pattern) -> Picture<'_> {
        let reach = 2.0 * self.0.corners(Hex::ZERO)[0].length();
        let rise = move |from: Point| (1.0 - from.dot(from) / (reach * reach)).max(0.0).powi(3);
        Box::new(move |point| {
            let sign = |side| if neighbors.contains(side) { 1.0 } else { -1.0 };
            let around = Direction::ALL.map(|side| sign(side) * rise(point - self.toward(side)));
            match rise(point) + around.into_iter().sum::<f64>() {
                _ if !self.covers(point) => CLEAR,
                0.72.. => Color::rgb(134, 184, 96),
                0.56.. => Color::rgb(234, 214, 156),
                0.44.. => SHALLOWS,
                _ => CLEAR,
            }
        })
    }

    /// It crosses the middle of each of its sides, and curves from each to the next.
    pub(crate) fn road(&self, sides: Pattern) -> Picture<'_> {
        let ends = Direction::ALL.into_iter().filter(|&side| sides.contains(side));
        let ends = Vec::from_iter(ends.map(|side| self.toward(side) / 2.0));
        let mut track = Vec::from_iter(ends.is_empty().then_some(Point::ZERO));
        for (&from, &to) in ends.iter().zip(ends.iter().cycle().skip(1)) {
            let steps = (0..=40).map(|step| f64::from(step) / 40.0);
            track.extend(
                steps.map(|t| from * (1.0 - t) * (1.0 - t) + to * t * t).chain([from * 1.1]),
            );
        }
        if ends.len() > 2 {
            track.extend(track.clone().into_iter().map(|point| point * 0.6));
        }
        // At a dead end or a junction, it also runs straight to the center.
        for &end in ends.iter().filter(|_| ends.len() != 2) {
            track.extend((0..20).map(|step| end * f64::from(step) / 20.0));
        }
        Box::new(move |point| match distance(point, &track) {
            _ if !self.covers(point) => CLEAR,
            ..3.0 => Color::rgb(206, 166, 112),
            ..4.5 => Color::rgb(122, 82, 52),
            _ => CLEAR,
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

fn distance(point: Point, to: &[Point]) -> f64 {
    to.iter().map(|&other| (other - point).length()).fold(f64::INFINITY, f64::min)
}

/// A sheet of square pictures, row by row. A pixel is the mean of four points, which smooths the edges.
pub(crate) fn sheet(pictures: &[Picture<'_>], side: u32, columns: u32) -> image::RgbaImage {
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

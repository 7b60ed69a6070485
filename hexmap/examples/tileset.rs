//! Draws the tiles of the sample map `maps/island`.

mod exit;

use std::path::PathBuf;

use hexmap::Canvas;
use hexmap::prelude::*;

/// Draws the tile sheet of the sample Tiled map.
#[derive(clap::Parser)]
struct Arguments {
    /// The picture to write
    out: PathBuf,
}

/// A tile is a hexagon of 56 × 64 pixels, with room above it for what stands there.
const TILE: Point = Point::new(56.0, 80.0);
const CENTER: Point = Point::new(28.0, 48.0);
const SPACING: f64 = 2.0;
const COLUMNS: usize = 7;

const SHADOW: Color = Color::rgba(10, 30, 40, 60);
const WOOD: Color = Color::rgb(122, 82, 52);
const CLOTH: Color = Color::rgb(250, 244, 228);
const RED: Color = Color::rgb(206, 74, 62);

/// Convex polygons, from the middle of a tile's hexagon.
#[derive(Default)]
struct Drawing(Vec<(Vec<Point>, Color)>);

impl Drawing {
    fn polygon(mut self, corners: &[(f64, f64)], color: Color) -> Self {
        self.0.push((corners.iter().map(|&corner| corner.into()).collect(), color));
        self
    }

    fn bar(self, (left, top): (f64, f64), (right, bottom): (f64, f64), color: Color) -> Self {
        self.polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)], color)
    }

    fn oval(self, (x, y): (f64, f64), (width, height): (f64, f64), color: Color) -> Self {
        let corner = |step: i32| libm::sincos(f64::from(step) * std::f64::consts::TAU / 24.0);
        self.polygon(
            &Vec::from_iter(
                (0..24).map(corner).map(|(sin, cos)| (x + cos * width, y + sin * height)),
            ),
            color,
        )
    }

    /// A triangle that is lit from the left.
    fn peak(self, (x, y): (f64, f64), (half, height): (f64, f64), color: Color) -> Self {
        self.polygon(&[(x - half, y), (x, y - height), (x + half, y)], color).polygon(
            &[(x + half / 6.0, y), (x, y - height), (x + half, y)],
            color.mixed(Color::rgb(20, 30, 70), 65),
        )
    }

    /// Its rim is a little larger than the cell, so that no seam shows.
    fn ground(color: Color) -> Self {
        let hexagon = |x: f64, y: f64| {
            [(0.0, -y), (x, -y / 2.0), (x, y / 2.0), (0.0, y), (-x, y / 2.0), (-x, -y / 2.0)]
        };
        Self::default()
            .polygon(&hexagon(28.0, 33.0), color.mixed(Color::BLACK, 18))
            .polygon(&hexagon(27.0, 31.0), color)
    }

    fn specks(self, shift: f64, size: (f64, f64), color: Color) -> Self {
        let places = [(-12.0, -12.0, 1.0), (11.0, -3.0, -1.0), (-5.0, 14.0, 1.0)];
        places
            .into_iter()
            .fold(self, |drawing, (x, y, way)| drawing.oval((x + shift * way, y), size, color))
    }

    fn tree(self, (x, y): (f64, f64)) -> Self {
        let green = Color::rgb(52, 132, 84);
        self.oval((x + 2.0, y), (9.0, 3.0), SHADOW)
            .bar((x - 1.5, y - 6.0), (x + 1.5, y), WOOD)
            .peak((x, y - 5.0), (10.0, 18.0), green)
            .peak((x, y - 14.0), (7.5, 15.0), green.mixed(Color::WHITE, 20))
    }

    fn mountain(self, (x, y): (f64, f64), (half, height): (f64, f64)) -> Self {
        self.peak((x, y), (half, height), Color::rgb(150, 146, 152)).peak(
            (x, y - height * 0.68),
            (half * 0.32, height * 0.32),
            Color::WHITE,
        )
    }

    fn hill(self, (x, y): (f64, f64)) -> Self {
        let dome =
            [(-15.0, 0.0), (-10.0, -9.0), (-4.0, -13.0), (3.0, -13.0), (9.0, -9.0), (15.0, 0.0)]
                .map(|(dx, dy)| (x + dx, y + dy));
        self.polygon(&dome, Color::rgb(166, 190, 98))
            .polygon(&[dome[3], dome[4], dome[5], (x + 3.0, y)], Color::rgb(112, 150, 78))
    }

    fn house(self, (x, y): (f64, f64)) -> Self {
        self.oval((x + 2.0, y), (13.0, 3.0), SHADOW)
            .bar((x - 9.0, y - 12.0), (x + 9.0, y), CLOTH)
            .bar((x - 2.0, y - 7.0), (x + 3.0, y), WOOD)
            .peak((x, y - 11.0), (12.5, 11.0), RED)
    }
}

fn tiles() -> [Drawing; 14] {
    let (blank, stone) = (Drawing::default, Color::rgb(196, 192, 186));
    let shallows = |shift| {
        Drawing::ground(Color::rgb(84, 168, 204)).specks(
            shift,
            (6.0, 1.0),
            Color::rgb(176, 226, 240),
        )
    };
    let tower = blank()
        .oval((3.0, 14.0), (16.0, 4.0), SHADOW)
        .bar((-9.0, -20.0), (9.0, 14.0), stone)
        .bar((3.0, -20.0), (9.0, 14.0), SHADOW);
    let bridge =
        blank().bar((-28.0, -4.0), (28.0, 11.0), SHADOW).bar((-28.0, -8.0), (28.0, 8.0), WOOD);
    let plank = |bridge: Drawing, x: i32| {
        bridge.bar((f64::from(x), -6.0), (f64::from(x + 6), 6.0), Color::rgb(186, 138, 88))
    };
    [
        Drawing::ground(Color::rgb(48, 116, 170)).specks(0.0, (5.0, 0.8), Color::rgb(72, 142, 190)),
        shallows(-3.0),
        shallows(0.0),
        shallows(3.0),
        Drawing::ground(Color::rgb(234, 214, 156)).specks(
            0.0,
            (1.5, 1.0),
            Color::rgb(204, 178, 120),
        ),
        Drawing::ground(Color::rgb(134, 184, 96)).specks(
            0.0,
            (2.5, 1.0),
            Color::rgb(164, 206, 116),
        ),
        blank().tree((1.0, -6.0)).tree((-14.0, 6.0)).tree((15.0, 8.0)).tree((0.0, 22.0)),
        blank().hill((7.0, 0.0)).hill((-6.0, 14.0)),
        blank().mountain((4.0, 12.0), (22.0, 50.0)).mountain((-10.0, 19.0), (16.0, 30.0)),
        (-27..27).step_by(7).fold(bridge, plank),
        blank().house((-10.0, 0.0)).house((9.0, 15.0)),
        tower.bar((-3.0, 5.0), (2.0, 14.0), WOOD).bar((-2.0, -12.0), (1.0, -6.0), WOOD).peak(
            (0.0, -19.0),
            (13.0, 20.0),
            RED,
        ),
        blank()
            .polygon(&[(-19.0, 4.0), (20.0, 4.0), (12.0, 13.0), (-14.0, 13.0)], WOOD)
            .bar((-1.0, -26.0), (1.0, 4.0), WOOD)
            .polygon(&[(2.0, -24.0), (18.0, 1.0), (2.0, 1.0)], CLOTH)
            .polygon(&[(-2.0, -17.0), (-2.0, 1.0), (-14.0, 1.0)], CLOTH),
        blank()
            .oval((0.0, 12.0), (8.0, 3.0), SHADOW)
            .bar((-3.0, -20.0), (-1.0, 12.0), WOOD)
            .polygon(&[(-1.0, -20.0), (17.0, -13.0), (-1.0, -6.0)], RED),
    ]
}

fn main() -> std::process::ExitCode {
    exit::run(|Arguments { out }| {
        let (tiles, pitch) = (tiles(), TILE + Point::new(SPACING, SPACING));
        let corner =
            |column: usize, row: usize| Point::new(pitch.x * column as f64, pitch.y * row as f64);
        let size = corner(COLUMNS - 1, tiles.len() / COLUMNS - 1) + TILE;
        let mut canvas = Canvas::sampled(
            [size.x as u32, size.y as u32],
            Aabb::new(Point::ZERO, size),
            YAxis::Down,
            4,
        )?;
        for (id, Drawing(polygons)) in tiles.into_iter().enumerate() {
            let center = corner(id % COLUMNS, id / COLUMNS) + CENTER;
            let placed = |(corners, color): (Vec<Point>, Color)| {
                (Vec::from_iter(corners.into_iter().map(|point| point + center)), color)
            };
            canvas.draw(|frame| frame.polygons(polygons.into_iter().map(placed)));
        }
        Ok(canvas.to_image().save_png(out)?)
    })
}

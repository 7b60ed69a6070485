//! Draws the manual's figures that `render` cannot: `cargo run --example figures -- FOLDER`.
//! It also prints the table of what the shortcuts of collision miss.

mod action;
mod directions;
#[path = "../exit/mod.rs"]
mod exit;
mod shortcuts;
mod strategy;

use std::path::PathBuf;

use exit::Outcome;
use hexmap::board::BoardCell;
use hexmap::grid::Symmetry;
use hexmap::ground::{Trigram, kw_of};
use hexmap::prelude::*;
use hexmap::{
    Board, Canvas, Chunk, Editor, Offset, OffsetKind, Player, Transform, YAxis, smooth_path,
};

/// Draws the manual's figures.
#[derive(clap::Parser)]
struct Arguments {
    /// Where to write them
    folder: PathBuf,
}

const TEAL: Color = Color::rgb(60, 220, 200);
const GOLD: Color = Color::rgb(255, 210, 90);

fn main() -> std::process::ExitCode {
    exit::run(|Arguments { folder }| {
        let (caves, _) = Zone::parse(include_str!("../../maps/caves.zone"))?;
        let caves = caves.map().as_hex().ok_or("the caves are hexagons")?;
        let figures = [
            ("atlas", atlas()),
            ("ground-chart", chart()),
            ("board", board()),
            ("stamps", stamps()),
            ("path", path(caves)),
            ("sight", sight(caves)),
            ("ways", action::ways(caves)),
            ("light", action::lights(caves)),
            ("shortcuts", shortcuts::picture()),
        ];
        std::fs::write(folder.join("directions.svg"), directions::diagram()?)?;
        print!("{}", shortcuts::table()?);
        figures.into_iter().chain(strategy::figures()?).try_for_each(|(name, canvas)| {
            Ok(canvas?.to_image().save_png(folder.join(name).with_extension("png"))?)
        })
    })
}

/// A dark canvas of this width around `view`.
fn canvas(width: u32, view: Aabb, y_axis: YAxis) -> Outcome<Canvas> {
    let mut canvas = Canvas::new(
        [width, (f64::from(width) * view.size().y / view.size().x) as u32],
        view,
        y_axis,
    )?;
    canvas.clear(Color::rgb(5, 5, 14));
    Ok(canvas)
}

fn atlas() -> Outcome<Canvas> {
    let mut canvas = canvas(1120, Aabb::new([-70.0; 2], [1960.0, 420.0]), YAxis::Up)?;
    for (mask, at) in Symmetry::None.patterns().zip(0..) {
        let layout = Layout::default()
            .with_origin([f64::from(at % 16) * 126.0, f64::from(3 - at / 16) * 116.0])?;
        canvas.draw(|frame| {
            frame.cursor(layout, Hex::ZERO, TEAL.faded(50)).and(frame.circuit_pattern(
                &layout,
                Hex::ZERO,
                mask,
                TEAL,
            ))
        });
    }
    Ok(canvas)
}

/// A row for each ground type, and a column for each variant.
fn chart() -> Outcome<Canvas> {
    let mut area = Area::new("chart", 8, 8, 1)?;
    area.set_all_ground(
        Trigram::ALL.map(|lower| Trigram::ALL.map(|upper| kw_of(upper, lower))).as_flattened(),
    )?;
    let layer = area.layer(0).ok_or("the area has a layer")?;
    let mut canvas = canvas(640, Aabb::new([-80.0, -70.0], [710.0, 850.0]), YAxis::Down)?;
    canvas.draw(|frame| layer.draw(frame));
    Ok(canvas)
}

fn board() -> Outcome<Canvas> {
    let mut board = Board::new(4)?;
    board.play(Player(0), Hex::new(2, 1).range(1))?;
    board.play(Player(0), Hex::new(1, -3).range(1).skip(2))?;
    board.play(
        Player(1),
        Hex::new(3, -1).range(1).take(5).chain(Hex::new(-3, 4).line_to(Hex::new(0, 3))),
    )?;
    Hex::new(-2, 0)
        .spiral(1)
        .zip(0..)
        .try_for_each(|(hex, turn)| board.set_cell(hex, BoardCell::Locked(Player(turn % 3))))?;
    let mut canvas = canvas(560, Aabb::from_center([0.0; 2], [900.0, 1000.0]), YAxis::Up)?;
    canvas.draw(|frame| board.draw(frame, Layout::default(), Player::color));
    Ok(canvas)
}

/// One chunk under the 12 transforms.
fn stamps() -> Outcome<Canvas> {
    let (mut zone, _) =
        Zone::parse("size 64\ngridtype hex\ncelltype rock 16 6 38 255 150 70 235 255")?;
    zone.add_cell_type("wire", MapCell::new(Color::rgb(6, 26, 30), TEAL).with_circuit(true))?;

    let (mut editor, (hook, _)) =
        (Editor::new(zone), Chunk::parse(include_str!("../../maps/obstacles/hook.chunk"))?);
    for (transform, at) in Transform::ALL.into_iter().zip(0..) {
        editor.stamp(
            &hook,
            Hex::new(32, 32)
                + Offset::new(at % 6 * 6 - 16, 3 - at / 6 * 6).to_hex(OffsetKind::OddQ),
            transform,
        )?;
    }
    let mut canvas = canvas(1120, Aabb::from_center([-90.0, 0.0], [3300.0, 1250.0]), YAxis::Up)?;
    canvas.draw(|frame| frame.draw_all(editor.zone().map(), Pass::PICTURE));
    Ok(canvas)
}

const START: Hex = Hex::new(63, 55);

fn cave_canvas(map: &WallMap) -> Outcome<Canvas> {
    let mut canvas =
        canvas(800, Aabb::from_center(map.hex_to_world(START), [3400.0, 2600.0]), YAxis::Up)?;
    canvas.draw(|frame| frame.draw_all(map, Pass::PICTURE));
    Ok(canvas)
}

/// A movement range, a path, and the same path smoothed.
fn path(map: &WallMap) -> Outcome<Canvas> {
    let (mut canvas, mut navigator) = (cave_canvas(map)?, Navigator::new());
    let tile = |hex: Hex, color: Color| (map.layout().corners(hex), color);
    let range = navigator.movement_range(map, START, 5)?;
    canvas.draw(|frame| {
        frame.polygons(
            range
                .iter()
                .map(|(hex, cost)| tile(hex, Color::rgba(90, 140, 255, 130 - 20 * cost as u8))),
        )
    });

    let in_view = |hex: Hex| {
        Aabb::from_center(map.hex_to_world(START), [3000.0, 2200.0]).contains(map.hex_to_world(hex))
    };
    let detours = navigator.movement_range(map, START, 22)?;
    let goal = detours
        .iter()
        .filter(|&(hex, _)| in_view(hex))
        .max_by_key(|&(hex, cost)| 2 * cost - hex.distance(START))
        .map_or(START, |(hex, _)| hex);
    let path = navigator.find_path(map, START, goal)?;
    canvas.draw(|frame| frame.polygons(path.cells().map(|hex| tile(hex, GOLD.faded(110)))));
    line(&mut canvas, smooth_path(map, path.cells(), 25.0), Color::WHITE);
    Ok(canvas)
}

fn line(canvas: &mut Canvas, points: impl IntoIterator<Item = Point>, color: Color) {
    let points = Vec::from_iter(points);
    let legs = points.windows(2).map(|leg| {
        let side =
            Point::new(leg[0].y - leg[1].y, leg[1].x - leg[0].x).normalized().unwrap_or_default()
                * 6.0;
        ([leg[0] - side, leg[1] - side, leg[1] + side, leg[0] + side], color)
    });
    canvas.draw(|frame| frame.polygons(legs));
}

fn sight(map: &WallMap) -> Outcome<Canvas> {
    let (mut canvas, mut fog) = (cave_canvas(map)?, Fog::new(map.region())?);
    fog.reveal_sight(&mut Navigator::new(), map, START, 14)?;
    canvas.draw(|frame| {
        frame.polygons(fog.revealed().iter().map(|hex| (map.layout().corners(hex), GOLD.faded(45))))
    });
    canvas.set_style(hexmap::render::Style::new().with_fog_color(Color::BLACK.faded(170)));
    canvas.draw(|frame| {
        frame.draw(&fog.over(map), Pass::Fog).and(frame.cursor(*map.layout(), START, Color::WHITE))
    });
    Ok(canvas)
}

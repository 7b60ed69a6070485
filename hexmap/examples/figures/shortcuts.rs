//! The two usual shortcuts of hex collision: a picture of what they miss, and how often.

use hexmap::Canvas;
use hexmap::prelude::*;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use crate::exit::Outcome;
use crate::{GOLD, TEAL, canvas, line};

const RED: Color = Color::rgb(220, 60, 70);
const TRIES: u32 = 100_000;

/// The cells of the line between the centers of a segment's end cells.
fn center_line(layout: Layout, ends: [Point; 2]) -> impl Iterator<Item = Hex> {
    let [from, to] = ends.map(|end| layout.world_to_hex(end).expect("it is near the origin"));
    from.line_to(to)
}

fn five_points(area: Aabb) -> [Point; 5] {
    let Aabb { min, max } = area;
    [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y), area.center()]
}

/// A shot and a box, each of which meets a wall that its shortcut does not.
pub(crate) fn picture() -> Outcome<Canvas> {
    let layout = Layout::default();
    let mut canvas = canvas(900, Aabb::new([-100.0, -90.0], [930.0, 290.0]), YAxis::Up)?;
    let (shot, ship) = (
        [Point::new(-21.0, 37.0), Point::new(339.0, 245.0)],
        Aabb::new([668.0, -42.0], [778.0, 138.0]),
    );
    let walls = [Hex::new(1, 1), Hex::new(9, -4)];
    let map = Collider::new(
        layout,
        hexmap::walls::WallFn::new(Region::hexagon(Hex::ZERO, 20), |cell| walls.contains(&cell)),
    );
    let tested = Vec::from_iter(center_line(layout, shot));
    if map.line_test_hit(shot[0], shot[1]).is_none()
        || tested.iter().any(|&cell| map.is_solid(cell))
    {
        return Err("the shot does not show its shortcut failing".into());
    }
    if !map.collide(ship) || five_points(ship).into_iter().any(|point| map.point_is_solid(point)) {
        return Err("the box does not show its shortcut failing".into());
    }

    canvas.draw(|frame| {
        frame.polygons(tested.iter().map(|&cell| (layout.corners(cell), TEAL.faded(90))))?;
        frame.polygons(walls.map(|cell| (layout.corners(cell), RED)))?;
        Hex::ZERO
            .range(14)
            .try_for_each(|cell| frame.cursor(layout, cell, Color::WHITE.faded(25)))?;
        frame.polygons([(&five_points(ship)[..4], GOLD.faded(130))])?;
        let dots = five_points(ship).map(|point| five_points(Aabb::from_center(point, [14.0; 2])));
        frame.polygons(dots.iter().map(|dot| (&dot[..4], TEAL)))
    });
    line(&mut canvas, shot, GOLD);
    Ok(canvas)
}

/// The share of true hits that each shortcut misses, among walls at random, as a table.
pub(crate) fn table() -> Outcome<String> {
    let (layout, mut dice) = (Layout::default(), Pcg64::new(1, 1));
    let mut fraction = || f64::from(dice.next_u32()) / f64::from(u32::MAX);
    let spacing = layout.spacing().y;
    let mut table = String::new();
    for percent in [2, 10, 35] {
        let cells = HexMap::from_fn(Region::hexagon(Hex::ZERO, 200), |_| {
            100.0 * fraction() < percent.into()
        })?;
        let map = Collider::new(layout, cells.walls_where(|_, &is_wall| is_wall));
        let mut missed = |outcome: &dyn Fn(Point, Point) -> (bool, bool)| {
            let (mut hits, mut missed) = (0_u32, 0_u32);
            for _ in 0..TRIES {
                let at = Point::new(fraction() - 0.5, fraction() - 0.5) * 20_000.0;
                let (sine, cosine) = libm::sincos(fraction() * std::f64::consts::TAU);
                let (is_hit, is_found) = outcome(at, Point::new(cosine, sine));
                hits += u32::from(is_hit);
                missed += u32::from(is_hit && !is_found);
            }
            format!(" {:.0}% |", 100.0 * f64::from(missed) / f64::from(hits))
        };
        table += &format!("| {percent}% |");
        for cells in [2.0, 10.0] {
            table += &missed(&|from, way| {
                let to = from + way * (cells * spacing);
                (
                    map.line_test_hit(from, to).is_some(),
                    center_line(layout, [from, to]).any(|cell| map.is_solid(cell)),
                )
            });
        }
        for cells in [0.5, 1.0, 2.5] {
            table += &missed(&|center, _| {
                let area = Aabb::from_center(center, [cells * spacing; 2]);
                (
                    map.collide(area),
                    five_points(area).into_iter().any(|point| map.point_is_solid(point)),
                )
            });
        }
        table.push('\n');
    }
    Ok(table)
}

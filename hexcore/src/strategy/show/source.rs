//! The statements that make a case again, to the bit.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::grid::Form;
use crate::strategy::body::{Body, Kind};
use crate::strategy::draft::{Draft, Query};
use crate::strategy::units::Units;
use crate::{Hex, Layout, Orientation, Point, Region, Wrap, YAxis};

pub(super) fn lines(Draft { units, map, query }: &Draft) -> Vec<String> {
    let mut lines = Vec::from([
        format!("let layout = {};", layout(*units, &map.layout)),
        format!("let region = {};", region(map.region)),
    ]);
    let edge = |(cell, side)| format!("Edge::new({}, Direction::{side:?})", hex(cell));
    let lists = [
        ("walls", Vec::from_iter(map.walls.iter().map(|&cell| hex(cell)))),
        ("edge_walls", map.edge_walls.iter().map(|wall| edge(wall.parts())).collect()),
        (
            "costs",
            map.costs.iter().map(|(&cell, cost)| format!("({}, {cost})", hex(cell))).collect(),
        ),
    ];
    let is_bare = lists.iter().all(|(_, list)| list.is_empty());
    lines.push(format!(
        "let {}map = TestMap::new(region, layout);",
        if is_bare { "" } else { "mut " }
    ));
    for (field, list) in lists {
        lines.extend(
            list.chunks(if field == "edge_walls" { 2 } else { 4 })
                .map(|some| format!("map.{field}.extend([{}]);", some.join(", "))),
        );
    }
    lines.push(match *query {
        Query::Nothing => "map".into(),
        Query::Pair([from, to]) => {
            format!("CellPair {{ map, from: {}, to: {} }}", hex(from), hex(to))
        }
        Query::Course(course) => {
            let (start, aim) = (shape(*units, course.body), shape(*units, Body::point(course.aim)));
            match course.body.kind {
                Kind::Point => format!("Ray {{ map, from: {start}, to: {aim} }}"),
                Kind::Aabb | Kind::Circle => {
                    format!("Mover {{ map, shape: {start}, delta: {aim} }}")
                }
            }
        }
    });
    lines
}

fn hex(cell: Hex) -> String {
    format!("Hex::new({}, {})", cell.q, cell.r)
}

fn both(units: Units, point: Point) -> String {
    format!("{}, {}", units.source(point.x), units.source(point.y))
}

fn shape(units: Units, Body { kind, core, radius }: Body) -> String {
    let (prefix, min) = (if units == Units::Whole { "Int" } else { "" }, both(units, core.min));
    match kind {
        Kind::Point => format!("{prefix}Point::new({min})"),
        Kind::Aabb => format!("{prefix}Aabb::new([{min}], [{}])", both(units, core.max)),
        Kind::Circle => format!("{prefix}Circle::new([{min}], {})", units.source(radius)),
    }
}

fn layout(units: Units, layout: &Layout) -> String {
    let (orientation, spacing, usual) =
        (layout.orientation(), layout.spacing(), units.usual_layout());
    let float = if units == Units::F32 { "f32" } else { "f64" };
    let mut source = match (units, orientation) {
        (Units::Whole, Orientation::Flat) => format!("IntLayout::flat({})", both(units, spacing)),
        (Units::Whole, Orientation::Pointy) => {
            format!("IntLayout::pointy({})", both(units, spacing))
        }
        _ if (orientation, spacing) == (usual.orientation(), usual.spacing()) => {
            format!("Layout::<{float}>::default()")
        }
        _ => format!(
            "Layout::<{float}>::from_spacing(Orientation::{orientation:?}, [{}]).unwrap()",
            both(units, spacing)
        ),
    };
    let origin = shape(units, Body::point(layout.origin()));
    source.extend(
        layout
            .side_length()
            .map(|side| format!(".with_side_length({}).unwrap()", units.source(side))),
    );
    source.extend(
        (layout.origin() != Point::ZERO).then(|| format!(".with_origin({origin}).unwrap()")),
    );
    source.extend(
        (layout.origin_cell() != Hex::ZERO)
            .then(|| format!(".with_origin_cell({})", hex(layout.origin_cell()))),
    );
    source.extend((layout.y_axis() == YAxis::Down).then_some(".with_y_axis(YAxis::Down)"));
    source
}

fn region(region: Region) -> String {
    let mut source = match region.form {
        Form::Hexagon { center, radius } => format!("Region::hexagon({}, {radius})", hex(center)),
        Form::Triangle { min, side } => format!("Region::triangle({}, {side})", hex(min)),
        Form::Parallelogram { min, width, height } => {
            format!("Region::parallelogram({}, {width}, {height})", hex(min))
        }
        Form::Rectangle { kind, min, width, height } => {
            format!(
                "Region::rectangle(OffsetKind::{kind:?}, Offset::new({}, {}), {width}, {height})",
                min.column, min.row
            )
        }
    };
    source.extend(
        (region.wrapping() != Wrap::None)
            .then(|| format!(".with_wrap(Wrap::{:?}).unwrap()", region.wrapping())),
    );
    source
}

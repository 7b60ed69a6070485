//! Cases in plainer layouts. Each point keeps its place among the cells.

use alloc::vec::Vec;

use super::place::renamed;
use crate::grid::Form;
use crate::strategy::body::{Body, Course};
use crate::strategy::draft::{Draft, Query};
use crate::{Hex, Layout, Offset, OffsetKind, Orientation, Point, Region, Wrap, YAxis};

pub(super) fn plainer(draft: &Draft, is_region_free: bool) -> Vec<Draft> {
    let (old, usual) = (draft.map.layout, draft.units.usual_layout());
    if old == usual {
        return Vec::new();
    }
    // Turning pointy cells into flat ones would turn a box too. Swapping x and y does not.
    let is_pointy = old.orientation() == Orientation::Pointy;
    let mirrored = (is_pointy && is_region_free).then(|| mirrored(draft)).flatten();
    let mut all =
        Vec::from_iter(mirrored.iter().chain([draft]).map(|draft| in_layout(draft, usual)));
    all.extend(mirrored);

    let spacing = if is_pointy { swapped(usual.spacing()) } else { usual.spacing() };
    let spaced = |spacing| Layout::from_spacing(old.orientation(), spacing).ok();
    let layouts = [
        spaced(spacing),
        with_spacing(old, old.orientation(), spacing).filter(|_| spacing != old.spacing()),
        spaced(old.spacing()),
        old.with_origin(Point::ZERO).ok(),
        Some(old.with_y_axis(YAxis::Up)),
    ];
    let pitch = old.orientation().upright(old.spacing()).x;
    let sides = [pitch, pitch / 2.0, 10.0, 1.0]
        .map(|grain| old.side_length().map(|side| libm::round(side / grain) * grain));
    let rounder = sides
        .into_iter()
        .flatten()
        .map_while(|side| old.with_side_length(side.min(pitch)).ok().filter(|&new| new != old));
    all.extend(
        layouts
            .into_iter()
            .flatten()
            .filter(|&new| new != old)
            .chain(rounder)
            .map(|layout| in_layout(draft, layout)),
    );
    all
}

fn swapped(point: Point) -> Point {
    Point::new(point.y, point.x)
}

/// Its side keeps its share of the spacing.
fn with_spacing(old: Layout, orientation: Orientation, spacing: Point) -> Option<Layout> {
    let new = Layout::from_spacing(orientation, spacing).ok()?;
    let pitch = |layout: Layout| layout.orientation().upright(layout.spacing()).x;
    old.side_length()
        .map_or(Some(new), |side| new.with_side_length(side / pitch(old) * pitch(new)).ok())
}

fn in_layout(draft: &Draft, new: Layout) -> Draft {
    let old = draft.map.layout;
    let query = match draft.query {
        Query::Course(course) => {
            let [from, to] = [0.0, 1.0].map(|t| {
                new.fractional_to_world(old.world_to_fractional(course.body_at(t).center()))
            });
            let (x, y, body) =
                (new.size().x / old.size().x, new.size().y / old.size().y, course.body);
            let half = Point::new(body.half().x * x, body.half().y * y);
            Query::Course(Course::new(
                Body::new(body.kind, from, half, body.radius * x.min(y)),
                to - from,
            ))
        }
        other => other,
    };
    Draft { units: draft.units, map: draft.map.in_layout(new), query }
}

/// A case with pointy cells, with x and y swapped and so `q` and `r`.
fn mirrored(draft: &Draft) -> Option<Draft> {
    let (old, swap) = (draft.map.layout, |cell: Hex| Hex::new(cell.r, cell.q));
    let region = match draft.map.region.form {
        Form::Hexagon { center, radius } => Region::hexagon(swap(center), radius),
        Form::Triangle { min, side } => Region::triangle(swap(min), side),
        Form::Parallelogram { min, width, height } => {
            Region::parallelogram(swap(min), height, width)
        }
        Form::Rectangle { kind, min, width, height } => {
            let kind = match kind {
                OffsetKind::OddQ => OffsetKind::OddR,
                OffsetKind::EvenQ => OffsetKind::EvenR,
                OffsetKind::OddR => OffsetKind::OddQ,
                OffsetKind::EvenR => OffsetKind::EvenQ,
            };
            Region::rectangle(kind, Offset::new(min.row, min.column), height, width)
        }
    };
    let wrap = match draft.map.region.wrapping() {
        Wrap::Columns => Wrap::Rows,
        Wrap::Rows => Wrap::Columns,
        other => other,
    };
    let mut mirrored = renamed(draft, region.with_wrap(wrap).ok()?, swap);
    let flat = with_spacing(old, Orientation::Flat, swapped(old.spacing()))?;
    mirrored.map.layout = flat.with_origin(swapped(old.origin())).ok()?;
    if let Query::Course(course) = &mut mirrored.query {
        let [x, y, right, top, radius, aim_x, aim_y] = course.numbers();
        *course = course.with_numbers([y, x, top, right, radius, aim_y, aim_x]);
    }
    Some(mirrored)
}

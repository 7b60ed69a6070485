//! All the walls that a shape overlaps.

use core::iter::from_fn;
use core::ops::Range;

use super::cover::{Cover, Covered};
use super::overlap::{Body, overlapped};
use super::{IntAabb, IntLayout};
use crate::walls::{Follow, LONG_RUN, past_clear};
use crate::{Bounds, Hex, Orientation, Walls};

pub(super) fn colliding_cells<'a>(
    layout: &'a IntLayout,
    walls: &'a (impl Walls + ?Sized),
    shape: impl Body,
) -> impl Iterator<Item = Hex> {
    let aabb = Some(shape.bounding_box()).filter(|aabb| aabb.is_valid());
    aabb.into_iter().flat_map(move |aabb| {
        let (upright, middle) = (layout.upright_box(aabb), layout.locate(aabb.center()).0);
        let near = Follow::Shape.bounds(walls, || middle).with_ring();
        let mut cells = covered(layout, walls, upright, near)
            .filter(move |&cell| {
                walls.is_solid(cell)
                    && shape.overlaps(
                        layout,
                        walls,
                        cell,
                        Covered::of(layout, cell).local(layout, upright),
                    )
            })
            .peekable();
        // A shape that lies wholly beyond the ring around the map has met none so far.
        let beyond = cells.peek().is_none().then(|| overlapped(layout, walls, shape)).flatten();
        cells.chain(beyond)
    })
}

/// The cells within bounds whose bounding boxes an upright box touches, in `(q, r)` order, less some that are known to be open.
fn covered(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    upright: IntAabb,
    bounds: Bounds,
) -> impl Iterator<Item = Hex> {
    let Cover { columns, lines, rows } = Cover::new(layout, upright).within(layout, bounds);
    let (origin, is_flat) = (layout.origin_cell(), layout.orientation() == Orientation::Flat);
    let rows =
        [rows[0].max((lines[0] - columns[1] + 1) >> 1), rows[1].min((lines[1] - columns[0]) >> 1)];
    let (qs, rs) = if is_flat { (columns, rows) } else { (rows, columns) };
    let area = move |qs: [i32; 2], rs: [i32; 2]| {
        Bounds::new(origin + Hex::new(qs[0], rs[0]), origin + Hex::new(qs[1], rs[1]))
    };
    let is_empty = columns[0] > columns[1] || lines[0] > lines[1];
    let qs = if is_empty { 0..0 } else { qs[0]..qs[1] + 1 };
    unless_clear(walls, qs, move |from, to| area([from, to], rs)).flat_map(move |q| {
        let [low, high] = if is_flat {
            [(lines[0] - q + 1) >> 1, (lines[1] - q) >> 1]
        } else {
            lines.map(|line| line.saturating_sub(q).saturating_sub(q))
        };
        let run = low.max(rs[0])..high.min(rs[1]) + 1;
        unless_clear(walls, run, move |from, to| area([q; 2], [from, to]))
            .map(move |r| origin + Hex::new(q, r))
    })
}

/// The numbers of a span, less long stretches whose `area` is known to be clear.
fn unless_clear(
    walls: &(impl Walls + ?Sized),
    mut span: Range<i32>,
    area: impl Fn(i32, i32) -> Bounds + Copy,
) -> impl Iterator<Item = i32> {
    from_fn(move || {
        if span.start % 64 == 0 && span.len() > LONG_RUN as usize {
            span.start = past_clear(walls, span.clone(), area);
        }
        span.next()
    })
}

//! Joined sides, and walls on edges.

use std::mem::MaybeUninit;

use hexmap::{Collide, Edge, Navigable, Region, Wrap};

use super::arguments::{About, given, put};
use super::cells::{HX_OPEN, hx_cell_type_id};
use super::error::{Failure, Outcome, hx_error, report};
use super::values::hx_point;
use super::world::hx_world;
use crate::bare::cell::hx_cell;
use crate::bare::status::{HX_BAD_VALUE, HX_OUTSIDE, ask, hx_status, numbered};

/// Which opposite sides of a world are joined.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct hx_wrap(u32);

pub const HX_WRAP_NONE: hx_wrap = hx_wrap(0);
pub const HX_WRAP_COLUMNS: hx_wrap = hx_wrap(1);
pub const HX_WRAP_ROWS: hx_wrap = hx_wrap(2);
pub const HX_WRAP_BOTH: hx_wrap = hx_wrap(3);

const WRAPS: [Wrap; 4] = [Wrap::None, Wrap::Columns, Wrap::Rows, Wrap::Both];

impl hx_wrap {
    pub(crate) fn checked(self) -> Outcome<Wrap> {
        numbered(&WRAPS, self.0).about("wrap")
    }
}

/// Which of its sides are joined.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_wrapping(world: Option<&hx_world>) -> hx_wrap {
    ask(world.and_then(|world| world.region().ok()), |region| {
        hx_wrap(WRAPS.iter().position(|&wrap| wrap == region.wrapping()).unwrap_or(0) as u32)
    })
}

/// Joins sides of a hex zone, or parts them. It is saved, and ends the history of edits.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_set_wrap(
    world: Option<&mut hx_world>,
    wrap: hx_wrap,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || given!(world)?.change(|zone| Ok(zone.set_wrap(wrap.checked()?)?)))
}

/// The copy of a cell that is on the map. Beyond a side that is not joined, that is `HX_OUTSIDE`.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_wrap_cell(
    world: Option<&hx_world>,
    cell: hx_cell,
    own: Option<&mut MaybeUninit<hx_cell>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        put!(own, given!(world)?.region()?.wrap(cell.into()).ok_or(HX_OUTSIDE).about("cell")?)
    })
}

/// The same for a point on hexagons. Keep a mover's position there.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_wrap_point(
    world: Option<&hx_world>,
    x: f64,
    y: f64,
    own: Option<&mut MaybeUninit<hx_point>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let copy =
            given!(world)?.on_hexagons(|map| Ok(map.layout().wrap_point(map.region(), [x, y])))?;
        put!(own, copy.ok_or(HX_OUTSIDE).about("x, y")?)
    })
}

/// The copy of a point that is nearest to another: where to draw it, or to aim at it.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_nearest_copy(
    world: Option<&hx_world>,
    x: f64,
    y: f64,
    near_x: f64,
    near_y: f64,
    copy: Option<&mut MaybeUninit<hx_point>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        put!(
            copy,
            given!(world)?.on_hexagons(|map| Ok(map.layout().nearest_copy(
                map.region(),
                [x, y],
                [near_x, near_y]
            )))?
        )
    })
}

fn edge(region: Region, a: hx_cell, b: hx_cell) -> Outcome<Edge> {
    let edge =
        Edge::between(a.into(), b.into()).or_else(|| region.edge_between(a.into(), b.into()));
    edge.ok_or_else(|| Failure::new(HX_BAD_VALUE, "`a` and `b` are not neighbors"))
}

/// The type of the wall on the edge between two neighbors in a hex zone, or `HX_OPEN`.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_edge_wall(
    world: Option<&hx_world>,
    a: hx_cell,
    b: hx_cell,
    cell_type: Option<&mut MaybeUninit<hx_cell_type_id>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let map = given!(world)?.hexagons()?;
        put!(cell_type, map.edge_wall(edge(map.region(), a, b)?).map_or(HX_OPEN, Into::into))
    })
}

/// Puts a wall of a type on that edge, or with `HX_OPEN` takes it away, as an edit.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_set_edge_wall(
    world: Option<&mut hx_world>,
    a: hx_cell,
    b: hx_cell,
    cell_type: hx_cell_type_id,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let world = given!(world)?;
        let edge = edge(world.region()?, a, b)?;
        Ok(world.editor()?.set_edge_wall(edge, cell_type.checked()?).map(drop)?)
    })
}

//! Collision in world units.

use std::mem::MaybeUninit;

use hexmap::{Aabb, Collide, GridMap, Hit, Point};

use super::arguments::{given, put};
use super::error::{hx_error, report};
use super::values::hx_point;
use super::world::hx_world;
use crate::bare::cell::hx_cell;
use crate::bare::pointers::offer;
use crate::bare::status::{ask, hx_status};

/// Where a line test or a sweep first meets a wall.
#[repr(C)]
pub struct hx_hit {
    /// The share of the way, from 0 to 1.
    pub t: f64,
    pub point: hx_point,
    /// Out of the wall, with length 1. Zero if it started inside.
    pub normal: hx_point,
    pub cell: hx_cell,
    pub started_inside: bool,
}

impl<C: Into<hx_cell>> From<Hit<f64, C>> for hx_hit {
    #[inline]
    fn from(Hit { t, point, normal, cell, started_inside, .. }: Hit<f64, C>) -> Self {
        Self { t, point: point.into(), normal: normal.into(), cell: cell.into(), started_inside }
    }
}

/// How a move went.
#[repr(C)]
pub struct hx_slide {
    /// The whole displacement. Add it to the mover's position.
    pub offset: hx_point,
    /// The part of it that freed a mover which started in a wall.
    pub push: hx_point,
    /// That of the last surface met, or zero.
    pub normal: hx_point,
    /// What is left of (dx, dy) as a velocity, without its part into that surface.
    pub velocity: hx_point,
    /// It started in a wall, with no free place within 32 cells, and did not move.
    pub trapped: bool,
    /// It ended in a corner.
    pub cornered: bool,
}

/// Whether the cell that holds a point is a wall.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_point_is_solid(world: Option<&hx_world>, x: f64, y: f64) -> bool {
    ask(world, |world| world.map().point_is_solid([x, y]))
}

/// Whether the box between any two opposite corners overlaps a wall. Touching is not overlapping.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_collide_box(
    world: Option<&hx_world>,
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
) -> bool {
    ask(world, |world| world.map().collide(Aabb::from_corners([x0, y0], [x1, y1])))
}

/// Whether a segment meets a wall. If so, it writes `hit`, which may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_line_test_hit(
    world: Option<&hx_world>,
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
    hit: Option<&mut MaybeUninit<hx_hit>>,
) -> bool {
    ask(world, |world| match world.map() {
        GridMap::Hex(map) => offer(hit, map.line_test_hit([x0, y0], [x1, y1])),
        map => line_test_on_squares(map, x0, y0, x1, y1, hit),
    })
}

// Out of line, so that hexagons do not pay for its registers.
#[inline(never)]
fn line_test_on_squares(
    map: &GridMap,
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
    hit: Option<&mut MaybeUninit<hx_hit>>,
) -> bool {
    offer(hit, map.line_test_hit([x0, y0], [x1, y1]))
}

/// Whether a box meets a wall as it moves by (dx, dy). If so, it writes `hit`, which may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_sweep_box(
    world: Option<&hx_world>,
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
    dx: f64,
    dy: f64,
    hit: Option<&mut MaybeUninit<hx_hit>>,
) -> bool {
    ask(world, |world| {
        offer(hit, world.map().sweep(Aabb::from_corners([x0, y0], [x1, y1]), [dx, dy]))
    })
}

/// Moves a box by (dx, dy) along the walls. One that starts in a wall is first pushed out.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_move_and_slide_box(
    world: Option<&hx_world>,
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
    dx: f64,
    dy: f64,
    slide: Option<&mut MaybeUninit<hx_slide>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let moved = given!(world)?
            .whole_map()?
            .move_and_slide(Aabb::from_corners([x0, y0], [x1, y1]), [dx, dy]);
        Ok(put!(
            slide,
            hx_slide {
                offset: moved.offset.into(),
                push: moved.push.into(),
                normal: moved.normal.unwrap_or(Point::ZERO).into(),
                velocity: moved.clip_velocity([dx, dy]).into(),
                trapped: moved.trapped,
                cornered: moved.cornered,
            },
        )?)
    })
}

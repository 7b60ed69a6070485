//! Exact collision in whole units.

use core::mem::MaybeUninit;

use hexcore::integer::{IntAabb, IntCircle, IntHit, IntPoint, IntSlideOptions};

use super::cell::hx_cell;
use super::int_map::{hx_int_map, hx_int_point, opened};
use super::pointers::{given, offer, put};
use super::status::{ask, hx_status, status};

/// Where a line test or a sweep in whole units first meets a wall.
#[repr(C)]
pub struct hx_int_hit {
    /// The exact share of the way is `t_numerator / t_denominator`.
    pub t_numerator: u64,
    pub t_denominator: u64,
    /// The way to the contact, rounded so that it does not end in a wall.
    pub offset: hx_int_point,
    /// Where the point, or the box's center, then is.
    pub point: hx_int_point,
    /// Out of the wall: the shortest whole vector that points that way. Zero if it started inside.
    pub normal: hx_int_point,
    pub cell: hx_cell,
    pub started_inside: bool,
}

impl From<IntHit> for hx_int_hit {
    fn from(hit: IntHit) -> Self {
        Self {
            t_numerator: hit.t.numerator(),
            t_denominator: hit.t.denominator(),
            offset: hit.offset.into(),
            point: hit.point.into(),
            normal: hit.normal.into(),
            cell: hit.cell.into(),
            started_inside: hit.started_inside,
        }
    }
}

/// How a move in whole units went.
#[repr(C)]
pub struct hx_int_slide {
    /// The whole displacement. Add it to the mover's position.
    pub offset: hx_int_point,
    /// The part of it that freed a mover which started in a wall.
    pub push: hx_int_point,
    /// That of the last surface met, or zero.
    pub normal: hx_int_point,
    /// What is left of (dx, dy) as a velocity, without its part into that surface.
    pub velocity: hx_int_point,
    /// It started in a wall, with no free place in range, and did not move.
    pub trapped: bool,
    /// It ended in a corner.
    pub cornered: bool,
}

/// Whether the cell that holds a point is a wall.
#[unsafe(no_mangle)]
pub extern "C" fn hx_int_map_point_is_solid(map: Option<&hx_int_map>, x: i32, y: i32) -> bool {
    ask(opened(map).ok(), |map| map.collider.point_is_solid([x, y]))
}

/// Whether the box between any two opposite corners overlaps a wall. Touching is not overlapping.
#[unsafe(no_mangle)]
pub extern "C" fn hx_int_map_collide_box(
    map: Option<&hx_int_map>,
    x0: i32,
    y0: i32,
    x1: i32,
    y1: i32,
) -> bool {
    ask(opened(map).ok(), |map| map.collider.collide(IntAabb::from_corners([x0, y0], [x1, y1])))
}

/// Whether a circle overlaps a wall.
#[unsafe(no_mangle)]
pub extern "C" fn hx_int_map_collide_circle(
    map: Option<&hx_int_map>,
    x: i32,
    y: i32,
    radius: i32,
) -> bool {
    ask(opened(map).ok(), |map| map.collider.collide(IntCircle::new([x, y], radius)))
}

/// Whether a segment meets a wall. If so, it writes `hit`, which may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hx_int_map_line_test_hit(
    map: Option<&hx_int_map>,
    x0: i32,
    y0: i32,
    x1: i32,
    y1: i32,
    hit: Option<&mut MaybeUninit<hx_int_hit>>,
) -> bool {
    ask(opened(map).ok(), |map| offer(hit, map.collider.line_test_hit([x0, y0], [x1, y1])))
}

/// Whether a box meets a wall as it moves by (dx, dy). If so, it writes `hit`, which may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hx_int_map_sweep_box(
    map: Option<&hx_int_map>,
    x0: i32,
    y0: i32,
    x1: i32,
    y1: i32,
    dx: i32,
    dy: i32,
    hit: Option<&mut MaybeUninit<hx_int_hit>>,
) -> bool {
    ask(opened(map).ok(), |map| {
        offer(hit, map.collider.sweep(IntAabb::from_corners([x0, y0], [x1, y1]), [dx, dy]))
    })
}

/// Moves a box by (dx, dy) along the walls. One that starts in a wall is first pushed out, by at most `max_push`.
#[unsafe(no_mangle)]
pub extern "C" fn hx_int_map_move_and_slide_box(
    map: Option<&hx_int_map>,
    x0: i32,
    y0: i32,
    x1: i32,
    y1: i32,
    dx: i32,
    dy: i32,
    max_push: u32,
    slide: Option<&mut MaybeUninit<hx_int_slide>>,
) -> hx_status {
    status(|| {
        let (aabb, options) = (
            IntAabb::from_corners([x0, y0], [x1, y1]),
            IntSlideOptions::new().with_max_push(max_push),
        );
        let (out, slide) =
            (given(slide)?, opened(map)?.collider.move_and_slide_with(aabb, [dx, dy], options));
        put(
            Some(out),
            hx_int_slide {
                offset: slide.offset.into(),
                push: slide.push.into(),
                normal: slide.normal.unwrap_or(IntPoint::ZERO).into(),
                velocity: slide.clip_velocity([dx, dy]).into(),
                trapped: slide.trapped,
                cornered: slide.cornered,
            },
        )
    })
}

//! Exact collision in whole units.

use core::mem::MaybeUninit;

use hexcore::integer::{IntAabb, IntCircle, IntHit, IntPoint, IntShape, IntSlide, IntSlideOptions};

use super::cell::hx_cell;
use super::int_map::{hx_int_map, hx_int_point, opened};
use super::pointers::{List, given, offer, put};
use super::status::{Checked, HX_NOT_FOUND, ask, hx_status, status};

/// Where a line test or a sweep in whole units first meets a wall.
#[repr(C)]
pub struct hx_int_hit {
    /// The exact share of the way is `t_numerator / t_denominator`.
    pub t_numerator: u64,
    pub t_denominator: u64,
    /// The way to the contact, rounded so that it does not end in a wall.
    pub offset: hx_int_point,
    /// Where the point, or the shape's center, then is.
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

#[inline]
fn move_and_slide(
    map: Option<&hx_int_map>,
    shape: impl IntShape,
    delta: [i32; 2],
    max_push: u32,
    out: Option<&mut MaybeUninit<hx_int_slide>>,
) -> Checked {
    let (out, options) = (given(out)?, IntSlideOptions::new().with_max_push(max_push));
    let slide = opened(map)?.collider.move_and_slide_with(shape, delta, options);
    out.write(hx_int_slide {
        offset: slide.offset.into(),
        push: slide.push.into(),
        normal: slide.normal.unwrap_or(IntPoint::ZERO).into(),
        velocity: slide.clip_velocity(delta).into(),
        trapped: slide.trapped,
        cornered: slide.cornered,
    });
    Ok(())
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
        move_and_slide(map, IntAabb::from_corners([x0, y0], [x1, y1]), [dx, dy], max_push, slide)
    })
}

/// As `hx_int_map_sweep_box`, for a circle.
#[unsafe(no_mangle)]
pub extern "C" fn hx_int_map_sweep_circle(
    map: Option<&hx_int_map>,
    x: i32,
    y: i32,
    radius: i32,
    dx: i32,
    dy: i32,
    hit: Option<&mut MaybeUninit<hx_int_hit>>,
) -> bool {
    ask(opened(map).ok(), |map| {
        offer(hit, map.collider.sweep(IntCircle::new([x, y], radius), [dx, dy]))
    })
}

/// As `hx_int_map_move_and_slide_box`, for a circle.
#[unsafe(no_mangle)]
pub extern "C" fn hx_int_map_move_and_slide_circle(
    map: Option<&hx_int_map>,
    x: i32,
    y: i32,
    radius: i32,
    dx: i32,
    dy: i32,
    max_push: u32,
    slide: Option<&mut MaybeUninit<hx_int_slide>>,
) -> hx_status {
    status(|| move_and_slide(map, IntCircle::new([x, y], radius), [dx, dy], max_push, slide))
}

/// What is left of a velocity after a move: its part along the last surface, and none in a corner.
#[unsafe(no_mangle)]
pub extern "C" fn hx_int_slide_clip_velocity(
    slide: Option<&hx_int_slide>,
    x: i32,
    y: i32,
    velocity: Option<&mut MaybeUninit<hx_int_point>>,
) -> hx_status {
    status(|| {
        let (slide, mut moved) = (given(slide)?, IntSlide::default());
        (moved.normal, moved.trapped, moved.cornered) =
            (Some(slide.normal.into()), slide.trapped, slide.cornered);
        put(velocity, moved.clip_velocity([x, y]))
    })
}

/// The shortest push that frees a box; zero if it overlaps no wall. If there is no free place within 32 cells, that is `HX_NOT_FOUND`.
#[unsafe(no_mangle)]
pub extern "C" fn hx_int_map_push_out_box(
    map: Option<&hx_int_map>,
    x0: i32,
    y0: i32,
    x1: i32,
    y1: i32,
    push: Option<&mut MaybeUninit<hx_int_point>>,
) -> hx_status {
    status(|| {
        put(
            push,
            opened(map)?
                .collider
                .push_out(IntAabb::from_corners([x0, y0], [x1, y1]))
                .ok_or(HX_NOT_FOUND)?,
        )
    })
}

/// The same for a circle.
#[unsafe(no_mangle)]
pub extern "C" fn hx_int_map_push_out_circle(
    map: Option<&hx_int_map>,
    x: i32,
    y: i32,
    radius: i32,
    push: Option<&mut MaybeUninit<hx_int_point>>,
) -> hx_status {
    status(|| {
        put(
            push,
            opened(map)?.collider.push_out(IntCircle::new([x, y], radius)).ok_or(HX_NOT_FOUND)?,
        )
    })
}

/// Lists the solid cells that a box overlaps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_int_map_colliding_cells_box(
    map: Option<&hx_int_map>,
    x0: i32,
    y0: i32,
    x1: i32,
    y1: i32,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hx_status {
    status(|| {
        unsafe { List::new(cells, capacity, count) }?
            .fill(opened(map)?.collider.colliding_cells(IntAabb::from_corners([x0, y0], [x1, y1])))
    })
}

/// The same for a circle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_int_map_colliding_cells_circle(
    map: Option<&hx_int_map>,
    x: i32,
    y: i32,
    radius: i32,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hx_status {
    status(|| {
        unsafe { List::new(cells, capacity, count) }?
            .fill(opened(map)?.collider.colliding_cells(IntCircle::new([x, y], radius)))
    })
}

/// Lists the cells that a segment crosses, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_int_map_crossed_cells(
    map: Option<&hx_int_map>,
    x0: i32,
    y0: i32,
    x1: i32,
    y1: i32,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hx_status {
    status(|| {
        unsafe { List::new(cells, capacity, count) }?
            .fill(opened(map)?.collider.layout().crossed_cells([x0, y0], [x1, y1]))
    })
}

//! Collision in world units.

use std::mem::MaybeUninit;

use hexmap::{Aabb, Circle, Collide, GridMap, Hit, Point, Shape, Slide, Zone, light};

use super::arguments::{List, given, put};
use super::error::{Failure, Outcome, hx_error, report};
use super::values::hx_point;
use super::world::hx_world;
use crate::bare::cell::hx_cell;
use crate::bare::pointers::offer;
use crate::bare::status::{HX_NOT_FOUND, ask, hx_status};

/// Where a line test or a sweep first meets a wall.
#[repr(C)]
pub struct hx_hit {
    /// The share of the way, from 0 to 1.
    pub t: f64,
    pub point: hx_point,
    /// Out of the wall, with length 1. Zero if it started inside.
    pub normal: hx_point,
    /// The solid cell that it met, or the one behind the edge wall.
    pub cell: hx_cell,
    pub started_inside: bool,
    /// Whether it met an edge wall. That stands between `cell` and `near_cell`; otherwise the two are the same.
    pub is_edge_wall: bool,
    pub near_cell: hx_cell,
}

impl<C: Into<hx_cell>> From<Hit<f64, C>> for hx_hit {
    #[inline]
    fn from(Hit { t, point, normal, cell, edge, started_inside, .. }: Hit<f64, C>) -> Self {
        let cell: hx_cell = cell.into();
        let near = edge.and_then(|edge| edge.cells().into_iter().find(|&near| near != cell.into()));
        let (point, normal, near_cell) =
            (point.into(), normal.into(), near.map_or(cell, Into::into));
        Self { t, point, normal, cell, started_inside, is_edge_wall: edge.is_some(), near_cell }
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

impl hx_slide {
    fn new(moved: Slide, velocity: [f64; 2]) -> Self {
        Self {
            offset: moved.offset.into(),
            push: moved.push.into(),
            normal: moved.normal.unwrap_or(Point::ZERO).into(),
            velocity: moved.clip_velocity(velocity).into(),
            trapped: moved.trapped,
            cornered: moved.cornered,
        }
    }
}

/// Whether the cell that holds a point is a wall.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_point_is_solid(world: Option<&hx_world>, x: f64, y: f64) -> bool {
    ask(world, |world| {
        world
            .on_either(|map| map.point_is_solid([x, y]), |map| map.point_is_solid([x, y]))
            .unwrap_or(false)
    })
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
    let aabb = Aabb::from_corners([x0, y0], [x1, y1]);
    ask(world, |world| {
        world.on_either(|map| map.collide(aabb), |map| map.collide(aabb)).unwrap_or(false)
    })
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
    ask(world, |world| match world.as_zone().map(Zone::map) {
        Some(GridMap::Hex(map)) => offer(hit, map.line_test_hit([x0, y0], [x1, y1])),
        _ => line_test_on_others(world, x0, y0, x1, y1, hit),
    })
}

// Out of line, so that a zone of hexagons does not pay for its registers.
#[inline(never)]
fn line_test_on_others(
    world: &hx_world,
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
    hit: Option<&mut MaybeUninit<hx_hit>>,
) -> bool {
    let (from, to) = ([x0, y0], [x1, y1]);
    let found = world.on_either(
        |map| map.line_test_hit(from, to).map(hx_hit::from),
        |map| map.line_test_hit(from, to).map(hx_hit::from),
    );
    offer(hit, found.ok().flatten())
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
        let (aabb, delta) = (Aabb::from_corners([x0, y0], [x1, y1]), [dx, dy]);
        let found = world.on_either(
            |map| map.sweep(aabb, delta).map(hx_hit::from),
            |map| map.sweep(aabb, delta).map(hx_hit::from),
        );
        offer(hit, found.ok().flatten())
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
        let (world, aabb) = (given!(world)?, Aabb::from_corners([x0, y0], [x1, y1]));
        let moved = match world.as_zone() {
            Some(_) => world.whole_map()?.move_and_slide(aabb, [dx, dy]),
            None => world.on_hexagons(|map| Ok(map.move_and_slide(aabb, [dx, dy])))?,
        };
        put!(slide, hx_slide::new(moved, [dx, dy]))
    })
}

/// What is left of a velocity after a move: its part along the last surface, and none in a corner.
#[unsafe(no_mangle)]
pub extern "C" fn hx_slide_clip_velocity(
    slide: Option<&hx_slide>,
    x: f64,
    y: f64,
    velocity: Option<&mut MaybeUninit<hx_point>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (slide, mut moved) = (given!(slide)?, Slide::default());
        (moved.normal, moved.trapped, moved.cornered) =
            (Some(slide.normal.into()), slide.trapped, slide.cornered);
        put!(velocity, moved.clip_velocity([x, y]))
    })
}

/// Whether a circle overlaps a wall. Circles are for worlds of hexagons.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_collide_circle(
    world: Option<&hx_world>,
    x: f64,
    y: f64,
    radius: f64,
    overlaps: Option<&mut MaybeUninit<bool>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        put!(
            overlaps,
            given!(world)?.on_hexagons(|map| Ok(map.collide(Circle::new([x, y], radius))))?
        )
    })
}

/// Whether a circle meets a wall as it moves by (dx, dy). If so, it writes `hit`, which may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_sweep_circle(
    world: Option<&hx_world>,
    x: f64,
    y: f64,
    radius: f64,
    dx: f64,
    dy: f64,
    meets: Option<&mut MaybeUninit<bool>>,
    hit: Option<&mut MaybeUninit<hx_hit>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (meets, found) = (
            given!(meets)?,
            given!(world)?
                .on_hexagons(|map| Ok(map.sweep(Circle::new([x, y], radius), [dx, dy])))?,
        );
        meets.write(offer(hit, found));
        Ok(())
    })
}

/// Moves a circle by (dx, dy) along the walls. One that starts in a wall is first pushed out.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_move_and_slide_circle(
    world: Option<&hx_world>,
    x: f64,
    y: f64,
    radius: f64,
    dx: f64,
    dy: f64,
    slide: Option<&mut MaybeUninit<hx_slide>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let moved = given!(world)?
            .on_hexagons(|map| Ok(map.move_and_slide(Circle::new([x, y], radius), [dx, dy])))?;
        put!(slide, hx_slide::new(moved, [dx, dy]))
    })
}

fn push_out(world: Option<&hx_world>, shape: impl Shape) -> Outcome<Point> {
    let trapped = || Failure::new(HX_NOT_FOUND, "there is no free place within 32 cells");
    given!(world)?.on_hexagons(|map| map.push_out(shape).ok_or_else(trapped))
}

/// The shortest push that frees a box from the walls of a world of hexagons; zero if it overlaps none. If there is no free place
/// within 32 cells, that is `HX_NOT_FOUND`.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_push_out_box(
    world: Option<&hx_world>,
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
    push: Option<&mut MaybeUninit<hx_point>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || put!(push, push_out(world, Aabb::from_corners([x0, y0], [x1, y1]))?))
}

/// The same for a circle.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_push_out_circle(
    world: Option<&hx_world>,
    x: f64,
    y: f64,
    radius: f64,
    push: Option<&mut MaybeUninit<hx_point>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || put!(push, push_out(world, Circle::new([x, y], radius))?))
}

/// Lists the solid hexagons that a box overlaps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_colliding_cells_box(
    world: Option<&hx_world>,
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let list = unsafe { List::new(cells, capacity, count) }?;
        given!(world)?.on_hexagons(|map| {
            list.fill(map.colliding_cells(Aabb::from_corners([x0, y0], [x1, y1])))
        })
    })
}

/// The same for a circle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_colliding_cells_circle(
    world: Option<&hx_world>,
    x: f64,
    y: f64,
    radius: f64,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let list = unsafe { List::new(cells, capacity, count) }?;
        given!(world)?
            .on_hexagons(|map| list.fill(map.colliding_cells(Circle::new([x, y], radius))))
    })
}

/// Lists the corners of the polygon that a light reaches on hexagons, within the square that goes `reach` to each side of it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_world_light(
    world: Option<&hx_world>,
    x: f64,
    y: f64,
    reach: f64,
    corners: *mut hx_point,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let list = unsafe { List::new(corners, capacity, count) }?;
        given!(world)?.on_hexagons(|map| list.fill(light(map, [x, y], reach)))
    })
}

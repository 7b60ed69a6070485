//! Ways for a box or a circle.

use std::mem::MaybeUninit;

use hexmap::navigation::WayField;
use hexmap::{Aabb, Circle, Point, Shape};

use super::arguments::{About, List, given, put};
use super::error::{Outcome, hx_error, make, report};
use super::navigator::hx_navigator;
use super::values::hx_point;
use super::world::hx_world;
use crate::bare::path::hx_path_end;
use crate::bare::pointers::{items, offer};
use crate::bare::status::hx_status;

fn find_way(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    mover: impl Shape,
    (goal, max_length): ([f64; 2], f64),
    end: Option<&mut MaybeUninit<hx_path_end>>,
    list: List<'_, hx_point>,
) -> Outcome {
    let navigator = &mut given!(navigator)?.0;
    let way =
        given!(world)?.on_hexagons(|map| Ok(navigator.find_way(map, mover, goal, max_length)?))?;
    put!(end, way.end())?;
    list.fill(way.points())
}

/// Lists waypoints along which a circle sweeps clear, from where it is to a goal, on a world of hexagons.
///
/// It finds them wherever a circle a tenth wider could go. Unless `*end` is `HX_PATH_GOAL`, they lead as near as they can; a circle that
/// overlaps a wall has `HX_PATH_BAD_START`. It looks for a way of about `max_length` at most, which may be `INFINITY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_navigator_find_way_circle(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    x: f64,
    y: f64,
    radius: f64,
    goal_x: f64,
    goal_y: f64,
    max_length: f64,
    end: Option<&mut MaybeUninit<hx_path_end>>,
    points: *mut hx_point,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let list = unsafe { List::new(points, capacity, count) }?;
        find_way(
            navigator,
            world,
            Circle::new([x, y], radius),
            ([goal_x, goal_y], max_length),
            end,
            list,
        )
    })
}

/// The same for the middle of a box.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_navigator_find_way_box(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
    goal_x: f64,
    goal_y: f64,
    max_length: f64,
    end: Option<&mut MaybeUninit<hx_path_end>>,
    points: *mut hx_point,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let list = unsafe { List::new(points, capacity, count) }?;
        find_way(
            navigator,
            world,
            Aabb::from_corners([x0, y0], [x1, y1]),
            ([goal_x, goal_y], max_length),
            end,
            list,
        )
    })
}

/// Steers any number of movers of one size to the nearest of some goals.
pub struct hx_way_field(AnyField);

enum AnyField {
    Circle(WayField<Circle>),
    Box(WayField<Aabb>),
}

unsafe fn way_field<S: Shape>(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    mover: S,
    (goals, goal_count): (*const hx_point, usize),
    max_length: f64,
) -> Outcome<WayField<S>> {
    let goals =
        unsafe { items(goals, goal_count) }.about("goals")?.iter().map(|&goal| Point::from(goal));
    let navigator = &mut given!(navigator)?.0;
    given!(world)?.on_hexagons(|map| Ok(navigator.way_field(map, mover, goals, max_length)?))
}

/// Makes a field for circles, as far as ways of about `max_length` lead from the goals. It keeps neither the navigator nor the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_way_field_new_circle(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    radius: f64,
    goals: *const hx_point,
    goal_count: usize,
    max_length: f64,
    field: Option<&mut MaybeUninit<*mut hx_way_field>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    make(field, "field", error, || {
        let mover = Circle::new(Point::ZERO, radius);
        let field = unsafe { way_field(navigator, world, mover, (goals, goal_count), max_length) }?;
        Ok(hx_way_field(AnyField::Circle(field)))
    })
}

/// The same for boxes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_way_field_new_box(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    width: f64,
    height: f64,
    goals: *const hx_point,
    goal_count: usize,
    max_length: f64,
    field: Option<&mut MaybeUninit<*mut hx_way_field>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    make(field, "field", error, || {
        let mover = Aabb::from_center(Point::ZERO, [width, height]);
        let field = unsafe { way_field(navigator, world, mover, (goals, goal_count), max_length) }?;
        Ok(hx_way_field(AnyField::Box(field)))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn hx_way_field_free(field: Option<Box<hx_way_field>>) {
    drop(field);
}

/// Whether a mover with its middle at (x, y) has a way. If so, it writes the point to head for in `next`, which may be NULL.
///
/// `world` is the one that the field was made on. Ask again each frame.
#[unsafe(no_mangle)]
pub extern "C" fn hx_way_field_next_point(
    field: Option<&hx_way_field>,
    world: Option<&hx_world>,
    x: f64,
    y: f64,
    has_way: Option<&mut MaybeUninit<bool>>,
    next: Option<&mut MaybeUninit<hx_point>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (field, has_way) = (&given!(field)?.0, given!(has_way)?);
        let point = given!(world)?.on_hexagons(|map| {
            Ok(match field {
                AnyField::Circle(field) => field.next_point(map, [x, y]),
                AnyField::Box(field) => field.next_point(map, [x, y]),
            })
        })?;
        has_way.write(offer(next, point));
        Ok(())
    })
}

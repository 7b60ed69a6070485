//! Paths, ranges and sight on a world of hexagons.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use hexmap::navigation::{Field, line_of_sight};
use hexmap::{Navigator, PathOptions};

use super::arguments::{About, List, given, put};
use super::error::{Outcome, hx_error, make, report};
use super::world::hx_world;
use crate::bare::cell::hx_cell;
use crate::bare::path::{self, hx_path, hx_step_cost, step_costs};
use crate::bare::pointers::items;
use crate::bare::status::hx_status;

/// The memory for searches, which grows to fit and is then reused. It serves any world. Keep one for each thread.
pub struct hx_navigator(pub(crate) Navigator);

#[unsafe(no_mangle)]
pub extern "C" fn hx_navigator_new(
    navigator: Option<&mut MaybeUninit<*mut hx_navigator>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    make(navigator, "navigator", error, || Ok(hx_navigator(Navigator::new())))
}

#[unsafe(no_mangle)]
pub extern "C" fn hx_navigator_free(navigator: Option<Box<hx_navigator>>) {
    drop(navigator);
}

/// Lists a cheapest path, from start to end. With a NULL `cost`, every step costs 1.
///
/// The search ends early if the path would cost more than `max_cost`, or after looking at `max_cells` cells. Each may be
/// `HX_UNLIMITED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_navigator_find_path(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    start: hx_cell,
    goal: hx_cell,
    max_cost: u32,
    max_cells: u32,
    cost: hx_step_cost,
    user: *mut c_void,
    path: Option<&mut MaybeUninit<hx_path>>,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        // Without a callback every step costs 1, so the search can head for the goal.
        let options = path::options(max_cost, max_cells).with_least_step(cost.is_none().into());
        let is_plain = options == PathOptions::new().with_least_step(1);
        let (list, cost) = unsafe { (List::new(cells, capacity, count)?, step_costs(cost, user)) };
        let (map, navigator) = (given!(world)?.hexagons()?, &mut given!(navigator)?.0);
        let found = if is_plain {
            navigator.find_path(map, start.into(), goal.into())?
        } else {
            navigator.find_path_with(map, start.into(), goal.into(), cost, options)?
        };
        put!(path, &found)?;
        list.fill(found.cells())
    })
}

/// A cell of a movement range or a distance field.
#[repr(C)]
pub struct hx_reached {
    pub cell: hx_cell,
    /// Its neighbor on a cheapest way to the start or the nearest goal. There, it is the cell itself.
    pub next_cell: hx_cell,
    pub cost: u64,
}

fn list_field(list: List<'_, hx_reached>, field: &Field) -> Outcome {
    list.fill(field.iter().map(|(cell, cost)| hx_reached {
        cell: cell.into(),
        next_cell: field.next_cell(cell).unwrap_or(cell).into(),
        cost,
    }))
}

/// Lists the cells that can be reached from `start` for at most `max_cost`, the cheapest first. `cost` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_navigator_movement_range(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    start: hx_cell,
    max_cost: u32,
    cost: hx_step_cost,
    user: *mut c_void,
    cells: *mut hx_reached,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let counts_steps = cost.is_none();
        let (list, cost) = unsafe { (List::new(cells, capacity, count)?, step_costs(cost, user)) };
        let (navigator, map) = (&mut given!(navigator)?.0, given!(world)?.hexagons()?);
        let range = if counts_steps {
            navigator.movement_range(map, start.into(), max_cost)?
        } else {
            navigator.movement_range_with(map, start.into(), path::budget(max_cost), cost)?
        };
        list_field(list, &range)
    })
}

/// Lists the cells from which a goal can be reached for at most `max_cost`, the cheapest first. `cost` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_navigator_distance_field(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    goals: *const hx_cell,
    goal_count: usize,
    max_cost: u32,
    cost: hx_step_cost,
    user: *mut c_void,
    cells: *mut hx_reached,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let counts_steps = cost.is_none();
        let (list, goals, cost) = unsafe {
            (
                List::new(cells, capacity, count)?,
                items(goals, goal_count).about("goals")?,
                step_costs(cost, user),
            )
        };
        let goals = goals.iter().map(|&goal| goal.into());
        let (navigator, map) = (&mut given!(navigator)?.0, given!(world)?.hexagons()?);
        let field = if counts_steps {
            navigator.distance_field_within(map, goals, path::budget(max_cost))?
        } else {
            navigator.distance_field_with(map, goals, path::budget(max_cost), cost)?
        };
        list_field(list, &field)
    })
}

/// Lists the open cells that are connected to `start`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_navigator_flood_fill(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    start: hx_cell,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let list = unsafe { List::new(cells, capacity, count) }?;
        list.fill(given!(navigator)?.0.flood_fill(given!(world)?.hexagons()?, start.into())?.iter())
    })
}

/// Lists the cells that are seen within `radius` steps, walls too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_navigator_field_of_view(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    viewer: hx_cell,
    radius: u32,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let list = unsafe { List::new(cells, capacity, count) }?;
        list.fill(
            given!(navigator)?
                .0
                .field_of_view(given!(world)?.hexagons()?, viewer.into(), radius)?
                .iter()
                .copied(),
        )
    })
}

/// Whether one cell sees another.
#[unsafe(no_mangle)]
pub extern "C" fn hx_world_line_of_sight(
    world: Option<&hx_world>,
    from: hx_cell,
    to: hx_cell,
    sees: Option<&mut MaybeUninit<bool>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        Ok(put!(sees, line_of_sight(given!(world)?.hexagons()?, from.into(), to.into()))?)
    })
}

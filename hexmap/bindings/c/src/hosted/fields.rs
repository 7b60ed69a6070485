//! Movement ranges and distance fields.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use hexmap::Hex;
use hexmap::navigation::Field;

use super::arguments::{About, List, given};
use super::error::{Outcome, hx_error, make, report};
use super::navigator::{costs_on, hx_navigator};
use super::world::hx_world;
use crate::bare::cell::hx_cell;
use crate::bare::path::{budget, hx_step_cost};
use crate::bare::pointers::{items, offer};
use crate::bare::status::{ask, hx_status};

/// A cell of a movement range or a distance field.
#[repr(C)]
pub struct hx_reached {
    pub cell: hx_cell,
    /// Its neighbor on a cheapest way to the start or the nearest goal. There, it is the cell itself.
    pub next_cell: hx_cell,
    pub cost: u64,
}

fn reached(field: &Field, (cell, cost): (Hex, u64)) -> hx_reached {
    hx_reached { cell: cell.into(), next_cell: field.next_cell(cell).unwrap_or(cell).into(), cost }
}

fn list_field(list: List<'_, hx_reached>, field: &Field) -> Outcome {
    list.fill(field.iter().map(|cell| reached(field, cell)))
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
        let (list, navigator) =
            (unsafe { List::new(cells, capacity, count) }?, &mut given!(navigator)?.0);
        let range = given!(world)?.on_hexagons(|map| {
            Ok(match cost {
                None => navigator.movement_range(map, start.into(), max_cost)?,
                Some(_) => {
                    navigator.movement_range_with(map, start.into(), budget(max_cost), unsafe {
                        costs_on(map, cost, user)
                    })?
                }
            })
        })?;
        list_field(list, &range)
    })
}

unsafe fn distance_field(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    goals: *const hx_cell,
    goal_count: usize,
    max_cost: u32,
    cost: hx_step_cost,
    user: *mut c_void,
) -> Outcome<Field> {
    let goals = unsafe { items(goals, goal_count) }.about("goals")?.iter().map(|&goal| goal.into());
    let navigator = &mut given!(navigator)?.0;
    given!(world)?.on_hexagons(|map| {
        Ok(match cost {
            None => navigator.distance_field_within(map, goals, budget(max_cost))?,
            Some(_) => navigator.distance_field_with(map, goals, budget(max_cost), unsafe {
                costs_on(map, cost, user)
            })?,
        })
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
        let list = unsafe { List::new(cells, capacity, count) }?;
        list_field(list, &unsafe {
            distance_field(navigator, world, goals, goal_count, max_cost, cost, user)
        }?)
    })
}

/// A distance field to keep, and to look cells up in.
pub struct hx_field(Field);

/// Makes the field that `hx_navigator_distance_field` lists. It keeps neither the navigator nor the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_field_new(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    goals: *const hx_cell,
    goal_count: usize,
    max_cost: u32,
    cost: hx_step_cost,
    user: *mut c_void,
    field: Option<&mut MaybeUninit<*mut hx_field>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    make(field, "field", error, || {
        unsafe { distance_field(navigator, world, goals, goal_count, max_cost, cost, user) }
            .map(hx_field)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn hx_field_free(field: Option<Box<hx_field>>) {
    drop(field);
}

/// Whether the field reaches a cell. If so, it writes `found`, which may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hx_field_look_up(
    field: Option<&hx_field>,
    cell: hx_cell,
    found: Option<&mut MaybeUninit<hx_reached>>,
) -> bool {
    ask(field, |hx_field(field)| {
        offer(found, field.cost(cell.into()).map(|cost| reached(field, (cell.into(), cost))))
    })
}

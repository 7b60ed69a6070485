//! Paths and fills on a world of hexagons.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use hexmap::navigation::StepCost;
use hexmap::{Hex, Navigable, Navigator, PathOptions};

use super::arguments::{List, given, put};
use super::error::{hx_error, make, report};
use super::world::{Hexagons, hx_world};
use crate::bare::cell::hx_cell;
use crate::bare::path::{self, hx_path, hx_step_cost, step_costs};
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

/// The caller's costs, or else the map's own. `cost` must accept `user` for as long as the result is used.
pub(crate) unsafe fn costs_on<'a>(
    map: &'a Hexagons<'_>,
    cost: hx_step_cost,
    user: *mut c_void,
) -> impl Fn(Hex, Hex) -> StepCost + 'a {
    let (own, given) = (map.costs().filter(|_| cost.is_none()), unsafe { step_costs(cost, user) });
    move |from, to| own.map_or_else(|| given(from, to), |costs| Some(costs.cost(to)))
}

/// Lists a cheapest path, from start to end. With a NULL `cost`, every step costs 1, or what `hx_tiled_walls` was told.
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
        let (list, navigator) =
            (unsafe { List::new(cells, capacity, count) }?, &mut given!(navigator)?.0);
        let (options, [start, goal]) =
            (path::options(max_cost, max_cells), [start, goal].map(Hex::from));
        let found = given!(world)?.on_hexagons(|map| {
            if cost.is_none() && options == PathOptions::new() {
                return Ok(navigator.find_path(map, start, goal)?);
            }
            // Without a callback the least cost is known, so the search can head for the goal.
            let least = if cost.is_some() {
                0
            } else {
                map.costs().map_or(1, |costs| *costs.limits().start())
            };
            let costs = unsafe { costs_on(map, cost, user) };
            Ok(navigator.find_path_with(map, start, goal, costs, options.with_least_step(least))?)
        })?;
        put!(path, &found)?;
        list.fill(found.cells())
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
        let navigator = &mut given!(navigator)?.0;
        given!(world)?.on_hexagons(|map| list.fill(navigator.flood_fill(map, start.into())?.iter()))
    })
}

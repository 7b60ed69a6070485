//! A world that has been prepared for many long paths.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use hexmap::PathOptions;
use hexmap::navigation::{PreparedOptions, PreparedRoutes};

use super::arguments::{About, List, given, put};
use super::error::{Failure, hx_error, make, report};
use super::navigator::{costs_on, hx_navigator};
use super::world::hx_world;
use crate::bare::cell::hx_cell;
use crate::bare::path::{hx_path, hx_step_cost};
use crate::bare::pointers::items;
use crate::bare::status::{HX_BAD_VALUE, ask, hx_status};

/// A copy of a world's walls and costs, with tables that make long paths quick. They are still exactly the cheapest.
pub struct hx_routes(PreparedRoutes);

/// Prepares a world of hexagons, in up to 64 bytes a cell. `cost` may be NULL. It keeps neither the navigator nor the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_routes_new(
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    cost: hx_step_cost,
    user: *mut c_void,
    routes: Option<&mut MaybeUninit<*mut hx_routes>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    make(routes, "routes", error, || {
        let navigator = &mut given!(navigator)?.0;
        given!(world)?.on_hexagons(|map| {
            let costs = unsafe { costs_on(map, cost, user) };
            Ok(hx_routes(PreparedRoutes::new(navigator, map, costs, PreparedOptions::new())?))
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn hx_routes_free(routes: Option<Box<hx_routes>>) {
    drop(routes);
}

/// Reads again the cells whose walls, edge walls or costs have changed. A world with other cells or seams is `HX_BAD_VALUE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_routes_update(
    routes: Option<&mut hx_routes>,
    navigator: Option<&mut hx_navigator>,
    world: Option<&hx_world>,
    changed: *const hx_cell,
    changed_count: usize,
    cost: hx_step_cost,
    user: *mut c_void,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let changed = unsafe { items(changed, changed_count) }
            .about("changed")?
            .iter()
            .map(|&cell| cell.into());
        let (routes, navigator) = (&mut given!(routes)?.0, &mut given!(navigator)?.0);
        given!(world)?.on_hexagons(|map| {
            let updated =
                routes.update(navigator, map, changed, unsafe { costs_on(map, cost, user) });
            updated.map_err(|error| Failure::new(HX_BAD_VALUE, error).within("`routes`"))
        })
    })
}

/// Whether there is a path, which is known at once.
#[unsafe(no_mangle)]
pub extern "C" fn hx_routes_is_reachable(
    routes: Option<&hx_routes>,
    start: hx_cell,
    goal: hx_cell,
) -> bool {
    ask(routes, |routes| routes.0.is_reachable(start.into(), goal.into()))
}

/// Lists a cheapest path, from start to end. One that cannot reach its goal has only its start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_routes_find_path(
    routes: Option<&hx_routes>,
    navigator: Option<&mut hx_navigator>,
    start: hx_cell,
    goal: hx_cell,
    path: Option<&mut MaybeUninit<hx_path>>,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<hx_error>>,
) -> hx_status {
    report(error, || {
        let (list, navigator) =
            (unsafe { List::new(cells, capacity, count) }?, &mut given!(navigator)?.0);
        let found =
            given!(routes)?.0.find_path(navigator, start.into(), goal.into(), PathOptions::new());
        put!(path, &found)?;
        list.fill(found.cells())
    })
}

//! A search for a path that can be paused, in memory that the caller lends.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use hexcore::navigation::{PathNode, PathSearch};

use super::cell::hx_cell;
use super::int_map::{hx_int_map, opened};
use super::path::{HX_PATH_PAUSED, HX_UNLIMITED, hx_path, hx_step_cost, options, step_costs};
use super::pointers::{Embedded, List, given, lent, put};
use super::status::{Checked, HX_SHORT_BUFFER, hx_status, status};

/// See `HX_PATH_SEARCH_BYTES`.
pub const HX_PATH_SEARCH_CELL_SIZE: usize = 24;
pub const HX_PATH_SEARCH_SIZE: usize = 1024;

/// A search for a path. You own it, and need not free it. Do not copy it. Set it up with `hx_path_search_init`.
#[repr(C)]
pub struct hx_path_search {
    opaque: [MaybeUninit<u64>; 128],
}

const _: () = assert!(
    size_of::<hx_path_search>() == HX_PATH_SEARCH_SIZE
        && size_of::<PathNode>() <= HX_PATH_SEARCH_CELL_SIZE
);

fn opened_search(
    search: Option<&mut hx_path_search>,
) -> Checked<&mut PathSearch<&'static mut [PathNode]>> {
    // SAFETY: its words are private, and only `hx_path_search_init` writes them.
    unsafe { Embedded::get_mut(search) }
}

/// Sets up a search. It keeps using `memory`, which is aligned to `HX_MEMORY_ALIGN`, and is at least `HX_PATH_SEARCH_BYTES(2)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_path_search_init(
    search: Option<&mut MaybeUninit<hx_path_search>>,
    memory: *mut c_void,
    bytes: usize,
) -> hx_status {
    status(|| {
        let (search, nodes) =
            (given(search)?, unsafe { lent::<'static>(memory, bytes, PathNode::EMPTY) }?);
        Embedded::put(search, PathSearch::new(nodes).map_err(|_| HX_SHORT_BUFFER)?);
        Ok(())
    })
}

/// Begins a search for a path that costs at most `max_cost`, and forgets the last one.
#[unsafe(no_mangle)]
pub extern "C" fn hx_path_search_start(
    search: Option<&mut hx_path_search>,
    map: Option<&hx_int_map>,
    start: hx_cell,
    goal: hx_cell,
    max_cost: u32,
) -> hx_status {
    status(|| {
        let map = opened(map)?;
        opened_search(search)?.start(
            map.region,
            start.into(),
            goal.into(),
            options(max_cost, HX_UNLIMITED),
        );
        Ok(())
    })
}

/// Looks at up to `max_cells` more cells. Once the search has ended, each call lists the path from start to end.
///
/// With a NULL `cost`, every step costs 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hx_path_search_resume(
    search: Option<&mut hx_path_search>,
    map: Option<&hx_int_map>,
    max_cells: u32,
    cost: hx_step_cost,
    user: *mut c_void,
    path: Option<&mut MaybeUninit<hx_path>>,
    cells: *mut hx_cell,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> hx_status {
    status(|| {
        let (list, cost) = unsafe { (List::new(cells, capacity, count)?, step_costs(cost, user)) };
        let (path, walls) = (Some(given(path)?), opened(map)?.collider.walls());
        match opened_search(search)?.resume_among(walls, max_cells, cost) {
            Some(found) => put(path, &found).and(list.fill(found.cells())),
            None => put(path, hx_path { cost: 0, end: HX_PATH_PAUSED }),
        }
    })
}

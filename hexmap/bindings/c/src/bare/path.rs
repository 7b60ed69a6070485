//! What every search for a path takes and gives.

use core::ffi::c_void;

use hexcore::navigation::{Path, PathMemory, StepCost};
use hexcore::{Hex, PathEnd, PathOptions};

use super::cell::hx_cell;

/// As a cost, it forbids a step. As a budget, it sets none.
pub const HX_UNLIMITED: u32 = 0xFFFF_FFFF;

/// The cost of a step between two open cells. 0 is free, and `HX_UNLIMITED` forbids it.
pub type hx_step_cost =
    Option<unsafe extern "C" fn(user: *mut c_void, from: hx_cell, to: hx_cell) -> u32>;

/// The caller's costs; without them, every step costs 1. `cost` must accept `user` for as long as the result is used.
pub(crate) unsafe fn step_costs(
    cost: hx_step_cost,
    user: *mut c_void,
) -> impl Fn(Hex, Hex) -> StepCost {
    // SAFETY: the caller's promise.
    move |from, to| {
        Some(cost.map_or(1, |cost| unsafe { cost(user, from.into(), to.into()) }))
            .filter(|&cost| cost != HX_UNLIMITED)
    }
}

pub(crate) fn budget(limit: u32) -> u64 {
    if limit == HX_UNLIMITED { u64::MAX } else { limit.into() }
}

pub(crate) fn options(max_cost: u32, max_cells: u32) -> PathOptions {
    PathOptions::new().with_max_cost(budget(max_cost)).with_max_cells(budget(max_cells))
}

/// How a search for a path ended.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct hx_path_end(u32);

/// The path leads to the goal.
pub const HX_PATH_GOAL: hx_path_end = hx_path_end(0);
/// There is no way. The path leads to the nearest cell that can be reached.
pub const HX_PATH_UNREACHABLE: hx_path_end = hx_path_end(1);
/// A budget or the memory ran out. The path leads toward the goal.
pub const HX_PATH_OVER_BUDGET: hx_path_end = hx_path_end(2);
/// The start is off the map. The path has no cells.
pub const HX_PATH_BAD_START: hx_path_end = hx_path_end(3);
/// `hx_path_search_resume` has more to do. The path has no cells yet.
pub const HX_PATH_PAUSED: hx_path_end = hx_path_end(4);

/// What a search found, beside the path's cells.
#[repr(C)]
pub struct hx_path {
    pub cost: u64,
    pub end: hx_path_end,
}

impl From<PathEnd> for hx_path_end {
    fn from(end: PathEnd) -> Self {
        match end {
            PathEnd::Goal => HX_PATH_GOAL,
            PathEnd::OverBudget => HX_PATH_OVER_BUDGET,
            PathEnd::BadStart => HX_PATH_BAD_START,
            _ => HX_PATH_UNREACHABLE,
        }
    }
}

impl<M: PathMemory> From<&Path<M>> for hx_path {
    fn from(path: &Path<M>) -> Self {
        Self { cost: path.cost(), end: path.end().into() }
    }
}

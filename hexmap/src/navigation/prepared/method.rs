//! Chooses between the hierarchy and a plain search of its copy of the map.
//!
//! A route by the hierarchy takes some microseconds however short it is, and on open ground far more. A plain search wins when
//! the goal is near or the way is straight. So it has a first try, within a budget of about the hierarchy's time or less.

use hexcore::{PathEnd, PathOptions, Walls, raw};

use crate::navigation::hierarchy::{Cell, Hierarchy, Request, Steps};
use crate::navigation::{Navigator, Path};

pub(super) const CHECKED: &str = "the map was within the limit when it was prepared";

#[expect(clippy::large_enum_variant, reason = "a route allocates nothing")]
pub(super) enum Found {
    Nothing,
    /// By a plain search. It may be over budget.
    Path(Path),
    /// By the hierarchy. The stops are in the navigator's scratch, if they were wanted.
    Cost(u64),
}

impl Found {
    /// Of a search without budgets.
    pub(super) fn cost(&self) -> Option<u64> {
        match self {
            Self::Nothing => None,
            Self::Path(path) => Some(path.cost()),
            Self::Cost(cost) => Some(*cost),
        }
    }
}

pub(super) fn find(
    hierarchy: &Hierarchy,
    navigator: &mut Navigator,
    ends @ [start, goal]: [Cell; 2],
    options: PathOptions,
    wants_stops: bool,
) -> Found {
    let (steps, [max_cost, max_cells]) = (&hierarchy.steps, raw::budgets(options));
    if hierarchy.has_tables()
        && start != goal
        && !(hierarchy.has_small_blocks() && steps.are_ones() && steps.links().is_none())
    {
        let trial = search(steps, navigator, ends, trial(hierarchy, ends, max_cells));
        if trial.is_complete() && trial.cost() <= max_cost {
            return Found::Path(trial);
        }
        // A path that is over budget leads toward the goal, and only a plain search knows how far.
        match hierarchy
            .route(navigator.scratch(), Request { start, goal, budget: max_cells, wants_stops })
        {
            Ok(None) => return Found::Nothing,
            Ok(Some(cost)) if cost <= max_cost => return Found::Cost(cost),
            _ => {}
        }
    }
    let options = PathOptions::new().with_max_cost(max_cost).with_max_cells(max_cells);
    let path = search(steps, navigator, ends, options);
    if path.end() == PathEnd::Unreachable { Found::Nothing } else { Found::Path(path) }
}

/// The budgets are about what the hierarchy would take, where a plain search is likely to need less. Elsewhere they are small.
fn trial(hierarchy: &Hierarchy, [start, goal]: [Cell; 2], max_cells: u64) -> PathOptions {
    let (distance, are_ones) =
        (hierarchy.steps.region.distance(start.hex, goal.hex), hierarchy.steps.are_ones());
    let within = |cells: u64| PathOptions::new().with_max_cells(cells.min(max_cells));
    let ring = |cells| raw::trial(within(cells), true);
    // A wave takes 64 cells at a time, and does not count them.
    let wave = |detour| raw::trial(within(u64::MAX).with_max_cost(distance + detour), true);
    // A step back out of a dead end takes two cells of a walk's budget.
    let walk = |steps_back: u64| raw::trial(within(distance + 2 * steps_back), false);
    let is_apart = || hierarchy.are_apart(start, goal);
    match distance {
        // Any method may then give way to the slowest.
        _ if hierarchy.steps.links().is_some() => within(if distance <= 12 { 100 } else { 0 }),
        ..=100 if are_ones => wave(16),
        _ if are_ones && is_apart() => wave(16 + distance / 16),
        ..=160 if hierarchy.has_small_blocks() => ring(1000 + distance * distance),
        ..=40 => ring(400 + distance * distance),
        // These are enough where the cheapest steps lead nearly straight there.
        41..=64 => ring(300 + 12 * distance),
        _ if is_apart() => ring(1000 + 8 * distance),
        65..=256 => walk(distance),
        _ => walk(32),
    }
}

#[inline(never)]
fn search(steps: &Steps, navigator: &mut Navigator, ends: [Cell; 2], options: PathOptions) -> Path {
    let ([start, goal], options) =
        (ends.map(|cell| cell.hex), options.with_least_step(steps.least()));
    let path = navigator.path(
        || steps.region.len(),
        |search| match steps.is_by_cell() {
            true => search.find_path_by_map(steps, start, goal, options),
            false => {
                search.find_path(steps, start, goal, |from, to| steps.between(from, to), options)
            }
        },
    );
    path.expect(CHECKED)
}

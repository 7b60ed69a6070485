//! The costs from many cells to many others.

use super::method::CHECKED;
use crate::navigation::Navigator;
use crate::navigation::hierarchy::{Cell, Hierarchy};

/// The hierarchy takes so many goals at a time, since it keeps some kilobytes for each.
const GOALS_AT_ONCE: usize = 2048;

/// A start or a goal is `None` if it is not on the map.
pub(super) fn find(
    hierarchy: &Hierarchy,
    navigator: &mut Navigator,
    starts: &[Option<Cell>],
    goals: &[Option<Cell>],
) -> Vec<Vec<Option<u64>>> {
    let standing = |start: &Option<Cell>| {
        goals.iter().map(|goal| (start.is_some() && start == goal).then_some(0)).collect()
    };
    let mut table: Vec<Vec<Option<u64>>> = starts.iter().map(standing).collect();
    let (rows, starts) = those(starts, |_| true);
    let (columns, goals) = those(goals, |goal| hierarchy.steps.is_open(goal));
    for (columns, goals) in columns.chunks(GOALS_AT_ONCE).zip(goals.chunks(GOALS_AT_ONCE)) {
        let mut found = |[start, goal]: [usize; 2], cost: u64| {
            let known = &mut table[rows[start]][columns[goal]];
            *known = Some(known.map_or(cost, |known| known.min(cost)));
        };
        if hierarchy.has_tables() {
            hierarchy.costs_between(navigator.scratch(), [&starts, goals], &mut found);
        } else {
            for (row, &start) in starts.iter().enumerate() {
                by_range(hierarchy, navigator, start, goals, |column, cost| {
                    found([row, column], cost)
                });
            }
        }
    }
    table
}

/// The places in a list of the cells that are wanted, and those cells.
fn those(cells: &[Option<Cell>], is_wanted: impl Fn(Cell) -> bool) -> (Vec<usize>, Vec<Cell>) {
    let wanted = |(place, cell): (usize, &Option<Cell>)| {
        Some((place, cell.filter(|&cell| is_wanted(cell))?))
    };
    cells.iter().enumerate().filter_map(wanted).unzip()
}

/// Spreads from the start about as far as the goals are, and farther if that does not reach them.
fn by_range(
    hierarchy: &Hierarchy,
    navigator: &mut Navigator,
    start: Cell,
    goals: &[Cell],
    mut found: impl FnMut(usize, u64),
) {
    let steps = &hierarchy.steps;
    let mut left: Vec<_> =
        goals.iter().enumerate().filter(|&(_, &goal)| hierarchy.may_lead(start, goal)).collect();
    let farthest = left.iter().map(|(_, goal)| steps.region.distance(start.hex, goal.hex)).max();
    let least = (farthest.unwrap_or(0) + 4) * u64::from(steps.least().max(1));
    for budget in [2 * least, 6 * least, u64::MAX] {
        if left.is_empty() {
            return;
        }
        let range = navigator
            .movement_range_with(steps, start.hex, budget, |from, to| steps.between(from, to));
        let range = range.expect(CHECKED);
        left.retain(|&(column, goal)| {
            range.cost(goal.hex).map(|cost| found(column, cost)).is_none()
        });
    }
}

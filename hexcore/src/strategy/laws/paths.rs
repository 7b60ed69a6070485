use alloc::collections::{BTreeSet, BinaryHeap};
use alloc::vec::Vec;
use core::cmp::Reverse;

use proptest::test_runner::TestCaseResult;

use super::require;
use crate::strategy::{CellPair, TestMap};
use crate::walls::{EdgeWalls, EntryCosts};
use crate::{Direction, Edge, Hex, Walls};

/// A search finds the least cost, or `None` if there is no way. A step costs what the cell that it enters does.
///
/// ```
/// use hexcore::strategy::{Cases, laws};
/// use proptest::prelude::*;
///
/// proptest!(|(mut pair in Cases::new().with_seams().cell_pairs())| {
///     pair.map.walls.clear();
///     laws::cheapest_cost(&pair, |from, to| Some(pair.map.region.distance(from, to)))?;
/// });
/// ```
///
/// # Errors
/// If Dijkstra's algorithm says otherwise.
pub fn cheapest_cost<L>(
    case: &CellPair<L>,
    cost: impl FnOnce(Hex, Hex) -> Option<u64>,
) -> TestCaseResult {
    match (cost(case.from, case.to), dijkstra(case)) {
        (None, None) => {}
        (Some(cost), Some(least)) => {
            require!(
                cost == least,
                "the cheapest way costs {least}, but one of {cost} is reported"
            );
        }
        (None, Some(least)) => {
            require!(false, "there is a way that costs {least}, but none is reported");
        }
        (Some(cost), None) => {
            require!(false, "there is no way, but one of {cost} is reported");
        }
    }
    Ok(())
}

/// A search finds a path that can be walked and has the [cheapest cost](cheapest_cost). It gives the cells from the first to the
/// last, both included. Those beyond a seam may go by any of their names.
///
/// ```
/// use hexcore::strategy::{Cases, laws};
/// use proptest::prelude::*;
///
/// proptest!(|(mut pair in Cases::new().with_region(hexcore::Region::hexagon(hexcore::Hex::ZERO, 5)).cell_pairs())| {
///     pair.map.walls.clear();
///     laws::cheapest_path(&pair, |from, to| Some(from.line_to(to)))?;
/// });
/// ```
///
/// # Errors
/// If it has a gap, leaves the map or goes through a wall, or there is a cheaper one.
pub fn cheapest_path<L, P: IntoIterator<Item = Hex>>(
    case: &CellPair<L>,
    path: impl FnOnce(Hex, Hex) -> Option<P>,
) -> TestCaseResult {
    let Some(cells) = path(case.from, case.to) else { return cheapest_cost(case, |_, _| None) };
    let (region, mut cost) = (case.map.region, 0);
    // A path that is longer has a circle, and may have no end.
    let cells = Vec::from_iter(cells.into_iter().take(region.len() + 1));
    let ends = [cells.first(), cells.last()].map(|end| region.wrap(*end?));
    require!(
        ends == [case.from, case.to].map(Some),
        "the path must lead from {} to {}, but is {cells:?}",
        case.from,
        case.to
    );
    for (&from, &to) in cells.iter().zip(&cells[1..]) {
        let step = steps(&case.map, from).find(|&(next, _)| Some(next) == region.wrap(to));
        require!(
            step.is_some(),
            "the path goes from {from} to {to}, and that is no step that the map allows"
        );
        cost += step.map_or(0, |(_, cost)| cost);
    }
    cheapest_cost(case, |_, _| Some(cost))
}

fn steps<L>(map: &TestMap<L>, from: Hex) -> impl Iterator<Item = (Hex, u64)> {
    let open = Direction::ALL
        .into_iter()
        .filter(move |&way| !map.is_solid(from + way) && !map.has_wall(Edge::new(from, way)));
    open.filter_map(move |way| map.region.wrap(from + way)).map(|to| (to, map.cost(to).into()))
}

fn dijkstra<L>(CellPair { map, from, to }: &CellPair<L>) -> Option<u64> {
    let (mut done, mut queue) = (BTreeSet::new(), BinaryHeap::from([Reverse((0, *from))]));
    loop {
        let Reverse((spent, cell)) = queue.pop()?;
        if cell == *to {
            return Some(spent);
        }
        if done.insert(cell) {
            queue.extend(steps(map, cell).map(|(next, cost)| Reverse((spent + cost, next))));
        }
    }
}

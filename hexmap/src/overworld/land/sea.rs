//! Floods the lowest cells.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::overworld::cells::{CellId, Cells, Ranked, spread};

/// Water with fewer cells is not sea. It stays land, where a river may yet make a lake.
const LEAST_SEA: usize = 16;

/// Which cells are sea: exactly `share` of them, rounded.
pub(super) fn flood(cells: &Cells, domes: &[f32], share: f32) -> Vec<bool> {
    let wanted = (f64::from(share) * cells.len() as f64 + 0.5) as usize;
    let rank = |cell| Ranked::new(domes[cell], cell);
    let mut is_sea = vec![false; cells.len()];
    let mut ranks = Vec::from_iter(cells.ids().map(rank));
    let Some(last) = wanted.checked_sub(1) else { return is_sea };
    let level = *ranks.select_nth_unstable(last).1;
    let lowest = ranks.into_iter().min().map(Ranked::cell);

    let (mut is_seen, mut body, mut flooded) = (vec![false; cells.len()], Vec::new(), 0);
    for first in cells.ids().filter(|&cell| rank(cell) <= level) {
        if !std::mem::replace(&mut is_seen[first], true) {
            body.clear();
            body.push(first);
            spread(&mut body, |cell, body| {
                let below = cells.neighbors(cell).filter(|&next| rank(next) <= level);
                body.extend(below.filter(|&next| !std::mem::replace(&mut is_seen[next], true)));
            });
            if body.len() >= LEAST_SEA {
                body.iter().for_each(|&cell| is_sea[cell] = true);
                flooded += body.len();
            }
        }
    }

    // The sea makes up for those ponds along its shores, from the lowest cell on.
    let is_shore = |&cell: &CellId| !is_sea[cell] && cells.neighbors(cell).any(|next| is_sea[next]);
    let shores = cells.ids().filter(is_shore).chain(lowest.filter(|_| flooded == 0));
    let mut shores = BinaryHeap::from_iter(shores.map(|cell| Reverse(rank(cell))));
    while let Some(Reverse(shore)) = shores.pop().filter(|_| flooded < wanted) {
        if !std::mem::replace(&mut is_sea[shore.cell()], true) {
            flooded += 1;
            shores.extend(
                cells
                    .neighbors(shore.cell())
                    .filter(|&next| !is_sea[next])
                    .map(|next| Reverse(rank(next))),
            );
        }
    }
    is_sea
}

//! Cases with fewer walls, edge walls and costs.

use alloc::vec::Vec;
use core::ops::Range;

use crate::strategy::draft::Draft;

/// Without all of them, each half, each quarter and so on.
pub(super) fn fewer(draft: &Draft) -> Vec<Draft> {
    let count = draft.things();
    let sizes = core::iter::successors(Some(count), |&size| (size > 1).then(|| size.div_ceil(2)));
    let runs = sizes
        .filter(|&size| size > 0)
        .flat_map(|size| (0..count).step_by(size).map(move |first| first..first + size));
    runs.map(|run| without(draft, run)).collect()
}

fn without(draft: &Draft, run: Range<usize>) -> Draft {
    let (mut draft, mut indices) = (draft.clone(), 0..);
    let mut stays = || indices.next().is_some_and(|index| !run.contains(&index));
    draft.map.costs.retain(|_, _| stays());
    draft.map.edge_walls.retain(|_| stays());
    draft.map.walls.retain(|_| stays());
    draft
}

pub(super) fn cheaper(draft: &Draft) -> Vec<Draft> {
    let lower = draft.map.costs.iter().flat_map(|(&cell, &cost)| {
        [2, 3, 5, 10].into_iter().filter(move |&lower| lower < cost).map(move |lower| (cell, lower))
    });
    let changed = |(cell, cost)| {
        let mut draft = draft.clone();
        draft.map.costs.insert(cell, cost);
        draft
    };
    lower.map(changed).collect()
}

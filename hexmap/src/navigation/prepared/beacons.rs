//! Where the beacons go: all round the far rim of each large island.

use std::collections::BTreeMap;

use hexcore::Hex;

use super::islands::{Island, Islands};
use super::steps::{Cell, Floor, Steps};
use crate::navigation::Field;

/// An island with less than this part of the open cells gets none. Searches on it are short anyway.
const LEAST_SHARE: i64 = 16;

/// The cell nearest the middle of each large island.
pub(super) fn centers(steps: &Steps, islands: &Islands) -> BTreeMap<Island, Hex> {
    let open = || steps.cells().filter(|cell| steps.floors[cell.index] == Floor::Open);
    let mut sums = BTreeMap::<Island, [i64; 3]>::new();
    for cell in open() {
        let [count, q, r] = sums.entry(islands.of(cell)).or_default();
        (*count, *q, *r) = (*count + 1, *q + i64::from(cell.hex.q), *r + i64::from(cell.hex.r));
    }
    let all: i64 = sums.values().map(|&[count, ..]| count).sum();
    let large = sums.into_iter().filter(|(_, [count, ..])| count * LEAST_SHARE >= all);
    let center = |(island, [count, q, r]): (Island, [i64; 3])| {
        let middle = Hex::new((q / count) as i32, (r / count) as i32);
        let own = open().filter(|&cell| islands.of(cell) == island).map(|cell| cell.hex);
        Some((island, own.min_by_key(|hex| hex.distance(middle))?))
    };
    large.filter_map(center).collect()
}

/// For each of `count` sectors, the cell of each island that costs most to reach from its center.
pub(super) fn choose(
    steps: &Steps,
    islands: &Islands,
    centers: &BTreeMap<Island, Hex>,
    from_centers: &Field,
    count: usize,
) -> Vec<Vec<Hex>> {
    let mut farthest = vec![BTreeMap::new(); count];
    for cell @ Cell { hex, .. } in steps.cells() {
        if let Some((&center, cost)) = centers.get(&islands.of(cell)).zip(from_centers.cost(hex)) {
            let best = farthest[sector(hex - center, count)].entry(center).or_insert((cost, hex));
            *best = (cost, hex).max(*best);
        }
    }
    farthest.iter().map(|sector| sector.values().map(|&(_, hex)| hex).collect()).collect()
}

/// Which of `count` equal parts of its ring an offset lies in.
fn sector(offset: Hex, count: usize) -> usize {
    let (q, r, radius) =
        (i64::from(offset.q), i64::from(offset.r), offset.distance(Hex::ZERO) as i64);
    // Along either half of the ring, `q − s` falls from twice the radius to minus that.
    let along = 2 * radius - (2 * q + r);
    let place = if r >= 0 { along } else { 8 * radius - along };
    (place * count as i64 / (8 * radius + 1)) as usize
}

//! Storage, paths and sight as they are written by hand.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use hexmap::prelude::*;
use hexmap::strategy::TestMap;
use hexmap::walls::{EdgeWalls, EntryCosts};

/// Walls by column and row, as a level file has them.
pub(crate) struct ByRows(BTreeSet<(i32, i32)>);

impl ByRows {
    pub(crate) fn new(map: &TestMap) -> Self {
        let places = map.walls.iter().map(|wall| wall.to_offset(OffsetKind::OddR));
        Self(places.map(|place| (place.column, place.row)).collect())
    }
}

impl Walls for ByRows {
    fn is_solid(&self, Hex { q, r }: Hex) -> bool {
        self.0.contains(&(q + (r - r % 2) / 2, r))
    }
}

fn steps(map: &TestMap, from: Hex) -> impl Iterator<Item = Hex> {
    let unfenced =
        Direction::ALL.into_iter().filter(move |&way| !map.has_wall(Edge::new(from, way)));
    unfenced
        .filter_map(move |way| map.region.neighbor(from, way))
        .filter(|&next| !map.is_solid(next))
}

/// It is right if the estimate is never too high.
pub(crate) fn a_star(
    map: &TestMap,
    from: Hex,
    estimate: impl Fn(Hex) -> u64,
    to: Hex,
) -> Option<u64> {
    let (mut least, mut open) =
        (BTreeMap::from([(from, 0)]), BinaryHeap::from([Reverse((0, from))]));
    loop {
        let Reverse((_, cell)) = open.pop()?;
        if cell == to {
            return Some(least[&to]);
        }
        for next in steps(map, cell) {
            let cost = least[&cell] + u64::from(map.cost(next));
            if least.get(&next).is_none_or(|&known| cost < known) {
                least.insert(next, cost);
                open.push(Reverse((cost + estimate(next), next)));
            }
        }
    }
}

/// A* that closes a cell as soon as it is reached.
pub(crate) fn first_ways(map: &TestMap, from: Hex, to: Hex) -> Option<Vec<Hex>> {
    let (mut before, mut open) =
        (BTreeMap::from([(from, None)]), BinaryHeap::from([Reverse((0, Reverse(0), from))]));
    while !before.contains_key(&to) {
        let Reverse((_, Reverse(spent), cell)) = open.pop()?;
        for next in Vec::from_iter(steps(map, cell).filter(|next| !before.contains_key(next))) {
            let cost = spent + u64::from(map.cost(next));
            before.insert(next, Some(cell));
            open.push(Reverse((cost + next.distance(to), Reverse(cost), next)));
        }
    }
    let mut path = Vec::from_iter(std::iter::successors(Some(to), |cell| before[cell]));
    path.reverse();
    Some(path)
}

/// Each edge wall is kept as a step that is barred, and the step back is forgotten.
pub(crate) fn one_way_steps(map: &TestMap, from: Hex, to: Hex) -> Option<u64> {
    let barred = BTreeSet::from_iter(map.edge_walls.iter().map(|edge| edge.cells()));
    let (mut seen, mut front, mut steps) = (BTreeSet::from([from]), vec![from], 0);
    while !seen.contains(&to) && !front.is_empty() {
        let onward = front.iter().flat_map(|&cell| cell.neighbors().map(|next| [cell, next]));
        let onward = onward.filter(|step| {
            !barred.contains(step) && map.region.contains(step[1]) && !map.is_solid(step[1])
        });
        (front, steps) =
            (onward.map(|[_, next]| next).filter(|&next| seen.insert(next)).collect(), steps + 1);
    }
    seen.contains(&to).then_some(steps)
}

/// Steps from the viewer, each rounded in cube coordinates.
pub(crate) fn rounded_line(from: Hex, to: Hex) -> impl Iterator<Item = Hex> {
    let (way, steps) = (to - from, from.distance(to).max(1));
    (0..=steps).map(move |step| {
        let [q, r] = [way.q, way.r].map(|part| f64::from(part) * step as f64 / steps as f64);
        let [(q, off_q), (r, off_r), (s, off_s)] =
            [q, r, -q - r].map(|part| (part.round() as i32, (part.round() - part).abs()));
        from + if off_q > off_r && off_q > off_s {
            Hex::new(-r - s, r)
        } else if off_r > off_s {
            Hex::new(q, -q - s)
        } else {
            Hex::new(q, r)
        }
    })
}

//! Which cells can be reached from which.
//!
//! An *island* is a set of cells that are joined by steps that go both ways. A *bridge* is a one-way step between two.

use std::collections::{BTreeMap, BTreeSet};

use hexcore::Direction;
use hexcore::navigation::StepCost;

use super::steps::{Cell, Floor, Steps};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Island(u32);

/// They mark the cells that the two sides of [`Islands::lesser_side`] have met.
const SIDES: [Island; 2] = [Island(u32::MAX - 1), Island(u32::MAX)];

#[derive(Clone)]
pub(super) struct Islands {
    /// The island of each cell. A wall is one of its own.
    labels: Vec<Island>,
    /// How many bridges lead from one to another.
    bridges: BTreeMap<(Island, Island), u32>,
    unused: Island,
}

/// The cells that steps both ways join to one.
fn joined(steps: &Steps, cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL.into_iter().filter_map(move |way| {
        steps
            .cost(cell, way)
            .and_then(|_| steps.neighbor(cell, way))
            .filter(|&next| steps.cost(next, -way).is_some())
    })
}

impl Islands {
    pub(super) const BYTES_PER_CELL: usize = size_of::<Island>();

    pub(super) fn new(steps: &Steps) -> Self {
        let (unused, mut to_do) = (Island(steps.region.len() as u32), Vec::new());
        let mut labels = vec![unused; steps.region.len()];
        for first in steps.cells() {
            if labels[first.index] == unused {
                labels[first.index] = Island(first.index as u32);
                to_do.push(first);
            }
            while let Some(cell) = to_do.pop() {
                for next in joined(steps, cell) {
                    if std::mem::replace(&mut labels[next.index], Island(first.index as u32))
                        == unused
                    {
                        to_do.push(next);
                    }
                }
            }
        }
        let mut islands = Self { labels, bridges: BTreeMap::new(), unused };
        for cell in steps.cells() {
            Direction::ALL.into_iter().for_each(|way| islands.count(steps, cell, way, 1));
        }
        islands
    }

    pub(super) fn of(&self, cell: Cell) -> Island {
        self.labels[cell.index]
    }

    pub(super) fn leads(&self, from: Cell, to: Cell) -> bool {
        let (from, to) = (self.of(from), self.of(to));
        let (mut met, mut to_do, mut next) = (BTreeSet::new(), Vec::new(), Some(from));
        while let Some(island) = next.filter(|&island| island != to) {
            let bridges = self.bridges.range((island, Island(0))..(island, SIDES[0]));
            to_do.extend(bridges.map(|(&(_, other), _)| other).filter(|&other| met.insert(other)));
            next = to_do.pop();
        }
        next.is_some()
    }

    /// Changes the cost of one step, and the islands with it.
    pub(super) fn set_step(
        &mut self,
        steps: &mut Steps,
        from: Cell,
        way: Direction,
        cost: StepCost,
    ) {
        let to = steps
            .neighbor(from, way)
            .filter(|&to| to != from && steps.floors[from.index] == Floor::Open);
        let Some(to) = to.filter(|_| steps.cost(from, way).is_some() != cost.is_some()) else {
            return steps.set(from, way, cost);
        };
        if self.unused == SIDES[0] {
            *self = Self::new(steps);
        }
        let has_way_back = steps.cost(to, -way).is_some();
        if has_way_back
            && self.of(from) != self.of(to)
            && let Some(cells) = self.lesser_side(steps, [from, to])
        {
            self.relabel(steps, &cells, self.of(if cells[0] == from { to } else { from }));
        }
        self.count(steps, from, way, -1);
        steps.set(from, way, cost);
        self.count(steps, from, way, 1);
        if has_way_back
            && cost.is_none()
            && let Some(cells) = self.lesser_side(steps, [from, to])
        {
            self.relabel(steps, &cells, self.unused);
            self.unused.0 += 1;
        }
    }

    /// Spreads from two cells by turns. Unless they meet, it gives all the cells of the side that ends first, from its own on.
    fn lesser_side(&mut self, steps: &Steps, ends: [Cell; 2]) -> Option<Vec<Cell>> {
        let (labels, mut sides) = (ends.map(|end| self.of(end)), ends.map(|end| vec![end]));
        (self.labels[ends[0].index], self.labels[ends[1].index]) = SIDES.into();
        let mut turn = 0;
        let ended = 'spread: loop {
            let side = turn % 2;
            let Some(&cell) = sides[side].get(turn / 2) else { break Some(side) };
            for next in joined(steps, cell) {
                if self.of(next) == SIDES[1 - side] {
                    break 'spread None;
                } else if std::mem::replace(&mut self.labels[next.index], SIDES[side])
                    != SIDES[side]
                {
                    sides[side].push(next);
                }
            }
            turn += 1;
        };
        for (cells, label) in sides.iter().zip(labels) {
            cells.iter().for_each(|cell| self.labels[cell.index] = label);
        }
        sides.into_iter().nth(ended?)
    }

    fn relabel(&mut self, steps: &Steps, cells: &[Cell], island: Island) {
        for &cell in cells {
            self.count_around(steps, cell, -1);
            self.labels[cell.index] = island;
            self.count_around(steps, cell, 1);
        }
    }

    fn count_around(&mut self, steps: &Steps, cell: Cell, change: i32) {
        for way in Direction::ALL {
            self.count(steps, cell, way, change);
            steps
                .neighbor(cell, way)
                .into_iter()
                .for_each(|next| self.count(steps, next, -way, change));
        }
    }

    /// Adds a step to the bridges or takes it from them, if it leads to another island.
    #[inline]
    fn count(&mut self, steps: &Steps, from: Cell, way: Direction, change: i32) {
        let to = steps.cost(from, way).and_then(|_| steps.neighbor(from, way));
        let Some(ends) = to.map(|to| (self.of(from), self.of(to))).filter(|(from, to)| from != to)
        else {
            return;
        };
        let count = self.bridges.entry(ends).or_default();
        *count = count.wrapping_add_signed(change);
        if *count == 0 {
            self.bridges.remove(&ends);
        }
    }
}

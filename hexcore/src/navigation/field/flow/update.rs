//! Fills a flow field, or the part of it that a change has made wrong.
//!
//! First the changed cells are forgotten, and with them each cell whose way led through one. Then the one search
//! runs from the sources and from the rim of what was forgotten. It goes on only where it finds a better way.
//!
//! To forget a cell takes about half as long as to find its way. So once much of a field has turned out to be wrong, all of it is
//! forgotten at a stroke.

use super::{FlowCell, FlowField, FlowOptions};
use crate::grid::Sextant;
use crate::navigation::StepCost;
use crate::navigation::field::ties::unfitness;
use crate::navigation::search::linked::frontier::{Attempt, Frontier, Guide};
use crate::navigation::search::node::{NONE, Node};
use crate::walls::has_edge_wall;
use crate::{Direction, Hex, MemoryError, Navigable, Region, Search, SearchNode};

/// The search's key is a cost with the number of steps in this many bits below it. So even a free step adds to it.
const STEP_BITS: u32 = 28;
/// In place of a number of steps, on a cell that is being forgotten. Its `source` then links it to the next such.
const STALE: u32 = u32::MAX - 1;
/// A field is made anew once one in so many of its cells is wrong.
const WRONG_SHARE: usize = 8;

impl FlowCell {
    const fn key(self) -> u64 {
        (self.cost as u64) << STEP_BITS | self.steps as u64
    }
}

/// Why a [`FlowField`] or prepared routes could not be updated. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UpdateError {
    /// The map has another region than the one that they were made for.
    #[error("it was made for a map with other cells, or other joined sides")]
    OtherRegion,
    /// The search has too few nodes.
    #[error(transparent)]
    Memory(MemoryError),
}

impl<S: AsMut<[SearchNode]>> Search<S> {
    /// Brings a field up to date, and returns how many cells that took: all that it reaches at first, and after a
    /// change about those whose ways changed. It never takes much longer than to make the field anew.
    ///
    /// `sources` are all the sources, each with a starting cost. One may lie in a solid cell, as a unit does.
    /// `changed` are the cells where anything differs since the last update: a wall, the cost of a step in or out, an
    /// edge wall (either of its cells will do), or a source that is gone or costs more. `step_cost(from, to)` is asked
    /// about steps that the map allows, as they would be walked. A cost of 0 is free.
    ///
    /// # Errors
    /// If the map's region is not the field's, or there are fewer nodes than [`Search::nodes_for`] it.
    pub fn update_flow_field(
        &mut self,
        field: &mut FlowField<impl AsMut<[FlowCell]>>,
        map: impl Navigable,
        sources: impl IntoIterator<Item = (Hex, u32)>,
        changed: impl IntoIterator<Item = Hex>,
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<usize, UpdateError> {
        let (region, options, cells) = (field.region, field.options, field.cells.as_mut());
        if map.region() != region {
            return Err(UpdateError::OtherRegion);
        }
        let nodes = Search::nodes_for(region);
        MemoryError::take(self.nodes(), nodes).map_err(UpdateError::Memory)?;
        let mut explored = self.begin(region, &Hex::ZERO.into(), nodes);
        let (mut frontier, table) = (Frontier::new(explored.epoch, 0), explored.poses.cells);
        let mut start_at = |hex: Hex, cell: FlowCell| {
            if let Some((_, node)) = table.look_up(hex) {
                frontier.add_costly_start(explored.nodes, node, cell.key());
            }
        };

        let Stale { first: mut stale, has_rim } = mark_stale(region, cells, changed)
            .unwrap_or_else(|| {
                cells.fill(FlowCell::EMPTY);
                Stale { first: NONE, has_rim: false }
            });
        while let Some(hex) = region.hex_at(stale as usize) {
            stale = core::mem::take(&mut cells[stale as usize]).source;
            if has_rim {
                let neighbors = hex.neighbors().into_iter().filter_map(|hex| region.locate(hex));
                neighbors
                    .filter(|&(_, index)| cells[index].steps < STALE)
                    .for_each(|(hex, index)| start_at(hex, cells[index]));
            }
        }
        for (hex, cost) in sources {
            let Some((hex, index)) = region.locate(hex) else { continue };
            let source = FlowCell { cost, steps: 0, source: index as u32, way: None };
            if cost <= options.budget && source < cells[index] {
                cells[index] = source;
                start_at(hex, source);
            }
        }

        let mut guide = RepairGuide {
            map,
            region,
            options,
            cells,
            step_cost,
            here: FlowCell::EMPTY,
            source: Hex::ZERO,
            settled: 0,
        };
        explored.run(&mut frontier, table, u64::MAX, &mut guide);
        Ok(guide.settled)
    }
}

/// The cells that are being forgotten.
struct Stale {
    /// The first of their list.
    first: u32,
    /// Whether one of them may lie next to a cell that keeps its way. None does if all sources near them are among them.
    has_rim: bool,
}

/// Marks the changed cells, and all whose ways lead through them. `None` if they are too many, and only some have been marked.
fn mark_stale(
    region: Region,
    cells: &mut [FlowCell],
    changed: impl IntoIterator<Item = Hex>,
) -> Option<Stale> {
    let mark = |cell: &mut FlowCell, index: usize, list: &mut u32| {
        if cell.steps != STALE {
            *cell = FlowCell {
                steps: STALE,
                source: core::mem::replace(list, index as u32),
                ..FlowCell::EMPTY
            };
        }
    };
    let (mut to_do, mut done) = (NONE, NONE);
    for (_, index) in changed.into_iter().filter_map(|hex| region.locate(hex)) {
        mark(&mut cells[index], index, &mut to_do);
    }
    let (mut left, mut has_rim) = (region.len() / WRONG_SHARE + 1024, false);
    while let Some(hex) = region.hex_at(to_do as usize) {
        (to_do, done) = (core::mem::replace(&mut cells[to_do as usize].source, done), to_do);
        left = left.checked_sub(1)?;
        for way in Direction::ALL {
            let Some((_, index)) = region.locate(hex + way) else { continue };
            let next = cells[index];
            if next.way == Some(-way) {
                mark(&mut cells[index], index, &mut to_do);
            } else if next.steps < STALE {
                has_rim = has_rim || cells[next.source as usize].steps != STALE;
            }
        }
    }
    Some(Stale { first: done, has_rim })
}

/// Takes a step only if it is a better way than the field has, and writes it there at once.
struct RepairGuide<'a, M, F> {
    map: M,
    region: Region,
    options: FlowOptions,
    cells: &'a mut [FlowCell],
    step_cost: F,
    /// The cell that the steps start from, and its source.
    here: FlowCell,
    source: Hex,
    settled: usize,
}

impl<M: Navigable, F: FnMut(Hex, Hex) -> StepCost> Guide for RepairGuide<'_, M, F> {
    #[inline]
    fn estimate(&self, _: Hex) -> u64 {
        0
    }

    #[inline]
    fn step_cost(&mut self, Attempt { from, to, way, .. }: Attempt) -> Option<u64> {
        let (way, here, there) =
            (Direction::ALL[way], self.here, &mut self.cells[self.region.index_of(to)?]);
        if there.cost < here.cost
            || self.map.is_solid_within(to)
            || has_edge_wall(&self.map, from, way)
        {
            return None;
        }
        let cost = if self.options.is_outward {
            (self.step_cost)(from, to)
        } else {
            (self.step_cost)(to, from)
        };
        let cost = here.cost.checked_add(cost?).filter(|&cost| cost <= self.options.budget)?;
        let offer = FlowCell { cost, steps: here.steps + 1, source: here.source, way: Some(-way) };
        let is_better = if offer == (FlowCell { way: offer.way, ..*there }) {
            let (q, r) = self.region.shift(to, self.source);
            there.way.is_some_and(|old| {
                unfitness(Sextant::of(q, r), -way) < unfitness(Sextant::of(q, r), old)
            })
        } else {
            offer < *there
        };
        is_better.then(|| {
            *there = offer;
            offer.key() - here.key()
        })
    }

    /// A step that only ties with the best so far must be tried too, since it may win by its source or its direction.
    #[inline]
    fn least_step(&self) -> u64 {
        0
    }

    #[inline]
    fn settle(&mut self, _: &mut [impl Node], _: u32, hex: Hex, _: u64, _: u64) -> bool {
        self.settled += 1;
        let Some(index) = self.region.index_of(hex) else { return false };
        let before = core::mem::replace(&mut self.here, self.cells[index]);
        if before.source != self.here.source {
            self.source = self.region.hex_at(self.here.source as usize).unwrap_or(hex);
        }
        true
    }
}

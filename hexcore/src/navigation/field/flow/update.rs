//! Fills a flow field, or the part of it that a change has made wrong.
//!
//! First the changed cells are forgotten, and with them each cell whose way led through one. Then the one search
//! runs from the sources and from the rim of what was forgotten. It goes on only where it finds a better way.
//!
//! To forget a cell takes about half as long as to find its way. So once much of a field has turned out to be wrong, all of it is
//! forgotten at a stroke.

use super::{FlowCell, FlowField, FlowOptions, Lead};
use crate::grid::Sextant;
use crate::navigation::StepCost;
use crate::navigation::field::ties::unfitness;
use crate::navigation::search::compact::frontier::{Attempt, Frontier, Guide};
use crate::navigation::search::node::{NONE, Node};
use crate::walls::{Link, Links, has_edge_wall};
use crate::{Direction, Hex, MemoryError, Navigable, Region, Search, SearchNode};

/// The search's key is a cost with the number of steps in this many bits below it. So even a free step adds to it.
const STEP_BITS: u32 = 28;
/// In place of a number of steps, on a cell that is being forgotten. Its `source` then names the next such.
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
    /// edge wall (either of its cells will do), a link (both of its ends), or a source that is gone or costs more.
    /// `step_cost(from, to)` is asked about steps to neighbors that the map allows, as they would be walked. A cost of 0 is free.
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
        let (mut frontier, mut table) = (Frontier::new(explored.epoch, 0), explored.poses.cells);
        let mut start_at = |hex: Hex, cell: FlowCell| {
            if let Some((_, node)) = table.look_up(hex) {
                frontier.add_costly_start(explored.nodes, node, cell.key());
            }
        };

        let links = map.links();
        let Stale { first: mut stale, has_rim } = mark_stale(region, links, cells, changed)
            .unwrap_or_else(|| {
                cells.fill(FlowCell::EMPTY);
                Stale { first: NONE, has_rim: false }
            });
        while let Some(hex) = region.hex_at(stale as usize) {
            stale = core::mem::take(&mut cells[stale as usize]).source;
            if has_rim {
                let near = hex.neighbors().into_iter().chain(linked_to(links, hex));
                near.filter_map(|hex| region.locate(hex))
                    .filter(|&(_, index)| cells[index].steps < STALE)
                    .for_each(|(hex, index)| start_at(hex, cells[index]));
            }
        }
        for (hex, cost) in sources {
            let Some((hex, index)) = region.locate(hex) else { continue };
            let source = FlowCell { cost, steps: 0, source: index as u32, lead: Lead::NONE };
            if cost <= options.budget && source < cells[index] {
                cells[index] = source;
                start_at(hex, source);
            }
        }

        let mut guide = RepairGuide {
            map: &map,
            region,
            options,
            cells,
            step_cost,
            here: FlowCell::EMPTY,
            source: Hex::ZERO,
            settled: 0,
            paused_at: None,
        };
        while !frontier.run(&mut table, explored.nodes, u64::MAX, &mut guide) {
            guide.follow_links(|hex, cell| {
                _ = frontier.offer(&mut table, explored.nodes, hex, cell.key())
            });
        }
        explored.finish(&frontier);
        Ok(guide.settled)
    }
}

/// The cells that a link joins to one, whichever way it leads.
#[inline]
fn linked_to(links: Option<Links<&[Link]>>, hex: Hex) -> impl Iterator<Item = Hex> {
    let ways =
        links.into_iter().flat_map(move |links| links.at(hex, false).chain(links.at(hex, true)));
    ways.map(|(end, _)| end)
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
    links: Option<Links<&[Link]>>,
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
    let (mut left, mut has_rim) = (region.len() / WRONG_SHARE + 1024, links.is_some());
    while let Some(hex) = region.hex_at(to_do as usize) {
        (to_do, done) = (core::mem::replace(&mut cells[to_do as usize].source, done), to_do);
        left = left.checked_sub(1)?;
        for (_, index) in linked_to(links, hex).filter_map(|end| region.locate(end)) {
            if cells[index].lead == Lead::link(done) {
                mark(&mut cells[index], index, &mut to_do);
            }
        }
        for way in Direction::ALL {
            let Some((_, index)) = region.locate(hex + way) else { continue };
            let next = cells[index];
            if next.lead == Lead::step(-way) {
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
    map: &'a M,
    region: Region,
    options: FlowOptions,
    cells: &'a mut [FlowCell],
    step_cost: F,
    /// The cell that the steps start from, and its source.
    here: FlowCell,
    source: Hex,
    settled: usize,
    /// That cell, if the search has paused so that its links can be followed.
    paused_at: Option<Hex>,
}

impl<M: Navigable, F> RepairGuide<'_, M, F> {
    /// Writes the way by one more step into a cell, if that is better than the one it has.
    #[inline(always)]
    fn improve(&mut self, (to, index): (Hex, usize), cost: u32, lead: Lead) -> Option<FlowCell> {
        let (here, there) = (self.here, &mut self.cells[index]);
        let cost = here.cost.checked_add(cost).filter(|&cost| cost <= self.options.budget)?;
        let offer = FlowCell { cost, steps: here.steps + 1, source: here.source, lead };
        let is_better = match (lead.direction(), there.lead.direction()) {
            (Some(new), Some(old)) if offer == (FlowCell { lead, ..*there }) => {
                let (q, r) = self.region.shift(to, self.source);
                unfitness(Sextant::of(q, r), new) < unfitness(Sextant::of(q, r), old)
            }
            _ => offer < *there,
        };
        is_better.then(|| *there = offer).map(|()| offer)
    }

    /// Tries the links of the cell where it has paused, and reports each cell that they improve.
    fn follow_links(&mut self, mut improved: impl FnMut(Hex, FlowCell)) {
        let Some((links, hex)) = self.map.links().zip(self.paused_at.take()) else { return };
        let lead = self.region.index_of(hex).map_or(Lead::NONE, |index| Lead::link(index as u32));
        for (end, cost) in links.at(hex, !self.options.is_outward) {
            let to = self.region.locate(end).filter(|&(end, _)| !self.map.is_own_cell_solid(end));
            if let Some(cell) = to.and_then(|to| self.improve(to, cost, lead)) {
                improved(end, cell);
            }
        }
    }
}

impl<M: Navigable, F: FnMut(Hex, Hex) -> StepCost> Guide for RepairGuide<'_, M, F> {
    #[inline]
    fn estimate(&self, _: Hex) -> u64 {
        0
    }

    #[inline]
    fn step_cost(&mut self, Attempt { from, to, way, .. }: Attempt) -> Option<u64> {
        let (way, index) = (Direction::ALL[way], self.region.index_of(to)?);
        if self.cells[index].cost < self.here.cost
            || self.map.is_own_cell_solid(to)
            || has_edge_wall(self.map, from, way)
        {
            return None;
        }
        let cost = if self.options.is_outward {
            (self.step_cost)(from, to)
        } else {
            (self.step_cost)(to, from)
        };
        Some(self.improve((to, index), cost?, Lead::step(-way))?.key() - self.here.key())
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
        self.paused_at = self.map.links().map(|_| hex);
        true
    }

    #[inline]
    fn is_paused(&self) -> bool {
        self.map.links().is_some() && self.paused_at.is_some()
    }
}

//! Movement ranges, and distance and flow fields.

use core::fmt;
use core::iter::FusedIterator;

use super::breadth::{self, List};
use super::frontier::{Attempt, Guide};
use super::node::{Epoch, Node};
use super::search::Explored;
use super::table::Table;
use super::{MemoryError, Search, SearchNode, StepCost};
use crate::{Direction, Hex, Region};

/// The cells that a search reached, each with its least cost and its way to the nearest source.
///
/// The sources are the start of a movement range, or the goals of a distance field.
pub struct Field<'a> {
    explored: Explored<'a>,
    first: u32,
    len: usize,
}

impl Field<'_> {
    /// The least cost between a cell and a source, if the cell was reached.
    #[inline]
    #[must_use]
    pub fn cost(&self, hex: Hex) -> Option<u64> {
        self.explored.reached(hex).map(|(_, cost)| cost)
    }

    /// The flow: the first step of a cheapest way to a source. `None` at a source and where not reached.
    #[inline]
    #[must_use]
    pub fn direction(&self, hex: Hex) -> Option<Direction> {
        self.explored.nodes[self.explored.reached(hex)?.0 as usize].way_back()
    }

    /// The cell that [`Field::direction`] leads to, across a joined side if need be.
    ///
    /// `core::iter::successors(Some(hex), |&hex| field.next_cell(hex))` lists the whole way.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let field = search.distance_field(MAP, [Hex::ZERO], u64::MAX, |_, _| Some(1))?;
    /// assert_eq!(field.next_cell(Hex::new(3, 0)), Some(Hex::new(2, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn next_cell(&self, hex: Hex) -> Option<Hex> {
        self.explored.numbering.region.neighbor(hex, self.direction(hex)?)
    }

    /// How many cells were reached, the sources included.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether no cell was reached, because no source was on the map.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The reached cells with their costs, cheapest first.
    pub fn iter(&self) -> FieldCells<'_> {
        FieldCells {
            numbering: self.explored.numbering,
            epoch: self.explored.epoch,
            nodes: self.explored.nodes,
            index: self.first,
            left: self.len,
        }
    }
}

impl fmt::Debug for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("len", &self.len).finish_non_exhaustive()
    }
}

impl<'a> IntoIterator for &'a Field<'_> {
    type Item = (Hex, u64);
    type IntoIter = FieldCells<'a>;
    fn into_iter(self) -> FieldCells<'a> {
        self.iter()
    }
}

/// The cells of a [`Field`] with their costs.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct FieldCells<'a> {
    numbering: Table,
    epoch: Epoch,
    nodes: &'a [SearchNode],
    index: u32,
    left: usize,
}

impl Iterator for FieldCells<'_> {
    type Item = (Hex, u64);

    #[inline]
    fn next(&mut self) -> Option<(Hex, u64)> {
        self.left = self.left.checked_sub(1)?;
        let (hex, node) = (self.numbering.cell(self.index), self.nodes.get(self.index as usize)?);
        self.index = node.next;
        Some((hex, self.epoch.cost(node)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for FieldCells<'_> {}
impl FusedIterator for FieldCells<'_> {}

/// Spreads evenly, and links the cells in the order in which they settle.
struct Outward<F> {
    step_cost: F,
    settled: List,
}

impl<F: FnMut(Hex, Hex) -> StepCost> Guide for Outward<F> {
    #[inline]
    fn estimate(&self, _: Hex) -> u64 {
        0
    }

    #[inline]
    fn step_cost(&mut self, step: Attempt) -> Option<u64> {
        (self.step_cost)(step.from, step.to).map(|cost| cost.max(1).into())
    }

    #[inline]
    fn favorite(&self, _: Hex) -> Direction {
        Direction::QS
    }

    #[inline]
    fn settle(&mut self, nodes: &mut [impl Node], index: u32, _: Hex, _: u64, _: u64) -> bool {
        self.settled.push(nodes, index);
        true
    }
}

impl<S: AsMut<[SearchNode]>> Search<S> {
    /// The cells of `region` that can be reached from `start` for at most `budget`.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// let mut search = Search::new([SearchNode::EMPTY; 61]);
    /// let range = search.movement_range(Region::hexagon(Hex::ZERO, 4), Hex::ZERO, 5, |_, _| Some(2))?;
    /// assert_eq!((range.len(), range.cost(Hex::new(2, 0))), (19, Some(4)));
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    ///
    /// # Errors
    /// If there are fewer nodes than [`Search::nodes_for`] the region, and than [`Search::nodes_for_budget`].
    pub fn movement_range(
        &mut self,
        region: Region,
        start: Hex,
        budget: u64,
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<Field<'_>, MemoryError> {
        Ok(spread(self.begin(region, start, budget)?, [start], budget, step_cost))
    }

    /// For each cell of `region`, the cost of getting to the nearest of `goals`, and the way there.
    ///
    /// It is the distance field and the flow field in one. `step_cost(from, to)` is asked about steps as
    /// they would be walked, toward a goal. Cells that would cost more than `budget` are left out, and
    /// so are goals outside the region.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let field = search.distance_field(MAP, [Hex::ZERO], 6, |_, _| Some(2))?;
    /// assert_eq!([3, 4].map(|q| field.cost(Hex::new(q, 0))), [Some(6), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are fewer nodes than [`Search::nodes_for`] the region.
    pub fn distance_field(
        &mut self,
        region: Region,
        goals: impl IntoIterator<Item = Hex>,
        budget: u64,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Result<Field<'_>, MemoryError> {
        let explored = self.begin(region, Hex::ZERO, u64::MAX)?;
        Ok(spread(explored, goals, budget, |nearer, farther| step_cost(farther, nearer)))
    }
}

fn spread(
    mut explored: Explored<'_>,
    sources: impl IntoIterator<Item = Hex>,
    budget: u64,
    mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
) -> Field<'_> {
    let (mut frontier, epoch) = (explored.frontier(0), explored.epoch);
    let [settled, waiting] = breadth::spread(
        &{ explored.numbering },
        explored.nodes,
        epoch,
        sources,
        budget,
        &mut step_cost,
    );
    let mut index = waiting.first;
    for _ in 0..waiting.len {
        let next = explored.nodes[index as usize].next;
        frontier.add_reached(explored.nodes, core::mem::replace(&mut index, next));
    }
    let mut guide = Outward { step_cost, settled };
    explored.finish(&mut frontier, budget, &mut guide);
    Field { explored, first: guide.settled.first, len: guide.settled.len }
}

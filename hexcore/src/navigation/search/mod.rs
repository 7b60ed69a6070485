//! The engine under every path and field: best-first search over nodes, and the rules of a step.

pub(super) mod frontier;
pub(super) mod hashed;
pub(super) mod node;
pub(super) mod poses;
mod queue;
pub(super) mod rules;
pub(super) mod table;
mod turns;
mod unit;

pub use hashed::PathNode;
pub use node::SearchNode;
pub use turns::Turns;
pub use unit::{Step, StepCost, Unit};

use frontier::{Frontier, Guide, Numbering};
use node::Epoch;
use poses::Poses;
use table::Table;

use super::MemoryError;
use crate::Region;

/// The memory for paths, movement ranges and distance fields: a [`SearchNode`] for each cell.
///
/// A node tells which search wrote it, so nothing is cleared between searches, and a
/// short search costs the same on a map of any size. Results borrow this memory.
///
/// ```
/// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
///
/// const MAP: Region = Region::hexagon(Hex::ZERO, 4);
/// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
///
/// let swamp = Hex::new(1, 0);
/// let cost = |_from, to| Some(if to == swamp { 9 } else { 1 });
/// let path = search.find_path(MAP, Hex::ZERO, Hex::new(2, 0), cost, PathOptions::new())?;
/// assert!(path.is_complete() && path.cost() == 3);
/// # Ok::<(), hexcore::MemoryError>(())
/// ```
#[derive(Clone)]
pub struct Search<S> {
    nodes: S,
    /// `None` if the nodes must be cleared first, as they must after a search that a panic cut off.
    next_epoch: Option<Epoch>,
}

impl Search<()> {
    /// How many nodes a search over `region` needs: about one for each cell. A region of more than 2²⁸
    /// cells cannot be searched, and gives `usize::MAX`.
    #[must_use]
    pub const fn nodes_for(region: Region) -> usize {
        Table::len(region)
    }

    /// How many nodes are enough, on a map of any size, for a movement range or a path with this budget of cost.
    ///
    /// Steps that cost nothing may lead farther. The search then says that it needs more.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for_budget(3)]);
    /// let range = search.movement_range(Region::hexagon(Hex::ZERO, 9000), Hex::ZERO, 3, |_, _| Some(1))?;
    /// assert_eq!(range.len(), 37);
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    #[must_use]
    pub const fn nodes_for_budget(budget: u64) -> usize {
        Table::window_len(budget)
    }

    /// How many nodes the routes and the reach of a unit need: [`Search::nodes_for`] the region, or six times that
    /// if it has a facing.
    #[must_use]
    pub const fn nodes_for_unit(region: Region, unit: &Unit<'_>) -> usize {
        Poses::len(region, unit.facing)
    }
}

impl<S: AsMut<[SearchNode]>> Search<S> {
    /// A search in `nodes`: an array, a slice or a vector. The first search clears them.
    pub const fn new(nodes: S) -> Self {
        Self { nodes, next_epoch: None }
    }

    /// Its nodes.
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    pub const fn memory(&self) -> &S {
        &self.nodes
    }

    /// Numbers the nodes for a search that is not expected to go more than `steps` from the unit.
    ///
    /// If there are too few for the whole region, it takes the widest window around the unit that they allow.
    #[inline]
    pub(crate) fn begin(
        &mut self,
        region: Region,
        unit: &Unit<'_>,
        steps: u64,
    ) -> Result<Explored<'_>, MemoryError> {
        let nodes = self.nodes.as_mut();
        if self.next_epoch.is_none() {
            nodes.fill(SearchNode::EMPTY);
        }
        let epoch = *self.next_epoch.get_or_insert(Epoch::FIRST);
        let (whole, each) = (Search::nodes_for_unit(region, unit), Poses::per_cell(unit.facing));
        MemoryError::take(nodes, whole.min(Search::nodes_for_budget(steps).saturating_mul(each)))?;
        let table = if nodes.len() >= whole {
            Table::of(region)
        } else {
            Table::window(region, unit.cell, nodes.len() / each)
        };
        Ok(Explored {
            poses: Poses::new(table, unit.facing),
            nodes,
            epoch,
            next_epoch: &mut self.next_epoch,
        })
    }
}

crate::debug_fields!([S] Search<S>);

/// The nodes of one search.
pub(crate) struct Explored<'a> {
    pub(crate) poses: Poses,
    pub(crate) nodes: &'a mut [SearchNode],
    pub(crate) epoch: Epoch,
    next_epoch: &'a mut Option<Epoch>,
}

impl Explored<'_> {
    /// An empty frontier whose keys start at `least`, to add starts to.
    #[inline]
    pub(crate) fn frontier(&mut self, least: u64) -> Frontier {
        *self.next_epoch = None;
        Frontier::new(self.epoch, least)
    }

    /// Runs the search from the starts of a frontier, and leaves out the cells that cost more than `most`.
    ///
    /// # Errors
    /// If free steps lead out of its window.
    #[inline]
    pub(crate) fn run(
        &mut self,
        frontier: &mut Frontier,
        mut numbering: impl Numbering<Node = SearchNode>,
        most: u64,
        guide: &mut impl Guide,
    ) -> Result<(), MemoryError> {
        frontier.run(&mut numbering, self.nodes, most, guide);
        *self.next_epoch = frontier.next_epoch();
        let given = self.nodes.len();
        let needed = || self.poses.len_of_region().min(given.saturating_mul(4));
        if frontier.is_out_of_room { Err(MemoryError { needed: needed(), given }) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Hex;

    #[test]
    fn stale_nodes_are_cleared_when_the_epoch_runs_out() {
        let region = Region::hexagon(Hex::ZERO, 2);
        let mut search = Search::new([SearchNode::EMPTY; 19]);
        search.next_epoch = Epoch::FIRST.next((1 << 60) - 3);
        assert!(search.next_epoch.is_some());
        for (budget, cells) in [(2, 19), (1, 7), (2, 19)] {
            assert_eq!(
                search.movement_range(region, Hex::ZERO, budget, |_, _| Some(1)).unwrap().len(),
                cells
            );
        }
    }
}

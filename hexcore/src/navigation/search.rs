//! The memory of a search that has a node for every cell.

use core::fmt;

use super::MemoryError;
use super::frontier::{Frontier, Guide, Numbering};
use super::node::{Epoch, SearchNode};
use super::table::Table;
use crate::{Hex, Region};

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
}

impl<S: AsMut<[SearchNode]>> Search<S> {
    /// A search in `nodes`: an array, a slice or a vector. The first search clears them.
    pub const fn new(nodes: S) -> Self {
        Self { nodes, next_epoch: None }
    }

    /// No cell more than `budget` steps from `start` will be settled.
    #[inline]
    pub(super) fn begin(
        &mut self,
        region: Region,
        start: Hex,
        budget: u64,
    ) -> Result<Explored<'_>, MemoryError> {
        let (whole, window) = (Search::nodes_for(region), Search::nodes_for_budget(budget));
        let is_whole = self.nodes.as_mut().len() >= whole || whole <= window;
        self.begin_in(if is_whole { whole } else { window }, || {
            if is_whole { Table::of(region) } else { Table::window(region, start, budget) }
        })
    }

    /// Begins a search in the first `needed` nodes. They are numbered only if there are that many.
    #[inline]
    pub(super) fn begin_in<N>(
        &mut self,
        needed: usize,
        numbering: impl FnOnce() -> N,
    ) -> Result<Explored<'_, N>, MemoryError> {
        if self.next_epoch.is_none() {
            self.nodes.as_mut().fill(SearchNode::EMPTY);
        }
        let epoch = *self.next_epoch.get_or_insert(Epoch::FIRST);
        let nodes = MemoryError::take(self.nodes.as_mut(), needed)?;
        Ok(Explored { numbering: numbering(), nodes, epoch, next_epoch: &mut self.next_epoch })
    }
}

impl<S> fmt::Debug for Search<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}

/// The nodes of one search.
pub(super) struct Explored<'a, N = Table> {
    pub(super) numbering: N,
    pub(super) nodes: &'a mut [SearchNode],
    pub(super) epoch: Epoch,
    next_epoch: &'a mut Option<Epoch>,
}

impl Explored<'_> {
    /// The index of a cell and the least cost found for it, if this search has reached it.
    #[inline]
    pub(super) fn reached(&self, hex: Hex) -> Option<(u32, u64)> {
        let (_, index) = self.numbering.look_up(hex)?;
        let node = &self.nodes[index as usize];
        self.epoch.has_reached(node).then(|| (index, self.epoch.cost(node)))
    }
}

impl<N: Numbering<Node = SearchNode> + Copy> Explored<'_, N> {
    /// Runs the search from `starts`, whose key is `least`. Returns whether any cell was left out for costing more than `most`.
    #[inline]
    pub(super) fn run(
        &mut self,
        starts: impl IntoIterator<Item = Hex>,
        least: u64,
        most: u64,
        guide: &mut impl Guide,
    ) -> bool {
        let (mut frontier, mut numbering) = (self.frontier(least), self.numbering);
        starts.into_iter().for_each(|start| frontier.add_start(&mut numbering, self.nodes, start));
        self.finish(&mut frontier, most, guide)
    }

    /// An empty frontier, to add starts to.
    #[inline]
    pub(super) fn frontier(&mut self, least: u64) -> Frontier {
        *self.next_epoch = None;
        Frontier::new(self.epoch, least)
    }

    /// [`Explored::run`], from the starts of a frontier.
    #[inline]
    pub(super) fn finish(
        &mut self,
        frontier: &mut Frontier,
        most: u64,
        guide: &mut impl Guide,
    ) -> bool {
        frontier.run(&mut { self.numbering }, self.nodes, most, guide);
        *self.next_epoch = frontier.next_epoch();
        frontier.is_cut_short
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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

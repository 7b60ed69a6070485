use core::fmt;
use core::iter::FusedIterator;

use super::poses::Poses;
use super::search::Explored;
use super::{PathEnd, Route};
use crate::Hex;

/// The cells that a unit can reach, with their least costs; see [`Search::reach`](crate::Search::reach).
pub struct Reach<'a> {
    pub(super) explored: Explored<'a, Poses>,
    pub(super) first: u32,
}

impl Reach<'_> {
    /// The least cost of getting to a cell, with any facing.
    #[must_use]
    pub fn cost(&self, hex: Hex) -> Option<u64> {
        self.cheapest(hex).map(|(cost, _)| cost)
    }

    /// The cells with their least costs, cheapest first. There are none if the unit is off the map.
    pub const fn iter(&self) -> ReachCells<'_> {
        ReachCells { reach: self, index: self.first }
    }

    /// A cheapest route to a cell, if it is among them. This needs no new search, so it can follow the pointer.
    ///
    /// ```
    /// use hexcore::walls::Barriers;
    /// use hexcore::{Hex, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let mut reach = search.reach(&Barriers::open(MAP), Hex::ZERO, 4, |_| Some(2))?;
    /// assert_eq!(reach.route_to(Hex::new(2, 0)).map(|route| route.cost()), Some(4));
    /// assert!(reach.route_to(Hex::new(3, 0)).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route_to(&mut self, hex: Hex) -> Option<Route<'_>> {
        let (_, last) = self.cheapest(hex)?;
        Some(Route::to(
            self.explored.numbering,
            self.explored.epoch,
            self.explored.nodes,
            Some(last),
            PathEnd::Goal,
        ))
    }

    /// The least cost of a cell, and the first node that has it.
    fn cheapest(&self, hex: Hex) -> Option<(u64, u32)> {
        let Explored { numbering, nodes, epoch, .. } = &self.explored;
        let reached = numbering.of(hex).filter(|&index| epoch.has_reached(&nodes[index as usize]));
        reached.map(|index| (epoch.cost(&nodes[index as usize]), index)).min()
    }
}

impl fmt::Debug for Reach<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reach").finish_non_exhaustive()
    }
}

impl<'a> IntoIterator for &'a Reach<'_> {
    type Item = (Hex, u64);
    type IntoIter = ReachCells<'a>;
    fn into_iter(self) -> ReachCells<'a> {
        self.iter()
    }
}

/// The cells of a [`Reach`] with their costs.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct ReachCells<'a> {
    reach: &'a Reach<'a>,
    index: u32,
}

impl Iterator for ReachCells<'_> {
    type Item = (Hex, u64);

    fn next(&mut self) -> Option<(Hex, u64)> {
        loop {
            let next = self.reach.explored.nodes.get(self.index as usize)?.next;
            let index = core::mem::replace(&mut self.index, next);
            let cell = self.reach.explored.numbering.cell(index);
            if let Some((cost, _)) =
                self.reach.cheapest(cell).filter(|&(_, cheapest)| cheapest == index)
            {
                return Some((cell, cost));
            }
        }
    }
}

impl FusedIterator for ReachCells<'_> {}

use core::fmt;
use core::iter::FusedIterator;

use super::node::{Epoch, NONE};
use super::poses::Poses;
use super::{PathEnd, SearchNode};
use crate::{Direction, Hex};

/// The cheapest way for a unit to its goal or, failing that, toward it; see [`Search::find_route`](crate::Search::find_route).
#[derive(Clone, Debug)]
pub struct Route<'a> {
    stops: Stops<'a>,
    end: PathEnd,
    cost: u64,
}

impl<'a> Route<'a> {
    /// Walks back from the node `last` to the start, and links the nodes forward through `previous`.
    pub(super) fn to(
        poses: Poses,
        epoch: Epoch,
        nodes: &'a mut [SearchNode],
        last: Option<u32>,
        end: PathEnd,
    ) -> Self {
        let cost = last.map_or(0, |last| epoch.cost(&nodes[last as usize]));
        let (mut node, mut index, mut left) = (last, NONE, 0);
        while let Some(here) = node {
            (nodes[here as usize].previous, index, left) = (index, here, left + 1);
            node = poses.before(nodes, here);
        }
        Self { stops: Stops { poses, epoch, nodes, index, left }, end, cost }
    }

    /// Why the search ended.
    #[must_use]
    pub const fn end(&self) -> PathEnd {
        self.end
    }

    /// The same route with another reason, for a caller that knows more of the map than the search does.
    #[must_use]
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    pub const fn with_end(mut self, end: PathEnd) -> Self {
        self.end = end;
        self
    }

    /// Whether it leads all the way to the goal.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        self.end == PathEnd::Goal
    }

    /// The sum of its steps' costs.
    #[must_use]
    pub const fn cost(&self) -> u64 {
        self.cost
    }

    /// Where the unit stands at the start and after each step, pivots included, with the running cost.
    pub fn stops(&self) -> Stops<'a> {
        self.stops.clone()
    }

    /// Its cells from the start on, both ends included. A pivot adds none.
    pub fn cells(&self) -> RouteCells<'a> {
        RouteCells { stops: self.stops(), last: None }
    }
}

/// Where a unit stands at one point of a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Stop {
    /// Its cell.
    pub cell: Hex,
    /// Its facing, if it has one.
    pub facing: Option<Direction>,
    /// The cost of getting this far.
    pub spent: u64,
}

/// The stops of a [`Route`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Stops<'a> {
    poses: Poses,
    epoch: Epoch,
    nodes: &'a [SearchNode],
    index: u32,
    left: usize,
}

impl Iterator for Stops<'_> {
    type Item = Stop;

    fn next(&mut self) -> Option<Stop> {
        self.left = self.left.checked_sub(1)?;
        let node = self.nodes.get(self.index as usize)?;
        let index = core::mem::replace(&mut self.index, node.previous);
        Some(Stop {
            cell: self.poses.cell(index),
            facing: self.poses.facing(index),
            spent: self.epoch.cost(node),
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Stops<'_> {}
impl FusedIterator for Stops<'_> {}

impl fmt::Debug for Stops<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

/// The cells of a [`Route`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct RouteCells<'a> {
    stops: Stops<'a>,
    last: Option<Hex>,
}

impl Iterator for RouteCells<'_> {
    type Item = Hex;

    fn next(&mut self) -> Option<Hex> {
        self.last = Some(self.stops.find(|stop| Some(stop.cell) != self.last)?.cell);
        self.last
    }
}

impl FusedIterator for RouteCells<'_> {}

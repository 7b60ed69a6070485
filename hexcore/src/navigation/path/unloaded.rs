//! Whether the answer of a search depends on cells of an endless map that are not loaded.
//!
//! Such cells stand in for ones that are yet to come. So a path through them is in doubt, and so is the verdict that there is
//! no path, if the search came to the border of what is loaded. On any other map [`Walls::is_loaded`](crate::Walls::is_loaded)
//! is always true, and all of this compiles to nothing.

use core::iter::successors;

use super::{Goal, PathEnd};
use crate::navigation::search::compact::Explored;
use crate::navigation::search::node::NONE;
use crate::navigation::search::{SearchNode, Unit};
use crate::walls::has_edge_wall;
use crate::{Bounds, Direction, Hex, Navigable};

/// On a map without a region, a window with this many nodes is not widened just to tell whether a goal is walled in.
const FILL_NODES: usize = 1 << 18;

/// Notes whether a search comes next to a cell that is not loaded.
pub(super) struct Doubt<'a, M> {
    map: &'a M,
    start: Hex,
    /// On an endless map, what lies beyond these is as good as not loaded.
    bounds: Option<Bounds>,
    /// How far the unit extends from its cell.
    radius: u32,
    has_met_border: bool,
}

impl<'a, M: Navigable> Doubt<'a, M> {
    pub(super) fn new(map: &'a M, unit: &Unit<'_>) -> Self {
        let (radius, start) = (unit.radius().min(1 << 30) as u32, unit.cell());
        let bounds = (!map.is_loaded(Bounds::ALL)).then(|| map.region_around(start).bounds());
        let mut doubt = Self { map, bounds, start, radius, has_met_border: false };
        doubt.enter(start);
        doubt
    }

    fn is_loaded(&self, cell: Hex, radius: u32) -> bool {
        let area = Bounds::around(cell, radius);
        self.map.is_loaded(area) && self.bounds.is_none_or(|bounds| bounds.encloses(area))
    }

    /// Notes a cell that the unit can reach.
    #[inline(always)]
    pub(super) fn enter(&mut self, cell: Hex) {
        self.has_met_border = self.has_met_border || !self.is_loaded(cell, self.radius + 1);
    }

    /// What to say of a start that is off the map.
    pub(super) fn bad_start(&self) -> PathEnd {
        if self.is_loaded(self.start, self.radius) { PathEnd::BadStart } else { PathEnd::Unloaded }
    }

    /// What a search that found no way can truly say. `None` if that depends on whether the goal is walled in.
    pub(super) fn unreachable(&self, goal: &Goal<'_>) -> Option<PathEnd> {
        // A search for a goal in a wall ends early, perhaps before it has met the border.
        if !self.is_loaded(self.start, self.radius)
            || goal.cells().iter().any(|&cell| !self.is_loaded(cell, goal.within))
        {
            return Some(PathEnd::Unloaded);
        }
        (!self.has_met_border).then_some(PathEnd::Unreachable)
    }

    /// What a search that ended with `end`, by a path with these cells, can truly say without a look around the goal.
    pub(super) fn verdict(
        &self,
        end: PathEnd,
        mut cells: impl Iterator<Item = Hex>,
        goal: &Goal<'_>,
    ) -> PathEnd {
        match end {
            PathEnd::Goal
                if self.has_met_border && cells.any(|cell| !self.is_loaded(cell, self.radius)) =>
            {
                PathEnd::Unloaded
            }
            PathEnd::Unreachable => self.unreachable(goal).unwrap_or(PathEnd::Unloaded),
            _ => end,
        }
    }

    /// What a compact search that ended with `end`, at the node `last`, can truly say. `None` if it takes a wider window to tell.
    pub(super) fn settle(
        &self,
        end: PathEnd,
        explored: &mut Explored<'_>,
        last: u32,
        goal: &Goal<'_>,
    ) -> Option<PathEnd> {
        if end == PathEnd::Unreachable && self.unreachable(goal).is_none() {
            // Pages that lie far apart would make a window of all that is between them.
            let is_small = self.map.known_region().is_some() || explored.nodes.len() < FILL_NODES;
            let gives_up = !(explored.can_widen && is_small);
            if self.is_walled_in(explored, goal).or(gives_up.then_some(false))? {
                return Some(end);
            }
        }
        let path = successors(Some(last), |&node| explored.poses.before(explored.nodes, node));
        Some(self.verdict(end, path.map(|node| explored.poses.cell(node)), goal))
    }

    /// Whether loaded walls enclose the goal, so that no page which is yet to come can open a way to it. `None` if that
    /// depends on cells beyond the window.
    ///
    /// It fills outward from the goal. The search has no more use for the queue in its nodes, so `previous` marks the cells
    /// that were met, and `next` stacks those that are still to be left.
    #[cold]
    fn is_walled_in(
        &self,
        Explored { poses, nodes, .. }: &mut Explored<'_>,
        goal: &Goal<'_>,
    ) -> Option<bool> {
        nodes.iter_mut().for_each(|node| node.previous = 0);
        let meet = |nodes: &mut [SearchNode], top: u32, hex: Hex, is_spared: bool| {
            if self.map.is_solid(hex) && !is_spared {
                return Some(top);
            }
            let index = poses.of(hex).next()?;
            let node = &mut nodes[index as usize];
            if node.previous != 0 {
                return Some(top);
            }
            (node.previous, node.next) = (1, top);
            Some(index)
        };
        let mut ends = goal.cells().iter().flat_map(|cell| cell.range(goal.within));
        let mut top = ends.try_fold(NONE, |top, hex| meet(nodes, top, hex, goal.is_occupied))?;
        while top != NONE {
            let (cell, rest) = (poses.cell(top), nodes[top as usize].next);
            if !self.is_loaded(cell, 1) {
                return Some(false);
            }
            let mut ways =
                Direction::ALL.into_iter().filter(|&way| !has_edge_wall(self.map, cell, way));
            top = ways.try_fold(rest, |top, way| meet(nodes, top, cell + way, false))?;
        }
        Some(true)
    }
}

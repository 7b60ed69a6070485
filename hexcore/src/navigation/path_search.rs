//! A path search that can be paused, in as little memory as it is given.

use core::fmt;

use super::course::{Course, Toward};
use super::frontier::Frontier;
use super::hashed::{Hashed, MAX_NODES, PathNode};
use super::node::{Epoch, NONE};
use super::path::Linked;
use super::{MemoryError, Path, PathOptions, StepCost};
use crate::{Hex, Region};

/// One search for a path, which can be spread over frames, and whose memory does not depend on the map's size.
///
/// It uses a [`PathNode`] for each cell that it reaches: on open ground about four for each step, and an eighth stay
/// spare. When they run out it stops, as [`OverBudget`](crate::PathEnd::OverBudget), with a path toward the goal. Otherwise
/// it finds what [`Search::find_path`](crate::Search::find_path) does, or a path that is just as cheap.
///
/// ```
/// use hexcore::navigation::{PathNode, PathSearch};
/// use hexcore::{Hex, PathOptions, Region};
///
/// let mut search = PathSearch::new([PathNode::EMPTY; 100])?;
/// search.start(Region::hexagon(Hex::ZERO, 9000), Hex::ZERO, Hex::new(20, 0), PathOptions::new());
///
/// // Eight cells a frame.
/// let cost = |_from, _to| Some(1);
/// assert!(search.resume(8, cost).is_none() && search.resume(8, cost).is_none());
/// assert_eq!(search.resume(8, cost).map(|path| path.steps()), Some(20));
/// # Ok::<(), hexcore::MemoryError>(())
/// ```
#[derive(Clone)]
pub struct PathSearch<S> {
    nodes: S,
    frontier: Frontier,
    /// `None` before the first start, and after one off the map.
    under_way: Option<(Course, Hashed)>,
    has_ended: bool,
}

impl<S: AsMut<[PathNode]>> PathSearch<S> {
    /// A search in `nodes`: an array, a slice or a vector. Where the stack is small, lend it a `static` array.
    ///
    /// # Errors
    /// If there are fewer than two nodes.
    pub fn new(mut nodes: S) -> Result<Self, MemoryError> {
        MemoryError::take(nodes.as_mut(), 2)?;
        nodes.as_mut().fill(PathNode::EMPTY);
        Ok(Self {
            nodes,
            frontier: Frontier::new(Epoch::FIRST, 0),
            under_way: None,
            has_ended: false,
        })
    }

    /// Begins a search from `start` to `goal` within `region`, which may wrap, and forgets the last one.
    ///
    /// It knows walls only from the costs. So a start in a wall may be left, and a goal in a wall is searched for until the
    /// nodes or the budget run out.
    #[inline]
    pub fn start(&mut self, region: Region, start: Hex, goal: Hex, options: PathOptions) {
        let nodes = usable(&mut self.nodes);
        let epoch = self.frontier.next_epoch().unwrap_or_else(|| {
            nodes.fill(PathNode::EMPTY);
            Epoch::FIRST
        });
        self.under_way = Course::new(region, start, goal, options)
            .map(|course| (course, Hashed::new(region, nodes.len())));
        self.has_ended = false;
        if let Some((course, hashed)) = &mut self.under_way {
            self.frontier = Frontier::new(epoch, course.distance(course.start.cell));
            self.frontier.add_start(hashed, nodes, course.start.cell);
        }
    }

    /// Looks around at most `cells` more cells. Gives the path once the search has ended, and again on each later call.
    ///
    /// `step_cost` is as for [`Search::find_path`](crate::Search::find_path). If its answers change between calls, the
    /// path may be out of date, but the search still ends. Before the first start, the path is a
    /// [`BadStart`](crate::PathEnd::BadStart).
    #[inline]
    pub fn resume(
        &mut self,
        cells: u32,
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Option<Path<'_>> {
        let Some((course, hashed)) = &mut self.under_way else { return Some(Path::BAD_START) };
        let (nodes, epoch) = (usable(&mut self.nodes), self.frontier.epoch);
        if !self.has_ended {
            let most = course.options.max_cost;
            self.has_ended = self.frontier.run(
                hashed,
                nodes,
                most,
                &mut Toward::<_, true> { course, step_cost, cells_to_pause: cells },
            );
            if !self.has_ended {
                return None;
            }
        }
        // Walk from the nearest cell back to the start, and link the nodes forward on the way.
        let (mut cell, mut first, mut len, mut cost) = (Some(course.nearest.1), NONE, 0, None);
        while let Some(hex) = cell {
            let at = Hashed::slot(nodes, epoch, hex);
            cost.get_or_insert_with(|| epoch.cost(&nodes[at].state));
            (nodes[at].state.next, first, len) = (first, at as u32, len + 1);
            cell = hashed.before(&nodes[at]);
        }
        Some(Path::new(
            Linked::Hashed(nodes),
            first,
            len,
            course.end(self.frontier.is_cut_short),
            cost.unwrap_or(0),
        ))
    }
}

#[inline]
fn usable(nodes: &mut impl AsMut<[PathNode]>) -> &mut [PathNode] {
    let nodes = nodes.as_mut();
    let len = nodes.len().min(MAX_NODES);
    &mut nodes[..len]
}

impl<S> fmt::Debug for PathSearch<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PathSearch").field("has_ended", &self.has_ended).finish_non_exhaustive()
    }
}

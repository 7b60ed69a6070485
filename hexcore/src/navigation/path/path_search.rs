//! A path search that can be paused, in as little memory as it is given.

use super::guide::{GoalGuide, OneCell, Progress};
use super::link_steps::{self, Paused};
use super::straight_line::StraightLine;
use super::walk::Walk;
use super::{Path, PathEnd, PathOptions, Stops};
use crate::navigation::search::compact::frontier::{Attempt, Frontier};
use crate::navigation::search::compact::hashed::{Hashed, MAX_NODES, PathNode};
use crate::navigation::search::node::{Epoch, NONE};
use crate::navigation::search::ways::Ways;
use crate::navigation::{MemoryError, StepCost};
use crate::walls::has_edge_wall;
use crate::{Direction, Hex, Region, Walls};

/// One search for a path, which can be spread over frames, and whose memory does not depend on the map's size.
///
/// It uses a [`PathNode`] for each cell that it reaches: on open ground about four for each step, and an eighth stay
/// spare. When they run out it stops, as [`OverBudget`](crate::PathEnd::OverBudget), with a path toward the goal. Otherwise
/// it finds a path as cheap as that of [`Search::find_path`](crate::Search::find_path).
///
/// To get by on so few nodes, it heads for the goal, and only on meeting a free step does it start again and spread evenly.
/// So on a map with free steps that it might never meet, give it a [least step](PathOptions::with_least_step) of 0.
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
    under_way: Option<(Progress, Hashed)>,
    options: PathOptions,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    /// The first nodes are the stops of a walk, which has taken so many steps.
    Walking(Walk, u32),
    /// The frontier is yet to be started.
    Unstarted,
    Searching,
    Searched,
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
            options: PathOptions::new(),
            stage: Stage::Searched,
        })
    }

    /// Begins a search from `start` to `goal` within `region`, which may wrap, and forgets the last one.
    ///
    /// A goal in a wall is searched for until the nodes or the budget run out.
    #[inline]
    pub fn start(&mut self, region: Region, start: Hex, goal: Hex, options: PathOptions) {
        self.options = options;
        let (line, nodes) = (StraightLine::new(region, start, goal), usable(&mut self.nodes));
        (self.under_way, self.stage) = (None, Stage::Searched);
        let Some(line) = line else { return };
        let progress = Progress::new(line, options, options.least_step.unwrap_or(1));
        let is_affordable = |walk: &Walk| {
            let steps = walk.steps_left();
            (steps as usize) < nodes.len()
                && u64::from(steps) <= options.max_steps()
                && progress.least_step == 1
        };
        self.stage = Walk::along(line.shift)
            .filter(is_affordable)
            .map_or(Stage::Unstarted, |walk| Stage::Walking(walk, 0));
        self.under_way = Some((progress, Hashed::new(line.region)));
        nodes[0] = PathNode::listed(line.start.cell, 0);
    }

    /// Tries the steps from at most `cells` more cells. Gives the path once the search has ended, and again on each later call.
    ///
    /// `step_cost` is as for [`Search::find_path`](crate::Search::find_path). If its answers change between calls, the
    /// path may be out of date, but the search still ends. Before the first start, the path is a
    /// [`BadStart`](crate::PathEnd::BadStart).
    ///
    /// ```
    /// use hexcore::navigation::{PathNode, PathSearch};
    /// use hexcore::{Hex, PathOptions, Region};
    ///
    /// let mut search = PathSearch::new([PathNode::EMPTY; 128])?;
    /// search.start(Region::hexagon(Hex::ZERO, 9), Hex::ZERO, Hex::new(5, 0), PathOptions::new().with_least_step(1));
    /// let steps = loop {
    ///     // Each frame:
    ///     if let Some(path) = search.resume(2, |_, _| Some(1)) {
    ///         break path.steps();
    ///     }
    /// };
    /// assert_eq!(steps, 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn resume(
        &mut self,
        cells: u32,
        step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Option<Path<&[PathNode]>> {
        self.resume_among(const { &Region::triangle(Hex::ZERO, 0) }, cells, step_cost)
    }

    /// [`PathSearch::resume`] among the solid cells, edge walls and links of the map whose region it was started on.
    ///
    /// On a map with links it spreads evenly, which takes more nodes.
    ///
    /// ```
    /// use hexcore::navigation::{PathNode, PathSearch};
    /// use hexcore::{Hex, Navigable, PathOptions, Region, WallFn};
    ///
    /// let map = WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell == Hex::new(1, 0));
    /// let mut search = PathSearch::new([PathNode::EMPTY; 40])?;
    /// search.start(map.region(), Hex::ZERO, Hex::new(2, 0), PathOptions::new());
    /// assert_eq!(search.resume_among(&map, 20, |_, _| Some(1)).map(|path| path.steps()), Some(3));
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    #[inline]
    pub fn resume_among(
        &mut self,
        walls: &(impl Walls + ?Sized),
        mut cells: u32,
        mut step_cost: impl FnMut(Hex, Hex) -> StepCost,
    ) -> Option<Path<&[PathNode]>> {
        let links = walls.links();
        while let Some((progress, hashed)) = &mut self.under_way {
            let (nodes, mut least_step, mut has_met_free_step) =
                (usable(&mut self.nodes), progress.least_step, false);
            if links.is_some() {
                if least_step > 0 {
                    self.stage = Stage::Unstarted;
                    progress.start_again(0, self.options);
                }
                least_step = *self.options.least_step.get_or_insert(0);
            }
            let mut step_cost = |from, to, way| {
                let cost = (!walls.is_solid(to) && !has_edge_wall(walls, from, way))
                    .then(|| step_cost(from, to))??;
                has_met_free_step |= cost == 0;
                Some(cost.max(least_step))
            };
            match &mut self.stage {
                Stage::Walking(walk, _) if walk.steps_left() == 0 => break,
                Stage::Walking(..) | Stage::Searching if cells == 0 => return None,
                Stage::Walking(walk, steps) => {
                    let from = nodes[*steps as usize].cell;
                    // It asks about every step, as a search would, so as to meet any free one.
                    let is_cheapest = |way| {
                        hashed.neighbor(from, way).and_then(|to| step_cost(from, to, way))
                            == Some(1)
                    };
                    let cheapest = Ways::those(is_cheapest);
                    let enter = |way| hashed.neighbor(from, way).filter(|_| cheapest.contains(way));
                    (*steps, cells) = (*steps + 1, cells - 1);
                    match walk.step(enter) {
                        Some(to) => nodes[*steps as usize] = PathNode::listed(to, *steps),
                        None => self.stage = Stage::Unstarted,
                    }
                }
                Stage::Unstarted => {
                    let epoch =
                        self.frontier.next_epoch().filter(|_| links.is_none()).unwrap_or_else(
                            || {
                                nodes.fill(PathNode::EMPTY);
                                Epoch::FIRST
                            },
                        );
                    let start = progress.line.start.cell;
                    hashed.clear(nodes.len());
                    self.frontier =
                        Frontier::new(epoch, progress.least_cost(progress.line.distance(start)));
                    self.frontier.add_start(hashed, nodes, start);
                    self.stage = Stage::Searching;
                }
                Stage::Searching => {
                    let most = progress.max_cost;
                    let step_cost = |Attempt { from, to, way, .. }| {
                        step_cost(from, to, Direction::ALL[way % 6]).map(u64::from)
                    };
                    let mut guide = GoalGuide::<_, _, true> {
                        progress,
                        target: &OneCell,
                        step_cost,
                        cells_to_pause: if links.is_some() { 1 } else { cells },
                        last: NONE,
                    };
                    let mut has_ended = self.frontier.run(hashed, nodes, most, &mut guide);
                    cells = if links.is_some() { cells - 1 } else { guide.cells_to_pause };
                    if let Some(links) = links.filter(|_| guide.last != NONE) {
                        let mut paused = Paused {
                            frontier: &mut self.frontier,
                            hashed,
                            nodes,
                            index: guide.last,
                        };
                        paused.note(links);
                        has_ended = has_ended || !paused.follow(links, walls, most);
                    }
                    if has_ended {
                        self.stage = Stage::Searched;
                    }
                }
                Stage::Searched => break,
            }
            if has_met_free_step && self.options.least_step.is_none() {
                (self.options.least_step, self.stage) = (Some(0), Stage::Unstarted);
                progress.start_again(0, self.options);
            }
        }
        Some(self.path(links.is_some()))
    }

    /// Walks from the nearest cell back to the start, and chains the nodes forward on the way.
    #[inline]
    fn path(&mut self, has_links: bool) -> Path<&[PathNode]> {
        let (nodes, mut epoch) = (usable(&mut self.nodes), self.frontier.epoch);
        let (mut first, mut cells, mut cost, mut end) = (NONE, 0, 0, PathEnd::BadStart);
        if let Stage::Walking(_, steps) = self.stage {
            (first, cells, cost, end, epoch) =
                (0, steps as usize + 1, steps.into(), PathEnd::Goal, Epoch::NONE);
        } else if let Some((progress, hashed)) = &self.under_way {
            let mut node = Some(progress.nearest.1 as usize);
            (cost, end) = (
                epoch.cost(&nodes[progress.nearest.1 as usize].state),
                progress.end(self.frontier.is_cut_short()),
            );
            while let Some(at) = node {
                (nodes[at].state.next, first, cells) = (first, at as u32, cells + 1);
                let by_link =
                    || link_steps::before(&nodes[at]).filter(|&source| has_links && source != at);
                node = hashed
                    .before(&nodes[at])
                    .map(|hex| Hashed::slot(nodes, epoch, hex))
                    .or_else(by_link);
            }
        }
        Path { stops: Stops { nodes, cursor: (first, epoch), left: cells }, cells, end, cost }
    }
}

#[inline]
fn usable(nodes: &mut impl AsMut<[PathNode]>) -> &mut [PathNode] {
    let nodes = nodes.as_mut();
    let len = nodes.len().min(MAX_NODES);
    &mut nodes[..len]
}

crate::plumbing::debug_fields!([S] PathSearch<S>);

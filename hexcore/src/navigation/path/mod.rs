//! The cheapest way from one cell to a goal.

mod among_links;
mod both_ends;
mod by_arrivals;
mod by_compact;
mod by_ring;
mod by_walk;
mod by_wave;
mod find;
mod goal;
mod guide;
mod link_bound;
mod link_steps;
mod met;
mod options;
mod path_search;
mod request;
mod seeker;
mod smooth;
mod stops;
mod straight_line;
mod unloaded;
mod walk;

use core::fmt;
use core::iter::FusedIterator;

pub use goal::Goal;
pub use options::{PathEnd, PathOptions};
pub use path_search::PathSearch;
pub use smooth::{IntWaypoints, Waypoints, smooth_path};
pub use stops::{PathMemory, Stop, Stops};
pub(super) use straight_line::StraightLine;

use super::search::Turns;
use crate::Hex;

/// A cheapest path to the goal or, failing that, to the cell nearest the goal that the search reached.
///
/// `M` is the memory that it lies in: the nodes of its search, or its own if a navigator found it.
#[doc(alias = "Route")]
#[derive(Clone)]
pub struct Path<M: PathMemory> {
    stops: Stops<M>,
    cells: usize,
    end: PathEnd,
    cost: u64,
}

impl<M: PathMemory> Path<M> {
    /// Why the search ended.
    ///
    /// ```
    /// use hexcore::{Hex, PathEnd, PathOptions, Region, Search, SearchNode};
    ///
    /// let (map, mut search) = (Region::hexagon(Hex::ZERO, 4), Search::new([SearchNode::EMPTY; 128]));
    /// let path = search.find_path(map, Hex::ZERO, Hex::new(4, 0), |_, to| (to.q != 2).then_some(1), PathOptions::new())?;
    /// assert_eq!(path.end(), PathEnd::Unreachable);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn end(&self) -> PathEnd {
        self.end
    }

    /// Whether it leads all the way to the goal.
    ///
    /// ```
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// let (map, mut search) = (Region::hexagon(Hex::ZERO, 4), Search::new([SearchNode::EMPTY; 128]));
    /// let options = PathOptions::new().with_max_cost(2);
    /// assert!(!search.find_path(map, Hex::ZERO, Hex::new(3, 0), |_, _| Some(1), options)?.is_complete());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn is_complete(&self) -> bool {
        self.end == PathEnd::Goal
    }

    /// The sum of its steps' costs, and of what its unit [had spent](crate::navigation::Unit::with_spent) before.
    ///
    /// ```
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// let (map, mut search) = (Region::hexagon(Hex::ZERO, 4), Search::new([SearchNode::EMPTY; 128]));
    /// let through_mud = search.find_path(map, Hex::ZERO, Hex::new(3, 0), |_, _| Some(5), PathOptions::new())?;
    /// assert_eq!(through_mud.cost(), 15);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn cost(&self) -> u64 {
        self.cost
    }

    /// The number of its steps from cell to cell, which is one less than that of its cells. Pivots do not count.
    ///
    /// ```
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// let (map, mut search) = (Region::hexagon(Hex::ZERO, 4), Search::new([SearchNode::EMPTY; 128]));
    /// let path = search.find_path(map, Hex::ZERO, Hex::new(3, 0), |_, _| Some(1), PathOptions::new())?;
    /// assert_eq!((path.steps(), path.cells().count()), (3, 4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn steps(&self) -> usize {
        self.cells.saturating_sub(1)
    }

    /// Its cells from the start on, both ends included. A pivot adds none.
    ///
    /// Where it takes a link they jump. For a unit on corners, go by its [stops](Path::stops) instead.
    ///
    /// ```
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let path = search.find_path(MAP, Hex::ZERO, Hex::new(2, 0), |_, _| Some(1), PathOptions::new())?;
    /// assert!(path.cells().eq([0, 1, 2].map(|q| Hex::new(q, 0))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells(&self) -> PathCells<M> {
        self.clone().into_iter()
    }

    /// Where the unit stands at the start and after each step, pivots included, with the running cost.
    pub fn stops(&self) -> Stops<M> {
        self.stops.clone()
    }

    /// Where the unit stands when each turn ends, with the number of that turn from 1 on. The last is the end of the path.
    ///
    /// The first may be the start, if the unit has too few points left for a step. A path that costs nothing takes no turn.
    ///
    /// ```
    /// use hexcore::navigation::Turns;
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let (turns, mut search) = (Turns::new(5), Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]));
    /// let route = search.find_route(MAP, Hex::ZERO, Hex::new(5, 0), |step| turns.wait_for(step, 2), PathOptions::new())?;
    /// assert!(route.turn_ends(turns).map(|(turn, stop)| (turn, stop.cell.q)).eq([(1, 2), (2, 4), (3, 5)]));
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    pub fn turn_ends(&self, turns: Turns) -> impl Iterator<Item = (u64, Stop)> + Clone + use<M> {
        let stays = self.stops().filter(|stop| !stop.is_passing);
        let mut stays = stays.map(move |stop| (turns.count(stop.spent), stop)).peekable();
        core::iter::from_fn(move || {
            loop {
                let (turn, stop) = stays.next()?;
                if turn > 0 && stays.peek().is_none_or(|next| next.0 > turn) {
                    return Some((turn, stop));
                }
            }
        })
    }
}

impl<M: PathMemory> IntoIterator for Path<M> {
    type Item = Hex;
    type IntoIter = PathCells<M>;
    fn into_iter(self) -> PathCells<M> {
        PathCells { stops: self.stops, last: None, left: self.cells }
    }
}

impl<M: PathMemory> IntoIterator for &Path<M> {
    type Item = Hex;
    type IntoIter = PathCells<M>;
    fn into_iter(self) -> PathCells<M> {
        self.cells()
    }
}

impl<M: PathMemory> fmt::Debug for Path<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Path")
            .field("end", &self.end)
            .field("cost", &self.cost)
            .field("cells", &self.cells())
            .finish()
    }
}

/// The cells of a [`Path`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct PathCells<M: PathMemory> {
    stops: Stops<M>,
    last: Option<Hex>,
    left: usize,
}

impl<M: PathMemory> Iterator for PathCells<M> {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        self.left = self.left.checked_sub(1)?;
        self.last = Some(
            self.stops.find(|stop| stop.facing.is_none() || Some(stop.cell) != self.last)?.cell,
        );
        self.last
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<M: PathMemory> ExactSizeIterator for PathCells<M> {}
impl<M: PathMemory> FusedIterator for PathCells<M> {}

impl<M: PathMemory> fmt::Debug for PathCells<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

use core::fmt;

use super::course::Course;
use crate::{Direction, Hex};

/// Where a [`Route`](super::Route) may end. A [`Hex`] is a goal of one cell.
///
/// ```
/// use hexcore::navigation::{Goal, Search, SearchNode};
/// use hexcore::walls::Barriers;
/// use hexcore::{Hex, PathOptions, Region};
///
/// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
/// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
/// let (map, foes) = (Barriers::open(MAP), [Hex::new(4, 0), Hex::new(-3, 5)]);
/// let in_bow_range = Goal::any_of(&foes).within(3);
/// let route = search.find_route(&map, Hex::ZERO, in_bow_range, |_| Some(1), PathOptions::new())?;
/// assert_eq!(route.cells().last(), Some(Hex::new(1, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    cells: Cells<'a>,
    pub(super) within: u32,
    pub(super) facing: Option<Direction>,
    pub(super) is_occupied: bool,
    pub(super) estimate: Option<&'a dyn Fn(Hex) -> u64>,
}

#[derive(Clone, Copy)]
enum Cells<'a> {
    One([Hex; 1]),
    Many(&'a [Hex]),
}

impl<'a> Goal<'a> {
    /// One cell.
    #[must_use]
    pub const fn new(cell: Hex) -> Self {
        Self { cells: Cells::One([cell]), ..Self::any_of(&[]) }
    }

    /// Whichever of these cells is the cheapest to get to.
    ///
    /// Each step of the search looks at all of them. For hundreds, a [`FlowField`](super::FlowField) is faster.
    ///
    /// ```
    /// use hexcore::navigation::Goal;
    /// use hexcore::walls::Barriers;
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let (map, wells) = (Barriers::open(MAP), [Hex::new(4, 0), Hex::new(0, -2)]);
    /// let route = search.find_route(&map, Hex::ZERO, Goal::any_of(&wells), |_| Some(1), PathOptions::new())?;
    /// assert_eq!(route.cells().last(), Some(wells[1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn any_of(cells: &'a [Hex]) -> Self {
        Self {
            cells: Cells::Many(cells),
            within: 0,
            facing: None,
            is_occupied: false,
            estimate: None,
        }
    }

    /// Lets the route end anywhere within this distance of the goal, whatever lies between.
    ///
    /// ```
    /// use hexcore::navigation::Goal;
    /// use hexcore::walls::Barriers;
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let (map, in_bowshot) = (Barriers::open(MAP), Goal::new(Hex::new(5, 0)).within(3));
    /// assert_eq!(search.find_route(&map, Hex::ZERO, in_bowshot, |_| Some(1), PathOptions::new())?.cost(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn within(mut self, distance: u32) -> Self {
        self.within = distance;
        self
    }

    /// Lets the route enter the goal although it is solid, as an attack does. An edge wall still stops it.
    #[must_use]
    pub const fn occupied(mut self) -> Self {
        self.is_occupied = true;
        self
    }

    /// Makes a unit that has a facing end with this one.
    #[must_use]
    pub const fn with_facing(mut self, facing: Direction) -> Self {
        self.facing = Some(facing);
        self
    }

    /// Steers the search by an estimate of the cost from each cell to the goal. It must give the same each time.
    ///
    /// The route is the cheapest if the estimate is 0 at the goal, and no step lowers it by more than the step costs.
    /// With any other it is still a true route, and often found sooner.
    #[doc(alias = "heuristic")]
    #[must_use]
    pub const fn with_estimate(mut self, estimate: &'a dyn Fn(Hex) -> u64) -> Self {
        self.estimate = Some(estimate);
        self
    }

    #[inline]
    pub(super) fn cells(&self) -> impl Iterator<Item = Hex> {
        match &self.cells {
            Cells::One(cell) => cell.as_slice(),
            Cells::Many(cells) => cells,
        }
        .iter()
        .copied()
    }

    /// The fewest steps from a cell to one where the route may end, if there were no barriers.
    #[inline]
    pub(super) fn distance(&self, course: &Course, hex: Hex) -> u64 {
        let distance = match self.cells {
            Cells::One(_) => Some(course.distance(hex)),
            Cells::Many(cells) => cells.iter().map(|&cell| course.region.distance(hex, cell)).min(),
        };
        distance.map_or(u64::MAX, |distance| distance.saturating_sub(self.within.into()))
    }
}

impl From<Hex> for Goal<'_> {
    fn from(cell: Hex) -> Self {
        Self::new(cell)
    }
}

impl fmt::Debug for Goal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Goal")
            .field("cells", &self.cells().count())
            .field("within", &self.within)
            .field("facing", &self.facing)
            .field("is_occupied", &self.is_occupied)
            .finish_non_exhaustive()
    }
}

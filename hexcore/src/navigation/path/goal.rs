use core::fmt;

use super::straight_line::StraightLine;
use crate::{Corner, Direction, Hex, Region};

/// Where a [`Path`](crate::navigation::Path) may end. A [`Hex`] is a goal of one cell.
///
/// A large unit reaches it with any of its cells. A [`Corner`] is a goal too: a unit [on corners](crate::navigation::Unit::on_corner) has
/// to stand on it, and any other on one of its three cells.
///
/// ```
/// use hexcore::navigation::{Goal, Search, SearchNode};
/// use hexcore::{Hex, PathOptions, Region};
///
/// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
/// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
/// let (map, foes) = (MAP, [Hex::new(4, 0), Hex::new(-3, 5)]);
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
    pub(super) is_for_own_cell: bool,
    pub(super) estimate: Option<&'a dyn Fn(Hex) -> u64>,
    pub(super) condition: Option<Condition<'a>>,
}

type Condition<'a> = &'a dyn Fn(Hex, Option<Direction>) -> bool;

#[derive(Clone, Copy)]
enum Cells<'a> {
    One([Hex; 1]),
    Many(&'a [Hex]),
    Around(Corner, [Hex; 3]),
}

impl<'a> Goal<'a> {
    /// One cell.
    #[must_use]
    pub const fn new(cell: Hex) -> Self {
        Self { cells: Cells::One([cell]), ..Self::any_of(&[]) }
    }

    /// Whichever of these cells is the cheapest to get to.
    ///
    /// Each step of the search looks at all of them. For hundreds, a [`FlowField`](crate::navigation::FlowField) is faster.
    ///
    /// ```
    /// use hexcore::navigation::Goal;
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let (map, wells) = (MAP, [Hex::new(4, 0), Hex::new(0, -2)]);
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
            is_for_own_cell: false,
            estimate: None,
            condition: None,
        }
    }

    /// Lets the path end anywhere within this distance of the goal, whatever lies between.
    ///
    /// ```
    /// use hexcore::navigation::Goal;
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let (map, in_bowshot) = (MAP, Goal::new(Hex::new(5, 0)).within(3));
    /// assert_eq!(search.find_route(&map, Hex::ZERO, in_bowshot, |_| Some(1), PathOptions::new())?.cost(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn within(mut self, distance: u32) -> Self {
        self.within = distance;
        self
    }

    /// Lets the path enter the goal although it is solid or [only to be passed](crate::navigation::Unit::passing), as an attack does.
    /// An edge wall still stops it.
    ///
    /// ```
    /// use hexcore::navigation::Goal;
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode, WallFn};
    ///
    /// let (foe, mut search) = (Hex::new(3, 0), Search::new([SearchNode::EMPTY; 128]));
    /// let map = WallFn::new(Region::hexagon(Hex::ZERO, 4), |cell| cell == foe);
    /// let attack = search.find_route(map, Hex::ZERO, Goal::new(foe).occupied(), |_| Some(1), PathOptions::new())?;
    /// assert!(attack.is_complete());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Lets the path end only where a condition holds too: in sight of the foe, say, or no nearer than a bow can shoot.
    ///
    /// It is asked about each cell of the unit that is within the distance, with the unit's facing. One for which it holds is enough.
    ///
    /// ```
    /// use hexcore::navigation::Goal;
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode, WallFn, line_of_sight};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let (map, foe) = (WallFn::new(MAP, |cell| cell == Hex::new(2, 0)), Hex::new(3, 0));
    /// let in_sight = |cell, _facing| line_of_sight(&map, cell, foe);
    /// let to_shoot = Goal::new(foe).within(3).such_that(&in_sight);
    /// assert_eq!(search.find_route(&map, Hex::ZERO, to_shoot, |_| Some(1), PathOptions::new())?.cost(), 2);
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    #[must_use]
    pub const fn such_that(mut self, holds: &'a dyn Fn(Hex, Option<Direction>) -> bool) -> Self {
        self.condition = Some(holds);
        self
    }

    /// Makes a large unit reach the goal with its [own cell](crate::navigation::Unit::cell), as an order to stand there does.
    #[must_use]
    pub const fn for_own_cell(mut self) -> Self {
        self.is_for_own_cell = true;
        self
    }

    /// Steers the search by an estimate of the cost from each cell to the goal. It must give the same each time.
    ///
    /// The path is the cheapest if the estimate is 0 wherever it may end, and no step or link lowers it by more than it costs.
    /// With any other it is still a true path, and often found sooner.
    #[doc(alias = "heuristic")]
    #[must_use]
    pub const fn with_estimate(mut self, estimate: &'a dyn Fn(Hex) -> u64) -> Self {
        self.estimate = Some(estimate);
        self
    }

    #[inline]
    pub(super) const fn cells(&self) -> &[Hex] {
        match &self.cells {
            Cells::One(cell) => cell,
            Cells::Many(cells) => cells,
            Cells::Around(_, cells) => cells,
        }
    }

    /// The corner that a unit on corners has to stand on, if any.
    pub(super) const fn corner(&self) -> Option<Corner> {
        match self.cells {
            Cells::Around(corner, _) if self.within == 0 => Some(corner),
            _ => None,
        }
    }

    /// Whether it has a closure, which the fast methods cannot ask.
    pub(super) const fn has_closure(&self) -> bool {
        self.estimate.is_some() || self.condition.is_some()
    }

    /// The fewest steps from a cell to one where a path may end, if there were no walls. `line` leads to one of its cells.
    #[inline(always)]
    pub(super) fn distance(&self, line: &StraightLine, hex: Hex) -> u64 {
        let distance = match self.cells {
            Cells::One(_) => line.distance(hex),
            _ => distance_to_any(&line.region, hex, self.cells()),
        };
        distance.saturating_sub(self.within.into())
    }

    /// Whether it is one cell and no more, for which there is a faster search.
    pub(super) const fn is_plain(&self) -> bool {
        self.cells().len() == 1 && self.within == 0 && !self.is_occupied && !self.has_closure()
    }
}

#[inline(never)]
fn distance_to_any(region: &Region, hex: Hex, cells: &[Hex]) -> u64 {
    cells.iter().map(|&cell| region.distance(hex, cell)).min().unwrap_or(1 << 34)
}

impl From<Corner> for Goal<'_> {
    fn from(corner: Corner) -> Self {
        Self { cells: Cells::Around(corner, corner.cells()), ..Self::any_of(&[]) }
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
            .field("cells", &self.cells().len())
            .field("within", &self.within)
            .field("facing", &self.facing)
            .field("is_occupied", &self.is_occupied)
            .finish_non_exhaustive()
    }
}

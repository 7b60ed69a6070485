use core::fmt;

use super::guide::Target;
use super::straight_line::StraightLine;
use crate::navigation::search::linked::poses::Poses;
use crate::{Direction, Hex, Region};

/// Where a [`Path`](crate::navigation::Path) may end. A [`Hex`] is a goal of one cell.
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
    facing: Option<Direction>,
    pub(super) is_occupied: bool,
    estimate: Option<&'a dyn Fn(Hex) -> u64>,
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
            estimate: None,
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

    /// Lets the path enter the goal although it is solid, as an attack does. An edge wall still stops it.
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
    /// The path is the cheapest if the estimate is 0 at the goal, and no step lowers it by more than the step costs.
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
        }
    }

    pub(super) const fn has_estimate(&self) -> bool {
        self.estimate.is_some()
    }

    /// The fewest steps from a cell to one where a path may end, if there were no walls. `line` leads to one of its cells.
    #[inline(always)]
    pub(super) fn distance(&self, line: &StraightLine, hex: Hex) -> u64 {
        let distance = match self.cells {
            Cells::One(_) => line.distance(hex),
            Cells::Many(cells) => distance_to_any(&line.region, hex, cells),
        };
        distance.saturating_sub(self.within.into())
    }

    /// Whether it is one cell and no more, for which there is a faster search.
    pub(super) const fn is_plain(&self) -> bool {
        self.cells().len() == 1 && self.within == 0 && !self.is_occupied && self.estimate.is_none()
    }
}

#[inline(never)]
fn distance_to_any(region: &Region, hex: Hex, cells: &[Hex]) -> u64 {
    cells.iter().map(|&cell| region.distance(hex, cell)).min().unwrap_or(1 << 34)
}

/// A goal, with the nodes of the unit that seeks it.
impl Target for (&Goal<'_>, &Poses) {
    #[inline]
    fn distance(&self, line: &StraightLine, hex: Hex) -> u64 {
        self.0.distance(line, hex)
    }

    #[inline]
    fn estimate(&self, hex: Hex) -> u64 {
        self.0.estimate.map_or(0, |estimate| estimate(hex))
    }

    #[inline]
    fn faces_right(&self, node: u32) -> Option<bool> {
        self.1.facing(node).map(|own| self.0.facing.is_none_or(|wanted| own == wanted))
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

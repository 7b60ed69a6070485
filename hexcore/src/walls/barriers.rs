use super::{EdgeWalls, Walls};
use crate::{Direction, Edge, Hex, Region};

/// All that stands in the way on a map: its sides, which may be joined, its solid cells, and its walls on edges.
///
/// It is a view: make one where you need it. It is not [`Walls`], so a query that would overlook a seam or an edge
/// wall does not compile with it. A cell or an edge may be named from either side of a seam.
///
/// ```
/// use hexcore::walls::{Barriers, EdgeWallFn};
/// use hexcore::{Direction, Hex, Region, WallFn, Wrap};
///
/// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
/// let fence = tube.edge_between(Hex::new(9, 1), Hex::new(0, 1));
/// let map = Barriers::new(tube, WallFn::new(tube, |hex| hex.q == 5))
///     .with_edge_walls(EdgeWallFn::new(|edge| Some(edge) == fence));
///
/// assert_eq!(map.step(Hex::new(0, 2), Direction::SQ), Some(Hex::new(9, 2)));
/// assert_eq!(map.step(Hex::new(0, 1), Direction::SQ), None);
/// # Ok::<(), hexcore::RegionError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Barriers<W = NoWalls, E = NoWalls> {
    region: Region,
    walls: W,
    edge_walls: E,
}

/// No walls at all, on cells or on edges. Even the outside of the map is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NoWalls;

impl Walls for NoWalls {
    #[inline]
    fn is_solid(&self, _: Hex) -> bool {
        false
    }

    fn bounds(&self) -> crate::Bounds {
        crate::Bounds::EMPTY
    }
}

impl EdgeWalls for NoWalls {
    #[inline]
    fn has_wall(&self, _: Edge) -> bool {
        false
    }

    #[inline]
    fn is_known_empty(&self) -> bool {
        true
    }
}

/// One of the [`Barriers`], by its name on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Barrier {
    /// A solid cell. Where the outside is solid, it may lie off the map.
    Cell(Hex),
    /// A wall on an edge.
    Edge(Edge),
}

impl Barriers {
    /// A region on which nothing stands in the way.
    #[must_use]
    pub const fn open(region: Region) -> Self {
        Self::new(region, NoWalls)
    }
}

impl<W: Walls> Barriers<W> {
    /// The solid cells of `walls` on `region`. The region alone says which sides are joined.
    pub const fn new(region: Region, walls: W) -> Self {
        Self { region, walls, edge_walls: NoWalls }
    }
}

impl<W: Walls, E: EdgeWalls> Barriers<W, E> {
    /// The same cells with these walls on their edges, in place of any that they had.
    ///
    /// ```
    /// use hexcore::walls::{Barriers, EdgeWallFn};
    /// use hexcore::{Direction, Edge, Hex, Region};
    ///
    /// let fence = Edge::new(Hex::ZERO, Direction::QS);
    /// let map = Barriers::open(Region::hexagon(Hex::ZERO, 3)).with_edge_walls(EdgeWallFn::new(|edge| edge == fence));
    /// assert_eq!(map.step(Hex::new(1, 0), Direction::SQ), None);
    /// ```
    pub fn with_edge_walls<F: EdgeWalls>(self, edge_walls: F) -> Barriers<W, F> {
        Barriers { region: self.region, walls: self.walls, edge_walls }
    }

    /// The cells of the map.
    #[inline]
    pub const fn region(&self) -> Region {
        self.region
    }

    /// The solid cells alone.
    #[inline]
    pub const fn walls(&self) -> &W {
        &self.walls
    }

    /// The walls on edges alone.
    #[inline]
    pub const fn edge_walls(&self) -> &E {
        &self.edge_walls
    }

    /// Whether a cell is on the map, and not solid.
    #[inline]
    pub fn is_open(&self, hex: Hex) -> bool {
        self.region.wrap(hex).is_some_and(|cell| !self.walls.is_solid(cell))
    }

    /// Whether an edge has a wall.
    #[inline]
    pub fn has_edge_wall(&self, edge: Edge) -> bool {
        !self.edge_walls.is_known_empty()
            && self.region.wrap_edge(edge).is_some_and(|edge| self.edge_walls.has_wall(edge))
    }

    /// The cell of the map that a step leads to, if it is open and no edge wall is in the way.
    #[inline]
    pub fn step(&self, from: Hex, direction: Direction) -> Option<Hex> {
        let to = self.region.neighbor(from, direction)?;
        (!self.walls.is_solid(to) && !self.has_edge_wall(Edge::new(from, direction))).then_some(to)
    }

    /// The direction from a cell to an adjacent one, by an edge that has no wall. Solid cells do not count.
    #[inline]
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    pub fn opening(&self, from: Hex, to: Hex) -> Option<Direction> {
        let is_open = |&way: &Direction| !self.has_edge_wall(Edge::new(from, way));
        from.direction_to(to).filter(is_open).or_else(|| {
            let to = self.region.wrap(to)?;
            Direction::ALL
                .into_iter()
                .filter(|&way| self.region.neighbor(from, way) == Some(to))
                .find(is_open)
        })
    }

    /// The steps from `hex` to the nearest open cell, or 64 if that is farther. No path can come nearer to it.
    #[doc(hidden)] // For the other crates of Hexarchy, and no part of the API.
    pub fn depth_in_walls(&self, hex: Hex) -> u32 {
        const DEEPEST: u32 = 64;
        (0..DEEPEST)
            .find(|&radius| hex.ring(radius).any(|cell| self.is_open(cell)))
            .unwrap_or(DEEPEST)
    }
}

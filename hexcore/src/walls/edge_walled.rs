use super::{EdgeWalls, EntryCosts, Link, Links, Navigable, Walls};
use crate::{Edge, Hex, Region};

/// Adds edge walls to any [`Navigable`] map. A map that is `Copy`, as views are, is copied, and any other is borrowed.
pub trait WithEdgeWalls: Navigable + Copy {
    /// The same map with these walls on its edges, beside any that it has. Every query honors them.
    ///
    /// They are asked only about edges of the map's cells. A wall on a seam may be named from either side.
    ///
    /// ```
    /// use hexcore::walls::{EdgeWallFn, WithEdgeWalls};
    /// use hexcore::{Direction, Edge, Hex, Region, line_of_sight};
    ///
    /// let fence = Edge::new(Hex::ZERO, Direction::QS);
    /// let map = Region::hexagon(Hex::ZERO, 3).with_edge_walls(EdgeWallFn::new(|edge| edge == fence));
    /// assert!(!line_of_sight(&map, Hex::ZERO, Hex::new(2, 0)));
    /// ```
    fn with_edge_walls<E: EdgeWalls>(self, edge_walls: E) -> EdgeWalled<Self, E> {
        EdgeWalled::new(self, edge_walls)
    }
}

impl<M: Navigable + Copy> WithEdgeWalls for M {}

/// A map with more edge walls; see [`WithEdgeWalls::with_edge_walls`].
#[derive(Clone, Copy, Debug)]
pub struct EdgeWalled<M, E> {
    map: M,
    edge_walls: E,
}

impl<M: Navigable, E: EdgeWalls> EdgeWalled<M, E> {
    /// [`WithEdgeWalls::with_edge_walls`] for a map that it is to own, or in a constant.
    pub const fn new(map: M, edge_walls: E) -> Self {
        Self { map, edge_walls }
    }

    /// The map without them.
    pub const fn map(&self) -> &M {
        &self.map
    }
}

impl<M: Navigable, E: EdgeWalls> EdgeWalls for EdgeWalled<M, E> {
    #[inline]
    fn has_wall(&self, edge: Edge) -> bool {
        let (cell, side) = edge.parts();
        let region = self.map.region_around(cell);
        let is_added = if region.contains(cell) && region.contains(cell + side) {
            self.edge_walls.has_wall(edge)
        } else {
            let from_beyond = region.neighbor(cell, side).map(|beyond| Edge::new(beyond, -side));
            region
                .wrap_edge(edge)
                .into_iter()
                .chain(from_beyond)
                .any(|name| self.edge_walls.has_wall(name))
        };
        is_added || self.map.edge_walls().is_some_and(|own| own.has_wall(edge))
    }
}

#[deny(clippy::missing_trait_methods)]
impl<M: Navigable, E: EdgeWalls> Walls for EdgeWalled<M, E> {
    crate::forward_walls!(@cells |this| this.map);

    #[inline]
    fn known_region(&self) -> Option<Region> {
        Some(self.map.region())
    }
    #[inline]
    fn edge_walls(&self) -> Option<&dyn EdgeWalls> {
        Some(self)
    }
    #[inline]
    fn links(&self) -> Option<Links<&[Link]>> {
        self.map.links()
    }
}

#[deny(clippy::missing_trait_methods)]
impl<M: Navigable, E: EdgeWalls> Navigable for EdgeWalled<M, E> {
    #[inline]
    fn region(&self) -> Region {
        self.map.region()
    }
    #[inline]
    fn region_around(&self, cell: Hex) -> Region {
        self.map.region_around(cell)
    }
    #[inline(always)]
    fn costs(&self) -> Option<&dyn EntryCosts> {
        self.map.costs()
    }
}

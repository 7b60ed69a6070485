use hexcore::collision::BarrierCollider;
use hexcore::space::Scalar;
use hexcore::walls::{Barriers, EdgeWalls};
use hexcore::{Region, Walls};

use super::Navigable;

/// Any map that a [`Navigator`](crate::Navigator) can search.
///
/// That is every [`Navigable`] map; [`Barriers`], which add walls on edges; and a bare [`Region`], for a search by costs alone.
///
/// ```
/// use hexmap::maps::EdgeMap;
/// use hexmap::navigation::AsBarriers;
/// use hexmap::prelude::*;
///
/// let (map, mut navigator) = (WallMap::new(8)?, Navigator::new());
/// let mut fences = EdgeMap::new(map.region(), false)?;
/// fences[Hex::new(3, 3).edges()[0]] = true;
///
/// let fenced = map.as_barriers().with_edge_walls(&fences);
/// assert_eq!(navigator.find_path(&fenced, Hex::new(3, 3), Hex::new(4, 3))?.steps(), 2);
/// assert_eq!(navigator.find_path(&map.region(), Hex::new(3, 3), Hex::new(4, 3))?.steps(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait AsBarriers {
    /// A view of all that stands in the way on it.
    ///
    /// ```
    /// use hexmap::maps::EdgeMap;
    /// use hexmap::navigation::AsBarriers;
    /// use hexmap::prelude::*;
    ///
    /// let map = WallMap::new(16)?;
    /// let fences = EdgeMap::from_fn(map.region(), |edge| edge.cells().contains(&map.center()))?;
    /// let fenced = map.as_barriers().with_edge_walls(&fences);
    /// assert_eq!(Navigator::new().flood_fill(&fenced, map.center())?.len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn as_barriers(&self) -> Barriers<impl Walls + Copy, impl EdgeWalls + Copy>;
}

impl<N: Navigable + ?Sized> AsBarriers for N {
    #[inline]
    fn as_barriers(&self) -> Barriers<impl Walls + Copy, impl EdgeWalls + Copy> {
        Barriers::new(self.region(), self)
    }
}

impl AsBarriers for Region {
    #[inline]
    fn as_barriers(&self) -> Barriers<impl Walls + Copy, impl EdgeWalls + Copy> {
        Barriers::open(*self)
    }
}

impl<W: Walls, E: EdgeWalls> AsBarriers for Barriers<W, E> {
    #[inline]
    fn as_barriers(&self) -> Barriers<impl Walls + Copy, impl EdgeWalls + Copy> {
        Barriers::new(self.region(), self.walls()).with_edge_walls(self.edge_walls())
    }
}

impl<W: Walls, E: EdgeWalls, T: Scalar> AsBarriers for BarrierCollider<W, E, T> {
    #[inline]
    fn as_barriers(&self) -> Barriers<impl Walls + Copy, impl EdgeWalls + Copy> {
        self.barriers().as_barriers()
    }
}

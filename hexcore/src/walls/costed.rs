use super::{EdgeWalls, EntryCosts, Link, Links, Navigable, Walls};
use crate::{Hex, Region};

/// Gives every map, or a reference to it, the method [`with_costs`](WithCosts::with_costs).
pub trait WithCosts: Navigable + Copy {
    /// The same map, on which entering a cell has these costs in place of any that it had.
    ///
    /// ```
    /// use hexcore::walls::CostPlane;
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode, WithCosts};
    ///
    /// let (map, mut search) = (Region::hexagon(Hex::ZERO, 4), Search::new([SearchNode::EMPTY; 128]));
    /// let swamp = CostPlane::new(map, [3; 61])?;
    /// assert_eq!(search.find_path_by_map(map.with_costs(&swamp), Hex::ZERO, Hex::new(2, 0), PathOptions::new())?.cost(), 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn with_costs<C: EntryCosts>(self, costs: C) -> Costed<Self, C> {
        Costed { map: self, costs }
    }
}

impl<M: Navigable + Copy> WithCosts for M {}

/// A map with a cost for each cell; see [`WithCosts::with_costs`].
#[derive(Clone, Copy, Debug)]
pub struct Costed<M, C> {
    pub(crate) map: M,
    costs: C,
}

#[deny(clippy::missing_trait_methods)]
impl<M: Navigable, C> Walls for Costed<M, C> {
    crate::forward_walls!(@cells |this| this.map);

    #[inline]
    fn known_region(&self) -> Option<Region> {
        self.map.known_region()
    }
    #[inline]
    fn edge_walls(&self) -> Option<&dyn EdgeWalls> {
        self.map.edge_walls()
    }
    #[inline]
    fn links(&self) -> Option<Links<&[Link]>> {
        self.map.links()
    }
}

#[deny(clippy::missing_trait_methods)]
impl<M: Navigable, C: EntryCosts> Navigable for Costed<M, C> {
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
        Some(&self.costs)
    }
}

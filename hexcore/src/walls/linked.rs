use super::{EdgeWalls, EntryCosts, Link, Links, Navigable, Walls};
use crate::{Hex, Region};

/// Gives every map, or a reference to it, the method [`with_links`](WithLinks::with_links).
pub trait WithLinks: Navigable + Copy {
    /// The same map with these [`Links`], in place of any that it had. Paths, ranges, fields and fills follow them.
    ///
    /// ```
    /// use hexcore::walls::{Link, Links};
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode, WithLinks};
    ///
    /// let (map, mut search) = (Region::hexagon(Hex::ZERO, 4), Search::new(vec![SearchNode::EMPTY; 1000]));
    /// let (west, east) = (Hex::new(-4, 0), Hex::new(4, 0));
    /// let portals = Links::new(&map, [Link::new(west, east, 1)])?;
    /// assert_eq!(search.find_path_by_map(map.with_links(&portals), west, east, PathOptions::new())?.steps(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn with_links(self, links: &Links<impl AsRef<[Link]>>) -> Linked<'_, Self> {
        Linked { map: self, links: links.as_ref() }
    }
}

impl<M: Navigable + Copy> WithLinks for M {}

/// A map with links; see [`WithLinks::with_links`].
#[derive(Clone, Copy, Debug)]
pub struct Linked<'a, M> {
    pub(crate) map: M,
    links: Links<&'a [Link]>,
}

#[deny(clippy::missing_trait_methods)]
impl<M: Navigable> Walls for Linked<'_, M> {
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
        (!self.links.is_empty()).then_some(self.links)
    }
}

#[deny(clippy::missing_trait_methods)]
impl<M: Navigable> Navigable for Linked<'_, M> {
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

use super::Walls;
use crate::Hex;

/// A step between any two cells: a stair, a portal or a ferry. It has a cost of its own, and no wall between its ends stops it.
///
/// Gather a map's links in [`Links`].
#[derive(Clone, Copy)]
#[doc(alias = "portal", alias = "stairs", alias = "teleport")]
pub struct Link {
    /// The cell that it leads from.
    pub from: Hex,
    /// The cell that it leads to.
    pub to: Hex,
    /// What it costs to take.
    pub cost: u32,
    is_two_way: bool,
    /// [`Links`] keeps two orders in one list. The list is in the order of `from`. This is the link's place in the order of `to`,
    rank: u32,
    /// and this is the index of the link whose rank is this one's index.
    ranked: u32,
}

impl Link {
    /// A link that leads one way, for this cost alone. 0 is free.
    #[must_use]
    pub const fn new(from: Hex, to: Hex, cost: u32) -> Self {
        Self { from, to, cost, is_two_way: false, rank: 0, ranked: 0 }
    }

    /// Lets it lead back too, for the same cost.
    ///
    /// ```
    /// use hexcore::walls::{Link, Links};
    /// use hexcore::{Hex, Region};
    ///
    /// let map = Region::hexagon(Hex::ZERO, 4);
    /// let stairs = Link::new(Hex::ZERO, Hex::new(4, 0), 2).both_ways();
    /// assert_eq!(Links::new(&map, [stairs])?.as_ref().iter().count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn both_ways(mut self) -> Self {
        self.is_two_way = true;
        self
    }

    const fn key(&self) -> (Hex, Hex, u32, bool) {
        (self.from, self.to, self.cost, self.is_two_way)
    }

    const fn forth(&self) -> Self {
        Self::new(self.from, self.to, self.cost)
    }

    fn back(&self) -> Option<Self> {
        self.is_two_way.then_some(Self::new(self.to, self.from, self.cost))
    }
}

impl PartialEq for Link {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Link {}

crate::plumbing::debug_fields!([] Link: from, to, cost, is_two_way);

/// The links of a map, in `S`: an array, a slice or a vector. Add them with [`with_links`](super::WithLinks::with_links).
///
/// ```
/// use hexcore::walls::{Link, Links, WithLinks};
/// use hexcore::{Hex, PathOptions, Region, Search, SearchNode, WallFn};
///
/// const MAP: Region = Region::hexagon(Hex::ZERO, 4);
/// let parted = WallFn::new(MAP, |cell| cell.q == 0);
/// let stairs = Links::new(&parted, [Link::new(Hex::new(-2, 0), Hex::new(2, 0), 1).both_ways()])?;
///
/// let mut search = Search::new([SearchNode::EMPTY; 3 * Search::nodes_for(MAP)]);
/// let path = search.find_path_by_map(parted.with_links(&stairs), Hex::new(3, 0), Hex::new(-3, 0), PathOptions::new())?;
/// assert!(path.cells().eq([3, 2, -2, -3].map(|q| Hex::new(q, 0))));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Links<S>(S);

/// Why [`Links`] could not be made. The list has not been changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// An end of a link is no cell of the map.
    #[error("link {index} has an end at {cell}, which is off the map")]
    OffTheMap {
        /// Its place in the list, from 0.
        index: usize,
        /// That end.
        cell: Hex,
    },
    /// There are more than 2³⁰.
    #[error("{0} links are more than the limit of 2^30")]
    TooMany(usize),
}

impl<S: AsRef<[Link]>> Links<S> {
    /// Sorts the links of `map`, so that searches find them quickly. An end may be named by any of its copies.
    ///
    /// To change them, make it anew. To keep the list for that, lend it as `&mut [Link]`.
    ///
    /// # Errors
    /// If an end is off the map, or there are too many.
    pub fn new(map: &(impl Walls + ?Sized), mut links: S) -> Result<Self, LinkError>
    where
        S: AsMut<[Link]>,
    {
        let (list, region) = (links.as_mut(), map.known_region());
        if list.len() > 1 << 30 {
            return Err(LinkError::TooMany(list.len()));
        }
        let own = |cell: Hex| region.map_or(Some(cell), |region| region.wrap(cell));
        for (index, link) in list.iter().enumerate() {
            if let Some(cell) = [link.from, link.to].into_iter().find(|&end| own(end).is_none()) {
                return Err(LinkError::OffTheMap { index, cell });
            }
        }
        for link in &mut *list {
            [link.from, link.to] = [link.from, link.to].map(|end| own(end).unwrap_or(end));
        }
        list.sort_unstable_by_key(|link| (link.to, link.key()));
        list.iter_mut().zip(0..).for_each(|(link, rank)| link.rank = rank);
        list.sort_unstable_by_key(Link::key);
        for index in 0..list.len() {
            list[list[index].rank as usize].ranked = index as u32;
        }
        Ok(Self(links))
    }

    /// The same links, borrowed, as [`Walls::links`] gives them.
    #[must_use]
    pub fn as_ref(&self) -> Links<&[Link]> {
        Links(self.0.as_ref())
    }
}

impl<'a> Links<&'a [Link]> {
    /// Each way that can be taken, as a one-way link. A link that leads both ways gives two.
    ///
    /// ```
    /// use hexcore::walls::{Link, Links};
    /// use hexcore::{Hex, Region};
    ///
    /// let (cellar, attic) = (Hex::ZERO, Hex::new(5, 0));
    /// let ladder = Links::new(&Region::hexagon(cellar, 9), [Link::new(cellar, attic, 2).both_ways()])?;
    /// assert!(ladder.as_ref().iter().eq([Link::new(cellar, attic, 2), Link::new(attic, cellar, 2)]));
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn iter(self) -> impl Iterator<Item = Link> + Clone + use<'a> {
        self.0.iter().flat_map(|link| core::iter::once(link.forth()).chain(link.back()))
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// The ways out of one of the map's own cells, or `into` it: each as its other end and its cost.
    #[inline]
    pub(crate) fn at(
        self,
        cell: Hex,
        into: bool,
    ) -> impl Iterator<Item = (Hex, u32)> + Clone + use<'a> {
        let (starting, ending) = self.between(cell, cell);
        let starting = starting.filter(move |link| link.is_two_way || !into);
        let ending = ending.filter(move |link| link.is_two_way || into);
        starting.map(|link| (link.to, link.cost)).chain(ending.map(|link| (link.from, link.cost)))
    }

    /// The links that start in a run of a column, and those that end there.
    #[inline]
    pub(crate) fn between(
        self,
        first: Hex,
        last: Hex,
    ) -> (impl Iterator<Item = &'a Link> + Clone, impl Iterator<Item = &'a Link> + Clone) {
        let list = self.0;
        let ranked = move |link: &Link| &list[link.ranked as usize];
        let starting = list[list.partition_point(|link| link.from < first)..].iter();
        let ending =
            list[list.partition_point(|link| ranked(link).to < first)..].iter().map(ranked);
        (
            starting.take_while(move |link| link.from <= last),
            ending.take_while(move |link| link.to <= last),
        )
    }
}

use super::{EntryCosts, Walls};
use crate::{Bounds, Hex, Region};

/// A map on which paths can be searched. Searches stay on its cells, even where the outside is open.
///
/// A bare [`Region`] is one that has no walls. For a map of your own, implement [`Walls`] with its
/// [`known_region`](Walls::known_region), and then this trait with no methods.
pub trait Navigable: Walls {
    /// Its cells, which may wrap: the known region, or else all within the bounds. None if those are too many for a region.
    #[inline]
    fn region(&self) -> Region {
        self.known_region().unwrap_or_else(|| Region::filling(self.bounds()))
    }

    /// The cells that a search from `cell` may use. Only an endless map has other ones than its region.
    #[inline]
    fn region_around(&self, cell: Hex) -> Region {
        let _ = cell;
        self.region()
    }

    /// What entering each cell costs, unless that is always 1. A search that is given a closure asks that instead.
    #[inline]
    fn costs(&self) -> Option<&dyn EntryCosts> {
        None
    }
}

#[deny(clippy::missing_trait_methods)]
impl<M: Navigable + ?Sized> Navigable for &M {
    #[inline]
    fn region(&self) -> Region {
        (**self).region()
    }
    #[inline]
    fn region_around(&self, cell: Hex) -> Region {
        (**self).region_around(cell)
    }
    #[inline(always)]
    fn costs(&self) -> Option<&dyn EntryCosts> {
        (**self).costs()
    }
}

/// No cell is solid, on the region or off it.
impl Walls for Region {
    #[inline]
    fn is_solid(&self, _: Hex) -> bool {
        false
    }
    #[inline]
    fn known_region(&self) -> Option<Region> {
        Some(*self)
    }
    #[inline]
    fn is_known_clear(&self, _: Bounds) -> bool {
        true
    }
}

impl Navigable for Region {}

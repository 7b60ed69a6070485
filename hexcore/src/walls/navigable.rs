use super::Walls;
use crate::{Bounds, Hex, Region};

/// A map with a finite set of cells, on which paths can be searched. Searches stay on them, even where the outside is open.
///
/// A bare [`Region`] is one that has no walls. For a map of your own, implement [`Walls`] with its
/// [`known_region`](Walls::known_region), and then this trait with no methods.
pub trait Navigable: Walls {
    /// Its cells, which may wrap: the known region, or else all within the bounds. None if those are too many for a region.
    #[inline]
    fn region(&self) -> Region {
        self.known_region().unwrap_or_else(|| Region::filling(self.bounds()))
    }
}

impl<M: Navigable + ?Sized> Navigable for &M {
    #[inline]
    fn region(&self) -> Region {
        (**self).region()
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

use hexcore::space::Scalar;
use hexcore::{BitPlane, Bounds, Collider, Hex, Region, WallFn, Walls};

use crate::WallMap;

/// Walls on a known set of cells, which is what a [`Navigator`](crate::Navigator) searches.
///
/// Searches stay on those cells, even where the outside is open.
pub trait Navigable: Walls {
    /// The cells, which lie within the bounds of the walls. They may wrap.
    fn region(&self) -> Region;

    /// The same walls within the region's bounds, if they are stored so. Sight reads them a quarter faster there.
    #[doc(hidden)] // It changes no answer, and is no part of the API.
    fn stored_walls(&self) -> Option<&BitPlane<Vec<u64>>> {
        None
    }
}

impl Navigable for WallMap {
    fn region(&self) -> Region {
        self.region()
    }

    fn stored_walls(&self) -> Option<&BitPlane<Vec<u64>>> {
        Some(self.bit_plane())
    }
}

impl<F: Fn(Hex) -> bool> Navigable for WallFn<F> {
    fn region(&self) -> Region {
        self.region()
    }
}

impl<W: Navigable, T: Scalar> Navigable for Collider<W, T> {
    fn region(&self) -> Region {
        self.walls().region()
    }
}

impl<N: Navigable + ?Sized> Navigable for &N {
    fn region(&self) -> Region {
        (**self).region()
    }

    fn stored_walls(&self) -> Option<&BitPlane<Vec<u64>>> {
        (**self).stored_walls()
    }
}

/// A map with everything outside its region solid.
pub(super) struct Confined<'a, N: ?Sized>(pub(super) &'a N, pub(super) Region);

impl<N: Walls + ?Sized> Walls for Confined<'_, N> {
    fn is_solid(&self, hex: Hex) -> bool {
        !self.1.contains(hex) || self.0.is_solid(hex)
    }

    fn bounds(&self) -> Bounds {
        self.1.bounds()
    }

    #[inline]
    fn column(&self, start: Hex, len: u32) -> u64 {
        if self.1.len() as u64 == self.1.bounds().len()
            && self.1.bounds().contains(start)
            && self.1.bounds().contains(start + Hex::new(0, len as i32 - 1))
        {
            return self.0.column(start, len);
        }
        let below = |r: i32| {
            u64::MAX
                .checked_shr(64 - r.saturating_sub(start.r).clamp(0, len as i32) as u32)
                .unwrap_or(0)
        };
        let own = self.1.column(start.q);
        self.0.column(start, len) | below(own.start) | below(i32::MAX) & !below(own.end)
    }
}

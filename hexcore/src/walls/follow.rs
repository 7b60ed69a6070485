//! How much of a map one collision query has to look at.

use super::Walls;
use crate::{Bounds, Hex, Region, Wrap};

/// How far a query follows the copies of a map that wraps, in cells beyond the map's own size. An empty torus has no end.
#[derive(Clone, Copy)]
pub(crate) enum Follow {
    /// A line costs by its length, so it can go far.
    Line = 1 << 16,
    /// A shape costs by its area.
    Shape = 1 << 10,
}

impl Follow {
    /// The bounds outside which a query that starts in the cell `start` can take all cells to be alike.
    #[inline]
    pub(crate) fn bounds(
        self,
        walls: &(impl Walls + ?Sized),
        start: impl FnOnce() -> Hex,
    ) -> Bounds {
        match wrapped(walls) {
            Some(region) => self.copies_around(&region, start()),
            None => walls.bounds(),
        }
    }

    /// The copies around a cell or, if it lies beside a cylinder, around the nearest that is on it.
    #[cold]
    pub(crate) fn copies_around(self, region: &Region, cell: Hex) -> Bounds {
        let nearest = region.clamp(cell).map_or(cell, |own| region.nearest_copy(own, cell));
        Bounds::around(nearest, self.cells(region))
    }

    const fn cells(self, region: &Region) -> u32 {
        region.bounds().width().saturating_add(region.bounds().height()).saturating_add(self as u32)
    }
}

/// The most cells that one slide may go, if the map wraps. A sweep then sees all of its way, with room for the mover.
#[inline]
pub(crate) fn longest_slide(walls: &(impl Walls + ?Sized)) -> Option<u32> {
    wrapped(walls).map(|region| Follow::Shape.cells(&region) / 3)
}

/// The map's region, if it wraps.
#[inline]
pub(crate) fn wrapped(walls: &(impl Walls + ?Sized)) -> Option<Region> {
    walls.known_region().filter(|region| region.wrapping() != Wrap::None)
}

use core::fmt;

use super::Walls;
use super::unrolled::are_copies_clear;
use crate::{Bounds, Hex, Region, Wrap};

/// [`Walls`] where a closure holds, so that any storage can be queried.
///
/// The closure is asked only about cells of the region. Outside it is solid, unless that is changed. That holds beyond
/// a joined side too, unless they are made [`with_copies`](WallFn::with_copies).
///
/// ```
/// use hexcore::{Hex, Region, WallFn, Walls};
///
/// let walls = WallFn::new(Region::hexagon(Hex::ZERO, 5), |hex| hex.q == 2);
/// assert!(walls.is_solid(Hex::new(2, 0)) && walls.is_solid(Hex::new(9, 9)));
/// ```
#[derive(Clone, Copy)]
pub struct WallFn<F> {
    region: Region,
    solid_outside: bool,
    has_copies: bool,
    is_solid: F,
}

impl<F: Fn(Hex) -> bool> WallFn<F> {
    /// Walls on the cells of `region` for which `is_solid` holds.
    pub const fn new(region: Region, is_solid: F) -> Self {
        Self { region, solid_outside: true, has_copies: false, is_solid }
    }

    /// The same walls, with the outside solid or open.
    ///
    /// ```
    /// use hexcore::{Hex, Region, WallFn, Walls};
    ///
    /// let island = WallFn::new(Region::hexagon(Hex::ZERO, 5), |_| false).with_solid_outside(false);
    /// assert!(!island.is_solid(Hex::new(99, 0)));
    /// ```
    #[must_use]
    pub const fn with_solid_outside(mut self, solid: bool) -> Self {
        self.solid_outside = solid;
        self
    }

    /// The same walls, repeated beyond the joined sides of their region, so that every query crosses a seam.
    ///
    /// On each side, the copies reach beyond the region's bounds by as much again, and 1,024 cells more. Beyond that all is open.
    ///
    /// ```
    /// use hexcore::{Hex, Region, WallFn, Walls, Wrap};
    ///
    /// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
    /// let walls = WallFn::new(tube, |hex| hex.q == 8).with_copies();
    /// assert!(walls.is_solid(Hex::new(-2, 1)) && !walls.is_solid(Hex::new(-1, 1)));
    /// # Ok::<(), hexcore::RegionError>(())
    /// ```
    #[must_use]
    pub const fn with_copies(mut self) -> Self {
        self.has_copies = !matches!(self.region.wrapping(), Wrap::None);
        self
    }

    /// The cells that the closure is asked about.
    pub const fn region(&self) -> Region {
        self.region
    }
}

impl<F: Fn(Hex) -> bool> Walls for WallFn<F> {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        if self.region.contains(hex) {
            (self.is_solid)(hex)
        } else if self.has_copies {
            self.bounds().contains(hex)
                && self.region.wrap(hex).map_or(self.solid_outside, &self.is_solid)
        } else {
            self.solid_outside
        }
    }

    #[inline]
    fn bounds(&self) -> Bounds {
        let own = self.region.bounds();
        if !self.has_copies {
            return own;
        }
        let reach = |side: u32| side.saturating_add(1024);
        let [wide, tall] = [own.width(), own.height()].map(|side| {
            [
                Bounds::around(own.min(), reach(side)).min(),
                Bounds::around(own.max(), reach(side)).max(),
            ]
        });
        Bounds::new(Hex::new(wide[0].q, tall[0].r), Hex::new(wide[1].q, tall[1].r))
    }

    #[inline]
    fn is_known_clear(&self, area: Bounds) -> bool {
        self.has_copies && are_copies_clear(self.region, area, self.solid_outside, &self.is_solid)
    }
}

impl<F> fmt::Debug for WallFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("WallFn");
        fields.field("region", &self.region).field("solid_outside", &self.solid_outside);
        fields.finish_non_exhaustive()
    }
}

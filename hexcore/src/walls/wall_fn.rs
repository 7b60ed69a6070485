use super::{Navigable, Walls};
use crate::{Hex, Region};

/// [`Walls`] where a closure holds, so that any storage can be queried.
///
/// The closure is asked only about cells of the region. Outside it is solid, unless that is changed. If the region
/// wraps, the walls repeat beyond its seams.
///
/// ```
/// use hexcore::{Hex, Region, WallFn, Walls, Wrap};
///
/// let walls = WallFn::new(Region::hexagon(Hex::ZERO, 5), |hex| hex.q == 2);
/// assert!(walls.is_solid(Hex::new(2, 0)) && walls.is_solid(Hex::new(9, 9)));
///
/// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
/// assert!(!WallFn::new(tube, |hex| hex.q == 8).is_solid(Hex::new(-1, 1)));
/// # Ok::<(), hexcore::RegionError>(())
/// ```
#[derive(Clone, Copy)]
pub struct WallFn<F> {
    region: Region,
    solid_outside: bool,
    is_solid: F,
}

impl<F: Fn(Hex) -> bool> WallFn<F> {
    /// Walls on the cells of `region` for which `is_solid` holds.
    ///
    /// ```
    /// use hexcore::{Hex, Region, WallFn, Walls};
    ///
    /// let walls = WallFn::new(Region::hexagon(Hex::ZERO, 3), |cell| cell.q == 1);
    /// assert_eq!([0, 1, 4].map(|q| Walls::is_solid(&walls, Hex::new(q, 0))), [false, true, true]); // the last is outside
    /// ```
    pub const fn new(region: Region, is_solid: F) -> Self {
        Self { region, solid_outside: true, is_solid }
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
}

impl<F: Fn(Hex) -> bool> Walls for WallFn<F> {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        self.region.wrap(hex).map_or(self.solid_outside, &self.is_solid)
    }
    #[inline]
    fn known_region(&self) -> Option<Region> {
        Some(self.region)
    }
    #[inline]
    fn is_own_cell_solid(&self, cell: Hex) -> bool {
        (self.is_solid)(cell)
    }
}

impl<F: Fn(Hex) -> bool> Navigable for WallFn<F> {}

crate::plumbing::debug_fields!([F] WallFn<F>: region, solid_outside);

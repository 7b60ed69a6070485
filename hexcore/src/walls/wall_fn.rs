use core::fmt;

use super::Walls;
use crate::{Bounds, Hex, Region};

/// [`Walls`] where a closure holds, so that any storage can be queried.
///
/// The closure is asked only about cells of the region. Outside it is solid, unless that is changed. That holds beyond
/// a joined side too: to go across one, put these walls in [`Barriers`](super::Barriers).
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
    is_solid: F,
}

impl<F: Fn(Hex) -> bool> WallFn<F> {
    /// Walls on the cells of `region` for which `is_solid` holds.
    pub const fn new(region: Region, is_solid: F) -> Self {
        Self { region, solid_outside: true, is_solid }
    }

    /// The same walls, with the outside solid or open.
    #[must_use]
    pub const fn with_solid_outside(mut self, solid: bool) -> Self {
        self.solid_outside = solid;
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
        if self.region.contains(hex) { (self.is_solid)(hex) } else { self.solid_outside }
    }

    #[inline]
    fn bounds(&self) -> Bounds {
        self.region.bounds()
    }
}

impl<F> fmt::Debug for WallFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("WallFn");
        fields.field("region", &self.region).field("solid_outside", &self.solid_outside);
        fields.finish_non_exhaustive()
    }
}

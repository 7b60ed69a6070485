use hexcore::walls::EdgeWalls;
use hexcore::{Hex, Navigable, Region, Walls};

/// A map whose solid cells are those for which a closure holds, as each map's `walls_where` makes it.
///
/// It copies nothing, and has the map's seams and edge walls. Unless the closure owns something that must be dropped, it
/// lets go of the map after its last use.
#[derive(Clone, Copy)]
pub struct WallsWhere<M, F> {
    map: M,
    is_wall: F,
    region: Region,
    solid_outside: bool,
}

/// A map that can put the question about one of its cells to a closure `F`.
pub(crate) trait Filtered<F> {
    fn holds(&self, cell: Hex, is_wall: &F) -> bool;

    /// The same as [bits](Walls::solid_bits) for a run of cells, if it has a faster way for that.
    #[inline]
    fn hold_along(&self, _first: Hex, _len: u32, _is_wall: &F) -> Option<u64> {
        None
    }

    #[inline]
    fn own_edge_walls(&self) -> Option<&dyn EdgeWalls> {
        None
    }
}

impl<M, F> WallsWhere<M, F> {
    pub(crate) const fn new(map: M, region: Region, is_wall: F) -> Self {
        Self { map, is_wall, region, solid_outside: true }
    }

    /// The same walls, with the outside solid or open.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let heights = HexMap::new(Region::hexagon(Hex::ZERO, 2), 0)?;
    /// let cliffs = heights.walls_where(|_, &height| height > 1).with_solid_outside(false);
    /// assert!(!cliffs.is_solid(Hex::new(9, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_solid_outside(mut self, solid: bool) -> Self {
        self.solid_outside = solid;
        self
    }
}

impl<M: Filtered<F>, F> Walls for WallsWhere<M, F> {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        self.region.wrap(hex).map_or(self.solid_outside, |cell| self.is_own_cell_solid(cell))
    }
    #[inline]
    fn known_region(&self) -> Option<Region> {
        Some(self.region)
    }
    #[inline]
    fn edge_walls(&self) -> Option<&dyn EdgeWalls> {
        self.map.own_edge_walls()
    }
    #[inline]
    fn is_own_cell_solid(&self, cell: Hex) -> bool {
        self.map.holds(cell, &self.is_wall)
    }
    #[inline]
    fn solid_bits(&self, start: Hex, len: u32) -> u64 {
        let cells = (0..len.min(64) as i32).rev().map(|r| start + Hex::new(0, r));
        let own = self.map.hold_along(start, len, &self.is_wall);
        own.unwrap_or_else(|| cells.fold(0, |bits, hex| bits << 1 | u64::from(self.is_solid(hex))))
    }
}

impl<M: Filtered<F>, F> Navigable for WallsWhere<M, F> {}

impl<M, F> std::fmt::Debug for WallsWhere<M, F> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("WallsWhere")
            .field("region", &self.region)
            .field("solid_outside", &self.solid_outside)
            .finish_non_exhaustive()
    }
}

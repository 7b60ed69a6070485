use hexcore::{Collide, Collider, Hex, Layout, Point, WallFn};

use super::{CellMap, CellTypeId};

/// A map of hexagonal walls. [`Collide`] gives it every collision query.
///
/// ```
/// use hexmap::prelude::*;
///
/// let mut map = WallMap::new(16)?;
/// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
/// map.set_cell(Hex::new(10, 7), rock)?;
///
/// assert!(map.point_is_solid([180.0, 0.0]));
/// assert_eq!(map.line_test_hit([0.0, 10.0], [400.0, 10.0]).unwrap().cell, Hex::new(10, 7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type WallMap = CellMap<Layout>;

impl WallMap {
    /// The center of a cell.
    #[inline]
    #[must_use]
    pub fn hex_to_world(&self, hex: Hex) -> Point {
        self.layout.hex_to_world(hex)
    }

    /// The cell that contains a point, on the map or off it. See [`Layout::world_to_hex`].
    #[inline]
    #[must_use]
    pub fn world_to_hex(&self, point: impl Into<Point>) -> Option<Hex> {
        self.layout.world_to_hex(point)
    }

    /// The same map with only those walls for which `is_wall` holds. The outside stays as it is.
    ///
    /// Every query and search accepts it, so deep water can stop walkers but not shots.
    pub fn walls_where(
        &self,
        is_wall: impl Fn(Hex, CellTypeId) -> bool,
    ) -> Collider<WallFn<impl Fn(Hex) -> bool>> {
        Collider::new(self.layout, self.filtered(is_wall))
    }
}

impl<G: super::Grid> CellMap<G> {
    pub(super) fn filtered(
        &self,
        is_wall: impl Fn(G::Cell, CellTypeId) -> bool,
    ) -> WallFn<impl Fn(Hex) -> bool> {
        let is_solid =
            move |hex: Hex| self.cell_type(hex.into()).is_some_and(|id| is_wall(hex.into(), id));
        WallFn::new(self.region(), is_solid).with_solid_outside(self.boundary_cell().is_some())
    }
}

impl Collide for WallMap {
    #[inline]
    fn layout(&self) -> &Layout {
        &self.layout
    }
}

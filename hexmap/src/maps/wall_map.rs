use hexcore::{Bounds, Collide, Collider, Hex, IntoPoint, Layout, Point, WallFn, Walls};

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
    pub fn world_to_hex(&self, point: impl IntoPoint) -> Option<Hex> {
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

impl Walls for WallMap {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        self.walls.is_solid(hex)
    }
    #[inline]
    fn bounds(&self) -> Bounds {
        self.walls.bounds()
    }
    #[inline]
    fn column(&self, start: Hex, len: u32) -> u64 {
        self.walls.column(start, len)
    }
    #[inline]
    fn is_known_clear(&self, area: Bounds) -> bool {
        self.walls.is_known_clear(area)
    }
}

impl Collide for WallMap {
    #[inline]
    fn layout(&self) -> &Layout {
        &self.layout
    }
}

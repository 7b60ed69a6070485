use hexcore::space::IntoPoint;
use hexcore::{Bounds, Collide, Collider, Hex, Layout, LayoutError, Point, Region, WallFn, Walls};

use super::{CellMap, CellTypeId};
use crate::limits::SizeError;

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
    /// An empty map of any shape, in the default layout, with no cell types and no boundary cell.
    ///
    /// If the region wraps, every query crosses its joined sides, [as far as](WallFn::with_copies) its copies reach. A hit names
    /// the copy that it met, and the map takes any copy for its cell.
    ///
    /// ```
    /// # use hexmap::prelude::*;
    /// let mut arena = WallMap::with_region(Region::hexagon(Hex::ZERO, 5))?;
    /// arena.set_boundary_cell(MapCell::new(Color::BLACK, Color::WHITE));
    /// assert!(arena.cell_is_solid(Hex::new(3, 3)) && !arena.cell_is_solid(Hex::new(3, 2)));
    /// # Ok::<(), hexmap::SizeError>(())
    /// ```
    ///
    /// # Errors
    /// If the region has more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells, or is so long and thin that its bit
    /// plane would have more words than that.
    pub fn with_region(region: Region) -> Result<Self, SizeError> {
        Self::covering(region)
    }

    /// The center of a cell.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let map = WallMap::new(16)?;
    /// assert_eq!(map.hex_to_world(map.center() + Hex::new(2, -1)).to_array(), [180.0, 0.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "hex_to_pixel")]
    #[inline]
    #[must_use]
    pub fn hex_to_world(&self, hex: Hex) -> Point {
        self.layout.hex_to_world(hex)
    }

    /// The cell that contains a point, on the map or off it. See [`Layout::world_to_hex`].
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let map = WallMap::new(16)?;
    /// assert_eq!(map.world_to_hex([10.0, -20.0]), Some(map.center()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "pixel_to_hex")]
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

    /// [`Self::walls_where`] for a closure that is `Copy`, as one is that only borrows. The view is then `Copy` too, so it
    /// lets go of the map after its last use, and need not be dropped by hand.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = WallMap::new(16)?;
    /// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
    /// let water = map.add_cell_type(MapCell::new(Color::rgb(0, 0, 90), Color::WHITE))?;
    /// map.set_cell(map.center(), water)?;
    /// let for_birds = map.walls_if(|_, id| id == rock);
    /// assert!(map.point_is_solid([0.0, 0.0]) && !for_birds.point_is_solid([0.0, 0.0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn walls_if(
        &self,
        is_wall: impl Fn(Hex, CellTypeId) -> bool + Copy,
    ) -> Collider<WallFn<impl Fn(Hex) -> bool + Copy>> {
        let walls = WallFn::new(self.region(), move |hex| {
            self.cell_type(hex).is_some_and(|id| is_wall(hex, id))
        });
        Collider::new(
            self.layout,
            walls.with_solid_outside(self.boundary_cell().is_some()).with_copies(),
        )
    }

    /// The same map with its queries in `f32`, so that they take glam's `Vec2`, or any other `f32` vector.
    ///
    /// ```
    /// # use hexmap::prelude::*;
    /// let map = WallMap::new(16)?;
    /// assert!(map.as_f32()?.line_test_hit([0.0_f32, 0.0], [90.0_f32, 20.0]).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the layout's origin is out of the range of `f32`.
    pub fn as_f32(&self) -> Result<Collider<&Self, f32>, LayoutError> {
        Ok(Collider::new(self.layout.to_f32()?, self))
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
    #[inline(always)]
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

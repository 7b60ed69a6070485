use hexcore::space::IntoPoint;
use hexcore::{Collide, Collider, Edge, Hex, Layout, LayoutError, Navigable, Point, Region, Walls};

use super::{CellMap, CellTypeId, MapError, WallsWhere};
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
    /// If the region wraps, a hit names the copy that it met, and the map takes any copy for its cell.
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

    /// Puts a wall of a type on an edge, or with `None` takes it away. Every query honors it, and it is drawn in the type's
    /// outline color.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = WallMap::new(16)?;
    /// let (fence, here) = (map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?, map.center());
    /// map.set_edge_wall(Edge::new(here, Direction::QS), Some(fence))?;
    /// assert_eq!(Navigator::new().find_path(&map, here, here + Direction::QS)?.steps(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If neither of the edge's cells is on the map, or the map has no such type.
    pub fn set_edge_wall(&mut self, edge: Edge, id: Option<CellTypeId>) -> Result<(), MapError> {
        self.write_edge(edge, id)
    }

    /// The type of the wall on an edge, if it has one.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = WallMap::new(16)?;
    /// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
    /// map.set_cell(Hex::new(3, 4), rock)?;
    /// let door = map.center().edges()[0];
    /// map.set_edge_wall(door, Some(rock))?;
    /// assert_eq!(map.edge_wall(door), Some(rock));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn edge_wall(&self, edge: Edge) -> Option<CellTypeId> {
        self.walls.edges.as_ref()?.get(edge)
    }

    /// Every edge that has a wall, in order, with the wall's type.
    pub fn walled_edges(&self) -> impl Iterator<Item = (Edge, CellTypeId)> {
        self.walls.edges.iter().flat_map(|edges| edges.iter())
    }

    /// The same map with only those solid cells for which `is_wall` holds. Its edge walls and its outside stay as they are.
    ///
    /// Every query and search accepts it, so deep water can stop walkers but not shots.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = WallMap::new(16)?;
    /// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
    /// let water = map.add_cell_type(MapCell::new(Color::rgb(0, 0, 90), Color::WHITE))?;
    /// map.set_cell(map.center(), water)?;
    /// let for_birds = map.walls_where(|_, id| id == rock);
    /// assert!(map.point_is_solid([0.0, 0.0]) && !for_birds.point_is_solid([0.0, 0.0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn walls_where<F: Fn(Hex, CellTypeId) -> bool>(
        &self,
        is_wall: F,
    ) -> Collider<WallsWhere<&Self, F>> {
        Collider::new(self.layout, self.filtered(is_wall))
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

#[deny(clippy::missing_trait_methods)]
impl Walls for WallMap {
    hexcore::forward_walls!(|this| this.walls);
}

impl Navigable for WallMap {}

impl Collide for WallMap {
    #[inline]
    fn layout(&self) -> &Layout {
        &self.layout
    }
}

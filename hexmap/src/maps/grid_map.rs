use hexcore::space::IntoPoint;
use hexcore::walls::EdgeWalls;
use hexcore::{BitPlane, Edge, GridCell, Hex, Point, Region, Walls};
use hexrender_trait::{Color, MapCell, Scene, Tiling};
use serde::{Deserialize, Serialize};

use super::wall_plane::WallPlane;
use super::{CellTypeId, Filtered, GridType, MapError, SquareMap, WallMap, WallsWhere};
use crate::collision::{GridCollider, grid_queries};
use crate::limits::SizeError;

/// A map of either grid, so that a game which holds both never branches on it.
///
/// Cells are [`GridCell`]s and positions are world coordinates. The queries follow the rules of
/// [`Collide`](crate::Collide), and it is a [`Scene`] to draw.
///
/// ```
/// use hexmap::prelude::*;
///
/// for grid in [GridType::Hex, GridType::Square] {
///     let mut map = GridMap::new(grid, 16)?;
///     let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
///     let cell = map.world_to_cell([250.0, 30.0]).unwrap();
///     map.set_cell(cell, rock)?;
///     assert_eq!(map.line_test_hit([10.0, 30.0], [400.0, 30.0]).unwrap().cell, cell);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GridMap {
    /// A map of hexagons.
    Hex(WallMap),
    /// A map of squares.
    Square(SquareMap),
}

/// Evaluates one expression for whichever map is inside.
macro_rules! either {
    ($self:ident, $map:ident => $body:expr) => {
        match $self {
            Self::Hex($map) => $body,
            Self::Square($map) => $body,
        }
    };
}

impl GridMap {
    /// An empty map of `size` × `size` cells, with no cell types and no boundary cell.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let map = GridMap::new(GridType::Square, 16)?;
    /// assert!(map.as_square().is_some() && map.as_hex().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `size` is above 8192.
    pub fn new(grid: GridType, size: u32) -> Result<Self, SizeError> {
        match grid {
            GridType::Hex => WallMap::new(size).map(Self::Hex),
            GridType::Square => SquareMap::new(size).map(Self::Square),
        }
    }

    /// The shape of its cells.
    #[must_use]
    pub const fn grid_type(&self) -> GridType {
        match self {
            Self::Hex(_) => GridType::Hex,
            Self::Square(_) => GridType::Square,
        }
    }

    /// The hex map, if it is one: for circles, paths, sight and the rest that only hexagons have.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// assert!(GridMap::new(GridType::Hex, 16)?.as_hex().is_some());
    /// assert!(GridMap::new(GridType::Square, 16)?.as_hex().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn as_hex(&self) -> Option<&WallMap> {
        if let Self::Hex(map) = self { Some(map) } else { None }
    }

    /// The square map, if it is one.
    #[must_use]
    pub const fn as_square(&self) -> Option<&SquareMap> {
        if let Self::Square(map) = self { Some(map) } else { None }
    }

    /// The number of its columns. On a map of N × N cells, that is N.
    #[must_use]
    pub const fn size(&self) -> u32 {
        either!(self, map => map.size())
    }

    /// Whether a cell is on the map.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let map = GridMap::new(GridType::Hex, 16)?;
    /// assert!(map.contains([15, 0]) && !map.contains([16, 0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn contains(&self, cell: impl Into<GridCell>) -> bool {
        either!(self, map => map.region().contains(cell.into().into()))
    }

    /// The cell that contains a point, on the map or off it. `None` if the point is not finite or out of range.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// for grid in [GridType::Hex, GridType::Square] {
    ///     assert_eq!(GridMap::new(grid, 16)?.world_to_cell([10.0, 10.0]), Some(GridCell::new(8, 8)));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "pixel_to_hex")]
    #[must_use]
    pub fn world_to_cell(&self, point: impl IntoPoint) -> Option<GridCell> {
        self.tiling().world_to_hex(point).map(GridCell::from)
    }

    /// The center of a cell.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let map = GridMap::new(GridType::Square, 16)?;
    /// assert_eq!(map.world_to_cell(map.cell_to_world([3, 4])), Some(GridCell::new(3, 4)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn cell_to_world(&self, cell: impl Into<GridCell>) -> Point {
        match self {
            Self::Hex(map) => map.hex_to_world(cell.into().into()),
            Self::Square(map) => map.layout().cell_to_world(cell.into()),
        }
    }

    /// The cell types, by index.
    #[must_use]
    pub fn cell_types(&self) -> &[MapCell] {
        either!(self, map => map.cell_types())
    }

    /// Adds a cell type.
    ///
    /// # Errors
    /// If there are 65,535 already.
    pub fn add_cell_type(&mut self, look: MapCell) -> Result<CellTypeId, MapError> {
        either!(self, map => map.add_cell_type(look))
    }

    /// Changes how every cell of a type looks.
    ///
    /// # Errors
    /// If the map has no such type.
    pub(crate) fn set_type_look(&mut self, id: CellTypeId, look: MapCell) -> Result<(), MapError> {
        either!(self, map => map.set_type_look(id, look))
    }

    /// Makes a cell a wall of a type.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = GridMap::new(GridType::Square, 16)?;
    /// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
    /// map.set_cell([3, 4], rock)?;
    /// assert!(map.point_is_solid(map.cell_to_world([3, 4])));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is outside the map, or the map has no such type.
    pub fn set_cell(&mut self, cell: impl Into<GridCell>, id: CellTypeId) -> Result<(), MapError> {
        self.write(cell.into(), Some(id))
    }

    /// Makes a cell empty.
    ///
    /// # Errors
    /// If the cell is outside the map.
    pub fn clear_cell(&mut self, cell: impl Into<GridCell>) -> Result<(), MapError> {
        self.write(cell.into(), None)
    }

    /// The type of a wall on the map. `None` for an empty cell, and outside.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255\ncell 3 4 rock")?;
    /// assert_eq!(zone.map().cell_type([3, 4]), zone.cell_type_named("rock"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn cell_type(&self, cell: impl Into<GridCell>) -> Option<CellTypeId> {
        match self {
            Self::Hex(map) => map.cell_type(cell.into().into()),
            Self::Square(map) => map.cell_type(cell.into()),
        }
    }

    /// Makes every cell empty, and takes the edge walls away. The cell types and the boundary cell stay.
    pub fn clear(&mut self) {
        either!(self, map => map.clear());
    }

    /// How a cell looks: `None` if it is empty. Outside the map it is the boundary cell.
    #[must_use]
    pub fn cell_look(&self, cell: impl Into<GridCell>) -> Option<MapCell> {
        self.look(cell.into().into())
    }

    /// Whether a cell is a wall. Outside the map, whether there is a boundary cell.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (zone, _) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255\ncell 3 4 rock")?;
    /// assert!(zone.map().cell_is_solid([3, 4]) && !zone.map().cell_is_solid([4, 4]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn cell_is_solid(&self, cell: impl Into<GridCell>) -> bool {
        self.walls().is_solid(cell.into().into())
    }

    /// Makes the outside solid, with this look, or with `None` open.
    pub fn set_boundary_cell(&mut self, look: impl Into<Option<MapCell>>) {
        either!(self, map => map.set_boundary_cell(look));
    }

    /// How many of its cells are walls.
    #[must_use]
    pub fn wall_count(&self) -> u64 {
        either!(self, map => map.wall_count())
    }

    /// The walls as one bit a cell; see [`CellMap::bit_plane`](super::CellMap::bit_plane).
    #[must_use]
    pub const fn bit_plane(&self) -> &BitPlane<Vec<u64>> {
        either!(self, map => map.bit_plane())
    }

    grid_queries!();

    /// The same queries against only those solid cells for which `is_wall` holds. Edge walls and the outside stay as they are.
    pub fn walls_where<F: Fn(GridCell, CellTypeId) -> bool>(
        &self,
        is_wall: F,
    ) -> GridCollider<WallsWhere<&Self, F>> {
        let walls = WallsWhere::new(self, self.extent(), is_wall)
            .with_solid_outside(self.outside_look().is_some());
        GridCollider::new(self.tiling(), walls)
    }

    #[inline]
    const fn walls(&self) -> &WallPlane {
        either!(self, map => &map.walls)
    }

    /// The cell of the map that a cell stands for. One that is off the map stays as it is.
    pub(crate) fn own(&self, cell: impl Into<GridCell>) -> GridCell {
        let cell = cell.into();
        self.extent().wrap(cell.into()).map_or(cell, GridCell::from)
    }

    pub(crate) fn write(&mut self, cell: GridCell, id: Option<CellTypeId>) -> Result<(), MapError> {
        either!(self, map => map.write(cell.into(), id))
    }
}

impl<F: Fn(GridCell, CellTypeId) -> bool> Filtered<F> for &GridMap {
    fn holds(&self, cell: Hex, is_wall: &F) -> bool {
        self.cell_type(cell).is_some_and(|id| is_wall(cell.into(), id))
    }
    fn own_edge_walls(&self) -> Option<&dyn EdgeWalls> {
        self.walls().edge_walls()
    }
}

impl From<WallMap> for GridMap {
    fn from(map: WallMap) -> Self {
        Self::Hex(map)
    }
}

impl From<SquareMap> for GridMap {
    fn from(map: SquareMap) -> Self {
        Self::Square(map)
    }
}

impl Scene for GridMap {
    fn tiling(&self) -> Tiling {
        either!(self, map => map.tiling())
    }
    fn extent(&self) -> Region {
        either!(self, map => map.extent())
    }
    #[inline]
    fn look(&self, cell: Hex) -> Option<MapCell> {
        either!(self, map => map.look(cell))
    }
    fn fills_along(&self, first: Hex, fills: &mut [Option<Color>]) {
        either!(self, map => map.fills_along(first, fills));
    }
    fn outside_look(&self) -> Option<MapCell> {
        either!(self, map => map.outside_look())
    }
    fn has_edge_walls(&self) -> bool {
        either!(self, map => map.has_edge_walls())
    }
    fn edge_look(&self, edge: Edge) -> Option<MapCell> {
        either!(self, map => map.edge_look(edge))
    }
}

use std::fmt;

use hexcore::walls::EdgeWalls;
use hexcore::{BitPlane, Edge, Hex, Region, RegionError, Walls, Wrap};
use hexrender_trait::{Color, MapCell, Scene, Tiling};

use super::wall_plane::WallPlane;
use super::{CellTypeId, Filtered, Grid, GridShape, MapError, WallsWhere};
use crate::limits::SizeError;

/// Cells that are each empty or a wall of some type: the body of [`WallMap`](super::WallMap) and
/// [`SquareMap`](super::SquareMap).
///
/// The [center](Self::center) lies at the layout's origin. A cell takes two bytes and a bit. Everything
/// outside is the boundary cell: solid when one is set, open when not.
#[derive(Clone, PartialEq)]
pub struct CellMap<G> {
    pub(super) layout: G,
    types: Vec<MapCell>,
    boundary: Option<MapCell>,
    /// By the region's index.
    pub(super) cells: Vec<Option<CellTypeId>>,
    pub(super) walls: WallPlane,
}

impl<G: Grid> CellMap<G> {
    /// An empty map of `size` × `size` cells in the default layout, with no cell types and no boundary cell.
    ///
    /// Coordinates run from 0 to `size` − 1.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let map = WallMap::new(16)?;
    /// assert_eq!((map.center(), map.wall_count()), (Hex::new(8, 8), 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `size` is above 8192.
    pub fn new(size: u32) -> Result<Self, SizeError> {
        Self::covering(GridShape::Parallelogram.region(size)?)
    }

    pub(super) fn covering(region: Region) -> Result<Self, SizeError> {
        SizeError::check_plane(region)?;
        let (cells, walls) = (vec![None; region.len()], WallPlane::new(region));
        let mut map =
            Self { layout: G::default(), types: Vec::new(), boundary: None, cells, walls };
        map.set_layout(G::default());
        Ok(map)
    }

    /// The number of its columns. On a map of N × N cells, that is N.
    #[must_use]
    pub(crate) const fn size(&self) -> u32 {
        self.walls.region.bounds().width()
    }

    /// Its cells.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// assert_eq!(WallMap::new(16)?.region(), Region::parallelogram(Hex::ZERO, 16, 16));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn region(&self) -> Region {
        self.walls.region
    }

    /// The cell at the layout's origin: the middle one of the middle column. Of N × N cells, it is (⌊N/2⌋, ⌊N/2⌋).
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let map = WallMap::new(16)?;
    /// assert_eq!((map.center(), map.hex_to_world(map.center())), (Hex::new(8, 8), Point::ZERO));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn center(&self) -> G::Cell {
        let q = self.walls.region.bounds().min().q + (self.size() / 2) as i32;
        let column = self.walls.region.column(q);
        Hex::new(q, column.start + (column.len() / 2) as i32).into()
    }

    /// Where the cells lie.
    #[inline]
    #[must_use]
    pub const fn layout(&self) -> &G {
        &self.layout
    }

    /// Moves the cells into another layout, with the map's center as its origin cell.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = WallMap::new(16)?;
    /// map.set_layout(Layout::flat(10.0)?);
    /// assert_eq!(map.hex_to_world(map.center() + Hex::new(2, -1)), Point::new(30.0, 0.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_layout(&mut self, layout: G) {
        self.layout = layout.centered_on(self.center().into());
    }

    /// The cell types, by index.
    #[must_use]
    pub fn cell_types(&self) -> &[MapCell] {
        &self.types
    }

    /// Adds a cell type.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = WallMap::new(16)?;
    /// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
    /// assert_eq!(map.cell_types()[rock.index()].outline, Color::WHITE);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are 65,535 already.
    pub fn add_cell_type(&mut self, look: MapCell) -> Result<CellTypeId, MapError> {
        let id = CellTypeId::try_from(self.types.len())?;
        self.types.push(look);
        Ok(id)
    }

    /// Changes how every cell of a type looks.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = WallMap::new(16)?;
    /// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
    /// map.set_cell(Hex::new(3, 4), rock)?;
    /// let lava = MapCell::new(Color::rgb(255, 80, 0), Color::BLACK);
    /// map.set_type_look(rock, lava)?;
    /// assert_eq!(map.cell_look(Hex::new(3, 4)), Some(lava));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the map has no such type.
    pub fn set_type_look(&mut self, id: CellTypeId, look: MapCell) -> Result<(), MapError> {
        *self.types.get_mut(id.index()).ok_or(MapError::UnknownCellType(id))? = look;
        Ok(())
    }

    /// Makes a cell a wall of a type.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = WallMap::new(16)?;
    /// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
    /// map.set_cell(Hex::new(3, 4), rock)?;
    /// assert_eq!(map.cell_type(Hex::new(3, 4)), Some(rock));
    /// assert!(map.set_cell(Hex::new(16, 4), rock).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is outside the map, or the map has no such type.
    #[inline]
    pub fn set_cell(&mut self, cell: G::Cell, id: CellTypeId) -> Result<(), MapError> {
        self.write(cell.into(), Some(id))
    }

    /// Makes a cell empty.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = WallMap::new(16)?;
    /// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
    /// map.set_cell(Hex::new(3, 4), rock)?;
    /// map.clear_cell(Hex::new(3, 4))?;
    /// assert!(!map.cell_is_solid(Hex::new(3, 4)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is outside the map.
    #[inline]
    pub fn clear_cell(&mut self, cell: G::Cell) -> Result<(), MapError> {
        self.write(cell.into(), None)
    }

    /// Makes every cell empty, and takes the edge walls away. The cell types and the boundary cell stay.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = WallMap::new(16)?;
    /// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
    /// map.set_cell(Hex::new(3, 4), rock)?;
    /// map.clear();
    /// assert_eq!((map.wall_count(), map.cell_types().len()), (0, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clear(&mut self) {
        self.cells.fill(None);
        self.walls.clear();
    }

    /// The type of a wall on the map. `None` for an empty cell, and outside.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = WallMap::new(16)?;
    /// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
    /// map.set_cell(Hex::new(3, 4), rock)?;
    /// assert_eq!([3, 4].map(|q| map.cell_type(Hex::new(q, 4))), [Some(rock), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn cell_type(&self, cell: G::Cell) -> Option<CellTypeId> {
        self.cells[self.index_of(cell.into())?]
    }

    /// How a cell looks: `None` if it is empty. Outside the map it is the boundary cell.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = WallMap::new(16)?;
    /// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
    /// map.set_cell(Hex::new(3, 4), rock)?;
    /// assert_eq!(map.cell_look(Hex::new(3, 4)).map(|look| look.outline), Some(Color::WHITE));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn cell_look(&self, cell: G::Cell) -> Option<MapCell> {
        match self.index_of(cell.into()) {
            Some(index) => self.types.get(self.cells[index]?.index()).copied(),
            None => self.boundary,
        }
    }

    /// Whether a cell is a wall. Outside the map, whether there is a boundary cell.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = WallMap::new(16)?;
    /// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
    /// map.set_cell(Hex::new(3, 4), rock)?;
    /// assert!(map.cell_is_solid(Hex::new(3, 4)) && !map.cell_is_solid(map.center()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn cell_is_solid(&self, cell: G::Cell) -> bool {
        self.walls.is_solid(cell.into())
    }

    /// What lies everywhere outside the map.
    #[must_use]
    pub const fn boundary_cell(&self) -> Option<MapCell> {
        self.boundary
    }

    /// Makes the outside solid, with this look, or with `None` open.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = WallMap::new(16)?;
    /// assert!(!map.cell_is_solid(Hex::new(-1, 0)));
    /// map.set_boundary_cell(MapCell::new(Color::BLACK, Color::WHITE));
    /// assert!(map.cell_is_solid(Hex::new(-1, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_boundary_cell(&mut self, look: impl Into<Option<MapCell>>) {
        self.boundary = look.into();
        self.walls.set_outside(self.boundary.is_some());
    }

    /// How many of its cells are walls.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let mut map = WallMap::new(16)?;
    /// let rock = map.add_cell_type(MapCell::new(Color::BLACK, Color::WHITE))?;
    /// map.set_cell(Hex::new(3, 4), rock)?;
    /// assert_eq!(map.wall_count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn wall_count(&self) -> u64 {
        let spare = self.walls.region.bounds().len() - self.walls.region.len() as u64;
        self.walls.cells.count() - if self.boundary.is_some() { spare } else { 0 }
    }

    /// The walls as one bit a cell: to list them, or to put them in a firmware's flash.
    ///
    /// A plane is a parallelogram. Around a map of another shape, its bits are set while there is a boundary cell.
    #[must_use]
    pub const fn bit_plane(&self) -> &BitPlane<Vec<u64>> {
        &self.walls.cells
    }

    pub(crate) const fn wall_plane(&self) -> &WallPlane {
        &self.walls
    }

    #[inline]
    pub(crate) fn write(&mut self, hex: Hex, id: Option<CellTypeId>) -> Result<(), MapError> {
        let index = self.index_of(hex).ok_or(MapError::Outside(hex.into()))?;
        self.check_type(id)?;
        self.cells[index] = id;
        self.walls.set(self.walls.region.wrap(hex).unwrap_or(hex), id.is_some());
        Ok(())
    }

    pub(crate) fn write_edge(
        &mut self,
        edge: Edge,
        id: Option<CellTypeId>,
    ) -> Result<(), MapError> {
        self.check_type(id)?;
        let edge =
            self.region().wrap_edge(edge).ok_or(MapError::Outside(edge.cells()[0].into()))?;
        self.walls.set_edge(edge, id);
        Ok(())
    }

    fn check_type(&self, id: Option<CellTypeId>) -> Result<(), MapError> {
        id.filter(|id| id.index() >= self.types.len())
            .map_or(Ok(()), |unknown| Err(MapError::UnknownCellType(unknown)))
    }

    /// Joins other sides. Edge walls that come to lie on one edge become one.
    pub(crate) fn set_wrap(&mut self, wrap: Wrap) -> Result<(), RegionError> {
        self.walls.set_region(self.region().with_wrap(wrap)?);
        Ok(())
    }

    pub(super) const fn filtered<F>(&self, is_wall: F) -> WallsWhere<&Self, F> {
        WallsWhere::new(self, self.walls.region, is_wall)
            .with_solid_outside(self.boundary.is_some())
    }

    #[inline]
    fn index_of(&self, hex: Hex) -> Option<usize> {
        self.walls
            .region
            .index_of(hex)
            .or_else(|| self.walls.region.index_of(self.walls.region.wrap(hex)?))
    }
}

impl<G: Grid, F: Fn(G::Cell, CellTypeId) -> bool> Filtered<F> for &CellMap<G> {
    #[inline]
    fn holds(&self, cell: Hex, is_wall: &F) -> bool {
        self.cell_type(cell.into()).is_some_and(|id| is_wall(cell.into(), id))
    }
    #[inline]
    fn own_edge_walls(&self) -> Option<&dyn EdgeWalls> {
        self.walls.edge_walls()
    }
}

impl<G: Grid> Default for CellMap<G> {
    /// An empty map of 1024 × 1024 cells.
    fn default() -> Self {
        Self::new(1024).expect("1024 is within the limit")
    }
}

impl<G: fmt::Debug> fmt::Debug for CellMap<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("CellMap");
        fields
            .field("region", &self.walls.region)
            .field("walls", &self.cells.iter().flatten().count())
            .field("types", &self.types.len());
        fields
            .field("boundary", &self.boundary)
            .field("layout", &self.layout)
            .finish_non_exhaustive()
    }
}

impl<G: Grid> Scene for CellMap<G> {
    fn tiling(&self) -> Tiling {
        self.layout.into()
    }
    fn extent(&self) -> Region {
        self.region()
    }
    #[inline]
    fn look(&self, cell: Hex) -> Option<MapCell> {
        self.cell_look(cell.into())
    }
    fn fills_along(&self, first: Hex, fills: &mut [Option<Color>]) {
        let Some((index, apart)) = self.region().indices_along(first, fills.len() as u32) else {
            let cells = (0..).map(|r| self.look(first + Hex::new(0, r)));
            return fills
                .iter_mut()
                .zip(cells)
                .for_each(|(fill, look)| *fill = look.map(|look| look.primary));
        };
        // Columns lie far apart in memory. Asking for the next few now waits for all of them at once.
        if first.q % 8 == 0 {
            for (q, r) in (1..8).flat_map(|q| [0, 24, 48].map(|r| (q, r))) {
                std::hint::black_box(
                    self.region().index_of(first + Hex::new(q, r)).map(|index| self.cells[index]),
                );
            }
        }
        let types = &self.types[..];
        let fill = |(fill, cell): (&mut Option<Color>, &Option<CellTypeId>)| {
            *fill = cell.and_then(|id| types.get(id.index())).map(|look| look.primary);
        };
        match apart {
            1 => fills.iter_mut().zip(&self.cells[index..]).for_each(fill),
            _ => fills.iter_mut().zip(self.cells[index..].iter().step_by(apart)).for_each(fill),
        }
    }
    fn outside_look(&self) -> Option<MapCell> {
        self.boundary
    }
    fn has_edge_walls(&self) -> bool {
        self.walls.edges.is_some()
    }
    fn edge_look(&self, edge: Edge) -> Option<MapCell> {
        self.types.get(self.walls.edges.as_ref()?.get(edge)?.index()).copied()
    }
}

//! Areas: layers of [`ground`], with obstacles, occupants and portals on them.
//!
//! An [`Area`] is read from a ground file or a server's payload. Each [`AreaLayer`] is a map like any other, to
//! collide with, search and draw.

mod cell;
mod codec;
mod draw;
mod error;
mod extras;
mod file;
mod layer;
mod members;
mod payload;
mod stored;

use std::collections::BTreeMap;

pub use cell::{AreaCell, CELL_TERRAIN_BLOCK, Placement};
pub use codec::{GroundError, decode_ground};
pub use error::AreaError;
use ground::{DEFAULT_KW, Hexagram, ground_variant, is_passable};
use hexcore::{Hex, Layout, Offset, OffsetKind, Region, YAxis};
pub use layer::AreaLayer;
use serde::{Deserialize, Serialize};

use crate::files::format::message::quoted;
use crate::files::{Warning, WarningKind};
use crate::limits::SizeError;
use crate::maps::{HexMap, WallPlane};

/// `width × height × layers` cells of ground, with obstacles, occupants and portals on them.
///
/// Files count columns and rows, which are odd-q offset coordinates; methods take a layer and a [`Hex`].
/// Terrain blocks are derived from the ground, so changing the ground loses nothing that was placed.
///
/// ```
/// use hexmap::ground::{Trigram, plain_kw_for};
/// use hexmap::prelude::*;
/// use hexmap::AreaCell;
///
/// let mut area = Area::new("meadow", 20, 10, 1)?;
/// area.set_ground(0, Hex::new(2, 0), plain_kw_for(Trigram::Mountain))?;
/// assert_eq!(area.cell(0, Hex::new(2, 0)), Some(AreaCell::TerrainBlock));
///
/// let layer = area.layer(0).unwrap();
/// assert!(layer.point_is_solid(layer.layout().hex_to_world(Hex::new(2, 0))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "stored::Stored", into = "stored::Stored")]
pub struct Area {
    slug: String,
    size: [u32; 3],
    region: Region,
    layout: Layout,
    /// Layer by layer, row by row.
    ground: Vec<Hexagram>,
    placed: Vec<Placement>,
    portals: BTreeMap<(u32, Hex), String>,
    /// What is not walkable in each layer; or in none, if they are too small or too thin for that.
    walls: Vec<WallPlane>,
    /// The file's `$comment` and unknown members: each key with its JSON text.
    extras: Vec<(String, String)>,
}

impl Area {
    /// An area of plain grass, flat-top with size 60 and y down, with cell (0, 0) at the origin.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let area = Area::new("yard", 8, 6, 1)?;
    /// assert_eq!(area.ground_at(0, Hex::ZERO).map(|ground| ground.kw()), Some(2)); // grass
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a side is 0, or there are more than [`MAX_CELLS`](crate::limits::MAX_CELLS) cells in all.
    pub fn new(
        slug: impl Into<String>,
        width: u32,
        height: u32,
        layers: u32,
    ) -> Result<Self, AreaError> {
        let size = [width, height, layers];
        let cells = count_cells(size)?;
        let mut area = Self {
            slug: slug.into(),
            size,
            region: Region::rectangle(OffsetKind::OddQ, Offset::new(0, 0), width, height),
            layout: Layout::default().with_y_axis(YAxis::Down),
            ground: vec![DEFAULT_KW; cells],
            placed: vec![Placement::Open; cells],
            portals: BTreeMap::new(),
            walls: Vec::new(),
            extras: Vec::new(),
        };
        area.walls = area.planes();
        Ok(area)
    }

    /// An area of one layer with this ground. An area has no seams, so those of the ground's region are parted.
    ///
    /// ```
    /// use hexmap::overworld::{Overworld, OverworldSettings};
    /// use hexmap::prelude::*;
    ///
    /// let region = Region::rectangle(OffsetKind::OddQ, Offset::new(0, 0), 40, 24);
    /// let world = Overworld::generate(region, &OverworldSettings::new(7))?;
    /// let area = Area::from_ground("isles", &world.biomes.map(|_, biome| biome.ground()))?;
    /// assert!(region.iter().all(|cell| area.is_walkable(0, cell) == world.biomes[cell].is_passable()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unless the region is an odd-q rectangle from column 0 and row 0, as that of every area is.
    pub fn from_ground(
        slug: impl Into<String>,
        ground: &HexMap<Hexagram>,
    ) -> Result<Self, AreaError> {
        let region = ground.region();
        let mut area =
            Self::new(slug, region.bounds().width(), region.column(0).len().max(1) as u32, 1)?;
        if !area.region.iter().eq(region) {
            return Err(AreaError::Shape);
        }
        area.set_all_ground(ground.values())?;
        Ok(area)
    }

    /// Its short name. Its file is called `<slug>.ground.json`.
    #[must_use]
    pub fn slug(&self) -> &str {
        &self.slug
    }

    /// The number of columns.
    #[must_use]
    pub const fn width(&self) -> u32 {
        self.size[0]
    }

    /// The number of rows in a layer.
    #[must_use]
    pub const fn height(&self) -> u32 {
        self.size[1]
    }

    /// The number of layers.
    #[must_use]
    pub const fn layer_count(&self) -> u32 {
        self.size[2]
    }

    /// The cells of each layer.
    #[must_use]
    pub const fn region(&self) -> Region {
        self.region
    }

    /// Where the cells lie.
    #[must_use]
    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Moves the cells into another layout. Ground files hold no layout.
    pub const fn set_layout(&mut self, layout: Layout) {
        self.layout = layout;
    }

    /// One layer, to collide with, search or draw.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let area = Area::new("yard", 8, 6, 1)?;
    /// assert_eq!(Navigator::new().find_path(&area.layer(0).unwrap(), Hex::ZERO, Hex::new(0, 4))?.steps(), 4);
    /// assert!(area.layer(1).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn layer(&self, layer: u32) -> Option<AreaLayer<'_>> {
        (layer < self.layer_count()).then_some(AreaLayer { area: self, layer })
    }

    /// All the ground, layer by layer and row by row.
    #[must_use]
    pub fn ground(&self) -> &[Hexagram] {
        &self.ground
    }

    /// A cell's ground, or `None` off the area.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (area, _) = Area::load("maps/meadow.ground.json")?; // in the hexmap folder
    /// assert!(area.ground_at(0, Hex::ZERO).is_some() && area.ground_at(0, Hex::new(-1, 0)).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn ground_at(&self, layer: u32, hex: Hex) -> Option<Hexagram> {
        self.index_of(layer, hex).ok().map(|index| self.ground[index])
    }

    /// Changes a cell's ground. Impassable ground makes a terrain block, but never of a portal.
    ///
    /// ```
    /// use hexmap::area::AreaCell;
    /// use hexmap::ground::{Trigram, plain_kw_for};
    /// use hexmap::prelude::*;
    ///
    /// let mut area = Area::new("yard", 8, 6, 1)?;
    /// area.set_ground(0, Hex::ZERO, plain_kw_for(Trigram::Mountain))?;
    /// assert_eq!(area.cell(0, Hex::ZERO), Some(AreaCell::TerrainBlock));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is off the area.
    pub fn set_ground(&mut self, layer: u32, hex: Hex, kw: Hexagram) -> Result<(), AreaError> {
        self.index_of(layer, hex).map(|index| self.ground[index] = kw)?;
        self.refresh(layer, hex);
        Ok(())
    }

    /// Replaces all the ground, layer by layer and row by row.
    ///
    /// # Errors
    /// If there is not exactly one value for each cell. Then nothing changes.
    pub fn set_all_ground(&mut self, ground: &[Hexagram]) -> Result<(), AreaError> {
        if ground.len() != self.ground.len() {
            return Err(AreaError::WrongLength { cells: self.ground.len(), values: ground.len() });
        }
        self.ground.copy_from_slice(ground);
        self.walls = self.planes();
        Ok(())
    }

    /// What a cell is, or `None` off the area. A portal comes first, then a terrain block, then what was placed.
    #[inline]
    #[must_use]
    pub fn cell(&self, layer: u32, hex: Hex) -> Option<AreaCell> {
        let index = self.index_of(layer, hex).ok()?;
        Some(match self.placed[index] {
            _ if self.portals.contains_key(&(layer, hex)) => AreaCell::Portal,
            _ if !is_passable(self.ground[index]) => AreaCell::TerrainBlock,
            placement => placement.into(),
        })
    }

    /// Places an obstacle or an occupant, or takes it away. Under a portal or a terrain block it is kept, and shows later.
    ///
    /// ```
    /// use hexmap::area::Placement;
    /// use hexmap::prelude::*;
    ///
    /// let mut area = Area::new("yard", 8, 6, 1)?;
    /// area.place(0, Hex::ZERO, Placement::Occupied)?;
    /// assert!(!area.is_walkable(0, Hex::ZERO) && area.permits_squeeze(0, Hex::ZERO));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is off the area.
    pub fn place(&mut self, layer: u32, hex: Hex, placement: Placement) -> Result<(), AreaError> {
        self.index_of(layer, hex).map(|index| self.placed[index] = placement)?;
        self.refresh(layer, hex);
        Ok(())
    }

    /// Whether a cell is open or a portal.
    ///
    /// ```
    /// use hexmap::area::Placement;
    /// use hexmap::prelude::*;
    ///
    /// let (mut area, _) = Area::load("maps/meadow.ground.json")?; // in the hexmap folder
    /// let open = area.region().iter().find(|&cell| area.is_walkable(0, cell)).unwrap();
    /// area.place(0, open, Placement::Obstacle)?;
    /// assert!(!area.is_walkable(0, open));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn is_walkable(&self, layer: u32, hex: Hex) -> bool {
        self.cell(layer, hex).is_some_and(AreaCell::is_walkable)
    }

    /// Whether a cell is walkable or occupied.
    #[must_use]
    pub fn permits_squeeze(&self, layer: u32, hex: Hex) -> bool {
        self.cell(layer, hex).is_some_and(AreaCell::permits_squeeze)
    }

    /// Puts a portal on a cell, in place of any that is there. On a terrain block it succeeds with a warning.
    ///
    /// # Errors
    /// If the cell is off the area.
    pub fn set_portal(
        &mut self,
        layer: u32,
        hex: Hex,
        id: impl Into<String>,
    ) -> Result<Option<Warning>, AreaError> {
        let (kw, id) = (self.ground[self.index_of(layer, hex)?], id.into());
        let warning = (!is_passable(kw)).then(|| {
            let Offset { column, row } = hex.to_offset(OffsetKind::OddQ);
            let cause = format!(
                "portal {} at ({column}, {row}) of layer {layer} lies on impassable ground, {}",
                quoted(&id),
                ground_variant(kw).label
            );
            Warning::new(WarningKind::BlockedPortal, None, cause)
        });
        self.portals.insert((layer, hex), id);
        self.refresh(layer, hex);
        Ok(warning)
    }

    /// Removes the portal on a cell, and returns its id.
    pub fn remove_portal(&mut self, layer: u32, hex: Hex) -> Option<String> {
        self.portals.remove(&(layer, hex)).inspect(|_| self.refresh(layer, hex))
    }

    /// The id of the portal on a cell.
    #[must_use]
    pub fn portal_at(&self, layer: u32, hex: Hex) -> Option<&str> {
        self.portals.get(&(layer, hex)).map(String::as_str)
    }

    /// Every portal's layer, cell and id.
    pub fn portals(&self) -> impl ExactSizeIterator<Item = (u32, Hex, &str)> {
        self.portals.iter().map(|(&(layer, hex), id)| (layer, hex, id.as_str()))
    }

    fn planes(&self) -> Vec<WallPlane> {
        let plane = |layer| WallPlane::of_layer(self.region, |hex| !self.is_walkable(layer, hex));
        (0..self.layer_count()).map_while(plane).collect()
    }

    fn refresh(&mut self, layer: u32, hex: Hex) {
        let is_solid = !self.is_walkable(layer, hex);
        if let Some(walls) = self.walls.get_mut(layer as usize) {
            walls.set(hex, is_solid);
        }
    }

    #[inline]
    fn index_of(&self, layer: u32, hex: Hex) -> Result<usize, AreaError> {
        let index = self.region.index_of(hex).filter(|_| layer < self.layer_count());
        index
            .map(|index| layer as usize * self.region.len() + index)
            .ok_or(AreaError::Outside { layer, hex })
    }
}

fn count_cells(size: [u32; 3]) -> Result<usize, AreaError> {
    if size.contains(&0) {
        Err(AreaError::Empty)
    } else {
        Ok(SizeError::check(size.map(u64::from))?)
    }
}

//! Layers of tiles.

use hexcore::{Bounds, Collide, Collider, Hex, Layout, Orientation, Region, Transform, Walls};
use hexrender_trait::{Color, MapCell, Scene, Tiling};

use super::ids::Stored;
use crate::maps::{Filtered, WallPlane, WallsWhere};
use crate::{HexMap, Navigable};

/// What a cell of a tile layer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tile {
    /// Tiled's global tile id, from 1, without its flags.
    pub id: u32,
    /// Its flips and turns, as they move the cell's edges and corners in the map's layout.
    pub transform: Transform,
}

impl Tile {
    /// The tile with a global id, as it is drawn in its tileset.
    #[must_use]
    pub const fn new(id: u32) -> Self {
        Self { id, transform: Transform::Identity }
    }

    /// The same with other flips and turns.
    #[must_use]
    pub const fn with_transform(self, transform: Transform) -> Self {
        Self { transform, ..self }
    }

    #[inline]
    fn decode(stored: Stored, orientation: Orientation) -> Option<Self> {
        (stored.id() != 0)
            .then(|| Self { id: stored.id(), transform: stored.transform(orientation) })
    }

    /// A stand-in for the tileset's picture: each id has a hue, far from those of its neighbors.
    pub(crate) fn look(self) -> MapCell {
        let hue = self.id.wrapping_mul(587) % 1536;
        let part = |peak: u32| {
            (512 - ((hue + 1536 + 768 - peak) % 1536).abs_diff(768).min(512)).min(255) as u8
        };
        let pure = Color::rgb(part(0), part(512), part(1024));
        MapCell::new(pure.mixed(Color::rgb(8, 8, 16), 210), pure.mixed(Color::WHITE, 70))
    }
}

/// One tile layer of a [`TiledMap`](super::TiledMap). As walls, a cell with a tile is solid, and so is the outside.
///
/// Its layout has the layer's offset, so it collides where it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct TileLayer {
    pub(super) name: String,
    pub(super) layout: Layout,
    pub(super) is_visible: bool,
    pub(super) stored: HexMap<Stored>,
    pub(super) walls: Option<WallPlane>,
    /// How many of its cells have a tile.
    pub(super) tile_count: usize,
    /// All its tiles, if some lie off the map. Tiled draws those too.
    pub(super) overhanging: Option<HexMap<Stored>>,
}

impl TileLayer {
    pub(super) fn new(
        name: String,
        layout: Layout,
        is_visible: bool,
        stored: HexMap<Stored>,
    ) -> Self {
        let walls = WallPlane::of_layer(stored.region(), |hex| stored[hex].id() != 0);
        let tile_count = stored.values().iter().filter(|tile| tile.id() != 0).count();
        Self { name, layout, is_visible, stored, walls, tile_count, overhanging: None }
    }

    /// The same layer with other cells: a value for each of a region's.
    pub(super) fn on(self, region: Region, values: Vec<Stored>) -> Self {
        let stored = HexMap::from_values(region, values).expect("the values are the region's");
        Self {
            overhanging: self.overhanging,
            ..Self::new(self.name, self.layout, self.is_visible, stored)
        }
    }

    /// Sets a cell of its region, which `overhanging` must have too.
    pub(super) fn put(&mut self, cell: Hex, tile: Option<Tile>) {
        let old = self.tile(cell);
        // The same tile may be stored with other flags.
        if old == tile {
            return;
        }
        let orientation = self.layout.orientation();
        let stored =
            tile.map_or(Stored(0), |tile| Stored::new(tile.id, tile.transform, orientation));
        self.stored[cell] = stored;
        self.tile_count =
            self.tile_count + usize::from(tile.is_some()) - usize::from(old.is_some());
        if let Some(walls) = &mut self.walls {
            walls.set(cell, tile.is_some());
        }
        if let Some(all) = &mut self.overhanging {
            all[cell] = stored;
        }
    }

    /// For a layer too small or thin to have a plane of walls. Out of line, so that the others' test fits into a search's loop.
    #[inline(never)]
    fn has_tile(&self, cell: Hex) -> bool {
        self.stored.get(cell).is_some_and(|stored| stored.id() != 0)
    }

    /// Its name in Tiled.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The tile in a cell. `None` for an empty cell, and outside the map.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// let tile = map.layer("Ground").unwrap().tile(Hex::ZERO).unwrap();
    /// assert_eq!(map.tile_info(tile.id).map(|info| &*info.class), Some("sea"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn tile(&self, hex: Hex) -> Option<Tile> {
        Tile::decode(*self.stored.get(hex)?, self.layout.orientation())
    }

    /// Every cell that has a tile, row by row.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _) = TiledMap::load("maps/island/island.tmx")?; // in the hexmap folder
    /// let ground = &map.layers()[0];
    /// assert!(ground.tiles().all(|(cell, tile)| ground.tile(cell) == Some(tile)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tiles(&self) -> impl Iterator<Item = (Hex, Tile)> {
        self.stored.iter().filter_map(|(hex, &stored)| {
            Some((hex, Tile::decode(stored, self.layout.orientation())?))
        })
    }

    /// The layer with walls where `is_wall` holds, for any query or search. The outside is solid.
    ///
    /// ```
    /// use hexmap::prelude::*;
    ///
    /// let (map, _warnings) = TiledMap::load_within("maps/island/island.tmx", "maps")?;
    /// let for_ships = map.layer("Ground").unwrap().walls_where(|_, tile| tile.is_none_or(|tile| tile.id > 4));
    /// assert!(!for_ships.is_solid(Hex::ZERO) && for_ships.is_solid(Hex::new(2, 4)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn walls_where<F: Fn(Hex, Option<Tile>) -> bool>(
        &self,
        is_wall: F,
    ) -> Collider<WallsWhere<&Self, F>> {
        Collider::new(self.layout, WallsWhere::new(self, self.region(), is_wall))
    }
}

impl<F: Fn(Hex, Option<Tile>) -> bool> Filtered<F> for &TileLayer {
    #[inline]
    fn holds(&self, cell: Hex, is_wall: &F) -> bool {
        is_wall(cell, self.tile(cell))
    }
}

impl Walls for TileLayer {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        match &self.walls {
            Some(walls) => walls.is_solid(hex),
            None => self.walls_where(|_, tile| tile.is_some()).is_solid(hex),
        }
    }

    #[inline]
    fn solid_bits(&self, start: Hex, len: u32) -> u64 {
        match &self.walls {
            Some(walls) => walls.solid_bits(start, len),
            None => self.walls_where(|_, tile| tile.is_some()).solid_bits(start, len),
        }
    }

    #[inline]
    fn is_known_clear(&self, area: Bounds) -> bool {
        self.walls.as_ref().is_some_and(|walls| walls.is_known_clear(area))
    }

    #[inline]
    fn known_region(&self) -> Option<Region> {
        Some(self.stored.region())
    }

    #[inline]
    fn is_own_cell_solid(&self, cell: Hex) -> bool {
        match &self.walls {
            Some(walls) => walls.is_own_cell_solid(cell),
            None => self.has_tile(cell),
        }
    }
}

impl Collide for TileLayer {
    #[inline]
    fn layout(&self) -> &Layout {
        &self.layout
    }
}

impl Navigable for TileLayer {}

/// Each tile in a color that stands for its id.
impl Scene for TileLayer {
    fn tiling(&self) -> Tiling {
        self.layout.into()
    }
    fn extent(&self) -> Region {
        self.region()
    }
    fn look(&self, cell: Hex) -> Option<MapCell> {
        self.tile(cell).map(Tile::look)
    }
}

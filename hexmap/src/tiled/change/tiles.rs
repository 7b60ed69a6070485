//! Sets the tiles of a layer.

use hexcore::{Hex, Region, Wrap};

use super::error::{ChangeError, Fault};
use super::layers::LayerRef;
use crate::HexMap;
use crate::limits::SizeError;
use crate::tiled::ids::Stored;
use crate::tiled::rect::TileRect;
use crate::tiled::{LayerContent, Tile, TileLayer, TiledMap};

impl TiledMap {
    /// Puts a tile in a cell, or with `None` empties it. Beyond a seam, it is the cell that is repeated there.
    ///
    /// ```
    /// use hexmap::Transform;
    /// use hexmap::prelude::*;
    /// use hexmap::tiled::Tile;
    ///
    /// let (mut map, _warnings) = TiledMap::load("maps/island/island.tmx")?;
    /// let bridge = Tile::new(10).with_transform(Transform::Rot60);
    /// map.set_tile("Features", Hex::ZERO, bridge)?;
    /// assert_eq!(map.layer("Features").unwrap().tile(Hex::ZERO), Some(bridge));
    /// assert!(!map.walls("solid")?.is_solid(Hex::ZERO));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such tile layer, no tileset has the tile, or the cell is off a map that cannot grow to hold it.
    pub fn set_tile<'a>(
        &mut self,
        layer: impl Into<LayerRef<'a>>,
        cell: Hex,
        tile: impl Into<Option<Tile>>,
    ) -> Result<(), ChangeError> {
        self.put_tiles(layer.into(), &[(cell, tile.into())])
    }

    /// Sets many cells, or after an error none. An infinite map grows once for all of them, which copies its layers.
    ///
    /// ```
    /// use hexmap::prelude::*;
    /// use hexmap::tiled::Tile;
    ///
    /// let (mut map, _warnings) = TiledMap::load("maps/island/island.tmx")?;
    /// map.set_tiles("Ground", map.region().iter().map(|cell| (cell, Tile::new(6))))?;
    /// assert!(map.layers()[0].tiles().all(|(_, tile)| tile.id == 6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`TiledMap::set_tile`].
    pub fn set_tiles<'a, T: Into<Option<Tile>>>(
        &mut self,
        layer: impl Into<LayerRef<'a>>,
        tiles: impl IntoIterator<Item = (Hex, T)>,
    ) -> Result<(), ChangeError> {
        let tiles = Vec::from_iter(tiles.into_iter().map(|(cell, tile)| (cell, tile.into())));
        self.put_tiles(layer.into(), &tiles)
    }

    fn put_tiles(
        &mut self,
        layer: LayerRef<'_>,
        tiles: &[(Hex, Option<Tile>)],
    ) -> Result<(), ChangeError> {
        let mut ids = tiles.iter().filter_map(|(_, tile)| Some(tile.as_ref()?.id));
        let mut cells = tiles.iter().map(|&(cell, tile)| (cell, tile.is_some()));
        self.edit_tiles(layer, &mut ids, &mut cells, &mut |layer, region| {
            for &(cell, tile) in tiles {
                region.wrap(cell).into_iter().for_each(|cell| layer.put(cell, tile));
            }
        })
    }

    /// Lends a layer and its region, once the map is known to have these tiles and has made room for these cells. Each comes with
    /// whether it will be filled.
    pub(in crate::tiled) fn edit_tiles(
        &mut self,
        layer: LayerRef<'_>,
        mut ids: &mut dyn Iterator<Item = u32>,
        cells: &mut dyn Iterator<Item = (Hex, bool)>,
        edit: &mut dyn FnMut(&mut TileLayer, Region),
    ) -> Result<(), ChangeError> {
        let place = self.find_layer(layer)?;
        let LayerContent::Tiles(index) = self.tree[place].content else {
            return Err(self.of_layer(place, Fault::Kind("a tile layer")));
        };
        let unknown = (&mut ids).find(|&id| !self.has_tile(id));
        let ready =
            unknown.map_or_else(|| self.make_room(index, cells), |id| Err(Fault::NoTile(id)));
        ready.map_err(|fault| self.of_layer(place, fault))?;
        edit(&mut self.layers[index], self.region);
        self.choose_layout();
        Ok(())
    }

    fn has_tile(&self, id: u32) -> bool {
        let key = self.tile_key(id).filter(|_| id <= Stored::MAX_ID);
        key.is_some_and(|key| self.tilesets[key.tileset.0].may_have(key.id))
    }

    /// Whether a tile beyond its region makes that larger.
    pub(in crate::tiled) fn can_grow(&self) -> bool {
        self.is_infinite && self.region.wrapping() == Wrap::None
    }

    fn make_room(
        &mut self,
        index: usize,
        cells: &mut dyn Iterator<Item = (Hex, bool)>,
    ) -> Result<(), Fault> {
        let (kind, mut filled) = (self.grid.kind, None::<TileRect>);
        for (cell, is_filled) in cells {
            let cell = match self.region.wrap(cell) {
                Some(own) => own,
                None if self.can_grow() && Region::try_hexagon(cell, 0).is_ok() => cell,
                None => return Err(Fault::OffMap(cell)),
            };
            let one = is_filled.then(|| TileRect::one(cell.to_offset(kind)));
            filled = filled.into_iter().chain(one).reduce(TileRect::union);
        }
        // What a region must become to hold them, unless it does.
        let widened = |region: Region| match (TileRect::of(region, kind), filled?) {
            (Some(own), filled) => (!own.holds(filled)).then(|| own.union(filled)),
            (None, filled) => Some(filled),
        };
        if let Some(rect) = widened(self.region) {
            self.check_size(rect, self.layers.len())?;
            self.move_to(rect.region(kind)?, |layer| rect.cut_from(&layer.stored, kind));
        } else if let Some(all) = &mut self.layers[index].overhanging
            && let Some(rect) = widened(all.region())
        {
            SizeError::check([rect.cells()])?;
            let wider = HexMap::from_values(rect.region(kind)?, rect.cut_from(all, kind));
            *all = wider.expect("the values are the region's");
        }
        Ok(())
    }
}

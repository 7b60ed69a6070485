//! Which flips and turns leave a tile's picture on its cell.

use hexcore::{Direction, Hex, Offset, Point, Transform};

use crate::tiled::ids::Stored;
use crate::tiled::{TileKey, TiledMap};

impl TiledMap {
    /// Whether a transform takes the middle of each of the cell's edges, as the picture has it, to that of another.
    ///
    /// Tiled flips and turns the pixels about the picture's own center. So it does not on a cell that is squashed, or in a picture
    /// with room above its hexagon. A sixteenth of the cell is let pass, since a hexagon of whole pixels is never quite regular.
    pub(super) fn fits(&self, key: TileKey, transform: Transform) -> bool {
        let (grid, tileset) = (&self.grid, &self.tilesets[key.tileset.0]);
        let cell_size = Point::from(grid.tile_size.map(f64::from));
        let own = tileset.picture_of(key.id).map(|(_, source)| source.size());
        let size = own.filter(|_| !tileset.fits_grid).unwrap_or(cell_size);
        let (cell_box, center) =
            (grid.cell_box(Offset::new(0, 0)), grid.layout.hex_to_world(Hex::ZERO));
        let pivot = Point::new(cell_box.min.x + size.x / 2.0, cell_box.max.y - size.y / 2.0)
            + tileset.offset;
        let middle =
            |side: Direction| (center + grid.layout.hex_to_world(side.step())) / 2.0 - pivot;
        let flags = Stored::new(0, transform, grid.layout.orientation());
        Direction::ALL.into_iter().all(|side| {
            let miss = flags.moved(middle(side)) - middle(transform.apply_to_direction(side));
            miss.length() <= cell_size.x.min(cell_size.y) / 16.0
        })
    }
}

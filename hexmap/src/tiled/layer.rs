use hexcore::{
    Bounds, Collide, Collider, Hex, Layout, Orientation, Region, Transform, WallFn, Walls,
};
use hexrender_trait::{Color, MapCell, Scene, Tiling};

use super::TiledMap;
use crate::{HexMap, Navigable};

const FLIP_X: u32 = 0x8000_0000;
const FLIP_Y: u32 = 0x4000_0000;
const TURN_60: u32 = 0x2000_0000;
const TURN_120: u32 = 0x1000_0000;
const ID: u32 = 0x0FFF_FFFF;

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
    fn decode(stored: u32, orientation: Orientation) -> Option<Self> {
        let flip_y = match orientation {
            Orientation::Flat => Transform::Mirror,
            Orientation::Pointy => Transform::MirrorRot300,
        };
        // Tiled turns clockwise, and with y down `Rot60` turns the other way.
        let steps = [
            (FLIP_X, flip_y.then(Transform::Rot180)),
            (FLIP_Y, flip_y),
            (TURN_60, Transform::Rot300),
            (TURN_120, Transform::Rot240),
        ];
        let flagged = steps.into_iter().filter(|(flag, _)| stored & flag != 0);
        (stored & ID != 0).then(|| Self {
            id: stored & ID,
            transform: flagged.fold(Transform::Identity, |all, (_, step)| all.then(step)),
        })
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

/// One tile layer of a [`TiledMap`]. As walls, a cell with a tile is solid, and so is the outside.
#[derive(Clone, Debug, PartialEq)]
pub struct TileLayer {
    pub(super) name: String,
    pub(super) layout: Layout,
    pub(super) stored: HexMap<u32>,
}

impl TileLayer {
    /// Its name in Tiled.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The tile in a cell. `None` for an empty cell, and outside the map.
    #[must_use]
    pub fn tile(&self, hex: Hex) -> Option<Tile> {
        Tile::decode(*self.stored.get(hex)?, self.layout.orientation())
    }

    /// Every cell that has a tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Hex, Tile)> {
        self.stored.iter().filter_map(|(hex, &stored)| {
            Some((hex, Tile::decode(stored, self.layout.orientation())?))
        })
    }

    /// The layer with walls where `is_wall` holds, for any query or search. The outside is solid.
    pub fn walls_where(
        &self,
        is_wall: impl Fn(Hex, Option<Tile>) -> bool,
    ) -> Collider<WallFn<impl Fn(Hex) -> bool>> {
        Collider::new(
            self.layout,
            WallFn::new(self.region(), move |hex| is_wall(hex, self.tile(hex))),
        )
    }
}

impl Walls for TileLayer {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        self.stored.get(hex).is_none_or(|stored| stored & ID != 0)
    }

    fn bounds(&self) -> Bounds {
        self.region().bounds()
    }
}

impl Collide for TileLayer {
    fn layout(&self) -> &Layout {
        &self.layout
    }
}

impl Navigable for TileLayer {
    fn region(&self) -> Region {
        self.stored.region()
    }
}

/// The topmost tile of each cell, in a color that stands for its id.
impl Scene for TiledMap {
    fn tiling(&self) -> Tiling {
        self.layout.into()
    }
    fn extent(&self) -> Region {
        self.region
    }
    fn look(&self, cell: Hex) -> Option<MapCell> {
        self.layers.iter().rev().find_map(|layer| layer.tile(cell)).map(Tile::look)
    }
}

//! How tiles, tilesets, layers and pictures are named.

use hexcore::{Orientation, Point, Transform};

/// A tileset's place in [`TiledMap::tilesets`](super::TiledMap::tilesets).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TilesetId(pub usize);

/// A picture's place in [`TiledMap::pictures`](super::TiledMap::pictures).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PictureId(pub usize);

/// A layer's place in [`TiledMap::layer_tree`](super::TiledMap::layer_tree). Removing or moving a layer shifts the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LayerId(pub usize);

/// A tile of a tileset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileKey {
    /// The tileset.
    pub tileset: TilesetId,
    /// The tile's number in it, from 0.
    pub id: u32,
}

/// A global tile id with its four flags, as a file stores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stored(pub(super) u32);

impl Stored {
    /// The highest id: the bits above it are the flags.
    pub(super) const MAX_ID: u32 = 0x0FFF_FFFF;

    /// Four of the transforms have two sets of flags. As in Tiled, half a turn is then two flips.
    pub(super) fn new(id: u32, transform: Transform, orientation: Orientation) -> Self {
        let all = (0..3).flat_map(|turns| (0..4).map(move |flips| flips << 2 | [0, 2, 1][turns]));
        let mut all = all.map(|flags: u32| Self(flags << 28 | id));
        all.find(|stored| stored.transform(orientation) == transform).expect("these are all twelve")
    }

    /// 0 is an empty cell.
    #[inline]
    pub(super) const fn id(self) -> u32 {
        self.0 & Self::MAX_ID
    }

    const fn flips(self) -> [bool; 2] {
        [self.0 >> 31 != 0, self.0 >> 30 & 1 != 0]
    }

    /// Clockwise turns of 60 degrees, which follow the flips.
    const fn turns(self) -> u32 {
        (self.0 >> 29 & 1) + 2 * (self.0 >> 28 & 1)
    }

    pub(super) fn transform(self, orientation: Orientation) -> Transform {
        let flip_y = match orientation {
            Orientation::Flat => Transform::Mirror,
            Orientation::Pointy => Transform::MirrorRot300,
        };
        let flips = [flip_y.then(Transform::Rot180), flip_y]
            .into_iter()
            .zip(self.flips())
            .filter(|&(_, is_set)| is_set);
        // Tiled turns clockwise, and with y down `Rot60` turns the other way.
        flips
            .fold(Transform::Identity, |all, (flip, _)| all.then(flip))
            .then(Transform::new(false, -(self.turns() as i32)))
    }

    /// Where the flags move a point of the picture, which is given from its center.
    pub(super) fn moved(self, Point { x, y }: Point) -> Point {
        const SINE: f64 = 0.866_025_403_784_438_6;
        let (cos, sin) =
            [(1.0, 0.0), (0.5, SINE), (-0.5, SINE), (-1.0, 0.0)][self.turns() as usize];
        let [x, y] = [(x, self.flips()[0]), (y, self.flips()[1])]
            .map(|(part, is_flipped)| if is_flipped { -part } else { part });
        Point::new(x * cos - y * sin, x * sin + y * cos)
    }
}

/// The tile that a global id stands for, given each tileset's first id in order.
#[inline]
pub(super) fn key_in(first_ids: &[(u32, TilesetId)], id: u32) -> Option<TileKey> {
    let &(first, tileset) = first_ids[..first_ids.partition_point(|&(first, _)| first <= id)]
        .last()
        .filter(|_| id > 0)?;
    Some(TileKey { tileset, id: id - first })
}

/// The other way round.
pub(super) fn id_in(first_ids: &[(u32, TilesetId)], key: TileKey) -> Option<u32> {
    let own = first_ids.iter().filter(|&&(_, tileset)| tileset == key.tileset);
    let mut ids = own.filter_map(|&(first, _)| first.checked_add(key.id));
    ids.find(|&id| id <= Stored::MAX_ID && key_in(first_ids, id) == Some(key))
}

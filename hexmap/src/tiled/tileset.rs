//! Tilesets, and what they say of their tiles.

use std::sync::Arc;
use std::time::Duration;

use hexcore::{Aabb, Point};

use super::{Object, PictureId, Properties, Unopened};

/// A sheet of tiles, or a collection of pictures.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tileset {
    /// The global id of its tile 0. `None` if only a template uses it.
    pub first_id: Option<u32>,
    /// The path of its file from the map's folder. `None` if it is embedded.
    pub source: Option<String>,
    /// `false` if its file was not read. Then all the rest is empty.
    pub is_loaded: bool,
    /// Its name.
    pub name: String,
    /// Its class.
    pub class: String,
    /// The width and height of a tile on its sheet. In a collection, the largest.
    pub tile_size: [u32; 2],
    /// The picture that holds all the tiles, unless it is a collection.
    pub sheet: Option<Sheet>,
    /// How far its tiles are drawn to the right and down.
    pub offset: Point,
    /// Its own properties. Its tiles do not inherit them.
    pub properties: Properties,
    pub(super) unopened: Option<Unopened>,
    pub(super) tiles: Vec<TileInfo>,
    /// The point of a tile object's box at which it stands, as shares of its width and height.
    pub(super) anchor: Point,
    /// Whether a layer draws its tiles at the map's tile size.
    pub(super) fits_grid: bool,
    /// Whether a tile that is scaled keeps its shape.
    pub(super) keeps_aspect: bool,
}

/// A picture that is cut into tiles, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// The picture.
    pub picture: PictureId,
    /// The pixels above and left of the first tile.
    pub margin: u32,
    /// The pixels between tiles.
    pub spacing: u32,
    /// How many tiles fit across.
    pub columns: u32,
    /// How many fit down.
    pub rows: u32,
}

/// What a tileset says of one tile.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TileInfo {
    /// Its number in the tileset, from 0.
    pub id: u32,
    /// Its class.
    pub class: Arc<str>,
    /// Its weight when Tiled paints at random.
    pub probability: f64,
    /// Its properties, with the defaults of its class.
    pub properties: Properties,
    /// Its collision shapes, in pixels from its picture's top left; see [`Quad::to_world`](crate::render::Quad::to_world).
    pub shapes: Vec<Object>,
    /// Its animation, which loops. Empty if it has none.
    pub animation: Vec<AnimationFrame>,
    /// In a collection, its picture and its part of that.
    pub(super) picture: Option<(PictureId, Aabb)>,
}

/// One picture of an animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnimationFrame {
    /// The tile of the same tileset that is shown.
    pub tile: u32,
    /// For how long. At a frame without a duration, the animation stops.
    pub duration: Duration,
    /// From the start of the animation.
    pub(super) ends_at: Duration,
}

impl TileInfo {
    pub(super) fn plain(id: u32) -> Self {
        Self {
            id,
            class: "".into(),
            probability: 1.0,
            properties: Properties::default(),
            shapes: Vec::new(),
            animation: Vec::new(),
            picture: None,
        }
    }
}

impl AnimationFrame {
    /// A frame to give a tile in [`TiledMap::change_tileset`](super::TiledMap::change_tileset).
    #[must_use]
    pub const fn new(tile: u32, duration: Duration) -> Self {
        Self { tile, duration, ends_at: Duration::MAX }
    }
}

impl Tileset {
    /// What it says of a tile, to change in [`TiledMap::change_tileset`](super::TiledMap::change_tileset).
    pub fn tile_mut(&mut self, id: u32) -> &mut TileInfo {
        let place = self.tiles.binary_search_by_key(&id, |tile| tile.id).unwrap_or_else(|place| {
            self.tiles.insert(place, TileInfo::plain(id));
            place
        });
        &mut self.tiles[place]
    }

    /// How many tiles its sheet has, unless it has none or the size of that is unknown.
    pub(super) fn sheet_tiles(&self) -> Option<u64> {
        let count = self.sheet.map(|sheet| u64::from(sheet.columns) * u64::from(sheet.rows));
        count.filter(|&count| count > 0)
    }

    /// Whether it has a tile, or may have for all that is known.
    pub(super) fn may_have(&self, id: u32) -> bool {
        self.tile(id).is_some()
            || !self.is_loaded
            || self.sheet.is_some() && self.sheet_tiles().is_none_or(|count| u64::from(id) < count)
    }

    /// The tiles that it says something of, by id.
    #[must_use]
    pub fn tiles(&self) -> &[TileInfo] {
        &self.tiles
    }

    /// What it says of a tile, if anything.
    #[must_use]
    pub fn tile(&self, id: u32) -> Option<&TileInfo> {
        Some(&self.tiles[self.tiles.binary_search_by_key(&id, |tile| tile.id).ok()?])
    }

    /// A tile's picture, and the pixels of that which it covers.
    #[must_use]
    pub fn picture_of(&self, id: u32) -> Option<(PictureId, Aabb)> {
        let Some(sheet) = self.sheet else { return self.tile(id)?.picture };
        let row = id.checked_div(sheet.columns).filter(|&row| row < sheet.rows)?;
        let size = Point::from(self.tile_size.map(f64::from));
        let start = |count: u32, side: f64| {
            f64::from(sheet.margin) + f64::from(count) * (side + f64::from(sheet.spacing))
        };
        let min = Point::new(start(id % sheet.columns, size.x), start(row, size.y));
        Some((sheet.picture, Aabb::new(min, min + size)))
    }

    /// The tile that is shown for this one, so long after all animations began.
    #[must_use]
    pub fn frame_at(&self, id: u32, time: Duration) -> u32 {
        let frames = self.tile(id).map_or(&[][..], |tile| &tile.animation);
        let Some(last) = frames.last() else { return id };
        let phase = time.as_nanos() % last.ends_at.as_nanos();
        frames[frames.partition_point(|frame| frame.ends_at.as_nanos() <= phase)].tile
    }
}

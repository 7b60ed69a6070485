use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy_asset::{Asset, Handle};
use bevy_image::Image;
use bevy_reflect::TypePath;
use hexmap::tiled::{Art, PictureId, Value};
use hexmap::{Area, Collide, HexMap, Layout, TiledMap, Walls, Zone};

/// The tile property that makes a Tiled map's walls.
pub(crate) const SOLID: &str = "solid";

/// A zone, a ground file or a Tiled map.
///
/// Load it from a `.zone`, `.ground.json`, `.tmx` or `.tmj` file, or make it from a [`Zone`] or an [`Area`]. A Tiled map wraps
/// if its own property `wrap` is `columns`, `rows` or `both`.
///
/// ```
/// use hexarchy_bevy::MapAsset;
/// use hexmap::prelude::*;
///
/// let mut map = MapAsset::from(Zone::new(GridType::Hex, 16)?);
/// let zone = map.zone_mut().unwrap();
/// let rock = zone.add_cell_type("rock", MapCell::new(Color::BLACK, Color::WHITE))?;
/// zone.set_cell([3, 4], rock)?;
/// assert_eq!(map.zone().unwrap().map().wall_count(), 1);
/// # Ok::<(), hexmap::ZoneError>(())
/// ```
#[derive(Asset, TypePath, Clone, Debug)]
pub struct MapAsset {
    pub(crate) content: Content,
    pub(crate) revision: Revision,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Zone(Box<Zone>),
    Area(Box<Area>),
    Tiled(Box<Tiled>),
}

#[derive(Clone, Debug)]
pub(crate) struct Tiled {
    pub(crate) map: TiledMap,
    #[cfg_attr(not(feature = "2d"), expect(dead_code))]
    pub(crate) art: Arc<Art>,
    solid: HexMap<Option<bool>>,
    /// That of the layers that make walls, which may have an offset.
    pub(crate) layout_of_walls: Layout,
    images: Vec<Option<Handle<Image>>>,
}

impl Tiled {
    pub(crate) fn new(map: TiledMap, art: Art, images: Vec<Option<Handle<Image>>>) -> Self {
        let solid = map.property_map(SOLID, Value::as_bool).map(|_, value| value.flatten());
        let layout_of_walls = map.walls(SOLID).map_or(*map.layout(), |walls| *walls.layout());
        Self { map, art: art.into(), solid, layout_of_walls, images }
    }

    pub(crate) fn walls(&self) -> impl Walls {
        self.solid.walls_where(|_, &solid| solid == Some(true))
    }
}

/// Differs between any two maps, and before and after an edit. Bevy's own asset events come too late for the frame of the edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision(u64);

impl Revision {
    fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl MapAsset {
    pub(crate) fn new(content: Content) -> Self {
        Self { content, revision: Revision::new() }
    }

    /// The zone, if it is one. One that is `procgen` was generated as it loaded.
    #[must_use]
    pub fn zone(&self) -> Option<&Zone> {
        if let Content::Zone(zone) = &self.content { Some(zone) } else { None }
    }

    /// The same, to edit. Its views follow.
    pub fn zone_mut(&mut self) -> Option<&mut Zone> {
        self.revision = Revision::new();
        if let Content::Zone(zone) = &mut self.content { Some(zone) } else { None }
    }

    /// The area, if it is a ground file.
    #[must_use]
    pub fn area(&self) -> Option<&Area> {
        if let Content::Area(area) = &self.content { Some(area) } else { None }
    }

    /// The same, to edit. Its views follow.
    pub fn area_mut(&mut self) -> Option<&mut Area> {
        self.revision = Revision::new();
        if let Content::Area(area) = &mut self.content { Some(area) } else { None }
    }

    /// The Tiled map, if it is one.
    #[must_use]
    pub fn tiled(&self) -> Option<&TiledMap> {
        if let Content::Tiled(tiled) = &self.content { Some(&tiled.map) } else { None }
    }

    /// A picture of the Tiled map, unless it could not be decoded.
    #[must_use]
    pub fn image(&self, picture: PictureId) -> Option<&Handle<Image>> {
        let Content::Tiled(tiled) = &self.content else { return None };
        tiled.images.get(picture.0)?.as_ref()
    }
}

impl From<Zone> for MapAsset {
    fn from(zone: Zone) -> Self {
        Self::new(Content::Zone(Box::new(zone)))
    }
}

impl From<Area> for MapAsset {
    fn from(area: Area) -> Self {
        Self::new(Content::Area(Box::new(area)))
    }
}

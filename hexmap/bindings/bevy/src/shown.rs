//! A map as its view lays it out.

use std::fmt;

use bevy_asset::Assets;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::{DVec3, Vec2, Vec3, Vec3Swizzles};
use hexmap::area::AreaLayer;
use hexmap::model::{Modeler, Up};
use hexmap::space::IntoPoint;
use hexmap::walls::EdgeWalls;
use hexmap::{Collide, Hex, Layout, Navigable, Point, Region, WallMap, Walls};

use crate::asset::{Content, Tiled};
use crate::axes::Axes;
use crate::{Block, MapAsset, MapCollider, MapView};

/// The system parameter that gives the maps of all [`MapView`]s.
///
/// ```
/// use bevy::prelude::*;
/// use hexarchy_bevy::{Maps, OnCell};
/// use hexmap::{Hex, Navigator};
///
/// fn walk(maps: Maps, mut navigator: Local<Navigator>, mut units: Query<(&mut OnCell, &ChildOf)>) {
///     for (mut unit, view) in &mut units {
///         let Some(map) = maps.get(view.parent()) else { continue };
///         let path = navigator.find_path(&map, unit.cell(), Hex::new(8, 8));
///         if let Some(next) = path.ok().and_then(|path| path.cells().nth(1)) {
///             *unit = OnCell::new(next);
///         }
///     }
/// }
/// # bevy::ecs::system::assert_is_system(walk);
/// ```
#[derive(SystemParam)]
pub struct Maps<'w, 's> {
    assets: Res<'w, Assets<MapAsset>>,
    views: Query<'w, 's, &'static MapView>,
}

impl Maps<'_, '_> {
    /// The map of the view on this entity. `None` until it has loaded, and for a square zone.
    #[must_use]
    pub fn get(&self, view: Entity) -> Option<ShownMap<'_>> {
        ShownMap::new(self.views.get(view).ok()?, &self.assets)
    }
}

impl fmt::Debug for Maps<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Maps").finish_non_exhaustive()
    }
}

/// A map of hexagons in the space of its view's entity, which is that of its children's `Transform`s.
///
/// A [`Navigator`](hexmap::Navigator) searches it. Its walls are those of a zone, the cells of a ground file that are not
/// walkable, or those of a Tiled map whose tile property `solid` is true.
#[derive(Clone, Copy, Debug)]
pub struct ShownMap<'a> {
    asset: &'a MapAsset,
    pub(crate) view: &'a MapView,
    cells: Cells<'a>,
    /// In the view's units, and with the map's own y axis.
    layout: Layout,
    axes: Axes,
}

#[derive(Clone, Copy, Debug)]
enum Cells<'a> {
    Zone(&'a WallMap),
    Area(AreaLayer<'a>),
    Tiled(&'a Tiled),
}

impl<'a> ShownMap<'a> {
    /// As [`Maps::get`], for a system that also edits maps, and so has a `ResMut` of them.
    #[must_use]
    pub fn new(view: &'a MapView, assets: &'a Assets<MapAsset>) -> Option<Self> {
        let asset = assets.get(view.handle())?;
        let (cells, own) = match &asset.content {
            Content::Zone(zone) => {
                zone.map().as_hex().map(|map| (Cells::Zone(map), *map.layout()))?
            }
            Content::Area(area) => (Cells::Area(area.layer(view.layer)?), *area.layout()),
            Content::Tiled(tiled) => (Cells::Tiled(tiled), *tiled.map.layout()),
        };
        let (layout, axes) = match view.relief {
            None => (own, Axes::xy(own.y_axis())),
            Some(_) => {
                let unit = Layout::new(own.orientation(), [1.0; 2]).ok()?;
                (
                    unit.with_origin_cell(own.origin_cell()).with_y_axis(own.y_axis()),
                    Axes::xz(own.y_axis()),
                )
            }
        };
        Some(Self { asset, view, cells, layout, axes })
    }

    /// The map itself.
    #[must_use]
    pub const fn asset(&self) -> &'a MapAsset {
        self.asset
    }

    /// Its cells.
    #[must_use]
    pub fn region(&self) -> Region {
        match self.cells {
            Cells::Zone(map) => map.region(),
            Cells::Area(layer) => layer.region(),
            Cells::Tiled(tiled) => tiled.map.region(),
        }
    }

    /// The center of a cell: at z = 0 in 2D, and on top of its block in 3D. On a map that wraps, it is that of the copy named.
    #[must_use]
    pub fn hex_to_world(&self, cell: Hex) -> Vec3 {
        let top = self.block(cell).map_or(0.0, |block| block.column.top);
        DVec3::from(self.modeler().hex_to_world(cell, top.into())).as_vec3()
    }

    /// The corners of a cell around its [center](ShownMap::hex_to_world), in order.
    #[must_use]
    pub fn corners(&self, cell: Hex) -> [Vec3; 6] {
        let center = self.hex_to_world(cell);
        self.layout.corners(cell).map(|corner| self.moved_to(center, corner))
    }

    /// The cell of the map that lies under or over a point.
    #[must_use]
    pub fn world_to_hex(&self, point: Vec3) -> Option<Hex> {
        self.region().wrap(self.layout.world_to_hex(self.on_ground(point))?)
    }

    /// The copy of a point that lies over the map itself. `None` beyond a side that is not joined. On a map that wraps, keep
    /// movers and cameras here, so that their positions stay precise.
    #[must_use]
    pub fn wrap_point(&self, point: Vec3) -> Option<Vec3> {
        Some(self.moved_to(point, self.layout.wrap_point(self.region(), self.on_ground(point))?))
    }

    /// The copy of a point that is nearest to `near`: where to draw it, or to aim at it. Without wrapping, it is the point itself.
    #[must_use]
    pub fn nearest_copy(&self, point: Vec3, near: Vec3) -> Vec3 {
        self.moved_to(
            point,
            self.layout.nearest_copy(self.region(), self.on_ground(point), self.on_ground(near)),
        )
    }

    fn on_ground(&self, point: Vec3) -> Point {
        self.axes.to_map(if self.view.relief.is_some() { point.xz() } else { point.xy() })
    }

    fn moved_to(&self, point: Vec3, on_ground: Point) -> Vec3 {
        let to = self.axes.to_view(on_ground);
        if self.view.relief.is_some() { point.with_xz(to) } else { point.with_xy(to) }
    }

    /// Where a position in the map's own units lies, such as that of a Tiled object or of a zone's spawn. It is x and z in 3D.
    #[must_use]
    pub fn to_world(&self, point: impl IntoPoint) -> Vec2 {
        let own = match self.cells {
            Cells::Zone(map) => map.layout(),
            Cells::Area(ref layer) => layer.layout(),
            Cells::Tiled(tiled) => tiled.map.layout(),
        };
        self.axes.to_view(self.layout.fractional_to_world(own.world_to_fractional(point)))
    }

    /// Collision with its walls.
    #[must_use]
    pub fn collider(&self) -> MapCollider<&Self> {
        let layout = match self.cells {
            Cells::Tiled(tiled) if self.view.relief.is_none() => tiled.layout_of_walls,
            _ => self.layout,
        };
        MapCollider::new(layout, self.axes, self)
    }

    /// Collision with other walls on the same cells: by another tile property, or on edges.
    #[must_use]
    pub fn collider_with<W: Walls>(&self, walls: W) -> MapCollider<W> {
        MapCollider::new(self.layout, self.axes, walls)
    }

    pub(crate) fn modeler(&self) -> Modeler {
        Modeler::new(self.layout, if self.view.relief.is_some() { Up::Y } else { Up::Z })
    }

    pub(crate) fn block(&self, cell: Hex) -> Option<Block> {
        self.view.relief.as_ref()?.block(self.asset, self.view.layer, self.region().wrap(cell)?)
    }
}

impl Walls for ShownMap<'_> {
    fn is_solid(&self, cell: Hex) -> bool {
        match self.cells {
            Cells::Zone(map) => map.is_solid(cell),
            Cells::Area(layer) => layer.is_solid(cell),
            Cells::Tiled(tiled) => tiled.walls().is_solid(cell),
        }
    }

    fn known_region(&self) -> Option<Region> {
        Some(self.region())
    }

    fn edge_walls(&self) -> Option<&dyn EdgeWalls> {
        if let Cells::Zone(map) = self.cells { map.edge_walls() } else { None }
    }

    fn solid_bits(&self, start: Hex, len: u32) -> u64 {
        match self.cells {
            Cells::Zone(map) => map.solid_bits(start, len),
            Cells::Area(layer) => layer.solid_bits(start, len),
            Cells::Tiled(tiled) => tiled.walls().solid_bits(start, len),
        }
    }
}

impl Navigable for ShownMap<'_> {}

use bevy_asset::Handle;
use bevy_camera::visibility::Visibility;
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;

use crate::{MapAsset, Relief};

/// Shows a map. Its `Transform` places the map in the world.
///
/// The map is drawn by pages, which are children of this entity. A page is built when a camera comes near it, and again only if
/// something on it changes.
///
/// ```
/// use bevy::prelude::*;
/// use hexarchy_bevy::{MapView, Relief};
///
/// fn show(mut commands: Commands, assets: Res<AssetServer>) {
///     commands.spawn((MapView::in_2d(assets.load("island/island.tmx")), Transform::from_scale(Vec3::splat(2.0))));
///     commands.spawn(MapView::in_3d(assets.load("meadow.ground.json"), Relief::new()).with_layer(1));
/// }
/// # bevy::ecs::system::assert_is_system(show);
/// ```
#[derive(Component, Clone, Debug)]
#[require(Transform, Visibility)]
#[doc(alias = "tilemap")]
pub struct MapView {
    map: Handle<MapAsset>,
    pub(crate) layer: u32,
    /// `None` in 2D.
    pub(crate) relief: Option<Relief>,
}

impl MapView {
    /// Shows a map on the xy plane, in the map's own units and with y up. It is drawn with the feature `2d`.
    ///
    /// A Tiled map's pixel (0, 0) is at the origin. Layer `n` of its [`layer_tree`](hexmap::TiledMap::layer_tree) lies from z = `n`
    /// to `n` + ½. Other maps lie at z = 0.
    #[must_use]
    pub const fn in_2d(map: Handle<MapAsset>) -> Self {
        Self { map, layer: 0, relief: None }
    }

    /// Shows a map of hexagons on the xz plane, with north at −z. It is drawn with the feature `3d`.
    ///
    /// Cells are regular, and measure 1 from the center to a corner.
    #[must_use]
    pub const fn in_3d(map: Handle<MapAsset>, relief: Relief) -> Self {
        Self { map, layer: 0, relief: Some(relief) }
    }

    /// Shows this layer of a ground file, in place of the first. If the file has no such layer, the view is empty.
    #[must_use]
    pub const fn with_layer(mut self, layer: u32) -> Self {
        self.layer = layer;
        self
    }

    /// The map that it shows.
    #[must_use]
    pub const fn handle(&self) -> &Handle<MapAsset> {
        &self.map
    }
}

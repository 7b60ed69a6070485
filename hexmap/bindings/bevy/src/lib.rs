//! Hexarchy's maps in Bevy 0.19.
//!
//! Add the [`HexarchyPlugin`]. A zone, a ground file or a Tiled map then loads as a [`MapAsset`], and a [`MapView`] shows it in
//! 2D or 3D. In a system, [`Maps`] gives each [`ShownMap`], to place things on, pick, search and collide with.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use hexarchy_bevy::{HexarchyPlugin, MapView};
//!
//! fn main() {
//!     App::new().add_plugins((DefaultPlugins, HexarchyPlugin::default())).add_systems(Startup, show).run();
//! }
//!
//! fn show(mut commands: Commands, assets: Res<AssetServer>) {
//!     commands.spawn(Camera2d);
//!     commands.spawn(MapView::in_2d(assets.load("outpost.zone")));
//! }
//! ```
//!
//! The features `2d` and `3d` bring in Bevy's renderers for each. Both are on by default.

#![forbid(unsafe_code)]
// A Bevy system takes what it works on as parameters, and its queries are long types.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

mod asset;
mod axes;
mod collider;
mod linked;
mod loader;
mod on_cell;
#[cfg(any(feature = "2d", feature = "3d"))]
mod pages;
mod picking;
mod relief;
mod shown;
mod view;
mod watch;

pub use asset::MapAsset;
use bevy_app::{App, Plugin, PostUpdate, PreUpdate};
use bevy_asset::{AssetApp, AssetEventSystems};
use bevy_camera::CameraUpdateSystems;
use bevy_ecs::prelude::*;
use bevy_picking::PickingSystems;
use bevy_picking::backend::ray::RayMap;
use bevy_transform::TransformSystems;
pub use collider::{MapCollider, MapHit, MapShape, MapSlide};
#[doc(no_inline)]
pub use hexmap;
pub use on_cell::OnCell;
#[cfg(feature = "2d")]
pub use pages::{PageMaterial, mesh_2d};
pub use picking::MapPick;
pub use relief::{Block, Relief};
pub use shown::{Maps, ShownMap};
pub use view::MapView;

/// Loads, shows and picks maps. Add it after Bevy's `DefaultPlugins`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct HexarchyPlugin {}

/// The systems in `PostUpdate` that build pages and move what is [`OnCell`]. Changes made before them show in the same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HexarchySystems;

impl Plugin for HexarchyPlugin {
    fn build(&self, app: &mut App) {
        let in_time = HexarchySystems
            .after(CameraUpdateSystems)
            .before(TransformSystems::Propagate)
            .before(AssetEventSystems);
        let loader = loader::MapLoader(watch::add_to(app));
        app.init_asset::<MapAsset>()
            .register_asset_loader(loader)
            .register_type::<OnCell>()
            .configure_sets(PostUpdate, in_time)
            .add_systems(PostUpdate, on_cell::place.in_set(HexarchySystems))
            .add_systems(
                PreUpdate,
                picking::send_hits
                    .in_set(PickingSystems::Backend)
                    .run_if(resource_exists::<RayMap>),
            );
        #[cfg(any(feature = "2d", feature = "3d"))]
        pages::add_to(app);
    }
}

/// Compiles the code in the README and the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../../../../docs/bevy.md")]
mod manual {}

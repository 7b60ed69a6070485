//! The meshes of a view, by pages.
//!
//! A page keeps what it was built from. After any change to the map or the view, that is read again for the pages that are shown,
//! and only those in which it differs are built. So edits and reloads need no bookkeeping, and cost nothing where no camera is.

#[cfg(feature = "2d")]
mod backdrop;
#[cfg(feature = "3d")]
mod blocks;
#[cfg(feature = "2d")]
mod clip;
#[cfg(feature = "2d")]
mod drawing;
#[cfg(feature = "2d")]
mod flat;
#[cfg(feature = "2d")]
mod material;
#[cfg(feature = "2d")]
mod picture;
mod store;

use bevy_app::{App, PostUpdate};
use bevy_asset::Assets;
use bevy_ecs::prelude::*;
#[cfg(feature = "2d")]
pub use drawing::mesh_2d;
#[cfg(feature = "2d")]
pub use material::PageMaterial;

use crate::{HexarchySystems, MapView};

/// A server that has no renderer builds no pages.
pub(crate) fn add_to(app: &mut App) {
    #[cfg(feature = "2d")]
    PageMaterial::add_to(app);
    #[cfg(feature = "2d")]
    app.register_required_components::<MapView, flat::FlatPages>().add_systems(
        PostUpdate,
        flat::update
            .in_set(HexarchySystems)
            .run_if(resource_exists::<Assets<bevy_sprite_render::ColorMaterial>>),
    );
    #[cfg(feature = "3d")]
    app.register_required_components::<MapView, blocks::BlockPages>().add_systems(
        PostUpdate,
        blocks::update
            .in_set(HexarchySystems)
            .run_if(resource_exists::<Assets<bevy_pbr::StandardMaterial>>),
    );
}

use bevy_camera::Camera;
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_transform::components::Transform;
use bevy_transform::helper::TransformHelper;
use hexmap::{Hex, Wrap};

use crate::axes::looked_at;
use crate::{MapView, Maps};

/// The cell that an entity is on.
///
/// A child of a [`MapView`] is kept at that cell's [center](crate::ShownMap::hex_to_world). In 2D it keeps its own z. In 3D its
/// origin is on the ground, so put a mesh whose origin is in its middle on a child, and lift that. On a map that wraps, it stands
/// on the copy that is nearest to where the first camera looks. Elsewhere this is only data.
///
/// ```
/// use hexarchy_bevy::OnCell;
/// use hexmap::Hex;
///
/// assert_eq!(OnCell::new(Hex::new(3, -1)).cell(), Hex::new(3, -1));
/// ```
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[reflect(Component, Clone, Debug, Default, PartialEq, Hash)]
#[require(Transform)]
pub struct OnCell {
    /// As [`Hex::q`].
    pub q: i32,
    /// As [`Hex::r`].
    pub r: i32,
}

impl OnCell {
    /// On this cell.
    #[must_use]
    pub const fn new(Hex { q, r }: Hex) -> Self {
        Self { q, r }
    }

    /// The cell.
    #[must_use]
    pub const fn cell(self) -> Hex {
        Hex::new(self.q, self.r)
    }
}

pub(crate) fn place(
    maps: Maps,
    views: Query<Entity, With<MapView>>,
    cameras: Query<(Entity, &Camera)>,
    mut transforms: ParamSet<(TransformHelper, Query<(&OnCell, &ChildOf, &mut Transform)>)>,
) {
    let (helper, active) = (transforms.p0(), cameras.iter().filter(|(_, camera)| camera.is_active));
    let eye = active
        .min_by_key(|(_, camera)| camera.order)
        .and_then(|(eye, _)| helper.compute_global_transform(eye).ok());
    let watched = EntityHashMap::from_iter(views.iter().filter_map(|view| {
        let map = maps.get(view).filter(|map| map.region().wrapping() != Wrap::None)?;
        let eye = helper.compute_global_transform(view).ok()?.affine().inverse() * eye?.affine();
        let point = if map.view.relief.is_some() { looked_at(eye) } else { eye.translation.into() };
        point.is_finite().then_some((view, point))
    }));

    for (on, view, transform) in &mut transforms.p1() {
        let Some(map) = maps.get(view.parent()) else { continue };
        let center = map.hex_to_world(on.cell());
        let mut position =
            watched.get(&view.parent()).map_or(center, |&near| map.nearest_copy(center, near));
        if map.view.relief.is_none() {
            position.z = transform.translation.z;
        }
        transform.map_unchanged(|transform| &mut transform.translation).set_if_neq(position);
    }
}

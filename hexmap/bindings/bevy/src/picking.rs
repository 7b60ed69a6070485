//! The cell under a ray, and a backend for Bevy's pointer events.

use bevy_camera::Camera;
use bevy_camera::visibility::{InheritedVisibility, RenderLayers};
use bevy_ecs::prelude::*;
use bevy_math::{DVec3, Ray3d, Vec3};
use bevy_picking::backend::ray::RayMap;
use bevy_picking::backend::{HitData, PointerHits};
use bevy_transform::components::GlobalTransform;
use hexmap::Hex;

use crate::{MapView, Maps, ShownMap};

/// How far a ray is followed, in the view's units. The largest map is 14,000 across in 3D.
const REACH: f64 = 1e6;

/// Where a ray meets a map. Pointer events on a [`MapView`]'s entity carry one.
///
/// ```
/// use bevy::prelude::*;
/// use hexarchy_bevy::MapPick;
///
/// fn clicked(click: On<Pointer<Click>>) {
///     if let Some(pick) = click.hit.extra_as::<MapPick>() {
///         info!("clicked on {}", pick.cell);
///     }
/// }
/// # World::new().add_observer(clicked);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapPick {
    /// The cell.
    pub cell: Hex,
    /// The point, in the world.
    pub point: Vec3,
    /// The way out of the surface there, in the world. It is zero if the ray starts inside a column.
    pub normal: Vec3,
}

impl ShownMap<'_> {
    /// The first cell that a ray in the world meets, such as one from `Camera::viewport_to_world`. `placed` is the view's transform.
    #[doc(alias = "raycast", alias = "pixel_to_hex")]
    #[must_use]
    pub fn pick(&self, placed: &GlobalTransform, ray: Ray3d) -> Option<MapPick> {
        let to_world = placed.affine().as_daffine3();
        let to_view = to_world.inverse();
        let from = to_view.transform_point3(ray.origin.as_dvec3());
        let way = to_view.transform_vector3(ray.direction.as_dvec3()).try_normalize()?;
        let (cell, point, normal) = match &self.view.relief {
            None => {
                let point =
                    from + way * Some(-from.z / way.z).filter(|&distance| distance >= 0.0)?;
                let cell = match self.asset().tiled() {
                    Some(map) => map.pick([point.x, -point.y]),
                    None => self.world_to_hex(point.as_vec3()),
                };
                (cell?, point, DVec3::Z)
            }
            Some(relief) => {
                let (modeler, [from, to]) =
                    (self.modeler(), [from, from + way * REACH].map(Into::into));
                let column = |cell| Some(self.block(cell)?.column);
                let pick = if relief.is_smooth {
                    modeler.pick_terrain(self.region(), from, to, |cell| Some(column(cell)?.top))
                } else {
                    modeler.pick_column(self.region(), from, to, column)
                }?;
                (pick.cell, pick.point.into(), pick.normal.into())
            }
        };
        let normal = (to_view.matrix3.transpose() * normal).normalize_or_zero();
        Some(MapPick {
            cell,
            point: to_world.transform_point3(point).as_vec3(),
            normal: normal.as_vec3(),
        })
    }
}

pub(crate) fn send_hits(
    rays: Res<RayMap>,
    maps: Maps,
    cameras: Query<(&Camera, Option<&RenderLayers>)>,
    views: Query<
        (Entity, &GlobalTransform, &InheritedVisibility, Option<&RenderLayers>),
        With<MapView>,
    >,
    mut hits: MessageWriter<PointerHits>,
) {
    for (id, &ray) in rays.iter() {
        let Ok((camera, seen)) = cameras.get(id.camera) else { continue };
        let shown = views.iter().filter(|(.., visible, layers)| {
            visible.get() && seen.unwrap_or_default().intersects(layers.unwrap_or_default())
        });
        let picks = Vec::from_iter(shown.filter_map(|(view, placed, ..)| {
            let pick = maps.get(view)?.pick(placed, ray)?;
            Some((
                view,
                HitData::new_with_extra(
                    id.camera,
                    pick.point.distance(ray.origin),
                    Some(pick.point),
                    Some(pick.normal),
                    pick,
                ),
            ))
        }));
        if !picks.is_empty() {
            hits.write(PointerHits::new(id.pointer, picks, camera.order as f32));
        }
    }
}

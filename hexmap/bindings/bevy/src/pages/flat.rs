//! Pages in 2D: squares of each layer, where the cameras look.

use std::collections::BTreeMap;

use bevy_asset::{Assets, Handle};
use bevy_camera::visibility::RenderLayers;
use bevy_camera::{Camera, Camera2d, ClearColor, ClearColorConfig, Projection};
use bevy_color::ColorToPacked;
use bevy_ecs::prelude::*;
use bevy_image::Image;
use bevy_math::{Affine3A, IRect, IVec2, Rect, Vec4};
use bevy_mesh::{Mesh, Mesh2d};
use bevy_sprite_render::MeshMaterial2d;
use bevy_time::Time;
use bevy_transform::components::Transform;
use bevy_transform::helper::TransformHelper;
use hexmap::render::Tiling;
use hexmap::tiled::PictureId;
use hexmap::{Aabb, Color, Hex, Point};

use super::backdrop;
use super::material::PageMaterial;
use super::picture::{Detail, Picture};
use super::store::Pages;
use crate::asset::Revision;
use crate::axes::Axes;
use crate::{MapAsset, MapView};

/// A page is at least so many cells wide, and less than twice as many.
const CELLS: f64 = 16.0;
/// How many pages a camera sees to each side of its middle, however far it is zoomed out.
const REACH: i32 = 32;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    layer: usize,
    square: [i32; 2],
}

/// All that backdrops depend on: the map, and the color that the camera clears to.
type Beneath = (Revision, Color);

#[derive(Component, Default)]
pub(super) struct FlatPages {
    pages: Pages<Key, (Tiling, Detail, Option<Beneath>)>,
    materials: BTreeMap<Option<PictureId>, Handle<PageMaterial>>,
    /// They outlast the meshes of a page, which each frame of an animation builds anew.
    backdrops: BTreeMap<Key, Option<Handle<Image>>>,
    beneath: Option<Beneath>,
    /// As they were in the last update: the frames of the animations, and the shift of each layer.
    frames: Vec<u32>,
    shifts: BTreeMap<usize, Point>,
}

/// How a map's plane is parted into pages.
#[derive(Clone, Copy)]
struct Squares {
    /// A power of two, so that pages meet exactly.
    side: f64,
    axes: Axes,
}

impl Squares {
    fn new(tiling: Tiling) -> Self {
        let cell = tiling.cell_bounds(Hex::ZERO).size();
        Self {
            side: (CELLS * cell.x.max(cell.y)).log2().ceil().exp2(),
            axes: Axes::xy(tiling.y_axis()),
        }
    }

    fn square(self, key: Key) -> Aabb {
        let min = Point::from(key.square.map(f64::from)) * self.side;
        Aabb::new(min, min + Point::new(self.side, self.side))
    }

    fn covering(self, seen: Aabb) -> IRect {
        let square = |point: Point| {
            IVec2::from(
                (point / self.side).to_array().map(|part| part.floor().clamp(-1e8, 1e8) as i32),
            )
        };
        IRect::from_corners(square(seen.min), square(seen.max))
            .intersect(IRect::from_center_half_size(square(seen.center()), IVec2::splat(REACH)))
    }

    /// Of one of a page's meshes.
    fn transform(self, key: Key, shift: Point, part: usize, parts: usize) -> Transform {
        let z = key.layer as f32 + 0.5 * part as f32 / parts as f32;
        Transform::from_translation(self.axes.to_view(self.square(key).min + shift).extend(z))
    }

    /// What a camera sees of the map. `to_view` takes the camera's space to the view's.
    fn seen(self, Rect { min, max }: Rect, to_view: Affine3A) -> Aabb {
        let [a, b, c, d] = [min, max, min.with_x(max.x), max.with_x(min.x)].map(|corner| {
            self.axes.to_map(to_view.transform_point3(corner.extend(0.0)).truncate())
        });
        Aabb::from_corners(a, b).union(Aabb::from_corners(c, d))
    }
}

pub(super) fn update(
    mut commands: Commands,
    mut views: Query<(Entity, Option<Ref<MapView>>, Option<&RenderLayers>, &mut FlatPages)>,
    cameras: Query<(Entity, &Camera, &Projection, Option<&RenderLayers>), With<Camera2d>>,
    transforms: TransformHelper,
    time: Res<Time>,
    maps: Res<Assets<MapAsset>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut all_materials: ResMut<Assets<PageMaterial>>,
    mut images: ResMut<Assets<Image>>,
    clear_color: Option<Res<ClearColor>>,
) {
    for (entity, view, layers, mut own) in &mut views {
        let FlatPages { pages, materials, backdrops, beneath, frames, shifts } = &mut *own;
        let shown = view.filter(|view| view.relief.is_none()).and_then(|view| {
            let map = maps.get(view.handle())?;
            Some((
                Picture::of(map, view.layer, time.elapsed())?,
                map,
                view,
                transforms.compute_global_transform(entity).ok()?,
            ))
        });
        let Some((picture, map, view, placed)) = shown else {
            pages.retain(&mut commands, |_| false);
            backdrops.clear();
            continue;
        };
        let material = |texture: Option<PictureId>| PageMaterial {
            picture: texture.and_then(|id| map.image(id)).cloned(),
            backdrop: None,
            to_backdrop: Vec4::ZERO,
        };
        let is_new = pages.follow(&mut commands, map.revision, layers) | view.is_changed();
        for (&texture, handle) in
            materials.iter().filter(|(texture, _)| is_new && texture.is_some())
        {
            _ = all_materials.insert(handle, material(texture));
        }

        let squares = Squares::new(picture.tiling());
        let mut seen =
            Vec::from_iter(cameras.iter().filter_map(|(eye, camera, projection, seen_layers)| {
                let Projection::Orthographic(projection) = projection else { return None };
                let to_view = placed.affine().inverse()
                    * transforms.compute_global_transform(eye).ok()?.affine();
                let sees = camera.is_active
                    && seen_layers.unwrap_or_default().intersects(layers.unwrap_or_default());
                (sees && to_view.is_finite())
                    .then(|| (camera, squares.seen(projection.area, to_view)))
            }));
        seen.sort_by_key(|(camera, _)| camera.order);
        let clear = match seen.first().map(|(camera, _)| camera.clear_color) {
            Some(ClearColorConfig::Custom(color)) => color,
            _ => clear_color.as_deref().cloned().unwrap_or_default().0,
        };
        let [red, green, blue, _] = clear.to_srgba().to_u8_array();
        let now = (map.revision, Color::rgba(red, green, blue, u8::MAX));
        let is_redrawn = beneath.replace(now) != Some(now) && !std::mem::take(backdrops).is_empty();
        let old_shifts = std::mem::replace(
            shifts,
            picture
                .layers(seen.first().map_or(Point::ZERO, |(_, first)| first.center()))
                .into_iter()
                .collect(),
        );
        let near = |shift: Point| {
            seen.iter().map(move |(_, seen)| squares.covering(seen.translated(-shift)))
        };
        // The margin keeps a camera that moves to and fro from building the same page again and again.
        let is_kept = |key: Key| {
            shifts.get(&key.layer).is_some_and(|&shift| {
                near(shift).any(|near| near.inflate(1).contains(key.square.into()))
            })
        };
        pages.retain(&mut commands, is_kept);
        backdrops.retain(|&key, _| is_kept(key));

        let wanted = shifts.iter().flat_map(|(&layer, &shift)| {
            near(shift).flat_map(move |IRect { min, max }| {
                (min.x..=max.x)
                    .flat_map(move |x| (min.y..=max.y).map(move |y| Key { layer, square: [x, y] }))
            })
        });
        let stale = (std::mem::replace(frames, picture.frames()) != *frames) | is_new | is_redrawn;
        let content = |key: Key| {
            let detail = picture.detail(key.layer, squares.square(key));
            let beneath = picture.veiled(&detail).map(|_| now);
            (picture.tiling(), detail, beneath)
        };
        pages.update(&mut commands, entity, wanted, stale, content, |key, (_, detail, beneath)| {
            let backdrop = beneath.and_then(|_| picture.veiled(detail)).and_then(|tiled| {
                let draw = || {
                    Some(images.add(backdrop::draw(tiled, key.layer, squares.square(key), now.1)?))
                };
                backdrops.entry(key).or_insert_with(draw).clone()
            });
            let mut parts = picture.meshes(squares.square(key), detail);
            parts.retain(|(_, texture)| texture.is_none_or(|id| map.image(id).is_some()));
            let count = parts.len();
            Vec::from_iter(parts.into_iter().enumerate().map(|(part, (mesh, texture))| {
                let material = if backdrop.is_some() {
                    let to_backdrop = Vec4::new(1.0, -1.0, 0.0, 0.0) / squares.side as f32;
                    all_materials.add(PageMaterial {
                        backdrop: backdrop.clone(),
                        to_backdrop,
                        ..material(texture)
                    })
                } else {
                    materials
                        .entry(texture)
                        .or_insert_with(|| all_materials.add(material(texture)))
                        .clone()
                };
                (
                    Mesh2d(meshes.add(mesh)),
                    MeshMaterial2d(material),
                    squares.transform(key, shifts[&key.layer], part, count),
                )
            }))
        });
        for (key, parts) in
            pages.parts().filter(|(key, _)| old_shifts.get(&key.layer) != shifts.get(&key.layer))
        {
            for (part, &entity) in parts.iter().enumerate() {
                commands.entity(entity).try_insert(squares.transform(
                    key,
                    shifts[&key.layer],
                    part,
                    parts.len(),
                ));
            }
        }
    }
}

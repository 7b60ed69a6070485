//! Pages in 3D: the blocks of 64 × 64 cells.

use bevy_asset::{AssetId, Assets, Handle, RenderAssetUsages};
use bevy_camera::visibility::RenderLayers;
use bevy_camera::{Camera, Camera3d};
use bevy_color::ColorToComponents;
use bevy_ecs::prelude::*;
use bevy_math::{DVec3, Vec3};
use bevy_mesh::{Indices, Mesh, Mesh3d, PrimitiveTopology};
use bevy_pbr::{MeshMaterial3d, StandardMaterial};
use bevy_transform::components::Transform;
use bevy_transform::helper::TransformHelper;
use hexmap::grid::Bounds;
use hexmap::model::{Model, Modeler};
use hexmap::paged::PageId;
use hexmap::{Hex, HexMap, Region, Wrap};

use super::store::Pages;
use crate::axes::looked_at;
use crate::{Block, MapAsset, MapView, ShownMap};

#[derive(Component, Default)]
pub(super) struct BlockPages(Pages<PageId, Content>);

#[derive(PartialEq)]
struct Content {
    /// With the ring of cells around the page, which hide its sides.
    blocks: HexMap<Option<Block>>,
    modeler: Modeler,
    is_smooth: bool,
    material: AssetId<StandardMaterial>,
}

pub(super) fn update(
    mut commands: Commands,
    mut views: Query<(Entity, Option<Ref<MapView>>, Option<&RenderLayers>, &mut BlockPages)>,
    cameras: Query<(Entity, &Camera), With<Camera3d>>,
    transforms: TransformHelper,
    maps: Res<Assets<MapAsset>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    mut matte: Local<Option<Handle<StandardMaterial>>>,
) {
    for (entity, view, layers, mut pages) in &mut views {
        let pages = &mut pages.0;
        let Some((view, relief)) =
            view.as_ref().and_then(|view| Some((view, view.relief.as_ref()?)))
        else {
            pages.retain(&mut commands, |_| false);
            continue;
        };
        let is_new = maps.get(view.handle()).is_some_and(|map| {
            pages.follow(&mut commands, map.revision, layers) | view.is_changed()
        });
        let (Some(map), Ok(placed)) =
            (ShownMap::new(view, &maps), transforms.compute_global_transform(entity))
        else {
            if is_new {
                bevy_log::error!(
                    "{entity} shows nothing in 3D: its map is a square zone, or has no layer {}",
                    view.layer
                );
            }
            pages.retain(&mut commands, |_| false);
            continue;
        };

        let eyes = cameras
            .iter()
            .filter(|(_, camera)| camera.is_active)
            .filter_map(|(eye, _)| transforms.compute_global_transform(eye).ok());
        let watched = Vec::from_iter(
            eyes.flat_map(|eye| {
                let eye = placed.affine().inverse() * eye.affine();
                [Vec3::from(eye.translation), looked_at(eye)]
                    .map(|point| map.modeler().world_to_hex(point.as_dvec3().into()))
            })
            .flatten(),
        );
        let near =
            |reach: u32| watched.iter().map(move |&cell| shown_around(map.region(), cell, reach));
        // The margin keeps a camera that moves to and fro from building the same page again and again.
        let kept = near(relief.reach.saturating_add(PageId::SIDE / 2));
        pages.retain(&mut commands, |page| {
            kept.clone().any(|cells| !cells.intersection(page.bounds()).is_empty())
        });

        let new_matte = || {
            materials.add(StandardMaterial {
                perceptual_roughness: 1.0,
                reflectance: 0.1,
                ..Default::default()
            })
        };
        let material =
            relief.material.as_ref().unwrap_or_else(|| matte.get_or_insert_with(new_matte));
        let content = |page: PageId| Content {
            blocks: blocks_of(&map, page),
            modeler: map.modeler(),
            is_smooth: relief.is_smooth,
            material: material.id(),
        };
        let wanted =
            near(relief.reach).filter(|cells| !cells.is_empty()).flat_map(PageId::covering);
        pages.update(&mut commands, entity, wanted, is_new, content, |page, content| {
            let at = Transform::from_translation(
                DVec3::from(content.modeler.hex_to_world(page.origin(), 0.0)).as_vec3(),
            );
            Vec::from_iter(
                mesh_of(page, content)
                    .map(|mesh| (Mesh3d(meshes.add(mesh)), MeshMaterial3d(material.clone()), at)),
            )
        });
    }
}

/// The cells of a map within reach of one. Its copies have no end, so they reach twice its size, or 256 cells if that is more.
fn shown_around(region: Region, cell: Hex, reach: u32) -> Bounds {
    let (own, wraps) = (region.bounds(), region.wrapping() != Wrap::None);
    let most = if wraps { (2 * own.width().max(own.height())).max(256) } else { u32::MAX };
    let near = Bounds::around(cell, reach.min(most));
    region.unrolled_over(near).map_or(Bounds::EMPTY, |cells| near.intersection(cells.bounds()))
}

fn blocks_of(map: &ShownMap<'_>, page: PageId) -> HexMap<Option<Block>> {
    let around =
        Region::parallelogram(page.origin() - Hex::new(1, 1), PageId::SIDE + 2, PageId::SIDE + 2);
    let block = |cell| {
        let block = map.block(cell).filter(|block| block.column.top.is_finite())?;
        if PageId::of(cell) == page {
            return Some(block);
        }
        // Of a neighbor, only the heights matter.
        let touches = cell.neighbors().into_iter().any(|next| PageId::of(next) == page);
        touches.then(|| Block { column: block.column, ..Block::new(0.0, Default::default()) })
    };
    HexMap::from_fn(around, block).expect("a page is small")
}

fn mesh_of(page: PageId, Content { blocks, modeler, is_smooth, .. }: &Content) -> Option<Mesh> {
    let (modeler, mut model, mut colors) =
        (modeler.around(page.origin()), Model::new(), Vec::new());
    let column = |cell| Some(blocks.get(cell)?.as_ref()?.column);
    for (cell, block) in page.region().iter().filter_map(|cell| Some((cell, blocks[cell]?))) {
        let built = if *is_smooth {
            modeler.terrain(&mut model, cell, |cell| Some(column(cell)?.top), &block.skin)
        } else {
            modeler.column(&mut model, cell, column, &block.skin)
        };
        built.expect("a page is small");
        colors.resize(model.positions.len(), block.color.to_linear().to_f32_array());
    }
    (!model.indices.is_empty()).then(|| {
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, model.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, model.normals)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, model.uvs)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
            .with_inserted_indices(Indices::U32(model.indices))
    })
}

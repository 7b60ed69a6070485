//! What a square of a map looks like in 2D.

use std::time::Duration;

use bevy_mesh::Mesh;
use hexmap::area::AreaLayer;
use hexmap::ground::Hexagram;
use hexmap::render::{Quad, Tiling};
use hexmap::tiled::{PictureId, SpriteOptions};
use hexmap::{Aabb, AreaCell, GridMap, Hex, MapCell, Pass, Point, Scene, TiledMap};

use super::backdrop::is_veil;
use super::clip::ClippedMesh;
use super::drawing::mesh_2d;
use crate::asset::{Content, MapAsset, Tiled};
use crate::axes::Axes;

/// The ways to draw a map.
#[derive(Clone, Copy)]
pub(super) enum Picture<'a> {
    Zone(&'a GridMap),
    Ground(AreaLayer<'a>),
    Art(&'a Tiled, Duration),
    /// A Tiled map without art.
    Colors(&'a TiledMap),
}

/// All that the picture of a square depends on.
#[derive(PartialEq)]
pub(super) enum Detail {
    /// The look of the outside, and of each cell that is on the map.
    Looks(Option<MapCell>, Vec<Option<Option<MapCell>>>, Vec<Option<MapCell>>),
    Ground(Vec<Option<(Hexagram, AreaCell)>>),
    /// Each with the size of its picture.
    Sprites(Vec<(PictureId, [u32; 2], Quad)>),
}

impl<'a> Picture<'a> {
    pub(super) fn of(map: &'a MapAsset, layer: u32, time: Duration) -> Option<Self> {
        Some(match &map.content {
            Content::Zone(zone) => Self::Zone(zone.map()),
            Content::Area(area) => Self::Ground(area.layer(layer)?),
            Content::Tiled(tiled) if tiled.map.pictures().is_empty() => Self::Colors(&tiled.map),
            Content::Tiled(tiled) => Self::Art(tiled, time),
        })
    }

    fn scene(&self) -> &dyn Scene {
        match self {
            Self::Zone(map) => *map,
            Self::Ground(layer) => layer,
            Self::Art(tiled, _) => &tiled.map,
            Self::Colors(map) => *map,
        }
    }

    pub(super) fn tiling(&self) -> Tiling {
        self.scene().tiling()
    }

    /// Each layer that is drawn, and how far parallax moves it for a camera.
    pub(super) fn layers(&self, camera: Point) -> Vec<(usize, Point)> {
        let Self::Art(Tiled { map, .. }, _) = self else { return vec![(0, Point::ZERO)] };
        let visible = map.layer_tree().iter().enumerate().filter(|(_, layer)| layer.total.visible);
        visible.map(|(index, layer)| (index, map.parallax_shift(layer, camera))).collect()
    }

    /// The frame that each animated tile shows.
    pub(super) fn frames(&self) -> Vec<u32> {
        let &Self::Art(Tiled { map, .. }, time) = self else { return Vec::new() };
        let tiles = map
            .tilesets()
            .iter()
            .flat_map(|tileset| tileset.tiles().iter().map(move |tile| (tileset, tile)));
        tiles
            .filter(|(_, tile)| !tile.animation.is_empty())
            .map(|(tileset, tile)| tileset.frame_at(tile.id, time))
            .collect()
    }

    pub(super) fn detail(&self, layer: usize, square: Aabb) -> Detail {
        let (scene, cells) = (self.scene(), || cells_near(self.tiling(), square));
        match *self {
            Self::Ground(ground) => Detail::Ground(
                cells().map(|cell| ground.ground_at(cell).zip(ground.cell(cell))).collect(),
            ),
            Self::Art(Tiled { map, .. }, time) => {
                let mut sprites = Vec::new();
                map.for_each_sprite_of(
                    &map.layer_tree()[layer],
                    square,
                    SpriteOptions::new().with_time(time),
                    |sprite| {
                        sprites.push((
                            sprite.picture,
                            map.pictures()[sprite.picture.0].size,
                            sprite.quad,
                        ));
                    },
                );
                Detail::Sprites(sprites)
            }
            _ => Detail::Looks(
                scene.outside_look(),
                cells()
                    .map(|cell| scene.extent().wrap(cell).map(|cell| scene.look(cell)))
                    .collect(),
                cells()
                    .filter(|_| scene.has_edge_walls())
                    .flat_map(Hex::edges)
                    .map(|edge| scene.edge_look(scene.extent().wrap_edge(edge)?))
                    .collect(),
            ),
        }
    }

    /// The Tiled map, if this much of it needs a backdrop.
    pub(super) fn veiled(&self, detail: &Detail) -> Option<&'a Tiled> {
        let (&Self::Art(tiled, _), Detail::Sprites(sprites)) = (self, detail) else { return None };
        sprites.iter().any(|(picture, _, quad)| is_veil(tiled, *picture, quad)).then_some(tiled)
    }

    /// From back to front, with their textures.
    pub(super) fn meshes(&self, square: Aabb, detail: &Detail) -> Vec<(Mesh, Option<PictureId>)> {
        let axes = Axes::xy(self.tiling().y_axis());
        if let Detail::Sprites(sprites) = detail {
            let runs = sprites.chunk_by(|a, b| a.0 == b.0).filter_map(|run| {
                let mut mesh = ClippedMesh::new(square);
                run.iter().for_each(|(_, size, quad)| mesh.add_quad(quad, *size));
                Some((mesh.finish(axes)?, Some(run[0].0)))
            });
            return runs.collect();
        }
        let mesh = mesh_2d(square, self.tiling().y_axis(), |frame| match self {
            Self::Zone(map) => frame.draw_all(map, Pass::PICTURE),
            Self::Ground(layer) => layer.draw(frame),
            _ => frame.draw_all(self.scene(), &[Pass::Fill, Pass::Outline]),
        });
        Vec::from_iter(mesh.map(|mesh| (mesh, None)))
    }
}

/// The cells that reach into a square or glow into it, and their neighbors.
fn cells_near(tiling: Tiling, square: Aabb) -> impl Iterator<Item = Hex> {
    let Aabb { min, max } = square.inflated(2.0 * tiling.cell_bounds(Hex::ZERO).size().length());
    let corners = [min, max, Point::new(min.x, max.y), Point::new(max.x, min.y)]
        .map(|corner| tiling.world_to_hex(corner));
    let span = |part: fn(Hex) -> i32| {
        let each = corners.into_iter().flatten().map(part);
        each.clone().min().unwrap_or(0)..=each.max().unwrap_or(0)
    };
    let (columns, rows) = (span(|cell| cell.q), span(|cell| cell.r));
    columns.flat_map(move |q| rows.clone().map(move |r| Hex::new(q, r))).filter(move |&cell| {
        let center = tiling.cell_bounds(cell).center();
        (min.x..=max.x).contains(&center.x) && (min.y..=max.y).contains(&center.y)
    })
}

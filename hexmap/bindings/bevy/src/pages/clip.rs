//! A mesh that ends at the sides of its page.
//!
//! Tiles and glows overlap their neighbors, in an order that runs across pages. Cut off at the sides, no two pages overlap, and
//! so each can be drawn alone.

use std::convert::Infallible;

use bevy_asset::RenderAssetUsages;
use bevy_color::{Color, ColorToComponents};
use bevy_math::{DVec2, UVec2, Vec2, Vec4};
use bevy_mesh::{Indices, Mesh, PrimitiveTopology};
use hexmap::render::Quad;
use hexmap::{Aabb, Point, RenderTarget, Vertex};

use super::material::FRAME;
use crate::axes::Axes;

const UNFRAMED: Vec4 = Vec4::new(-1e9, -1e9, 1e9, 1e9);

#[derive(Clone, Copy)]
struct Corner {
    /// From the page's least corner, in the map's own axes.
    at: DVec2,
    uv: Vec2,
    color: Vec4,
    frame: Vec4,
}

pub(super) struct ClippedMesh {
    page: Aabb,
    corners: Vec<Corner>,
    indices: Vec<u32>,
}

impl ClippedMesh {
    pub(super) const fn new(page: Aabb) -> Self {
        Self { page, corners: Vec::new(), indices: Vec::new() }
    }

    pub(super) fn add_quad(&mut self, quad: &Quad, picture_size: [u32; 2]) {
        let (uvs, tint) = (quad.uvs(picture_size), quad.tint);
        // From the middle of its first pixel to that of its last.
        let half = 0.5 / UVec2::from(picture_size).as_vec2();
        let [min, max] = [Vec2::from(uvs[0]) + half, Vec2::from(uvs[2]) - half];
        let frame = if quad.repeats { UNFRAMED } else { Vec4::from((min.min(max), max)) };
        let corners: [Corner; 4] = std::array::from_fn(|at| Corner {
            at: (quad.corners[at] - self.page.min).to_array().into(),
            uv: uvs[at].into(),
            color: linear([tint.r, tint.g, tint.b, tint.a]),
            frame,
        });
        self.add(corners, &[0, 1, 2, 0, 2, 3]);
    }

    fn add(&mut self, corners: impl IntoIterator<Item = Corner>, indices: &[u16]) {
        let (first, size) = (self.corners.len(), DVec2::from(self.page.size().to_array()));
        self.corners.extend(corners);
        for triangle in indices.as_chunks::<3>().0 {
            let triangle = triangle.map(|index| first + usize::from(index));
            let corners = triangle.map(|index| self.corners[index]);
            if corners.iter().all(|corner| corner.at.clamp(DVec2::ZERO, size) == corner.at) {
                self.indices.extend(triangle.map(|index| index as u32));
                continue;
            }
            let mut polygon = corners.to_vec();
            for axis in 0..2 {
                polygon = cut(&cut(&polygon, |at| at[axis]), |at| size[axis] - at[axis]);
            }
            let hub = self.corners.len() as u32;
            self.indices.extend(
                (2..polygon.len() as u32).flat_map(|next| [hub, hub + next - 1, hub + next]),
            );
            self.corners.extend(polygon);
        }
    }

    /// The mesh, with y up and positions from the page's least corner. `None` if it is empty.
    pub(super) fn finish(self, axes: Axes) -> Option<Mesh> {
        let each = || self.corners.iter();
        let position =
            |corner: &Corner| axes.to_view(Point::from(corner.at.to_array())).extend(0.0);
        (!self.indices.is_empty()).then(|| {
            Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
                .with_inserted_attribute(
                    Mesh::ATTRIBUTE_POSITION,
                    Vec::from_iter(each().map(position)),
                )
                .with_inserted_attribute(
                    Mesh::ATTRIBUTE_UV_0,
                    Vec::from_iter(each().map(|corner| corner.uv)),
                )
                .with_inserted_attribute(
                    Mesh::ATTRIBUTE_COLOR,
                    Vec::from_iter(each().map(|corner| corner.color)),
                )
                .with_inserted_attribute(FRAME, Vec::from_iter(each().map(|corner| corner.frame)))
                .with_inserted_indices(Indices::U32(self.indices))
        })
    }
}

/// The part of a convex polygon where `depth` is not negative.
fn cut(polygon: &[Corner], depth: impl Fn(DVec2) -> f64) -> Vec<Corner> {
    let mut kept = Vec::new();
    for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        // From the inner end, so that the triangles on both sides of an edge cut it at the same point.
        let (inner, outer) = if depth(from.at) >= 0.0 { (from, to) } else { (to, from) };
        kept.extend((depth(from.at) >= 0.0).then_some(from));
        if depth(inner.at) > 0.0 && depth(outer.at) < 0.0 {
            let t = depth(inner.at) / (depth(inner.at) - depth(outer.at));
            kept.push(Corner {
                at: inner.at.lerp(outer.at, t),
                uv: inner.uv.lerp(outer.uv, t as f32),
                color: inner.color.lerp(outer.color, t as f32),
                ..inner
            });
        }
    }
    kept
}

fn linear([r, g, b, a]: [u8; 4]) -> Vec4 {
    Color::srgba_u8(r, g, b, a).to_linear().to_vec4()
}

/// For a frame whose view is the page.
impl RenderTarget for ClippedMesh {
    type Error = Infallible;

    fn draw_triangles(&mut self, vertices: &[Vertex], indices: &[u16]) -> Result<(), Infallible> {
        let corner = |vertex: &Vertex| Corner {
            at: Vec2::from(vertex.position).as_dvec2(),
            uv: Vec2::ZERO,
            color: linear(vertex.color),
            frame: UNFRAMED,
        };
        self.add(vertices.iter().map(corner), indices);
        Ok(())
    }

    fn draw_stencil(&mut self, _: &[Vertex], _: &[u16], _: u8) -> Result<(), Infallible> {
        Ok(())
    }
}

//! Anything that a frame draws, as a mesh.

use std::convert::Infallible;

use bevy_mesh::Mesh;
use hexmap::render::Frame;
use hexmap::{Aabb, Batcher, RenderTarget, Vertex, YAxis};

use super::clip::ClippedMesh;
use crate::axes::Axes;

/// A 2D mesh of what `draw` draws within `view`: a piece of an endless map, a light, or an overlay. `None` if that is nothing.
///
/// Show it with a plain `ColorMaterial`. Its positions start at `view.min` and have y up, so they are precise however far away
/// that is. It is cut off at the view's sides, so the meshes of neighboring views fit together.
///
/// ```
/// use hexarchy_bevy::mesh_2d;
/// use hexmap::prelude::*;
///
/// let (cave, view) = (WallMap::new(16)?, Aabb::from_center([0.0, 0.0], [600.0, 600.0]));
/// let torch = mesh_2d(view, YAxis::Up, |frame| frame.light(&cave, [0.0, 0.0], 300.0, Color::WHITE));
/// assert!(torch.is_some());
/// assert!(mesh_2d(view, YAxis::Up, |frame| frame.draw(&cave, Pass::Fill)).is_none());
/// # Ok::<(), hexmap::SizeError>(())
/// ```
pub fn mesh_2d(
    view: Aabb,
    y_axis: YAxis,
    draw: impl FnOnce(&mut Frame<'_, dyn RenderTarget<Error = Infallible>>) -> Result<(), Infallible>,
) -> Option<Mesh> {
    let mut mesh = ClippedMesh::new(view);
    let mut batcher =
        Batcher::new([Vertex::ZERO; 256], [0; 512]).expect("the buffers are large enough");
    let Ok(()) = draw(&mut batcher.frame(&mut mesh, view));
    mesh.finish(Axes::xy(y_axis))
}

//! The names that the first release had at the root. Later items stand only in their modules.

#[cfg(feature = "embedded-graphics-08")]
pub use crate::backend::DisplayTarget;
pub use crate::backend::{RenderTarget, STENCIL_CIRCUIT, STENCIL_WALL, Vertex, Viewport};
pub use crate::batch::{Batcher, BufferError, MAX_BATCH, MIN_INDICES, MIN_VERTICES};
pub use crate::frame::{CircuitMask, Frame, Pass};
pub use crate::overview::{BakeError, Minimap, bake_world_map, world_map_view};
pub use crate::scene::{Color, Fogged, MapCell, Scene, SceneFn, Style, Tiling};
pub use crate::sprites::{VisibleCells, corner_uvs, visible_cells};

//! The names that the first release had at the root. Later items stand only in their modules.

pub use crate::batch::{Batcher, BufferError, MAX_BATCH, MIN_INDICES, MIN_VERTICES};
pub use crate::frame::{CircuitMask, Frame, Pass};
pub use crate::overview::{BakeError, Minimap, bake_world_map, world_map_view};
pub use crate::scene::{Color, Fogged, MapCell, Scene, SceneFn, Style, Tiling};
pub use crate::sprites::{VisibleCells, corner_uvs, visible_cells};
#[cfg(feature = "embedded-graphics-08")]
pub use crate::target::DisplayTarget;
pub use crate::target::{RenderTarget, STENCIL_CIRCUIT, STENCIL_WALL, Vertex, Viewport};

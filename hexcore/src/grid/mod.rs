//! The grid in integers: cells, their parts, and the ways to name them.

mod bounds;
mod corner;
mod cube;
mod diagonal;
mod direction;
mod doubled;
mod edge;
mod grid_cell;
mod hex;
mod offset;
mod region;
mod transform;
mod wrap;

pub use bounds::Bounds;
pub use corner::Corner;
pub use cube::{Cube, CubeError};
pub use diagonal::Diagonal;
pub use direction::Direction;
pub use doubled::{Doubled, DoubledKind};
pub use edge::Edge;
pub use grid_cell::GridCell;
pub use hex::Hex;
pub use offset::{Offset, OffsetKind};
pub use region::{Region, RegionCells, RegionError};
pub use transform::Transform;
pub use wrap::Wrap;

//! The grid in whole numbers: cells, their edges and corners, and sets of cells.
//!
//! A cell is a [`Hex`], in axial coordinates `(q, r)`. [`Cube`], [`Offset`] and [`Doubled`] are other names for the
//! same cells. Nothing here has a size or a place; [`space`](super::space) gives them one.
//!
//! ```text
//!              ( 0, 1)                A cell's neighbors, flat-top with y up. Each lies in a
//!     (-1, 1)     RS     (1, 0)       `Direction`, named for the cube coordinate that grows
//!           RQ         QS             and the one that shrinks.
//!              ( 0, 0)
//!           SQ         QR             The corner between two directions is a `Diagonal`.
//!     (-1, 0)     SR     (1,-1)
//!              ( 0,-1)
//! ```
//!
//! - An [`Edge`] or a [`Corner`] is the same value from each of its cells, so it works as a key. A [`Side`] is an
//!   edge as one of its cells sees it.
//! - [`Line`], [`Legs`], [`Ring`], [`Range`], [`Disk`], [`Spiral`] and [`TouchedCells`] are lazy iterators, made by methods of [`Hex`].
//! - A [`Region`] is the shape of a map. It numbers its cells, for storage in an array, and may [`Wrap`].
//! - [`outlines`] are the loops of edges around a set of cells.
//! - A [`Nesting`] groups cells into hexagons, which are the cells of a coarser grid.
//! - A [`Transform`] is one of the hexagon's 12 turns and mirrorings.
//! - A [`Pattern`] is some of a cell's sides. Its class says which picture of a road or a coast shows it, and how turned.

mod bounds;
mod corner;
mod cube;
mod diagonal;
mod direction;
mod doubled;
mod edge;
mod grid_cell;
mod heading;
mod hex;
#[cfg(feature = "serde")]
mod keys;
mod nesting;
mod offset;
mod outline;
mod parse;
mod pattern;
mod region;
mod shapes;
mod side;
mod transform;

pub use bounds::Bounds;
pub use corner::Corner;
pub use cube::{Cube, CubeError};
pub use diagonal::Diagonal;
pub use direction::Direction;
pub use doubled::{Doubled, DoubledKind};
pub use edge::Edge;
pub use grid_cell::GridCell;
pub use hex::Hex;
pub use nesting::Nesting;
pub use offset::{Offset, OffsetKind};
pub use outline::{Outline, OutlineKind, OutlineSides, Outlines, outlines};
pub use parse::ParseHexError;
pub use pattern::{Pattern, PatternClass, Symmetry};
#[cfg(feature = "proptest")]
pub(crate) use region::Form;
pub(crate) use region::{Anchor, Inner, Kind, Lines};
pub use region::{Copies, Region, RegionCells, RegionError, Wrap};
pub use shapes::{Disk, Legs, Line, Range, Ring, Spin, Spiral, TouchedCells};
pub(crate) use shapes::{Sextant, Touch};
pub use side::Side;
pub use transform::Transform;

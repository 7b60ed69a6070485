//! Hexagonal grids without `std` or an allocator: coordinates, exact collision, paths and sight.
//!
//! This is the core of Hexarchy. Firmware depends on it alone; a desktop program gets it, with map
//! storage and files, through `hexmap`. Results have the same bits on every platform.
//!
//! | To | Start at |
//! |---|---|
//! | Name cells, edges and corners | [`Hex`], [`Edge`], [`Corner`], [`Offset`], [`Transform`] |
//! | Store a map in an array | [`Region`], [`BitPlane`] |
//! | Place cells in the world | [`Layout`] |
//! | Collide, cast rays, slide | [`Walls`], [`Collide`] |
//! | Find paths, regions and sight | [`Search`], [`Flood`], [`Sight`] |
//! | Find super hexagons | [`find_super_hexagon_formations`] |
//!
//! ```
//! use hexcore::{BitPlane, Bounds, Collide, Collider, Hex, Layout};
//!
//! // Four columns of four cells, with a wall at (2, 1).
//! static WALLS: BitPlane<&[u64]> =
//!     BitPlane::from_words(Bounds::new(Hex::ZERO, Hex::new(3, 3)), &[0, 0, 0b10, 0]);
//!
//! let layout = Layout::flat(8.0_f32)?;
//! let map = Collider::new(layout, &WALLS);
//! let shot = map.line_test_hit([0.0, 14.0], layout.hex_to_world(Hex::new(3, 1)));
//! assert_eq!(shot.map(|hit| hit.cell), Some(Hex::new(2, 1)));
//! # Ok::<(), hexcore::LayoutError>(())
//! ```
//!
//! # Features
//!
//! None is on by default.
//!
//! - `serde`: `Serialize` and `Deserialize` for coordinates, regions and layouts.
//! - `mint`: conversions between [`Point`] and the points and vectors of `mint`.
//! - `proptest`: the `strategy` module, for property-testing your own geometry. It needs `std`.

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod collision;
mod grid;
mod navigation;
mod shapes;
mod space;
#[cfg(feature = "proptest")]
pub mod strategy;
mod super_hexagon;
mod walls;

pub use collision::{
    CellsInBox, Collide, Collider, CollidingCells, CrossedCells, Hit, Shape, Slide, SlideOptions,
    SquareCollider,
};
pub use grid::{
    Bounds, Corner, Cube, CubeError, Diagonal, Direction, Doubled, DoubledKind, Edge, GridCell,
    Hex, Offset, OffsetKind, Region, RegionCells, RegionError, Transform, Wrap,
};
pub use navigation::{
    Beam, Field, FieldCells, Flood, MemoryError, Path, PathCells, PathEnd, PathOptions, Search,
    SearchNode, Sight, StepCost, Waypoints, line_of_sight, smooth_path,
};
pub use shapes::{Line, Range, Ring, Spiral, TouchedCells};
pub use space::{
    Aabb, Circle, FractionalHex, IntoPoint, Layout, LayoutError, Orientation, Point, Scalar,
    SquareLayout, Vector, WorldToHexError, YAxis,
};
pub use super_hexagon::{
    SuperHexagons, find_super_hexagon_formations, is_super_hexagon_center, super_hexagons_near,
};
pub use walls::{BitPlane, BitPlaneCells, BitPlaneError, WallFn, Walls};

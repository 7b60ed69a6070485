//! Hexagonal grids without `std` or an allocator: coordinates, exact collision, paths and sight.
//!
//! This is the core of Hexarchy. Firmware depends on it alone; a desktop program gets it, with map
//! storage and files, through `hexmap`. Results have the same bits on every platform.
//!
//! | To | Start at |
//! |---|---|
//! | Name cells, edges, corners and sets of cells | [`grid`] |
//! | Place cells in the world | [`space`] |
//! | Say what a map is: its seams, solid cells and edge walls | [`walls`] |
//! | Collide, cast rays, slide | [`collision`] |
//! | Do the same without floats | [`integer`] |
//! | Find paths, ways for wide movers, regions, sight and light | [`navigation`] |
//! | Find super hexagons | [`super_hexagon`] |
//! | Write a crate that owns the memory of searches, as `hexmap` does | [`raw`] |
//!
//! Each item lives in the module of its topic. Those that most programs name are at the root too.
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

#[cfg(feature = "proptest")]
extern crate alloc;

pub mod collision;
pub mod grid;
pub mod integer;
pub mod navigation;
mod plumbing;
pub mod raw;
pub mod space;
#[cfg(feature = "proptest")]
pub mod strategy;
pub mod super_hexagon;
pub mod walls;

#[doc(no_inline)]
pub use crate::{
    collision::{Collide, Collider, Shape, SlideOptions, SquareCollider},
    grid::{
        Bounds, Corner, Cube, Diagonal, Direction, Doubled, DoubledKind, Edge, GridCell, Hex,
        Offset, OffsetKind, Region, RegionError, Transform, Wrap,
    },
    navigation::{
        Beam, Flood, MemoryError, PathEnd, PathOptions, Search, SearchNode, Sight, light,
        line_of_sight, smooth_path,
    },
    space::{
        Aabb, Circle, FractionalHex, Layout, LayoutError, Orientation, Point, SquareLayout, YAxis,
    },
    super_hexagon::{find_super_hexagon_formations, is_super_hexagon_center},
    walls::{
        BitPlane, BitPlaneError, Navigable, WallFn, Walls, WithCosts, WithEdgeWalls, WithLinks,
    },
};

/// Runs the code in the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}

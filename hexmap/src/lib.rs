//! Hexagonal worlds from one dependency: maps and their files, exact collision, paths and sight, world
//! generation, board rules, ground types, and batches for any renderer.
//!
//! This is Hexarchy's desktop crate. It owns the memory and the files, and re-exports the `no_std` crates that
//! hold the algorithms: [`hexcore`], [`hexrender_trait`] and [`ground`].
//!
#![cfg_attr(
    feature = "manual",
    doc = "**New here?** The [`manual`] starts with [a first game](manual::tutorial)."
)]
#![cfg_attr(
    not(feature = "manual"),
    doc = "**New here?** Turn on the feature `manual`, and these docs have two tutorials and the manual."
)]
//!
//! | To | Start at |
//! |---|---|
//! | Name cells, and place them in the world | [`grid`], [`space`] |
//! | Store cells, and say which are walls | [`maps`], [`walls`]; for a world without edges, [`paged`] |
//! | Load and save | [`files`], then [`zone`], [`chunk`], [`area`] or `tiled` |
//! | Collide, cast rays, slide | [`collision`] |
//! | Do the same in whole numbers, and put a map in a chip's flash | [`integer`], [`flash`] |
//! | Find paths, ways for wide movers, sight and light | [`navigation`] |
//! | Generate caves or continents, and edit | [`generator`], [`overworld`], [`editor`] |
//! | Draw | [`render`] |
//! | Play super hexagons | [`board`] |
//!
//! Each item lives in the module of its topic. Most programs import the [`prelude`]; its names, and a few more that
//! programs often need, are at the root too.
//!
//! ```
//! use hexmap::prelude::*;
//!
//! let (zone, _warnings) = Zone::parse("size 16\ngridtype hex\ncelltype rock 9 9 9 255 99 99 99 255\ncell 10 7 rock")?;
//! let map = zone.map().as_hex().unwrap();
//!
//! let shot = map.line_test_hit([0.0, 10.0], [400.0, 10.0]).unwrap();
//! assert_eq!(shot.cell, Hex::new(10, 7));
//! assert_eq!(Navigator::new().find_path(map, Hex::new(9, 7), Hex::new(11, 7))?.steps(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! - `images` (default): `Canvas` and `Image`, which draw with `tiny-skia` and save PNGs.
//! - `tiled` (default): `TiledMap`.
//! - `mint`, `bytemuck`, `embedded-graphics-08`: as in the crates that this one re-exports.
//! - `manual`: the `manual` module, which has no code.
//! - `proptest`: the `strategy` module.

#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

pub mod area;
pub mod board;
pub mod chunk;
pub mod collision;
pub mod editor;
pub mod files;
pub mod flash;
pub mod generator;
pub mod grid;
pub mod limits;
mod map_file;
pub mod maps;
pub mod model;
pub mod navigation;
pub mod overworld;
pub mod paged;
pub mod render;
pub mod space;
#[cfg(feature = "proptest")]
pub mod strategy;
#[cfg(feature = "tiled")]
pub mod tiled;
mod version;
pub mod zone;

#[cfg(feature = "manual")]
#[doc(inline)]
pub use hexarchy_manual as manual;
#[doc(inline)]
pub use hexcore::{forward_walls, integer, walls};
#[doc(no_inline)]
pub use {ground, hexcore, hexrender_trait};

#[cfg(feature = "images")]
#[doc(no_inline)]
pub use crate::render::Canvas;
#[cfg(feature = "tiled")]
#[doc(no_inline)]
pub use crate::tiled::TiledMap;
#[doc(no_inline)]
pub use crate::{
    area::{Area, AreaCell, GroundError, decode_ground},
    board::{Board, Player},
    chunk::Chunk,
    collision::{Collide, Collider, Hit, Shape, Slide},
    editor::{Brush, Editor},
    files::{MapFile, Name, ReadError},
    generator::ChunkSet,
    grid::{Direction, Edge, GridCell, Hex, Offset, OffsetKind, Region, Transform, Wrap},
    limits::SizeError,
    maps::{CellTypeId, EdgeMap, GridMap, GridType, HexMap, WallMap},
    navigation::{
        Cone, FlowOptions, Fog, FogOfWar, FogState, Goal, Height, Influence, Navigator, PathEnd,
        PathOptions, Step, Turns, Unit, View, light, line_of_sight, smooth_path,
    },
    render::{Batcher, Color, MapCell, Mesh, Pass, RenderTarget, Scene, Vertex, Viewport},
    space::{Aabb, Circle, Layout, LayoutError, Orientation, Point, Vector, YAxis},
    walls::{CostPlane, Link, Links, Navigable, Walls, WithCosts, WithEdgeWalls, WithLinks},
    zone::{GeneratorSettings, Marker, Zone, ZoneError},
};

/// The traits that give maps their methods, and the types that most programs name.
pub mod prelude {
    #[cfg(feature = "tiled")]
    #[doc(no_inline)]
    pub use crate::TiledMap;
    #[doc(no_inline)]
    pub use crate::{
        Aabb, Area, CellTypeId, Circle, Collide, Collider, Color, Cone, CostPlane, Direction, Edge,
        EdgeMap, FlowOptions, Fog, FogOfWar, FogState, Goal, GridCell, GridMap, GridType, Height,
        Hex, HexMap, Hit, Influence, Layout, Link, Links, MapCell, Marker, Navigable, Navigator,
        Offset, OffsetKind, Orientation, Pass, PathEnd, PathOptions, Point, Region, Scene, Shape,
        Slide, Step, Turns, Unit, Vector, View, WallMap, Walls, WithCosts, WithEdgeWalls,
        WithLinks, Wrap, YAxis, Zone,
    };
}

/// Compiles and runs the code in the READMEs and the manual.
#[cfg(doctest)]
mod pages {
    #[doc = include_str!("../README.md")]
    mod own_readme {}
    #[doc = include_str!("../../README.md")]
    mod readme {}
    #[doc = include_str!("../../docs/coordinates.md")]
    mod coordinates {}
    #[doc = include_str!("../../docs/collision.md")]
    mod collision {}
    #[doc = include_str!("../../docs/maps.md")]
    mod maps {}
    #[doc = include_str!("../../docs/files.md")]
    mod files {}
    #[doc = include_str!("../../docs/tiled.md")]
    mod tiled {}
    #[doc = include_str!("../../docs/navigation.md")]
    mod navigation {}
    #[doc = include_str!("../../docs/action.md")]
    mod action {}
    #[doc = include_str!("../../docs/strategy.md")]
    mod strategy {}
    #[doc = include_str!("../../docs/rendering.md")]
    mod rendering {}
    #[doc = include_str!("../../docs/macroquad.md")]
    mod macroquad {}
    #[doc = include_str!("../../docs/models.md")]
    mod models {}
    #[doc = include_str!("../../docs/generation.md")]
    mod generation {}
    #[doc = include_str!("../../docs/overworld.md")]
    mod overworld {}
    #[doc = include_str!("../../docs/endless.md")]
    mod endless {}
    #[doc = include_str!("../../docs/editing.md")]
    mod editing {}
    #[doc = include_str!("../../docs/board.md")]
    mod board {}
    #[doc = include_str!("../../docs/ground.md")]
    mod ground {}
    #[cfg(feature = "proptest")]
    #[doc = include_str!("../../docs/property-testing.md")]
    mod property_testing {}
}

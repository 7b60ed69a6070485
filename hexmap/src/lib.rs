//! Hexagonal worlds from one dependency: maps and their files, exact collision, paths and sight, world
//! generation, board rules, ground types, and batches for any renderer.
//!
//! This is Hexarchy's desktop crate. It owns the memory and the files, and re-exports the `no_std` crates
//! that hold the algorithms: all of [`hexcore`] and [`hexrender_trait`] at its root, and [`ground`].
//!
//! | To | Start at |
//! |---|---|
//! | Load and save | [`Zone`], [`Area`], [`Chunk`], `TiledMap`, [`MapFile`] |
//! | Store cells | [`HexMap`], [`WallMap`], [`GridMap`] |
//! | Collide, cast rays, slide | [`Collide`] |
//! | Find paths and sight | [`Navigator`], [`Fog`] |
//! | Generate and edit | [`Zone::generate`], [`Editor`] |
//! | Draw | [`Batcher`], [`Frame`], [`Mesh`], `Canvas` |
//! | Play super hexagons | [`Board`] |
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
//! - `proptest`: the `strategy` module.

#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod area;
mod backend;
mod board;
mod chunk;
mod editor;
mod file;
mod generator;
pub mod limits;
mod map_file;
mod maps;
mod navigation;
#[cfg(feature = "proptest")]
pub mod strategy;
#[cfg(feature = "tiled")]
mod tiled;
mod version;
mod zone;

pub use area::{
    Area, AreaCell, AreaError, AreaLayer, CELL_TERRAIN_BLOCK, GroundError, Placement, decode_ground,
};
#[cfg(feature = "images")]
pub use backend::{Canvas, Image, ImageError};
pub use backend::{Mesh, Triangles};
pub use board::{Board, BoardCell, BoardError, Player, TurnSideEffects};
pub use chunk::{Chunk, ChunkCell, ChunkError, ChunkSpawn, ChunkStyle};
pub use editor::{Brush, Editor};
pub use file::{
    Name, Place, ReadError, ReadErrorKind, SaveError, Text, TextError, Warning, WarningKind,
};
pub use generator::{ChunkKey, ChunkSet, GenerateError, Generated, PlacedChunk, Progress, Stage};
pub use hexcore::*;
pub use hexrender_trait::*;
pub use limits::SizeError;
pub use map_file::MapFile;
pub use maps::{
    CellMap, CellTypeId, Grid, GridCollider, GridMap, GridType, HexMap, MapError, SquareMap,
    WallMap,
};
pub use navigation::{Connected, Fog, Navigable, Navigator};
#[cfg(feature = "tiled")]
pub use tiled::{Tile, TileLayer, TiledMap};
pub use zone::{
    Attachment, Density, GeneratorSettings, HostDirective, Landmark, Marker, Obstacle, Zone,
    ZoneError,
};
pub use {ground, hexcore, hexrender_trait};

/// The traits that give maps their methods, and the types that most programs name.
pub mod prelude {
    #[cfg(feature = "tiled")]
    pub use crate::TiledMap;
    pub use crate::{
        Aabb, Area, CellTypeId, Circle, Collide, Collider, Color, Direction, Fog, GridCell,
        GridMap, GridType, Hex, HexMap, Hit, Layout, MapCell, Marker, Navigable, Navigator, Offset,
        OffsetKind, Orientation, Pass, PathOptions, Point, Region, Scene, Slide, Vector, WallMap,
        Walls, YAxis, Zone,
    };
}

/// Compiles and runs the code in the README and the manual.
#[cfg(doctest)]
mod manual {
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
    #[doc = include_str!("../../docs/navigation.md")]
    mod navigation {}
    #[doc = include_str!("../../docs/rendering.md")]
    mod rendering {}
    #[doc = include_str!("../../docs/generation.md")]
    mod generation {}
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

//! The names that the first release had at the root. Later items stand only in their modules.

pub use hexcore::collision::{
    CellsInBox, Collide, Collider, CollidingCells, CrossedCells, Hit, Shape, Slide, SlideOptions,
    SquareCollider,
};
pub use hexcore::grid::{
    Bounds, Corner, Cube, CubeError, Diagonal, Direction, Doubled, DoubledKind, Edge, GridCell,
    Hex, Offset, OffsetKind, Region, RegionCells, RegionError, Transform, Wrap,
};
pub use hexcore::grid::{Line, Range, Ring, Spiral, TouchedCells};
pub use hexcore::navigation::{
    Beam, Field, FieldCells, Flood, MemoryError, Path, PathCells, PathEnd, PathOptions, Search,
    SearchNode, Sight, StepCost, Waypoints, line_of_sight, smooth_path,
};
pub use hexcore::space::{
    Aabb, Circle, FractionalHex, IntoPoint, Layout, LayoutError, Orientation, Point, Scalar,
    SquareLayout, Vector, WorldToHexError, YAxis,
};
pub use hexcore::super_hexagon::{
    SuperHexagons, find_super_hexagon_formations, is_super_hexagon_center, super_hexagons_near,
};
pub use hexcore::walls::{BitPlane, BitPlaneCells, BitPlaneError, WallFn, Walls};

pub use hexrender_trait::batch::{Batcher, BufferError, MAX_BATCH, MIN_INDICES, MIN_VERTICES};
pub use hexrender_trait::frame::{CircuitMask, Frame, Pass};
pub use hexrender_trait::overview::{BakeError, Minimap, bake_world_map, world_map_view};
pub use hexrender_trait::scene::{Color, Fogged, MapCell, Scene, SceneFn, Style, Tiling};
pub use hexrender_trait::sprites::{VisibleCells, corner_uvs, visible_cells};
// All of it, since a user may turn `DisplayTarget` on in that crate alone.
pub use hexrender_trait::backend::*;

pub use crate::area::{
    Area, AreaCell, AreaError, AreaLayer, CELL_TERRAIN_BLOCK, GroundError, Placement, decode_ground,
};
pub use crate::board::{Board, BoardCell, BoardError, Player, TurnSideEffects};
pub use crate::chunk::{Chunk, ChunkCell, ChunkError, ChunkSpawn, ChunkStyle};
pub use crate::collision::GridCollider;
pub use crate::editor::{Brush, Editor};
pub use crate::files::{
    MapFile, Name, Place, ReadError, ReadErrorKind, SaveError, Text, TextError, Warning,
    WarningKind,
};
pub use crate::generator::{
    ChunkKey, ChunkSet, GenerateError, Generated, PlacedChunk, Progress, Stage,
};
pub use crate::limits::SizeError;
pub use crate::maps::{
    CellMap, CellTypeId, Grid, GridMap, GridType, HexMap, MapError, SquareMap, WallMap,
};
pub use crate::navigation::{Connected, Fog, Navigable, Navigator};
#[cfg(feature = "images")]
pub use crate::render::{Canvas, Image, ImageError};
pub use crate::render::{Mesh, Triangles};
#[cfg(feature = "tiled")]
pub use crate::tiled::{Tile, TileLayer, TiledMap};
pub use crate::zone::{
    Attachment, Density, GeneratorSettings, HostDirective, Landmark, Marker, Obstacle, Zone,
    ZoneError,
};

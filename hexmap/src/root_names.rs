//! The names that the first release had at the root. Later items stand only in their modules.

pub use hexcore::root_names::*;
pub use hexrender_trait::root_names::*;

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

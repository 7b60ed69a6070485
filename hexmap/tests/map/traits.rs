//! The standard traits that a program needs, to keep our types in its own and to send them between threads.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;

use hexmap::*;

/// Compiles only if each type has the bounds.
macro_rules! all_are {
    ([$($bounds:tt)*]: $($type:ty),*) => {
        const _: () = {
            const fn is<T: Debug + Send + Sync + $($bounds)*>() {}
            $(is::<$type>();)*
        };
    };
}

all_are!([Copy + Ord + Hash]: Hex, Edge, grid::Corner, Direction, grid::Diagonal, GridCell);
all_are!([Copy + Ord + Hash]: CellTypeId, Player, ground::Hexagram, ground::Trigram);
all_are!([Copy + Eq + Hash]: grid::Cube, Offset, OffsetKind, grid::Doubled, grid::DoubledKind);
all_are!([Copy + Eq + Hash]: Transform, grid::Bounds, Region, Wrap, Orientation, YAxis);
all_are!([Copy + Eq + Hash]: PathEnd, Color, MapCell, Pass, GridType);
all_are!([Copy + Eq + Hash]: board::BoardCell, AreaCell, area::Placement, tiled::Tile);
all_are!([Copy + Eq + Hash]: files::WarningKind);
all_are!([Copy + PartialEq]: Point, Aabb, Circle, space::FractionalHex, Layout, Layout<f32>);
all_are!([Copy + PartialEq]: space::SquareLayout, Hit, Slide, render::Tiling, Vertex, Brush);
all_are!([Copy + PartialEq + Default]: collision::SlideOptions, PathOptions, render::Style, Hex);
all_are!([Copy + PartialEq + Default]: Point, Layout, Transform);
all_are!([Clone + PartialEq]: WallMap, maps::SquareMap, GridMap, HexMap<u8>, Zone, Chunk, Area);
all_are!([Clone + PartialEq]: Board, Fog, TiledMap, Marker, generator::Generated, files::Warning);
all_are!([Clone + Default]: Navigator, Mesh, ChunkSet, GeneratorSettings, board::TurnSideEffects);
all_are!([Clone + Default]: navigation::SearchNode);
all_are!([Clone]: Editor, Canvas, render::Image, MapFile, navigation::Path, navigation::Field);
all_are!([Display]: Hex, GridCell, Name, files::Text, Marker, Zone, Chunk, Area, files::Warning);
all_are!([Display]: files::Place, generator::ChunkKey);
all_are!([Clone + FusedIterator<Item = Hex>]: grid::Line, grid::Ring, grid::Range, grid::Spiral);
all_are!([Clone + FusedIterator<Item = Hex>]: grid::TouchedCells, grid::RegionCells);
all_are!([Clone + FusedIterator<Item = Hex>]: collision::CellsInBox, navigation::PathCells<&[navigation::SearchNode]>);
all_are!([Error + 'static]: grid::CubeError, grid::RegionError, LayoutError);
all_are!([Error + 'static]: space::WorldToHexError, walls::BitPlaneError, navigation::MemoryError);
all_are!([Error + 'static]: render::BufferError, render::BakeError);
all_are!([Error + 'static]: area::AreaError, GroundError, board::BoardError, chunk::ChunkError);
all_are!([Error + 'static]: generator::GenerateError, render::ImageError, maps::MapError);
all_are!([Copy + PartialEq + Default]: overworld::OverworldSettings, overworld::StartOptions);
all_are!([Copy + Eq + Hash]: overworld::Biome, overworld::Landform, overworld::Start);
all_are!([Clone]: overworld::Overworld, generator::Noise);
all_are!([Error + 'static]: overworld::OverworldError, overworld::StartError);
all_are!([Error + 'static]: ReadError, files::SaveError);
all_are!([Error + 'static]: SizeError, files::TextError, ZoneError, ground::HexagramError);

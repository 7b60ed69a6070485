//! The standard traits, the variants, the paths and the strategies that a program may rely on.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;

use hexmap::*;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

/// Compiles only if each type has the bounds.
macro_rules! all_are {
    ([$($bounds:tt)*]: $($type:ty),*) => {
        const _: () = {
            const fn is<T: Debug + Send + Sync + $($bounds)*>() {}
            $(is::<$type>();)*
        };
    };
}

all_are!([Copy + Ord + Hash]: Hex, Edge, Corner, Direction, Diagonal, GridCell, CellTypeId, Player, ground::Hexagram, ground::Trigram);
all_are!([Copy + Eq + Hash]: Cube, Offset, OffsetKind, Doubled, DoubledKind, Transform, Bounds, Region, Wrap, Orientation, YAxis);
all_are!([Copy + Eq + Hash]: PathEnd, Color, MapCell, Pass, CircuitMask, GridType, BoardCell, AreaCell, Placement, Tile, WarningKind);
all_are!([Copy + PartialEq]: Point, Aabb, Circle, FractionalHex, Layout, Layout<f32>, SquareLayout, Hit, Slide, Tiling, Vertex, Brush);
all_are!([Copy + PartialEq + Default]: SlideOptions, PathOptions, Style, Hex, Point, Layout, Transform);
all_are!([Clone + PartialEq]: WallMap, SquareMap, GridMap, HexMap<u8>, Zone, Chunk, Area, Board, Fog, TiledMap, Marker, Generated, Warning);
all_are!([Clone + Default]: Navigator, Mesh, ChunkSet, GeneratorSettings, TurnSideEffects, SearchNode);
all_are!([Clone]: Editor, Canvas, Image, MapFile, Path<'_>);
all_are!([Display]: Hex, GridCell, Name, Text, Marker, Zone, Chunk, Area, Warning, Place, ChunkKey);
all_are!([Clone + FusedIterator<Item = Hex>]: Line, Ring, Range, Spiral, TouchedCells, RegionCells, CellsInBox, PathCells<'_>);
all_are!([Error + 'static]: CubeError, RegionError, LayoutError, WorldToHexError, BitPlaneError, MemoryError, BufferError, BakeError);
all_are!([Error + 'static]: AreaError, GroundError, BoardError, ChunkError, GenerateError, ImageError, MapError, ReadError, SaveError);
all_are!([Error + 'static]: SizeError, TextError, ZoneError, ground::HexagramError);
all_are!([Scene]: WallMap, SquareMap, GridMap, TiledMap, AreaLayer<'_>);
all_are!([Collide + Navigable]: WallMap, TileLayer, AreaLayer<'_>, &WallMap);
all_are!([Into<Hex>]: hexcore::Hex);
all_are!([Into<Color>]: hexrender_trait::Color);

/// Compiles only if each enum has the variants.
macro_rules! variants {
    ($($type:ty: $($variant:ident)*;)*) => {
        $(const _: fn(&$type) -> bool = |value| {
            type It = $type;
            matches!(value, $(It::$variant { .. })|*)
        };)*
    };
}

variants! {
    Transform: Identity Rot60 Rot120 Rot180 Rot240 Rot300 Mirror MirrorRot60 MirrorRot120 MirrorRot180 MirrorRot240 MirrorRot300;
    AreaCell: Open Obstacle Occupied Portal TerrainBlock;
    AreaError: Empty TooLarge Outside WrongLength;
    ChunkError: Empty TooLarge Text LineTooLong Outside Probability;
    Density: Dense Moderate Sparse;
    GenerateError: NotHex NotProcgen NoCellTypes MissingChunk UnknownCellType Setting;
    MapError: Outside UnknownCellType TooManyCellTypes WrongLength;
    Stage: Terrain Chunks Corridors Done;
    WarningKind: Unknown Repeated Irregular Ignored BlockedPortal NoRoom CutOff;
    ZoneError: Map TooLarge Text LineTooLong NameTaken NotHex Value;
    ground::GroundKind: Flat Sunken Mountain;
    ground::Pattern: Plain Dots Waves Stripes Tufts Cracks Bricks Sparks;
    ground::Trigram: Earth Wind Thunder Water Fire Mountain Lake Heaven;
}

#[test]
fn strategies_give_values() {
    fn one<T>(strategy: impl Strategy<Value = T> + Clone) -> T {
        strategy.new_tree(&mut TestRunner::deterministic()).unwrap().current()
    }
    let (layout, hex): (Layout<f32>, Hex) = (one(strategy::layout()), one(strategy::hex()));
    assert_eq!(hex.distance(hex + one(strategy::direction())), 1);
    assert!(
        one(strategy::transform()).apply(one(strategy::hex_within(3))).distance(Hex::ZERO) <= 6
    );
    assert!(
        one(strategy::point(layout, 3)).is_finite()
            && one(strategy::segment(layout, 3)).1.is_finite()
    );
    assert!(
        one(strategy::aabb(layout, 3)).is_valid() && one(strategy::circle(layout, 3)).is_valid()
    );
    assert!(
        one(strategy::walls(3)).bounds().contains(Hex::ZERO)
            && one(strategy::wall_map(3)).size() >= 3
    );
    assert!(one(strategy::hexagram()).kw() <= 64);
}

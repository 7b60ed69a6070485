//! The names that the first release had at the root. Later items stand only in their modules.

pub use crate::collision::{
    CellsInBox, Collide, Collider, CollidingCells, CrossedCells, Hit, Shape, Slide, SlideOptions,
    SquareCollider,
};
pub use crate::grid::{
    Bounds, Corner, Cube, CubeError, Diagonal, Direction, Doubled, DoubledKind, Edge, GridCell,
    Hex, Offset, OffsetKind, Region, RegionCells, RegionError, Transform, Wrap,
};
pub use crate::grid::{Line, Range, Ring, Spiral, TouchedCells};
pub use crate::navigation::{
    Beam, Field, FieldCells, Flood, MemoryError, Path, PathCells, PathEnd, PathOptions, Search,
    SearchNode, Sight, StepCost, Waypoints, line_of_sight, smooth_path,
};
pub use crate::space::{
    Aabb, Circle, FractionalHex, IntoPoint, Layout, LayoutError, Orientation, Point, Scalar,
    SquareLayout, Vector, WorldToHexError, YAxis,
};
pub use crate::super_hexagon::{
    SuperHexagons, find_super_hexagon_formations, is_super_hexagon_center, super_hexagons_near,
};
pub use crate::walls::{BitPlane, BitPlaneCells, BitPlaneError, WallFn, Walls};

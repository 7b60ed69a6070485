//! Map storage.
//!
//! - A [`HexMap`] holds any value for each cell of a region.
//! - An [`EdgeMap`] or a [`CornerMap`] holds one for each edge or corner.
//! - A [`WallMap`] or a [`SquareMap`] holds cells that are each empty or a wall of some type.
//! - A [`GridMap`] is either of those two, behind one set of methods.
//!
//! For a world without edges, see [`paged`](crate::paged).

mod cell_map;
mod cell_type_id;
mod error;
mod grid;
mod grid_map;
mod grid_shape;
mod hex_map;
mod part_map;
mod square_map;
mod stored;
mod wall_map;
mod wall_plane;
mod walls_where;

pub use cell_map::CellMap;
pub use cell_type_id::CellTypeId;
pub use error::MapError;
pub(crate) use grid::GRID_TYPES;
pub use grid::{Grid, GridType};
pub use grid_map::GridMap;
pub(crate) use grid_shape::GRID_SHAPES;
pub use grid_shape::GridShape;
pub use hex_map::HexMap;
pub use part_map::{CornerMap, EdgeMap, Part, PartMap};
pub use square_map::SquareMap;
pub use wall_map::WallMap;
pub(crate) use wall_plane::{WallPlane, empty_plane};
pub(crate) use walls_where::Filtered;
pub use walls_where::WallsWhere;

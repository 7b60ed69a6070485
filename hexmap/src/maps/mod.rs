//! Map storage.

mod cell_map;
mod grid_map;
mod hex_map;
mod square_map;
mod stored;
mod wall_map;
mod wall_plane;

pub use cell_map::{CellMap, CellTypeId, Grid, MapError};
pub use grid_map::{GridMap, GridType};
pub use hex_map::HexMap;
pub use square_map::SquareMap;
pub use wall_map::WallMap;
pub(crate) use wall_plane::empty_plane;

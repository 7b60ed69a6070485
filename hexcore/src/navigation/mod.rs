//! Paths, ranges, regions and sight, in memory that the caller lends.

mod error;
mod field;
mod flood;
mod node;
mod numbering;
mod path;
mod queue;
mod search;
mod sight;
mod smooth;

pub use error::MemoryError;
pub use field::{Field, FieldCells};
pub use flood::Flood;
pub use node::SearchNode;
pub use path::{Path, PathCells, PathEnd, PathOptions};
pub use search::{Search, StepCost};
pub use sight::{Beam, Sight, line_of_sight};
pub use smooth::{Waypoints, smooth_path};

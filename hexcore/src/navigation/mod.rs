//! Paths, movement ranges, connected regions and sight, in memory that the caller lends.
//!
//! | To find | Use | It sees the map as |
//! |---|---|---|
//! | A cheapest [`Path`], or a [`Field`] of costs | [`Search`] | A region, and a [`StepCost`] for each step |
//! | A path, over several frames or in little memory | [`PathSearch`] | The same |
//! | The cells that are connected | [`Flood`] | Walls |
//! | The cells that are seen | [`Sight`], [`line_of_sight`] | Walls |
//!
//! Each says in a `const fn` how much memory it needs. Too little is a [`MemoryError`], never a wrong answer.
//! Results borrow that memory until the next search.

mod course;
mod error;
mod field;
mod flood;
mod frontier;
mod hashed;
mod node;
mod path;
mod path_search;
mod queue;
mod search;
mod sight;
mod smooth;
mod table;

pub use course::{PathEnd, PathOptions};
pub use error::MemoryError;
pub use field::{Field, FieldCells};
pub use flood::{Fill, Flood};
pub use frontier::StepCost;
pub use hashed::PathNode;
pub use node::SearchNode;
pub use path::{Path, PathCells};
pub use path_search::PathSearch;
pub use search::Search;
pub use sight::{Beam, Sight, line_of_sight};
pub use smooth::{Waypoints, smooth_path};

//! Paths, movement ranges, connected regions and sight, in memory that the caller lends.
//!
//! | To find | Use | It sees the map as |
//! |---|---|---|
//! | A cheapest [`Path`], or a [`Field`] of costs | [`Search`] | A region, and a [`StepCost`] for each step |
//! | The cells that are connected | [`Flood`] | Walls |
//! | The cells that are seen | [`Sight`], [`line_of_sight`] | Walls |
//!
//! Each says in a `const fn` how much memory it needs. Too little is a [`MemoryError`], never a wrong answer.
//! Results borrow that memory until the next search.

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
pub use flood::{Fill, Flood};
pub use node::SearchNode;
pub use path::{Path, PathCells, PathEnd, PathOptions};
pub use search::{Search, StepCost};
pub use sight::{Beam, Sight, line_of_sight};
pub use smooth::{Waypoints, smooth_path};

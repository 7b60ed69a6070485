//! Paths, movement ranges, connected regions and sight, in memory that the caller lends.
//!
//! | To find | Use |
//! |---|---|
//! | A cheapest [`Path`], for a cell or for a [`Unit`] with a [`Goal`] | [`Search`] |
//! | A [`Field`] of costs, or a [`FlowField`] to keep and repair | [`Search`] |
//! | A path over several frames, or in little memory | [`PathSearch`] |
//! | A chaser's next step, in three bits a cell | [`ChaseField`] |
//! | A [`Way`] or a [`WayField`] for a box or a circle | [`Search`] |
//! | The cells that are connected | [`Flood`] |
//! | What a [`View`] sees, over heights and in a cone | [`Lookout`] |
//! | The same over level ground, faster | [`Sight`], [`line_of_sight`] |
//! | What blocks one line, and what it crosses | [`View::line_to`] |
//! | The polygon that a light reaches | [`light`] |
//!
//! Each honors all that its [map](crate::walls) says. The cell on which a unit or a viewer stands counts as open, so
//! units can be each other's walls.
//!
//! Each says in a `const fn` how much memory it needs. Too little is a [`MemoryError`], never a wrong answer.
//! Results borrow that memory until the next search.

mod chase;
mod error;
mod field;
mod fill;
mod path;
mod search;
mod sight;
mod way;

pub use chase::{Chase, ChaseField};
pub use error::MemoryError;
pub use field::flow::{FlowCell, FlowField, FlowOptions, UpdateError};
pub use field::{Field, FieldCells};
pub use fill::{Fill, Flood};
pub use path::{
    Goal, IntWaypoints, Path, PathCells, PathEnd, PathMemory, PathOptions, PathSearch, Stop, Stops,
    Waypoints, smooth_path,
};
pub use search::{PathNode, Search, SearchNode, Step, StepCost, Turns, Unit};
pub use sight::{
    Beam, Cone, Height, Light, Lookout, LookoutNode, Sight, Sightline, View, light, line_of_sight,
};
pub use way::{Way, WayField};

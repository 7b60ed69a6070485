//! Paths, movement ranges, connected regions and sight, in memory that the caller lends.
//!
//! | To find | Use | It sees the map as |
//! |---|---|---|
//! | A cheapest [`Path`], or a [`Field`] of costs | [`Search`] | A region, and a [`StepCost`] for each step |
//! | A path, over several frames or in little memory | [`PathSearch`] | The same |
//! | A [`Route`] for a [`Unit`], or its [`Reach`] | [`Search`] | [`Barriers`](crate::walls::Barriers), and a cost for each [`Step`] |
//! | A [`FlowField`] to keep and repair | [`Search`] | Barriers, and a cost for each step |
//! | What a [`View`] sees, over heights too | [`Lookout`] | Barriers |
//! | The cells that are connected | [`Flood`] | Walls |
//! | The cells that are seen | [`Sight`], [`line_of_sight`] | Walls |
//!
//! Each says in a `const fn` how much memory it needs. Too little is a [`MemoryError`], never a wrong answer.
//! Results borrow that memory until the next search.

mod breadth;
mod course;
mod error;
mod field;
mod flood;
mod flow;
mod frontier;
mod goal;
mod hashed;
mod march;
mod node;
mod path;
mod path_search;
mod poses;
mod queue;
mod reach;
mod route;
mod search;
mod sight;
mod smooth;
mod table;
mod turns;
mod unit;
mod view;

pub use course::{PathEnd, PathOptions};
pub use error::MemoryError;
pub use field::{Field, FieldCells};
pub use flood::{Fill, Flood};
pub use flow::{FlowCell, FlowField, FlowOptions, UpdateError};
pub use frontier::StepCost;
pub use goal::Goal;
pub use hashed::PathNode;
pub use node::SearchNode;
pub use path::{Path, PathCells};
pub use path_search::PathSearch;
pub use reach::{Reach, ReachCells};
pub use route::{Route, RouteCells, Stop, Stops};
pub use search::Search;
pub use sight::{Beam, Sight, line_of_sight};
pub use smooth::{Waypoints, smooth_path};
pub use turns::Turns;
pub use unit::{Step, Unit};
pub use view::{Cone, Height, Lookout, LookoutNode, View};

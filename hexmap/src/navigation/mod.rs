//! Paths, movement ranges, connected regions, sight and fog.
//!
//! A [`Navigator`] answers all of these on any [`Navigable`] map. It allocates once and is then reused, and its
//! results, such as a [`Path`] or a [`Field`], borrow it until the next question. [`Fog`] remembers what was seen.
//!
//! For many long paths on one map, [`PreparedRoutes`] are faster.
//!
//! For a strategy game it also finds a [`Route`] for a [`Unit`], a [`FlowField`] to keep, and what a [`View`] sees, which
//! [`FogOfWar`] keeps in three states. Those work on [`Barriers`](crate::walls::Barriers), which may wrap and have walls on edges.
//!
//! [`Search`], [`Flood`], [`Sight`] and [`Lookout`] are the same algorithms in memory that you lend.

mod as_barriers;
mod connected;
mod fog;
mod fog_of_war;
mod navigable;
mod navigator;
mod prepared;

pub use as_barriers::AsBarriers;
pub use connected::Connected;
pub use fog::Fog;
pub use fog_of_war::{FogOfWar, FogState};
#[doc(inline)]
pub use hexcore::navigation::*;
pub use navigable::Navigable;
pub use navigator::{Navigator, OwnedFlowField};
pub use prepared::{PreparedOptions, PreparedRoutes};

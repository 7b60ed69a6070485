//! Paths, movement ranges, connected regions, sight and fog.
//!
//! A [`Navigator`] answers all of these on any [`Navigable`](crate::Navigable) map. It allocates once and is then reused.
//! [`Fog`] remembers what was seen.
//!
//! For a box or a circle that moves freely, it finds a [`Way`], or a [`WayField`] that steers a crowd.
//!
//! For many long paths on one map, [`PreparedRoutes`] are faster.
//!
//! For a strategy game it also finds the path of a [`Unit`] to a [`Goal`], a [`FlowField`] to keep, and what a [`View`] sees,
//! which [`FogOfWar`] keeps in three states. [`Influence`] adds up the threat of many units.
//!
//! [`Search`], [`Flood`], [`Sight`] and [`Lookout`] are the same algorithms in memory that you lend.

mod fog;
mod fog_of_war;
mod hierarchy;
mod influence;
mod links;
mod navigator;
mod prepared;

pub use fog::Fog;
pub use fog_of_war::{FogOfWar, FogState};
#[doc(inline)]
pub use hexcore::navigation::*;
pub use influence::Influence;
pub use navigator::{Connected, Field, Navigator, OwnedFlowField, Path, Way, WayField};
pub use prepared::{PreparedOptions, PreparedRoutes};

//! Paths, movement ranges, connected regions, sight and fog.
//!
//! A [`Navigator`] answers all of these on any [`Navigable`] map. It allocates once and is then reused, and its
//! results, such as a [`Path`] or a [`Field`], borrow it until the next question. [`Fog`] remembers what was seen.
//!
//! [`Search`], [`Flood`] and [`Sight`] are the same algorithms in memory that you lend.

mod connected;
mod fog;
mod navigable;
mod navigator;

pub use connected::Connected;
pub use fog::Fog;
#[doc(inline)]
pub use hexcore::navigation::*;
pub use navigable::Navigable;
pub use navigator::Navigator;

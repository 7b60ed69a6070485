//! Paths, regions, sight and fog on any map, with memory that is allocated once.

mod connected;
mod fog;
mod navigable;
mod navigator;

pub use connected::Connected;
pub use fog::Fog;
pub use navigable::Navigable;
pub use navigator::Navigator;

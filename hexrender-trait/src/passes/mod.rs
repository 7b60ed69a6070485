//! The passes, as methods of `Frame`.

mod beyond;
mod circuits;
mod edges;
mod fill;

pub(crate) use beyond::Beyond;
pub use circuits::CircuitMask;

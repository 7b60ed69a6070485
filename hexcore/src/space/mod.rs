//! World space: floats, points, and the layouts that place cells among them.

mod aabb;
mod circle;
mod fractional;
mod lattice;
mod layout;
#[cfg(feature = "mint")]
mod mint;
mod point;
mod round;
pub(crate) mod scalar;
mod square_layout;

pub use aabb::Aabb;
pub use circle::Circle;
pub use fractional::FractionalHex;
pub(crate) use round::round;
pub(crate) use lattice::tolerance;
pub use layout::{BatchError, Layout, LayoutError, Orientation, YAxis};
pub use point::{Point, Vector};
pub use scalar::Scalar;
pub use square_layout::SquareLayout;

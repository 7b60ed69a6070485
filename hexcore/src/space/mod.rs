//! World space: floats, points, and the layouts that place cells among them.

mod aabb;
mod batch;
mod circle;
mod fractional;
mod lattice;
mod layout;
#[cfg(feature = "mint")]
mod mint;
mod orientation;
mod point;
mod round;
pub(crate) mod scalar;
mod square_layout;

pub use aabb::Aabb;
pub use batch::WorldToHexError;
pub use circle::Circle;
pub use fractional::FractionalHex;
pub(crate) use lattice::tolerance;
pub use layout::{Layout, LayoutError};
pub use orientation::{Orientation, YAxis};
pub use point::{IntoPoint, Point, Vector};
pub(crate) use round::round;
pub use scalar::Scalar;
pub use square_layout::SquareLayout;

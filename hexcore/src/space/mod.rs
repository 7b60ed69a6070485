//! World space: points, boxes and circles, and the layouts that place cells among them.
//!
//! A [`Layout`] turns a cell into a [`Point`] and back. It is flat-top or pointy-top, may be stretched, and may have any side length. All
//! of it works in `f64` or `f32` (see [`Scalar`]), and gives the same bits on every platform. A point on an edge
//! belongs to the cell with the greater `q`, and then the greater `r`.
//!
//! # The corner lattice
//!
//! Divide x and y by the right steps, and every center and corner lies on whole numbers. On that lattice all
//! layouts are the same grid, so neighbors share their corners exactly. Tolerances are counted in its steps.
//!
//! ```text
//!       (-1, 1)___(1, 1)         A flat-top cell, around its center (3q, q + 2r).
//!            /     \             A pointy-top one has x and y swapped, around (2q + r, 3r).
//!    (-2, 0)(   ·   )(2, 0)
//!            \_____/
//!      (-1, -1)   (1, -1)
//! ```
//!
//! The *edge axes* are `a = 2q + r`, `b = q + 2r` and `c = q − r`. In either orientation, a cell is
//! where all three are within 1 of its center's.
//!
//! With [another side length](Layout::with_side_length), the centers stay, and the corners slide along the axis of the
//! tips. The code calls such cells *irregular*.

mod aabb;
mod angles;
mod batch;
mod circle;
mod compass;
mod copies;
mod fractional;
mod lattice;
mod layout;
#[cfg(feature = "mint")]
mod mint;
mod mirrored;
mod orientation;
mod point;
mod round;
pub(crate) mod scalar;
mod square_layout;

pub use aabb::Aabb;
pub use batch::WorldToHexError;
pub use circle::Circle;
pub use compass::Compass;
pub use fractional::FractionalHex;
pub(crate) use lattice::tolerance;
#[cfg(feature = "serde")]
pub(crate) use layout::stored::CellShape;
pub use layout::{Layout, LayoutError};
pub use mirrored::{Mirror, MirroredLayout};
pub use orientation::{Orientation, YAxis};
pub use point::{IntoPoint, Point, Vector};
pub(crate) use round::{round, round_irregular};
pub use scalar::Scalar;
pub use square_layout::SquareLayout;

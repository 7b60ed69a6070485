//! Exact collision against the walls of a map.
//!
//! What is solid is the inside of the union of the walls: a surface is not, and a seam between two
//! walls is. Floats cannot place a point exactly on a slanted edge, so every test here counts an
//! overlap only when it is deeper than a tolerance just above the rounding error.

mod box_cell;
mod circle_cell;
mod clip;
mod collide;
mod cover;
mod hit;
mod obstacles;
mod overlap;
mod push;
mod ray;
mod shape;
mod slide;
mod square;
mod sweep;
mod walk;

pub use collide::{Collide, Collider};
pub use cover::CellsInBox;
pub use hit::Hit;
pub use overlap::CollidingCells;
pub use shape::Shape;
pub use slide::{Slide, SlideOptions};
pub use square::SquareCollider;
pub use walk::CrossedCells;

/// Queries within this many lattice steps of the origin are not worth clipping to the map.
const NEAR: i32 = 4096;

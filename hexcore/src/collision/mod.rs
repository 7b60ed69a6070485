//! Exact collision against the walls of a map: overlaps, line tests, sweeps and sliding.
//!
//! [`Collide`] has the queries. Any [`Walls`](crate::Walls) get them from a [`Collider`], which adds a layout, or
//! on square cells from a [`SquareCollider`]. A [`BarrierCollider`] has them for a map that wraps, or has walls on
//! its edges. No query allocates.
//!
//! # Contact rules
//!
//! What is solid is the inside of all the walls taken together.
//!
//! - Touching is not overlapping. From a wall's surface, moving along it or away from it is clear.
//! - The seam between two walls is solid, even for a point.
//! - A line test or a sweep that starts inside a wall gives a [`Hit`] with `t = 0` and no normal.
//! - A query with a non-finite number, an inverted box or a negative radius meets nothing.
//!
//! Floats cannot place a point exactly on a slanted edge, so an overlap counts only when it is deeper than a
//! tolerance just above the rounding error. [`Scalar`](crate::space::Scalar) gives its size.

mod barrier_collider;
mod barrier_obstacles;
mod box_cell;
mod circle_cell;
mod clip;
mod collide;
mod corner_walk;
mod cover;
mod crossings;
mod edge_wall;
mod hex_obstacles;
mod hit;
mod irregular_ray;
mod obstacles;
mod overlap;
mod push;
mod ray;
mod ray_rest;
mod rest;
mod seams;
mod shape;
mod slide;
mod square;
mod sweep;
mod walk;

pub use barrier_collider::BarrierCollider;
pub use collide::{Collide, Collider};
pub use cover::CellsInBox;
pub use crossings::{CrossedCells, Crossing, Crossings};
pub use hit::Hit;
pub use overlap::CollidingCells;
pub use shape::Shape;
pub use slide::{Slide, SlideOptions};
pub use square::SquareCollider;

/// Queries within this many lattice steps of the origin are not worth clipping to the map.
const NEAR: i32 = 4096;

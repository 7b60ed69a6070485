//! Exact collision against the walls of a map: overlaps, line tests, sweeps and sliding.
//!
//! [`Collide`] gives the queries to wall maps, area layers, Tiled layers, and any [`Walls`](crate::Walls) in a
//! [`Collider`]. A [`GridMap`](crate::GridMap) has them on hexagons and squares alike. No query allocates.
//!
//! # Contact rules
//!
//! What is solid is the inside of all the walls taken together. So touching a wall is not overlapping it, but
//! the seam between two walls is solid. A query that starts in a wall gives a [`Hit`] at `t = 0`, and one with a
//! non-finite number meets nothing. [`hexcore::collision`] has the rules in full.

mod grid_collider;

pub use grid_collider::GridCollider;
pub(crate) use grid_collider::grid_queries;
#[doc(inline)]
pub use hexcore::collision::*;

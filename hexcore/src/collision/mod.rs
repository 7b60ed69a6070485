//! Exact collision against the walls of a map: overlaps, line tests, sweeps and sliding.
//!
//! [`Collide`] has the queries. Any [`Walls`](crate::Walls) get them from a [`Collider`], which adds a layout, or
//! on square cells from a [`SquareCollider`]. No query allocates.
//!
//! Movers meet each other too: a [`Shape`] has the same queries as a map, and a [`Crowd`] lists those that are near a point.
//!
//! # Contact rules
//!
//! What is solid is the inside of all the walls taken together.
//!
//! - Touching is not overlapping. From a wall's surface, moving along it or away from it is clear.
//! - The line where two walls meet is solid, even for a point.
//! - An edge wall has no thickness. A line stops a hair before it, and one that touches it, or runs along it, hits it. No
//!   push carries the middle of a shape across it.
//! - A map that wraps goes on past its seams. A query may start in any copy of it, and its points and cells are those of
//!   the copy that it meets. So that it ends, it looks only so far from its start: the width and the height of the map's
//!   bounds together, and 65,536 cells more for a line or 1,024 for a shape. A longer slide is cut short.
//! - A line test or a sweep that starts inside a wall gives a [`Hit`] with `t = 0` and no normal.
//! - A query with a non-finite number, an inverted box or a negative radius meets nothing.
//!
//! Floats cannot place a point exactly on a slanted edge, so an overlap counts only when it is deeper than a
//! tolerance just above the rounding error. [`Scalar`](crate::space::Scalar) gives its size.

mod between;
mod cells;
mod clip;
mod collide;
mod crowd;
mod edges;
mod hit;
mod queries;
mod response;
mod ricochet;
mod shape;
mod square;

pub use cells::cover::CellsInBox;
pub use cells::crossings::{CrossedCells, Crossing, Crossings};
pub use cells::overlap::CollidingCells;
pub use collide::{Collide, Collider};
pub use crowd::{Crowd, Member};
pub use hit::Hit;
pub use ricochet::{Flight, Ricochet};
pub use shape::Shape;

pub(crate) use cells::shape::Body;
pub(crate) use queries::meets;
pub(crate) use response::slide::default_skin;
pub use response::slide::{Slide, SlideOptions};
pub use square::SquareCollider;

/// Queries within this many lattice steps of the origin are not worth clipping to the map.
const NEAR: i32 = 4096;

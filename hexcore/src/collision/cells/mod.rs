//! Shapes and lines against solid hexagons.
//!
//! A *joint* is the line where two solid cells meet. It is inside the walls, although it is inside neither cell.

mod box_cell;
pub(super) mod circle_cell;
mod corner_walk;
pub(super) mod cover;
pub(super) mod crossings;
mod irregular_ray;
mod joints;
pub(super) mod overlap;
pub(super) mod ray;
mod ray_rest;
pub(super) mod rest;
mod scan;
pub(super) mod shape;
mod small_box;
pub(super) mod sweep;
mod walk;

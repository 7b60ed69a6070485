//! Property tests of your own geometry, with `proptest`.
//!
//! [`Cases`] gives a small map together with a [`Ray`], a [`Mover`] or a [`CellPair`], aimed at what is hard. The [`laws`] say whether
//! your answer to such a case is right. A failure shrinks to a wall or two and round numbers, and prints as a picture and as Rust.
//!
//! ```
//! use hexcore::Collide;
//! use hexcore::strategy::{Cases, laws};
//! use proptest::prelude::*;
//!
//! proptest!(|(ray in Cases::new().rays())| {
//!     laws::first_hit(&ray, |from, to| ray.map.line_test_hit(from, to).map(|hit| hit.t))?;
//! });
//! ```
//!
//! The functions of this module give single values, and favor corners, edges, ties and the ends of the range. They shrink toward
//! cell (0, 0), its center, the default layout and an empty map. Those that take a layout and a `radius` stay within that many
//! cells, in `q` and `r`, of the layout's origin cell.

mod aim;
mod body;
mod brute_force;
mod case;
mod cases;
mod draft;
pub mod laws;
mod map;
mod show;
mod shrink;
mod units;
mod values;

pub use case::{CellPair, Motion, Mover, Ray};
pub use cases::Cases;
pub use map::TestMap;
pub use units::{CaseLayout, CaseShape};
pub use values::{
    aabb, circle, direction, hex, hex_within, int_aabb, int_layout, int_point, layout, point,
    segment, transform, walls,
};

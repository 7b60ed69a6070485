//! Geometry in whole numbers: for chips without floats, and for games that run in lockstep.
//!
//! Positions are `i32`, in a unit that you choose, such as 1/256 pixel. An [`IntLayout`] places the cells, and an
//! [`IntCollider`] has the queries for any [`Walls`](crate::Walls). No float code is linked.
//!
//! ```
//! use hexcore::integer::{IntAabb, IntCollider, IntLayout, IntPoint};
//! use hexcore::{Hex, Region, WallFn};
//!
//! // Columns 12 pixels apart and rows 14, in 1/256 pixel.
//! const LAYOUT: IntLayout = IntLayout::flat(12 * 256, 14 * 256);
//! let map = IntCollider::new(LAYOUT, WallFn::new(Region::hexagon(Hex::ZERO, 9), |hex| hex == Hex::new(0, 1)));
//!
//! let hit = map.line_test_hit([0, 0], [0, 21 * 256]).unwrap();
//! assert_eq!((hit.t.of(3000), hit.point), (1000, IntPoint::new(0, 7 * 256)));
//!
//! let ship = IntAabb::from_center([0, 0], [6 * 256; 2]);
//! assert_eq!(map.move_and_slide(ship, [100, 5000]).offset, IntPoint::new(100, 4 * 256));
//! ```
//!
//! # Exactness
//!
//! The [contact rules](crate::collision#contact-rules) and the rule for ties are those of floats, with no
//! tolerance. A cell's corners need not lie on whole numbers, and the tests use them exactly. A hit has an exact
//! [`Fraction`]. That of a circle is seldom rational, and is a hair early, but whether it hits is exact. Only the positions that are handed back are rounded, and never into a wall or across one. A point, or a box
//! without area, overlaps an edge wall that it touches.
//!
//! # Range
//!
//! Coordinates reach ±[`IntPoint::LIMIT`], and cells are 1 to [`IntLayout::MAX_SPACING`] units apart. What lies or
//! would end beyond that is treated like a float that is not finite: it has no cell, meets nothing, and does not move.

mod aabb;
mod box_contact;
mod circle;
mod circle_contact;
mod circle_rims;
mod collider;
mod colliding;
mod copies;
mod cover;
mod edge_walk;
mod edges;
mod fenced_ray;
mod fraction;
mod hit;
mod layout;
mod needle;
mod overlap;
mod point;
mod push;
mod queries;
mod ray;
mod slide;
mod visible;
mod wide;

pub use aabb::IntAabb;
pub use circle::IntCircle;
pub use collider::IntCollider;
pub(crate) use edge_walk::EdgeWalk;
pub use fraction::Fraction;
pub use hit::IntHit;
pub use layout::{IntLayout, IntLayoutError};
pub use overlap::IntShape;
pub use point::IntPoint;
pub use slide::{IntSlide, IntSlideOptions};
pub use visible::IntVisibleCells;

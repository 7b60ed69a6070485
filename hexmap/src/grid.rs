//! The grid in whole numbers: cells, their edges and corners, and sets of cells.
//!
//! A cell is a [`Hex`], in axial coordinates `(q, r)`, and a step to a neighbor is a [`Direction`]. An [`Edge`]
//! or a [`Corner`] is the same value from each of its cells. Lines, rings and ranges are lazy iterators, made by
//! methods of [`Hex`]. A [`Region`] is the shape of a map. [`hexcore::grid`] has a sketch of the directions.

#[doc(inline)]
pub use hexcore::grid::*;

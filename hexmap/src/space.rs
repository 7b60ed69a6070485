//! World space: points, boxes and circles, and the layouts that place cells among them.
//!
//! A [`Layout`] turns a cell into a [`Point`] and back. It is flat-top or pointy-top, and may be stretched. A point
//! on an edge belongs to the cell with the greater `q`, and then the greater `r`. [`hexcore::space`] has a sketch
//! of the corner lattice, on which all layouts are the same grid.

#[doc(inline)]
pub use hexcore::space::*;

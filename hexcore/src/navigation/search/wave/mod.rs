//! The methods for steps that all cost 1, which move 64 cells at once as the bits of a word.
//!
//! Neither crosses a seam or knows of edge walls.

pub(crate) mod columns;
pub(crate) mod tiles;

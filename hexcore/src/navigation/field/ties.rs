//! Which of two equally cheap steps a field points along, so that whoever follows it keeps near a straight line.
//!
//! A field has one step for each cell, whatever way a unit came there. To always take the step nearest the bearing of the source
//! would gather all units on six lines. Instead, each ring of cells around the source is cut in one place on each of its
//! sides. Cells before the cut step in one direction, and those after it in the next. The cuts of successive rings are spread
//! evenly, so a unit takes each direction about as often as its bearing asks.

use crate::Direction;
use crate::grid::Sextant;

/// The step from a cell whose source lies that far away.
#[inline]
pub(super) fn straight_step(Sextant { direction, steps, turns }: Sextant) -> Direction {
    // The bits of 1, 2, 3 and so on, read backward, are 1/2, 1/4, 3/4 and so on. Each halves the widest gap that is left.
    let cut = (u64::from((steps as u32).reverse_bits()) * steps as u64) >> 32;
    if turns as u64 > cut { direction.rotated(1) } else { direction }
}

/// How little a step suits that cell, from 0 up. No two directions are equal.
#[inline]
pub(super) fn unfitness(to_source: Sextant, way: Direction) -> u8 {
    let past_first = (way.index() + 6 - to_source.direction.index()) % 6;
    if way == straight_step(to_source) { 0 } else { [1, 2, 3, 5, 6, 4][past_first] }
}

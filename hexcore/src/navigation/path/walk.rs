//! The first thing that a search tries: to walk to the goal with every step a step nearer.
//!
//! If each also costs the least that any can, no path is cheaper. On open ground that finds the path without a search.

use crate::grid::Sextant;
use crate::{Direction, Hex};

/// A walk between two directions, which keeps as near its straight line as the map allows.
#[derive(Clone, Copy)]
pub(super) struct Walk {
    ways: [Direction; 2],
    /// How many steps in each of them are left.
    left: [u32; 2],
    /// What a step in each adds to how far it has strayed, which has no particular unit.
    drifts: [i32; 2],
    stray: i32,
}

impl Walk {
    /// `None` if the shift is so long that 32 bits would not do.
    #[inline]
    pub(super) fn along((q, r): (i64, i64)) -> Option<Self> {
        let is_short = |along: i64| along.unsigned_abs() < 1 << 14;
        (is_short(q) && is_short(r)).then(|| {
            let Sextant { direction, steps, turns } = Sextant::of(q, r);
            let (first, second) = ((steps - turns) as i32, turns as i32);
            Self {
                ways: [direction, direction.rotated(1)],
                left: [first as u32, second as u32],
                drifts: [-second, first],
                stray: 0,
            }
        })
    }

    pub(super) const fn steps_left(&self) -> u32 {
        self.left[0] + self.left[1]
    }

    /// Takes back a step in a direction.
    pub(super) fn retreat(&mut self, way: Direction) {
        let side = usize::from(way == self.ways[1]);
        (self.left[side], self.stray) = (self.left[side] + 1, self.stray - self.drifts[side]);
    }

    /// Takes the better of the steps that lead nearer, or else the other. `enter` gives the cell that a step leads to, if it will do.
    #[inline(always)]
    pub(super) fn step(&mut self, mut enter: impl FnMut(Direction) -> Option<Hex>) -> Option<Hex> {
        let mut side = usize::from(2 * self.stray + self.drifts[0] + self.drifts[1] < 0);
        for _ in 0..2 {
            if let Some(cell) = (self.left[side] > 0).then(|| enter(self.ways[side])).flatten() {
                (self.left[side], self.stray) =
                    (self.left[side] - 1, self.stray + self.drifts[side]);
                return Some(cell);
            }
            side ^= 1;
        }
        None
    }
}

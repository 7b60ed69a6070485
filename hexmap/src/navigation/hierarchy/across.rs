//! What it costs to cross a piece, from each gate of its rim to each other.

use super::cost::{Cost, Costs, Total};

/// Costs are added so many at a time.
pub(super) const LANES: usize = 16;

/// A row for each gate that a crossing starts at. Spare costs follow the last, so that any row can be read in whole lanes.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Across {
    pub(super) costs: Costs,
    pub(super) gates: usize,
}

impl Across {
    /// How many costs it takes.
    pub(super) const fn len_for(gates: usize) -> usize {
        gates * gates + LANES
    }

    /// As [`Costs::new`].
    pub(super) fn new<T: Cost>(costs: &[T], gates: usize) -> Option<Self> {
        Some(Self { costs: Costs::new(costs)?, gates })
    }

    /// The same as [`Across::get`], but a place may lie past the end of the rim. It reads a spare cost then, which is none.
    #[inline(always)]
    pub(super) fn get_or_none(&self, from: usize, to: usize) -> Total {
        let is_on_rim = from.max(to) < self.gates;
        self.costs.get(std::hint::select_unpredictable(
            is_on_rim,
            from * self.gates + to,
            self.gates * self.gates,
        ))
    }

    /// The cost between two places in the rim.
    #[inline]
    pub(super) fn get(&self, from: usize, to: usize) -> Total {
        self.costs.get(from * self.gates + to)
    }
}

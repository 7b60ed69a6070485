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

    #[inline(always)]
    pub(super) fn fetch(&self, from: usize, to: usize) {
        self.costs.fetch(from * self.gates + to);
    }

    /// The cost between two places in the rim.
    #[inline]
    pub(super) fn get(&self, from: usize, to: usize) -> Total {
        self.costs.get(from * self.gates + to)
    }
}

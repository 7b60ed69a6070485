use core::ops::RangeInclusive;

use super::EntryCosts;
use crate::{Hex, Region};

/// Costs below this are counted one by one, and all others together.
const COUNTED: usize = 256;

/// The cost of entering each cell of a region, in `S`: an array, a slice or a vector.
///
/// It knows its least cost through every edit. So a search on a map that [has it](super::WithCosts::with_costs) heads for its
/// goal, and is still exact.
///
/// ```
/// use hexcore::walls::CostPlane;
/// use hexcore::{Hex, PathOptions, Region, Search, SearchNode, WithCosts};
///
/// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
/// let mut costs = CostPlane::new(MAP, [2; MAP.len()])?;
/// costs.set(Hex::new(1, 0), 9)?;
///
/// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
/// let path = search.find_path_by_map(MAP.with_costs(&costs), Hex::ZERO, Hex::new(2, 0), PathOptions::new())?;
/// assert_eq!(path.cost(), 6);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
#[doc(alias = "terrain_costs", alias = "weights")]
pub struct CostPlane<S> {
    region: Region,
    costs: S,
    /// How many cells have each cost.
    counts: [u32; COUNTED + 1],
    /// The first and the last of those counts that are not 0.
    extremes: [usize; 2],
}

impl<S: AsRef<[u32]>> CostPlane<S> {
    /// A plane with these costs, in the order of the region's cells.
    ///
    /// # Errors
    /// Unless there is one for each cell.
    pub fn new(region: Region, costs: S) -> Result<Self, CostPlaneError> {
        let (needed, given) = (region.len(), costs.as_ref().len());
        if given != needed {
            return Err(CostPlaneError::Count { needed, given });
        }
        let mut counts = [0; COUNTED + 1];
        costs.as_ref().iter().for_each(|&cost| counts[slot(cost)] += 1);
        Ok(Self { region, costs, extremes: extremes(&counts), counts })
    }

    /// The cost of entering a cell, given by any of its copies. `None` off the region.
    ///
    /// So `|_, to| costs.get(to)` serves wherever a closure is asked for the cost of a step.
    #[inline(always)]
    pub fn get(&self, hex: Hex) -> Option<u32> {
        self.costs.as_ref().get(self.region.locate(hex)?.1).copied()
    }

    /// Changes the cost of a cell, and returns the old one.
    ///
    /// ```
    /// use hexcore::walls::CostPlane;
    /// use hexcore::{Hex, Region};
    ///
    /// let mut costs = CostPlane::new(Region::hexagon(Hex::ZERO, 1), [1; 7])?;
    /// assert_eq!(costs.set(Hex::ZERO, 5)?, 1);
    /// assert_eq!(costs.get(Hex::ZERO), Some(5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is off the region.
    pub fn set(&mut self, hex: Hex, cost: u32) -> Result<u32, CostPlaneError>
    where
        S: AsMut<[u32]>,
    {
        let (_, index) = self.region.locate(hex).ok_or(CostPlaneError::Outside(hex))?;
        let old = core::mem::replace(&mut self.costs.as_mut()[index], cost);
        self.counts[slot(old)] -= 1;
        self.counts[slot(cost)] += 1;
        if self.counts[slot(old)] == 0 || self.counts[slot(cost)] == 1 {
            self.extremes = extremes(&self.counts);
        }
        Ok(old)
    }
}

fn slot(cost: u32) -> usize {
    cost.min(COUNTED as u32) as usize
}

fn extremes(counts: &[u32]) -> [usize; 2] {
    let is_used = |&count: &u32| count > 0;
    [counts.iter().position(is_used), counts.iter().rposition(is_used)].map(|at| at.unwrap_or(1))
}

impl<S: AsRef<[u32]>> EntryCosts for CostPlane<S> {
    #[inline(always)]
    fn cost(&self, cell: Hex) -> u32 {
        self.get(cell).unwrap_or(self.extremes[0] as u32)
    }

    fn limits(&self) -> RangeInclusive<u32> {
        let [least, most] = self.extremes;
        least as u32..=if most == COUNTED { u32::MAX } else { most as u32 }
    }

    #[inline(always)]
    fn costs_along(&self, first: Hex, costs: &mut [u32]) {
        match self.region.indices_along(first, costs.len() as u32) {
            Some((index, 1)) => costs.copy_from_slice(&self.costs.as_ref()[index..][..costs.len()]),
            Some((index, apart)) => {
                let stored = self.costs.as_ref();
                costs
                    .iter_mut()
                    .enumerate()
                    .for_each(|(at, cost)| *cost = stored[index + at * apart]);
            }
            None => costs
                .iter_mut()
                .zip(0..)
                .for_each(|(cost, r)| *cost = self.cost(first + Hex::new(0, r))),
        }
    }
}

crate::plumbing::debug_fields!([S] CostPlane<S>: region);

/// Why a [`CostPlane`] could not be made or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CostPlaneError {
    /// There are too few costs, or too many.
    #[error("the region has {needed} cells, but there are {given} costs")]
    #[non_exhaustive]
    Count {
        /// The cells of the region.
        needed: usize,
        /// The costs that were given.
        given: usize,
    },
    /// A cell is not one of the region.
    #[error("cell {0} lies outside the plane of costs")]
    Outside(Hex),
}

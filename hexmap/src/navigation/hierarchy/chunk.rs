//! The costs of the steps into a run of cells.

use std::ops::Range;

use super::cache::fetch;
use super::cost::{Cost, Costs, Total, greatest, least, with_slice};

/// So many cells share a form and a width of costs. An odd or a dear step makes only its own chunk larger.
pub(super) const CHUNK: usize = 256;

/// What the step into a cell costs, from its neighbor in each direction. That may be a wall, since a unit may start in one.
///
/// The entry for a neighbor that is not on the map means nothing.
pub(super) type Entries<T> = [T; 6];

/// What holds for all steps into some cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Summary {
    pub(super) least: u32,
    pub(super) most: u32,
    /// Whether each open cell can be entered from all sides, at one cost.
    pub(super) is_by_cell: bool,
}

impl Summary {
    pub(super) const EMPTY: Self = Self { least: u32::MAX, most: 0, is_by_cell: true };

    pub(super) fn and(self, other: Self) -> Self {
        Self {
            least: self.least.min(other.least),
            most: self.most.max(other.most),
            is_by_cell: self.is_by_cell && other.is_by_cell,
        }
    }
}

#[derive(Clone)]
pub(super) struct Chunk {
    costs: Costs,
    /// Whether all entries of each cell are alike, so that it has only one.
    is_even: bool,
}

impl Chunk {
    /// `is_open` is asked about places in the chunk.
    pub(super) fn new(
        cells: &[Entries<Total>],
        is_open: impl Fn(usize) -> bool,
    ) -> (Self, Summary) {
        let is_even = cells.iter().all(|entries| entries.iter().all(|&entry| entry == entries[0]));
        let firsts: Vec<Total> = cells.iter().map(|entries| entries[0]).collect();
        let costs = Costs::new(if is_even { &firsts } else { cells.as_flattened() })
            .expect("a step costs less than 2³²");
        let (least, most): (Total, Total) =
            with_slice!(&costs, costs => (least(costs).to(), greatest(costs).to()));
        let is_by_cell =
            is_even && (0..cells.len()).all(|cell| firsts[cell] != Total::NONE || !is_open(cell));
        let summary =
            Summary { least: least.try_into().unwrap_or(u32::MAX), most: most as u32, is_by_cell };
        (Self { costs, is_even }, summary)
    }

    /// The entry of a cell from the direction with this index.
    #[inline(always)]
    pub(super) fn get(&self, cell: usize, way: usize) -> Total {
        self.costs.get(if self.is_even { cell } else { 6 * cell + way })
    }

    #[inline(always)]
    pub(super) fn fetch(&self, cells: Range<usize>) {
        let each = if self.is_even { 1 } else { 6 };
        with_slice!(&self.costs, costs => fetch(&costs[each * cells.start..each * cells.end]));
    }

    /// Visits the entries of some cells, and says whether `T` is sure to hold them.
    #[inline(always)]
    pub(super) fn visit<T: Cost>(
        &self,
        cells: Range<usize>,
        visit: &mut impl FnMut(Entries<T>),
    ) -> bool {
        with_slice!(&self.costs, costs => if self.is_even {
            costs[cells].iter().for_each(|cost| visit([cost.to(); 6]));
        } else {
            for entries in &costs.as_chunks::<6>().0[cells] {
                visit(std::array::from_fn(|way| entries[way].to()));
            }
        });
        self.costs.fit::<T>()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + size_of::<Summary>() + self.costs.bytes()
    }
}

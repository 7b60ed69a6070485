//! A search from or to one cell, within its leaf.

use hexcore::{Direction, Hex};

use super::cost::Cost;
use super::gate::Heading;
use super::patch::{AREA, Labels, Patch, Place, Shape};
use super::steps::Steps;

pub(super) struct Local<C> {
    patch: Patch<C>,
    labels: Labels<C, 1>,
    seed: Place,
    heading: Heading,
}

impl<C: Cost> Local<C> {
    pub(super) fn new() -> Self {
        Self {
            patch: Patch::new(),
            labels: [[C::NONE]; AREA],
            seed: Place::default(),
            heading: Heading::Forward,
        }
    }

    /// Finds the costs from or to one of the cells, and returns whether `C` holds them all. If only the way to one cell of a
    /// known cost is `wanted`, it stops at that.
    #[inline(never)]
    pub(super) fn search(
        &mut self,
        steps: &Steps,
        cells: &Shape,
        (seed, heading): (Hex, Heading),
        wanted: Option<(Hex, C)>,
    ) -> bool {
        (self.seed, self.heading) = (cells.place(seed), heading);
        self.patch.load(steps, cells.open(steps), heading);
        let is_enough = |labels: &Labels<C, 1>| {
            wanted.is_some_and(|(cell, cost)| labels[cells.place(cell).index()] == [cost])
        };
        self.patch.spread(&mut self.labels, [self.seed].into_iter(), is_enough)
    }

    #[inline]
    pub(super) fn cost(&self, cell: Hex) -> C {
        self.labels[self.patch.open.place(cell).index()][0]
    }

    /// Adds the steps between the seed and a cell that has a cost, in the order that a unit takes them.
    pub(super) fn trace(&self, cell: Hex, ways: &mut Vec<Direction>) {
        let first = ways.len();
        self.patch.trace(&self.labels, self.patch.open.place(cell), self.seed, ways);
        if self.heading == Heading::Forward {
            ways[first..].reverse();
            ways[first..].iter_mut().for_each(|way| *way = -*way);
        }
    }
}

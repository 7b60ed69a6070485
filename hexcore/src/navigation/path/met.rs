//! Where a fill around the goal keeps its cells, in the nodes that a search has left.

use crate::Hex;
use crate::navigation::search::arrivals::record::Arrival;
use crate::navigation::search::arrivals::store::{COVERED, Store};
use crate::navigation::search::compact::Explored;
use crate::navigation::search::node::NONE;
use crate::navigation::search::stance::Stance;

/// The cells that a fill has met.
pub(super) trait Met {
    /// Adds one, unless it has been met before. `None` if there is no room.
    fn add(&mut self, hex: Hex) -> Option<()>;

    /// One that has not been taken yet.
    fn take(&mut self) -> Option<Hex>;
}

/// In compact nodes, whose queue is of no more use. `previous` marks the cells that were met, and `next` stacks those to be taken.
pub(super) struct Stacked<'e, 'n> {
    explored: &'e mut Explored<'n>,
    top: u32,
}

impl<'e, 'n> Stacked<'e, 'n> {
    pub(super) fn new(explored: &'e mut Explored<'n>) -> Self {
        explored.nodes.iter_mut().for_each(|node| node.previous = 0);
        Self { explored, top: NONE }
    }
}

impl Met for Stacked<'_, '_> {
    fn add(&mut self, hex: Hex) -> Option<()> {
        let index = self.explored.poses.of(hex).next()?;
        let node = &mut self.explored.nodes[index as usize];
        if node.previous == 0 {
            (node.previous, node.next, self.top) = (1, self.top, index);
        }
        Some(())
    }

    fn take(&mut self) -> Option<Hex> {
        let below = self.explored.nodes.get(self.top as usize)?.next;
        Some(self.explored.poses.cell(core::mem::replace(&mut self.top, below)))
    }
}

/// As marks after the arrivals.
pub(super) struct Marked<'s, 'n> {
    store: &'s mut Store<'n>,
    next: u32,
}

impl<'s, 'n> Marked<'s, 'n> {
    pub(super) const fn new(store: &'s mut Store<'n>) -> Self {
        Self { next: store.len(), store }
    }
}

impl Met for Marked<'_, '_> {
    fn add(&mut self, hex: Hex) -> Option<()> {
        // A cell that is not in the region is not loaded either, which ends the fill.
        let cell = self.store.shape.region.wrap(hex).unwrap_or(hex);
        if !self.store.view().has_mark(cell, COVERED) {
            self.store.push(Arrival::new(Stance { cell, posture: COVERED }, 0))?;
        }
        Some(())
    }

    fn take(&mut self) -> Option<Hex> {
        let index = Some(self.next).filter(|&next| next < self.store.len())?;
        self.next += 1;
        Some(self.store.view().get(index).stance().cell)
    }
}

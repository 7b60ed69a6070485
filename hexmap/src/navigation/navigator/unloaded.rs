//! Whether the answer of a search depends on cells of an endless map that are not loaded.
//!
//! On any other map [`Walls::is_loaded`] is constant, and all of this compiles to nothing.

use hexcore::{Bounds, Flood, Hex, PathEnd, Region, Walls};

/// Follows a search, and notes whether it comes to the edge of what is loaded.
pub(super) struct Watch<'a, W> {
    walls: &'a W,
    /// How far the mover extends from its cell.
    radius: u32,
    has_met_edge: bool,
    is_start_loaded: bool,
}

impl<'a, W: Walls> Watch<'a, W> {
    pub(super) fn new(walls: &'a W, start: Hex, radius: u32) -> Self {
        let is_start_loaded = walls.is_loaded(Bounds::around(start, radius));
        let mut watch = Self { walls, radius, has_met_edge: false, is_start_loaded };
        watch.enter(start);
        watch
    }

    /// Notes a cell that the mover can reach.
    #[inline]
    pub(super) fn enter(&mut self, cell: Hex) {
        self.has_met_edge = self.has_met_edge
            || !self.walls.is_loaded(Bounds::around(cell, self.radius.saturating_add(1)));
    }

    /// What a search that ended with `end`, along `cells`, can truly say.
    pub(super) fn end(&self, end: PathEnd, mut cells: impl Iterator<Item = Hex>) -> PathEnd {
        let is_unloaded = |cell| !self.walls.is_loaded(Bounds::around(cell, self.radius));
        let is_in_doubt = match end {
            PathEnd::BadStart => !self.is_start_loaded,
            PathEnd::Unreachable => self.has_met_edge,
            PathEnd::Goal => self.has_met_edge && cells.any(is_unloaded),
            _ => false,
        };
        if is_in_doubt { PathEnd::Unloaded } else { end }
    }
}

/// Whether `cell` is a loaded wall, or is walled in by such, so that no page that is yet to come can open a way to it.
pub(super) fn is_walled_in(walls: &impl Walls, region: Region, cell: Hex) -> bool {
    if !walls.is_loaded(Bounds::around(cell, 0)) {
        return false;
    }
    let mut flood = Flood::new(vec![0; Flood::words_for(region.bounds())]);
    flood
        .fill_within(region, walls, cell)
        .is_ok_and(|pocket| pocket.iter().all(|inside| walls.is_loaded(Bounds::around(inside, 1))))
}

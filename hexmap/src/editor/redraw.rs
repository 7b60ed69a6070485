//! The cells that have to be drawn again.

use hexcore::{BitPlane, Corner, Edge, GridCell, Hex, Region, Walls};

use crate::maps::empty_plane;
use crate::{GridMap, GridType, Scene};

#[derive(Clone, Debug)]
pub(super) struct Redraw {
    grid: GridType,
    region: Region,
    cells: BitPlane<Vec<u64>>,
    /// The first and last column that hold any, so that taking a few does not read the whole plane.
    columns: [i32; 2],
}

const NO_COLUMNS: [i32; 2] = [i32::MAX, i32::MIN];

impl Redraw {
    pub(super) fn new(map: &GridMap) -> Self {
        Self {
            grid: map.grid_type(),
            region: map.extent(),
            cells: empty_plane(map.bit_plane().bounds()),
            columns: NO_COLUMNS,
        }
    }

    /// Starts anew if the map has become another.
    pub(super) fn fit(&mut self, map: &GridMap) {
        if (self.grid, self.region) != (map.grid_type(), map.extent()) {
            *self = Self::new(map);
        }
    }

    /// Adds a cell of the map and those that it touches.
    pub(super) fn add_around(&mut self, cell: GridCell) {
        // Of the nine cells around, a hexagon does not touch the two on one diagonal.
        let steps = (0..9).map(|at| Hex::new(at / 3 - 1, at % 3 - 1));
        let is_square = self.grid == GridType::Square;
        for step in steps.filter(|step| is_square || step.s().abs() < 2) {
            self.add(Hex::from(cell) + step);
        }
    }

    /// Adds the cells in which the wall on an edge is drawn, or ends.
    pub(super) fn add_edge(&mut self, edge: Edge) {
        edge.corners().into_iter().flat_map(Corner::cells).for_each(|hex| self.add(hex));
    }

    fn add(&mut self, hex: Hex) {
        if let Some(cell) = self.region.wrap(hex) {
            _ = self.cells.set(cell, true);
            self.columns = [self.columns[0].min(cell.q), self.columns[1].max(cell.q)];
        }
    }

    pub(super) fn take(&mut self) -> Vec<GridCell> {
        let ([first, last], bounds) =
            (std::mem::replace(&mut self.columns, NO_COLUMNS), self.cells.bounds());
        let mut taken = Vec::new();
        for q in first..=last {
            for r in (bounds.min().r..=bounds.max().r).step_by(64) {
                if self.cells.solid_bits(Hex::new(q, r), 64) != 0 {
                    let word = (r..r + 64).map(|r| Hex::new(q, r));
                    taken.extend(
                        word.filter(|&hex| self.cells.set(hex, false) == Ok(true))
                            .map(GridCell::from),
                    );
                }
            }
        }
        taken
    }
}

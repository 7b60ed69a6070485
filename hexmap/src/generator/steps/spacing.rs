use std::collections::HashMap;

use hexcore::{Hex, Region};

/// From a cell to itself, and to its next copies beyond the region's seams.
pub(super) fn copy_shifts(region: Region) -> Vec<Hex> {
    let [columns, rows] = region.spans();
    let shifts = [0, -1, 1].into_iter().flat_map(|i| [0, -1, 1].map(|j| columns * i + rows * j));
    let first = region.hex_at(0);
    shifts.filter(|&shift| first.and_then(|cell| region.wrap(cell + shift)) == first).collect()
}

/// Cells that keep a least distance from each other, across seams too. Only lookups reach a result, never the hash order.
pub(super) struct Spacing {
    least: u64,
    copies: Vec<Hex>,
    /// By square of `least` values of `q` and `r`. Anything nearer than that is in an adjacent square.
    squares: HashMap<Hex, Vec<Hex>>,
}

impl Spacing {
    /// Even with no distance asked for, no two share a cell.
    pub(super) fn new(region: Region, least: f64) -> Self {
        Self {
            least: libm::ceil(least).max(1.0) as u64,
            copies: copy_shifts(region),
            squares: HashMap::new(),
        }
    }

    fn square(&self, hex: Hex) -> Hex {
        Hex::new(hex.q.div_euclid(self.least as i32), hex.r.div_euclid(self.least as i32))
    }

    pub(super) fn allows(&self, hex: Hex) -> bool {
        let around = (0..9).filter_map(|at| {
            self.squares.get(&(self.square(hex) + Hex::new(at / 3 - 1, at % 3 - 1)))
        });
        around.flatten().all(|other| other.distance(hex) >= self.least)
    }

    pub(super) fn add(&mut self, hex: Hex) {
        for &shift in &self.copies {
            self.squares.entry(self.square(hex + shift)).or_default().push(hex + shift);
        }
    }
}

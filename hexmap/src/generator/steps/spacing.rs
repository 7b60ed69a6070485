use std::collections::HashMap;

use hexcore::Hex;

/// Cells that keep a least distance from each other. Only lookups reach a result, never the hash order.
pub(super) struct Spacing {
    least: u64,
    /// By square of `least` values of `q` and `r`. Anything nearer than that is in an adjacent square.
    squares: HashMap<Hex, Vec<Hex>>,
}

impl Spacing {
    /// Even with no distance asked for, no two share a cell.
    pub(super) fn new(least: f64) -> Self {
        Self { least: libm::ceil(least).max(1.0) as u64, squares: HashMap::new() }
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
        self.squares.entry(self.square(hex)).or_default().push(hex);
    }
}

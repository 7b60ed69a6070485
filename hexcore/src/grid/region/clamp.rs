use super::{Form, Region, Wrap};
use crate::Hex;

impl Region {
    /// The cell of the region that `hex` stands for, or else the one nearest to it in a straight line. `None` if it is empty.
    ///
    /// Of equally near ones, it takes the least, unless a seam parts them.
    ///
    /// ```
    /// # use hexcore::{Hex, Region};
    /// assert_eq!(Region::hexagon(Hex::ZERO, 4).clamp(Hex::new(50, 50)), Some(Hex::new(2, 2)));
    /// ```
    #[must_use]
    pub fn clamp(&self, hex: Hex) -> Option<Hex> {
        if let Some(cell) = self.wrap(hex) {
            return Some(cell);
        }
        let hex = match (self.wrap, self.form) {
            (Wrap::None, _) => hex,
            (_, Form::Parallelogram { .. }) => return self.wrap(self.foot_on_rim(hex)),
            _ => self.fold(hex),
        };
        let nearest_at = |q: i32| {
            let (own, level) =
                (self.column(q), i64::from(hex.r) + ((i64::from(hex.q) - i64::from(q)) >> 1));
            let cell = Hex::new(q, level.min(i64::from(own.end) - 1).max(own.start.into()) as i32);
            (hex.wide_distance_squared(cell), cell)
        };
        // Among every other column, that distance falls and then rises.
        let nearest_from = |offset: u32| {
            let (first, mut low, mut high) = (
                self.bounds.min().q + offset as i32,
                0,
                (self.bounds.width() - 1 - offset) as i32 / 2,
            );
            while low < high {
                let middle = (low + high) / 2;
                if nearest_at(first + 2 * middle) < nearest_at(first + 2 * middle + 2) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            nearest_at(first + 2 * low)
        };
        (0..self.bounds.width().min(2)).map(nearest_from).min().map(|(_, cell)| cell)
    }

    /// The nearest copy of a cell on the rim of a parallelogram that is a cylinder. Its axes are not at right angles.
    fn foot_on_rim(&self, hex: Hex) -> Hex {
        let (hex, min, max) = (self.fold(hex), self.bounds.min(), self.bounds.max());
        let half = |from: i32, to: i32| ((i64::from(from) - i64::from(to)) >> 1) as i32;
        let Hex { q, r } = Hex::new(hex.q.clamp(min.q, max.q), hex.r.clamp(min.r, max.r));
        Hex::new(q + half(hex.r, r), r + half(hex.q, q))
    }
}

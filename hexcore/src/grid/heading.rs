//! Which way a cell lies from another.

use super::{Diagonal, Direction, Hex, Sextant};

impl Hex {
    /// The direction that points most nearly at `other`, unless that is this cell.
    ///
    /// Exactly on a diagonal, it is the first of the diagonal's [edges](Diagonal::edges).
    ///
    /// ```
    /// # use hexcore::{Direction, Hex};
    /// assert_eq!(Hex::ZERO.main_direction_to(Hex::new(9, 2)), Some(Direction::QS));
    /// ```
    #[must_use]
    #[doc(alias = "way_to")]
    pub fn main_direction_to(self, other: Self) -> Option<Direction> {
        let Sextant { direction, steps, turns } = Sextant::between(self, other);
        (steps > 0).then(|| direction.rotated((2 * turns > steps).into()))
    }

    /// The diagonal that points most nearly at `other`, unless that is this cell.
    ///
    /// Exactly in a direction, it is the first of the direction's [corners](Direction::corners).
    ///
    /// ```
    /// # use hexcore::{Diagonal, Hex};
    /// assert_eq!(Hex::ZERO.main_diagonal_to(Hex::new(9, 2)), Some(Diagonal::MinusS));
    /// ```
    #[must_use]
    pub fn main_diagonal_to(self, other: Self) -> Option<Diagonal> {
        let Sextant { direction, steps, turns } = Sextant::between(self, other);
        (steps > 0).then(|| direction.rotated((turns == steps).into()).corners()[0])
    }
}

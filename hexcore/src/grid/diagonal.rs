use super::{Direction, Hex};

/// One of the six ways from a cell's center to a corner, and on to the diagonal cell beyond it.
///
/// A name gives the cube coordinate that changes most. Corner `i` of a flat-top cell lies at
/// `60° · i` from +x toward +y, and of a pointy-top cell at `60° · i − 30°`. So corners and
/// [`Direction`]s turn opposite ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Diagonal {
    /// Corner 0, toward (2, −1).
    PlusQ,
    /// Corner 1, toward (1, 1).
    MinusS,
    /// Corner 2, toward (−1, 2).
    PlusR,
    /// Corner 3, toward (−2, 1).
    MinusQ,
    /// Corner 4, toward (−1, −1).
    PlusS,
    /// Corner 5, toward (1, −2).
    MinusR,
}

impl Diagonal {
    /// The six diagonals, by index.
    pub const ALL: [Self; 6] =
        [Self::PlusQ, Self::MinusS, Self::PlusR, Self::MinusQ, Self::PlusS, Self::MinusR];

    /// The position in [`Diagonal::ALL`].
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The displacement to the diagonal cell. The corner lies a third of the way there.
    ///
    /// ```
    /// use hexcore::{Diagonal, Hex};
    ///
    /// assert!(Diagonal::ALL.iter().all(|diagonal| diagonal.step().distance(Hex::ZERO) == 2));
    /// ```
    #[inline]
    #[must_use]
    pub const fn step(self) -> Hex {
        let [first, second] = self.edges();
        first.step().plus(second.step())
    }

    /// The diagonal `turns` sixths of a turn later in [`Diagonal::ALL`].
    #[inline]
    #[must_use]
    pub(crate) const fn rotated(self, turns: i32) -> Self {
        Self::ALL[Direction::ALL[self.index()].rotated(turns).index()]
    }

    /// The two edges of the cell that meet at this corner, in the order in which directions turn.
    #[inline]
    #[must_use]
    pub const fn edges(self) -> [Direction; 2] {
        let first = Direction::ALL[(6 - self.index()) % 6];
        [first, first.rotated(1)]
    }
}

impl Direction {
    /// The two corners that this edge joins, in the order in which corners turn.
    #[inline]
    #[must_use]
    pub const fn corners(self) -> [Diagonal; 2] {
        let first = Diagonal::ALL[(6 - self.index()) % 6];
        [first, first.rotated(1)]
    }
}

impl Hex {
    /// The nearest cell beyond a corner, two steps away.
    #[inline]
    #[must_use]
    pub(crate) const fn diagonal(self, diagonal: Diagonal) -> Self {
        self.plus(diagonal.step())
    }

    /// The six cells beyond the corners, in the order of [`Diagonal::ALL`].
    ///
    /// ```
    /// use hexcore::Hex;
    ///
    /// assert!(Hex::ZERO.diagonals().iter().all(|cell| cell.distance(Hex::ZERO) == 2));
    /// ```
    #[must_use]
    pub fn diagonals(self) -> [Self; 6] {
        Diagonal::ALL.map(|diagonal| self.diagonal(diagonal))
    }
}

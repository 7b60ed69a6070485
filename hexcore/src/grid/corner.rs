use super::{Diagonal, Edge, Hex};

/// A corner of the grid. It is the same value from all three of its cells, so it works as a key.
///
/// The serde form is a cell and a diagonal.
///
/// ```
/// use hexcore::{Corner, Diagonal, Hex};
///
/// let town = Corner::new(Hex::ZERO, Diagonal::PlusQ);
/// assert_eq!(town, Corner::new(Hex::new(1, 0), Diagonal::PlusS));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Corner {
    cell: Hex,
    /// `PlusQ` or `MinusQ`: every corner is one of those for exactly one cell.
    tip: Diagonal,
}

impl Corner {
    /// The corner of `cell` toward `diagonal`.
    ///
    /// ```
    /// use hexcore::{Corner, Diagonal, Hex};
    ///
    /// let tip = Corner::new(Hex::ZERO, Diagonal::PlusQ);
    /// assert_eq!(tip, Corner::new(Hex::new(1, 0), Diagonal::PlusS));
    /// ```
    #[must_use]
    pub const fn new(cell: Hex, diagonal: Diagonal) -> Self {
        let (step, tip) = match diagonal {
            Diagonal::PlusQ | Diagonal::MinusQ => (Hex::ZERO, diagonal),
            Diagonal::MinusS => (Hex::new(1, 0), Diagonal::MinusQ),
            Diagonal::MinusR => (Hex::new(1, -1), Diagonal::MinusQ),
            Diagonal::PlusR => (Hex::new(-1, 1), Diagonal::PlusQ),
            Diagonal::PlusS => (Hex::new(-1, 0), Diagonal::PlusQ),
        };
        Self { cell: cell.plus(step), tip }
    }

    /// The three cells that meet here.
    ///
    /// ```
    /// use hexcore::{Corner, Diagonal, Hex};
    ///
    /// let town = Corner::new(Hex::ZERO, Diagonal::PlusQ);
    /// assert!([Hex::ZERO, Hex::new(1, 0), Hex::new(1, -1)].iter().all(|cell| town.cells().contains(cell)));
    /// ```
    #[must_use]
    pub const fn cells(self) -> [Hex; 3] {
        let [first, second] = self.tip.edges();
        [self.cell, self.cell.neighbor(first), self.cell.neighbor(second)]
    }

    /// The three edges that meet here.
    ///
    /// ```
    /// use hexcore::Hex;
    ///
    /// let town = Hex::ZERO.corners()[0];
    /// assert!(town.edges().iter().all(|road| road.corners().contains(&town)));
    /// ```
    #[must_use]
    pub const fn edges(self) -> [Edge; 3] {
        let [first, second] = self.tip.edges();
        let outward = Edge::new(self.cell.neighbor(first), second.rotated(1));
        [Edge::new(self.cell, first), Edge::new(self.cell, second), outward]
    }

    /// The corners at the far ends of [`Corner::edges`].
    ///
    /// ```
    /// use hexcore::Hex;
    ///
    /// let [town, next, beyond, ..] = Hex::ZERO.corners();
    /// assert!(town.neighbors().contains(&next) && !town.neighbors().contains(&beyond));
    /// ```
    #[must_use]
    pub fn neighbors(self) -> [Self; 3] {
        self.edges().map(|edge| {
            let [first, second] = edge.corners();
            if first == self { second } else { first }
        })
    }

    pub(crate) const fn parts(self) -> (Hex, Diagonal) {
        (self.cell, self.tip)
    }
}

impl Edge {
    /// The corners at its two ends.
    ///
    /// ```
    /// use hexcore::{Direction, Edge, Hex};
    ///
    /// let [a, b] = Edge::new(Hex::ZERO, Direction::QS).corners();
    /// assert!(a.neighbors().contains(&b));
    /// ```
    #[must_use]
    pub const fn corners(self) -> [Corner; 2] {
        let (cell, side) = self.parts();
        let [first, second] = side.corners();
        [Corner::new(cell, first), Corner::new(cell, second)]
    }
}

impl Hex {
    /// The cell's six corners, in the order of [`Diagonal::ALL`].
    ///
    /// ```
    /// use hexcore::Hex;
    ///
    /// assert!(Hex::ZERO.corners().iter().all(|corner| corner.cells().contains(&Hex::ZERO)));
    /// ```
    #[doc(alias = "vertices")]
    #[must_use]
    pub fn corners(self) -> [Corner; 6] {
        Diagonal::ALL.map(|diagonal| Corner::new(self, diagonal))
    }
}

impl From<(Hex, Diagonal)> for Corner {
    fn from((cell, diagonal): (Hex, Diagonal)) -> Self {
        Self::new(cell, diagonal)
    }
}

impl From<Corner> for (Hex, Diagonal) {
    fn from(corner: Corner) -> Self {
        corner.parts()
    }
}

use super::{Direction, Hex};

/// An edge of the grid. It is the same value from both of its cells, so it works as a key.
///
/// The serde form is a cell and a direction.
///
/// ```
/// use hexcore::{Direction, Edge, Hex};
///
/// let river = Edge::new(Hex::ZERO, Direction::QS);
/// assert_eq!(river, Edge::new(Hex::new(1, 0), Direction::SQ));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge {
    cell: Hex,
    /// One of the first three directions.
    side: Direction,
}

impl Edge {
    /// The edge of `cell` in direction `side`.
    ///
    /// ```
    /// use hexcore::{Direction, Edge, Hex};
    ///
    /// let (cell, side) = (Hex::new(3, 1), Direction::QS);
    /// assert_eq!(Edge::new(cell, side), Edge::new(cell + side, side.opposite()));
    /// ```
    #[must_use]
    pub const fn new(cell: Hex, side: Direction) -> Self {
        if side.index() < 3 {
            Self { cell, side }
        } else {
            Self { cell: cell.neighbor(side), side: side.opposite() }
        }
    }

    /// The edge that two cells share, if they are adjacent. On a map that wraps, use
    /// [`Region::edge_between`](crate::Region::edge_between).
    ///
    /// ```
    /// use hexcore::{Direction, Edge, Hex};
    ///
    /// let (west, east) = (Hex::ZERO, Hex::new(1, 0));
    /// assert_eq!(Edge::between(east, west), Some(Edge::new(west, Direction::QS)));
    /// assert_eq!(Edge::between(west, Hex::new(2, 0)), None);
    /// ```
    #[must_use]
    pub fn between(a: Hex, b: Hex) -> Option<Self> {
        a.direction_to(b).map(|side| Self::new(a, side))
    }

    /// The cells on its two sides.
    ///
    /// ```
    /// use hexcore::{Direction, Edge, Hex};
    ///
    /// let banks = Edge::new(Hex::ZERO, Direction::QS).cells();
    /// assert!(banks.contains(&Hex::ZERO) && banks.contains(&Hex::new(1, 0)));
    /// ```
    #[must_use]
    pub const fn cells(self) -> [Hex; 2] {
        [self.cell, self.cell.neighbor(self.side)]
    }

    pub(crate) const fn parts(self) -> (Hex, Direction) {
        (self.cell, self.side)
    }
}

impl Hex {
    /// The cell's six edges, in the order of [`Direction::ALL`].
    ///
    /// ```
    /// use hexcore::{Direction, Edge, Hex};
    ///
    /// assert_eq!(Hex::ZERO.edges(), Direction::ALL.map(|side| Edge::new(Hex::ZERO, side)));
    /// ```
    #[must_use]
    pub fn edges(self) -> [Edge; 6] {
        Direction::ALL.map(|side| Edge::new(self, side))
    }
}

impl From<(Hex, Direction)> for Edge {
    fn from((cell, side): (Hex, Direction)) -> Self {
        Self::new(cell, side)
    }
}

impl From<Edge> for (Hex, Direction) {
    fn from(edge: Edge) -> Self {
        edge.parts()
    }
}

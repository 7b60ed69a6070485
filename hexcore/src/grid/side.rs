use super::{Corner, Direction, Edge, Hex};

/// An edge with a direction: the way out of one cell into the next. Use it for one-way doors and the flow of rivers.
///
/// ```
/// use hexcore::grid::Side;
/// use hexcore::{Direction, Hex};
///
/// let door = Side::new(Hex::ZERO, Direction::QS);
/// assert_eq!((door.beyond(), door.flipped().cell), (Hex::new(1, 0), Hex::new(1, 0)));
/// assert!(door != door.flipped() && door.edge() == door.flipped().edge());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "GridEdge", alias = "directed_edge", alias = "half_edge")]
pub struct Side {
    /// The cell that it belongs to.
    pub cell: Hex,
    /// The way out of that cell.
    pub direction: Direction,
}

impl Side {
    /// The side of `cell` that lies in `direction`.
    #[must_use]
    pub const fn new(cell: Hex, direction: Direction) -> Self {
        Self { cell, direction }
    }

    /// The cell that it leads to.
    #[must_use]
    pub const fn beyond(self) -> Hex {
        self.cell.neighbor(self.direction)
    }

    /// The same edge from the other cell.
    ///
    /// ```
    /// use hexcore::grid::Side;
    /// use hexcore::{Direction, Hex};
    ///
    /// let side = Side::new(Hex::ZERO, Direction::QS);
    /// assert_eq!((side.flipped().edge(), side.flipped().beyond()), (side.edge(), Hex::ZERO));
    /// ```
    #[must_use]
    pub const fn flipped(self) -> Self {
        Self::new(self.beyond(), self.direction.opposite())
    }

    /// The side of the same cell that is `turns` directions later.
    #[must_use]
    pub(crate) const fn rotated(self, turns: i32) -> Self {
        Self::new(self.cell, self.direction.rotated(turns))
    }

    /// The edge, which is the same from both cells.
    #[must_use]
    pub const fn edge(self) -> Edge {
        Edge::new(self.cell, self.direction)
    }

    /// The corner where it begins, and the one where the cell's next side does.
    #[must_use]
    pub const fn corners(self) -> [Corner; 2] {
        let [end, start] = self.direction.corners();
        [Corner::new(self.cell, start), Corner::new(self.cell, end)]
    }
}

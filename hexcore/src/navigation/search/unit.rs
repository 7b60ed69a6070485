use crate::{Direction, Hex, Transform};

/// Who moves along a [`Path`](crate::navigation::Path): where it stands, and what is special about it. A [`Hex`] is a plain one.
///
/// The cells that it covers at the start count as open, so a map on which all units are walls serves each of them.
///
/// ```
/// use hexcore::navigation::Unit;
/// use hexcore::{Direction, Hex};
///
/// // A ship with a stern, on a sea where no step costs less than 3.
/// const SHIP: Unit = Unit::new(Hex::ZERO).with_facing(Direction::RS).with_footprint(&[Hex::new(-1, 0)]).with_least_step(3);
/// assert!(SHIP.cells().eq([Hex::ZERO, Hex::new(0, -1)]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit<'a> {
    pub(crate) cell: Hex,
    pub(crate) facing: Option<Direction>,
    pub(super) footprint: &'a [Hex],
    pub(crate) least_step: u32,
}

impl<'a> Unit<'a> {
    /// A unit of one cell that can step in any direction.
    #[must_use]
    pub const fn new(cell: Hex) -> Self {
        Self { cell, facing: None, footprint: &[], least_step: 0 }
    }

    /// Makes it face this way. It then steps only forward, or [pivots](Step::is_pivot) a sixth of a turn in place.
    #[must_use]
    pub const fn with_facing(mut self, facing: Direction) -> Self {
        self.facing = Some(facing);
        self
    }

    /// Makes it cover these cells too, counted from its own. They all need room, and no edge wall may part them.
    ///
    /// They are given for the facing [`Direction::QS`], and swing round as it pivots.
    ///
    /// ```
    /// use hexcore::navigation::Unit;
    /// use hexcore::Hex;
    ///
    /// let wagon = [Hex::new(1, 0)];
    /// assert!(Unit::new(Hex::new(4, 4)).with_footprint(&wagon).cells().any(|cell| cell == Hex::new(5, 4)));
    /// ```
    #[must_use]
    pub const fn with_footprint(mut self, cells: &'a [Hex]) -> Self {
        self.footprint = cells;
        self
    }

    /// Says that none of its steps to another cell costs less than this, whatever the options of a search say. See
    /// [`PathOptions::with_least_step`](crate::PathOptions::with_least_step).
    #[must_use]
    pub const fn with_least_step(mut self, cost: u32) -> Self {
        self.least_step = cost;
        self
    }

    /// Which way it faces, if it has a facing.
    #[must_use]
    pub const fn facing(&self) -> Option<Direction> {
        self.facing
    }

    /// The cell on which it stands.
    #[must_use]
    pub const fn cell(&self) -> Hex {
        self.cell
    }

    /// Whether it is one cell without a facing, for which there is a faster search.
    pub(crate) const fn is_plain(&self) -> bool {
        self.facing.is_none() && self.footprint.is_empty()
    }

    /// The cells that it covers, its own first.
    pub fn cells(&self) -> impl Iterator<Item = Hex> + Clone + use<'a> {
        self.cells_at(self.cell, self.facing)
    }

    pub(super) fn cells_at(
        &self,
        cell: Hex,
        facing: Option<Direction>,
    ) -> impl Iterator<Item = Hex> + Clone + use<'a> {
        let swing = Transform::new(false, facing.map_or(0, |facing| facing.index() as i32));
        core::iter::once(cell)
            .chain(self.footprint.iter().map(move |&offset| cell + swing.apply(offset)))
    }
}

impl From<Hex> for Unit<'_> {
    fn from(cell: Hex) -> Self {
        Self::new(cell)
    }
}

/// What a step costs: `None` if it is forbidden, and 0 if it is free.
pub type StepCost = Option<u32>;

/// A step that a search asks the cost of. No wall is in its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The cell of the map that it leaves.
    pub from: Hex,
    /// The cell of the map that it enters; for a pivot, the same.
    pub to: Hex,
    /// Which way it goes; for a pivot, the new facing. The edge that it crosses is `Edge::new(from, direction)`.
    pub direction: Direction,
    /// Whether the unit stays in its cell, and turns to face another way. Only a unit with a facing does.
    pub is_pivot: bool,
    /// The least cost of getting this far.
    ///
    /// A cost may depend on it. Paths are still the cheapest, so long as having spent more before a step never
    /// means having spent less after it. [`Turns`](crate::navigation::Turns) has two such rules.
    pub spent: u64,
}

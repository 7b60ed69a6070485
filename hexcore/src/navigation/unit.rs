use crate::walls::{Barriers, EdgeWalls};
use crate::{Direction, Edge, Hex, Transform, Walls};

/// Who moves along a [`Route`](super::Route): where it stands, and what is special about it. A [`Hex`] is a plain one.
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
    pub(super) cell: Hex,
    pub(super) facing: Option<Direction>,
    footprint: &'a [Hex],
    pub(super) least_step: u32,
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

    /// Says that no step to another cell costs less than this, which lets the search head straight for the goal.
    /// A lower cost counts as this.
    ///
    /// The default is 0. That allows free steps, but the search then spreads evenly, unless the goal has an
    /// [estimate](super::Goal::with_estimate).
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

    /// The cells that it covers, its own first.
    pub fn cells(&self) -> impl Iterator<Item = Hex> + Clone + use<'a> {
        self.cells_at(self.cell, self.facing)
    }

    fn cells_at(
        &self,
        cell: Hex,
        facing: Option<Direction>,
    ) -> impl Iterator<Item = Hex> + Clone + use<'a> {
        let swing = Transform::new(false, facing.map_or(0, |facing| facing.index() as i32));
        core::iter::once(cell)
            .chain(self.footprint.iter().map(move |&offset| cell + swing.apply(offset)))
    }

    /// Whether the barriers let it take a step, from `facing`. A solid cell of the map is no barrier if `is_spared`.
    #[inline]
    pub(super) fn can_take(
        &self,
        step: &Step,
        facing: Option<Direction>,
        barriers: &Barriers<impl Walls, impl EdgeWalls>,
        is_spared: impl Fn(Hex) -> bool,
    ) -> bool {
        let region = barriers.region();
        let is_free = |cell: Hex| {
            !barriers.walls().is_solid(cell)
                || is_spared(cell)
                || self.cells().any(|own| region.wrap(own) == Some(cell))
        };
        if self.footprint.is_empty() {
            return step.is_pivot
                || is_free(step.to)
                    && !barriers.has_edge_wall(Edge::new(step.from, step.direction));
        }
        let is_parted =
            |a: Hex, b: Hex| Edge::between(a, b).is_some_and(|edge| barriers.has_edge_wall(edge));
        let can_walk = |from: Hex, to: Hex| {
            let steps = from.line_to(to).zip(from.line_to(to).skip(1));
            steps.into_iter().all(|(a, b)| region.wrap(b).is_some_and(is_free) && !is_parted(a, b))
        };
        let after = if step.is_pivot {
            self.cells_at(step.from, Some(step.direction))
        } else {
            self.cells_at(step.from + step.direction, facing)
        };
        self.cells_at(step.from, facing).zip(after.clone()).all(|(from, to)| can_walk(from, to))
            && after.clone().all(|a| after.clone().all(|b| !is_parted(a, b)))
    }
}

impl From<Hex> for Unit<'_> {
    fn from(cell: Hex) -> Self {
        Self::new(cell)
    }
}

/// A step that a search asks the cost of. The barriers allow it.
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
    /// A cost may depend on it. Routes are still the cheapest, so long as having spent more before a step never
    /// means having spent less after it. [`Turns`](super::Turns) has two such rules.
    pub spent: u64,
}

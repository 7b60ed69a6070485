use crate::{Direction, Hex};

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
    /// Which way it goes. The edge that it crosses is `Edge::new(from, direction)`.
    ///
    /// For a pivot it is the new facing. A link crosses no edge, and has the unit's facing here, or else [`Direction::QS`].
    pub direction: Direction,
    /// Which way the unit faces before it, if it has a facing.
    pub facing: Option<Direction>,
    /// Whether the unit stays in its cell, and turns to face another way. Only a unit with a facing does.
    pub is_pivot: bool,
    /// If it takes one of the map's [links](crate::walls::Links), the cost of that link. You decide what the step costs, as for any
    /// other: `step.link_cost.unwrap_or(costs[step.to])`, say.
    pub link_cost: Option<u32>,
    /// The cost of getting this far.
    ///
    /// A cost may depend on it. Paths are still the cheapest, so long as having spent more before a step never
    /// means having spent less after it. [`Turns`](crate::navigation::Turns) has three such rules.
    pub spent: u64,
}

impl Step {
    /// A step to a neighbor, by a unit without a facing.
    #[inline(always)]
    pub(crate) const fn plain(from: Hex, to: Hex, direction: Direction, spent: u64) -> Self {
        Self { from, to, direction, facing: None, is_pivot: false, link_cost: None, spent }
    }

    /// By how many sixths of a turn its direction differs from the unit's facing: 0 straight ahead, 1 or 2 to either side, and
    /// 3 straight back. It is 0 for a unit without a facing.
    ///
    /// ```
    /// use hexcore::navigation::{Step, Unit};
    /// use hexcore::{Direction, Hex, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 2);
    /// const CART: Unit = Unit::new(Hex::ZERO).with_facing(Direction::QS).with_sidesteps();
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for_unit(MAP, &CART)]);
    ///
    /// // It goes ahead for 1 and backs for 2, but never sideways.
    /// let cost = |step: Step| if step.is_pivot { None } else { [Some(1), None, None, Some(2)][step.deviation()] };
    /// assert!(search.reach(MAP, CART, 1, cost)?.iter().eq([(Hex::ZERO, 0), (Hex::new(1, 0), 1)]));
    /// assert_eq!(search.reach(MAP, CART, 2, cost)?.cost(Hex::new(-1, 0)), Some(2));
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn deviation(&self) -> usize {
        let apart = self.facing.map_or(0, |facing| facing.index().abs_diff(self.direction.index()));
        apart.min(6 - apart)
    }
}

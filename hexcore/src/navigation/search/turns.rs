use super::{Step, StepCost};

/// Movement points that are refilled each turn, as step costs.
///
/// Points that are lost count as spent. So the cheapest [`Path`](crate::navigation::Path) takes the fewest turns, and among those
/// leaves the most points. A free step that follows the last point of a turn still belongs to that turn.
///
/// ```
/// use hexcore::navigation::Turns;
/// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
///
/// let (map, turns) = (Region::hexagon(Hex::ZERO, 4), Turns::new(5));
/// let mut search = Search::new([SearchNode::EMPTY; 61]);
///
/// // Three steps of 3 points take three turns of 5, not two.
/// let route = search.find_route(&map, Hex::ZERO, Hex::new(3, 0), |step| turns.wait_for(step, 3), PathOptions::new())?;
/// assert_eq!((turns.count(route.cost()), turns.left(route.cost())), (3, 2));
/// # Ok::<(), hexcore::MemoryError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Turns {
    points: u32,
    /// 2⁶⁴ over the points, rounded up and wrapped. Times a number of 32 bits, it gives the fraction of a turn that is spent.
    #[cfg_attr(feature = "serde", serde(skip))]
    reciprocal: u64,
}

crate::plumbing::debug_fields!([] Turns: points);

impl Turns {
    /// Turns of so many points.
    ///
    /// # Panics
    /// Where [`Turns::try_new`] fails. In a `const`, that stops the build.
    #[must_use]
    pub const fn new(points: u32) -> Self {
        Self::try_new(points).expect("a turn has 1 to 2^31 points")
    }

    /// [`Turns::new`], or `None` unless the points are 1 to 2³¹.
    ///
    /// ```
    /// use hexcore::navigation::Turns;
    ///
    /// assert!(Turns::try_new(5).is_some() && Turns::try_new(0).is_none());
    /// ```
    #[must_use]
    pub const fn try_new(points: u32) -> Option<Self> {
        if points < 1 || points > 1 << 31 {
            return None;
        }
        Some(Self { points, reciprocal: (u64::MAX / points as u64).wrapping_add(1) })
    }

    /// How many turns it takes to spend this much.
    ///
    /// ```
    /// use hexcore::navigation::Turns;
    ///
    /// let turns = Turns::new(5);
    /// assert_eq!([0, 5, 6].map(|spent| turns.count(spent)), [0, 1, 2]);
    /// ```
    #[must_use]
    pub const fn count(self, spent: u64) -> u64 {
        spent.div_ceil(self.points as u64)
    }

    /// How many points are left in the last of those turns.
    ///
    /// ```
    /// use hexcore::navigation::Turns;
    ///
    /// assert_eq!(Turns::new(5).left(7), 3);
    /// ```
    #[inline]
    #[must_use]
    pub const fn left(self, spent: u64) -> u32 {
        // Unlike a division, this is worked out once for all the steps from cells that cost the same.
        let used = if spent >> 32 == 0 {
            ((self.reciprocal.wrapping_mul(spent) as u128 * self.points as u128) >> 64) as u32
        } else {
            (spent % self.points as u64) as u32
        };
        if used == 0 { 0 } else { self.points - used }
    }

    /// A step that waits for the next turn if it costs more than is left, and so loses that. One that costs more than
    /// a whole turn is forbidden.
    #[inline]
    #[must_use]
    pub const fn wait_for(self, step: Step, cost: u32) -> StepCost {
        let left = self.left(step.spent);
        // Whether it fits cannot be predicted, so a mask takes the place of a branch.
        let lost = left & ((left as i64 - cost as i64) >> 32) as u32;
        if cost > self.points { None } else { Some(lost + cost) }
    }

    /// A step that any point which is left buys, as in most 4X games. One that costs more only ends the turn.
    ///
    /// Such a step may cost as little as 1, so that is the most that a [least step](super::Unit::with_least_step) may be. For a step
    /// that always ends the turn, give a cost of `u32::MAX`.
    ///
    /// ```
    /// use hexcore::navigation::Turns;
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// let (map, turns) = (Region::hexagon(Hex::ZERO, 4), Turns::new(5));
    /// let mut search = Search::new([SearchNode::EMPTY; 61]);
    /// let route = search.find_route(&map, Hex::ZERO, Hex::new(3, 0), |step| turns.hurry(step, 3), PathOptions::new())?;
    /// assert!(route.stops().map(|stop| stop.spent).eq([0, 3, 5, 8]));
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    #[doc(alias = "civilization")]
    #[inline]
    #[must_use]
    pub const fn hurry(self, step: Step, cost: u32) -> StepCost {
        let at_hand = self.at_hand(step.spent);
        Some(if cost < at_hand { cost } else { at_hand })
    }

    /// The points that the next step can use: those that are left, or else all of the next turn's.
    #[inline]
    pub(super) const fn at_hand(self, spent: u64) -> u32 {
        match self.left(spent) {
            0 => self.points,
            left => left,
        }
    }

    /// [`Turns::wait_for`], for a step that also ends the turn: into a swamp, say, or into a foe's zone of control.
    ///
    /// ```
    /// use hexcore::navigation::{Step, Turns};
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 5);
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for(MAP)]);
    /// let turns = Turns::new(5);
    /// let cost = |step: Step| if step.to.q == 1 { turns.end_with(step, 1) } else { turns.wait_for(step, 1) };
    /// let route = search.find_route(&MAP, Hex::ZERO, Hex::new(2, 0), cost, PathOptions::new())?;
    /// assert_eq!(turns.count(route.cost()), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "zone_of_control", alias = "zoc")]
    #[inline]
    #[must_use]
    pub const fn end_with(self, step: Step, cost: u32) -> StepCost {
        match self.wait_for(step, if cost == 0 { 1 } else { cost }) {
            Some(cost) => Some(cost + self.left(step.spent + cost as u64)),
            None => None,
        }
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Turns {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_new(u32::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("a turn has 1 to 2^31 points"))
    }
}

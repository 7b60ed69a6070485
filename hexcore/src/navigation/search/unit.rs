use super::Turns;
use super::stance::{Posture, Stance};
use crate::{Corner, Direction, Hex};

/// Who moves along a [`Path`](crate::navigation::Path): where it stands, and what is special about it. A [`Hex`] is a plain one,
/// and a [`Corner`] one [of three cells](Unit::on_corner).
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
    pub(crate) stance: Stance,
    pub(super) footprint: &'a [Hex],
    pub(crate) least_step: u32,
    pub(super) has_sidesteps: bool,
    pub(crate) spent: u32,
    /// The cells that it may not stop on, and the turns at whose ends it has to stop.
    pub(crate) passing: &'a [Hex],
    pub(super) turns: Option<Turns>,
}

impl<'a> Unit<'a> {
    /// A unit of one cell that can step in any direction.
    #[must_use]
    pub const fn new(cell: Hex) -> Self {
        Self {
            stance: Stance::plain(cell),
            footprint: &[],
            least_step: 0,
            has_sidesteps: false,
            spent: 0,
            passing: &[],
            turns: None,
        }
    }

    /// A unit that stands on a corner, and covers its three cells. Each [`Stop`](crate::navigation::Stop) names its corner.
    ///
    /// It goes along an edge to the next corner, which gives up one cell for another. The [`Step`](crate::navigation::Step) leads to
    /// the new cell from one of the two that it keeps, whichever costs less. It may take a link from any of its cells.
    ///
    /// ```
    /// use hexcore::navigation::Unit;
    /// use hexcore::{Corner, Diagonal, Hex, Region, Search, SearchNode};
    ///
    /// const CORRIDOR: Region = Region::parallelogram(Hex::ZERO, 6, 2);
    /// const OGRE: Unit = Unit::on_corner(Corner::new(Hex::ZERO, Diagonal::MinusS));
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for_unit(CORRIDOR, &OGRE)]);
    /// let range = search.reach(CORRIDOR, OGRE, 99, |_| Some(1))?;
    /// assert_eq!((range.stops().count(), range.len()), (10, 12));
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    #[must_use]
    pub const fn on_corner(corner: Corner) -> Self {
        Self { stance: Stance::plain(Hex::ZERO).moved_to(corner), ..Self::new(Hex::ZERO) }
    }

    /// Makes it face this way. It then steps only forward, or [pivots](crate::navigation::Step::is_pivot) a sixth of a turn in place.
    #[must_use]
    pub const fn with_facing(mut self, facing: Direction) -> Self {
        self.stance = self.stance.with_facing(facing);
        self
    }

    /// Lets a unit that has a facing also step sideways and backward, and keep its facing. Price or forbid each such step by
    /// its [`deviation`](crate::navigation::Step::deviation).
    #[doc(alias = "strafe", alias = "reverse")]
    #[must_use]
    pub const fn with_sidesteps(mut self) -> Self {
        self.has_sidesteps = true;
        self
    }

    /// Starts it with so many points spent. They count in every cost and budget, so turns end where they should.
    ///
    /// ```
    /// use hexcore::navigation::{Turns, Unit};
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// const MAP: Region = Region::hexagon(Hex::ZERO, 4);
    /// const TIRED: Unit = Unit::new(Hex::ZERO).with_spent(4);
    /// let (turns, mut search) = (Turns::new(5), Search::new([SearchNode::EMPTY; Search::nodes_for_unit(MAP, &TIRED)]));
    /// let route = search.find_route(MAP, TIRED, Hex::new(2, 0), |step| turns.wait_for(step, 2), PathOptions::new())?;
    /// assert!(route.stops().map(|stop| stop.spent).eq([4, 7, 9]));
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    #[must_use]
    pub const fn with_spent(mut self, points: u32) -> Self {
        self.spent = points;
        self
    }

    /// Lets it pass through these cells, but not stop on them: those of its friends, say. The cells that it covers at the start
    /// do not count, so one list serves a whole side. A solid cell stays solid.
    ///
    /// No path ends on them, and no range has them. If your costs follow `turns`, no turn ends on them either: the unit gets
    /// past in one go, and waits for the next turn if it has to. That needs costs which are the same in every turn.
    ///
    /// ```
    /// use hexcore::navigation::{Turns, Unit};
    /// use hexcore::{Hex, PathOptions, Region, Search, SearchNode};
    ///
    /// const LANE: Region = Region::parallelogram(Hex::ZERO, 5, 1);
    /// const TURNS: Turns = Turns::new(2);
    /// const SCOUT: Unit = Unit::new(Hex::ZERO).passing(&[Hex::new(2, 0)], Some(TURNS));
    /// let mut search = Search::new([SearchNode::EMPTY; Search::nodes_for_unit(LANE, &SCOUT)]);
    /// let route = search.find_route(LANE, SCOUT, Hex::new(4, 0), |step| TURNS.wait_for(step, 1), PathOptions::new())?;
    /// assert!(route.turn_ends(TURNS).map(|(_, stop)| stop.cell.q).eq([1, 3, 4]));
    /// # Ok::<(), hexcore::MemoryError>(())
    /// ```
    #[doc(alias = "friends", alias = "allies")]
    #[must_use]
    pub const fn passing(mut self, cells: &'a [Hex], turns: Option<Turns>) -> Self {
        (self.passing, self.turns) = (cells, turns);
        self
    }

    /// Makes it cover these cells too, counted from its own. They all need room, and no edge wall may part them. It takes a link
    /// with its own cell.
    ///
    /// They are given for the facing [`Direction::QS`], and swing round as it pivots. A unit on a corner then stands on its
    /// [own cell](Unit::cell) instead.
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
        (self.footprint, self.stance.posture) = (cells, self.stance.posture.off_corner());
        self
    }

    /// Says that none of its steps to a neighbor costs less than this, whatever the options of a search say. See
    /// [`PathOptions::with_least_step`](crate::PathOptions::with_least_step).
    #[must_use]
    pub const fn with_least_step(mut self, cost: u32) -> Self {
        self.least_step = cost;
        self
    }

    /// Which way it faces, if it has a facing.
    #[must_use]
    pub(crate) const fn facing(&self) -> Option<Direction> {
        self.stance.facing()
    }

    /// Its own cell, on which it stands. On a corner, that is the first of the corner's cells.
    #[must_use]
    pub const fn cell(&self) -> Hex {
        self.stance.cell
    }

    /// Whether it is one cell without a facing that may stop anywhere, for which there are faster methods.
    pub(crate) const fn is_plain(&self) -> bool {
        matches!(self.stance.posture, Posture::PLAIN)
            && self.footprint.is_empty()
            && self.passing.is_empty()
    }

    /// Whether the compact method can move it.
    pub(crate) const fn is_compact(&self) -> bool {
        !(self.has_sidesteps && self.facing().is_some() || self.stance.posture.is_on_corner())
            && self.spent == 0
            && self.passing.is_empty()
    }

    /// How many cells it covers.
    pub(super) const fn size(&self) -> usize {
        if self.stance.posture.is_on_corner() { 3 } else { 1 + self.footprint.len() }
    }

    /// How far it extends from its own cell.
    pub(crate) fn radius(&self) -> u64 {
        self.cells().map(|cell| cell.distance(self.cell())).fold(0, u64::max)
    }

    /// The cells that it covers, its own first.
    ///
    /// ```
    /// use hexcore::navigation::Unit;
    /// use hexcore::Hex;
    ///
    /// assert!(Unit::new(Hex::new(2, 1)).cells().eq([Hex::new(2, 1)]));
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = Hex> + Clone + use<'a> {
        self.cells_at(self.stance)
    }

    #[inline]
    pub(crate) fn cells_at(&self, stance: Stance) -> impl Iterator<Item = Hex> + Clone + use<'a> {
        stance.cells(self.footprint)
    }
}

impl From<Hex> for Unit<'_> {
    fn from(cell: Hex) -> Self {
        Self::new(cell)
    }
}

impl From<Corner> for Unit<'_> {
    fn from(corner: Corner) -> Self {
        Self::on_corner(corner)
    }
}

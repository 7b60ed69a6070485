use core::ops::{Add, AddAssign, Mul, Neg};

use super::Hex;

/// One of the six steps to an adjacent cell, and so one of a cell's edges.
///
/// A name gives the cube coordinate that grows, then the one that shrinks. Compass names depend on the layout, so
/// [`Layout::compass`](crate::Layout::compass) gives them; those below are for flat-top cells with y up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// (1, 0), north-east.
    QS,
    /// (1, −1), south-east.
    QR,
    /// (0, −1), south.
    SR,
    /// (−1, 0), south-west.
    SQ,
    /// (−1, 1), north-west.
    RQ,
    /// (0, 1), north.
    RS,
}

impl Direction {
    /// The six directions, by index.
    pub const ALL: [Self; 6] = [Self::QS, Self::QR, Self::SR, Self::SQ, Self::RQ, Self::RS];

    /// The position in [`Direction::ALL`].
    ///
    /// ```
    /// use hexcore::Direction;
    ///
    /// let sprites = ['a', 'b', 'c', 'd', 'e', 'f'];
    /// assert_eq!(sprites[Direction::ALL[2].index()], 'c');
    /// ```
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The displacement of one step.
    ///
    /// ```
    /// use hexcore::{Direction, Hex};
    ///
    /// assert_eq!(Direction::QR.step(), Hex::new(1, -1));
    /// ```
    #[inline]
    #[must_use]
    pub const fn step(self) -> Hex {
        const STEPS: [Hex; 6] = [
            Hex::new(1, 0),
            Hex::new(1, -1),
            Hex::new(0, -1),
            Hex::new(-1, 0),
            Hex::new(-1, 1),
            Hex::new(0, 1),
        ];
        STEPS[self.index()]
    }

    /// The direction `turns` sixths of a turn later in [`Direction::ALL`].
    ///
    /// ```
    /// # use hexcore::Direction;
    /// assert_eq!(Direction::QS.rotated(-1), Direction::RS);
    /// ```
    #[inline]
    #[must_use]
    pub const fn rotated(self, turns: i32) -> Self {
        Self::ALL[(self.index() + turns.rem_euclid(6) as usize) % 6]
    }

    /// The direction that leads back.
    ///
    /// ```
    /// use hexcore::Direction;
    ///
    /// assert_eq!(Direction::QS.opposite(), Direction::SQ);
    /// ```
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.rotated(3)
    }
}

impl Hex {
    /// The cell across the edge in `direction`.
    ///
    /// ```
    /// use hexcore::{Direction, Hex};
    ///
    /// assert_eq!(Hex::new(2, 3).neighbor(Direction::RS), Hex::new(2, 4));
    /// ```
    #[inline]
    #[must_use]
    pub const fn neighbor(self, direction: Direction) -> Self {
        self.plus(direction.step())
    }

    /// The six adjacent cells, in the order of [`Direction::ALL`].
    ///
    /// ```
    /// use hexcore::{Direction, Hex};
    ///
    /// let cell = Hex::new(2, 3);
    /// assert_eq!(cell.neighbors(), Direction::ALL.map(|direction| cell + direction));
    /// ```
    #[doc(alias = "adjacent", alias = "neighbours")]
    #[inline]
    #[must_use]
    pub fn neighbors(self) -> [Self; 6] {
        Direction::ALL.map(|direction| self.neighbor(direction))
    }

    /// The direction in which `other` lies, if it is adjacent.
    ///
    /// ```
    /// use hexcore::{Direction, Hex};
    ///
    /// assert_eq!(Hex::ZERO.direction_to(Hex::new(0, 1)), Some(Direction::RS));
    /// assert_eq!(Hex::ZERO.direction_to(Hex::new(0, 2)), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        use Direction::{QR, QS, RQ, RS, SQ, SR};
        const BY_STEP: [[Option<Direction>; 3]; 3] =
            [[None, Some(SQ), Some(RQ)], [Some(SR), None, Some(RS)], [Some(QR), Some(QS), None]];
        let Self { q, r } = other - self + Self::new(1, 1);
        *BY_STEP.get(usize::try_from(q).ok()?)?.get(usize::try_from(r).ok()?)?
    }
}

impl Add<Direction> for Hex {
    type Output = Self;
    #[inline]
    fn add(self, direction: Direction) -> Self {
        self.neighbor(direction)
    }
}

impl AddAssign<Direction> for Hex {
    #[inline]
    fn add_assign(&mut self, direction: Direction) {
        *self = self.neighbor(direction);
    }
}

impl Neg for Direction {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        self.opposite()
    }
}

/// The displacement of so many steps.
impl Mul<i32> for Direction {
    type Output = Hex;
    #[inline]
    fn mul(self, steps: i32) -> Hex {
        self.step() * steps
    }
}

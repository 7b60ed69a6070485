use super::MAX_RADIUS;
use crate::{Diagonal, Direction, Hex};

/// A sense of turning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Spin {
    /// In the order of [`Direction::ALL`]. That is clockwise if y is up, and counterclockwise if it is down.
    #[default]
    Forward,
    /// The other way.
    Backward,
}

impl Spin {
    /// One sixth of a turn, for [`Direction::rotated`].
    const fn turn(self) -> i32 {
        match self {
            Self::Forward => 1,
            Self::Backward => -1,
        }
    }
}

/// The cells at one distance from a center; see [`Hex::ring`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Ring {
    cell: Hex,
    heading: Direction,
    spin: Spin,
    radius: u32,
    left_on_side: u32,
    left: u64,
}

impl Hex {
    /// The cells exactly `radius` steps away, starting in direction `QS` and turning as directions do.
    ///
    /// Radius 0 gives the cell itself. A radius above 2³⁰ counts as 2³⁰.
    ///
    /// ```
    /// # use hexcore::Hex;
    /// assert!(Hex::ZERO.ring(1).eq(Hex::ZERO.neighbors()));
    /// assert_eq!(Hex::ZERO.ring(30).len(), 180);
    /// ```
    #[inline]
    pub fn ring(self, radius: u32) -> Ring {
        self.ring_from(radius, Direction::QS, Spin::Forward)
    }

    /// [`Hex::ring`], starting in the direction `first` and turning either way.
    ///
    /// ```
    /// use hexcore::grid::Spin;
    /// use hexcore::{Direction, Hex};
    ///
    /// let ring = Hex::ZERO.ring_from(2, Direction::RS, Spin::Backward);
    /// assert!(ring.take(2).eq([Hex::new(0, 2), Hex::new(-1, 2)]));
    /// ```
    #[inline]
    #[doc(alias = "custom_ring")]
    pub fn ring_from(self, radius: u32, first: Direction, spin: Spin) -> Ring {
        Ring::arc(self, radius.min(MAX_RADIUS), first, 6, spin)
    }

    /// The `radius + 1` cells of the one side of a ring that a diagonal points at.
    ///
    /// ```
    /// use hexcore::grid::Spin;
    /// use hexcore::{Diagonal, Hex};
    ///
    /// assert!(Hex::ZERO.ring_side(3, Diagonal::PlusQ, Spin::Forward).all(|cell| cell.q == 3));
    /// ```
    #[doc(alias = "ring_edge")]
    pub fn ring_side(self, radius: u32, side: Diagonal, spin: Spin) -> Ring {
        Ring::arc(
            self,
            radius.min(MAX_RADIUS),
            side.edges()[usize::from(spin == Spin::Backward)],
            1,
            spin,
        )
    }
}

impl Ring {
    /// `sides` sides of a ring from its corner in direction `first`, with both end corners.
    #[inline]
    pub(super) fn arc(center: Hex, radius: u32, first: Direction, sides: u32, spin: Spin) -> Self {
        let steps = u64::from(radius) * u64::from(sides);
        Self {
            cell: center + first.step() * radius as i32,
            heading: first.rotated(2 * spin.turn()),
            spin,
            radius,
            left_on_side: radius.max(1),
            left: if sides == 6 { steps.max(1) } else { steps + 1 },
        }
    }

    /// The number of cells left.
    #[must_use]
    pub fn len(&self) -> u64 {
        self.left
    }

    #[inline]
    fn turn(&mut self) {
        self.heading = self.heading.rotated(self.spin.turn());
        self.left_on_side = self.radius;
    }
}

impl core::iter::FusedIterator for Ring {}

impl Iterator for Ring {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        self.left = self.left.checked_sub(1)?;
        let cell = self.cell;
        self.cell += self.heading.step();
        self.left_on_side -= 1;
        if self.left_on_side == 0 {
            self.turn();
        }
        Some(cell)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        super::size_hint(self.left)
    }

    #[inline]
    fn fold<B, F: FnMut(B, Hex) -> B>(mut self, mut folded: B, mut f: F) -> B {
        while self.left > 0 {
            let run = self.left.min(self.left_on_side.into());
            let step = self.heading.step();
            for _ in 0..run as u32 {
                folded = f(folded, self.cell);
                self.cell += step;
            }
            self.left -= run;
            self.turn();
        }
        folded
    }
}

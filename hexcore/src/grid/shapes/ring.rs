use super::MAX_RADIUS;
use crate::{Direction, Hex};

/// The cells at one distance from a center; see [`Hex::ring`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Ring {
    cell: Hex,
    heading: Direction,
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
        Ring::arc(self, radius.min(MAX_RADIUS), Direction::QS, 6)
    }
}

impl Ring {
    /// `sides` sides of a ring from its corner in direction `first`, with both end corners.
    #[inline]
    pub(super) fn arc(center: Hex, radius: u32, first: Direction, sides: u32) -> Self {
        let steps = u64::from(radius) * u64::from(sides);
        Self {
            cell: center + first.step() * radius as i32,
            heading: first.rotated(2),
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
        self.heading = self.heading.rotated(1);
        self.left_on_side = self.radius;
    }
}

counted!(Ring);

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

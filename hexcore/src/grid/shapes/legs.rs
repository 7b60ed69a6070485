use super::{Sextant, Spin};
use crate::{Direction, Hex};

/// A shortest way that bends at most once; see [`Hex::legs_to`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Legs {
    cell: Hex,
    headings: [Direction; 2],
    /// The cells that are left, and how many of them come after the bend.
    left: u64,
    after_bend: u64,
}

impl Hex {
    /// The cells of two straight legs to `other`, both ends included. At the bend, the way turns as `spin` says.
    ///
    /// ```
    /// use hexcore::Hex;
    /// use hexcore::grid::Spin;
    ///
    /// let road = Hex::ZERO.legs_to(Hex::new(2, 1), Spin::Backward);
    /// assert!(road.eq([(0, 0), (1, 0), (2, 0), (2, 1)].map(Hex::from)));
    /// ```
    #[doc(alias = "rectiline_to")]
    pub fn legs_to(self, other: Self, spin: Spin) -> Legs {
        let Sextant { direction, steps, turns } = Sextant::between(self, other);
        let (headings, after_bend) = match spin {
            Spin::Forward => ([direction, direction.rotated(1)], turns),
            Spin::Backward => ([direction.rotated(1), direction], steps - turns),
        };
        Legs { cell: self, headings, left: steps as u64 + 1, after_bend: after_bend as u64 }
    }
}

impl Legs {
    /// The number of cells left.
    #[must_use]
    pub fn len(&self) -> u64 {
        self.left
    }
}

impl core::iter::FusedIterator for Legs {}

impl Iterator for Legs {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        self.left = self.left.checked_sub(1)?;
        let next = self.cell + self.headings[usize::from(self.left <= self.after_bend)];
        Some(core::mem::replace(&mut self.cell, next))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        super::size_hint(self.left)
    }
}

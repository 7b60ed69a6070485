use super::{MAX_RADIUS, Ring};
use crate::{Direction, Hex};

/// Cells ring by ring from a center outward; see [`Hex::spiral`] and [`Hex::wedge`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Spiral {
    center: Hex,
    first: Direction,
    sides: u32,
    ring: Ring,
    ring_radius: u32,
    radius: u32,
}

impl Hex {
    /// The cells within `radius` steps, nearest first: [`Hex::ring`] 0, 1, 2 and so on.
    ///
    /// A radius above 2³⁰ counts as 2³⁰.
    pub fn spiral(self, radius: u32) -> Spiral {
        Spiral::new(self, radius, Direction::QS, 6)
    }

    /// The cells within `radius` steps that lie from direction `first` round to `last`, nearest first.
    ///
    /// The center and both borders are included, so equal directions give a straight line. A radius
    /// above 2³⁰ counts as 2³⁰.
    ///
    /// ```
    /// use hexcore::{Direction, Hex};
    ///
    /// // A 60° cone: 1 + 2 + 3 cells.
    /// assert_eq!(Hex::ZERO.wedge(2, Direction::RS, Direction::QS).len(), 6);
    /// ```
    pub fn wedge(self, radius: u32, first: Direction, last: Direction) -> Spiral {
        Spiral::new(self, radius, first, ((last.index() + 6 - first.index()) % 6) as u32)
    }
}

impl Spiral {
    fn new(center: Hex, radius: u32, first: Direction, sides: u32) -> Self {
        let ring = Ring::arc(center, 0, first, sides);
        Self { center, first, sides, ring, ring_radius: 0, radius: radius.min(MAX_RADIUS) }
    }

    /// The number of cells left.
    #[must_use]
    pub fn len(&self) -> u64 {
        let (inner, outer) = (u64::from(self.ring_radius), u64::from(self.radius));
        let steps = (outer - inner) * (outer + inner + 1) / 2 * u64::from(self.sides);
        self.ring.len() + steps + if self.sides == 6 { 0 } else { outer - inner }
    }

    fn arc(&self, radius: u32) -> Ring {
        Ring::arc(self.center, radius, self.first, self.sides)
    }
}

counted!(Spiral);

impl Iterator for Spiral {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        if self.ring.is_empty() && self.ring_radius < self.radius {
            self.ring_radius += 1;
            self.ring = self.arc(self.ring_radius);
        }
        self.ring.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        super::size_hint(self.len())
    }

    #[inline]
    fn fold<B, F: FnMut(B, Hex) -> B>(self, init: B, mut f: F) -> B {
        let folded = self.ring.clone().fold(init, &mut f);
        (self.ring_radius..self.radius)
            .fold(folded, |folded, inner| self.arc(inner + 1).fold(folded, &mut f))
    }
}

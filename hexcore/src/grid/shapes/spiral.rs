use core::ops::RangeInclusive;

use super::{MAX_RADIUS, Ring, Spin};
use crate::{Direction, Hex};

/// Cells ring by ring from a center outward; see [`Hex::spiral`] and [`Hex::wedge`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Spiral {
    center: Hex,
    first: Direction,
    sides: u32,
    spin: Spin,
    ring: Ring,
    ring_radius: u32,
    radius: u32,
}

impl Hex {
    /// The cells within `radius` steps, nearest first: [`Hex::ring`] 0, 1, 2 and so on.
    ///
    /// A radius above 2³⁰ counts as 2³⁰.
    ///
    /// ```
    /// use hexcore::Hex;
    ///
    /// let nearest = Hex::ZERO.spiral(5).find(|cell| cell.q >= 3).unwrap();
    /// assert_eq!(nearest.distance(Hex::ZERO), 3);
    /// ```
    pub fn spiral(self, radius: u32) -> Spiral {
        self.spiral_from(0..=radius, Direction::QS, Spin::Forward)
    }

    /// The rings with these `radii`, nearest first, each starting in the direction `first` and turning either way.
    ///
    /// ```
    /// use hexcore::grid::Spin;
    /// use hexcore::{Direction, Hex};
    ///
    /// // Where a catapult can hit.
    /// assert_eq!(Hex::ZERO.spiral_from(2..=3, Direction::RS, Spin::Forward).len(), 12 + 18);
    /// ```
    #[doc(alias = "custom_spiral_range", alias = "annulus")]
    pub fn spiral_from(self, radii: RangeInclusive<u32>, first: Direction, spin: Spin) -> Spiral {
        Spiral::new(self, radii, first, 6, spin)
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
        Spiral::new(
            self,
            0..=radius,
            first,
            ((last.index() + 6 - first.index()) % 6) as u32,
            Spin::Forward,
        )
    }
}

impl Spiral {
    fn new(
        center: Hex,
        radii: RangeInclusive<u32>,
        first: Direction,
        sides: u32,
        spin: Spin,
    ) -> Self {
        let [inner, radius] = [radii.start(), radii.end()].map(|&radius| radius.min(MAX_RADIUS));
        let mut ring =
            Ring::arc(center, if radii.is_empty() { 0 } else { inner }, first, sides, spin);
        if radii.is_empty() {
            ring.next();
        }
        Self {
            center,
            first,
            sides,
            spin,
            ring,
            ring_radius: if radii.is_empty() { radius } else { inner },
            radius,
        }
    }

    /// The number of cells left.
    #[must_use]
    pub fn len(&self) -> u64 {
        let (inner, outer) = (u64::from(self.ring_radius), u64::from(self.radius));
        let steps = (outer - inner) * (outer + inner + 1) / 2 * u64::from(self.sides);
        self.ring.len() + steps + if self.sides == 6 { 0 } else { outer - inner }
    }

    fn arc(&self, radius: u32) -> Ring {
        Ring::arc(self.center, radius, self.first, self.sides, self.spin)
    }
}

impl core::iter::FusedIterator for Spiral {}

impl Iterator for Spiral {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        if self.ring.len() == 0 && self.ring_radius < self.radius {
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

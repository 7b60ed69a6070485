//! The cells that a segment crosses.

use core::iter::FusedIterator;

use super::corner_walk::CornerWalk;
use super::walk::Walk;
use crate::collision::clip::Leg;
use crate::space::{IntoPoint, Scalar};
use crate::{Bounds, Hex, Layout};

#[derive(Clone, Debug)]
enum AnyWalk<T: Scalar> {
    Regular(Walk<T>),
    Irregular(CornerWalk<T>),
}

impl<T: Scalar> AnyWalk<T> {
    /// Its cell, and when it entered that.
    #[inline]
    const fn place(&self) -> (Hex, T) {
        match self {
            Self::Regular(walk) => (walk.cell, walk.t),
            Self::Irregular(walk) => (walk.cell, walk.t),
        }
    }

    /// Whether there was another cell.
    #[inline]
    fn advance(&mut self) -> bool {
        match self {
            Self::Regular(walk) => walk.advance().is_some(),
            Self::Irregular(walk) => walk.advance().is_some(),
        }
    }
}

/// The cells that a segment crosses; see [`Layout::crossed_cells`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct CrossedCells<T: Scalar = f64>(Crossings<T>);

/// A segment's stretch within one cell, in fractions of the segment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crossing<T: Scalar = f64> {
    /// The cell.
    pub cell: Hex,
    /// Where the segment comes in, which is where it left the last cell.
    pub enters: T,
    /// Where it goes out, or ends.
    pub leaves: T,
}

/// The stretches of a segment; see [`Layout::crossings`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Crossings<T: Scalar = f64>(Option<(AnyWalk<T>, Leg<T>)>);

impl<T: Scalar> Layout<T> {
    /// Every cell that the segment from `from` to `to` crosses, in order, each next to the last.
    ///
    /// Along an edge or through a corner, it takes the cells on one side. A segment with a non-finite
    /// end has no cells, and one that leaves [`Scalar::RANGE`] is cut off near there.
    ///
    /// ```
    /// use hexcore::{Hex, Layout};
    ///
    /// let cells = Layout::default().crossed_cells([45.0, 0.0], [45.0, 104.0]);
    /// assert!(cells.eq([Hex::new(0, 0), Hex::new(1, 0), Hex::new(0, 1)]));
    /// ```
    pub fn crossed_cells(&self, from: impl IntoPoint<T>, to: impl IntoPoint<T>) -> CrossedCells<T> {
        CrossedCells(self.crossings(from, to))
    }

    /// [`Layout::crossed_cells`], each with the `t` of entry and exit: 0 is `from`, and 1 is `to`.
    ///
    /// ```
    /// use hexcore::Layout;
    ///
    /// let mut crossings = Layout::<f64>::default().crossings([0.0, 0.0], [0.0, 103.923]);
    /// assert!(crossings.next().is_some_and(|first| (first.leaves - 0.5).abs() < 1e-6));
    /// ```
    pub fn crossings(&self, from: impl IntoPoint<T>, to: impl IntoPoint<T>) -> Crossings<T> {
        let (from, to) = (from.into_point(), to.into_point());
        let leg = (from.is_finite() && to.is_finite())
            .then(|| Leg::inside(self.window(Bounds::ALL), from, to * T::HALF - from * T::HALF));
        Crossings(leg.flatten().map(|leg| {
            let (start, delta) = (self.to_lattice(leg.from), leg.delta.zip(self.unit, T::div));
            let walk = if self.is_regular() {
                AnyWalk::Regular(Walk::new(
                    self.origin_cell(),
                    self.edge_axes(start),
                    self.edge_axes(delta),
                    T::ZERO,
                ))
            } else {
                AnyWalk::Irregular(CornerWalk::new(self, start, delta, T::ZERO))
            };
            (walk, leg)
        }))
    }
}

impl<T: Scalar> Iterator for CrossedCells<T> {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        self.0.next().map(|crossing| crossing.cell)
    }
}

impl<T: Scalar> FusedIterator for CrossedCells<T> {}

impl<T: Scalar> Iterator for Crossings<T> {
    type Item = Crossing<T>;

    #[inline]
    fn next(&mut self) -> Option<Crossing<T>> {
        let (walk, leg) = self.0.as_mut()?;
        let ((cell, enters), goes_on) = (walk.place(), walk.advance());
        let [enters, leaves] =
            [enters, if goes_on { walk.place().1 } else { T::ONE }].map(|t| leg.in_whole(t));
        if !goes_on {
            self.0 = None;
        }
        Some(Crossing { cell, enters, leaves })
    }
}

impl<T: Scalar> FusedIterator for Crossings<T> {}

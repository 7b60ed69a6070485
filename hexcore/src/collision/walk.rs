//! Walks a segment from edge to edge.

use core::iter::FusedIterator;

use super::clip::Leg;
use super::shape::AXIS_STEPS;
use crate::space::{IntoPoint, Scalar, round};
use crate::{Bounds, Hex, Layout, Orientation, Point};

/// A segment's way through the grid. Every step is to an adjacent cell, so it cannot slip through a seam.
///
/// Each edge axis is flipped so that the segment moves up it. The segment then leaves a cell by one of
/// three edges, at `(plane − start) / speed`, and the earliest wins. Planes are whole numbers, so
/// they are updated by exact additions, and no error builds up along the way.
#[derive(Clone, Debug)]
pub(super) struct Walk<T: Scalar> {
    pub(super) cell: Hex,
    /// When the segment entered the cell.
    pub(super) t: T,
    /// The flips: 1 or −1.
    pub(super) signs: [T; 3],
    /// The step across each of the three leading edges.
    pub(super) steps: [Hex; 3],
    speeds: [T; 3],
    starts: [T; 3],
    paces: [T; 3],
    planes: [T; 3],
    /// What a step adds to the planes.
    shifts: [[T; 3]; 3],
}

impl<T: Scalar> Walk<T> {
    /// The walk of a segment, given on the edge axes, from the fraction `t` on.
    #[inline]
    pub(super) fn new(origin_cell: Hex, start: [T; 3], delta: [T; 3], t: T) -> Self {
        let (a, b) = (start[0] + delta[0] * t, start[1] + delta[1] * t);
        let (step, _) = round(Orientation::Flat, Point::new(a + a - b, b));
        let (q, r) = (T::from_i32(step.q), T::from_i32(step.r));
        let center = [q + q + r, q + r + r, q - r];
        let backward = delta.map(|part| part < T::ZERO);
        let signs = backward.map(|backward| if backward { -T::ONE } else { T::ONE });
        let speeds = delta.map(T::abs);
        let (ab, ac, bc, two) =
            (signs[0] * signs[1], signs[0] * signs[2], -signs[1] * signs[2], T::from_i32(2));
        Self {
            cell: step + origin_cell,
            t,
            signs,
            steps: core::array::from_fn(|axis| {
                AXIS_STEPS[axis] * (1 - 2 * i32::from(backward[axis]))
            }),
            speeds,
            starts: core::array::from_fn(|axis| start[axis] * signs[axis]),
            paces: speeds.map(|speed| T::ONE / speed.greater(T::EPSILON * T::EPSILON)),
            planes: core::array::from_fn(|axis| center[axis] * signs[axis] + T::ONE),
            shifts: [[two, ab, ac], [ab, two, bc], [ac, bc, two]],
        }
    }

    /// When the segment's line reaches each of the three leading edges.
    #[inline]
    pub(super) fn exits(&self) -> [T; 3] {
        core::array::from_fn(|axis| (self.planes[axis] - self.starts[axis]) * self.paces[axis])
    }

    /// Moves to the next cell and returns the axis crossed, unless the segment ends in this one.
    #[inline]
    pub(super) fn advance(&mut self) -> Option<usize> {
        // A branch for each axis keeps the walk in registers, and lets the next step start early.
        match self.exits() {
            [a, b, c] if a < b && a < c => self.cross::<0>(a),
            [_, b, c] if b < c => self.cross::<1>(b),
            [_, _, c] => self.cross::<2>(c),
        }
    }

    #[inline]
    fn cross<const AXIS: usize>(&mut self, t: T) -> Option<usize> {
        (t < T::ONE).then(|| {
            self.t = self.t.greater(t);
            self.cell += self.steps[AXIS];
            self.planes = core::array::from_fn(|axis| self.planes[axis] + self.shifts[AXIS][axis]);
            AXIS
        })
    }

    /// Where the segment is at `t`, from the cell's center, on the flipped axes.
    #[inline]
    pub(super) fn ahead(&self, t: T) -> [T; 3] {
        core::array::from_fn(|axis| {
            (self.starts[axis] - (self.planes[axis] - T::ONE)) + self.speeds[axis] * t
        })
    }

    /// Undoes the flips.
    #[inline]
    pub(super) fn unflipped(&self, ahead: [T; 3]) -> [T; 3] {
        core::array::from_fn(|axis| ahead[axis] * self.signs[axis])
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
pub struct Crossings<T: Scalar = f64>(Option<(Walk<T>, Leg<T>)>);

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
            let delta = self.edge_axes(leg.delta.zip(self.unit, T::div));
            (
                Walk::new(
                    self.origin_cell(),
                    self.edge_axes(self.to_lattice(leg.from)),
                    delta,
                    T::ZERO,
                ),
                leg,
            )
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
        let (cell, enters, goes_on) = (walk.cell, leg.in_whole(walk.t), walk.advance().is_some());
        let leaves = leg.in_whole(if goes_on { walk.t } else { T::ONE });
        if !goes_on {
            self.0 = None;
        }
        Some(Crossing { cell, enters, leaves })
    }
}

impl<T: Scalar> FusedIterator for Crossings<T> {}

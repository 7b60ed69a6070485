//! Walks a segment from edge to edge of regular cells.

use super::joints::AXIS_STEPS;
use crate::space::{Scalar, round};
use crate::{Hex, Orientation, Point};

/// A segment's way through the grid. Every step is to an adjacent cell, so it cannot slip through a joint.
///
/// Each edge axis is flipped so that the segment moves up it. The segment then leaves a cell by one of
/// three edges, at `(plane − start) / speed`, and the earliest wins. Planes are whole numbers, so
/// they are updated by exact additions, and no error builds up along the way.
#[derive(Clone, Debug)]
pub(crate) struct Walk<T: Scalar> {
    pub(crate) cell: Hex,
    /// When the segment entered the cell.
    pub(crate) t: T,
    /// The flips: 1 or −1.
    pub(crate) signs: [T; 3],
    /// The step across each of the three leading edges.
    pub(crate) steps: [Hex; 3],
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
    pub(crate) fn new(origin_cell: Hex, start: [T; 3], delta: [T; 3], t: T) -> Self {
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
    pub(crate) fn exits(&self) -> [T; 3] {
        core::array::from_fn(|axis| (self.planes[axis] - self.starts[axis]) * self.paces[axis])
    }

    /// Moves to the next cell and returns the axis crossed, unless the segment ends in this one.
    #[inline]
    pub(crate) fn advance(&mut self) -> Option<usize> {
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
    pub(crate) fn ahead(&self, t: T) -> [T; 3] {
        core::array::from_fn(|axis| {
            (self.starts[axis] - (self.planes[axis] - T::ONE)) + self.speeds[axis] * t
        })
    }

    /// Undoes the flips.
    #[inline]
    pub(crate) fn unflipped(&self, ahead: [T; 3]) -> [T; 3] {
        core::array::from_fn(|axis| ahead[axis] * self.signs[axis])
    }
}

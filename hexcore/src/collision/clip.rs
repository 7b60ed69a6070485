//! Cuts a huge or far-off motion down to the part that can meet the map.

use crate::space::scalar::clamp;
use crate::space::{Scalar, Vector};
use crate::{Aabb, Point};

/// A part of a motion, as fractions of the whole.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg<T: Scalar> {
    start: T,
    span: T,
    /// Where it begins, and how far it goes.
    pub(super) from: Point<T>,
    pub(super) delta: Vector<T>,
}

impl<T: Scalar> Leg<T> {
    #[inline]
    pub(super) fn whole(from: Point<T>, delta: Vector<T>) -> Self {
        Self { start: T::ZERO, span: T::ONE, from, delta }
    }

    /// The part inside `window` of the motion from `from` by twice `half_delta`.
    ///
    /// The difference of two finite numbers may overflow, so all of this works on halves.
    #[inline(never)]
    pub(super) fn inside(window: Aabb<T>, from: Point<T>, half_delta: Vector<T>) -> Option<Self> {
        let (enters, entry) = crossing(window, from, half_delta, true)?;
        let enters = enters.greater(T::ZERO);
        let from = if enters > T::ZERO { entry } else { from };
        // Measure the exit from the entry. From a far start, both would round to the same fraction.
        let (leaves, _) = crossing(window, from, half_delta, false)?;
        let span = leaves.lesser(T::ONE - enters);
        (span >= T::ZERO).then(|| {
            let half = half_delta * span;
            Self { start: enters, span, from, delta: half + half }
        })
    }

    /// A fraction of this part as a fraction of the whole.
    #[inline]
    pub(super) fn in_whole(&self, t: T) -> T {
        (self.start + t * self.span).lesser(T::ONE)
    }
}

/// When and where a line enters or leaves a box, or `None` if it misses it.
fn crossing<T: Scalar>(
    window: Aabb<T>,
    from: Point<T>,
    half_delta: Vector<T>,
    entering: bool,
) -> Option<(T, Point<T>)> {
    let (mut enters, mut leaves, mut side) = (-T::MAX, T::MAX, None);
    for axis in 0..2 {
        let [start, half, low, high] =
            [from, half_delta, window.min, window.max].map(|point| point.to_array()[axis]);
        if half == T::ZERO {
            if start < low || start > high {
                return None;
            }
            continue;
        }
        let (near, far) = if half > T::ZERO { (low, high) } else { (high, low) };
        let when = |place: T| clamp((place * T::HALF - start * T::HALF) / half, -T::MAX, T::MAX);
        if when(near) > enters {
            (enters, side) = (when(near), Some((axis, near)));
        }
        leaves = leaves.lesser(when(far));
    }
    if enters > leaves || enters > T::ONE {
        return None;
    }
    let half_way = half_delta * enters.greater(T::ZERO);
    let mut entry = window.nearest(from + half_way + half_way).to_array();
    if let Some((axis, near)) = side {
        entry[axis] = near;
    }
    Some((if entering { enters } else { leaves }, entry.into()))
}

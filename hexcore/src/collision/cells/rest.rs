//! Where a sweep comes to rest is outside the walls, however it was rounded.
//!
//! A sweep and a test for overlap round in different ways, and a long sweep has a wider tolerance than the place where it
//! ends. So where a shape grazes a wall, that place is tested.

use super::shape::Body;
use crate::collision::Hit;
use crate::space::{Scalar, Vector};

/// The hit of a shape that is free at the start, moved back until `is_blocked` does not hold where it stops.
///
/// `blocker` names a wall that a shape overlaps, and the way out of it if there is one.
#[inline]
pub(crate) fn at_rest<T: Scalar, S: Body<T>, C: Copy>(
    shape: S,
    delta: Vector<T>,
    hit: Option<Hit<T, C>>,
    is_blocked: impl Fn(S) -> bool,
    blocker: impl FnOnce(S) -> Option<(C, Option<Vector<T>>)>,
) -> Option<Hit<T, C>> {
    let t = hit.map_or(T::ONE, |hit| hit.t);
    if t == T::ZERO || !is_blocked(shape.moved(delta * t)) {
        return hit;
    }
    let hit = hit.or_else(|| {
        let (cell, way_out) = blocker(shape.moved(delta))?;
        let normal = way_out.and_then(Vector::normalized).or((-delta).normalized())?;
        Some(Hit::surface(t, shape.middle(), cell, normal))
    })?;
    let t = last_free(t, &|t| is_blocked(shape.moved(delta * t)));
    Some(Hit { t, point: shape.middle() + delta * t, ..hit })
}

/// Steps back from `t` ever farther, until it is free or at the start.
#[cold]
pub(crate) fn last_free<T: Scalar>(t: T, is_blocked: &dyn Fn(T) -> bool) -> T {
    let mut back = T::EPSILON;
    while back < t && is_blocked(t - back) {
        back += back;
    }
    (t - back).greater(T::ZERO)
}

use super::{Fraction, IntPoint};
use crate::Hex;

/// Where a line test or a sweep in whole units first meets a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IntHit {
    /// The exact fraction of the way at which contact is made.
    pub t: Fraction,
    /// The way to the contact, rounded so that it does not end inside a wall. Add it to the mover's position.
    ///
    /// It is less than a unit from the exact place in x and y. In a corner too tight for that, it stops earlier.
    pub offset: IntPoint,
    /// Where the point, or the box's center, is after `offset`.
    pub point: IntPoint,
    /// The wall. Where the outside is solid, it may lie off the map.
    pub cell: Hex,
    /// The surface's normal, out of the wall, as the shortest whole vector that points that way. Zero if it started inside.
    pub normal: IntPoint,
    /// Whether the start was already inside a wall. Then `t` is 0.
    pub started_inside: bool,
}

impl IntHit {
    #[inline]
    pub(super) const fn inside(point: IntPoint, cell: Hex) -> Self {
        Self {
            t: Fraction::ZERO,
            offset: IntPoint::ZERO,
            point,
            cell,
            normal: IntPoint::ZERO,
            started_inside: true,
        }
    }
}

/// A hit before it is rounded.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    pub(super) t: Fraction,
    pub(super) cell: Hex,
    pub(super) normal: IntPoint,
}

impl Contact {
    /// The hit of something that is free at `from`, and moves by `delta`. `is_free` tests an offset.
    #[inline(never)]
    pub(super) fn rounded(
        self,
        from: IntPoint,
        delta: IntPoint,
        is_free: &dyn Fn(IntPoint) -> bool,
    ) -> IntHit {
        let Self { t, cell, normal } = self;
        let (mut share, mut back) = (t, 1);
        let offset = 'search: loop {
            let (x, y) = (share.around(delta.x), share.around(delta.y));
            // Rounding toward the normal clears this wall. Only beside another one is more needed.
            let outward =
                |delta: i32, normal: i32| usize::from(normal != 0 && (delta ^ normal) >= 0);
            let first = outward(delta.x, normal.x) | outward(delta.y, normal.y) << 1;
            for choice in 0..4 {
                let offset = IntPoint::new(x[(choice ^ first) & 1], y[(choice ^ first) >> 1 & 1]);
                if offset == IntPoint::ZERO || is_free(offset) {
                    break 'search offset;
                }
            }
            let done = IntPoint::new(x[0], y[0]).magnitude().saturating_sub(back);
            (share, back) = (Fraction::ratio(done.into(), delta.magnitude().into()), 2 * back);
        };
        IntHit { t, offset, point: from.plus(offset), cell, normal, started_inside: false }
    }
}

use super::{Fraction, IntPoint};
use crate::{Edge, Hex};

/// Where a line test or a sweep in whole units first meets a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IntHit {
    /// The fraction of the way at which contact is made: exact, or for a circle a hair early.
    pub t: Fraction,
    /// The way to the contact, rounded so that it does not end inside a wall. Add it to the mover's position.
    ///
    /// It is less than a unit from the exact place in x and y. In a corner too tight for that, it stops earlier.
    pub offset: IntPoint,
    /// Where the point, or the shape's center, is after `offset`.
    pub point: IntPoint,
    /// The solid cell that it met, or the cell behind the edge wall. Where the outside is solid, it may lie off the map.
    pub cell: Hex,
    /// The edge wall that it met, if it met one.
    pub edge: Option<Edge>,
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
            edge: None,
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
    ///
    /// It is inlined, so that a constant layout is folded into `is_free`.
    #[inline(always)]
    pub(super) fn rounded(
        self,
        from: IntPoint,
        delta: IntPoint,
        is_free: impl Fn(IntPoint) -> bool,
    ) -> IntHit {
        let Self { t, cell, normal } = self;
        let mut offsets = Roundings { t, delta, normal, tried: 0, x: [0; 2], y: [0; 2] };
        let offset = loop {
            let offset = offsets.next();
            if offset == IntPoint::ZERO || is_free(offset) {
                break offset;
            }
        };
        IntHit {
            t,
            offset,
            point: from.plus(offset),
            cell,
            edge: None,
            normal,
            started_inside: false,
        }
    }
}

/// The four whole places around a contact, and then those around points that lie ever farther back.
struct Roundings {
    t: Fraction,
    delta: IntPoint,
    normal: IntPoint,
    tried: u32,
    x: [i32; 2],
    y: [i32; 2],
}

impl Roundings {
    #[inline(never)]
    fn next(&mut self) -> IntPoint {
        let Self { delta, normal, tried, .. } = *self;
        if tried % 4 == 0 {
            if tried > 0 {
                let done = IntPoint::new(self.x[0], self.y[0]).magnitude();
                let done = done.saturating_sub(1 << (tried / 4 - 1));
                self.t = Fraction::ratio(done.into(), delta.magnitude().into());
            }
            (self.x, self.y) = (self.t.around(delta.x), self.t.around(delta.y));
        }
        self.tried += 1;
        // Rounding toward the normal clears this wall. Only beside another one is more needed.
        let outward = |delta: i32, normal: i32| u32::from(normal != 0 && (delta ^ normal) >= 0);
        let choice =
            (tried ^ (outward(delta.x, normal.x) | outward(delta.y, normal.y) << 1)) as usize;
        IntPoint::new(self.x[choice & 1], self.y[choice >> 1 & 1])
    }
}

use crate::{Direction, Hex};

/// A displacement as steps in two adjacent directions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sextant {
    /// The first direction. The second is the next one.
    pub(crate) direction: Direction,
    /// All steps: the distance.
    pub(crate) steps: i64,
    /// Those of them that go in the second direction.
    pub(crate) turns: i64,
}

impl Sextant {
    #[inline]
    pub(crate) fn between(from: Hex, to: Hex) -> Self {
        Self::of(i64::from(to.q) - i64::from(from.q), i64::from(to.r) - i64::from(from.r))
    }

    #[inline]
    pub(crate) fn of(q: i64, r: i64) -> Self {
        let s = -q - r;
        let (direction, steps, turns) = match (q >= 0, r >= 0, s >= 0) {
            (true, false, false) => (Direction::QS, q, -r),
            (true, false, true) => (Direction::QR, -r, s),
            (false, false, _) => (Direction::SR, s, -q),
            (false, true, true) => (Direction::SQ, -q, r),
            (false, true, false) => (Direction::RQ, r, -s),
            (true, true, _) => (Direction::RS, -s, q),
        };
        Self { direction, steps, turns }
    }

    /// The step that trades one step in the first direction for one in the second.
    #[inline]
    pub(super) fn sideways(self) -> Hex {
        self.direction.rotated(2).step()
    }
}

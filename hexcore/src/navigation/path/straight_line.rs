//! The straight line from a start to a goal, near which a path keeps among equally cheap ones.

use crate::grid::{Anchor, Sextant};
use crate::navigation::search::window::{Place, Window};
use crate::{Direction, Hex, Region, Wrap};

#[derive(Clone, Copy)]
pub(crate) struct StraightLine {
    pub(super) region: Region,
    pub(super) start: Anchor,
    pub(super) goal: Anchor,
    /// From the start to the goal, by the shortest way round.
    pub(super) shift: (i64, i64),
    /// The two directions that the line lies between.
    ways: [Direction; 2],
    /// How far a step in each of them strays from the line.
    drifts: [i64; 2],
    /// Whether the region is so small, and the goal so near it, that 32 bits are enough.
    is_narrow: bool,
}

impl StraightLine {
    /// `None` if the start is off the map.
    #[inline]
    pub(crate) fn new(region: Region, start: Hex, goal: Hex) -> Option<Self> {
        let (start, goal) = (region.wrap(start)?, region.first_copy(goal));
        let line = region.shift(start, goal);
        let way = Sextant::of(line.0, line.1).direction;
        let ways = [way, way.rotated(1)];
        let spans = u64::from(region.bounds().width() | region.bounds().height())
            | line.0.unsigned_abs()
            | line.1.unsigned_abs();
        Some(Self {
            region,
            start: Anchor::new(&region, start, goal),
            goal: Anchor::new(&region, goal, start),
            shift: line,
            ways,
            drifts: ways.map(|way| stray_of(line, (way.step().q.into(), way.step().r.into()))),
            is_narrow: region.wrapping() == Wrap::None && spans < 1 << 14,
        })
    }

    /// The steps from a cell to the goal, if there were no walls.
    #[inline(always)]
    pub(super) fn distance(&self, hex: Hex) -> u64 {
        if self.is_narrow {
            let Hex { q, r } = self.goal.cell - hex;
            return ((q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2).into();
        }
        self.goal.shift_to(&self.region, hex).1
    }

    /// How far a cell lies to the side of the line, in no particular unit.
    #[inline(always)]
    pub(super) fn stray(&self, hex: Hex) -> i64 {
        if self.is_narrow {
            let Hex { q, r } = hex - self.start.cell;
            return (q * self.shift.1 as i32 - r * self.shift.0 as i32).into();
        }
        stray_of(self.shift, self.start.shift_to(&self.region, hex).0)
    }

    /// Of some places, the first that is nearest the line.
    #[inline]
    pub(super) fn straightest(
        &self,
        window: &Window,
        places: impl Iterator<Item = Place>,
    ) -> Option<Place> {
        let stray = |place: &Place| self.stray(window.cell(*place)).unsigned_abs();
        places.reduce(|a, b| core::cmp::min_by_key(a, b, stray))
    }

    /// Of the two directions that lead toward the goal, the one that keeps nearer the line.
    #[inline(always)]
    pub(super) fn favorite(&self, hex: Hex) -> Direction {
        let (stray, [first, second]) = (self.stray(hex), self.drifts);
        self.ways[usize::from(
            stray.wrapping_add(second).unsigned_abs() < stray.wrapping_add(first).unsigned_abs(),
        )]
    }
}

#[inline]
fn stray_of(line: (i64, i64), (q, r): (i64, i64)) -> i64 {
    q.wrapping_mul(line.1).wrapping_sub(r.wrapping_mul(line.0))
}

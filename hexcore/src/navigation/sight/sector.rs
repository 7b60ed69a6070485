//! What a line of sight meets in one ring of one sextant, in exact integers.
//!
//! Seen flat-top on the corner lattice, ring `k` of a sextant is a column of cells with centers at `x = 3k` and
//! `y = −k, −k + 2, …, k`. A direction is a slope `y / x` from −1/3 to 1/3, and each stands for the line a hair above it.
//!
//! ```text
//!             ____ y + 1      A line comes in by one of the two left edges of the *entry* cell, the one that it
//!            /    \           is in at x = 3k − 1. By x = 3k + 1 it may have crossed a level edge into the next
//!   viewer  <  y   >          cell of the column, the *exit* cell. It has no other cells in this ring.
//!            \____/ y − 1
//!        3k − 2  3k
//! ```
//!
//! A cell in ring `k` hides a target in ring `n` if `(top − a) / k > (b − a) / n`. So all that a line has passed comes
//! down to one fraction, its *horizon*.

use super::Height;
use crate::grid::Inner;
use crate::walls::has_edge_wall;
use crate::{Direction, Hex, Region, Walls};

/// A direction, `y / x` with `x > 0`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slope {
    pub(super) y: i64,
    pub(super) x: i64,
}

impl Slope {
    #[inline]
    pub(super) const fn is_below(self, other: Self) -> bool {
        self.y * other.x < other.y * self.x
    }

    #[inline]
    pub(super) const fn lesser(self, other: Self) -> Self {
        if other.is_below(self) { other } else { self }
    }

    #[inline]
    pub(super) const fn passage(self, ring: i64) -> Passage {
        Passage {
            ring,
            entry: self.cell_at(ring, 3 * ring - 1),
            exit: self.cell_at(ring, 3 * ring + 1),
        }
    }

    /// The height of the cell of a ring that the line is in at `x`.
    #[inline]
    const fn cell_at(self, ring: i64, x: i64) -> i64 {
        2 * ((self.y * x + (ring + 1) * self.x) / (2 * self.x)) - ring
    }
}

/// The heights `y` of the cells by which a line enters a ring and leaves it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Passage {
    pub(super) ring: i64,
    pub(super) entry: i64,
    pub(super) exit: i64,
}

impl Passage {
    pub(super) const NONE: Self = Self { ring: 0, entry: 0, exit: 0 };

    /// The direction of the entry cell's center.
    #[inline]
    pub(super) const fn center(self) -> Slope {
        Slope { y: self.entry, x: 3 * self.ring }
    }

    /// The direction of the corner between the entry cell's left edges.
    #[inline]
    pub(super) const fn tip(self) -> Slope {
        Slope { y: self.entry, x: 3 * self.ring - 2 }
    }

    /// The least directions that have another entry cell, and another exit cell.
    #[inline]
    pub(super) const fn ends(self) -> [Slope; 2] {
        [
            Slope { y: self.entry + 1, x: 3 * self.ring - 1 },
            Slope { y: self.exit + 1, x: 3 * self.ring + 1 },
        ]
    }

    /// The passage of a steeper line, which is no steeper than either of the [`ends`](Self::ends).
    #[inline]
    pub(super) fn raised_to(self, slope: Slope) -> Self {
        let [entry, exit] = self.ends().map(|end| if slope.is_below(end) { 0 } else { 2 });
        Self { ring: self.ring, entry: self.entry + entry, exit: self.exit + exit }
    }
}

/// A rise from the eye over a number of rings.
#[derive(Clone, Copy, Debug)]
pub(super) struct Horizon {
    rise: i64,
    rings: i64,
}

impl Horizon {
    pub(super) const LOWEST: Self = Self { rise: -1, rings: 0 };

    #[inline]
    const fn is_below(self, other: Self) -> bool {
        self.rise * other.rings < other.rise * self.rings
    }
}

impl PartialEq for Horizon {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.rise * other.rings == other.rise * self.rings
    }
}

/// What a view says of its lines.
#[derive(Clone, Copy)]
pub(super) struct Eye<H> {
    /// How far above the ground they start, and end unless the target has a height of its own.
    pub(super) height: i32,
    pub(super) target: Option<i32>,
    pub(super) heights: H,
    /// Whether one is clear only if it is so on both sides.
    pub(super) needs_both_sides: bool,
    /// How often they may go round a map that wraps.
    pub(super) laps: Option<u64>,
}

impl<H> Eye<H> {
    #[inline]
    pub(super) fn target_height(&self) -> i32 {
        self.target.unwrap_or(self.height)
    }

    #[inline]
    pub(super) const fn over<F>(&self, heights: F) -> Eye<F> {
        let Self { height, target, needs_both_sides, laps, .. } = *self;
        Eye { height, target, heights, needs_both_sides, laps }
    }
}

/// One sextant of a view, from `direction` to the next.
pub(super) struct Sector<'a, W: ?Sized, H> {
    walls: &'a W,
    region: Region,
    inner: Inner,
    heights: &'a H,
    /// How far above its ground a line ends.
    target: i64,
    laps: Option<u64>,
    /// The viewer's ground plus the eye's height.
    level: i64,
    viewer: Hex,
    direction: Direction,
    /// The direction of greater `y`.
    up: Direction,
}

impl<'a, W: Walls + ?Sized, H: Fn(Hex) -> Height> Sector<'a, W, H> {
    /// `None` if the viewer is off the map.
    pub(super) fn new(
        walls: &'a W,
        region: Region,
        eye @ Eye { heights, laps, .. }: &'a Eye<H>,
        viewer: Hex,
        direction: Direction,
    ) -> Option<Self> {
        let ground = i64::from(heights(region.wrap(viewer)?).ground);
        Some(Self {
            walls,
            region,
            inner: region.inner(),
            heights,
            target: eye.target_height().into(),
            laps: *laps,
            level: ground + i64::from(eye.height),
            viewer,
            direction,
            up: direction.rotated(2),
        })
    }

    #[inline]
    fn cell(&self, ring: i64, y: i64) -> Hex {
        self.viewer + self.direction * ring as i32 + self.up * ((y + ring) >> 1) as i32
    }

    /// The cell of the map that a cell stands for. Most are far from its rim, which is quick to test.
    #[inline(always)]
    fn own(&self, copy: Hex) -> Option<Hex> {
        if self.inner.contains(copy) { Some(copy) } else { self.region.wrap_out_of_line(copy) }
    }

    #[inline]
    pub(super) fn has_edge_walls(&self) -> bool {
        self.walls.edge_walls().is_some()
    }

    /// Whether the edge by which a line comes into a ring has no wall.
    #[inline]
    pub(super) fn enters(&self, passage: Passage, slope: Slope) -> bool {
        !self.has_edge_walls() || {
            let back = self.direction.rotated(if slope.is_below(passage.tip()) { 4 } else { 3 });
            !has_edge_wall(self.walls, self.cell(passage.ring, passage.entry), back)
        }
    }

    /// The entry cell, if it is on the map and shows above the horizon: its name there, and its offset from the viewer.
    #[inline(always)]
    pub(super) fn shows(
        &self,
        Passage { ring, entry, .. }: Passage,
        horizon: Horizon,
    ) -> Option<(Hex, Hex)> {
        let copy = self.cell(ring, entry);
        let cell = self.own(copy)?;
        let target = Horizon {
            rise: i64::from((self.heights)(cell).ground) + self.target - self.level,
            rings: ring,
        };
        (!target.is_below(horizon)).then(|| (cell, copy - self.viewer))
    }

    /// The horizon of a line that has passed over one more cell. `None` if that is solid or off the map.
    #[inline(always)]
    fn horizon_over(&self, ring: i64, y: i64, horizon: Horizon) -> Option<Horizon> {
        let cell =
            self.own(self.cell(ring, y)).filter(|&cell| !self.walls.is_own_cell_solid(cell))?;
        let Height { ground, top } = (self.heights)(cell);
        let top = Horizon { rise: i64::from(top.max(ground)) - self.level, rings: ring };
        Some(if horizon.is_below(top) { top } else { horizon })
    }

    /// The horizon of a line that has entered a ring, once it has left it. `None` if it is stopped there.
    #[inline(always)]
    pub(super) fn horizon_behind(
        &self,
        Passage { ring, entry, exit }: Passage,
        horizon: Horizon,
    ) -> Option<Horizon> {
        if self.laps.is_some_and(|laps| self.region.laps_to(self.cell(ring, entry)) > laps) {
            return None;
        }
        let horizon = self.horizon_over(ring, entry, horizon)?;
        if exit == entry {
            return Some(horizon);
        }
        self.horizon_over(ring, exit, horizon)
            .filter(|_| !has_edge_wall(self.walls, self.cell(ring, entry.min(exit)), self.up))
    }
}

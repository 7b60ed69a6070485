//! Field of view and line of sight, in exact integers.
//!
//! The view is cast one sextant at a time, ring by ring. Seen flat-top, on the corner lattice, ring `k`
//! of a sextant is a column of cells with centers at `x = 3k` and `y = −k, −k + 2, …, k`. A direction is
//! a slope `y / x` from −1/3 to 1/3. Within those, a cell spans the slopes from its lower edge's outer
//! end to its upper edge's: `(y ± 1) / (3k ∓ 1)`, whichever is wider. What light is left is a list of
//! beams, and each wall cuts its span out of them.

use core::fmt;

use super::MemoryError;
use crate::grid::Touch;
use crate::{Direction, Hex, Walls};

/// A slope, `y / x` with `x > 0`.
#[derive(Clone, Copy, Debug, Default)]
struct Slope {
    y: i32,
    x: u32,
}

/// Up to this radius the products of slopes fit 32 bits, which is all that small chips multiply quickly.
const NARROW_RADIUS: u32 = 1 << 14;

impl Slope {
    #[inline]
    fn is_below<const NARROW: bool>(self, other: Self) -> bool {
        if NARROW {
            return self.y * (other.x as i32) < other.y * (self.x as i32);
        }
        i64::from(self.y) * i64::from(other.x) < i64::from(other.y) * i64::from(self.x)
    }

    /// The steepest slope that meets the edge at height `y` in ring `ring`.
    #[inline]
    fn above(ring: u32, y: i32) -> Self {
        Self { y, x: if y > 0 { 3 * ring - 1 } else { 3 * ring + 1 } }
    }

    /// The least slope that meets the edge at height `y` in ring `ring`.
    #[inline]
    fn below(ring: u32, y: i32) -> Self {
        Self { y, x: if y < 0 { 3 * ring - 1 } else { 3 * ring + 1 } }
    }
}

/// A field of view's memory for one beam of light. [`Sight::beams_for`] says how many to lend.
#[derive(Clone, Copy, Debug, Default)]
pub struct Beam {
    low: Slope,
    high: Slope,
    /// The height of the first cell that it met in the last ring. In the next it is one more or one less.
    first: i32,
}

impl Beam {
    /// A fresh beam, for filling arrays.
    pub const EMPTY: Self =
        Self { low: Slope { y: 0, x: 0 }, high: Slope { y: 0, x: 0 }, first: 0 };
}

/// The memory for fields of view.
///
/// ```
/// use hexcore::{Beam, Hex, Region, Sight, WallFn};
///
/// let walls = WallFn::new(Region::hexagon(Hex::ZERO, 9), |hex| hex == Hex::new(1, 0));
/// let mut sight = Sight::new([Beam::EMPTY; Sight::beams_for(3)]);
///
/// let mut seen = Vec::new();
/// sight.field_of_view(&walls, Hex::ZERO, 3, |hex| seen.push(hex))?;
/// assert!(seen.contains(&Hex::new(1, 0)) && !seen.contains(&Hex::new(2, 0)));
/// # Ok::<(), hexcore::MemoryError>(())
/// ```
#[derive(Clone)]
pub struct Sight<S>(S);

impl Sight<()> {
    /// How many beams a view of this radius needs. A radius beyond the map's size needs no more than that.
    #[must_use]
    pub const fn beams_for(radius: u32) -> usize {
        // Beams are parted by shadows at least a cell wide, and there are two rings of them at a time.
        (radius as usize).saturating_add(2).saturating_mul(2)
    }
}

impl<S: AsMut<[Beam]>> Sight<S> {
    /// Casts light in `beams`: an array, a slice or a vector.
    pub const fn new(beams: S) -> Self {
        Self(beams)
    }

    /// Calls `see` once for each cell that is seen from `viewer` within `radius` steps, itself included.
    ///
    /// An open cell is seen when the line between the centers, moved a hair to the left or else to the
    /// right, meets no wall. So sight between open cells is symmetric, and agrees with [`line_of_sight`].
    /// A wall is seen when light from the viewer's center reaches any part of it. Cells outside the bounds
    /// of the walls are not reported and stop light. A viewer in a wall or outside them sees nothing.
    ///
    /// ```
    /// use hexcore::{Beam, Hex, Region, Sight, WallFn};
    ///
    /// let walls = WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell == Hex::new(1, 0));
    /// let (mut sight, mut seen) = (Sight::new([Beam::EMPTY; Sight::beams_for(3)]), Vec::new());
    /// sight.field_of_view(&walls, Hex::ZERO, 3, |cell| seen.push(cell))?;
    /// assert!(seen.contains(&Hex::new(1, 0)) && !seen.contains(&Hex::new(2, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are fewer beams than [`Sight::beams_for`] the radius.
    #[doc(alias = "fov", alias = "shadowcasting")]
    pub fn field_of_view(
        &mut self,
        walls: &(impl Walls + ?Sized),
        viewer: Hex,
        radius: u32,
        mut see: impl FnMut(Hex),
    ) -> Result<(), MemoryError> {
        let bounds = walls.bounds();
        let radius = radius.min(bounds.width() + bounds.height()).min(1 << 30);
        let beams = MemoryError::take(self.0.as_mut(), Sight::beams_for(radius))?;
        if !bounds.contains(viewer) || walls.is_solid(viewer) {
            return Ok(());
        }
        see(viewer);
        let (mut beams, mut spare) = beams.split_at_mut(beams.len() / 2);
        for direction in Direction::ALL {
            beams[0] = Beam { low: Slope { y: -1, x: 3 }, high: Slope { y: 1, x: 3 }, first: 0 };
            let mut count = 1;
            for number in 1..=radius {
                let ring = RingSide {
                    number,
                    start: viewer + direction.step() * number as i32,
                    along: direction.rotated(2).step(),
                };
                let is_wall = |hex: Hex| !bounds.contains(hex) || walls.is_solid(hex);
                let see = |hex, is_open| {
                    if is_open || bounds.contains(hex) {
                        see(hex);
                    }
                };
                count = if usize::BITS < 64 && number <= NARROW_RADIUS {
                    ring.light::<true>(&beams[..count], spare, is_wall, see)
                } else {
                    ring.light::<false>(&beams[..count], spare, is_wall, see)
                };
                if count == 0 {
                    break;
                }
                core::mem::swap(&mut beams, &mut spare);
            }
        }
        Ok(())
    }
}

impl<S> fmt::Debug for Sight<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Sight").finish_non_exhaustive()
    }
}

/// One sextant's part of a ring.
struct RingSide {
    number: u32,
    start: Hex,
    along: Hex,
}

impl RingSide {
    /// Reports the cells that `beams` show, writes the beams that get through, and counts those.
    #[inline]
    fn light<const NARROW: bool>(
        &self,
        beams: &[Beam],
        through: &mut [Beam],
        is_wall: impl Fn(Hex) -> bool,
        mut see: impl FnMut(Hex, bool),
    ) -> usize {
        let (ring, top) = (self.number, self.number as i32);
        let (mut count, mut last_seen) = (0, i32::MIN);
        let mut pass = |beam: Beam| {
            if beam.low.is_below::<NARROW>(beam.high) {
                through[count] = beam;
                count += 1;
            }
        };
        for beam in beams {
            let mut y = (beam.first - 3).max(-top);
            while !beam.low.is_below::<NARROW>(Slope::above(ring, y + 1)) {
                y += 2;
            }
            let mut rest = Beam { first: y, ..*beam };
            let mut hex = self.start + self.along * (top.abs_diff(-y) / 2) as i32;
            while y <= top && Slope::below(ring, y - 1).is_below::<NARROW>(beam.high) {
                let is_open = !is_wall(hex);
                let is_seen = if !is_open {
                    let (low, high) = (Slope::below(ring, y - 1), Slope::above(ring, y + 1));
                    pass(Beam { high: low, ..rest });
                    (rest.low, rest.first) = (high, y);
                    // Light that grazes a wall has first crossed the neighbor nearer the sextant's middle.
                    let is_shaded_below = y > 1
                        && !Slope::above(ring, y - 1).is_below::<NARROW>(beam.high)
                        && is_wall(hex - self.along);
                    let is_shaded_above = y < -1
                        && !beam.low.is_below::<NARROW>(Slope::below(ring, y + 1))
                        && is_wall(hex + self.along);
                    !is_shaded_below && !is_shaded_above
                } else {
                    let center = Slope { y, x: 3 * ring };
                    !center.is_below::<NARROW>(beam.low) & !beam.high.is_below::<NARROW>(center)
                };
                // The last cell is also the next sextant's first, and both agree on it.
                if is_seen && y > last_seen && y < top {
                    last_seen = y;
                    see(hex, is_open);
                }
                (y, hex) = (y + 2, hex + self.along);
            }
            pass(rest);
        }
        count
    }
}

/// Whether two open cells see each other. It is `false` if either is a wall or outside the bounds of the walls.
///
/// The line between the centers must meet no wall when moved a hair to the left, or else to the right.
///
/// ```
/// use hexcore::{Hex, Region, WallFn, line_of_sight};
///
/// // The line to (1, 1) runs along the edge between (1, 0) and (0, 1).
/// let region = Region::hexagon(Hex::ZERO, 4);
/// assert!(line_of_sight(&WallFn::new(region, |hex| hex == Hex::new(1, 0)), Hex::ZERO, Hex::new(1, 1)));
/// assert!(!line_of_sight(&WallFn::new(region, |hex| hex.q + hex.r == 1), Hex::ZERO, Hex::new(1, 1)));
/// ```
#[doc(alias = "los")]
#[must_use]
pub fn line_of_sight(walls: &(impl Walls + ?Sized), from: Hex, to: Hex) -> bool {
    let (mut cells, mut blocked_side) = (from.touched_cells(to), None);
    while let Some((cell, touch)) = cells.next_touch() {
        if (!walls.bounds().contains(cell) || walls.is_solid(cell))
            && (touch == Touch::Crosses || *blocked_side.get_or_insert(touch) != touch)
        {
            return false;
        }
    }
    true
}

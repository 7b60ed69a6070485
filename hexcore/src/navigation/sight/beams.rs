//! The field of view over level ground, by casting shadows.
//!
//! The view is cast one sextant at a time, ring by ring. Seen flat-top, on the corner lattice, ring `k`
//! of a sextant is a column of cells with centers at `x = 3k` and `y = −k, −k + 2, …, k`. A direction is
//! a slope `y / x` from −1/3 to 1/3. Within those, a cell spans the slopes from its lower edge's outer
//! end to its upper edge's: `(y ± 1) / (3k ∓ 1)`, whichever is wider. What light is left is a list of
//! beams, and each wall cuts its span out of them.

use super::View;
use crate::walls::wrapped;
use crate::{Direction, Hex, MemoryError, Region, Walls};

/// A slope, `y / x` with `x > 0`.
#[derive(Clone, Copy, Debug, Default)]
struct Slope {
    y: i32,
    x: u32,
}

/// Up to this radius the products of slopes fit 32 bits, which is all that small chips multiply quickly.
const NARROW_RADIUS: u32 = 1 << 14;

impl Slope {
    /// A number that is above zero if the other is steeper.
    #[inline]
    fn rise_to<const NARROW: bool>(self, other: Self) -> i64 {
        if NARROW {
            return (other.y * self.x as i32 - self.y * other.x as i32).into();
        }
        i64::from(other.y) * i64::from(self.x) - i64::from(self.y) * i64::from(other.x)
    }

    #[inline]
    fn is_below<const NARROW: bool>(self, other: Self) -> bool {
        self.rise_to::<NARROW>(other) > 0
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

    /// Calls `see` for each cell of the map that is seen from `viewer` within `radius` steps, its own first.
    ///
    /// They are the cells that a plain [`View`] sees. Each comes once, unless several of its copies are seen. Among edge
    /// walls it tests a line to each cell, so for a large radius a [`Lookout`](super::Lookout) is faster.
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
        self.light(walls, viewer, radius, |cell, is_seen| {
            if is_seen {
                see(cell);
            }
        })
    }

    /// The same, but `meet` is also told of cells that are only partly lit. A caller can drop those without a branch.
    #[inline]
    pub(crate) fn light(
        &mut self,
        walls: &(impl Walls + ?Sized),
        viewer: Hex,
        radius: u32,
        mut meet: impl FnMut(Hex, bool),
    ) -> Result<(), MemoryError> {
        let (region, view) = (walls.known_region(), View::new(viewer, radius));
        let bounds = region.map_or_else(|| walls.bounds(), |region| region.bounds());
        let radius = view.radius_within(bounds, wrapped(walls).is_some());
        let beams = MemoryError::take(self.0.as_mut(), Sight::beams_for(radius))?;
        if walls.edge_walls().is_some() {
            let region = region.unwrap_or_else(|| Region::filling(bounds));
            let Some(viewer) = region.wrap(viewer) else { return Ok(()) };
            meet(viewer, true);
            region
                .range(viewer, radius)
                .filter(|&cell| cell != viewer && view.sees_on(walls, region, cell))
                .for_each(|cell| meet(cell, true));
            return Ok(());
        }
        match region
            .filter(|region| wrapped(walls).is_some() || region.len() as u64 != bounds.len())
        {
            Some(region) => cast(beams, walls, |hex| region.wrap(hex), viewer, radius, meet),
            None => {
                cast(beams, walls, |hex| bounds.contains(hex).then_some(hex), viewer, radius, meet)
            }
        }
        Ok(())
    }
}

/// `own` gives the cell of the map that any cell stands for, if there is one.
#[inline]
fn cast(
    memory: &mut [Beam],
    walls: &(impl Walls + ?Sized),
    own: impl Fn(Hex) -> Option<Hex>,
    viewer: Hex,
    radius: u32,
    mut meet: impl FnMut(Hex, bool),
) {
    let Some(viewer) = own(viewer) else { return };
    meet(viewer, true);
    let (mut beams, mut spare) = memory.split_at_mut(memory.len() / 2);
    for direction in Direction::ALL {
        beams[0] = Beam { low: Slope { y: -1, x: 3 }, high: Slope { y: 1, x: 3 }, first: 0 };
        let mut count = 1;
        let mut ring = RingSide { number: 0, start: viewer, along: direction.rotated(2).step() };
        while ring.number < radius {
            (ring.number, ring.start) = (ring.number + 1, ring.start + direction);
            let light_on = |hex: Hex, is_seen: bool| {
                own(hex).is_some_and(|cell| {
                    meet(cell, is_seen);
                    !walls.is_own_cell_solid(cell)
                })
            };
            count = if usize::BITS < 64 && ring.number <= NARROW_RADIUS {
                ring.light::<true>(&beams[..count], spare, light_on)
            } else {
                ring.light::<false>(&beams[..count], spare, light_on)
            };
            if count == 0 {
                break;
            }
            core::mem::swap(&mut beams, &mut spare);
        }
    }
}

crate::plumbing::debug_fields!([S] Sight<S>);

/// One sextant's part of a ring.
struct RingSide {
    number: u32,
    start: Hex,
    along: Hex,
}

impl RingSide {
    /// Writes the beams that get through, and counts them. `light_on` is told of each cell that a beam meets, and whether
    /// its center is seen, and says whether the cell lets light pass.
    #[inline]
    fn light<const NARROW: bool>(
        &self,
        beams: &[Beam],
        through: &mut [Beam],
        mut light_on: impl FnMut(Hex, bool) -> bool,
    ) -> usize {
        let (ring, top) = (self.number, self.number as i32);
        let mut count = 0;
        let mut pass = |beam: Beam| {
            if beam.low.is_below::<NARROW>(beam.high) {
                through[count] = beam;
                count += 1;
            }
        };
        for beam in beams {
            let mut y = (beam.first - 3).max(-top);
            let is_passed = |y: i32| !beam.low.is_below::<NARROW>(Slope::above(ring, y + 1));
            // How many cells lie below the beam cannot be predicted, but it is seldom more than two.
            y += 2 * (i32::from(is_passed(y)) + i32::from(is_passed(y + 2)));
            while is_passed(y) {
                y += 2;
            }
            let mut rest = Beam { first: y, ..*beam };
            let mut hex = self.start + self.along * (top.abs_diff(-y) / 2) as i32;
            // How far the cell's center is above the beam's low side and below its high one, as cross products.
            let (low, high) = (beam.low, beam.high);
            let center = Slope { y, x: 3 * ring };
            let (mut above, mut below) =
                (low.rise_to::<NARROW>(center), center.rise_to::<NARROW>(high));
            let (low_x, high_x, high_y) = (i64::from(low.x), i64::from(high.x), i64::from(high.y));
            // The same for the cell's lower edge, as in `Slope::below`. No beam reaches that of a cell past the top.
            while below + high_x + if y < 1 { -high_y } else { high_y } > 0 {
                // Beams never touch, so only one holds a center. The last cell is left to the next sextant, whose first it is.
                let is_seen = (above | below | i64::from(top - 1 - y)) >= 0;
                (above, below) = (above + 2 * low_x, below - 2 * high_x);
                if !light_on(hex, is_seen) {
                    pass(Beam { high: Slope::below(ring, y - 1), ..rest });
                    (rest.low, rest.first) = (Slope::above(ring, y + 1), y);
                }
                (y, hex) = (y + 2, hex + self.along);
            }
            pass(rest);
        }
        count
    }
}

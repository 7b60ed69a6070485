use super::Walls;
use crate::{Bounds, Hex, Region, Wrap};

/// The walls of a map that wraps, repeated across its joined sides, as plain [`Walls`].
///
/// It lets any query work across a seam, the [integer](crate::integer) ones too. The copies end at the bounds that
/// you give, so that no query runs for ever, and beyond them all is open. Make one around each query: it costs nothing.
///
/// ```
/// use hexcore::walls::Unrolled;
/// use hexcore::{Bounds, Hex, Region, WallFn, Walls, Wrap};
///
/// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
/// let walls = Unrolled::new(tube, WallFn::new(tube, |hex| hex.q == 8), Bounds::around(Hex::ZERO, 100));
/// assert!(walls.is_solid(Hex::new(-2, 1)) && !walls.is_solid(Hex::new(-1, 1)));
/// # Ok::<(), hexcore::RegionError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Unrolled<W> {
    region: Region,
    walls: W,
    bounds: Bounds,
}

impl<W: Walls> Unrolled<W> {
    /// The `walls` of `region`, repeated all over `bounds`. If the region does not wrap, they stay as they are.
    pub fn new(region: Region, walls: W, bounds: Bounds) -> Self {
        let bounds = if region.wrapping() == Wrap::None { walls.bounds() } else { bounds };
        Self { region, walls, bounds }
    }
}

impl<W: Walls> Walls for Unrolled<W> {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        if self.region.wrapping() == Wrap::None {
            return self.walls.is_solid(hex);
        }
        self.bounds.contains(hex) && self.walls.is_solid(self.region.wrap(hex).unwrap_or(hex))
    }

    #[inline]
    fn bounds(&self) -> Bounds {
        self.bounds
    }

    #[inline]
    fn column(&self, start: Hex, len: u32) -> u64 {
        let is_own = |hex: Hex| self.bounds.contains(hex) && self.region.contains(hex);
        if self.region.wrapping() == Wrap::None
            || is_own(start) && is_own(start + Hex::new(0, len as i32 - 1))
        {
            return self.walls.column(start, len);
        }
        (0..len.min(64)).fold(0, |bits, step| {
            bits | u64::from(self.is_solid(start + Hex::new(0, step as i32))) << step
        })
    }

    #[inline]
    fn is_known_clear(&self, area: Bounds) -> bool {
        let (min, max) = (area.min(), area.max());
        let corners = [min, max, Hex::new(min.q, max.r), Hex::new(max.q, min.r)];
        let is_own = || corners.into_iter().all(|corner| self.region.contains(corner));
        if self.region.wrapping() == Wrap::None || is_own() {
            return self.walls.is_known_clear(area);
        }
        let is_walled = self.walls.is_solid(self.region.bounds().max() + Hex::new(1, 1));
        are_copies_clear(self.region, area, is_walled, |hex| self.walls.is_solid(hex))
    }

    #[inline]
    fn is_loaded(&self, area: Bounds) -> bool {
        let wraps = self.region.wrapping() != Wrap::None;
        self.walls.is_loaded(if wraps { self.region.bounds() } else { area })
    }
}

/// Whether a region that wraps has no wall in any copy, if `area` is so large that it pays to read the region once,
/// even for a line across it.
#[inline]
pub(super) fn are_copies_clear(
    region: Region,
    area: Bounds,
    is_outside_solid: bool,
    is_solid: impl Fn(Hex) -> bool,
) -> bool {
    (!is_outside_solid || region.wrapping() == Wrap::Both)
        && region.len() as u64 <= area.len().min(64 * u64::from(area.width().max(area.height())))
        && !region.iter().any(is_solid)
}

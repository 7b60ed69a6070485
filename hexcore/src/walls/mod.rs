//! The view of a map that collision and sight work on: one bit a cell.
//!
//! Implement [`Walls`] for your own storage, wrap a closure in a [`WallFn`], or keep the bits in a [`BitPlane`],
//! which can lie in flash.
//!
//! [`Walls`] are whole cells on a plane, where those of a map that wraps repeat. [`Barriers`] add the map's region, and
//! walls on edges. Only the queries that honor both accept them.

mod barriers;
mod bit_plane;
mod edge_walls;
mod unrolled;
mod wall_fn;

use core::ops::Range;

pub use barriers::{Barrier, Barriers, NoWalls};
pub use bit_plane::{BitPlane, BitPlaneCells, BitPlaneError};
pub use edge_walls::{EdgeWallFn, EdgeWalls};
pub use unrolled::Unrolled;
pub use wall_fn::WallFn;

use crate::{Bounds, Hex};

/// A map that says which cells are solid.
///
/// Only [`is_solid`](Walls::is_solid) is required. Give [`bounds`](Walls::bounds) too if you can:
/// queries are clipped to them, so that a huge one costs no more than the map's size.
///
/// ```
/// use hexcore::{Collide, Collider, Hex, Layout, Walls};
///
/// struct Pillars;
/// impl Walls for Pillars {
///     fn is_solid(&self, hex: Hex) -> bool {
///         hex.q % 4 == 0 && hex.r % 4 == 0
///     }
/// }
/// assert!(Collider::new(Layout::default(), Pillars).point_is_solid([10.0, 10.0]));
/// ```
pub trait Walls {
    /// Whether a cell is a wall. It may be asked about any cell, on the map or off it.
    ///
    /// ```
    /// use hexcore::{Hex, Walls, line_of_sight};
    ///
    /// struct Pillars;
    ///
    /// impl Walls for Pillars {
    ///     fn is_solid(&self, cell: Hex) -> bool {
    ///         cell.q % 3 == 0 && cell.r % 3 == 0
    ///     }
    /// }
    /// assert!(!line_of_sight(&Pillars, Hex::new(-1, 0), Hex::new(1, 0)));
    /// ```
    fn is_solid(&self, hex: Hex) -> bool;

    /// Bounds outside which all cells are alike: all solid, or all open.
    fn bounds(&self) -> Bounds {
        Bounds::ALL
    }

    /// The `len` cells from `start` toward greater `r`, as bits from the lowest up.
    ///
    /// `len` is 1 to 64. The bits above it must be zero.
    #[inline]
    fn column(&self, start: Hex, len: u32) -> u64 {
        (0..len.min(64)).fold(0, |bits, step| {
            bits | u64::from(self.is_solid(start + Hex::new(0, step as i32))) << step
        })
    }

    /// Whether it is cheaply known that `area` holds no wall. `false` is always allowed.
    ///
    /// Long line tests and huge shapes use this to skip empty space.
    #[inline]
    fn is_known_clear(&self, area: Bounds) -> bool {
        let _ = area;
        false
    }

    /// Whether the answers for all of `area` are the map's own. Only an endless map says no, where they stand in for
    /// cells that are not loaded. No query changes its way for that, but a path says that it needed such cells.
    #[inline]
    fn is_loaded(&self, area: Bounds) -> bool {
        let _ = area;
        true
    }
}

impl<W: Walls + ?Sized> Walls for &W {
    #[inline]
    fn is_solid(&self, hex: Hex) -> bool {
        (**self).is_solid(hex)
    }
    #[inline]
    fn bounds(&self) -> Bounds {
        (**self).bounds()
    }
    #[inline]
    fn column(&self, start: Hex, len: u32) -> u64 {
        (**self).column(start, len)
    }
    #[inline]
    fn is_known_clear(&self, area: Bounds) -> bool {
        (**self).is_known_clear(area)
    }
    #[inline]
    fn is_loaded(&self, area: Bounds) -> bool {
        (**self).is_loaded(area)
    }
}

/// The open cells among a run of column `q`, read a word at a time.
pub(crate) fn open_cells(
    walls: &(impl Walls + ?Sized),
    q: i32,
    run: Range<i32>,
) -> impl Iterator<Item = Hex> {
    run.clone().step_by(64).flat_map(move |r| {
        let len = run.end.abs_diff(r).min(64);
        let mut bits = !walls.column(Hex::new(q, r), len) & low_bits(len);
        core::iter::from_fn(move || {
            let step = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(Hex::new(q, r + step as i32))
        })
    })
}

/// A run of cells is worth asking [`Walls::is_known_clear`] about from this length. Firmware has no such maps, and saves
/// the flash.
pub(crate) const LONG_RUN: u32 = if cfg!(target_os = "none") { u32::MAX } else { 256 };

/// The first number of `span` that may have walls. `area` gives the cells from one number to another, both included.
///
/// The stride doubles while it is clear, so an empty stretch costs by the logarithm of its length.
#[inline(never)]
pub(crate) fn past_clear(
    walls: &(impl Walls + ?Sized),
    span: Range<i32>,
    area: impl Fn(i32, i32) -> Bounds,
) -> i32 {
    let (mut start, mut stride) = (span.start, 64_u32);
    while start < span.end {
        let end = start.saturating_add_unsigned(stride).min(span.end);
        if !walls.is_known_clear(area(start, end - 1)) {
            break;
        }
        (start, stride) = (end, stride.saturating_mul(2));
    }
    start
}

/// A word with its lowest `len` bits set, for `len` from 1 to 64.
#[inline]
pub(crate) const fn low_bits(len: u32) -> u64 {
    u64::MAX >> (64u32.wrapping_sub(len) % 64)
}

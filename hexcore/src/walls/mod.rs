//! What a map tells every query: its cells and seams, which cells are solid, its edge walls, its links, and what is loaded.
//!
//! A map says all of that once, as [`Walls`]. Collision, paths, fills, sight and smoothing honor it, and what a map does
//! not have costs it nothing.
//!
//! A [`Region`] is a map without walls. A [`WallFn`] makes one from a closure, and a [`BitPlane`] keeps a bit for each
//! cell, and can lie in flash. [`WithEdgeWalls`] adds walls on edges to any of them, [`WithCosts`] the costs in a
//! [`CostPlane`], and [`WithLinks`] stairs and portals.

mod barrier;
mod bit_plane;
mod cost_plane;
mod costed;
mod edge_walled;
mod edge_walls;
mod entry_costs;
mod follow;
mod forward;
mod linked;
mod links;
mod navigable;
mod wall_fn;

use core::ops::Range;

pub use barrier::Barrier;
pub use bit_plane::{BitPlane, BitPlaneCells, BitPlaneError};
pub use cost_plane::{CostPlane, CostPlaneError};
pub use costed::{Costed, WithCosts};
pub use edge_walled::{EdgeWalled, WithEdgeWalls};
pub use edge_walls::{EdgeWallFn, EdgeWalls};
pub use entry_costs::EntryCosts;
pub(crate) use follow::{Follow, longest_slide, wrapped};
pub use linked::{Linked, WithLinks};
pub use links::{Link, LinkError, Links};
pub use navigable::Navigable;
pub use wall_fn::WallFn;

use crate::{Bounds, Direction, Edge, Hex, Region, Wrap};

/// A map, as every query sees it.
///
/// Only [`is_solid`](Walls::is_solid) is required. Give its [`known_region`](Walls::known_region) or its
/// [`bounds`](Walls::bounds) too if you can: queries are clipped to them, so that a huge one costs no more than the map's
/// size. The last three methods only make queries faster.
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
    /// Whether a cell is a wall. It may be asked about any cell, on the map or off it. On a map that wraps, each copy of
    /// a cell must answer as that cell does.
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

    /// The map's cells and its seams, unless it is endless or has only bounds.
    #[inline]
    fn known_region(&self) -> Option<Region> {
        None
    }

    /// Bounds outside which all cells are alike, solid or open, except for the copies of a map that wraps.
    #[inline]
    fn bounds(&self) -> Bounds {
        self.known_region().map_or(Bounds::ALL, |region| region.bounds())
    }

    /// Its walls on edges, if it has any. They may be asked about any edge, on the map, in a copy of it or off it.
    #[inline]
    fn edge_walls(&self) -> Option<&dyn EdgeWalls> {
        None
    }

    /// Its steps between cells that need not be neighbors, if it has any. Only paths, ranges, fields and fills take them.
    #[inline]
    fn links(&self) -> Option<Links<&[Link]>> {
        None
    }

    /// Whether the answers for all of `area` are the map's own. Only an endless map says no, where they stand in for
    /// cells that are not loaded. No query changes its way for that, but a path says that it needed such cells.
    #[inline]
    fn is_loaded(&self, area: Bounds) -> bool {
        let _ = area;
        true
    }

    /// [`is_solid`](Walls::is_solid) for a cell that is known to be one of the map's own.
    #[inline]
    fn is_own_cell_solid(&self, cell: Hex) -> bool {
        self.is_solid(cell)
    }

    /// The `len` cells from `start` toward greater `r`, as bits from the lowest up.
    ///
    /// `len` is 1 to 64. The bits above it must be zero.
    #[inline]
    fn solid_bits(&self, start: Hex, len: u32) -> u64 {
        (0..len.min(64)).fold(0, |bits, step| {
            bits | u64::from(self.is_solid(start + Hex::new(0, step as i32))) << step
        })
    }

    /// Whether it is cheaply known that `area` holds no solid cell. `false` is always allowed.
    ///
    /// Long line tests and huge shapes use this to skip empty space.
    #[inline]
    fn is_known_clear(&self, area: Bounds) -> bool {
        // A map that wraps is clear all over if its own cells are. Reading them pays only for an area that is large beside them.
        wrapped(self).is_some_and(|region| {
            let is_walled = region.wrapping() != Wrap::Both
                && self.is_solid(region.bounds().max() + Hex::new(1, 1));
            let cells = area.len().min(64 * u64::from(area.width().max(area.height())));
            !is_walled
                && region.len() as u64 <= cells
                && !region.iter().any(|cell| self.is_own_cell_solid(cell))
        })
    }
}

#[deny(clippy::missing_trait_methods)]
impl<W: Walls + ?Sized> Walls for &W {
    crate::forward_walls!(|this| **this);
}

/// Whether an edge wall stands on the side of `cell` that faces `side`.
#[inline]
pub(crate) fn has_edge_wall(walls: &(impl Walls + ?Sized), cell: Hex, side: Direction) -> bool {
    walls.edge_walls().is_some_and(|edges| edges.has_wall(Edge::new(cell, side)))
}

/// The open cells among a run of column `q`, read a word at a time.
pub(crate) fn open_cells(
    walls: &(impl Walls + ?Sized),
    q: i32,
    run: Range<i32>,
) -> impl Iterator<Item = Hex> {
    run.clone().step_by(64).flat_map(move |r| {
        let len = run.end.abs_diff(r).min(64);
        let mut bits = !walls.solid_bits(Hex::new(q, r), len) & low_bits(len);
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

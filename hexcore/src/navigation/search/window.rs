//! The part of a map that a search has memory for: a parallelogram around its ends.
//!
//! A map that wraps is first cut open. Its *domain* has one copy of each cell. That is the region itself, or the region moved
//! so that its seams lie as far from the search as they can.

use core::ops::Add;

use bytemuck::{Pod, Zeroable};

use crate::grid::Inner;
use crate::walls::low_bits;
use crate::{Direction, Hex, Region, Walls, Wrap};

/// A window is read from the map in square chunks with this side, and consists of whole ones.
pub(crate) const CHUNK: u32 = 16;
/// The most cells in a window.
const MAX_CELLS: u64 = 1 << 28;
/// This takes in all of any map that a window can hold.
const MAX_MARGIN: u32 = 1 << 16;
/// Up to this many cells, a map that wraps is not worth moving for the sake of memory.
const SMALL_MAP: u64 = 1 << 18;

/// A cell of a window: its column in the high half, and its row in the low.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Place(pub(crate) u32);

impl Place {
    #[inline(always)]
    pub(crate) const fn new(column: u32, row: u32) -> Self {
        Self(column << 16 | row)
    }

    #[inline(always)]
    pub(crate) const fn column(self) -> u32 {
        self.0 >> 16
    }

    #[inline(always)]
    pub(crate) const fn row(self) -> u32 {
        self.0 & 0xFFFF
    }

    /// How far it lies from the first place.
    #[inline(always)]
    pub(crate) const fn offset(self) -> Hex {
        Hex::new(self.column() as i32, self.row() as i32)
    }

    /// Its index among columns that are `stride` apart. In a place they are 2¹⁶ apart, so each before it gives up the rest.
    #[inline(always)]
    pub(crate) const fn index(self, stride: usize) -> usize {
        self.0.wrapping_sub(self.column().wrapping_mul((1u32 << 16).wrapping_sub(stride as u32)))
            as usize
    }
}

impl Add<Direction> for Place {
    type Output = Self;

    #[inline(always)]
    fn add(self, way: Direction) -> Self {
        Self(self.0.wrapping_add_signed((way.step().q << 16) + way.step().r))
    }
}

/// Where a search is expected to go.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    region: &'a Region,
    /// The cells that it begins or ends at.
    ends: &'a [Hex],
    /// How far beyond them it goes.
    margin: u32,
    /// Whether its method cannot cross a seam.
    avoids_seams: bool,
}

impl<'a> Scope<'a> {
    pub(crate) fn new(region: &'a Region, ends: &'a [Hex], margin: u64) -> Self {
        Self { region, ends, margin: margin.min(MAX_MARGIN.into()) as u32, avoids_seams: false }
    }

    pub(crate) const fn avoiding_seams(self) -> Self {
        Self { avoids_seams: true, ..self }
    }

    /// For a search that went farther.
    pub(crate) fn widened(self) -> Self {
        Self { margin: (2 * self.margin + CHUNK).min(MAX_MARGIN), ..self }
    }

    /// The least and the greatest coordinates that it takes in a domain, with a ring of cells around them.
    fn corners(&self, shift: Hex) -> Option<[Hex; 2]> {
        let copies = self.ends.iter().filter_map(|&end| copy_in_domain(self.region, shift, end));
        let ends = copies
            .map(|end| [end; 2])
            .reduce(|[min, max], [end, _]| [least(min, end), greatest(max, end)]);
        Some(grown(ends?, self.margin + 1))
    }

    /// How to move the region to make the domain, and whether it is better to take all of that.
    fn cut(&self) -> Option<(Hex, bool)> {
        let region = self.region;
        if region.wrapping() == Wrap::None || self.margin == MAX_MARGIN {
            return Some((Hex::ZERO, false));
        }
        let [min, max] = self.corners(Hex::ZERO)?;
        let corners = [min, max, Hex::new(min.q, max.r), Hex::new(max.q, min.r)];
        let mut ends = self.ends.iter().filter_map(|&end| region.wrap(end));
        let (first, last) = (ends.next()?, ends.next_back());
        let (q, r) = region.shift(first, last.unwrap_or(first));
        let is_copy = |hex: Hex| !region.contains(hex) && region.wrap(hex).is_some();
        let is_near_seam =
            corners.into_iter().any(is_copy) || is_copy(first + Hex::new(q as i32, r as i32));
        Some(if is_near_seam && (self.avoids_seams || region.bounds().len() > SMALL_MAP) {
            (region.shift_around(first + Hex::new((q / 2) as i32, (r / 2) as i32)), false)
        } else {
            (Hex::ZERO, is_near_seam)
        })
    }

    /// `None` if it is too large, or has no end on the map.
    pub(crate) fn window(&self) -> Option<Window> {
        let (region, (shift, takes_all)) = (*self.region, self.cut()?);
        let [low, high] = grown([region.bounds().min() + shift, region.bounds().max() + shift], 1);
        let [min, max] = self.corners(shift)?;
        let (min, max) = (greatest(min, low), least(max, high));
        let area = |min: Hex, max: Hex| {
            (u64::from(max.q.abs_diff(min.q)) + 1) * (u64::from(max.r.abs_diff(min.r)) + 1)
        };
        // A search that outgrows its window starts again. That risk is not worth a small saving.
        let is_most = area(min, max) > 1 << 14 && area(min, max) > area(low, high) / 3;
        let (min, max) = if is_most || takes_all { (low, high) } else { (min, max) };
        let [width, height] = [max.q.abs_diff(min.q), max.r.abs_diff(min.r)]
            .map(|span| (span + 1).next_multiple_of(CHUNK));
        let fits = width.max(height) < 1 << 16 && u64::from(width) * u64::from(height) <= MAX_CELLS;
        fits.then(|| Window {
            region,
            inner: region.inner(),
            shift,
            origin: min,
            width,
            height,
            is_whole: (min, max) == (low, high),
        })
    }
}

fn grown([min, max]: [Hex; 2], by: u32) -> [Hex; 2] {
    [min - Hex::new(1, 1) * by as i32, max + Hex::new(1, 1) * by as i32]
}

fn least(a: Hex, b: Hex) -> Hex {
    Hex::new(a.q.min(b.q), a.r.min(b.r))
}

fn greatest(a: Hex, b: Hex) -> Hex {
    Hex::new(a.q.max(b.q), a.r.max(b.r))
}

#[inline]
fn copy_in_domain(region: &Region, shift: Hex, hex: Hex) -> Option<Hex> {
    if shift == Hex::ZERO {
        region.wrap(hex)
    } else {
        Some(region.wrap_out_of_line(region.wrap(hex)? - shift)? + shift)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(crate) region: Region,
    inner: Inner,
    shift: Hex,
    /// The copy of a cell that lies at the first place.
    pub(crate) origin: Hex,
    pub(crate) width: u32,
    pub(crate) height: u32,
    /// Whether it has all of the domain, and a ring of cells around it.
    pub(crate) is_whole: bool,
}

/// Some cells of one column, as bits.
#[derive(Clone, Copy, Default)]
pub(crate) struct Run {
    /// Those that are in the domain, and not solid.
    pub(crate) open: u64,
    /// Those that are not in the domain.
    pub(crate) outside: u64,
}

impl Window {
    /// The place of a cell, given by any of its copies.
    #[inline]
    pub(crate) fn place(&self, hex: Hex) -> Option<Place> {
        self.place_at(copy_in_domain(&self.region, self.shift, hex)? - self.origin)
    }

    /// The place that lies so far from the first.
    #[inline]
    pub(crate) fn place_at(&self, Hex { q, r }: Hex) -> Option<Place> {
        ((q as u32) < self.width && (r as u32) < self.height)
            .then(|| Place::new(q as u32, r as u32))
    }

    /// The copy of a cell that lies at a place.
    #[inline(always)]
    pub(crate) fn copy_at(&self, place: Place) -> Hex {
        self.origin + place.offset()
    }

    /// The cell of the map at a place in the domain.
    #[inline(always)]
    pub(crate) fn cell(&self, place: Place) -> Hex {
        let copy = self.copy_at(place);
        if self.is_moved() { self.region.wrap_out_of_line(copy).unwrap_or(copy) } else { copy }
    }

    /// Whether its domain is not the region itself.
    #[inline(always)]
    pub(crate) fn is_moved(&self) -> bool {
        self.shift != Hex::ZERO
    }

    /// Reads `len` cells of each of some columns, the first from the copy `corner` on.
    #[inline(always)]
    pub(crate) fn read(&self, map: &impl Walls, corner: Hex, len: u32, runs: &mut [Run]) {
        let (own, across, along) = (corner - self.shift, runs.len() as i32 - 1, len as i32 - 1);
        let is_inner =
            self.inner.contains(own) && self.inner.contains(own + Hex::new(across, along));
        for (run, q) in runs.iter_mut().zip(0..) {
            let start = corner + Hex::new(q, 0);
            *run = if is_inner {
                Run { open: !map.solid_bits(start, len) & low_bits(len), outside: 0 }
            } else {
                self.read_on_rim(map, start, len)
            };
        }
    }

    #[inline(never)]
    fn read_on_rim(&self, map: &impl Walls, start: Hex, len: u32) -> Run {
        let own = start - self.shift;
        let column = self.region.column(own.q);
        let (first, end) = (column.start.max(own.r), column.end.min(own.r + len as i32));
        if first >= end {
            return Run { open: 0, outside: low_bits(len) };
        }
        let (skipped, inside) = (first - own.r, end.abs_diff(first));
        let solid = map.solid_bits(start + Hex::new(0, skipped), inside);
        Run {
            open: (!solid & low_bits(inside)) << skipped,
            outside: low_bits(len) & !(low_bits(inside) << skipped),
        }
    }

    /// Whether any of the runs that were read from `corner` on crosses a seam.
    #[inline]
    pub(crate) fn has_seam(&self, corner: Hex, runs: &[Run]) -> bool {
        let crosses = |(run, q): (&Run, i32)| {
            let is_on_map = |r: u32| self.region.wrap_out_of_line(corner + Hex::new(q, r as i32));
            run.outside != 0 && (0..64).any(|r| run.outside >> r & 1 != 0 && is_on_map(r).is_some())
        };
        self.region.wrapping() != Wrap::None && runs.iter().zip(0..).any(crosses)
    }
}

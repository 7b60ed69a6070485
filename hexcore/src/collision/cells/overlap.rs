//! Which walls a shape overlaps.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use super::box_cell::Extents;
use super::cover::Cover;
use super::shape::{Body, is_thin};
use super::small_box::overlaps_wall;
use crate::collision::NEAR;
use crate::space::Scalar;
use crate::walls::{Follow, LONG_RUN, past_clear};
use crate::{Bounds, Hex, Layout, Orientation, Walls};

/// The walls among a cover's cells, read a word at a time.
#[derive(Clone, Debug)]
pub(crate) struct CoveredWalls {
    cover: Cover,
    /// The part of the current column that has not been read.
    run: Range<i32>,
    /// The word under way, and the cell of its lowest bit.
    bits: u64,
    start: Hex,
    /// The words that were read in long runs. After many, it pays to look for clear columns.
    long_words: u32,
}

impl CoveredWalls {
    #[inline]
    pub(crate) fn new(cover: Cover, bounds: Bounds) -> Self {
        Self { cover: cover.near(bounds), run: 0..0, bits: 0, start: Hex::ZERO, long_words: 0 }
    }

    #[inline]
    pub(crate) fn next(&mut self, walls: &(impl Walls + ?Sized)) -> Option<Hex> {
        while self.bits == 0 {
            while self.run.is_empty() {
                if self.long_words > LONG_RUN {
                    self.long_words = 0;
                    self.cover.skip_clear_columns(walls);
                }
                (self.start.q, self.run) = self.cover.next_column()?;
            }
            if self.run.end.abs_diff(self.run.start) > LONG_RUN {
                let (q, end) = (self.start.q, self.run.end);
                let area = |from, to| Bounds::new(Hex::new(q, from), Hex::new(q, to));
                self.run.start = past_clear(walls, self.run.clone(), area).min(end - 1);
                self.long_words = self.long_words.saturating_add(1);
            }
            let len = self.run.end.abs_diff(self.run.start).min(64);
            self.start.r = self.run.start;
            self.run.start += len as i32;
            self.bits = walls.solid_bits(self.start, len);
        }
        let step = self.bits.trailing_zeros();
        self.bits &= self.bits - 1;
        Some(self.start + Hex::new(0, step as i32))
    }
}

/// The walls that a shape overlaps; see [`Collide::colliding_cells`](crate::Collide::colliding_cells).
#[must_use = "iterators are lazy"]
pub struct CollidingCells<'a, W: ?Sized, S, T: Scalar = f64> {
    layout: &'a Layout<T>,
    walls: &'a W,
    bounds: Bounds,
    shape: S,
    tolerance: T,
    candidates: Option<CoveredWalls>,
    /// Whether every candidate is known to overlap.
    is_exact: bool,
    found_any: bool,
}

impl<'a, W: Walls + ?Sized, S, T: Scalar> CollidingCells<'a, W, S, T> {
    #[inline]
    pub(crate) fn new(layout: &'a Layout<T>, walls: &'a W, mut shape: S) -> Self
    where
        S: Body<T>,
    {
        let is_sound = shape.is_sound();
        let bounds = Follow::Shape.bounds(walls, || layout.cell_or_beyond(shape.middle()));
        let mut lattice = layout.box_to_lattice(shape.bounding_box());
        if lattice.magnitude() > T::from_i32(NEAR) {
            let window = layout.window(bounds);
            lattice = layout.box_to_lattice(shape.bounding_box().squeezed_into(window));
            shape = shape.trimmed(window);
        }
        let tolerance = layout.tolerance(lattice.magnitude());
        let is_exact = S::IS_BOX && layout.is_regular() && !is_thin(lattice, tolerance);
        let depth = if is_exact { tolerance } else { -tolerance };
        let candidates = is_sound.then(|| {
            CoveredWalls::new(
                Cover::new(layout, Extents::of(layout.widened(lattice)), depth),
                bounds,
            )
        });
        Self { layout, walls, bounds, shape, tolerance, candidates, is_exact, found_any: false }
    }

    pub(crate) fn tolerance(&self) -> T {
        self.tolerance
    }
}

impl<W: Walls + ?Sized, S: Body<T>, T: Scalar> Iterator for CollidingCells<'_, W, S, T> {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        let Self { layout, walls, shape, tolerance, .. } = *self;
        let candidates = self.candidates.as_mut()?;
        while let Some(cell) = candidates.next(walls) {
            if self.is_exact || shape.overlaps(layout, walls, cell, tolerance) {
                self.found_any = true;
                return Some(cell);
            }
        }
        // Candidates end one ring outside the map. A shape that lies wholly beyond it has met none.
        self.candidates = None;
        let middle = layout.cell_or_beyond(shape.middle());
        let (min, max) = (self.bounds.min(), self.bounds.max());
        let is_beyond = middle.q < min.q - 1
            || middle.q > max.q + 1
            || middle.r < min.r - 1
            || middle.r > max.r + 1;
        (is_beyond && !self.found_any && walls.is_solid(middle)).then_some(middle)
    }
}

impl<W: Walls + ?Sized, S: Body<T>, T: Scalar> FusedIterator for CollidingCells<'_, W, S, T> {}

crate::plumbing::debug_fields!([W: ?Sized, S: fmt::Debug, T: Scalar] CollidingCells<'_, W, S, T>: shape);

/// Whether a shape overlaps any wall.
#[inline(always)]
pub(crate) fn collide<T: Scalar, S: Body<T>>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    shape: S,
) -> bool {
    if let Some(overlaps) = overlaps_wall(layout, walls, shape.bounding_box())
        .filter(|&overlaps| S::IS_BOX || !overlaps)
    {
        return overlaps;
    }
    collide_closely(layout, walls, shape)
}

/// The same for a shape that is likely to touch a cell.
#[inline(never)]
pub(crate) fn collide_closely<T: Scalar, S: Body<T>>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    shape: S,
) -> bool {
    // The usual box is small and near, so it needs no clipping. Firmware saves the flash of this shortcut.
    if S::IS_BOX && layout.is_regular() && !cfg!(target_os = "none") {
        let lattice = layout.box_to_lattice(shape.bounding_box());
        let (magnitude, size) = (lattice.magnitude(), lattice.size());
        let tolerance = layout.tolerance(magnitude);
        let is_usual = |side: T| side >= tolerance * T::from_i32(8) && side < T::from_i32(16);
        if is_usual(size.x) && is_usual(size.y) && magnitude <= T::from_i32(NEAR) {
            let cover = |orientation| {
                Cover::oriented(orientation, layout.origin_cell(), Extents::of(lattice), tolerance)
            };
            return match layout.orientation() {
                Orientation::Flat => cover(Orientation::Flat).holds_wall(walls),
                Orientation::Pointy => cover(Orientation::Pointy).holds_wall(walls),
            };
        }
    }
    any_colliding_cell(layout, walls, shape).is_some()
}

#[inline(never)]
pub(crate) fn any_colliding_cell<T: Scalar>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    shape: impl Body<T>,
) -> Option<Hex> {
    CollidingCells::new(layout, walls, shape).next()
}

//! The cells that a box overlaps, as one run of `r` in each column.

use core::iter::FusedIterator;
use core::ops::Range;

use super::box_cell::Extents;
use crate::space::scalar::nearest;
use crate::{Aabb, Bounds, Hex, Layout, Orientation, Scalar, Walls};

/// The cells that overlap a convex lattice shape on all four separating axes.
///
/// A center is whole on each axis, so the float test becomes four ranges of integers, once. After
/// that, the first and last `r` of a column cost a few additions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cover {
    /// The ranges, both ends included, of `q`, `r`, `2q + r`, `q + 2r` and `q − r`.
    q: [i64; 2],
    r: [i64; 2],
    a: [i64; 2],
    b: [i64; 2],
    c: [i64; 2],
}

impl Cover {
    /// The cells that `extents`, which must be within range, overlaps by more than `depth`.
    #[inline(always)]
    pub(super) fn new<T: Scalar>(layout: &Layout<T>, extents: Extents<T>, depth: T) -> Self {
        // The whole numbers between two ends are those nearest to the ends moved half a step inward.
        let whole =
            |low: T, high: T, origin: i64| [low, high].map(|end| i64::from(nearest(end)) + origin);
        let reach = T::HALF - depth;
        let edges = |axis: usize, origin| {
            whole(extents.low[axis] - reach, extents.high[axis] + reach, origin)
        };
        let tips = |axis: usize, origin| {
            whole(
                (extents.low[axis] - reach) * T::THIRD,
                (extents.high[axis] + reach) * T::THIRD,
                origin,
            )
        };
        let (q, r) = (i64::from(layout.origin_cell().q), i64::from(layout.origin_cell().r));
        let c = edges(3, q - r);
        match layout.orientation() {
            Orientation::Flat => Self {
                q: tips(0, q),
                r: [i64::MIN, i64::MAX],
                a: edges(2, 2 * q + r),
                b: edges(1, q + 2 * r),
                c,
            },
            Orientation::Pointy => {
                let (r, a, b) = (tips(1, r), edges(0, 2 * q + r), edges(2, q + 2 * r));
                Self { q: [(a[0] - r[1] + 1) >> 1, (a[1] - r[0]) >> 1], r, a, b, c }
            }
        }
    }

    /// The same cover without the cells that are more than one step outside `bounds`.
    #[inline]
    pub(super) fn near(self, bounds: Bounds) -> Self {
        self.within(bounds.min() - Hex::new(1, 1), bounds.max() + Hex::new(1, 1))
    }

    #[inline]
    fn within(mut self, min: Hex, max: Hex) -> Self {
        self.q = [self.q[0].max(min.q.into()), self.q[1].min(max.q.into())];
        self.r = [self.r[0].max(min.r.into()), self.r[1].min(max.r.into())];
        self
    }

    /// Its next column and the run of `r` there, which may be empty. It must have been clipped.
    #[inline]
    pub(super) fn next_column(&mut self) -> Option<(i32, Range<i32>)> {
        let [q, last] = self.q;
        if q > last {
            return None;
        }
        self.q[0] += 1;
        let (first, last) = self.run(q);
        Some((q as i32, if first <= last { first as i32..last as i32 + 1 } else { 0..0 }))
    }

    /// Whether a cover of fewer than 64 cells each way holds a wall: one masked load a column.
    #[inline(always)]
    pub(super) fn holds_wall(&self, walls: &(impl Walls + ?Sized)) -> bool {
        (self.q[0]..self.q[1] + 1).any(|q| {
            let (first, last) = self.run(q);
            first <= last
                && walls.column(Hex::new(q as i32, first as i32), (last - first + 1) as u32) != 0
        })
    }

    /// The first and last `r` of a column.
    #[inline]
    fn run(&self, q: i64) -> (i64, i64) {
        let Self { r, a, b, c, .. } = *self;
        (
            r[0].max(a[0] - 2 * q).max((b[0] - q + 1) >> 1).max(q - c[1]),
            r[1].min(a[1] - 2 * q).min((b[1] - q) >> 1).min(q - c[0]),
        )
    }
}

/// The cells that a box overlaps, in `(q, r)` order; see [`Layout::cells_in_box`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct CellsInBox {
    cover: Option<Cover>,
    q: i32,
    run: Range<i32>,
}

impl<T: Scalar> Layout<T> {
    /// The cells of `within` that a box overlaps or touches, whatever they hold. An invalid box has none.
    ///
    /// ```
    /// use hexcore::{Aabb, Bounds, Hex, Layout};
    ///
    /// let selection = Aabb::new([50.0, -5.0], [70.0, 5.0]);
    /// let cells = Layout::default().cells_in_box(selection, Bounds::ALL);
    /// assert!(cells.eq([Hex::new(0, 0), Hex::new(1, -1), Hex::new(1, 0)]));
    /// ```
    pub fn cells_in_box(&self, aabb: Aabb<T>, within: Bounds) -> CellsInBox {
        let inside = aabb.intersection(self.window(within));
        let cover = (aabb.is_valid() && inside.is_valid()).then(|| {
            let lattice = self.box_to_lattice(inside);
            Cover::new(self, Extents::of(lattice), -self.tolerance(lattice.reach()))
                .within(within.min(), within.max())
        });
        CellsInBox { cover, q: 0, run: 0..0 }
    }
}

impl CellsInBox {
    /// Takes the rest of the current column, or else the next one that has cells: its `q` and its `r`s.
    #[inline]
    pub fn next_column(&mut self) -> Option<(i32, Range<i32>)> {
        while self.run.is_empty() {
            (self.q, self.run) = self.cover.as_mut()?.next_column()?;
        }
        Some((self.q, core::mem::take(&mut self.run)))
    }
}

impl Iterator for CellsInBox {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        if self.run.is_empty() {
            (self.q, self.run) = self.next_column()?;
        }
        self.run.next().map(|r| Hex::new(self.q, r))
    }
}

impl FusedIterator for CellsInBox {}

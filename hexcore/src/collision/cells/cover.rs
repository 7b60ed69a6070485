//! The cells that a box overlaps, as one run of `r` in each column.

use core::iter::FusedIterator;
use core::ops::Range;

use super::box_cell::{Extents, reaches_into};
use crate::space::Scalar;
use crate::space::scalar::nearest;
use crate::walls::past_clear;
use crate::{Aabb, Bounds, Hex, Layout, Orientation, Walls};

/// The regular cells that overlap a convex lattice shape on all four separating axes.
///
/// A center is whole on each axis, so the float test becomes four ranges of integers, once. After
/// that, the first and last `r` of a column cost a few additions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cover {
    /// The cell from which the ranges are counted.
    origin: Hex,
    /// The ranges, both ends included, of `q`, `r`, `2q + r`, `q + 2r` and `q − r`.
    q: [i64; 2],
    r: [i64; 2],
    a: [i64; 2],
    b: [i64; 2],
    c: [i64; 2],
}

impl Cover {
    /// The cells that `extents`, which must be within range, overlaps by more than `depth`.
    #[inline]
    pub(crate) fn new<T: Scalar>(layout: &Layout<T>, extents: Extents<T>, depth: T) -> Self {
        Self::oriented(layout.orientation(), layout.origin_cell(), extents, depth)
    }

    /// Inlined where the orientation is a constant, it leaves no trace of the other one.
    #[inline(always)]
    pub(crate) fn oriented<T: Scalar>(
        orientation: Orientation,
        origin: Hex,
        extents: Extents<T>,
        depth: T,
    ) -> Self {
        // The whole numbers between two ends are those nearest to the ends moved half a step inward.
        let inset = T::HALF - depth;
        let ends = |axis: usize| [extents.low[axis] - inset, extents.high[axis] + inset];
        let edges = |axis| ends(axis).map(|end| i64::from(nearest(end)));
        let tips = |axis| ends(axis).map(|end| i64::from(nearest(end * T::THIRD)));
        let c = edges(3);
        match orientation {
            Orientation::Flat => {
                Self { origin, q: tips(0), r: [i64::MIN, i64::MAX], a: edges(2), b: edges(1), c }
            }
            Orientation::Pointy => {
                let (r, a, b) = (tips(1), edges(0), edges(2));
                Self { origin, q: [(a[0] - r[1] + 1) >> 1, (a[1] - r[0]) >> 1], r, a, b, c }
            }
        }
    }

    /// The same cover without the cells that are more than one step outside `bounds`.
    #[inline]
    pub(crate) fn near(self, bounds: Bounds) -> Self {
        self.within(bounds.min() - Hex::new(1, 1), bounds.max() + Hex::new(1, 1))
    }

    #[inline]
    fn within(mut self, min: Hex, max: Hex) -> Self {
        let (min, max) = (min - self.origin, max - self.origin);
        self.q = [self.q[0].max(min.q.into()), self.q[1].min(max.q.into())];
        self.r = [self.r[0].max(min.r.into()), self.r[1].min(max.r.into())];
        self
    }

    /// Its next column and the run of `r` there, which may be empty. It must have been clipped.
    #[inline]
    pub(crate) fn next_column(&mut self) -> Option<(i32, Range<i32>)> {
        let [q, last] = self.q;
        if q > last {
            return None;
        }
        self.q[0] += 1;
        let (start, len) = self.run(q);
        Some((start.q, if len > 0 { start.r..start.r + len as i32 } else { 0..0 }))
    }

    /// Leaves out the next columns, as far as the walls know them to be clear. It must have been clipped.
    #[inline]
    pub(crate) fn skip_clear_columns(&mut self, walls: &(impl Walls + ?Sized)) {
        let [first, last] = self.q.map(|q| self.origin.q.wrapping_add(q as i32));
        let [low, high] = self.r.map(|r| self.origin.r.wrapping_add(r as i32));
        let area = |from, to| Bounds::new(Hex::new(from, low), Hex::new(to, high));
        if self.q[0] <= self.q[1] {
            self.q[0] += i64::from(past_clear(walls, first..last + 1, area)) - i64::from(first);
        }
    }

    /// Whether a cover of fewer than 64 cells each way holds a wall: one masked load a column.
    ///
    /// Most boxes lie in one or two columns, and take no branch that is hard to predict.
    #[inline(always)]
    pub(crate) fn holds_wall(&self, walls: &(impl Walls + ?Sized)) -> bool {
        let [left, right] = self.q;
        let at_ends = self.column_holds_wall(left, walls) | self.column_holds_wall(right, walls);
        match right - left {
            0 | 1 => at_ends,
            more => more > 0 && (at_ends || self.middle_holds_wall(walls)),
        }
    }

    #[inline(never)]
    fn middle_holds_wall(self, walls: &(impl Walls + ?Sized)) -> bool {
        (self.q[0] + 1..self.q[1]).any(|q| self.column_holds_wall(q, walls))
    }

    #[inline(always)]
    fn column_holds_wall(&self, q: i64, walls: &(impl Walls + ?Sized)) -> bool {
        let (start, len) = self.run(q);
        (walls.solid_bits(start, len.max(1) as u32) != 0) & (len > 0)
    }

    /// The first cell of a column and the number of its cells, which is 0 or less if it has none.
    #[inline(always)]
    fn run(&self, q: i64) -> (Hex, i64) {
        let Self { origin, r, a, b, c, .. } = *self;
        let first = r[0].max(a[0] - 2 * q).max((b[0] - q + 1) >> 1).max(q - c[1]);
        let last = r[1].min(a[1] - 2 * q).min((b[1] - q) >> 1).min(q - c[0]);
        (origin + Hex::new(q as i32, first as i32), last - first + 1)
    }
}

/// The cells that a box overlaps, in `(q, r)` order; see [`Layout::cells_in_box`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct CellsInBox<T: Scalar = f64> {
    cover: Option<Cover>,
    /// Where cells are irregular, the cover has too many, so the ends of its runs are tested: the box and the tolerance.
    exact: Option<(Layout<T>, Aabb<T>, T)>,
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
    pub fn cells_in_box(&self, aabb: Aabb<T>, within: Bounds) -> CellsInBox<T> {
        let inside = aabb.intersection(self.window(within));
        let lattice = self.box_to_lattice(inside);
        let tolerance = self.tolerance(lattice.magnitude());
        let cover = (aabb.is_valid() && inside.is_valid()).then(|| {
            Cover::new(self, Extents::of(self.widened(lattice)), -tolerance)
                .within(within.min(), within.max())
        });
        let exact = (!self.is_regular()).then_some((*self, inside, tolerance));
        CellsInBox { cover, exact, q: 0, run: 0..0 }
    }
}

impl<T: Scalar> CellsInBox<T> {
    /// Takes the rest of the current column, or else the next one that has cells: its `q` and its `r`s.
    #[inline]
    pub fn next_column(&mut self) -> Option<(i32, Range<i32>)> {
        while self.run.is_empty() {
            (self.q, self.run) = self.cover.as_mut()?.next_column()?;
            if self.exact.is_some() {
                self.trim_run();
            }
        }
        Some((self.q, core::mem::take(&mut self.run)))
    }

    #[inline(never)]
    fn trim_run(&mut self) {
        let Some((layout, aabb, tolerance)) = &self.exact else { return };
        let touches = |&r: &i32| reaches_into(layout, *aabb, Hex::new(self.q, r), -*tolerance);
        let ends = self.run.clone().find(touches).zip(self.run.clone().rfind(touches));
        self.run = ends.map_or(0..0, |(first, last)| first..last + 1);
    }
}

impl<T: Scalar> Iterator for CellsInBox<T> {
    type Item = Hex;

    #[inline]
    fn next(&mut self) -> Option<Hex> {
        if self.run.is_empty() {
            (self.q, self.run) = self.next_column()?;
        }
        self.run.next().map(|r| Hex::new(self.q, r))
    }
}

impl<T: Scalar> FusedIterator for CellsInBox<T> {}

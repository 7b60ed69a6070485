//! A region that wraps, unrolled: each of its cells has copies all over the plane.

use core::iter::FusedIterator;
use core::ops::RangeInclusive;

use super::wrap::Shift;
use super::{Form, Region, RegionError, Wrap};
use crate::grid::hex::length;
use crate::{Bounds, Hex, Offset};

impl Region {
    /// The copy of `hex` that is the fewest steps from `near`: where to draw it, or to aim at it. Without
    /// wrapping, that is `hex` itself.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Wrap};
    ///
    /// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
    /// assert_eq!(tube.nearest_copy(Hex::new(9, 2), Hex::new(1, 2)), Hex::new(-1, 2));
    /// # Ok::<(), hexcore::RegionError>(())
    /// ```
    #[doc(alias = "nearest_image")]
    #[must_use]
    pub fn nearest_copy(&self, hex: Hex, near: Hex) -> Hex {
        if self.wrap == Wrap::None {
            return hex;
        }
        let (q, r) = self.shift(near, hex);
        near + Hex::new(q as i32, r as i32)
    }

    /// Every copy of `hex` within `radius` steps of `center`. A radius above [`Hex::LIMIT`] counts as that.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Wrap};
    ///
    /// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
    /// assert_eq!(tube.copies(Hex::ZERO, Hex::ZERO, 15).count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn copies(&self, hex: Hex, center: Hex, radius: u32) -> Copies {
        let (nearest, radius) =
            (self.nearest_copy(hex, center), radius.min(Hex::LIMIT as u32).into());
        let [u, v] = self.periods();
        // Two copies are at most two radii apart, which bounds the number of each period between them.
        let area = (u.0 * v.1 - u.1 * v.0).unsigned_abs();
        let most = |own: Shift, other: Shift| match (area, length(own.0, own.1)) {
            (_, 0) => 0,
            (0, own) => (2 * radius / own) as i64,
            _ => (2 * radius * length(other.0, other.1) / area) as i64,
        };
        let (lines, places) = (most(u, v), most(v, u));
        let first = (
            i64::from(nearest.q) - i64::from(center.q),
            i64::from(nearest.r) - i64::from(center.r),
        );
        Copies {
            center,
            radius,
            first,
            periods: [u, v],
            lines: -lines..=lines,
            line: 0,
            place: places + 1,
            places,
        }
    }

    /// How many times the way from the region to `hex` goes round, across the pair of sides where that is more often.
    #[must_use]
    pub(crate) fn laps_to(&self, hex: Hex) -> u64 {
        let (own, [u, v]) = (self.fold(hex), self.periods());
        let shift = (i64::from(hex.q) - i64::from(own.q), i64::from(hex.r) - i64::from(own.r));
        let cross = |a: Shift, b: Shift| (a.0 * b.1 - a.1 * b.0).unsigned_abs();
        match cross(u, v) {
            0 => length(shift.0, shift.1) / length(u.0 + v.0, u.1 + v.1).max(1),
            area => cross(shift, u).max(cross(shift, v)) / area,
        }
    }

    /// The cells within `radius` steps of `center`, across the seams too. Each comes once, by its name on the region.
    ///
    /// ```
    /// use hexcore::{Hex, Region, Wrap};
    ///
    /// let tube = Region::parallelogram(Hex::ZERO, 10, 9).with_wrap(Wrap::Columns)?;
    /// assert_eq!(tube.range(Hex::new(0, 4), 2).count(), 19);
    /// assert!(tube.range(Hex::new(0, 4), 2).any(|cell| cell == Hex::new(8, 4)));
    /// # Ok::<(), hexcore::RegionError>(())
    /// ```
    pub fn range(&self, center: Hex, radius: u32) -> impl Iterator<Item = Hex> + Clone + use<> {
        let region = *self;
        let center = self.first_copy(center);
        // Go through the range or through the region, whichever has fewer cells.
        let is_small = center.range(radius).len() <= region.len() as u64;
        let has_repeats = 2 * u64::from(radius) >= region.girth();
        let near =
            is_small.then(|| center.range(radius)).into_iter().flatten().filter_map(move |copy| {
                region
                    .wrap(copy)
                    .filter(|&cell| !has_repeats || region.nearest_copy(cell, center) == copy)
            });
        let all = (!is_small).then(|| region.iter()).into_iter().flatten();
        near.chain(all.filter(move |&cell| region.distance(center, cell) <= radius.into()))
    }

    /// The region without wrapping, continued across its joined sides so far that it covers `area`.
    ///
    /// Each of its cells stands for a cell of this region. A region that does not wrap stays as it is.
    ///
    /// ```
    /// use hexcore::{Bounds, Hex, Region, Wrap};
    ///
    /// let cylinder = Region::parallelogram(Hex::ZERO, 4, 3).with_wrap(Wrap::Columns)?;
    /// let in_view = cylinder.unrolled_over(Bounds::new(Hex::new(-2, -9), Hex::new(7, 9)))?;
    /// assert_eq!(in_view, Region::parallelogram(Hex::new(-2, 0), 10, 3));
    /// # Ok::<(), hexcore::RegionError>(())
    /// ```
    ///
    /// # Errors
    /// If that would have too many cells, or one beyond [`Hex::LIMIT`].
    pub fn unrolled_over(&self, area: Bounds) -> Result<Self, RegionError> {
        // The first of the columns or rows, and their number.
        let lines = |is_joined: bool, own: (i32, u32), first: i32, last: i32| {
            if is_joined {
                (first, (i64::from(last) + 1 - i64::from(first)).max(0) as u32)
            } else {
                own
            }
        };
        let (columns, rows) = (self.wrap.joins_columns(), self.wrap.joins_rows());
        match self.form {
            _ if self.wrap == Wrap::None => Ok(*self),
            Form::Rectangle { kind, min, width, height } if self.wrap != Wrap::Both => {
                let (first, last) = (area.min().to_offset(kind), area.max().to_offset(kind));
                let (column, width) =
                    lines(columns, (min.column, width), first.column, last.column);
                let (row, height) = lines(rows, (min.row, height), first.row, last.row);
                Self::try_rectangle(kind, Offset::new(column, row), width, height)
            }
            _ => {
                let (own, first, last) = (self.bounds, area.min(), area.max());
                let (q, width) = lines(columns, (own.min().q, own.width()), first.q, last.q);
                let (r, height) = lines(rows, (own.min().r, own.height()), first.r, last.r);
                Self::try_parallelogram(Hex::new(q, r), width, height)
            }
        }
    }
}

/// The copies of a cell; see [`Region::copies`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Copies {
    center: Hex,
    radius: u64,
    /// From the center to the nearest copy.
    first: Shift,
    periods: [Shift; 2],
    /// The numbers of the first period that are still to be tried, and the one under way.
    lines: RangeInclusive<i64>,
    line: i64,
    /// The next number of the second period, which runs from `-places` to `places`.
    place: i64,
    places: i64,
}

impl Iterator for Copies {
    type Item = Hex;

    fn next(&mut self) -> Option<Hex> {
        let [u, v] = self.periods;
        loop {
            if self.place > self.places {
                (self.line, self.place) = (self.lines.next()?, -self.places);
            }
            let q = self.first.0 + self.line * u.0 + self.place * v.0;
            let r = self.first.1 + self.line * u.1 + self.place * v.1;
            self.place += 1;
            if length(q, r) <= self.radius {
                return Some(self.center + Hex::new(q as i32, r as i32));
            }
        }
    }
}

impl FusedIterator for Copies {}

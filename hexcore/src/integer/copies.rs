//! Points on a map that wraps, in whole units.

use super::{IntLayout, IntPoint};
use crate::{Hex, Orientation, Region};

/// A displacement in half units, in which every step between cells is whole.
type Halves = [i128; 2];

impl IntLayout {
    /// The copy of a point that lies on a cell of `region`; see [`Layout::wrap_point`](crate::Layout::wrap_point).
    ///
    /// `None` beyond a side that is not joined, and out of range. With an odd spacing the copy may lie on half a unit, and is rounded down.
    ///
    /// ```
    /// use hexcore::integer::{IntLayout, IntPoint};
    /// use hexcore::{Hex, Region, Wrap};
    ///
    /// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
    /// assert_eq!(IntLayout::pointy(100, 90).wrap_point(tube, [1030, 10]), Some(IntPoint::new(30, 10)));
    /// # Ok::<(), hexcore::RegionError>(())
    /// ```
    #[must_use]
    pub fn wrap_point(&self, region: Region, point: impl Into<IntPoint>) -> Option<IntPoint> {
        let point = point.into();
        let cell = self.world_to_hex(point)?;
        let Hex { q, r } = region.wrap(cell)? - cell;
        shifted(point, self.halves((q.into(), r.into())))
    }

    /// The copy of a point that is nearest to `near`; see [`Layout::nearest_copy`](crate::Layout::nearest_copy). Where either is
    /// out of range, or that copy is, it is the point itself.
    ///
    /// ```
    /// use hexcore::integer::{IntLayout, IntPoint};
    /// use hexcore::{Hex, Region, Wrap};
    ///
    /// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
    /// assert_eq!(IntLayout::pointy(100, 90).nearest_copy(tube, [920, 10], [30, 0]), IntPoint::new(-80, 10));
    /// # Ok::<(), hexcore::RegionError>(())
    /// ```
    #[doc(alias = "nearest_image")]
    #[must_use]
    pub fn nearest_copy(
        &self,
        region: Region,
        point: impl Into<IntPoint>,
        near: impl Into<IntPoint>,
    ) -> IntPoint {
        let (point, near) = (point.into(), near.into());
        let [mut short, mut long] = region.periods().map(|period| self.halves(period));
        // Shorten each period by the other, as Euclid does with numbers, until they are nearly square to each other.
        loop {
            long = less(long, short, whole_times(dot(long, short), dot(short, short)));
            if dot(long, long) >= dot(short, short) {
                break;
            }
            (short, long) = (long, short);
        }
        // The copies then lie in rows along the short period, and the nearest is in one of the three nearest rows.
        let way = (near - point).to_array().map(|part| 2 * i128::from(part));
        let across = if short == [0; 2] { long } else { [-short[1], short[0]] };
        let row = whole_times(dot(way, across), dot(long, across));
        let misses = [row, row - 1, row + 1].map(|row| {
            let miss = less(way, long, row);
            less(miss, short, whole_times(dot(miss, short), dot(short, short)))
        });
        let miss = misses
            .into_iter()
            .fold(way, |best, miss| if dot(miss, miss) < dot(best, best) { miss } else { best });
        shifted(point, less(way, miss, 1))
            .filter(|_| point.is_valid() && near.is_valid())
            .unwrap_or(point)
    }

    fn halves(&self, (q, r): (i64, i64)) -> Halves {
        let steps = if self.orientation() == Orientation::Flat {
            [2 * q, q + 2 * r]
        } else {
            [2 * q + r, 2 * r]
        };
        let IntPoint { x, y } = self.spacing();
        [i128::from(steps[0]) * i128::from(x), i128::from(steps[1]) * i128::from(y)]
    }
}

const fn dot(a: Halves, b: Halves) -> i128 {
    a[0] * b[0] + a[1] * b[1]
}

/// `from`, less so many times `step`.
const fn less(from: Halves, step: Halves, times: i128) -> Halves {
    [from[0] - times * step[0], from[1] - times * step[1]]
}

/// The whole number that is nearest to a quotient; 0 if the divisor is.
fn whole_times(dividend: i128, divisor: i128) -> i128 {
    (2 * dividend * divisor.signum() + divisor.abs())
        .checked_div_euclid(2 * divisor.abs())
        .unwrap_or(0)
}

fn shifted(point: IntPoint, [x, y]: Halves) -> Option<IntPoint> {
    let shift = IntPoint::new((x >> 1).try_into().ok()?, (y >> 1).try_into().ok()?);
    Some(point + shift).filter(|copy| copy.is_valid())
}

//! Where the art of a map that wraps is repeated.

use std::ops::RangeInclusive;

use hexcore::{Aabb, Offset, Wrap};

use super::TiledMap;

/// Art repeats so many cells to each side of the view's middle, or twice the map's size if that is more.
const LEAST_REACH: f64 = 256.0;

impl TiledMap {
    /// How many pixels apart the copies of the map lie in x and in y, where its sides are joined.
    pub(super) fn periods(&self) -> [Option<f64>; 2] {
        let wrap = self.region.wrapping();
        let Some([first, last]) = self.grid.ends(self.region).filter(|_| wrap != Wrap::None) else {
            return [None; 2];
        };
        let spacing = self.layout().spacing();
        [
            (wrap != Wrap::Rows).then_some(f64::from(last.column - first.column + 1) * spacing.x),
            (wrap != Wrap::Columns).then_some(f64::from(last.row - first.row + 1) * spacing.y),
        ]
    }

    /// The part of a view in which copies are drawn.
    pub(super) fn within_reach(&self, view: Aabb) -> Aabb {
        let (spacing, [x, y]) = (self.layout().spacing(), self.periods());
        let (mut min, mut max) = (view.min.to_array(), view.max.to_array());
        for (axis, (period, spacing)) in [(x, spacing.x), (y, spacing.y)].into_iter().enumerate() {
            let Some(period) = period else { continue };
            // A view without ends is centered on the map.
            let middle =
                Some(min[axis] / 2.0 + max[axis] / 2.0).filter(|middle| middle.is_finite());
            let (middle, reach) =
                (middle.unwrap_or(0.0), (2.0 * period).max(LEAST_REACH * spacing));
            [min[axis], max[axis]] =
                [min[axis], max[axis]].map(|end| end.clamp(middle - reach, middle + reach));
        }
        Aabb::new(min, max)
    }

    /// The first and last column and row that have tiles, with no end where sides are joined.
    pub(super) fn unrolled(&self, [first, last]: [Offset; 2]) -> [Offset; 2] {
        let [columns, rows] = self.periods().map(|period| period.is_some());
        let end = |own: Offset, far: i32| {
            Offset::new(if columns { far } else { own.column }, if rows { far } else { own.row })
        };
        [end(first, -FARTHEST), end(last, FARTHEST)]
    }
}

/// Columns and rows out to here have cells that are in range.
const FARTHEST: i32 = hexcore::Hex::LIMIT / 2;

/// By how many periods a span must move along an axis to reach into that of a view. A span that is longer than a view can
/// be is repeated only near the view's middle.
pub(super) fn copies(period: Option<f64>, span: [f64; 2], view: [f64; 2]) -> RangeInclusive<i32> {
    let Some(period) = period else { return 0..=0 };
    let (first, last) = ((view[0] - span[1]) / period, (view[1] - span[0]) / period);
    let (middle, most) = (first / 2.0 + last / 2.0, 2.0 * LEAST_REACH);
    libm::ceil(first.max(middle - most)) as i32..=libm::floor(last.min(middle + most)) as i32
}

//! Where the art of a map that wraps is repeated.

use std::ops::RangeInclusive;

use hexcore::{Aabb, Offset, Point, Wrap};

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

    /// How far out of a view to look for tiles that reach into it. Where there is no last tile, that needs a limit.
    pub(super) fn tile_reach(&self) -> f64 {
        let spacing = self.layout().spacing();
        match self.region.wrapping() {
            Wrap::None => self.reach,
            _ => self.reach.min(LEAST_REACH * spacing.x.min(spacing.y)),
        }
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

/// A picture is repeated at most so many times beyond each side of a view. Only one that is many maps wide needs more.
const MOST_BEYOND: f64 = 8.0;

/// The whole periods that bring a place nearest to another, as a distance.
pub(super) fn shift_toward(periods: [Option<f64>; 2], from: Point, to: Point) -> Point {
    let way = (to - from).to_array();
    [0, 1]
        .map(|axis| periods[axis].map_or(0.0, |period| libm::round(way[axis] / period) * period))
        .into()
}

/// By how many periods a span that is near a view must move along an axis to reach into it.
pub(super) fn copies(period: Option<f64>, span: [f64; 2], view: [f64; 2]) -> RangeInclusive<i32> {
    let Some(period) = period else { return 0..=0 };
    let most = (view[1] - view[0]) / period / 2.0 + MOST_BEYOND;
    let (first, last) = ((view[0] - span[1]) / period, (view[1] - span[0]) / period);
    libm::ceil(first.max(-most)) as i32..=libm::floor(last.min(most)) as i32
}

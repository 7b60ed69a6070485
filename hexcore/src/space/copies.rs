//! Points on a map that wraps.

use super::scalar::{clamp, nearest};
use super::{IntoPoint, Layout, Point, Scalar, Vector};
use crate::{Hex, Region};

impl<T: Scalar> Layout<T> {
    /// The copy of a point that lies on a cell of `region`. `None` beyond a side that is not joined, and where
    /// [`Layout::world_to_hex`] gives none. Keep a mover's position here, so that it stays precise.
    ///
    /// ```
    /// use hexcore::{Hex, Layout, Orientation, Point, Region, Wrap};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
    /// assert_eq!(layout.wrap_point(tube, [103.0, 1.0]), Some(Point::new(3.0, 1.0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn wrap_point(&self, region: Region, point: impl IntoPoint<T>) -> Option<Point<T>> {
        let point = point.into_point();
        let cell = self.world_to_hex(point)?;
        Some(point + self.world_step(region.wrap(cell)? - cell))
    }

    /// The copy of a point that is nearest to `near` in world space: where to draw it, or to aim at it. Without
    /// wrapping, that is the point itself.
    ///
    /// ```
    /// use hexcore::{Hex, Layout, Orientation, Region, Wrap};
    ///
    /// let layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let tube = Region::parallelogram(Hex::ZERO, 10, 4).with_wrap(Wrap::Columns)?;
    /// assert_eq!(layout.nearest_copy(tube, [92.0, 1.0], [3.0, 0.0]).to_array(), [-8.0, 1.0]);
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    #[doc(alias = "nearest_image")]
    #[must_use]
    pub fn nearest_copy(
        &self,
        region: Region,
        point: impl IntoPoint<T>,
        near: impl IntoPoint<T>,
    ) -> Point<T> {
        let (point, near) = (point.into_point(), near.into_point());
        let [mut short, mut long] =
            region.periods().map(|(q, r)| self.world_step(Hex::new(q as i32, r as i32)));
        // Shorten each period by the other, as Euclid does with numbers, until they are nearly square to each other.
        for _ in 0..32 {
            long -= short * whole_times(long, short);
            if long.dot(long) >= short.dot(short) {
                break;
            }
            (short, long) = (long, short);
        }
        // The copies then lie in rows along the short period, and the nearest is in one of the three nearest rows.
        let across = if short == Point::ZERO {
            long
        } else {
            long - short * (long.dot(short) / short.dot(short))
        };
        let row = whole_times(near - point, across);
        let copies = [row, row - T::ONE, row + T::ONE].map(|row| {
            let copy = point + long * row;
            copy + short * whole_times(near - copy, short)
        });
        copies.into_iter().fold(point, |best, copy| {
            if copy.distance(near) < best.distance(near) { copy } else { best }
        })
    }

    pub(crate) fn world_step(&self, step: Hex) -> Vector<T> {
        self.lattice_step(step).zip(self.unit, T::mul)
    }
}

/// The whole number of `step`s that comes nearest to `way`; 0 if the step is zero.
fn whole_times<T: Scalar>(way: Vector<T>, step: Vector<T>) -> T {
    let (times, most) = (way.dot(step) / step.dot(step), T::from_i32(2 * T::RANGE));
    if times.is_finite() { T::from_i32(nearest(clamp(times, -most, most))) } else { T::ZERO }
}

//! Collision on a square grid, under the same contact rules.

mod obstacles;
mod overlap;
mod sweep;

use super::{Hit, Slide, SlideOptions};
use crate::collision::cells::rest::at_rest;
use crate::collision::response::obstacles::Obstacles;
use crate::collision::response::push::push_out;
use crate::collision::response::slide::slide;
use crate::space::{IntoPoint, Scalar};
use crate::{Aabb, GridCell, Hex, Point, SquareLayout, Walls};

/// Collision queries on square cells, for games that hold both kinds of map.
///
/// The walls are asked about `Hex { q: column, r: row }`. The rules are those of
/// [`Collide`](super::Collide), and nothing passes between two walls that meet at a corner. Edge walls are
/// for hexagons only.
///
/// ```
/// use hexcore::{GridCell, Hex, Region, SquareCollider, SquareLayout, WallFn};
///
/// let walls = WallFn::new(Region::parallelogram(Hex::ZERO, 8, 8), |cell| cell.q == 3);
/// let hit = SquareCollider::new(SquareLayout::default(), walls).line_test_hit([50.0, 150.0], [550.0, 150.0]);
/// assert_eq!(hit.map(|hit| (hit.cell, hit.point.x)), Some((GridCell::new(3, 1), 300.0)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct SquareCollider<W, T: Scalar = f64> {
    layout: SquareLayout<T>,
    walls: W,
}

impl<W: Walls, T: Scalar> SquareCollider<W, T> {
    /// Places `walls`, which may be borrowed, in the world.
    pub const fn new(layout: SquareLayout<T>, walls: W) -> Self {
        Self { layout, walls }
    }

    /// Whether the cell that contains `point` is a wall.
    ///
    /// ```
    /// use hexcore::{Hex, Region, SquareCollider, SquareLayout, WallFn};
    ///
    /// // Squares of side 10, with a wall from x = 20 to 30.
    /// let map = SquareCollider::new(SquareLayout::new(10.0)?, WallFn::new(Region::parallelogram(Hex::ZERO, 9, 9), |cell| cell.q == 2));
    /// assert!(map.point_is_solid([25.0, 5.0]) && !map.point_is_solid([15.0, 5.0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn point_is_solid(&self, point: impl IntoPoint<T>) -> bool {
        let point = point.into_point();
        let beyond = || Hex::new(2 * Hex::LIMIT, 2 * Hex::LIMIT);
        point.is_finite()
            && self.walls.is_solid(self.layout.world_to_cell(point).map_or_else(beyond, Hex::from))
    }

    /// Whether a box overlaps any wall.
    ///
    /// ```
    /// use hexcore::{Aabb, Hex, Region, SquareCollider, SquareLayout, WallFn};
    ///
    /// // Squares of side 10, with a wall from x = 20 to 30.
    /// let map = SquareCollider::new(SquareLayout::new(10.0)?, WallFn::new(Region::parallelogram(Hex::ZERO, 9, 9), |cell| cell.q == 2));
    /// assert!(map.collide(Aabb::new([12.0, 2.0], [21.0, 8.0])));
    /// assert!(!map.collide(Aabb::new([12.0, 2.0], [20.0, 8.0]))); // it only touches
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn collide(&self, aabb: Aabb<T>) -> bool {
        aabb.is_valid() && self.overlapped(aabb).is_some()
    }

    /// The first wall along the segment from `from` to `to`.
    ///
    /// ```
    /// use hexcore::{GridCell, Hex, Region, SquareCollider, SquareLayout, WallFn};
    ///
    /// // Squares of side 10, with a wall from x = 20 to 30.
    /// let map = SquareCollider::new(SquareLayout::new(10.0)?, WallFn::new(Region::parallelogram(Hex::ZERO, 9, 9), |cell| cell.q == 2));
    /// assert_eq!(map.line_test_hit([5.0, 5.0], [45.0, 5.0]).map(|hit| hit.cell), Some(GridCell::new(2, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn line_test_hit(
        &self,
        from: impl IntoPoint<T>,
        to: impl IntoPoint<T>,
    ) -> Option<Hit<T, GridCell>> {
        let (from, to) = (from.into_point(), to.into_point());
        let Some(mut hit) =
            self.sweep_by_halves(Aabb::new(from, from), to * T::HALF - from * T::HALF)
        else {
            return self.hit_at(to).filter(|_| from.is_finite());
        };
        if hit.started_inside {
            return Some(hit);
        }
        // Put the point on the side itself, so that its error does not depend on how far it came.
        hit.point =
            self.layout.cell_bounds(hit.cell).nearest(hit.point + hit.normal * self.layout.size());
        Some(self.hit_at(hit.point).map_or(hit, |beside| Hit { point: beside.point, ..hit }))
    }

    /// The hit on the nearest side that is open, for a point that rounding has left just inside a wall.
    #[inline]
    fn hit_at(&self, point: Point<T>) -> Option<Hit<T, GridCell>> {
        let spot = Aabb::new(point, point);
        let cell = self.collide(spot).then(|| self.overlapped(spot))??;
        let push = push_out(self, spot, self.margin(spot) * T::from_i32(16))?;
        Some(Hit::surface(T::ONE, point + push, cell, push.normalized()?))
    }

    /// The first contact of a box as it moves by `delta`.
    ///
    /// ```
    /// use hexcore::{Aabb, Hex, Region, SquareCollider, SquareLayout, WallFn};
    ///
    /// // Squares of side 10, with a wall from x = 20 to 30.
    /// let map = SquareCollider::new(SquareLayout::new(10.0)?, WallFn::new(Region::parallelogram(Hex::ZERO, 9, 9), |cell| cell.q == 2));
    /// let hit = map.sweep(Aabb::new([4.0, 2.0], [10.0, 8.0]), [40.0, 0.0]).unwrap();
    /// assert!(0.249 < hit.t && hit.t <= 0.25);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn sweep(&self, aabb: Aabb<T>, delta: impl IntoPoint<T>) -> Option<Hit<T, GridCell>> {
        let delta = delta.into_point();
        let hit = self.sweep_by_halves(aabb, delta * T::HALF);
        if !aabb.is_valid() {
            return None;
        }
        let blocker = |there| Some((self.overlapped(there)?, self.deepest(there)));
        at_rest(aabb, delta, hit, |there| self.collide(there), blocker)
    }

    /// Moves a box by `delta`, sliding along the walls that it meets.
    ///
    /// ```
    /// use hexcore::{Aabb, Hex, Point, Region, SquareCollider, SquareLayout, WallFn};
    ///
    /// // Squares of side 10, with a wall from x = 20 to 30.
    /// let map = SquareCollider::new(SquareLayout::new(10.0)?, WallFn::new(Region::parallelogram(Hex::ZERO, 9, 9), |cell| cell.q == 2));
    /// let slide = map.move_and_slide(Aabb::new([4.0, 2.0], [10.0, 8.0]), [40.0, 20.0]);
    /// assert!(slide.offset.distance(Point::new(10.0, 20.0)) < 0.1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn move_and_slide(&self, aabb: Aabb<T>, delta: impl IntoPoint<T>) -> Slide<T> {
        self.move_and_slide_with(aabb, delta, SlideOptions::new())
    }

    /// [`SquareCollider::move_and_slide`] with options.
    #[must_use]
    pub fn move_and_slide_with(
        &self,
        aabb: Aabb<T>,
        delta: impl IntoPoint<T>,
        options: SlideOptions<T>,
    ) -> Slide<T> {
        slide(self, aabb, delta.into_point(), options)
    }
}

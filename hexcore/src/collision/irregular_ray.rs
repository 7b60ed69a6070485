//! The line test among irregular cells.

use super::Hit;
use super::corner_walk::{CornerWalk, across};
use super::ray::{Ray, STRIDE};
use super::seams::{is_buried_in_any, nearest_on_edge};
use crate::space::Scalar;
use crate::{Direction, Hex, Point, Walls};

/// A line runs along a seam if both its ends are within so many tolerances. One that is farther off is deep in a wall.
const SEAM_WIDTH: i32 = 4;

impl<T: Scalar, W: Walls + ?Sized> Ray<'_, T, W> {
    #[inline(never)]
    pub(super) fn cast_irregular(&self) -> Option<Hit<T>> {
        let mut t = T::ZERO;
        loop {
            let mut walk = CornerWalk::new(self.layout, self.start, self.delta, t);
            // The edge by which the walk came in from an open cell, if it did.
            let mut entry = None;
            loop {
                t = self.skip_from(walk.cell, walk.t)?;
                if t > walk.t {
                    break;
                }
                for _ in 0..STRIDE {
                    let is_wall = self.walls.is_solid(walk.cell);
                    if let Some(hit) = is_wall.then(|| self.strike_irregular(&walk, entry)).flatten() {
                        return Some(hit);
                    }
                    entry = Some(walk.advance()?).filter(|_| !is_wall);
                }
            }
        }
    }

    /// The hit on the wall that the walk is in, or on one of its seams, unless the segment only grazes it.
    fn strike_irregular(&self, walk: &CornerWalk<T>, entry: Option<Direction>) -> Option<Hit<T>> {
        let (layout, cell) = (self.layout, walk.cell);
        let center = layout.lattice_center(cell);
        let tolerance = layout.tolerance(self.start.magnitude().greater(center.magnitude()));
        let at = |t: T| self.start - center + self.delta * t;
        if walk.t == T::ZERO && is_buried_in_any(layout, self.walls, cell, at(T::ZERO), tolerance) {
            return Some(Hit::inside(self.from, cell));
        }
        // Depth in a convex cell is concave along a chord, so the middle is at least half the deepest.
        let middle = at((walk.t + walk.exit().1.lesser(T::ONE).greater(walk.t)) * T::HALF);
        if layout.across_edges(middle).into_iter().all(|part| part.abs() < T::ONE - tolerance) {
            return Some(self.on_face(walk.t, cell, entry, tolerance));
        }
        let t = self.seam_ahead(walk, tolerance)?;
        Some(self.on_face(t, cell, None, tolerance))
    }

    /// When the segment gets to the first seam of the walk's cell that it runs along. That of a diamond is a point.
    fn seam_ahead(&self, walk: &CornerWalk<T>, tolerance: T) -> Option<T> {
        let corners = self.layout.lattice_corners(self.layout.lattice_center(walk.cell));
        let (width, length) = (tolerance * T::from_i32(SEAM_WIDTH), self.delta.magnitude());
        let seams = Direction::ALL.into_iter().filter_map(|edge| {
            let ends = edge.corners().map(|corner| corners[corner.index()]);
            let [first, second] = ends.map(|end| walk.ahead(end));
            let (near, far) = (first.lesser(second), first.greater(second));
            let is_met = far > width && near.greater(T::ZERO) < length - width;
            let is_along = ends.into_iter().all(|end| walk.aside(end).abs() <= width);
            (is_met && is_along && self.walls.is_solid(walk.cell + edge)).then_some(near)
        });
        seams.reduce(T::lesser).map(|near| near.greater(T::ZERO) / length)
    }

    /// The hit at `t` on the edge `entry` of a wall, or else on the nearest face there.
    fn on_face(&self, t: T, cell: Hex, entry: Option<Direction>, tolerance: T) -> Hit<T> {
        let point = self.start + self.delta * t;
        let entry = entry.filter(|&edge| across(self.layout, edge, self.delta) < T::ZERO);
        let (cell, edge) = entry.map_or_else(|| self.nearest_face(cell, point, tolerance), |edge| (cell, edge));
        self.hit_on(t, cell, edge, point)
    }

    /// The hit on an edge, at its point that is nearest to a lattice point.
    pub(super) fn hit_on(&self, t: T, cell: Hex, edge: Direction, near: Point<T>) -> Hit<T> {
        let center = self.layout.lattice_center(cell);
        let point = center + nearest_on_edge(self.layout, edge, near - center);
        Hit::surface(t, self.layout.lattice_to_world(point), cell, self.layout.edge_normal(edge) + Point::ZERO)
    }

    /// Of the faces of a wall and the walls beside it, the nearest to a lattice point. Near a corner, it is the one that the
    /// segment runs into hardest.
    #[cold]
    pub(super) fn nearest_face(&self, wall: Hex, point: Point<T>, tolerance: T) -> (Hex, Direction) {
        let way = self.delta / self.delta.magnitude().greater(T::EPSILON * T::EPSILON);
        let mut best = (T::MAX, wall, Direction::QS);
        for cell in wall.range(1).filter(|&cell| self.walls.is_solid(cell)) {
            let local = point - self.layout.lattice_center(cell);
            for edge in Direction::ALL.into_iter().filter(|&edge| !self.walls.is_solid(cell + edge)) {
                let distance = (nearest_on_edge(self.layout, edge, local) - local).magnitude();
                let penalty = distance + across(self.layout, edge, way) * tolerance * T::from_i32(4 * SEAM_WIDTH);
                if penalty < best.0 {
                    best = (penalty, cell, edge);
                }
            }
        }
        (best.1, best.2)
    }
}

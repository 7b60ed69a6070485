//! The line test among irregular cells.

use super::corner_walk::{CornerWalk, across};
use super::joints::{JOINT_WIDTH, is_buried_in_any};
use super::ray::{Ray, STRIDE};
use crate::collision::Hit;
use crate::space::{Scalar, round_irregular};
use crate::{Direction, Hex, Walls};

impl<T: Scalar, W: Walls + ?Sized> Ray<'_, T, W> {
    #[inline(never)]
    pub(crate) fn cast_irregular(&self) -> Option<Hit<T>> {
        if let Some(wall) = self.irregular_wall_at_start() {
            return Some(Hit::inside(self.from, wall));
        }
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
                    if let Some(hit) =
                        is_wall.then(|| self.strike_irregular(&walk, entry)).flatten()
                    {
                        return Some(hit);
                    }
                    let Some(edge) = walk.advance() else {
                        let end = self.start + self.delta - self.layout.lattice_center(walk.cell);
                        return self.finish(is_wall, self.layout.across_edges(end));
                    };
                    entry = Some(edge).filter(|_| !is_wall);
                }
            }
        }
    }

    pub(crate) fn irregular_wall_at_start(&self) -> Option<Hex> {
        let (layout, (step, _)) =
            (self.layout, round_irregular(self.layout.orientation(), self.layout.jut, self.start));
        let cell = step + layout.origin_cell();
        let is_buried = |&wall: &Hex| {
            let local = self.start - layout.lattice_center(wall);
            self.walls.is_solid(wall)
                && is_buried_in_any(layout, self.walls, wall, local, self.tolerance_at(wall))
        };
        // The point between two diamonds may belong to an open cell beside them, at its tip.
        let from_center = layout.orientation().upright(self.start - layout.lattice_center(cell));
        let is_at_tip = from_center.x.abs() > T::from_f32(2.75);
        cell.range(is_at_tip.into()).find(is_buried)
    }

    /// The hit on the wall that the walk is in, or on one of its joints, unless the segment only grazes it.
    fn strike_irregular(&self, walk: &CornerWalk<T>, entry: Option<Direction>) -> Option<Hit<T>> {
        let (layout, cell) = (self.layout, walk.cell);
        let center = layout.lattice_center(cell);
        let tolerance = self.tolerance_at(cell);
        let at = |t: T| self.start - center + self.delta * t;
        // Depth in a convex cell is concave along a chord, so the middle is at least half the deepest.
        let middle = at((walk.t + walk.exit().1.lesser(T::ONE).greater(walk.t)) * T::HALF);
        if layout.across_edges(middle).into_iter().all(|part| part.abs() < T::ONE - tolerance) {
            let entry = entry.filter(|&edge| across(layout, edge, self.delta) < T::ZERO);
            return Some(match entry {
                Some(edge) => self.hit_on(walk.t, cell, edge, center + at(walk.t)),
                None => self.hit_near(walk.t, cell, center + at(walk.t)),
            });
        }
        let t = self.joint_ahead(walk, tolerance)?;
        Some(self.hit_near(t, cell, center + at(t)))
    }

    /// When the segment gets to the first joint of the walk's cell that it runs along. That of a diamond is a point.
    fn joint_ahead(&self, walk: &CornerWalk<T>, tolerance: T) -> Option<T> {
        let corners = self.layout.lattice_corners(self.layout.lattice_center(walk.cell));
        let (width, length) = (tolerance * T::from_i32(JOINT_WIDTH), self.delta.magnitude());
        let joints = Direction::ALL.into_iter().filter_map(|edge| {
            let ends = edge.corners().map(|corner| corners[corner.index()]);
            let [first, second] = ends.map(|end| walk.ahead(end));
            let (near, far) = (first.lesser(second), first.greater(second));
            let is_met = far > width && near.greater(T::ZERO) < length - width;
            let is_along = ends.into_iter().all(|end| walk.aside(end).abs() <= width);
            (is_met && is_along && self.walls.is_solid(walk.cell + edge)).then_some(near)
        });
        joints.reduce(T::lesser).map(|near| near.greater(T::ZERO) / length)
    }
}

//! Where a line test comes to rest is outside the walls, however it was rounded.

use super::corner_walk::across;
use super::joints::{JOINT_WIDTH, nearest_on_edge};
use super::overlap::any_colliding_cell;
use super::ray::Ray;
use crate::collision::{Hit, NEAR};
use crate::space::Scalar;
use crate::{Aabb, Direction, Hex, Point, Walls};

impl<T: Scalar, W: Walls + ?Sized> Ray<'_, T, W> {
    /// The wall that a point overlaps, or in which a line test from there would start. They round a little differently.
    pub(crate) fn wall_around(&self, point: Point<T>) -> Option<Hex> {
        let start = self.layout.to_lattice(point);
        let still = Ray { from: point, to: point, start, delta: Point::ZERO, ..*self };
        any_colliding_cell(self.layout, self.walls, Aabb::new(point, point))
            .or_else(|| still.wall_at_start())
    }

    /// The hit of a walk that has ended in a cell, at `end` across its edges. Well inside an open one, there is none.
    #[inline]
    pub(crate) fn finish(&self, is_wall: bool, end: [T; 3]) -> Option<Hit<T>> {
        let inner = T::ONE
            - self.layout.tolerance(T::from_i32(4 * NEAR))
                * if self.layout.is_regular() { T::ONE } else { T::from_i32(2 * JOINT_WIDTH) };
        let is_near_edge = end.map(T::abs).into_iter().fold(T::ZERO, T::greater) > inner;
        if is_wall || is_near_edge { self.hit_at_end() } else { None }
    }

    /// The hit of a segment that met no wall on its way, if its end is in one all the same.
    #[inline(never)]
    pub(crate) fn hit_at_end(&self) -> Option<Hit<T>> {
        let cell = self.layout.world_to_hex(self.to)?;
        // Only the point between two diamonds can be solid, and yet belong to an open cell.
        if self.layout.is_regular() && !self.walls.is_solid(cell) {
            return None;
        }
        self.wall_around(self.to)
            .map(|wall| self.hit_near(T::ONE, wall, self.layout.to_lattice(self.to)))
    }

    /// The hit on the face of a wall, or of one beside it, that is nearest to a lattice point.
    ///
    /// Near a corner it is a face of the open cell that the segment came through, and of those the one that it runs into hardest.
    #[cold]
    pub(crate) fn hit_near(&self, t: T, wall: Hex, point: Point<T>) -> Hit<T> {
        let way = self.delta / self.delta.magnitude().greater(T::EPSILON * T::EPSILON);
        let reach = self.layout.tolerance(point.magnitude()) * T::from_i32(4 * JOINT_WIDTH);
        let before = point - way * reach.lesser((point - self.start).magnitude());
        let (cell, edge) = self.nearest_face(wall, before, &|_, _| T::ZERO);
        let penalty = |other: Hex, side: Direction| {
            reach
                * (across(self.layout, side, way)
                    + if other + side == cell + edge { T::ZERO } else { T::from_i32(3) })
        };
        let (cell, edge) = self.nearest_face(wall, point, &penalty);
        self.hit_on(t, cell, edge, point)
    }

    fn nearest_face(
        &self,
        wall: Hex,
        point: Point<T>,
        penalty: &dyn Fn(Hex, Direction) -> T,
    ) -> (Hex, Direction) {
        let mut best = (T::MAX, wall, Direction::QS);
        for cell in wall.range(1).filter(|&cell| self.walls.is_solid(cell)) {
            let local = point - self.layout.lattice_center(cell);
            for edge in Direction::ALL.into_iter().filter(|&edge| !self.walls.is_solid(cell + edge))
            {
                let distance = (nearest_on_edge(self.layout, edge, local) - local).magnitude()
                    + penalty(cell, edge);
                if distance < best.0 {
                    best = (distance, cell, edge);
                }
            }
        }
        (best.1, best.2)
    }

    /// The hit on a face, at its point that is nearest to a lattice point, but short of a corner that is solid.
    pub(crate) fn hit_on(&self, t: T, cell: Hex, edge: Direction, near: Point<T>) -> Hit<T> {
        let (layout, center) = (self.layout, self.layout.lattice_center(cell));
        let (on_edge, middle) = (
            nearest_on_edge(layout, edge, near - center),
            layout.lattice_step(edge.step()) * T::HALF,
        );
        let at =
            |share: T| layout.lattice_to_world(center + (on_edge + (middle - on_edge) * share));
        let mut share = T::ZERO;
        while share < T::HALF && self.wall_around(at(share)).is_some() {
            share = share + share + layout.tolerance(near.magnitude());
        }
        Hit::surface(t, at(share), cell, layout.edge_normal(edge) + Point::ZERO)
    }
}

//! Solid hexagons and edge walls, as sliding and pushing see them.

use core::marker::PhantomData;

use super::obstacles::{Face, Obstacles};
use crate::collision::Hit;
use crate::collision::cells::overlap::CollidingCells;
use crate::collision::cells::ray::line_test;
use crate::collision::cells::shape::Body;
use crate::collision::edges::NearbyEdges;
use crate::collision::queries::{collide, sweep};
use crate::space::{Scalar, Vector};
use crate::walls::{Follow, longest_slide, open_cells};
use crate::{Aabb, Circle, Direction, Hex, Layout, Point, Walls};

pub(crate) struct HexObstacles<'a, W: ?Sized, S, T: Scalar> {
    layout: &'a Layout<T>,
    walls: &'a W,
    shape: PhantomData<S>,
}

impl<'a, W: Walls + ?Sized, S: Body<T>, T: Scalar> HexObstacles<'a, W, S, T> {
    pub(crate) const fn new(layout: &'a Layout<T>, walls: &'a W) -> Self {
        Self { layout, walls, shape: PhantomData }
    }

    /// The shape to push or slide. Among edge walls, it is at least a hair thick, unless that would wedge it between cells.
    #[inline]
    pub(crate) fn mover(&self, shape: S) -> S {
        let Some(edges) = self.edges_near(shape.middle()) else { return shape };
        let thick = edges.thickened(shape);
        let is_wedged = thick.bounding_box() != shape.bounding_box()
            && self.overlaps(thick)
            && !self.overlaps(shape);
        if is_wedged { shape } else { thick }
    }

    #[inline]
    fn edges_near(&self, point: Point<T>) -> Option<NearbyEdges<'a, T>> {
        NearbyEdges::of(self.layout, self.walls, point, Follow::Shape)
    }
}

impl<W: Walls + ?Sized, S: Body<T>, T: Scalar> Obstacles<T> for HexObstacles<'_, W, S, T> {
    type Shape = S;

    fn cell_size(&self) -> T {
        self.layout.spacing().x.lesser(self.layout.spacing().y)
    }

    fn longest_slide(&self) -> Option<u32> {
        longest_slide(self.walls)
    }

    fn margin(&self, around: Aabb<T>) -> T {
        self.layout.tolerance(self.layout.box_to_lattice(around).magnitude())
            * self.layout.unit.magnitude()
    }

    fn overlaps(&self, shape: S) -> bool {
        collide(self.layout, self.walls, shape)
    }

    fn overlaps_box(&self, aabb: Aabb<T>) -> bool {
        collide(self.layout, self.walls, aabb)
    }

    fn deepest(&self, shape: S) -> Option<Vector<T>> {
        let cells = CollidingCells::new(self.layout, self.walls, shape);
        let tolerance = cells.tolerance();
        let ways = cells.filter_map(|cell| shape.way_out(self.layout, cell, tolerance));
        let longer = |a: Vector<T>, b: Vector<T>| if b.dot(b) > a.dot(a) { b } else { a };
        let deepest = ways.reduce(longer);
        let Some(edges) = self.edges_near(shape.middle()) else { return deepest };
        edges.overlapped(shape).map(|(_, way)| way).chain(deepest).reduce(longer)
    }

    fn leaves_at(&self, shape: S, delta: Vector<T>) -> Option<T> {
        let mut cells = CollidingCells::new(self.layout, self.walls, shape);
        let Some(cell) = cells.next() else {
            return self.edges_near(shape.middle())?.leaves_at(shape, delta);
        };
        let (tolerance, end) = (cells.tolerance(), shape.moved(delta));
        if end.way_out(self.layout, cell, tolerance).is_some() {
            return Some(T::MAX);
        }
        // It leaves where it would touch on the way back. A shape in a joint has no such place, and moves on a bit.
        let contact = end.contact(self.layout, cell, -delta, tolerance);
        Some(contact.map_or(T::from_f32(0.25), |contact| T::ONE - contact.touches_at))
    }

    fn for_each_face(&self, area: Aabb<T>, visit: &mut dyn FnMut(Face<T>)) {
        let bounds = Follow::Shape.bounds(self.walls, || self.layout.cell_or_beyond(area.center()));
        let mut cells = self.layout.cells_in_box(area, bounds.with_ring());
        while let Some((q, run)) = cells.next_column() {
            for open in open_cells(self.walls, q, run) {
                for edge in Direction::ALL {
                    let wall: Hex = open + edge.opposite();
                    if self.walls.is_solid(wall) {
                        let (corners, next) = (self.layout.corners(wall), edge.rotated(-1));
                        let [start, end] = edge.corners().map(|corner| corners[corner.index()]);
                        let next_normal = (!self.walls.is_solid(wall + next))
                            .then(|| self.layout.edge_normal(next));
                        visit(Face {
                            start,
                            end,
                            normal: self.layout.edge_normal(edge),
                            next_normal,
                        });
                    }
                }
            }
        }
        let Some(edges) = self.edges_near(area.center()) else { return };
        for edge in edges.in_box(area) {
            // An edge wall has a face to each side, and a half turn round each of its tips.
            let [start, end] = edge.corners().map(|corner| self.layout.corner(corner));
            let normal = self.layout.edge_normal(edge.parts().1);
            visit(Face { start, end, normal, next_normal: Some(-normal) });
            visit(Face { start: end, end: start, normal: -normal, next_normal: Some(normal) });
        }
    }

    fn sweep(&self, shape: S, delta: Vector<T>) -> Option<Hit<T, ()>> {
        sweep(self.layout, self.walls, shape, delta).map(|hit| hit.map_cell(drop))
    }

    fn allows_push(&self, shape: S, push: Vector<T>) -> bool {
        let (middle, is_allowed) =
            (shape.middle(), |hit: Option<Hit<T>>| hit.is_none_or(|hit| hit.started_inside));
        // A middle that starts in a solid cell may still cross no edge wall.
        is_allowed(line_test(self.layout, self.walls, middle, middle + push))
            && self.edges_near(middle).is_none_or(|edges| {
                is_allowed(edges.first_hit(Circle::new(middle, T::ZERO), push * T::HALF, None))
            })
    }
}

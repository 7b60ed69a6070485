//! Hexagonal walls, as sliding and pushing see them.

use core::marker::PhantomData;

use super::obstacles::{Face, Obstacles};
use super::overlap::{CollidingCells, collide};
use super::ray::line_test;
use super::sweep::sweep;
use super::{Hit, Shape};
use crate::space::{Scalar, Vector};
use crate::walls::open_cells;
use crate::{Aabb, Direction, Hex, Layout, Walls};

pub(super) struct HexObstacles<'a, W: ?Sized, S, T: Scalar> {
    layout: &'a Layout<T>,
    walls: &'a W,
    shape: PhantomData<S>,
}

impl<'a, W: ?Sized, S, T: Scalar> HexObstacles<'a, W, S, T> {
    pub(super) const fn new(layout: &'a Layout<T>, walls: &'a W) -> Self {
        Self { layout, walls, shape: PhantomData }
    }
}

impl<W: Walls + ?Sized, S: Shape<T>, T: Scalar> Obstacles<T> for HexObstacles<'_, W, S, T> {
    type Shape = S;

    fn cell_size(&self) -> T {
        self.layout.spacing().x.lesser(self.layout.spacing().y)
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
        ways.reduce(|a, b| if b.dot(b) > a.dot(a) { b } else { a })
    }

    fn leaves_at(&self, shape: S, delta: Vector<T>) -> Option<T> {
        let mut cells = CollidingCells::new(self.layout, self.walls, shape);
        let (cell, tolerance, end) = (cells.next()?, cells.tolerance(), shape.moved(delta));
        if end.way_out(self.layout, cell, tolerance).is_some() {
            return Some(T::MAX);
        }
        // It leaves where it would touch on the way back. A shape in a seam has no such place, and moves on a bit.
        let contact = end.contact(self.layout, cell, -delta, tolerance);
        Some(contact.map_or(T::from_f32(0.25), |contact| T::ONE - contact.touches_at))
    }

    fn for_each_face(&self, area: Aabb<T>, visit: &mut dyn FnMut(Face<T>)) {
        let mut cells = self.layout.cells_in_box(area, self.walls.bounds().with_ring());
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
    }

    fn sweep(&self, shape: S, delta: Vector<T>) -> Option<Hit<T, ()>> {
        sweep(self.layout, self.walls, shape, delta).map(|hit| hit.map_cell(drop))
    }

    fn allows_push(&self, shape: S, push: Vector<T>) -> bool {
        line_test(self.layout, self.walls, shape.middle(), shape.middle() + push)
            .is_none_or(|hit| hit.started_inside)
    }
}

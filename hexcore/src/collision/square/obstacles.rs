//! Square walls, as sliding and pushing see them.

use super::SquareCollider;
use super::overlap::Span;
use crate::collision::obstacles::Obstacles;
use crate::space::tolerance;
use crate::{Aabb, Hit, Point, Scalar, Vector, Walls};

impl<W: Walls, T: Scalar> Obstacles<T> for SquareCollider<W, T> {
    type Shape = Aabb<T>;

    fn cell_size(&self) -> T {
        self.layout.size()
    }

    fn margin(&self, around: Aabb<T>) -> T {
        tolerance(self.in_cells(around).magnitude()) * self.layout.size()
    }

    fn overlaps(&self, aabb: Aabb<T>) -> bool {
        self.collide(aabb)
    }

    fn deepest(&self, aabb: Aabb<T>) -> Option<Vector<T>> {
        let [columns, rows] = self.spans(aabb, tolerance(self.in_cells(aabb).magnitude()));
        let cells = (columns.first..=columns.last)
            .flat_map(|x| (rows.first..=rows.last).map(move |y| [x, y]));
        let ways = cells.filter_map(|cell| self.wall_in(cell.map(Span::one))).map(|wall| {
            let wall = self.layout.cell_bounds(wall);
            let way = (wall.max - aabb.min)
                .zip(wall.min - aabb.max, |up, down| if up < -down { up } else { down });
            if way.x.abs() < way.y.abs() {
                Point::new(way.x, T::ZERO)
            } else {
                Point::new(T::ZERO, way.y)
            }
        });
        ways.reduce(|a, b| if b.magnitude() > a.magnitude() { b } else { a })
    }

    fn sweep(&self, aabb: Aabb<T>, delta: Vector<T>) -> Option<Hit<T, ()>> {
        self.sweep(aabb, delta).map(|hit| hit.map_cell(drop))
    }
}

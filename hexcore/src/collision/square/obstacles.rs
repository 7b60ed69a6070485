//! Square walls, as sliding and pushing see them.

use super::SquareCollider;
use super::overlap::Span;
use crate::collision::Hit;
use crate::collision::response::obstacles::{Face, Obstacles};
use crate::space::{Scalar, Vector, tolerance};
use crate::walls::{longest_slide, open_cells};
use crate::{Aabb, Hex, Point, Walls};

impl<W: Walls, T: Scalar> Obstacles<T> for SquareCollider<W, T> {
    type Shape = Aabb<T>;

    fn cell_size(&self) -> T {
        self.layout.size()
    }

    fn longest_slide(&self) -> Option<u32> {
        longest_slide(&self.walls)
    }

    fn margin(&self, around: Aabb<T>) -> T {
        tolerance(self.in_cells(around).magnitude()) * self.layout.size()
    }

    fn overlaps(&self, aabb: Aabb<T>) -> bool {
        self.collide(aabb)
    }

    fn overlaps_box(&self, aabb: Aabb<T>) -> bool {
        self.collide(aabb)
    }

    fn leaves_at(&self, aabb: Aabb<T>, delta: Vector<T>) -> Option<T> {
        let wall = self.layout.cell_bounds(self.overlapped(aabb)?);
        let (up, down) = ((wall.max - aabb.min).to_array(), (wall.min - aabb.max).to_array());
        let leaves = |axis: usize| match delta.to_array()[axis] {
            speed if speed == T::ZERO => T::MAX,
            speed => (if speed > T::ZERO { up[axis] } else { down[axis] }) / speed,
        };
        // A motion that ends flush with the wall's side leaves it.
        let t = leaves(0).lesser(leaves(1));
        Some(if (delta * (t - T::ONE)).magnitude() < self.margin(aabb) {
            t.lesser(T::ONE)
        } else {
            t
        })
    }

    fn for_each_face(&self, area: Aabb<T>, visit: &mut dyn FnMut(Face<T>)) {
        // Edge `i` runs from corner `i` to the next.
        const ACROSS: [Hex; 4] = [Hex::new(0, -1), Hex::new(1, 0), Hex::new(0, 1), Hex::new(-1, 0)];
        let normal = |step: Hex| Point::new(T::from_i32(step.q), T::from_i32(step.r));
        let origin = Hex::from(self.layout.origin_cell());
        let [columns, rows] = self.spans(area, -T::HALF);
        let run = origin.r + rows.first..origin.r + rows.last + 1;
        for open in (columns.first..=columns.last)
            .flat_map(|x| open_cells(&self.walls, origin.q + x, run.clone()))
        {
            for edge in (0..4).filter(|&edge| self.walls.is_solid(open - ACROSS[edge])) {
                let (wall, next) = (open - ACROSS[edge], (edge + 1) % 4);
                let Aabb { min, max } = self.layout.cell_bounds(wall.into());
                let corners = [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)];
                visit(Face {
                    start: corners[edge],
                    end: corners[next],
                    normal: normal(ACROSS[edge]),
                    next_normal: (!self.walls.is_solid(wall + ACROSS[next]))
                        .then(|| normal(ACROSS[next])),
                });
            }
        }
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

    fn allows_push(&self, aabb: Aabb<T>, push: Vector<T>) -> bool {
        self.line_test_hit(aabb.center(), aabb.center() + push).is_none_or(|hit| hit.started_inside)
    }
}

//! The first contact of a box that moves among square walls.

use super::SquareCollider;
use super::overlap::Span;
use crate::collision::Hit;
use crate::collision::clip::Leg;
use crate::space::scalar::floor;
use crate::space::{Scalar, Vector, tolerance};
use crate::{Aabb, GridCell, Point, Walls};

impl<W: Walls, T: Scalar> SquareCollider<W, T> {
    /// Steps the box's leading sides from grid line to grid line, and tests the cells that they enter.
    /// It takes half of the motion, since the whole may overflow.
    pub(super) fn sweep_by_halves(
        &self,
        aabb: Aabb<T>,
        half_delta: Vector<T>,
    ) -> Option<Hit<T, GridCell>> {
        if !aabb.is_valid() || !half_delta.is_finite() {
            return None;
        }
        if let Some(cell) = self.overlapped(aabb) {
            return Some(Hit::inside(aabb.center(), cell));
        }
        let (window, size) = (self.window(aabb.center()), self.layout.size());
        let leg = Leg::inside(
            Aabb::new(window.min - aabb.max, window.max - aabb.min),
            Point::ZERO,
            half_delta,
        )?;
        let start = aabb.translated(leg.from);
        if !start.is_valid() || !leg.delta.is_finite() {
            return None;
        }
        let (cells, limits) = (self.in_cells(start), self.in_cells(window));
        let mut fronts = [0, 1].map(|axis| Front::new(axis, cells, limits, leg.delta / size));
        loop {
            let axis = usize::from(fronts[1].due() < fronts[0].due());
            let (front, other) = (fronts[axis], fronts[1 - axis]);
            let t = front.due();
            if t > T::ONE {
                return None;
            }
            let here = start.translated(leg.delta * t);
            let tolerance = tolerance(cells.magnitude().greater(self.in_cells(here).magnitude()));
            let mut spans = self.spans(here, tolerance);
            let mut beside = spans;
            spans[axis] = Span::one(front.entered());
            let mut wall = self.wall_in(spans);
            if wall.is_none() && other.is_due(t, tolerance) {
                // Both sides reach a line at once, so the box also enters the diagonal cell.
                let at = |along: i32, across: i32| {
                    let mut spans = [Span::one(across); 2];
                    spans[axis] = Span::one(along);
                    self.wall_in(spans)
                };
                beside[1 - axis] = Span::one(other.entered());
                if self.wall_in(beside).is_none() {
                    // Only a point gets this far between two walls that meet at a corner.
                    let pinch =
                        at(front.left(), other.entered()).and(at(front.entered(), other.left()));
                    wall = at(front.entered(), other.entered()).or(pinch.filter(|_| t > T::ZERO));
                }
            }
            if wall.is_none() && other.has_crossed && other.leaves_line(t, front.speed, tolerance) {
                // The other side passed its line a hair ago, too soon to count as at once, and too late to be off that line.
                spans[1 - axis] = Span::one(other.left());
                wall = self.wall_in(spans);
            }
            if let Some(cell) = wall {
                let t = leg.in_whole((t - tolerance * T::HALF / front.speed).greater(T::ZERO));
                let mut normal = [T::ZERO; 2];
                normal[axis] = -T::from_i32(front.way);
                let half_way = half_delta * t;
                return Some(Hit::surface(
                    t,
                    aabb.center() + half_way + half_way,
                    cell,
                    normal.into(),
                ));
            }
            (fronts[axis].line, fronts[axis].has_crossed) = (front.line + 1, true);
        }
    }
}

/// A box's leading side on one axis, flipped so that it moves up.
#[derive(Clone, Copy)]
struct Front<T> {
    way: i32,
    start: T,
    speed: T,
    /// The next grid line, and the end of the lines that the side crosses by more than the tolerance.
    line: i32,
    end: T,
    has_crossed: bool,
}

impl<T: Scalar> Front<T> {
    fn new(axis: usize, cells: Aabb<T>, limits: Aabb<T>, delta: Vector<T>) -> Self {
        let speed = delta.to_array()[axis];
        let lead = |aabb: Aabb<T>| {
            if speed < T::ZERO { -aabb.min.to_array()[axis] } else { aabb.max.to_array()[axis] }
        };
        let (start, tolerance) = (lead(cells), tolerance(cells.magnitude()));
        Self {
            way: if speed < T::ZERO { -1 } else { 1 },
            start,
            speed: speed.abs(),
            line: -floor(tolerance - start),
            end: (start + speed.abs() - tolerance).lesser(lead(limits)),
            has_crossed: false,
        }
    }

    /// When the side reaches its next line; later than 1 if it never crosses it.
    fn due(&self) -> T {
        let line = T::from_i32(self.line);
        if line < self.end { ((line - self.start) / self.speed).greater(T::ZERO) } else { T::MAX }
    }

    fn is_due(&self, t: T, tolerance: T) -> bool {
        self.due() <= T::ONE && self.start + self.speed * t >= T::from_i32(self.line) - tolerance
    }

    /// Whether it is still on its last line at `t`, but off it before a front of that speed has gone a cell farther.
    fn leaves_line(&self, t: T, speed: T, tolerance: T) -> bool {
        let past = |t: T| self.start + self.speed * t - T::from_i32(self.line - 1);
        past(t) <= tolerance + tolerance
            && past((t + T::ONE / speed).lesser(T::ONE)) > tolerance + tolerance
    }

    /// The column or row beyond the next line.
    fn entered(&self) -> i32 {
        if self.way > 0 { self.line } else { -self.line - 1 }
    }

    /// The column or row before the next line.
    fn left(&self) -> i32 {
        self.entered() - self.way
    }
}

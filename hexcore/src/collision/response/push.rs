//! The shortest push that frees a shape from the walls.
//!
//! After that push the shape touches a wall. The pushes at which it touches one face, or one corner that juts
//! out, form a *rim*: a segment, or for a circle on a corner an arc. So the answer is the nearest free point on
//! any rim. On each rim the search starts at the nearest point, and skips past the walls that block it.

use super::obstacles::{Face, Obstacles};
use crate::Point;
use crate::collision::cells::shape::Body;
use crate::space::scalar::clamp;
use crate::space::{Scalar, Vector};

/// How far a push may be by default, in cells, beyond the shape's own size.
const RANGE: i32 = 32;
/// The most walls that are skipped along a rim. Each skip leaves one for good, so few are ever needed.
const MOST_SKIPS: u32 = 64;

pub(crate) fn default_range<T: Scalar, O: Obstacles<T>>(obstacles: &O, shape: O::Shape) -> T {
    shape.bounding_box().size().magnitude() + obstacles.cell_size() * T::from_i32(RANGE)
}

/// The shortest displacement after which `shape` overlaps nothing, if it is within `range`.
pub(crate) fn push_out<T: Scalar, O: Obstacles<T>>(
    obstacles: &O,
    shape: O::Shape,
    range: T,
) -> Option<Vector<T>> {
    let mut search = PushSearch { obstacles, shape, limit: range, best: None };
    if search.is_free(Vector::ZERO) {
        return Some(Vector::ZERO);
    }
    // Every push must clear the deepest wall. If clearing just that one is enough, none is shorter.
    let least = obstacles.deepest(shape).unwrap_or(Vector::ZERO);
    if least.length() > range {
        return None;
    }
    if search.is_free(least) && obstacles.allows_push(shape, least) {
        return Some(least);
    }
    // Most pushes are short, so look nearby first.
    let mut radius = least.length() + obstacles.cell_size() * T::HALF;
    loop {
        search.limit = radius.lesser(range);
        let area = shape.bounding_box().inflated(search.limit);
        obstacles.for_each_face(area, &mut |face| search.try_face(face));
        if search.best.is_some() || radius >= range || !area.is_valid() {
            return search.best;
        }
        radius += radius;
    }
}

struct PushSearch<'a, T: Scalar, O: Obstacles<T>> {
    obstacles: &'a O,
    shape: O::Shape,
    /// The length of the best push so far, or else the longest that is looked for.
    limit: T,
    best: Option<Vector<T>>,
}

impl<T: Scalar, O: Obstacles<T>> PushSearch<'_, T, O> {
    fn is_free(&self, push: Vector<T>) -> bool {
        let there = self.shape.moved(push);
        there.is_sound() && !self.obstacles.overlaps(there)
    }

    fn is_worth_trying(&self, push: Vector<T>) -> bool {
        push.length() <= self.limit && self.shape.moved(push).is_sound()
    }

    fn accept(&mut self, push: Vector<T>) {
        if self.best.is_none() || push.length() < self.limit {
            (self.limit, self.best) = (push.length(), Some(push));
        }
    }

    fn try_face(&mut self, Face { start, end, normal, next_normal }: Face<T>) {
        let (middle, standoff) = (self.shape.middle(), self.shape.standoff(normal));
        let corner = end - middle;
        self.try_segment(start - middle + standoff, corner + standoff);
        let Some(next_normal) = next_normal else { return };
        if !O::Shape::IS_BOX {
            return self.try_arc(corner, [normal, next_normal]);
        }
        // A side of the box can rest on the corner if its normal lies between those of the two faces.
        let mut side = Point::new(T::ONE, T::ZERO);
        for _ in 0..4 {
            let along = Point::new(-side.y, side.x);
            if is_between(side, [normal, next_normal]) {
                let (middle, half) =
                    (corner + self.shape.standoff(side), self.shape.standoff(along));
                self.try_segment(middle - half, middle + half);
            }
            side = along;
        }
    }

    fn try_segment(&mut self, start: Vector<T>, end: Vector<T>) {
        let Some(way) = (end - start).normalized() else { return };
        let nearest = start + way * clamp(-start.dot(way), T::ZERO, (end - start).length());
        for end in [start, end] {
            let mut push = nearest;
            for _ in 0..MOST_SKIPS {
                if !self.is_worth_trying(push) {
                    break;
                }
                match self.obstacles.leaves_at(self.shape.moved(push), end - push) {
                    None if self.obstacles.allows_push(self.shape, push) => self.accept(push),
                    None if self.obstacles.allows_push(self.shape, end) => {
                        push = self.out_of_shadow(push, end);
                        continue;
                    }
                    Some(t) if t <= T::ONE && push != end => {
                        push += (end - push) * t;
                        continue;
                    }
                    _ => {}
                }
                break;
            }
        }
    }

    /// About the first push that is allowed, from one that would cross a wall toward one that would not.
    fn out_of_shadow(&self, mut hidden: Vector<T>, mut allowed: Vector<T>) -> Vector<T> {
        for _ in 0..16 {
            let middle = (hidden + allowed) * T::HALF;
            *if self.obstacles.allows_push(self.shape, middle) {
                &mut allowed
            } else {
                &mut hidden
            } = middle;
        }
        allowed
    }

    /// The rim of a circle that rolls over `corner`, from the first of the `normals` to the second.
    fn try_arc(&mut self, corner: Vector<T>, normals: [Vector<T>; 2]) {
        let radius = self.shape.standoff(Point::new(T::ONE, T::ZERO)).x;
        let toward = (-corner).normalized().unwrap_or(normals[0]);
        let nearer_end = normals[usize::from(toward.dot(normals[1]) > toward.dot(normals[0]))];
        let nearest = if is_between(toward, normals) { toward } else { nearer_end };
        for sense in [T::ONE, -T::ONE] {
            let mut normal = nearest;
            for _ in 0..MOST_SKIPS {
                let push = corner + normal * radius;
                if !self.is_worth_trying(push) {
                    break;
                }
                if self.is_free(push) {
                    if self.obstacles.allows_push(self.shape, push) {
                        self.accept(push);
                    }
                    break;
                }
                // Some point of a wall is within the circle. Roll on until the circle touches both that
                // point and the corner.
                let Some(way_out) = self.obstacles.deepest(self.shape.moved(push)) else { break };
                let gap = (radius - way_out.length()).greater(T::ZERO);
                let blocker = normal * radius - way_out.normalized().unwrap_or(normal) * gap;
                let Some(way) = blocker.normalized() else { break };
                let cosine = (blocker.length() * T::HALF / radius).lesser(T::ONE);
                let sine = ((T::ONE - cosine) * (T::ONE + cosine)).sqrt() * sense;
                normal = way * cosine + Point::new(-way.y, way.x) * sine;
                if !is_between(normal, normals) {
                    break;
                }
            }
        }
    }
}

/// Whether `way` lies on the turn from the first vector to the second, which is at most a half turn.
fn is_between<T: Scalar>(way: Vector<T>, [first, second]: [Vector<T>; 2]) -> bool {
    first.cross(way) >= T::ZERO && way.cross(second) >= T::ZERO
}

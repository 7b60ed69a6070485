//! A point, a box or a circle as one type, in `f64`.

use crate::{Aabb, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Point,
    Aabb,
    Circle,
}

/// All within `radius` of `core`. Only a box has a core with a size, and only a circle a radius.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Body {
    pub(super) kind: Kind,
    pub(super) core: Aabb,
    pub(super) radius: f64,
}

impl Body {
    /// It takes what its kind can have of `half` its size and `radius`.
    pub(super) fn new(kind: Kind, center: Point, half: Point, radius: f64) -> Self {
        let half = if kind == Kind::Aabb { half } else { Point::ZERO };
        let radius = if kind == Kind::Circle { radius } else { 0.0 };
        Self { kind, core: Aabb::new(center - half, center + half), radius }
    }

    pub(super) fn point(at: Point) -> Self {
        Self::new(Kind::Point, at, Point::ZERO, 0.0)
    }

    pub(super) fn center(self) -> Point {
        self.core.center()
    }

    pub(super) fn half(self) -> Point {
        self.core.size() * 0.5
    }

    /// How far it reaches from its center, along a vector of length 1.
    pub(super) fn reach(self, way: Point) -> f64 {
        way.x.abs() * self.half().x + way.y.abs() * self.half().y + self.radius
    }

    pub(super) fn translated(self, offset: Point) -> Self {
        Self { core: self.core.translated(offset), ..self }
    }

    pub(super) fn scaled(self, factor: f64) -> Self {
        Self::new(self.kind, self.center(), self.half() * factor, self.radius * factor)
    }

    pub(super) fn thinner_by(self, margin: f64) -> Self {
        let half = self.half().to_array().map(|half| (half - margin).max(0.0));
        Self::new(self.kind, self.center(), half.into(), (self.radius - margin).max(0.0))
    }
}

/// A body on its way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Course {
    pub(super) body: Body,
    /// Where a point ends, or by how much a shape moves: whichever the case shows, so that it can be a round number.
    pub(super) aim: Point,
}

impl Course {
    pub(super) fn new(body: Body, delta: Point) -> Self {
        Self { body, aim: if body.kind == Kind::Point { body.center() + delta } else { delta } }
    }

    pub(super) fn delta(self) -> Point {
        if self.body.kind == Kind::Point { self.aim - self.body.center() } else { self.aim }
    }

    pub(super) fn body_at(self, t: f64) -> Body {
        self.body.translated(self.delta() * t)
    }

    pub(super) fn translated(self, offset: Point) -> Self {
        Self::new(self.body.translated(offset), self.delta())
    }

    /// The part of it between two shares of the way.
    pub(super) fn part(self, from: f64, to: f64) -> Self {
        Self::new(self.body_at(from), self.delta() * (to - from))
    }

    /// The box around all that it passes over.
    pub(super) fn bounds(self) -> Aabb {
        self.body.core.union(self.body_at(1.0).core).inflated(self.body.radius)
    }

    pub(super) fn numbers(self) -> [f64; 7] {
        let Body { core: Aabb { min, max }, radius, .. } = self.body;
        [min.x, min.y, max.x, max.y, radius, self.aim.x, self.aim.y]
    }

    pub(super) fn with_numbers(self, [x, y, right, top, radius, aim @ ..]: [f64; 7]) -> Self {
        let max = if self.body.kind == Kind::Aabb { [right, top] } else { [x, y] };
        Self { body: Body { core: Aabb::new([x, y], max), radius, ..self.body }, aim: aim.into() }
    }
}

//! Aims a ray or a mover. It is first put against a wall, and then given a way there and a way on.

use alloc::vec::Vec;

use super::Aimer;
use crate::strategy::body::{Body, Course, Kind};
use crate::strategy::brute_force::{Tolerance, corners, first_touch, left_of, outline, sides};
use crate::strategy::map::TestMap;
use crate::walls::Barrier;
use crate::{Hex, Layout, Point};

const AXES: [Point; 4] = [Point::new(1.0, 0.0), Point::new(0.0, 1.0), Point::new(-1.0, 0.0), Point::new(0.0, -1.0)];

/// A place on a wall's surface.
#[derive(Clone, Copy)]
struct Contact {
    point: Point,
    /// All of the wall lies behind it.
    normal: Point,
}

#[derive(Clone, Copy)]
enum Heading {
    /// Past a corner, or along a side.
    Grazing,
    /// Into the wall, at any angle.
    Slanting,
    HeadOn,
    Away,
    /// Along x or y.
    Straight,
    /// Along a line of the grid.
    WithGrid,
    Still,
}

impl Aimer {
    pub(super) fn course(&mut self, map: &mut TestMap, focus: Hex, kind: Kind) -> Option<Course> {
        let (layout, target) = (map.layout, self.barrier(focus));
        map.add(target);
        let mut body = self.body(&layout, kind);
        let (course, met_at) = if self.dice.chance(0.12) {
            (self.free_course(&layout, focus, body), 0.0)
        } else {
            let contact = self.contact(&outline(&layout, target))?;
            let (mut depth, mut heading) = (self.depth(&layout, contact), self.heading());
            if self.dice.chance(0.3) {
                self.join_at(map, target, contact);
            } else if body.reach(contact.normal) > 0.0 && self.dice.chance(0.3) {
                let gap = self.gap(map, contact)?;
                depth = depth.clamp(-gap / 4.0, gap / 4.0);
                (body, heading) = (body.scaled((gap / 2.0 + depth) / body.reach(contact.normal)), Heading::Grazing);
            }
            let body = body.translated(self.center_against(body, contact) - contact.normal * depth);
            let way = self.way(&layout, heading, contact.normal);
            let [before, after] = [0.12, 0.25].map(|none| if self.dice.chance(none) { 0.0 } else { self.length(&layout) });
            (Course::new(body.translated(way * -before), way * (before + after)), before / (before + after).max(f64::MIN_POSITIVE))
        };
        // Most get to where they were aimed.
        let kept_clear = course.part(0.0, if self.dice.chance(0.75) { met_at } else { 0.0 });
        self.strew(map, focus, |barrier| first_touch(&outline(&layout, barrier), kept_clear, 0.0).is_none());
        Some(course)
    }

    fn body(&mut self, layout: &Layout, kind: Kind) -> Body {
        let mut half = |spacing: f64| {
            let (small, large) = (self.dice.magnitude(0.01, 0.4), self.dice.between(0.2, 1.3));
            spacing * self.dice.weighted(&[(1, 0.0), (8, small), (8, large), (1, 0.25), (1, 0.5)])
        };
        let Point { x, y } = layout.spacing();
        let (wide, tall, radius) = (half(x), half(y), half(x.min(y)));
        Body::new(kind, Point::ZERO, Point::new(wide, if self.dice.chance(0.3) { wide } else { tall }), radius)
    }

    /// From anywhere to anywhere, or from center to center.
    fn free_course(&mut self, layout: &Layout, focus: Hex, body: Body) -> Course {
        let spread = if self.dice.chance(0.3) { 0.0 } else { 0.6 };
        let [from, to] = [3, 5].map(|reach| {
            let cell = focus + Hex::new(self.dice.whole(-reach, reach), self.dice.whole(-reach, reach));
            layout.hex_to_world(cell) + layout.spacing().to_array().map(|spacing| spacing * self.dice.between(-spread, spread)).into()
        });
        Course::new(body.translated(from), to - from)
    }

    fn any_way(&mut self) -> Point {
        let (sin, cos) = libm::sincos(self.dice.between(0.0, core::f64::consts::TAU));
        Point::new(cos, sin)
    }

    /// A normal is chosen first. The wall's farthest part that way is a corner, or a whole side.
    fn contact(&mut self, outline: &[Point]) -> Option<Contact> {
        let (_, _, side) = sides(outline).cycle().nth(self.dice.whole(0, 11) as usize)?;
        let (any, axis) = (self.any_way(), self.dice.pick(&AXES));
        let normal = self.dice.weighted(&[(8, left_of(side)), (5, axis), (7, any)]) * self.dice.sign();
        let height = |corner: &Point| (*corner - outline[0]).dot(normal);
        let top = outline.iter().map(height).fold(f64::MIN, f64::max);
        let level = top - 1e-9 * outline[0].distance(outline[outline.len() / 2]);
        let farthest = Vec::from_iter(outline.iter().copied().filter(|corner| height(corner) >= level));
        let (from, to) = (*farthest.first()?, *farthest.last()?);
        Some(Contact { point: from + (to - from) * self.share(), normal })
    }

    /// A place along a side: an end, the middle, or any.
    fn share(&mut self) -> f64 {
        let any = self.dice.fraction();
        self.dice.weighted(&[(1, 0.0), (1, 1.0), (1, 0.5), (4, any)])
    }

    /// How far it reaches into the wall: not at all, or by anything that the numbers can tell from that, either way.
    fn depth(&mut self, layout: &Layout, contact: Contact) -> f64 {
        let slack = Tolerance::of(self.units, layout, Course::new(Body::point(contact.point), Point::ZERO)).slack;
        let most = 0.4 * layout.size().x.min(layout.size().y);
        let (fine, coarse) = (self.dice.magnitude(8.0 * slack, most), self.dice.magnitude(most / 30.0, most));
        self.dice.weighted(&[(4, 0.0), (7, fine), (3, coarse), (4, -fine), (2, -coarse)])
    }

    fn length(&mut self, layout: &Layout) -> f64 {
        let (short, usual, long) = (self.dice.magnitude(0.002, 1.0), self.dice.between(0.3, 6.0), self.dice.between(6.0, 30.0));
        layout.size().x.min(layout.size().y) * self.dice.weighted(&[(2, short), (7, usual), (1, long)])
    }

    fn heading(&mut self) -> Heading {
        use Heading::{Away, Grazing, HeadOn, Slanting, Still, Straight, WithGrid};
        self.dice.weighted(&[(44, Grazing), (20, Slanting), (7, HeadOn), (6, Away), (10, Straight), (11, WithGrid), (2, Still)])
    }

    fn way(&mut self, layout: &Layout, heading: Heading, normal: Point) -> Point {
        let along = left_of(normal) * self.dice.sign();
        let way = match heading {
            Heading::Grazing => along,
            Heading::Slanting => along * self.dice.magnitude(0.1, 30.0) - normal,
            Heading::HeadOn => -normal,
            Heading::Away => along * self.dice.between(0.0, 3.0) + normal,
            Heading::Straight => self.dice.pick(&AXES),
            Heading::WithGrid if self.dice.chance(0.7) => left_of(layout.edge_normal(self.direction())),
            Heading::WithGrid => layout.direction_vector(self.direction()),
            Heading::Still => Point::ZERO,
        };
        way.normalized().unwrap_or(Point::ZERO)
    }

    /// Where a body's center is when it touches: with a corner, or anywhere along a side.
    fn center_against(&mut self, body: Body, Contact { point, normal }: Contact) -> Point {
        let mut side = |way: f64| if way.abs() < 1e-9 { 2.0 * self.share() - 1.0 } else { way.signum() };
        point + normal * body.radius + Point::new(side(normal.x) * body.half().x, side(normal.y) * body.half().y)
    }

    /// Adds a wall or two at the nearest corner. That makes a joint, a line between two walls, or a nook.
    fn join_at(&mut self, map: &mut TestMap, target: Barrier, contact: Contact) {
        let apart = |corner| map.layout.corner(corner).distance(contact.point);
        let Some(corner) = corners(target).into_iter().min_by(|&a, &b| apart(a).total_cmp(&apart(b))) else { return };
        for _ in 0..self.dice.whole(1, 2) {
            let (edge, cell) = (self.dice.pick(&corner.edges()), self.dice.pick(&corner.cells()));
            map.add(if self.picks_edges() { Barrier::Edge(edge) } else { Barrier::Cell(cell) });
        }
    }

    /// Adds a wall across from the contact, and gives the width between them.
    fn gap(&mut self, map: &mut TestMap, Contact { point, normal }: Contact) -> Option<f64> {
        let layout = map.layout;
        let across = point + normal * (layout.size().x.max(layout.size().y) * self.dice.between(1.2, 3.2));
        let wall = self.barrier(layout.world_to_hex(across)?);
        map.add(wall);
        let gap = outline(&layout, wall).into_iter().map(|corner| (corner - point).dot(normal)).fold(f64::MAX, f64::min);
        (gap > 1e-3 * across.distance(point)).then_some(gap)
    }
}

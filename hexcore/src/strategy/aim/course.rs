//! Aims a ray or a mover. It is first put against a wall, and then given a way there and a way on.

use alloc::vec::Vec;

use super::Aimer;
use crate::strategy::body::{Body, Course, Kind};
use crate::strategy::brute_force::{Tolerance, corners, first_touch, left_of, outline, sides};
use crate::strategy::map::TestMap;
use crate::walls::Barrier;
use crate::{Corner, Edge, Hex, Layout, Point};

const AXES: [Point; 4] =
    [Point::new(1.0, 0.0), Point::new(0.0, 1.0), Point::new(-1.0, 0.0), Point::new(0.0, -1.0)];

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

/// What a case is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scene {
    /// Nothing in particular.
    Free,
    /// It passes a wall, and nicks it or just misses.
    Nick,
    /// It ends just inside a wall or just short of it.
    Poke,
    /// It runs along the line between two walls.
    Joint,
    /// It passes between two walls, and only just fits or just does not.
    Gap,
    /// It meets a corner where several walls stand.
    Nook,
    /// It meets a wall in any way.
    Meeting,
    /// It goes exactly through a corner where several walls stand.
    Crack,
    /// It comes from far away, or from several laps, with nothing else in its way.
    LongRun,
    /// It is several cells wide, and goes right over a wall or ends on top of it.
    Swallow,
    /// It does not move.
    Rest,
}

impl Aimer {
    pub(super) fn scene(&mut self, kind: Kind) -> Scene {
        let is_ray = u32::from(kind == Kind::Point);
        self.dice.weighted(&[
            (12, Scene::Free),
            (26, Scene::Nick),
            (12, Scene::Poke),
            (2 + 8 * is_ray, Scene::Joint),
            (12 - 12 * is_ray, Scene::Gap),
            (14, Scene::Nook),
            (20, Scene::Meeting),
            (2 + 8 * is_ray, Scene::Crack),
            (10 + 8 * is_ray, Scene::LongRun),
            (16 - 16 * is_ray, Scene::Swallow),
            (3, Scene::Rest),
        ])
    }

    pub(super) fn course(
        &mut self,
        map: &mut TestMap,
        focus: Hex,
        kind: Kind,
        scene: Scene,
    ) -> Option<Course> {
        let (layout, target) = (map.layout, self.barrier(focus));
        map.add(target);
        let body = self.body(&layout, kind);
        let (course, met_at) = match scene {
            Scene::Free => (self.free_course(&layout, focus, body), 0.0),
            Scene::Swallow => return Some(self.swallowing(&layout, focus, kind)),
            _ => self.staged(map, target, body, scene)?,
        };
        if scene == Scene::LongRun {
            return Some(course);
        }
        // Most get to where they were aimed, and many have nothing beyond to hide a miss.
        let kept_clear = course.part(
            0.0,
            if scene == Scene::Free {
                0.0
            } else {
                self.dice.weighted(&[(1, 0.0), (2, met_at), (2, 1.0)])
            },
        );
        self.strew(map, focus, |barrier| {
            first_touch(&outline(&layout, barrier), kept_clear, 0.0).is_none()
        });
        Some(course)
    }

    /// A course, and the share of it at which it is at the target.
    fn staged(
        &mut self,
        map: &mut TestMap,
        target: Barrier,
        mut body: Body,
        scene: Scene,
    ) -> Option<(Course, f64)> {
        let layout = map.layout;
        let mut contact = self.contact(&outline(&layout, target))?;
        let (mut depth, mut heading) = (self.depth(&layout, contact), self.heading());
        let [mut before, mut after] = [(); 2].map(|()| self.length(&layout));
        match scene {
            Scene::Nick => {
                (depth, heading) = (
                    self.hair(&layout, contact) * self.dice.pick(&[1.0, 1.0, 1.0, -1.0]),
                    Heading::Grazing,
                )
            }
            Scene::Poke => {
                (heading, after) = (self.dice.pick(&[Heading::HeadOn, Heading::Slanting]), 0.0)
            }
            Scene::Joint => {
                contact = self.joint(map, layout.world_to_hex(contact.point)?);
                (depth, heading) = (
                    self.dice.pick(&[0.0, 0.0, depth]) + body.reach(contact.normal),
                    Heading::Grazing,
                );
            }
            Scene::Gap => {
                let gap = self.gap(map, contact).filter(|_| body.reach(contact.normal) > 0.0)?;
                depth = depth.clamp(-gap / 4.0, gap / 4.0);
                (body, heading) = (
                    body.scaled((gap / 2.0 + depth) / body.reach(contact.normal)),
                    Heading::Grazing,
                );
            }
            Scene::Nook => drop(self.surround(map, target, contact)),
            Scene::Crack => {
                contact.point = layout.corner(self.surround(map, target, contact)?);
                (depth, heading) = (0.0, self.dice.pick(&[Heading::Slanting, Heading::WithGrid]));
            }
            Scene::LongRun => {
                let pitch = layout.spacing().x.min(layout.spacing().y);
                (before, depth) = (pitch * self.dice.magnitude(10.0, 100.0), depth.abs());
                heading = self.dice.pick(&[Heading::Slanting, Heading::Slanting, Heading::HeadOn]);
            }
            Scene::Rest => (depth, heading) = (-depth.abs(), Heading::Still),
            Scene::Meeting | Scene::Free | Scene::Swallow => {}
        }
        if matches!(scene, Scene::Nook | Scene::Meeting) && self.dice.chance(0.35) {
            // It starts on the wall.
            (before, depth) = (0.0, depth.min(0.0));
        }
        let body = body.translated(self.center_against(body, contact) - contact.normal * depth);
        let way = self.way(&layout, heading, contact.normal);
        Some((
            Course::new(body.translated(way * -before), way * (before + after)),
            before / (before + after),
        ))
    }

    fn body(&mut self, layout: &Layout, kind: Kind) -> Body {
        let mut half = |spacing: f64| {
            let (small, large) = (self.dice.magnitude(0.01, 0.4), self.dice.between(0.2, 1.3));
            spacing * self.dice.weighted(&[(1, 0.0), (8, small), (8, large), (1, 0.25), (1, 0.5)])
        };
        let Point { x, y } = layout.spacing();
        let (wide, tall, radius) = (half(x), half(y), half(x.min(y)));
        Body::new(
            kind,
            Point::ZERO,
            Point::new(wide, if self.dice.chance(0.3) { wide } else { tall }),
            radius,
        )
    }

    /// Its way leads over the focus, which ends up anywhere under it, or behind it.
    fn swallowing(&mut self, layout: &Layout, focus: Hex, kind: Kind) -> Course {
        let Point { x, y } = layout.spacing();
        let [wide, tall, radius] =
            [x, y, x.max(y)].map(|pitch| pitch * self.dice.between(1.3, 4.0));
        let body = Body::new(kind, Point::ZERO, Point::new(wide, tall), radius);
        // In a box, the corners are favored.
        let [across, up] = [(); 2].map(|()| self.dice.sign() * libm::sqrt(self.dice.fraction()));
        let under = Point::new(across * body.half().x, up * body.half().y)
            + self.any_way() * (body.radius * self.dice.fraction());
        let (way, clear) = (self.any_way(), 2.0 * (body.half().length() + body.radius) + x.max(y));
        let start = layout.hex_to_world(focus) - under - way * clear;
        Course::new(body.translated(start), way * (clear * self.dice.pick(&[1.0, 2.0])))
    }

    /// From anywhere to anywhere, or from center to center.
    fn free_course(&mut self, layout: &Layout, focus: Hex, body: Body) -> Course {
        let spread = if self.dice.chance(0.3) { 0.0 } else { 0.6 };
        let [from, to] = [3, 5].map(|reach| {
            let cell =
                focus + Hex::new(self.dice.whole(-reach, reach), self.dice.whole(-reach, reach));
            layout.hex_to_world(cell)
                + layout
                    .spacing()
                    .to_array()
                    .map(|spacing| spacing * self.dice.between(-spread, spread))
                    .into()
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
        let normal =
            self.dice.weighted(&[(8, left_of(side)), (5, axis), (7, any)]) * self.dice.sign();
        let height = |corner: &Point| (*corner - outline[0]).dot(normal);
        let top = outline.iter().map(height).fold(f64::MIN, f64::max);
        let level = top - 1e-9 * outline[0].distance(outline[outline.len() / 2]);
        let farthest =
            Vec::from_iter(outline.iter().copied().filter(|corner| height(corner) >= level));
        let (from, to) = (*farthest.first()?, *farthest.last()?);
        Some(Contact { point: from + (to - from) * self.share(), normal })
    }

    /// A place along a side: an end, the middle, or any.
    fn share(&mut self) -> f64 {
        let any = self.dice.fraction();
        self.dice.weighted(&[(1, 0.0), (1, 1.0), (1, 0.5), (4, any)])
    }

    /// A small distance, down to the least that the laws can tell from none.
    fn hair(&mut self, layout: &Layout, contact: Contact) -> f64 {
        let least = 8.0
            * Tolerance::of(
                self.units,
                layout,
                Course::new(Body::point(contact.point), Point::ZERO),
            )
            .slack;
        self.dice.magnitude(least, 0.1 * layout.size().x.min(layout.size().y))
    }

    /// How far it reaches into the wall: not at all, or by little or much, either way.
    fn depth(&mut self, layout: &Layout, contact: Contact) -> f64 {
        let (fine, coarse) = (
            self.hair(layout, contact),
            layout.size().x.min(layout.size().y) * self.dice.magnitude(0.01, 0.4),
        );
        self.dice.weighted(&[(5, 0.0), (6, fine), (4, coarse), (3, -fine), (2, -coarse)])
    }

    fn length(&mut self, layout: &Layout) -> f64 {
        let (short, usual, long) = (
            self.dice.magnitude(0.002, 1.0),
            self.dice.between(0.3, 6.0),
            self.dice.between(6.0, 30.0),
        );
        layout.size().x.min(layout.size().y)
            * self.dice.weighted(&[(2, short), (7, usual), (1, long)])
    }

    fn heading(&mut self) -> Heading {
        use Heading::{Away, Grazing, HeadOn, Slanting, Still, Straight, WithGrid};
        self.dice.weighted(&[
            (25, Grazing),
            (27, Slanting),
            (8, HeadOn),
            (10, Away),
            (13, Straight),
            (14, WithGrid),
            (3, Still),
        ])
    }

    fn way(&mut self, layout: &Layout, heading: Heading, normal: Point) -> Point {
        let along = left_of(normal) * self.dice.sign();
        let way = match heading {
            Heading::Grazing => along,
            Heading::Slanting => along * self.dice.magnitude(0.1, 30.0) - normal,
            Heading::HeadOn => -normal,
            Heading::Away => along * self.dice.between(0.0, 3.0) + normal,
            Heading::Straight => self.dice.pick(&AXES),
            Heading::WithGrid if self.dice.chance(0.7) => {
                left_of(layout.edge_normal(self.direction()))
            }
            Heading::WithGrid => layout.direction_vector(self.direction()),
            Heading::Still => Point::ZERO,
        };
        way.normalized().unwrap_or(Point::ZERO)
    }

    /// Where a body's center is when it touches: with a corner, or anywhere along a side.
    fn center_against(&mut self, body: Body, Contact { point, normal }: Contact) -> Point {
        let mut side =
            |way: f64| if way.abs() < 1e-9 { 2.0 * self.share() - 1.0 } else { way.signum() };
        point
            + normal * body.radius
            + Point::new(side(normal.x) * body.half().x, side(normal.y) * body.half().y)
    }

    /// Makes a cell and a neighbor walls, and gives the line between them.
    fn joint(&mut self, map: &mut TestMap, cell: Hex) -> Contact {
        let side = self.direction();
        [cell, cell + side].into_iter().for_each(|cell| map.add(Barrier::Cell(cell)));
        Contact {
            point: map.layout.edge_midpoint(Edge::new(cell, side)),
            normal: map.layout.edge_normal(side),
        }
    }

    /// Adds a wall or two at the nearest corner, and gives that. They make a joint, a line between two walls, or a nook.
    fn surround(&mut self, map: &mut TestMap, target: Barrier, contact: Contact) -> Option<Corner> {
        let apart = |corner| map.layout.corner(corner).distance(contact.point);
        let corner = corners(target).into_iter().min_by(|&a, &b| apart(a).total_cmp(&apart(b)))?;
        for _ in 0..self.dice.whole(1, 2) {
            let (edge, cell) = (self.dice.pick(&corner.edges()), self.dice.pick(&corner.cells()));
            let is_edge =
                self.picks_edges() || matches!(target, Barrier::Edge(_)) && self.dice.chance(0.5);
            map.add(if is_edge { Barrier::Edge(edge) } else { Barrier::Cell(cell) });
        }
        Some(corner)
    }

    /// Adds a wall across from the contact, and gives the width between them.
    fn gap(&mut self, map: &mut TestMap, Contact { point, normal }: Contact) -> Option<f64> {
        let layout = map.layout;
        let across =
            point + normal * (layout.size().x.max(layout.size().y) * self.dice.between(1.2, 3.2));
        let wall = self.barrier(layout.world_to_hex(across)?);
        map.add(wall);
        let gap = outline(&layout, wall)
            .into_iter()
            .map(|corner| (corner - point).dot(normal))
            .fold(f64::MAX, f64::min);
        (gap > 1e-3 * across.distance(point)).then_some(gap)
    }
}

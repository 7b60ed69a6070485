//! When a body meets a wall, by testing it against each polygon nearby. It shares no method with the library's queries.
//!
//! A body that only touches a wall is not stopped by it, but a point is stopped by the line where two walls meet. One test covers
//! both, and thin walls too: the walls around a corner of the grid stop a body if they touch it however it is nudged.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::body::{Body, Course};
use super::map::TestMap;
use super::units::Units;
use crate::walls::{Barrier, EdgeWalls};
use crate::{Aabb, Corner, Edge, Hex, Layout, Point, Walls};

/// How many ways a body is nudged. The sharpest nook between two walls must hold one.
const NUDGES: usize = 16;

/// Two depths, in the world's units.
#[derive(Clone, Copy)]
pub(super) struct Tolerance {
    /// Less is lost in rounding: it is touching.
    pub(super) touch: f64,
    /// Within a few times this, any answer is right.
    pub(super) slack: f64,
}

impl Tolerance {
    /// How near a wall a hit may be reported.
    pub(super) fn margin(self) -> f64 {
        7.0 * self.slack
    }

    pub(super) fn of(units: Units, layout: &Layout, course: Course) -> Self {
        let (size, Aabb { min, max }) = (layout.size(), course.bounds());
        let (least, most) = (size.x.min(size.y), size.x.max(size.y));
        let far = min.length().max(max.length()) + layout.origin().length();
        match units {
            Units::F32 => {
                Self { touch: 2e-6 * least + 2e-7 * far, slack: 2e-4 * most + 1e-5 * far }
            }
            Units::F64 | Units::Whole => {
                Self { touch: 4e-13 * least + 4e-16 * far, slack: 1e-6 * most + 1e-12 * far }
            }
        }
    }
}

pub(super) fn outline(layout: &Layout, barrier: Barrier) -> Vec<Point> {
    corners(barrier).into_iter().map(|corner| layout.corner(corner)).collect()
}

pub(super) fn corners(barrier: Barrier) -> Vec<Corner> {
    match barrier {
        Barrier::Cell(cell) => cell.corners().into(),
        Barrier::Edge(edge) => edge.corners().into(),
    }
}

/// Its sides that have a length: where each starts and ends, and its direction.
pub(super) fn sides(outline: &[Point]) -> impl Iterator<Item = (Point, Point, Point)> + Clone {
    let ends = outline.iter().zip(outline.iter().cycle().skip(1));
    ends.filter_map(|(&from, &to)| Some((from, to, (to - from).normalized()?)))
}

pub(super) fn left_of(way: Point) -> Point {
    Point::new(-way.y, way.x)
}

/// The cells, on the map and off it, that may reach into an area.
pub(super) fn cells_near(
    layout: &Layout,
    Aabb { min, max }: Aabb,
) -> impl Iterator<Item = Hex> + use<> {
    let places = [min, max, Point::new(min.x, max.y), Point::new(max.x, min.y)]
        .map(|corner| layout.world_to_fractional(corner));
    let span = |parts: [f64; 4]| {
        parts.into_iter().fold(f64::MAX, f64::min) as i32 - 2
            ..=parts.into_iter().fold(f64::MIN, f64::max) as i32 + 2
    };
    let rows = span(places.map(|place| place.r));
    span(places.map(|place| place.q)).flat_map(move |q| rows.clone().map(move |r| Hex::new(q, r)))
}

/// The cells that a course may touch, in order. A long one is taken in parts, since most of its box is far from it.
fn cells_along(layout: &Layout, course: Course) -> Vec<Hex> {
    let [from, to] = [0.0, 1.0].map(|t| layout.world_to_fractional(course.body_at(t).center()));
    let parts = 1 + ((to.q - from.q).abs().min((to.r - from.r).abs()) / 12.0) as u32;
    let share = |part| f64::from(part) / f64::from(parts);
    let mut cells =
        Vec::from_iter((0..parts).flat_map(|part| {
            cells_near(layout, course.part(share(part), share(part + 1)).bounds())
        }));
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// The share of the way at which a body first comes within `margin` of a convex outline.
pub(super) fn first_touch(outline: &[Point], course: Course, margin: f64) -> Option<f64> {
    let (body, delta) = (course.body, course.delta());
    let core = Body { radius: 0.0, ..body };
    let axes = sides(outline)
        .map(|(_, _, way)| left_of(way))
        .chain([Point::new(1.0, 0.0), Point::new(0.0, 1.0)]);
    let ends = sides(outline).take(usize::from(outline.len() == 2)).map(|(_, _, way)| way);
    let inside = entry(
        outline,
        body.center(),
        delta,
        axes.chain(ends).map(|axis| (axis, core.reach(axis) + margin)),
    );
    if body.radius == 0.0 {
        return inside;
    }
    let reach = body.radius + margin;
    let on_sides = sides(outline).filter_map(|(from, to, way)| {
        entry(&[from, to], body.center(), delta, [(way, margin), (left_of(way), reach)].into_iter())
    });
    let on_corners =
        outline.iter().filter_map(|&corner| disc_entry(corner - body.center(), delta, reach));
    on_sides.chain(on_corners).chain(inside).reduce(f64::min)
}

/// When a moving point is first within the margin of the outline's shadow on every axis.
fn entry(
    outline: &[Point],
    start: Point,
    delta: Point,
    mut axes: impl Iterator<Item = (Point, f64)>,
) -> Option<f64> {
    let within = axes.try_fold((0.0_f64, 1.0_f64), |(first, last), (axis, margin)| {
        let shadow = outline.iter().map(|&corner| (corner - start).dot(axis));
        let (low, high) = (
            shadow.clone().fold(f64::MAX, f64::min) - margin,
            shadow.fold(f64::MIN, f64::max) + margin,
        );
        let speed = delta.dot(axis);
        if speed == 0.0 {
            return (low <= 0.0 && 0.0 <= high).then_some((first, last));
        }
        let (a, b) = (low / speed, high / speed);
        Some((first.max(a.min(b)), last.min(a.max(b)))).filter(|(first, last)| first <= last)
    });
    within.map(|(first, _)| first)
}

fn disc_entry(center: Point, delta: Point, radius: f64) -> Option<f64> {
    if center.length() <= radius {
        return Some(0.0);
    }
    let way = delta.normalized()?;
    let (along, aside) = (center.dot(way), center.cross(way).abs());
    let t = (along - libm::sqrt((radius - aside) * (radius + aside))) / delta.length();
    (along > 0.0 && t <= 1.0).then_some(t.max(0.0))
}

/// A wall, and the share of the way at which it is met.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub(super) t: f64,
    pub(super) barrier: Barrier,
}

fn earliest(meetings: impl Iterator<Item = Meeting>) -> Option<Meeting> {
    meetings.min_by(|a, b| a.t.total_cmp(&b.t))
}

/// The walls that a course comes near.
pub(super) struct Nearby {
    course: Course,
    walls: Vec<(Meeting, Vec<Point>)>,
    /// The indices of those at each corner of the grid.
    groups: BTreeMap<Corner, Vec<usize>>,
}

impl Nearby {
    pub(super) fn new(map: &TestMap, course: Course, margin: f64) -> Self {
        let (mut walls, mut groups) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        // Where two diamonds meet at a tip, that point is as solid as an edge wall.
        let has_diamonds = map.layout.side_length().is_some_and(|side| side <= margin);
        let is_pinch = |edge: Edge| {
            let [a, b] = edge.corners().map(|corner| map.layout.corner(corner));
            a.distance(b) <= margin && edge.cells().iter().all(|&cell| map.is_solid(cell))
        };
        let may_have_edges = has_diamonds || !map.edge_walls.is_empty();
        for cell in cells_along(&map.layout, course) {
            let edges = cell.edges().into_iter().take(if may_have_edges { 3 } else { 0 });
            let edges = edges
                .filter(|&edge| map.has_wall(edge) || has_diamonds && is_pinch(edge))
                .map(Barrier::Edge);
            for barrier in edges.chain(map.is_solid(cell).then_some(Barrier::Cell(cell))) {
                let outline = outline(&map.layout, barrier);
                if let Some(t) = first_touch(&outline, course, margin) {
                    corners(barrier)
                        .into_iter()
                        .for_each(|corner| groups.entry(corner).or_default().push(walls.len()));
                    walls.push((Meeting { t, barrier }, outline));
                }
            }
        }
        Self { course, walls, groups }
    }

    /// When it first comes near any.
    pub(super) fn first(&self) -> Option<Meeting> {
        earliest(self.walls.iter().map(|(near, _)| *near))
    }

    pub(super) fn barriers(&self) -> impl Iterator<Item = Barrier> {
        self.walls.iter().map(|(near, _)| near.barrier)
    }

    /// When it first comes near an edge wall, if it has no thickness itself. For those two, touching counts.
    pub(super) fn first_thin(&self, tolerance: Tolerance) -> Option<Meeting> {
        let (body, walls) = (self.course.body, self.walls.iter().map(|(near, _)| *near));
        let is_thin = body.radius + body.half().x.min(body.half().y) < tolerance.margin();
        earliest(walls.filter(|near| is_thin && matches!(near.barrier, Barrier::Edge(_))))
    }

    /// When it first comes near walls that it does more than touch.
    pub(super) fn first_entered(&self, tolerance: Tolerance) -> Option<Meeting> {
        self.stops(tolerance.touch, tolerance.touch / 8.0).map(|[near, _]| near)
    }

    /// By when it must have been stopped, if it gets into walls by more than `depth`.
    pub(super) fn stop(&self, depth: f64) -> Option<Meeting> {
        self.stops(depth, depth / 1000.0).map(|[_, stop]| stop)
    }

    /// Both of those. The walls grow by `margin`, so that rounding opens no crack between them.
    fn stops(&self, depth: f64, margin: f64) -> Option<[Meeting; 2]> {
        let way = self.course.delta().normalized().unwrap_or(Point::new(1.0, 0.0));
        let thin = Course::new(self.course.body.thinner_by(2.0 * depth), self.course.delta());
        let nudged: [Course; NUDGES] = core::array::from_fn(|nudge| {
            let (sin, cos) = libm::sincos(core::f64::consts::TAU * nudge as f64 / NUDGES as f64);
            thin.translated((way * cos + left_of(way) * sin) * depth)
        });
        let touches = Vec::from_iter(
            self.walls
                .iter()
                .map(|(_, outline)| nudged.map(|course| first_touch(outline, course, margin))),
        );
        let stops = self.groups.values().filter_map(|group| {
            let met = |nudge: usize| {
                earliest(group.iter().filter_map(|&wall| {
                    Some(Meeting { t: touches[wall][nudge]?, ..self.walls[wall].0 })
                }))
            };
            let last = (1..NUDGES).try_fold(met(0)?, |last, nudge| {
                met(nudge).map(|next| if next.t > last.t { next } else { last })
            })?;
            Some([earliest(group.iter().map(|&wall| self.walls[wall].0))?, last])
        });
        let stops = Vec::from_iter(stops);
        Some([
            earliest(stops.iter().map(|stop| stop[0]))?,
            earliest(stops.iter().map(|stop| stop[1]))?,
        ])
    }
}

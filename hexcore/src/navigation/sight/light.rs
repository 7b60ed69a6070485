//! The polygon that a light reaches.
//!
//! A ray turns once round the light. It walks from edge to edge until one stops it, and notes the first corner of a wall that it
//! would pass if it turned on. Up to there it would end on the same edge, so that wedge is lit, and the next ray starts along its
//! far side. A wedge is no wider than an edge, so only the corners of the cells that the ray crosses can be in it.
//!
//! Walls often line up with a light exactly. So the walk is in whole numbers, on a grid of about a millionth of a cell.

use core::iter::FusedIterator;

use crate::integer::{EdgeWalk, IntLayout, IntPoint};
use crate::space::scalar::nearest;
use crate::space::{IntoPoint, Scalar, Vector};
use crate::walls::{has_edge_wall, wrapped};
use crate::{Bounds, Circle, Collide, Diagonal, Direction, Edge, Hex, Layout, Point, Walls};

/// The most cells that a light reaches each way.
const MOST_CELLS: i32 = 1024;

/// The corners of the polygon that a light at `center` reaches, within the square that goes `reach` to each side of it.
///
/// A point is in the polygon exactly when a line from the center meets no wall. The corners turn from +x toward +y, so the
/// triangles from the center to each side cover it. A light in a wall, or with a number that is not finite, has none.
///
/// It reaches 1,024 cells at most, and takes time by the part of the map that is lit.
///
/// ```
/// use hexcore::{Collider, Hex, Layout, Region, WallFn, light};
///
/// let cell = Collider::new(Layout::default(), WallFn::new(Region::hexagon(Hex::ZERO, 0), |_| false));
/// assert_eq!(light(&cell, [5.0, 0.0], 20.0).count(), 4); // the square
/// assert_eq!(light(&cell, [5.0, 0.0], 500.0).count(), 6); // the walls
/// ```
#[doc(alias = "visibility_polygon", alias = "shadows", alias = "isovist")]
pub fn light<T: Scalar, C: Collide<T> + ?Sized>(
    map: &C,
    center: impl IntoPoint<T>,
    reach: T,
) -> Light<'_, C, T> {
    let center = center.into_point();
    let is_lit = reach > T::ZERO && reach.is_finite() && !map.collide(Circle::new(center, T::ZERO));
    let mut lamp = is_lit.then(|| Lamp::new(map.layout(), &map, center, reach)).flatten();
    let first = lamp.as_mut().and_then(|lamp| lamp.next_span(&map));
    Light { map, lamp, first, last: first, corner: None }
}

/// The corners of a light's polygon; see [`light`].
#[must_use = "iterators are lazy"]
pub struct Light<'a, C: ?Sized, T: Scalar = f64> {
    map: &'a C,
    lamp: Option<Lamp<T>>,
    /// The first span of the outline, and the latest.
    first: Option<Span<T>>,
    last: Option<Span<T>>,
    /// A corner that is yet to be given.
    corner: Option<Point<T>>,
}

impl<T: Scalar, C: Collide<T> + ?Sized> Iterator for Light<'_, C, T> {
    type Item = Point<T>;

    fn next(&mut self) -> Option<Point<T>> {
        if self.corner.is_some() {
            return self.corner.take();
        }
        loop {
            let (lamp, last) = (self.lamp.as_mut()?, self.last?);
            self.last = lamp.next_span(&self.map);
            let next = self.last.or(self.first)?;
            if next.surface != last.surface {
                let is_apart =
                    next.from.distance(last.to) > lamp.grain.magnitude() * T::from_i32(64);
                self.corner = is_apart.then_some(lamp.center + next.from);
                return Some(lamp.center + last.to);
            }
        }
    }
}

impl<T: Scalar, C: Collide<T> + ?Sized> FusedIterator for Light<'_, C, T> {}

crate::plumbing::debug_fields!([C: ?Sized, T: Scalar] Light<'_, C, T>);

/// A stretch of the outline, from the light.
#[derive(Clone, Copy)]
struct Span<T: Scalar> {
    surface: Surface,
    from: Vector<T>,
    to: Vector<T>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Surface {
    Wall(Edge),
    /// The side of the square in one quarter of the turn.
    Border(usize),
}

struct Lamp<T: Scalar> {
    center: Point<T>,
    reach: T,
    /// A unit of the walk, in the world.
    grain: Vector<T>,
    /// A walk that stands at the light.
    start: EdgeWalk,
    /// A cell whose center is farther than this, along x or y, lies outside the square.
    limit: IntPoint,
    /// A ray that has left these cells meets no more walls, and nor does any other of its wedge.
    walled: Bounds,
    /// The ways to the square's corners. A quarter of the turn goes from one to the next.
    diagonals: [IntPoint; 4],
    quarter: usize,
    ray: IntPoint,
    /// The second span of a wedge whose wall leaves the square.
    rest: Option<Span<T>>,
}

impl<T: Scalar> Lamp<T> {
    fn new(layout: &Layout<T>, walls: &dyn Walls, center: Point<T>, reach: T) -> Option<Self> {
        let reach =
            reach.lesser(layout.spacing().x.lesser(layout.spacing().y) * T::from_i32(MOST_CELLS));
        let steps = (reach / layout.unit.x.lesser(layout.unit.y)).to_u32() + 12;
        let scale = (1 << ((1 << 29) / (3 * steps)).ilog2()).min(T::RANGE >> 1).min(1 << 22);
        let spacing = layout.orientation().pick(T::from_i32(3), T::from_i32(2));
        let spacing = spacing.to_array().map(|steps| nearest(steps) * scale);
        let side = 3 * scale - nearest(layout.jut * T::from_i32(scale));
        let cells = IntLayout::from_spacing(layout.orientation(), spacing.into())
            .ok()?
            .with_side_length(side)
            .ok()?;
        let fine =
            Point::from(cells.fine_unit().to_array().map(|parts| T::from_i32(parts * scale)));
        let grain = layout.unit.zip(fine, T::div);

        // A light on a wall's surface is in the open cell beside it, and one on any edge is a hair inside its cell.
        let own = layout.world_to_hex(center)?;
        let from = |cell: Hex| (center - layout.hex_to_world(cell)).zip(layout.unit, T::div);
        let depth = |&cell: &Hex| {
            layout.across_edges(from(cell)).map(T::abs).into_iter().fold(T::ZERO, T::greater)
        };
        let open = own.range(1).filter(|&cell| !walls.is_solid(cell));
        let cell = open.reduce(|a, b| if depth(&b) < depth(&a) { b } else { a })?;
        let local = from(cell).to_array().map(|part| nearest(part * T::from_i32(scale)));
        let local = IntPoint::from(local).zip(cells.fine_unit(), i32::saturating_mul);
        // A step of fewer units would round to another direction, from which a wall's corner hides one of its faces.
        let nudged = (0..=scale.ilog2() - 4).rev().map(|bits| local - local / (1 << bits));
        let inward = [local].into_iter().chain(nudged);
        let start =
            inward.map(|local| EdgeWalk::new(&cells, cell, local)).find(EdgeWalk::holds_start)?;

        let corner = Point::splat(T::ONE).zip(grain, T::div);
        let [x, y] = (corner / corner.magnitude())
            .to_array()
            .map(|part| ((part * T::from_i32(1 << 29)).to_u32() as i32).max(1));
        let diagonals = [[x, -y], [x, y], [-x, y], [-x, -y]].map(IntPoint::from);
        let limit = (Point::splat(reach) + layout.unit * T::from_i32(4)).zip(grain, T::div);
        let limit = limit.to_array().map(|part| part.to_u32() as i32).into();
        let bounds = if wrapped(walls).is_some() { Bounds::ALL } else { walls.bounds() };
        let (min, max) = (bounds.min(), bounds.max());
        let walled = Bounds::new(
            Hex::new(min.q.min(cell.q), min.r.min(cell.r)),
            Hex::new(max.q.max(cell.q), max.r.max(cell.r)),
        );
        Some(Self {
            center,
            reach,
            grain,
            start,
            limit,
            walled: walled.with_ring().with_ring(),
            diagonals,
            quarter: 0,
            ray: diagonals[0],
            rest: None,
        })
    }

    fn next_span(&mut self, walls: &dyn Walls) -> Option<Span<T>> {
        if self.rest.is_some() {
            return self.rest.take();
        }
        let (quarter, ray) = (self.quarter, self.ray);
        let end = self.diagonals[(quarter < 4).then_some(quarter + 1)? % 4];
        let (stop, next) = self.cast(walls, end);
        (self.ray, self.quarter) = (next, quarter + usize::from(next.cross(end) == 0));

        let world =
            |way: IntPoint| Point::from(way.to_array().map(T::from_i32)).zip(self.grain, T::mul);
        let height = |point: Point<T>| point.to_array()[quarter % 2].abs();
        let on_border = |way: IntPoint| world(way) * (self.reach / height(world(way)));
        let border = |from, to| Span { surface: Surface::Border(quarter), from, to };
        let Some((edge, [a, b])) = stop else {
            return Some(border(on_border(ray), on_border(next)));
        };
        let wall = |from, to| Span { surface: Surface::Wall(edge), from, to };
        let [from, to] = [ray, next]
            .map(|way| world(way) * (T::from_i64(a.cross(b)) / T::from_i64(way.cross(b - a))));
        let crossing =
            || from + (to - from) * ((self.reach - height(from)) / (height(to) - height(from)));
        let (span, rest) = match [from, to].map(|point| height(point) <= self.reach) {
            [true, true] => (wall(from, to), None),
            [true, false] => (wall(from, crossing()), Some(border(crossing(), on_border(next)))),
            [false, true] => (border(on_border(ray), crossing()), Some(wall(crossing(), to))),
            [false, false] => (border(on_border(ray), on_border(next)), None),
        };
        self.rest = rest;
        Some(span)
    }

    /// The edge that stops a ray just past the current one, if any does, with its ends, and the next ray, which is `end` at the latest.
    fn cast(&self, walls: &dyn Walls, end: IntPoint) -> (Option<(Edge, [IntPoint; 2])>, IntPoint) {
        let (mut walk, mut next) = (self.start.heading(self.ray), end);
        loop {
            for tip in Diagonal::ALL {
                let corner = walk.corner(tip);
                if walk.aside(tip) > 0
                    && corner.cross(next) > 0
                    && is_on_wall(walls, walk.cell, tip)
                {
                    next = corner;
                }
            }
            let (cell, side) = (walk.cell, walk.exit());
            let ends = side.corners().map(|tip| walk.corner(tip));
            walk.cross(side);
            let is_free = walk.center.x.abs() > self.limit.x
                || walk.center.y.abs() > self.limit.y
                || !self.walled.contains(walk.cell);
            let stop = is_stopped(walls, cell, side).then(|| (Edge::new(cell, side), ends));
            if is_free || stop.is_some() {
                return (stop, if ends[1].cross(next) > 0 { ends[1] } else { next });
            }
        }
    }
}

fn is_stopped(walls: &dyn Walls, cell: Hex, side: Direction) -> bool {
    walls.is_solid(cell + side) || has_edge_wall(walls, cell, side)
}

/// Whether a wall ends or turns at a corner of an open cell.
fn is_on_wall(walls: &dyn Walls, cell: Hex, tip: Diagonal) -> bool {
    let [first, second] = tip.edges();
    is_stopped(walls, cell, first)
        || is_stopped(walls, cell, second)
        || has_edge_wall(walls, cell + first, second.rotated(1))
}

//! Shapes and lines against edge walls.

mod edge_wall;

pub(super) use edge_wall::EdgeWall;
use edge_wall::hair;

use super::cells::rest::{at_rest, last_free};
use super::cells::shape::{Body, Contact};
use super::clip::Leg;
use super::hit::Hit;
use crate::space::{Scalar, Vector};
use crate::walls::{EdgeWalls, Follow, wrapped};
use crate::{Aabb, Bounds, Circle, Direction, Edge, Hex, Layout, Point, Region, Walls};

/// The edge walls that one query can meet.
pub(super) struct NearbyEdges<'a, T: Scalar> {
    layout: &'a Layout<T>,
    walls: &'a dyn EdgeWalls,
    /// The cells whose edges are looked at.
    cells: Bounds,
    /// The map's region, if it wraps.
    wrapped: Option<Region>,
}

impl<'a, T: Scalar> NearbyEdges<'a, T> {
    /// Those of a query that starts at `start`. `None` if the map has no edge walls.
    #[inline]
    pub(super) fn of(
        layout: &'a Layout<T>,
        map: &'a (impl Walls + ?Sized),
        start: Point<T>,
        follow: Follow,
    ) -> Option<Self> {
        let walls = map.edge_walls()?;
        Some(Self {
            layout,
            walls,
            cells: follow.bounds(map, || layout.cell_or_beyond(start)).with_ring(),
            wrapped: wrapped(map),
        })
    }

    /// A hair around a box, in world units, or a little more.
    fn hair(&self, around: Aabb<T>) -> T {
        let magnitude = self.layout.box_to_lattice(around).magnitude() + T::from_i32(4);
        self.layout.tolerance(magnitude) * self.layout.unit.magnitude() * hair(self.layout)
    }

    /// Whether a box covers many copies of a map on which no edge has a wall. One copy is quicker to read than all of them.
    fn is_over_bare_copies(&self, area: Aabb<T>) -> bool {
        self.wrapped.is_some_and(|region| {
            let cells = area.size().zip(self.layout.spacing(), T::div);
            cells.x * cells.y > T::from_f32(4.0 * region.len() as f32)
                && !region.iter().flat_map(Hex::edges).any(|edge| self.walls.has_wall(edge))
        })
    }

    /// The edge walls within a hair of a box, and some others.
    pub(super) fn in_box(&self, area: Aabb<T>) -> impl Iterator<Item = Edge> {
        let within = if self.is_over_bare_copies(area) { Bounds::EMPTY } else { self.cells };
        let cells =
            self.layout.cells_in_box(area.inflated(self.hair(area) * T::from_i32(2)), within);
        // A box that touches an edge touches both its cells, so three edges of each cell are enough.
        cells
            .flat_map(|cell| Direction::ALL[..3].iter().map(move |&side| Edge::new(cell, side)))
            .filter(|&edge| self.walls.has_wall(edge))
    }

    /// The edge walls that a shape overlaps, each with the way out of it.
    pub(super) fn overlapped(
        &self,
        shape: impl Body<T>,
    ) -> impl Iterator<Item = (Edge, Vector<T>)> {
        let shape = shape.trimmed(self.layout.window(self.cells));
        self.in_box(shape.bounding_box()).filter_map(move |edge| {
            Some((edge, EdgeWall::new(self.layout, edge, shape).way_out()?))
        })
    }

    pub(super) fn overlaps(&self, shape: impl Body<T>) -> bool {
        shape.is_sound() && self.overlapped(shape).next().is_some()
    }

    /// The fraction of `delta` at which a shape leaves one of the edge walls that it overlaps: above 1 if it does not.
    pub(super) fn leaves_at(&self, shape: impl Body<T>, delta: Vector<T>) -> Option<T> {
        let (edge, _) = self.overlapped(shape).next()?;
        let from_end = EdgeWall::new(self.layout, edge, shape.moved(delta));
        if from_end.way_out().is_some() {
            return Some(T::MAX);
        }
        // It leaves where it would touch on the way back.
        Some(
            from_end
                .contact(-delta)
                .map_or(T::from_f32(0.25), |contact| T::ONE - contact.touches_at),
        )
    }

    /// The shape, grown to a little more than a hair if it is thinner. Sliding then need not know of hairs.
    pub(super) fn thickened<S: Body<T>>(&self, shape: S) -> S {
        let size = shape.bounding_box().size();
        let lack = self.hair(shape.bounding_box()) - size.x.lesser(size.y) * T::HALF;
        if lack > T::ZERO && shape.is_sound() { shape.grown(lack) } else { shape }
    }

    /// The first hit of a line, given its first hit on a solid cell. `is_in_cell` says whether a point overlaps such a cell.
    #[inline(never)]
    pub(super) fn line_test(
        &self,
        [from, to]: [Point<T>; 2],
        on_cell: Option<Hit<T>>,
        is_in_cell: &dyn Fn(Circle<T>) -> bool,
    ) -> Option<Hit<T>> {
        let spot = |point: Point<T>| Circle::new(point, T::ZERO);
        let is_blocked = |point| is_in_cell(spot(point)) || self.overlaps(spot(point));
        let hit = self.first_hit(spot(from), to * T::HALF - from * T::HALF, on_cell);
        // The caller goes on from the point that is reported. If rounding has left that in a wall, move it back.
        let end = hit.map_or(to, |hit| hit.point);
        if hit.is_some_and(|hit| hit.started_inside) || !is_blocked(end) {
            return hit;
        }
        let hit = hit.or_else(|| {
            let (edge, way_out) = self.overlapped(spot(end)).next()?;
            Some(self.on_edge(edge, Hit::surface(T::ONE, end, (), way_out.normalized()?)))
        })?;
        let at = |t: T| from + (end - from) * t;
        let t = last_free(T::ONE, &|t| is_blocked(at(t)));
        Some(Hit { t: t * hit.t, point: at(t), ..hit })
    }

    /// The same for a shape that moves by `delta`.
    #[inline(never)]
    pub(super) fn sweep<S: Body<T>>(
        &self,
        shape: S,
        delta: Vector<T>,
        on_cell: Option<Hit<T>>,
        is_in_cell: &dyn Fn(S) -> bool,
    ) -> Option<Hit<T>> {
        if !shape.is_sound() || !delta.is_finite() {
            return None;
        }
        let hit = self.first_hit(shape, delta * T::HALF, on_cell);
        let blocker = |there| {
            self.overlapped(there).next().map(|(edge, way_out)| (Some(edge), Some(way_out)))
        };
        let is_blocked = |there| is_in_cell(there) || self.overlaps(there);
        let rested =
            at_rest(shape, delta, hit.map(|hit| hit.map_cell(|_| None)), is_blocked, blocker)?;
        match rested.cell {
            Some(edge) => Some(self.on_edge(edge, rested)),
            None => hit.map(|hit| rested.map_cell(|_| hit.cell)),
        }
    }

    /// The earlier of a hit on a solid cell, and the first on an edge wall of a shape that moves by twice `half_delta`.
    pub(super) fn first_hit(
        &self,
        shape: impl Body<T>,
        half_delta: Vector<T>,
        on_cell: Option<Hit<T>>,
    ) -> Option<Hit<T>> {
        if on_cell.is_some_and(|hit| hit.started_inside)
            || !shape.is_sound()
            || !half_delta.is_finite()
        {
            return on_cell;
        }
        if let Some((edge, _)) = self.overlapped(shape).next() {
            return Some(self.on_edge(edge, Hit::inside(shape.middle(), ())));
        }
        self.first_contact(shape, half_delta, on_cell.map_or(T::ONE, |hit| hit.t)).or(on_cell)
    }

    /// The first edge wall that a free shape meets, up to the fraction `until` of its way.
    fn first_contact(
        &self,
        shape: impl Body<T>,
        half_delta: Vector<T>,
        until: T,
    ) -> Option<Hit<T>> {
        let (window, Aabb { min, max }) = (self.layout.window(self.cells), shape.bounding_box());
        let leg =
            Leg::inside(Aabb::new(window.min - max, window.max - min), Point::ZERO, half_delta)?;
        let body = shape.moved(leg.from).trimmed(window.union(window.translated(-leg.delta)));
        let at = |t: T| body.bounding_box().translated(leg.delta * t);
        // Search the way in pieces about as long as the shape, and stop after the piece that has the first contact.
        let cell_size = self.layout.spacing().x.lesser(self.layout.spacing().y);
        let length = body.bounding_box().size().magnitude().greater(cell_size);
        let piece = (length / leg.delta.magnitude()).greater(T::EPSILON * T::from_i32(2));
        let (mut first, mut t): (Option<(Contact<T>, Edge)>, T) = (None, T::ZERO);
        while t < T::ONE
            && leg.in_whole(t) <= until
            && first.is_none_or(|(contact, _)| contact.overlaps_at > t)
        {
            let before = at(t);
            t = (t + piece).lesser(T::ONE);
            for edge in self.in_box(before.union(at(t))) {
                let contact = EdgeWall::new(self.layout, edge, body).contact(leg.delta);
                let is_first = |new: &Contact<T>| {
                    first.is_none_or(|(old, _)| new.overlaps_at < old.overlaps_at)
                };
                first = contact.filter(is_first).map(|contact| (contact, edge)).or(first);
            }
        }
        let (Contact { touches_at, normal, .. }, edge) = first?;
        let (t, middle) =
            (leg.in_whole(touches_at), shape.middle() + leg.from + leg.delta * touches_at);
        (t <= until).then(|| self.on_edge(edge, Hit::surface(t, middle, (), normal)))
    }

    /// A hit with its edge, and with the cell on the far side of that from its point.
    fn on_edge<C>(&self, edge: Edge, hit: Hit<T, C>) -> Hit<T> {
        let (cell, side) = edge.parts();
        let is_from_beyond = (hit.point - self.layout.edge_midpoint(edge))
            .dot(self.layout.edge_normal(side))
            > T::ZERO;
        Hit {
            edge: Some(edge),
            ..hit.map_cell(|_| if is_from_beyond { cell } else { cell + side })
        }
    }
}

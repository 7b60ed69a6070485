//! Solid cells and edge walls together, around the place where one query starts.

use super::clip::Leg;
use super::edge_wall::{EdgeWall, hair};
use super::hex_obstacles::HexObstacles;
use super::obstacles::{Face, Obstacles};
use super::shape::Contact;
use super::{Hit, Shape, rest, sweep};
use crate::space::{Scalar, Vector};
use crate::walls::{Barrier, Barriers, EdgeWalls, Unrolled};
use crate::{Aabb, Bounds, Circle, Direction, Edge, Hex, Layout, Point, Walls, Wrap};

/// The part of a map that one query sees.
pub(super) struct Surroundings<'a, W, E, T: Scalar> {
    layout: &'a Layout<T>,
    barriers: &'a Barriers<W, E>,
    pub(super) cells: Unrolled<&'a W>,
    /// The cells whose edges may have walls.
    edged: Bounds,
}

impl<'a, W: Walls, E: EdgeWalls, T: Scalar> Surroundings<'a, W, E, T> {
    /// A map that wraps is unrolled over `unrolled`.
    pub(super) fn new(
        layout: &'a Layout<T>,
        barriers: &'a Barriers<W, E>,
        unrolled: Bounds,
    ) -> Self {
        let region = barriers.region();
        let edged = match region.wrapping() {
            _ if barriers.edge_walls().is_known_empty() => Bounds::EMPTY,
            Wrap::None => region.bounds().with_ring(),
            _ => unrolled,
        };
        Self { layout, barriers, cells: Unrolled::new(region, barriers.walls(), unrolled), edged }
    }

    /// The tolerance around a box, in world units, or a little more.
    fn margin(&self, around: Aabb<T>) -> T {
        self.layout.tolerance(self.layout.box_to_lattice(around).magnitude() + T::from_i32(4))
            * self.layout.unit.magnitude()
    }

    /// The edge walls within a hair of a box, and some others.
    fn edge_walls(&self, area: Aabb<T>) -> impl Iterator<Item = Edge> {
        let area = area.inflated(self.margin(area) * (hair(self.layout) * T::from_i32(2)));
        let cells = (!self.edged.is_empty()).then(|| self.layout.cells_in_box(area, self.edged));
        // A box that touches an edge touches both its cells, so three edges of each cell are enough.
        let edges = |cell: Hex| Direction::ALL[..3].iter().map(move |&side| Edge::new(cell, side));
        cells
            .into_iter()
            .flatten()
            .flat_map(edges)
            .filter(|&edge| self.barriers.has_edge_wall(edge))
    }

    /// The edge walls that a shape overlaps, each with the way out of it.
    pub(super) fn overlapped_edges(
        &self,
        shape: impl Shape<T>,
    ) -> impl Iterator<Item = (Edge, Vector<T>)> {
        let shape = shape.trimmed(self.layout.window(self.edged));
        self.edge_walls(shape.extent()).filter_map(move |edge| {
            Some((edge, EdgeWall::new(self.layout, edge, shape).way_out()?))
        })
    }

    /// The first of the hit on a solid cell, if there is one, and the shape's hit on an edge wall.
    pub(super) fn first_hit(
        &self,
        shape: impl Shape<T>,
        half_delta: Vector<T>,
        on_cell: Option<Hit<T>>,
    ) -> Option<Hit<T, Barrier>> {
        let region = self.barriers.region();
        let on_cell = on_cell
            .map(|hit| hit.map_cell(|cell| Barrier::Cell(region.wrap(cell).unwrap_or(cell))));
        if on_cell.is_some_and(|hit| hit.started_inside) {
            return on_cell;
        }
        let on_edge = self.sweep_edges(shape, half_delta, on_cell.map_or(T::ONE, |hit| hit.t));
        on_edge
            .map(|hit| hit.map_cell(|edge| Barrier::Edge(region.wrap_edge(edge).unwrap_or(edge))))
            .or(on_cell)
    }

    /// The first edge wall that a shape meets as it moves by twice `half_delta`, up to the fraction `until`.
    fn sweep_edges(
        &self,
        shape: impl Shape<T>,
        half_delta: Vector<T>,
        until: T,
    ) -> Option<Hit<T, Edge>> {
        if self.edged.is_empty() || !shape.is_sound() || !half_delta.is_finite() {
            return None;
        }
        if let Some((edge, _)) = self.overlapped_edges(shape).next() {
            return Some(Hit::inside(shape.middle(), edge));
        }
        let window = self.layout.window(self.edged);
        let offsets = Aabb::new(window.min - shape.extent().max, window.max - shape.extent().min);
        let leg = Leg::inside(offsets, Point::ZERO, half_delta)?;
        let body = shape.moved(leg.from).trimmed(window.union(window.translated(-leg.delta)));
        // Search the way in pieces about as long as the shape, and stop after the piece that has the first contact.
        let length = body
            .extent()
            .size()
            .magnitude()
            .greater(self.layout.spacing().x.lesser(self.layout.spacing().y));
        let piece = (length / leg.delta.magnitude()).greater(T::EPSILON * T::from_i32(2));
        let (mut first, mut t): (Option<(Contact<T>, Edge)>, T) = (None, T::ZERO);
        while t < T::ONE
            && leg.in_whole(t) <= until
            && first.is_none_or(|(contact, _)| contact.overlaps_at > t)
        {
            let before = body.extent().translated(leg.delta * t);
            t = (t + piece).lesser(T::ONE);
            for edge in self.edge_walls(before.union(body.extent().translated(leg.delta * t))) {
                let contact = EdgeWall::new(self.layout, edge, body).contact(leg.delta);
                let is_first = |new: &Contact<T>| {
                    first.is_none_or(|(old, _)| new.overlaps_at < old.overlaps_at)
                };
                first = contact.filter(is_first).map(|contact| (contact, edge)).or(first);
            }
        }
        let (contact, edge) = first?;
        let (t, middle) = (
            leg.in_whole(contact.touches_at),
            shape.middle() + leg.from + leg.delta * contact.touches_at,
        );
        (t <= until).then(|| Hit::surface(t, middle, edge, contact.normal))
    }

    pub(super) fn sweep(&self, shape: impl Shape<T>, delta: Vector<T>) -> Option<Hit<T, Barrier>> {
        let hit = self.first_hit(
            shape,
            delta * T::HALF,
            sweep::sweep(self.layout, &self.cells, shape, delta),
        );
        if self.edged.is_empty() || !shape.is_sound() || !delta.is_finite() {
            return hit;
        }
        rest::at_rest(
            shape,
            delta,
            hit,
            |there| self.obstacles().overlaps(there),
            |there| self.edge_at(there),
        )
    }

    /// Whether a line test from this point would start inside, on a map that has edge walls.
    pub(super) fn is_at_barrier(&self, point: Point<T>) -> bool {
        !self.edged.is_empty() && self.obstacles().overlaps(Circle::new(point, T::ZERO))
    }

    /// The hit of a line that would stop at such a point, moved back toward its start.
    #[cold]
    pub(super) fn short_of(
        &self,
        from: Point<T>,
        end: Point<T>,
        hit: Option<Hit<T, Barrier>>,
    ) -> Option<Hit<T, Barrier>> {
        let (cell, normal) = match hit {
            Some(hit) => (hit.cell, hit.normal),
            None => self
                .edge_at(Circle::new(end, T::ZERO))
                .and_then(|(edge, way)| Some((edge, way?.normalized()?)))?,
        };
        let at = |t: T| from + (end - from) * t;
        let t = rest::last_free(T::ONE, &|t| self.is_at_barrier(at(t)));
        Some(Hit::surface(t * hit.map_or(T::ONE, |hit| hit.t), at(t), cell, normal))
    }

    /// An edge wall that a shape overlaps, and the way out of it.
    fn edge_at(&self, shape: impl Shape<T>) -> Option<(Barrier, Option<Vector<T>>)> {
        let (edge, way_out) = self.overlapped_edges(shape).next()?;
        Some((Barrier::Edge(self.barriers.region().wrap_edge(edge).unwrap_or(edge)), Some(way_out)))
    }

    /// The shape, grown to a little more than a hair if it is thinner. Sliding then need not know of hairs.
    pub(super) fn thickened<S: Shape<T>>(&self, shape: S) -> S {
        let (size, least) =
            (shape.extent().size(), self.margin(shape.extent()) * hair(self.layout));
        let lack = least - size.x.lesser(size.y) * T::HALF;
        if lack > T::ZERO && shape.is_sound() && !self.edged.is_empty() {
            shape.grown(lack)
        } else {
            shape
        }
    }

    pub(super) const fn obstacles<S>(&self) -> BarrierObstacles<'_, W, E, S, T> {
        BarrierObstacles { around: self, cells: HexObstacles::new(self.layout, &self.cells) }
    }
}

/// [`Surroundings`], as sliding and pushing see them.
pub(super) struct BarrierObstacles<'a, W, E, S, T: Scalar> {
    around: &'a Surroundings<'a, W, E, T>,
    cells: HexObstacles<'a, Unrolled<&'a W>, S, T>,
}

impl<W: Walls, E: EdgeWalls, S: Shape<T>, T: Scalar> Obstacles<T>
    for BarrierObstacles<'_, W, E, S, T>
{
    type Shape = S;

    fn cell_size(&self) -> T {
        self.cells.cell_size()
    }

    fn margin(&self, around: Aabb<T>) -> T {
        self.cells.margin(around)
    }

    fn overlaps(&self, shape: S) -> bool {
        self.cells.overlaps(shape)
            || shape.is_sound() && self.around.overlapped_edges(shape).next().is_some()
    }

    fn overlaps_box(&self, aabb: Aabb<T>) -> bool {
        self.cells.overlaps_box(aabb) || self.around.overlapped_edges(aabb).next().is_some()
    }

    fn deepest(&self, shape: S) -> Option<Vector<T>> {
        let ways = self
            .around
            .overlapped_edges(shape)
            .map(|(_, way)| way)
            .chain(self.cells.deepest(shape));
        ways.reduce(|a, b| if b.dot(b) > a.dot(a) { b } else { a })
    }

    fn leaves_at(&self, shape: S, delta: Vector<T>) -> Option<T> {
        self.cells.leaves_at(shape, delta).or_else(|| {
            let (edge, _) = self.around.overlapped_edges(shape).next()?;
            let from_end = EdgeWall::new(self.around.layout, edge, shape.moved(delta));
            if from_end.way_out().is_some() {
                return Some(T::MAX);
            }
            Some(
                from_end
                    .contact(-delta)
                    .map_or(T::from_f32(0.25), |contact| T::ONE - contact.touches_at),
            )
        })
    }

    fn for_each_face(&self, area: Aabb<T>, visit: &mut dyn FnMut(Face<T>)) {
        self.cells.for_each_face(area, visit);
        let layout = self.around.layout;
        for edge in self.around.edge_walls(area) {
            // The wall has a face to each side, and a half turn round each of its tips.
            let ([start, end], normal) = (
                edge.corners().map(|corner| layout.corner(corner)),
                layout.edge_normal(edge.parts().1),
            );
            visit(Face { start, end, normal, next_normal: Some(-normal) });
            visit(Face { start: end, end: start, normal: -normal, next_normal: Some(normal) });
        }
    }

    fn sweep(&self, shape: S, delta: Vector<T>) -> Option<Hit<T, ()>> {
        self.around.sweep(shape, delta).map(|hit| hit.map_cell(drop))
    }

    /// The middle of a shape may not cross an edge wall either, unless it lies right on one.
    fn allows_push(&self, shape: S, push: Vector<T>) -> bool {
        let middle = Circle::new(shape.middle(), T::ZERO);
        self.around.sweep_edges(middle, push * T::HALF, T::ONE).is_none_or(|hit| hit.started_inside)
            && self.cells.allows_push(shape, push)
    }
}

//! The line test: the first wall along a segment.

use super::joints::is_buried;
use super::walk::Walk;
use crate::collision::clip::Leg;
use crate::collision::{Hit, NEAR};
use crate::space::Scalar;
use crate::space::scalar::{clamp, nearest};
use crate::walls::Follow;
use crate::{Bounds, Direction, Hex, Layout, Point, Walls};

/// The shortest stretch worth skipping, in cells.
const LEAP: i32 = 16;
/// The most cells along `q` or `r` that are scanned at once, so that those of a column fit in a word.
const STRETCH: i32 = 56;
/// The steps that are walked between attempts to skip.
pub(crate) const STRIDE: u32 = 32;

#[inline]
pub(crate) fn line_test<T: Scalar>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    from: Point<T>,
    to: Point<T>,
) -> Option<Hit<T>> {
    let near = T::from_i32(NEAR);
    let is_near = |point: Point<T>| point.x.abs() <= near && point.y.abs() <= near;
    let is_whole = is_near(layout.to_lattice(from)) && is_near(layout.to_lattice(to));
    let leg = if is_whole {
        Leg::whole(from, to - from)
    } else {
        if !from.is_finite() || !to.is_finite() {
            return None;
        }
        let start = layout.cell_or_beyond(from);
        let window = layout.window(Follow::Line.bounds(walls, || start));
        if !window.contains(from) && walls.is_solid(start) {
            return Some(Hit::inside(from, start));
        }
        Leg::inside(window, from, to * T::HALF - from * T::HALF)?
    };
    let (start, delta) = (layout.to_lattice(leg.from), leg.delta.zip(layout.unit, T::div));
    let ray = Ray { layout, walls, from: leg.from, to, start, delta };
    let hit = if layout.is_regular() { ray.cast() } else { ray.cast_irregular() };
    let hit = hit.map(|hit| Hit { t: leg.in_whole(hit.t), ..hit });
    if is_whole || hit.is_some() { hit } else { ray.hit_at_end() }
}

/// Why a walk stops.
enum Stop<T: Scalar> {
    /// It came into a wall from an open cell.
    Entered(Hit<T>),
    /// It started in a wall, or came to it along another.
    Grazed(Hit<T>),
    /// The segment ends in this cell.
    Ended(Hex),
}

/// A segment within range, in lattice coordinates.
pub(crate) struct Ray<'a, T: Scalar, W: ?Sized> {
    pub(crate) layout: &'a Layout<T>,
    pub(crate) walls: &'a W,
    pub(crate) from: Point<T>,
    /// The end of the whole segment, in the world.
    pub(crate) to: Point<T>,
    pub(crate) start: Point<T>,
    pub(crate) delta: Point<T>,
}

impl<T: Scalar, W: Walls + ?Sized> Ray<'_, T, W> {
    #[inline]
    fn cast(&self) -> Option<Hit<T>> {
        match self.walk(self.near_wall(T::ZERO)?)? {
            Stop::Entered(hit) => Some(hit),
            Stop::Grazed(hit) if hit.started_inside || self.wall_around(hit.point).is_none() => {
                Some(hit)
            }
            Stop::Grazed(hit) => {
                Some(self.hit_near(hit.t, hit.cell, self.layout.to_lattice(hit.point)))
            }
            Stop::Ended(cell) => {
                let end = self.start + self.delta - self.layout.lattice_center(cell);
                self.finish(self.walls.is_solid(cell), self.layout.edge_axes(end))
            }
        }
    }

    /// `None` if the rest of the way is known to be clear. What is rare is left to the caller, which keeps this loop tight.
    #[inline(never)]
    fn walk(&self, mut t: T) -> Option<Stop<T>> {
        let (start, delta) = (self.layout.edge_axes(self.start), self.layout.edge_axes(self.delta));
        loop {
            let mut walk = Walk::new(self.layout.origin_cell(), start, delta, t);
            // The axis on which the walk came in from an open cell, if it did.
            let mut entry = None;
            while t <= walk.t {
                for _ in 0..STRIDE {
                    let is_wall = self.walls.is_solid(walk.cell);
                    // A copy goes to the rare path, so that the walk itself can stay in registers.
                    if let Some(hit) = is_wall.then(|| self.strike(&walk.clone(), entry)).flatten()
                    {
                        return Some(if entry.is_some() {
                            Stop::Entered(hit)
                        } else {
                            Stop::Grazed(hit)
                        });
                    }
                    let Some(axis) = walk.advance() else { return Some(Stop::Ended(walk.cell)) };
                    entry = Some(axis).filter(|_| !is_wall);
                }
                t = self.near_next_wall(walk.t)?;
            }
        }
    }

    /// Moves `t` to shortly before the next wall that the segment comes near. `None` if there is none.
    #[inline(always)]
    fn near_wall(&self, t: T) -> Option<T> {
        // Firmware saves the flash of a second copy.
        if self.is_long() || cfg!(target_os = "none") {
            return self.near_next_wall(t);
        }
        self.scan(t, T::ONE)
    }

    /// The same for a segment of any length.
    #[inline(never)]
    fn near_next_wall(&self, mut t: T) -> Option<T> {
        let per_cell = T::ONE / self.in_cells(self.delta).magnitude().greater(T::ONE);
        loop {
            // Where the map knows of clear space, there may soon be more to skip.
            let may_skip = self.may_skip_at(self.cell_near(t));
            t = if may_skip { self.skip_clear(t)? } else { t };
            let end =
                (t + per_cell * T::from_i32(if may_skip { LEAP } else { STRETCH })).lesser(T::ONE);
            match self.scan(t, end) {
                None if end == T::ONE => return None,
                None if end > t => t = end,
                wall => return wall.or(Some(t)),
            }
        }
    }

    /// A cell reaches at most 1 from its center in `q` and `r`, so this is within one of the cell at `t`.
    #[inline]
    fn cell_near(&self, t: T) -> Hex {
        let Point { x, y } = self.in_cells(self.start + self.delta * t);
        Hex::new(nearest(x), nearest(y)) + self.layout.origin_cell()
    }

    /// The wall in which it starts, if any.
    pub(crate) fn wall_at_start(&self) -> Option<Hex> {
        if !self.layout.is_regular() {
            return self.irregular_wall_at_start();
        }
        let walk = Walk::new(
            self.layout.origin_cell(),
            self.layout.edge_axes(self.start),
            [T::ZERO; 3],
            T::ZERO,
        );
        let is_inside = self.walls.is_solid(walk.cell)
            && is_buried(self.walls, walk.cell, walk.ahead(T::ZERO), self.tolerance_at(walk.cell));
        is_inside.then_some(walk.cell)
    }

    #[inline]
    pub(crate) fn tolerance_at(&self, cell: Hex) -> T {
        self.layout
            .tolerance(self.start.magnitude().greater(self.layout.lattice_center(cell).magnitude()))
    }

    #[inline]
    fn is_long(&self) -> bool {
        self.delta.magnitude() > T::from_i32(2 * LEAP)
    }

    /// Moves `t`, at which the segment is in `cell`, past space that the map knows to be clear. `None` if that is all the rest.
    #[inline]
    pub(crate) fn skip_from(&self, cell: Hex, t: T) -> Option<T> {
        if self.may_skip_at(cell) { self.skip_clear(t) } else { Some(t) }
    }

    /// Among walls, asking about one cell is a cheap way to learn that nothing can be skipped.
    #[inline]
    fn may_skip_at(&self, cell: Hex) -> bool {
        self.is_long() && self.walls.is_known_clear(Bounds::new(cell, cell))
    }

    #[inline(never)]
    fn skip_clear(&self, mut t: T) -> Option<T> {
        let mut leap = T::from_i32(2 * LEAP) / self.delta.magnitude();
        if t + leap >= T::ONE || !self.is_clear(t, t + leap) {
            return Some(t);
        }
        if self.is_clear(t, T::ONE) {
            return None;
        }
        loop {
            t += leap;
            leap += leap;
            if t + leap >= T::ONE || !self.is_clear(t, t + leap) {
                return Some(t);
            }
        }
    }

    #[inline]
    fn is_clear(&self, first: T, last: T) -> bool {
        let (a, b) = (self.cell_near(first), self.cell_near(last));
        let min = Hex::new(a.q.min(b.q), a.r.min(b.r)) - Hex::new(1, 1);
        let max = Hex::new(a.q.max(b.q), a.r.max(b.r)) + Hex::new(1, 1);
        let area = Bounds::new(min, max);
        area.min() == min && area.max() == max && self.walls.is_known_clear(area)
    }

    /// The hit on the wall that the walk is in, unless the segment only grazes it.
    #[inline]
    fn strike(&self, walk: &Walk<T>, entry: Option<usize>) -> Option<Hit<T>> {
        let (layout, cell) = (self.layout, walk.cell);
        let center = layout.lattice_center(cell);
        let tolerance = self.tolerance_at(cell);
        let is_buried_at =
            |t: T| is_buried(self.walls, cell, walk.unflipped(walk.ahead(t)), tolerance);
        if walk.t == T::ZERO && is_buried_at(T::ZERO) {
            return Some(Hit::inside(self.from, cell));
        }
        // Depth in a convex cell is concave along a chord, so the middle is at least half the deepest.
        let leaves = walk.exits().into_iter().fold(T::ONE, T::lesser).greater(walk.t);
        if !is_buried_at((walk.t + leaves) * T::HALF) {
            return None;
        }
        let mut ahead = walk.ahead(walk.t);
        let axis = entry.unwrap_or_else(|| self.exposed_face(walk, ahead));
        ahead[axis] = -T::ONE;

        // Put the point on the edge itself, so that its error does not depend on how far it came.
        let [a, b, c] = walk.unflipped(ahead);
        let on_edge = |along: T, end: T| clamp(along, end.lesser(T::ZERO), end.greater(T::ZERO));
        let (a, b, outward) = match axis {
            0 => (a, on_edge(b, a), Direction::QS),
            1 => (on_edge(a, b), b, Direction::RS),
            _ => (on_edge(a, c), on_edge(a, c) - c, Direction::QR),
        };
        let point = layout.lattice_to_world(center + layout.edge_axes_to_lattice(a, b));
        let normal = layout.edge_normal(outward) * -walk.signs[axis] + Point::ZERO;
        Some(Hit::surface(walk.t, point, cell, normal))
    }

    /// The face to report after a start on the surface or a graze: the nearest that an open cell sees.
    #[cold]
    fn exposed_face(&self, walk: &Walk<T>, ahead: [T; 3]) -> usize {
        let penalty = |axis: usize| {
            let is_joint = self.walls.is_solid(walk.cell - walk.steps[axis]);
            ahead[axis] + if is_joint { T::from_f32(0.25) } else { T::ZERO }
        };
        (1..3).fold(0, |best, axis| if penalty(axis) < penalty(best) { axis } else { best })
    }
}

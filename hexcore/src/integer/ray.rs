//! The line test: an exact walk from edge to edge.
//!
//! It steps as the float walk does, on the three edge axes, each flipped so that the segment moves up it. Which edge
//! comes first depends only on the side of the line that the corner between two edges lies on. That is a cross
//! product, which changes by a constant with each step, so the walk needs only additions.
//!
//! Among irregular cells, a line is swept as a box without size.

use super::hit::Contact;
use super::overlap::{is_buried, overlapped};
use super::point::product;
use super::{Fraction, IntAabb, IntHit, IntLayout, IntPoint, box_contact};
use crate::walls::Follow;
use crate::{Direction, Hex, Orientation, Walls};

/// The directions across the edges that face +a, +b and +c.
const AXES: [Direction; 3] = [Direction::QS, Direction::RS, Direction::QR];
/// The steps that are walked between looks at whether the walk is far from the map.
const STRIDE: u32 = 64;

/// Both ends must be in range.
#[inline]
pub(super) fn line_test(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    from: IntPoint,
    to: IntPoint,
) -> Option<IntHit> {
    if !layout.is_regular() {
        return among_irregular_cells(layout, walls, from, to);
    }
    let (cell, start) = layout.locate(from);
    let (is_wall, delta) = (walls.is_solid(cell), to.minus(from));
    if is_wall && is_buried(layout, walls, cell, start) {
        return Some(IntHit::inside(from, cell));
    }
    // Most short lines end in the open cell where they began.
    let end = start.plus(layout.fine(layout.upright(delta)));
    if delta == IntPoint::ZERO
        || !is_wall
            && end.y.abs() <= layout.rows.size
            && layout.past_slant(end.x.abs(), end.y.abs()) <= 0
    {
        return None;
    }
    let contact = first_contact(layout, walls, [from, delta], (cell, start), is_wall)?;
    Some(contact.rounded(from, delta, |offset| {
        let (cell, local) = layout.locate(from.plus(offset));
        !(walls.is_solid(cell) && is_buried(layout, walls, cell, local))
    }))
}

#[inline(never)]
fn among_irregular_cells(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    from: IntPoint,
    to: IntPoint,
) -> Option<IntHit> {
    let (spot, delta) = (IntAabb::new(from, from), to.minus(from));
    if let Some(cell) = overlapped(layout, walls, spot) {
        return Some(IntHit::inside(from, cell));
    }
    let contact = box_contact::first_contact(layout, walls, spot, delta)?;
    Some(contact.rounded(from, delta, |offset| {
        overlapped(layout, walls, spot.translated(offset)).is_none()
    }))
}

/// `place` is the cell of `from`, and that point from the cell's center.
#[inline]
fn first_contact(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    [from, delta]: [IntPoint; 2],
    mut place: (Hex, IntPoint),
    mut is_wall: bool,
) -> Option<Contact> {
    loop {
        // The axis on which the walk came in from an open cell, if it did.
        let (mut walk, mut entry, mut steps) =
            (Walk::new(layout, place.0, place.1, delta), None, 0);
        let point = loop {
            if is_wall && walk.enters_wall(walls) {
                let axis = entry.unwrap_or_else(|| walk.exposed_face(walls));
                let t = Fraction::ratio(
                    walk.speeds[axis] - walk.beyond[axis] - 2 * layout.reach,
                    walk.speeds[axis],
                );
                let normal = layout.edge_normal(AXES[axis]);
                return Some(Contact {
                    t,
                    cell: walk.cell,
                    normal: if walk.is_flipped[axis] {
                        normal
                    } else {
                        IntPoint::ZERO.minus(normal)
                    },
                });
            }
            entry = Some(walk.advance(layout)?).filter(|_| !is_wall);
            steps += 1;
            if steps % STRIDE == 0
                && let Some(point) = leap(layout, walls, from, delta, walk.cell)?
            {
                break point;
            }
            is_wall = walls.is_solid(walk.cell);
        };
        // It leaps only over open cells, and lands on one.
        let (cell, local) = layout.locate(point);
        (place, is_wall) =
            ((cell, local.plus(layout.fine(layout.upright(from.minus(point))))), false);
    }
}

/// Where a walk that is far from the map may go on, if anywhere better; `None` if it will never come near.
///
/// That point is rounded off the line. But a walk always steps toward its line, and is back on it before the map.
#[cold]
fn leap(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    from: IntPoint,
    delta: IntPoint,
    cell: Hex,
) -> Option<Option<IntPoint>> {
    const MARGIN: i32 = 16;
    const WHOLE: i64 = 1 << 30;
    let bounds = Follow::Line.bounds(walls, || layout.locate(from).0);
    let (min, max) = (bounds.min(), bounds.max());
    let misses_by = |margin: i32, end: Hex| {
        let is_apart = |a: i32, b: i32, low: i32, high: i32| {
            a.max(b) < low - margin || a.min(b) > high + margin
        };
        is_apart(cell.q, end.q, min.q, max.q) || is_apart(cell.r, end.r, min.r, max.r)
    };
    let misses_map = |end: Hex| misses_by(MARGIN, end);
    // A line can zigzag in and out of the margin. From twice as far, all of it so far is outside, so no leap goes back.
    if !misses_by(2 * MARGIN, cell) || walls.is_solid(cell) {
        return Some(None);
    }
    let at = |t: i64| from.plus(delta.zip(delta, |part, _| Fraction::ratio(t, WHOLE).of(part)));
    if misses_map(layout.locate(from.plus(delta)).0) {
        return None;
    }
    let (mut t, mut bit) = (0, WHOLE / 2);
    while bit > 0 {
        if misses_map(layout.locate(at(t + bit)).0) {
            t += bit;
        }
        bit /= 2;
    }
    Some(Some(at(t)))
}

struct Walk {
    cell: Hex,
    is_flipped: [bool; 3],
    /// How far the segment moves up each axis, and how far past the cell's leading edge it ends.
    speeds: [i64; 3],
    beyond: [i64; 3],
    /// The cross product of the way from the start to the cell's center with the segment.
    side: i64,
    /// The speeds on the scale of `side`. That of an axis is how far aside the corner square to it lies.
    spans: [i64; 3],
    /// What a step up each flipped axis adds to `side`.
    drifts: [i64; 3],
    /// A bit for each axis that the segment moves along.
    moving: u32,
}

/// A weighed upright vector on the edge axes.
#[inline]
fn edge_axes(layout: &IntLayout, x: i64, y: i64) -> [i64; 3] {
    match layout.orientation() {
        Orientation::Flat => [x + y, 2 * y, x - y],
        Orientation::Pointy => [2 * y, x + y, y - x],
    }
}

impl Walk {
    /// `start` is where the segment begins, from the center of `cell`.
    #[inline(always)]
    fn new(layout: &IntLayout, cell: Hex, start: IntPoint, delta: IntPoint) -> Self {
        let (weights, way) = (layout.weights, layout.fine(layout.upright(delta)));
        let weighed = |point: IntPoint| {
            edge_axes(layout, product(point.x, weights.x), product(point.y, weights.y))
        };
        let (mut speeds, mut beyond) = (weighed(way), weighed(start.plus(way)));
        let mut spans = edge_axes(
            layout,
            product(way.x, layout.rows.size),
            product(way.y, layout.columns.size),
        );
        let [a, b, c] = spans;
        let mut drifts = [b - c, -a - c, a + b];
        let is_flipped = [a < 0, b < 0, c < 0];
        let moving = u32::from(a != 0) | u32::from(b != 0) << 1 | u32::from(c != 0) << 2;
        for axis in 0..3 {
            if is_flipped[axis] {
                (speeds[axis], beyond[axis], spans[axis], drifts[axis]) =
                    (-speeds[axis], -beyond[axis], -spans[axis], -drifts[axis]);
            }
            beyond[axis] -= layout.reach;
        }
        // Swapping x and y turns a cross product round.
        let side = product(way.x, start.y) - product(way.y, start.x);
        let side = if layout.orientation() == Orientation::Flat { side } else { -side };
        Self { cell, is_flipped, speeds, beyond, side, spans, drifts, moving }
    }

    #[inline]
    fn step(&self, axis: usize) -> Hex {
        if self.is_flipped[axis] { -AXES[axis].step() } else { AXES[axis].step() }
    }

    /// Whether a step up one of two different axes moves up the other too. If not, it moves down it.
    #[inline]
    fn agree(&self, first: usize, second: usize) -> bool {
        (self.is_flipped[first] == self.is_flipped[second]) != (first + second == 3)
    }

    /// The part that `side` has in the difference of the times at which the line reaches edges on two axes.
    #[inline]
    fn lag(&self, first: usize, second: usize) -> i64 {
        let is_alike = self.is_flipped[first] == self.is_flipped[second];
        if is_alike == (second == 1) { self.side } else { -self.side }
    }

    /// Whether the line leaves by the first axis before the second, which is a later one.
    #[inline]
    fn is_before(&self, first: usize, second: usize) -> bool {
        self.lag(first, second) < self.spans[first] - self.spans[second]
    }

    /// The axis whose leading edge the segment runs along, if any.
    #[inline]
    fn grazed_edge(&self) -> Option<usize> {
        (0..3).find(|&axis| self.speeds[axis] == 0 && self.beyond[axis] == 0)
    }

    /// Moves to the next cell and returns the axis crossed, unless the segment ends in this one.
    #[inline(always)]
    fn advance(&mut self, layout: &IntLayout) -> Option<usize> {
        // Along an edge, the walk keeps to the upper side.
        if self.moving != 0b111
            && let Some(axis) = self.grazed_edge()
        {
            return Some(self.cross(layout, axis));
        }
        // Each axis is named by a constant, so that a build for speed folds it into `cross`.
        let is_open = |axis: usize| self.moving >> axis & 1 != 0;
        if is_open(0) && (!is_open(1) || self.is_before(0, 1)) {
            if !is_open(2) || self.is_before(0, 2) {
                return (self.beyond[0] > 0).then(|| self.cross(layout, 0));
            }
        } else if is_open(1) && (!is_open(2) || self.is_before(1, 2)) {
            return (self.beyond[1] > 0).then(|| self.cross(layout, 1));
        }
        (self.beyond[2] > 0).then(|| self.cross(layout, 2))
    }

    /// Steps up an axis, and returns that.
    #[inline]
    fn cross(&mut self, layout: &IntLayout, axis: usize) -> usize {
        self.cell += self.step(axis);
        self.side += self.drifts[axis];
        for other in 0..3 {
            let half = layout.reach;
            self.beyond[other] -= if other == axis {
                2 * half
            } else if self.agree(axis, other) {
                half
            } else {
                -half
            };
        }
        axis
    }

    /// Whether the segment runs for some length inside the wall that the walk is in, or inside its joint.
    fn enters_wall(&self, walls: &(impl Walls + ?Sized)) -> bool {
        // It may start on a leading edge, or run along one. Then it leaves at once.
        if (0..3).any(|axis| self.beyond[axis] == self.speeds[axis]) {
            return false;
        }
        let is_joint =
            |axis: usize| self.speeds[axis] == 0 && walls.is_solid(self.cell - self.step(axis));
        self.side.abs() < self.spans[0].max(self.spans[1]).max(self.spans[2])
            || (0..3).any(is_joint)
    }

    /// The face to report after a start on the surface or a graze: one that the point of entry lies on, and that an
    /// open cell sees.
    #[cold]
    fn exposed_face(&self, walls: &(impl Walls + ?Sized)) -> usize {
        let mut best = usize::from(self.speeds[0] == 0);
        for axis in (best + 1..3).filter(|&axis| self.speeds[axis] != 0) {
            let sooner_by = self.spans[axis] - self.spans[best] - self.lag(best, axis);
            if sooner_by > 0 || sooner_by == 0 && walls.is_solid(self.cell - self.step(best)) {
                best = axis;
            }
        }
        best
    }
}

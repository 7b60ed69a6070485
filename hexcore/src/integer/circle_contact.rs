//! The first contact of a moving circle.
//!
//! It meets the face of an edge, or one of its ends. All is upright and in sixths of a unit, from the circle's center. Square roots are
//! rounded so that the time is a hair early. Whether there is a contact does not depend on that rounding.

use super::box_contact::first_on_the_way;
use super::cover::Covered;
use super::edges::walls_of;
use super::hit::Contact;
use super::wide::{root_up, squared, times};
use super::{Fraction, IntCircle, IntHit, IntLayout, IntPoint};
use crate::{Direction, Edge, Walls};

type Sixths = [i64; 2];

/// What a circle meets. Of two at once, the greater counts: an edge wall, and then a face.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Feature {
    edge: Option<Edge>,
    is_face: bool,
    corner: Sixths,
}

/// The first hit of a circle that has a radius, and is free at the start. `is_free` tests an offset.
#[inline]
pub(super) fn first_hit(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    circle: IntCircle,
    delta: IntPoint,
    is_free: impl Fn(IntPoint) -> bool,
) -> Option<IntHit> {
    let (start, way) = (layout.upright_box(circle.bounds()), layout.upright(delta));
    let radius = 6 * i64::from(circle.radius);
    let motion = Motion { way, radius, slant_reach: reach_along(layout.slant, radius) };
    let contact_at = |cell: Covered| {
        let (mut first, edges) = (None::<(Contact, Feature)>, walls.edge_walls());
        let mut try_edge = |side: Direction, edge: Option<Edge>| {
            let (center, mut behind) = (cell.local(layout, start).center(), cell.hex);
            let ends = layout.edge_ends(side).map(|end| layout.in_sixths(end.minus(center)));
            let mut normal = layout.upright(layout.edge_normal(side));
            if edge.is_some() && dot(ends[0], normal) > 0 {
                (normal, behind) = (-normal, behind + side);
            }
            let Some((t, corner)) = motion.meets(ends, normal) else { return };
            let feature =
                Feature { edge, is_face: corner.is_none(), corner: corner.unwrap_or([0; 2]) };
            if first.is_none_or(|old| t.cmp(&old.0.t).then(old.1.cmp(&feature)).is_lt()) {
                first =
                    Some((Contact { t, cell: behind, normal: layout.upright(normal) }, feature));
            }
        };
        if walls.is_solid(cell.hex) {
            // Whatever it meets first is part of an edge that faces it, and that an open cell sees.
            for side in Direction::ALL {
                if layout.edge_normal(side).dot(delta) < 0 && !walls.is_solid(cell.hex + side) {
                    try_edge(side, None);
                }
            }
        }
        for edge in edges.into_iter().flat_map(|edges| walls_of(edges, cell)) {
            try_edge(edge.parts().1, Some(edge));
        }
        first
    };
    let (contact, Feature { edge, is_face, corner }) =
        first_on_the_way(layout, walls, start, way, walls.edge_walls().is_some(), contact_at)?;
    let mut hit = IntHit { edge, ..contact.rounded(circle.center, delta, is_free) };
    if !is_face {
        // From where it has come to rest, so that a step square to this normal clears the corner.
        let IntPoint { x, y } = layout.upright(hit.offset);
        hit.normal =
            layout.upright(shortest([6 * i64::from(x) - corner[0], 6 * i64::from(y) - corner[1]]));
    }
    Some(hit)
}

#[inline]
pub(super) const fn dot([x, y]: Sixths, other: IntPoint) -> i64 {
    x * other.x as i64 + y * other.y as i64
}

#[inline]
const fn turned(IntPoint { x, y }: IntPoint) -> IntPoint {
    IntPoint::new(-y, x)
}

/// The least dot product with `normal` of a whole vector that reaches `radius` along it.
pub(super) fn reach_along(normal: IntPoint, radius: i64) -> i64 {
    root_up(times((radius * radius) as u64, normal.squared_length()))
}

/// The shortest whole vector that points the same way, or else one in range that nearly does.
fn shortest(vector: Sixths) -> IntPoint {
    let [mut a, mut b] = vector.map(|part| part.unsigned_abs() as u32);
    while b != 0 {
        (a, b) = (b, a % b);
    }
    let [x, y] = vector.map(|part| (part.unsigned_abs() as u32 / a.max(1)) as i64 * part.signum());
    let excess = if x.abs().max(y.abs()) > IntPoint::LIMIT.into() { 4 } else { 0 };
    IntPoint::new((x >> excess) as i32, (y >> excess) as i32)
}

struct Motion {
    /// In whole units.
    way: IntPoint,
    radius: i64,
    slant_reach: i64,
}

impl Motion {
    /// When the circle first overlaps an edge that it does not move away from, and the end at which it does, unless that is its face.
    #[inline(never)]
    fn meets(&self, ends: [Sixths; 2], normal: IntPoint) -> Option<(Fraction, Option<Sixths>)> {
        let reach = if normal.x == 0 || normal.y == 0 { self.radius } else { self.slant_reach };
        let (height, closing) = (-dot(ends[0], normal), -6 * self.way.dot(normal));
        if height - closing.max(0) >= reach || height <= -reach {
            return None;
        }
        let on_corner = match ends.map(|end| self.meets_corner(end).map(|t| (t, Some(end)))) {
            [Some(first), Some(second)] => Some(if second.0 < first.0 { second } else { first }),
            [first, second] => first.or(second),
        };
        if closing <= 0 || height < reach {
            return on_corner;
        }
        let [a, b] = ends.map(|end| dot(end, turned(normal)));
        let (low, high, drift) = (a.min(b), a.max(b), 6 * self.way.dot(turned(normal)));
        let scaled = |place: i64| i128::from(place) * i128::from(closing);
        let (place, near) =
            (i128::from(drift) * i128::from(height - reach), if drift > 0 { low } else { high });
        // Almost along the edge, a hair early can be long before the circle is beside it.
        let is_before_edge = drift != 0 && place.cmp(&scaled(near)) == 0.cmp(&drift);
        let is_on_face = if let Some((_, Some(corner))) = on_corner {
            if is_before_edge {
                dot(corner, turned(normal)) != near
            } else {
                (scaled(low)..=scaled(high)).contains(&place)
            }
        } else {
            // It gets near neither end. So it stops beside the edge, or goes right through.
            let [a, b] = ends.map(|end| dot(end, turned(self.way)));
            if closing < height { low < drift && drift < high } else { (a < 0) != (b < 0) }
        };
        let (gone, whole) =
            if is_before_edge { (near.abs(), drift.abs()) } else { (height - reach, closing) };
        if is_on_face { Some((Fraction::ratio(gone, whole), None)) } else { on_corner }
    }

    fn meets_corner(&self, corner: Sixths) -> Option<Fraction> {
        let is_near = |place: i64, way: i32| place.abs() < self.radius + 6 * i64::from(way).abs();
        if !is_near(corner[0], self.way.x) || !is_near(corner[1], self.way.y) {
            return None;
        }
        let (ahead, speed) = (dot(corner, self.way), self.way.squared_length());
        if ahead <= 0 {
            return None;
        }
        let room = times((self.radius * self.radius) as u64, speed);
        let half_chord = room
            .checked_sub(squared(dot(corner, turned(self.way))))
            .filter(|&square| square > 0)?;
        let (distance, length) = ((ahead - root_up(half_chord)).max(0), 6 * speed as i64);
        (distance < length).then(|| Fraction::ratio(distance, length))
    }
}

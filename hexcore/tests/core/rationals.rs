//! Brute force on explicit polygons in exact numbers, sharing no method with the library. Units are sixths.

use std::cmp::Ordering;

use hexcore::integer::{Fraction, IntAabb, IntLayout, IntPoint};
use hexcore::{Hex, Orientation, Walls};

pub(crate) type Exact = [i128; 2];

/// A numerator over a positive denominator.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ratio(pub(crate) i128, pub(crate) i128);

impl Ratio {
    pub(crate) fn cmp(self, other: Self) -> Ordering {
        (self.0 * other.1).cmp(&(other.0 * self.1))
    }

    pub(crate) fn is(self, t: Fraction) -> bool {
        self.cmp(Self(t.numerator().into(), t.denominator().into())).is_eq()
    }
}

pub(crate) fn sixths(point: IntPoint) -> Exact {
    point.to_array().map(|part| 6 * i128::from(part))
}

fn minus(a: Exact, b: Exact) -> Exact {
    [a[0] - b[0], a[1] - b[1]]
}

fn cross(a: Exact, b: Exact) -> i128 {
    a[0] * b[1] - a[1] * b[0]
}

pub(crate) fn dot(a: Exact, b: Exact) -> i128 {
    a[0] * b[0] + a[1] * b[1]
}

/// A cell's corners, counterclockwise.
pub(crate) fn hexagon(layout: &IntLayout, hex: Hex) -> [Exact; 6] {
    let ([w, h], [x, y]) = (layout.spacing().to_array().map(i128::from), sixths(layout.origin()));
    let [q, r] = <[i32; 2]>::from(hex - layout.origin_cell()).map(i128::from);
    let is_flat = layout.orientation() == Orientation::Flat;
    let pitch = if is_flat { w } else { h };
    let near = layout.side_length().map_or(2 * pitch, |side| 3 * i128::from(side));
    let far = 6 * pitch - near;
    if is_flat {
        [(far, 0), (near, 3), (-near, 3), (-far, 0), (-near, -3), (near, -3)]
            .map(|(a, b)| [x + 6 * q * w + a, y + (3 * q + 6 * r + b) * h])
    } else {
        [(3, -near), (3, near), (0, far), (-3, near), (-3, -near), (0, -far)]
            .map(|(a, b)| [x + (6 * q + 3 * r + a) * w, y + 6 * r * h + b])
    }
}

fn sides(polygon: [Exact; 6]) -> impl Iterator<Item = (Exact, Exact)> + Clone {
    (0..6).map(move |at| (polygon[at], polygon[(at + 1) % 6]))
}

/// Whether a closed cell holds a point.
pub(crate) fn holds(polygon: [Exact; 6], point: Exact) -> bool {
    sides(polygon).all(|(a, b)| cross(minus(b, a), minus(point, a)) >= 0)
}

/// Whether an open disc meets a cell.
pub(crate) fn disc_meets(polygon: [Exact; 6], center: Exact, radius: i128) -> bool {
    holds(polygon, center)
        || sides(polygon).any(|(a, b)| {
            let (edge, to) = (minus(b, a), minus(center, a));
            let is_beside = (0..=dot(edge, edge)).contains(&dot(edge, to));
            dot(to, to) < radius * radius
                || is_beside && cross(edge, to).pow(2) < radius * radius * dot(edge, edge)
        })
}

/// When a moving box meets a convex `piece`, from when to when. `None` is without end. If `is_open`, only its inside
/// counts, which for a segment is that without its ends.
fn meeting(
    piece: &[Exact],
    aabb: IntAabb,
    delta: Exact,
    is_open: bool,
) -> Option<[Option<Ratio>; 2]> {
    let (min, max) = (sixths(aabb.min), sixths(aabb.max));
    let edges = (0..piece.len()).map(|at| minus(piece[(at + 1) % piece.len()], piece[at]));
    let axes = edges
        .flat_map(|[x, y]| [[x, y], [y, -x]])
        .chain([[1, 0], [0, 1]])
        .filter(|&axis| axis != [0, 0]);
    let [mut from, mut to] = [None::<Ratio>; 2];
    for axis in axes {
        let span = |points: &[Exact]| {
            points
                .iter()
                .map(|&point| dot(point, axis))
                .fold([i128::MAX, i128::MIN], |[low, high], at| [low.min(at), high.max(at)])
        };
        let ([low, high], [box_low, box_high]) =
            (span(piece), span(&[min, max, [min[0], max[1]], [max[0], min[1]]]));
        let (first, last, speed) = (low - box_high, high - box_low, dot(delta, axis));
        if speed == 0 {
            let is_strict = is_open && low < high;
            if first > 0 || last < 0 || is_strict && (first == 0 || last == 0) {
                return None;
            }
            continue;
        }
        let (first, last) = if speed > 0 {
            (Ratio(first, speed), Ratio(last, speed))
        } else {
            (Ratio(-last, -speed), Ratio(-first, -speed))
        };
        from = Some(from.filter(|from| from.cmp(first).is_gt()).unwrap_or(first));
        to = Some(to.filter(|to| to.cmp(last).is_lt()).unwrap_or(last));
    }
    Some([from, to])
}

/// What is solid, as open pieces: the inside of each wall, each seam without its ends, and each corner that has only walls.
///
/// The seam between two diamonds is a point. Those are listed apart, since a line can pass one without running along it.
pub(crate) struct Solids(Vec<(Hex, Vec<Exact>)>, Vec<(Hex, Exact)>);

impl Solids {
    pub(crate) fn new(
        layout: &IntLayout,
        walls: &impl Walls,
        cells: impl Iterator<Item = Hex>,
    ) -> Self {
        let (mut pieces, mut pinches) = (Vec::new(), Vec::new());
        for hex in cells.filter(|&hex| walls.is_solid(hex)) {
            let polygon = hexagon(layout, hex);
            let has = |other: Hex, point: &Exact| hexagon(layout, other).contains(point);
            pieces.push((hex, polygon.to_vec()));
            for (a, b) in sides(polygon) {
                let is_across = |other| sides(hexagon(layout, other)).any(|side| side == (b, a));
                match hex.ring(1).any(|other| walls.is_solid(other) && is_across(other)) {
                    true if a == b => pinches.push((hex, a)),
                    true => pieces.push((hex, vec![a, b])),
                    false => {}
                }
                if hex.range(2).all(|other| walls.is_solid(other) || !has(other, &a)) {
                    pieces.push((hex, vec![a]));
                }
            }
        }
        Self(pieces, pinches)
    }

    pub(crate) fn overlap(&self, aabb: IntAabb) -> bool {
        let (min, max) = (sixths(aabb.min), sixths(aabb.max));
        let is_within = |point: Exact| {
            (0..2).all(|axis| {
                min[axis] < point[axis] && point[axis] < max[axis]
                    || [min[axis], max[axis]] == [point[axis]; 2]
            })
        };
        self.0.iter().any(|(_, piece)| meeting(piece, aabb, [0, 0], true).is_some())
            || self.1.iter().any(|&(_, point)| is_within(point))
    }

    /// When a free box first goes into a wall or along a seam, and all the walls that it then goes into.
    pub(crate) fn first_contact(
        &self,
        aabb: IntAabb,
        delta: IntPoint,
    ) -> Option<(Ratio, Vec<Hex>)> {
        let times =
            self.0.iter().filter(|(_, piece)| piece.len() > 1).filter_map(|(hex, piece)| {
                let [Some(from), Some(to)] = meeting(piece, aabb, sixths(delta), true)? else {
                    return None;
                };
                (from.cmp(to).is_lt() && to.0 > 0 && from.0 < from.1).then_some((from, *hex))
            });
        let pinched = self.1.iter().filter_map(|&(hex, point)| {
            let [Some(from), Some(to)] = meeting(&[point], aabb, sixths(delta), false)? else {
                return None;
            };
            // A box that sweeps an area past the point only touches it, or else goes into a wall.
            let IntPoint { x, y } = aabb.size();
            let is_needle =
                (x == 0 || delta.y == 0) && (y == 0 || delta.x == 0) && (x == 0 || y == 0);
            (is_needle
                && from.cmp(to).is_le()
                && from.0 >= 0
                && (from.0 < from.1 || from.0 == from.1 && x + y == 0))
                .then_some((from, hex))
        });
        let times: Vec<_> = times.chain(pinched).collect();
        let first = times.iter().map(|&(t, _)| t).min_by(|a, b| a.cmp(*b))?;
        Some((
            first,
            times.iter().filter(|(t, _)| t.cmp(first).is_eq()).map(|&(_, hex)| hex).collect(),
        ))
    }
}

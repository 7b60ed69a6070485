//! A point, or a box without thickness that moves along itself, among irregular cells.
//!
//! It can run along a joint without being in either wall. So an edge between two walls stops it too, if both its ends are on
//! the line. That of a diamond is a point, and stops every line that gets to it.

use super::cover::Covered;
use super::hit::Contact;
use super::point::product;
use super::{Fraction, IntAabb, IntLayout, IntPoint};
use crate::{Direction, Walls};

/// Whether all of a box stays on one line as it moves.
#[inline]
pub(super) const fn is_needle(IntAabb { min, max }: IntAabb, way: IntPoint) -> bool {
    let (is_upright, is_level) = (min.x == max.x, min.y == max.y);
    is_upright && (is_level || way.x == 0) || is_level && way.y == 0
}

/// The contact of an upright needle with a wall or its joints, and 1 if an open cell sees the face, or else 0.
///
/// `inside` is when it gets into the wall itself.
#[inline(never)]
pub(super) fn contact(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    cell: Covered,
    start: IntAabb,
    way: IntPoint,
    inside: Option<Fraction>,
) -> Option<(Contact, i64)> {
    let (local, fine) = (cell.local(layout, start), layout.fine(way));
    let lead = if way.x < 0 || way.y < 0 { local.min } else { local.max };
    // How far a corner lies beside the line, and along it.
    let aside =
        |corner: IntPoint| product(corner.y - lead.y, fine.x) - product(corner.x - lead.x, fine.y);
    let along = |point: IntPoint| {
        i64::from(if fine.x == 0 { point.y * fine.y.signum() } else { point.x * fine.x.signum() })
    };
    let length = along(fine);
    let is_wall = |edge: Direction| walls.is_solid(cell.hex + edge);

    let joints = Direction::ALL.into_iter().filter_map(|edge| {
        let ends = layout.edge_ends(edge);
        let [first, second] = ends.map(|end| along(end.minus(lead)));
        let (near, far) = (first.min(second).max(0), first.max(second));
        // A point cannot rest between two diamonds, as the end of a longer needle can.
        let is_ahead = if ends[0] == ends[1] {
            far >= 0 && (far < length || far == length && local.min == local.max)
        } else {
            far > 0 && near < length
        };
        (is_ahead && ends.map(aside) == [0, 0] && is_wall(edge)).then_some(near)
    });
    let joint = joints
        .min()
        .filter(|&near| length > 0 && inside.is_none_or(|t| Fraction::ratio(near, length) < t));
    let t = joint.map(|near| Fraction::ratio(near, length)).or(inside)?;

    // The edges that the line runs into all hold the point at which it first touches the wall. A joint may lie beyond that.
    let faces = Direction::ALL.into_iter().filter(|&edge| {
        let ends = layout.edge_ends(edge);
        let is_there = match joint {
            Some(near) => {
                ends.into_iter().any(|end| aside(end) == 0 && along(end.minus(lead)) == near)
            }
            None => aside(ends[0]).signum() * aside(ends[1]).signum() <= 0,
        };
        is_there && layout.upright(layout.edge_normal(edge)).dot(way) < 0
    });
    let face = faces.max_by_key(|&edge| !is_wall(edge))?;
    Some((Contact { t, cell: cell.hex, normal: layout.edge_normal(face) }, (!is_wall(face)).into()))
}

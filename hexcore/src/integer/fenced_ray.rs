//! A quick line test among edge walls, for the usual line: one that starts in the open, and comes near no corner.

use super::hit::Contact;
use super::{EdgeWalk, Fraction, IntHit, IntLayout, IntPoint};
use crate::walls::EdgeWalls;
use crate::{Edge, Walls};

/// A longer line may be far from the map, where the general test leaps.
const MOST_STEPS: u32 = 4096;

/// The general test has to decide.
pub(super) struct Unusual;

/// Both ends must be in range.
#[inline]
pub(super) fn line_test(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    edges: &dyn EdgeWalls,
    from: IntPoint,
    to: IntPoint,
) -> Result<Option<IntHit>, Unusual> {
    let (cell, local) = layout.locate(from);
    let is_inside =
        local.y.abs() < layout.rows.size && layout.past_slant(local.x.abs(), local.y.abs()) < 0;
    if !is_inside || from == to || walls.is_solid(cell) {
        return Err(Unusual);
    }
    let fine = |vector: IntPoint| layout.upright(layout.fine(layout.upright(vector)));
    let (delta, way) = (to.minus(from), fine(to.minus(from)));
    let mut walk = EdgeWalk::new(layout, cell, layout.upright(local)).heading(way);
    // Rounding moves the line's end by less than a unit. That takes it past no corner which is this far aside.
    let doubt = 4 * (i64::from(way.x.abs()) + i64::from(way.y.abs()));
    for _ in 0..MOST_STEPS {
        let side = walk.exit();
        let ([right, left], depth) =
            (side.corners().map(|tip| walk.aside(tip)), walk.depth(side, way));
        if left.min(-right) <= doubt || depth == 0 {
            break;
        } else if depth > 0 {
            return Ok(None);
        }
        let (edge, behind) = (
            Some(Edge::new(walk.cell, side)).filter(|&edge| edges.has_wall(edge)),
            walk.cell + side,
        );
        if edge.is_some() || walls.is_solid(behind) {
            let t = Fraction::ratio(left - right + depth, left - right);
            let contact =
                Contact { t, cell: behind, normal: IntPoint::ZERO.minus(layout.edge_normal(side)) };
            // A point may rest on a solid cell, but not on an edge wall.
            let is_free = |offset| walk.depth(side, fine(offset)) >= edge.is_some().into();
            return Ok(Some(IntHit { edge, ..contact.rounded(from, delta, is_free) }));
        }
        walk.cross(side);
    }
    Err(Unusual)
}

//! Shapes and lines against edge walls, by the separating axis test.
//!
//! An edge wall has no thickness. A box with an area overlaps it when the wall passes through its inside, and so cannot get
//! past it unnoticed. A point could, so for a shape without area, touching counts as overlapping.

use super::box_contact::first_on_the_way;
use super::cover::{Cover, Covered};
use super::hit::Contact;
use super::overlap::{self, Body};
use super::point::product;
use super::{Fraction, IntAabb, IntHit, IntLayout, IntPoint};
use crate::walls::{EdgeWalls, Follow};
use crate::{Direction, Edge, Walls};

/// An edge wall and a box, upright and in fine units from the center of the edge's first cell.
struct Pair {
    ends: [IntPoint; 2],
    aabb: IntAabb,
}

impl Pair {
    fn new(layout: &IntLayout, edge: Edge, upright: IntAabb) -> Self {
        let (cell, side) = edge.parts();
        Self {
            ends: layout.edge_ends(side),
            aabb: Covered::of(layout, cell).local(layout, upright),
        }
    }

    /// A vector square to the wall. It is zero for the edge of a diamond that has no length.
    const fn across(&self) -> IntPoint {
        let [start, end] = self.ends;
        IntPoint::new(end.y - start.y, start.x - end.x)
    }

    /// The axes that can part the two, each with how far the box must move down it, and up it, to only touch the wall.
    fn depths(&self) -> impl Iterator<Item = (IntPoint, i64, i64)> {
        let axes = [IntPoint::new(1, 0), IntPoint::new(0, 1), self.across()];
        axes.into_iter().filter(|&axis| axis != IntPoint::ZERO).map(|axis| {
            let IntAabb { min, max } = self.aabb;
            let [x, y] = [
                [min.x, max.x].map(|x| product(x, axis.x)),
                [min.y, max.y].map(|y| product(y, axis.y)),
            ];
            let (low, high) = (x[0].min(x[1]) + y[0].min(y[1]), x[0].max(x[1]) + y[0].max(y[1]));
            let [start, end] = self.ends.map(|end| end.dot(axis));
            (axis, high - start.min(end), start.max(end) - low)
        })
    }

    /// The least depth that is an overlap.
    fn least_depth(&self) -> i64 {
        (!is_thin(self.aabb)).into()
    }

    fn overlaps(&self) -> bool {
        self.depths().all(|(_, down, up)| down.min(up) >= self.least_depth())
    }

    /// Whether the circle that just fits the box overlaps the wall. It is measured in sixths of a unit.
    fn overlaps_circle(&self, layout: &IntLayout, radius: i32) -> bool {
        let [[x, y], [far_x, far_y]] =
            self.ends.map(|end| layout.in_sixths(end.minus(self.aabb.center())).map(i128::from));
        let (run, rise, squared) = (far_x - x, far_y - y, (6 * i128::from(radius)).pow(2));
        let is_beside = x * run + y * rise < 0 && far_x * run + far_y * rise > 0;
        if is_beside {
            (x * rise - y * run).pow(2) < squared * (run * run + rise * rise)
        } else {
            (x * x + y * y).min(far_x * far_x + far_y * far_y) < squared
        }
    }

    /// When the box, which is free, first overlaps the wall on its way, and the axis that parted them last.
    fn contact(&self, way: IntPoint) -> Option<(Fraction, IntPoint)> {
        let (least, mut enters, mut leaves) = (self.least_depth(), None, None::<Fraction>);
        for (axis, down, up) in self.depths() {
            let (ahead, behind) = if way.dot(axis) < 0 { (up, down) } else { (down, up) };
            let speed = way.dot(axis).abs();
            if behind < least || ahead + speed < least {
                return None;
            }
            if ahead < least {
                let t = Fraction::ratio(-ahead, speed);
                enters = enters.filter(|&(latest, _)| latest > t).or(Some((t, axis)));
            }
            if behind < speed {
                let t = Fraction::ratio(behind, speed);
                leaves = Some(leaves.map_or(t, |earliest| earliest.min(t)));
            }
        }
        enters.filter(|&(t, _)| leaves.is_none_or(|leaves| t < leaves || t == leaves && least == 0))
    }

    /// A contact on `axis`, with a normal against `way`, and the cell that lies behind the wall as the box sees it.
    fn met(
        &self,
        layout: &IntLayout,
        edge: Edge,
        (t, axis): (Fraction, IntPoint),
        way: IntPoint,
    ) -> Contact {
        let ((cell, side), across) = (edge.parts(), self.across());
        let normal = if axis == across { layout.upright(layout.edge_normal(side)) } else { axis };
        let is_from_within = (self.aabb.center().minus(self.ends[0]).dot(across) < 0)
            == (self.ends[0].dot(across) > 0);
        Contact {
            t,
            cell: if is_from_within { cell + side } else { cell },
            normal: layout.upright(if normal.dot(way) > 0 { -normal } else { normal }),
        }
    }
}

pub(super) const fn is_thin(IntAabb { min, max }: IntAabb) -> bool {
    min.x == max.x || min.y == max.y
}

/// The walls on three edges of a cell. A shape that touches an edge touches both its cells, so that is enough.
pub(super) fn walls_of(edges: &dyn EdgeWalls, cell: Covered) -> impl Iterator<Item = Edge> {
    let own = Direction::ALL[..3].iter().map(move |&side| Edge::new(cell.hex, side));
    own.filter(|&edge| edges.has_wall(edge))
}

/// Whether a shape that is near an edge would overlap a wall there.
pub(super) fn overlaps(layout: &IntLayout, edge: Edge, shape: impl Body) -> bool {
    let pair = Pair::new(layout, edge, layout.upright_box(shape.bounding_box()));
    match shape.radius() {
        Some(radius @ 1..) => pair.overlaps_circle(layout, radius),
        _ => pair.overlaps(),
    }
}

/// An edge wall that a shape in range overlaps.
#[inline]
pub(super) fn overlapped(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    shape: impl Body,
) -> Option<Edge> {
    let (edges, aabb, mut found) = (walls.edge_walls()?, shape.bounding_box(), None);
    let near = Follow::Shape.bounds(walls, || layout.locate(aabb.center()).0).with_ring();
    Cover::new(layout, layout.upright_box(aabb.inflated(1))).within(layout, near).find(
        layout,
        |cell| {
            found = walls_of(edges, cell).find(|&edge| overlaps(layout, edge, shape));
            found.is_some()
        },
    );
    found
}

/// The hit of a shape in range that overlaps an edge wall before it moves.
#[inline]
pub(super) fn hit_at_start(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    shape: impl Body,
) -> Option<IntHit> {
    let (edge, middle) = (overlapped(layout, walls, shape)?, shape.bounding_box().center());
    Some(IntHit { edge: Some(edge), ..IntHit::inside(middle, edge.cells()[1]) })
}

/// The first edge wall that a box meets as it moves by `delta`, other than those that it starts on.
#[inline]
pub(super) fn first_contact(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    aabb: IntAabb,
    delta: IntPoint,
) -> Option<(Contact, Edge)> {
    let (edges, start, way) =
        (walls.edge_walls()?, layout.upright_box(aabb), layout.upright(delta));
    first_on_the_way(layout, walls, start, way, true, |cell| {
        let contacts = walls_of(edges, cell).filter_map(|edge| {
            let pair = Pair::new(layout, edge, start);
            Some((pair.met(layout, edge, pair.contact(layout.fine(way))?, way), edge))
        });
        contacts.min_by_key(|(contact, _)| contact.t)
    })
}

/// The first hit of a box that starts free, given its first hit on a solid cell.
#[inline(never)]
pub(super) fn first_hit(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    aabb: IntAabb,
    delta: IntPoint,
    on_cell: Option<IntHit>,
) -> Option<IntHit> {
    let on_edge = first_contact(layout, walls, aabb, delta)
        .filter(|(contact, _)| on_cell.is_none_or(|hit| contact.t <= hit.t));
    let (contact, edge) = match on_edge {
        Some((contact, edge)) => (contact, Some(edge)),
        None => {
            on_cell.map(|IntHit { t, cell, normal, .. }| (Contact { t, cell, normal }, None))?
        }
    };
    // Rounding could carry a thin shape to a free place behind an edge wall, so its whole way is tested.
    let is_free = |offset: IntPoint| {
        let there = aabb.translated(offset);
        overlap::overlapped(layout, walls, there).is_none()
            && if is_thin(aabb) {
                first_contact(layout, walls, aabb, offset).is_none()
            } else {
                overlapped(layout, walls, there).is_none()
            }
    };
    Some(IntHit { edge, ..contact.rounded(aabb.center(), delta, is_free) })
}

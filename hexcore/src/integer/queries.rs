//! The queries on a whole map: its solid cells and its edge walls together.

use super::box_contact::first_contact;
use super::overlap::{Body, overlapped};
use super::{
    IntAabb, IntCircle, IntHit, IntLayout, IntPoint, circle_contact, edges, fenced_ray, ray,
};
use crate::Walls;

/// Whether a shape in range overlaps a solid cell or an edge wall.
#[inline]
pub(super) fn collide(layout: &IntLayout, walls: &(impl Walls + ?Sized), shape: impl Body) -> bool {
    overlapped(layout, walls, shape).is_some() || edges::overlapped(layout, walls, shape).is_some()
}

/// The first hit of a line whose ends are in range.
#[inline]
pub(super) fn line_test(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    from: IntPoint,
    to: IntPoint,
) -> Option<IntHit> {
    if let Some(edges) = walls.edge_walls()
        && let Ok(hit) = fenced_ray::line_test(layout, walls, edges, from, to)
    {
        return hit;
    }
    let (on_cell, spot) = (ray::line_test(layout, walls, from, to), IntAabb::new(from, from));
    if walls.edge_walls().is_none() || on_cell.is_some_and(|hit| hit.started_inside) {
        return on_cell;
    }
    edges::hit_at_start(layout, walls, spot)
        .or_else(|| edges::first_hit(layout, walls, spot, to.minus(from), on_cell))
}

/// The first hit of a shape that is in range and free at the start, and in range at the end.
#[inline]
pub(super) fn sweep(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    shape: impl Body,
    delta: IntPoint,
) -> Option<IntHit> {
    let aabb = shape.bounding_box();
    if let Some(radius @ 1..) = shape.radius() {
        let circle = IntCircle::new(aabb.center(), radius);
        let is_free = |offset| !collide(layout, walls, circle.translated(offset));
        return circle_contact::first_hit(layout, walls, circle, delta, is_free);
    }
    let on_cell = sweep_cells(layout, walls, aabb, delta);
    if walls.edge_walls().is_none() {
        on_cell
    } else {
        edges::first_hit(layout, walls, aabb, delta, on_cell)
    }
}

#[inline(always)]
fn sweep_cells(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    aabb: IntAabb,
    delta: IntPoint,
) -> Option<IntHit> {
    if aabb.min == aabb.max {
        return ray::line_test(layout, walls, aabb.min, aabb.min.plus(delta));
    }
    let contact = first_contact(layout, walls, aabb, delta)?;
    Some(contact.rounded(aabb.center(), delta, |offset| {
        overlapped(layout, walls, aabb.translated(offset)).is_none()
    }))
}

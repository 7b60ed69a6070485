//! The queries on a whole map: its solid cells and its edge walls together.
//!
//! Each asks first whether there are edge walls, and keeps that case out of line. Other maps then pay for one test.

use super::cells::shape::Body;
use super::cells::{overlap, ray, sweep};
use super::edges::{EdgeWall, NearbyEdges};
use super::hit::Hit;
use crate::space::{Scalar, Vector};
use crate::walls::{Barrier, Follow};
use crate::{Layout, Point, Walls};

#[inline]
pub(super) fn collide<T: Scalar>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    shape: impl Body<T>,
) -> bool {
    if walls.edge_walls().is_none() {
        return overlap::collide(layout, walls, shape);
    }
    out_of_line(move || {
        overlap::any_colliding_cell(layout, walls, shape).is_some()
            || NearbyEdges::of(layout, walls, shape.middle(), Follow::Shape)
                .is_some_and(|edges| edges.overlaps(shape))
    })
}

#[inline]
pub(super) fn line_test<T: Scalar>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    from: Point<T>,
    to: Point<T>,
) -> Option<Hit<T>> {
    if walls.edge_walls().is_none() {
        return ray::line_test(layout, walls, from, to);
    }
    out_of_line(move || {
        let on_cell = ray::line_test(layout, walls, from, to);
        let edges = NearbyEdges::of(layout, walls, from, Follow::Line)?;
        edges.line_test([from, to], on_cell, &|spot| overlap::collide(layout, walls, spot))
    })
}

#[inline]
pub(super) fn sweep<T: Scalar, S: Body<T>>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    shape: S,
    delta: Vector<T>,
) -> Option<Hit<T>> {
    if walls.edge_walls().is_none() {
        return sweep::sweep(layout, walls, shape, delta);
    }
    out_of_line(move || {
        let on_cell = sweep::sweep(layout, walls, shape, delta);
        let edges = NearbyEdges::of(layout, walls, shape.middle(), Follow::Shape)?;
        edges.sweep(shape, delta, on_cell, &|there| overlap::collide(layout, walls, there))
    })
}

/// Whether a shape overlaps one wall anywhere on its way.
pub(crate) fn meets<T: Scalar>(
    layout: &Layout<T>,
    wall: Barrier,
    shape: impl Body<T>,
    delta: Vector<T>,
) -> bool {
    match wall {
        Barrier::Cell(cell) => {
            shape.way_out(layout, cell, T::ZERO).is_some()
                || shape.contact(layout, cell, delta, T::ZERO).is_some()
        }
        Barrier::Edge(edge) => {
            let wall = EdgeWall::new(layout, edge, shape);
            wall.way_out().is_some() || wall.contact(delta).is_some()
        }
    }
}

#[cold]
#[inline(never)]
fn out_of_line<R>(query: impl FnOnce() -> R) -> R {
    query()
}

//! The queries on a whole map: its solid cells and its edge walls together.
//!
//! Each asks first whether there are edge walls, and keeps that case out of line. Other maps then pay for one test.

use super::cells::shape::Shape;
use super::cells::{overlap, ray, sweep};
use super::edges::NearbyEdges;
use super::hit::Hit;
use crate::space::{Scalar, Vector};
use crate::walls::Follow;
use crate::{Layout, Point, Walls};

#[inline]
pub(super) fn collide<T: Scalar>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    shape: impl Shape<T>,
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
pub(super) fn sweep<T: Scalar, S: Shape<T>>(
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

#[cold]
#[inline(never)]
fn out_of_line<R>(query: impl FnOnce() -> R) -> R {
    query()
}

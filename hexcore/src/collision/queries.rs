//! The queries on a whole map: its solid cells and its edge walls together.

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
    // `|` leaves no branch on the first answer, which is hard to predict.
    overlap::collide(layout, walls, shape)
        | NearbyEdges::of(layout, walls, shape.middle(), Follow::Shape)
            .is_some_and(|edges| edges.overlaps(shape))
}

#[inline]
pub(super) fn line_test<T: Scalar>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    from: Point<T>,
    to: Point<T>,
) -> Option<Hit<T>> {
    let on_cell = ray::line_test(layout, walls, from, to);
    let Some(edges) = NearbyEdges::of(layout, walls, from, Follow::Line) else { return on_cell };
    edges.line_test([from, to], on_cell, &|spot| overlap::collide(layout, walls, spot))
}

#[inline]
pub(super) fn sweep<T: Scalar, S: Shape<T>>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    shape: S,
    delta: Vector<T>,
) -> Option<Hit<T>> {
    let on_cell = sweep::sweep(layout, walls, shape, delta);
    let Some(edges) = NearbyEdges::of(layout, walls, shape.middle(), Follow::Shape) else {
        return on_cell;
    };
    edges.sweep(shape, delta, on_cell, &|there| overlap::collide(layout, walls, there))
}

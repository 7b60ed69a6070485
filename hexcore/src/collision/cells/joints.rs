//! Whether a point is within the walls taken together, which includes the joints between them.

use crate::space::Scalar;
use crate::space::scalar::clamp;
use crate::{Aabb, Direction, Hex, Layout, Orientation, Point, Walls};

/// Among irregular cells, a joint reaches so many tolerances to each side. A line that is farther off is deep in a wall.
pub(crate) const JOINT_WIDTH: i32 = 4;

/// The steps across the edges that face +a, +b and +c.
pub(crate) const AXIS_STEPS: [Hex; 3] = [Hex::new(1, 0), Hex::new(0, 1), Hex::new(1, -1)];

/// Whether a point is in the regular wall `cell`, with no open cell within the tolerance of it.
///
/// `local` is the point on the edge axes, from the cell's center.
#[inline]
pub(crate) fn is_buried<T: Scalar>(
    walls: &(impl Walls + ?Sized),
    cell: Hex,
    local: [T; 3],
    tolerance: T,
) -> bool {
    local.into_iter().zip(AXIS_STEPS).all(|(offset, step)| {
        let across = if offset < T::ZERO { cell - step } else { cell + step };
        offset.abs() < T::ONE - tolerance
            || offset.abs() <= T::ONE + tolerance && walls.is_solid(across)
    })
}

/// [`is_buried`] for cells of any side length. `local` is on the lattice, from the cell's center.
#[inline(never)]
pub(crate) fn is_buried_in_any<T: Scalar>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    cell: Hex,
    local: Point<T>,
    tolerance: T,
) -> bool {
    let upright = |point| layout.orientation().upright(point);
    let Point { x: along, y: across } = upright(local);
    let is_shut = |(offset, step): (T, Hex)| {
        let step = if offset < T::ZERO { -step } else { step };
        // Two edges of a brick lie on one line, and only the one on the point's side counts.
        let is_elsewhere = upright(layout.lattice_step(step)).y * across < -(tolerance + tolerance);
        offset.abs() < T::ONE - tolerance
            || offset.abs() <= T::ONE + tolerance && (is_elsewhere || walls.is_solid(cell + step))
    };
    // The joint between two diamonds is a point.
    let width = tolerance * T::from_i32(JOINT_WIDTH);
    if along.abs().greater(T::from_i32(3) - layout.tip()) <= width
        && (across.abs() - T::ONE).abs() <= width
    {
        let step =
            if layout.orientation() == Orientation::Flat { AXIS_STEPS[1] } else { AXIS_STEPS[0] };
        if walls.is_solid(if across < T::ZERO { cell - step } else { cell + step }) {
            return true;
        }
    }
    // A diamond's tip touches that of a cell two columns away.
    let beyond =
        if layout.orientation() == Orientation::Flat { Hex::new(2, -1) } else { Hex::new(-1, 2) };
    let is_at_far_cell = along.abs() >= T::from_i32(6) - layout.tip() - tolerance * T::from_i32(3);
    layout.across_edges(local).into_iter().zip(AXIS_STEPS).all(is_shut)
        && (!is_at_far_cell
            || walls.is_solid(if along < T::ZERO { cell - beyond } else { cell + beyond }))
}

/// Whether a thin lattice box, from a wall's center, is buried in it. Along a brick's end it may be so beside one neighbor only.
#[inline(never)]
pub(crate) fn lies_in_irregular_joint<T: Scalar>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    cell: Hex,
    local: Aabb<T>,
    tolerance: T,
) -> bool {
    [T::ZERO, T::HALF, -T::HALF].into_iter().any(|across| {
        let point = local.nearest(layout.orientation().pick(T::ZERO, across));
        is_buried_in_any(layout, walls, cell, point, tolerance)
    })
}

/// The point of an edge that is nearest to a lattice point. Both are from the cell's center.
pub(crate) fn nearest_on_edge<T: Scalar>(
    layout: &Layout<T>,
    edge: Direction,
    point: Point<T>,
) -> Point<T> {
    let corners = layout.lattice_corners(Point::ZERO);
    let [start, end] = edge.corners().map(|corner| corners[corner.index()]);
    let along = end - start;
    // An edge without length gives NaN, which becomes 0.
    start + along * clamp((point - start).dot(along) / along.dot(along), T::ZERO, T::ONE)
}

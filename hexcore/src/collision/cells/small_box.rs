//! A quick answer for the usual box: small, near, and not about to touch a cell.
//!
//! Seen flat-top, a cell's center is at `(3q, 2r + q)` on the lattice. At `gap` from its center line, it reaches
//! `min(1, 2 − gap)` up and down. So the cells of a column that a box overlaps follow from two roundings. That is done in fixed
//! point, without the contact tolerance. Wherever that or the rounding could matter, there is no answer.

use crate::space::Scalar;
use crate::space::scalar::nearest;
use crate::{Aabb, Hex, Layout, Orientation, Point, Walls};

/// A lattice step.
const ONE: i32 = 1 << 12;
/// The centers of a column are two apart.
const ROW_BITS: u32 = (2 * ONE).ilog2();
/// All roundings and twice the tolerance are less than this.
const DOUBT: i32 = 6;

/// Whether a box overlaps a wall. Firmware saves the flash of this shortcut, and irregular cells have none.
#[inline(always)]
pub(super) fn overlaps_wall<T: Scalar>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    aabb: Aabb<T>,
) -> Option<bool> {
    if cfg!(target_os = "none") || !layout.is_regular() {
        return None;
    }
    between(layout, walls, aabb.min, aabb.max)
}

/// The corners come in registers. Reading a box from memory would have to wait until it has been written there.
#[inline(never)]
fn between<T: Scalar>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    min: Point<T>,
    max: Point<T>,
) -> Option<bool> {
    // This division need not wait for the box.
    let (one, origin) = (T::from_i32(ONE), layout.origin_cell());
    let scale = Point::new(one, one).zip(layout.unit, T::div);
    let [min, max] = [min, max].map(|corner| (corner - layout.origin()).zip(scale, T::mul));
    // Within so many lattice steps, the fixed point fits and the tolerance can be small enough.
    let farthest = T::from_i32(T::RANGE >> 13);
    let is_near = |value: T| value.abs() < farthest * one;
    if !(is_near(min.x) & is_near(min.y) & is_near(max.x) & is_near(max.y)
        && layout.tolerance(farthest) < T::ONE / one)
    {
        return None;
    }
    let (x, y) = ([min.x, max.x], [min.y, max.y]);
    match layout.orientation() {
        Orientation::Flat => in_columns(
            x,
            y,
            #[inline(always)]
            |q, r, len| walls.solid_bits(origin + Hex::new(q, r), len) != 0,
        ),
        Orientation::Pointy => in_columns(
            y,
            x,
            #[inline(always)]
            |r, q, len| {
                let is_solid = |step: u32| walls.is_solid(origin + Hex::new(q + step as i32, r));
                is_solid(0) | is_solid(len - 1) || (1..len - 1).any(is_solid)
            },
        ),
    }
}

/// `holds_wall` takes a column, the first cell of a run in it, and how many it has.
#[inline(always)]
fn in_columns<T: Scalar>(
    [left, right]: [T; 2],
    [low, high]: [T; 2],
    holds_wall: impl Fn(i32, i32, u32) -> bool,
) -> Option<bool> {
    // These have all cells that the box may be within doubt of.
    let (per_column, outward) = (T::THIRD / T::from_i32(ONE), T::from_i32(ONE / 2 + DOUBT));
    let (first, last) =
        (nearest((left - outward) * per_column), nearest((right + outward) * per_column));
    let (x, y) = ([nearest(left), nearest(right)], [nearest(low), nearest(high)]);
    let is_usual = |[low, high]: [i32; 2]| (ONE / 64..16 * ONE).contains(&(high - low));
    (is_usual(x) && is_usual(y)).then_some(())?;
    // Most boxes lie in one or two columns, and take no branch that is hard to predict.
    let mut found = in_column(x, y, first, &holds_wall)? | in_column(x, y, last, &holds_wall)?;
    for q in first + 1..last {
        found |= in_column(x, y, q, &holds_wall)?;
    }
    Some(found)
}

/// Whether the box overlaps a wall of one column, unless that is in doubt.
#[inline(always)]
fn in_column(
    [left, right]: [i32; 2],
    [low, high]: [i32; 2],
    q: i32,
    holds_wall: &impl Fn(i32, i32, u32) -> bool,
) -> Option<bool> {
    let gap = (left - 3 * ONE * q).max(3 * ONE * q - right);
    let reach = (2 * ONE - gap).min(ONE);
    let (from, to) = (low - reach - q * ONE + DOUBT, high + reach - q * ONE + DOUBT);
    // A center lies within doubt of either end.
    let is_close = |end: i32| end & (2 * ONE - 1) <= 2 * DOUBT;
    if is_close(from) || is_close(to) || reach <= DOUBT {
        return None;
    }
    let (r, len) = ((from >> ROW_BITS) + 1, (to >> ROW_BITS) - (from >> ROW_BITS));
    Some(holds_wall(q, r, len.max(1) as u32) & (len > 0))
}

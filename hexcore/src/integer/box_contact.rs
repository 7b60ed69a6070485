//! The first contact of a moving box, by the separating axis test.

use super::cover::{Cover, Covered};
use super::hit::Contact;
use super::needle;
use super::overlap::across;
use super::point::product;
use super::{Fraction, IntAabb, IntLayout, IntPoint};
use crate::Walls;
use crate::walls::Follow;

/// The whole of a motion, as a count of its smallest pieces.
const WHOLE: i64 = 1 << 30;

#[inline]
pub(super) fn first_contact(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    aabb: IntAabb,
    delta: IntPoint,
) -> Option<Contact> {
    let (start, way) = (layout.upright_box(aabb), layout.upright(delta));
    let (x, y) =
        (product(layout.fineness * way.x, layout.weights.x), product(2 * way.y, layout.weights.y));
    let speeds =
        [2 * x, if layout.is_regular() { 2 * y } else { level(layout, 2 * way.y) }, x + y, x - y];
    let is_needle = !layout.is_regular() && needle::is_needle(start, way);

    // Of two walls that are met at once, the one that is run into harder counts.
    let contact_at = |cell: Covered| {
        let inside =
            walls.is_solid(cell.hex).then(|| contact(layout, walls, cell, start, &speeds))?;
        if is_needle {
            needle::contact(layout, walls, cell, start, way, inside.map(|(contact, _)| contact.t))
        } else {
            inside
        }
    };
    first_on_the_way(layout, walls, start, way, is_needle, contact_at).map(|(contact, _)| contact)
}

/// The earliest of the contacts that `contact_at` finds in the cells which an upright box passes, or just touches if
/// `with_touched`. Each comes with a rank, and of two at once the higher one counts.
#[inline(always)]
pub(super) fn first_on_the_way<R: Copy + Ord>(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    start: IntAabb,
    way: IntPoint,
    with_touched: bool,
    contact_at: impl Fn(Covered) -> Option<(Contact, R)>,
) -> Option<(Contact, R)> {
    let follow = if start.min == start.max { Follow::Line } else { Follow::Shape };
    let bounds = || {
        follow
            .bounds(walls, || layout.locate(layout.upright(start.center()).plus(layout.origin())).0)
    };
    // A long motion is searched in pieces, each about as long as the box or a few cells.
    let (mut piece, mut length) = (WHOLE, way);
    let most =
        start.size().zip(IntPoint::new(layout.columns.size, layout.rows.size), |side, spacing| {
            side + 2 * spacing
        });
    while length.x.abs() > most.x || length.y.abs() > most.y {
        (piece, length) = (piece / 2, IntPoint::new(length.x / 2, length.y / 2));
    }
    let at = |t: i64| match t {
        0 => start,
        WHOLE => start.translated(way),
        _ => start
            .translated(way.to_array().map(|part| Fraction::ratio(t, WHOLE).of(part)))
            .inflated(1),
    };

    let (mut first, mut t, mut stride) = (None::<(Contact, R)>, 0, piece);
    while t < WHOLE {
        let end = WHOLE.min(t + stride);
        let area = at(t).union(at(end));
        let mut cover = Cover::new(layout, if with_touched { area.inflated(1) } else { area });
        if piece < WHOLE || cover.is_large() {
            cover = cover.within(layout, bounds().with_ring());
        }
        // Away from the map, the strides double.
        if cover.is_empty() {
            (t, stride) = (end, 2 * stride);
            continue;
        } else if stride > piece {
            stride /= 2;
            continue;
        }
        cover.find(layout, |cell| {
            let is_first = |new: &(Contact, R)| {
                first.is_none_or(|old| new.0.t.cmp(&old.0.t).then(old.1.cmp(&new.1)).is_lt())
            };
            if let Some(new) = contact_at(cell).filter(is_first) {
                first = Some(new);
            }
            false
        });
        t = end;
        if t < WHOLE && first.is_some_and(|(contact, _)| contact.t < Fraction::ratio(t, WHOLE)) {
            break;
        }
    }
    first
}

/// A fine y on about the scale of the slants of irregular cells, whose own weight for y may be 0.
fn level(layout: &IntLayout, y: i32) -> i64 {
    i64::from(y) * (layout.reach / i64::from(layout.rows.size) + 1)
}

/// When an upright box first overlaps one wall, and its speed on the axis of the face that it meets.
///
/// The axes are x, y and the two slants, weighed so that they have one scale.
#[inline]
fn contact(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    cell: Covered,
    start: IntAabb,
    speeds: &[i64; 4],
) -> Option<(Contact, i64)> {
    let IntAabb { min, max } = cell.local(layout, start);
    let weighed =
        |point: IntPoint| (product(point.x, layout.weights.x), product(point.y, layout.weights.y));
    let ((left, low), (right, high), half) = (weighed(min), weighed(max), layout.reach);
    // How far the box must move down each axis, and how far up it, to be clear.
    let mut downs = [2 * (right + half), 2 * high + half, right + high + half, right - low + half];
    let mut ups = [2 * (half - left), half - 2 * low, half - left - low, half - left + high];
    if !layout.is_regular() {
        (downs[1], ups[1]) =
            (level(layout, layout.rows.size + max.y), level(layout, layout.rows.size - min.y));
    }

    let (mut enters, mut leaves) = (None::<(Fraction, usize)>, None::<Fraction>);
    for axis in 0..4 {
        let (ahead, behind) =
            if speeds[axis] < 0 { (ups[axis], downs[axis]) } else { (downs[axis], ups[axis]) };
        let speed = speeds[axis].abs();
        if speed == 0 && axis == 1 && ahead == 0 && min.y == max.y {
            // A box without height runs along the lower edge, which is solid if it is a joint.
            if walls.is_solid(across(layout, cell.hex, 0, -1)) {
                continue;
            }
        }
        if behind <= 0 || -ahead >= speed {
            return None;
        }
        if ahead <= 0 {
            // At a corner, the face is the one that the box is slower to get behind.
            let t = Fraction::ratio(-ahead, speed);
            // Straight at a tip, it is the one that is no joint.
            let side = if speeds[axis] < 0 { 1 } else { -1 };
            if enters.is_none_or(|(latest, other)| {
                let order = t.cmp(&latest).then(speeds[other].abs().cmp(&speed));
                order.is_gt()
                    || order.is_eq()
                        && other == 2
                        && walls.is_solid(across(layout, cell.hex, side, side))
            }) {
                enters = Some((t, axis));
            }
        }
        if behind < speed {
            let t = Fraction::ratio(behind, speed);
            leaves = Some(leaves.map_or(t, |earliest| earliest.min(t)));
        }
    }
    let (t, axis) = enters.filter(|&(t, _)| leaves.is_none_or(|leaves| t < leaves))?;
    let slant = layout.slant;
    let up =
        [IntPoint::new(1, 0), IntPoint::new(0, 1), slant, IntPoint::new(slant.x, -slant.y)][axis];
    let normal = layout.upright(if speeds[axis] < 0 { up } else { IntPoint::ZERO.minus(up) });
    Some((Contact { t, cell: cell.hex, normal }, speeds[axis].abs()))
}

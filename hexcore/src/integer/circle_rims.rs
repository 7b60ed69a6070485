//! The pushes at which a circle rests on one edge: along its face, and round each of its ends.

use super::IntLayout;
use super::IntPoint;
use super::circle_contact::{dot, reach_along};
use super::wide::{root_up, squared};

/// Gives `try_rim` each rim's first and last x, the x at which it is nearest, and its push for each x. An upright one counts along y.
///
/// All is upright. The edge has these `ends` from the circle's center, in fine units. The circle is above it if `up` is 1, and
/// below it if that is −1.
#[inline(always)]
pub(super) fn for_each_rim(
    layout: &IntLayout,
    (ends, normal, up): ([IntPoint; 2], IntPoint, i32),
    radius: i32,
    mut try_rim: impl FnMut([i32; 2], i32, &dyn Fn(i32) -> IntPoint),
) {
    let (ends, radius, up) =
        (ends.map(|end| layout.in_sixths(end)), 6 * i64::from(radius), i64::from(up));
    let whole = |place: i64| {
        place.clamp(i64::from(-2 * IntPoint::LIMIT - 1), i64::from(2 * IntPoint::LIMIT + 1)) as i32
    };
    let span = |from: i64, to: i64| [whole(from.div_euclid(6)), whole((to + 5).div_euclid(6))];
    // The least whole y, counted `up`, at which y times `weight` is at least `level`.
    let at_least = |level: i64, weight: i64| whole(up * (level + weight - 1).div_euclid(weight));
    // How far along x the circle's center is from where it touches a face with this normal.
    let standoff =
        |normal: IntPoint| i64::from(normal.with_length(radius as i32).unwrap_or_default().x);

    let (level, shift) = (dot(ends[0], normal) + reach_along(normal, radius), standoff(normal));
    if normal.y == 0 {
        let x = normal.x * whole((level + 5).div_euclid(6));
        try_rim(span(ends[0][1].min(ends[1][1]), ends[0][1].max(ends[1][1])), 0, &|y| {
            IntPoint::new(x, y)
        });
    } else {
        let [low, high] = [ends[0][0].min(ends[1][0]), ends[0][0].max(ends[1][0])];
        let nearest = i128::from(level) * i128::from(normal.x) / i128::from(6 * normal.dot(normal));
        try_rim(span(low + shift, high + shift), whole(nearest as i64), &|x| {
            let rest = level - 6 * i64::from(x) * i64::from(normal.x);
            IntPoint::new(x, at_least(rest, 6 * i64::from(normal.y).abs()))
        });
    }

    // An arc is cut where the rims of faces can join it, so that a wall blocks one stretch of each piece.
    let slant = standoff(layout.slant);
    for [end_x, end_y] in ends {
        let on_arc = |x: i32| {
            let square = squared(radius).saturating_sub(squared(6 * i64::from(x) - end_x));
            IntPoint::new(x, at_least(up * end_y + root_up(square), 6))
        };
        // It is nearest straight away from the end, if that is on this half of the arc.
        let excess = if end_x.abs().max(end_y.abs()) > i32::MAX.into() { 4 } else { 0 };
        let away = IntPoint::new((-end_x >> excess) as i32, (-end_y >> excess) as i32);
        for piece in [-radius, -slant, 0, slant, radius].windows(2) {
            let span = span(end_x + piece[0], end_x + piece[1]);
            let starts = if up * end_y < 0 {
                &[whole((end_x + standoff(away) + 3).div_euclid(6))][..]
            } else {
                &span
            };
            for &nearest in starts {
                try_rim(span, nearest, &on_arc);
            }
        }
    }
}

use proptest::test_runner::TestCaseResult;

use super::collision::{nearby, snapped};
use super::{name, require};
use crate::Point;
use crate::strategy::body::Course;
use crate::strategy::brute_force::{Nearby, first_touch, left_of, outline, sides};
use crate::strategy::case::{Case, Mover, course_of};
use crate::strategy::draft::Draft;
use crate::strategy::units::{CaseLayout, CaseShape, Units};
use crate::walls::Barrier;

/// A move goes straight until it meets a wall, and then slides along that. `slide` gets a shape and its move, and gives how far that gets.
///
/// It never ends in a wall, jumps over none, and goes no farther than it was asked to. It does not fall back behind where it met
/// the wall, as a mover does that jitters in a nook. Along a lone wall, it keeps at least half of what is left of the move that way.
/// It may keep a gap of a hundredth of a cell, or of two whole units.
///
/// To move along x and then along y is another rule. Judge each of its two sweeps with [`first_hit`](super::first_hit).
///
/// ```
/// use hexcore::Collide;
/// use hexcore::strategy::{Cases, laws};
/// use proptest::prelude::*;
///
/// proptest!(|(mover in Cases::new().circles())| {
///     laws::slide(&mover, |circle, delta| mover.map.move_and_slide(circle, delta).offset)?;
/// });
/// ```
///
/// # Errors
/// If it does otherwise.
pub fn slide<S: CaseShape, P: CaseShape>(
    case: &Mover<S>,
    slide: impl FnOnce(S, P) -> P,
) -> TestCaseResult
where
    S::Layout: CaseLayout<Point = P>,
{
    check_slide(&case.draft(), slide(case.shape, case.delta).body().core.min)
}

fn check_slide(draft: &Draft, offset: Point) -> TestCaseResult {
    let (course, size) = (course_of(draft), draft.map.layout.size());
    let gap = (size.x.max(size.y) / 100.0).max(if draft.units == Units::Whole { 2.0 } else { 0.0 });
    let (delta, asked, got) = (course.delta(), course.delta().length(), offset.length());
    require!(got <= asked + 2.0 * gap, "it is asked to go {asked}, but goes {got}");

    let taken = Course::new(course.body, offset);
    let (walls, tolerance) = nearby(draft, snapped(draft, taken.part(1.0, 1.0)));
    if let Some(wall) = walls.stop(tolerance.slack) {
        require!(false, "it ends in {}", name(wall.barrier));
    }
    let walls = Nearby::new(&draft.map, course, 2.0 * gap);
    if offset.distance(delta) <= gap {
        if let Some(wall) = walls.stop(4.0 * gap) {
            require!(false, "it jumps over {}, which is in its straight way", name(wall.barrier));
        }
        return Ok(());
    }
    let Some(first) = walls.first() else {
        require!(false, "no wall is near its way, but it moves by {offset} and not by {delta}");
        return Ok(());
    };
    let (wall, progress) =
        (name(first.barrier), offset.dot(delta.normalized().unwrap_or_default()));
    require!(
        progress >= first.t * asked - 2.0 * gap,
        "its way is clear up to {wall} at t = {:.3}, but it moves by {offset}, and so ends behind that place",
        first.t
    );
    if let Some(least) = least_progress(draft, first.barrier, gap) {
        require!(
            progress >= least - 2.0 * gap,
            "it can slide on along {wall}, but moves by {offset}"
        );
    }
    Ok(())
}

/// How far a slide must get in the direction of its move, if it meets this wall alone and in one clear way.
fn least_progress(draft: &Draft, wall: Barrier, gap: f64) -> Option<f64> {
    let (course, outline) = (course_of(draft), outline(&draft.map.layout, wall));
    let (t, size) = (first_touch(&outline, course, 0.0)?, draft.map.layout.size());
    let (body, way) = (course.body_at(t), course.delta().normalized()?);

    // One that only grazes may meet the wall elsewhere, if it keeps a gap.
    if (t - first_touch(&outline, course, gap)?) * course.delta().length() > 5.0 * gap {
        return None;
    }
    // The directions from which it touches. At a corner there may be several, and then any is right.
    let of_sides = sides(&outline).map(|(_, _, along)| left_of(along));
    let of_corners = outline.iter().filter_map(|&corner| (body.center() - corner).normalized());
    let mut normals = (of_sides
        .chain(of_corners)
        .chain([Point::new(1.0, 0.0), Point::new(0.0, 1.0)]))
    .flat_map(|normal| [normal, -normal])
    .filter(|&normal| {
        let clearance = |&corner: &Point| (body.center() - corner).dot(normal) - body.reach(normal);
        outline.iter().all(|corner| clearance(corner) >= -gap)
    });
    let normal = normals.next()?;
    if !normals.all(|other| other.dot(normal) > 0.99) || way.dot(normal).abs() > 0.9 {
        return None;
    }
    let rest = course.delta() * (1.0 - t);
    let onward = Course::new(body, rest - normal * rest.dot(normal));
    // A gap, or another of the normals, may take it to one side. Walls are looked for a cell far, and no farther.
    let margin = 3.0 * gap + 0.15 * rest.length();
    let is_alone = margin < size.x.min(size.y)
        && [course.part(0.0, t), onward]
            .into_iter()
            .all(|leg| Nearby::new(&draft.map, leg, margin).barriers().all(|other| other == wall));
    is_alone.then(|| t * course.delta().length() + onward.delta().dot(way) / 2.0)
}

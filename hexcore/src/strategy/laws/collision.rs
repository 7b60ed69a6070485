use proptest::test_runner::{TestCaseError, TestCaseResult};

use super::{name, require};
use crate::strategy::body::{Course, Kind};
use crate::strategy::brute_force::{Nearby, Tolerance};
use crate::strategy::case::{Motion, arguments, course_of};
use crate::strategy::draft::Draft;
use crate::strategy::units::Units;

/// A test for overlap is right where the case starts and where it would end. For a ray, that is a test of a point.
///
/// ```
/// use hexcore::Collide;
/// use hexcore::strategy::{Cases, laws};
/// use proptest::prelude::*;
///
/// proptest!(|(mover in Cases::new().circles())| laws::overlap(&mover, |circle| mover.map.collide(circle))?);
/// proptest!(|(ray in Cases::new().rays())| laws::overlap(&ray, |point| ray.map.point_is_solid(point))?);
/// ```
///
/// # Errors
/// If it misses a wall, or finds one where there is none.
pub fn overlap<M: Motion>(case: &M, mut overlaps: impl FnMut(M::Start) -> bool) -> TestCaseResult {
    check_overlap(&case.draft(), &mut |course| overlaps(arguments::<M>(course).0))
}

/// A test of whether a way is blocked is right. It gets what the `cast` of [`first_hit`] does.
///
/// ```
/// use hexcore::Collide;
/// use hexcore::strategy::{Cases, laws};
/// use proptest::prelude::*;
///
/// proptest!(|(ray in Cases::new().rays())| laws::blocked(&ray, |from, to| ray.map.line_test_hit(from, to).is_some())?);
/// ```
///
/// # Errors
/// If it misses a wall, or finds one where there is none.
pub fn blocked<M: Motion>(
    case: &M,
    is_blocked: impl FnOnce(M::Start, M::Aim) -> bool,
) -> TestCaseResult {
    let draft = case.draft();
    let (start, aim) = arguments::<M>(course_of(&draft));
    check_blocked(&draft, course_of(&draft), is_blocked(start, aim)).map(drop)
}

/// A ray or a sweep stops at the first wall. `cast` gets a ray's two ends, or a shape and its move. It gives the share of the way
/// at which it meets a wall, if it does.
///
/// Nothing passes where two walls meet. A wall that is only touched may stop it or not.
///
/// ```
/// use hexcore::Collide;
/// use hexcore::strategy::{Cases, laws};
/// use proptest::prelude::*;
///
/// proptest!(|(mover in Cases::new().boxes())| {
///     laws::first_hit(&mover, |shape, delta| mover.map.sweep(shape, delta).map(|hit| hit.t))?;
/// });
/// ```
///
/// # Errors
/// If it misses a wall, finds one where there is none, or is early or late.
pub fn first_hit<M: Motion>(
    case: &M,
    cast: impl FnOnce(M::Start, M::Aim) -> Option<f64>,
) -> TestCaseResult {
    let draft = case.draft();
    let (start, aim) = arguments::<M>(course_of(&draft));
    check_hit(&draft, course_of(&draft), cast(start, aim)).map(drop)
}

/// [`first_hit`], and the [contact rules](crate::collision#contact-rules) that keep a mover from sticking:
///
/// - A wall that is only touched does not stop it. The exception is a shape without thickness, at an edge wall.
/// - In floats, a shape can go back from where it was stopped.
///
/// Code in floats needs a tolerance to keep them.
///
/// ```
/// use hexcore::Collide;
/// use hexcore::strategy::{Cases, laws};
/// use proptest::prelude::*;
///
/// proptest!(|(ray in Cases::new().with_edge_walls().rays())| {
///     laws::contact_rules(&ray, |from, to| ray.map.line_test_hit(from, to).map(|hit| hit.t))?;
/// });
/// ```
///
/// # Errors
/// If it breaks one of them.
pub fn contact_rules<M: Motion>(
    case: &M,
    mut cast: impl FnMut(M::Start, M::Aim) -> Option<f64>,
) -> TestCaseResult {
    check_contact(&case.draft(), &mut |course| {
        let (start, aim) = arguments::<M>(course);
        cast(start, aim)
    })
}

pub(super) fn snapped(draft: &Draft, course: Course) -> Course {
    course.with_numbers(course.numbers().map(|number| draft.units.snap(number)))
}

/// The walls that it may be said to meet.
pub(super) fn nearby(draft: &Draft, course: Course) -> (Nearby, Tolerance) {
    let tolerance = Tolerance::of(draft.units, &draft.map.layout, course);
    // In whole units, the root in a circle's distance has to be rounded.
    let root = if draft.units == Units::Whole && course.body.radius > 0.0 { 0.25 } else { 0.0 };
    (Nearby::new(&draft.map, course, tolerance.margin() + root), tolerance)
}

fn check_overlap(draft: &Draft, overlaps: &mut dyn FnMut(Course) -> bool) -> TestCaseResult {
    for (t, place) in [(0.0, "starts"), (1.0, "ends")] {
        let still = snapped(draft, course_of(draft).part(t, t));
        let (walls, tolerance) = nearby(draft, still);
        if overlaps(still) {
            require!(
                walls.first().is_some(),
                "where it {place} it is clear of all walls, but an overlap is reported"
            );
        } else if let Some(wall) = walls.stop(tolerance.slack) {
            require!(
                false,
                "where it {place} it is in {}, but no overlap is reported",
                name(wall.barrier)
            );
        }
    }
    Ok(())
}

/// What a share of the way may be off by.
fn leeway(draft: &Draft, course: Course) -> f64 {
    let slack = Tolerance::of(draft.units, &draft.map.layout, course).slack;
    (if draft.units == Units::Whole { 1.5 } else { slack }) / course.delta().length()
}

fn check_blocked(
    draft: &Draft,
    course: Course,
    is_blocked: bool,
) -> Result<(Nearby, Tolerance), TestCaseError> {
    let (walls, tolerance) = nearby(draft, course);
    if is_blocked {
        require!(walls.first().is_some(), "the way is clear, but a hit is reported");
    } else if let Some(stop) = walls.stop(tolerance.slack) {
        require!(
            false,
            "it enters {} at t = {:.3}, but no hit is reported",
            name(stop.barrier),
            stop.t
        );
    }
    Ok((walls, tolerance))
}

fn check_hit(
    draft: &Draft,
    course: Course,
    hit: Option<f64>,
) -> Result<(Nearby, Tolerance), TestCaseError> {
    let ((walls, tolerance), leeway) =
        (check_blocked(draft, course, hit.is_some())?, leeway(draft, course));
    if let (Some(t), Some(first)) = (hit, walls.first()) {
        require!(
            (0.0..=1.0).contains(&t),
            "a hit is reported at t = {t}, which is not from 0 to 1"
        );
        require!(
            t >= first.t - leeway,
            "a hit is reported at t = {t}, before it gets to {} at t = {:.6}",
            name(first.barrier),
            first.t
        );
        if let Some(stop) = walls.stop(tolerance.slack).filter(|stop| t > stop.t + leeway) {
            require!(
                false,
                "a hit is reported at t = {t}, but it is in {} already at t = {:.6}",
                name(stop.barrier),
                stop.t
            );
        }
    }
    Ok((walls, tolerance))
}

fn check_contact(draft: &Draft, cast: &mut dyn FnMut(Course) -> Option<f64>) -> TestCaseResult {
    let course = course_of(draft);
    let hit = cast(course);
    let (walls, tolerance) = check_hit(draft, course, hit)?;
    let (Some(t), Some(touched)) = (hit, walls.first()) else { return Ok(()) };
    let mut stops = walls.first_entered(tolerance).into_iter().chain(walls.first_thin(tolerance));
    let is_real = stops.any(|near| t >= near.t - leeway(draft, course));
    require!(
        is_real,
        "it only touches {}, but a hit is reported at t = {t}",
        name(touched.barrier)
    );

    // In whole units and for a ray, `t` alone does not name a place outside the wall. What touches a wall without thickness is in it.
    let has_place = draft.units != Units::Whole
        && course.body.kind != Kind::Point
        && walls.first_thin(tolerance).is_none();
    if has_place && t * course.delta().length() > 100.0 * tolerance.slack {
        let back = cast(snapped(draft, course.part(t, t / 2.0)));
        require!(
            back != Some(0.0),
            "it is stopped at t = {t}, and is then stuck: the way back is reported to be blocked at once"
        );
    }
    Ok(())
}

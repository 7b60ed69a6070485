//! The first contact of a moving shape.

use super::box_cell::Extents;
use super::cover::Cover;
use super::overlap::{CoveredWalls, any_colliding_cell, collide, collide_closely};
use super::ray::line_test;
use super::rest::at_rest;
use super::shape::{Body, Contact, is_thin};
use super::small_box::overlaps_wall;
use crate::collision::clip::Leg;
use crate::collision::{Hit, NEAR};
use crate::space::{Scalar, Vector};
use crate::walls::Follow;
use crate::{Aabb, Bounds, Hex, Layout, Point, Walls};

/// The least length of the pieces that a motion is searched in, in lattice steps.
const PIECE: i32 = 6;

#[inline]
pub(crate) fn sweep<T: Scalar, S: Body<T>>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    shape: S,
    delta: Vector<T>,
) -> Option<Hit<T>> {
    if !shape.is_sound() || !delta.is_finite() {
        return None;
    }
    let hull = shape.bounding_box().union(shape.bounding_box().translated(delta));
    // Most motions are short, and nowhere near a wall.
    if overlaps_wall(layout, walls, hull) == Some(false) {
        return None;
    }
    if collide(layout, walls, shape) {
        return any_colliding_cell(layout, walls, shape)
            .map(|cell| Hit::inside(shape.middle(), cell));
    }
    let bounds = Follow::Shape.bounds(walls, || layout.cell_or_beyond(shape.middle()));
    let (leg, body, window) = if layout.box_to_lattice(hull).magnitude() <= T::from_i32(NEAR) {
        (Leg::whole(Point::ZERO, delta), shape, None)
    } else {
        // The offsets at which the shape touches the map's surroundings.
        let window = layout.window(bounds);
        let offsets =
            Aabb::new(window.min - shape.bounding_box().max, window.max - shape.bounding_box().min);
        let leg = Leg::inside(offsets, Point::ZERO, delta * T::HALF)?;
        let body = shape.moved(leg.from).trimmed(window.union(window.translated(-leg.delta)));
        (leg, body, Some(window))
    };
    let mut is_close = false;
    let hit = first_contact(layout, walls, bounds, body, leg.delta, window, &mut is_close).map(
        |(t, cell, normal)| {
            let t = leg.in_whole(t);
            Hit::surface(t, shape.middle() + delta * t, cell, normal)
        },
    );
    if hit.is_none() && !is_close && window.is_none() {
        return None;
    }
    let blocker = |there: S| {
        let cell = any_colliding_cell(layout, walls, there)?;
        Some((cell, there.way_out(layout, cell, T::ZERO)))
    };
    at_rest(shape, delta, hit, |there| collide_closely(layout, walls, there), blocker)
}

/// `is_close` is set if the shape comes near a wall on the last piece of its way.
#[inline]
fn first_contact<T: Scalar, S: Body<T>>(
    layout: &Layout<T>,
    walls: &(impl Walls + ?Sized),
    bounds: Bounds,
    shape: S,
    delta: Vector<T>,
    window: Option<Aabb<T>>,
    is_close: &mut bool,
) -> Option<(T, Hex, Vector<T>)> {
    let extent_at = |t: T| {
        let extent = shape.bounding_box().translated(delta * t);
        layout.box_to_lattice(window.map_or(extent, |window| extent.squeezed_into(window)))
    };
    let whole = layout.box_to_lattice(shape.bounding_box());
    let travel = delta.zip(layout.unit, T::div).magnitude();
    let piece = (whole.size().magnitude().greater(T::from_i32(PIECE)) / travel)
        .greater(T::EPSILON * T::from_i32(2));
    let mut before = extent_at(T::ZERO);
    let start_magnitude = before.magnitude();

    // A thin shape can slip into a joint without overlapping a wall. Its leading corner cannot.
    let tolerance = layout.tolerance(start_magnitude + travel);
    let mut joint = None;
    if is_thin(whole, tolerance) {
        let Aabb { min, max } = shape.bounding_box();
        let lead = |low, high, way| if way < T::ZERO { low } else { high };
        let is_point = whole.size().magnitude() < tolerance * T::from_i32(8) || !S::IS_BOX;
        let from = if is_point {
            shape.middle()
        } else {
            Point::new(lead(min.x, max.x, delta.x), lead(min.y, max.y, delta.y))
        };
        let back_off = layout.tolerance(start_magnitude) * T::HALF / travel;
        joint = line_test(layout, walls, from, from + delta)
            .filter(|hit| !hit.started_inside)
            .map(|hit| ((hit.t - back_off).greater(T::ZERO), hit.cell, hit.normal));
        *is_close = true;
        if is_point {
            return joint;
        }
    }

    let mut first: Option<(Contact<T>, Hex)> = None;
    let mut t = T::ZERO;
    while t < T::ONE && first.is_none_or(|(contact, _)| contact.overlaps_at > t) {
        t = (t + piece).lesser(T::ONE);
        let after = extent_at(t);
        if !after.is_valid() || !before.is_valid() {
            break;
        }
        let tolerance = layout.tolerance(start_magnitude.greater(after.magnitude()));
        let [from, to] = [before, after].map(|extent| Extents::of(layout.widened(extent)));
        let cover = Cover::new(layout, from.union(to), -tolerance);
        let mut candidates = CoveredWalls::new(cover, bounds);
        while let Some(cell) = candidates.next(walls) {
            *is_close |= t == T::ONE;
            let contact = shape.contact(layout, cell, delta, tolerance);
            if let Some(contact) =
                contact.filter(|new| first.is_none_or(|(old, _)| new.overlaps_at < old.overlaps_at))
            {
                first = Some((contact, cell));
            }
        }
        before = after;
    }
    let first = first.map(|(contact, cell)| (contact.touches_at, cell, contact.normal));
    match (first, joint) {
        (Some(wall), Some(joint)) if joint.0 + tolerance * T::from_i32(2) / travel < wall.0 => {
            Some(joint)
        }
        _ => first.or(joint),
    }
}

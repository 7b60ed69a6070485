//! The first hit of a moving box.

use super::box_contact::first_contact;
use super::overlap::overlapped;
use super::ray::line_test;
use super::{IntAabb, IntHit, IntLayout, IntPoint};
use crate::Walls;

/// The first hit of a box that is in range and free at the start, and in range at the end.
#[inline]
pub(super) fn sweep(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    aabb: IntAabb,
    delta: IntPoint,
) -> Option<IntHit> {
    if aabb.min == aabb.max {
        return line_test(layout, walls, aabb.min, aabb.min.plus(delta));
    }
    let contact = first_contact(layout, walls, aabb, delta)?;
    Some(contact.rounded(aabb.center(), delta, |offset| {
        overlapped(layout, walls, aabb.translated(offset)).is_none()
    }))
}

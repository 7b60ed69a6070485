//! Move and slide, in whole units.

use super::edges::is_thin;
use super::overlap::Body;
use super::point::product;
use super::push::{default_range, push_out};
use super::queries::{collide, sweep};
use super::{Fraction, IntLayout, IntPoint};
use crate::Walls;
use crate::walls::longest_slide;

/// How a mover slides in whole units. It needs no skin, since touching is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IntSlideOptions {
    max_contacts: u32,
    max_push: Option<u32>,
}

impl IntSlideOptions {
    /// The default options.
    #[must_use]
    pub const fn new() -> Self {
        Self { max_contacts: 32, max_push: None }
    }

    /// Sets how many surfaces one move may slide along before it ends early. The default is 32.
    #[must_use]
    pub const fn with_max_contacts(mut self, max_contacts: u32) -> Self {
        self.max_contacts = max_contacts;
        self
    }

    /// Sets how far a mover that starts in a wall may be pushed. If that is not enough, it is trapped.
    ///
    /// The default is 32 cells plus its own size. The search for a push costs as much as the area within this distance.
    #[must_use]
    pub const fn with_max_push(mut self, distance: u32) -> Self {
        self.max_push = Some(distance);
        self
    }
}

impl Default for IntSlideOptions {
    fn default() -> Self {
        Self::new()
    }
}

/// How a move in whole units went. The default is one that went nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct IntSlide {
    /// The whole displacement, the push included. Add it to the mover's position.
    pub offset: IntPoint,
    /// The push that freed the mover before it moved. Zero unless it started in a wall.
    pub push: IntPoint,
    /// The normal of the last surface that it met, if any; see [`IntHit::normal`](super::IntHit::normal).
    pub normal: Option<IntPoint>,
    /// Whether it started in a wall with no free place in range. Then it did not move.
    pub trapped: bool,
    /// Whether it ended in a corner, with no way on along either surface.
    pub cornered: bool,
}

impl IntSlide {
    /// What is left of the velocity that caused this move: its part along the last surface, and none in a corner.
    #[must_use]
    pub fn clip_velocity(&self, velocity: impl Into<IntPoint>) -> IntPoint {
        let velocity = velocity.into();
        match self.normal {
            _ if self.trapped || self.cornered || !velocity.is_valid() => IntPoint::ZERO,
            Some(normal) if normal.is_valid() && velocity.dot(normal) < 0 => {
                projected(velocity, normal)
            }
            _ => velocity,
        }
    }
}

/// The part of `wish` that is square to `normal`, within two units and rounded toward zero.
fn projected(wish: IntPoint, normal: IntPoint) -> IntPoint {
    let (length, mixed) = (normal.dot(normal), product(normal.x, normal.y));
    let part = |own: i32, other: i32, across: i32| {
        Fraction::ratio(product(across, across), length).of(own)
            - Fraction::ratio(mixed.abs(), length).of(other) * mixed.signum() as i32
    };
    IntPoint::new(part(wish.x, wish.y, normal.y), part(wish.y, wish.x, normal.x))
}

/// The direction along a surface in which `wish` leads; zero if it is head on.
fn tangent(wish: IntPoint, normal: IntPoint) -> IntPoint {
    let tangent = IntPoint::new(-normal.y, normal.x);
    let sense = tangent.dot(wish).signum() as i32;
    IntPoint::new(tangent.x * sense, tangent.y * sense)
}

/// How many steps of about the right length are tried along a slanted surface.
const TRIES: u32 = 12;

/// Where a mover that has come `offset` of its way may get to. It has to gain on `delta`, and be no farther than that.
#[derive(Clone, Copy)]
struct Allowance {
    offset: IntPoint,
    delta: IntPoint,
    squared_length: u64,
}

impl Allowance {
    /// Whether a step gains, and whether it goes too far.
    #[inline(never)]
    fn judge(&self, step: IntPoint) -> (bool, bool) {
        let end = self.offset.plus(step);
        (end.dot(self.delta) > 0, end.squared_length() > self.squared_length)
    }
}

/// The least whole step along a surface that gets as far along it as `wish` does, does not go into it, and gains. If that is too
/// far, the longest that is not.
///
/// Both roundings matter: one toward the start would make slow movers stick, and one into the wall would stop them.
fn along(wish: IntPoint, normal: IntPoint, allowance: Allowance) -> IntPoint {
    let tangent = tangent(allowance.delta, normal);
    if tangent.dot(wish) <= 0 {
        return IntPoint::ZERO;
    }
    if normal.x == 0 || normal.y == 0 {
        return wish.zip(normal, |wish, normal| if normal == 0 { wish } else { 0 });
    }
    // Count steps on the axis that the surface runs nearer to, with that axis as x.
    let is_steep = normal.x.abs() > normal.y.abs();
    let turned =
        |vector: IntPoint| if is_steep { IntPoint::new(vector.y, vector.x) } else { vector };
    let (wish, normal, tangent) = (turned(wish), turned(normal), turned(tangent));
    let (goal, slope) =
        (tangent.dot(wish), Fraction::ratio(normal.x.abs().into(), normal.y.abs().into()));
    let rounding = usize::from((tangent.y ^ normal.y) >= 0);
    let (mut steps, mut is_cut_short) = ((projected(wish, normal).x.abs() - 2).max(0), false);
    for _ in 0..TRIES {
        let step = IntPoint::new(
            steps * tangent.x.signum(),
            slope.around(steps * tangent.y.signum())[rounding],
        );
        let (gains, is_too_far) = allowance.judge(turned(step));
        if is_too_far {
            (steps, is_cut_short) = ((steps - 1).max(0), true);
        } else if is_cut_short || gains && tangent.dot(step) >= goal {
            return turned(step);
        } else {
            steps += 1;
        }
    }
    IntPoint::ZERO
}

#[inline]
pub(super) fn slide(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    shape: impl Body,
    mut delta: IntPoint,
    options: IntSlideOptions,
) -> IntSlide {
    let aabb = shape.bounding_box();
    let end = aabb.translated(delta);
    if !aabb.is_valid() || !end.is_valid() {
        return IntSlide::default();
    }
    let cell_size = i64::from(layout.columns.size.min(layout.rows.size));
    let (longest, length) =
        (longest_slide(walls).map(|cells| cell_size * i64::from(cells)), delta.magnitude().into());
    if let Some(longest) = longest.filter(|&longest| length > longest) {
        delta = delta.zip(delta, |part, _| Fraction::ratio(longest, length).of(part));
    }
    // Most moves are short and meet nothing, which one test of a box around the whole move shows.
    if delta.magnitude() <= layout.columns.size as u32
        && !collide(layout, walls, aabb.union(end))
        && (walls.edge_walls().is_none() || !is_thin(aabb))
    {
        return IntSlide { offset: delta, ..IntSlide::default() };
    }
    let mut push = IntPoint::ZERO;
    if collide(layout, walls, shape) {
        match push_out(
            layout,
            walls,
            shape,
            options.max_push.unwrap_or_else(|| default_range(layout, aabb)),
        ) {
            Some(way_out) => push = way_out,
            None => return IntSlide { trapped: true, ..IntSlide::default() },
        }
    }
    let slide = follow_walls(layout, walls, shape.moved(push), delta, options.max_contacts);
    IntSlide { offset: slide.offset.plus(push), push, ..slide }
}

#[inline]
fn follow_walls(
    layout: &IntLayout,
    walls: &(impl Walls + ?Sized),
    start: impl Body,
    delta: IntPoint,
    max_contacts: u32,
) -> IntSlide {
    let mut slide = IntSlide::default();
    let (mut motion, mut wish, mut stalls) = (delta, delta, 0);
    let (mut contacts_left, mut last_leg) = (max_contacts, IntPoint::ZERO);
    // Rounding may take it back or too far, so it ends at the last place on its way that is neither.
    let (mut offset, squared_length) = (IntPoint::ZERO, delta.squared_length());
    loop {
        let here = start.moved(offset);
        if !here.bounding_box().translated(motion).is_valid() {
            break;
        }
        let hit = sweep(layout, walls, here, motion);
        offset = offset.plus(hit.map_or(motion, |hit| hit.offset));
        let allowance = Allowance { offset, delta, squared_length };
        if allowance.judge(IntPoint::ZERO) == (true, false) {
            slide.offset = offset;
        }
        let Some(hit) = hit else { break };
        let last = slide.normal.replace(hit.normal);
        // Where the tip of a corner lies between whole places, a mover hops from one to the other and back.
        if hit.offset == IntPoint::ZERO || hit.offset.plus(last_leg) == IntPoint::ZERO {
            stalls += 1;
        } else {
            stalls = 0;
        }
        if hit.offset != IntPoint::ZERO {
            last_leg = hit.offset;
        }
        slide.cornered = stalls == CORNERED;
        if slide.cornered || contacts_left == 0 {
            break;
        }
        contacts_left -= 1;
        // The next leg is the rest of `delta` along this surface, so that no surface turns the mover back.
        wish = wish.minus(if last.is_none() {
            hit.offset
        } else {
            wish.zip(wish, |part, _| hit.t.of(part))
        });
        motion = if wish.dot(hit.normal) < 0 { along(wish, hit.normal, allowance) } else { wish };
        if motion == IntPoint::ZERO {
            break;
        }
    }
    slide
}

/// Contacts in a row without progress that show the mover to be in a corner. Fewer are not enough: resting on one
/// face, it may also touch the tip of another wall that does not block it.
const CORNERED: u32 = 4;

//! Move and slide, on either grid.

use super::obstacles::Obstacles;
use super::push::{default_range, push_out};
use crate::Point;
use crate::collision::Hit;
use crate::collision::cells::shape::Body;
use crate::space::{IntoPoint, Scalar, Vector};

/// How a mover slides.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SlideOptions<T: Scalar = f64> {
    skin: Option<T>,
    max_contacts: u32,
    max_push: Option<T>,
}

impl<T: Scalar> SlideOptions<T> {
    /// The default options.
    #[must_use]
    pub const fn new() -> Self {
        Self { skin: None, max_contacts: 32, max_push: None }
    }

    /// Sets the gap that the mover keeps from walls, in world units, where there is room for it.
    ///
    /// The default is 1/4096 of the distance between cells. A negative or non-finite skin counts as none.
    ///
    /// ```
    /// use hexcore::{Circle, Collide, Collider, Hex, Layout, Region, SlideOptions, WallFn};
    ///
    /// let map = Collider::new(Layout::default(), WallFn::new(Region::hexagon(Hex::ZERO, 9), |cell| cell.q == 2));
    /// let ship = Circle::new([0.0, 0.0], 10.0);
    /// let slide = map.move_and_slide_with(ship, [400.0, 0.0], SlideOptions::new().with_skin(2.0));
    /// assert!(!map.collide(Circle::new(ship.center + slide.offset, 11.5)));
    /// ```
    #[must_use]
    pub const fn with_skin(mut self, skin: T) -> Self {
        self.skin = Some(skin);
        self
    }

    /// Sets how many surfaces one move may slide along before it ends early. The default is 32.
    #[must_use]
    pub const fn with_max_contacts(mut self, max_contacts: u32) -> Self {
        self.max_contacts = max_contacts;
        self
    }

    /// Sets how far a mover that starts in a wall may be pushed, in world units. If that is not enough, it is trapped.
    ///
    /// The default is 32 cells plus its own size. The search for a push costs as much as the area within this distance.
    #[must_use]
    pub const fn with_max_push(mut self, distance: T) -> Self {
        self.max_push = Some(distance);
        self
    }
}

impl<T: Scalar> Default for SlideOptions<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// How a move went. The default is one that went nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Slide<T: Scalar = f64> {
    /// The whole displacement, the push included. Add it to the mover's position.
    pub offset: Vector<T>,
    /// The push that freed the mover before it moved. Zero unless it started in a wall.
    pub push: Vector<T>,
    /// The normal of the last surface that it met, if any.
    pub normal: Option<Vector<T>>,
    /// Whether it started in a wall with no free place in range. Then it did not move.
    pub trapped: bool,
    /// Whether it ended in a corner, with no way on along either surface.
    pub cornered: bool,
}

impl<T: Scalar> Slide<T> {
    /// What is left of the velocity that caused this move: its part along the last surface, and none in a corner.
    ///
    /// ```
    /// use hexcore::{Circle, Collide, Collider, Hex, Layout, Orientation, Point, Region, WallFn};
    ///
    /// let layout: Layout = Layout::from_spacing(Orientation::Pointy, [10.0, 9.0])?;
    /// let rock = |cell| cell == Hex::new(2, 0); // from x = 15 to 25
    /// let map = Collider::new(layout, WallFn::new(Region::hexagon(Hex::ZERO, 9), rock));
    ///
    /// let velocity = Point::new(4.0, 2.0);
    /// let slide = map.move_and_slide(Circle::new([12.0, 0.0], 2.0), velocity);
    /// assert!(slide.clip_velocity(velocity).distance(Point::new(0.0, 2.0)) < 1e-9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn clip_velocity(&self, velocity: impl IntoPoint<T>) -> Vector<T> {
        let (velocity, normal) = (velocity.into_point(), self.normal.unwrap_or(Vector::ZERO));
        if self.trapped || self.cornered {
            return Vector::ZERO;
        }
        velocity - normal * velocity.dot(normal).lesser(T::ZERO)
    }
}

/// The gap that a mover keeps from walls, among cells that are so far apart.
#[inline]
pub(crate) fn default_skin<T: Scalar>(cell_size: T) -> T {
    cell_size / T::from_i32(4096)
}

/// Contacts in a row without progress that show the mover to be in a corner. Fewer are not enough:
/// resting on one face, it may also touch the tip of another wall that does not block it.
const CORNERED: u32 = 4;

pub(crate) fn slide<T: Scalar, O: Obstacles<T>>(
    obstacles: &O,
    shape: O::Shape,
    mut delta: Vector<T>,
    options: SlideOptions<T>,
) -> Slide<T> {
    let mut slide = Slide::default();
    if !shape.is_sound() || !delta.is_finite() {
        return slide;
    }
    let longest =
        obstacles.longest_slide().map(|cells| obstacles.cell_size() * T::from_i32(cells as i32));
    if let Some(longest) = longest.filter(|&longest| delta.magnitude() > longest) {
        delta *= longest / delta.magnitude();
    }
    let skin = options.skin.unwrap_or(default_skin(obstacles.cell_size()));
    let mut body = if skin > T::ZERO && skin.is_finite() { shape.grown(skin) } else { shape };
    // Most moves are short and meet nothing, which one test of a box around the whole move shows.
    let around = body.bounding_box().union(body.bounding_box().translated(delta));
    if delta.magnitude() <= obstacles.cell_size() {
        let around = around.inflated(obstacles.margin(around));
        if around.is_valid() && !obstacles.overlaps_box(around) {
            return Slide { offset: slide.offset + delta, ..slide };
        }
    }

    let mut first_sweep = Some(obstacles.sweep(body, delta));
    if first_sweep.flatten().is_some_and(|hit| hit.started_inside) {
        first_sweep = None;
        let range = options
            .max_push
            .map_or(default_range(obstacles, shape), |range| range.greater(T::ZERO));
        let Some(push) = push_out(obstacles, shape, range) else {
            return Slide { trapped: true, ..slide };
        };
        // The shape is free, but may be nearer a wall than its skin. Move it away by a nudge that is too
        // short to pass through a wall. If there is no room for that, it moves without a skin.
        let range = (skin * T::from_i32(4)).lesser(obstacles.cell_size() * T::HALF);
        let nudge = push_out(obstacles, body.moved(push), range.greater(T::ZERO));
        if nudge.is_none() {
            body = shape;
        }
        slide.offset = push + nudge.unwrap_or(Point::ZERO);
        slide.push = push;
    }

    let ended = follow_walls(obstacles, body, slide, delta, first_sweep, options);
    if !ended.cornered {
        return ended;
    }

    // Two things that rounding does can look like a corner. In a true one, trying again gains nothing.
    let here = body.moved(ended.offset);
    let margin = obstacles.margin(here.bounding_box());
    let gain = |again: &Slide<T>| {
        if again.cornered { T::ZERO } else { (again.offset - ended.offset).dot(delta) }
    };

    // It can sink a mover until it only just does not overlap a wall, where every sweep seems to be blocked.
    let is_sunk = obstacles.overlaps(here.grown(margin * T::from_f32(0.75)));
    let lift =
        is_sunk.then(|| push_out(obstacles, here.grown(margin + margin), margin * T::from_i32(16)));
    let lifted = lift.flatten().map(|lift| Slide { offset: slide.offset + lift, ..slide });
    let from_farther_out = lifted
        .filter(|lifted| !obstacles.overlaps(body.moved(lifted.offset)))
        .map(|lifted| follow_walls(obstacles, body, lifted, delta, None, options));

    // And a sweep stops half a tolerance short of a wall, which closes a gap that is less than that wider than the mover.
    let slim = body.grown(-margin * T::HALF);
    let squeezed = || {
        let again = (skin < margin && slim.is_sound())
            .then(|| follow_walls(obstacles, slim, slide, delta, None, options))?;
        (gain(&again) > margin * delta.length() && !obstacles.overlaps(body.moved(again.offset)))
            .then_some(again)
    };
    from_farther_out.filter(|again| gain(again) > T::ZERO).or_else(squeezed).unwrap_or(ended)
}

/// Goes on from `slide.offset`, where `body` is free. `first_sweep` is the sweep from there, if it has been made.
fn follow_walls<T: Scalar, O: Obstacles<T>>(
    obstacles: &O,
    body: O::Shape,
    mut slide: Slide<T>,
    delta: Vector<T>,
    mut first_sweep: Option<Option<Hit<T, ()>>>,
    options: SlideOptions<T>,
) -> Slide<T> {
    let (mut motion, mut share, mut stalls) = (delta, T::ONE, 0);
    for _ in 0..=options.max_contacts {
        if !motion.is_finite() {
            break;
        }
        let here = body.moved(slide.offset);
        let margin = obstacles.margin(here.bounding_box());
        let hit = first_sweep.take().unwrap_or_else(|| obstacles.sweep(here, motion));
        let t = hit.map_or(T::ONE, |hit| hit.t);
        // A long sweep has a wider tolerance than the place where it ends, so check that place.
        let shortened = (t - margin * T::from_i32(4) / motion.magnitude()).greater(T::ZERO);
        let is_free = |&t: &T| {
            let there = body.moved(slide.offset + motion * t);
            there.is_sound() && !obstacles.overlaps(there)
        };
        let t = [t, shortened, t * T::HALF].into_iter().find(is_free).unwrap_or(T::ZERO);
        slide.offset += motion * t;

        let Some(hit) = hit.filter(|hit| !hit.started_inside) else { break };
        slide.normal = Some(hit.normal);
        stalls = if (motion * t).magnitude() <= margin * T::from_i32(4) { stalls + 1 } else { 0 };
        // The next leg is the rest of `delta` along this surface. If it were the rest of the last leg, a few
        // surfaces in a row could turn the mover against the way that it was asked to go.
        share = share * (T::ONE - t);
        slide.cornered = stalls == CORNERED;
        let along = slide.clip_velocity(delta * share);
        // Head on, only rounding error is left.
        let rounding = T::EPSILON * T::from_i32(8);
        if along.magnitude() <= (delta * share).magnitude() * rounding {
            break;
        }
        // Lean away a little, so that rounding never carries the mover into the face that it follows.
        motion = along
            + hit.normal
                * (along.magnitude() * rounding
                    + margin.lesser(along.magnitude()) * T::from_f32(0.25));
    }
    slide
}

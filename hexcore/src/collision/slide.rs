//! Move and slide, on either grid.

use super::Hit;
use super::push::{push_out, push_within};
use super::shape::Body;
use crate::{Aabb, Point, Scalar, Vector};

/// How a mover slides.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SlideOptions<T: Scalar = f64> {
    skin: Option<T>,
    max_contacts: u32,
}

impl<T: Scalar> SlideOptions<T> {
    /// The default options.
    #[must_use]
    pub const fn new() -> Self {
        Self { skin: None, max_contacts: 32 }
    }

    /// Sets the gap that the mover keeps from walls, in world units, where there is room for it.
    ///
    /// The default is 1/4096 of the distance between cells. A negative or non-finite skin counts as none.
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
}

impl<T: Scalar> Default for SlideOptions<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// How a move went.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slide<T: Scalar = f64> {
    /// The whole displacement, the push included. Add it to the mover's position.
    pub offset: Vector<T>,
    /// The push that freed the mover before it moved. Zero unless it started in a wall.
    pub push: Vector<T>,
    /// The normal of the last surface that it met, if any. Take this part out of its velocity.
    pub normal: Option<Vector<T>>,
    /// Whether it started in a wall with no free place nearby. Then it did not move.
    pub trapped: bool,
}

/// What sliding and pushing need of a map, for one kind of shape.
pub(super) trait Obstacles<T: Scalar> {
    type Shape: Body<T>;

    /// The least distance between two cells.
    fn cell_size(&self) -> T;
    /// The contact tolerance around a box, in world units.
    fn margin(&self, around: Aabb<T>) -> T;
    fn overlaps(&self, shape: Self::Shape) -> bool;
    /// The shortest way out of the wall that the shape is deepest in.
    fn deepest(&self, shape: Self::Shape) -> Option<Vector<T>>;
    fn sweep(&self, shape: Self::Shape, delta: Vector<T>) -> Option<Hit<T, ()>>;
}

/// Contacts in a row without progress that show the mover to be in a corner. Fewer are not enough:
/// resting on one face, it may also touch the tip of another wall that does not block it.
const CORNERED: u32 = 4;

pub(super) fn slide<T: Scalar, O: Obstacles<T>>(
    obstacles: &O,
    shape: O::Shape,
    delta: Vector<T>,
    options: SlideOptions<T>,
) -> Slide<T> {
    let mut slide = Slide { offset: Point::ZERO, push: Point::ZERO, normal: None, trapped: false };
    if !shape.is_sound() || !delta.is_finite() {
        return slide;
    }
    let skin = options.skin.unwrap_or(obstacles.cell_size() / T::from_i32(4096));
    let mut body = if skin > T::ZERO && skin.is_finite() { shape.grown(skin) } else { shape };
    if obstacles.overlaps(body) {
        let Some(push) = push_out(obstacles, shape) else {
            return Slide { trapped: true, ..slide };
        };
        // Regain the skin, by a nudge too short to pass through a wall. In a tight fit, do without.
        let reach = (skin * T::from_i32(4)).lesser(obstacles.cell_size() * T::HALF);
        let nudge = push_within(obstacles, body.moved(push), reach / T::from_i32(8), reach);
        if nudge.is_none() {
            body = shape;
        }
        slide.offset = push + nudge.unwrap_or(Point::ZERO);
        slide.push = push;
    }

    let (mut motion, mut share, mut stalls) = (delta, T::ONE, 0);
    for _ in 0..=options.max_contacts {
        if !motion.is_finite() {
            break;
        }
        let here = body.moved(slide.offset);
        let margin = obstacles.margin(here.extent());
        let hit = obstacles.sweep(here, motion);
        let t = hit.map_or(T::ONE, |hit| hit.t);
        // A long sweep has a wider tolerance than the place where it ends, so check that place.
        let shortened = (t - margin * T::from_i32(4) / motion.reach()).greater(T::ZERO);
        let is_free = |&t: &T| {
            let there = body.moved(slide.offset + motion * t);
            there.is_sound() && !obstacles.overlaps(there)
        };
        let t = [t, shortened, t * T::HALF].into_iter().find(is_free).unwrap_or(T::ZERO);
        slide.offset += motion * t;

        let Some(hit) = hit.filter(|hit| !hit.started_inside) else { break };
        slide.normal = Some(hit.normal);
        stalls = if (motion * t).reach() <= margin * T::from_i32(4) { stalls + 1 } else { 0 };
        // Project what is left of the wish, not of the last slide, so that every leg goes its way.
        share = share * (T::ONE - t);
        let wish = delta * share;
        let along = wish - hit.normal * wish.dot(hit.normal).lesser(T::ZERO);
        if stalls == CORNERED || along.reach() <= margin {
            break;
        }
        // Lean away a little, so that rounding never carries the mover into the face that it follows.
        motion = along
            + hit.normal
                * (along.reach() * T::EPSILON * T::from_i32(8) + margin * T::from_f32(0.25));
    }
    slide
}

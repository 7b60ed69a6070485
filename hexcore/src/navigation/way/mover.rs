//! A mover on a map: where it fits, and which straight legs are clear.

use super::rim::Rim;
use crate::collision::{Shape, default_skin};
use crate::space::Scalar;
use crate::{Collide, Collider, Layout, Point, Region, SlideOptions, Walls};

/// A place where a mover fits, and how much room it has there: its skin, or none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot<T: Scalar> {
    pub(super) point: Point<T>,
    pub(super) room: T,
}

/// Its map has no type, so that one copy of each search serves every kind of map.
pub(super) struct Mover<'a, S, T: Scalar> {
    pub(super) map: Collider<&'a dyn Walls, T>,
    /// Around (0, 0).
    pub(super) shape: S,
    /// The gap that a sliding mover keeps from the walls. Ways leave it that, so that it can slide along them.
    pub(super) skin: T,
    pub(super) rim: Rim<T>,
}

impl<'a, S: Shape<T>, T: Scalar> Mover<'a, S, T> {
    pub(super) fn new(layout: &Layout<T>, walls: &'a dyn Walls, region: Region, shape: S) -> Self {
        let skin = default_skin(layout.spacing().x.lesser(layout.spacing().y));
        Self {
            map: Collider::new(*layout, walls),
            shape: shape.moved(-shape.middle()),
            skin,
            rim: Rim::new(region, skin),
        }
    }

    fn at(&self, Spot { point, room }: Spot<T>) -> S {
        self.shape.grown(room).moved(point)
    }

    /// `None` if it overlaps a wall there, or is not valid.
    pub(super) fn spot(&self, point: Point<T>) -> Option<Spot<T>> {
        let is_valid = self.shape.is_sound() && self.map.layout().world_to_hex(point).is_some();
        let mut spots = [self.skin, T::ZERO].into_iter().map(|room| Spot { point, room });
        spots.find(|&spot| is_valid && !self.map.collide(self.at(spot)))
    }

    /// The spot at a point or, if the mover does not fit there, the nearest where it does, within its size and two cells.
    pub(super) fn spot_near(&self, point: Point<T>) -> Option<Spot<T>> {
        self.spot(point).or_else(|| {
            let cell = self.map.layout().spacing().magnitude();
            let range = self.shape.bounding_box().size().magnitude() + cell + cell;
            let options = SlideOptions::new().with_max_push(range);
            self.spot(
                point
                    + self
                        .map
                        .move_and_slide_with(self.at(self.roomy(point)), Point::ZERO, options)
                        .offset,
            )
        })
    }

    /// A point that is taken to have room, as the nodes of a way have.
    pub(super) const fn roomy(&self, point: Point<T>) -> Spot<T> {
        Spot { point, room: self.skin }
    }

    pub(super) fn is_clear(&self, from: Spot<T>, to: Spot<T>) -> bool {
        let start = Spot { room: from.room.lesser(to.room), ..from };
        self.map.sweep(self.at(start), to.point - from.point).is_none()
            && self.rim.allows(self.map.layout(), from.point, to.point)
    }
}

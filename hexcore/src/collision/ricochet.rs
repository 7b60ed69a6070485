//! A shot that bounces off the walls.

use core::iter::FusedIterator;

use super::Hit;
use super::cells::shape::Body;
use super::queries::sweep;
use crate::space::{Scalar, Vector};
use crate::{Layout, Point, Walls};

/// The most flights of one shot. In a gap that it only just fits, it would bounce without end.
const MOST_FLIGHTS: u32 = 1024;

/// A straight part of a shot's way.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flight<T: Scalar = f64> {
    /// Where the shot's middle starts.
    pub from: Point<T>,
    /// Where it ends.
    pub to: Point<T>,
    /// The wall that it bounces off there, unless it has come all its way.
    pub hit: Option<Hit<T>>,
}

/// The flights of a shot; see [`Collide::ricochet`](super::Collide::ricochet).
#[must_use = "iterators are lazy"]
pub struct Ricochet<'a, W: ?Sized, S, T: Scalar = f64> {
    layout: &'a Layout<T>,
    walls: &'a W,
    shot: S,
    /// What is left of its motion.
    delta: Vector<T>,
    flights_left: u32,
}

impl<'a, W: ?Sized, S, T: Scalar> Ricochet<'a, W, S, T> {
    pub(super) const fn new(
        layout: &'a Layout<T>,
        walls: &'a W,
        shot: S,
        delta: Vector<T>,
    ) -> Self {
        Self { layout, walls, shot, delta, flights_left: MOST_FLIGHTS }
    }
}

impl<W: Walls + ?Sized, S: Body<T>, T: Scalar> Iterator for Ricochet<'_, W, S, T> {
    type Item = Flight<T>;

    fn next(&mut self) -> Option<Flight<T>> {
        let Self { shot, delta, .. } = *self;
        if self.flights_left == 0 || !shot.is_sound() || !delta.is_finite() {
            return None;
        }
        let hit = sweep(self.layout, self.walls, shot, delta);
        self.shot = shot.moved(hit.map_or(delta, |hit| delta * hit.t));
        match hit.filter(|hit| !hit.started_inside) {
            Some(Hit { t, normal, .. }) => {
                self.delta = (delta * (T::ONE - t)).reflected(normal);
                self.flights_left -= 1;
            }
            None => self.flights_left = 0,
        }
        Some(Flight { from: shot.middle(), to: self.shot.middle(), hit })
    }
}

impl<W: Walls + ?Sized, S: Body<T>, T: Scalar> FusedIterator for Ricochet<'_, W, S, T> {}

crate::plumbing::debug_fields!([W: ?Sized, S, T: Scalar] Ricochet<'_, W, S, T>: delta);

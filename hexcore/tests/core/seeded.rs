//! Seeded inputs, so that every run tests the same cases.

use hexcore::space::Scalar;
use hexcore::{BitPlane, Bounds, Hex, Layout, Orientation, Point, Region};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};
use rand_pcg::Pcg64Mcg;

/// Runs `test`, which asserts, on `cases` values. `HEXARCHY_EFFORT` multiplies the count.
#[track_caller]
pub(crate) fn check<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let config =
        ProptestConfig { cases: cases * effort(), failure_persistence: None, ..Default::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&strategy, |value| {
        test(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

pub(crate) fn effort() -> u32 {
    std::env::var("HEXARCHY_EFFORT").map_or(1, |effort| effort.parse().unwrap())
}

pub(crate) struct Dice(Pcg64Mcg);

impl Dice {
    pub(crate) fn new(seed: u128) -> Self {
        Self(Pcg64Mcg::new(seed * 0x9E37_79B9_7F4A_7C15 + 1))
    }

    pub(crate) fn below(&mut self, end: u32) -> u32 {
        self.0.next_u32() % end
    }

    pub(crate) fn within(&mut self, reach: f64) -> f64 {
        (f64::from(self.0.next_u32()) / f64::from(u32::MAX) * 2.0 - 1.0) * reach
    }

    /// Flat or pointy cells of about this size, stretched a little.
    pub(crate) fn layout(&mut self, size: f64) -> Layout {
        let orientation = [Orientation::Flat, Orientation::Pointy][self.below(2) as usize];
        Layout::new(orientation, [size, size * (1.0 + self.within(0.4))]).unwrap()
    }

    pub(crate) fn point<T: Real>(&mut self, reach: f64) -> Point<T> {
        Point::new(T::narrow(self.within(reach)), T::narrow(self.within(reach)))
    }
}

/// A float type under test, with the depths at which an overlap may and must count, in cell sizes.
pub(crate) trait Real: Scalar + Into<f64> {
    const MAY: f64;
    const MUST: f64;
    const HUGE: Self;
    fn narrow(value: f64) -> Self;
}

impl Real for f32 {
    const MAY: f64 = 2e-6;
    const MUST: f64 = 1e-3;
    const HUGE: Self = f32::MAX;
    fn narrow(value: f64) -> Self {
        value as f32
    }
}

impl Real for f64 {
    const MAY: f64 = 1e-13;
    const MUST: f64 = 1e-10;
    const HUGE: Self = f64::MAX;
    fn narrow(value: f64) -> Self {
        value
    }
}

pub(crate) type Plane = BitPlane<Vec<u64>>;

/// A plane over `|q|, |r| ≤ radius`, set where `is_wall` holds.
pub(crate) fn plane(radius: i32, mut is_wall: impl FnMut(Hex) -> bool) -> Plane {
    let bounds = Bounds::new(Hex::new(-radius, -radius), Hex::new(radius, radius));
    let mut plane = BitPlane::new(bounds, vec![0; BitPlane::words_for(bounds)]).unwrap();
    for hex in cells(bounds) {
        plane.set(hex, is_wall(hex)).unwrap();
    }
    plane
}

pub(crate) fn cells(bounds: Bounds) -> Region {
    Region::parallelogram(bounds.min(), bounds.width(), bounds.height())
}

/// Random walls smoothed into caves, with a solid outside.
pub(crate) fn cave(radius: i32, dice: &mut Dice) -> Plane {
    let noise = plane(radius, |_| dice.below(100) < 42);
    plane(radius, |hex| hex.range(1).filter(|&cell| noise.get(cell)).count() > 3).with_outside(true)
}

//! Seeded inputs, so that every run tests the same cases.

use hexcore::integer::IntLayout;
use hexcore::space::Scalar;
use hexcore::{BitPlane, Bounds, Hex, Layout, Orientation, Point, Region, strategy};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestCaseResult, TestRng, TestRunner};
use rand_pcg::Pcg64Mcg;

/// Runs `test`, which asserts, on `cases` values. `HEXARCHY_EFFORT` multiplies the count.
#[track_caller]
pub(crate) fn check<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    holds(cases, strategy, |value| {
        test(value);
        Ok(())
    });
}

/// The same for a law.
#[track_caller]
pub(crate) fn holds<S: Strategy>(
    cases: u32,
    strategy: S,
    law: impl Fn(S::Value) -> TestCaseResult,
) {
    let config =
        ProptestConfig { cases: cases * effort(), failure_persistence: None, ..Default::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    if let Err(failure) = runner.run(&strategy, law) {
        panic!("{failure}");
    }
}

pub(crate) fn effort() -> u32 {
    std::env::var("HEXARCHY_EFFORT").map_or(1, |effort| effort.parse().unwrap())
}

/// Side lengths as shares of the spacing: a diamond, a brick, and nearly those.
const SIDES: [f64; 8] = [0.0, 1.0, 0.0, 1.0, 1e-13, 1e-6, 1.0 - 1e-13, 1.0 - 1e-3];

/// The same layout with a side of this share of the spacing.
pub(crate) fn with_side<T: Real>(layout: Layout<T>, share: f64) -> Layout<T> {
    let is_flat = layout.orientation() == Orientation::Flat;
    layout
        .with_side_length(layout.spacing().to_array()[usize::from(!is_flat)] * T::narrow(share))
        .unwrap()
}

/// Layouts of which half have another side length.
pub(crate) fn any_layout<T: Real>() -> impl Strategy<Value = Layout<T>> + Clone {
    let share = prop_oneof![prop::sample::select(&SIDES[..]), 0.0..1.0];
    (strategy::layout(), prop::option::of(share))
        .prop_map(|(layout, share)| share.map_or(layout, |share| with_side(layout, share)))
}

/// The same in whole units.
pub(crate) fn any_int_layout() -> impl Strategy<Value = IntLayout> + Clone {
    let share = prop_oneof![Just(0.0), Just(1.0), 0.0..1.0];
    (strategy::int_layout(), prop::option::of(share))
        .prop_map(|(layout, share)| share.map_or(layout, |share| with_int_side(layout, share)))
}

pub(crate) fn with_int_side(layout: IntLayout, share: f64) -> IntLayout {
    let pitch = layout.spacing().to_array()[usize::from(layout.orientation() != Orientation::Flat)];
    layout.with_side_length((f64::from(pitch) * share).round() as i32).unwrap()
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

    /// A share of the spacing for a side length. Half are that of regular cells.
    pub(crate) fn side(&mut self) -> f64 {
        [2.0 / 3.0, 2.0 / 3.0, SIDES[self.below(8) as usize], 0.5 + self.within(0.5)]
            [self.below(4) as usize]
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

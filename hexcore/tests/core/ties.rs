//! On edges and corners more than one answer is right. Games replay their inputs, so the choice must not drift.
//!
//! The other tests say whether an answer is right. These hashes change only when a wrong one is corrected.

use std::fmt::Debug;

use hexcore::{
    Aabb, Circle, Collide, Collider, Layout, Orientation, Point, Scalar, SlideOptions,
    SquareCollider, SquareLayout,
};

use crate::seeded::{Dice, Real, plane};

/// FNV-1a over the text of each answer, which holds every bit of its floats.
struct Hash(u64);

impl Hash {
    fn add(&mut self, answer: impl Debug) {
        for byte in format!("{answer:?}").bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        }
    }
}

/// A point of the grid of half units, or one that is about a tolerance away from it.
fn hard_point<T: Real>(dice: &mut Dice, reach: u32) -> Point<T> {
    let mut part = || {
        let hair = if dice.below(4) == 0 { dice.within(T::MUST / 10.0) } else { 0.0 };
        T::narrow(f64::from(dice.below(4 * reach + 1)) / 2.0 - f64::from(reach) + hair)
    };
    Point::new(part(), part())
}

fn answers<T: Real>(rounds: u32) -> u64 {
    let (mut dice, mut hash) = (Dice::new(21), Hash(0xCBF2_9CE4_8422_2325));
    for round in 0..rounds {
        // All corners of these cells are whole numbers of units, which are a power of two.
        let unit = T::narrow([1.0, 1.0, 64.0, 1.0 / 64.0][dice.below(4) as usize]);
        let (orientation, spacing) =
            [(Orientation::Flat, [3, 2]), (Orientation::Pointy, [2, 3])][round as usize % 2];
        let layout =
            Layout::from_spacing(orientation, Point::from(spacing.map(T::from_i32)) * unit)
                .unwrap();
        let share = 2 + dice.below(4);
        let walls = plane(3, |_| dice.below(share) == 0).with_outside(dice.below(4) == 0);
        let (map, squares) = (
            Collider::new(layout, &walls),
            SquareCollider::new(SquareLayout::new(unit).unwrap(), &walls),
        );
        for _ in 0..20 {
            let (from, size) =
                (hard_point::<T>(&mut dice, 3) * unit, hard_point::<T>(&mut dice, 1) * unit);
            let length = T::narrow([1.0, 1.0, 1.0, 1.0, 0.1, 1e4][dice.below(6) as usize]);
            let delta = hard_point::<T>(&mut dice, 2) * unit * length;
            let aabb = Aabb::new(from, from + Point::new(size.x.abs(), size.y.abs()));
            let circle = Circle::new(from, size.x.abs());
            hash.add((map.collide(aabb), map.collide(circle), squares.collide(aabb)));
            hash.add([
                map.line_test_hit(from, from + delta),
                map.sweep(aabb, delta),
                map.sweep(circle, delta),
            ]);
            hash.add([squares.line_test_hit(from, from + delta), squares.sweep(aabb, delta)]);
            hash.add(layout.crossed_cells(from, from + delta).take(9).collect::<Vec<_>>());
            if dice.below(4) == 0 {
                let options = SlideOptions::new()
                    .with_skin(unit * T::narrow([0.0, 0.0, 0.125][dice.below(3) as usize]));
                hash.add(map.move_and_slide_with(aabb, delta, options));
                hash.add(map.move_and_slide_with(circle, delta, options));
                hash.add(squares.move_and_slide_with(aabb, delta, options));
            }
        }
    }
    hash.0
}

#[test]
fn of_two_zeros_the_second_is_chosen() {
    assert!(0.0_f32.lesser(-0.0).is_sign_negative() && 0.0_f32.greater(-0.0).is_sign_negative());
}

#[test]
fn ties_in_f32_go_as_they_always_have() {
    assert_eq!(answers::<f32>(1000), 0x818458FA723F2FDB);
}

#[test]
fn ties_in_f64_go_as_they_always_have() {
    assert_eq!(answers::<f64>(1000), 0x6869B54F3DFDF39B);
}

//! On edges and corners more than one answer is right. Games replay their inputs, so the choice must not drift.
//!
//! The other tests say whether an answer is right. These hashes change only when a wrong one is corrected.

use std::collections::BTreeMap;

use hexcore::collision::{Hit, Slide};
use hexcore::space::Scalar;
use hexcore::{
    Aabb, Circle, Collide, Collider, Hex, Layout, Orientation, Point, SlideOptions, SquareCollider,
    SquareLayout,
};

use crate::seeded::{Dice, Real, plane};

/// One FNV-1a hash for each kind of query, over the bits of the fields that are named here.
#[derive(Default)]
struct Hashes(BTreeMap<&'static str, u64>);

impl Hashes {
    fn word(&mut self, kind: &'static str, word: impl Into<u64>) {
        let hash = self.0.entry(kind).or_insert(0xCBF2_9CE4_8422_2325);
        for byte in word.into().to_le_bytes() {
            *hash = (*hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        }
    }

    fn point<T: Real>(&mut self, kind: &'static str, point: Point<T>) {
        point.to_array().into_iter().for_each(|part| self.word(kind, part.to_f64().to_bits()));
    }

    fn cell(&mut self, kind: &'static str, cell: Hex) {
        [cell.q, cell.r].into_iter().for_each(|part| self.word(kind, part as u32));
    }

    fn hit<T: Real>(&mut self, kind: &'static str, hit: Option<Hit<T, impl Into<Hex>>>) {
        self.word(kind, hit.is_some());
        let Some(Hit { t, point, cell, normal, started_inside, .. }) = hit else { return };
        self.word(kind, t.to_f64().to_bits());
        self.point(kind, point);
        self.cell(kind, cell.into());
        self.point(kind, normal);
        self.word(kind, started_inside);
    }

    /// `kinds` names the slides from a free place, and those that begin with a push.
    fn slide<T: Real>(&mut self, kinds: [&'static str; 2], starts_in_wall: bool, slide: Slide<T>) {
        let kind = kinds[usize::from(starts_in_wall)];
        let Slide { offset, push, normal, trapped, cornered, .. } = slide;
        [offset, push].into_iter().chain(normal).for_each(|vector| self.point(kind, vector));
        [normal.is_some(), trapped, cornered].into_iter().for_each(|flag| self.word(kind, flag));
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

fn answers<T: Real>() -> Hashes {
    let (mut dice, mut hash) = (Dice::new(21), Hashes::default());
    for round in 0..1000 {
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
            hash.word("box", map.collide(aabb));
            hash.word("circle", map.collide(circle));
            hash.word("box on squares", squares.collide(aabb));
            hash.hit("ray", map.line_test_hit(from, from + delta));
            hash.hit("ray on squares", squares.line_test_hit(from, from + delta));
            hash.hit("box sweep", map.sweep(aabb, delta));
            hash.hit("circle sweep", map.sweep(circle, delta));
            hash.hit("box sweep on squares", squares.sweep(aabb, delta));
            let crossed = layout.crossed_cells(from, from + delta).take(9);
            crossed.for_each(|cell| hash.cell("crossed cells", cell));
            if dice.below(4) == 0 {
                let options = SlideOptions::new()
                    .with_skin(unit * T::narrow([0.0, 0.0, 0.125][dice.below(3) as usize]));
                let slide = map.move_and_slide_with(aabb, delta, options);
                hash.slide(["box slide", "box push"], map.collide(aabb), slide);
                let slide = map.move_and_slide_with(circle, delta, options);
                hash.slide(["circle slide", "circle push"], map.collide(circle), slide);
                let slide = squares.move_and_slide_with(aabb, delta, options);
                hash.slide(["slide on squares", "push on squares"], squares.collide(aabb), slide);
            }
        }
    }
    hash
}

/// Each kind of query, with its hash in `f32` and in `f64`.
const PINNED: &[(&str, u64, u64)] = &[
    ("box", 0x837027CFCD09A5C5, 0xB22D8CAA02521F25),
    ("box on squares", 0xD8530CE3BBE637C4, 0x69C3292F5A952465),
    ("box push", 0xCE7FAF97584DBC88, 0x094B47E17C56C203),
    ("box slide", 0x40DC5E1DAABBC506, 0x85556FCDDEEA0E81),
    ("box sweep", 0xC4F9CA77BE354570, 0x5FFA1964EBAAF426),
    ("box sweep on squares", 0x31C33B2D38ADD8D6, 0x846E5B7D265DCD16),
    ("circle", 0xB3E443BD6E2F4CC4, 0x489C16FC4D2F5FE5),
    ("circle push", 0x5301805E5FCD4CF9, 0x8480C7C46741E971),
    ("circle slide", 0xDC641D483E5295F9, 0x3AA10D4F7D688536),
    ("circle sweep", 0x55F906164D8BF9C9, 0xE318018E07C77ED5),
    ("crossed cells", 0xA05550355A00FC74, 0xFF26BF6649FBD143),
    ("push on squares", 0xB80D3BCFD1645F48, 0x44E2F40DCE1D48CA),
    ("ray", 0x217F347CD32A7143, 0x5358F6C1BD6D153C),
    ("ray on squares", 0xBC5B7ECD5C95304E, 0x33529FEAA990671A),
    ("slide on squares", 0xD631FED5041D39AB, 0xE8B29A03D0F8B854),
];

#[test]
fn ties_go_as_they_always_have() {
    let (narrow, wide) = (answers::<f32>().0, answers::<f64>().0);
    let rows = narrow.iter().map(|(&kind, &hash)| (kind, hash, wide[kind]));
    let drifted: String = rows
        .filter(|row| !PINNED.contains(row))
        .map(|(kind, narrow, wide)| format!("    ({kind:?}, {narrow:#018X}, {wide:#018X}),\n"))
        .collect();
    assert!(drifted.is_empty(), "these kinds of query now answer differently:\n{drifted}");
    assert_eq!(narrow.len(), PINNED.len());
}

#[test]
fn of_two_zeros_the_second_is_chosen() {
    assert!(0.0_f32.lesser(-0.0).is_sign_negative() && 0.0_f32.greater(-0.0).is_sign_negative());
}

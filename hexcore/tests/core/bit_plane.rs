use std::collections::BTreeSet;

use hexcore::{BitPlane, BitPlaneError, Bounds, Hex, Walls};

use crate::seeded::{Dice, cells};

#[test]
fn a_plane_holds_what_a_set_does() {
    let mut dice = Dice::new(1);
    for height in [1, 5, 63, 64, 65, 128, 150] {
        let bounds = Bounds::new(Hex::new(-2, -40), Hex::new(1, height - 41));
        let mut plane = BitPlane::new(bounds, vec![0; BitPlane::words_for(bounds)]).unwrap();
        let mut set = BTreeSet::new();
        for hex in cells(bounds).iter().chain(cells(bounds)) {
            let value = dice.below(2) == 0;
            assert_eq!(
                plane.set(hex, value),
                Ok(if value { !set.insert(hex) } else { set.remove(&hex) })
            );
        }
        assert!(plane.iter().eq(set.iter().copied()) && plane.count() == set.len() as u64);
        for outside in [false, true] {
            plane.set_outside(outside);
            for start in cells(Bounds::new(Hex::new(-3, -110), Hex::new(2, 120))) {
                let len = dice.below(64) + 1;
                let bit =
                    |hex: Hex| if bounds.contains(hex) { set.contains(&hex) } else { outside };
                let expected = (0..len)
                    .map(|step| u64::from(bit(start + Hex::new(0, step as i32))) << step)
                    .sum::<u64>();
                assert_eq!(
                    (plane.solid_bits(start, len), plane.get(start)),
                    (expected, bit(start))
                );
            }
        }
        plane.fill(true);
        assert_eq!(plane.count(), bounds.len());
        assert_eq!(plane.set(Hex::new(2, 0), true), Err(BitPlaneError::Outside(Hex::new(2, 0))));
    }
}

#[test]
fn the_word_layout_is_fixed() {
    let bounds = Bounds::new(Hex::new(-1, -1), Hex::new(0, 68));
    let plane = BitPlane::from_words(bounds, &[1, 0b10, 1 << 63, 0]);
    assert!(plane.iter().eq([Hex::new(-1, -1), Hex::new(-1, 64), Hex::new(0, 62)]));
    assert!(matches!(
        BitPlane::new(bounds, [0; 3]),
        Err(BitPlaneError::WordCount { needed: 4, given: 3, .. })
    ));
    assert!(matches!(
        BitPlane::new(bounds, [0, 0, 0, 1 << 6]),
        Err(BitPlaneError::SpareBits { word: 3, .. })
    ));
}

//! Integer lines that leap over the empty space around a map.

use hexcore::integer::{IntCollider, IntLayout, IntPoint};
use hexcore::{BitPlane, Bounds, Hex, Walls};

/// The same walls with no bounds, so that a line walks every cell.
struct Unbounded<'a>(BitPlane<&'a [u64]>);

impl Walls for Unbounded<'_> {
    fn is_solid(&self, hex: Hex) -> bool {
        self.0.is_solid(hex)
    }
}

#[test]
fn a_line_that_zigzags_between_two_columns_ends() {
    let walls = BitPlane::from_words(Bounds::new(Hex::new(-4, -4), Hex::new(3, 3)), &[0x63; 8]);
    let layout = IntLayout::flat(10_240, 10);
    let (leaping, walking) =
        (IntCollider::new(layout, walls), IntCollider::new(layout, Unbounded(walls)));
    let mut hits = 0;
    for step in 0..400 {
        let from = IntPoint::new(-219_937 - 500 * step, -9291);
        for delta in [IntPoint::new(122_245, 99_720), IntPoint::new(488_980, 15_000)] {
            let hit = leaping.line_test_hit(from, from + delta);
            assert_eq!(hit, walking.line_test_hit(from, from + delta));
            hits += usize::from(hit.is_some());
        }
    }
    assert!(hits > 0);
}

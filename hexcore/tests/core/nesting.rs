use std::collections::BTreeSet;

use hexcore::Hex;
use hexcore::grid::Nesting;
use proptest::prelude::*;

use crate::seeded::check;

#[test]
fn every_cell_has_exactly_one_parent_whose_center_is_in_reach() {
    for radius in 0..6 {
        let nesting = Nesting::new(radius);
        for hex in Hex::ZERO.range(14) {
            let holds = |parent: &Hex| nesting.center(*parent).distance(hex) <= radius.into();
            let parents: Vec<_> = Hex::ZERO.range(16).filter(holds).collect();
            assert_eq!(parents, [nesting.parent(hex)]);
        }
        let parent = Hex::new(-4, 7);
        let indices: BTreeSet<_> = nesting.children(parent).map(|hex| nesting.index(hex)).collect();
        assert!(indices.into_iter().eq(0..Hex::ZERO.range(nesting.radius()).len()));
        assert_eq!(nesting.child(parent, Hex::ZERO.range(nesting.radius()).len()), None);

        let around = nesting.center(parent).ring(radius + 1).map(|hex| nesting.parent(hex));
        assert_eq!(around.collect::<BTreeSet<_>>(), parent.ring(1).collect());
    }
}

#[test]
fn a_parent_and_an_index_name_any_cell_at_any_radius() {
    let radius = prop_oneof![0..100u32, 0..1u32 << 28];
    let hex = (-1 << 28..1 << 28, -1 << 28..1 << 28).prop_map(|(q, r)| Hex::new(q, r));
    check(4000, (hex, radius), |(hex, radius)| {
        let nesting = Nesting::new(radius);
        let parent = nesting.parent(hex);
        assert!(nesting.center(parent).distance(hex) <= radius.into());
        assert_eq!(nesting.child(parent, nesting.index(hex)), Some(hex));
    });
    let (all, corner) = (Nesting::new(u32::MAX), Hex::new(Hex::LIMIT, Hex::LIMIT));
    assert_eq!(all.parent(corner), Hex::ZERO);
    assert_eq!(all.child(Hex::ZERO, all.index(-corner)), Some(-corner));
}

use std::collections::BTreeSet;

use hexcore::super_hexagon::super_hexagons_near;
use hexcore::{BitPlane, Bounds, Hex, find_super_hexagon_formations};

use crate::seeded::{Dice, cells};

#[test]
fn the_word_scan_and_the_local_check_match_a_plain_scan() {
    let (mut dice, mut found) = (Dice::new(1), 0);
    for (width, height) in [0, 1, 2, 3, 9]
        .into_iter()
        .flat_map(|width| [1, 3, 63, 64, 65, 128, 200].map(|height| (width, height)))
    {
        let bounds = Bounds::new(Hex::new(-4, -70), Hex::new(width - 5, height - 71));
        let set: BTreeSet<Hex> =
            cells(bounds).into_iter().filter(|_| dice.below(100) < 90).collect();
        let mut plane =
            BitPlane::new(bounds, vec![0; BitPlane::words_for(bounds)]).unwrap().with_outside(true);
        set.iter().for_each(|&hex| _ = plane.set(hex, true));
        let centers: Vec<Hex> = set
            .iter()
            .copied()
            .filter(|center| center.range(1).all(|hex| set.contains(&hex)))
            .collect();
        assert_eq!(find_super_hexagon_formations(&plane).collect::<Vec<_>>(), centers);

        assert_eq!(find_super_hexagon_formations(&plane).count(), centers.len());

        let changed: Vec<Hex> = set.iter().copied().step_by(11).collect();
        let near: BTreeSet<Hex> =
            super_hexagons_near(changed.iter().copied(), |hex| set.contains(&hex)).collect();
        assert!(near.iter().eq(
            centers.iter().filter(|center| changed.iter().any(|hex| hex.distance(**center) <= 1))
        ));
        found += centers.len();
    }
    assert!(found > 1000);
}

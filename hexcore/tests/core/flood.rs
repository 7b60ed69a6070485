use std::collections::BTreeSet;

use hexcore::{BitPlane, Bounds, Flood, Hex};

use crate::seeded::{Dice, cells};

#[test]
fn fills_match_a_cell_by_cell_search() {
    let mut dice = Dice::new(1);
    for round in 0..120 {
        let height = [1, 7, 63, 64, 65, 128, 200][round % 7];
        let bounds = Bounds::new(Hex::new(-2, -9), Hex::new(dice.below(9) as i32 - 2, height - 10));
        let (mut walls, share) =
            (BitPlane::new(bounds, vec![0; BitPlane::words_for(bounds)]).unwrap(), dice.below(60));
        cells(bounds).into_iter().for_each(|hex| _ = walls.set(hex, dice.below(100) < share));
        let mut flood = Flood::new(vec![u64::MAX; Flood::words_for(bounds)]);

        let mut left: BTreeSet<Hex> =
            cells(bounds).into_iter().filter(|&hex| !walls.get(hex)).collect();
        let mut expected = Vec::new();
        while let Some(first) = left.pop_first() {
            let (mut region, mut stack) = (BTreeSet::from([first]), vec![first]);
            while let Some(hex) = stack.pop() {
                stack.extend(
                    hex.neighbors()
                        .into_iter()
                        .filter(|next| left.remove(next) && region.insert(*next)),
                );
            }
            let start = *region.iter().nth(dice.below(region.len() as u32) as usize).unwrap();
            assert_eq!(flood.fill(&walls, start).unwrap().iter().collect::<BTreeSet<_>>(), region);
            assert!(flood.are_connected(&walls, [first, start]).unwrap());
            assert!(
                left.first()
                    .is_none_or(|&other| !flood.are_connected(&walls, [start, other]).unwrap())
            );
            expected.push((first, region.len() as u64));
        }
        let mut regions = Vec::new();
        flood.for_each_connected_region(&walls, |first, size| regions.push((first, size))).unwrap();
        assert_eq!(regions, expected);
        for start in walls.iter().take(1).chain([Hex::new(99, 0)]) {
            assert_eq!(flood.fill(&walls, start).unwrap().count(), 0);
        }
        assert!(Flood::new(vec![0; Flood::words_for(bounds) - 1]).fill(&walls, Hex::ZERO).is_err());
    }
}

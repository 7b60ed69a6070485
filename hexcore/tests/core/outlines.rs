use std::collections::BTreeSet;

use hexcore::grid::{OutlineKind, outlines};
use hexcore::{Direction, Hex, Region, Wrap};

use crate::worlds::for_worlds;

#[test]
fn a_ring_has_an_outer_loop_and_a_hole() {
    let loops = outlines(Hex::ZERO.ring(1), |cell| cell.distance(Hex::ZERO) == 1);
    let loops = Vec::from_iter(loops.map(|outline| (outline.len(), outline.kind())));
    assert!(
        loops.len() == 2
            && loops.contains(&(18, OutlineKind::Outer))
            && loops.contains(&(6, OutlineKind::Hole))
    );
}

#[test]
fn a_band_round_a_cylinder_has_two_belts() {
    let tube = Region::parallelogram(Hex::ZERO, 7, 5).with_wrap(Wrap::Columns).unwrap();
    let loops = Vec::from_iter(
        tube.outlines(|cell| cell.r == 2).map(|outline| (outline.len(), outline.kind())),
    );
    assert_eq!(loops, [(14, OutlineKind::Belt); 2]);
}

#[test]
fn loops_are_closed_and_have_each_border_edge_once() {
    for_worlds(1000, |world, dice| {
        let (region, wanted) = (world.region, dice.below(2) == 0);
        let contains =
            |cell: Hex| region.wrap(cell).is_some_and(|cell| world.solid.contains(&cell) == wanted);
        let sides = region.iter().flat_map(|cell| Direction::ALL.map(|way| (cell, way)));
        let mut left = BTreeSet::from_iter(
            sides.filter(|&(cell, way)| contains(cell) && !contains(cell + way)),
        );
        for outline in region.outlines(contains) {
            let sides = Vec::from_iter(outline.sides());
            assert!(
                sides
                    .iter()
                    .all(|side| left.remove(&(region.wrap(side.cell).unwrap(), side.direction)))
            );
            assert!(sides.windows(2).all(|pair| pair[0].corners()[1] == pair[1].corners()[0]));
            let (first, last) = (sides[0].corners()[0], sides[outline.len() - 1].corners()[1]);
            assert_eq!(region.wrap_corner(first), region.wrap_corner(last));
            // A loop that is closed in the plane has an area, whose sign tells a hole.
            let place = |corner| hexcore::Layout::<f64>::default().corner(corner);
            let area: f64 = sides
                .iter()
                .map(|side| place(side.corners()[1]).cross(place(side.corners()[0])))
                .sum();
            let kind = if area > 0.0 { OutlineKind::Outer } else { OutlineKind::Hole };
            assert_eq!(outline.kind(), if first == last { kind } else { OutlineKind::Belt });
        }
        assert_eq!(left, BTreeSet::new());
    });
}

#[test]
fn a_long_loop_takes_few_looks_at_the_set() {
    let looks = std::cell::Cell::new(0);
    let contains =
        |cell: Hex| (looks.set(looks.get() + 1), cell.r == 0 && (0..5000).contains(&cell.q)).1;
    assert!(
        outlines((0..5000).map(|q| Hex::new(q, 0)), contains)
            .map(|outline| outline.len())
            .eq([20_002])
    );
    assert!(looks.get() < 20 * 20_002, "{}", looks.get());
}

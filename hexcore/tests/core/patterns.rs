//! Patterns and their classes, against sets of cells that are turned one by one.

use std::collections::BTreeSet;

use hexcore::grid::{Pattern, Symmetry};
use hexcore::{Direction, Hex, Transform};

fn cells(pattern: Pattern, transform: Transform) -> BTreeSet<Hex> {
    let sides = Direction::ALL.into_iter().filter(|&side| pattern.contains(side));
    sides.map(|side| transform.apply(side.step())).collect()
}

#[test]
fn a_class_is_all_that_its_first_pattern_turns_into() {
    for (symmetry, count) in
        [(Symmetry::None, 64), (Symmetry::Turns, 14), (Symmetry::TurnsAndMirrors, 13)]
    {
        let firsts = Vec::from_iter(symmetry.patterns());
        assert_eq!(firsts.len(), count);
        for bits in 0..64 {
            let pattern = Pattern::from_fn(|side| bits >> side.index() & 1 != 0);
            let (class, wanted) = (pattern.class(symmetry), cells(pattern, Transform::Identity));
            let mut ways = firsts.iter().zip(0..).flat_map(|(&first, index)| {
                symmetry.transforms().iter().map(move |&transform| (index, first, transform))
            });
            let earliest = ways.find(|&(_, first, transform)| cells(first, transform) == wanted);
            assert_eq!(earliest, Some((class.index, class.first, class.transform)));
            assert_eq!(pattern.index(), bits);
        }
    }
}

#[test]
fn a_pattern_turns_as_the_neighbors_do() {
    for pattern in Symmetry::None.patterns() {
        for transform in Transform::ALL {
            assert_eq!(
                cells(pattern.transformed(transform), Transform::Identity),
                cells(pattern, transform)
            );
        }
    }
}

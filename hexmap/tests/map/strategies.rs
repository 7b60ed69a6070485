//! The `proptest` strategies that `hexmap` adds to those of `hexcore`.

use std::collections::BTreeSet;

use hexmap::ground::{DEFAULT_KW, Hexagram};
use hexmap::prelude::*;
use hexmap::strategy;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

/// Many values, each with what it shrinks to.
fn draws<S: Strategy>(count: usize, strategy: S) -> (Vec<S::Value>, Vec<S::Value>) {
    let mut runner = TestRunner::deterministic();
    let draw = |_| {
        let mut tree = strategy.new_tree(&mut runner).unwrap();
        let value = tree.current();
        while tree.simplify() {}
        (value, tree.current())
    };
    (0..count).map(draw).unzip()
}

#[test]
fn every_hexagram_comes_and_shrinks_to_grass() {
    let (drawn, shrunk) = draws(1000, strategy::hexagram());
    assert_eq!(BTreeSet::from_iter(drawn), BTreeSet::from(Hexagram::ALL));
    assert_eq!(shrunk, [DEFAULT_KW; 1000]);
}

#[test]
fn wall_maps_have_both_cell_types_and_shrink_to_an_empty_one() {
    let (drawn, shrunk) = draws(30, strategy::wall_map(2));
    assert!(drawn.iter().all(|map| map.region().len() == 25));
    let both = BTreeSet::from([false, true]);
    let looks =
        drawn.iter().flat_map(|map| map.region().iter().filter_map(|cell| map.cell_look(cell)));
    assert_eq!(BTreeSet::from_iter(looks.map(|look| look.circuit)), both);
    assert_eq!(
        BTreeSet::from_iter(drawn.iter().map(|map| map.cell_is_solid(Hex::new(-1, 0)))),
        both
    );
    for map in shrunk {
        assert_eq!(map.wall_count(), 0);
        assert_eq!(*map.layout(), Layout::default().with_origin_cell(map.center()));
    }
}

//! Runs a property for many seeds.

use std::cell::Cell;

use hexmap::strategy::{CaseLayout, CaseShape, CellPair, Mover, Ray, TestMap};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestCaseResult, TestError, TestRng, TestRunner};

const MANUAL: &str = include_str!("../../../docs/property-testing.md");
const SEEDS: u8 = 20;

pub(crate) trait Case: std::fmt::Debug {
    /// With edge walls and costs.
    fn walls(&self) -> usize;
}

impl<L: CaseLayout> Case for TestMap<L> {
    fn walls(&self) -> usize {
        self.walls.len() + self.edge_walls.len() + self.costs.len()
    }
}

impl<L: CaseLayout> Case for Ray<L> {
    fn walls(&self) -> usize {
        self.map.walls()
    }
}

impl<S: CaseShape> Case for Mover<S> {
    fn walls(&self) -> usize {
        self.map.walls()
    }
}

impl Case for CellPair {
    fn walls(&self) -> usize {
        self.map.walls()
    }
}

fn runner(seed: u8, config: ProptestConfig) -> TestRunner {
    let config = ProptestConfig { cases: 256, failure_persistence: None, ..config };
    TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
}

/// Asserts that a bug is found and shrinks, and that the manual's table says how often.
pub(crate) fn hunt<C: Case>(bug: &str, aimed: impl Strategy<Value = C>, uniform: impl Strategy<Value = C>, law: impl Fn(&C) -> TestCaseResult) {
    let effort: u8 = std::env::var("HEXARCHY_EFFORT").map_or(1, |effort| effort.parse().unwrap());
    let mut shrunk = Vec::new();
    for seed in 0..SEEDS.saturating_mul(effort) {
        let since_failure = Cell::new(None);
        let outcome = runner(seed, ProptestConfig::default()).run(&aimed, |case| {
            let outcome = law(&case);
            since_failure.set(since_failure.get().map(|tests: u32| tests + 1).or(outcome.is_err().then_some(0)));
            outcome
        });
        if let Err(TestError::Fail(_, case)) = outcome {
            assert!(case.walls() <= 3 && law(&case).is_err(), "{bug}, seed {seed}: {case:?}");
            assert!(since_failure.get() < Some(1024), "{bug}, seed {seed}: shrinking was cut short");
            shrunk.push((seed, case.walls()));
        }
    }
    assert!(shrunk.len() >= 19 * usize::from(SEEDS.saturating_mul(effort)) / 20, "{bug} is found for {} seeds", shrunk.len());

    shrunk.retain(|&(seed, _)| seed < SEEDS);
    let unshrunk = || ProptestConfig { max_shrink_iters: 0, ..Default::default() };
    let by_chance = (0..SEEDS).filter(|&seed| matches!(runner(seed, unshrunk()).run(&uniform, |case| law(&case)), Err(TestError::Fail(..))));
    let most_walls = shrunk.iter().map(|&(_, walls)| walls).max().unwrap();
    let row = format!("| {bug} | {} | {} | {most_walls} |", by_chance.count(), shrunk.len());
    assert!(MANUAL.contains(&row), "the manual lacks this row:\n{row}");
}

pub(crate) fn spare<C: Case>(cases: impl Strategy<Value = C>, law: impl Fn(&C) -> TestCaseResult) {
    for seed in 0..8 {
        runner(seed, ProptestConfig::default()).run(&cases, |case| law(&case)).unwrap();
    }
}

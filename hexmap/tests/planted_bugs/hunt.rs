//! Runs a property for many seeds.

use std::cell::Cell;

use hexmap::strategy::{CaseLayout, CaseShape, CellPair, Mover, Ray, TestMap};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestCaseResult, TestError, TestRng, TestRunner};

pub(crate) const MANUAL: &str = include_str!("../../../docs/property-testing.md");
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

/// A failure: how many cases it took, how many more tests shrinking took, and what was left.
struct Find<C> {
    cases: u32,
    shrinks: u32,
    case: C,
}

fn find<C: Case>(
    mut runner: TestRunner,
    cases: &impl Strategy<Value = C>,
    law: impl Fn(&C) -> TestCaseResult,
) -> Option<Find<C>> {
    let (tests, first_failure) = (Cell::new(0), Cell::new(None));
    let outcome = runner.run(cases, |case| {
        tests.set(tests.get() + 1);
        law(&case).inspect_err(|_| first_failure.set(first_failure.get().or(Some(tests.get()))))
    });
    let Err(TestError::Fail(_, case)) = outcome else { return None };
    first_failure.get().map(|cases| Find { cases, shrinks: tests.get() - cases, case })
}

/// For how many seeds it was found, and within how many cases for half of them all.
fn tally<C>(finds: &[Option<Find<C>>]) -> String {
    let mut cases = Vec::from_iter(finds.iter().flatten().map(|find| find.cases));
    cases.sort_unstable();
    format!(
        "{} | {}",
        cases.len(),
        cases.get(finds.len() / 2 - 1).map_or("–".into(), u32::to_string)
    )
}

/// Asserts that a bug is found and shrinks, and that the manual's table says how often.
pub(crate) fn hunt<C: Case>(
    bug: &str,
    aimed: impl Strategy<Value = C>,
    uniform: impl Strategy<Value = C>,
    law: impl Fn(&C) -> TestCaseResult,
) {
    let effort: u8 = std::env::var("HEXARCHY_EFFORT").map_or(1, |effort| effort.parse().unwrap());
    let finds = Vec::from_iter(
        (0..SEEDS.saturating_mul(effort))
            .map(|seed| find(runner(seed, ProptestConfig::default()), &aimed, &law)),
    );
    let found = finds.iter().flatten().count();
    assert!(20 * found >= 19 * finds.len(), "{bug} is found for {found} seeds");
    for Find { shrinks, case, .. } in finds.iter().flatten() {
        assert!(case.walls() <= 3 && law(case).is_err(), "{bug}: {case:?}");
        assert!(*shrinks < 1024, "{bug}: shrinking was cut short");
    }

    let unshrunk = || ProptestConfig { max_shrink_iters: 0, ..Default::default() };
    let by_chance =
        Vec::from_iter((0..SEEDS).map(|seed| find(runner(seed, unshrunk()), &uniform, &law)));
    let finds = &finds[..SEEDS.into()];
    let most_walls = finds.iter().flatten().map(|find| find.case.walls()).max().unwrap();
    let row = format!("| {bug} | {} | {} | {most_walls} |", tally(&by_chance), tally(finds));
    assert!(MANUAL.contains(&row), "the manual lacks this row:\n{row}");
}

pub(crate) fn failure<C: Case>(
    cases: impl Strategy<Value = C>,
    law: impl Fn(&C) -> TestCaseResult,
) -> String {
    runner(0, ProptestConfig::default()).run(&cases, |case| law(&case)).unwrap_err().to_string()
}

pub(crate) fn spare<C: Case>(cases: impl Strategy<Value = C>, law: impl Fn(&C) -> TestCaseResult) {
    for seed in 0..8 {
        runner(seed, ProptestConfig::default()).run(&cases, |case| law(&case)).unwrap();
    }
}

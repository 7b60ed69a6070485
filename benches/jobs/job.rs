//! Times the contestants of a job by turns, since a shared machine slows down for seconds at a time.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// A job goes on for at least this long.
const PATIENCE: Duration = Duration::from_secs(3);
/// And for at least this many turns, unless that has taken `TOO_LONG`.
const TURNS: usize = 5;
const TOO_LONG: Duration = Duration::from_secs(10);

pub(crate) fn is_wanted(name: &str) -> bool {
    let names: Vec<String> =
        std::env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    names.is_empty() || names.iter().any(|wanted| wanted == name)
}

pub(crate) fn report(job: &str, contestant: &str, time: Duration, queries: usize) {
    println!("{job}\t{contestant}\t{}", time.as_secs_f64() * 1e9 / queries as f64);
}

pub(crate) fn timed<R>(work: impl FnOnce() -> R) -> (R, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

struct Contestant<'a, R> {
    name: &'a str,
    work: Box<dyn FnMut() -> R + 'a>,
    least: Duration,
}

/// Each contestant's work makes all the job's queries, and returns what must be the same for all.
#[must_use = "a job does nothing until it is run"]
pub(crate) struct Job<'a, R> {
    name: &'a str,
    queries: usize,
    contestants: Vec<Contestant<'a, R>>,
}

impl<'a, R: PartialEq + std::fmt::Debug> Job<'a, R> {
    pub(crate) fn new(name: &'a str, queries: usize) -> Self {
        Self { name, queries, contestants: Vec::new() }
    }

    pub(crate) fn ours(self, work: impl FnMut() -> R + 'a) -> Self {
        self.peer("hexarchy", work)
    }

    pub(crate) fn peer(mut self, name: &'a str, work: impl FnMut() -> R + 'a) -> Self {
        self.contestants.push(Contestant { name, work: Box::new(work), least: Duration::MAX });
        self
    }

    /// Prints the least time of each. All get the same number of turns.
    pub(crate) fn run(mut self) {
        if !is_wanted(self.name) {
            return;
        }
        let (start, mut turns, expected) = (Instant::now(), 0, (self.contestants[0].work)());
        while turns == 0 || start.elapsed() < if turns < TURNS { TOO_LONG } else { PATIENCE } {
            for Contestant { name, work, least } in &mut self.contestants {
                let (result, time) = timed(work);
                assert_eq!(result, expected, "{name} differs in {}", self.name);
                *least = time.min(*least);
            }
            turns += 1;
        }
        self.contestants
            .iter()
            .for_each(|one| report(self.name, one.name, one.least, self.queries));
    }
}

//! A job: the same queries, made by us and by each peer.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

pub(crate) fn timed<R>(work: impl FnOnce() -> R) -> (R, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

pub(crate) struct Contestant<'a, R> {
    pub(crate) name: &'a str,
    pub(crate) queries: u32,
    /// Makes all its queries once. It returns what must be the same for all, and the time that they took.
    pub(crate) turn: Box<dyn FnMut() -> (R, Duration) + 'a>,
}

#[must_use = "a job does nothing until it is timed"]
pub(crate) struct Job<'a, R> {
    pub(crate) name: &'a str,
    queries: u32,
    /// We come first.
    pub(crate) contestants: Vec<Contestant<'a, R>>,
    expected: Option<R>,
}

impl<'a, R: PartialEq + Debug> Job<'a, R> {
    pub(crate) fn new(name: &'a str, queries: usize) -> Self {
        let queries = queries.try_into().unwrap();
        Self { name, queries, contestants: Vec::new(), expected: None }
    }

    pub(crate) fn ours(self, work: impl FnMut() -> R + 'a) -> Self {
        self.peer("hexarchy", work)
    }

    pub(crate) fn peer(self, name: &'a str, mut work: impl FnMut() -> R + 'a) -> Self {
        let queries = self.queries;
        self.with(Contestant { name, queries, turn: Box::new(move || timed(&mut work)) })
    }

    /// Adds a contestant that keeps its own time, to leave out a part of each turn.
    pub(crate) fn with(mut self, contestant: Contestant<'a, R>) -> Self {
        self.contestants.push(contestant);
        self
    }

    /// Learns our result, unless that has been done. This turn is not timed, so it can fill what is made lazily.
    pub(crate) fn get_ready(&mut self) {
        if self.expected.is_none() {
            self.expected = Some((self.contestants[0].turn)().0);
        }
    }

    /// The time of one turn of a contestant. It panics if the result is not ours.
    pub(crate) fn turn(&mut self, contestant: usize) -> Duration {
        self.get_ready();
        let Contestant { name, turn, .. } = &mut self.contestants[contestant];
        let (result, time) = turn();
        assert_eq!(Some(&result), self.expected.as_ref(), "{name} differs in {}", self.name);
        time
    }
}

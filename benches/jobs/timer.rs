//! The two ways to time a job.

use std::fmt::Debug;
use std::time::{Duration, Instant};

use criterion::Criterion;

use crate::job::{Contestant, Job};

/// By turns, a job goes on for at least this long.
const PATIENCE: Duration = Duration::from_secs(3);
/// And for at least this many turns, unless that has taken `TOO_LONG`.
const TURNS: usize = 5;
const TOO_LONG: Duration = Duration::from_secs(10);

pub(crate) enum Timer {
    /// One contestant after another, for statistics, reports and baselines.
    Criterion(Box<Criterion>),
    /// The contestants by turns, for a fair ratio on a shared machine, which slows down for seconds at a time.
    ByTurns { jobs: Vec<String> },
}

impl Timer {
    /// The arguments are `--by-turns JOB …`, or else those of `criterion`.
    pub(crate) fn from_args() -> Self {
        if std::env::args().any(|argument| argument == "--by-turns") {
            return Self::ByTurns { jobs: std::env::args().collect() };
        }
        // A turn is already many queries, and some peers take seconds over one.
        Self::Criterion(Box::new(Criterion::default().sample_size(10).configure_from_args()))
    }

    pub(crate) fn time<R: PartialEq + Debug>(&mut self, job: Job<'_, R>) {
        match self {
            Self::Criterion(criterion) => under_criterion(job, criterion),
            Self::ByTurns { jobs } if jobs.iter().any(|name| name == job.name) => by_turns(job),
            Self::ByTurns { .. } => {}
        }
    }

    pub(crate) fn finish(self) {
        if let Self::Criterion(criterion) = self {
            criterion.final_summary();
        }
    }
}

/// Each contestant is the benchmark `JOB/NAME`, and its time is that of one query.
fn under_criterion<R: PartialEq + Debug>(mut job: Job<'_, R>, criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group(job.name);
    for index in 0..job.contestants.len() {
        let Contestant { name, queries, .. } = job.contestants[index];
        group.bench_function(name, |bencher| {
            job.get_ready();
            bencher.iter_custom(|turns| {
                (0..turns).map(|_| job.turn(index)).sum::<Duration>() / queries
            });
        });
    }
    group.finish();
}

/// For each contestant, prints the job, its name and the nanoseconds of one query in its best turn, between tabs.
fn by_turns<R: PartialEq + Debug>(mut job: Job<'_, R>) {
    job.get_ready();
    let (start, mut turns) = (Instant::now(), 0);
    let mut least = vec![Duration::MAX; job.contestants.len()];
    while turns == 0 || start.elapsed() < if turns < TURNS { TOO_LONG } else { PATIENCE } {
        for (index, least) in least.iter_mut().enumerate() {
            *least = job.turn(index).min(*least);
        }
        turns += 1;
    }
    for (Contestant { name, queries, .. }, time) in job.contestants.iter().zip(least) {
        println!("{}\t{name}\t{}", job.name, time.as_secs_f64() * 1e9 / f64::from(*queries));
    }
}

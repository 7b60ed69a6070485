//! Each job beside its peers, on the same seeded data. Results are compared before they are timed.

mod cells;
mod collision;
mod mesh;
mod navigation;
mod world;

use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};

/// The contestants of one job.
struct Job<'a>(BenchmarkGroup<'a, WallTime>);

impl<'a> Job<'a> {
    /// `items` is how many queries one run of the workload makes.
    fn new(criterion: &'a mut Criterion, name: &str, items: usize) -> Self {
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(items as u64)).sampling_mode(SamplingMode::Flat);
        Self(group)
    }

    /// For a workload so long that a few samples fill the time.
    fn slow(mut self) -> Self {
        self.0.sample_size(10);
        self
    }

    fn ours<R>(self, work: impl FnMut() -> R) -> Self {
        self.peer("hexarchy", work)
    }

    fn peer<R>(mut self, name: &str, mut work: impl FnMut() -> R) -> Self {
        self.0.bench_function(name, |bencher| bencher.iter(&mut work));
        self
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(600))
        .sample_size(60)
        .nresamples(2000)
        .configure_from_args();
    let cave = world::Cave::new();
    cells::run(&mut criterion);
    collision::run(&mut criterion, &cave);
    navigation::run(&mut criterion, &cave);
    cells::super_hexagons(&mut criterion, &cave);
    mesh::run(&mut criterion);
}

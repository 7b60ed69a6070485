//! Each job beside its peers, on the same seeded data. Every result is compared with ours.
//!
//! `cargo bench` times them under `criterion`, and `compare` times them by turns.

mod cells;
mod collision;
mod job;
mod mesh;
mod paths;
mod routes;
mod spreading;
mod timer;
mod ways;
mod world;

fn main() {
    let (mut timer, cave) = (timer::Timer::from_args(), world::Cave::new(1));
    cells::run(&mut timer);
    collision::run(&mut timer, &cave);
    paths::run(&mut timer, &cave);
    ways::run(&mut timer, &cave);
    routes::run(&mut timer, &cave);
    spreading::run(&mut timer, &cave);
    mesh::run(&mut timer);
    timer.finish();
}

//! Each job beside its peers, on the same seeded data. Results are compared before they are timed.
//!
//! It runs the jobs that are named as arguments, or else all. For each contestant it prints the job, its name and the
//! nanoseconds of one query, between tabs.

mod cells;
mod collision;
mod job;
mod mesh;
mod paths;
mod routes;
mod spreading;
mod world;

fn main() {
    let cave = world::Cave::new(1);
    cells::run();
    collision::run(&cave);
    paths::run(&cave);
    routes::run(&cave);
    spreading::run(&cave);
    cells::super_hexagons();
    mesh::run();
}

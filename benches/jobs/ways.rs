//! A way for a wide mover, beside a path of cells and its smoothing, which take no heed of width.

use std::hint::black_box;

use hexmap::navigation::Path;
use hexmap::prelude::*;
use hexmap::smooth_path;

use crate::job::Job;
use crate::timer::Timer;
use crate::world::Cave;

const RADIUS: f64 = 45.0;

pub(crate) fn run(timer: &mut Timer, cave: &Cave) {
    let (map, [mut navigator, mut other]) = (&cave.map, [Navigator::new(), Navigator::new()]);
    let mut way = move |(from, to): (Hex, Hex)| {
        navigator
            .find_way(
                map,
                Circle::new(map.hex_to_world(from), RADIUS),
                map.hex_to_world(to),
                f64::INFINITY,
            )
            .unwrap()
    };
    let pairs = cave.mainland(4).zip(cave.mainland(6)).filter(|(a, b)| a.distance(*b) == 100);
    let ends = Vec::from_iter(pairs.filter(|&ends| way(ends).is_complete()).take(100));

    // The waypoints differ, so the results are whether each gets there.
    let job = Job::new("walk", ends.len())
        .ours(|| {
            let ways = black_box(&ends).iter().map(|&ends| way(ends));
            Vec::from_iter(
                ways.map(|way| black_box(way.points().last()).is_some() && way.is_complete()),
            )
        })
        .peer("a path, smoothed", || {
            let paths =
                black_box(&ends).iter().map(|&(from, to)| other.find_path(map, from, to).unwrap());
            Vec::from_iter(paths.map(|path| smooths_all(map, &path)))
        });
    timer.time(job);
}

/// Smooths a whole path. Where the mover is too wide for it, that goes on from the next cell.
fn smooths_all(map: &WallMap, path: &Path) -> bool {
    let mut first = path.cells().next();
    while let Some(cell) = first {
        let mut waypoints =
            smooth_path(map, path.cells().skip_while(|&other| other != cell), RADIUS);
        black_box(waypoints.by_ref().last());
        first = waypoints.blocked_at();
    }
    path.is_complete()
}

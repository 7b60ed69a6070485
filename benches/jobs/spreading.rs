//! Fields, ranges, fills and sight.

use std::hash::{Hash, Hasher};
use std::hint::black_box;

use hexmap::Navigable;
use hexmap::navigation::{Field, Height, View};
use hexmap::prelude::*;
use pathfinding::prelude::{bfs_reach, dijkstra_all};

use crate::job::Job;
use crate::timer::Timer;
use crate::world::{Cave, Dice, INPUTS, Pair, SIZE, tiled, to_hexx};

pub(crate) fn run(timer: &mut Timer, cave: &Cave) {
    let (mut navigator, mut dice) = (Navigator::new(), Dice::new(12));
    let homes: Vec<Hex> = cave.mainland(13).take(INPUTS).collect();
    let summary =
        |field: Field| (field.len(), homes.iter().filter_map(|&hex| field.cost(hex)).sum::<u64>());
    let ours = |&goal: &Hex| {
        let cost = |_, to: Hex| Some(cave.cost(to.q, to.r));
        summary(navigator.distance_field_with(&cave.map, [goal], u64::MAX, cost).unwrap())
    };
    let theirs = |goal: &Hex| {
        let field = dijkstra_all(&(goal.q, goal.r), |&(q, r)| {
            cave.steps((q, r)).map(move |next| (next, cave.cost(q, r)))
        });
        (
            field.len() + 1,
            homes.iter().filter_map(|hex| Some(u64::from(field.get(&(hex.q, hex.r))?.1))).sum(),
        )
    };
    race(timer, "field", &homes, ours, "pathfinding", theirs);
    let costs = cave.cost_plane();
    let ours = |&goal: &Hex| {
        summary(navigator.distance_field(&cave.map.with_costs(&costs), [goal]).unwrap())
    };
    race(timer, "field_stored", &homes, ours, "pathfinding", theirs);

    let starts: Vec<Hex> = (0..64).map(|_| cave.open_cell(&mut dice, 31)).collect();
    let tally = |[cells, places, costs]: [i64; 3], ((q, r), cost): (Pair, u64)| {
        [cells + 1, places + i64::from(q ^ r), costs + cost as i64]
    };
    let ours = |&start: &Hex| {
        let range = navigator.movement_range(&cave.map, start, 30).unwrap();
        range.iter().map(|(cell, cost)| ((cell.q, cell.r), cost)).fold([0; 3], tally)
    };
    let theirs = |start: &Hex| {
        let steps = |&Deep(cell, depth): &Deep| {
            cave.steps(cell).filter(move |_| depth < 30).map(move |next| Deep(next, depth + 1))
        };
        bfs_reach(Deep((start.q, start.r), 0), steps)
            .map(|Deep(cell, depth)| (cell, depth.into()))
            .fold([0; 3], tally)
    };
    race(timer, "reach", &starts, ours, "pathfinding", theirs);

    // The two define sight differently: that of `hexx` is not symmetric, and leaves out walls.
    let ours =
        |&viewer: &Hex| _ = black_box(navigator.field_of_view(&cave.map, viewer, black_box(30)));
    let theirs = |&viewer: &Hex| {
        black_box(hexx::algorithms::range_fov(to_hexx(viewer), black_box(30), |hex| {
            cave.is_solid(hex.x, hex.y)
        }));
    };
    race(timer, "sight", &starts, ours, "hexx", theirs);
    over_hills(timer, &mut dice);

    flood(timer, "flood", &cave.map, &homes, |cell| cave.steps(cell));

    // The same cave, with its columns shifted into a rectangle.
    let is_rock = |q: i32, r: i32| cave.is_solid(q, r + (q >> 1));
    let map = tiled([SIZE; 2], |hex| is_rock(hex.q, hex.r));
    let homes: Vec<Hex> = homes.iter().map(|hex| Hex::new(hex.q, hex.r - (hex.q >> 1))).collect();
    let steps = |(q, r): Pair| {
        crate::world::STEPS
            .into_iter()
            .map(move |(a, b)| (q + a, r + b))
            .filter(|&(q, r)| !is_rock(q, r))
    };
    flood(timer, "flood_tiled", map.layer("Rock").unwrap(), &homes, steps);
}

fn race<R: PartialEq + std::fmt::Debug>(
    timer: &mut Timer,
    name: &str,
    cells: &[Hex],
    mut ours: impl FnMut(&Hex) -> R,
    peer: &str,
    mut theirs: impl FnMut(&Hex) -> R,
) {
    let job = Job::new(name, cells.len())
        .ours(|| black_box(cells).iter().map(&mut ours).collect::<Vec<_>>())
        .peer(peer, || black_box(cells).iter().map(&mut theirs).collect());
    timer.time(job);
}

fn flood<I: Iterator<Item = Pair>>(
    timer: &mut Timer,
    name: &str,
    map: &impl Navigable,
    homes: &[Hex],
    steps: impl Fn(Pair) -> I,
) {
    let mut navigator = Navigator::new();
    let ours = |&home: &Hex| navigator.flood_fill(map, home).unwrap().len();
    race(timer, name, homes, ours, "pathfinding", |home| {
        bfs_reach((home.q, home.r), |&cell| steps(cell)).count()
    });
}

/// A cell and its depth, which takes no part in comparisons. So a breadth-first search can keep to a budget.
#[derive(Clone, Copy, Eq)]
struct Deep(Pair, u32);

impl PartialEq for Deep {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Hash for Deep {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

/// Rolling ground from 0 to 8 high, with forests 2 high on a tenth of it.
fn over_hills(timer: &mut Timer, dice: &mut Dice) {
    let height = |hex: Hex| {
        let (x, y) = (f64::from(hex.q) * 0.866, f64::from(hex.r) + f64::from(hex.q) / 2.0);
        let ground = (4.5
            + 2.0 * (x / 5.0 + (y / 9.0).sin()).sin()
            + 2.0 * (y / 4.0 + (x / 7.0).cos()).sin()) as i32;
        Height { ground, top: ground + if dice.below(10) == 0 { 2 } else { 0 } }
    };
    let hills = HexMap::from_fn(Region::parallelogram(Hex::ZERO, 256, 256), height).unwrap();
    let viewers: Vec<Hex> =
        (0..64).map(|_| Hex::new(16 + dice.below(224), 16 + dice.below(224))).collect();
    let (mut navigator, map) = (Navigator::new(), hills.region());
    let view = |viewer| View::new(viewer, black_box(15)).with_heights(1, |hex| hills[hex]);
    let ours = |&viewer: &Hex| navigator.look(&map, &view(viewer)).unwrap().len();
    let theirs = |&viewer: &Hex| {
        let view = view(viewer);
        viewer.range(15).filter(|&cell| view.sees(&map, cell)).count()
    };
    race(timer, "sight_heights", &viewers, ours, "a line to each cell", theirs);
}

//! Paths, ranges, sight and fills.

use std::hint::black_box;

use criterion::Criterion;
use hexmap::prelude::*;
use pathfinding::prelude::{astar, bfs_reach, dijkstra_reach};

use crate::Job;
use crate::world::{Cave, Dice, SIZE, to_hexx};

pub(crate) fn run(criterion: &mut Criterion, cave: &Cave) {
    let (map, mut navigator, mut dice) = (&cave.map, Navigator::new(), Dice::new(4));
    let mut largest = (0, Hex::ZERO);
    navigator
        .for_each_connected_region(map, |cell, size| largest = largest.max((size, cell)))
        .unwrap();
    let (size, home) = largest;

    let pairs =
        std::iter::repeat_with(|| (cave.open_cell(&mut dice, 0), cave.open_cell(&mut dice, 0)));
    let pairs: Vec<(Hex, Hex)> = pairs
        .filter(|&(a, b)| {
            (500..600).contains(&a.distance(b))
                && navigator.are_connected(map, [home, a, b]).unwrap()
        })
        .take(3)
        .collect();
    let costs: Vec<u8> = (0..SIZE * SIZE).map(|_| 1 + dice.below(4) as u8).collect();
    paths(criterion, "astar", cave, &pairs, |_, _| 1);
    paths(criterion, "astar_costs", cave, &pairs, |q, r| costs[(q * SIZE + r) as usize].into());

    let starts: Vec<Hex> = (0..64).map(|_| cave.open_cell(&mut dice, 31)).collect();
    let mut ours = || {
        black_box(&starts)
            .iter()
            .map(|&start| navigator.movement_range(map, start, 30).unwrap().len())
            .sum::<usize>()
    };
    let theirs = || {
        let reach = |start: &Hex| {
            dijkstra_reach(&(start.q, start.r), |&cell| steps(cave, cell).map(|next| (next, 1u32)))
                .take_while(|item| item.total_cost <= 30)
                .count()
        };
        black_box(&starts).iter().map(reach).sum::<usize>()
    };
    assert_eq!(ours(), theirs());
    Job::new(criterion, "reach", starts.len()).ours(ours).peer("pathfinding", theirs);

    // The two define sight differently: that of `hexx` is not symmetric, and leaves out walls.
    Job::new(criterion, "sight", starts.len())
        .ours(|| {
            starts.iter().for_each(|&viewer| {
                _ = black_box(navigator.field_of_view(map, viewer, black_box(30)))
            })
        })
        .peer("hexx", || {
            starts.iter().for_each(|&viewer| {
                _ = black_box(hexx::algorithms::range_fov(to_hexx(viewer), black_box(30), |hex| {
                    cave.is_solid(hex.x, hex.y)
                }))
            })
        });

    let mut ours = || navigator.flood_fill(map, black_box(home)).unwrap().len();
    let theirs = || bfs_reach(black_box((home.q, home.r)), |&cell| steps(cave, cell)).count();
    assert_eq!([ours(), theirs()], [size as usize; 2]);
    Job::new(criterion, "flood", 1).slow().ours(ours).peer("pathfinding", theirs);
}

/// The open neighbors of a cell, without allocating.
fn steps(cave: &Cave, (q, r): (i32, i32)) -> impl Iterator<Item = (i32, i32)> + use<'_> {
    [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)]
        .into_iter()
        .map(move |(a, b)| (q + a, r + b))
        .filter(|&(q, r)| !cave.is_solid(q, r))
}

fn paths(
    criterion: &mut Criterion,
    name: &str,
    cave: &Cave,
    pairs: &[(Hex, Hex)],
    entering: impl Fn(i32, i32) -> u32,
) {
    let mut navigator = Navigator::new();
    let mut ours = || {
        let mut cost = |(from, to)| {
            let path = navigator
                .find_path_with(
                    &cave.map,
                    from,
                    to,
                    |_, to| Some(entering(to.q, to.r)),
                    PathOptions::new(),
                )
                .unwrap();
            black_box(path.cells().last());
            path.cost() as u32
        };
        black_box(pairs).iter().map(|&pair| cost(pair)).sum::<u32>()
    };
    let pathfinding = || {
        let cost = |&(from, to): &(Hex, Hex)| {
            let successors =
                |&cell: &(i32, i32)| steps(cave, cell).map(|(q, r)| ((q, r), entering(q, r)));
            astar(
                &(from.q, from.r),
                successors,
                |&cell| to.distance(cell.into()) as u32,
                |&cell| to == cell.into(),
            )
            .unwrap()
            .1
        };
        black_box(pairs).iter().map(cost).sum::<u32>()
    };
    let hexx = || {
        let cost = |&(from, to): &(Hex, Hex)| {
            let path = hexx::algorithms::a_star(to_hexx(from), to_hexx(to), |_, to| {
                (!cave.is_solid(to.x, to.y)).then(|| entering(to.x, to.y))
            });
            path.unwrap()[1..].iter().map(|hex| entering(hex.x, hex.y)).sum::<u32>()
        };
        black_box(pairs).iter().map(cost).sum::<u32>()
    };
    assert_eq!([pathfinding(), hexx()], [ours(); 2]);
    Job::new(criterion, name, pairs.len())
        .slow()
        .ours(ours)
        .peer("pathfinding", pathfinding)
        .peer("hexx", hexx);
}

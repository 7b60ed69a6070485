//! Prepared routes in the cave.

use std::hint::black_box;
use std::time::Duration;

use hexmap::navigation::{PreparedOptions, PreparedRoutes};
use hexmap::prelude::*;

use crate::job::{Job, is_wanted, report, timed};
use crate::paths::pathfinding;
use crate::world::{Cave, Dice, INPUTS, SIZE};

fn prepare(cave: &Cave, entering: impl Fn(i32, i32) -> u32) -> PreparedRoutes {
    let cost = |_, to: Hex| Some(entering(to.q, to.r));
    PreparedRoutes::new(&mut Navigator::new(), &cave.map, cost, PreparedOptions::new()).unwrap()
}

fn ours(routes: &PreparedRoutes, ends: &[(Hex, Hex)]) -> impl FnMut() -> Vec<Option<u32>> {
    let mut navigator = Navigator::new();
    move || {
        let cost = |&(from, to): &(Hex, Hex)| {
            let route = routes.find_path(&mut navigator, from, to, PathOptions::new());
            black_box(route.cells().last());
            route.is_complete().then(|| route.cost() as u32)
        };
        black_box(ends).iter().map(cost).collect()
    }
}

fn race(name: &str, cave: &Cave, ends: &[(Hex, Hex)], entering: impl Fn(i32, i32) -> u32 + Copy) {
    if is_wanted(name) {
        let routes = prepare(cave, entering);
        Job::new(name, ends.len())
            .ours(ours(&routes, ends))
            .peer("pathfinding", || {
                black_box(ends).iter().map(|&ends| pathfinding(cave, ends, entering)).collect()
            })
            .run();
    }
}

pub(crate) fn run(cave: &Cave) {
    let (ends, mut dice, mut navigator) = (cave.far_ends(), Dice::new(9), Navigator::new());
    race("route", cave, &ends, |_, _| 1);
    race("route_costs", cave, &ends, |q, r| cave.cost(q, r));

    let pairs = cave.mainland(10).map(|from| (from, cave.open_cell(&mut dice, 0)));
    let apart: Vec<_> = pairs
        .filter(|&(a, b)| !navigator.are_connected(&cave.map, [a, b]).unwrap())
        .take(INPUTS)
        .collect();
    race("unreachable", cave, &apart, |_, _| 1);

    if is_wanted("route_hierarchy") || is_wanted("route_prepare") {
        beside_hierarchy(cave, &ends);
    }
    if is_wanted("route_edit") {
        edits(cave);
    }
}

/// Each side prepares once.
fn beside_hierarchy(cave: &Cave, ends: &[(Hex, Hex)]) {
    let open = || cave.map.region().iter().filter(|hex| !cave.is_solid(hex.q, hex.r));
    let mut nodes = vec![0; (SIZE * SIZE) as usize];
    open().enumerate().for_each(|(node, hex)| nodes[(hex.q * SIZE + hex.r) as usize] = node);
    let node = |hex: Hex| nodes[(hex.q * SIZE + hex.r) as usize];
    let mut input = fast_paths::InputGraph::new();
    for hex in open() {
        cave.steps((hex.q, hex.r))
            .for_each(|next| _ = input.add_edge(node(hex), node(next.into()), 1));
    }
    input.freeze();
    let (routes, our_time) = timed(|| prepare(cave, |_, _| 1));
    let (graph, their_time) = timed(|| fast_paths::prepare(&input));
    report("route_prepare", "hexarchy", our_time, 1);
    report("route_prepare", "fast_paths", their_time, 1);

    let mut calculator = fast_paths::create_calculator(&graph);
    let mut theirs = |&(from, to): &(Hex, Hex)| {
        Some(calculator.calc_path(&graph, node(from), node(to))?.get_weight() as u32)
    };
    Job::new("route_hierarchy", ends.len())
        .ours(ours(&routes, ends))
        .peer("fast_paths", || black_box(ends).iter().map(&mut theirs).collect())
        .run();
}

/// Digs out or fills in cells on the faces of the rock, by turns. The time is their mean.
fn edits(cave: &Cave) {
    const EDITS: usize = 2000;
    let (mut routes, preparing) = timed(|| prepare(cave, |_, _| 1));
    let (mut map, mut dice, mut navigator, mut time) =
        (cave.map.clone(), Dice::new(11), Navigator::new(), Duration::ZERO);
    for is_digging in [true, false].into_iter().cycle().take(EDITS) {
        let is_on_face = |hex: &Hex| {
            map.cell_is_solid(*hex) == is_digging
                && hex.ring(1).any(|near| map.cell_is_solid(near) != is_digging)
        };
        let cell = std::iter::repeat_with(|| dice.cell(0)).find(is_on_face).unwrap();
        if is_digging { map.clear_cell(cell) } else { map.set_cell(cell, CellTypeId::FIRST) }
            .unwrap();
        time += timed(|| routes.update(&mut navigator, &map, [cell], |_, _| Some(1)).unwrap()).1;
    }
    for (from, to) in cave.far_ends() {
        let cost = routes.find_path(&mut navigator, from, to, PathOptions::new()).cost();
        assert_eq!(cost, navigator.find_path(&map, from, to).unwrap().cost());
    }
    report("route_edit", "hexarchy", time, EDITS);
    report("route_edit", "preparing again", preparing, 1);
}

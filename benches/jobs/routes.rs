//! Prepared routes, in the cave and on open ground.

use std::cell::{LazyCell, OnceCell};
use std::hint::black_box;
use std::time::Duration;

use hexmap::navigation::{PreparedOptions, PreparedRoutes};
use hexmap::prelude::*;

use crate::job::{Contestant, Job, timed};
use crate::paths::pathfinding;
use crate::timer::Timer;
use crate::world::{Cave, Dice, INPUTS, SIZE};

fn prepare(cave: &Cave, entering: impl Fn(i32, i32) -> u32) -> PreparedRoutes {
    let cost = |_, to: Hex| Some(entering(to.q, to.r));
    PreparedRoutes::new(&mut Navigator::new(), &cave.map, cost, PreparedOptions::new()).unwrap()
}

/// The routes are prepared in the first turn, which is never timed.
fn ours(
    routes: &LazyCell<PreparedRoutes, impl FnOnce() -> PreparedRoutes>,
    ends: &[(Hex, Hex)],
) -> impl FnMut() -> Vec<Option<u32>> {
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

fn race(
    timer: &mut Timer,
    name: &str,
    cave: &Cave,
    ends: &[(Hex, Hex)],
    entering: impl Fn(i32, i32) -> u32 + Copy,
) {
    let routes = LazyCell::new(|| prepare(cave, entering));
    let job = Job::new(name, ends.len()).ours(ours(&routes, ends)).peer("pathfinding", || {
        black_box(ends).iter().map(|&ends| pathfinding(cave, ends, entering)).collect()
    });
    timer.time(job);
}

pub(crate) fn run(timer: &mut Timer, cave: &Cave) {
    let (ends, mut dice, mut navigator) = (cave.far_ends(), Dice::new(9), Navigator::new());
    race(timer, "route", cave, &ends, |_, _| 1);
    race(timer, "route_costs", cave, &ends, |q, r| cave.cost(q, r));
    let open = Cave::open();
    race(timer, "route_open", &open, &open.far_ends(), |q, r| open.cost(q, r));

    let mainland = navigator.flood_fill(&cave.map, ends[0].0).unwrap();
    let pairs = cave.mainland(10).map(|from| (from, cave.open_cell(&mut dice, 0)));
    let apart: Vec<_> = pairs.filter(|&(_, to)| !mainland.contains(to)).take(INPUTS).collect();
    race(timer, "unreachable", cave, &apart, |_, _| 1);

    beside_hierarchy(timer, ("route_hierarchy", Some("route_prepare")), cave, &ends, |_, _| 1);
    beside_hierarchy(timer, ("route_hierarchy_costs", None), cave, &ends, |q, r| cave.cost(q, r));
    edits(timer, cave);
}

/// Takes the name of the job for routes, and perhaps of one for preparing.
fn beside_hierarchy(
    timer: &mut Timer,
    (routing, preparing): (&str, Option<&str>),
    cave: &Cave,
    ends: &[(Hex, Hex)],
    entering: impl Fn(i32, i32) -> u32 + Copy,
) {
    let open = || cave.map.region().iter().filter(|hex| !cave.is_solid(hex.q, hex.r));
    let mut nodes = vec![0; (SIZE * SIZE) as usize];
    open().enumerate().for_each(|(node, hex)| nodes[(hex.q * SIZE + hex.r) as usize] = node);
    let node = |hex: Hex| nodes[(hex.q * SIZE + hex.r) as usize];
    let input = LazyCell::new(|| {
        let mut input = fast_paths::InputGraph::new();
        for hex in open() {
            for (q, r) in cave.steps((hex.q, hex.r)) {
                input.add_edge(node(hex), node(Hex::new(q, r)), entering(q, r) as usize);
            }
        }
        input.freeze();
        input
    });
    // A hierarchy takes a minute to prepare, so the first is kept for the queries.
    let graph = OnceCell::new();
    let theirs = || {
        let input = LazyCell::force(&input);
        timed(|| _ = graph.set(fast_paths::prepare(input)))
    };
    if let Some(name) = preparing {
        let job = Job::new(name, 1)
            .ours(|| _ = black_box(prepare(cave, entering)))
            .with(Contestant { name: "fast_paths", queries: 1, turn: Box::new(theirs) });
        timer.time(job);
    }

    let routes = LazyCell::new(|| prepare(cave, entering));
    let graph = || graph.get_or_init(|| fast_paths::prepare(&input));
    let mut calculator = None;
    let theirs = || {
        let graph = graph();
        let calculator = calculator.get_or_insert_with(|| fast_paths::create_calculator(graph));
        timed(|| {
            let cost = |&(from, to): &(Hex, Hex)| {
                Some(calculator.calc_path(graph, node(from), node(to))?.get_weight() as u32)
            };
            black_box(ends).iter().map(cost).collect()
        })
    };
    let job = Job::new(routing, ends.len()).ours(ours(&routes, ends)).with(Contestant {
        name: "fast_paths",
        queries: ends.len() as u32,
        turn: Box::new(theirs),
    });
    timer.time(job);
}

/// Digs out a cell on a face of the rock, fills one in, and changes what an open cell costs, by turns. The time is the worst.
fn edits(timer: &mut Timer, cave: &Cave) {
    const EDITS: u32 = 2000;
    let prepared = LazyCell::new(|| prepare(cave, |q, r| cave.cost(q, r)));
    let mut navigator = Navigator::new();
    let ours = || {
        let (mut routes, mut map) = (prepared.clone(), cave.map.clone());
        let mut costs = HexMap::from_fn(map.region(), |hex| cave.cost(hex.q, hex.r)).unwrap();
        let (mut dice, mut worst) = (Dice::new(11), Duration::ZERO);
        for kind in (0..EDITS).map(|edit| edit % 3) {
            let suits = |hex: &Hex| {
                let is_on_face = hex.ring(1).any(|near| map.cell_is_solid(near) != (kind == 0));
                map.cell_is_solid(*hex) == (kind == 0) && (is_on_face || kind == 2)
            };
            let cell = std::iter::repeat_with(|| dice.cell(0)).find(suits).unwrap();
            match kind {
                0 => map.clear_cell(cell).unwrap(),
                1 => map.set_cell(cell, CellTypeId::FIRST).unwrap(),
                _ => costs[cell] = 1 + (costs[cell] + dice.below(3) as u32) % 4,
            }
            let update = || routes.update(&mut navigator, &map, [cell], |_, to| Some(costs[to]));
            let (result, time) = timed(update);
            result.unwrap();
            worst = worst.max(time);
        }
        let (cost, options) = (|_, to| Some(costs[to]), PathOptions::new().with_least_step(1));
        for (from, to) in cave.far_ends() {
            let plain = navigator.find_path_with(&map, from, to, cost, options).unwrap();
            assert_eq!(
                routes.cost(&mut navigator, from, to),
                plain.is_complete().then(|| plain.cost())
            );
        }
        ((), worst)
    };
    let job = Job::new("route_edit", 1)
        .with(Contestant { name: "hexarchy", queries: 1, turn: Box::new(ours) })
        .peer("preparing again", || _ = black_box(prepare(cave, |q, r| cave.cost(q, r))));
    timer.time(job);
}

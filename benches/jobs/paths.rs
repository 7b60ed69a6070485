//! A\* in the cave, and on rough ground of each shape.

use std::hint::black_box;

use hexmap::Wrap;
use hexmap::prelude::*;
use pathfinding::prelude::astar;

use crate::job::Job;
use crate::timer::Timer;
use crate::world::{Cave, Dice, Pair, STEPS, tiled, to_hexx};

/// How many cells the rough ground is across.
const ACROSS: i32 = 256;

pub(crate) fn run(timer: &mut Timer, cave: &Cave) {
    let ends = cave.far_ends();
    in_cave(timer, "astar", cave, &ends, |_, _| 1);
    in_cave(timer, "astar_costs", cave, &ends, |q, r| cave.cost(q, r));

    // The cost of entering each cell of a square of offsets or of axial coordinates; 0 is a wall.
    let mut dice = Dice::new(7);
    let ground: Vec<u8> = (0..ACROSS * ACROSS)
        .map(|_| if dice.below(100) < 15 { 0 } else { 1 + dice.below(4) as u8 })
        .collect();
    let at = |a: i32, b: i32| {
        if (a | b) as u32 >= ACROSS as u32 {
            0
        } else {
            u32::from(ground[(a * ACROSS + b) as usize])
        }
    };
    let in_rectangle = |(q, r): Pair| at(q, r + (q >> 1));
    let map = tiled([ACROSS; 2], |hex| in_rectangle((hex.q, hex.r)) == 0);
    let rock = map.layer("Rock").unwrap();
    on_rough(timer, "astar_rectangle", rock, in_rectangle, |cell| cell, distance);

    let tube = map.clone().with_wrap(Wrap::Columns).unwrap();
    let turn = |(q, r): Pair, turns: i32| (q + turns * ACROSS, r - turns * ACROSS / 2);
    let wrap = |cell: Pair| turn(cell, -cell.0.div_euclid(ACROSS));
    let around = |a, b| distance(a, b).min(distance(a, turn(b, 1))).min(distance(a, turn(b, -1)));
    on_rough(timer, "astar_cylinder", tube.layer("Rock").unwrap(), in_rectangle, wrap, around);

    let (radius, center) = (ACROSS / 2 - 1, (ACROSS / 2, ACROSS / 2));
    let in_hexagon =
        |cell: Pair| if distance(cell, center) <= radius as u32 { at(cell.0, cell.1) } else { 0 };
    let board = HexMap::from_fn(Region::hexagon(center.into(), radius as u32), |hex| {
        in_hexagon((hex.q, hex.r))
    })
    .unwrap();
    on_rough(
        timer,
        "astar_hexagon",
        &board.walls_where(|_, &cost| cost == 0),
        in_hexagon,
        |cell| cell,
        distance,
    );
}

#[inline]
fn distance(a: Pair, b: Pair) -> u32 {
    let (q, r) = (a.0 - b.0, a.1 - b.1);
    (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2
}

fn ours<'a>(
    map: &'a impl Navigable,
    ends: &'a [(Hex, Hex)],
    entering: impl Fn(i32, i32) -> u32,
) -> impl FnMut() -> Vec<u32> {
    let mut navigator = Navigator::new();
    move || {
        let cost = |&(from, to): &(Hex, Hex)| {
            let step_cost = |_, to: Hex| Some(entering(to.q, to.r));
            // The peers' estimates assume the same.
            let options = PathOptions::new().with_least_step(1);
            let path = navigator.find_path_with(map, from, to, step_cost, options).unwrap();
            black_box(path.cells().last());
            path.cost() as u32
        };
        black_box(ends).iter().map(cost).collect()
    }
}

/// The cost of the peer's path through the cave.
pub(crate) fn pathfinding(
    cave: &Cave,
    (from, to): (Hex, Hex),
    entering: impl Fn(i32, i32) -> u32,
) -> Option<u32> {
    let successors = |&cell: &Pair| cave.steps(cell).map(|(q, r)| ((q, r), entering(q, r)));
    let goal = (to.q, to.r);
    astar(&(from.q, from.r), successors, |&cell| distance(cell, goal), |&cell| cell == goal)
        .map(|(_, cost)| cost)
}

fn in_cave(
    timer: &mut Timer,
    name: &str,
    cave: &Cave,
    ends: &[(Hex, Hex)],
    entering: impl Fn(i32, i32) -> u32 + Copy,
) {
    let hexx = |&(from, to): &(Hex, Hex)| {
        let cost = |_, to: hexx::Hex| (!cave.is_solid(to.x, to.y)).then(|| entering(to.x, to.y));
        let path = hexx::algorithms::a_star(to_hexx(from), to_hexx(to), cost).unwrap();
        path[1..].iter().map(|hex| entering(hex.x, hex.y)).sum::<u32>()
    };
    let job = Job::new(name, ends.len())
        .ours(ours(&cave.map, ends, entering))
        .peer("pathfinding", || {
            black_box(ends).iter().filter_map(|&ends| pathfinding(cave, ends, entering)).collect()
        })
        .peer("hexx", || black_box(ends).iter().map(hexx).collect());
    timer.time(job);
}

fn on_rough(
    timer: &mut Timer,
    name: &str,
    map: &impl Navigable,
    entering: impl Fn(Pair) -> u32 + Copy,
    wrap: impl Fn(Pair) -> Pair,
    distance: impl Fn(Pair, Pair) -> u32,
) {
    let (region, mut dice, mut navigator) = (map.region(), Dice::new(8), Navigator::new());
    let ends = std::iter::repeat_with(|| {
        let from = region.hex_at(dice.below(region.len() as i32) as usize)?;
        Some((from, region.wrap(from.ring(70).nth(dice.below(420) as usize)?)?))
    });
    let ends: Vec<(Hex, Hex)> = ends
        .flatten()
        .filter(|&(a, b)| navigator.are_connected(map, [a, b]).unwrap())
        .take(200)
        .collect();
    let theirs = |&(from, to): &(Hex, Hex)| {
        let successors = |&(q, r): &Pair| {
            let next = STEPS.into_iter().map(move |(a, b)| (q + a, r + b)).map(&wrap);
            next.map(|cell| (cell, entering(cell))).filter(|&(_, cost)| cost > 0)
        };
        let goal = (to.q, to.r);
        astar(&(from.q, from.r), successors, |&cell| distance(cell, goal), |&cell| cell == goal)
            .unwrap()
            .1
    };
    let job = Job::new(name, ends.len())
        .ours(ours(map, &ends, |q, r| entering((q, r))))
        .peer("pathfinding", || black_box(&ends).iter().map(theirs).collect());
    timer.time(job);
}

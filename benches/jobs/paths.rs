//! Paths in the cave, on rough ground of each shape, on open ground, by turns, and by stairs.

use std::cell::RefCell;
use std::hint::black_box;

use hexmap::Wrap;
use hexmap::navigation::Path;
use hexmap::prelude::*;
use pathfinding::prelude::astar;

use crate::job::Job;
use crate::timer::Timer;
use crate::world::{Cave, Dice, Pair, STEPS, tiled, to_hexx};

/// How many cells rough and open ground are across.
const ACROSS: i32 = 256;
/// The points of a turn.
const POINTS: u32 = 9;
/// The peer's estimate takes this for granted.
const NONE_FREE: PathOptions = PathOptions::new().with_least_step(1);

type Ends = (Hex, Hex);

pub(crate) fn run(timer: &mut Timer, cave: &Cave) {
    let (ends, cost) = (cave.far_ends(), |(q, r): Pair| cave.cost(q, r));
    in_cave(timer, "astar", cave, &ends, by_map(&cave.map), |_| 1);
    in_cave(timer, "astar_costs", cave, &ends, by_closure(&cave.map, cost, NONE_FREE), cost);
    let costs = cave.cost_plane();
    in_cave(timer, "astar_costs_stored", cave, &ends, by_map(cave.map.with_costs(&costs)), cost);

    let rough = Ground::new(7, 15, 4);
    let (in_rectangle, map) = (|cell| rough.in_rectangle(cell), rough.tiled());
    let rock = map.layer("Rock").unwrap();
    let (ends, peer) = (near_ends(rock), peer_on(in_rectangle, |cell| cell, distance));
    race(timer, "astar_rectangle", &ends, by_closure(rock, in_rectangle, NONE_FREE), &peer);
    let kinds = HexMap::from_fn(rock.region(), |hex| in_rectangle((hex.q, hex.r))).unwrap();
    let costs = kinds.cost_plane(|_, &cost| cost.max(1));
    race(timer, "astar_stored", &ends, by_map(rock.with_costs(&costs)), &peer);
    by_turns(timer, rock, &ends, in_rectangle);
    by_stairs(timer, rock.with_costs(&costs), &ends, in_rectangle);

    let tube = map.clone().with_wrap(Wrap::Columns).unwrap();
    let rock = tube.layer("Rock").unwrap();
    let turn = |(q, r): Pair, turns: i32| (q + turns * ACROSS, r - turns * ACROSS / 2);
    let wrap = |cell: Pair| turn(cell, -cell.0.div_euclid(ACROSS));
    let around = |a, b| distance(a, b).min(distance(a, turn(b, 1))).min(distance(a, turn(b, -1)));
    let peer = peer_on(in_rectangle, wrap, around);
    race(
        timer,
        "astar_cylinder",
        &near_ends(rock),
        by_closure(rock, in_rectangle, NONE_FREE),
        peer,
    );

    let (radius, center) = (ACROSS / 2 - 1, (ACROSS / 2, ACROSS / 2));
    let in_hexagon = |cell: Pair| {
        if distance(cell, center) <= radius as u32 { rough.at(cell.0, cell.1) } else { 0 }
    };
    let board = HexMap::from_fn(Region::hexagon(center.into(), radius as u32), |hex| {
        in_hexagon((hex.q, hex.r))
    })
    .unwrap();
    let (rock, peer) =
        (board.walls_where(|_, &cost| cost == 0), peer_on(in_hexagon, |cell| cell, distance));
    let ends = near_ends(&rock);
    race(timer, "astar_hexagon", &ends, by_closure(&rock, in_hexagon, NONE_FREE), &peer);
    race(timer, "astar_untold", &ends, by_closure(&rock, in_hexagon, PathOptions::new()), &peer);

    let open = Ground::new(14, 1, 1);
    let (map, peer) =
        (open.tiled(), peer_on(|cell| open.in_rectangle(cell), |cell| cell, distance));
    let rock = map.layer("Rock").unwrap();
    race(timer, "astar_open", &near_ends(rock), by_map(rock), peer);
}

/// The cost of entering each cell of a square of offsets or of axial coordinates; 0 is a wall.
struct Ground(Vec<u8>);

impl Ground {
    fn new(seed: u128, percent_of_walls: i32, most_cost: i32) -> Self {
        let mut dice = Dice::new(seed);
        let cost = |_| {
            if dice.below(100) < percent_of_walls { 0 } else { 1 + dice.below(most_cost) as u8 }
        };
        Self((0..ACROSS * ACROSS).map(cost).collect())
    }

    #[inline]
    fn at(&self, a: i32, b: i32) -> u32 {
        if (a | b) as u32 >= ACROSS as u32 { 0 } else { self.0[(a * ACROSS + b) as usize].into() }
    }

    #[inline]
    fn in_rectangle(&self, (q, r): Pair) -> u32 {
        self.at(q, r + (q >> 1))
    }

    fn tiled(&self) -> TiledMap {
        tiled([ACROSS; 2], |hex| self.in_rectangle((hex.q, hex.r)) == 0)
    }
}

#[inline]
fn distance(a: Pair, b: Pair) -> u32 {
    let (q, r) = (a.0 - b.0, a.1 - b.1);
    (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2
}

/// Pairs of cells that are 70 apart, and connected.
fn near_ends(map: &impl Navigable) -> Vec<Ends> {
    let (region, mut dice, mut navigator) = (map.region(), Dice::new(8), Navigator::new());
    let ends = std::iter::repeat_with(|| {
        let from = region.hex_at(dice.below(region.len() as i32) as usize)?;
        Some((from, region.wrap(from.ring(70).nth(dice.below(420) as usize)?)?))
    });
    ends.flatten()
        .filter(|&(a, b)| navigator.find_path(map, a, b).unwrap().is_complete())
        .take(200)
        .collect()
}

/// The cost of a path whose cells have been gone through.
fn walked(path: Path) -> u32 {
    black_box(path.cells().last());
    path.cost() as u32
}

fn by_map(map: impl Navigable) -> impl FnMut(&Ends) -> u32 {
    let mut navigator = Navigator::new();
    move |&(from, to)| walked(navigator.find_path(&map, from, to).unwrap())
}

fn by_closure(
    map: impl Navigable,
    entering: impl Fn(Pair) -> u32,
    options: PathOptions,
) -> impl FnMut(&Ends) -> u32 {
    let mut navigator = Navigator::new();
    move |&(from, to)| {
        let step_cost = |_, to: Hex| Some(entering((to.q, to.r)));
        walked(navigator.find_path_with(&map, from, to, step_cost, options).unwrap())
    }
}

fn race(
    timer: &mut Timer,
    name: &str,
    ends: &[Ends],
    mut ours: impl FnMut(&Ends) -> u32,
    peer: impl Fn(&Ends) -> u32,
) {
    let job = Job::new(name, ends.len())
        .ours(|| black_box(ends).iter().map(&mut ours).collect::<Vec<_>>())
        .peer("pathfinding", || black_box(ends).iter().map(&peer).collect());
    timer.time(job);
}

/// The cost of the peer's path through the cave.
pub(crate) fn pathfinding(
    cave: &Cave,
    (from, to): Ends,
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
    ends: &[Ends],
    mut ours: impl FnMut(&Ends) -> u32,
    entering: impl Fn(Pair) -> u32,
) {
    let hexx = |&(from, to): &Ends| {
        let cost = |_, to: hexx::Hex| (!cave.is_solid(to.x, to.y)).then(|| entering((to.x, to.y)));
        let path = hexx::algorithms::a_star(to_hexx(from), to_hexx(to), cost).unwrap();
        path[1..].iter().map(|hex| entering((hex.x, hex.y))).sum::<u32>()
    };
    let job = Job::new(name, ends.len())
        .ours(|| black_box(ends).iter().map(&mut ours).collect::<Vec<_>>())
        .peer("pathfinding", || {
            black_box(ends)
                .iter()
                .filter_map(|&ends| pathfinding(cave, ends, |q, r| entering((q, r))))
                .collect()
        })
        .peer("hexx", || black_box(ends).iter().map(hexx).collect());
    timer.time(job);
}

fn peer_on(
    entering: impl Fn(Pair) -> u32,
    wrap: impl Fn(Pair) -> Pair,
    distance: impl Fn(Pair, Pair) -> u32,
) -> impl Fn(&Ends) -> u32 {
    move |&(from, to)| {
        let successors = |&(q, r): &Pair| {
            let next = STEPS.into_iter().map(move |(a, b)| (q + a, r + b)).map(&wrap);
            next.map(|cell| (cell, entering(cell))).filter(|&(_, cost)| cost > 0)
        };
        let goal = (to.q, to.r);
        astar(&(from.q, from.r), successors, |&cell| distance(cell, goal), |&cell| cell == goal)
            .unwrap()
            .1
    }
}

/// A step that costs more than is left of a turn waits for the next.
fn by_turns(
    timer: &mut Timer,
    map: &impl Navigable,
    ends: &[Ends],
    entering: impl Fn(Pair) -> u32,
) {
    let (mut navigator, turns) = (Navigator::new(), Turns::new(POINTS));
    let ours = |&(from, to): &Ends| {
        let step_cost = |step: Step| turns.wait_for(step, entering((step.to.q, step.to.r)));
        walked(navigator.find_route(map, from, to, step_cost, PathOptions::new()).unwrap())
    };
    // The peer does not say what has been spent. An array of that is far faster than a node for each number of points left.
    let spent = RefCell::new(vec![u32::MAX; (ACROSS * ACROSS) as usize]);
    let index = |(q, r): Pair| (q * ACROSS + r + (q >> 1)) as usize;
    let peer = |&(from, to): &Ends| {
        let (mut spent, start, goal) = (spent.borrow_mut(), (from.q, from.r), (to.q, to.r));
        spent.fill(u32::MAX);
        spent[index(start)] = 0;
        let successors = |&(q, r): &Pair| {
            let before = spent[index((q, r))];
            let left = (POINTS - before % POINTS) % POINTS;
            let step = |(a, b): Pair| {
                let (cell, cost) =
                    ((q + a, r + b), Some(entering((q + a, r + b))).filter(|&cost| cost > 0)?);
                let cost = if cost > left { left + cost } else { cost };
                spent[index(cell)] = spent[index(cell)].min(before + cost);
                Some((cell, cost))
            };
            STEPS.map(step).into_iter().flatten()
        };
        astar(&start, successors, |&cell| distance(cell, goal), |&cell| cell == goal).unwrap().1
    };
    race(timer, "turns", ends, ours, peer);
}

/// Four stairs lead both ways, each between the starts of two other pairs.
fn by_stairs(
    timer: &mut Timer,
    map: impl Navigable + Copy,
    ends: &[Ends],
    entering: impl Fn(Pair) -> u32,
) {
    const COST: u32 = 2;
    let (stairs, ends) = ends.split_at(8);
    let stairs = Vec::from_iter(stairs.chunks(2).map(|pair| (pair[0].0, pair[1].0)));
    let links = stairs.iter().map(|&(foot, head)| Link::new(foot, head, COST).both_ways());
    let links = Links::new(&map, Vec::from_iter(links)).unwrap();
    let pair = |hex: Hex| (hex.q, hex.r);
    let ways =
        Vec::from_iter(stairs.iter().flat_map(|&(a, b)| [(pair(a), pair(b)), (pair(b), pair(a))]));
    let peer = |&(from, to): &Ends| {
        // Its estimate is ours: the fewest steps if there were no walls, by any chain of stairs.
        let (goal, mut rests) = (pair(to), [u32::MAX / 2; 8]);
        let estimate = |cell: Pair, rests: &[u32; 8]| {
            let by_stairs = ways.iter().zip(rests).map(|(way, rest)| distance(cell, way.0) + rest);
            by_stairs.fold(distance(cell, goal), u32::min)
        };
        for _ in 0..8 {
            rests = std::array::from_fn(|way| estimate(ways[way].1, &rests));
        }
        let successors = |&(q, r): &Pair| {
            let next = STEPS.into_iter().map(move |(a, b)| (q + a, r + b));
            let climbs = ways.iter().filter(move |way| way.0 == (q, r)).map(|way| (way.1, COST));
            next.map(|cell| (cell, entering(cell))).filter(|&(_, cost)| cost > 0).chain(climbs)
        };
        astar(&pair(from), successors, |&cell| estimate(cell, &rests), |&cell| cell == goal)
            .unwrap()
            .1
    };
    race(timer, "astar_links", ends, by_map(map.with_links(&links)), peer);
}

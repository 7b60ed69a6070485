//! Routes and reach, against a plain Dijkstra over cells and facings.

use std::collections::{BTreeMap, BTreeSet};

use hexcore::navigation::{Goal, Path, Step, StepCost, Turns, Unit};
use hexcore::{Direction, Hex, PathEnd, PathOptions, Region, Search, SearchNode};

use crate::seeded::Dice;
use crate::worlds::{World, for_worlds, scatter, some_goal};

type Pose = (Hex, Option<Direction>);

fn search() -> Search<Vec<SearchNode>> {
    Search::new(vec![SearchNode::EMPTY; 9000])
}

/// The rules of one game, written out plainly.
struct Rules<'a> {
    world: &'a World,
    seed: u32,
    least: u32,
    /// The solid cells that may be entered.
    spared: Vec<Hex>,
}

impl Rules<'_> {
    fn cost(&self, from: Hex, way: Direction, is_pivot: bool) -> StepCost {
        let roll = scatter((self.seed, from, way, is_pivot), 12);
        let scale = if self.seed.is_multiple_of(5) { 300_000_000 } else { 1 };
        (roll < 11).then_some(roll / 3 * scale + if is_pivot { 0 } else { self.least })
    }

    fn steps(&self, (cell, facing): Pose) -> Vec<(Pose, u64)> {
        let forward = Direction::ALL
            .into_iter()
            .filter(|&way| facing.is_none_or(|facing| facing == way))
            .filter_map(|way| {
                let to = self
                    .world
                    .region
                    .neighbor(cell, way)
                    .filter(|to| self.world.is_open(*to) || self.spared.contains(to))?;
                Some((
                    (to, facing),
                    self.cost(cell, way, false).filter(|_| !self.world.is_fenced(cell, way))?,
                ))
            });
        let pivots = facing.into_iter().flat_map(|facing| [facing.rotated(1), facing.rotated(-1)]);
        let pivots =
            pivots.filter_map(|way| Some(((cell, Some(way)), self.cost(cell, way, true)?)));
        forward.chain(pivots).map(|(pose, cost)| (pose, cost.into())).collect()
    }

    fn costs(&self, start: Pose) -> BTreeMap<Pose, u64> {
        let reached = pathfinding::prelude::dijkstra_all(&start, |&pose| self.steps(pose));
        reached.into_iter().map(|(pose, (_, cost))| (pose, cost)).chain([(start, 0)]).collect()
    }

    /// Checks that a route can be walked for what it says, and gives its last pose.
    #[track_caller]
    fn walk(&self, route: &Path<&[SearchNode]>, start: Pose) -> Pose {
        let stops =
            Vec::from_iter(route.stops().map(|stop| ((stop.cell, stop.facing), stop.spent)));
        assert_eq!((stops[0], stops[stops.len() - 1].1), ((start, 0), route.cost()));
        assert!(
            stops
                .windows(2)
                .all(|pair| self.steps(pair[0].0).contains(&(pair[1].0, pair[1].1 - pair[0].1)))
        );
        let mut cells = Vec::from_iter(stops.iter().map(|stop| stop.0.0));
        cells.dedup();
        assert!(route.cells().eq(cells));
        stops[stops.len() - 1].0
    }
}

fn game<'a>(world: &'a World, dice: &mut Dice) -> (Rules<'a>, Pose, Unit<'static>) {
    let start = (world.cell(dice), Direction::ALL.get(dice.below(12) as usize).copied());
    let rules =
        Rules { world, seed: dice.below(1000), least: dice.below(4), spared: vec![start.0] };
    let unit = Unit::new(start.0).with_least_step(rules.least);
    (rules, start, start.1.map_or(unit, |facing| unit.with_facing(facing)))
}

#[test]
fn routes_cost_what_dijkstra_says_to_any_kind_of_goal() {
    let search = std::cell::RefCell::new(search());
    for_worlds(3000, |world, dice| {
        let (mut rules, start, unit) = game(&world, dice);
        let (cells, within) = (
            Vec::from_iter((0..dice.below(4)).map(|_| some_goal(world.region, dice))),
            dice.below(5).saturating_sub(2),
        );
        let (mut goal, facing) = (
            Goal::any_of(&cells).within(within),
            Direction::ALL.get(dice.below(18) as usize).copied(),
        );
        goal = facing.map_or(goal, |facing| goal.with_facing(facing));
        if dice.below(3) == 0 {
            goal = goal.occupied();
            rules.spared.extend(cells.iter().filter_map(|&cell| world.region.wrap(cell)));
        }
        let budget = if dice.below(3) == 0 { dice.below(15).into() } else { u64::MAX };
        let costs = rules.costs(start);
        let distance = |cell| {
            cells
                .iter()
                .map(|&goal| world.region.distance(cell, goal).saturating_sub(within.into()))
                .min()
        };
        let is_goal = |(cell, own): Pose| {
            distance(cell) == Some(0) && own.zip(facing).is_none_or(|(a, b)| a == b)
        };
        let least = costs
            .iter()
            .filter(|&(&pose, &cost)| is_goal(pose) && cost <= budget)
            .map(|(_, &cost)| cost)
            .min();

        let mut search = search.borrow_mut();
        let cost = |step: Step| rules.cost(step.from, step.direction, step.is_pivot);
        let route = search
            .find_route(world.map(), unit, goal, cost, PathOptions::new().with_max_cost(budget))
            .unwrap();
        let last = rules.walk(&route, start);
        assert_eq!(route.is_complete().then(|| route.cost()), least, "{world:?} {unit:?} {goal:?}");
        assert_eq!(is_goal(last), route.is_complete());
        assert_eq!(
            distance(last.0),
            costs
                .iter()
                .filter(|(_, cost)| **cost <= budget)
                .map(|(pose, _)| distance(pose.0))
                .min()
                .unwrap()
        );
        assert!(route.end() != PathEnd::Unreachable || !costs.keys().any(|&pose| is_goal(pose)));
    });
}

#[test]
fn reach_is_what_dijkstra_says_and_has_a_route_to_each_cell() {
    for_worlds(600, |world, dice| {
        let ((rules, start, unit), budget, mut search) =
            (game(&world, dice), dice.below(14).into(), search());
        let mut expected = BTreeMap::new();
        for ((cell, _), cost) in rules.costs(start).into_iter().filter(|&(_, cost)| cost <= budget)
        {
            expected
                .entry(cell)
                .and_modify(|least: &mut u64| *least = cost.min(*least))
                .or_insert(cost);
        }
        let reach = search
            .reach(world.map(), unit, budget, |step| {
                rules.cost(step.from, step.direction, step.is_pivot)
            })
            .unwrap();
        for cell in world.region {
            let route =
                reach.route_to(cell).map(|route| (rules.walk(&route, start).0, route.cost()));
            assert_eq!(
                (route, reach.cost(cell)),
                (expected.get(&cell).map(|&cost| (cell, cost)), expected.get(&cell).copied())
            );
        }
        let listed = Vec::from_iter(&reach);
        assert!(listed.len() == expected.len() && listed.is_sorted_by_key(|&(_, cost)| cost));
        assert_eq!(BTreeMap::from_iter(listed), expected);
    });
}

#[test]
fn any_estimate_gives_a_true_route_and_an_exact_one_the_cheapest() {
    for_worlds(1000, |world, dice| {
        let ((rules, start, unit), goal, mut search) =
            (game(&world, dice), world.cell(dice), search());
        let least_from = |pose| {
            rules
                .costs(pose)
                .into_iter()
                .filter(|(pose, _)| pose.0 == goal)
                .map(|(_, cost)| cost)
                .min()
        };
        let cost = |step: Step| rules.cost(step.from, step.direction, step.is_pivot);
        let (scale, least) = ([1, 50, u64::MAX / 40][dice.below(3) as usize], least_from(start));
        let wild = |cell| u64::from(scatter(cell, 40)) * scale;
        let route = search
            .find_route(
                world.map(),
                unit,
                Goal::new(goal).with_estimate(&wild),
                cost,
                PathOptions::new(),
            )
            .unwrap();
        assert_eq!(
            (rules.walk(&route, start).0 == goal, route.is_complete()),
            (least.is_some(), least.is_some())
        );
        if start.1.is_none() && world.region.len() < 30 {
            let exact = |cell| least_from((cell, None)).unwrap_or(u64::MAX);
            let route = search
                .find_route(
                    world.map(),
                    unit,
                    Goal::new(goal).with_estimate(&exact),
                    cost,
                    PathOptions::new(),
                )
                .unwrap();
            assert_eq!(route.is_complete().then(|| route.cost()), least);
        }
    });
}

#[test]
fn routes_take_the_fewest_turns() {
    for_worlds(1000, |world, dice| {
        let (start, goal, points) = (world.cell(dice), world.cell(dice), 1 + dice.below(9));
        let (cost, ends_turn) =
            (|cell: Hex| 1 + scatter(cell, 6), |cell: Hex| scatter((cell, 1), 5) == 0);
        // Play it out: all that can be reached in one more turn, with each number of points left.
        let (mut reached, mut turn) = (BTreeSet::from([start]), 0);
        while !reached.contains(&goal) && turn <= world.region.len() {
            let moves = |&(cell, left): &(Hex, u32)| {
                let next = Direction::ALL
                    .into_iter()
                    .filter(|&way| !world.is_fenced(cell, way))
                    .filter_map(|way| world.region.neighbor(cell, way));
                let next = next.filter(|&to| world.is_open(to) && cost(to) <= left);
                Vec::from_iter(next.map(|to| (to, if ends_turn(to) { 0 } else { left - cost(to) })))
            };
            let starts = Vec::from_iter(reached.iter().map(|&cell| (cell, points)));
            let states = pathfinding::prelude::bfs_reach(None, |state| {
                Vec::from_iter(state.as_ref().map_or(starts.clone(), moves).into_iter().map(Some))
            });
            (reached, turn) = (states.flatten().map(|(cell, _)| cell).collect(), turn + 1);
        }
        let turns = Turns::new(points);
        let rule = |step: Step| {
            if ends_turn(step.to) {
                turns.end_with(step, cost(step.to))
            } else {
                turns.wait_for(step, cost(step.to))
            }
        };
        let mut search = search();
        let route = search
            .find_route(
                world.map(),
                Unit::new(start).with_least_step(1),
                goal,
                rule,
                PathOptions::new(),
            )
            .unwrap();
        assert_eq!(
            route.is_complete().then(|| turns.count(route.cost())),
            reached.contains(&goal).then_some(turn as u64)
        );
    });
}

#[test]
fn rails_are_free() {
    let (map, mut search) = (Region::hexagon(Hex::ZERO, 6), search());
    let rails = Vec::from_iter(
        Hex::ZERO
            .line_to(Hex::new(0, 4))
            .chain(Hex::new(0, 4).line_to(Hex::new(4, 0)))
            .chain([Hex::new(3, 0)]),
    );
    let reach = search
        .reach(map, Hex::ZERO, 1, |step| {
            Some(u32::from(!rails.contains(&step.from) || !rails.contains(&step.to)))
        })
        .unwrap();
    assert_eq!((reach.cost(Hex::new(3, 0)), reach.iter().count()), (Some(0), 32));
}

#[test]
fn a_stated_least_step_makes_dear_ground_as_quick_as_cheap() {
    let (map, goal) = (Region::hexagon(Hex::ZERO, 50), Hex::new(25, 15));
    let calls = |cost: u32| {
        let (mut calls, mut search) = (0, search());
        let route = search
            .find_route(
                map,
                Unit::new(Hex::ZERO).with_least_step(cost),
                goal,
                |_| (calls += 1, Some(cost)).1,
                PathOptions::new(),
            )
            .unwrap();
        assert!(
            route
                .cells()
                .all(|cell| Hex::ZERO.line_to(goal).any(|on_line| on_line.distance(cell) <= 1))
        );
        calls
    };
    assert!(calls(3) == calls(1) && calls(3) <= 6 * 40);
}

#[test]
fn a_wide_unit_keeps_all_its_cells_on_open_ground_and_off_edge_walls() {
    const BODY: [Hex; 2] = [Hex::new(1, 0), Hex::new(0, 1)];
    for_worlds(600, |world, dice| {
        let (start, mut search) = (world.cell(dice), search());
        let body = |cell: Hex| [cell, cell + BODY[0], cell + BODY[1]];
        let own = body(start).map(|cell| world.region.wrap(cell));
        let is_free = |cell: Hex| {
            world.is_open(cell)
                || world.region.wrap(cell).is_some_and(|cell| own.contains(&Some(cell)))
        };
        let is_whole = |cell: Hex| {
            !world.is_fenced(cell, Direction::QS)
                && !world.is_fenced(cell, Direction::RS)
                && !world.is_fenced(cell + BODY[0], Direction::RQ)
        };
        let steps = |&cell: &Hex| {
            let ways = Direction::ALL.into_iter().filter(|&way| {
                is_whole(cell + way)
                    && body(cell)
                        .iter()
                        .all(|&part| is_free(part + way) && !world.is_fenced(part, way))
            });
            Vec::from_iter(ways.map(|way| (world.region.wrap(cell + way).unwrap(), 1_u64)))
        };
        let expected = pathfinding::prelude::dijkstra_all(&start, steps)
            .into_iter()
            .map(|(cell, (_, cost))| (cell, cost));
        let reach = search
            .reach(world.map(), Unit::new(start).with_footprint(&BODY), 999, |_| Some(1))
            .unwrap();
        assert_eq!(BTreeMap::from_iter(&reach), expected.chain([(start, 0)]).collect());
    });
}

#[test]
fn a_long_unit_needs_room_to_pivot() {
    let stern = [Hex::new(-1, 0), Hex::new(-2, 0)];
    let ship = Unit::new(Hex::ZERO).with_facing(Direction::QS).with_footprint(&stern);
    let (mut world, mut search) = (World::empty(Region::hexagon(Hex::ZERO, 2)), search());
    let mut pivots = |world: &World| {
        let (goal, cost) = (Goal::new(Hex::ZERO).with_facing(Direction::QR), |step: Step| {
            step.is_pivot.then_some(1)
        });
        search.find_route(world.map(), ship, goal, cost, PathOptions::new()).unwrap().cost()
    };
    assert_eq!(pivots(&world), 1);
    // The stern would swing through this cell, so the ship goes the long way round.
    world.solid.insert(Hex::new(-2, 1));
    assert_eq!(pivots(&world), 5);
}

#[test]
fn a_route_stops_beside_a_goal_in_a_wall_or_at_a_budget_of_cells() {
    let (mut world, mut search, mut calls) =
        (World::empty(Region::hexagon(Hex::ZERO, 50)), search(), 0);
    world.solid.insert(Hex::new(3, 0));
    let (map, unit) = (world.map(), Unit::new(Hex::ZERO).with_least_step(1));
    let route = search
        .find_route(map, unit, Hex::new(3, 0), |_| (calls += 1, Some(1)).1, PathOptions::new())
        .unwrap();
    assert_eq!((route.end(), route.cost(), calls < 30), (PathEnd::Unreachable, 2, true));
    let route = search
        .find_route(map, unit, Hex::new(0, 30), |_| Some(1), PathOptions::new().with_max_cells(5))
        .unwrap();
    assert_eq!((route.end(), route.cost()), (PathEnd::OverBudget, 5));
    let route = search
        .find_route(map, Hex::new(99, 0), Hex::ZERO, |_| Some(1), PathOptions::new())
        .unwrap();
    assert_eq!((route.end(), route.stops().len()), (PathEnd::BadStart, 0));
    let error = search.reach(map, unit.with_facing(Direction::QS), 999, |_| Some(1)).unwrap_err();
    assert_eq!(error.needed, 6 * world.region.len());
}

//! Every entrance to the search follows one set of rules, which plain Dijkstra checks.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use hexcore::navigation::{Path, PathMemory, PathNode, PathSearch, Unit};
use hexcore::{Direction, Flood, Hex, PathEnd, PathOptions, Region, Search, SearchNode};

use crate::worlds::{World, for_worlds, scatter, some_goal};

fn dijkstra(
    world: &World,
    start: Hex,
    cost: impl Fn(Hex, Hex) -> Option<u32>,
) -> BTreeMap<Hex, u64> {
    let (mut known, mut queue) = (BTreeMap::new(), BinaryHeap::from([Reverse((0, start))]));
    while let Some(Reverse((spent, cell))) = queue.pop() {
        if known.contains_key(&cell) {
            continue;
        }
        known.insert(cell, spent);
        for way in Direction::ALL
            .into_iter()
            .filter(|&way| world.is_open(cell + way) && !world.is_fenced(cell, way))
        {
            let next = world.region.wrap(cell + way).unwrap();
            queue.extend(cost(cell, next).map(|cost| Reverse((spent + u64::from(cost), next))));
        }
    }
    known
}

/// The cost of a complete path, whose running costs must be the least to each of its cells.
fn checked<M: PathMemory>(
    path: &Path<M>,
    least: &BTreeMap<Hex, u64>,
    region: Region,
) -> Option<u64> {
    assert!(path.stops().all(|stop| stop.spent == least[&stop.cell]));
    assert!(path.cells().zip(path.cells().skip(1)).all(|(a, b)| region.direction(a, b).is_some()));
    assert_eq!(
        (path.steps() + 1, path.stops().last().unwrap().spent),
        (path.cells().count(), path.cost())
    );
    path.is_complete().then(|| path.cost())
}

#[test]
fn with_free_steps_and_from_a_wall_every_search_costs_what_dijkstra_says() {
    for_worlds(1000, |world, dice| {
        let (map, region, seed, free) =
            (world.map(), world.region, dice.below(999), 2 + dice.below(30));
        let cost = |from: Hex, to: Hex| match scatter((seed, from, to), free + 1) {
            0 => Some(0),
            1 => None,
            _ => Some(1 + scatter((to, seed), 3)),
        };
        let (start, goal, budget, options) =
            (world.cell(dice), some_goal(region, dice), dice.below(9).into(), PathOptions::new());
        let (least, mut search) = (
            dijkstra(&world, start, cost),
            Search::new(vec![SearchNode::EMPTY; Search::nodes_for(region)]),
        );
        let expected = region.wrap(goal).and_then(|goal| least.get(&goal).copied());

        assert_eq!(
            checked(&search.find_path(map, start, goal, cost, options).unwrap(), &least, region),
            expected
        );
        let route =
            search.find_route(map, start, goal, |step| cost(step.from, step.to), options).unwrap();
        assert_eq!(checked(&route, &least, region), expected);
        let mut paused = PathSearch::new([PathNode::EMPTY; 200]).unwrap();
        paused.start(region, start, goal, options.with_least_step(0));
        assert_eq!(
            checked(&paused.resume_among(&map, u32::MAX, cost).unwrap(), &least, region),
            expected
        );

        let near =
            BTreeMap::from_iter(least.clone().into_iter().filter(|&(_, cost)| cost <= budget));
        let range = search.movement_range(map, start, budget, cost).unwrap();
        assert_eq!((BTreeMap::from_iter(&range), range.len()), (near.clone(), near.len()));
        assert_eq!(
            range.route_to(goal).and_then(|path| checked(&path, &least, region)),
            region.wrap(goal).and_then(|goal| near.get(&goal).copied())
        );
        assert_eq!(
            BTreeMap::from_iter(
                &search.reach(map, start, budget, |step| cost(step.from, step.to)).unwrap()
            ),
            near
        );
        assert_eq!(
            BTreeMap::from_iter(
                &search.distance_field(map, [start], budget, |from, to| cost(to, from)).unwrap()
            ),
            near
        );

        // Pivots that are free change no cost.
        let mut search = Search::new(vec![SearchNode::EMPTY; 6 * Search::nodes_for(region)]);
        let turner = Unit::new(start).with_facing(Direction::RS);
        let reach = search
            .reach(map, turner, budget, |step| {
                if step.is_pivot { Some(0) } else { cost(step.from, step.to) }
            })
            .unwrap();
        assert_eq!((BTreeMap::from_iter(&reach), reach.len()), (near.clone(), near.len()));
        assert!(reach.iter().all(|(cell, _)| cell == start
            || reach.cost(reach.next_cell(cell).unwrap()) <= reach.cost(cell)));
    });
}

#[test]
fn a_fill_has_the_cells_that_dijkstra_reaches() {
    for_worlds(1000, |world, dice| {
        let (start, map) = (world.cell(dice), world.map());
        let mut flood = Flood::new(vec![0; 2 * Flood::words_for(world.region.bounds())]);
        let reached =
            dijkstra(&world, start, |_, _| Some(1)).into_keys().filter(|_| world.is_open(start));
        assert_eq!(BTreeSet::from_iter(flood.fill(&map, start).unwrap().iter()), reached.collect());

        let mut cells = 0;
        flood
            .for_each_connected_region(&map, |first, size| {
                assert_eq!(dijkstra(&world, first, |_, _| Some(1)).len() as u64, size);
                cells += size as usize;
            })
            .unwrap();
        assert_eq!(cells, world.region.len() - world.solid.len());
    });
}

#[test]
fn a_railway_that_begins_behind_the_start_is_taken() {
    let (map, goal) = (Region::hexagon(Hex::ZERO, 30), Hex::new(10, 0));
    let on_rails = |cell: Hex| cell.distance(Hex::new(4, 0)) == 7;
    let cost = |from, to| Some((!on_rails(from) || !on_rails(to)).into());
    let mut search = Search::new(vec![SearchNode::EMPTY; Search::nodes_for(map)]);
    assert_eq!(
        search.find_path(map, Hex::ZERO, goal, cost, PathOptions::new()).unwrap().cost(),
        3 + 1
    );
}

#[test]
fn free_steps_that_leave_a_window_ask_for_more_nodes() {
    let (map, along_row) = (Region::hexagon(Hex::ZERO, 9000), |from: Hex, to: Hex| {
        Some(u32::from(from.r != 0 || to.r != 0 || to.q.abs() > 20))
    });
    let mut nodes = Search::nodes_for_budget(1);
    let cells = loop {
        match Search::new(vec![SearchNode::EMPTY; nodes]).movement_range(
            map,
            Hex::ZERO,
            1,
            along_row,
        ) {
            Ok(range) => break range.len(),
            Err(error) => nodes = error.needed,
        }
    };
    assert_eq!(cells, 43 + 2 * 42);
    assert!(nodes < 4 * Search::nodes_for_budget(21));
}

#[test]
fn a_paused_search_that_meets_a_free_step_starts_again() {
    let mut search = PathSearch::new([PathNode::EMPTY; 200]).unwrap();
    search.start(
        Region::hexagon(Hex::ZERO, 6),
        Hex::new(-5, 0),
        Hex::new(5, 0),
        PathOptions::new(),
    );
    let ended = (0..200)
        .find_map(|_| search.resume(3, |_, _| Some(0)).map(|path| (path.end(), path.cost())));
    assert_eq!(ended, Some((PathEnd::Goal, 0)));
}

#[test]
fn a_long_way_is_read_forward_from_a_field() {
    let map = Region::parallelogram(Hex::ZERO, 70_000, 1);
    let mut search = Search::new(vec![SearchNode::EMPTY; Search::nodes_for(map)]);
    let field = search.distance_field(map, [Hex::ZERO], u64::MAX, |_, _| Some(1)).unwrap();
    assert!(field.route_to(Hex::new(69_999, 0)).unwrap().cells().eq(map));
}

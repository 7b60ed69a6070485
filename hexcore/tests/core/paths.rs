use std::collections::BTreeMap;

use hexcore::navigation::{Goal, PathNode, PathSearch, Step};
use hexcore::{
    Circle, Collide, Collider, Direction, Hex, Layout, Offset, OffsetKind, PathEnd, PathOptions,
    Region, Search, SearchNode, Wrap, smooth_path,
};
use pathfinding::prelude::dijkstra_all;

use crate::seeded::{Dice, cave, cells};

type Costs = BTreeMap<(Hex, Hex), u32>;

fn search(region: Region) -> Search<Vec<SearchNode>> {
    Search::new(vec![SearchNode::EMPTY; Search::nodes_for(region)])
}

/// A region of any shape and wrapping, with a cost of its own for each step that is allowed.
fn random_map(dice: &mut Dice) -> (Region, Costs) {
    let region = [
        Region::hexagon(Hex::new(3, -9), 6),
        Region::parallelogram(Hex::new(-4, 2), 90, 3),
        Region::rectangle(OffsetKind::OddR, Offset::new(-3, -3), 9, 12),
        Region::triangle(Hex::ZERO, 14),
    ][dice.below(4) as usize];
    let region = region
        .with_wrap([Wrap::None, Wrap::Both, Wrap::Columns][dice.below(3) as usize])
        .unwrap_or(region);
    let (most, blocked) = ([1, 4, 200, u32::MAX][dice.below(4) as usize], dice.below(55));
    let mut costs = Costs::new();
    for (from, way) in region.iter().flat_map(|hex| Direction::ALL.map(|way| (hex, way))) {
        if let Some(to) = region.neighbor(from, way).filter(|_| dice.below(100) >= blocked) {
            costs.insert((from, to), if dice.below(3) == 0 { most } else { dice.below(most) + 1 });
        }
    }
    (region, costs)
}

/// The least cost of each cell from `start`, by the `pathfinding` crate.
fn least_costs(start: Hex, costs: &Costs) -> BTreeMap<Hex, u64> {
    let steps = |&from: &Hex| {
        let all = costs.range((from, Hex::new(i32::MIN, 0))..(from, Hex::new(i32::MAX, 0)));
        all.map(|(&(_, to), &cost)| (to, u64::from(cost))).collect::<Vec<_>>()
    };
    dijkstra_all(&start, steps)
        .into_iter()
        .map(|(hex, (_, cost))| (hex, cost))
        .chain([(start, 0)])
        .collect()
}

fn any_cell(region: Region, dice: &mut Dice) -> Hex {
    region.hex_at(dice.below(region.len() as u32) as usize).unwrap()
}

#[test]
fn paths_cost_what_dijkstra_says() {
    let (mut dice, mut search) = (Dice::new(1), Search::new(vec![SearchNode::EMPTY; 300]));
    for _ in 0..400 {
        let (region, costs) = random_map(&mut dice);
        let start = any_cell(region, &mut dice);
        let least = least_costs(start, &costs);
        for _ in 0..12 {
            let goal = any_cell(region, &mut dice);
            let cost = |from, to| costs.get(&(from, to)).copied();
            let path = search.find_path(region, start, goal, cost, PathOptions::new()).unwrap();
            let cells: Vec<Hex> = path.cells().collect();
            let last = *cells.last().unwrap();
            assert_eq!(
                path.end(),
                if least.contains_key(&goal) { PathEnd::Goal } else { PathEnd::Unreachable }
            );
            assert_eq!(
                Some(region.distance(last, goal)),
                least.keys().map(|&hex| region.distance(hex, goal)).min()
            );
            assert_eq!(
                (cells[0], path.cost(), path.steps()),
                (start, least[&last], cells.len() - 1)
            );
            assert_eq!(
                cells.windows(2).map(|step| u64::from(costs[&(step[0], step[1])])).sum::<u64>(),
                path.cost()
            );

            let Some(&exact) = least.get(&goal).filter(|&&exact| exact > 0) else { continue };
            let mut within = |most| {
                search
                    .find_path(region, start, goal, cost, PathOptions::new().with_max_cost(most))
                    .unwrap()
                    .end()
            };
            assert_eq!((within(exact), within(exact - 1)), (PathEnd::Goal, PathEnd::OverBudget));
        }
    }
}

#[test]
fn ranges_and_fields_cost_what_dijkstra_says() {
    let (mut dice, mut search) = (Dice::new(2), Search::new(vec![SearchNode::EMPTY; 300]));
    for _ in 0..300 {
        let (region, costs) = random_map(&mut dice);
        let cost = |from, to| costs.get(&(from, to)).copied();
        let sources = [(); 3].map(|()| any_cell(region, &mut dice));
        let mut least = least_costs(sources[0], &costs);
        let budget = *least.values().nth(least.len() / 2).unwrap();
        least.retain(|_, cost| *cost <= budget);
        let range = search.movement_range(region, sources[0], budget, cost).unwrap();
        assert_eq!(range.iter().collect::<BTreeMap<_, _>>(), least);
        assert!(range.iter().is_sorted_by_key(|(_, cost)| cost) && range.len() == least.len());

        let backward: Costs = costs.iter().map(|(&(from, to), &cost)| ((to, from), cost)).collect();
        let each = sources.map(|goal| least_costs(goal, &backward));
        let field = search.distance_field(region, sources, u64::MAX, cost).unwrap();
        for hex in region {
            assert_eq!(
                field.cost(hex),
                each.iter().filter_map(|least| least.get(&hex).copied()).min()
            );
            match field.next_cell(hex) {
                Some(next) => assert_eq!(
                    field.cost(hex),
                    field.cost(next).map(|rest| rest + u64::from(costs[&(hex, next)]))
                ),
                None => assert!(field.cost(hex).is_none_or(|cost| cost == 0)),
            }
        }
    }
}

#[test]
fn a_step_can_be_forbidden_one_way() {
    let (region, a, b) = (Region::hexagon(Hex::ZERO, 3), Hex::ZERO, Hex::new(1, 0));
    let cost = |from, to| ((from, to) != (a, b)).then_some(1);
    let steps = |from, to| {
        search(region).find_path(region, from, to, cost, PathOptions::new()).unwrap().steps()
    };
    assert_eq!((steps(a, b), steps(b, a)), (2, 1));
}

#[test]
fn odd_ends_and_budgets_have_their_documented_results() {
    let region = Region::hexagon(Hex::ZERO, 5);
    let mut search = search(region);
    let mut find = |start, goal, options| {
        let path = search.find_path(region, start, goal, |_, _| Some(1), options).unwrap();
        (path.end(), path.cost(), path.cells().last())
    };
    let (far, none) = (Hex::new(i32::MAX, i32::MIN), PathOptions::new());
    assert_eq!(
        find(Hex::ZERO, Hex::ZERO, none.with_max_cells(0)),
        (PathEnd::Goal, 0, Some(Hex::ZERO))
    );
    assert_eq!(find(far, Hex::ZERO, none), (PathEnd::BadStart, 0, None));
    assert_eq!(find(Hex::ZERO, far, none), (PathEnd::Unreachable, 5, Some(Hex::new(5, -5))));
    assert_eq!(
        find(Hex::ZERO, Hex::new(5, 0), none.with_least_step(1).with_max_cells(2)),
        (PathEnd::OverBudget, 2, Some(Hex::new(2, 0)))
    );
    let mut small = Search::new([SearchNode::EMPTY; 90]);
    assert_eq!(small.movement_range(region, Hex::ZERO, 1, |_, _| Some(1)).unwrap().len(), 7);
    let error = small.movement_range(region, Hex::ZERO, 5, |_, _| Some(1)).unwrap_err();
    assert_eq!((error.needed, error.given), (91, 90));
}

#[test]
fn a_short_search_asks_as_little_on_a_large_map() {
    let asked = |radius, options| {
        let (region, mut asked) = (Region::hexagon(Hex::ZERO, radius), 0);
        let count = |_, _| {
            asked += 1;
            Some(1)
        };
        search(region).find_path(region, Hex::ZERO, Hex::new(3, 2), count, options).unwrap();
        asked
    };
    let (unknown, promised) = (PathOptions::new(), PathOptions::new().with_least_step(1));
    assert_eq!(asked(50, unknown), asked(500, unknown));
    assert!(asked(50, promised) == asked(500, promised) && asked(50, promised) < 40);
}

#[test]
fn a_circle_can_follow_a_smoothed_path() {
    let mut dice = Dice::new(3);
    let map = Collider::new(Layout::default(), cave(14, &mut dice));
    let region = cells(map.walls().bounds());
    let (mut search, mut cell_count, mut waypoint_count) = (search(region), 0, 0);
    for _ in 0..200 {
        let [start, goal] = [(); 2].map(|()| any_cell(region, &mut dice));
        let cost = |from, to| (!map.walls().get(from) && !map.walls().get(to)).then_some(1);
        let path = search.find_path(region, start, goal, cost, PathOptions::new()).unwrap();
        let waypoints: Vec<_> = smooth_path(&map, path.cells(), 25.0).collect();
        assert_eq!(waypoints[0], map.layout().hex_to_world(start));
        assert_eq!(
            waypoints.last().copied(),
            path.cells().last().map(|hex| map.layout().hex_to_world(hex))
        );
        assert!(
            waypoints
                .windows(2)
                .all(|leg| map.sweep(Circle::new(leg[0], 25.0), leg[1] - leg[0]).is_none())
        );
        (cell_count, waypoint_count) =
            (cell_count + path.cells().len(), waypoint_count + waypoints.len());
    }
    assert!(waypoint_count * 2 < cell_count);
}

#[test]
fn a_path_over_budget_ends_as_near_the_goal_as_the_budget_allows() {
    let (mut dice, mut search) = (Dice::new(4), Search::new(vec![SearchNode::EMPTY; 1300]));
    let (open, five) = (Region::hexagon(Hex::ZERO, 20), PathOptions::new().with_max_cost(5));
    let path = search.find_path(open, Hex::ZERO, Hex::new(20, 0), |_, _| Some(1), five).unwrap();
    assert_eq!((path.end(), path.cells().last()), (PathEnd::OverBudget, Some(Hex::new(5, 0))));

    for _ in 0..1000 {
        let (region, costs) = random_map(&mut dice);
        let [start, goal] = [(); 2].map(|()| any_cell(region, &mut dice));
        let least = least_costs(start, &costs);
        let budget = *least.values().nth(dice.below(least.len() as u32) as usize).unwrap();
        let (cost, options) =
            (|from, to| costs.get(&(from, to)).copied(), PathOptions::new().with_max_cost(budget));
        let path = search.find_path(region, start, goal, cost, options).unwrap();
        let (last, affordable) =
            (path.cells().last().unwrap(), least.iter().filter(|&(_, &cost)| cost <= budget));
        assert_eq!(
            Some(region.distance(last, goal)),
            affordable.map(|(&hex, _)| region.distance(hex, goal)).min()
        );
        assert!(path.cost() == least[&last] && path.cost() <= budget);
        assert!(path.end() != PathEnd::Unreachable || !least.contains_key(&goal));
    }
}

#[test]
fn a_search_in_a_window_gives_what_one_in_the_whole_map_does() {
    let mut dice = Dice::new(5);
    for _ in 0..1500 {
        let ((region, costs), budget) = (random_map(&mut dice), u64::from(dice.below(4)));
        let ([start, goal], cost) = ([(); 2].map(|()| any_cell(region, &mut dice)), |from, to| {
            costs.get(&(from, to)).copied()
        });
        let options =
            [PathOptions::new().with_max_cost(budget), PathOptions::new().with_max_cells(budget)]
                [dice.below(2) as usize];
        let answers = [
            search(region),
            Search::new(vec![SearchNode::EMPTY; Search::nodes_for_budget(budget)]),
        ]
        .map(|mut search| {
            let path =
                format!("{:?}", search.find_path(region, start, goal, cost, options).unwrap());
            let range = search.movement_range(region, start, budget, cost).unwrap();
            (
                path,
                range.iter().collect::<Vec<_>>(),
                region
                    .iter()
                    .map(|hex| (range.cost(hex), range.next_cell(hex)))
                    .collect::<Vec<_>>(),
            )
        });
        assert_eq!(answers[0], answers[1]);
    }
}

#[test]
fn a_paused_search_in_little_memory_finds_cheapest_paths() {
    let (mut dice, mut full) = (Dice::new(6), 0);
    let mut searches =
        [2, 40, 330].map(|nodes| PathSearch::new(vec![PathNode::EMPTY; nodes]).unwrap());
    assert!(
        PathSearch::new([PathNode::EMPTY]).is_err()
            && searches[0].resume(1, |_, _| None).unwrap().end() == PathEnd::BadStart
    );
    for round in 0..3000 {
        let ((region, costs), search) = (random_map(&mut dice), &mut searches[round % 3]);
        let [start, goal] = [(); 2].map(|()| any_cell(region, &mut dice));
        // A search that is given up half way leaves nothing behind.
        search.start(region, goal, start, PathOptions::new());
        search.resume(dice.below(9), |_, _| Some(u32::MAX));
        search.start(region, start, goal, PathOptions::new());
        loop {
            let (cells, mut asked) = (dice.below(5), 0);
            let cost = |from, to| {
                asked += 1;
                costs.get(&(from, to)).copied()
            };
            let has_ended = search.resume(cells, cost).is_some();
            assert!(asked <= 6 * cells);
            if has_ended {
                break;
            }
        }
        let (path, least) =
            (search.resume(9, |_, _| unreachable!()).unwrap(), least_costs(start, &costs));
        let cells: Vec<Hex> = path.cells().collect();
        let (last, sum) = (
            cells[path.steps()],
            cells.windows(2).map(|step| u64::from(costs[&(step[0], step[1])])).sum(),
        );
        assert_eq!((cells[0], path.cost(), path.cost()), (start, least[&last], sum));
        match path.end() {
            PathEnd::Goal => assert_eq!(last, goal),
            PathEnd::OverBudget => {
                assert!(least.len() > [1, 35, 288][round % 3]);
                full += 1;
            }
            _ => assert!(!least.contains_key(&goal)),
        }
    }
    assert!(full > 500, "{full}");
}

#[test]
fn any_estimate_gives_a_true_path_and_a_sound_one_the_cheapest() {
    let region = Region::hexagon(Hex::ZERO, 7);
    let values = || proptest::collection::vec(0..9u32, 169);
    crate::seeded::check(
        300,
        (values(), values(), 0..169usize, 0..169usize),
        |(costs, guesses, start, goal)| {
            let (start, goal) = (region.hex_at(start).unwrap(), region.hex_at(goal).unwrap());
            let cost =
                |_, to| Some(2 * costs[region.index_of(to).unwrap()]).filter(|&cost| cost > 0);
            let (mut search, options) = (Search::new([SearchNode::EMPTY; 169]), PathOptions::new());
            let outcome = |path: hexcore::navigation::Path<&[SearchNode]>| {
                let steps = path.cells().zip(path.cells().skip(1));
                assert!(steps.clone().all(|(from, to)| from.distance(to) == 1));
                assert_eq!(
                    steps.map(|(from, to)| u64::from(cost(from, to).unwrap())).sum::<u64>(),
                    path.cost()
                );
                path.is_complete().then(|| path.cost())
            };
            let least = outcome(search.find_path(region, start, goal, cost, options).unwrap());
            let sound = |hex: Hex| 2 * hex.distance(goal);
            let mut steered = |estimate: &dyn Fn(Hex) -> u64| {
                let goal = Goal::new(goal).with_estimate(estimate);
                let cost = |step: Step| cost(step.from, step.to);
                outcome(search.find_route(region, start, goal, cost, options).unwrap())
            };
            assert_eq!(steered(&sound), least);
            let wild = |hex| (1u64 << (7 * guesses[region.index_of(hex).unwrap()] + 7)) - 100;
            let found = steered(&wild);
            assert!(found.is_some() == least.is_some() && found >= least);
        },
    );
}

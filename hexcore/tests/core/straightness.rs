//! Among equally cheap ways, every search keeps near the straight line.

use std::iter::successors;

use hexcore::navigation::{FlowCell, FlowField, FlowOptions, Goal};
use hexcore::walls::CostPlane;
use hexcore::{Hex, Layout, PathOptions, Region, Search, SearchNode, WallFn, WithCosts};

/// How many cells the farthest of some lies beside the line between two.
fn stray([from, to]: [Hex; 2], cells: impl IntoIterator<Item = Hex>) -> f64 {
    let world = |hex| Layout::flat(1.0_f64 / 3.0_f64.sqrt()).unwrap().hex_to_world(hex - from);
    let along = world(to).normalized().unwrap();
    cells.into_iter().map(|cell| world(cell).cross(along).abs()).fold(0.0, f64::max)
}

/// With few nodes, only the compact method runs.
fn searches(region: Region) -> [Search<Vec<SearchNode>>; 2] {
    [1, 20].map(|times| Search::new(vec![SearchNode::EMPTY; times * Search::nodes_for(region)]))
}

#[test]
fn paths_over_open_ground_stray_by_half_a_cell_at_most() {
    for radius in [12, 14] {
        let (map, start) = (Region::hexagon(Hex::ZERO, radius), Hex::ZERO);
        let twos = CostPlane::new(map, vec![2; map.len()]).unwrap();
        for (mut search, goal) in map
            .iter()
            .filter(|&goal| goal != start)
            .flat_map(|goal| searches(map).map(|search| (search, goal)))
        {
            let check = |name: &str, cells: Vec<Hex>| {
                assert!(stray([start, goal], cells.clone()) < 0.500_001, "{name}: {cells:?}")
            };
            for options in [
                PathOptions::new(),
                PathOptions::new().with_least_step(1),
                PathOptions::new().with_least_step(2),
            ] {
                check(
                    "path",
                    search
                        .find_path(map, start, goal, |_, _| Some(2), options)
                        .unwrap()
                        .cells()
                        .collect(),
                );
                check(
                    "route",
                    search
                        .find_route(map, start, goal, |_| Some(2), options)
                        .unwrap()
                        .cells()
                        .collect(),
                );
                check(
                    "attack",
                    search
                        .find_route(map, start, Goal::new(goal).occupied(), |_| Some(2), options)
                        .unwrap()
                        .cells()
                        .collect(),
                );
                check(
                    "steps",
                    search.find_path_by_map(map, start, goal, options).unwrap().cells().collect(),
                );
                check(
                    "stored",
                    search
                        .find_path_by_map(map.with_costs(&twos), start, goal, options)
                        .unwrap()
                        .cells()
                        .collect(),
                );
            }
            check(
                "reach",
                search
                    .reach(map, start, 99, |_| Some(2))
                    .unwrap()
                    .route_to(goal)
                    .unwrap()
                    .cells()
                    .collect(),
            );
            check(
                "range",
                search
                    .movement_range_by_map(map, start, 99)
                    .unwrap()
                    .route_to(goal)
                    .unwrap()
                    .cells()
                    .collect(),
            );
            let stored = search.movement_range_by_map(map.with_costs(&twos), start, 99).unwrap();
            check("stored range", stored.route_to(goal).unwrap().cells().collect());
        }
    }
}

#[test]
fn a_path_round_a_rock_comes_back_to_its_line() {
    let region = Region::hexagon(Hex::ZERO, 60);
    let [_, mut search] = searches(region);
    for goal in Hex::ZERO.ring(40) {
        // It bars both of the steps that lead nearer, so no walk gets by.
        let map =
            WallFn::new(region, |cell| cell.distance(Hex::ZERO) == 1 && cell.distance(goal) == 39);
        let path = search.find_path_by_map(map, Hex::ZERO, goal, PathOptions::new()).unwrap();
        assert!(path.steps() > 40 && stray([Hex::ZERO, goal], path.cells()) < 2.0, "{path:?}");
    }
}

/// Checks the ways of a crowd that starts 30 cells around a goal.
fn check_crowd(goal: Hex, next_cell: impl Fn(Hex) -> Option<Hex>) {
    let mut by_side = [0; 6];
    for start in goal.ring(30) {
        let way = Vec::from_iter(successors(Some(start), |&cell| next_cell(cell)));
        assert_eq!((way.len(), way[30]), (31, goal));
        assert!(
            stray([start, goal], way.clone()) < 1.5,
            "{} {way:?}",
            stray([start, goal], way.clone())
        );
        by_side[goal.direction_to(way[29]).unwrap().index()] += 1;
    }
    assert_eq!(by_side, [30; 6]);
}

#[test]
fn a_crowd_that_follows_a_field_spreads_over_all_sides_of_its_goal() {
    let (map, near, far) = (Region::hexagon(Hex::ZERO, 70), Hex::new(-35, 2), Hex::new(40, 0));
    let (twos, [mut search, _]) = (CostPlane::new(map, vec![2; map.len()]).unwrap(), searches(map));
    for goals in [&[near][..], &[far, near]] {
        // The last is too dear for any method but the compact one.
        for cost in [1, 3, 1 << 24] {
            let field = search
                .distance_field(map, goals.iter().copied(), u64::MAX, |_, _| Some(cost))
                .unwrap();
            check_crowd(near, |cell| field.next_cell(cell));
        }
        let field = search.distance_field_by_map(map, goals, 30).unwrap();
        check_crowd(near, |cell| field.next_cell(cell));
        let field = search.distance_field_by_map(map.with_costs(&twos), goals, u64::MAX).unwrap();
        check_crowd(near, |cell| field.next_cell(cell));

        let mut kept =
            FlowField::new(map, vec![FlowCell::EMPTY; map.len()], FlowOptions::new()).unwrap();
        search
            .update_flow_field(&mut kept, map, goals.iter().map(|&goal| (goal, 0)), [], |_, _| {
                Some(1)
            })
            .unwrap();
        check_crowd(near, |cell| kept.next_cell(cell));
    }
}

//! Whichever method a search picks, it agrees with plain Dijkstra: on maps large enough for windows, tiles and chunks to matter.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hexcore::navigation::{Field, Goal, Path, Step, Turns};
use hexcore::walls::{CostPlane, EdgeWalls};
use hexcore::{
    Direction, Edge, Hex, Navigable, PathEnd, PathOptions, Region, Search, SearchNode, Walls,
    WithCosts,
};

use crate::seeded::{Dice, effort};
use crate::worlds::{sized_region, some_goal};

type Lent<'a> = &'a [SearchNode];

fn mixed(seed: u32, cell: Hex, end: u32) -> u32 {
    let bits = [cell.q, cell.r].iter().fold(u64::from(seed), |bits, &part| {
        (bits.rotate_left(29) ^ u64::from(part as u32)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    });
    (((bits ^ bits >> 31).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32) % u64::from(end)) as u32
}

#[derive(Debug)]
struct Land {
    region: Region,
    seed: u32,
    /// In percent. Long walls with few gaps make for detours that outgrow a window.
    rocks: u32,
    has_long_walls: bool,
    has_fences: bool,
    /// A cell costs one of these.
    costs: &'static [u32],
}

impl Land {
    fn new(region: Region, dice: &mut Dice) -> Self {
        const COSTS: [&[u32]; 11] = [
            &[1],
            &[1],
            &[3],
            &[1, 2, 3, 4],
            &[0, 1, 1, 1, 2, 5],
            &[1, 1, 1, 1, 1, 1, 1, 9],
            &[100, 141, 255],
            &[1, 1, 2, 3, 256, 511, 512, 3000],
            &[900, 1414, 70_000],
            &[1, 2, 2, 2, 3, u32::MAX],
            &[1 << 21, 1 << 22],
        ];
        Self {
            region,
            seed: dice.below(1 << 30),
            rocks: [0, 2, 15, 30, 48][dice.below(5) as usize],
            has_long_walls: dice.below(3) == 0,
            has_fences: dice.below(5) == 0,
            costs: COSTS[dice.below(11) as usize],
        }
    }

    fn cell(&self, dice: &mut Dice) -> Hex {
        self.region.hex_at(dice.below(self.region.len() as u32) as usize).unwrap()
    }

    fn entering(&self, cell: Hex) -> u32 {
        self.costs[mixed(self.seed + 1, cell, self.costs.len() as u32) as usize]
    }

    /// A cost that depends on both cells, and forbids a few steps one way.
    fn between(&self, from: Hex, to: Hex) -> Option<u32> {
        assert!(
            self.region.contains(from) && self.region.contains(to),
            "asked about {from} to {to}"
        );
        (mixed(self.seed + 2, from * 7 + to, 30) > 0).then(|| self.entering(from * 3 + to))
    }

    fn plane(&self) -> CostPlane<Vec<u32>> {
        CostPlane::new(self.region, self.region.iter().map(|cell| self.entering(cell)).collect())
            .unwrap()
    }

    fn steps_from(&self, cell: Hex) -> impl Iterator<Item = Hex> {
        let ways =
            Direction::ALL.into_iter().filter(move |&way| !self.has_wall(Edge::new(cell, way)));
        ways.filter_map(move |way| self.region.neighbor(cell, way)).filter(|&to| !self.is_solid(to))
    }

    fn dijkstra(
        &self,
        sources: &[Hex],
        budget: u64,
        cost: impl Fn(Hex, Hex, u64) -> Option<u32>,
    ) -> Least {
        let mut least = Least { region: self.region, costs: vec![None; self.region.len()] };
        let mut queue = BinaryHeap::from_iter(sources.iter().map(|&cell| Reverse((0, cell))));
        while let Some(Reverse((spent, cell))) = queue.pop().filter(|next| next.0.0 <= budget) {
            let known = &mut least.costs[self.region.index_of(cell).unwrap()];
            if known.is_none() {
                *known = Some(spent);
                let steps = self.steps_from(cell);
                queue.extend(steps.filter_map(|to| {
                    Some(Reverse((spent + u64::from(cost(cell, to, spent)?), to)))
                }));
            }
        }
        least
    }
}

impl Walls for Land {
    fn is_solid(&self, hex: Hex) -> bool {
        self.region.wrap(hex).is_none_or(|cell| {
            let is_long_wall =
                self.has_long_walls && cell.q % 9 == 0 && (cell.r + 31 * cell.q) % 97 != 0;
            is_long_wall || mixed(self.seed, cell, 100) < self.rocks
        })
    }
    fn known_region(&self) -> Option<Region> {
        Some(self.region)
    }
    fn edge_walls(&self) -> Option<&dyn EdgeWalls> {
        self.has_fences.then_some(self)
    }
}

impl Navigable for Land {}

impl EdgeWalls for Land {
    fn has_wall(&self, edge: Edge) -> bool {
        let is_fence = |edge: Edge| {
            let (cell, way): (Hex, Direction) = edge.into();
            mixed(self.seed + 3 + way.index() as u32, cell, 12) == 0
        };
        self.has_fences && self.region.wrap_edge(edge).is_some_and(is_fence)
    }
}

/// What Dijkstra says.
struct Least {
    region: Region,
    costs: Vec<Option<u64>>,
}

impl Least {
    fn of(&self, cell: Hex) -> Option<u64> {
        self.costs[self.region.index_of(cell).unwrap()]
    }

    fn cells(&self) -> impl Iterator<Item = (Hex, u64)> {
        self.region.iter().zip(&self.costs).filter_map(|(cell, cost)| Some((cell, (*cost)?)))
    }

    /// Checks that a path can be walked, repeats no cell, and is a cheapest one to each.
    fn check_way(
        &self,
        land: &Land,
        path: &Path<Lent<'_>>,
        cost: impl Fn(Hex, Hex, u64) -> Option<u32>,
    ) {
        for (from, to) in path.stops().zip(path.stops().skip(1)) {
            assert!(land.steps_from(from.cell).any(|next| next == to.cell), "{land:?} {path:?}");
            assert_eq!(
                cost(from.cell, to.cell, from.spent).map(u64::from),
                Some(to.spent - from.spent),
                "{land:?}"
            );
        }
        assert!(
            path.stops().all(|stop| self.of(stop.cell) == Some(stop.spent)),
            "{land:?} {path:?}"
        );
        assert_eq!(std::collections::BTreeSet::from_iter(path).len(), path.steps() + 1, "{land:?}");
        assert_eq!(path.stops().last().unwrap().spent, path.cost());
    }

    /// Checks too that it ends at the cheapest of the cells that are nearest the goal, and says why.
    fn check_path(
        &self,
        land: &Land,
        path: &Path<Lent<'_>>,
        distance: impl Fn(Hex) -> u64,
        budget: u64,
        cost: impl Fn(Hex, Hex, u64) -> Option<u32>,
    ) {
        self.check_way(land, path, cost);
        let affordable = self.cells().filter(|&(_, cost)| cost <= budget);
        let best = affordable.map(|(cell, cost)| (distance(cell), cost)).min().unwrap();
        assert_eq!(
            (distance(path.cells().last().unwrap()), path.cost()),
            best,
            "{land:?} {path:?}"
        );
        match path.end() {
            PathEnd::Goal => assert_eq!(best.0, 0),
            PathEnd::OverBudget => assert!(best.0 > 0 && budget < u64::MAX, "{land:?}"),
            _ => assert!(
                budget < u64::MAX || self.cells().all(|(cell, _)| distance(cell) > 0),
                "{land:?}"
            ),
        }
    }

    fn check_field(
        &self,
        land: &Land,
        field: &Field<Lent<'_>>,
        dice: &mut Dice,
        cost: impl Fn(Hex, Hex, u64) -> Option<u32>,
    ) {
        assert_eq!(field.len(), self.cells().count(), "{land:?}");
        assert!(field.iter().is_sorted_by_key(|(_, cost)| cost), "{land:?}");
        let mut listed = vec![None; self.costs.len()];
        field
            .iter()
            .for_each(|(cell, cost)| listed[self.region.index_of(cell).unwrap()] = Some(cost));
        assert!(listed == self.costs, "{land:?}");
        assert!(self.region.iter().all(|cell| field.cost(cell) == self.of(cell)), "{land:?}");
        for (cell, spent) in field.iter().skip(dice.below(5) as usize).step_by(5) {
            let Some(back) = field.next_cell(cell) else {
                assert_eq!(spent, 0, "{land:?}");
                continue;
            };
            let before = self.of(back).unwrap();
            assert!(land.steps_from(back).any(|next| next == cell), "{land:?}");
            assert_eq!(cost(back, cell, before).map(u64::from), Some(spent - before), "{land:?}");
        }
        let (far, _) = field.iter().last().unwrap();
        self.check_way(land, &field.route_to(far).unwrap(), cost);
        let followed = std::iter::successors(Some(far), |&cell| field.next_cell(cell));
        assert!(
            followed.take(field.len() + 1).count() <= field.len(),
            "{land:?} leads in a circle"
        );
    }
}

/// Runs `test` on maps of these sizes, with one search whose memory each leaves to the next.
fn for_lands(
    count: u32,
    [least, most]: [u32; 2],
    test: impl Fn(&Land, &mut Search<Vec<SearchNode>>, &mut Dice),
) {
    let mut search = Search::new(vec![SearchNode::EMPTY; 2 * (most as usize + 32).pow(2) + 4096]);
    for seed in 0..count * effort() {
        let mut dice = Dice::new(seed.into());
        test(
            &Land::new(sized_region(&mut dice, 200, [least, most]), &mut dice),
            &mut search,
            &mut dice,
        );
    }
}

fn budget(land: &Land, dice: &mut Dice, steps: u32) -> u64 {
    u64::from(dice.below(steps)) * u64::from(land.costs[land.costs.len() / 2])
}

/// Checks every entrance between two cells, for a budget.
fn check_paths(
    land: &Land,
    search: &mut Search<Vec<SearchNode>>,
    [start, goal]: [Hex; 2],
    budget: u64,
    enough: u64,
) {
    let (options, distance) =
        (PathOptions::new().with_max_cost(budget), |cell| land.region.distance(cell, goal));
    let (plane, by_cell) = (land.plane(), |_, to, _| Some(land.entering(to)));
    let path = search.find_path_by_map(land.with_costs(&plane), start, goal, options).unwrap();
    land.dijkstra(&[start], enough, by_cell).check_path(land, &path, distance, budget, by_cell);

    let by_step = |from, to, _| land.between(from, to);
    let least = land.dijkstra(&[start], enough, by_step);
    let asked = |from, to| {
        assert!(
            !land.is_solid(to) && (from == start || !land.is_solid(from)),
            "asked about {from} to {to}"
        );
        land.between(from, to)
    };
    for options in [options, options.with_least_step(land.costs[0])] {
        least.check_path(
            land,
            &search.find_path(land, start, goal, asked, options).unwrap(),
            distance,
            budget,
            by_step,
        );
        let route = search
            .find_route(land, start, goal, |step| asked(step.from, step.to), options)
            .unwrap();
        least.check_path(land, &route, distance, budget, by_step);
    }
}

fn check_fields(
    land: &Land,
    search: &mut Search<Vec<SearchNode>>,
    sources: &[Hex],
    budget: u64,
    dice: &mut Dice,
) {
    let (plane, start) = (land.plane(), sources[0]);
    let (entering, leaving) =
        (|_, to, _| Some(land.entering(to)), |from, _, _| Some(land.entering(from)));
    let range = search.movement_range_by_map(land.with_costs(&plane), start, budget).unwrap();
    land.dijkstra(&[start], budget, entering).check_field(land, &range, dice, entering);
    let field = search.distance_field_by_map(land.with_costs(&plane), sources, budget).unwrap();
    land.dijkstra(sources, budget, leaving).check_field(land, &field, dice, leaving);

    let (outward, inward) =
        (|from, to, _| land.between(from, to), |from, to, _| land.between(to, from));
    let range =
        search.movement_range(land, start, budget, |from, to| land.between(from, to)).unwrap();
    land.dijkstra(&[start], budget, outward).check_field(land, &range, dice, outward);
    let field = search
        .distance_field(land, sources.iter().copied(), budget, |from, to| land.between(from, to));
    land.dijkstra(sources, budget, inward).check_field(land, &field.unwrap(), dice, inward);
}

#[test]
fn paths_cost_what_dijkstra_says() {
    for (count, sizes) in [(500, [1, 24]), (200, [20, 130])] {
        for_lands(count, sizes, |land, search, dice| {
            let budget = if dice.below(3) == 0 { budget(land, dice, 60) } else { u64::MAX };
            check_paths(
                land,
                search,
                [land.cell(dice), some_goal(land.region, dice)],
                budget,
                u64::MAX,
            );
        });
    }
}

#[test]
fn fields_cost_what_dijkstra_says() {
    for (count, sizes) in [(400, [1, 24]), (120, [20, 130])] {
        for_lands(count, sizes, |land, search, dice| {
            let budget = if dice.below(2) == 0 { budget(land, dice, 50) } else { u64::MAX };
            let sources =
                Vec::from_iter((0..[1, 1, 3, 40][dice.below(4) as usize]).map(|_| land.cell(dice)));
            check_fields(land, search, &sources, budget, dice);
        });
    }
}

#[test]
fn steps_of_one_cost_what_dijkstra_says() {
    for_lands(400, [8, 150], |land, search, dice| {
        let (start, one) = (land.cell(dice), |_, _, _| Some(1));
        let least = land.dijkstra(&[start], u64::MAX, one);
        let near = land.region.wrap(start + Hex::new(9, -3)).unwrap_or(start);
        for goal in [land.cell(dice), some_goal(land.region, dice), near] {
            let path = search.find_path_by_map(land, start, goal, PathOptions::new()).unwrap();
            least.check_path(land, &path, |cell| land.region.distance(cell, goal), u64::MAX, one);
        }
        let budget = dice.below(45).into();
        let range = search.movement_range_by_map(land, start, budget).unwrap();
        land.dijkstra(&[start], budget, one).check_field(land, &range, dice, one);
    });
}

#[test]
fn searches_at_the_rim_of_a_large_map_cost_what_dijkstra_says() {
    for_lands(24, [520, 560], |land, search, dice| {
        let inland = land.cell(dice);
        let toward_rim =
            (0..).map(|steps| inland + Direction::ALL[land.seed as usize % 6].step() * steps);
        let start = toward_rim.take_while(|&cell| land.region.contains(cell)).last().unwrap();
        let goal = land
            .region
            .wrap(start.ring(20).nth(dice.below(120) as usize).unwrap())
            .unwrap_or(start);
        let budget = budget(land, dice, 60);
        check_paths(land, search, [start, goal], budget, budget);
        check_fields(land, search, &[start, goal], budget, dice);
    });
}

#[test]
fn routes_by_turns_to_any_of_several_goals_cost_what_dijkstra_says() {
    for_lands(200, [10, 70], |land, search, dice| {
        let (start, goals, within) = (
            land.cell(dice),
            [some_goal(land.region, dice), some_goal(land.region, dice)],
            dice.below(3),
        );
        let points = 2 * land.costs[land.costs.len() / 2].max(3);
        // What `Turns::wait_for` is meant to do.
        let waiting = |_, to, spent: u64| {
            let (cost, left) = (
                land.entering(to),
                ((u64::from(points) - spent % u64::from(points)) % u64::from(points)) as u32,
            );
            (cost <= points).then(|| if cost > left { left + cost } else { cost })
        };
        let least = land.dijkstra(&[start], u64::MAX, waiting);
        let distance = |cell| {
            goals
                .map(|goal| land.region.distance(cell, goal))
                .into_iter()
                .min()
                .unwrap()
                .saturating_sub(within.into())
        };
        let step_cost = |step: Step| Turns::new(points).wait_for(step, land.entering(step.to));
        for options in [PathOptions::new(), PathOptions::new().with_least_step(land.costs[0])] {
            let route = search
                .find_route(land, start, Goal::any_of(&goals).within(within), step_cost, options)
                .unwrap();
            least.check_path(land, &route, distance, u64::MAX, waiting);
        }
        least.check_field(
            land,
            &search.reach(land, start, u64::MAX, step_cost).unwrap(),
            dice,
            waiting,
        );
    });
}

#[test]
fn paths_over_open_ground_with_a_detour_cost_what_dijkstra_says() {
    for_lands(60, [100, 160], |land, search, dice| {
        let costs = [&[1][..], &[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3]][dice.below(2) as usize];
        let land = &Land { rocks: dice.below(4), has_long_walls: false, costs, ..*land };
        for _ in 0..3 {
            // A start among rocks often has to step aside first.
            let start = (0..)
                .map(|_| land.cell(dice))
                .take(999)
                .max_by_key(|&cell| 6 - land.steps_from(cell).count());
            let beyond = land.region.bounds().max() + Hex::new(3, -20);
            let goal = if dice.below(4) == 0 { beyond } else { land.cell(dice) };
            let budget = if dice.below(4) == 0 { budget(land, dice, 150) } else { u64::MAX };
            check_paths(land, search, [start.unwrap(), goal], budget, u64::MAX);
        }
    });
}

#[test]
fn a_search_does_not_go_through_all_the_equal_ways_over_open_ground() {
    let region = Region::hexagon(Hex::ZERO, 200);
    let mut search = Search::new(vec![SearchNode::EMPTY; Search::nodes_for(region)]);
    let (start, goal, mut asked) = (Hex::new(-60, -60), Hex::new(60, 60), 0);
    let is_screen = |cell: Hex| cell.distance(start) == 1 && cell != start + Direction::SQ;
    let cost = |_, to| {
        asked += 1;
        (!is_screen(to)).then_some(1)
    };
    let options = PathOptions::new().with_least_step(1);
    let path = search.find_path(region, start, goal, cost, options).unwrap();
    assert_eq!((path.end(), path.cost()), (PathEnd::Goal, 243));
    // The equal ways cover 14,000 cells.
    assert!(asked < 3000, "{asked}");
}

#[test]
fn what_is_left_of_a_turn_is_a_remainder() {
    let mut dice = Dice::new(5);
    let mut near_a_power =
        |most: u32| (1u64 << dice.below(most + 1)) + u64::from(dice.below(5)) - 1;
    for _ in 0..20_000 {
        let (points, spent) =
            (near_a_power(31).clamp(1, 1 << 31), near_a_power(40) * near_a_power(2));
        let left = Turns::new(points as u32).left(spent);
        assert_eq!(u64::from(left), (points - spent % points) % points, "{spent} by {points}");
    }
}

/// These have too few nodes for the compact method, so they would fail if a fast one gave up.
#[test]
fn the_fast_methods_need_less_memory_than_a_node_a_cell() {
    let region = Region::parallelogram(Hex::ZERO, 300, 300);
    let land = |costs| Land {
        region,
        seed: 1,
        rocks: 15,
        has_long_walls: false,
        has_fences: false,
        costs,
    };
    let with_bytes = |each: usize| {
        Search::new(vec![SearchNode::EMPTY; region.len() * each / size_of::<SearchNode>()])
    };
    let ([start, goal], options) = ([Hex::new(3, 5), Hex::new(290, 280)], PathOptions::new());
    assert!(
        with_bytes(2).find_path_by_map(land(&[1]), start, goal, options).unwrap().is_complete()
    );
    for costs in [&[1, 2, 3, 4][..], &[0, 1, 2, 2, 2], &[1, 1, 2, 2, 3, 3, 5000, u32::MAX]] {
        let (land, plane) = (land(costs), land(costs).plane());
        let path = with_bytes(6)
            .find_path_by_map((&land).with_costs(&plane), start, goal, options)
            .map(|path| path.cost());
        let asked = with_bytes(12)
            .find_path(&land, start, goal, |_, to| Some(land.entering(to)), options)
            .map(|path| path.cost());
        assert_eq!(path.unwrap(), asked.unwrap());
        assert!(
            with_bytes(10)
                .distance_field(&land, [start], 800, |_, to| Some(land.entering(to)))
                .unwrap()
                .len()
                > 30_000
        );
    }
}

#[test]
fn a_budget_of_cells_bounds_the_steps_that_are_asked_about() {
    for_lands(200, [40, 90], |land, search, dice| {
        let (start, goal, cells, mut asked) =
            (land.cell(dice), land.cell(dice), dice.below(900), 0);
        let cost = |from, to| {
            asked += 1;
            land.between(from, to)
        };
        let options = PathOptions::new()
            .with_max_cells(cells.into())
            .with_least_step(land.costs[0].min(dice.below(2)));
        let (path, by_step) =
            (search.find_path(land, start, goal, cost, options).unwrap(), |from, to, _| {
                land.between(from, to)
            });
        land.dijkstra(&[start], u64::MAX, by_step).check_way(land, &path, by_step);
        assert!(asked <= 3 * 6 * cells, "{asked} steps for {cells} cells");
    });
}

#[test]
fn a_plane_knows_the_range_of_its_costs_through_every_edit() {
    use hexcore::walls::{CostPlaneError, EntryCosts};

    let (region, mut dice) = (Region::hexagon(Hex::ZERO, 1), Dice::new(1));
    let mut plane = CostPlane::new(region, [2; 7]).unwrap();
    for _ in 0..2000 {
        let (cell, cost) = (
            region.hex_at(dice.below(7) as usize).unwrap(),
            [0, 1, 2, 3, 255][dice.below(5) as usize],
        );
        let old = plane.get(cell).unwrap();
        assert_eq!((plane.set(cell, cost), plane.get(cell)), (Ok(old), Some(cost)));
        let costs = || region.iter().filter_map(|cell| plane.get(cell));
        assert_eq!(plane.limits(), costs().min().unwrap()..=costs().max().unwrap());
    }
    assert_eq!(plane.set(Hex::new(2, 0), 1), Err(CostPlaneError::Outside(Hex::new(2, 0))));
    assert_eq!(
        CostPlane::new(region, [1; 6]).unwrap_err().to_string(),
        "the region has 7 cells, but there are 6 costs"
    );
}

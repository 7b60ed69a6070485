//! Every query on a map with links, against a plain Dijkstra.

use std::collections::{BTreeMap, BTreeSet};

use hexcore::navigation::{
    FlowCell, FlowField, FlowOptions, Path, PathMemory, PathNode, PathSearch,
};
use hexcore::walls::{CostPlane, Link, LinkError, Links};
use hexcore::{
    Direction, Flood, Hex, PathEnd, PathOptions, Region, Search, SearchNode, Walls, WithCosts,
    WithEdgeWalls, WithLinks,
};

use crate::seeded::Dice;
use crate::worlds::{Stair, World, climbs, for_worlds, scatter, sized_region};

struct Land {
    world: World,
    stairs: Vec<Stair>,
    /// The least and the number of the costs for entering a cell.
    tolls: [u32; 2],
}

impl Land {
    fn new(world: World, dice: &mut Dice) -> Self {
        let stairs = world.some_links([2, 8, 40][dice.below(3) as usize], dice);
        Self { world, stairs, tolls: [dice.below(3), 1 + 3 * dice.below(2)] }
    }

    fn toll(&self, cell: Hex) -> u32 {
        self.tolls[0] + scatter(cell, self.tolls[1])
    }

    fn plane(&self) -> CostPlane<Vec<u32>> {
        CostPlane::new(
            self.world.region,
            self.world.region.iter().map(|cell| self.toll(cell)).collect(),
        )
        .unwrap()
    }

    fn cost(&self) -> impl Fn(Hex, Hex) -> Option<u32> {
        |from, to| {
            assert!(
                self.world.region.distance(from, to) <= 1,
                "the closure was asked about a link"
            );
            Some(self.toll(to))
        }
    }

    /// Onto solid cells too.
    fn steps(&self, cell: Hex) -> impl Iterator<Item = (Hex, u64)> {
        let ways = Direction::ALL.into_iter().filter(move |&way| !self.world.is_fenced(cell, way));
        let walks = ways
            .filter_map(move |way| self.world.region.neighbor(cell, way))
            .map(|to| (to, self.toll(to)));
        walks.chain(climbs(&self.stairs, cell)).map(|(to, cost)| (to, cost.into()))
    }

    /// The costs from a cell or, `backward`, to it.
    fn costs(&self, source: Hex, backward: bool) -> BTreeMap<Hex, u64> {
        let mut next = BTreeMap::<Hex, Vec<_>>::new();
        for from in self.world.region {
            for (to, cost) in self.steps(from) {
                let (from, to) = if backward { (to, from) } else { (from, to) };
                next.entry(from).or_default().extend(self.world.is_open(to).then_some((to, cost)));
            }
        }
        let reached = pathfinding::prelude::dijkstra_all(&source, |cell| {
            next.get(cell).cloned().unwrap_or_default()
        });
        reached.into_iter().map(|(cell, (_, cost))| (cell, cost)).chain([(source, 0)]).collect()
    }

    /// Checks that a path can be walked for what it says, and gives its cost if it is complete.
    #[track_caller]
    fn walk(&self, path: &Path<impl PathMemory>, [start, goal]: [Hex; 2]) -> Option<u64> {
        for (from, to) in path.stops().zip(path.stops().skip(1)) {
            assert!(
                self.world.is_open(to.cell)
                    && self.steps(from.cell).any(|step| step == (to.cell, to.spent - from.spent))
            );
        }
        assert_eq!(path.cells().next(), Some(start));
        assert_eq!(path.cells().last() == Some(goal), path.is_complete());
        path.is_complete().then(|| path.cost())
    }

    /// Checks that each step of a field toward a goal can be taken, and that they end there.
    #[track_caller]
    fn follow(
        &self,
        costs: &BTreeMap<Hex, u64>,
        goal: Hex,
        next_cell: impl Fn(Hex) -> Option<Hex>,
    ) {
        for (&cell, &cost) in costs {
            assert!(next_cell(cell).is_none_or(|next| {
                self.steps(cell).any(|step| step == (next, cost - costs[&next]))
            }));
            let way = std::iter::successors(Some(cell), |&cell| next_cell(cell));
            assert_eq!(way.take(costs.len()).last(), Some(goal));
        }
    }

    fn check_paths(&self, dice: &mut Dice) {
        let (links, plane, region) =
            (self.world.sorted(&self.stairs), self.plane(), self.world.region);
        let ends @ [start, goal] = [self.world.cell(dice), self.world.cell(dice)];
        let budget = if dice.below(3) == 0 { dice.below(12).into() } else { u64::MAX };
        let expected = self.costs(start, false).get(&goal).copied().filter(|&cost| cost <= budget);
        let options = PathOptions::new().with_max_cost(budget);
        let told =
            if dice.below(2) == 0 { options.with_least_step(self.tolls[0]) } else { options };

        // The links come first here, so the other wrappers have to pass them on.
        let map = (&self.world).with_links(&links).with_edge_walls(&self.world).with_costs(&plane);
        let mut search = Search::new(vec![
            SearchNode::EMPTY;
            3 * Search::nodes_for(region)
                + 5000 * dice.below(2) as usize
        ]);
        assert_eq!(
            self.walk(&search.find_path_by_map(map, start, goal, options).unwrap(), ends),
            expected
        );
        assert_eq!(
            self.walk(&search.find_path(map, start, goal, self.cost(), told).unwrap(), ends),
            expected
        );

        let mut paused = PathSearch::new(vec![PathNode::EMPTY; 2 * region.len() + 2]).unwrap();
        for _ in 0..2 {
            paused.start(
                region,
                start,
                goal,
                if self.stairs.is_empty() { options.with_least_step(0) } else { told },
            );
            while paused.resume_among(&map, 1 + dice.below(9), self.cost()).is_none() {}
            assert_eq!(
                self.walk(&paused.resume_among(&map, 0, self.cost()).unwrap(), ends),
                expected
            );
        }
    }

    fn check_fields(&self, dice: &mut Dice) {
        let (links, plane) = (self.world.sorted(&self.stairs), self.plane());
        let (source, budget) = (self.world.cell(dice), [3, 9, u64::MAX][dice.below(3) as usize]);
        let [outward, inward] = [false, true].map(|backward| {
            BTreeMap::from_iter(
                self.costs(source, backward).into_iter().filter(|&(_, cost)| cost <= budget),
            )
        });
        let nodes = 3 * Search::nodes_for(self.world.region) + 5000 * dice.below(2) as usize;
        let mut search = Search::new(vec![SearchNode::EMPTY; nodes]);
        let map = self.world.map().with_costs(&plane).with_links(&links);
        assert_eq!(
            BTreeMap::from_iter(&search.movement_range_by_map(map, source, budget).unwrap()),
            outward
        );
        assert_eq!(
            BTreeMap::from_iter(&search.distance_field_by_map(map, &[source], budget).unwrap()),
            inward
        );
        let range = search.movement_range(map, source, budget, self.cost()).unwrap();
        for (&cell, &cost) in outward.iter().step_by(3) {
            assert_eq!(self.walk(&range.route_to(cell).unwrap(), [source, cell]), Some(cost));
        }
        // So many goals are no longer kept.
        let goals = std::iter::repeat_n(source, 1 + 40 * dice.below(2) as usize);
        let field = search.distance_field(map, goals, budget, self.cost()).unwrap();
        assert_eq!(BTreeMap::from_iter(&field), inward);
        self.follow(&inward, source, |cell| field.next_cell(cell));
    }
}

#[test]
fn paths_cost_what_dijkstra_says() {
    for_worlds(3000, |world, dice| Land::new(world, dice).check_paths(dice));
}

#[test]
fn ranges_and_fields_are_what_dijkstra_says() {
    for_worlds(1500, |world, dice| Land::new(world, dice).check_fields(dice));
}

/// Here most searches are far from any link, and the fast methods get their turn.
#[test]
fn on_large_maps_with_few_links_they_are_too() {
    for_worlds(150, |_, dice| {
        let mut world = World::empty(sized_region(dice, 9, [20, 50]));
        world.solid.extend(world.region.iter().filter(|_| dice.below(8) == 0));
        let land = Land { stairs: world.some_links(3, dice), ..Land::new(world, dice) };
        land.check_paths(dice);
        land.check_fields(dice);
    });
}

#[test]
fn a_flow_field_follows_links_and_is_repaired_as_they_come_and_go() {
    for_worlds(600, |world, dice| {
        let (mut land, is_outward) = (Land::new(world, dice), dice.below(2) == 0);
        let (region, source) = (land.world.region, land.world.cell(dice));
        let options = if is_outward { FlowOptions::new().outward() } else { FlowOptions::new() };
        let blank = FlowField::new(region, vec![FlowCell::EMPTY; region.len()], options).unwrap();
        let (mut kept, mut rivals, mut changed) = (blank.clone(), blank.clone(), Vec::new());
        let (mut search, other) = (
            Search::new(vec![SearchNode::EMPTY; Search::nodes_for(region)]),
            land.world.cell(dice),
        );
        for _ in 0..6 {
            let links = land.world.sorted(&land.stairs);
            let map = land.world.map().with_links(&links);
            for (field, sources) in
                [(&mut kept, &[(source, 0)][..]), (&mut rivals, &[(source, 1), (other, 0)])]
            {
                let mut fresh = blank.clone();
                search
                    .update_flow_field(&mut fresh, map, sources.iter().copied(), [], land.cost())
                    .unwrap();
                search
                    .update_flow_field(
                        field,
                        map,
                        sources.iter().copied(),
                        changed.iter().copied(),
                        land.cost(),
                    )
                    .unwrap();
                assert!(*field == fresh);
            }
            let expected = land.costs(source, !is_outward);
            assert_eq!(
                BTreeMap::from_iter(kept.iter().map(|(cell, cost)| (cell, cost.into()))),
                expected
            );
            if !is_outward {
                land.follow(&expected, source, |cell| kept.next_cell(cell));
            }

            let (new, rock) = (land.world.some_links(2, dice), land.world.cell(dice));
            let gone =
                land.stairs.splice(..land.stairs.len().min(dice.below(3) as usize), new.clone());
            changed = gone.chain(new).flat_map(|stair| stair.ends).chain([rock]).collect();
            _ = land.world.solid.insert(rock) || land.world.solid.remove(&rock);
        }
    });
}

#[test]
fn a_link_connects_its_ends_whichever_way_it_leads() {
    for_worlds(600, |world, dice| {
        let mut land = Land::new(world, dice);
        let links = land.world.sorted(&land.stairs);
        land.stairs.iter_mut().for_each(|stair| stair.is_two_way = true);
        let map = land.world.map().with_links(&links);
        let (mut flood, mut parts) =
            (Flood::new(vec![0; 2 * Flood::words_for(map.bounds())]), Vec::new());
        flood.for_each_connected_region(&map, |cell, size| parts.push((cell, size))).unwrap();
        assert_eq!(
            parts.iter().map(|part| part.1 as usize).sum::<usize>(),
            land.world.region.len() - land.world.solid.len()
        );
        for (cell, size) in parts {
            let expected = BTreeSet::from_iter(land.costs(cell, false).into_keys());
            assert_eq!(expected.len() as u64, size);
            assert_eq!(
                BTreeSet::from_iter(flood.fill(&map, *expected.last().unwrap()).unwrap().iter()),
                expected
            );
            assert!(flood.are_connected(&map, expected).unwrap());
        }
    });
}

#[test]
fn a_path_heads_for_a_stair_and_keeps_near_a_straight_line_on_each_side() {
    // The first map is small enough for a ring.
    for (far, nodes) in [(100, 40_000), (8000, 4000)] {
        let map = Region::hexagon(Hex::ZERO, far as u32 + 40);
        let [start, foot, head, goal] = [(0, 0), (20, 13), (far, 0), (far + 9, 30)].map(Hex::from);
        let links = Links::new(&map, [Link::new(foot, head, 1).both_ways()]).unwrap();
        let mut search = Search::new(vec![SearchNode::EMPTY; nodes]);
        let path = search
            .find_path_by_map(map.with_links(&links), start, goal, PathOptions::new())
            .unwrap();
        assert_eq!((path.end(), path.cost()), (PathEnd::Goal, 33 + 1 + 39));
        let line = start.line_to(foot).chain(head.line_to(goal));
        assert!(path.cells().zip(line).all(|(cell, on_line)| cell.distance(on_line) <= 1));
    }
}

#[test]
fn too_few_nodes_are_an_error_that_asks_for_more() {
    let map = Region::hexagon(Hex::ZERO, 3);
    let links = Links::new(&map, [Link::new(Hex::ZERO, Hex::new(3, 0), 1)]).unwrap();
    for nodes in 0..3 * map.len() {
        let mut search = Search::new(vec![SearchNode::EMPTY; nodes]);
        let error = search.movement_range_by_map(map.with_links(&links), Hex::ZERO, 9).unwrap_err();
        assert!(error.given == nodes && (nodes + 1..=3 * map.len()).contains(&error.needed));
    }
}

#[test]
fn a_link_off_the_map_is_refused_and_the_list_is_left_alone() {
    let (map, outside) = (Region::hexagon(Hex::ZERO, 3), Hex::new(4, 0));
    let typed = [Link::new(Hex::new(3, 0), Hex::ZERO, 1), Link::new(Hex::ZERO, outside, 1)];
    let mut list = typed;
    let error = Links::new(&map, &mut list).unwrap_err();
    assert_eq!((error, list), (LinkError::OffTheMap { index: 1, cell: outside }, typed));
    assert_eq!(error.to_string(), "link 1 has an end at (4, 0), which is off the map");
}

use std::collections::BTreeMap;

use hexcore::navigation::{FlowCell, FlowField, FlowOptions, StepCost, UpdateError};
use hexcore::{Direction, Hex, Region, Search, SearchNode, WallFn};

use crate::seeded::Dice;
use crate::worlds::{World, for_worlds, scatter};

type Field = FlowField<Vec<FlowCell>>;

fn empty(region: Region, options: FlowOptions) -> Field {
    FlowField::new(region, vec![FlowCell::EMPTY; region.len()], options).unwrap()
}

fn search(region: Region) -> Search<Vec<SearchNode>> {
    Search::new(vec![SearchNode::EMPTY; Search::nodes_for(region)])
}

struct Game {
    world: World,
    sources: Vec<(Hex, u32)>,
    /// Each cell's steps, in and out, cost otherwise whenever this changes.
    versions: BTreeMap<Hex, u32>,
    dearest: u32,
    budget: u32,
    is_outward: bool,
}

impl Game {
    fn new(world: World, dice: &mut Dice) -> Self {
        let sources = (0..1 + dice.below(4)).map(|_| (world.cell(dice), dice.below(4))).collect();
        let budget = if dice.below(2) == 0 { dice.below(12) } else { u32::MAX };
        Self {
            world,
            sources,
            versions: BTreeMap::new(),
            dearest: dice.below(5),
            budget,
            is_outward: dice.below(2) == 0,
        }
    }

    fn cost(&self, from: Hex, to: Hex) -> StepCost {
        let roll = scatter((from, to, self.versions.get(&from), self.versions.get(&to)), 600);
        (!roll.is_multiple_of(10))
            .then_some(roll / 10 % (self.dearest + 1) * if self.dearest == 4 { 1 << 29 } else { 1 })
    }

    /// The cost of going on from `near` to `far`, away from a source.
    fn onward(&self, near: Hex, way: Direction) -> Option<(Hex, u64)> {
        let far = self
            .world
            .region
            .neighbor(near, way)
            .filter(|&far| self.world.is_open(far) && !self.world.is_fenced(near, way))?;
        Some((
            far,
            if self.is_outward { self.cost(near, far) } else { self.cost(far, near) }?.into(),
        ))
    }

    fn update(&self, field: &mut Field, changed: &[Hex]) {
        let (sources, changed) = (self.sources.iter().copied(), changed.iter().copied());
        search(self.world.region)
            .update_flow_field(field, self.world.map(), sources, changed, |from, to| {
                self.cost(from, to)
            })
            .unwrap();
    }

    fn field(&self) -> Field {
        let options = FlowOptions::new().with_max_cost(self.budget);
        let mut field =
            empty(self.world.region, if self.is_outward { options.outward() } else { options });
        self.update(&mut field, &[]);
        field
    }
}

#[test]
fn a_field_costs_what_dijkstra_says_and_leads_each_cell_to_its_source() {
    for_worlds(1500, |world, dice| {
        let game = Game::new(world, dice);
        let field = game.field();
        let costs = pathfinding::prelude::dijkstra_all(&None, |&cell: &Option<Hex>| match cell {
            None => Vec::from_iter(
                game.sources.iter().map(|&(cell, cost)| (Some(cell), u64::from(cost))),
            ),
            Some(near) => Direction::ALL
                .iter()
                .filter_map(|&way| game.onward(near, way))
                .map(|(far, cost)| (Some(far), cost))
                .collect(),
        });
        for cell in game.world.region {
            let cost = costs
                .get(&Some(cell))
                .map(|&(_, cost)| cost)
                .filter(|&cost| cost <= game.budget.into());
            assert_eq!(field.cost(cell).map(u64::from), cost);
            let way = Vec::from_iter(
                std::iter::successors(Some(cell), |&cell| field.next_cell(cell)).take(200),
            );
            assert_eq!(field.source(cell), cost.and(way.last().copied()));
            match (cost, field.direction(cell)) {
                (Some(cost), Some(back)) => assert_eq!(
                    game.onward(way[1], -back),
                    Some((cell, cost - u64::from(field.cost(way[1]).unwrap())))
                ),
                (Some(cost), None) => assert!(game.sources.contains(&(cell, cost as u32))),
                (None, back) => assert_eq!(back, None),
            }
        }
    });
}

#[test]
fn a_repaired_field_equals_a_new_one() {
    for_worlds(600, |world, dice| {
        let mut game = Game::new(world, dice);
        let mut field = game.field();
        for _ in 0..12 {
            let mut changed = Vec::from_iter((0..1 + dice.below(3)).map(|_| game.world.cell(dice)));
            for cell in changed.clone() {
                match dice.below(6) {
                    0 => _ = game.world.solid.insert(cell),
                    1 => changed.extend(game.world.solid.pop_first()),
                    2 => game.world.set_fence(
                        cell,
                        Direction::ALL[dice.below(6) as usize],
                        dice.below(2) == 0,
                    ),
                    3 => *game.versions.entry(cell).or_default() += 1,
                    4 => game.sources.insert(0, (cell, dice.below(4))),
                    _ => changed.extend(game.sources.pop().map(|(cell, _)| cell)),
                }
            }
            game.update(&mut field, &changed);
            assert!(field == game.field(), "{:?} after {changed:?}", game.world);
        }
    });
}

#[test]
fn a_small_change_is_a_small_repair() {
    let region = Region::hexagon(Hex::ZERO, 60);
    let sources = Vec::from_iter(
        region.iter().filter(|cell| cell.q % 20 == 0 && cell.r % 20 == 0).map(|cell| (cell, 0)),
    );
    let (mut field, mut search, rock) =
        (empty(region, FlowOptions::new()), search(region), Hex::new(3, 2));
    assert_eq!(
        search.update_flow_field(&mut field, region, sources.clone(), [], |_, _| Some(1)),
        Ok(region.len())
    );
    let map = WallFn::new(region, |cell| cell == rock);
    assert!(
        search.update_flow_field(&mut field, map, sources, [rock], |_, _| Some(1)).unwrap() < 100
    );
    assert_eq!(field.cost(rock), None);
}

#[test]
fn a_failed_update_changes_nothing() {
    let game = Game::new(World::empty(Region::hexagon(Hex::ZERO, 3)), &mut Dice::new(3));
    let (mut field, other) = (game.field(), Region::hexagon(Hex::ZERO, 4));
    assert_eq!(
        search(other).update_flow_field(&mut field, other, [], other, |_, _| None),
        Err(UpdateError::OtherRegion)
    );
    let error = Search::new([SearchNode::EMPTY; 5]).update_flow_field(
        &mut field,
        game.world.map(),
        [],
        other,
        |_, _| None,
    );
    assert!(matches!(error, Err(UpdateError::Memory(_))) && field == game.field());
}

#[test]
fn a_field_is_stored_whole_and_a_damaged_one_is_refused() {
    for_worlds(100, |world, dice| {
        let field = Game::new(world, dice).field();
        assert_eq!(
            serde_json::from_str::<Field>(&serde_json::to_string(&field).unwrap()).unwrap(),
            field
        );
        assert_eq!(
            postcard::from_bytes::<Field>(&postcard::to_allocvec(&field).unwrap()).unwrap(),
            field
        );
    });
    let region = serde_json::to_string(&Region::parallelogram(Hex::ZERO, 2, 1)).unwrap();
    let read = |version: u32, cells: &str| {
        serde_json::from_str::<Field>(&format!(
            r#"{{"version":{version},"region":{region},"budget":9,"outward":false,"cells":[{cells}]}}"#
        ))
    };
    assert_eq!(read(1, "[2,0,0,6],[5,1,0,3]").unwrap().next_cell(Hex::new(1, 0)), Some(Hex::ZERO));
    for (version, cells, cause) in [
        (3, "[2,0,0,6],[5,1,0,3]", "version 3"),
        (1, "[2,0,0,6]", "1 values for 2 cells"),
        (1, "[2,1,0,0],[2,1,0,3]", "cell (0, 0)"),
        (1, "[2,0,0,6],[10,1,0,3]", "cell (1, 0)"),
        (1, "[2,0,1,6],[0,0,0,7]", "cell (0, 0)"),
        (1, "[2,0,0,9],[0,0,0,7]", "not 9"),
        (1, "[2,0,0,6],[5,1,0]", "invalid length 3"),
        (1, "[2,0,0,6],[5,1,0,3,0]", "trailing"),
        (2, "[2,0,0,6],[5,1,0,8]", "five for one that takes a link"),
        (2, "[2,0,0,6],[5,1,0,8,1]", "cell (1, 0)"),
        (2, "[2,0,0,6],[5,1,0,8,4294967295]", "cell (1, 0)"),
    ] {
        assert!(read(version, cells).unwrap_err().to_string().contains(cause), "{cells}");
    }
}

#[test]
fn a_repair_of_much_of_a_field_equals_a_new_one() {
    let region = Region::hexagon(Hex::ZERO, 40);
    let map = WallFn::new(region, |cell| scatter(cell, 6) == 0);
    let update = |field: &mut Field, sources: [Hex; 2], changed: &[Hex]| {
        let (sources, cost) =
            (sources.map(|cell| (cell, 0)), |_, to| Some(1 + scatter((to, 1), 2)));
        search(region)
            .update_flow_field(field, map, sources, changed.iter().copied(), cost)
            .unwrap()
    };
    for options in [FlowOptions::new(), FlowOptions::new().with_max_cost(12)] {
        let (mut kept, mut player) = (empty(region, options), Hex::new(-30, 0));
        while player.q < 30 {
            let (sources, mut new) =
                ([player + Direction::QS, Hex::new(20, 3)], empty(region, options));
            let anew = update(&mut new, sources, &[]);
            assert!(update(&mut kept, sources, &[player]) <= anew && kept == new, "at {player}");
            player += Direction::QS;
        }
    }
}

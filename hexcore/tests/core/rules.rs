//! Every kind of unit, under every rule of turns, against a game that is played out point by point.

use std::collections::{BTreeMap, BTreeSet};

use hexcore::navigation::{Goal, Path, Step, StepCost, Stop, Turns, Unit};
use hexcore::{
    Corner, Direction, Hex, PathEnd, PathOptions, Search, SearchNode, Transform, WithLinks,
};

use crate::seeded::Dice;
use crate::worlds::{Stair, World, climbs, for_worlds, scatter, some_goal};

const FOOTPRINTS: [&[Hex]; 3] =
    [&[Hex::new(-1, 0)], &[Hex::new(1, 0), Hex::new(0, 1)], &[Hex::new(2, -1)]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Place {
    cell: Hex,
    facing: Option<Direction>,
    corner: Option<Corner>,
}

fn place_of(stop: Stop) -> Place {
    Place { cell: stop.cell, facing: stop.facing, corner: stop.corner }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Rule {
    NoTurns,
    Wait,
    Hurry,
}

/// A step, before the turns have their say.
struct Move {
    to: Place,
    cost: u32,
    ends_turn: bool,
}

#[derive(Debug)]
struct Game<'a> {
    world: &'a World,
    stairs: Vec<Stair>,
    friends: Vec<Hex>,
    /// The goal's cells, if they are occupied.
    occupied: Vec<Hex>,
    start: Place,
    footprint: &'static [Hex],
    has_sidesteps: bool,
    rule: Rule,
    points: u32,
    spent: u32,
    least: u32,
    seed: u32,
}

impl<'a> Game<'a> {
    fn new(world: &'a World, dice: &mut Dice) -> Self {
        let (cell, body) = (world.cell(dice), dice.below(10) as usize);
        let corner = cell.corners()[dice.below(6) as usize];
        let corner =
            Some(corner).filter(|corner| body > 7 && world.region.contains(corner.cells()[0]));
        let facing = Direction::ALL.get(dice.below(16) as usize).copied();
        let rule = [Rule::NoTurns, Rule::Wait, Rule::Hurry][dice.below(3) as usize];
        let crowd = dice.below(4) * dice.below(20);
        Self {
            world,
            stairs: world.some_links([0, 4, 30][dice.below(3) as usize], dice),
            friends: world.region.iter().filter(|_| dice.below(100) < crowd).collect(),
            occupied: Vec::new(),
            start: Place { cell: corner.map_or(cell, |corner| corner.cells()[0]), facing, corner },
            footprint: FOOTPRINTS.get(body).copied().unwrap_or_default(),
            has_sidesteps: dice.below(2) == 0,
            rule,
            points: 1 + dice.below(6),
            spent: dice.below(12).saturating_sub(5),
            least: dice.below(if rule == Rule::Hurry { 2 } else { 3 }),
            seed: dice.below(1000),
        }
    }

    fn unit(&self) -> Unit<'_> {
        let unit = self
            .start
            .corner
            .map_or(Unit::new(self.start.cell).with_footprint(self.footprint), Unit::from);
        let unit = self.start.facing.map_or(unit, |facing| unit.with_facing(facing));
        let unit = if self.has_sidesteps { unit.with_sidesteps() } else { unit };
        let turns = (self.rule != Rule::NoTurns).then_some(Turns::new(self.points));
        unit.with_spent(self.spent).with_least_step(self.least).passing(&self.friends, turns)
    }

    /// As few nodes as the docs allow, so that it fails if they are not enough.
    fn search(&self) -> Search<Vec<SearchNode>> {
        let nodes = Search::nodes_for_unit(self.world.region, &self.unit());
        let nodes = if self.stairs.is_empty() { nodes } else { 3 * nodes };
        Search::new(vec![
            SearchNode::EMPTY;
            if self.seed.is_multiple_of(2) { nodes } else { nodes.max(4000) }
        ])
    }

    fn ground(
        &self,
        from: Hex,
        way: Direction,
        facing: Option<Direction>,
        is_pivot: bool,
    ) -> StepCost {
        let roll = scatter((self.seed, from, way, facing, is_pivot), 13);
        (roll < 12).then_some(roll / 4 + if is_pivot { 0 } else { self.least })
    }

    fn is_zone(&self, cell: Hex) -> bool {
        self.rule != Rule::NoTurns && scatter((cell, self.seed), 9) == 0
    }

    /// The same rules, as the library is told them.
    fn cost(&self, step: Step) -> StepCost {
        if step.link_cost.is_none() && !step.is_pivot {
            assert_eq!(self.world.region.neighbor(step.from, step.direction), Some(step.to));
        }
        let cost = step.link_cost.or(self.ground(
            step.from,
            step.direction,
            step.facing,
            step.is_pivot,
        ))?;
        let (turns, ends_turn) = (Turns::new(self.points), !step.is_pivot && self.is_zone(step.to));
        match self.rule {
            Rule::NoTurns => Some(cost),
            Rule::Wait if ends_turn => turns.end_with(step, cost),
            Rule::Wait => turns.wait_for(step, cost),
            Rule::Hurry => turns.hurry(step, if ends_turn { u32::MAX } else { cost }),
        }
    }

    /// They may lie in a copy of the map, or off it.
    fn cells(&self, place: Place) -> Vec<Hex> {
        let swing = Transform::new(false, place.facing.map_or(0, |facing| facing.index() as i32));
        let body =
            [Hex::ZERO].into_iter().chain(self.footprint.iter().map(|&part| swing.apply(part)));
        place
            .corner
            .map_or(body.map(|part| place.cell + part).collect(), |corner| corner.cells().into())
    }

    fn own_cells(&self, place: Place) -> Vec<Hex> {
        self.cells(place).into_iter().filter_map(|cell| self.world.region.wrap(cell)).collect()
    }

    fn is_spared(&self, cell: Hex) -> bool {
        self.occupied.contains(&cell) || self.own_cells(self.start).contains(&cell)
    }

    fn is_free(&self, cell: Hex) -> bool {
        self.world
            .region
            .wrap(cell)
            .is_some_and(|cell| self.world.is_open(cell) || self.is_spared(cell))
    }

    fn can_stop(&self, place: Place) -> bool {
        self.own_cells(place)
            .iter()
            .all(|cell| !self.friends.contains(cell) || self.is_spared(*cell))
    }

    fn is_parted(&self, a: Hex, b: Hex) -> bool {
        a.direction_to(b).is_some_and(|way| self.world.is_fenced(a, way))
    }

    fn shifted(place: Place, by: Hex) -> Place {
        let corner = place.corner.map(|corner| {
            let (cell, tip) = corner.into();
            Corner::new(cell + by, tip)
        });
        Place { cell: place.cell + by, corner, ..place }
    }

    /// As the map names it, if the unit has room there.
    fn landing(&self, place: Place) -> Option<Place> {
        let cells = self.cells(place);
        let fits =
            cells.iter().all(|&a| self.is_free(a) && cells.iter().all(|&b| !self.is_parted(a, b)));
        fits.then(|| Self::shifted(place, self.world.region.wrap(place.cell).unwrap() - place.cell))
    }

    fn moves(&self, place: Place) -> Vec<Move> {
        let (own, mut moves) = (|cell| self.world.region.wrap(cell), Vec::new());
        let mut add = |to: Place, enters: Option<Hex>, cost: StepCost| {
            let ends_turn = enters.is_some_and(|cell| self.is_zone(cell));
            moves.extend(self.landing(to).zip(cost).map(|(to, cost)| Move { to, cost, ends_turn }));
        };
        let can_walk = |to: Place| {
            self.cells(place).into_iter().zip(self.cells(to)).all(|(a, b)| {
                let line = Vec::from_iter(a.line_to(b));
                line.windows(2)
                    .all(|pair| self.is_free(pair[1]) && !self.is_parted(pair[0], pair[1]))
            })
        };
        let may_go = |way| self.has_sidesteps || place.facing.is_none_or(|facing| facing == way);
        if let Some(corner) = place.corner {
            for next in corner.neighbors() {
                let (kept, new): (Vec<_>, Vec<_>) =
                    next.cells().into_iter().partition(|cell| corner.cells().contains(cell));
                for from in kept {
                    let way = from.direction_to(new[0]).unwrap();
                    let cost = own(from)
                        .filter(|_| may_go(way))
                        .and_then(|from| self.ground(from, way, place.facing, false));
                    add(
                        Place { cell: next.cells()[0], corner: Some(next), ..place },
                        own(new[0]),
                        cost,
                    );
                }
            }
        } else {
            for way in Direction::ALL {
                let to = Self::shifted(place, way.step());
                let cost = self.ground(place.cell, way, place.facing, false);
                add(to, own(to.cell), cost.filter(|_| may_go(way) && can_walk(to)));
            }
        }
        for way in
            place.facing.into_iter().flat_map(|facing| [facing.rotated(1), facing.rotated(-1)])
        {
            let to = Place { facing: Some(way), ..place };
            add(
                to,
                None,
                self.ground(place.cell, way, place.facing, true).filter(|_| can_walk(to)),
            );
        }
        for from in self.cells(place).into_iter().take(if place.corner.is_some() { 3 } else { 1 }) {
            for (end, cost) in own(from).into_iter().flat_map(|from| climbs(&self.stairs, from)) {
                add(Self::shifted(place, end - from), Some(end), Some(cost));
            }
        }
        moves
    }

    /// The points that are left after a move, if it can be made in this turn.
    fn after(&self, left: u32, &Move { cost, ends_turn, .. }: &Move) -> Option<u32> {
        match self.rule {
            Rule::NoTurns => left.checked_sub(cost),
            Rule::Wait if ends_turn => (left >= cost.max(1)).then_some(0),
            Rule::Wait => left.checked_sub(cost),
            Rule::Hurry if ends_turn => (left > 0).then_some(0),
            Rule::Hurry => (left > 0 || cost == 0).then_some(left.saturating_sub(cost)),
        }
    }

    fn first_left(&self) -> u32 {
        self.points - self.spent % self.points
    }

    /// The least that is spent on getting to each place where the unit can stop.
    fn costs(&self) -> BTreeMap<Place, u64> {
        let next = |&(place, left): &(Place, u32)| {
            let take = |step: Move| match self.rule {
                Rule::NoTurns => Some(((step.to, left), u64::from(step.cost))),
                _ => {
                    self.after(left, &step).map(|after| ((step.to, after), u64::from(left - after)))
                }
            };
            let rest = (self.rule != Rule::NoTurns && self.can_stop(place))
                .then_some(((place, self.points), u64::from(left)));
            Vec::from_iter(self.moves(place).into_iter().filter_map(take).chain(rest))
        };
        let mut costs = BTreeMap::from([(self.start, u64::from(self.spent))]);
        for ((place, _), (_, cost)) in
            pathfinding::prelude::dijkstra_all(&(self.start, self.first_left()), next)
        {
            if self.can_stop(place) {
                let known = costs.entry(place).or_insert(u64::MAX);
                *known = (cost + u64::from(self.spent)).min(*known);
            }
        }
        costs
    }

    /// Plays a route, and ends each turn where it says. Gives its last place.
    #[track_caller]
    fn play(&self, route: &Path<&[SearchNode]>) -> Place {
        let (stops, turns) = (Vec::from_iter(route.stops()), Turns::new(self.points));
        let last = stops[stops.len() - 1];
        assert_eq!((place_of(stops[0]), stops[0].spent), (self.start, self.spent.into()));
        assert!(last.spent == route.cost() && !last.is_passing);
        assert!(stops.iter().all(|&stop| stop.is_passing != self.can_stop(place_of(stop))));
        assert_eq!(route.cells().count(), route.steps() + 1);
        let between = |pair: &[Stop]| {
            let to = place_of(pair[1]);
            self.moves(place_of(pair[0])).into_iter().filter(move |step| step.to == to)
        };
        if self.rule == Rule::NoTurns {
            assert!(stops.windows(2).all(|pair| {
                between(pair).any(|step| u64::from(step.cost) == pair[1].spent - pair[0].spent)
            }));
            return place_of(last);
        }
        let ends = Vec::from_iter(route.turn_ends(turns));
        assert_eq!(
            ends.last().copied(),
            (last.spent > 0).then_some((turns.count(last.spent), last))
        );
        assert!(ends.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0));
        let mut left = if self.spent > 0 { turns.left(self.spent.into()) } else { self.points };
        for pair in stops.windows(2) {
            if ends.iter().any(|end| end.1 == pair[0]) {
                assert!(self.can_stop(place_of(pair[0])));
                left = self.points;
            }
            left = between(pair)
                .filter_map(|step| self.after(left, &step))
                .max()
                .expect("the step can be paid for");
        }
        place_of(last)
    }
}

#[test]
fn a_range_has_the_places_that_play_reaches_and_a_route_to_each() {
    for_worlds(1500, |world, dice| {
        let (game, budget) = (Game::new(&world, dice), u64::from(dice.below(30)));
        let mut expected = game.costs();
        expected.retain(|&place, cost| *cost <= budget || place == game.start);
        let (links, mut search) = (world.sorted(&game.stairs), game.search());
        let range = search
            .reach(world.map().with_links(&links), game.unit(), budget, |step| game.cost(step))
            .unwrap();
        assert_eq!(
            BTreeMap::from_iter(range.stops().map(|stop| (place_of(stop), stop.spent))),
            expected,
            "{game:?}"
        );
        assert_eq!(range.stops().count(), expected.len());
        for stop in range.stops().step_by(5) {
            let route = range.route_to_stop(stop).unwrap();
            assert_eq!((game.play(&route), route.cost()), (place_of(stop), stop.spent));
            let mut copy = stop;
            copy.cell = world.region.nearest_copy(stop.cell, Hex::new(40, -70));
            assert_eq!(range.route_to_stop(copy).map(|route| route.cost()), Some(stop.spent));
        }

        let mut by_cell = BTreeMap::new();
        for (place, cost) in expected {
            for cell in
                if place.corner.is_some() { game.own_cells(place) } else { vec![place.cell] }
            {
                by_cell
                    .entry(cell)
                    .and_modify(|known: &mut u64| *known = cost.min(*known))
                    .or_insert(cost);
            }
        }
        assert_eq!((BTreeMap::from_iter(&range), range.len()), (by_cell.clone(), by_cell.len()));
        assert!(range.iter().is_sorted_by_key(|(_, cost)| cost));
        for &cell in by_cell.keys() {
            let way = Vec::from_iter(
                std::iter::successors(Some(cell), |&cell| range.next_cell(cell))
                    .take(by_cell.len() + 1),
            );
            assert!(
                way.len() <= by_cell.len()
                    && way.iter().rev().is_sorted_by_key(|cell| by_cell[cell]),
                "{game:?}"
            );
            assert!(game.own_cells(game.start).contains(&way[way.len() - 1]), "{game:?}");
        }
        for cell in world.region {
            let cost = by_cell.get(&cell).copied();
            assert_eq!(
                (range.cost(cell), range.route_to(cell).map(|route| route.cost())),
                (cost, cost)
            );
        }
    });
}

#[test]
fn a_route_costs_what_play_says_to_any_kind_of_goal() {
    let arrived = std::cell::Cell::new(0);
    for_worlds(6000, |world, dice| {
        let mut game = Game::new(&world, dice);
        let corner =
            Some(world.cell(dice).corners()[dice.below(6) as usize]).filter(|_| dice.below(6) == 0);
        let cells = corner.map_or_else(
            || Vec::from_iter((0..1 + dice.below(4) / 3).map(|_| some_goal(world.region, dice))),
            |corner| corner.cells().into(),
        );
        let (within, facing) =
            (dice.below(6).saturating_sub(3), Direction::ALL.get(dice.below(30) as usize).copied());
        let [is_occupied, is_own, is_picky] = [(); 3].map(|()| dice.below(5) == 0);
        let holds =
            |cell: Hex, facing: Option<Direction>| !is_picky || scatter((cell, facing), 3) == 0;

        let mut goal = corner.map_or(Goal::any_of(&cells), Goal::from).within(within);
        goal = facing.map_or(goal, |facing| goal.with_facing(facing));
        goal = if is_own { goal.for_own_cell() } else { goal };
        goal = if is_picky { goal.such_that(&holds) } else { goal };
        if is_occupied {
            goal = goal.occupied();
            game.occupied.extend(cells.iter().filter_map(|&cell| world.region.wrap(cell)));
        }
        let reaching = |place| game.own_cells(place).into_iter().take(if is_own { 1 } else { 9 });
        let gap = |cell| {
            cells
                .iter()
                .map(|&goal| world.region.distance(cell, goal).saturating_sub(within.into()))
                .min()
                .unwrap()
        };
        let is_goal = |place: Place| {
            reaching(place).any(|cell| gap(cell) == 0 && holds(cell, place.facing))
                && place.facing.zip(facing).is_none_or(|(own, wanted)| own == wanted)
                && place.corner.zip(corner).is_none_or(|(own, wanted)| {
                    within > 0 || world.region.wrap_corner(own) == world.region.wrap_corner(wanted)
                })
        };
        let (budget, costs) =
            (if dice.below(4) == 0 { dice.below(20).into() } else { u64::MAX }, game.costs());
        let affordable =
            || costs.iter().filter(|&(&place, &cost)| cost <= budget || place == game.start);

        let (links, mut search) = (world.sorted(&game.stairs), game.search());
        let (map, options) =
            (world.map().with_links(&links), PathOptions::new().with_max_cost(budget));
        let route =
            search.find_route(map, game.unit(), goal, |step| game.cost(step), options).unwrap();
        let (last, least) = (
            game.play(&route),
            affordable().filter(|pair| is_goal(*pair.0)).map(|pair| *pair.1).min(),
        );
        assert_eq!(route.is_complete().then(|| route.cost()), least, "{game:?} {goal:?} {cells:?}");
        assert_eq!(is_goal(last), route.is_complete());
        let nearest = affordable().flat_map(|(&place, _)| reaching(place)).map(gap).min();
        assert_eq!(reaching(last).map(gap).min(), nearest, "{game:?} {goal:?} {cells:?}");
        assert!(route.end() != PathEnd::Unreachable || !costs.keys().any(|&place| is_goal(place)));
        arrived.set(arrived.get() + u32::from(route.is_complete() && route.steps() > 1));
    });
    assert!(arrived.get() > 600, "only {} routes went anywhere", arrived.get());
}

/// Small maps seldom have room for a crowd that takes several turns to get round.
#[test]
fn in_a_dense_crowd_every_turn_ends_on_a_free_cell() {
    let has_doubled_back = std::cell::Cell::new(false);
    for_worlds(1500, |world, dice| {
        let mut game = Game::new(&world, dice);
        (game.footprint, game.start.facing, game.start.corner) = (&[], None, None);
        game.friends = world.region.iter().filter(|_| dice.below(10) < 7).collect();
        (game.rule, game.points, game.least) =
            ([Rule::Wait, Rule::Hurry][dice.below(2) as usize], 3 + dice.below(8), 1);
        let (links, mut search) = (world.sorted(&game.stairs), game.search());
        let range = search
            .reach(world.map().with_links(&links), game.unit(), u64::MAX, |step| game.cost(step))
            .unwrap();
        assert_eq!(
            BTreeMap::from_iter(range.stops().map(|stop| (place_of(stop), stop.spent))),
            game.costs()
        );
        for route in range.iter().filter_map(|(cell, _)| range.route_to(cell)) {
            game.play(&route);
            has_doubled_back
                .set(has_doubled_back.get() || BTreeSet::from_iter(&route).len() <= route.steps());
        }
    });
    assert!(has_doubled_back.get(), "no route passed a cell twice, to rest beside it");
}

#[test]
fn any_estimate_gives_a_route_that_can_be_played() {
    for_worlds(800, |world, dice| {
        let (game, goal) = (Game::new(&world, dice), world.cell(dice));
        let scale = [1, 50, u64::MAX / 40][dice.below(3) as usize];
        let wild = |cell| u64::from(scatter(cell, 40)) * scale;
        let (links, mut search) = (world.sorted(&game.stairs), game.search());
        let (map, aim) = (world.map().with_links(&links), Goal::new(goal).with_estimate(&wild));
        let route = search
            .find_route(map, game.unit(), aim, |step| game.cost(step), PathOptions::new())
            .unwrap();
        let covers = |place| game.own_cells(place).contains(&goal);
        assert_eq!(covers(game.play(&route)), route.is_complete());
        assert_eq!(game.costs().into_keys().any(covers), route.is_complete(), "{game:?}");
    });
}

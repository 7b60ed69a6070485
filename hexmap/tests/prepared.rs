//! Prepared routes, against a plain Dijkstra on the same steps.

#[expect(dead_code, reason = "the tests of maps use the rest")]
#[path = "map/fixtures.rs"]
mod fixtures;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use std::ops::Range;

use fixtures::check;
use hexmap::maps::EdgeMap;
use hexmap::navigation::{PreparedOptions, PreparedRoutes, UpdateError};
use hexmap::paged::{MemoryStore, Page, PagedMap};
use hexmap::prelude::*;
use hexmap::walls::WallFn;
use hexmap::{Edge, PathEnd, Wrap};
use proptest::prelude::*;
use proptest::sample::Index;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

fn region(sides: Range<u32>) -> impl Strategy<Value = Region> {
    (0..7usize, sides.clone(), sides, 0..4usize).prop_map(|(shape, width, height, wrap)| {
        let kinds = [OffsetKind::OddQ, OffsetKind::EvenQ, OffsetKind::OddR, OffsetKind::EvenR];
        let region = match shape {
            4 => Region::parallelogram(Hex::new(-3, 5), width, height),
            5 => Region::hexagon(Hex::new(7, -2), width / 2),
            6 => Region::triangle(Hex::new(-9, 1), width),
            _ => Region::rectangle(kinds[shape], Offset::new(-3, 2), width, height),
        };
        region
            .with_wrap([Wrap::None, Wrap::Columns, Wrap::Rows, Wrap::Both][wrap])
            .unwrap_or(region)
    })
}

struct World {
    rock: HexMap<bool>,
    fences: EdgeMap<bool>,
    /// What entering each cell costs, and the steps that cost something else.
    tolls: HexMap<u32>,
    costs: BTreeMap<(Hex, Hex), Option<u32>>,
    /// Each link's ends and cost, and the same as the library is given them.
    stairs: Vec<(Hex, Hex, u32)>,
    links: Links<Vec<Link>>,
}

impl World {
    fn new(region: Region, toll: u32) -> Self {
        let (rock, fences) =
            (HexMap::new(region, false).unwrap(), EdgeMap::new(region, false).unwrap());
        Self {
            rock,
            fences,
            tolls: HexMap::new(region, toll).unwrap(),
            costs: BTreeMap::new(),
            stairs: Vec::new(),
            links: Links::default(),
        }
    }

    fn map(&self) -> impl Navigable {
        let region = self.rock.region();
        WallFn::new(region, |hex| self.rock[hex])
            .with_edge_walls(&self.fences)
            .with_links(&self.links)
    }

    fn set_stairs(&mut self, stairs: Vec<(Hex, Hex, u32)>) {
        let links = stairs.iter().map(|&(from, to, cost)| Link::new(from, to, cost));
        (self.links, self.stairs) = (Links::new(&self.rock, links.collect()).unwrap(), stairs);
    }

    fn steps(&self, from: Hex) -> impl Iterator<Item = (Hex, u64)> {
        let stairs = self.stairs.iter().filter(move |stair| stair.0 == from && !self.rock[stair.1]);
        let walks = Direction::ALL.into_iter().filter_map(move |way| self.step(from, way));
        walks.chain(stairs.map(|&(_, to, cost)| (to, cost.into())))
    }

    fn cost(&self) -> impl Fn(Hex, Hex) -> Option<u32> {
        |from, to| self.costs.get(&(from, to)).copied().unwrap_or(Some(self.tolls[to]))
    }

    /// Returns the cell to report.
    fn edit(&mut self, (kind, cell, way, cost): Edit) -> Hex {
        let region = self.rock.region();
        let (cell, way) = (region.hex_at(cell.index(region.len())).unwrap(), Direction::ALL[way]);
        self.change(kind, cell, way, cost);
        cell
    }

    fn change(&mut self, kind: u8, cell: Hex, way: Direction, cost: Option<u32>) {
        match (kind, self.rock.region().neighbor(cell, way)) {
            (0, _) => self.rock[cell] ^= true,
            (1, _) => self.fences[Edge::new(cell, way)] ^= true,
            (2, Some(next)) => self.costs.extend([((cell, next), cost), ((next, cell), cost)]),
            (3, Some(next)) => _ = self.costs.insert((cell, next), cost),
            (_, Some(next)) => _ = self.costs.insert((next, cell), cost),
            _ => {}
        }
    }

    fn step(&self, from: Hex, way: Direction) -> Option<(Hex, u64)> {
        let to = self.rock.region().neighbor(from, way).filter(|&to| !self.rock[to])?;
        let cost = self.cost()(from, to).filter(|_| !self.fences[Edge::new(from, way)])?;
        Some((to, cost.into()))
    }

    fn dijkstra(&self, start: Hex) -> HexMap<Option<u64>> {
        let (mut least, mut queue) =
            (self.rock.map(|_, _| None), BinaryHeap::from([Reverse((0, start))]));
        least[start] = Some(0);
        while let Some(Reverse((spent, cell))) = queue.pop() {
            if least[cell] == Some(spent) {
                for (next, cost) in self.steps(cell) {
                    if least[next].is_none_or(|known| spent + cost < known) {
                        least[next] = Some(spent + cost);
                        queue.push(Reverse((spent + cost, next)));
                    }
                }
            }
        }
        least
    }

    /// Asks for the routes from a start in every way that there is.
    fn agrees(
        &self,
        routes: &PreparedRoutes,
        navigator: &mut Navigator,
        start: Hex,
        goals: &[Hex],
    ) {
        let expected = self.dijkstra(start);
        let table = routes.cost_table(navigator, &[goals[0], start], goals);
        for (&goal, &in_table) in goals.iter().zip(&table[1]) {
            let path = routes.find_path(navigator, start, goal, PathOptions::new());
            let cost = expected[goal];
            assert_eq!(path.is_complete().then(|| path.cost()), cost);
            assert_eq!(routes.cost(navigator, start, goal), cost);
            assert_eq!(in_table, cost);
            assert_eq!(routes.is_reachable(start, goal), cost.is_some());
            for (from, to) in path.stops().zip(path.stops().skip(1)) {
                assert!(self.steps(from.cell).any(|step| step == (to.cell, to.spent - from.spent)));
            }
            assert_eq!(
                path.cells().collect::<BTreeSet<_>>().len(),
                path.steps() + 1,
                "it has a circle"
            );
            assert_eq!(path.cells().next(), Some(start));
            assert_eq!(path.cells().last(), Some(if cost.is_some() { goal } else { start }));
        }
    }
}

type Edit = (u8, Index, usize, Option<u32>);

#[test]
fn through_thousands_of_edits_routes_cost_what_dijkstra_says() {
    let cost = prop_oneof![40 => (0..9u32).prop_map(Some), 30 => Just(None), 1 => Just(Some(40_000)), 1 => Just(Some(u32::MAX))];
    let edit = (0..5u8, any::<Index>(), 0..6usize, cost);
    let (before, after) = (
        prop::collection::vec(edit.clone(), 0..200),
        prop::collection::vec((prop::collection::vec(edit, 1..4), any::<Index>()), 30),
    );
    let (usual, bytes) = (
        prop::sample::select(&[1, 5, 200, 9000, 1 << 30][..]),
        prop::sample::select(&[0, 32, 64, 64, 999][..]),
    );
    check(
        300,
        (region(1..13), usual, bytes, before, after),
        |(region, usual, bytes, before, after)| {
            let (mut world, mut navigator) = (World::new(region, usual), Navigator::new());
            before.into_iter().for_each(|edit| _ = world.edit(edit));
            let options = PreparedOptions::new().with_bytes_per_cell(bytes);
            let mut routes =
                PreparedRoutes::new(&mut navigator, &world.map(), world.cost(), options).unwrap();
            for (edits, start) in after {
                let changed: Vec<Hex> = edits.into_iter().map(|edit| world.edit(edit)).collect();
                routes.update(&mut navigator, &world.map(), changed, world.cost()).unwrap();
                let start = region.hex_at(start.index(region.len())).unwrap();
                world.agrees(&routes, &mut navigator, start, &region.iter().collect::<Vec<_>>());
            }
        },
    );
}

#[test]
fn as_links_come_and_go_routes_cost_what_dijkstra_says() {
    let sides = prop_oneof![region(1..13), region(20..60)];
    let bytes = prop::sample::select(&[0, 40, 64, 9999, 9999][..]);
    let (walls, most) =
        (prop::sample::select(&[0, 20, 45, 60][..]), prop::sample::select(&[2, 9, 150][..]));
    check(
        150,
        (sides, bytes, walls, most, 0..3_u32, any::<u64>()),
        |(region, bytes, walls, most, toll, seed)| {
            let mut dice = Pcg64Mcg::new(seed.into());
            let mut below = |end: usize| (dice.next_u64() % end as u64) as usize;
            let rock = HexMap::from_fn(region, |_| below(100) < walls).unwrap();
            let mut world = World { rock, ..World::new(region, toll) };
            let ends =
                Vec::from_iter((0..most + 1).map(|_| region.hex_at(below(region.len())).unwrap()));
            let (mut navigator, mut routes) = (Navigator::new(), None::<PreparedRoutes>);
            for round in 0..5 {
                // Half of the rounds may use an end that is new, and in some every link leads both ways.
                let mut stairs = Vec::new();
                for _ in 0..below(most + 1) {
                    let [from, to] = [(); 2].map(|()| match world.stairs.len() {
                        len @ 1.. if round % 2 == 1 => world.stairs[below(len)].0,
                        _ => ends[below(ends.len())],
                    });
                    let cost = [0, 0, 1, 7, 40_000, u32::MAX][below(6)];
                    stairs.push((from, to, cost));
                    stairs.extend((seed % 3 == 0 || below(3) == 0).then_some((to, from, cost)));
                }
                world.set_stairs(stairs);
                let changed =
                    [ends[below(ends.len())], region.hex_at(below(region.len())).unwrap()];
                changed.iter().for_each(|&cell| world.rock[cell] ^= true);
                let options = PreparedOptions::new().with_bytes_per_cell(bytes);
                match &mut routes {
                    Some(routes) => {
                        routes.update(&mut navigator, &world.map(), changed, world.cost()).unwrap()
                    }
                    None => {
                        routes =
                            PreparedRoutes::new(&mut navigator, &world.map(), world.cost(), options)
                                .ok()
                    }
                }
                let goals = (0..10).map(|_| region.hex_at(below(region.len())).unwrap());
                let goals = Vec::from_iter(goals.chain(ends.iter().copied().take(3)));
                for start in [goals[1], ends[below(ends.len())]] {
                    world.agrees(routes.as_ref().unwrap(), &mut navigator, start, &goals);
                }
            }
        },
    );
}

/// These maps are cut many times. The memory decides whether tables reach the top, stop on the way or are not made.
#[test]
fn on_large_maps_of_every_shape_routes_cost_what_dijkstra_says() {
    let sides = prop_oneof![6 => region(20..75), 1 => region(1..150)];
    let costs = prop::sample::select(
        &[(1, 0_u32), (1, 4), (0, 2), (0, 0), (100, 300), (9000, 9000), (1 << 30, 1 << 31)][..],
    );
    let bytes = prop::sample::select(&[0, 40, 64, 64, 100, 9999, 9999][..]);
    let (walls, oddities) = (
        prop::sample::select(&[0, 2, 20, 40, 48][..]),
        prop::sample::select(&[0, 0, 30, 3000][..]),
    );
    let cost = prop_oneof![40 => (0..9u32).prop_map(Some), 30 => Just(None), 1 => Just(Some(40_000)), 1 => Just(Some(u32::MAX))];
    let edits = prop::collection::vec(
        prop::collection::vec((0..5u8, any::<Index>(), 0..6usize, cost), 1..40),
        4,
    );
    check(
        120,
        (sides, costs, bytes, walls, oddities, edits, any::<u64>()),
        |(region, (usual, spread), bytes, walls, oddities, edits, seed)| {
            let mut dice = Pcg64Mcg::new(seed.into());
            let mut below = |end: usize| (dice.next_u64() % end as u64) as usize;
            let rock = HexMap::from_fn(region, |_| below(100) < walls).unwrap();
            let tolls =
                HexMap::from_fn(region, |_| usual + below(spread as usize + 1) as u32).unwrap();
            let mut world = World { tolls, rock, ..World::new(region, usual) };
            for _ in 0..oddities {
                let (cell, way) =
                    (region.hex_at(below(region.len())).unwrap(), Direction::ALL[below(6)]);
                world.change(1 + below(4) as u8, cell, way, None);
            }
            let (mut navigator, options) =
                (Navigator::new(), PreparedOptions::new().with_bytes_per_cell(bytes));
            let mut routes =
                PreparedRoutes::new(&mut navigator, &world.map(), world.cost(), options).unwrap();
            for (round, edits) in edits.into_iter().enumerate() {
                let cells: Vec<Hex> =
                    (0..40).map(|_| region.hex_at(below(region.len())).unwrap()).collect();
                cells[..2]
                    .iter()
                    .for_each(|&start| world.agrees(&routes, &mut navigator, start, &cells));
                // Only walls change at first, since other edits take a map away from the fastest methods.
                let edit = |(kind, cell, way, cost)| {
                    world.edit((if round == 0 { 0 } else { kind }, cell, way, cost))
                };
                let changed: Vec<Hex> = edits.into_iter().map(edit).collect();
                routes.update(&mut navigator, &world.map(), changed, world.cost()).unwrap();
            }
        },
    );
}

#[test]
fn a_map_that_is_dug_out_stays_within_its_memory_and_true() {
    let region = Region::parallelogram(Hex::ZERO, 96, 96);
    let tolls = HexMap::from_fn(region, |hex| 1 + (hex.q * 7 + hex.r * hex.r) as u32 % 5).unwrap();
    for bytes in [24, 40, 64] {
        let rock = HexMap::new(region, true).unwrap();
        let mut world = World { rock, tolls: tolls.clone(), ..World::new(region, 1) };
        let (options, mut held) = (PreparedOptions::new().with_bytes_per_cell(bytes), 0);
        let mut routes =
            PreparedRoutes::new(&mut Navigator::new(), &world.map(), world.cost(), options)
                .unwrap();
        let mut navigator = Navigator::new();
        for round in 0..24 {
            let dug = region.iter().filter(|hex| (hex.q * 5 + hex.r * 7) % 24 == round);
            dug.clone().for_each(|cell| world.rock[cell] = false);
            routes.update(&mut navigator, &world.map(), dug, world.cost()).unwrap();
            held = allocation_counter::measure(|| drop(routes.clone())).bytes_max;
            assert!(held <= u64::from(bytes) * 96 * 96, "{held} in round {round}");
        }
        assert!(held > u64::from(bytes) * 96 * 96 / 2, "the limit was never near");
        world.agrees(
            &routes,
            &mut navigator,
            Hex::ZERO,
            &region.iter().step_by(97).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn an_edit_that_makes_every_step_dear_never_takes_much_more_memory() {
    let (region, mut navigator) = (Region::parallelogram(Hex::ZERO, 200, 200), Navigator::new());
    let options = PreparedOptions::new();
    let mut routes = PreparedRoutes::new(&mut navigator, &region, |_, _| Some(2), options).unwrap();
    // One cell of each 5 × 5 is reported, so that the lists of cells stay small beside the tables.
    let is_dear = |hex: Hex| hex.q % 5 == 0 && hex.r % 5 == 0;
    let cost = |_, to| Some(if is_dear(to) { u32::MAX } else { 2 });
    let changed = region.iter().filter(|&hex| is_dear(hex));
    let growth = allocation_counter::measure(|| {
        routes.update(&mut navigator, &region, changed, cost).unwrap()
    });
    assert!(growth.bytes_max < 32 * 200 * 200, "{growth:?}");
    assert_eq!(routes.cost(&mut navigator, Hex::new(1, 1), Hex::new(198, 1)), Some(2 * 197));
}

#[test]
fn progress_rises_in_small_steps_to_one() {
    let (maze, mut told) = (maze(), vec![0.0]);
    let (map, options) = (maze.walls_where(|_, &is_wall| is_wall), PreparedOptions::new());
    PreparedRoutes::new_with_progress(
        &mut Navigator::new(),
        &map,
        |_, _| Some(1),
        options,
        |done| told.push(done),
    )
    .unwrap();
    assert!(told.windows(2).all(|pair| pair[0] < pair[1] && pair[1] < pair[0] + 0.05), "{told:?}");
    assert_eq!(told.last(), Some(&1.0));
}

/// Walls across the map, with a gap at alternate ends.
fn maze() -> HexMap<bool> {
    let is_wall = |hex: Hex| hex.q % 10 == 5 && hex.r != if hex.q % 20 == 5 { 0 } else { 99 };
    HexMap::from_fn(Region::parallelogram(Hex::ZERO, 100, 100), is_wall).unwrap()
}

#[test]
fn a_route_looks_at_few_cells_within_the_memory_that_was_allowed() {
    let (maze, mut navigator, start, goal) =
        (maze(), Navigator::new(), Hex::new(1, 50), Hex::new(98, 50));
    let (map, few) =
        (maze.walls_where(|_, &is_wall| is_wall), PathOptions::new().with_max_cells(1500));
    for (there, back) in [(1, 1), (2, 3), (300, 300), (5000, 4000)] {
        let cost = |from, to| Some(if from < to { there } else { back });
        assert_eq!(
            navigator.find_path_with(&map, start, goal, cost, few).unwrap().end(),
            PathEnd::OverBudget
        );
        let mut routes = None;
        let memory = allocation_counter::measure(|| {
            routes = PreparedRoutes::new(&mut navigator, &map, cost, PreparedOptions::new()).ok()
        });
        assert!(memory.bytes_current <= 64 * 10_000, "{memory:?}");
        let routes = routes.unwrap();
        assert!(routes.find_path(&mut navigator, start, goal, few).is_complete());
        let cheap = PathOptions::new().with_max_cost(50);
        assert_eq!(routes.find_path(&mut navigator, start, goal, cheap).end(), PathEnd::OverBudget);
    }
}

#[test]
fn threads_share_routes_and_another_map_is_refused() {
    let (maze, mut navigator, cost) = (maze(), Navigator::new(), |_, _| Some(1));
    let map = maze.walls_where(|_, &is_wall| is_wall);
    let mut routes =
        PreparedRoutes::new(&mut navigator, &map, cost, PreparedOptions::new()).unwrap();
    let other = Region::hexagon(Hex::ZERO, 3);
    assert_eq!(
        routes.update(&mut navigator, &other, [Hex::ZERO], cost),
        Err(UpdateError::OtherRegion)
    );
    std::thread::scope(|scope| {
        for goal in [Hex::new(98, 3), Hex::new(40, 77)] {
            let (routes, expected) =
                (&routes, navigator.find_path(&map, Hex::ZERO, goal).unwrap().cost());
            scope.spawn(move || {
                assert_eq!(
                    routes
                        .find_path(&mut Navigator::new(), Hex::ZERO, goal, PathOptions::new())
                        .cost(),
                    expected
                )
            });
        }
    });
    let far = Hex::new(i32::MAX, i32::MIN);
    assert_eq!(
        routes.find_path(&mut navigator, far, Hex::ZERO, PathOptions::new()).end(),
        PathEnd::BadStart
    );
    assert_eq!(
        routes.find_path(&mut navigator, Hex::ZERO, far, PathOptions::new()).end(),
        PathEnd::Unreachable
    );
    let nothing = PreparedRoutes::new(
        &mut navigator,
        &Region::triangle(Hex::ZERO, 0),
        cost,
        PreparedOptions::new(),
    );
    assert!(!nothing.unwrap().is_reachable(Hex::ZERO, Hex::ZERO));
}

#[test]
fn on_an_endless_map_a_goal_beyond_the_pages_is_not_called_unreachable() {
    let (mut map, mut navigator) = (PagedMap::new().with_solid_unloaded(false), Navigator::new());
    let (start, goal) = (Hex::new(50, 30), Hex::new(70, 30));
    let mut store = MemoryStore::new(|id| Page::from_fn(id, |_| ()));
    map.keep_around([start], 1, &mut store).unwrap();
    let mut routes = PreparedRoutes::new(
        &mut navigator,
        &map.window(start, 25),
        |_, _| Some(1),
        PreparedOptions::new(),
    )
    .unwrap();
    assert_eq!(
        routes.find_path(&mut navigator, start, goal, PathOptions::new()).end(),
        PathEnd::Unloaded
    );

    map.take_changed();
    map.keep_around([start, goal], 1, &mut store).unwrap();
    let changed = map.take_changed().into_iter().flat_map(|page| page.region());
    routes.update(&mut navigator, &map.window(start, 25), changed, |_, _| Some(1)).unwrap();
    assert_eq!(routes.find_path(&mut navigator, start, goal, PathOptions::new()).steps(), 20);
}

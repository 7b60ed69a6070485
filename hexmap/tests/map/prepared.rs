//! Prepared routes, against a plain Dijkstra on the same steps.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use hexmap::maps::EdgeMap;
use hexmap::navigation::{PreparedOptions, PreparedRoutes, UpdateError};
use hexmap::paged::{MemoryStore, Page, PagedMap};
use hexmap::prelude::*;
use hexmap::walls::{EdgeWalled, WallFn};
use hexmap::{Edge, PathEnd, Wrap};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::fixtures::check;

fn region() -> impl Strategy<Value = Region> {
    (0..7usize, 1..13u32, 1..13u32, 0..4usize).prop_map(|(shape, width, height, wrap)| {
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
    /// Steps that do not cost `usual`.
    costs: BTreeMap<(Hex, Hex), Option<u32>>,
    usual: u32,
}

impl World {
    fn map(&self) -> EdgeWalled<WallFn<impl Fn(Hex) -> bool + Copy>, &EdgeMap<bool>> {
        let region = self.rock.region();
        WallFn::new(region, |hex| self.rock[hex]).with_edge_walls(&self.fences)
    }

    fn cost(&self) -> impl Fn(Hex, Hex) -> Option<u32> {
        |from, to| self.costs.get(&(from, to)).copied().unwrap_or(Some(self.usual))
    }

    /// Returns the cell to report.
    fn edit(&mut self, (kind, cell, way, cost): Edit) -> Hex {
        let region = self.rock.region();
        let (cell, way) = (region.hex_at(cell.index(region.len())).unwrap(), Direction::ALL[way]);
        match (kind, region.neighbor(cell, way)) {
            (0, _) => self.rock[cell] ^= true,
            (1, _) => self.fences[Edge::new(cell, way)] ^= true,
            (2, Some(next)) => self.costs.extend([((cell, next), cost), ((next, cell), cost)]),
            (3, Some(next)) => _ = self.costs.insert((cell, next), cost),
            (_, Some(next)) => _ = self.costs.insert((next, cell), cost),
            _ => {}
        }
        cell
    }

    fn step(&self, from: Hex, way: Direction) -> Option<(Hex, u64)> {
        let map = self.map();
        let is_fenced = map.edge_walls()?.has_wall(Edge::new(from, way));
        let to = map.region().neighbor(from, way).filter(|&to| !is_fenced && !map.is_solid(to))?;
        Some((to, self.cost()(from, to)?.into()))
    }

    fn dijkstra(&self, start: Hex) -> BTreeMap<Hex, u64> {
        let (mut known, mut queue) = (BTreeMap::new(), BinaryHeap::from([Reverse((0, start))]));
        while let Some(Reverse((spent, cell))) = queue.pop() {
            if let std::collections::btree_map::Entry::Vacant(entry) = known.entry(cell) {
                entry.insert(spent);
                let steps = Direction::ALL.into_iter().filter_map(|way| self.step(cell, way));
                queue.extend(steps.map(|(next, cost)| Reverse((spent + cost, next))));
            }
        }
        known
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
    check(300, (region(), usual, bytes, before, after), |(region, usual, bytes, before, after)| {
        let (rock, fences) =
            (HexMap::new(region, false).unwrap(), EdgeMap::new(region, false).unwrap());
        let (mut world, mut navigator) =
            (World { rock, fences, costs: BTreeMap::new(), usual }, Navigator::new());
        before.into_iter().for_each(|edit| _ = world.edit(edit));
        let options = PreparedOptions::new().with_bytes_per_cell(bytes);
        let mut routes =
            PreparedRoutes::new(&mut navigator, &world.map(), world.cost(), options).unwrap();
        for (edits, start) in after {
            let changed: Vec<Hex> = edits.into_iter().map(|edit| world.edit(edit)).collect();
            routes.update(&mut navigator, &world.map(), changed, world.cost()).unwrap();
            let start = region.hex_at(start.index(region.len())).unwrap();
            let expected = world.dijkstra(start);
            for goal in region {
                let (path, cost) = (
                    routes.find_path(&mut navigator, start, goal, PathOptions::new()),
                    expected.get(&goal),
                );
                assert_eq!(path.is_complete().then(|| path.cost()), cost.copied());
                assert_eq!(routes.is_reachable(start, goal), cost.is_some());
                let step = |(from, to)| {
                    Direction::ALL
                        .into_iter()
                        .filter_map(|way| world.step(from, way))
                        .find(|step| step.0 == to)
                        .unwrap()
                        .1
                };
                assert_eq!(
                    path.cells().zip(path.cells().skip(1)).map(step).sum::<u64>(),
                    path.cost()
                );
                assert_eq!(path.cells().last(), Some(if cost.is_some() { goal } else { start }));
            }
        }
    });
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

//! Prints what prepared routes take and gain: in a cave, in one of ten times the cells, in one that is dug out, and in the open.

use std::hint::black_box;
use std::iter::repeat_with;
use std::time::Instant;

use hexmap::navigation::{PreparedOptions, PreparedRoutes};
use hexmap::prelude::*;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

const ROUTES: usize = 50;
const EDITS: usize = 2000;

/// A map with costs of 1 to 4, which is prepared with the default options.
struct World {
    map: WallMap,
    costs: HexMap<u32>,
    routes: PreparedRoutes,
    navigator: Navigator,
    dice: Pcg64Mcg,
}

fn seconds<R>(work: impl FnOnce() -> R) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

/// The least microseconds of three runs, for each of so many items.
fn each<R>(items: usize, mut work: impl FnMut() -> R) -> f64 {
    (0..3).map(|_| seconds(&mut work)).fold(f64::MAX, f64::min) * 1e6 / items as f64
}

fn cave(size: u32) -> WallMap {
    let text = format!(
        "gridtype hex\nsize {size}\nprocgen true\nseed 1\nnoise_frequency 0.05\nnoise_octaves 4\nnoise_wall_threshold -0.135\ncelltype rock 0 0 0 255 9 9 9 255"
    );
    Zone::parse(text).unwrap().0.map().as_hex().unwrap().clone()
}

fn open_ground() -> WallMap {
    let (mut map, mut dice) = (cave(1024), Pcg64Mcg::new(2));
    map.clear();
    for cell in map.region().iter().filter(|_| dice.next_u32().is_multiple_of(100)) {
        map.set_cell(cell, CellTypeId::FIRST).unwrap();
    }
    map
}

impl World {
    /// Also returns the seconds that preparing takes, as the lesser of two runs.
    fn new(map: WallMap) -> (Self, f64) {
        let (mut dice, mut navigator) = (Pcg64Mcg::new(1), Navigator::new());
        let costs = HexMap::from_fn(map.region(), |_| 1 + dice.next_u32() % 4).unwrap();
        let mut prepare = || {
            PreparedRoutes::new(
                &mut navigator,
                &map,
                |_, to| Some(costs[to]),
                PreparedOptions::new(),
            )
            .unwrap()
        };
        let (first, start) = (seconds(&mut prepare), Instant::now());
        let routes = prepare();
        (Self { map, costs, routes, navigator, dice }, first.min(start.elapsed().as_secs_f64()))
    }

    fn cell(&mut self) -> Hex {
        let region = self.map.region();
        region.hex_at(self.dice.next_u32() as usize % region.len()).unwrap()
    }

    /// Pairs of open cells that far apart, with a way between them.
    fn ends(&mut self, distance: u32) -> Vec<(Hex, Hex)> {
        let pair = || {
            let start = self.cell();
            let goal =
                start.ring(distance).nth((self.dice.next_u32() % (6 * distance)) as usize)?;
            (!self.map.cell_is_solid(start) && self.routes.is_reachable(start, goal))
                .then_some((start, goal))
        };
        repeat_with(pair).flatten().take(ROUTES).collect()
    }

    /// Digs a cell out of a face of the rock, and returns the seconds that the routes took to follow.
    ///
    /// That is the lesser time if they have a twin, so that the worst is not just a pause of the machine.
    fn dig(&mut self, twin: Option<&mut PreparedRoutes>) -> f64 {
        let cell = loop {
            let cell = self.cell();
            if self.map.cell_is_solid(cell)
                && cell.ring(1).any(|near| !self.map.cell_is_solid(near))
            {
                break cell;
            }
        };
        self.map.clear_cell(cell).unwrap();
        let cost = |_, to| Some(self.costs[to]);
        let update = |routes: &mut PreparedRoutes| {
            seconds(|| routes.update(&mut self.navigator, &self.map, [cell], cost).unwrap())
        };
        twin.into_iter().chain([&mut self.routes]).map(update).fold(f64::MAX, f64::min)
    }

    fn column(&mut self, preparing: String) -> Vec<(String, String)> {
        let bytes = allocation_counter::measure(|| drop(self.routes.clone())).bytes_max;
        let per_cell = bytes as f64 / self.map.region().len() as f64;
        let mut rows = vec![
            ("Preparing".into(), preparing),
            ("Bytes a cell".into(), format!("{per_cell:.0}")),
        ];
        let plane = self.costs.cost_plane(|_, &cost| cost);
        for distance in [5, 30, 100, 550] {
            let ends = self.ends(distance);
            let mut prepared = |&(start, goal): &(Hex, Hex)| {
                self.routes.find_path(&mut self.navigator, start, goal, PathOptions::new()).cost()
            };
            let mut sums = [0; 2];
            let fast = each(ROUTES, || sums[0] = ends.iter().map(&mut prepared).sum::<u64>());
            let map = self.map.with_costs(&plane);
            let mut plain = |&(start, goal): &(Hex, Hex)| {
                self.navigator.find_path(&map, start, goal).unwrap().cost()
            };
            let slow = each(ROUTES, || sums[1] = ends.iter().map(&mut plain).sum());
            assert_eq!(sums[0], sums[1]);
            rows.push((
                format!("A route, {distance} cells apart"),
                format!("{fast:.1} µs ({slow:.1})"),
            ));
        }
        let (starts, goals): (Vec<Hex>, Vec<Hex>) = self.ends(550).into_iter().unzip();
        let Self { routes, navigator, .. } = self;
        let alone = each(ROUTES, || {
            starts
                .iter()
                .zip(&goals)
                .filter_map(|(&a, &b)| routes.cost(navigator, a, b))
                .sum::<u64>()
        });
        let in_table = each(ROUTES * ROUTES, || routes.cost_table(navigator, &starts, &goals));
        rows.push(("Its cost alone".into(), format!("{alone:.1} µs")));
        rows.push(("A cost in a table of 50 × 50".into(), format!("{in_table:.1} µs")));
        let mut twin = self.routes.clone();
        let digs: Vec<f64> = repeat_with(|| self.dig(Some(&mut twin)) * 1e3).take(EDITS).collect();
        let (mean, worst) =
            (digs.iter().sum::<f64>() / EDITS as f64, digs.into_iter().fold(0.0, f64::max));
        rows.push((
            "A dig: the mean, and the worst of 2,000".into(),
            format!("{mean:.2} ms, {worst:.1} ms"),
        ));
        rows
    }
}

fn main() {
    let fresh = |map| {
        let (mut world, time) = World::new(map);
        (world.column(format!("{time:.2} s")), world)
    };
    let (first, mut world) = fresh(cave(1024));
    (EDITS..50_000).for_each(|_| _ = world.dig(None));
    let columns = [first, world.column(String::new()), fresh(cave(3238)).0, fresh(open_ground()).0];
    println!(
        "| | The cave | After 50,000 digs | Ten times the cells | 1% walls |\n|---|---|---|---|---|"
    );
    for (row, (name, _)) in columns[0].iter().enumerate() {
        println!("| {name} | {} |", columns.each_ref().map(|column| &*column[row].1).join(" | "));
    }
}

//! Lines between units, against lines in floats that are moved a hair to each side.

use std::collections::BTreeSet;

use hexcore::navigation::{Height, Lookout, LookoutNode, View};
use hexcore::walls::Barrier;
use hexcore::{Direction, Edge, Hex, Layout, Navigable, Offset, OffsetKind, Point, Region, Wrap};

use crate::seeded::Dice;
use crate::worlds::{World, for_worlds, scatter, sized_region};

#[derive(Clone, Copy, Debug)]
struct Rules {
    viewer: Hex,
    radius: u32,
    eye: i32,
    target: i32,
    is_strict: bool,
    seed: u32,
}

impl Rules {
    fn new(world: &World, dice: &mut Dice) -> Self {
        let [eye, target] = [(); 2].map(|()| dice.below(5) as i32);
        Self {
            viewer: world.cell(dice),
            radius: dice.below(11),
            eye,
            target,
            is_strict: dice.below(2) == 0,
            seed: dice.below(1000),
        }
    }

    fn height(self, cell: Hex) -> Height {
        let ground = scatter((self.seed, cell), 1 + self.seed % 4) as i32 - 1;
        Height { ground, top: ground + scatter((cell, self.seed), 1 + self.seed % 3) as i32 }
    }

    fn view(self) -> View<impl Fn(Hex) -> Height> {
        let view = View::new(self.viewer, self.radius).with_target_height(self.target);
        let view = if self.is_strict { view.blocked_by_either_side() } else { view };
        view.with_heights(self.eye, move |cell| self.height(cell))
    }

    /// The cells of each side of the line to a copy, both ends included.
    fn sides(self, copy: Hex) -> [Vec<Hex>; 2] {
        let layout = Layout::<f64>::default();
        let (from, to) = (layout.hex_to_world(self.viewer), layout.hex_to_world(copy));
        [1e-7, -1e-7].map(|hair| {
            let aside = Point::new(from.y - to.y, to.x - from.x) * hair;
            layout.crossed_cells(from + aside, to + aside).collect()
        })
    }

    /// The first thing that blocks each side, and the first edge wall between the two. Each has its distance from the viewer.
    fn blockers(self, world: &World, copy: Hex, has_rim: bool) -> [Option<(u64, Barrier)>; 3] {
        let own = |cell| world.region.wrap(cell);
        let height = |cell| self.height(own(cell).unwrap());
        let (a, b, n) = (
            height(self.viewer).ground + self.eye,
            height(copy).ground + self.target,
            self.viewer.distance(copy) as i32,
        );
        let fence = |from: Hex, to: Hex| {
            let way = from.direction_to(to).filter(|&way| world.is_fenced(from, way))?;
            Some((
                self.viewer.distance(to),
                Barrier::Edge(world.region.wrap_edge(Edge::new(from, way))?),
            ))
        };
        let blocks = |cell: Hex| {
            let k = self.viewer.distance(cell) as i32;
            let is_blocked = match own(cell) {
                None => has_rim,
                Some(_) => {
                    cell != copy
                        && (!world.is_open(cell) || height(cell).top * n > a * (n - k) + b * k)
                }
            };
            is_blocked.then(|| (k as u64, Barrier::Cell(own(cell).unwrap_or(cell))))
        };
        let [left, right] = self.sides(copy);
        let first = |cells: &[Hex]| {
            cells.windows(2).find_map(|pair| fence(pair[0], pair[1]).or(blocks(pair[1])))
        };
        let Hex { q, r } = copy - self.viewer;
        let is_diagonal = q == r || q == -2 * r || r == -2 * q;
        let along =
            left.iter().zip(&right).filter(|_| is_diagonal).find_map(|(&a, &b)| fence(a, b));
        [first(&left), first(&right), along]
    }

    /// All that may count as what blocks the line, each with its distance. They are the nearest.
    fn decisive(self, world: &World, copy: Hex) -> Vec<(u64, Barrier)> {
        let [left, right, _] = self.blockers(world, copy, true);
        let later = left.zip(right).map(|(left, right)| left.0.max(right.0));
        let both = [left, right].into_iter().flatten().filter(|blocker| Some(blocker.0) == later);
        let either =
            self.blockers(world, copy, false).into_iter().flatten().filter(|_| self.is_strict);
        let all = both.chain(either);
        let nearest = all.clone().map(|blocker| blocker.0).min();
        all.filter(|blocker| Some(blocker.0) == nearest).collect()
    }

    fn is_clear(self, world: &World, copy: Hex) -> bool {
        self.decisive(world, copy).is_empty()
    }

    fn seen(self, world: &World) -> BTreeSet<Hex> {
        let own = |copy| world.region.wrap(copy).filter(|_| self.is_clear(world, copy));
        self.viewer.range(self.radius).filter_map(own).collect()
    }
}

fn look(map: &impl Navigable, view: &View<impl Fn(Hex) -> Height>) -> BTreeSet<Hex> {
    let mut seen = BTreeSet::new();
    Lookout::new([LookoutNode::EMPTY; 40]).look(map, view, |cell| _ = seen.insert(cell)).unwrap();
    seen
}

#[test]
fn every_way_of_looking_follows_the_targets_height_and_the_rule_for_edges() {
    for_worlds(1200, |world, dice| {
        let rules = Rules::new(&world, dice);
        let (map, view, expected) = (world.map(), rules.view(), rules.seen(&world));
        let those = |holds: &dyn Fn(Hex) -> bool| {
            BTreeSet::from_iter(world.region.iter().filter(|&cell| holds(cell)))
        };
        assert_eq!(look(&map, &view), expected, "{world:?} {rules:?}");
        assert_eq!(those(&|cell| view.sees(&map, cell)), expected);
        assert_eq!(
            those(&|cell| view.line_to(&map, cell).is_some_and(|line| line.blocker().is_none())),
            expected
        );
        let with_walls = view.with_bordering_walls();
        assert_eq!(those(&|cell| with_walls.sees(&map, cell)), look(&map, &with_walls));
    });
}

#[test]
fn so_do_near_views_by_their_table_and_far_ones_by_their_beams() {
    for_worlds(240, |_, dice| {
        let mut world = World::empty(sized_region(dice, 9, [10, 40]));
        world.solid.extend(world.region.iter().filter(|_| dice.below(40) == 0));
        let radius = [dice.below(30), dice.below(7)][dice.below(2) as usize];
        let rules = Rules { radius, ..Rules::new(&world, dice) };
        let (expected, mut listed) = (rules.seen(&world), BTreeSet::new());
        let is_near =
            hexcore::raw::look_nearby(&rules.view(), &world, |cell| _ = listed.insert(cell));
        assert_eq!(
            if is_near { listed } else { look(&world, &rules.view()) },
            expected,
            "{rules:?}"
        );
    });
}

#[test]
fn a_line_tells_what_it_crosses_and_what_blocks_it() {
    for_worlds(3000, |world, dice| {
        let (rules, target) = (Rules::new(&world, dice), world.cell(dice));
        let line = rules.view().line_to(&world.map(), target);
        let copies = rules
            .viewer
            .range(rules.radius)
            .filter(|&copy| world.region.wrap(copy) == Some(target));
        let rank = |&copy: &Hex| (!rules.is_clear(&world, copy), copy.distance(rules.viewer));
        let least = copies.clone().map(|copy| rank(&copy)).min();
        assert_eq!(line.is_some(), least.is_some());
        let best = Vec::from_iter(copies.filter(|copy| Some(rank(copy)) == least));
        let (Some(line), &[copy]) = (line, &best[..]) else { return };

        let own = |cell: Hex| world.region.wrap(cell);
        let between = rules.sides(copy).map(|side| {
            Vec::from_iter(side.into_iter().filter(|&cell| cell != rules.viewer && cell != copy))
        });
        let wrapped = between.clone().map(|side| Vec::from_iter(side.into_iter().filter_map(own)));
        assert_eq!(
            BTreeSet::from(line.cells_on_either_side().map(Vec::from_iter)),
            BTreeSet::from(wrapped)
        );
        let all =
            BTreeSet::from_iter(between.into_iter().flatten().filter(|&cell| own(cell).is_some()));
        assert_eq!(line.cells().count(), all.len());
        assert_eq!(BTreeSet::from_iter(line.cells()), all.into_iter().filter_map(own).collect());
        assert!(
            world.region.wrapping() != Wrap::None
                || line.cells().is_sorted_by_key(|cell| cell.distance(rules.viewer))
        );

        let decisive = rules.decisive(&world, copy);
        assert_eq!(line.blocker().is_none(), decisive.is_empty());
        assert!(line.blocker().is_none_or(|told| decisive.iter().any(|blocker| blocker.1 == told)));
    });
}

#[test]
fn two_units_see_each_other_or_neither_does() {
    for_worlds(3000, |mut world, dice| {
        world.set_fence(world.cell(dice), Direction::QS, true);
        let (there, other) = (Rules::new(&world, dice), world.cell(dice));
        let back = Rules { viewer: other, eye: there.target, target: there.eye, ..there };
        assert_eq!(
            there.view().sees(&world.map(), other),
            back.view().sees(&world.map(), there.viewer)
        );
    });
}

#[test]
fn on_an_empty_rectangle_all_see_along_its_ragged_rim_and_cross_only_its_cells() {
    let map = Region::rectangle(OffsetKind::OddQ, Offset::new(0, 0), 8, 8);
    for viewer in map {
        let view = View::new(viewer, 16);
        assert_eq!(look(&map, &view.blocked_by_either_side()), look(&map, &view));
        assert!(
            map.iter()
                .flat_map(|target| view.line_to(&map, target).unwrap().cells())
                .all(|cell| map.contains(cell))
        );
    }
}

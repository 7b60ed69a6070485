//! Random small maps of every shape and wrap, with walls on cells and on edges.

use std::collections::BTreeSet;

use hexcore::walls::{EdgeWalled, EdgeWalls, Link, Links, WithEdgeWalls};
use hexcore::{
    Collider, Direction, Edge, Hex, Layout, Navigable, Offset, OffsetKind, Region, WallFn, Walls,
    Wrap,
};

use crate::seeded::{Dice, effort, with_side};

pub(crate) fn region(dice: &mut Dice) -> Region {
    sized_region(dice, 9, [1, 11])
}

/// Its first cell lies among `places` around the origin each way, and its sides are at least `least` and less than `most`.
pub(crate) fn sized_region(dice: &mut Dice, places: u32, [least, most]: [u32; 2]) -> Region {
    loop {
        let [x, y] = [(); 2].map(|()| dice.below(places) as i32 - places as i32 / 2);
        let [width, height] = [(); 2].map(|()| least + dice.below(most - least));
        let kind = [OffsetKind::OddQ, OffsetKind::EvenQ, OffsetKind::OddR, OffsetKind::EvenR]
            [dice.below(4) as usize];
        let region = match dice.below(7) {
            0 | 1 => Region::parallelogram(Hex::new(x, y), width, height),
            2..=4 => Region::rectangle(kind, Offset::new(x, y), width, height),
            5 => Region::hexagon(Hex::new(x, y), width / 2),
            _ => Region::triangle(Hex::new(x, y), width),
        };
        if let Ok(region) = region
            .with_wrap([Wrap::None, Wrap::Columns, Wrap::Rows, Wrap::Both][dice.below(4) as usize])
        {
            return region;
        }
    }
}

/// A cell of a region. But a quarter lie anywhere within a few times its size: off the map, in a copy of it, or beside such a copy.
pub(crate) fn some_goal(region: Region, dice: &mut Dice) -> Hex {
    let (cell, [u, v]) =
        (region.hex_at(dice.below(region.len() as u32) as usize).unwrap(), region.spans());
    let [laps, near] =
        [(); 2].map(|()| Hex::new(dice.below(7) as i32 - 3, dice.below(5) as i32 - 2));
    if dice.below(4) == 0 { cell + u * laps.q + v * laps.r + near } else { cell }
}

#[derive(Clone, Debug)]
pub(crate) struct World {
    pub(crate) region: Region,
    pub(crate) solid: BTreeSet<Hex>,
    /// Each edge wall, from each of its cells that is on the map.
    fences: BTreeSet<(Hex, Direction)>,
}

/// A link, as a test knows it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stair {
    pub(crate) ends: [Hex; 2],
    pub(crate) cost: u32,
    pub(crate) is_two_way: bool,
}

/// Where stairs lead from a cell, and for what cost.
pub(crate) fn climbs(stairs: &[Stair], cell: Hex) -> impl Iterator<Item = (Hex, u32)> {
    stairs.iter().flat_map(move |&Stair { ends: [a, b], cost, is_two_way }| {
        [(a == cell).then_some((b, cost)), (b == cell && is_two_way).then_some((a, cost))]
            .into_iter()
            .flatten()
    })
}

/// Runs `test` on so many worlds.
pub(crate) fn for_worlds(count: u32, test: impl Fn(World, &mut Dice)) {
    for seed in 0..count * effort() {
        let mut dice = Dice::new(seed.into());
        let mut world = World::empty(region(&mut dice));
        let (walls, fences) = (dice.below(4) * 8, dice.below(4) * 4);
        for cell in world.region {
            if dice.below(100) < walls {
                world.solid.insert(cell);
            }
            Direction::ALL
                .into_iter()
                .filter(|_| dice.below(100) < fences)
                .for_each(|way| world.set_fence(cell, way, true));
        }
        test(world, &mut dice);
    }
}

/// A map in the world, whatever its type.
pub(crate) type Placed<'a> = Collider<&'a dyn Navigable>;

/// Runs `test` on so many worlds, in cells of about size 60 and of any shape. Half have no edge walls.
pub(crate) fn for_placed_worlds(count: u32, test: &dyn Fn(Placed<'_>, &mut Dice)) {
    for_worlds(count, |world, dice| {
        let (layout, fenced): (Layout, _) =
            (with_side(dice.layout(60.0), dice.side()), world.map());
        test(Collider::new(layout, if dice.below(2) == 0 { &world } else { &fenced }), dice);
    });
}

/// The same worlds with nothing outside them, as a wall map has at first.
pub(crate) fn for_open_worlds(count: u32, test: &dyn Fn(Placed<'_>, &mut Dice)) {
    for_worlds(count, |world, dice| {
        let open =
            WallFn::new(world.region, |cell| world.solid.contains(&cell)).with_solid_outside(false);
        let (layout, fenced): (Layout, _) =
            (with_side(dice.layout(60.0), dice.side()), (&open).with_edge_walls(&world));
        test(Collider::new(layout, if dice.below(2) == 0 { &open } else { &fenced }), dice);
    });
}

/// A point on a map, or near it. A quarter are centers of cells.
pub(crate) fn some_point(map: &Placed<'_>, dice: &mut Dice) -> hexcore::Point {
    let cell = map.region().hex_at(dice.below(map.region().len() as u32) as usize).unwrap();
    let reach = if dice.below(4) == 0 { 0.0 } else { 60.0 };
    hexcore::Collide::layout(map).hex_to_world(cell) + dice.point(reach)
}

impl World {
    pub(crate) fn empty(region: Region) -> Self {
        Self { region, solid: BTreeSet::new(), fences: BTreeSet::new() }
    }

    pub(crate) fn cell(&self, dice: &mut Dice) -> Hex {
        self.region.hex_at(dice.below(self.region.len() as u32) as usize).unwrap()
    }

    pub(crate) fn set_fence(&mut self, cell: Hex, way: Direction, is_there: bool) {
        for (cell, way) in [(cell, way), (cell + way, -way)] {
            match self.region.wrap(cell) {
                Some(cell) if is_there => self.fences.insert((cell, way)),
                Some(cell) => self.fences.remove(&(cell, way)),
                None => false,
            };
        }
    }

    /// Any cell may be named, as on the map unrolled.
    pub(crate) fn is_fenced(&self, cell: Hex, way: Direction) -> bool {
        [(cell, way), (cell + way, -way)].iter().any(|&(cell, way)| {
            self.region.wrap(cell).is_some_and(|cell| self.fences.contains(&(cell, way)))
        })
    }

    pub(crate) fn is_open(&self, cell: Hex) -> bool {
        self.region.wrap(cell).is_some_and(|cell| !self.solid.contains(&cell))
    }

    /// Up to so many links, a third of which lead both ways: their ends, their costs, and whether they do.
    pub(crate) fn some_links(&self, most: u32, dice: &mut Dice) -> Vec<Stair> {
        let count = dice.below(most + 1);
        let stair = |_| Stair {
            ends: [self.cell(dice), self.cell(dice)],
            cost: dice.below(6),
            is_two_way: dice.below(3) == 0,
        };
        (0..count).map(stair).collect()
    }

    pub(crate) fn sorted(&self, stairs: &[Stair]) -> Links<Vec<Link>> {
        let link = |stair: &Stair| {
            // On a map that wraps, by the farthest of some copies.
            let [from, to] = stair.ends.map(|end| self.region.copies(end, end, 12).last().unwrap());
            let link = Link::new(from, to, stair.cost);
            if stair.is_two_way { link.both_ways() } else { link }
        };
        Links::new(self, stairs.iter().map(link).collect()).unwrap()
    }

    /// Its solid cells and its fences.
    pub(crate) fn map(&self) -> EdgeWalled<&Self, &Self> {
        self.with_edge_walls(self)
    }
}

/// Its solid cells alone.
impl Walls for World {
    fn is_solid(&self, hex: Hex) -> bool {
        !self.is_open(hex)
    }
    fn known_region(&self) -> Option<Region> {
        Some(self.region)
    }
    fn is_own_cell_solid(&self, cell: Hex) -> bool {
        assert!(self.region.contains(cell), "{cell} is not one of the map's own");
        self.solid.contains(&cell)
    }
}

impl Navigable for World {}

impl EdgeWalls for World {
    fn has_wall(&self, edge: Edge) -> bool {
        assert!(self.region.wrap_edge(edge).is_some(), "asked about an edge off the map");
        let (cell, way) = edge.into();
        self.is_fenced(cell, way)
    }
}

/// A number below `end` that depends on `key` alone.
pub(crate) fn scatter(key: impl std::hash::Hash, end: u32) -> u32 {
    use std::hash::BuildHasher;
    (std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default().hash_one(key)
        % u64::from(end)) as u32
}

//! The inputs that one would write without the library: a seventh of the cells are walls, and a query goes from anywhere in the open
//! to anywhere.

use hexmap::integer::{IntLayout, IntPoint};
use hexmap::prelude::*;
use hexmap::space::FractionalHex;
use hexmap::strategy::{CellPair, Mover, Ray, TestMap};
use proptest::prelude::*;

const REGION: Region = Region::parallelogram(Hex::new(-5, -5), 10, 10);

fn pick(map: &TestMap, rng: &mut impl FnMut() -> f64) -> Point {
    map.layout.fractional_to_world(FractionalHex::new(rng() * 9.0 - 5.0, rng() * 9.0 - 5.0))
}

/// Makes cases until one is accepted, from numbers between 0 and 1.
fn cases<C: std::fmt::Debug>(
    make: impl Fn(TestMap, &mut dyn FnMut() -> f64) -> Option<C>,
) -> impl Strategy<Value = C> {
    any::<u64>().prop_map(move |seed| {
        let mut dice = rand_pcg::Pcg64Mcg::new(u128::from(seed) << 1);
        let mut rng =
            move || f64::from(rand_pcg::rand_core::Rng::next_u32(&mut dice)) / 2f64.powi(32);
        loop {
            let mut map = TestMap::new(REGION, Layout::default());
            map.walls.extend(REGION.iter().filter(|_| rng() < 1.0 / 7.0));
            if let Some(case) = make(map, &mut rng) {
                return case;
            }
        }
    })
}

pub(crate) fn maps() -> impl Strategy<Value = TestMap> {
    cases(|map, _| Some(map))
}

pub(crate) fn rays() -> impl Strategy<Value = Ray> {
    cases(|map, mut rng| {
        let [from, to] = [(); 2].map(|()| pick(&map, &mut rng));
        (!map.point_is_solid(from)).then_some(Ray { map, from, to })
    })
}

pub(crate) fn whole_rays(layout: IntLayout) -> impl Strategy<Value = Ray<IntLayout>> {
    rays().prop_map(move |ray| {
        let (old, new) = (ray.map.layout.spacing(), layout.spacing().to_f64());
        let [from, to] = [ray.from, ray.to].map(|end| {
            IntPoint::new((end.x / old.x * new.x) as i32, (end.y / old.y * new.y) as i32)
        });
        let mut map = TestMap::new(REGION, layout);
        map.walls = ray.map.walls;
        Ray { map, from, to }
    })
}

pub(crate) fn boxes() -> impl Strategy<Value = Mover> {
    cases(|map, mut rng| {
        let [from, to] = [(); 2].map(|()| pick(&map, &mut rng));
        let shape = Aabb::from_center(from, [rng() * 120.0, rng() * 120.0]);
        (!map.collide(shape)).then_some(Mover { map, shape, delta: to - from })
    })
}

pub(crate) fn circles() -> impl Strategy<Value = Mover<Circle>> {
    boxes().prop_map(|Mover { map, shape, delta }| Mover {
        map,
        shape: Circle::new(shape.center(), shape.size().x.min(shape.size().y) / 2.0),
        delta,
    })
}

fn pair(map: TestMap, rng: &mut dyn FnMut() -> f64) -> Option<CellPair> {
    let [from, to] = [(); 2]
        .map(|()| REGION.hex_at((rng() * 100.0) as usize).filter(|cell| !map.walls.contains(cell)));
    Some(CellPair { map, from: from?, to: to? })
}

pub(crate) fn pairs(wrap: Wrap) -> impl Strategy<Value = CellPair> {
    cases(move |mut map, rng| {
        map.region = REGION.with_wrap(wrap).unwrap();
        pair(map, rng)
    })
}

pub(crate) fn fenced_pairs() -> impl Strategy<Value = CellPair> {
    cases(|mut map, rng| {
        map.edge_walls.extend(
            REGION
                .iter()
                .flat_map(|cell| cell.edges().into_iter().take(3))
                .filter(|_| rng() < 1.0 / 7.0),
        );
        pair(map, rng)
    })
}

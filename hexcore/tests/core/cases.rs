//! Whole cases start in the open, are as hard as they promise, shrink to the plainest, and print as what they are.

use hexcore::integer::{IntAabb, IntCircle, IntCollider, IntLayout, IntPoint};
use hexcore::strategy::{CaseLayout, Cases, CellPair, Mover, Ray, TestMap, laws};
use hexcore::{
    Aabb, Circle, Collide, Direction, Edge, Hex, Layout, Offset, OffsetKind, Orientation, Point,
    Region, WallFn, Walls, Wrap, YAxis,
};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestCaseResult, TestError, TestRng, TestRunner};

use crate::seeded::check;
use crate::strategies::{assert_some, draws};

pub(crate) fn all<L: CaseLayout>() -> Cases<L> {
    Cases::default().with_seams().with_edge_walls().with_costs().with_side_lengths()
}

#[test]
fn every_case_starts_on_the_map_and_in_the_open() {
    check(1000, all::<Layout<f32>>().rays(), |Ray { map, from, .. }| {
        assert!(map.region.contains(map.layout.world_to_hex(from).unwrap()));
        assert!(!map.point_is_solid(from) && map.line_test_hit(from, from).is_none());
    });
    check(1000, all::<Layout>().boxes(), |mover| assert!(!mover.map.collide(mover.shape)));
    check(1000, all::<IntLayout>().circles(), |mover| {
        assert!(!IntCollider::new(mover.map.layout, &mover.map).collide(mover.shape))
    });
    check(1000, all::<Layout>().cell_pairs(), |CellPair { map, from, to }| {
        assert!([from, to].iter().all(|&cell| map.region.contains(cell) && !map.is_solid(cell)));
    });
}

#[test]
fn a_map_has_only_what_is_allowed_even_as_it_shrinks() {
    let (layout, region) = (
        Layout::pointy(7.0_f32).unwrap().with_origin_cell(Hex::new(400, -300)),
        Region::triangle(Hex::new(390, -310), 40),
    );
    let strays = std::cell::Cell::new(0);
    let outcome = runner(0).run(&Cases::in_layout(layout).with_region(region).circles(), |mover| {
        let TestMap { edge_walls, costs, .. } = &mover.map;
        if (mover.map.layout, mover.map.region) != (layout, region)
            || !edge_walls.is_empty()
            || !costs.is_empty()
        {
            strays.set(strays.get() + 1);
        }
        prop_assert!(
            mover.map.walls.len() < 2 || mover.map.sweep(mover.shape, mover.delta).is_none()
        );
        Ok(())
    });
    assert!(matches!(outcome, Err(TestError::Fail(_, mover)) if mover.map.walls.len() == 2));
    assert_eq!(strays.get(), 0);
    for CellPair { map, .. } in draws(Cases::new().cell_pairs()) {
        assert!(
            map.region.wrapping() == Wrap::None
                && map.layout.side_length().is_none()
                && map.edge_walls.is_empty()
                && map.costs.is_empty()
        );
    }
}

#[test]
fn whole_cases_stay_in_range_in_the_largest_layout() {
    let cases = Cases::in_layout(IntLayout::flat(1 << 24, 1 << 24)).with_seams();
    check(500, cases.rays(), |ray| {
        let map = IntCollider::new(ray.map.layout, &ray.map);
        laws::blocked(&ray, |from, to| map.line_test_hit(from, to).is_some()).unwrap();
    });
}

#[test]
fn the_law_of_storage_ends_on_a_vast_map_and_still_finds_a_lost_wall() {
    check(10, Cases::new().with_region(Region::hexagon(Hex::ZERO, 10_000)).maps(), |map| {
        let mut other = map.clone();
        assert!(laws::same_walls(&map, &other).is_ok());
        other.walls.pop_last();
        assert_breaks(laws::same_walls(&map, &other), "`is_solid` is false");
    });
}

#[test]
fn a_region_without_cells_is_an_error() {
    let outcome = runner(0)
        .run(&Cases::new().with_region(Region::parallelogram(Hex::ZERO, 0, 0)).rays(), |_| Ok(()));
    assert!(outcome.unwrap_err().to_string().contains("no room"));
}

#[test]
fn movers_graze_squeeze_and_cross_seams() {
    let movers = draws(all::<Layout>().circles());
    let hits = |Mover { map, shape, delta }: &Mover<Circle>, growth: f64, shift: f64| {
        let (hair, aside) = (
            1e-3 * map.layout.size().x,
            Point::new(-delta.y, delta.x).normalized().unwrap_or_default(),
        );
        map.sweep(
            Circle::new(
                shape.center + aside * (shift * hair),
                (shape.radius + growth * hair).max(0.0),
            ),
            *delta,
        )
        .is_some()
    };
    assert_some(&movers, |mover| hits(mover, 0.0, 0.0) && !hits(mover, -1.0, 0.0));
    assert_some(&movers, |mover| !hits(mover, 0.0, 0.0) && hits(mover, 1.0, 0.0));
    assert_some(&movers, |mover| {
        !hits(mover, -1.0, 0.0) && hits(mover, 0.0, 2.0) && hits(mover, 0.0, -2.0)
    });
    let first_hits =
        Vec::from_iter(movers.iter().map(|mover| {
            mover.map.sweep(mover.shape, mover.delta).map(|hit| (hit, mover.map.region))
        }));
    assert_some(&first_hits, |hit| hit.is_some_and(|(hit, region)| !region.contains(hit.cell)));
    assert_some(&first_hits, |hit| hit.is_some_and(|(hit, _)| hit.edge.is_some()));
    assert_some(&movers, |mover| mover.map.layout.side_length() == Some(0.0));
}

/// What is left of a failure, for each of many seeds.
fn shrunk<S: Strategy>(cases: S, law: impl Fn(&S::Value) -> TestCaseResult) -> Vec<S::Value> {
    let shrunk = |seed| match runner(seed).run(&cases, |case| law(&case)) {
        Err(TestError::Fail(_, case)) => case,
        other => panic!("{other:?}"),
    };
    (0..40).map(shrunk).collect()
}

fn runner(seed: u8) -> TestRunner {
    let config = ProptestConfig { failure_persistence: None, ..Default::default() };
    TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
}

#[test]
fn a_failure_shrinks_to_a_wall_the_default_layout_and_round_numbers() {
    let movers = shrunk(all::<Layout>().boxes(), |mover| laws::first_hit(mover, |_, _| None));
    let is_whole = |mover: &Mover| {
        [mover.shape.min, mover.shape.max, mover.delta]
            .iter()
            .all(|point| point.x.fract() == 0.0 && point.y.fract() == 0.0)
    };
    assert!(movers.iter().all(|mover| mover.map.walls.len() + mover.map.edge_walls.len() <= 2));
    let is_plain = |mover: &&Mover| {
        mover.map.layout == Layout::default()
            && mover.map.region.wrapping() == Wrap::None
            && is_whole(mover)
    };
    assert!(
        movers.iter().filter(is_plain).count() >= 36,
        "{:?}",
        Vec::from_iter(movers.iter().filter(|mover| !is_plain(mover)))
    );
}

#[test]
fn the_other_inputs_of_a_test_shrink_too() {
    for (ray, number) in
        shrunk((Cases::new().rays(), 0..1000), |(ray, _)| laws::first_hit(ray, |_, _| None))
    {
        assert!(number == 0 && ray.map.walls.len() <= 2);
    }
}

/// Each file is both the Rust that makes a case, and what that case prints.
macro_rules! assert_prints {
    ($($file:literal),+) => {$(
        assert_eq!(format!("{:?}\n", include!($file)), include_str!($file).replace("\r\n", "\n"));
    )+};
}

#[test]
fn what_a_case_prints_makes_it_again() {
    assert_prints!(
        "printed/ray.txt",
        "printed/box.txt",
        "printed/circle.txt",
        "printed/pair.txt",
        "printed/map.txt"
    );
}

#[track_caller]
fn assert_breaks(outcome: TestCaseResult, cause: &str) {
    let said = outcome.unwrap_err().to_string();
    assert!(said.contains(cause), "{said}");
}

/// With a wall from x = 15 to 25.
fn one_wall() -> TestMap {
    let mut map = TestMap::new(
        Region::hexagon(Hex::ZERO, 4),
        Layout::from_spacing(Orientation::Pointy, [10.0, 9.0]).unwrap(),
    );
    map.walls.insert(Hex::new(2, 0));
    map
}

#[test]
fn the_laws_of_collision_name_each_way_to_be_wrong() {
    let mover = |x| Mover {
        map: one_wall(),
        shape: Aabb::new([0.0, -1.0], [5.0, 1.0]),
        delta: Point::new(x, 0.0),
    };
    assert!(laws::contact_rules(&mover(40.0), |_, delta| (delta.x > 0.0).then_some(0.25)).is_ok());
    for (hit, cause) in [
        (None, "enters the wall at (2, 0)"),
        (Some(0.249), "before"),
        (Some(0.251), "is in"),
        (Some(f64::NAN), "not from 0 to 1"),
    ] {
        assert_breaks(laws::first_hit(&mover(40.0), |_, _| hit), cause);
    }
    assert_breaks(laws::first_hit(&mover(9.99), |_, _| Some(1.0)), "the way is clear");
    assert!(laws::first_hit(&mover(10.0), |_, _| Some(1.0)).is_ok());
    assert_breaks(laws::contact_rules(&mover(10.0), |_, _| Some(1.0)), "only touches");
    assert_breaks(
        laws::contact_rules(&mover(40.0), |_, delta| Some(if delta.x > 0.0 { 0.25 } else { 0.0 })),
        "stuck",
    );
    assert_breaks(laws::overlap(&mover(10.01), |_| false), "where it ends it is in the wall");
    assert_breaks(laws::overlap(&mover(9.0), |_| true), "where it starts it is clear");
    for (asked, gone, cause) in [
        (40.0, 11.0, "ends in"),
        (30.0, 30.0, "jumps over"),
        (5.0, 4.0, "no wall is near"),
        (5.0, -6.0, "asked to go 5"),
        (40.0, 9.0, "clear up to the wall at (2, 0)"),
    ] {
        assert_breaks(laws::slide(&mover(asked), |_, _| Point::new(gone, 0.0)), cause);
    }
    let slanting = Mover {
        shape: Aabb::new([10.0, -2.0], [14.0, -1.0]),
        delta: Point::new(2.0, 4.0),
        ..mover(0.0)
    };
    assert!(laws::slide(&slanting, |_, _| Point::new(1.0, 4.0)).is_ok());
    assert_breaks(laws::slide(&slanting, |_, _| Point::new(1.0, 2.0)), "can slide on");
}

#[test]
fn the_laws_of_cells_name_each_way_to_be_wrong() {
    let pair = CellPair { map: one_wall(), from: Hex::new(1, 0), to: Hex::new(3, 0) };
    let by = |cells: &[[i32; 2]]| {
        laws::cheapest_path(&pair, |_, _| {
            Some(Vec::from_iter(cells.iter().map(|&cell| Hex::from(cell))))
        })
    };
    assert!(by(&[[1, 0], [1, 1], [2, 1], [3, 0]]).is_ok());
    assert_breaks(by(&[[1, 0], [2, 0], [3, 0]]), "from (1, 0) to (2, 0), and that is no step");
    assert_breaks(by(&[[1, 1], [2, 1], [3, 0]]), "must lead from (1, 0)");
    assert_breaks(by(&[]), "must lead");
    assert_breaks(by(&[[1, 0], [1, 1], [2, 1], [3, 1], [3, 0]]), "costs 3, but one of 4");
    assert_breaks(laws::cheapest_cost(&pair, |_, _| None), "there is a way");
    assert_breaks(laws::symmetric_sight(&pair, |_, _| true), "goes through the wall at (2, 0)");
    assert_breaks(laws::symmetric_sight(&pair, |from, _| from.q == 3), "(3, 0) sees (1, 0), but");
    assert_breaks(
        laws::symmetric_sight(&CellPair { to: Hex::ZERO, ..pair }, |_, _| false),
        "nothing touches",
    );
}

#[test]
fn the_law_of_storage_checks_each_method() {
    /// Right, but for the method with this name.
    struct Faulty(&'static str);

    impl Walls for Faulty {
        fn is_solid(&self, cell: Hex) -> bool {
            cell == Hex::new(2, 0) && self.0 != "is_solid"
        }
        fn bounds(&self) -> hexcore::Bounds {
            hexcore::Bounds::around(Hex::ZERO, if self.0 == "bounds" { 1 } else { 4 })
        }
        fn is_own_cell_solid(&self, cell: Hex) -> bool {
            self.is_solid(cell) && self.0 != "is_own_cell_solid"
        }
        fn solid_bits(&self, start: Hex, len: u32) -> u64 {
            let len = if self.0 == "solid_bits" { 64 } else { len };
            WallFn::new(one_wall().region, |cell| self.is_solid(cell))
                .with_solid_outside(false)
                .solid_bits(start, len)
        }
        fn is_known_clear(&self, area: hexcore::Bounds) -> bool {
            self.0 == "is_known_clear" && area.min() != Hex::new(2, 0)
        }
    }
    assert!(laws::same_walls(&one_wall(), &Faulty("")).is_ok());
    for method in ["is_solid", "bounds", "is_own_cell_solid", "solid_bits", "is_known_clear"] {
        assert_breaks(laws::same_walls(&one_wall(), &Faulty(method)), &format!("`{method}"));
    }
    let (mut fenced, mut round) = (one_wall(), one_wall());
    fenced.edge_walls.insert(Edge::new(Hex::ZERO, Direction::SQ));
    round.region = round.region.with_wrap(Wrap::Both).unwrap();
    assert_breaks(laws::same_walls(&fenced, &Faulty("")), "`edge_walls` lacks");
    assert_breaks(laws::same_walls(&round, &Faulty("")), "`known_region`");
}

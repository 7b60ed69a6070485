//! Seeded scenes of every kind, with a view of each.

use hexcore::{
    Aabb, Hex, Layout, Offset, OffsetKind, Orientation, Point, Region, SquareLayout, strategy,
};
use hexrender_trait::{Color, MapCell, Scene, Tiling};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};

pub(crate) const ROCK: MapCell = MapCell::new(Color::rgb(1, 0, 0), Color::rgba(100, 0, 0, 128));
pub(crate) const WIRE: MapCell =
    MapCell::new(Color::rgb(0, 1, 0), Color::rgba(0, 100, 0, 128)).with_circuit(true);

#[derive(Clone, Debug)]
pub(crate) struct Sample {
    pub(crate) tiling: Tiling,
    pub(crate) region: Region,
    pub(crate) outside: Option<MapCell>,
    pub(crate) looks: Vec<Option<MapCell>>,
    pub(crate) view: Aabb,
}

impl Sample {
    pub(crate) fn at(&self, cell: Hex) -> Option<MapCell> {
        self.region
            .index_of(cell)
            .map_or(self.outside, |index| self.looks[index % self.looks.len()])
    }

    /// The cell at a point of the view, unless rounding could decide it.
    pub(crate) fn cell(&self, point: Point) -> Option<Hex> {
        let hair = self.view.size() * 2e-5;
        let cells = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, y)| {
            self.tiling.world_to_hex(self.view.min + point + Point::new(x * hair.x, y * hair.y))
        });
        cells[0].filter(|_| cells == [cells[0]; 4])
    }
}

impl Scene for Sample {
    fn tiling(&self) -> Tiling {
        self.tiling
    }
    fn extent(&self) -> Region {
        self.region
    }
    fn look(&self, cell: Hex) -> Option<MapCell> {
        assert!(self.region.contains(cell));
        self.at(cell)
    }
    fn outside_look(&self) -> Option<MapCell> {
        self.outside
    }
}

/// A side length as a share of its greatest, or else the regular one.
pub(crate) fn sides() -> impl Strategy<Value = Option<f64>> {
    prop_oneof![3 => Just(None), 1 => Just(Some(0.0)), 1 => Just(Some(1.0)), 2 => (0.05..0.95).prop_map(Some)]
}

pub(crate) fn with_side(layout: Layout, share: Option<f64>) -> Layout {
    let most =
        layout.spacing().to_array()[usize::from(layout.orientation() == Orientation::Pointy)];
    share.map_or(layout, |share| layout.with_side_length(share * most).unwrap())
}

fn layouts() -> impl Strategy<Value = Layout> {
    (strategy::layout::<f64>(), sides()).prop_map(|(layout, side)| with_side(layout, side))
}

/// Runs `test` on scenes of every shape and layout, near the origin and far from it.
pub(crate) fn for_samples(cases: u32, test: impl Fn(Sample)) {
    let look = || prop::sample::select(&[None, Some(ROCK), Some(WIRE)][..]);
    let home = prop_oneof![Just(Hex::ZERO), Just(Hex::new(-40_000_001, 7_000_000))];
    let view = ((-6.0..6.0, -6.0..6.0), prop_oneof![3.0..8.0, 8.0..24.0]);
    let parts = (layouts(), 0..7, home, look(), prop::collection::vec(look(), 67), view);
    let config = ProptestConfig {
        cases,
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Default::default()
    };
    let outcome = TestRunner::new_with_rng(
        config,
        TestRng::deterministic_rng(RngAlgorithm::ChaCha),
    )
    .run(&parts, |(layout, shape, home, outside, looks, (shift, side))| {
        let tiling: Tiling = if shape < 2 { SquareLayout::default().into() } else { layout.into() };
        let rectangle = |kind| {
            Region::rectangle(
                kind,
                Offset::new(home.to_offset(kind).column - 3, home.to_offset(kind).row - 3),
                7,
                6,
            )
        };
        let region = match shape {
            0..=2 => Region::parallelogram(home - Hex::new(3, 3), 6, 7),
            3 => Region::hexagon(home, 3),
            4 => Region::triangle(home - Hex::new(2, 2), 8),
            5 => rectangle(OffsetKind::OddQ),
            _ => rectangle(OffsetKind::EvenR),
        };
        let cell = tiling.cell_bounds(home);
        let view = Aabb::from_center(
            cell.center() + Point::new(shift.0 * cell.size().x, shift.1 * cell.size().y) * 0.6,
            cell.size() * side,
        );
        test(Sample { tiling, region, outside, looks, view });
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

//! Batching, culling and errors.

use std::cell::Cell;

use hexcore::{Aabb, Hex, Layout, Point, Region};
use hexrender_trait::batch::{MIN_INDICES, MIN_VERTICES};
use hexrender_trait::{Batcher, Color, Pass, RenderTarget, SceneFn, Vertex};

use crate::raster::{Recording, batcher, record};
use crate::scenes::{ROCK, WIRE, for_samples};

const PASSES: [Pass; 8] = [
    Pass::GridLines,
    Pass::Fill,
    Pass::Glow,
    Pass::Circuits,
    Pass::Outline,
    Pass::BloomSource,
    Pass::Stencil,
    Pass::Fog,
];

#[test]
fn the_smallest_buffers_give_the_same_triangles_as_the_largest() {
    assert!(Batcher::new([Vertex::ZERO; MIN_VERTICES - 1], [0; MIN_INDICES]).is_err());
    for_samples(30, |sample| {
        let [small, large] =
            [(MIN_VERTICES, MIN_INDICES), (100_000, 100_000)].map(|(vertices, indices)| {
                let mut recording = Recording::default();
                let Ok(()) = batcher(vertices, indices)
                    .frame(&mut recording, sample.view)
                    .draw_all(&sample, &PASSES);
                recording.triangles
            });
        assert_eq!(small, large);
    });
}

#[test]
fn a_hundred_thousand_cells_arrive_in_batches_within_the_limit() {
    let scene =
        SceneFn::new(Layout::default(), Region::parallelogram(Hex::ZERO, 400, 250), |_| Some(ROCK));
    let mut recording = Recording::default();
    let Ok(()) = batcher(200_000, 200_000)
        .frame(&mut recording, Aabb::new([-1e5; 2], [1e5; 2]))
        .draw(&scene, Pass::Fill);
    assert_eq!((recording.triangles.len(), recording.batches), (400_000, 19));
}

#[test]
fn a_backends_error_stops_the_pass_and_reaches_the_caller() {
    struct Failing(u32);
    impl RenderTarget for Failing {
        type Error = &'static str;
        fn draw_triangles(&mut self, _: &[Vertex], _: &[u16]) -> Result<(), Self::Error> {
            self.0 += 1;
            if self.0 < 3 { Ok(()) } else { Err("device lost") }
        }
        fn draw_stencil(
            &mut self,
            vertices: &[Vertex],
            indices: &[u16],
            _: u8,
        ) -> Result<(), Self::Error> {
            self.draw_triangles(vertices, indices)
        }
    }
    let scene = SceneFn::new(Layout::default(), Region::hexagon(Hex::ZERO, 9), |cell| {
        (cell.q % 3 == 0).then_some(WIRE)
    });
    for pass in PASSES {
        let mut target = Failing(0);
        let backend: &mut dyn RenderTarget<Error = &'static str> = &mut target;
        assert_eq!(
            batcher(16, 48).frame(backend, Aabb::new([-2e3; 2], [2e3; 2])).draw(&scene, pass),
            Err("device lost")
        );
        assert_eq!(target.0, 3);
    }
}

#[test]
fn empty_inverted_huge_and_nan_views_return_promptly() {
    for_samples(20, |sample| {
        let Aabb { min, max } = sample.view;
        for view in [
            Aabb::new(min, min),
            Aabb::new(max, min),
            Aabb::new(min, [f64::NAN, max.y]),
            Aabb::new([f64::NEG_INFINITY; 2], max),
            Aabb::new([f64::MIN; 2], [f64::MAX; 2]),
        ] {
            assert_eq!(record(view, |mut frame| frame.draw_all(&sample, &PASSES)).batches, 0);
        }
        for view in [Aabb::new([-1e30; 2], [1e30; 2]), Aabb::new([1e20; 2], [2e20; 2])] {
            assert!(
                record(view, |mut frame| frame.draw_all(&sample, &PASSES)).triangles.len() < 20_000
            );
        }
    });
}

#[test]
fn a_frames_work_does_not_depend_on_the_maps_size() {
    let work = [100, 30_000].map(|radius| {
        let asked = Cell::new(0);
        let look = |cell: Hex| {
            asked.set(asked.get() + 1);
            (cell.r % 3 == 0).then_some(WIRE)
        };
        let scene = SceneFn::new(Layout::default(), Region::hexagon(Hex::ZERO, radius), look)
            .with_outside_look(ROCK);
        (
            record(Aabb::new([-900.0; 2], [900.0; 2]), |mut frame| frame.draw_all(&scene, &PASSES)),
            asked.get(),
        )
    });
    assert!(work[0] == work[1] && work[0].1 > 0);
}

#[test]
fn far_beyond_the_map_the_boundary_is_two_triangles() {
    let scene = SceneFn::new(Layout::default(), Region::hexagon(Hex::ZERO, 3), |_| None)
        .with_outside_look(ROCK);
    assert_eq!(
        record(Aabb::new([5e3; 2], [9e6; 2]), |mut frame| frame.draw(&scene, Pass::Fill))
            .triangles
            .len(),
        2
    );
}

#[test]
fn a_polygon_larger_than_the_buffers_is_covered_once() {
    let view = Aabb::new([-1.0; 2], [1.0; 2]);
    let disc: Vec<Point> =
        (0..90).map(|turn| (f64::from(turn) * 4.0).to_radians().sin_cos().into()).collect();
    let recording = record(view, |mut frame| {
        frame.polygons([(&disc[..], Color::WHITE), (&disc[..2], Color::WHITE), (&[], Color::WHITE)])
    });
    let inside = |point: Point, radius| usize::from((point + view.min).length() < radius);
    assert!(
        recording.pixels(view.size()).all(|(point, drawn)| (inside(point, 0.99)
            ..=inside(point, 1.01))
            .contains(&drawn.len()))
    );
}

/// Were the whole bounding box searched, each of these would take 10¹⁰ steps.
#[test]
fn a_long_thin_map_costs_its_length_and_not_its_square() {
    let view = Aabb::new([-1e8; 2], [1e8; 2]);
    for (layout, width, height) in
        [(Layout::flat(1.0), 100_000, 1), (Layout::pointy(1.0), 1, 100_000)]
    {
        let (layout, region) = (layout.unwrap(), Region::parallelogram(Hex::ZERO, width, height));
        assert_eq!(hexrender_trait::visible_cells(&layout, region, view).count(), 100_000);
        let scene = SceneFn::new(layout, region, |_| None).with_outside_look(ROCK);
        let triangles = record(view, |mut frame| frame.draw(&scene, Pass::Fill)).triangles.len();
        assert!((800_000..1_300_000).contains(&triangles), "{triangles}");
    }
}

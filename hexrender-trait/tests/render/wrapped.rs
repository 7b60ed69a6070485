//! Maps that wrap, and what is laid over them.

use hexcore::{Aabb, Edge, Hex, Layout, Offset, OffsetKind, Point, Region, Wrap};
use hexrender_trait::scene::Fogged;
use hexrender_trait::{Color, MapCell, Minimap, Pass, SceneFn, Style};

use crate::raster::{Recording, batcher, record};

fn maps() -> impl Iterator<Item = (Layout, Region)> {
    let shapes = [
        Region::rectangle(OffsetKind::OddQ, Offset::new(0, 0), 6, 4),
        Region::rectangle(OffsetKind::EvenR, Offset::new(1, -1), 4, 6),
        Region::parallelogram(Hex::ZERO, 5, 3),
        Region::hexagon(Hex::ZERO, 2),
    ];
    let regions = shapes
        .into_iter()
        .flat_map(|shape| {
            [Wrap::None, Wrap::Columns, Wrap::Rows, Wrap::Both].map(|wrap| shape.with_wrap(wrap))
        })
        .flatten();
    regions.flat_map(|region| {
        [Layout::flat(10.0), Layout::pointy(10.0)].map(|layout| (layout.unwrap(), region))
    })
}

const VIEW: Aabb = Aabb { min: Point::new(-101.3, -93.7), max: Point::new(140.1, 129.9) };

fn look(cell: Hex) -> Option<MapCell> {
    let kind = (cell.q * 7 + cell.r * cell.r).rem_euclid(4) as u8;
    (kind > 0).then(|| {
        MapCell::new(Color::rgb(kind, 0, 0), Color::rgb(0, kind, 0)).with_circuit(kind > 1)
    })
}

fn pixels(recording: &Recording) -> Vec<Vec<[u8; 4]>> {
    recording
        .pixels(VIEW.size())
        .map(|(_, drawn)| drawn.into_iter().map(|(color, _)| color).collect())
        .collect()
}

#[test]
fn each_pass_draws_a_wrapped_map_as_the_map_unrolled() {
    let is_revealed = |cell: Hex| (cell.q + 2 * cell.r) % 3 != 0;
    for (layout, region) in maps() {
        let own =
            |cell| Some(cell).filter(|&cell| region.contains(cell)).expect("asked about a copy");
        let wrapped = SceneFn::new(layout, region, |cell| look(own(cell)));
        let unrolled =
            SceneFn::new(layout, Region::hexagon(Hex::ZERO, 40), |cell| look(region.wrap(cell)?));
        let wrapped = Fogged::new(&wrapped, |cell| is_revealed(own(cell)));
        let unrolled = Fogged::new(&unrolled, |cell| region.wrap(cell).is_some_and(is_revealed));
        // Grid lines and fog tell the outside from an empty cell, so they agree only where there is no outside.
        let passes = [
            Pass::Fill,
            Pass::Glow,
            Pass::Circuits,
            Pass::Outline,
            Pass::Stencil,
            Pass::GridLines,
            Pass::Fog,
        ];
        for &pass in &passes[..if region.wrapping() == Wrap::Both { 7 } else { 5 }] {
            let drawn = record(VIEW, |mut frame| frame.draw(&wrapped, pass));
            assert!(!drawn.triangles.is_empty());
            assert!(
                pixels(&drawn) == pixels(&record(VIEW, |mut frame| frame.draw(&unrolled, pass))),
                "{pass:?} {region:?}"
            );
        }
        let minimap = Minimap::new(VIEW.center(), 240.0, Aabb::new([0.0; 2], [240.0; 2]));
        let mut drawn = [Recording::default(), Recording::default()];
        let Ok(()) = batcher(999, 1999).minimap(&mut drawn[0], &wrapped, &minimap, &Style::new());
        let Ok(()) = batcher(999, 1999).minimap(&mut drawn[1], &unrolled, &minimap, &Style::new());
        assert!(drawn[0] == drawn[1]);
    }
}

#[test]
fn the_outside_of_a_cylinder_is_covered_once() {
    let rock = MapCell::new(Color::WHITE, Color::BLACK);
    for (layout, region) in maps() {
        let scene = SceneFn::new(layout, region, |_| look(Hex::new(1, 0))).with_outside_look(rock);
        for (place, drawn) in
            record(VIEW, |mut frame| frame.draw(&scene, Pass::Fill)).pixels(VIEW.size())
        {
            let is_outside = |nudge: f64| {
                region
                    .wrap(layout.world_to_hex(VIEW.min + place + Point::new(nudge, nudge)).unwrap())
                    .is_none()
            };
            assert!(
                drawn.len() == 1
                    && [-1e-3, 1e-3].map(is_outside).contains(&(drawn[0].0 == [255; 4])),
                "{region:?} at {place}"
            );
        }
    }
}

#[test]
fn shades_borders_and_edges_lie_where_their_cells_and_edges_do() {
    for (layout, region) in maps() {
        let color_of = |cell: Hex| look(cell).map(|look| look.outline);
        let scene = SceneFn::new(layout, region, |cell| {
            look(cell).map(|look| MapCell::new(look.outline, look.outline))
        });
        let drawn = |pass| pixels(&record(VIEW, |mut frame| frame.draw(&scene, pass)));
        assert!(
            pixels(&record(VIEW, |mut frame| frame.shade(&scene, color_of))) == drawn(Pass::Fill)
        );
        assert!(
            pixels(&record(VIEW, |mut frame| frame.borders(&layout, region, color_of)))
                == drawn(Pass::Outline)
        );

        let has_line = |edge: Edge| look(edge.cells()[0] * 2 + edge.cells()[1]).is_none();
        let lines = record(VIEW, |frame| {
            frame
                .with_style(Style::new().with_outline_width(0.2))
                .edges(&layout, region, |edge| has_line(edge).then_some(Color::WHITE))
        });
        for (place, drawn) in lines.pixels(VIEW.size()) {
            let (place, cell) = (VIEW.min + place, layout.world_to_hex(VIEW.min + place).unwrap());
            // The share of the way from each edge with a line to the center.
            let depth = |edge: Edge| {
                let middle = layout.edge_midpoint(edge);
                (place - middle).dot(layout.hex_to_world(cell) - middle) / 75.0
            };
            let least = cell
                .edges()
                .into_iter()
                .filter(|&edge| region.wrap_edge(edge).is_some_and(has_line))
                .map(depth)
                .fold(1.0, f64::min);
            assert!(
                least < 1e-3
                    || (least - 0.2).abs() < 1e-3
                    || drawn.len() == usize::from(least < 0.2),
                "{region:?} at {place}"
            );
        }
    }
}

#[test]
fn a_huge_view_of_a_torus_ends() {
    let torus = Region::hexagon(Hex::ZERO, 1).with_wrap(Wrap::Both).unwrap();
    let scene = SceneFn::new(Layout::default(), torus, |cell| {
        look(cell).filter(|_| cell == Hex::new(1, 0))
    });
    let drawn =
        record(Aabb::new([-1e30; 2], [1e30; 2]), |mut frame| frame.draw(&scene, Pass::Fill));
    assert_eq!((drawn.triangles.len() / 4).div_ceil(100), (513 * 513 / 7_usize).div_ceil(100));
}

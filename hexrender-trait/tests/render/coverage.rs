//! What each pass covers.

use hexcore::grid::{Pattern, Symmetry};
use hexcore::{Aabb, Direction, Hex, Layout, Point};
use hexrender_trait::frame::circuit_sides;
use hexrender_trait::scene::Fogged;
use hexrender_trait::{Color, Pass, Style, Tiling};

use crate::raster::{Recording, record};
use crate::scenes::{Sample, for_samples};

/// Asserts that every pixel is drawn at most once, and as `expected` says wherever it says anything.
#[track_caller]
fn assert_covers(
    sample: &Sample,
    recording: &Recording,
    expected: impl Fn(Hex, Point) -> Option<Option<(Color, Option<u8>)>>,
) {
    for (point, drawn) in recording.pixels(sample.view.size()) {
        assert!(drawn.len() <= 1, "{point:?} is drawn twice");
        if let Some(expected) =
            sample.cell(point).and_then(|cell| expected(cell, sample.view.min + point))
        {
            assert_eq!(
                drawn.first().map(|&(color, stencil)| (color.into(), stencil)),
                expected,
                "at {point:?}"
            );
        }
    }
}

#[test]
fn fill_bloom_and_stencil_cover_exactly_the_solid_cells_once() {
    for_samples(150, |sample| {
        let pass = |pass| record(sample.view, |mut frame| frame.draw(&sample, pass));
        assert_covers(&sample, &pass(Pass::Fill), |cell, _| {
            Some(sample.at(cell).map(|look| (look.primary, None)))
        });
        assert_covers(&sample, &pass(Pass::Stencil), |cell, _| {
            Some(sample.at(cell).map(|look| (look.primary, Some(if look.circuit { 1 } else { 2 }))))
        });
        assert_eq!(pass(Pass::BloomSource), pass(Pass::Fill));
    });
}

#[test]
fn a_solid_world_has_no_crack() {
    for_samples(150, |sample| {
        let sample = Sample {
            outside: Some(crate::scenes::ROCK),
            looks: vec![Some(crate::scenes::WIRE)],
            ..sample
        };
        let recording = record(sample.view, |mut frame| frame.draw(&sample, Pass::Fill));
        assert!(recording.pixels(sample.view.size()).all(|(_, drawn)| drawn.len() == 1));
    });
}

/// How far a point of a cell is from the nearest cell that `counts`, as a share of the way to the center.
///
/// That is the size of the smallest copy of the cell's shape, around the point, that reaches such a cell.
fn is_within(sample: &Sample, point: Point, share: f64, counts: impl Fn(Hex) -> bool) -> bool {
    let corners: Vec<Point> = match sample.tiling {
        Tiling::Hex(layout) => {
            layout.corners(Hex::ZERO).map(|corner| corner - layout.hex_to_world(Hex::ZERO)).to_vec()
        }
        _ => [(50.0, 50.0), (-50.0, 50.0), (-50.0, -50.0), (50.0, -50.0)].map(Point::from).to_vec(),
    };
    corners
        .iter()
        .any(|&corner| counts(sample.tiling.world_to_hex(point + corner * share).unwrap()))
}

/// In an irregular cell: how far a point is from the edge that it faces, as a share of the way to the center, and the cell beyond.
fn faced(sample: &Sample, point: Point) -> Option<(f64, Hex)> {
    let Tiling::Hex(layout) = sample.tiling else { return None };
    let cell = layout.side_length().and(layout.world_to_hex(point))?;
    let center = layout.hex_to_world(cell);
    let depths = Direction::ALL.map(|edge| {
        let (normal, across) = (layout.edge_normal(edge), layout.hex_to_world(cell + edge));
        (1.0 - 2.0 * normal.dot(point - center) / normal.dot(across - center), cell + edge)
    });
    let (depth, _) = depths.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((
        depth,
        layout.world_to_hex(center + (point - center) * (1.001 / (1.0 - depth))).unwrap_or(cell),
    ))
}

/// `Some(color)` well inside a strip of this width along the cells that `counts`, and `None` well outside it.
fn strip(
    sample: &Sample,
    point: Point,
    width: f64,
    color: Color,
    counts: impl Fn(Hex) -> bool,
) -> Option<Option<(Color, Option<u8>)>> {
    let [inner, outer] = match faced(sample, point) {
        // Before an edge without a strip, only the end of another strip may lie.
        Some((depth, across)) => [counts(across) && depth < width * 0.97, depth < width * 1.03],
        None => [0.97, 1.03].map(|share| is_within(sample, point, width * share, &counts)),
    };
    (inner == outer).then_some(inner.then_some((color, None)))
}

#[test]
fn outlines_lie_once_along_the_edges_toward_other_looks() {
    for_samples(100, |sample| {
        let recording = record(sample.view, |frame| {
            frame.with_style(Style::new().with_outline_width(0.3)).draw(&sample, Pass::Outline)
        });
        assert_covers(&sample, &recording, |cell, point| match sample.at(cell) {
            Some(look) => {
                strip(&sample, point, 0.3, look.outline, |other| sample.at(other) != Some(look))
            }
            None => Some(None),
        });
    });
}

#[test]
fn a_brush_cursor_outlines_its_cells_as_one_shape() {
    for_samples(40, |sample| {
        let contains = |cell: Hex| sample.region.contains(cell) && sample.at(cell).is_some();
        let cells = sample.region.iter().filter(|&cell| contains(cell));
        let recording = record(sample.view, |frame| {
            frame.with_style(Style::new().with_outline_width(0.3)).outline_cells(
                sample.tiling,
                cells,
                contains,
                Color::WHITE,
            )
        });
        assert_covers(&sample, &recording, |cell, point| {
            if contains(cell) {
                strip(&sample, point, 0.3, Color::WHITE, |other| !contains(other))
            } else {
                Some(None)
            }
        });
    });
}

#[test]
fn grid_lines_lie_once_between_empty_cells() {
    for_samples(60, |sample| {
        let recording = record(sample.view, |frame| {
            frame
                .with_style(Style::new().with_grid_lines(0.2, Color::WHITE))
                .draw(&sample, Pass::GridLines)
        });
        assert_covers(&sample, &recording, |cell, point| {
            let is_lined = matches!(sample.tiling, Tiling::Hex(_))
                && sample.region.contains(cell)
                && sample.at(cell).is_none();
            if is_lined {
                strip(&sample, point, 0.2, Color::WHITE, |other| {
                    other != cell && sample.at(other).is_none()
                })
            } else {
                Some(None)
            }
        });
    });
}

#[test]
fn the_glow_never_overlaps_itself_and_keeps_near_outlines() {
    for_samples(40, |sample| {
        let recording = record(sample.view, |frame| {
            frame.with_style(Style::new().with_glow(0.4, 200)).draw(&sample, Pass::Glow)
        });
        for (point, drawn) in recording.pixels(sample.view.size()) {
            let Some(cell) = sample.cell(point) else { continue };
            let near = |share| {
                is_within(&sample, sample.view.min + point, share, |other| {
                    sample.at(other) != sample.at(cell)
                })
            };
            let [least, most] = match faced(&sample, sample.view.min + point) {
                Some((depth, across)) => {
                    [depth < 0.39 && sample.at(across) != sample.at(cell), depth < 0.41]
                }
                None => [near(0.39), near(0.41)],
            };
            assert!((usize::from(least)..=usize::from(most)).contains(&drawn.len()));
        }
    });
}

#[test]
fn fog_covers_what_is_not_revealed() {
    for_samples(60, |sample| {
        let is_revealed = |cell: Hex| (cell.q + 2 * cell.r) % 5 < 2 && cell.q % 2 == 0;
        let recording = record(sample.view, |frame| {
            frame
                .with_style(Style::new().with_fog_color(Color::BLACK))
                .draw(&Fogged::new(&sample, is_revealed), Pass::Fog)
        });
        let is_beside =
            |cell: Hex| cell.neighbors().into_iter().any(|next| sample.region.contains(next));
        assert_covers(&sample, &recording, |cell, _| {
            let is_clear = sample.region.contains(cell) && is_revealed(cell);
            (sample.region.contains(cell) || !is_beside(cell))
                .then_some((!is_clear).then_some((Color::BLACK, None)))
        });
    });
}

#[test]
fn traces_stay_on_circuit_cells_and_obey_their_switch() {
    for_samples(40, |sample| {
        let traces = |on| {
            record(sample.view, |frame| {
                frame.with_style(Style::new().with_circuit_traces(on)).draw(&sample, Pass::Circuits)
            })
        };
        assert!(traces(false).triangles.is_empty());
        let is_circuit = |cell: Hex| {
            sample.region.contains(cell) && sample.at(cell).is_some_and(|look| look.circuit)
        };
        assert!(traces(true).pixels(sample.view.size()).all(|(point, drawn)| drawn.is_empty() || sample.cell(point).is_none_or(is_circuit)));
        let Tiling::Hex(layout) = sample.tiling else { return };
        let whole = layout.region_bounds(sample.region).unwrap();
        let mut expected = Vec::new();
        for cell in
            layout.cells_in_box(whole, sample.region.bounds()).filter(|&cell| is_circuit(cell))
        {
            let mask = circuit_sides(&sample, cell).unwrap();
            assert!(Direction::ALL.iter().all(|&way| mask.contains(way) == is_circuit(cell + way)));
            expected.extend(
                record(whole, |mut frame| {
                    frame.circuit_pattern(&layout, cell, mask, crate::scenes::WIRE.outline)
                })
                .triangles,
            );
        }
        assert_eq!(
            record(whole, |mut frame| frame.draw(&sample, Pass::Circuits)).triangles,
            expected
        );
    });
}

#[test]
fn traces_meet_exactly_across_every_linked_edge() {
    let (layout, view) = (Layout::default(), Aabb::new([-200.0; 2], [200.0; 2]));
    let on_edge = |cell: Hex, mask: Pattern, way: Direction| {
        let recording =
            record(view, |mut frame| frame.circuit_pattern(&layout, cell, mask, Color::WHITE));
        assert!(recording.triangles.len() > 12, "every pattern has a hub");
        let height = |[x, y]: [f32; 2]| {
            (Point::new(x.into(), y.into()) + view.min).dot(layout.edge_normal(way))
        };
        let corners = recording
            .triangles
            .iter()
            .flat_map(|(triangle, _)| triangle.map(|vertex| vertex.position));
        corners
            .filter(|&corner| (height(corner) - 51.9615).abs() < 0.01)
            .map(|corner| corner.map(f32::to_bits))
            .collect::<std::collections::BTreeSet<_>>()
    };
    for (mask, way) in
        Symmetry::None.patterns().flat_map(|mask| Direction::ALL.map(|way| (mask, way)))
    {
        let ends = on_edge(Hex::ZERO, mask, way);
        assert_eq!(ends.is_empty(), !mask.contains(way));
        let back = Pattern::from_fn(|side| mask.contains(Direction::ALL[5 - side.index()]))
            .with(way.opposite(), true);
        assert!(ends.is_empty() || ends == on_edge(way.step(), back, way));
    }
}

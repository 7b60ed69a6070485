//! The minimap, the world map, and the parts for sprites.

use hexcore::{Aabb, Hex, Point, YAxis};
use hexrender_trait::scene::Fogged;
use hexrender_trait::{Color, Minimap, Style, Tiling, bake_world_map, corner_uvs, visible_cells};

use crate::raster::{Recording, batcher};
use crate::scenes::{Sample, for_samples};

const STYLE: Style =
    Style::new().with_overview_tint(0).with_floor_color(Color::WHITE).with_fog_color(Color::BLACK);

fn is_revealed(cell: Hex) -> bool {
    cell.q % 3 != 0
}

fn expected(sample: &Sample, cell: Hex) -> Color {
    if is_revealed(cell) {
        sample.at(cell).map_or(Color::WHITE, |look| look.primary)
    } else {
        Color::BLACK
    }
}

#[test]
fn the_minimap_shows_the_revealed_cells_inside_its_rectangle() {
    for_samples(60, |mut sample| {
        let (screen, range) = (Aabb::new([20.0, 30.0], [100.0, 70.0]), sample.view.size().y / 4.0);
        let (center, mut recording) = (sample.view.center(), Recording::default());
        sample.view = Aabb::from_center(center, Point::new(4.0, 2.0) * range);
        let Ok(()) = batcher(16, 48).minimap(
            &mut recording,
            &Fogged::new(&sample, is_revealed),
            &Minimap::new(center, range, screen),
            &STYLE,
        );
        for (pixel, drawn) in recording.pixels(Point::new(120.0, 120.0)) {
            assert_eq!(drawn.is_empty(), !screen.contains([pixel.x as f32, pixel.y as f32]));
            let up =
                if sample.tiling.y_axis() == YAxis::Up { 70.0 - pixel.y } else { pixel.y - 30.0 };
            let Some(cell) = sample
                .cell(Point::new(pixel.x - 20.0, up) * (range / 20.0))
                .filter(|_| !drawn.is_empty())
            else {
                continue;
            };
            let color =
                if sample.region.contains(cell) { expected(&sample, cell) } else { Color::BLACK };
            assert!(drawn.len() <= 2 && drawn[drawn.len() - 1].0 == color.to_array(), "{pixel:?}");
        }
        for range in [0.0, -1.0, f64::NAN, f64::INFINITY] {
            let mut recording = Recording::default();
            let Ok(()) = batcher(16, 48).minimap(
                &mut recording,
                &sample,
                &Minimap::new(center, range, screen),
                &STYLE,
            );
            assert_eq!(recording.batches, 0);
        }
    });
}

#[test]
fn the_world_map_shows_each_cell_in_its_place_and_has_no_holes() {
    for_samples(40, |sample| {
        for size @ [width, height] in [[1, 1], [5, 9], [31, 17], [200, 260]] {
            let mut pixels = vec![7; width as usize * height as usize * 4];
            let shown = hexrender_trait::overview::world_map_view(&sample, size).unwrap();
            bake_world_map(&Fogged::new(&sample, is_revealed), &STYLE, size, &mut pixels).unwrap();
            let pixel = shown.size().x / f64::from(width);
            for (at, rgba) in (0..).zip(pixels.chunks(4)) {
                let (x, y) = (f64::from(at % width), f64::from(at / width));
                let y = if sample.tiling.y_axis() == YAxis::Up {
                    f64::from(height) - 1.0 - y
                } else {
                    y
                };
                let under = (0..81).map(|step| {
                    shown.min
                        + Point::new(x + f64::from(step % 9) / 8.0, y + f64::from(step / 9) / 8.0)
                            * pixel
                });
                let cells: Vec<Hex> = under
                    .step_by(if width > 99 { 4 } else { 1 })
                    .map(|point| sample.tiling.world_to_hex(point).unwrap())
                    .collect();
                if cells.iter().all(|&cell| sample.region.contains(cell)) {
                    assert_eq!(rgba[3], 255);
                    assert!(
                        cells.iter().any(|&cell| cell != cells[0])
                            || rgba == expected(&sample, cells[0]).to_array()
                    );
                }
            }
            assert!(bake_world_map(&sample, &STYLE, size, &mut pixels[1..]).is_err());
        }
    });
}

#[test]
fn sprites_come_from_back_to_front_with_their_texture_coordinates() {
    for_samples(200, |sample| {
        let Tiling::Hex(layout) = sample.tiling else { return };
        let down = if layout.y_axis() == YAxis::Up { -1.0 } else { 1.0 };
        let mut listed: Vec<(Hex, Point)> =
            visible_cells(&layout, sample.region, sample.view).collect();
        assert!(listed.is_sorted_by_key(|(_, center)| center.y * down));
        listed.sort_by_key(|&(cell, _)| sample.region.index_of(cell));
        let in_view = sample
            .region
            .iter()
            .filter(|&cell| layout.cell_bounds(cell).intersection(sample.view).is_valid());
        assert!(listed.into_iter().eq(in_view.map(|cell| (cell, layout.hex_to_world(cell)))));

        let bounds = layout.cell_bounds(Hex::ZERO);
        for (corner, [u, v]) in layout.corners(Hex::ZERO).into_iter().zip(corner_uvs(&layout)) {
            let offset = corner - bounds.center();
            assert!(
                (Point::new(
                    offset.x / bounds.size().x + 0.5,
                    down * offset.y / bounds.size().y + 0.5
                ) - Point::new(u.into(), v.into()))
                .length()
                    < if layout.side_length().is_some() { f64::from(f32::EPSILON) } else { 1e-9 }
            );
        }
    });
}

#[test]
fn a_world_map_past_the_limit_is_refused() {
    for_samples(1, |sample| {
        let error = bake_world_map(&sample, &STYLE, [u32::MAX; 2], &mut []).unwrap_err();
        assert!(error.to_string().contains("at most 65535"));
    });
}

//! Noise, and caves on zones that wrap.

use hexmap::ChunkSet;
use hexmap::files::WarningKind;
use hexmap::generator::Noise;
use hexmap::prelude::*;

use crate::fixtures::{SeamTest, TYPES, assert_says, chunks_of, every_region, zone};

#[test]
fn noise_changes_across_a_seam_as_it_does_anywhere() {
    for region in every_region(24).into_iter().filter(|region| region.wrapping() != Wrap::None) {
        for (scale, octaves) in [(5.0, 1), (17.0, 3), (300.0, 6)] {
            let mut seams = SeamTest::default();
            for seed in 0..16 {
                let noise = Noise::new(region, seed, scale, octaves).unwrap();
                let values = HexMap::from_fn(region, |cell| noise.at(cell)).unwrap();
                seams.add(region, |a, b| (values[a] - values[b]).abs());
            }
            assert!((0.75..1.3).contains(&seams.ratio()), "{region:?} at {scale}: {seams:?}");
        }
    }
}

#[test]
fn the_test_of_seams_sees_one() {
    let flat = Region::parallelogram(Hex::ZERO, 40, 40);
    let (noise, mut seams) = (Noise::new(flat, 1, 17.0, 3).unwrap(), SeamTest::default());
    seams.add(flat.with_wrap(Wrap::Both).unwrap(), |a, b| (noise.at(a) - noise.at(b)).abs());
    assert!(seams.ratio() > 2.0, "{seams:?}");
}

#[test]
fn every_copy_of_a_cell_has_its_noise() {
    for region in every_region(8) {
        let (noise, cell) = (Noise::new(region, 3, 6.0, 2).unwrap(), region.hex_at(5).unwrap());
        assert!(region.copies(cell, cell, 60).all(|copy| noise.at(copy) == noise.at(cell)));
    }
}

#[test]
fn noise_has_its_stated_range_and_scale_in_every_direction_with_seams_or_without() {
    for wrap in [Wrap::None, Wrap::Columns, Wrap::Both] {
        let region = Region::parallelogram(Hex::ZERO, 150, 150).with_wrap(wrap).unwrap();
        let values = |octaves| {
            let noise = Noise::new(region, 9, 10.0, octaves).unwrap();
            HexMap::from_fn(region, |cell| noise.at(cell)).unwrap()
        };
        for (values, most, spacing) in [(values(1), 0.85, 13..=14), (values(5), 0.55, 9..=11)] {
            assert!(values.values().iter().all(|value| value.abs() <= 1.0));
            let within = values.values().iter().filter(|value| value.abs() < most).count();
            assert!((0.88..0.97).contains(&(within as f64 / 22_500.0)), "{within}");
            for way in Direction::ALL {
                let rises = |&(cell, &value): &(Hex, &f64)| {
                    value < 0.0 && values.get(cell + way) > Some(&0.0)
                };
                let apart = 22_500 / values.iter().filter(rises).count();
                assert!(spacing.contains(&apart), "{apart}");
            }
        }
    }
}

#[test]
fn noise_is_finite_on_the_smallest_and_the_longest_regions() {
    for (width, height) in [(1, 1), (1, 2), (2, 900), (1 << 29, 1), (60_000, 60_000)] {
        for wrap in [Wrap::Columns, Wrap::Rows, Wrap::Both] {
            let region = Region::parallelogram(Hex::ZERO, width, height).with_wrap(wrap).unwrap();
            for scale in [1.0, 40.0, 1e9] {
                let noise = Noise::new(region, 1, scale, 16).unwrap();
                assert!(
                    [Hex::ZERO, region.bounds().max(), Hex::new(-(1 << 29), 77)]
                        .iter()
                        .all(|&cell| noise.at(cell).abs() <= 1.0)
                );
            }
        }
    }
}

#[test]
fn absurd_noise_is_refused() {
    let region = Region::hexagon(Hex::ZERO, 3);
    assert_says(Noise::new(region, 0, f64::NAN, 1), "the scale of noise is NaN");
    assert_says(Noise::new(region, 0, 0.05, 1), "must be from 1 to 1e9");
    assert_says(Noise::new(region, 0, 9.0, 0), "the number of octaves is 0");
}

const WRAPPED: [&str; 4] = [
    "gridwrap columns",
    "gridwrap both",
    "gridshape rectangle\ngridwrap rows",
    "gridshape hexagon\ngridwrap both",
];

fn caves(form: &str, seed: u64, more: &str) -> Zone {
    let size = if form.contains("hexagon") { 49 } else { 48 };
    zone(&format!(
        "size {size}\ngridtype hex\n{form}\nprocgen true\nseed {seed}\n{TYPES}noise_frequency 0.06\nnoise_octaves 2\n{more}"
    ))
}

#[test]
fn caves_go_on_across_a_seam_also_around_a_landmark() {
    let hall = "landmark hall chunks/hall.chunk 1 dense 40 2 1\nhotspot_edge_margin 0\nhotspot_min_separation 1\nhotspot_count 40\n";
    for (form, more) in WRAPPED.into_iter().flat_map(|form| [(form, ""), (form, hall)]) {
        let mut seams = SeamTest::default();
        for seed in 0..48 {
            let mut zone = caves(form, seed, more);
            assert_eq!(zone.generate(&chunks_of(&zone)).unwrap().warnings, []);
            let map = zone.map().as_hex().unwrap();
            seams.add(map.region(), |a, b| f64::from(map.cell_is_solid(a) != map.cell_is_solid(b)));
        }
        assert!((0.7..1.25).contains(&seams.ratio()), "{form} {more}: {seams:?}");
    }
}

#[test]
fn a_corridor_takes_the_way_across_a_seam() {
    // All is rock, and a wall that was placed by hand cuts the direct way.
    let wall = String::from_iter((0..48).map(|r| format!("cell 12 {r} rock\n")));
    let mut zone = caves(
        "gridwrap columns",
        1,
        &format!("noise_wall_threshold 1\nsavepoint 3 20 rest\n{wall}"),
    );
    let report = zone.generate(&ChunkSet::new()).unwrap();
    let map = zone.map().as_hex().unwrap();
    assert_eq!(report.warnings, []);
    assert!(Navigator::new().are_connected(map, [map.center(), Hex::new(3, 20)]).unwrap());
    assert!(report.corridors.iter().flatten().all(|&cell| map.region().contains(cell)));
    assert!(report.corridors.iter().flatten().any(|cell| cell.q == 47));
}

#[test]
fn obstacles_keep_their_distance_across_a_seam_and_stand_on_it_too() {
    let mut on_the_rim = 0;
    for (form, seed) in WRAPPED.into_iter().zip(1..) {
        let mut zone = caves(
            form,
            seed,
            "noise_wall_threshold -1\nobstacle hook 1\nobstacle_density 5\nobstacle_min_spacing 7",
        );
        let obstacles = zone.generate(&chunks_of(&zone)).unwrap().obstacles;
        let region = zone.map().as_hex().unwrap().region();
        for (done, one) in obstacles.iter().enumerate() {
            assert!(
                obstacles[..done]
                    .iter()
                    .all(|other| region.distance(one.center, other.center) >= 7)
            );
            on_the_rim +=
                usize::from(!one.center.neighbors().iter().all(|&next| region.contains(next)));
        }
    }
    assert!(on_the_rim > 0);
}

#[test]
fn joining_sides_calls_for_generating_again() {
    let mut zone = caves("generator 2", 1, "");
    zone.generate(&ChunkSet::new()).unwrap();
    zone.set_wrap(Wrap::None).unwrap();
    assert!(!zone.needs_generation());
    zone.set_wrap(Wrap::Both).unwrap();
    assert!(zone.needs_generation());
    zone.generate(&ChunkSet::new()).unwrap();
    assert_eq!(Zone::parse(zone.to_string()).unwrap().0, zone);
}

#[test]
fn generator_1_keeps_its_world_on_a_zone_that_wraps_and_warns_of_the_seam() {
    let [mut flat, mut round] =
        ["generator 1", "generator 1\ngridwrap both"].map(|form| caves(form, 1, ""));
    assert_eq!(flat.generate(&ChunkSet::new()).unwrap().warnings, []);
    assert_eq!(
        round.generate(&ChunkSet::new()).unwrap().warnings[0].kind(),
        WarningKind::OldGenerator
    );
    assert_eq!(flat.map().bit_plane(), round.map().bit_plane());
}

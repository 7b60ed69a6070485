//! Rivers, on generated land and on any other.

use std::collections::BTreeSet;

use hexmap::grid::Corner;
use hexmap::overworld::{Climate, OverworldSettings, Rivers};
use hexmap::prelude::*;
use proptest::prelude::*;

use crate::fixtures::{check, every_region};
use crate::overworld::{any_settings, rectangle, world};

fn edge_between(region: Region, from: Corner, to: Corner) -> Edge {
    let ends_there = |edge: &Edge| {
        edge.corners().into_iter().any(|end| end != from && region.wrap_corner(end) == Some(to))
    };
    region
        .wrap_edge(from.edges().into_iter().find(ends_there).expect("a course has no gap"))
        .unwrap()
}

/// All that is promised of rivers.
fn assert_sound(heights: &HexMap<f32>, Rivers { flow, courses, lakes, .. }: &Rivers) {
    let region = heights.region();
    let is_water = |cell: Hex| heights[cell] < 0.0 || lakes[cell];
    let lower_bank =
        |edge: Edge| edge.cells().map(|cell| heights[cell]).into_iter().fold(f32::MAX, f32::min);
    // The edge by which water leaves each corner.
    let mut onward = std::collections::BTreeMap::new();
    for course in courses {
        assert!(course.len() > 3);
        let end = course[course.len() - 1];
        assert!(
            end.cells().into_iter().any(is_water) || onward.contains_key(&end),
            "it ends on land"
        );
        for pair in course.windows(2).rev() {
            let edge = edge_between(region, pair[0], pair[1]);
            assert!(!pair[0].cells().into_iter().any(is_water), "it runs on beside water");
            assert!(flow[edge] >= 3.0);
            if let Some(&next) = onward.get(&pair[1]) {
                assert!(lower_bank(next) <= lower_bank(edge), "it runs uphill");
                assert!(flow[next] >= flow[edge], "it loses water");
            }
            assert_eq!(onward.insert(pair[0], edge), None, "it parts");
        }
    }
    let wet = flow.iter().filter(|&(_, &flow)| flow > 0.0).map(|(edge, _)| edge);
    assert_eq!(BTreeSet::from_iter(wet), BTreeSet::from_iter(onward.into_values()));
    assert!(lakes.iter().all(|(cell, &is_lake)| !is_lake || heights[cell] >= 0.0));
}

#[test]
fn rivers_run_downhill_along_edges_and_end_in_water() {
    check(150, (prop::sample::select(every_region(36)), any_settings()), |(region, settings)| {
        let world = world(region, settings);
        assert_sound(&world.heights, &world.rivers);
    });
}

#[test]
fn so_they_do_on_terraces_with_pits_and_land_up_to_the_rim() {
    let regions = prop::sample::select([every_region(6), every_region(16)].concat());
    check(
        200,
        (regions, any::<u64>(), 1.0..20.0f64, 0.0..9.0f64, -0.3..1.0f32),
        |(region, seed, scale, terraces, lift)| {
            let noise = hexmap::generator::Noise::new(region, seed, scale, 2).unwrap();
            let heights = HexMap::from_fn(region, |cell| {
                (noise.at(cell) * terraces).round() as f32 / 4.0 + lift
            })
            .unwrap();
            let rain = heights.map(|_, _| Climate { temperature: 0.5, moisture: 1.0 });
            assert_sound(&heights, &Rivers::new(&heights, &rain).unwrap());
        },
    );
}

#[test]
fn a_usual_world_has_long_rivers_that_join_and_most_reach_the_sea() {
    let (mut joins, mut to_sea, mut to_lakes) = (0, 0, 0);
    for seed in 0..10 {
        let world = world(rectangle(128, 80), OverworldSettings::new(seed));
        assert!(world.rivers.courses.iter().any(|course| course.len() > 25), "seed {seed}");
        for mouth in world.rivers.courses.iter().map(|course| course[course.len() - 1].cells()) {
            let is_sea = mouth.iter().any(|&cell| world.heights[cell] < 0.0);
            let is_lake = mouth.iter().any(|&cell| world.rivers.lakes[cell]);
            *(if is_sea {
                &mut to_sea
            } else if is_lake {
                &mut to_lakes
            } else {
                &mut joins
            }) += 1;
        }
    }
    assert!(joins > 100 && to_lakes > 20 && to_sea > 2 * to_lakes, "{joins} {to_sea} {to_lakes}");
}

#[test]
fn a_valley_carries_all_its_rain_to_one_lake() {
    let bottom = Hex::new(0, 0);
    let bowl = HexMap::from_fn(Region::hexagon(bottom, 14), |cell| {
        0.02 * (cell.distance(Hex::ZERO) + 3 * u64::from(cell.q.unsigned_abs())) as f32
    })
    .unwrap();
    let rivers =
        Rivers::new(&bowl, &bowl.map(|_, _| Climate { temperature: 0.5, moisture: 0.25 })).unwrap();
    assert!(
        rivers.lakes[bottom]
            && rivers.lakes.values().iter().filter(|&&is_lake| is_lake).count() == 5
    );
    let into_lake = rivers
        .courses
        .iter()
        .filter(|course| course[course.len() - 1].cells().iter().any(|&cell| rivers.lakes[cell]));
    let flows = into_lake.map(|course| {
        rivers.flow[edge_between(bowl.region(), course[course.len() - 2], course[course.len() - 1])]
    });
    // The rest comes in by rills that are no rivers.
    assert!((0.7..=1.0).contains(&(flows.sum::<f32>() / (0.25 * bowl.len() as f32))));
}

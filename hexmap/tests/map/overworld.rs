//! Land, climate and biomes.

use hexmap::area::AreaError;
use hexmap::generator::Stage;
use hexmap::ground::is_passable;
use hexmap::overworld::{Biome, Climate, Landform, Overworld, OverworldSettings, Rivers, biomes};
use hexmap::prelude::*;
use proptest::prelude::*;

use crate::fixtures::{SeamTest, assert_says, check, every_region};

pub(crate) const fn rectangle(columns: u32, rows: u32) -> Region {
    Region::rectangle(OffsetKind::OddR, Offset::new(0, 0), columns, rows)
}

pub(crate) fn world(region: Region, settings: OverworldSettings) -> Overworld {
    Overworld::generate(region, &settings).unwrap()
}

pub(crate) fn any_settings() -> impl Strategy<Value = OverworldSettings> {
    let landform = prop_oneof![(1..7u32).prop_map(Landform::Continents), Just(Landform::Islands)];
    let sea = prop_oneof![6 => 0.0..=1.0f32, 1 => Just(0.0), 1 => Just(1.0)];
    (any::<u64>(), landform, sea, 0.0..=0.5f32, -1.0..=1.0f32, -1.0..=1.0f32).prop_map(
        |(seed, landform, sea, mountains, warmth, rainfall)| {
            let settings =
                changed!(OverworldSettings::new(seed), landform = landform, sea_share = sea);
            changed!(settings, mountain_share = mountains, warmth = warmth, rainfall = rainfall)
        },
    )
}

fn count(world: &Overworld, wanted: &[Biome]) -> usize {
    world.biomes.values().iter().filter(|biome| wanted.contains(biome)).count()
}

/// The sizes of the landmasses, largest first.
fn landmasses(world: &Overworld) -> Vec<u64> {
    let (land, mut sizes) = (world.heights.walls_where(|_, &height| height < 0.0), Vec::new());
    Navigator::new().for_each_connected_region(&land, |_, size| sizes.push(size)).unwrap();
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    sizes
}

#[test]
fn sea_and_mountains_have_their_shares_on_every_region() {
    check(150, (prop::sample::select(every_region(30)), any_settings()), |(region, settings)| {
        let (world, cells) = (world(region, settings), region.len() as f32);
        let sea = count(&world, &[Biome::Ocean, Biome::Coast, Biome::Ice]) as f32;
        assert!((sea - settings.sea_share * cells).abs() <= 0.501, "{sea} of {cells}");
        let peaks = world.heights.values().iter().filter(|&&height| height >= 0.75).count() as f32;
        assert!((peaks - settings.mountain_share * (cells - sea)).abs() <= 3.0, "{peaks}");
        assert!(world.heights.values().iter().all(|height| (-1.0..=1.0).contains(height)));
        let mut numbers = world
            .climate
            .values()
            .iter()
            .flat_map(|climate| [climate.temperature, climate.moisture]);
        assert!(numbers.all(|number| (0.0..=1.0).contains(&number)));
    });
}

#[test]
fn lakes_add_under_two_points_to_the_water() {
    for seed in 0..40 {
        let lakes = count(&world(rectangle(64, 40), OverworldSettings::new(seed)), &[Biome::Lake]);
        assert!(lakes < 64 * 40 / 50, "seed {seed}: {lakes}");
    }
}

#[test]
fn a_seam_is_like_any_other_line() {
    let regions =
        [Wrap::Columns, Wrap::Rows, Wrap::Both].map(|wrap| rectangle(36, 28).with_wrap(wrap));
    for region in
        regions.into_iter().chain([Region::hexagon(Hex::ZERO, 18).with_wrap(Wrap::Both)]).flatten()
    {
        let mut tests: [SeamTest; 4] = Default::default();
        for seed in 0..150 {
            let landform =
                [Landform::Continents(1), Landform::Continents(2), Landform::Islands][seed % 3];
            let world =
                world(region, changed!(OverworldSettings::new(seed as u64), landform = landform));
            let Overworld { heights, climate, biomes, rivers, .. } = &world;
            tests[0].add(region, |a, b| f64::from(biomes[a] != biomes[b]));
            tests[1].add(region, |a, b| f64::from(heights[a] - heights[b]).abs());
            tests[2].add(region, |a, b| f64::from(climate[a].moisture - climate[b].moisture).abs());
            tests[3].add(region, |a, b| {
                f64::from(rivers.flow[region.edge_between(a, b).unwrap()] > 0.0)
            });
        }
        // The pairs across a seam do not lie evenly in all directions, and rivers are few.
        for (test, slack) in tests.iter().zip([0.2, 0.2, 0.2, 0.4]) {
            assert!(
                (test.ratio() - 1.0).abs() < slack,
                "{region:?}: {} of {tests:?}",
                test.ratio()
            );
        }
    }
}

#[test]
fn there_are_as_many_continents_as_were_asked_for() {
    for (seed, continents) in (0..48).zip([1, 2, 3, 5].into_iter().cycle()) {
        let region =
            rectangle(80, 50).with_wrap([Wrap::None, Wrap::Columns, Wrap::Both][seed % 3]).unwrap();
        let settings = changed!(
            OverworldSettings::new(seed as u64),
            landform = Landform::Continents(continents)
        );
        let (sizes, continents) = (landmasses(&world(region, settings)), continents as usize);
        let share = 1600 / continents as u64;
        assert!(
            sizes[0] < share * 14 / 10 && sizes[continents - 1] > share * 6 / 10,
            "seed {seed}: {sizes:?}"
        );
        assert!(
            sizes.get(continents).is_none_or(|&next| next < share * 4 / 10),
            "seed {seed}: {sizes:?}"
        );
    }
}

#[test]
fn islands_are_many_and_stay_small_on_a_larger_map() {
    for (seed, region) in (0..).zip([rectangle(80, 50), rectangle(200, 120)]) {
        let sizes = landmasses(&world(
            region,
            changed!(OverworldSettings::new(seed), landform = Landform::Islands),
        ));
        let habitable = sizes.iter().filter(|&&size| size >= 60).count();
        assert!(sizes[0] < 700 && habitable >= region.len() / 700, "{sizes:?}");
    }
}

#[test]
fn every_biome_appears_and_follows_the_climate() {
    let (region, usual) = (rectangle(128, 80), OverworldSettings::new(3));
    let plain = world(region, usual);
    Biome::ALL.into_iter().for_each(|biome| assert!(count(&plain, &[biome]) > 0, "{biome:?}"));
    let from_pole = |cell: Hex| cell.r.min(79 - cell.r);
    assert!(plain.biomes.iter().all(|(cell, biome)| match biome {
        Biome::Ice | Biome::Snow => from_pole(cell) < 14,
        Biome::Jungle => from_pole(cell) > 22,
        _ => true,
    }));

    let with = |settings, biomes: &[Biome]| count(&world(region, settings), biomes);
    let frozen = [Biome::Ice, Biome::Snow];
    assert!(with(changed!(usual, warmth = -1.0), &frozen) > 2 * count(&plain, &frozen));
    assert_eq!(with(changed!(usual, warmth = 1.0), &[Biome::Ice]), 0);
    assert!(
        with(changed!(usual, rainfall = -1.0), &[Biome::Desert])
            > 2 * count(&plain, &[Biome::Desert])
    );
    assert!(
        world(region, changed!(usual, rainfall = 1.0)).rivers.courses.len()
            > plain.rivers.courses.len()
    );
}

#[test]
fn the_steps_alone_give_the_same_world() {
    check(12, (prop::sample::select(every_region(24)), any_settings()), |(region, settings)| {
        let heights = settings.heights(region).unwrap();
        let climate = settings.climate(&heights).unwrap();
        let rivers = Rivers::new(&heights, &climate).unwrap();
        let (biomes, whole) =
            (biomes(&heights, &climate, &rivers).unwrap(), world(region, settings));
        assert_eq!(
            (heights, climate, rivers, biomes),
            (whole.heights, whole.climate, whole.rivers, whole.biomes)
        );
    });
}

#[test]
fn the_smallest_and_thinnest_regions_get_a_world() {
    let sides = prop::sample::select(&[0, 1, 1, 2, 2, 3, 4, 90][..]);
    let wraps = prop::sample::select(&[Wrap::None, Wrap::Columns, Wrap::Rows, Wrap::Both][..]);
    check(
        300,
        (sides.clone(), sides, wraps, any::<bool>(), any_settings()),
        |(columns, rows, wrap, is_slanted, settings)| {
            let region = if is_slanted {
                Region::parallelogram(Hex::ZERO, columns, rows)
            } else {
                rectangle(columns, rows)
            };
            let world = world(region.with_wrap(wrap).unwrap_or(region), settings);
            let sea = world.heights.values().iter().filter(|&&height| height < 0.0).count() as f32;
            assert!((sea - settings.sea_share * region.len() as f32).abs() <= 0.501);
        },
    );
}

#[test]
fn progress_never_falls_and_ends_at_one() {
    let mut reports = Vec::new();
    Overworld::generate_with_progress(rectangle(30, 20), &OverworldSettings::new(1), |progress| {
        reports.push(progress)
    })
    .unwrap();
    assert!(
        reports.windows(2).all(|pair| (0.0..0.2).contains(&(pair[1].fraction - pair[0].fraction))),
        "{reports:?}"
    );
    assert_eq!(reports.last().map(|last| (last.stage, last.fraction)), Some((Stage::Done, 1.0)));
}

#[test]
fn an_area_has_the_ground_of_each_biome_by_any_table() {
    let region = Region::rectangle(OffsetKind::OddQ, Offset::new(0, 0), 30, 21);
    let world = world(region.with_wrap(Wrap::Columns).unwrap(), OverworldSettings::new(5));
    let area = Area::from_ground("world", &world.biomes.map(|_, biome| biome.ground())).unwrap();
    assert!(
        world.biomes.iter().all(|(cell, biome)| area.ground_at(0, cell) == Some(biome.ground()))
    );
    assert_eq!(area.region(), region);

    for (place, biome) in Biome::ALL.into_iter().enumerate() {
        assert_eq!((biome as usize, is_passable(biome.ground())), (place, biome.is_passable()));
        assert!(Biome::ALL[..place].iter().all(|other| other.ground() != biome.ground()));
    }
    for other in [
        rectangle(30, 21),
        Region::hexagon(Hex::ZERO, 4),
        Region::rectangle(OffsetKind::OddQ, Offset::new(2, 0), 4, 4),
    ] {
        assert_eq!(
            Area::from_ground("", &HexMap::new(other, Biome::Snow.ground()).unwrap()),
            Err(AreaError::Shape)
        );
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let (region, usual) = (rectangle(8, 8), OverworldSettings::new(1));
    let refused = |settings, cause| assert_says(Overworld::generate(region, &settings), cause);
    refused(changed!(usual, sea_share = 60.0), "the share of sea is 60, but must be from 0 to 1");
    refused(changed!(usual, mountain_share = -0.1), "the share of mountains is -0.1");
    refused(changed!(usual, warmth = f32::NAN), "the warmth is NaN");
    refused(changed!(usual, rainfall = 2.0), "the rainfall is 2");
    refused(changed!(usual, landform = Landform::Continents(0)), "the number of continents is 0");
    assert_says(Overworld::generate(rectangle(9000, 9000), &usual), "more than the limit");

    let Overworld { mut heights, mut climate, rivers, .. } = world(region, usual);
    let round = HexMap::new(region.with_wrap(Wrap::Both).unwrap(), Climate::default()).unwrap();
    assert_says(Rivers::new(&heights, &round), "the climate must have the same region");
    assert_says(
        biomes(&round.map(|_, _| 0.0), &round, &rivers),
        "the rivers must have the same region",
    );
    climate[Hex::new(1, 2)].moisture = f32::INFINITY;
    assert_says(Rivers::new(&heights, &climate), "the moisture of cell (1, 2) is not");
    heights[Hex::new(3, 2)] = f32::NAN;
    assert_says(usual.climate(&heights), "the height of cell (3, 2) is not");

    let stored = serde_json::to_string(&usual).unwrap();
    let read = |old, new| serde_json::from_str::<OverworldSettings>(&stored.replace(old, new));
    assert_says(read("\"version\":1", "\"version\":2"), "version 2 is unknown");
    assert_says(read("0.6", "6"), "the share of sea is 6");
}

//! Fair starts.

use hexmap::overworld::{Biome, Landform, OverworldSettings, Start, StartError, StartOptions};
use hexmap::prelude::*;
use proptest::prelude::*;

use crate::fixtures::{assert_says, check, every_region};
use crate::overworld::{rectangle, world};

fn food(biome: Biome) -> u32 {
    match biome {
        Biome::Grassland => 4,
        Biome::Plains | Biome::Forest | Biome::Jungle => 3,
        Biome::Coast | Biome::Hills | Biome::Lake | Biome::Taiga => 2,
        _ => 0,
    }
}

/// The cost of the cheapest path between any two starts.
fn least_apart(map: &impl Navigable, starts: &[Start]) -> u64 {
    let from = |start: &Start| {
        let field = Navigator::new().distance_field(map, [start.cell]).unwrap();
        starts
            .iter()
            .filter(|&other| other != start)
            .filter_map(|other| field.cost(other.cell))
            .min()
    };
    starts.iter().filter_map(from).min().unwrap_or(u64::MAX)
}

#[test]
fn starts_have_room_equal_worth_and_distance_on_usual_worlds() {
    let (mut spreads, mut gaps) = (Vec::new(), Vec::new());
    for seed in 0..60 {
        let landform =
            [Landform::Continents(2), Landform::Continents(1), Landform::Islands][seed % 3];
        let region = rectangle(80, 50).with_wrap([Wrap::None, Wrap::Columns][seed % 2]).unwrap();
        let (biomes, players) = (
            world(region, changed!(OverworldSettings::new(seed as u64), landform = landform))
                .biomes,
            2 + seed % 7,
        );
        let land = biomes.walls_where(|_, biome| !biome.is_passable());
        let starts = StartOptions::new(players).choose(&land, |cell| food(biomes[cell])).unwrap();
        assert_eq!(starts.len(), players);
        for start in &starts {
            let near = biomes.iter().filter(|&(cell, _)| region.distance(cell, start.cell) <= 3);
            assert_eq!(start.worth, near.map(|(_, &biome)| u64::from(food(biome))).sum::<u64>());
            assert!(
                Navigator::new().flood_fill(&land, start.cell).unwrap().len() >= start.room.max(60)
            );
        }
        let worths = || starts.iter().map(|start| start.worth as f64);
        spreads.push(worths().fold(0.0, f64::max) / worths().fold(f64::MAX, f64::min));
        let width = (starts.iter().map(|start| start.room).min().unwrap() as f64).sqrt();
        gaps.push(least_apart(&land, &starts) as f64 / width);
    }
    spreads.sort_by(f64::total_cmp);
    gaps.sort_by(f64::total_cmp);
    assert!(spreads[53] <= 1.05 && spreads[59] <= 1.2, "{spreads:?}");
    assert!(gaps[0] >= 0.6 && gaps[30] >= 1.0, "{gaps:?}");
}

#[test]
fn it_fails_only_if_the_land_is_too_little_and_says_how_many_fit() {
    let cases =
        (prop::sample::select(every_region(14)), any::<u64>(), 0..14usize, 1..40usize, 0..3u32);
    check(150, cases, |(region, seed, players, room, worth)| {
        let noise = hexmap::generator::Noise::new(region, seed, 5.0, 2).unwrap();
        let (map, mut navigator) =
            (HexMap::from_fn(region, |cell| noise.at(cell)).unwrap(), Navigator::new());
        let (land, mut fits) = (map.walls_where(|_, &value| value < -0.1), 0);
        navigator.for_each_connected_region(&land, |_, size| fits += size as usize / room).unwrap();
        let worth = |cell: Hex| [0, u32::MAX, cell.q.unsigned_abs().pow(4)][worth as usize];
        match StartOptions::new(players).with_room(room).choose(&land, worth) {
            Err(StartError::TooLittleLand { fits: said, .. }) => {
                assert!(said == fits && fits < players)
            }
            other => {
                let starts = other.unwrap();
                assert!(starts.len() == players && least_apart(&land, &starts) > 0);
                for start in &starts {
                    let landmass = navigator.flood_fill(&land, start.cell).unwrap();
                    let sharing =
                        starts.iter().filter(|other| landmass.contains(other.cell)).count();
                    assert!(sharing > 0 && landmass.len() >= room * sharing && start.room >= room);
                    assert_eq!(starts.iter().filter(|other| other.cell == start.cell).count(), 1);
                }
            }
        }
    });
}

#[test]
fn distance_is_that_of_paths_round_walls_fences_and_seams() {
    // Two lanes that meet at one end alone: the far ends lie side by side, and are the farthest apart.
    let region = Region::parallelogram(Hex::ZERO, 40, 14);
    let is_fenced = |edge: Edge| {
        edge.cells().map(|cell| cell.r).iter().sum::<i32>() == 13 && edge.cells()[0].q < 35
    };
    let fence = EdgeMap::from_fn(region, is_fenced).unwrap();
    let fenced = region.with_edge_walls(&fence);
    let starts = StartOptions::new(2).choose(&fenced, |_| 1).unwrap();
    assert!(least_apart(&fenced, &starts) > 55, "{starts:?}");

    let ring = region.with_wrap(Wrap::Columns).unwrap();
    assert!(least_apart(&ring, &StartOptions::new(2).choose(&ring, |_| 1).unwrap()) >= 17);
}

#[test]
fn on_a_plain_torus_starts_are_nearly_as_far_apart_as_hexagons_pack() {
    let torus = rectangle(40, 40).with_wrap(Wrap::Both).unwrap();
    for players in 2..13 {
        let starts = StartOptions::new(players).choose(&torus, |_| 1).unwrap();
        // A hexagon that is d cells across has 3d²/4 of them.
        let most = (4 * torus.len() / (3 * players)).isqrt() as u64;
        assert!(least_apart(&torus, &starts) >= most * 7 / 10, "{starts:?}");
    }
}

#[test]
fn a_barren_island_stays_empty_however_small_the_worths_are() {
    let region = Region::parallelogram(Hex::ZERO, 61, 30);
    let moat = HexMap::from_fn(region, |cell| cell.q == 20).unwrap();
    let land = moat.walls_where(|_, &is_moat| is_moat);
    let worth = |cell: Hex| u32::from(cell.q < 20 && (cell.q + 3 * cell.r) % 8 == 0);
    let starts = StartOptions::new(2).choose(&land, worth).unwrap();
    assert!(starts.iter().all(|start| start.cell.q < 20 && start.worth > 3), "{starts:?}");
}

#[test]
fn no_start_is_put_beside_a_portal_to_a_rival() {
    let strip = Region::parallelogram(Hex::ZERO, 60, 8);
    let plain = StartOptions::new(2).choose(&strip, |_| 1).unwrap();
    let portal =
        Links::new(&strip, [Link::new(plain[0].cell, plain[1].cell, 1).both_ways()]).unwrap();
    let map = strip.with_links(&portal);
    assert!(least_apart(&map, &StartOptions::new(2).choose(&map, |_| 1).unwrap()) > 20);
}

#[test]
fn the_game_s_measure_decides_where_players_go() {
    // Of two like islands one is barren, and on the other only two places are rich.
    let region = Region::parallelogram(Hex::ZERO, 41, 25);
    let moat = HexMap::from_fn(region, |cell| cell.r == 12).unwrap();
    let mines = [Hex::new(6, 18), Hex::new(34, 19)];
    let worth = |cell: Hex| u32::from(cell.r > 12) + 50 * u32::from(mines.contains(&cell));
    let options = StartOptions::new(2).with_radius(0);
    let mut cells = Vec::from_iter(
        options
            .choose(&moat.walls_where(|_, &is_moat| is_moat), worth)
            .unwrap()
            .iter()
            .map(|start| start.cell),
    );
    cells.sort_unstable();
    assert_eq!(cells, mines);
}

#[test]
fn progress_and_errors_are_reported() {
    let (board, mut fractions) = (Region::hexagon(Hex::ZERO, 12), Vec::new());
    StartOptions::new(5)
        .choose_with_progress(&board, |_| 1, |progress| fractions.push(progress.fraction))
        .unwrap();
    assert!(fractions.len() > 5 && fractions.is_sorted() && fractions.last() == Some(&1.0));
    assert_says(StartOptions::new(usize::MAX).choose(&board, |_| 1), "too little land");
    assert_says(StartOptions::new(2).with_radius(33).choose(&board, |_| 1), "at most 32");
    assert_says(StartOptions::new(2).choose(&rectangle(9000, 9000), |_| 1), "more than the limit");
}

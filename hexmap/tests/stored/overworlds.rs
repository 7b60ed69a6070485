//! Overworlds, their starts, and noise are stored data. These hashes must never change.

use hexmap::generator::Noise;
use hexmap::grid::Diagonal;
use hexmap::overworld::{Landform, Overworld, OverworldSettings, StartOptions};
use hexmap::prelude::*;

/// FNV-1a, by words.
fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(0xCBF2_9CE4_8422_2325, |hash, word| {
        (hash ^ word).wrapping_mul(0x100_0000_01B3).rotate_left(23)
    })
}

fn word(cell: Hex) -> u64 {
    u64::from(cell.q as u32) << 32 | u64::from(cell.r as u32)
}

/// Of the heights, the climate, the rivers, the biomes with their ground, and the starts.
fn hashes(region: Region, wrap: Wrap, settings: OverworldSettings, players: usize) -> [u64; 5] {
    let Overworld { heights, climate, rivers, biomes, .. } =
        Overworld::generate(region.with_wrap(wrap).unwrap(), &settings).unwrap();
    let bits = |number: f32| u64::from(number.to_bits());
    let corners = rivers.courses.iter().flatten().map(|&corner| <(Hex, Diagonal)>::from(corner));
    let corners = corners.flat_map(|(cell, tip)| [word(cell), tip.index() as u64]);
    let costs = heights.cost_plane(|_, &height| if height < 0.5 { 1 } else { 3 });
    let land = biomes.walls_where(|_, biome| !biome.is_passable());
    let starts = StartOptions::new(players)
        .choose(&land.with_costs(&costs), |cell| biomes[cell] as u32)
        .unwrap();
    [
        hash(heights.values().iter().copied().map(bits)),
        hash(
            climate
                .values()
                .iter()
                .flat_map(|climate| [climate.temperature, climate.moisture])
                .map(bits),
        ),
        hash(rivers.flow.iter().map(|(_, &flow)| bits(flow)).chain(corners)),
        hash(biomes.values().iter().flat_map(|&biome| [biome as u64, biome.ground().kw().into()])),
        hash(
            starts.iter().flat_map(|start| [word(start.cell), start.worth, start.territory as u64]),
        ),
    ]
}

#[test]
fn version_1_makes_the_overworlds_that_it_always_has() {
    let rectangle = |kind, columns, rows| Region::rectangle(kind, Offset::new(0, 0), columns, rows);
    let (usual, last) = (OverworldSettings::new(1), OverworldSettings::new(u64::MAX));
    let wet = last.with_landform(Landform::Continents(1)).with_sea_share(0.3).with_rainfall(0.7);
    let cold =
        usual.with_landform(Landform::Continents(3)).with_mountain_share(0.1).with_warmth(-0.5);
    let hashes = [
        hashes(rectangle(OffsetKind::OddR, 64, 40), Wrap::Columns, usual, 5),
        hashes(rectangle(OffsetKind::OddQ, 70, 50), Wrap::None, wet, 2),
        hashes(
            Region::hexagon(Hex::new(9, -4), 22),
            Wrap::Both,
            last.with_landform(Landform::Islands),
            3,
        ),
        hashes(Region::parallelogram(Hex::new(-20, 7), 36, 44), Wrap::Rows, cold, 3),
    ];
    assert_eq!(hashes, [[0; 5]; 4], "{hashes:#X?}");
}

#[test]
fn noise_has_the_values_that_it_always_has() {
    let hashes = [Wrap::None, Wrap::Columns, Wrap::Rows, Wrap::Both].map(|wrap| {
        let region = Region::rectangle(OffsetKind::EvenQ, Offset::new(-3, 5), 20, 14)
            .with_wrap(wrap)
            .unwrap();
        let noise = Noise::new(region, 7, 60.0, 9).unwrap();
        hash(region.iter().map(|cell| noise.at(cell).to_bits()))
    });
    assert_eq!(hashes, [0; 4], "{hashes:#X?}");
}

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
        hash(starts.iter().flat_map(|start| [word(start.cell), start.worth, start.room as u64])),
    ]
}

#[test]
fn version_1_makes_the_overworlds_that_it_always_has() {
    let rectangle = |kind, columns, rows| Region::rectangle(kind, Offset::new(0, 0), columns, rows);
    let (usual, last) = (OverworldSettings::new(1), OverworldSettings::new(u64::MAX));
    let wet = changed!(last, landform = Landform::Continents(1), sea_share = 0.3, rainfall = 0.7);
    let cold =
        changed!(usual, landform = Landform::Continents(3), mountain_share = 0.1, warmth = -0.5);
    let hashes = [
        hashes(rectangle(OffsetKind::OddR, 64, 40), Wrap::Columns, usual, 5),
        hashes(rectangle(OffsetKind::OddQ, 70, 50), Wrap::None, wet, 2),
        hashes(
            Region::hexagon(Hex::new(9, -4), 22),
            Wrap::Both,
            changed!(last, landform = Landform::Islands),
            3,
        ),
        hashes(Region::parallelogram(Hex::new(-20, 7), 36, 44), Wrap::Rows, cold, 3),
    ];
    assert_eq!(
        hashes,
        [
            [
                0x6FB1_9CCD_B3A0_A3B7,
                0x67CE_29EB_3650_5E63,
                0x9A4C_5753_D2AC_4640,
                0x5366_024B_B9D8_F962,
                0xD85A_7E9D_F304_B081,
            ],
            [
                0xBAF4_8611_F04F_A22B,
                0xEEE2_2A38_90DA_3912,
                0xC7CB_4EB1_20DA_5A0D,
                0xE2B7_1EB5_6FE7_A61B,
                0x52A0_C50D_9937_62AB,
            ],
            [
                0x3264_674F_C2A9_A415,
                0xBC95_4D3A_34C3_8734,
                0x89EC_B0D4_F9D9_0A64,
                0x3B22_6813_CC6D_BDB3,
                0x9B41_7F8C_6F4B_60F3,
            ],
            [
                0xBBCF_C70C_41DF_63D8,
                0x10CC_2919_1AFF_AE13,
                0x7F1E_2ECB_730C_C4E6,
                0x770A_4D25_10E1_40D4,
                0x1516_D863_99BA_4075,
            ],
        ],
        "{hashes:#X?}"
    );
}

#[test]
fn continents_that_would_fall_apart_are_joined_where_they_always_have_been() {
    let heights = (0..8).flat_map(|seed| {
        let settings = changed!(
            OverworldSettings::new(seed),
            landform = Landform::Continents(1),
            sea_share = 0.85
        );
        settings.heights(Region::parallelogram(Hex::ZERO, 50, 24)).unwrap().values().to_vec()
    });
    let hash = hash(heights.map(|height| height.to_bits().into()));
    assert_eq!(hash, 0x70E9_424B_4AE5_D299, "{hash:#X}");
}

#[test]
fn starts_are_where_they_always_have_been_among_fences_and_portals() {
    let region = Region::parallelogram(Hex::ZERO, 30, 16);
    let fences = EdgeMap::from_fn(region, |edge| word(edge.cells()[0]) % 7 < 2).unwrap();
    let portals = Links::new(&region, [Link::new(Hex::new(1, 1), Hex::new(27, 13), 2)]).unwrap();
    let map = region.with_edge_walls(&fences).with_links(&portals);
    let options = StartOptions::new(6).with_room(9).with_radius(1);
    let starts = options.choose(&map, |cell| (word(cell) % 5) as u32).unwrap();
    let hash = hash(starts.iter().flat_map(|start| [word(start.cell), start.worth]));
    assert_eq!(hash, 0x191A_D1AE_9311_7717, "{hash:#X}");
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
    assert_eq!(
        hashes,
        [
            0xA948_CA06_C76E_E00B,
            0xFAA0_F525_1890_09B3,
            0xF14F_C0A2_4825_E97F,
            0xD300_F84A_C733_3B73,
        ],
        "{hashes:#X?}"
    );
}

//! The worlds of each generator are stored data. These hashes must never change.

use std::fmt::Write;

use hexmap::generator::ChunkKey;
use hexmap::{Chunk, ChunkSet, Zone};

/// FNV-1a over every cell and everything that the generator reports, as text, so that it is the same on any platform.
fn world_hash(changes: &[(&str, &str)]) -> u64 {
    let text = changes
        .iter()
        .fold(include_str!("release-1/pinned.zone").to_owned(), |text, (old, new)| {
            text.replace(old, new)
        });
    let chunk = |text: &str| Chunk::parse(text).unwrap().0;
    let chunks = ChunkSet::from_iter([
        (
            ChunkKey::Path("keep".into()),
            chunk(
                "chunk keep\ngridtype hex\nsize 5 5\nwall 0 2 1\nwall 1 1 1 drop:gem\nwall 4 1 0\nempty 2 2\nempty 3 2\nspawn 3 2 guard 0.5",
            ),
        ),
        (
            ChunkKey::Obstacle("rock".into()),
            chunk("chunk rock\nsize 3 2\nwall 0 0 0\nwall 1 0 0\nwall 2 1 1\nspawn 3 2 bat"),
        ),
        (ChunkKey::Obstacle("post".into()), chunk("chunk post\nsize 1 1\nwall 0 0 1")),
    ]);
    let (mut zone, _) = Zone::parse_ungenerated(text).unwrap();
    let report = zone.generate(&chunks).unwrap();
    let map = zone.map().as_hex().unwrap();
    let mut world: String = map
        .region()
        .iter()
        .map(|hex| map.cell_type(hex).map_or('.', |id| char::from(b'0' + id.index() as u8)))
        .collect();
    for placed in report.anchor.iter().chain(&report.landmarks).chain(&report.obstacles) {
        write!(world, "{} {} {};", placed.name, placed.center, placed.transform.index()).unwrap();
    }
    report.markers.iter().for_each(|marker| write!(world, "{marker};").unwrap());
    report.drops.iter().for_each(|(hex, item)| write!(world, "{hex} {item};").unwrap());
    world.bytes().fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

#[test]
fn generator_1_makes_the_worlds_that_it_always_has() {
    let hashes = [
        world_hash(&[]),
        world_hash(&[("seed 0", "seed 1")]),
        world_hash(&[("seed 0", "seed 18446744073709551615")]),
        world_hash(&[("seed 0", "seed 7"), ("threshold -0.1", "threshold 0.9")]),
        world_hash(&[
            ("seed 0", "seed 99999"),
            ("size 160", "size 333"),
            ("octaves 5", "octaves 2"),
        ]),
    ];
    assert_eq!(
        hashes,
        [
            0xD15CF2BB8718F3A7,
            0xFDB26BDA81859CBF,
            0x9524886BF7C18D14,
            0x523239F7C8206C9D,
            0xFB46BF955B44B007
        ]
    );
}

#[test]
fn generator_2_makes_the_worlds_that_it_always_has() {
    let hash = |settings| {
        world_hash(&[
            ("seed 0", settings),
            ("savepoint 2 157", "savepoint 4 150"),
            ("clearcell 10 10", "clearcell 70 20"),
        ])
    };
    let hashes = [
        hash("generator 2"),
        hash("generator 2\nseed 18446744073709551615"),
        hash("generator 2\nseed 1\ngridshape rectangle"),
        hash("generator 2\nseed 2\ngridshape hexagon"),
    ];
    assert_eq!(
        hashes,
        [0x19CE68A64DE73DB6, 0x2CC94BB22D976E5A, 0xDE9BE95F2D5540BB, 0xA5771E1915DA504E]
    );
}

#[test]
fn generator_2_makes_the_worlds_that_it_always_has_across_seams() {
    let hashes = ["gridwrap columns", "gridwrap both\nseed 5"]
        .map(|settings| world_hash(&[("seed 0", settings)]));
    assert_eq!(hashes, [0x836C_4959_30B5_0D0D, 0x50DC_7551_DB07_AF30,], "{hashes:#X?}");
}

#[test]
fn generator_2_keeps_its_slots_and_its_far_terrain() {
    let text = include_str!("release-1/pinned.zone")
        .replace("seed 0", "generator 2")
        .replace("\nobstacle ", "\n# ");
    let keep =
        "chunk keep\nsize 7 4\nwall 0 0 1\nspawn 1 2 portal\nspawn 5 1 savepoint\nspawn 2 2 portal";
    let chunks =
        ChunkSet::from_iter([(ChunkKey::Path("keep".into()), Chunk::parse(keep).unwrap().0)]);
    let (mut zone, _) = Zone::parse_ungenerated(text).unwrap();
    let markers: Vec<_> =
        zone.generate(&chunks).unwrap().markers.iter().map(ToString::to_string).collect();

    let terrain =
        hexmap::generator::Terrain::new(zone.generator_settings(), zone.map().cell_types())
            .unwrap();
    let far = [(0, 0), (536_870_000, 536_870_000), (-536_870_000, 12_345)].map(|center| {
        hexmap::Hex::from(center).range(60).fold(0u64, |hash, hex| {
            hash.wrapping_mul(31)
                .wrapping_add(terrain.wall(hex).map_or(0, |id| id.index() as u64 + 1))
        })
    });
    assert_eq!(markers, ["savepoint 87 10 rest", "portal 16 141 gate other.zone back"]);
    assert_eq!(far, [0x5F4A3D3D3FC51D75, 0x8FB33921C9857253, 0x4AF1D34646747BEB]);
}

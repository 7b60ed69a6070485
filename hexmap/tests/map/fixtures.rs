//! The maps that ship with the crate, and seeded property runs.

use std::path::{Path, PathBuf};

use hexmap::{Chunk, ChunkSet, Hex, Offset, OffsetKind, Region, Wrap, Zone};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};

pub(crate) const TYPES: &str = "celltype rock 24 10 40 255 170 90 240 255 none\ncelltype wire 8 28 30 200 70 230 210 255 circuit\n";

pub(crate) fn path(name: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("maps").join(name)
}

pub(crate) fn text(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}

/// A zone that must be read without a warning. It is not generated.
#[track_caller]
pub(crate) fn zone(text: &str) -> Zone {
    let (zone, warnings) = Zone::parse_ungenerated(text).unwrap();
    assert_eq!(warnings, []);
    zone
}

pub(crate) fn chunks_of(zone: &Zone) -> ChunkSet {
    zone.generator_settings()
        .chunk_keys()
        .map(|key| (key.clone(), Chunk::load(path(key.relative_path().unwrap())).unwrap().0))
        .collect()
}

/// The same text as other systems and people save it.
pub(crate) fn saved_elsewhere(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(unit).collect()
    };
    let texts = [
        format!("\u{FEFF}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n"),
        format!("\n\n{}", text.trim_end()),
    ];
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        .collect()
}

/// Runs `test`, which asserts, on `cases` seeded values.
#[track_caller]
pub(crate) fn check<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let config = ProptestConfig { cases, failure_persistence: None, ..Default::default() };
    let outcome = TestRunner::new_with_rng(
        config,
        TestRng::deterministic_rng(RngAlgorithm::ChaCha),
    )
    .run(&strategy, |value| {
        test(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

#[track_caller]
pub(crate) fn assert_says<T>(result: Result<T, impl ToString>, expected: &str) {
    let message = result.err().map(|error| error.to_string());
    assert!(
        message.as_ref().is_some_and(|message| message.contains(expected)),
        "{message:?} does not say {expected:?}"
    );
}

/// Checks that a value comes back from JSON, postcard and TOML, and that a later format version is refused.
#[track_caller]
pub(crate) fn assert_stored_whole<
    T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
>(
    value: &T,
) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(), value);
    let table = std::collections::BTreeMap::from([("value".to_owned(), value)]);
    assert_eq!(
        &toml::from_str::<std::collections::BTreeMap<String, T>>(&toml::to_string(&table).unwrap())
            .unwrap()["value"],
        value
    );
    assert_says(
        serde_json::from_str::<T>(&json.replace("\"version\":", "\"version\":9")),
        "is unknown: this release reads",
    );
}

/// A file that once took much memory or time, or was misread.
pub(crate) fn fault(name: impl AsRef<Path>) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/faults").join(name))
        .unwrap()
}

/// A small generated zone, thick with drops, spawns and corridors, and with some cells set by hand.
pub(crate) fn generated_zone(seed: u64) -> Zone {
    let mut zone = zone(&format!(
        "size 20\ngridtype hex\nprocgen true\nseed {seed}\n{TYPES}noise_frequency 0.12\nnoise_wall_threshold -0.2\nobstacle hook 1\nobstacle_density 9\n\
         obstacle_min_spacing 0\n# Sites\nportal 1 18 gate - -\n# Between\nsavepoint 18 2 rest\nspawn bat 5 5\ncelltype ice 1 2 3 4 5 6 7 8\ncell 3 3 wire drop:gem\nclearcell 4 4\n"
    ));
    zone.generate(&chunks_of(&zone)).unwrap();
    zone
}

/// A region of each shape, with each way to join its sides. They have about `side` cells along a side, which must be even.
pub(crate) fn every_region(side: u32) -> Vec<Region> {
    let shapes = [
        Region::rectangle(OffsetKind::OddR, Offset::new(0, 0), side + 10, side),
        Region::rectangle(OffsetKind::EvenQ, Offset::new(-7, 3), side, side + 4),
        Region::parallelogram(Hex::new(5, -9), side + 3, side),
        Region::hexagon(Hex::new(2, 1), side * 3 / 5),
        Region::triangle(Hex::ZERO, side * 3 / 2),
    ];
    let wraps = [Wrap::None, Wrap::Columns, Wrap::Rows, Wrap::Both];
    shapes.into_iter().flat_map(|shape| wraps.map(|wrap| shape.with_wrap(wrap))).flatten().collect()
}

/// How much neighbors differ across the seams, and how much others do that lie in the same directions.
#[derive(Debug, Default)]
pub(crate) struct SeamTest {
    across: [Mean; 6],
    inland: [Mean; 6],
}

#[derive(Debug, Default)]
struct Mean {
    sum: f64,
    count: f64,
}

impl SeamTest {
    pub(crate) fn add(&mut self, region: Region, difference: impl Fn(Hex, Hex) -> f64) {
        for cell in region {
            for (side, next) in cell.neighbors().into_iter().enumerate() {
                let Some(own) = region.wrap(next) else { continue };
                let mean =
                    if own == next { &mut self.inland[side] } else { &mut self.across[side] };
                mean.sum += difference(cell, own);
                mean.count += 1.0;
            }
        }
    }

    /// Near 1 if there is no seam.
    pub(crate) fn ratio(&self) -> f64 {
        let usual = self
            .across
            .iter()
            .zip(&self.inland)
            .map(|(across, inland)| across.count * inland.sum / inland.count);
        self.across.iter().map(|mean| mean.sum).sum::<f64>() / usual.sum::<f64>()
    }
}

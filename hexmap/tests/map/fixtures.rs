//! The maps that ship with the crate, and seeded property runs.

use std::path::{Path, PathBuf};

use hexmap::{Chunk, ChunkSet, Zone};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};

pub(crate) const TYPES: &str = "celltype rock 24 10 40 255 170 90 240 255 none\ncelltype wire 8 28 30 200 70 230 210 255 circuit\n";

pub(crate) fn path(name: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("maps").join(name)
}

pub(crate) fn text(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}

/// A zone that must load without a warning.
#[track_caller]
pub(crate) fn zone(text: &str) -> Zone {
    let (zone, warnings) = Zone::parse(text).unwrap();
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

/// Checks that a value comes back from JSON and from postcard, and that a later format version is refused.
#[track_caller]
pub(crate) fn assert_stored_whole<
    T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
>(
    value: &T,
) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(), value);
    assert_says(
        serde_json::from_str::<T>(&json.replace("\"version\":1", "\"version\":2")),
        "version 2 is unknown",
    );
}

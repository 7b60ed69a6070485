//! Whatever deserializes, from JSON or from postcard, comes back from its own form.

#![no_main]

use hexmap::prelude::*;
use hexmap::{Board, Corner, Cube, Edge};

/// A few bytes can describe a map at the size limit, which is too slow to write back on every run.
fn check<T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug>(
    bytes: &[u8],
    is_small: fn(&T) -> bool,
) {
    for value in serde_json::from_slice::<T>(bytes)
        .ok()
        .into_iter()
        .chain(postcard::from_bytes(bytes).ok())
        .filter(is_small)
    {
        assert_eq!(
            postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(),
            value
        );
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [kind, bytes @ ..] = input else { return };
    match kind % 8 {
        0 => check(bytes, |map: &GridMap| map.size() < 200),
        1 => check(bytes, |board: &Board| board.radius() < 100),
        2 => check::<HexMap<u8>>(bytes, |_| true),
        3 => check::<Area>(bytes, |_| true),
        4 => check::<Fog>(bytes, |_| true),
        5 => check::<Layout<f32>>(bytes, |_| true),
        6 => check::<Region>(bytes, |_| true),
        _ => check::<(Cube, Edge, Corner)>(bytes, |_| true),
    }
});

//! Whatever deserializes, from JSON or from postcard, comes back from its own form.

#![no_main]

use hexarchy_fuzz::bounded;
use hexmap::grid::{Corner, Cube};
use hexmap::maps::{CornerMap, EdgeMap};
use hexmap::navigation::{FogOfWar, OwnedFlowField};
use hexmap::prelude::*;
use hexmap::{Board, Edge};

/// A few bytes can describe a map at the size limit, which is too slow to write back on every run.
fn check<T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug>(
    bytes: &[u8],
    cells_of: fn(&T) -> usize,
) {
    let values = [
        bounded(bytes, 9, || serde_json::from_slice::<T>(bytes), cells_of),
        bounded(bytes, 9, || postcard::from_bytes(bytes), cells_of),
    ];
    for value in values.into_iter().flatten().filter(|value| cells_of(value) < 40_000) {
        assert_eq!(
            postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(),
            value
        );
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [kind, bytes @ ..] = input else { return };
    match kind % 12 {
        0 => check(bytes, |map: &GridMap| map.extent().len()),
        1 => check(bytes, |board: &Board| board.cells().region().len()),
        2 => check::<HexMap<u8>>(bytes, |_| 0),
        3 => check::<Area>(bytes, |_| 0),
        4 => check::<Fog>(bytes, |_| 0),
        5 => check::<Layout<f32>>(bytes, |_| 0),
        6 => check::<Region>(bytes, |_| 0),
        7 => check::<EdgeMap<bool>>(bytes, |_| 0),
        8 => check::<CornerMap<u8>>(bytes, |_| 0),
        9 => check::<FogOfWar>(bytes, |_| 0),
        10 => check::<OwnedFlowField>(bytes, |_| 0),
        _ => check::<(Cube, Edge, Corner)>(bytes, |_| 0),
    }
});

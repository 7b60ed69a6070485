//! Whatever deserializes, from JSON or from postcard, comes back from its own form.

#![no_main]

use hexmap::prelude::*;
use hexmap::{Board, Corner, Cube, Edge};

fn check<T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug>(
    bytes: &[u8],
) {
    for value in
        serde_json::from_slice::<T>(bytes).ok().into_iter().chain(postcard::from_bytes(bytes).ok())
    {
        assert_eq!(
            postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(),
            value
        );
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let checks: [fn(&[u8]); 8] = [
        check::<GridMap>,
        check::<HexMap<u8>>,
        check::<Area>,
        check::<Board>,
        check::<Fog>,
        check::<Layout<f32>>,
        check::<Region>,
        check::<(Cube, Edge, Corner)>,
    ];
    if let [kind, bytes @ ..] = input {
        checks[usize::from(*kind) % checks.len()](bytes);
    }
});

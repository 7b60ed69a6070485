//! A chunk that loads is saved whole, the same twice.

#![no_main]

use hexarchy_fuzz::bounded;
use hexmap::Chunk;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Some((chunk, _)) = bounded(file, 0, || Chunk::parse(file), |_| 0) else { return };
    let saved = chunk.to_string();
    let (loaded, _) = Chunk::parse(&saved).unwrap();
    assert!(loaded == chunk && loaded.to_string() == saved, "{saved}");
});

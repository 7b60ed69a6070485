//! A chunk that loads is saved whole, the same twice.

#![no_main]

use hexmap::Chunk;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok((chunk, _)) = Chunk::parse(file) else { return };
    let saved = chunk.to_string();
    let (loaded, _) = Chunk::parse(&saved).unwrap();
    assert!(loaded == chunk && loaded.to_string() == saved, "{saved}");
});

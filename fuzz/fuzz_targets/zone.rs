//! A zone that loads is saved whole, the same twice; and if it is small, it generates or says why not.

#![no_main]

use hexarchy_fuzz::bounded;
use hexmap::{Chunk, Zone};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Some((mut zone, _)) = bounded(
        file,
        3,
        || Zone::parse_ungenerated(file),
        |(zone, _)| zone.map().size().pow(2) as usize,
    ) else {
        return;
    };
    let saved = zone.to_string();
    let (loaded, _) = Zone::parse_ungenerated(&saved).unwrap();
    assert!(loaded == zone && loaded.to_string() == saved, "{saved}");
    if zone.map().size() <= 48 && zone.generator_settings().hotspot_count <= 32 {
        let (chunk, _) =
            Chunk::parse("chunk a\nsize 3 3\nwall 0 0 0\nempty 1 1\nspawn 3 3 bat").unwrap();
        let chunks =
            zone.generator_settings().chunk_keys().map(|key| (key, chunk.clone())).collect();
        // Each cell may get an obstacle, with a name as long as the file.
        bounded(file, 400 + file.len() as u64, || Ok::<_, ()>(zone.generate(&chunks)), |_| 48 * 48);
        assert_eq!(zone.to_string(), saved);
    }
});

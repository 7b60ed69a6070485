//! A ground file that loads is saved whole, the same twice.

#![no_main]

use hexarchy_fuzz::bounded;
use hexmap::Area;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Some((area, _)) = bounded(file, 0, || Area::parse(file), |_| 0) else { return };
    let saved = area.to_string();
    let (loaded, _) = Area::parse(&saved).unwrap();
    assert!(loaded == area && loaded.to_string() == saved, "{saved}");
});

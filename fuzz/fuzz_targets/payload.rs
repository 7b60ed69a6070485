//! A payload that loads comes back from its serde form, and its ground from a ground file.

#![no_main]

use hexarchy_fuzz::bounded;
use hexmap::Area;

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    let Some((area, _)) =
        bounded(payload, 2, || Area::from_area_payload(payload), |(area, _)| area.ground().len())
            .filter(|(area, _)| area.ground().len() < 10_000)
    else {
        return;
    };
    assert_eq!(postcard::from_bytes::<Area>(&postcard::to_allocvec(&area).unwrap()).unwrap(), area);
    assert_eq!(Area::parse(area.to_string()).unwrap().0.ground(), area.ground());
});

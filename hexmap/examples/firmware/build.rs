//! Turns a zone file into a map in flash.

use std::env;
use std::error::Error;
use std::path::Path;

const ZONE: &str = "../../maps/outpost.zone";

fn main() -> Result<(), Box<dyn Error>> {
    let (zone, warnings) = hexmap::Zone::load(ZONE)?;
    warnings.iter().for_each(|warning| println!("cargo::warning={warning}"));
    // The word layout of a bit plane is fixed, so the words can be copied as they are.
    let (size, words) = (zone.map().size(), zone.map().bit_plane().words());
    let source = format!("const SIZE: u32 = {size};\nconst WORDS: &[u64] = &{words:?};\n");
    std::fs::write(Path::new(&env::var("OUT_DIR")?).join("map.rs"), source)?;

    if env::var("CARGO_CFG_TARGET_OS")? == "none" {
        println!("cargo::rustc-link-search={}", env::var("CARGO_MANIFEST_DIR")?);
        println!("cargo::rustc-link-arg-bins=-Tlink.x");
    }
    println!("cargo::rerun-if-changed={ZONE}\ncargo::rerun-if-changed=memory.x");
    Ok(())
}

//! Turns a zone file into a map in flash.

use std::env;
use std::error::Error;
use std::path::Path;

use hexmap::flash::{FlashOptions, write_source};

const ZONE: &str = "../../maps/outpost.zone";

fn main() -> Result<(), Box<dyn Error>> {
    let warnings =
        write_source(ZONE, Path::new(&env::var("OUT_DIR")?).join("map.rs"), &FlashOptions::new())?;
    warnings.iter().for_each(|warning| println!("cargo::warning={warning}"));

    if env::var("CARGO_CFG_TARGET_OS")? == "none" {
        println!("cargo::rustc-link-search={}", env::var("CARGO_MANIFEST_DIR")?);
        println!("cargo::rustc-link-arg-bins=-Tlink.x");
    }
    println!("cargo::rerun-if-changed={ZONE}\ncargo::rerun-if-changed=memory.x");
    Ok(())
}

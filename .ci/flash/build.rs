//! A new user's build script: it puts maps in flash.

use hexmap::flash::{FlashOptions, write_source};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = std::path::PathBuf::from(std::env::var("OUT_DIR")?);
    write_source("names.zone", out.join("zone.rs"), &FlashOptions::new())?;
    write_source("layers.tmx", out.join("layer.rs"), &FlashOptions::new().with_layer("Rocks"))?;
    for shape in ["hexagon", "rectangle", "fenced"] {
        let source = out.join(format!("{shape}.rs"));
        write_source(format!("{shape}.zone"), source, &FlashOptions::new())?;
    }
    Ok(())
}

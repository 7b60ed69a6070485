//! Prints `hexarchy.h`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut config = cbindgen::Config::from_file(root.join("header/cbindgen.toml"))?;
    config.header = Some(include_str!("opening.h").trim_end().into());
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(root.join("src/lib.rs"))
        .generate()?
        .write(std::io::stdout());
    Ok(())
}

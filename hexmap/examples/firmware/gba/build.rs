//! Names the linker script.

fn main() {
    println!("cargo::rustc-link-arg-bins=-T{}/rom.ld", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rerun-if-changed=rom.ld");
}

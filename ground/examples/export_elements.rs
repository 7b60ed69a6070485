//! Writes `elements.json`, the ground tables for other runtimes.
//!
//! `cargo run -p hexarchy-ground --example export_elements`

use ground::{GroundType, Hexagram, Trigram, ground_variant, lower_of, upper_of};
use serde_json::{Value, json};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/elements.json");

fn main() -> std::io::Result<()> {
    std::fs::write(PATH, elements())?;
    println!("wrote {PATH}");
    Ok(())
}

fn elements() -> String {
    let color = |[r, g, b]: [u8; 3]| format!("#{r:02x}{g:02x}{b:02x}");
    let trigrams = Trigram::ALL.map(|trigram| {
        let ground = GroundType::of(trigram);
        json!({
            "index": trigram.index(), "name": trigram.name(), "glyph": trigram.glyph(), "lines": trigram.lines().map(u8::from),
            "ground": {
                "name": ground.name, "kind": ground.kind.name(), "passable": ground.passable,
                "colour": color(ground.color), "pattern": ground.pattern.name(),
            },
        })
    });
    let elements = Hexagram::ALL.map(|kw| {
        let variant = ground_variant(kw);
        json!({
            "kw": kw.kw(), "upper": upper_of(kw).name(), "lower": lower_of(kw).name(), "variant": upper_of(kw).index(),
            "glyph": kw.glyph(), "lines": kw.lines().map(u8::from),
            "groundVariant": { "label": variant.label, "colour": color(variant.color), "pattern": variant.pattern.name() },
        })
    });
    let rows = |values: &[Value]| {
        values.iter().map(|value| format!("    {value}")).collect::<Vec<_>>().join(",\n")
    };
    format!(
        "{{\n  \"trigrams\": [\n{}\n  ],\n  \"elements\": [\n{}\n  ]\n}}\n",
        rows(&trigrams),
        rows(&elements)
    )
}

#[test]
fn the_committed_file_is_current() {
    let committed = std::fs::read_to_string(PATH).unwrap();
    assert!(
        committed == elements(),
        "run `cargo run -p hexarchy-ground --example export_elements`"
    );
}

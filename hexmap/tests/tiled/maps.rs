//! Small maps, and the one that has everything.

use std::path::{Path, PathBuf};

use hexmap::TiledMap;
use hexmap::files::Warning;

pub(crate) fn xml(attributes: &str, body: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<map orientation=\"hexagonal\" width=\"3\" height=\"2\" tilewidth=\"15\" tileheight=\"13\" hexsidelength=\"6\" {attributes}>\n{body}\n</map>\n"
    )
}

pub(crate) fn json(layers: &str) -> String {
    format!(
        "{{\"orientation\":\"hexagonal\",\"width\":3,\"height\":2,\"tilewidth\":15,\"tileheight\":13,\"hexsidelength\":6,\n\"layers\":[{layers}]}}\n"
    )
}

pub(crate) fn csv_layer(ids: &[u32]) -> String {
    format!(
        "<layer name=\"a\"><data encoding=\"csv\">\n{}\n</data></layer>",
        ids.iter().map(u32::to_string).collect::<Vec<_>>().join(",\n")
    )
}

pub(crate) fn load(file: impl AsRef<[u8]>) -> TiledMap {
    TiledMap::parse(file).unwrap().0
}

pub(crate) fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/tiled").join(name)
}

pub(crate) fn everything() -> TiledMap {
    let (map, warnings) = TiledMap::load_within(stored("maps/everything.tmx"), stored("")).unwrap();
    assert_warnings(&warnings, &[]);
    map
}

/// A map whose other files are in memory.
pub(crate) fn with_files(
    map: &str,
    files: &[(&str, &str)],
) -> Result<(TiledMap, Vec<Warning>), hexmap::ReadError> {
    TiledMap::parse_with(map, &mut |path: &str| {
        let found = files.iter().find(|(name, _)| *name == path);
        found.map(|(_, text)| text.as_bytes().to_vec()).ok_or(std::io::ErrorKind::NotFound.into())
    })
}

#[track_caller]
pub(crate) fn assert_warnings(warnings: &[Warning], expected: &[&str]) {
    let texts = Vec::from_iter(warnings.iter().map(Warning::to_string));
    assert_eq!(texts.len(), expected.len(), "{texts:#?}");
    for part in expected {
        assert!(texts.iter().any(|text| text.contains(part)), "{texts:#?} does not say {part:?}");
    }
}

//! Small maps, and the one that has everything.

use std::path::{Path, PathBuf};

use hexmap::TiledMap;
use hexmap::files::Warning;
use hexmap::tiled::Syntax;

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

pub(crate) fn text_of(map: &TiledMap, syntax: Syntax) -> String {
    let mut bytes = Vec::new();
    map.write(syntax, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Checks that a map comes back equal from both formats, and is then written with the same bytes.
#[track_caller]
pub(crate) fn assert_survives(map: &TiledMap, load: &dyn Fn(&str) -> TiledMap) {
    for syntax in [Syntax::Xml, Syntax::Json] {
        let text = text_of(map, syntax);
        let again = load(&text);
        assert!(again == *map, "{text}\n{again:?}\n{map:?}");
        assert_eq!(text_of(&again, syntax), text);
    }
}

/// Reads text as if it were in this folder of the samples.
pub(crate) fn load_in(folder: &str, text: &str) -> TiledMap {
    let mut files = hexmap::tiled::FolderResolver::new(stored(folder), stored("")).unwrap();
    TiledMap::parse_with(text, &mut files).unwrap().0
}
